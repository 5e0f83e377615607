//===- FloatRewrites.cpp - Simplifying float arithmetic -------------------===//
//
// Without fast-math flags, every rule here holds for NaN, both infinities and
// both zeros.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Arith/IR/Folding.h"

using namespace cairn;
using namespace cairn::arith;

/// Whether `constant` is `expected` throughout, in sign as well.
static bool isExactly(Attribute constant, double expected) {
  MaybeFloat value = uniformFloat(constant);
  bool isInexact = false;
  return value &&
         roundTo(APFloat::IEEEdouble(), *value, &isInexact)
             ->bitwiseIsEqual(APFloat(expected)) &&
         !isInexact;
}

template <typename Function>
static Attribute foldBinary(Operation *op, Constants constants,
                            Function function) {
  return foldFloats(op->result().type(), constants,
                    [&](ArrayRef<APFloat> x) { return function(x[0], x[1]); });
}

static FoldResult foldNeg(NegFOp op, Constants constants) {
  if (auto inner = op.input().definingOp<NegFOp>())
    return inner.input();
  return foldFloats(op.type(), constants,
                    [](ArrayRef<APFloat> x) { return -x[0]; });
}

static FoldResult foldAddF(AddFOp op, Constants constants) {
  if (isExactly(constants[1], -0.0))
    return op.lhs();
  return foldBinary(op, constants, std::plus<>());
}

static FoldResult foldSubF(SubFOp op, Constants constants) {
  if (isExactly(constants[1], 0.0))
    return op.lhs();
  return foldBinary(op, constants, std::minus<>());
}

static FoldResult foldMulF(MulFOp op, Constants constants) {
  if (isExactly(constants[1], 1.0))
    return op.lhs();
  if (hasAll(op.fastmath(), FastMathFlags::nnan | FastMathFlags::nsz))
    if (MaybeFloat rhs = uniformFloat(constants[1]); rhs && rhs->isZero())
      return op.rhs();
  return foldBinary(op, constants, std::multiplies<>());
}

static FoldResult foldDiv(DivFOp op, Constants constants) {
  if (isExactly(constants[1], 1.0))
    return op.lhs();
  return foldBinary(op, constants, std::divides<>());
}

static FoldResult foldRem(RemFOp op, Constants constants) {
  return foldBinary(op, constants, [](APFloat lhs, const APFloat &rhs) {
    lhs.mod(rhs);
    return lhs;
  });
}

/// `Choose` gives its other operand whenever one meets `IsNeutral`.
template <auto Choose, auto IsNeutral>
static FoldResult foldFloatExtremum(Operation *op, Constants constants) {
  MaybeFloat rhs = uniformFloat(constants[1]);
  if (op->operand(0) == op->operand(1) || (rhs && ((*rhs).*IsNeutral)()))
    return op->operand(0);
  return foldBinary(op, constants, Choose);
}

/// The signs cancel in -x * -y and in -x / -y.
static void cancelNegations(Operation *op) {
  auto lhs = op->operand(0).definingOp<NegFOp>();
  auto rhs = op->operand(1).definingOp<NegFOp>();
  if (!lhs || !rhs)
    return;
  op->replaceWith(Builder(op).create(*op->definition(), op->resultTypes(),
                                     {lhs.input(), rhs.input()}, op->slots()));
}

void arith::addFloatRewrites(PatternSet &patterns) {
  patterns.addFold<foldNeg>();
  patterns.addFold<foldAddF>();
  patterns.addFold<foldSubF>();
  patterns.addFold<foldMulF>();
  patterns.addFold<foldDiv>();
  patterns.addFold<foldRem>();
  patterns.addFold(MaximumFOp::definition,
                   foldFloatExtremum<llvm::maximum, &APFloat::isNegInfinity>);
  patterns.addFold(MinimumFOp::definition,
                   foldFloatExtremum<llvm::minimum, &APFloat::isPosInfinity>);
  patterns.addFold(MaxNumFOp::definition,
                   foldFloatExtremum<llvm::maxnum, &APFloat::isNaN>);
  patterns.addFold(MinNumFOp::definition,
                   foldFloatExtremum<llvm::minnum, &APFloat::isNaN>);
  patterns.add(MulFOp::definition, "cancel-negations", cancelNegations);
  patterns.add(DivFOp::definition, "cancel-negations", cancelNegations);
}
