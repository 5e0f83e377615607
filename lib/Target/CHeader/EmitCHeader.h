//===- EmitCHeader.h - Declares a module's functions for C ----------------===//

#ifndef CAIRN_LIB_TARGET_CHEADER_EMITCHEADER_H
#define CAIRN_LIB_TARGET_CHEADER_EMITCHEADER_H

#include "cairn/IR/Operation.h"

namespace cairn {

struct CHeaderOptions {
  /// As the lowering will be told. Zero for the target's.
  unsigned indexWidth = 0;
  bool usesBarePointers = false;
};

/// Declares what the public functions of `module`, which is bufferized but not
/// lowered yet, will be once it is. A function that C cannot call gets a
/// warning, and a comment that says why.
void emitCHeader(Operation *module, const CHeaderOptions &options,
                 raw_ostream &os);

} // namespace cairn

#endif // CAIRN_LIB_TARGET_CHEADER_EMITCHEADER_H
