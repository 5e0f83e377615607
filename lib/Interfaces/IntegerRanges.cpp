//===- IntegerRanges.cpp - Bounds on the result of an op ------------------===//

#include "cairn/Interfaces/IntegerRanges.h"

#include "llvm/Support/MathExtras.h"

using namespace cairn;

const char RangeInference::id = 0;

//===----------------------------------------------------------------------===//
// Binary operations
//===----------------------------------------------------------------------===//

/// Bounds an operation that has its least and greatest results where each
/// operand is at one end of its range. `apply` returns whether it overflowed.
template <typename Function>
static IntegerRange applyToEnds(IntegerRange lhs, IntegerRange rhs,
                                Function apply) {
  IntegerRange result = {INT64_MAX, INT64_MIN};
  for (int64_t left : {lhs.least, lhs.most}) {
    for (int64_t right : {rhs.least, rhs.most}) {
      int64_t value = 0;
      if (apply(left, right, value))
        return {};
      result = intrange::unite(result, {value, value});
    }
  }
  return result;
}

/// If so, the signed and unsigned forms of an operation agree.
static bool areNonNegative(IntegerRange lhs, IntegerRange rhs) {
  return lhs.isNonNegative() && rhs.isNonNegative();
}

IntegerRange intrange::add(IntegerRange lhs, IntegerRange rhs) {
  return applyToEnds(lhs, rhs, llvm::AddOverflow<int64_t>);
}

IntegerRange intrange::subtract(IntegerRange lhs, IntegerRange rhs) {
  return applyToEnds(lhs, rhs, llvm::SubOverflow<int64_t>);
}

IntegerRange intrange::multiply(IntegerRange lhs, IntegerRange rhs) {
  return applyToEnds(lhs, rhs, llvm::MulOverflow<int64_t>);
}

IntegerRange intrange::divideSigned(IntegerRange lhs, IntegerRange rhs) {
  if (rhs.least <= 0)
    return {};
  return {
      llvm::divideFloorSigned(lhs.least, lhs.least < 0 ? rhs.least : rhs.most),
      llvm::divideCeilSigned(lhs.most, lhs.most < 0 ? rhs.most : rhs.least)};
}

IntegerRange intrange::divideUnsigned(IntegerRange lhs, IntegerRange rhs) {
  return areNonNegative(lhs, rhs) ? divideSigned(lhs, rhs) : IntegerRange();
}

IntegerRange intrange::remainderSigned(IntegerRange lhs, IntegerRange rhs) {
  if (rhs.least <= 0)
    return {};
  return {lhs.isNonNegative() ? 0 : 1 - rhs.most, rhs.most - 1};
}

IntegerRange intrange::remainderUnsigned(IntegerRange, IntegerRange rhs) {
  if (!rhs.isNonNegative() || rhs.most <= 0)
    return {};
  return {0, rhs.most - 1};
}

IntegerRange intrange::minSigned(IntegerRange lhs, IntegerRange rhs) {
  return {std::min(lhs.least, rhs.least), std::min(lhs.most, rhs.most)};
}

IntegerRange intrange::maxSigned(IntegerRange lhs, IntegerRange rhs) {
  return {std::max(lhs.least, rhs.least), std::max(lhs.most, rhs.most)};
}

IntegerRange intrange::minUnsigned(IntegerRange lhs, IntegerRange rhs) {
  if (!lhs.isNonNegative() && !rhs.isNonNegative())
    return {};
  return {0, std::min(lhs.isNonNegative() ? lhs.most : INT64_MAX,
                      rhs.isNonNegative() ? rhs.most : INT64_MAX)};
}

IntegerRange intrange::maxUnsigned(IntegerRange lhs, IntegerRange rhs) {
  return areNonNegative(lhs, rhs) ? maxSigned(lhs, rhs) : IntegerRange();
}

IntegerRange intrange::shiftLeft(IntegerRange lhs, IntegerRange rhs) {
  if (!areNonNegative(lhs, rhs) || rhs.most >= 63)
    return {};
  return multiply(lhs, {1, int64_t(1) << rhs.most});
}

IntegerRange intrange::shiftRight(IntegerRange lhs, IntegerRange rhs) {
  if (!areNonNegative(lhs, rhs))
    return {};
  return {0, lhs.most >> std::min<int64_t>(rhs.least, 63)};
}

IntegerRange intrange::unite(IntegerRange lhs, IntegerRange rhs) {
  return {std::min(lhs.least, rhs.least), std::max(lhs.most, rhs.most)};
}

//===----------------------------------------------------------------------===//
// Casts
//===----------------------------------------------------------------------===//

static IntegerRange inferSignedCast(Operation *op, RangeLookup rangeOf) {
  Value source = op->operand(0);
  return source.type().bitWidth() <= 64 ? rangeOf(source) : IntegerRange();
}

static IntegerRange inferUnsignedCast(Operation *op, RangeLookup rangeOf) {
  IntegerRange range = inferSignedCast(op, rangeOf);
  if (range.isNonNegative())
    return range;
  unsigned width = op->operand(0).type().bitWidth();
  return width < 64 ? IntegerRange{0, int64_t(llvm::maxUIntN(width))}
                    : IntegerRange();
}

const RangeInference intrange::signedCast = {inferSignedCast};
const RangeInference intrange::unsignedCast = {inferUnsignedCast};

//===----------------------------------------------------------------------===//
// Affine maps
//===----------------------------------------------------------------------===//

/// `inputs` has the ranges of the dimensions, and then those of the symbols.
static IntegerRange rangeOfExpr(AffineExpr expr, ArrayRef<IntegerRange> inputs,
                                unsigned numDims) {
  auto of = [&](AffineExpr part) { return rangeOfExpr(part, inputs, numDims); };
  if (std::optional<int64_t> constant = expr.asConstant())
    return {*constant, *constant};
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return inputs[dim.position()];
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return inputs[numDims + symbol.position()];

  auto binary = cast<AffineBinaryExpr>(expr);
  switch (expr.kind()) {
  case AffineExprKind::Add: {
    IntegerRange sum = {0, 0};
    for (AffineExpr term : expr.terms())
      sum = intrange::add(sum, of(term));
    return sum;
  }
  case AffineExprKind::Mul:
    return intrange::multiply(of(binary.lhs()), of(binary.rhs()));
  case AffineExprKind::Mod:
    // An affine remainder is never negative, whatever is divided.
    return intrange::remainderUnsigned({}, of(binary.rhs()));
  default:
    return intrange::divideSigned(of(binary.lhs()), of(binary.rhs()));
  }
}

static IntegerRange
combineResults(AffineMap map, ValueRange operands, RangeLookup rangeOf,
               IntegerRange (*combine)(IntegerRange, IntegerRange)) {
  SmallVector<IntegerRange, 4> inputs;
  for (Value operand : operands)
    inputs.push_back(rangeOf(operand));
  std::optional<IntegerRange> result;
  for (AffineExpr expr : map.results()) {
    IntegerRange next = rangeOfExpr(expr, inputs, map.numDims());
    result = result ? combine(*result, next) : next;
  }
  return result.value_or(IntegerRange());
}

IntegerRange intrange::minOfMap(AffineMap map, ValueRange operands,
                                RangeLookup rangeOf) {
  return combineResults(map, operands, rangeOf, minSigned);
}

IntegerRange intrange::maxOfMap(AffineMap map, ValueRange operands,
                                RangeLookup rangeOf) {
  return combineResults(map, operands, rangeOf, maxSigned);
}
