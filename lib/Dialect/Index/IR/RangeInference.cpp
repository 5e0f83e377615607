//===- RangeInference.cpp - Bounds on the results of index ops ------------===//

#include "cairn/Dialect/Index/Ops.h"
#include "cairn/IR/InterfaceTable.h"
#include "cairn/Interfaces/IntegerRanges.h"

using namespace cairn;
using namespace cairn::index;

namespace cairn {
void attachIndexRangeInference(InterfaceTable &table) {
  using namespace intrange;
  table.attach(AddOp::definition, binaryOp<add>);
  table.attach(SubOp::definition, binaryOp<subtract>);
  table.attach(MulOp::definition, binaryOp<multiply>);
  table.attach(DivSOp::definition, binaryOp<divideSigned>);
  table.attach(CeilDivSOp::definition, binaryOp<divideSigned>);
  table.attach(FloorDivSOp::definition, binaryOp<divideSigned>);
  table.attach(DivUOp::definition, binaryOp<divideUnsigned>);
  table.attach(CeilDivUOp::definition, binaryOp<divideUnsigned>);
  table.attach(RemSOp::definition, binaryOp<remainderSigned>);
  table.attach(RemUOp::definition, binaryOp<remainderUnsigned>);
  table.attach(MinSOp::definition, binaryOp<minSigned>);
  table.attach(MaxSOp::definition, binaryOp<maxSigned>);
  table.attach(MinUOp::definition, binaryOp<minUnsigned>);
  table.attach(MaxUOp::definition, binaryOp<maxUnsigned>);
  table.attach(AndOp::definition, binaryOp<minUnsigned>);
  table.attach(ShlOp::definition, binaryOp<shiftLeft>);
  table.attach(ShrSOp::definition, binaryOp<shiftRight>);
  table.attach(ShrUOp::definition, binaryOp<shiftRight>);
  table.attach(CastSOp::definition, signedCast);
  table.attach(CastUOp::definition, unsignedCast);
}
} // namespace cairn
