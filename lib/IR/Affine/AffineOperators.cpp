//===- AffineOperators.cpp - Builds affine expressions in normal form -----===//
//
// Each operator looks only at the top of its operands, so building takes
// constant time. Constants move to the right, dimensions go before symbols, and
// arithmetic that would overflow is left unfolded.
//
// The word of a binary node caches its largest known divisor.
//
//===----------------------------------------------------------------------===//

#include "IR/Builtin/Interner.h"
#include "cairn/IR/AffineExpr.h"
#include "llvm/Support/CheckedArithmetic.h"

#include <numeric>

using namespace cairn;
using namespace cairn::detail;
using Kind = AffineExprKind;

AffineExpr AffineExpr::constant(Context &context, int64_t value) {
  return AffineExpr(
      intern(context, {NodeKind::AffineConstant, uint64_t(value)}));
}

static AffineExpr input(Context &context, NodeKind kind, unsigned firstShortcut,
                        unsigned position) {
  auto key = [&] { return NodeKey{kind, position}; };
  if (position < Interner::FirstSymbol - Interner::FirstDim)
    return AffineExpr(
        context.interner().shortcut(firstShortcut + position, key));
  return AffineExpr(intern(context, key()));
}

AffineExpr AffineExpr::dim(Context &context, unsigned position) {
  return input(context, NodeKind::AffineDim, Interner::FirstDim, position);
}

AffineExpr AffineExpr::symbol(Context &context, unsigned position) {
  return input(context, NodeKind::AffineSymbol, Interner::FirstSymbol,
               position);
}

int64_t AffineExpr::largestKnownDivisor() const {
  if (std::optional<int64_t> value = asConstant())
    return *value == INT64_MIN ? int64_t(1) << 62 : std::abs(*value);
  return isa<AffineBinaryExpr>(*this) ? int64_t(storage->word) : 1;
}

bool AffineExpr::isMultipleOf(int64_t factor) const {
  int64_t divisor = largestKnownDivisor();
  return factor == 0 ? divisor == 0 : divisor % factor == 0;
}

static int64_t divisorOf(Kind kind, AffineExpr lhs, AffineExpr rhs) {
  int64_t left = lhs.largestKnownDivisor(), right = rhs.largestKnownDivisor();
  if (kind == Kind::Add || kind == Kind::Mod)
    return std::gcd(left, right);
  if (kind == Kind::Mul)
    return llvm::checkedMul(left, right).value_or(std::max(left, right));
  int64_t divisor = rhs.asConstant().value_or(0);
  return divisor != 0 && left % divisor == 0 ? std::abs(left / divisor) : 1;
}

/// The expression exactly as given.
static AffineExpr make(Kind kind, AffineExpr lhs, AffineExpr rhs) {
  return AffineExpr(intern(
      lhs.context(), {NodeKind(unsigned(NodeKind::AffineAdd) + unsigned(kind)),
                      uint64_t(divisorOf(kind, lhs, rhs)),
                      {lhs.node(), rhs.node()}}));
}

/// A sum or a product, with two plain inputs put in order.
static AffineExpr makeCommutative(Kind kind, AffineExpr lhs, AffineExpr rhs) {
  if (lhs.kind() >= Kind::Dim && rhs.kind() >= Kind::Dim &&
      std::pair(rhs.kind(), rhs.node()->word) <
          std::pair(lhs.kind(), lhs.node()->word))
    std::swap(lhs, rhs);
  return make(kind, lhs, rhs);
}

/// `expr`, if it is a binary expression of this kind; otherwise null.
static AffineBinaryExpr match(AffineExpr expr, Kind kind) {
  return AffineBinaryExpr(expr.kind() == kind ? expr.node() : nullptr);
}

namespace {
/// An operand and the constant to the right of it.
struct WithConstant {
  AffineExpr operand;
  int64_t constant;
};
} // namespace

static std::optional<WithConstant> matchWithConstant(AffineExpr expr,
                                                     Kind kind) {
  if (AffineBinaryExpr binary = match(expr, kind))
    if (std::optional<int64_t> value = binary.rhs().asConstant())
      return WithConstant{binary.lhs(), *value};
  return std::nullopt;
}

