//===- CompareRewrites.cpp - Simplifying comparisons ----------------------===//

#include "Dialect/Arith/IR/Folding.h"
#include "llvm/ADT/APSInt.h"

using namespace cairn;
using namespace cairn::arith;

//===----------------------------------------------------------------------===//
// Integers
//===----------------------------------------------------------------------===//

namespace {

struct RelatedPredicates {
  /// Holds of (b, a) when the predicate holds of (a, b).
  CmpIPredicate swapped;
  /// Holds when the predicate does not.
  CmpIPredicate inverted;
};

} // namespace

static RelatedPredicates relatedTo(CmpIPredicate predicate) {
  using enum CmpIPredicate;
  static constexpr RelatedPredicates table[] = {
      /*eq*/ {eq, ne},    /*ne*/ {ne, eq},    /*slt*/ {sgt, sge},
      /*sle*/ {sge, sgt}, /*sgt*/ {slt, sle}, /*sge*/ {sle, slt},
      /*ult*/ {ugt, uge}, /*ule*/ {uge, ugt}, /*ugt*/ {ult, ule},
      /*uge*/ {ule, ult}};
  return table[unsigned(predicate)];
}

static bool isBool(Value value) {
  return elementTypeOrSelf(value.type()).isInteger(1);
}

static FoldResult foldCmpI(CmpIOp op, Constants constants) {
  CmpIPredicate predicate = op.predicate();
  if (op.lhs() == op.rhs())
    return intAttr(op.type(), compare(predicate, APInt(1, 0), APInt(1, 0)));

  // An i1, widened or not, is its own test against zero.
  if (predicate == CmpIPredicate::ne && isZero(constants[1])) {
    Operation *extension = op.lhs().definingOp();
    Value tested = isa_and_present<ExtSIOp, ExtUIOp>(extension)
                       ? extension->operand(0)
                       : op.lhs();
    if (isBool(tested))
      return tested;
  }
  if (predicate == CmpIPredicate::eq && isBool(op.lhs()) && isOne(constants[1]))
    return op.lhs();

  if (llvm::any_of(constants, isPoison))
    return {};
  return foldInts(op.type(), constants,
                  [&](const APInt &lhs, const APInt &rhs) {
                    return APInt(1, compare(predicate, lhs, rhs));
                  });
}

static void moveConstantRight(CmpIOp op) {
  Value lhs = op.lhs();
  Value rhs = op.rhs();
  if (!constantValue(lhs) || constantValue(rhs))
    return;
  op.setPredicate(relatedTo(op.predicate()).swapped);
  op.setLhs(rhs);
  op.setRhs(lhs);
}

/// Values that were widened alike are equal if they were before.
static void compareBeforeWidening(CmpIOp op) {
  Operation *lhs = op.lhs().definingOp();
  Operation *rhs = op.rhs().definingOp();
  if (op.predicate() > CmpIPredicate::ne ||
      !isa_and_present<ExtSIOp, ExtUIOp>(lhs) || !rhs ||
      rhs->definition() != lhs->definition() ||
      rhs->operand(0).type() != lhs->operand(0).type())
    return;
  Builder builder(op);
  op.replaceWith(CmpIOp::create(builder, lhs->operand(0), rhs->operand(0),
                                op.predicate()));
}

/// The negation of a scalar comparison is the opposite comparison.
static void invertComparison(XOrIOp op) {
  auto comparison = op.lhs().definingOp<CmpIOp>();
  if (!comparison || !op.type().isInteger() || !isOne(constantValue(op.rhs())))
    return;
  Builder builder(op);
  op.replaceWith(CmpIOp::create(builder, comparison.lhs(), comparison.rhs(),
                                relatedTo(comparison.predicate()).inverted));
}

//===----------------------------------------------------------------------===//
// Floats
//===----------------------------------------------------------------------===//

/// Whether `predicate` holds of two floats that compare as `order`.
static bool holds(CmpFPredicate predicate, APFloat::cmpResult order) {
  using enum CmpFPredicate;
  switch (order) {
  case APFloat::cmpUnordered:
    return predicate >= ueq;
  case APFloat::cmpEqual:
    return llvm::is_contained({oeq, oge, ole, ord, ueq, uge, ule, alwaysTrue},
                              predicate);
  case APFloat::cmpLessThan:
    return llvm::is_contained({olt, ole, one, ord, ult, ule, une, alwaysTrue},
                              predicate);
  case APFloat::cmpGreaterThan:
    return llvm::is_contained({ogt, oge, one, ord, ugt, uge, une, alwaysTrue},
                              predicate);
  }
  llvm_unreachable("unknown order");
}

