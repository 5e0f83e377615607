//===- Lanes.cpp - Where each lane of a result comes from -----------------===//

#include "Dialect/Vector/IR/Lanes.h"

using namespace cairn;
using namespace cairn::vector;

using Position = ArrayRef<int64_t>;

static LaneSource laneAt(Value value, Position position) {
  return {value, linearize(position, shapeOrEmpty(value.type()))};
}

static LaneSource broadcastSource(BroadcastOp op, Position position) {
  ArrayRef<int64_t> shape = shapeOrEmpty(op.source().type());
  SmallVector<int64_t, 4> from(position.take_back(shape.size()));
  for (auto [index, size] : llvm::zip_equal(from, shape))
    index = size == 1 ? 0 : index;
  return laneAt(op.source(), from);
}

static LaneSource extractSource(ExtractOp op, int64_t lane) {
  if (llvm::is_contained(op.staticPosition(), poisonIndex))
    return {};
  return {op.source(), laneAt(op.source(), op.staticPosition()).lane + lane};
}

static LaneSource insertSource(InsertOp op, int64_t lane) {
  if (llvm::is_contained(op.staticPosition(), poisonIndex))
    return {};
  int64_t inPart = lane - laneAt(op.dest(), op.staticPosition()).lane;
  if (inPart >= 0 && inPart < numLanesOf(op.valueToStore().type()))
    return {op.valueToStore(), inPart};
  return {op.dest(), lane};
}

static LaneSource sliceSource(ExtractStridedSliceOp op, Position position) {
  SmallVector<int64_t, 4> from(position);
  for (auto [index, offset] : llvm::zip(from, op.offsets()))
    index += cast<IntegerAttr>(offset).sext();
  return laneAt(op.source(), from);
}

static LaneSource sliceSource(InsertStridedSliceOp op, Position position) {
  ArrayRef<int64_t> shape = op.valueToStoreType().shape();
  size_t numLeading = position.size() - shape.size();
  SmallVector<int64_t, 4> from(position);
  for (auto [dim, index, offset] : llvm::enumerate(from, op.offsets())) {
    index -= cast<IntegerAttr>(offset).sext();
    if (index < 0 || index >= (dim < numLeading ? 1 : shape[dim - numLeading]))
      return laneAt(op.dest(), position);
  }
  return laneAt(op.valueToStore(), ArrayRef(from).drop_front(numLeading));
}

static LaneSource shuffleSource(ShuffleOp op, int64_t lane) {
  int64_t step = op.type().numElements() / op.type().dimSize(0);
  int64_t entry = op.mask()[lane / step];
  if (entry == poisonIndex)
    return {};
  int64_t from = entry * step + lane % step, first = op.v1Type().numElements();
  return from < first ? LaneSource{op.v1(), from}
                      : LaneSource{op.v2(), from - first};
}

static LaneSource transposeSource(TransposeOp op, Position position) {
  SmallVector<int64_t, 4> from(position.size());
  for (auto [dim, index] : llvm::zip_equal(op.permutation(), position))
    from[dim] = index;
  return laneAt(op.vector(), from);
}

static LaneSource sourceOf(Value result, Position position, int64_t lane) {
  Operation *op = result.definingOp();
  if (auto broadcast = dyn_cast<BroadcastOp>(op))
    return broadcastSource(broadcast, position);
  if (auto extract = dyn_cast<ExtractOp>(op))
    return extractSource(extract, lane);
  if (auto insert = dyn_cast<InsertOp>(op))
    return insertSource(insert, lane);
  if (auto slice = dyn_cast<ExtractStridedSliceOp>(op))
    return sliceSource(slice, position);
  if (auto slice = dyn_cast<InsertStridedSliceOp>(op))
    return sliceSource(slice, position);
  if (auto shuffle = dyn_cast<ShuffleOp>(op))
    return shuffleSource(shuffle, lane);
  if (auto transpose = dyn_cast<TransposeOp>(op))
    return transposeSource(transpose, position);
  if (isa<FromElementsOp>(op))
    return {op->operand(lane), 0};
  if (isa<ToElementsOp>(op))
    return {op->operand(0), result.index()};
  if (isa<InterleaveOp>(op))
    return {op->operand(lane % 2), lane / 2};
  if (isa<DeinterleaveOp>(op))
    return {op->operand(0), 2 * lane + result.index()};
  assert(isa<ShapeCastOp>(op) && "each op that moves lanes is listed");
  return {op->operand(0), lane};
}

ArrayRef<const OpDef *> vector::laneMovingOps() {
  static constexpr const OpDef *ops[] = {&BroadcastOp::definition,
                                         &DeinterleaveOp::definition,
                                         &ExtractOp::definition,
                                         &ExtractStridedSliceOp::definition,
                                         &FromElementsOp::definition,
                                         &InsertOp::definition,
                                         &InsertStridedSliceOp::definition,
                                         &InterleaveOp::definition,
                                         &ShapeCastOp::definition,
                                         &ShuffleOp::definition,
                                         &ToElementsOp::definition,
                                         &TransposeOp::definition};
  return ops;
}

std::optional<SmallVector<LaneSource>> vector::laneSourcesOf(Value result,
                                                             int64_t maxLanes) {
  auto isScalable = [](Type type) {
    return isa<VectorType>(type) && cast<VectorType>(type).isScalable();
  };
  Operation *op = result.definingOp();
  if (!op || !llvm::is_contained(laneMovingOps(), op->definition()) ||
      numLanesOf(result.type()) > maxLanes || isScalable(result.type()) ||
      llvm::any_of(op->operandTypes(), isScalable) ||
      (isa<ExtractOp>(op) && !ExtractOp(op).dynamicPosition().empty()) ||
      (isa<InsertOp>(op) && !InsertOp(op).dynamicPosition().empty()))
    return std::nullopt;
  SmallVector<LaneSource> sources;
  forEachPosition(shapeOrEmpty(result.type()), [&](Position position) {
    sources.push_back(sourceOf(result, position, sources.size()));
  });
  return sources;
}
