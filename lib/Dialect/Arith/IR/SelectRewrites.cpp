//===- SelectRewrites.cpp - Simplifying select ----------------------------===//

#include "Dialect/Arith/IR/Folding.h"

using namespace cairn;
using namespace cairn::arith;

/// When two values are compared for equality and then chosen between, the one
/// that is chosen if they differ will always do.
static Value chooseAmongEquals(SelectOp op) {
  auto comparison = op.condition().definingOp<CmpIOp>();
  if (!comparison || comparison.predicate() > CmpIPredicate::ne)
    return {};
  std::pair chosen(op.trueValue(), op.falseValue());
  if (chosen != std::pair(comparison.lhs(), comparison.rhs()) &&
      chosen != std::pair(comparison.rhs(), comparison.lhs()))
    return {};
  return comparison.predicate() == CmpIPredicate::eq ? op.falseValue()
                                                     : op.trueValue();
}

static FoldResult foldSelect(SelectOp op, Constants constants) {
  if (op.trueValue() == op.falseValue() || isOne(constants[0]))
    return op.trueValue();
  if (isZero(constants[0]) || isPoison(constants[1]))
    return op.falseValue();
  if (isPoison(constants[2]))
    return op.trueValue();
  if (op.type().isSignlessInteger(1) && isOne(constants[1]) &&
      isZero(constants[2]))
    return op.condition();
  if (Value either = chooseAmongEquals(op))
    return either;

  if (isPoison(constants[0]) ||
      !elementTypeOrSelf(op.type()).isIntOrIndexOrFloat())
    return {};
  return foldBits(op.type(), constants, [](ArrayRef<APInt> bits) {
    return bits[0].isOne() ? bits[1] : bits[2];
  });
}

/// Inside an arm, the condition is known.
static void skipRepeatedSelect(SelectOp op) {
  for (unsigned arm : {2, 1}) {
    auto inner = op->operand(arm).definingOp<SelectOp>();
    if (!inner || inner.condition() != op.condition() ||
        inner->operand(arm) == op.result())
      continue;
    SmallVector<Value, 6> operands = op->operands().vec();
    operands[arm] = inner->operand(arm);
    return op.replaceWith(
        Builder(op).create(SelectOp::definition, op.type(), operands));
  }
}

/// Swapping the arms saves negating a scalar condition.
static void swapArms(SelectOp op) {
  auto negation = op.condition().definingOp<XOrIOp>();
  if (!negation || !negation.type().isInteger() ||
      !isOne(constantValue(negation.rhs())))
    return;
  Builder builder(op);
  op.replaceWith(SelectOp::create(builder, negation.lhs(), op.falseValue(),
                                  op.trueValue()));
}

/// A choice between 1 and 0 is the condition or its negation, widened.
static void useConditionAsNumber(SelectOp op) {
  Attribute ifTrue = constantValue(op.trueValue());
  Attribute ifFalse = constantValue(op.falseValue());
  bool isNegated = isZero(ifTrue) && isOne(ifFalse);
  if (!op.type().isSignlessInteger() ||
      !(isNegated || (isOne(ifTrue) && isZero(ifFalse))))
    return;
  Builder builder(op);
  Value result = op.condition();
  if (isNegated)
    result =
        XOrIOp::create(builder, result, createInt(builder, result.type(), 1))
            .result();
  if (result.type() != op.type())
    result = ExtUIOp::create(builder, op.type(), result).out();
  op.replaceWith(result);
}

void arith::addSelectRewrites(PatternSet &patterns) {
  patterns.addFold<foldSelect>();
  patterns.add<skipRepeatedSelect>("skip-repeated-select");
  patterns.add<swapArms>("swap-select-arms");
  patterns.add<useConditionAsNumber>("use-condition-as-number");
}
