//===- VerifyCompoundOps.cpp - The rules of softmax and Winograd ops ------===//
//
// Each of these ops stands for several loop nests, so it has no indexing maps
// to check its shapes by.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Linalg/Hooks.h"
#include "Dialect/Linalg/IR/StructuredOp.h"
#include "Dialect/Linalg/IR/Verify.h"
#include "Dialect/Linalg/IR/Winograd.h"
#include "llvm/Support/CheckedArithmetic.h"

using namespace cairn;
using namespace cairn::linalg;

static LogicalResult verifyOutputShape(Operation *op,
                                       ArrayRef<int64_t> expected) {
  if (areCompatibleShapes(shapeOf(op->operand(1)), expected))
    return success();
  return reportWrongShape(op, 1, expected);
}

LogicalResult linalg::verify(SoftmaxOp op) {
  ArrayRef<int64_t> shape = shapeOf(op.input());
  return success(succeeded(verifyOutputShape(op, shape)) &&
                 succeeded(verifyDistinctDims(op, "dimension", op.dimension(),
                                              shape.size())) &&
                 succeeded(verifyDestinations(op)));
}

LogicalResult linalg::verify(WinogradFilterTransformOp op) {
  WinogradSizes sizes(op.fmr());
  ArrayRef<int64_t> filter = shapeOf(op.input());
  int64_t height = filter[1], width = filter[2];
  auto isAllowed = [&](int64_t size) {
    return size == sizes.taps || size == 1;
  };
  if (!isAllowed(height) || !isAllowed(width) || (height == 1 && width == 1))
    return op.emitOpError() << "needs a filter whose height and width are "
                            << sizes.taps << ", though one of them may be 1";
  auto transformed = [&](int64_t size) { return size == 1 ? 1 : sizes.tile; };
  return verifyOutputShape(
      op, {transformed(height), transformed(width), filter[3], filter[0]});
}

LogicalResult linalg::verify(WinogradInputTransformOp op) {
  WinogradSizes sizes(op.fmr());
  ArrayRef<int64_t> image = shapeOf(op.input());
  int64_t expected[] = {sizes.tile,          sizes.tile, ShapedType::dynamic,
                        ShapedType::dynamic, image[0],   image[3]};
  for (unsigned axis : {0, 1}) {
    int64_t size = image[1 + axis];
    if (ShapedType::isDynamic(size))
      continue;
    bool isTransformed = shapeOf(op.output())[axis] != 1;
    expected[axis] = isTransformed ? sizes.tile : 1;
    expected[2 + axis] =
        isTransformed ? (size - (sizes.taps - 1)) / sizes.outputs : size;
  }
  return verifyOutputShape(op, expected);
}

LogicalResult linalg::verify(WinogradOutputTransformOp op) {
  WinogradSizes sizes(op.fmr());
  ArrayRef<int64_t> tiled = shapeOf(op.input());
  int64_t expected[] = {tiled[4], ShapedType::dynamic, ShapedType::dynamic,
                        tiled[5]};
  for (unsigned axis : {0, 1}) {
    int64_t tile = tiled[axis], numTiles = tiled[2 + axis];
    if (ShapedType::isDynamic(tile))
      continue;
    if (tile != 1 && tile != sizes.tile)
      return op.emitOpError()
             << "needs tiles of size " << sizes.tile << " or 1, not " << tile;
    if (ShapedType::isDynamic(numTiles))
      continue;
    expected[1 + axis] =
        llvm::checkedMul<int64_t>(numTiles, tile == 1 ? 1 : sizes.outputs)
            .value_or(INT64_MAX);
  }
  return verifyOutputShape(op, expected);
}
