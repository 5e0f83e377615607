//===- LanesToLLVM.cpp - Lowers the vector ops that move lanes ------------===//
//
// Each row of a result is shuffled together from the rows that its lanes come
// from. Ops that can move whole rows, or that work on scalable vectors, have
// rules of their own.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Vector/IR/Lanes.h"
#include "Dialect/Vector/Lowering/Rules.h"
#include "Support/Limits.h"

#include <numeric>

using namespace cairn;

using Position = SmallVector<int64_t, 4>;

static Value laneNumber(Lowering &l, int64_t lane) {
  return l.intConstant(IntegerType::get(l.context(), 64), lane);
}

static Value shuffle(Lowering &l, Value first, Value second,
                     ArrayRef<int32_t> mask) {
  auto type = cast<VectorType>(first.type());
  return l.emitTentatively<LLVM::ShuffleVectorOp>(
      VectorType::get(int64_t(mask.size()), type.elementType(),
                      type.scalableDims()),
      first, second ? second : l.emitTentatively<LLVM::PoisonOp>(type), mask);
}

LogicalResult cairn::checkRowLength(Lowering &l, Operation *op, Type row) {
  constexpr uint64_t maxLanes = 16 * limits::maxVectorRows;
  if (uint64_t(cast<VectorType>(row).dimSize(0)) <= maxLanes)
    return success();
  return l.emitError(op) << "works on a row with more lanes than the limit of "
                         << maxLanes;
}

Value cairn::splatRow(Lowering &l, Type type, Value scalar) {
  Value first = l.emitTentatively<LLVM::InsertElementOp>(
      l.emitTentatively<LLVM::PoisonOp>(type), scalar, laneNumber(l, 0));
  return shuffle(l, first, {},
                 SmallVector<int32_t>(cast<VectorType>(type).dimSize(0), 0));
}

//===----------------------------------------------------------------------===//
// Any op, lane by lane
//===----------------------------------------------------------------------===//

/// The converted row or scalar that holds a lane, and the lane's place in it.
static std::pair<Value, int32_t> locateLane(Lowering &l,
                                            vector::LaneSource source) {
  ArrayRef<int64_t> shape = vector::shapeOrEmpty(source.value.type());
  Position position(shape);
  for (int64_t &index : llvm::reverse(position))
    source.lane /= std::exchange(index, source.lane % index);
  auto lane = int32_t(position.empty() ? 0 : position.pop_back_val());
  return {extractRow(l, l.operand(source.value), position), lane};
}

static Value gatherRow(Lowering &l, Type type,
                       ArrayRef<vector::LaneSource> lanes) {
  auto length = int32_t(lanes.size());
  llvm::SmallMapVector<Value, SmallVector<std::pair<int32_t, int32_t>, 1>, 4>
      moves;
  // Neighbouring lanes mostly share a row, which is then looked up only once.
  vector::LaneSource rowStart;
  Value row;
  for (auto [dest, lane] : llvm::enumerate(lanes)) {
    if (!lane.value)
      continue;
    auto rowOf = row ? dyn_cast<VectorType>(row.type()) : VectorType();
    int64_t place = lane.lane - rowStart.lane;
    if (lane.value != rowStart.value || !rowOf || place < 0 ||
        place >= rowOf.dimSize(0)) {
      std::tie(row, place) = locateLane(l, lane);
      rowStart = {lane.value, lane.lane - place};
    }
    moves[row].push_back({dest, place});
  }

  Value result;
  for (auto &[source, pairs] : moves) {
    if (pairs.size() == 1 || !isa<VectorType>(source.type())) {
      Value scalar = source;
      if (isa<VectorType>(source.type()))
        scalar = l.emitTentatively<LLVM::ExtractElementOp>(
            source, laneNumber(l, pairs[0].second));
      if (pairs.size() == lanes.size())
        return splatRow(l, type, scalar);
      for (auto [dest, place] : pairs)
        result = l.emitTentatively<LLVM::InsertElementOp>(
            result ? result : l.emitTentatively<LLVM::PoisonOp>(type), scalar,
            laneNumber(l, dest));
      continue;
    }
    SmallVector<int32_t> pick(length, -1), blend(length);
    std::iota(blend.begin(), blend.end(), 0);
    bool isInPlace = source.type() == type;
    for (auto [dest, place] : pairs) {
      pick[dest] = place;
      blend[dest] += length;
      isInPlace &= dest == place;
    }
    Value picked = isInPlace ? source : shuffle(l, source, {}, pick);
    result = result ? shuffle(l, result, picked, blend) : picked;
  }
  return result ? result : l.emitTentatively<LLVM::PoisonOp>(type);
}

