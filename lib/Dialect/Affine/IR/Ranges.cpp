//===- Ranges.cpp - What the ranges of counters imply ---------------------===//
//
// A counter of `affine.for` has bounds and a stride, which may settle a
// division or the choice of a minimum.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Affine/IR/Simplify.h"
#include "llvm/Support/CheckedArithmetic.h"

#include <numeric>

using namespace cairn;
using namespace cairn::affine;

namespace {

/// Both ends are included; an empty one is unknown.
struct Interval {
  using End = std::optional<int64_t>;

  bool isPoint() const { return low && low == high; }
  bool isWithin(int64_t size) const {
    return low && high && *low >= 0 && *high < size;
  }

  End low;
  End high;
};

/// Answers questions about the expressions of one map.
class CounterFacts {
public:
  explicit CounterFacts(const MapDraft &draft) : draft(draft) {}

  Interval rangeOf(AffineExpr expr);
  AffineExpr simplify(AffineExpr expr);

private:
  ForOp loopOf(AffineExpr expr) const;
  Interval computeRange(AffineExpr expr);
  int64_t knownDivisor(AffineExpr expr) const;
  bool isRoundedDown(AffineExpr expr, AffineExpr divisor) const;
  AffineExpr simplifyDivision(AffineExprKind kind, AffineExpr dividend,
                              int64_t divisor);

  const MapDraft &draft;
  llvm::SmallDenseMap<AffineExpr, Interval, 8> ranges;
};

} // namespace

/// The loop whose counter `expr` is, or null.
ForOp CounterFacts::loopOf(AffineExpr expr) const {
  auto dim = dyn_cast<AffineDimExpr>(expr);
  Value value = dim ? draft.operands[dim.position()] : Value();
  if (!value || value.definingOp() || value.index() != 0)
    return {};
  return dyn_cast_if_present<ForOp>(value.parentBlock()->parentOp());
}

static Interval::End constantOf(AffineMap bound) {
  return bound.numResults() == 1 ? bound.result(0).asConstant() : std::nullopt;
}

static Interval counterRange(ForOp loop) {
  Interval range{constantOf(loop.lowerBoundMap())};
  Interval::End limit = constantOf(loop.upperBoundMap());
  if (!limit || *limit == INT64_MIN)
    return range;
  range.high = *limit - 1;
  if (range.low && *range.low <= *range.high && loop.step() != 0)
    *range.high -= int64_t((uint64_t(*range.high) - uint64_t(*range.low)) %
                           uint64_t(loop.step()));
  return range;
}

static Interval scaled(Interval range, int64_t factor) {
  auto scale = [&](Interval::End end) {
    return end ? llvm::checkedMul(*end, factor) : end;
  };
  if (factor < 0)
    std::swap(range.low, range.high);
  return {scale(range.low), scale(range.high)};
}

/// `divisor` is positive.
static Interval divided(AffineExprKind kind, Interval range, int64_t divisor) {
  auto divide = [&](Interval::End end) -> Interval::End {
    if (!end)
      return end;
    return kind == AffineExprKind::CeilDiv
               ? llvm::divideCeilSigned(*end, divisor)
               : llvm::divideFloorSigned(*end, divisor);
  };
  Interval quotient{divide(range.low), divide(range.high)};
  if (kind != AffineExprKind::Mod)
    return quotient;
  if (!quotient.isPoint())
    return {0, divisor - 1};
  return {llvm::mod(*range.low, divisor), llvm::mod(*range.high, divisor)};
}

Interval CounterFacts::computeRange(AffineExpr expr) {
  if (std::optional<int64_t> value = expr.asConstant())
    return {value, value};
  if (ForOp loop = loopOf(expr))
    return counterRange(loop);
  auto binary = dyn_cast<AffineBinaryExpr>(expr);
  if (!binary)
    return {};
  if (expr.kind() == AffineExprKind::Add) {
    auto add = [](Interval::End lhs, Interval::End rhs) {
      return lhs && rhs ? llvm::checkedAdd(*lhs, *rhs) : std::nullopt;
    };
    Interval sum{0, 0};
    for (AffineExpr term : expr.terms()) {
      Interval range = rangeOf(term);
      sum = {add(sum.low, range.low), add(sum.high, range.high)};
    }
    return sum;
  }
  std::optional<int64_t> rhs = binary.rhs().asConstant();
  if (rhs && expr.kind() == AffineExprKind::Mul)
    return scaled(rangeOf(binary.lhs()), *rhs);
  if (rhs && *rhs > 0)
    return divided(expr.kind(), rangeOf(binary.lhs()), *rhs);
  return {};
}

Interval CounterFacts::rangeOf(AffineExpr expr) {
  if (auto known = ranges.find(expr); known != ranges.end())
    return known->second;
  Interval range = computeRange(expr);
  return ranges[expr] = range;
}

