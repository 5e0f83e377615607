//===- Speculation.cpp - Which tensor ops may be hoisted ------------------===//
//
// An op that is hoisted out of a loop or a conditional may run where it would
// not have. That is right only if its operands cannot make it undefined: a
// guard around it may be all that keeps an index in bounds, or a cast true.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Tensor/Hooks.h"
#include "Dialect/Tensor/IR/Utils.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;
using namespace cairn::tensor;

static bool areNonNegative(ValueRange sizes) {
  return llvm::all_of(sizes, [](Value size) {
    return size.definingOp<DimOp>() || constantInt(size).value_or(-1) >= 0;
  });
}

static bool areInBounds(ValueRange indices, RankedTensorType type) {
  for (auto [index, size] : llvm::zip_equal(indices, type.shape())) {
    // The marker for a dynamic size is negative.
    int64_t constant = constantInt(index).value_or(-1);
    if (constant < 0 || constant >= size)
      return false;
  }
  return true;
}

const Speculation tensor::sizeSpeculation = {
    [](Operation *op) { return areNonNegative(EmptyOp(op).dynamicSizes()); }};

const Speculation tensor::splatSpeculation = {
    [](Operation *op) { return areNonNegative(SplatOp(op).dynamicSizes()); }};

const Speculation tensor::dimSpeculation = {
    [](Operation *op) { return knownDimension(DimOp(op)).has_value(); }};

const Speculation tensor::extractSpeculation = {[](Operation *op) {
  return areInBounds(ExtractOp(op).indices(), ExtractOp(op).tensorType());
}};

const Speculation tensor::insertSpeculation = {[](Operation *op) {
  return areInBounds(InsertOp(op).indices(), InsertOp(op).destType());
}};

const Speculation tensor::extractSliceSpeculation = {[](Operation *op) {
  ExtractSliceOp extract(op);
  return Slice::of(extract).isWithin(extract.sourceType().shape());
}};

const Speculation tensor::insertSliceSpeculation = {[](Operation *op) {
  InsertSliceOp insert(op);
  return Slice::of(insert).isWithin(insert.destType().shape());
}};

const Speculation tensor::castSpeculation = {[](Operation *op) {
  auto from = cast<ShapedType>(op->operand(0).type());
  auto to = cast<ShapedType>(op->result().type());
  return !to.hasRank() ||
         (from.hasRank() && statesNoMore(from.shape(), to.shape()));
}};

/// Where all shapes are static, the verifier has checked that they fit.
const Speculation tensor::shapeSpeculation = {[](Operation *op) {
  auto isStatic = [](Type type) {
    auto shaped = dyn_cast<ShapedType>(type);
    return shaped && shaped.hasStaticShape();
  };
  return llvm::all_of(op->operandTypes(), isStatic) &&
         isStatic(op->result().type());
}};

const Speculation tensor::collapseSpeculation = {[](Operation *op) {
  CollapseShapeOp collapse(op);
  return collapse.type().rank() != 0 || collapse.sourceType().hasStaticShape();
}};

const Speculation tensor::padSpeculation = {[](Operation *op) {
  PadOp pad(op);
  // The marker for dynamic padding is negative.
  auto isKnownToGrow = [](int64_t padding) { return padding >= 0; };
  return llvm::all_of(pad.staticLow(), isKnownToGrow) &&
         llvm::all_of(pad.staticHigh(), isKnownToGrow) &&
         statesNoMore(paddedShape(pad.sourceType().shape(), pad.staticLow(),
                                  pad.staticHigh()),
                      pad.type().shape());
}};