/// Finds `x mod q` in `x + (x floordiv q) * -q`.
static AffineExpr matchRemainder(AffineExpr lhs, AffineExpr rhs) {
  std::optional<WithConstant> scaled = matchWithConstant(rhs, Kind::Mul);
  if (!scaled)
    return {};
  if (AffineBinaryExpr product = match(scaled->operand, Kind::Mul)) {
    AffineBinaryExpr quotient = match(product.lhs(), Kind::FloorDiv);
    if (scaled->constant == -1 && quotient && quotient.lhs() == lhs &&
        quotient.rhs() == product.rhs())
      return lhs % quotient.rhs();
    return {};
  }
  std::optional<WithConstant> quotient =
      matchWithConstant(scaled->operand, Kind::FloorDiv);
  if (quotient && quotient->operand == lhs && quotient->constant > 0 &&
      scaled->constant == -quotient->constant)
    return lhs % quotient->constant;
  return {};
}

static bool isScaledQuotient(AffineExpr expr) {
  AffineBinaryExpr product = match(expr, Kind::Mul);
  return product && match(product.lhs(), Kind::FloorDiv);
}

/// Finds `x * (a + b)` in `x * a + x * b`.
static AffineExpr matchLikeTerms(AffineExpr lhs, AffineExpr rhs) {
  WithConstant first =
      matchWithConstant(lhs, Kind::Mul).value_or(WithConstant{lhs, 1});
  WithConstant second =
      matchWithConstant(rhs, Kind::Mul).value_or(WithConstant{rhs, 1});
  if (first.operand != second.operand)
    return {};
  std::optional<int64_t> factor =
      llvm::checkedAdd(first.constant, second.constant);
  return factor ? first.operand * *factor : AffineExpr();
}

/// A better form of `lhs + rhs`, or null if there is none.
static AffineExpr foldSum(AffineExpr lhs, AffineExpr rhs) {
  std::optional<int64_t> left = lhs.asConstant(), right = rhs.asConstant();
  if (left && right) {
    std::optional<int64_t> sum = llvm::checkedAdd(*left, *right);
    return sum ? AffineExpr::constant(lhs.context(), *sum) : AffineExpr();
  }
  if (left || (lhs.isSymbolicOrConstant() && !rhs.isSymbolicOrConstant()))
    return rhs + lhs;
  if (right == 0)
    return lhs;

  std::optional<WithConstant> offset = matchWithConstant(lhs, Kind::Add);
  if (offset && right) {
    std::optional<int64_t> sum = llvm::checkedAdd(offset->constant, *right);
    return sum ? offset->operand + *sum : AffineExpr();
  }
  if (AffineExpr product = matchLikeTerms(lhs, rhs))
    return product;
  // Constants that overflowed can pile up; moving them all would recurse.
  if (offset && !matchWithConstant(offset->operand, Kind::Add))
    return offset->operand + rhs + offset->constant;
  if (AffineExpr remainder = matchRemainder(lhs, rhs))
    return remainder;

  // A quotient may make a remainder with just the last term of a sum.
  AffineBinaryExpr sum = match(lhs, Kind::Add);
  if (sum && isScaledQuotient(rhs))
    if (AffineExpr tail = foldSum(sum.rhs(), rhs))
      return sum.lhs() + tail;
  return {};
}

AffineExpr AffineExpr::operator+(AffineExpr other) const {
  AffineExpr folded = foldSum(*this, other);
  return folded ? folded : makeCommutative(Kind::Add, *this, other);
}

AffineExpr AffineExpr::operator*(AffineExpr other) const {
  std::optional<int64_t> left = asConstant(), right = other.asConstant();
  if (left && right) {
    std::optional<int64_t> product = llvm::checkedMul(*left, *right);
    return product ? constant(context(), *product)
                   : make(Kind::Mul, *this, other);
  }
  if (!isSymbolicOrConstant() && !other.isSymbolicOrConstant())
    return makeCommutative(Kind::Mul, *this, other);
  if (left || !other.isSymbolicOrConstant())
    return other * *this;
  if (right == 1)
    return *this;
  if (right == 0)
    return other;

  if (std::optional<WithConstant> scaled =
          matchWithConstant(*this, Kind::Mul)) {
    if (!right)
      return scaled->operand * other * scaled->constant;
    if (auto factor = llvm::checkedMul(scaled->constant, *right))
      return scaled->operand * *factor;
  }
  return makeCommutative(Kind::Mul, *this, other);
}

