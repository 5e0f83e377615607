//===- RangeInference.cpp - Bounds on the results of arith ops ------------===//

#include "cairn/Dialect/Arith/Ops.h"
#include "cairn/IR/InterfaceTable.h"
#include "cairn/Interfaces/IntegerRanges.h"

using namespace cairn;
using namespace cairn::arith;

static IntegerRange inferSelectRange(Operation *op, RangeLookup rangeOf) {
  return intrange::unite(rangeOf(op->operand(1)), rangeOf(op->operand(2)));
}

namespace cairn {
void attachArithRangeInference(InterfaceTable &table) {
  using namespace intrange;
  table.attach(AddIOp::definition, binaryOp<add>);
  table.attach(SubIOp::definition, binaryOp<subtract>);
  table.attach(MulIOp::definition, binaryOp<multiply>);
  table.attach(DivSIOp::definition, binaryOp<divideSigned>);
  table.attach(CeilDivSIOp::definition, binaryOp<divideSigned>);
  table.attach(FloorDivSIOp::definition, binaryOp<divideSigned>);
  table.attach(DivUIOp::definition, binaryOp<divideUnsigned>);
  table.attach(CeilDivUIOp::definition, binaryOp<divideUnsigned>);
  table.attach(RemSIOp::definition, binaryOp<remainderSigned>);
  table.attach(RemUIOp::definition, binaryOp<remainderUnsigned>);
  table.attach(MinSIOp::definition, binaryOp<minSigned>);
  table.attach(MaxSIOp::definition, binaryOp<maxSigned>);
  table.attach(MinUIOp::definition, binaryOp<minUnsigned>);
  table.attach(MaxUIOp::definition, binaryOp<maxUnsigned>);
  table.attach(AndIOp::definition, binaryOp<minUnsigned>);
  table.attach(ShLIOp::definition, binaryOp<shiftLeft>);
  table.attach(ShRSIOp::definition, binaryOp<shiftRight>);
  table.attach(ShRUIOp::definition, binaryOp<shiftRight>);
  table.attach(ExtSIOp::definition, signedCast);
  table.attach(TruncIOp::definition, signedCast);
  table.attach(IndexCastOp::definition, signedCast);
  table.attach(ExtUIOp::definition, unsignedCast);
  table.attach(IndexCastUIOp::definition, unsignedCast);
  table.attach(SelectOp::definition, RangeInference{inferSelectRange});
}
} // namespace cairn
