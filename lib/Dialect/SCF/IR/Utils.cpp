//===- Utils.cpp - The parts of scf ops -----------------------------------===//
//
// Also how values flow through them, and when they may be speculated.
//
//===----------------------------------------------------------------------===//

#include "Dialect/SCF/IR/Utils.h"
#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/SCF/Hooks.h"
#include "cairn/Dialect/Arith/Ops.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;
using namespace cairn::scf;

SmallVector<FoldResult, 4> scf::joinMixedList(Context &context,
                                              ArrayRef<int64_t> integers,
                                              ValueRange values) {
  SmallVector<FoldResult, 4> entries;
  unsigned next = 0;
  for (int64_t integer : integers) {
    if (ShapedType::isDynamic(integer))
      entries.push_back(values[next++]);
    else
      entries.push_back(Attribute(IntegerAttr::getIndex(context, integer)));
  }
  return entries;
}

void scf::splitMixedList(ArrayRef<FoldResult> entries,
                         SmallVectorImpl<int64_t> &integers,
                         SmallVectorImpl<Value> &values) {
  for (FoldResult entry : entries) {
    integers.push_back(constantInt(entry).value_or(ShapedType::dynamic));
    if (ShapedType::isDynamic(integers.back()))
      values.push_back(entry.value());
  }
}

Grid scf::gridOf(ForallOp loop) {
  Context &context = loop.context();
  return {joinMixedList(context, loop.staticLowerBound(),
                        loop.dynamicLowerBounds()),
          joinMixedList(context, loop.staticUpperBound(),
                        loop.dynamicUpperBounds()),
          joinMixedList(context, loop.staticStep(), loop.dynamicSteps())};
}

Grid scf::gridOf(ParallelOp loop) {
  Grid grid;
  size_t rank = loop.steps().size();
  llvm::append_range(grid.lowerBounds, loop.lowerBounds().take_front(rank));
  llvm::append_range(grid.upperBounds, loop.upperBounds().take_front(rank));
  llvm::append_range(grid.steps, loop.steps());
  return grid;
}

void scf::replaceWithRegion(Operation *op, Region &region,
                            ValueRange arguments) {
  Operation *end = terminatorOf(region);
  region.front().inlineInto(*op->block(), op, arguments);
  op->replaceWith(end->operands());
  end->erase();
}

void scf::inlineReductions(ReduceOp reduce, MutableArrayRef<Value> totals) {
  for (auto [total, value, region] :
       llvm::zip_equal(totals, reduce.values(), reduce->regions())) {
    Operation *result = terminatorOf(region);
    region.front().inlineInto(*reduce->block(), reduce, {total, value});
    total = result->operand(0);
    result->erase();
  }
}

bool scf::ownsStackBuffers(Operation *scope) {
  return !scope->walkPreOrder([&](Operation *op) {
    if (op != scope && op->hasTrait(Trait::AutomaticAllocationScope))
      return Walk::SkipRegions;
    bool allocates = false;
    forEachEffect(op, [&](const Effect &effect) {
      allocates |= effect.kind == EffectKind::AllocStack;
    });
    return allocates ? Walk::Stop : Walk::Advance;
  });
}

//===----------------------------------------------------------------------===//
// Trip counts
//===----------------------------------------------------------------------===//

/// The value of a constant, widened so that differences of two cannot wrap.
static std::optional<APInt> widened(FoldResult entry, bool isSigned) {
  auto attr = dyn_cast_if_present<IntegerAttr>(
      entry.value() ? constantValue(entry.value()) : entry.attribute());
  if (!attr)
    return std::nullopt;
  APInt value = attr.value();
  unsigned width = value.getBitWidth() + 2;
  return isSigned ? value.sext(width) : value.zext(width);
}

/// `upper - lower`, where both are constant, or one is the other plus a
/// constant and the addition cannot wrap.
static std::optional<APInt> distance(FoldResult lower, FoldResult upper,
                                     bool isSigned) {
  std::optional<APInt> from = widened(lower, isSigned);
  std::optional<APInt> to = widened(upper, isSigned);
  if (from && to)
    return *to - *from;

  auto sum = upper.value() ? upper.value().definingOp<arith::AddIOp>()
                           : arith::AddIOp();
  using Flags = arith::OverflowFlags;
  if (!sum || !hasAll(sum.overflowFlags(), isSigned ? Flags::nsw : Flags::nuw))
    return std::nullopt;
  if (sum.lhs() == lower.value())
    return widened(sum.rhs(), isSigned);
  if (sum.rhs() == lower.value())
    return widened(sum.lhs(), isSigned);
  return std::nullopt;
}