/// What rounding down and rounding up have in common; null if nothing applies.
static AffineExpr foldQuotient(Kind kind, AffineExpr lhs, int64_t divisor) {
  if (divisor == 1)
    return lhs;
  if (std::optional<int64_t> value = lhs.asConstant()) {
    if (llvm::divideSignedWouldOverflow(*value, divisor))
      return {};
    return AffineExpr::constant(lhs.context(),
                                kind == Kind::FloorDiv
                                    ? llvm::divideFloorSigned(*value, divisor)
                                    : llvm::divideCeilSigned(*value, divisor));
  }
  std::optional<WithConstant> scaled = matchWithConstant(lhs, Kind::Mul);
  if (scaled && !llvm::divideSignedWouldOverflow(scaled->constant, divisor) &&
      scaled->constant % divisor == 0)
    return scaled->operand * (scaled->constant / divisor);
  return {};
}

AffineExpr AffineExpr::floorDiv(AffineExpr other) const {
  int64_t divisor = other.asConstant().value_or(0);
  if (divisor == 0)
    return make(Kind::FloorDiv, *this, other);
  if (divisor == 1)
    return *this;

  // A sum divides term by term wherever one side leaves no remainder.
  SmallVector<AffineExpr, 4> splitOff;
  AffineExpr rest = *this;
  while (AffineBinaryExpr sum = match(rest, Kind::Add)) {
    if (!sum.lhs().isMultipleOf(divisor) && !sum.rhs().isMultipleOf(divisor))
      break;
    splitOff.push_back(sum.rhs());
    rest = sum.lhs();
  }
  AffineExpr result = foldQuotient(Kind::FloorDiv, rest, divisor);
  if (!result)
    result = make(Kind::FloorDiv, rest, other);
  for (AffineExpr term : llvm::reverse(splitOff))
    result = result + term.floorDiv(other);
  return result;
}

AffineExpr AffineExpr::ceilDiv(AffineExpr other) const {
  if (int64_t divisor = other.asConstant().value_or(0))
    if (AffineExpr folded = foldQuotient(Kind::CeilDiv, *this, divisor))
      return folded;
  return make(Kind::CeilDiv, *this, other);
}

/// `expr` without a part that cannot change its remainder; null if it has none.
static AffineExpr dropMultiple(AffineExpr expr, int64_t modulus) {
  if (AffineBinaryExpr sum = match(expr, Kind::Add)) {
    if (sum.lhs().isMultipleOf(modulus))
      return sum.rhs();
    return sum.rhs().isMultipleOf(modulus) ? sum.lhs() : AffineExpr();
  }
  std::optional<WithConstant> inner = matchWithConstant(expr, Kind::Mod);
  if (inner && inner->constant >= 1 && inner->constant % modulus == 0)
    return inner->operand;
  return {};
}

AffineExpr AffineExpr::operator%(AffineExpr other) const {
  int64_t modulus = other.asConstant().value_or(0);
  if (modulus < 1)
    return make(Kind::Mod, *this, other);
  for (AffineExpr rest = *this;;) {
    if (std::optional<int64_t> value = rest.asConstant())
      return constant(context(), llvm::mod(*value, modulus));
    if (rest.isMultipleOf(modulus))
      return constant(context(), 0);
    AffineExpr smaller = dropMultiple(rest, modulus);
    if (!smaller)
      return make(Kind::Mod, rest, other);
    rest = smaller;
  }
}

AffineExpr AffineExpr::binary(Kind kind, AffineExpr lhs, AffineExpr rhs) {
  switch (kind) {
  case Kind::Add:
    return lhs + rhs;
  case Kind::Mul:
    return lhs * rhs;
  case Kind::Mod:
    return lhs % rhs;
  case Kind::FloorDiv:
    return lhs.floorDiv(rhs);
  case Kind::CeilDiv:
    return lhs.ceilDiv(rhs);
  default:
    llvm_unreachable("not a binary kind");
  }
}

AffineExpr AffineExpr::operator-() const { return *this * -1; }

AffineExpr AffineExpr::operator-(AffineExpr other) const {
  return *this + -other;
}

AffineExpr AffineExpr::operator+(int64_t value) const {
  return *this + constant(context(), value);
}

AffineExpr AffineExpr::operator-(int64_t value) const {
  return *this - constant(context(), value);
}

AffineExpr AffineExpr::operator*(int64_t value) const {
  return *this * constant(context(), value);
}

AffineExpr AffineExpr::operator%(int64_t value) const {
  return *this % constant(context(), value);
}

AffineExpr AffineExpr::floorDiv(int64_t value) const {
  return floorDiv(constant(context(), value));
}

AffineExpr AffineExpr::ceilDiv(int64_t value) const {
  return ceilDiv(constant(context(), value));
}
