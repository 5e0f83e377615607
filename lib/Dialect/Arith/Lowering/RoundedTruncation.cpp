//===- RoundedTruncation.cpp - Narrowing a float in a given direction -----===//

#include "Dialect/Arith/Lowering/RoundedTruncation.h"

#include "Dialect/Arith/IR/Utils.h"

using namespace cairn;

/// Adds `step` to the bits of an f80. That type stores the leading bit of its
/// significand, which must not take part in a carry, and which is set unless
/// the exponent is zero.
static Value stepF80Bits(Lowering &l, Value bits, int64_t step) {
  Type type = bits.type();
  auto mask = [&](unsigned low, unsigned high) {
    return l.constant(arith::intAttr(type, APInt::getBitsSet(80, low, high)),
                      type);
  };
  Value leading = mask(63, 64);
  // A carry runs through a bit that is set, and a borrow through a clear one.
  bits = l.emit<LLVM::OrOp>(bits, leading);
  if (step < 0)
    bits = l.emit<LLVM::XOrOp>(bits, leading);
  bits = l.emit<LLVM::AddOp>(bits, l.intConstant(type, step));
  Value normal = l.emit<LLVM::OrOp>(bits, leading);
  Value exponent = l.emit<LLVM::AndOp>(bits, mask(64, 79));
  Value isSubnormal = l.emit<LLVM::ICmpOp>(exponent, l.intConstant(type, 0),
                                           LLVM::ICmpPredicate::eq);
  return l.emit<LLVM::SelectOp>(isSubnormal,
                                l.emit<LLVM::XOrOp>(normal, leading), normal);
}

/// The next float away from zero if `step` is 1, or toward it if that is -1.
/// The floats of one sign are in the order of their bits, up to infinity.
static Value neighbouringFloat(Lowering &l, Value value, int64_t step) {
  unsigned width = elementTypeOrSelf(value.type()).bitWidth();
  Type type =
      withElementTypeOrSelf(value.type(), IntegerType::get(l.context(), width));
  Value bits = l.emit<LLVM::BitcastOp>(type, value);
  bits = width == 80 ? stepF80Bits(l, bits, step)
                     : l.emit<LLVM::AddOp>(bits, l.intConstant(type, step));
  return l.emit<LLVM::BitcastOp>(value.type(), bits);
}

Value cairn::truncateRounding(Lowering &l, Value wide, Type type,
                              arith::RoundingMode mode) {
  using enum arith::RoundingMode;
  using enum LLVM::FCmpPredicate;
  Value nearest = l.emit<LLVM::FPTruncOp>(type, wide);
  if (mode == toNearestEven)
    return nearest;

  // Each comparison is false for a NaN, which therefore stays as it is.
  Value back = l.emit<LLVM::FPExtOp>(wide.type(), nearest);
  if (mode == toNearestAway) {
    Value outer = neighbouringFloat(l, nearest, 1);
    Value beyond = l.emit<LLVM::FPExtOp>(wide.type(), outer);
    Value innerGap = l.emit<LLVM::FSubOp>(wide, back);
    Value outerGap = l.emit<LLVM::FSubOp>(beyond, wide);
    return l.emit<LLVM::SelectOp>(l.emit<LLVM::FCmpOp>(innerGap, outerGap, oeq),
                                  outer, nearest);
  }

  Value exactSize = l.emit<LLVM::FAbsOp>(wide);
  Value hasGrown =
      l.emit<LLVM::FCmpOp>(l.emit<LLVM::FAbsOp>(back), exactSize, ogt);
  Value inner = neighbouringFloat(l, nearest, -1);
  if (mode == towardZero)
    return l.emit<LLVM::SelectOp>(hasGrown, inner, nearest);
  Value other =
      l.emit<LLVM::SelectOp>(hasGrown, inner, neighbouringFloat(l, nearest, 1));
  Value wentWrongWay =
      l.emit<LLVM::FCmpOp>(back, wide, mode == downward ? ogt : olt);
  return l.emit<LLVM::SelectOp>(wentWrongWay, other, nearest);
}
