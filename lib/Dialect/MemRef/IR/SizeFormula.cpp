//===- SizeFormula.cpp - Sizes without the buffer -------------------------===//

#include "Dialect/MemRef/IR/SizeFormula.h"

#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/MemRef/IR/Shapes.h"
#include "llvm/ADT/Sequence.h"

using namespace cairn;
using namespace cairn::memref;

static SizeFormula productOf(Value source, unsigned first, unsigned count) {
  return {1, Value(), llvm::to_vector<2>(llvm::seq(first, first + count)),
          source};
}

static SizeFormula entryOf(ArrayRef<int64_t> integers, ValueRange values,
                           unsigned index) {
  if (ShapedType::isStatic(integers[index]))
    return {integers[index]};
  return {1,
          values[llvm::count(integers.take_front(index), ShapedType::dynamic)]};
}

std::optional<SizeFormula> SizeFormula::ofDimension(Value buffer,
                                                    unsigned dim) {
  auto type = cast<ShapedType>(buffer.type());
  // Only undefined behaviour asks for a dimension that is not there.
  if (type.hasRank() && dim >= type.rank())
    return SizeFormula{0};
  if (type.hasRank() && !type.isDynamicDim(dim))
    return SizeFormula{type.dimSize(dim)};

  Operation *op = buffer.definingOp();
  if (!op)
    return std::nullopt;
  if (isa<AllocOp, AllocaOp>(op))
    return entryOf(type.shape(), op->operands(), dim);
  if (auto realloc = dyn_cast<ReallocOp>(op))
    return SizeFormula{1, realloc.dynamicResultSize()};
  if (auto view = dyn_cast<ViewOp>(op))
    return entryOf(type.shape(), view.sizes(), dim);
  if (auto view = dyn_cast<SubViewOp>(op))
    return entryOf(type.shape(), view.sizes(), dim);
  if (auto view = dyn_cast<ReinterpretCastOp>(op))
    return entryOf(view.staticSizes(), view.sizes(), dim);
  if (auto expand = dyn_cast<ExpandShapeOp>(op))
    return entryOf(expand.staticOutputShape(), expand.outputShape(), dim);
  if (auto collapse = dyn_cast<CollapseShapeOp>(op)) {
    Span group = groupsOf(collapse.reassociation())[dim];
    return productOf(collapse.source(), group.start, group.size);
  }
  if (auto view = dyn_cast<TransposeOp>(op))
    return productOf(view.source(), view.permutation().dimPosition(dim), 1);
  if (isa<CastOp, MemorySpaceCastOp, AssumeAlignmentOp, DistinctObjectsOp>(op))
    return productOf(op->operand(buffer.index()), dim, 1);
  if (auto reshape = dyn_cast<ReshapeOp>(op); reshape && type.hasRank())
    return SizeFormula{dim, reshape.shape(), {}, Value(), Element};
  return std::nullopt;
}

/// Looks through the casts that can lead from a ranked memref to `buffer`.
static std::optional<unsigned> knownRank(Value buffer) {
  constexpr unsigned maxCasts = 8;
  for (unsigned casts = 0; casts != maxCasts; ++casts) {
    if (auto type = dyn_cast<MemRefType>(buffer.type()))
      return type.rank();
    if (!isa_and_present<CastOp, MemorySpaceCastOp>(buffer.definingOp()))
      break;
    buffer = buffer.definingOp()->operand(0);
  }
  return std::nullopt;
}

static std::optional<SizeFormula> ofDim(DimOp dim) {
  if (std::optional<int64_t> index = constantInt(dim.index()))
    return llvm::isUInt<31>(*index) ? productOf(dim.source(), *index, 1)
                                    : SizeFormula{0};
  // A `dim` may be an affine symbol where a choice among sizes is not.
  bool mayBeSymbol = !dim->parentOp()->hasTrait(Trait::AffineScope) &&
                     llvm::any_of(dim.result().users(), [](Operation *user) {
                       return user->kind().dialectName() == "affine";
                     });
  std::optional<unsigned> rank = knownRank(dim.source());
  if (!rank || *rank == 0 || mayBeSymbol)
    return std::nullopt;
  SizeFormula formula = productOf(dim.source(), 0, *rank);
  formula.kind = SizeFormula::Choice;
  formula.operand = dim.index();
  return formula;
}

static std::optional<SizeFormula> ofMetadata(ExtractStridedMetadataOp op,
                                             Value result) {
  MemRefType type = op.sourceType();
  unsigned rank = type.rank();
  if (result == op.baseBuffer())
    return std::nullopt;
  Strides layout = *Strides::of(type);
  if (result == op.offset())
    return ShapedType::isStatic(layout.offset)
               ? std::optional(SizeFormula{layout.offset})
               : std::nullopt;
  unsigned dim = result.index() - op.sizes().front().index();
  if (dim < rank)
    return productOf(op.source(), dim, 1);
  dim -= rank;
  if (ShapedType::isStatic(layout.strides[dim]))
    return SizeFormula{layout.strides[dim]};
  if (type.hasIdentityLayout())
    return productOf(op.source(), dim + 1, rank - dim - 1);
  return std::nullopt;
}

std::optional<SizeFormula> SizeFormula::ofQuery(Value result) {
  if (auto dim = result.definingOp<DimOp>())
    return ofDim(dim);
  if (auto metadata = result.definingOp<ExtractStridedMetadataOp>())
    return ofMetadata(metadata, result);
  if (auto op = result.definingOp<RankOp>())
    if (std::optional<unsigned> rank = knownRank(op.memref()))
      return SizeFormula{*rank};
  return std::nullopt;
}

static Value chooseSize(Builder &builder, Value dim,
                        ArrayRef<FoldResult> sizes) {
  Value chosen = arith::createIndexValue(builder, sizes.front());
  for (size_t index = 1; index != sizes.size(); ++index) {
    Value isThis =
        arith::CmpIOp::create(builder, dim, arith::createIndex(builder, index),
                              arith::CmpIPredicate::eq)
            .result();
    Value size = arith::createIndexValue(builder, sizes[index]);
    chosen = arith::SelectOp::create(builder, isThis, size, chosen).result();
  }
  return chosen;
}

FoldResult SizeFormula::build(Builder &builder,
                              ArrayRef<FoldResult> sizes) const {
  if (kind == Choice)
    return chooseSize(builder, operand, sizes);
  if (kind == Element)
    return loadSize(builder, operand, arith::createIndex(builder, number));
  FoldResult product = IntegerAttr::getIndex(builder.context(), number);
  if (operand)
    product = multiply(builder, product, operand);
  for (FoldResult size : sizes)
    product = multiply(builder, product, size);
  return product;
}