static LogicalResult lowerLaneByLane(Lowering &l, Operation *op) {
  SmallVector<Value, 2> results;
  for (Value original : op->results()) {
    Type type = l.convert(original.type());
    std::optional lanes =
        vector::laneSourcesOf(original, 16 * limits::maxVectorRows);
    if (!lanes || failed(checkRowCount(l, op, type)))
      return failure();
    Value &result = results.emplace_back();
    if (!isa<VectorType>(original.type())) {
      auto [row, lane] = locateLane(l, lanes->front());
      result =
          l.emitTentatively<LLVM::ExtractElementOp>(row, laneNumber(l, lane));
      continue;
    }
    ArrayRef<vector::LaneSource> rest = *lanes;
    int64_t length = cast<VectorType>(rowType(type)).dimSize(0);
    forEachRow(type, [&](ArrayRef<int64_t> position) {
      result = insertRow(l, type, result,
                         gatherRow(l, rowType(type), rest.take_front(length)),
                         position);
      rest = rest.drop_front(length);
    });
  }
  return l.replace(op, results);
}

//===----------------------------------------------------------------------===//
// Whole rows
//===----------------------------------------------------------------------===//

static LogicalResult lowerBroadcast(Lowering &l, vector::BroadcastOp op) {
  Type type = l.convert(op.type()), row = rowType(type);
  if (failed(checkRowCount(l, op, type)) || failed(checkRowLength(l, op, row)))
    return failure();
  ArrayRef<int64_t> shape = vector::shapeOrEmpty(op.source().type());
  ArrayRef<int64_t> leading = shape.empty() ? shape : shape.drop_back();
  Value source = l.operand(op.source()), result;
  DenseMap<int64_t, Value> rows;
  forEachRow(type, [&](ArrayRef<int64_t> position) {
    Position from(position.take_back(leading.size()));
    for (auto [index, size] : llvm::zip_equal(from, leading))
      index %= size;
    Value &part = rows[vector::linearize(from, leading)];
    if (!part) {
      part = extractRow(l, source, from);
      if (part.type() != row && isa<VectorType>(part.type()))
        part =
            l.emitTentatively<LLVM::ExtractElementOp>(part, laneNumber(l, 0));
      if (part.type() != row)
        part = splatRow(l, row, part);
    }
    result = insertRow(l, type, result, part, position);
  });
  return l.replace(op, result);
}

namespace {

/// The position of `vector.extract` or `vector.insert`.
class RowPosition {
public:
  template <typename OpT>
  RowPosition(Lowering &l, OpT op, VectorType whole) : l(l) {
    unsigned numDynamic = 0;
    for (int64_t index : op.staticPosition()) {
      isPoison |= index == vector::poisonIndex;
      indices.push_back(ShapedType::isDynamic(index)
                            ? l.operand(op.dynamicPosition()[numDynamic++])
                            : l.intConstant(l.indexType(), index));
    }
    rows = op.staticPosition();
    if (rows.size() == whole.rank()) {
      lane = rows.empty() ? laneNumber(l, 0) : indices.pop_back_val();
      rows = rows.take_front(indices.size());
    }
    shape = whole.shape().take_front(rows.size());
  }

  /// Visits each run of rows that may be meant, with the condition that it is.
  /// That is null if there is no other.
  void
  forEachCandidate(function_ref<void(ArrayRef<int64_t>, Value)> visit) const {
    Position choices;
    for (auto [index, size] : llvm::zip_equal(rows, shape))
      choices.push_back(ShapedType::isDynamic(index) ? size : 1);
    vector::forEachPosition(choices, [&](ArrayRef<int64_t> choice) {
      Position position(rows);
      Value condition;
      for (auto [index, chosen, value] :
           llvm::zip_equal(position, choice, indices)) {
        if (ShapedType::isStatic(index))
          continue;
        index = chosen;
        Value matches =
            l.emit<LLVM::ICmpOp>(value, l.intConstant(value.type(), chosen),
                                 LLVM::ICmpPredicate::eq);
        condition =
            condition ? l.emit<LLVM::AndOp>(condition, matches) : matches;
      }
      visit(position, condition);
    });
  }

  bool isPoison = false;
  /// Null if the position names whole rows.
  Value lane;

private:
  Lowering &l;
  ArrayRef<int64_t> rows, shape;
  SmallVector<Value, 4> indices;
};

} // namespace

static Position join(ArrayRef<int64_t> outer, ArrayRef<int64_t> inner) {
  Position position(outer);
  llvm::append_range(position, inner);
  return position;
}

