//===- Packing.cpp - The layout of a packed tensor, and its rules ---------===//

#include "Dialect/Linalg/IR/Packing.h"

#include "Dialect/Linalg/Hooks.h"
#include "Dialect/Linalg/IR/StructuredOp.h"
#include "Dialect/Linalg/IR/Verify.h"
#include "llvm/ADT/Sequence.h"

using namespace cairn;
using namespace cairn::linalg;

static_assert(PackOp::innerDimsPosSlot == UnPackOp::innerDimsPosSlot &&
                  PackOp::staticInnerTilesSlot ==
                      UnPackOp::staticInnerTilesSlot &&
                  PackOp::outerDimsPermSlot == UnPackOp::outerDimsPermSlot,
              "PackingOp reads the attributes of both ops as those of PackOp");

SmallVector<int64_t> PackingOp::constantTiles() const {
  SmallVector<int64_t> tiles(staticTiles());
  unsigned numDynamic = 0;
  for (int64_t &tile : tiles)
    if (ShapedType::isDynamic(tile))
      tile = constantInt(dynamicTiles()[numDynamic++]).value_or(tile);
  return tiles;
}

SmallVector<int64_t> PackingOp::outerDims() const {
  ArrayRef<int64_t> order = PackOp(operation()).outerDimsPerm();
  if (!order.empty())
    return SmallVector<int64_t>(order);
  return llvm::to_vector(llvm::seq<int64_t>(shapeOf(unpacked()).size()));
}

SmallVector<int64_t> PackingOp::packedShape(ArrayRef<int64_t> unpackedShape,
                                            ArrayRef<int64_t> tiles) const {
  SmallVector<int64_t> numTiles(unpackedShape);
  for (auto [dim, tile] : llvm::zip_equal(tiledDims(), tiles)) {
    bool isKnown = ShapedType::isStatic(numTiles[dim]) && tile > 0;
    numTiles[dim] = isKnown ? llvm::divideCeilSigned(numTiles[dim], tile)
                            : ShapedType::dynamic;
  }
  SmallVector<int64_t> shape;
  for (int64_t dim : outerDims())
    shape.push_back(numTiles[dim]);
  llvm::append_range(shape, tiles);
  return shape;
}

bool PackingOp::hasWholeTiles() const {
  for (auto [dim, tile] : llvm::zip_equal(tiledDims(), constantTiles())) {
    int64_t size = shapeOf(unpacked())[dim];
    if (tile != 1 &&
        (tile <= 0 || ShapedType::isDynamic(size) || size % tile != 0))
      return false;
  }
  return true;
}

/// Sizes that do not fit the layout are undefined behaviour, and the verifier
/// has ruled that out only if all are static.
static bool hasStaticLayout(Operation *op) {
  return llvm::all_of(op->operands().take_front(2).types(), [](Type type) {
    return cast<ShapedType>(type).hasStaticShape();
  });
}

constinit const Speculation linalg::packingSpeculation = {hasStaticLayout};

//===----------------------------------------------------------------------===//
// Verifiers
//===----------------------------------------------------------------------===//

static LogicalResult verifyPackingLists(PackingOp op) {
  ArrayRef<int64_t> tiles = op.staticTiles();
  size_t numDynamic = llvm::count(tiles, ShapedType::dynamic);
  if (numDynamic != op.dynamicTiles().size())
    return op.emitOpError()
           << "has " << numDynamic << " dynamic tile sizes, but "
           << op.dynamicTiles().size() << " values for them";
  for (auto [given, constant] : llvm::zip_equal(tiles, op.constantTiles()))
    if (constant == 0 || (ShapedType::isStatic(given) && given < 0))
      return op.emitOpError() << "has a tile of size " << constant
                              << ", but sizes must be positive";
  if (tiles.size() != op.tiledDims().size())
    return op.emitOpError()
           << "has " << tiles.size() << " tile sizes, but 'inner_dims_pos' has "
           << op.tiledDims().size() << " entries";

  size_t rank = shapeOf(op.unpacked()).size();
  SmallVector<int64_t> outerDims = op.outerDims();
  if (outerDims.size() != rank)
    return op.emitOpError()
           << "'outer_dims_perm' has " << outerDims.size()
           << " entries, but the unpacked tensor has rank " << rank;
  return success(
      succeeded(
          verifyDistinctDims(op, "inner_dims_pos", op.tiledDims(), rank)) &&
      succeeded(verifyDistinctDims(op, "outer_dims_perm", outerDims, rank)));
}

static LogicalResult verifyPacking(PackingOp op) {
  if (failed(verifyPackingLists(op)))
    return failure();
  ArrayRef<int64_t> tiles = op.staticTiles();
  ArrayRef<int64_t> actual = shapeOf(op.packed());
  SmallVector<int64_t> expected = op.packedShape(shapeOf(op.unpacked()), tiles);
  if (!areCompatibleShapes(actual, expected) ||
      actual.take_back(tiles.size()) != tiles)
    return reportWrongShape(op, op.isPack() ? 1 : 0, expected);
  return success();
}

LogicalResult linalg::verify(PackOp pack) {
  PackingOp op(pack);
  if (failed(verifyPacking(op)))
    return failure();
  if (Value padding = op.paddingValue()) {
    if (padding.type() == elementOf(op.source()))
      return success();
    return op.emitOpError()
           << "pads with '" << padding.type() << "', but the elements are '"
           << elementOf(op.source()) << "'";
  }
  SmallVector<int64_t> outerDims = op.outerDims();
  for (auto [dim, tile] : llvm::zip_equal(op.tiledDims(), op.constantTiles())) {
    int64_t size = shapeOf(op.source())[dim];
    int64_t numTiles =
        shapeOf(op.dest())[llvm::find(outerDims, dim) - outerDims.begin()];
    int64_t divisor = ShapedType::isStatic(tile) ? tile : numTiles;
    if (ShapedType::isStatic(size) && divisor > 0 && size % divisor != 0)
      return op.emitOpError()
             << "needs a 'padding_value', since its tiles do not divide "
                "dimension "
             << dim << ", of size " << size;
  }
  return success();
}

LogicalResult linalg::verify(UnPackOp op) {
  return verifyPacking(PackingOp(op));
}
