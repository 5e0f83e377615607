//===- Winograd.cpp - The three transforms of Winograd's convolution ------===//

#include "Dialect/Linalg/IR/Winograd.h"

using namespace cairn;
using namespace cairn::linalg;

//===----------------------------------------------------------------------===//
// Matrices
//===----------------------------------------------------------------------===//

namespace {

struct Matrix {
  unsigned numRows, numColumns;
  int denominator;
  int numerators[6][6];
};

/// The literature calls these G, Bᵀ and Aᵀ.
struct Matrices {
  Matrix filter, input, output;
};

} // namespace

// The filter and the input are evaluated as polynomials at a few points, and
// the output is interpolated from their products. A factor can move freely
// between the matrices. These put it where MLIR does, so that a filter which
// one tool has transformed suits the other.

/// At 0, -1, 1 and infinity.
static constexpr Matrices twoByThree = {
    {4, 3, 2, {{-2, 0, 0}, {1, -1, 1}, {1, 1, 1}, {0, 0, 2}}},
    {4, 4, 1, {{-1, 0, 1, 0}, {0, -1, 1, 0}, {0, 1, 1, 0}, {0, -1, 0, 1}}},
    {2, 4, 1, {{1, 1, 1, 0}, {0, -1, 1, 1}}}};

/// At 0, -1, 1, -2, 2 and infinity.
static constexpr Matrices fourByThree = {{6,
                                          3,
                                          12,
                                          {{12, 0, 0},
                                           {-4, 4, -4},
                                           {-4, -4, -4},
                                           {1, -2, 4},
                                           {1, 2, 4},
                                           {0, 0, 12}}},
                                         {6,
                                          6,
                                          16,
                                          {{4, 0, -5, 0, 1, 0},
                                           {0, 4, -4, -1, 1, 0},
                                           {0, -4, -4, 1, 1, 0},
                                           {0, 4, -2, -4, 2, 0},
                                           {0, -4, -2, 4, 2, 0},
                                           {0, 4, 0, -5, 0, 1}}},
                                         {4,
                                          6,
                                          1,
                                          {{4, 8, 8, 4, 4, 0},
                                           {0, -8, 8, -8, 8, 0},
                                           {0, 8, 8, 16, 16, 0},
                                           {0, -8, 8, -32, 32, 16}}}};

/// At 0, -1, 1, -1/2, 2 and infinity.
static constexpr Matrices twoByFive = {
    {6,
     5,
     60,
     {{60, 0, 0, 0, 0},
      {10, -10, 10, -10, 10},
      {-10, -10, -10, -10, -10},
      {-16, 8, -4, 2, -1},
      {1, 2, 4, 8, 16},
      {0, 0, 0, 0, 60}}},
    {6,
     6,
     16,
     {{2, 3, -4, -3, 2, 0},
      {0, 2, 1, -5, 2, 0},
      {0, -2, -5, -1, 2, 0},
      {0, 4, -2, -4, 2, 0},
      {0, -2, -4, 2, 4, 0},
      {0, 2, 3, -4, -3, 2}}},
    {2, 6, 1, {{8, 16, 16, 32, 16, 0}, {0, -16, 16, -16, 32, 8}}}};

static constexpr Matrix identity = {1, 1, 1, {{1}}};

static const Matrices &matricesOf(WinogradVariant variant) {
  if (variant == WinogradVariant::F_2_3)
    return twoByThree;
  return variant == WinogradVariant::F_4_3 ? fourByThree : twoByFive;
}

/// Adds the sums of (M X)ᵀ to `nest`. X has `width` columns, and its elements
/// are the last values so far, in row-major order.
static void multiplyAndTranspose(WinogradNest &nest, const Matrix &matrix,
                                 unsigned width) {
  unsigned first =
      nest.reads.size() + nest.sums.size() - matrix.numColumns * width;
  for (unsigned column = 0; column != width; ++column)
    for (unsigned row = 0; row != matrix.numRows; ++row) {
      auto &sum = nest.sums.emplace_back();
      for (unsigned k = 0; k != matrix.numColumns; ++k)
        if (double numerator = matrix.numerators[row][k]; numerator != 0)
          sum.push_back(
              {numerator / matrix.denominator, first + k * width + column});
    }
}

