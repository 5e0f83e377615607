//===- Rewrites.cpp - Folds and patterns of sizes and elements ------------===//

#include "Dialect/Tensor/IR/Rewrites.h"

#include "Dialect/Arith/Hooks.h"
#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/Tensor/Hooks.h"
#include "cairn/Dialect/Complex/Ops.h"
#include "cairn/IR/IRMapping.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;
using namespace cairn::tensor;

Operation *tensor::materializeConstant(Builder &builder, Attribute value,
                                       Type type) {
  if (isa<ComplexType>(type) && isa<ArrayAttr>(value))
    return complex::ConstantOp::create(builder, type, cast<ArrayAttr>(value));
  return arith::materializeConstant(builder, value, type);
}

Attribute tensor::resizeSplat(Attribute constant, Type type) {
  auto splat = dyn_cast_if_present<SplatElementsAttr>(constant);
  auto shaped = cast<ShapedType>(type);
  return splat && shaped.hasStaticShape() ? splat.reshape(shaped) : Attribute();
}

//===----------------------------------------------------------------------===//
// Sizes
//===----------------------------------------------------------------------===//

static FoldResult foldDim(DimOp dim, ArrayRef<Attribute>) {
  std::optional<unsigned> index = knownDimension(dim);
  std::optional<ResultSize> size =
      index ? resultSize(dim.source(), *index) : std::nullopt;
  if (!size)
    return {};
  if (std::optional<int64_t> constant = size->formula.asConstant())
    return IntegerAttr::getIndex(dim.context(), *constant);
  const SizeTerm *term = size->singleTerm();
  return term && term->isIndex() ? term->value : Value();
}

/// Asks the operand that the size comes from, so that the result may die.
static void askOperandForSize(DimOp dim) {
  if (auto cast = dim.source().definingOp<CastOp>()) {
    auto type = dyn_cast<RankedTensorType>(cast.source().type());
    if (cast.source() != dim.source() && (!type || type.rank() != 0))
      dim.setSource(cast.source());
    return;
  }
  std::optional<unsigned> index = knownDimension(dim);
  std::optional<ResultSize> size =
      index ? resultSize(dim.source(), *index) : std::nullopt;
  const SizeTerm *term = size ? size->singleTerm() : nullptr;
  if (!term || term->isIndex() || term->value == dim.source() ||
      isa<PadOp, ConcatOp, CollapseShapeOp, GatherOp>(
          dim.source().definingOp()))
    return;
  if (term->dim == *index && isa<TensorType>(term->value.type()))
    return dim.setSource(term->value);
  Builder builder(dim);
  dim.replaceWith(createSize(builder, *size).value());
}

static void readSizeOfReshape(DimOp dim) {
  auto reshape = dim.source().definingOp<ReshapeOp>();
  if (!reshape)
    return;
  Builder builder(dim);
  Value size =
      ExtractOp::create(builder, reshape.shape(), dim.index()).result();
  if (!size.type().isIndex())
    size =
        arith::IndexCastOp::create(builder, dim.index().type(), size)->result();
  dim.replaceWith(size);
}

static FoldResult foldRank(RankOp rank, ArrayRef<Attribute>) {
  auto type = dyn_cast<RankedTensorType>(rank.tensor().type());
  return type ? IntegerAttr::getIndex(rank.context(), type.rank())
              : Attribute();
}

/// For an op whose last operands are one size for each `?` of its type.
static void absorbConstantSizes(Operation *op) {
  auto type = cast<RankedTensorType>(op->result().type());
  ValueRange dynamic = op->operands().take_back(type.numDynamicDims());
  MixedList sizes(type.shape(), dynamic);
  if (!sizes.absorbNonNegative())
    return;
  auto operands = op->operands().drop_back(dynamic.size()).vec();
  llvm::append_range(operands, sizes.values);
  Operation *refined = Builder(op).insert(
      op->cloneWithoutRegions(operands, withShape(type, sizes.integers)));
  if (op->numRegions() != 0)
    refined->region().takeBody(op->region());
  replaceWithCast(op, refined->result());
}

//===----------------------------------------------------------------------===//
// Casts
//===----------------------------------------------------------------------===//

static FoldResult foldCast(Operation *cast, ArrayRef<Attribute>) {
  return cast->operand(0);
}

/// The check that the middle type makes is dropped. It could only have found
/// undefined behaviour.
static void mergeCasts(Operation *cast) {
  Operation *inner = cast->operand(0).definingOp();
  if (inner && inner != cast && &inner->kind() == &cast->kind() &&
      haveCompatibleShapes(inner->operand(0).type(), cast->result().type()))
    cast->setOperand(0, inner->operand(0));
}

