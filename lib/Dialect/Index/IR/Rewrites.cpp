//===- Rewrites.cpp - Simplifying index ops -------------------------------===//
//
// An index may be lowered to 32 bits or to 64, so a result counts only if it
// is the same in both.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Arith/IR/Folding.h"
#include "Dialect/Index/Hooks.h"

using namespace cairn;
using namespace cairn::index;
using arith::Constants;
using arith::MaybeInt;

static constexpr unsigned narrowWidth = 32;

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

static MaybeInt evaluateDivision(Operation *op, const APInt &lhs,
                                 const APInt &rhs) {
  using enum APInt::Rounding;
  if (rhs.isZero())
    return std::nullopt;
  if (isa<RemSOp, RemUOp>(op))
    return isa<RemSOp>(op) ? lhs.srem(rhs) : lhs.urem(rhs);
  if (isa<DivUOp, CeilDivUOp>(op))
    return arith::divideUnsigned(lhs, rhs, isa<DivUOp>(op) ? DOWN : UP);
  if (isa<DivSOp>(op))
    return arith::divideSigned(lhs, rhs, TOWARD_ZERO);
  return arith::divideSigned(lhs, rhs, isa<CeilDivSOp>(op) ? UP : DOWN);
}

/// What a binary op gives at the width of these operands, if it is defined.
static MaybeInt evaluate(Operation *op, const APInt &lhs, const APInt &rhs) {
  using namespace llvm::APIntOps;
  if (isa<AddOp, SubOp>(op))
    return isa<AddOp>(op) ? lhs + rhs : lhs - rhs;
  if (isa<MulOp>(op))
    return lhs * rhs;
  if (isa<AndOp, OrOp>(op))
    return isa<AndOp>(op) ? lhs & rhs : lhs | rhs;
  if (isa<XOrOp>(op))
    return lhs ^ rhs;
  if (isa<MaxSOp, MinSOp>(op))
    return isa<MaxSOp>(op) ? smax(lhs, rhs) : smin(lhs, rhs);
  if (isa<MaxUOp, MinUOp>(op))
    return isa<MaxUOp>(op) ? umax(lhs, rhs) : umin(lhs, rhs);
  if (!isa<ShlOp, ShrSOp, ShrUOp>(op))
    return evaluateDivision(op, lhs, rhs);
  if (rhs.uge(narrowWidth))
    return std::nullopt;
  if (isa<ShlOp>(op))
    return lhs.shl(rhs);
  return isa<ShrSOp>(op) ? lhs.ashr(rhs) : lhs.lshr(rhs);
}

static IntegerAttr evaluateAtBothWidths(Operation *op, Constants constants) {
  MaybeInt lhs = arith::uniformInt(constants[0]);
  MaybeInt rhs = arith::uniformInt(constants[1]);
  if (!lhs || !rhs)
    return {};
  MaybeInt wide = evaluate(op, *lhs, *rhs);
  MaybeInt narrow =
      evaluate(op, lhs->trunc(narrowWidth), rhs->trunc(narrowWidth));
  if (!wide || !narrow || wide->trunc(narrowWidth) != *narrow)
    return {};
  return IntegerAttr::get(op->result().type(), *wide);
}

static FoldResult foldBinary(Operation *op, Constants constants) {
  if (IntegerAttr result = evaluateAtBothWidths(op, constants))
    return result;
  if (isa<AddOp, SubOp>(op) && arith::isZero(constants[1]))
    return op->operand(0);
  if (isa<MulOp>(op) && arith::isOne(constants[1]))
    return op->operand(0);
  if (isa<MulOp>(op) && arith::isZero(constants[1]))
    return constants[1];
  return {};
}

/// For an associative op, op(op(x, c), d) is op(x, op(c, d)).
static void mergeConstants(Operation *op) {
  Operation *inner = op->operand(0).definingOp();
  if (!inner || inner->definition() != op->definition() ||
      inner->operand(0) == op->result())
    return;
  IntegerAttr merged = evaluateAtBothWidths(
      op, {constantValue(inner->operand(1)), constantValue(op->operand(1))});
  if (!merged)
    return;
  Builder builder(op);
  Value constant = ConstantOp::create(builder, merged.sext()).result();
  op->replaceWith(builder.create(*op->definition(), op->resultTypes(),
                                 {inner->operand(0), constant}));
}

