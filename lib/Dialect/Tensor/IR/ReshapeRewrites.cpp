//===- ReshapeRewrites.cpp - Folds and patterns of reshapes ---------------===//

#include "Dialect/Tensor/IR/Rewrites.h"
#include "Dialect/Utils/ReshapePatterns.h"

using namespace cairn;
using namespace cairn::tensor;

using Reshapes = ReshapePatterns<ExpandShapeOp, CollapseShapeOp, CastOp>;

static Attribute reshapeConstant(Attribute constant, Type type) {
  auto dense = dyn_cast_if_present<DenseElementsAttr>(constant);
  if (!dense || cast<ShapedType>(type).tryNumElements() != dense.numElements())
    return {};
  return dense.reshape(cast<ShapedType>(type));
}

static FoldResult foldExpand(ExpandShapeOp op, ArrayRef<Attribute> constants) {
  if (FoldResult source = Reshapes::foldExpand(op, constants))
    return source;
  return reshapeConstant(constants[0], op.type());
}

static FoldResult foldCollapse(CollapseShapeOp op,
                               ArrayRef<Attribute> constants) {
  if (FoldResult source = Reshapes::foldCollapse(op, constants))
    return source;
  return reshapeConstant(constants[0], op.type());
}

/// Whether `shape` lists the sizes that `source` already has.
static bool isShapeOf(Value shape, Value source) {
  auto listed = shape.definingOp<FromElementsOp>();
  auto type = cast<ShapedType>(source.type());
  if (!listed || !type.hasRank() || listed.elements().size() != type.rank())
    return false;
  for (auto [position, size] : llvm::enumerate(listed.elements())) {
    auto dim = size.definingOp<DimOp>();
    if (dim ? dim.source() != source || knownDimension(dim) != position
            : type.isDynamicDim(position) ||
                  constantInt(size) != type.dimSize(position))
      return false;
  }
  return true;
}

static FoldResult foldReshape(ReshapeOp op, ArrayRef<Attribute> constants) {
  auto type = cast<ShapedType>(op.result().type());
  if (op.source().type() == type && type.hasRank() &&
      (type.rank() <= 1 || type.hasStaticShape() ||
       isShapeOf(op.shape(), op.source())))
    return op.source();
  return reshapeConstant(constants[0], type);
}

static void mergeReshapes(ReshapeOp op) {
  if (auto inner = op.source().definingOp<ReshapeOp>(); inner && inner != op)
    op.setSource(inner.source());
}

/// A tensor that is given by its elements can be made in the new shape.
static void reshapeElements(Operation *op) {
  Operation *source = op->operand(0).definingOp();
  auto type = cast<ShapedType>(op->result().type());
  if (llvm::isa_and_present<SplatOp, FromElementsOp>(source) &&
      type.hasStaticShape() &&
      cast<ShapedType>(source->result().type()).hasStaticShape())
    op->replaceWith(Builder(op).insert(
        source->cloneWithoutRegions(source->operands(), type)));
}

static void collapseBeforeCast(CollapseShapeOp op) {
  Value source = sourceOfErasingCast(op.source());
  if (!source)
    return;
  RankedTensorType type = withShape(
      op.type(), collapseShape(cast<ShapedType>(source.type()).shape(),
                               groupsOf(op.reassociation())));
  replaceWithCast(
      op, CollapseShapeOp::create(Builder(op), type, source, op.reassociation())
              .result());
}

static void expandBeforeCast(ExpandShapeOp op) {
  Value source = sourceOfErasingCast(op.source());
  if (!source)
    return;
  DimGroups groups = groupsOf(op.reassociation());
  MixedList sizes = outputSizes(op);
  sizes.absorbNonNegative();
  if (ArrayRef<int64_t>(collapseShape(sizes.integers, groups)) !=
      cast<ShapedType>(source.type()).shape())
    return;
  Builder builder(op);
  replaceWithCast(
      op, Reshapes::createExpand(builder, withShape(op.type(), sizes.integers),
                                 source, groups, sizes));
}

void tensor::addReshapeRewrites(PatternSet &patterns) {
  patterns.addFold<foldExpand>();
  patterns.addFold<foldCollapse>();
  Reshapes::addMerges(patterns);
  for (const OpDef *def :
       {&ExpandShapeOp::definition, &CollapseShapeOp::definition})
    patterns.add(*def, "reshape-elements", reshapeElements);
  patterns.add<expandBeforeCast>("absorb-tensor-cast");
  patterns.add<collapseBeforeCast>("absorb-tensor-cast");
  patterns.addFold<foldReshape>();
  patterns.add<mergeReshapes>("merge-reshapes");
}