int64_t CounterFacts::knownDivisor(AffineExpr expr) const {
  ForOp loop = loopOf(expr);
  if (!loop)
    return expr.largestKnownDivisor();
  int64_t divisor = loop.step();
  for (AffineExpr start : loop.lowerBoundMap().results())
    divisor = std::gcd(divisor, start.largestKnownDivisor());
  return divisor;
}

/// Whether `expr` is some `x - x mod divisor`, which is a multiple of
/// `divisor`.
bool CounterFacts::isRoundedDown(AffineExpr expr, AffineExpr divisor) const {
  for (AffineExpr term : expr.terms()) {
    if (term.kind() != AffineExprKind::Mul ||
        (-term).kind() != AffineExprKind::Mod)
      continue;
    auto remainder = cast<AffineBinaryExpr>(-term);
    if (remainder.rhs() == divisor)
      return simplifyAffineExpr(expr - term - remainder.lhs(),
                                draft.map.numDims(), draft.map.numSymbols())
                 .asConstant() == 0;
  }
  return false;
}

/// Null if nothing is gained. `divisor` is positive.
AffineExpr CounterFacts::simplifyDivision(AffineExprKind kind,
                                          AffineExpr dividend,
                                          int64_t divisor) {
  Context &context = dividend.context();
  Interval range = rangeOf(dividend);
  if (kind != AffineExprKind::Mod) {
    if (Interval quotient = divided(kind, range, divisor); quotient.isPoint())
      return AffineExpr::constant(context, *quotient.low);
  } else if (range.isWithin(divisor)) {
    return dividend;
  }

  // A multiple of some size, plus less than that size.
  if (dividend.kind() == AffineExprKind::Add) {
    auto sum = cast<AffineBinaryExpr>(dividend);
    for (auto [multiple, rest] :
         {std::pair(sum.lhs(), sum.rhs()), std::pair(sum.rhs(), sum.lhs())}) {
      int64_t size = knownDivisor(multiple);
      if (size <= 0 || !rangeOf(rest).isWithin(size))
        continue;
      if (kind == AffineExprKind::FloorDiv && divisor % size == 0)
        return multiple.floorDiv(divisor);
      if (kind == AffineExprKind::Mod && size % divisor == 0)
        return rest % divisor;
      return {};
    }
  }
  if (kind == AffineExprKind::Mod && knownDivisor(dividend) % divisor == 0)
    return AffineExpr::constant(context, 0);
  return {};
}

AffineExpr CounterFacts::simplify(AffineExpr expr) {
  auto binary = dyn_cast<AffineBinaryExpr>(expr);
  if (!binary)
    return expr;
  if (expr.kind() == AffineExprKind::Add) {
    SmallVector<AffineExpr, 8> terms = expr.terms();
    AffineExpr sum = simplify(terms.front());
    for (AffineExpr term : llvm::drop_begin(terms))
      sum = sum + simplify(term);
    return sum;
  }
  expr = AffineExpr::binary(expr.kind(), simplify(binary.lhs()),
                            simplify(binary.rhs()));
  binary = dyn_cast<AffineBinaryExpr>(expr);
  if (!binary || expr.kind() == AffineExprKind::Add ||
      expr.kind() == AffineExprKind::Mul)
    return expr;
  if (expr.kind() == AffineExprKind::Mod &&
      isRoundedDown(binary.lhs(), binary.rhs()))
    return AffineExpr::constant(expr.context(), 0);
  int64_t divisor = binary.rhs().asConstant().value_or(0);
  AffineExpr simpler =
      divisor > 0 ? simplifyDivision(expr.kind(), binary.lhs(), divisor)
                  : AffineExpr();
  return simpler ? simpler : expr;
}

void MapDraft::useCounterRanges() {
  CounterFacts facts(*this);
  SmallVector<AffineExpr, 4> results;
  for (AffineExpr result : map.results())
    results.push_back(facts.simplify(result));
  map = map.withResults(results);
}

void MapDraft::dropDominatedResults(bool takesMax) {
  if (operands.empty())
    return;
  CounterFacts facts(*this);
  // With the ranges negated for a maximum, the least result wins in both cases.
  auto rangeOf = [&](AffineExpr result) {
    return scaled(facts.rangeOf(result), takesMax ? -1 : 1);
  };
  ArrayRef<AffineExpr> results = map.results();
  Interval::End ceiling;
  size_t best = 0;
  for (auto [index, result] : llvm::enumerate(results))
    if (Interval::End high = rangeOf(result).high;
        high && (!ceiling || *high < *ceiling)) {
      ceiling = high;
      best = index;
    }

  SmallVector<AffineExpr, 4> kept;
  for (auto [index, result] : llvm::enumerate(results)) {
    Interval::End low = rangeOf(result).low;
    if (ceiling && low && *low >= *ceiling && index != best)
      continue;
    Interval range = facts.rangeOf(result);
    kept.push_back(range.isPoint()
                       ? AffineExpr::constant(map.context(), *range.low)
                       : result);
  }
  map = map.withResults(kept);
}