std::optional<uint64_t> scf::constantTripCount(FoldResult lowerBound,
                                               FoldResult upperBound,
                                               FoldResult step, bool isSigned) {
  std::optional<int64_t> by = constantInt(step);
  if (lowerBound == upperBound || by == 0)
    return 0;
  // Numbers that are not negative need no widening, which would allocate.
  if (auto from = constantInt(lowerBound), to = constantInt(upperBound);
      from >= 0 && to >= 0 && by > 0)
    return *to > *from ? (*to - *from - 1) / *by + 1 : 0;
  std::optional<APInt> length = distance(lowerBound, upperBound, isSigned);
  if (length && !length->isStrictlyPositive())
    return 0;

  std::optional<APInt> stride = widened(step, isSigned);
  if (!length || !stride)
    return std::nullopt;
  if (!stride->isStrictlyPositive())
    return 0;
  return ((*length - 1).udiv(*stride) + 1).tryZExtValue();
}

//===----------------------------------------------------------------------===//
// Interfaces
//===----------------------------------------------------------------------===//

/// Lists a flow from each of the last operands of `op` to the matching value.
static void flowInto(Operation *op, ValueRange targets, FlowCallback callback) {
  for (auto [operand, target] :
       llvm::zip_equal(op->opOperands().take_back(targets.size()), targets))
    callback(operand, target);
}

void scf::forEachLoopCarriedFlow(Operation *loop, FlowCallback callback) {
  Region &body = loop->region();
  for (Operation *source : {loop, terminatorOf(body)}) {
    flowInto(source, body.arguments().drop_front(), callback);
    flowInto(source, loop->results(), callback);
  }
}

static void forEachWhileFlow(Operation *op, FlowCallback callback) {
  WhileOp loop(op);
  flowInto(loop, loop.before().arguments(), callback);
  flowInto(terminatorOf(loop.after()), loop.before().arguments(), callback);
  flowInto(conditionOf(loop), loop.after().arguments(), callback);
  flowInto(conditionOf(loop), loop.results(), callback);
}

const Forwarding scf::forFlows = {forEachLoopCarriedFlow};
const Forwarding scf::whileFlows = {forEachWhileFlow};
const Forwarding scf::yieldFlows = {[](Operation *op, FlowCallback callback) {
  yieldsResults.forEachFlow(op, callback);
}};

//===----------------------------------------------------------------------===//
// Speculation
//===----------------------------------------------------------------------===//

bool scf::isNeverPoison(Value value) {
  if (value.definingOp())
    return constantInt(value).has_value();
  // The loop has compared its counter already.
  auto loop = dyn_cast_if_present<ForOp>(value.parentBlock()->parentOp());
  return loop && value == inductionVar(loop);
}

const Speculation scf::ifSpeculation = {
    [](Operation *op) { return isNeverPoison(IfOp(op).condition()); }};

const Speculation scf::forSpeculation = {
    [](Operation *op) {
      ForOp loop(op);
      // A larger step could wrap past the upper bound, and never end.
      return constantInt(loop.step()) == 1 &&
             isNeverPoison(loop.lowerBound()) &&
             isNeverPoison(loop.upperBound());
    },
    [](Operation *op) {
      ForOp loop(op);
      return constantTripCount(loop.lowerBound(), loop.upperBound(),
                               loop.step(), !loop.unsignedCmp())
                 .value_or(0) != 0;
    }};

ValueRange scf::createCountingLoop(
    const Builder &builder, Value count, ValueRange inits,
    function_ref<void(Builder &, Value, MutableArrayRef<Value>)> buildBody) {
  Builder place = builder;
  Value zero = arith::createIndex(place, 0), one = arith::createIndex(place, 1);
  auto loop = ForOp::create(place, inits.types(), zero, count, one, inits);
  Block &body = *loop.body().addBlock();
  body.addArgument(count.type(), place.location());
  body.addArguments(inits.types(), place.location());
  auto carried = iterArgs(loop).vec();
  place.setInsertionPointToEnd(body);
  buildBody(place, inductionVar(loop), carried);
  YieldOp::create(place, carried);
  return loop->results();
}

SmallVector<Value, 4> scf::enterLoopNest(Builder &builder, ValueRange counts) {
  SmallVector<Value, 4> counters;
  if (counts.empty())
    return counters;
  Value zero = arith::createIndex(builder, 0);
  Value one = arith::createIndex(builder, 1);
  for (Value count : counts) {
    Block &body =
        *ForOp::create(builder, {}, zero, count, one, {}).body().addBlock();
    counters.push_back(body.addArgument(count.type(), builder.location()));
    builder.setInsertionPointToEnd(body);
    builder.setInsertionPoint(YieldOp::create(builder, {}));
  }
  return counters;
}

ValueRange
scf::createIf(const Builder &builder, Value condition, ValueRange otherwise,
              function_ref<void(Builder &, MutableArrayRef<Value>)> buildThen) {
  auto choice = IfOp::create(builder, otherwise.types(), condition);
  auto values = otherwise.vec();
  Builder inside =
      Builder::atEnd(*choice.thenRegion().addBlock(), builder.location());
  buildThen(inside, values);
  YieldOp::create(inside, values);
  if (!otherwise.empty())
    YieldOp::create(
        Builder::atEnd(*choice.elseRegion().addBlock(), builder.location()),
        otherwise);
  return choice->results();
}
