//===- LaneRewrites.cpp - Folds and patterns of ops that move lanes -------===//
//
// One fold serves them all. It follows each lane of a result back through the
// ops that moved it, and sees whether the lanes are constants, or are some
// earlier vector again.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Arith/IR/Folding.h"
#include "Dialect/Utils/MixedList.h"
#include "Dialect/Vector/IR/Lanes.h"
#include "Dialect/Vector/IR/Rewrites.h"
#include "llvm/ADT/Sequence.h"

using namespace cairn;
using namespace cairn::vector;

/// These keep the work for each op constant.
static constexpr int64_t maxTracedLanes = 256;
static constexpr unsigned maxTracedOps = 4;

using LaneSources = SmallVector<LaneSource>;

/// Visits the sources of the lanes of `result`, and then the sources of those,
/// until `visit` returns true.
static void traceLanes(Value result,
                       function_ref<bool(const LaneSources &)> visit) {
  std::optional<LaneSources> lanes = laneSourcesOf(result, maxTracedLanes);
  for (unsigned depth = 0; lanes && !visit(*lanes) && depth != maxTracedOps;
       ++depth) {
    llvm::SmallDenseMap<Value, std::optional<LaneSources>, 4> earlier;
    bool hasMoved = false;
    for (LaneSource &lane : *lanes) {
      if (!lane.value)
        continue;
      auto [entry, isNew] = earlier.try_emplace(lane.value);
      if (isNew)
        entry->second = laneSourcesOf(lane.value, maxTracedLanes);
      if (entry->second) {
        lane = (*entry->second)[lane.lane];
        hasMoved = true;
      }
    }
    if (!hasMoved)
      return;
  }
}

static bool isPoisonLane(LaneSource lane) {
  return !lane.value || arith::isPoison(constantValue(lane.value));
}

/// The vector that `lanes` are a run of, if they are. Poison fits any lane.
static LaneSource startOfRun(const LaneSources &lanes) {
  LaneSource start;
  for (auto [number, lane] : llvm::enumerate(lanes)) {
    if (isPoisonLane(lane))
      continue;
    LaneSource implied = {lane.value, lane.lane - int64_t(number)};
    if (start.value &&
        (start.value != implied.value || start.lane != implied.lane))
      return {};
    start = implied;
  }
  return start;
}

static Attribute constantLanes(Type type, const LaneSources &lanes) {
  SmallVector<Attribute> elements;
  Attribute filler;
  for (LaneSource lane : lanes) {
    Attribute element;
    if (!isPoisonLane(lane)) {
      element = constantValue(lane.value);
      if (auto dense = dyn_cast_if_present<DenseElementsAttr>(element))
        element = dense.element(lane.lane);
      if (!llvm::isa_and_present<IntegerAttr, FloatAttr>(element))
        return {};
      filler = filler ? filler : element;
    }
    elements.push_back(element);
  }
  if (!filler)
    return ub::PoisonAttr::get(type.context());
  llvm::replace(elements, Attribute(), filler);
  auto vector = dyn_cast<VectorType>(type);
  return vector ? DenseElementsAttr::get(vector, elements) : elements.front();
}

/// The fold for vectors of any size, scalable ones too.
static Attribute moveUniformLanes(Value result, ArrayRef<Attribute> constants) {
  Attribute uniform;
  for (auto [operand, constant] :
       llvm::zip_equal(result.definingOp()->operands(), constants)) {
    auto splat = dyn_cast_if_present<SplatElementsAttr>(constant);
    Attribute lane = splat ? splat.splatValue() : constant;
    if (!lane || (uniform && uniform != lane))
      return {};
    uniform = lane;
  }
  if (arith::isPoison(uniform))
    return uniform;
  return llvm::isa_and_present<IntegerAttr, FloatAttr>(uniform)
             ? arith::splatAttr(result.type(), uniform)
             : Attribute();
}

static void foldMovedLanes(Operation *op, ArrayRef<Attribute> constants,
                           SmallVectorImpl<FoldResult> &results) {
  if (isa<BroadcastOp, ShapeCastOp>(op) &&
      op->operand(0).type() == op->result().type())
    return results.push_back(op->operand(0));
  for (Value result : op->results()) {
    FoldResult folded;
    traceLanes(result, [&](const LaneSources &lanes) {
      LaneSource start = startOfRun(lanes);
      if (start.value && start.lane == 0 && start.value.type() == result.type())
        folded = start.value;
      else
        folded = constantLanes(result.type(), lanes);
      return bool(folded);
    });
    if (!folded && !isa<ExtractOp, InsertOp>(op))
      folded = moveUniformLanes(result, constants);
    else if (!folded && isa<ExtractOp>(op) &&
             isa_and_present<SplatElementsAttr>(constants[0]))
      folded = arith::splatAttr(
          result.type(), cast<SplatElementsAttr>(constants[0]).splatValue());
    if (!folded)
      return results.clear();
    results.push_back(folded);
  }
}

/// Whether `lanes` are what broadcasting `source` to `type` gives.
static bool isBroadcastOf(Value source, VectorType type,
                          const LaneSources &lanes) {
  if (!isBroadcastable(source.type(), type))
    return false;
  ArrayRef<int64_t> shape = shapeOrEmpty(source.type());
  const LaneSource *lane = lanes.begin();
  bool fits = true;
  forEachPosition(type.shape(), [&](ArrayRef<int64_t> position) {
    int64_t number = 0;
    for (auto [size, index] :
         llvm::zip_equal(shape, position.take_back(shape.size())))
      number = number * size + (size == 1 ? 0 : index);
    fits &= lane->value == source && lane->lane == number;
    ++lane;
  });
  return fits;
}

