//===- Bufferization.cpp - The linalg ops on buffers ----------------------===//

#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/Linalg/IR/Packing.h"
#include "Dialect/Linalg/IR/StructuredOp.h"
#include "Dialect/Linalg/IR/Winograd.h"
#include "Dialect/Linalg/Transforms/Transforms.h"
#include "Dialect/MemRef/IR/Shapes.h"
#include "Dialect/SCF/IR/Utils.h"
#include "cairn/IR/InterfaceTable.h"
#include "cairn/Interfaces/Bufferizable.h"

using namespace cairn;
using namespace cairn::linalg;

using Values = SmallVector<Value, 4>;

static TensorUse useOfStructured(OpOperand &operand) {
  StructuredOp op(operand.owner());
  TensorUse use = useOfDestinationStyle(operand);
  use.reads = op.readsElementsOf(operand);
  if (!use.writes || use.reads)
    return use;
  // A reduction whose size is not known is taken to run at least once.
  use.reads = !op.indexingMap(operand).isProjectedPermutation() ||
              (!op.isAllParallel() && !op.overwrites(operand));
  return use;
}

static bool accessesAlike(OpOperand &read, OpOperand &written) {
  StructuredOp op(read.owner());
  AffineMap map = op.indexingMap(written);
  return op.indexingMap(read) == map && map.isPermutation();
}

/// For an op that writes all of its one init.
static TensorUse useOfOverwriter(OpOperand &operand) {
  TensorUse use = useOfDestinationStyle(operand);
  use.reads = !use.writes;
  return use;
}

static Values tileSizesOf(Builder &builder, PackingOp op) {
  Values tiles;
  for (FoldResult tile :
       MixedList(op.staticTiles(), op.dynamicTiles()).entries(op.context()))
    tiles.push_back(arith::createIndexValue(builder, tile));
  return tiles;
}

static LogicalResult bufferizePack(Operation *operation, BufferRewriter &r) {
  PackingOp op(operation);
  Values tiles = tileSizesOf(r.builder(), op);
  Values sizes = memref::createSizes(r.builder(), op.source());
  createElementwise(
      r.builder(), op.dest(), [&](Builder &b, ValueRange counters) {
        Values indices(sizes.size());
        for (auto [dim, counter] : llvm::zip(op.outerDims(), counters))
          indices[dim] = counter;
        Value isInside;
        for (auto [dim, tile, counter] : llvm::zip_equal(
                 op.tiledDims(), tiles, counters.take_back(tiles.size()))) {
          Value start = arith::MulIOp::create(b, indices[dim], tile)->result();
          indices[dim] = arith::AddIOp::create(b, start, counter)->result();
          if (!op.paddingValue())
            continue;
          Value fits = arith::CmpIOp::create(b, indices[dim], sizes[dim],
                                             arith::CmpIPredicate::slt)
                           ->result();
          isInside = isInside
                         ? arith::AndIOp::create(b, isInside, fits)->result()
                         : fits;
        }
        if (!isInside)
          return memref::LoadOp::create(b, op.source(), indices).result();
        return scf::createIf(
                   b, isInside, op.paddingValue(),
                   [&](Builder &then, MutableArrayRef<Value> element) {
                     element[0] =
                         memref::LoadOp::create(then, op.source(), indices)
                             .result();
                   })
            .front();
      });
  r.replace(op, op.dest());
  return success();
}

static LogicalResult bufferizeUnPack(Operation *operation, BufferRewriter &r) {
  PackingOp op(operation);
  Values tiles = tileSizesOf(r.builder(), op);
  createElementwise(
      r.builder(), op.dest(), [&](Builder &b, ValueRange counters) {
        Values outer(counters.begin(), counters.end()), inner, indices;
        for (auto [dim, tile] : llvm::zip_equal(op.tiledDims(), tiles)) {
          inner.push_back(
              arith::RemUIOp::create(b, outer[dim], tile)->result());
          outer[dim] = arith::DivUIOp::create(b, outer[dim], tile)->result();
        }
        for (int64_t dim : op.outerDims())
          indices.push_back(outer[dim]);
        indices.append(inner);
        return memref::LoadOp::create(b, op.source(), indices).result();
      });
  r.replace(op, op.dest());
  return success();
}

/// MLIR has no form of these ops on buffers, so they become loops at once.
static LogicalResult bufferizeWinograd(Operation *op, BufferRewriter &r) {
  Value input = op->operand(0), output = op->operand(1);
  Type type = elementOf(input);
  if (!type.isFloat())
    return op->emitOpError()
           << "can be computed only on floats, not on '" << type << "'";
  WinogradNest nest = WinogradNest::of(op);
  Builder b(op);
  Values counts;
  for (OperandDim range : nest.ranges)
    counts.push_back(memref::createSize(b, range.operand, range.dim));
  Values counters = scf::enterLoopNest(b, counts), values;
  for (AffineMap map : nest.reads)
    values.push_back(
        memref::LoadOp::create(b, input, indicesOf(b, map, counters)).result());
  for (ArrayRef<WinogradNest::Term> terms : nest.sums) {
    Value sum;
    for (auto [factor, position] : terms) {
      Value term = values[position];
      if (factor != 1)
        term =
            arith::MulFOp::create(b, term, arith::createFloat(b, type, factor))
                ->result();
      sum = sum ? arith::AddFOp::create(b, sum, term)->result() : term;
    }
    values.push_back(sum);
  }
  for (auto [map, result] :
       llvm::zip_equal(nest.writes,
                       MutableArrayRef(values).take_back(nest.writes.size()))) {
    auto indices = indicesOf(b, map, counters);
    if (nest.accumulates) {
      Value old = memref::LoadOp::create(b, output, indices).result();
      result = arith::AddFOp::create(b, result, old)->result();
    }
    memref::StoreOp::create(b, result, output, indices);
  }
  r.replace(op, output);
  return success();
}

namespace cairn {
void attachLinalgBufferization(InterfaceTable &table) {
  for (const OpDef *def : linalg::dialect.ops)
    if (!def->regions.empty())
      table.attach(*def, Bufferizable{useOfStructured, rewriteOnBuffers,
                                      nullptr, accessesAlike});
  table.attach(SoftmaxOp::definition,
               Bufferizable{useOfOverwriter, rewriteOnBuffers});
  table.attach(PackOp::definition,
               Bufferizable{useOfOverwriter, bufferizePack});
  table.attach(UnPackOp::definition,
               Bufferizable{useOfOverwriter, bufferizeUnPack});
  for (const OpDef *def : {&WinogradFilterTransformOp::definition,
                           &WinogradInputTransformOp::definition,
                           &WinogradOutputTransformOp::definition})
    table.attach(*def, Bufferizable{useOfDestinationStyle, bufferizeWinograd});
}
} // namespace cairn
