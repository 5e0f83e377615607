//===- Verify.cpp - Verifiers of the bufferization dialect ----------------===//

#include "Dialect/Bufferization/Hooks.h"
#include "Dialect/Bufferization/IR/Attributes.h"
#include "Dialect/Utils/MixedList.h"
#include "cairn/IR/AffineMap.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;
using namespace cairn::bufferization;

//===----------------------------------------------------------------------===//
// Attributes
//===----------------------------------------------------------------------===//

LogicalResult bufferization::verifyAttribute(Operation *op, StringRef name,
                                             Attribute) {
  if (name != manualDeallocationAttrName)
    return op->emitError() << "the bufferization dialect has no attribute '"
                           << name << "' for ops";
  // What an unregistered op does is not known, so it may well allocate.
  EffectSummary effects = summarizeOwnEffects(op);
  if (!effects.has(EffectKind::AllocHeap) &&
      !effects.has(EffectKind::AllocStack) && !effects.has(EffectKind::Free))
    return op->emitOpError()
           << "neither allocates nor frees, so it cannot have '" << name << "'";
  return success();
}

static LogicalResult verifyArgumentAttribute(Operation *function,
                                             StringRef name, Attribute value) {
  auto reportWrongValue = [&](StringRef expected) {
    return function->emitError()
           << "'" << name << "' must be " << expected << ", not " << value;
  };
  if (name == writableAttrName) {
    if (!isa<BoolAttr>(value))
      return reportWrongValue("true or false");
    if (function->region().empty())
      return function->emitError()
             << "'" << name << "' means nothing on a function with no body";
    return success();
  }
  if (name == accessAttrName) {
    auto access = dyn_cast<StringAttr>(value);
    if (!access || !llvm::is_contained({"none", "read", "write", "read-write"},
                                       access.value()))
      return reportWrongValue(R"("none", "read", "write" or "read-write")");
    return success();
  }
  if (name == bufferLayoutAttrName) {
    if (!isa<AffineMapAttr, StridedLayoutAttr>(value))
      return reportWrongValue("an affine map or a strided layout");
    return success();
  }
  return function->emitError() << "the bufferization dialect has no attribute '"
                               << name << "' for arguments";
}

LogicalResult
bufferization::verifyArgumentAttributes(Operation *function,
                                        DictionaryAttr attributes) {
  for (NamedAttribute entry : attributes)
    if (StringRef name = entry.name.value();
        name.starts_with("bufferization.") &&
        failed(verifyArgumentAttribute(function, name, entry.value)))
      return failure();
  return success();
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

LogicalResult bufferization::verify(AllocTensorOp op) {
  if (!op.copy())
    return verifyDynamicSizes(op, op.type(), op.dynamicSizes());
  if (!op.dynamicSizes().empty())
    return op.emitOpError() << "takes sizes or a tensor to copy, but not both";
  if (op.copy().type() != op.type())
    return op.emitOpError() << "has type '" << op.type() << "', but copies '"
                            << op.copy().type() << "'";
  return success();
}

/// A type with no rank passes for one of rank 0 here, as it does in MLIR.
static LogicalResult verifyShapeIsKept(Operation *op) {
  auto from = cast<ShapedType>(op->operand(0).type());
  auto to = cast<ShapedType>(op->result().type());
  if (from.shape() != to.shape())
    return op->emitOpError()
           << "needs the same shape in '" << from << "' and '" << to << "'";
  return success();
}

LogicalResult bufferization::verify(ToTensorOp op) {
  return verifyShapeIsKept(op);
}

LogicalResult bufferization::verify(ToBufferOp op) {
  return verifyShapeIsKept(op);
}

LogicalResult bufferization::verify(MaterializeInDestinationOp op) {
  auto dest = cast<ShapedType>(op.dest().type());
  if (cast<ShapedType>(op.source().type()).hasRank() != dest.hasRank())
    return op.emitOpError()
           << "needs a rank in both its source and its destination, or neither";
  if (isa<TensorType>(dest)) {
    if (!op.result() || op.result().type() != dest)
      return op.emitOpError() << "needs a result of type '" << dest << "'";
    if (op.restrict() || op.writable())
      return op.emitOpError() << "can be 'restrict' or 'writable' only if its "
                                 "destination is a memref";
    return success();
  }
  if (op.result())
    return op.emitOpError() << "has no result if its destination is a memref";
  if (!op.writable())
    return op.emitOpError()
           << "must be 'writable' if its destination is a memref";
  return success();
}

LogicalResult bufferization::verify(DeallocOp op) {
  if (op.conditions().size() != op.memrefs().size())
    return op.emitOpError()
           << "needs one condition for each memref: " << op.memrefs().size()
           << ", not " << op.conditions().size();
  if (op->numResults() != op.retained().size())
    return op.emitOpError()
           << "needs one result for each retained memref: "
           << op.retained().size() << ", not " << op->numResults();
  return success();
}