static FoldResult foldCast(Operation *op, Constants constants) {
  // This dialect has constants of no other types.
  Type type = op->result().type();
  MaybeInt value = arith::uniformInt(constants[0]);
  if (!value || !(type.isIndex() || type.isSignlessInteger(1)))
    return {};
  return IntegerAttr::get(type, isa<CastSOp>(op)
                                    ? value->sextOrTrunc(type.bitWidth())
                                    : value->zextOrTrunc(type.bitWidth()));
}

//===----------------------------------------------------------------------===//
// Comparisons
//===----------------------------------------------------------------------===//

/// The two dialects number their predicates alike.
static arith::CmpIPredicate predicateOf(CmpOp op) {
  return arith::CmpIPredicate(op.pred().value());
}

/// The first and last values, counting upward with wrap-around, that `value`
/// may have: if it is a constant, or the least or greatest of one and another.
static std::optional<std::pair<APInt, APInt>> rangeOf(Value value,
                                                      unsigned width) {
  Operation *op = value.definingOp();
  bool isBounded = isa_and_present<MinSOp, MinUOp, MaxSOp, MaxUOp>(op);
  MaybeInt constant =
      arith::uniformInt(constantValue(isBounded ? op->operand(1) : value));
  if (!constant)
    return std::nullopt;
  APInt bound = constant->trunc(width);
  if (!isBounded)
    return std::pair(bound, bound);
  APInt least = isa<MinSOp, MaxSOp>(op) ? APInt::getSignedMinValue(width)
                                        : APInt::getZero(width);
  return isa<MinSOp, MinUOp>(op) ? std::pair(least, bound)
                                 : std::pair(bound, least - 1);
}

/// The outcome of comparing with `rhs` at `width` bits, if there is only one.
static std::optional<bool> decide(CmpOp op, const APInt &rhs, unsigned width) {
  auto range = rangeOf(op.lhs(), width);
  if (!range)
    return std::nullopt;
  auto [first, last] = *range;
  APInt other = rhs.trunc(width);
  bool outcome = arith::compare(predicateOf(op), first, other);
  // Counting upward, the outcome can change only on reaching one of these.
  for (const APInt &turn : {other, other + 1, APInt::getZero(width),
                            APInt::getSignedMinValue(width)})
    if ((turn - first).ule(last - first) &&
        arith::compare(predicateOf(op), turn, other) != outcome)
      return std::nullopt;
  return outcome;
}

static FoldResult foldCmp(CmpOp op, Constants constants) {
  if (op.lhs() == op.rhs())
    return BoolAttr::get(
        op.context(),
        arith::compare(predicateOf(op), APInt(1, 0), APInt(1, 0)));
  MaybeInt rhs = arith::uniformInt(constants[1]);
  if (!rhs)
    return {};
  std::optional<bool> outcome = decide(op, *rhs, IndexType::storageWidth);
  if (!outcome || outcome != decide(op, *rhs, narrowWidth))
    return {};
  return BoolAttr::get(op.context(), *outcome);
}

/// x - y is zero just if x is y. Its sign says nothing, since it may wrap.
static void compareWithoutSubtracting(CmpOp op) {
  if (predicateOf(op) > arith::CmpIPredicate::ne)
    return;
  for (unsigned side : {0, 1}) {
    auto difference = op->operand(side).definingOp<SubOp>();
    if (!difference || !arith::isZero(constantValue(op->operand(1 - side))))
      continue;
    Builder builder(op);
    return op.replaceWith(CmpOp::create(builder, difference->operand(side),
                                        difference->operand(1 - side),
                                        op.pred()));
  }
}

void index::addRewrites(PatternSet &patterns) {
  for (const OpDef *def : dialect.ops) {
    if (def->operands.size() != 2 || def == &CmpOp::definition)
      continue;
    patterns.addFold(*def, foldBinary);
    // Those that commute are all associative too.
    if (def->traits.has(Trait::Commutative))
      patterns.add(*def, "merge-index-constants", mergeConstants);
  }
  patterns.addFold(CastSOp::definition, foldCast);
  patterns.addFold(CastUOp::definition, foldCast);
  patterns.addFold<foldCmp>();
  patterns.add<compareWithoutSubtracting>("compare-without-subtracting");
}
