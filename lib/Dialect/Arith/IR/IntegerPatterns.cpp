//===- IntegerPatterns.cpp - Patterns on integer arithmetic ---------------===//

#include "Dialect/Arith/IR/Folding.h"

using namespace cairn;
using namespace cairn::arith;

static MaybeInt scalarInt(Value value) {
  return value.type().isIntOrIndex() ? uniformInt(constantValue(value))
                                     : std::nullopt;
}

//===----------------------------------------------------------------------===//
// Sums and products
//===----------------------------------------------------------------------===//

namespace {

/// `offset + variable` or `offset - variable`, over the unbounded integers. The
/// offset is kept under both readings of the constants that went into it, with
/// bits to spare, so that it shows whether combining them wrapped.
struct OffsetValue {
  Value variable;
  bool isNegated = false;
  /// Whether a constant is subtracted from the variable, in the source.
  bool subtractsOffset = false;
  APInt signedOffset;
  APInt unsignedOffset;
  OverflowFlags flags = OverflowFlags::none;
};

} // namespace

/// Matches x + c, x - c and c - x.
static std::optional<OffsetValue> matchOffset(Operation *op) {
  if (!isa_and_present<AddIOp, SubIOp>(op))
    return std::nullopt;
  auto sub = dyn_cast<SubIOp>(op);
  MaybeInt constant = scalarInt(op->operand(1));
  bool isNegated = !constant && sub;
  if (isNegated)
    constant = scalarInt(sub.lhs());
  if (!constant)
    return std::nullopt;

  unsigned width = constant->getBitWidth() + 2;
  OffsetValue match{op->operand(isNegated ? 1 : 0),
                    isNegated,
                    sub && !isNegated,
                    constant->sext(width),
                    constant->zext(width),
                    sub ? sub.overflowFlags() : AddIOp(op).overflowFlags()};
  if (match.subtractsOffset) {
    match.signedOffset.negate();
    match.unsignedOffset.negate();
  }
  return match;
}

/// The result of `outer` in terms of the variable of `inner`.
static OffsetValue compose(OffsetValue outer, const OffsetValue &inner) {
  outer.variable = inner.variable;
  outer.signedOffset +=
      outer.isNegated ? -inner.signedOffset : inner.signedOffset;
  outer.unsignedOffset +=
      outer.isNegated ? -inner.unsignedOffset : inner.unsignedOffset;
  outer.isNegated ^= inner.isNegated;
  outer.subtractsOffset &= inner.subtractsOffset;
  outer.flags = outer.flags & inner.flags;
  return outer;
}

/// Two constants that are added or subtracted in turn become one. A promise not
/// to wrap survives only if the new constant is the true sum of the old ones,
/// or if no value could have kept the promise.
static void mergeOffsets(Operation *op) {
  std::optional<OffsetValue> outer = matchOffset(op);
  if (!outer)
    return;
  std::optional<OffsetValue> inner = matchOffset(outer->variable.definingOp());
  // In a graph region an op may feed itself, and this would never end.
  if (!inner || inner->variable == op->result())
    return;
  OffsetValue sum = compose(*outer, *inner);

  Type type = op->result().type();
  unsigned width = type.bitWidth();
  APInt constant = sum.subtractsOffset ? -sum.signedOffset : sum.signedOffset;
  if (!constant.isSignedIntN(width))
    sum.flags = sum.flags & OverflowFlags::nuw;
  bool isBelowZero = sum.unsignedOffset.isNegative();
  if (sum.isNegated ? !isBelowZero && !sum.unsignedOffset.isIntN(width)
                    : isBelowZero && !sum.subtractsOffset)
    sum.flags = sum.flags & OverflowFlags::nsw;

  Builder builder(op);
  Value offset = createInt(builder, type, constant.trunc(width));
  if (sum.isNegated)
    op->replaceWith(SubIOp::create(builder, offset, sum.variable, sum.flags));
  else if (sum.subtractsOffset)
    op->replaceWith(SubIOp::create(builder, sum.variable, offset, sum.flags));
  else
    op->replaceWith(AddIOp::create(builder, sum.variable, offset, sum.flags));
}