//===----------------------------------------------------------------------===//
// Loops
//===----------------------------------------------------------------------===//

/// The indices of the element at a row and a column of the current tile.
using Indexer =
    function_ref<SmallVector<AffineExpr, 6>(AffineExpr, AffineExpr)>;

/// An axis is transformed unless its size in `tileShape` is 1.
static WinogradNest buildNest(ArrayRef<OperandDim> ranges, const Matrix &matrix,
                              ArrayRef<int64_t> tileShape, Indexer input,
                              Indexer output) {
  Context &context = ranges.front().operand.type().context();
  auto mapsOf = [&](Indexer indexer, unsigned height, unsigned width) {
    SmallVector<AffineMap> maps;
    for (unsigned row = 0; row != height; ++row)
      for (unsigned column = 0; column != width; ++column)
        maps.push_back(
            AffineMap::get(context, ranges.size(), 0,
                           indexer(AffineExpr::constant(context, row),
                                   AffineExpr::constant(context, column))));
    return maps;
  };
  const Matrix &left = tileShape[0] == 1 ? identity : matrix;
  const Matrix &right = tileShape[1] == 1 ? identity : matrix;
  WinogradNest nest;
  nest.ranges.assign(ranges);
  nest.reads = mapsOf(input, left.numColumns, right.numColumns);
  nest.writes = mapsOf(output, left.numRows, right.numRows);
  multiplyAndTranspose(nest, left, right.numColumns);
  multiplyAndTranspose(nest, right, left.numRows);
  return nest;
}

static WinogradNest filterNest(WinogradFilterTransformOp op) {
  Value filter = op->operand(0);
  AffineExpr f = AffineExpr::dim(op.context(), 0);
  AffineExpr c = AffineExpr::dim(op.context(), 1);
  return buildNest(
      {{filter, 0}, {filter, 3}}, matricesOf(op.fmr()).filter,
      shapeOf(filter).slice(1, 2),
      [&](AffineExpr i, AffineExpr j) {
        return SmallVector<AffineExpr, 6>{f, i, j, c};
      },
      [&](AffineExpr i, AffineExpr j) {
        return SmallVector<AffineExpr, 6>{i, j, c, f};
      });
}

/// For the two transforms between an image and its tiles.
static WinogradNest imageNest(WinogradVariant variant, Value tiles,
                              bool isToTiles) {
  auto loop = [&](unsigned position) {
    return AffineExpr::dim(tiles.type().context(), position);
  };
  auto start = [&](unsigned axis) {
    return loop(axis) *
           (shapeOf(tiles)[axis] == 1 ? 1 : WinogradSizes(variant).outputs);
  };
  auto inImage = [&](AffineExpr i, AffineExpr j) {
    return SmallVector<AffineExpr, 6>{loop(2), start(0) + i, start(1) + j,
                                      loop(3)};
  };
  auto inTiles = [&](AffineExpr i, AffineExpr j) {
    return SmallVector<AffineExpr, 6>{i, j, loop(0), loop(1), loop(2), loop(3)};
  };
  OperandDim ranges[] = {{tiles, 2}, {tiles, 3}, {tiles, 4}, {tiles, 5}};
  const Matrices &matrices = matricesOf(variant);
  if (isToTiles)
    return buildNest(ranges, matrices.input, shapeOf(tiles), inImage, inTiles);
  WinogradNest nest =
      buildNest(ranges, matrices.output, shapeOf(tiles), inTiles, inImage);
  nest.accumulates = true;
  return nest;
}

WinogradNest WinogradNest::of(Operation *op) {
  if (auto filter = dyn_cast<WinogradFilterTransformOp>(op))
    return filterNest(filter);
  if (auto input = dyn_cast<WinogradInputTransformOp>(op))
    return imageNest(input.fmr(), op->operand(1), /*isToTiles=*/true);
  return imageNest(cast<WinogradOutputTransformOp>(op).fmr(), op->operand(0),
                   /*isToTiles=*/false);
}
