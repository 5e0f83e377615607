//===- LoopLowering.h - From affine to scf, and from scf to cf ------------===//
//
// Both work on an op that is isolated from above, and change only what is
// inside it, so they may run on sibling functions at once. Bodies are moved,
// never cloned, and ops of other dialects are left as they are.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_CONVERSION_LOOPLOWERING_H
#define CAIRN_LIB_CONVERSION_LOOPLOWERING_H

#include "cairn/Support/LLVM.h"

namespace cairn {

class CallGraph;
class Operation;

/// Does what `--lower-affine` does.
LogicalResult lowerAffine(Operation *function);

/// Affine ops take only inputs of certain origins, and a pass that rewrites
/// those cannot always keep them so. This lowers the affine ops of each
/// function in which it has not.
LogicalResult lowerStrandedAffine(Operation *root);

/// Does what `--convert-scf-to-cf` does. `isAlsoDissolved` names further
/// allocation scopes that the caller is about to dissolve; their allocas are
/// dealt with in the same step, and each `memref.alloca_scope` among them is
/// inlined.
LogicalResult
lowerSCFToCF(Operation *function, const CallGraph &calls,
             function_ref<bool(Operation *scope)> isAlsoDissolved = {});

} // namespace cairn

#endif // CAIRN_LIB_CONVERSION_LOOPLOWERING_H
