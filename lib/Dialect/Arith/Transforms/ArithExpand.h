//===- ArithExpand.h - Expansions that the lowering needs -----------------===//

#ifndef CAIRN_LIB_DIALECT_ARITH_TRANSFORMS_ARITHEXPAND_H
#define CAIRN_LIB_DIALECT_ARITH_TRANSFORMS_ARITHEXPAND_H

namespace cairn {

class Operation;

/// If `op` scales, or converts to or from a float that `--arith-expand` knows
/// and LLVM does not, replaces it with arith ops that stand where it stood.
bool expandSmallFloatOp(Operation *op);

} // namespace cairn

#endif // CAIRN_LIB_DIALECT_ARITH_TRANSFORMS_ARITHEXPAND_H
