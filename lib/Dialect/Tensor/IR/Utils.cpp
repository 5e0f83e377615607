//===- Utils.cpp - The shapes of tensors ----------------------------------===//

#include "Dialect/Tensor/IR/Utils.h"

#include "Dialect/Affine/IR/Inputs.h"
#include "Dialect/Arith/IR/Utils.h"
#include "cairn/Dialect/Affine/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Interfaces/Destinations.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace cairn;
using namespace cairn::tensor;

//===----------------------------------------------------------------------===//
// Casts
//===----------------------------------------------------------------------===//

bool tensor::onlyErasesSizes(Type from, Type to) {
  auto source = dyn_cast<RankedTensorType>(from);
  auto result = dyn_cast<RankedTensorType>(to);
  return source && result && source.rank() == result.rank() &&
         source.elementType() == result.elementType() &&
         source.encoding() == result.encoding() &&
         statesNoMore(source.shape(), result.shape());
}

Value tensor::sourceOfErasingCast(Value value) {
  auto op = value.definingOp<CastOp>();
  // In a graph region, a cast may be its own operand.
  if (op && op.source() != value &&
      onlyErasesSizes(op.source().type(), op.type()))
    return op.source();
  return {};
}

Value tensor::castTo(Builder &builder, Value value, Type type) {
  if (value.type() == type)
    return value;
  return CastOp::create(builder, cast<TensorType>(type), value).result();
}

void tensor::replaceWithCast(Operation *op, Value value) {
  Builder builder(op);
  op->replaceWith(castTo(builder, value, op->result().type()));
}

/// Whether `op` would be valid with other operands. Listeners see no trial.
static bool verifiesWith(Operation *op, ValueRange operands) {
  Block *scratch = Block::create(op->context());
  scratch->addArguments(operands.types(), op->location());
  Operation *trial = op->clone();
  trial->moveTo(*scratch);
  trial->setOperands(scratch->arguments());
  for (Value result : trial->results())
    result.setType(tiedInit(result)->get().type());
  std::vector<Diagnostic> ignored;
  DiagnosticCapture capture(op->context(), ignored);
  const OpDef &def = *op->definition();
  bool isValid =
      (!def.verify || succeeded(def.verify.function(trial))) &&
      (!def.verifyRegions || succeeded(def.verifyRegions.function(trial)));
  scratch->erase();
  return isValid;
}

bool tensor::replaceOperandsAndCastResults(Operation *op, ValueRange operands) {
  if (!verifiesWith(op, operands))
    return false;
  op->setOperands(operands);
  Builder builder = Builder::after(op);
  for (Value result : op->results()) {
    Type before = result.type(), after = tiedInit(result)->get().type();
    if (before == after)
      continue;
    result.setType(after);
    Value cast = castTo(builder, result, before);
    result.replaceUsesIf(
        cast, [&](OpOperand &use) { return use.owner() != cast.definingOp(); });
  }
  return true;
}

void tensor::absorbOperandCasts(Operation *op) {
  if (llvm::none_of(op->operands(), [](Value operand) {
        return bool(sourceOfErasingCast(operand));
      }))
    return;
  auto operands = op->operands().vec();
  for (Value &operand : operands)
    if (Value source = sourceOfErasingCast(operand))
      operand = source;
  replaceOperandsAndCastResults(op, operands);
}

//===----------------------------------------------------------------------===//
// Sizes
//===----------------------------------------------------------------------===//

std::optional<unsigned> tensor::knownDimension(DimOp dim) {
  auto type = dyn_cast<RankedTensorType>(dim.source().type());
  std::optional<int64_t> index = constantInt(dim.index());
  if (!type || !index || *index < 0 || *index >= type.rank())
    return std::nullopt;
  return *index;
}

FoldResult tensor::createSize(Builder &builder, Value tensor, unsigned dim) {
  auto type = cast<RankedTensorType>(tensor.type());
  if (!type.isDynamicDim(dim))
    return IntegerAttr::getIndex(builder.context(), type.dimSize(dim));
  Value index = arith::createIndex(builder, dim);
  return DimOp::create(builder, tensor, index).result();
}