static LogicalResult lowerExtract(Lowering &l, vector::ExtractOp op) {
  Value source = l.operand(op.source()), result;
  Type type = l.convert(op.result().type());
  if (failed(checkRowCount(l, op, source.type())))
    return failure();
  RowPosition position(l, op, op.sourceType());
  if (position.isPoison)
    return l.replace(op, l.emit<LLVM::PoisonOp>(type));
  forEachRow(type, [&](ArrayRef<int64_t> inner) {
    Value row;
    position.forEachCandidate([&](ArrayRef<int64_t> outer, Value condition) {
      Value candidate = extractRow(l, source, join(outer, inner));
      row = row ? l.emit<LLVM::SelectOp>(condition, candidate, row) : candidate;
    });
    if (position.lane)
      row = l.emitTentatively<LLVM::ExtractElementOp>(row, position.lane);
    result = insertRow(l, type, result, row, inner);
  });
  return l.replace(op,
                   result.type() == type ? result : splatRow(l, type, result));
}

static LogicalResult lowerInsert(Lowering &l, vector::InsertOp op) {
  Value part = l.operand(op.valueToStore()), dest = l.operand(op.dest()),
        result = dest;
  if (failed(checkRowCount(l, op, dest.type())))
    return failure();
  RowPosition position(l, op, op.type());
  if (position.isPoison)
    return l.replace(op, l.emit<LLVM::PoisonOp>(dest.type()));
  position.forEachCandidate([&](ArrayRef<int64_t> outer, Value condition) {
    forEachRow(part.type(), [&](ArrayRef<int64_t> inner) {
      Position place = join(outer, inner);
      Value row = extractRow(l, part, inner);
      Value old =
          position.lane || condition ? extractRow(l, dest, place) : Value();
      if (position.lane)
        row = l.emitTentatively<LLVM::InsertElementOp>(old, row, position.lane);
      if (condition)
        row = l.emit<LLVM::SelectOp>(condition, row, old);
      result = insertRow(l, dest.type(), result, row, place);
    });
  });
  return l.replace(op, result);
}

static LogicalResult lowerVectorBitCast(Lowering &l, vector::BitCastOp op) {
  Type type = l.convert(op.type());
  Value source = l.operand(op.source()), result;
  if (failed(checkRowCount(l, op, type)) ||
      l.layoutOf(rowType(type)).size != l.layoutOf(rowType(source.type())).size)
    return failure();
  forEachRow(type, [&](ArrayRef<int64_t> position) {
    Value row =
        l.emit<LLVM::BitcastOp>(rowType(type), extractRow(l, source, position));
    result = insertRow(l, type, result, row, position);
  });
  return l.replace(op, result);
}

//===----------------------------------------------------------------------===//
// Scalable vectors
//===----------------------------------------------------------------------===//

static bool isScalableRow(Value value) {
  auto type = dyn_cast<VectorType>(value.type());
  return type && type.rank() == 1 && type.isScalable();
}

static LogicalResult lowerMovedLanes(Lowering &l, Operation *op) {
  if (op->numOperands() == 0 || !isScalableRow(op->operand(0)) ||
      !isScalableRow(op->result()))
    return lowerLaneByLane(l, op);
  auto x = l.operands(op->operands());
  Type type = l.convert(op->result().type());
  if (isa<vector::InterleaveOp>(op))
    return l.replace(op, l.emit<LLVM::InterleaveOp>(type, x[0], x[1]));
  if (isa<vector::DeinterleaveOp>(op)) {
    Value pair = l.emit<LLVM::DeinterleaveOp>(
        LLVM::structType(l.context(), {type, type}), x[0]);
    return l.replace(
        op, ValueRange{l.emit<LLVM::ExtractValueOp>(type, pair, Position{0}),
                       l.emit<LLVM::ExtractValueOp>(type, pair, Position{1})});
  }
  // No other op can take a scalable row apart.
  return l.replace(op, x[0]);
}

static LogicalResult lowerScalableExtract(Lowering &l,
                                          vector::ScalableExtractOp op) {
  return l.replace(op, l.emit<LLVM::VectorExtractOp>(l.convert(op.type()),
                                                     l.operand(op.source()),
                                                     op.pos()));
}

static LogicalResult lowerScalableInsert(Lowering &l,
                                         vector::ScalableInsertOp op) {
  auto x = l.operands(op->operands());
  return l.replace(op, l.emit<LLVM::VectorInsertOp>(x[1], x[0], op.pos()));
}

void cairn::attachVectorLaneLowering(InterfaceTable &table) {
  for (const OpDef *def : vector::laneMovingOps())
    table.attach(*def, LLVMLowering{asRule<lowerMovedLanes>});
  attachLowering<vector::BroadcastOp, lowerBroadcast>(table);
  attachLowering<vector::ExtractOp, lowerExtract>(table);
  attachLowering<vector::InsertOp, lowerInsert>(table);
  attachLowering<vector::BitCastOp, lowerVectorBitCast>(table);
  attachLowering<vector::ScalableExtractOp, lowerScalableExtract>(table);
  attachLowering<vector::ScalableInsertOp, lowerScalableInsert>(table);
}