/// The position at which `vector.extract` gives `type` from `start` on.
static std::optional<SmallVector<int64_t, 4>> positionOfRun(LaneSource start,
                                                            Type type) {
  auto whole = dyn_cast<VectorType>(start.value.type());
  size_t rank = shapeOrEmpty(type).size();
  if (!whole || rank > whole.rank() || start.lane < 0 ||
      start.lane >= whole.numElements() || start.lane % numLanesOf(type) != 0 ||
      dropLeadingDims(whole, whole.rank() - rank) != type)
    return std::nullopt;
  SmallVector<int64_t, 4> position(whole.shape().drop_back(rank));
  int64_t number = start.lane / numLanesOf(type);
  for (int64_t &index : llvm::reverse(position))
    number /= std::exchange(index, number % index);
  return position;
}

/// Several ops that move the lanes of one value become one op on that value.
static void moveLanesOnce(Operation *op) {
  Type type = op->result().type();
  auto vector = dyn_cast<VectorType>(type);
  LaneSources best;
  traceLanes(op->result(), [&](const LaneSources &lanes) {
    Value source = lanes.front().value;
    LaneSource start = startOfRun(lanes);
    bool isNew = !llvm::is_contained(op->operands(), source) ||
                 isa<InsertOp, FromElementsOp>(op);
    if (source && source != op->result() && isNew &&
        ((vector && isBroadcastOf(source, vector, lanes)) ||
         (start.value == source && isa<VectorType>(source.type()) &&
          (positionOfRun(start, type) ||
           (vector && start.lane == 0 &&
            numLanesOf(source.type()) == vector.numElements())))))
      best = lanes;
    return false;
  });
  if (best.empty())
    return;
  Builder builder(op);
  Value source = best.front().value;
  bool isWhole = vector && isa<VectorType>(source.type()) &&
                 numLanesOf(source.type()) == vector.numElements();
  if (vector && isBroadcastOf(source, vector, best) &&
      !(isWhole && isa<ShapeCastOp>(op)))
    return op->replaceWith(BroadcastOp::create(builder, type, source));
  auto position = positionOfRun(startOfRun(best), type);
  if (position && !(isWhole && isa<ShapeCastOp>(op)))
    return op->replaceWith(
        ExtractOp::create(builder, type, source, {}, *position));
  op->replaceWith(ShapeCastOp::create(builder, type, source));
}

/// Whatever its size, a vector of one value stays one when its lanes move.
static void moveSplat(Operation *op) {
  auto broadcast = op->operand(0).definingOp<BroadcastOp>();
  if (!broadcast || isa<VectorType>(broadcast.source().type()))
    return;
  if (isa<VectorType>(op->result().type()))
    return op->replaceWith(BroadcastOp::create(Builder(op), op->result().type(),
                                               broadcast.source()));
  op->replaceWith(broadcast.source());
}

static void mergeTransposes(TransposeOp op) {
  auto inner = op.vector().definingOp<TransposeOp>();
  if (!inner || inner == op)
    return;
  SmallVector<int64_t> order;
  for (int64_t dim : op.permutation())
    order.push_back(inner.permutation()[dim]);
  op.replaceWith(
      TransposeOp::create(Builder(op), op.type(), inner.vector(), order));
}

static void mergeCasts(Operation *op) {
  Operation *inner = op->operand(0).definingOp();
  if (inner && inner != op && &inner->kind() == &op->kind())
    op->setOperand(0, inner->operand(0));
}

template <typename OpT>
static void absorbConstantPosition(OpT op) {
  MixedList position(op.staticPosition(), op.dynamicPosition());
  if (!position.absorbConstants())
    return;
  auto whole =
      cast<VectorType>(op->operand(isa<InsertOp>(op.operation())).type());
  for (auto [dim, index] : llvm::enumerate(position.integers)) {
    if (ShapedType::isDynamic(index) ||
        (index >= 0 && index < whole.dimSize(dim)))
      continue;
    if (whole.scalableDims()[dim])
      return;
    index = poisonIndex;
  }
  op.setDynamicPosition(position.values);
  op.setStaticPosition(position.integers);
}

static FoldResult foldBitCast(BitCastOp op, ArrayRef<Attribute> constants) {
  if (op.sourceType() == op.type())
    return op.source();
  auto splat = dyn_cast_if_present<SplatElementsAttr>(constants[0]);
  Type from = op.sourceType().elementType(), to = op.type().elementType();
  if (!splat || !from.isIntOrFloat() || !to.isIntOrFloat() ||
      from.bitWidth() == 0 || to.bitWidth() % from.bitWidth() != 0)
    return {};
  return DenseElementsAttr::get(op.type(),
                                APInt::getSplat(to.bitWidth(), splat.intAt(0)));
}

void vector::addLaneRewrites(PatternSet &patterns) {
  for (const OpDef *def : laneMovingOps()) {
    patterns.addFold(*def, foldMovedLanes);
    if (def != &ToElementsOp::definition && def != &DeinterleaveOp::definition)
      patterns.add(*def, "move-lanes-once", moveLanesOnce);
  }
  for (const OpDef *def : {&BroadcastOp::definition, &ExtractOp::definition,
                           &ExtractStridedSliceOp::definition,
                           &ShapeCastOp::definition, &TransposeOp::definition})
    patterns.add(*def, "move-lanes-once", moveSplat);
  patterns.add<mergeTransposes>("merge-transposes");
  for (const OpDef *def : {&BitCastOp::definition, &BroadcastOp::definition,
                           &ShapeCastOp::definition})
    patterns.add(*def, "merge-casts", mergeCasts);
  patterns.add<absorbConstantPosition<ExtractOp>>("absorb-constant-position");
  patterns.add<absorbConstantPosition<InsertOp>>("absorb-constant-position");
  patterns.addFold<foldBitCast>();
}