static FoldResult foldCmpF(CmpFOp op, Constants constants) {
  if (!op.type().isInteger())
    return {};
  MaybeFloat lhs = uniformFloat(constants[0]);
  MaybeFloat rhs = uniformFloat(constants[1]);
  if ((lhs && lhs->isNaN()) || (rhs && rhs->isNaN()))
    return intAttr(op.type(), holds(op.predicate(), APFloat::cmpUnordered));
  if (lhs && rhs)
    return intAttr(op.type(), holds(op.predicate(), lhs->compare(*rhs)));
  return {};
}

/// Whether rounding an integer of `width` bits to a float can change how it
/// compares with `bound`.
static bool roundingMatters(unsigned width, bool isSigned,
                            const APFloat &bound) {
  const llvm::fltSemantics &semantics = bound.getSemantics();
  int magnitudeBits = int(width) - isSigned;
  if (!APFloat::semanticsHasInf(semantics))
    return true;
  if (bound.isInfinity())
    return APFloat::semanticsMaxExponent(semantics) < magnitudeBits;
  int precision = int(APFloat::semanticsPrecision(semantics));
  int exponent = ilogb(bound);
  return int(width) > precision && precision <= exponent &&
         exponent <= magnitudeBits;
}

/// The predicate that holds in just these cases, of which there are one or two.
static CmpIPredicate predicateFor(bool below, bool equal, bool above,
                                  bool isSigned) {
  using enum CmpIPredicate;
  if (below == above)
    return equal ? eq : ne;
  CmpIPredicate less = isSigned ? (equal ? sle : slt) : (equal ? ule : ult);
  return below ? less : relatedTo(less).swapped;
}

/// An integer that is made a float only to meet a constant is compared as it
/// is.
static void compareAsInteger(CmpFOp op) {
  Operation *conversion = op.lhs().definingOp();
  MaybeFloat bound = uniformFloat(constantValue(op.rhs()));
  if (!isa_and_present<SIToFPOp, UIToFPOp>(conversion) || !bound ||
      bound->isNaN())
    return;
  Value integer = conversion->operand(0);
  Type type = integer.type();
  bool isSigned = isa<SIToFPOp>(conversion);
  if (!type.isInteger() || type.isInteger(0) ||
      roundingMatters(type.bitWidth(), isSigned, *bound))
    return;

  llvm::APSInt whole(type.bitWidth(), !isSigned);
  bool unused = false;
  APFloat::opStatus status =
      bound->convertToInteger(whole, APFloat::rmTowardZero, &unused);
  bool isNegative = bound->isNegative();
  bool hasFraction = status == APFloat::opInexact;
  auto end = isNegative ? llvm::APSInt::getMinValue : llvm::APSInt::getMaxValue;

  // The answers for an integer that is below, equal to and above `whole`.
  bool below = holds(op.predicate(), APFloat::cmpLessThan);
  bool equal = holds(op.predicate(), APFloat::cmpEqual);
  bool above = holds(op.predicate(), APFloat::cmpGreaterThan);
  if (status == APFloat::opInvalidOp ||
      (hasFraction && whole == end(type.bitWidth(), !isSigned)))
    below = equal = above = isNegative ? above : below;
  else if (hasFraction)
    equal = isNegative ? above : below;

  Builder builder(op);
  if (below == equal && equal == above)
    return op.replaceWith(createInt(builder, op.type(), equal));
  op.replaceWith(CmpIOp::create(builder, integer,
                                createInt(builder, type, whole),
                                predicateFor(below, equal, above, isSigned)));
}

void arith::addComparisonRewrites(PatternSet &patterns) {
  patterns.addFold<foldCmpI>();
  patterns.addFold<foldCmpF>();
  patterns.add<moveConstantRight>("compare-constant-last");
  patterns.add<compareBeforeWidening>("compare-before-widening");
  patterns.add<invertComparison>("invert-comparison");
  patterns.add<compareAsInteger>("compare-as-integer");
}
