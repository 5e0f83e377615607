//===- RangeInference.cpp - Bounds on the sizes of buffers ----------------===//

#include "Dialect/MemRef/IR/SizeFormula.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/IR/InterfaceTable.h"
#include "cairn/Interfaces/IntegerRanges.h"

using namespace cairn;
using namespace cairn::memref;

static constexpr IntegerRange anySize = {0, INT64_MAX};

/// Follows at most `viewsLeft` views back towards the allocation, since each
/// `memref.dim` of a long chain would otherwise walk all of it.
static IntegerRange rangeOfSize(Value buffer, unsigned dim, RangeLookup rangeOf,
                                unsigned viewsLeft = 24) {
  std::optional<SizeFormula> formula = SizeFormula::ofDimension(buffer, dim);
  // A size that is the product of several others is not followed, since the
  // work could multiply at each view.
  if (!formula || formula->kind != SizeFormula::Product ||
      formula->dims.size() > 1 || viewsLeft == 0)
    return anySize;
  IntegerRange size = {formula->number, formula->number};
  if (formula->operand)
    size = intrange::multiply(size, rangeOf(formula->operand));
  if (!formula->dims.empty())
    size =
        intrange::multiply(size, rangeOfSize(formula->source, formula->dims[0],
                                             rangeOf, viewsLeft - 1));
  return size;
}

static IntegerRange inferDimRange(Operation *op, RangeLookup rangeOf) {
  DimOp dim(op);
  std::optional<int64_t> index = constantInt(dim.index());
  if (!index || !llvm::isUInt<31>(*index))
    return anySize;
  return rangeOfSize(dim.source(), *index, rangeOf);
}

namespace cairn {
void attachMemRefRangeInference(InterfaceTable &table) {
  table.attach(DimOp::definition, RangeInference{inferDimRange});
}
} // namespace cairn
