//===- SharedRules.h - The rules that arith lends to index ----------------===//
//
// The index dialect is a subset of arith in other words.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_ARITH_LOWERING_SHAREDRULES_H
#define CAIRN_LIB_DIALECT_ARITH_LOWERING_SHAREDRULES_H

#include "Conversion/LLVM/Lowering.h"
#include "Dialect/Arith/Transforms/RoundedDivision.h"

namespace cairn {

/// For an op whose first attribute is its value.
LogicalResult lowerConstant(Lowering &l, Operation *op);

LogicalResult lowerRoundedDivision(Lowering &l, Operation *op,
                                   RoundedDivision kind);
template <RoundedDivision Kind>
LogicalResult lowerDivision(Lowering &l, Operation *op) {
  return lowerRoundedDivision(l, op, Kind);
}

LogicalResult lowerIndexCast(Lowering &l, Operation *op, bool isSigned);
template <bool IsSigned>
LogicalResult lowerIndexCastAs(Lowering &l, Operation *op) {
  return lowerIndexCast(l, op, IsSigned);
}

} // namespace cairn

#endif // CAIRN_LIB_DIALECT_ARITH_LOWERING_SHAREDRULES_H
