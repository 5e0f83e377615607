//===- IndexRanges.cpp - Bounds on integers and indices -------------------===//

#include "Analysis/DataFlow/IndexRanges.h"

#include "cairn/Interfaces/IndexWidth.h"
#include "cairn/Interfaces/Loops.h"
#include "llvm/Support/MathExtras.h"

using namespace cairn;

static IntegerRange rangeOfType(Value value) {
  Type type = value.type();
  unsigned width = type.isIndex()
                       ? indexWidthAt(value.parentBlock()->parentOp())
                       : std::clamp(type.bitWidth(), 1U, 64U);
  return {llvm::minIntN(width), llvm::maxIntN(width)};
}

static IntegerRange rangeOfBound(const LoopBound &bound, bool isLower,
                                 RangeLookup rangeOf) {
  if (!bound.single)
    return isLower ? intrange::maxOfMap(bound.map, bound.operands, rangeOf)
                   : intrange::minOfMap(bound.map, bound.operands, rangeOf);
  if (std::optional<int64_t> constant = constantInt(bound.single))
    return {*constant, *constant};
  return rangeOf(bound.single.value());
}

static IntegerRange rangeOfArgument(Value argument, RangeLookup rangeOf) {
  for (const InductionVariable &variable :
       inductionVariables(argument.parentBlock()->parentOp())) {
    if (variable.value != argument)
      continue;
    IntegerRange lower =
        rangeOfBound(variable.lower, /*isLower=*/true, rangeOf);
    IntegerRange upper =
        rangeOfBound(variable.upper, /*isLower=*/false, rangeOf);
    if (variable.isUnsigned &&
        !(lower.isNonNegative() && upper.isNonNegative()))
      return {};
    // Any range will do for a loop that never runs.
    return {lower.least,
            upper.most > lower.least ? upper.most - 1 : lower.least};
  }
  return {};
}

static IntegerRange computeRange(Value value, RangeLookup rangeOf) {
  if (value.type().bitWidth() > 64)
    return {};
  Operation *op = value.definingOp();
  if (!op)
    return rangeOfArgument(value, rangeOf);
  const auto *inference = op->interface<RangeInference>();
  return inference ? inference->inferRange(op, rangeOf) : IntegerRange();
}

bool IndexRanges::State::join(const State &other) {
  if (!other.range)
    return false;
  IntegerRange both =
      intrange::unite(range.value_or(*other.range), *other.range);
  return std::exchange(range, both) != both;
}

void IndexRanges::visit(Value value) {
  bool hasAllInputs = true;
  IntegerRange range = computeRange(value, [&](Value input) -> IntegerRange {
    if (std::optional<int64_t> constant = constantInt(input))
      return {*constant, *constant};
    State state = solver.read(input);
    hasAllInputs &= state.range.has_value();
    return state.range.value_or(IntegerRange());
  });
  if (!hasAllInputs)
    return;

  // A result that does not fit its type wraps around, and so may be anything.
  IntegerRange widest = rangeOfType(value);
  bool fits = range.least >= widest.least && range.most <= widest.most;
  solver.join(value, {fits ? range : widest});
}

IntegerRange IndexRanges::of(Value value) {
  if (std::optional<int64_t> constant = constantInt(value))
    return {*constant, *constant};
  if (!solver.stateOf(value).range) {
    solver.schedule(value);
    solver.solve([&](Value next) { visit(next); });
  }
  // A value that depends on itself never gets a range. That can happen in a
  // graph region, and in blocks that cannot be reached.
  std::optional<IntegerRange> range = solver.stateOf(value).range;
  return range ? *range : rangeOfType(value);
}
