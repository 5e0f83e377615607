//===- VectorIntrinsics.cpp - Checks of the intrinsics on whole vectors ---===//

#include "Dialect/LLVM/Hooks.h"
#include "Dialect/LLVM/IR/Types.h"

namespace cairn::LLVM {

static LogicalResult verifyAddressPerLane(Operation *op, Value addresses,
                                          Value mask) {
  if (boolLike(addresses.type()) == mask.type())
    return success();
  return op->emitOpError() << "needs an address for each lane, but has "
                           << addresses.type();
}

LogicalResult verify(MaskedGatherOp op) {
  return verifyAddressPerLane(op, op.address(), op.mask());
}

LogicalResult verify(MaskedScatterOp op) {
  return verifyAddressPerLane(op, op.address(), op.mask());
}

static bool isHalfOf(Type half, Type type) {
  auto whole = cast<VectorType>(type);
  return whole.dimSize(0) % 2 == 0 &&
         half == VectorType::get(whole.dimSize(0) / 2, whole.elementType(),
                                 whole.scalableDims());
}

LogicalResult verify(InterleaveOp op) {
  if (isHalfOf(op.even().type(), op.result().type()))
    return success();
  return op.emitOpError() << "needs a result with the lanes of both operands";
}

LogicalResult verify(DeinterleaveOp op) {
  auto pair = dyn_cast<StructType>(op.result().type());
  if (pair && numFields(pair) == 2 &&
      fieldType(pair, 0) == fieldType(pair, 1) &&
      isHalfOf(fieldType(pair, 0), op.input().type()))
    return success();
  return op.emitOpError() << "needs a struct of two halves as its result";
}

} // namespace cairn::LLVM
