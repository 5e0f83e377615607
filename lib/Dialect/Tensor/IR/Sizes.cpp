//===- Sizes.cpp - The sizes of tensors, from operands --------------------===//
//
// Implements `ResultSizes`. The ops that update a tensor are in destination
// style, which says it all.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Tensor/Hooks.h"
#include "Dialect/Tensor/IR/Utils.h"
#include "llvm/ADT/Sequence.h"

using namespace cairn;
using namespace cairn::tensor;

using MaybeSize = std::optional<ResultSize>;

static ResultSize listedSize(Context &context, const MixedList &list,
                             unsigned position) {
  FoldResult entry = list.entries(context)[position];
  return entry.value() ? ResultSize::ofIndex(entry.value())
                       : ResultSize::constant(context, list.integers[position]);
}

/// For an op whose last operands are one size for each `?` of its type.
static MaybeSize trailingSize(Value result, unsigned dim) {
  auto type = cast<ShapedType>(result.type());
  ValueRange sizes =
      result.definingOp()->operands().take_back(type.numDynamicDims());
  return ResultSize::ofIndex(sizes[type.dynamicDimIndex(dim)]);
}

static MaybeSize sourceSize(Value result, unsigned dim) {
  return ResultSize::ofDim(result.definingOp()->operand(0), dim);
}

static MaybeSize paddedSize(Value result, unsigned dim) {
  auto pad = result.definingOp<PadOp>();
  return ResultSize::ofDim(pad.source(), dim) +
         listedSize(pad.context(), lowPadding(pad), dim) +
         listedSize(pad.context(), highPadding(pad), dim);
}

/// Combines sizes as a balanced tree, so that the formula stays shallow.
template <typename Range, typename SizeOf, typename Combine>
static ResultSize combineAll(Range parts, SizeOf sizeOf, Combine combine) {
  constexpr size_t longestChain = 8;
  if (parts.size() == 1)
    return sizeOf(parts.front());
  size_t tail = parts.size() > longestChain ? parts.size() / 2 : 1;
  return combine(combineAll(parts.drop_back(tail), sizeOf, combine),
                 combineAll(parts.take_back(tail), sizeOf, combine));
}

static MaybeSize concatenatedSize(Value result, unsigned dim) {
  auto concat = result.definingOp<ConcatOp>();
  auto sizeOf = [&](Value input) { return ResultSize::ofDim(input, dim); };
  if (dim == concat.dim())
    return combineAll(concat.inputs(), sizeOf, std::plus<>());
  for (Value input : concat.inputs())
    if (!cast<ShapedType>(input.type()).isDynamicDim(dim))
      return sizeOf(input);
  return sizeOf(concat.inputs().front());
}

static MaybeSize gatheredSize(Value result, unsigned dim) {
  auto gather = result.definingOp<GatherOp>();
  unsigned numLeading = gather.indicesType().rank() - 1;
  if (dim < numLeading)
    return ResultSize::ofDim(gather.indices(), dim);
  unsigned sourceDim = dim - numLeading;
  if (gather.type().rank() != numLeading + gather.sourceType().rank())
    for (int64_t dropped : gather.gatherDims())
      sourceDim += dropped <= sourceDim;
  return ResultSize::ofDim(gather.source(), sourceDim);
}

/// A dimension that is left out has size 1, so each `?` has its own operand.
static MaybeSize slicedSize(Value result, unsigned dim) {
  auto extract = result.definingOp<ExtractSliceOp>();
  return ResultSize::ofIndex(
      extract.sizes()[extract.type().dynamicDimIndex(dim)]);
}

static MaybeSize expandedSize(Value result, unsigned dim) {
  auto expand = result.definingOp<ExpandShapeOp>();
  return listedSize(expand.context(), outputSizes(expand), dim);
}

static MaybeSize collapsedSize(Value result, unsigned dim) {
  auto collapse = result.definingOp<CollapseShapeOp>();
  Span group = groupsOf(collapse.reassociation())[dim];
  auto members =
      llvm::to_vector(llvm::seq(group.start, group.start + group.size));
  return combineAll(
      ArrayRef(members),
      [&](unsigned member) {
        return ResultSize::ofDim(collapse.source(), member);
      },
      std::multiplies<>());
}

const ResultSizes tensor::trailingSizes = {trailingSize};
const ResultSizes tensor::sourceSizes = {sourceSize};
const ResultSizes tensor::paddedSizes = {paddedSize};
const ResultSizes tensor::concatenatedSizes = {concatenatedSize};
const ResultSizes tensor::gatheredSizes = {gatheredSize};
const ResultSizes tensor::slicedSizes = {slicedSize};
const ResultSizes tensor::expandedSizes = {expandedSize};
const ResultSizes tensor::collapsedSizes = {collapsedSize};
