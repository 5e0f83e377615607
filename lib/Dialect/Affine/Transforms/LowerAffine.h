//===- LowerAffine.h - From affine to scf, arith and memref ---------------===//
//
// These work on an op that is isolated from above, and change only what is
// inside it, so they may run on sibling functions at once. Bodies are moved,
// never cloned, and ops of other dialects are left as they are.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_AFFINE_TRANSFORMS_LOWERAFFINE_H
#define CAIRN_LIB_DIALECT_AFFINE_TRANSFORMS_LOWERAFFINE_H

#include "cairn/Support/LLVM.h"

namespace cairn {

class Operation;

/// Does what `--lower-affine` does.
LogicalResult lowerAffine(Operation *function);
/// The same, but does not enter the ops that are isolated from above.
LogicalResult lowerAffineInBody(Operation *function);

/// Affine ops take only inputs of certain origins, such as constants, and a
/// pass that rewrites those origins can leave an affine op invalid. This lowers
/// the affine ops of each function in which that has happened.
LogicalResult lowerStrandedAffine(Operation *root);

} // namespace cairn

#endif // CAIRN_LIB_DIALECT_AFFINE_TRANSFORMS_LOWERAFFINE_H
