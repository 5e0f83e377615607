//===- Ops.cpp - Checks and patterns of vector ops ------------------------===//

#include "cairn/Dialect/MemRef/Ops.h"
#include "Dialect/Vector/Hooks.h"
#include "cairn/Rewrite/PatternSet.h"

using namespace cairn;
using namespace cairn::vector;

static LogicalResult verifyAccess(Operation *op, MemRefType memref,
                                  VectorType vector, ValueRange indices) {
  bool isOneElement =
      !vector.isScalable() && (vector.rank() == 0 || vector.numElements() == 1);
  if (!isOneElement && !memref.isLastDimUnitStride())
    return op->emitOpError()
           << "needs a last stride of 1, which " << memref << " does not have";
  if (memref.rank() < vector.rank())
    return op->emitOpError() << "needs a memref with at least the rank of "
                             << vector << ", but has " << memref;
  Type element = memref.elementType();
  if (element != vector && element != vector.elementType())
    return op->emitOpError() << "needs a memref of " << vector << " or of "
                             << vector.elementType() << ", but has " << memref;
  if (indices.size() != memref.rank())
    return op->emitOpError() << "needs one index for each dimension of "
                             << memref << ", but has " << indices.size();
  return success();
}

LogicalResult vector::verify(LoadOp op) {
  return verifyAccess(op, op.baseType(), op.type(), op.indices());
}

LogicalResult vector::verify(StoreOp op) {
  return verifyAccess(op, op.baseType(), op.valueToStoreType(), op.indices());
}

LogicalResult vector::verify(PrintOp op) {
  if (op.stringLiteralAttr() &&
      (op.source() || op.punctuation() != Punctuation::newline))
    return op.emitOpError()
           << "takes no value and no punctuation beside a string";
  return success();
}

/// An access goes to the source of a `memref.cast`, if that would be valid.
template <typename AccessOp>
static void accessCastSource(AccessOp op) {
  auto cast = op.base().template definingOp<memref::CastOp>();
  if (!cast)
    return;
  auto source = dyn_cast<MemRefType>(cast->operand(0).type());
  if (source &&
      (source.isLastDimUnitStride() || !op.baseType().isLastDimUnitStride()))
    op.setBase(cast->operand(0));
}

void vector::addRewrites(PatternSet &patterns) {
  patterns.add<accessCastSource<LoadOp>>("access-cast-source");
  patterns.add<accessCastSource<StoreOp>>("access-cast-source");
}
