//===- Utils.h - The parts of affine ops ----------------------------------===//
//
// Finds the maps of an op, and the operands that each is applied to.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_AFFINE_IR_UTILS_H
#define CAIRN_LIB_DIALECT_AFFINE_IR_UTILS_H

#include "cairn/Dialect/Affine/Ops.h"
#include "cairn/Dialect/Arith/Ops.h"
#include "cairn/IR/AffineMap.h"
#include "cairn/IR/IntegerSet.h"
#include "cairn/Interfaces/Constants.h"

namespace cairn::affine {

/// A map, and its dimensions and symbols.
struct AppliedMap {
  AffineMap map;
  ValueRange operands;

  ValueRange dims() const { return operands.take_front(map.numDims()); }
  ValueRange symbols() const { return operands.drop_front(map.numDims()); }
};

/// A buffer, and the subscripts of an element.
struct Access {
  Value memref;
  AppliedMap subscripts;
};

/// Of a load, a store, their vector forms or a prefetch.
Access accessOf(Operation *op);

/// The names of the maps of a DMA op, in the order of its operands.
ArrayRef<StringRef> dmaMapNames(const OpKind &kind);
/// The operands of `dma_start` or `dma_wait`.
struct DmaOperands {
  SmallVector<Access, 3> accesses;
  /// The number of elements, and then the stride and its length if given.
  ValueRange sizes;
};
/// Empty if the op lacks a map, or has too few operands.
std::optional<DmaOperands> dmaOperands(Operation *op);

inline AppliedMap lowerBound(ForOp loop) {
  return {loop.lowerBoundMap(), loop.lowerBoundOperands()};
}
inline AppliedMap upperBound(ForOp loop) {
  return {loop.upperBoundMap(), loop.upperBoundOperands()};
}

/// The bounds of all dimensions together.
inline AppliedMap lowerBounds(ParallelOp loop) {
  AffineMap map = loop.lowerBoundsMap();
  return {map, loop.mapOperands().take_front(map.numInputs())};
}
inline AppliedMap upperBounds(ParallelOp loop) {
  AffineMap map = loop.upperBoundsMap();
  return {map, loop.mapOperands().take_back(map.numInputs())};
}
/// Divides such bounds into one map for each dimension.
SmallVector<AppliedMap, 4> splitByGroup(AppliedMap bounds,
                                        DenseElementsAttr groups);

inline arith::AtomicRMWKind reductionKind(ParallelOp loop, unsigned result) {
  return arith::AtomicRMWKind(
      cast<IntegerAttr>(loop.reductions()[result]).sext());
}

/// MLIR spells this promise as a unit, but its absence as `false`.
inline bool isDisjoint(LinearizeIndexOp op) {
  return constantInt(op.disjoint()) != 0;
}

/// The sizes of `delinearize_index` or `linearize_index`, one for each digit.
/// The first is null if it was left out.
SmallVector<FoldResult, 4> paddedBasis(DelinearizeIndexOp op);
SmallVector<FoldResult, 4> paddedBasis(LinearizeIndexOp op);

} // namespace cairn::affine

#endif // CAIRN_LIB_DIALECT_AFFINE_IR_UTILS_H