SmallVector<FoldResult> tensor::createSizes(Builder &builder, Value tensor) {
  SmallVector<FoldResult> sizes;
  unsigned rank = cast<RankedTensorType>(tensor.type()).rank();
  for (unsigned dim = 0; dim != rank; ++dim)
    sizes.push_back(createSize(builder, tensor, dim));
  return sizes;
}

FoldResult tensor::createSize(Builder &builder, const ResultSize &size) {
  auto createTerm = [&](const SizeTerm &term) {
    if (term.isIndex())
      return term.value;
    Value index = arith::createIndex(builder, term.dim);
    return isa<TensorType>(term.value.type())
               ? DimOp::create(builder, term.value, index).result()
               : memref::DimOp::create(builder, term.value, index).result();
  };
  if (std::optional<int64_t> constant = size.formula.asConstant())
    return IntegerAttr::getIndex(builder.context(), *constant);
  if (const SizeTerm *term = size.singleTerm())
    return createTerm(*term);
  SmallVector<Value> terms = llvm::map_to_vector(size.terms, createTerm);
  AffineMap map = AffineMap::get(0, terms.size(), size.formula);
  // The counter of an affine loop may be a dimension, and not a symbol.
  Operation *user = builder.insertionPoint();
  if (user && size.formula.isPureAffine() &&
      llvm::any_of(terms, [&](Value term) {
        return affine::knownInputKind(term, user) ==
               affine::InputKind::Dimension;
      }))
    map = map.replaceDimsAndSymbols(
        {}, AffineMap::identity(builder.context(), terms.size()).results(),
        terms.size(), 0);
  return affine::ApplyOp::create(builder, terms, map)->result();
}

Value tensor::createEmpty(Builder &builder, ArrayRef<FoldResult> sizes,
                          Type elementType, Attribute encoding) {
  MixedList list(sizes);
  auto type = RankedTensorType::get(list.integers, elementType, encoding);
  return EmptyOp::create(builder, type, list.values).result();
}

MixedList tensor::outputSizes(ExpandShapeOp expand) {
  MixedList sizes;
  unsigned next = 0;
  for (auto [stated, listed] :
       llvm::zip_equal(expand.type().shape(), expand.staticOutputShape())) {
    sizes.integers.push_back(ShapedType::isStatic(stated) ? stated : listed);
    if (ShapedType::isDynamic(sizes.integers.back()))
      sizes.values.push_back(expand.outputShape()[next]);
    next += ShapedType::isDynamic(listed);
  }
  return sizes;
}

//===----------------------------------------------------------------------===//
// Slices and padding
//===----------------------------------------------------------------------===//

llvm::SmallBitVector tensor::droppedDims(ExtractSliceOp op) {
  return *findDroppedDims(op.staticSizes(), op.type().shape());
}

llvm::SmallBitVector tensor::droppedDims(InsertSliceOp op) {
  return *findDroppedDims(op.staticSizes(), op.sourceType().shape());
}

llvm::SmallBitVector tensor::droppedDims(ParallelInsertSliceOp op) {
  return *findDroppedDims(op.staticSizes(), op.sourceType().shape());
}

SmallVector<int64_t, 4> tensor::paddedShape(ArrayRef<int64_t> source,
                                            ArrayRef<int64_t> low,
                                            ArrayRef<int64_t> high) {
  SmallVector<int64_t, 4> shape;
  for (auto [size, before, after] : llvm::zip_equal(source, low, high))
    shape.push_back(addStatic(size, addStatic(before, after)));
  return shape;
}

Value tensor::uniformPaddingValue(PadOp pad) {
  Block &body = pad.body().front();
  Value value = body.back().operand(0);
  return value.parentBlock() != &body || constantValue(value) ? value : Value();
}

std::optional<SmallVector<int64_t, 4>>
tensor::concatenatedShape(TypeRange inputs, unsigned dim) {
  SmallVector<int64_t, 4> shape(cast<ShapedType>(inputs.front()).shape());
  for (Type input : inputs.drop_front()) {
    for (auto [position, joined, size] :
         llvm::enumerate(shape, cast<ShapedType>(input).shape())) {
      if (position == dim)
        joined = addStatic(joined, size);
      else if (!mayBeEqual(joined, size))
        return std::nullopt;
      else if (ShapedType::isStatic(size))
        joined = size;
    }
  }
  return shape;
}