/// (x * c) * d is x * (c * d).
static void mergeFactors(MulIOp op) {
  auto inner = op.lhs().definingOp<MulIOp>();
  if (!inner || inner.lhs() == op.result())
    return;
  MaybeInt first = scalarInt(inner.rhs());
  MaybeInt second = scalarInt(op.rhs());
  if (!first || !second)
    return;

  // If c * d wraps as unsigned, only x = 0 kept `nuw`, and it still does.
  bool wraps = false;
  APInt factor = first->smul_ov(*second, wraps);
  OverflowFlags flags = op.overflowFlags() & inner.overflowFlags();
  if (wraps)
    flags = flags & OverflowFlags::nuw;
  Builder builder(op);
  op.replaceWith(MulIOp::create(builder, inner.lhs(),
                                createInt(builder, op.type(), factor), flags));
}

/// x + y * -1 is x - y.
static void subtractNegated(AddIOp op) {
  for (unsigned side : {1, 0}) {
    auto negation = op->operand(side).definingOp<MulIOp>();
    if (!negation || !isAllOnes(constantValue(negation.rhs())))
      continue;
    Builder builder(op);
    return op.replaceWith(
        SubIOp::create(builder, op->operand(1 - side), negation.lhs()));
  }
}

/// (a - b) - a is 0 - b.
static void cancelMinuend(SubIOp op) {
  auto inner = op.lhs().definingOp<SubIOp>();
  if (!inner || inner.lhs() != op.rhs() || !canSplat(op.type()))
    return;
  Builder builder(op);
  op.replaceWith(SubIOp::create(builder, createInt(builder, op.type(), 0),
                                inner.rhs(),
                                op.overflowFlags() & inner.overflowFlags()));
}

/// An extended op whose second result is unused is a `PlainOp`.
template <typename PlainOp>
static void dropUnusedHalf(Operation *op) {
  if (op->result(1).hasUses())
    return;
  Builder builder(op);
  Value low = PlainOp::create(builder, op->operand(0), op->operand(1)).result();
  op->replaceWith({low, Value()});
}

/// The high half of x * 1 is the sign of x.
static void extendSignOfUnitProduct(MulSIExtendedOp op) {
  // An i1 has no signed 1, and `extsi` cannot give an index.
  Type type = op.low().type();
  Type element = elementTypeOrSelf(type);
  if (!isOne(constantValue(op.rhs())) || element.isIndex() ||
      element.isInteger(1))
    return;
  Builder builder(op);
  Value zero = createInt(builder, type, 0);
  Value isNegative =
      CmpIOp::create(builder, op.lhs(), zero, CmpIPredicate::slt).result();
  op.replaceWith({op.lhs(), ExtSIOp::create(builder, type, isNegative).out()});
}

//===----------------------------------------------------------------------===//
// Bits
//===----------------------------------------------------------------------===//

/// A bitwise op on two values that were widened alike is done before widening.
static void narrowBitwiseOp(Operation *op) {
  Operation *lhs = op->operand(0).definingOp();
  Operation *rhs = op->operand(1).definingOp();
  if (!isa_and_present<ExtSIOp, ExtUIOp>(lhs) || !rhs ||
      rhs->definition() != lhs->definition())
    return;
  Type narrowType = lhs->operand(0).type();
  if (rhs->operand(0).type() != narrowType)
    return;
  Builder builder(op);
  Operation *narrow = builder.create(*op->definition(), narrowType,
                                     {lhs->operand(0), rhs->operand(0)});
  op->replaceWith(
      builder.create(*lhs->definition(), op->resultTypes(), narrow->results()));
}

void arith::addIntegerPatterns(PatternSet &patterns) {
  patterns.add(AddIOp::definition, "merge-offsets", mergeOffsets);
  patterns.add(SubIOp::definition, "merge-offsets", mergeOffsets);
  patterns.add<mergeFactors>("merge-factors");
  patterns.add<subtractNegated>("subtract-negated");
  patterns.add<cancelMinuend>("cancel-minuend");

  patterns.add(AddUIExtendedOp::definition, "drop-unused-half",
               dropUnusedHalf<AddIOp>);
  patterns.add<extendSignOfUnitProduct>("extend-sign-of-unit-product");
  for (const OpDef *def :
       {&MulSIExtendedOp::definition, &MulUIExtendedOp::definition})
    patterns.add(*def, "drop-unused-half", dropUnusedHalf<MulIOp>);

  for (const OpDef *def :
       {&AndIOp::definition, &OrIOp::definition, &XOrIOp::definition})
    patterns.add(*def, "narrow-bitwise-op", narrowBitwiseOp);
}