static void refineEmpty(CastOp cast) {
  auto empty = cast.source().definingOp<EmptyOp>();
  if (!empty || !onlyErasesSizes(cast.type(), empty.type()))
    return;
  SmallVector<Value> sizes;
  for (auto [dim, size] : llvm::enumerate(cast.type().shape()))
    if (ShapedType::isDynamic(size))
      sizes.push_back(empty.dynamicSizes()[empty.type().dynamicDimIndex(dim)]);
  cast.replaceWith(EmptyOp::create(Builder(cast), cast.type(), sizes));
}

//===----------------------------------------------------------------------===//
// Elements
//===----------------------------------------------------------------------===//

/// The row-major number of an element, if the indices are constants in bounds.
static std::optional<int64_t> elementNumber(ShapedType type,
                                            ArrayRef<Attribute> indices) {
  int64_t number = 0;
  for (auto [size, attribute] : llvm::zip_equal(type.shape(), indices)) {
    std::optional<int64_t> index = constantInt(attribute);
    if (!index || *index < 0 || *index >= size)
      return std::nullopt;
    number = number * size + *index;
  }
  return number;
}

static FoldResult foldExtract(ExtractOp op, ArrayRef<Attribute> constants) {
  if (auto splat = dyn_cast_if_present<SplatElementsAttr>(constants[0]))
    return splat.splatValue();
  if (auto insert = op.tensor().definingOp<InsertOp>();
      insert && insert.indices() == op.indices())
    return insert.scalar();
  if (auto splat = op.tensor().definingOp<SplatOp>())
    return splat.input();
  auto dense = dyn_cast_if_present<DenseElementsAttr>(constants[0]);
  auto listed = op.tensor().definingOp<FromElementsOp>();
  std::optional<int64_t> number =
      dense || listed ? elementNumber(op.tensorType(), constants.drop_front())
                      : std::nullopt;
  if (!number)
    return {};
  return dense ? FoldResult(dense.element(*number))
               : listed.elements()[*number];
}

static void extractBeforeCast(ExtractOp op) {
  auto cast = op.tensor().definingOp<CastOp>();
  if (cast && cast.source() != op.tensor() &&
      isa<RankedTensorType>(cast.source().type()))
    op.setTensor(cast.source());
}

static void computeGeneratedElement(ExtractOp op) {
  auto generate = op.tensor().definingOp<GenerateOp>();
  // What a body reads may have changed by the time of the extraction.
  if (!generate || !hasNoEffects(generate) || generate->isAncestorOf(op))
    return;
  Block &body = generate.body().front();
  IRMapping mapping;
  mapping.map(body.arguments(), op.indices());
  Builder builder(op);
  for (Operation &step : body)
    if (&step != &body.back())
      builder.clone(step, mapping);
  op.replaceWith(mapping.lookupOrSelf(body.back().operand(0)));
}

static FoldResult foldInsert(InsertOp op, ArrayRef<Attribute> constants) {
  auto splat = dyn_cast_if_present<SplatElementsAttr>(constants[1]);
  return splat && splat.splatValue() == constants[0] ? op.dest() : Value();
}

/// All the elements of `type`, or one for a splat.
static Attribute denseConstant(ShapedType type, ArrayRef<Attribute> elements) {
  auto isNumber = [](Attribute element) {
    return llvm::isa_and_present<IntegerAttr, FloatAttr, ArrayAttr>(element);
  };
  if (!type.hasStaticShape() || !llvm::all_of(elements, isNumber) ||
      !DenseElementsAttr::isValidElementType(type.elementType()))
    return {};
  return DenseElementsAttr::get(type, elements);
}

static FoldResult foldElements(Operation *op, ArrayRef<Attribute> constants) {
  return denseConstant(cast<ShapedType>(op->result().type()), constants);
}

void tensor::addRewrites(PatternSet &patterns) {
  patterns.addFold<foldDim>();
  patterns.add<readSizeOfReshape>("dim-of-operand");
  patterns.add<askOperandForSize>("dim-of-operand");
  patterns.addFold<foldRank>();
  for (const OpDef *def :
       {&EmptyOp::definition, &GenerateOp::definition, &SplatOp::definition})
    patterns.add(*def, "absorb-constant-sizes", absorbConstantSizes);

  for (const OpDef *def : {&CastOp::definition, &BitcastOp::definition}) {
    patterns.addFold(*def, foldCast);
    patterns.add(*def, "merge-casts", mergeCasts);
  }
  patterns.add<refineEmpty>("absorb-tensor-cast");

  patterns.addFold<foldExtract>();
  patterns.add<extractBeforeCast>("absorb-tensor-cast");
  patterns.add<computeGeneratedElement>("extract-from-generate");
  patterns.addFold<foldInsert>();
  patterns.add(InsertOp::definition, "absorb-tensor-cast", absorbOperandCasts);
  patterns.addFold(FromElementsOp::definition, foldElements);
  patterns.addFold(SplatOp::definition, foldElements);

  addReshapeRewrites(patterns);
  addSliceRewrites(patterns);
}
