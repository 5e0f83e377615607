//===- RangeInference.cpp - Bounds on the results of affine ops -----------===//

#include "cairn/Dialect/Affine/Ops.h"
#include "cairn/IR/InterfaceTable.h"
#include "cairn/Interfaces/IntegerRanges.h"

using namespace cairn;
using namespace cairn::affine;

template <typename OpT>
static IntegerRange inferLeastResult(Operation *op, RangeLookup rangeOf) {
  return intrange::minOfMap(OpT(op).map(), op->operands(), rangeOf);
}

static IntegerRange inferGreatestResult(Operation *op, RangeLookup rangeOf) {
  return intrange::maxOfMap(MaxOp(op).map(), op->operands(), rangeOf);
}

namespace cairn {
void attachAffineRangeInference(InterfaceTable &table) {
  table.attach(ApplyOp::definition, RangeInference{inferLeastResult<ApplyOp>});
  table.attach(MinOp::definition, RangeInference{inferLeastResult<MinOp>});
  table.attach(MaxOp::definition, RangeInference{inferGreatestResult});
}
} // namespace cairn
