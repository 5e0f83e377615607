//===- FormerNames.h - What ops were called in older MLIR -----------------===//

#ifndef CAIRN_LIB_DIALECT_FORMERNAMES_H
#define CAIRN_LIB_DIALECT_FORMERNAMES_H

#include "cairn/Support/LLVM.h"

namespace cairn {

class Context;
struct OpDef;

/// The op that once had the name `name`, or null.
const OpDef *findRenamedOp(Context &context, StringRef name);

} // namespace cairn

#endif // CAIRN_LIB_DIALECT_FORMERNAMES_H
