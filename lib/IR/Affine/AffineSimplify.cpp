//===- AffineSimplify.cpp - Collects the like terms of an expression ------===//
//
// An expression is flattened to a linear combination of dimensions, symbols and
// "locals", which stand for the parts that are not linear, and is then rebuilt.
// Combinations are sparse, so the cost does not grow with the number of inputs.
//
//===----------------------------------------------------------------------===//

#include "cairn/IR/AffineExpr.h"
#include "llvm/Support/MathExtras.h"

#include <map>
#include <numeric>

using namespace cairn;
using Kind = AffineExprKind;

namespace {

/// Coefficients by column: dimensions, symbols, locals, then the constant.
using Combination = std::map<unsigned, int64_t>;
constexpr unsigned constantColumn = ~0U;

class Flattener {
public:
  Flattener(Context &context, unsigned numDims, unsigned numSymbols)
      : context(context), numDims(numDims), numInputs(numDims + numSymbols) {}

  /// Empty on overflow, or for a divisor that is not positive.
  std::optional<Combination> flatten(AffineExpr expr);
  AffineExpr build(const Combination &sum) const;
  /// Like `build`, but groups terms by the input that they start with.
  AffineExpr buildGrouped(const Combination &sum) const;

private:
  void apply(AffineBinaryExpr op, Combination &lhs, const Combination &rhs);
  void divide(Kind kind, Combination &dividend, int64_t divisor);
  void add(Combination &sum, unsigned column, int64_t coefficient);
  /// The column of an input, or of a local that is added if it is new.
  unsigned columnOf(AffineExpr expr);
  Combination single(AffineExpr expr);
  AffineExpr term(unsigned column, int64_t coefficient) const;

  Context &context;
  unsigned numDims;
  unsigned numInputs;
  SmallVector<AffineExpr, 4> locals;
  DenseMap<AffineExpr, unsigned> localColumns;
  bool gaveUp = false;
};

} // namespace

unsigned Flattener::columnOf(AffineExpr expr) {
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return dim.position();
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return numDims + symbol.position();
  auto [entry, isNew] =
      localColumns.try_emplace(expr, numInputs + locals.size());
  if (isNew)
    locals.push_back(expr);
  return entry->second;
}

Combination Flattener::single(AffineExpr expr) {
  if (std::optional<int64_t> value = expr.asConstant())
    return {{constantColumn, *value}};
  return {{columnOf(expr), 1}};
}

void Flattener::add(Combination &sum, unsigned column, int64_t coefficient) {
  int64_t &entry = sum[column];
  gaveUp |= llvm::AddOverflow(entry, coefficient, entry) != 0;
}

void Flattener::divide(Kind kind, Combination &dividend, int64_t divisor) {
  uint64_t common = divisor;
  for (auto [column, coefficient] : dividend)
    common = std::gcd(common, llvm::AbsoluteValue(coefficient));
  Combination reduced = dividend;
  for (auto &[column, coefficient] : reduced)
    coefficient /= int64_t(common);
  int64_t rest = divisor / int64_t(common);

  if (rest == 1)
    dividend = kind == Kind::Mod ? Combination() : std::move(reduced);
  else if (kind == Kind::Mod)
    add(dividend, columnOf(build(reduced).floorDiv(rest)), -divisor);
  else
    dividend = {
        {columnOf(AffineExpr::binary(kind, build(reduced),
                                     AffineExpr::constant(context, rest))),
         1}};
}

void Flattener::apply(AffineBinaryExpr op, Combination &lhs,
                      const Combination &rhs) {
  std::optional<int64_t> constant = op.rhs().asConstant();
  if (op.kind() == Kind::Add) {
    for (auto [column, coefficient] : rhs)
      add(lhs, column, coefficient);
  } else if (!constant) {
    lhs = single(AffineExpr::binary(op.kind(), build(lhs), build(rhs)));
  } else if (op.kind() == Kind::Mul) {
    for (auto &[column, coefficient] : lhs)
      gaveUp |= llvm::MulOverflow(coefficient, *constant, coefficient) != 0;
  } else if (*constant > 0) {
    divide(op.kind(), lhs, *constant);
  } else {
    gaveUp = true;
  }
}

std::optional<Combination> Flattener::flatten(AffineExpr expr) {
  SmallVector<Combination, 4> stack;
  expr.walk([&](AffineExpr part) {
    if (gaveUp)
      return;
    auto op = dyn_cast<AffineBinaryExpr>(part);
    if (!op)
      return stack.push_back(single(part));
    Combination rhs = stack.pop_back_val();
    apply(op, stack.back(), rhs);
    // A remainder names its dividend twice, so nested ones can explode.
    gaveUp |= !locals.empty() && !locals.back().isWithinLimits();
  });
  if (gaveUp)
    return std::nullopt;
  return std::move(stack.front());
}

AffineExpr Flattener::term(unsigned column, int64_t coefficient) const {
  if (column == constantColumn)
    return AffineExpr::constant(context, coefficient);
  if (column >= numInputs)
    return locals[column - numInputs] * coefficient;
  return (column < numDims ? AffineExpr::dim(context, column)
                           : AffineExpr::symbol(context, column - numDims)) *
         coefficient;
}

AffineExpr Flattener::build(const Combination &sum) const {
  AffineExpr result = AffineExpr::constant(context, 0);
  for (auto [column, coefficient] : sum)
    if (coefficient != 0)
      result = result + term(column, coefficient);
  return result;
}

AffineExpr Flattener::buildGrouped(const Combination &sum) const {
  // Terms sort by the position of their first input. Within one position come
  // the dimension, its quotients, its products with symbols, and the symbol.
  using Rank = std::pair<int64_t, int64_t>;
  std::multimap<Rank, AffineExpr> ranked;
  int64_t nextDimRank = -1;
  int64_t nextSymbolRank = numInputs;
  auto rankOf = [&](unsigned column) -> Rank {
    if (column < numDims)
      return {column, INT64_MIN};
    if (column < numInputs)
      return {column - numDims, nextSymbolRank++};
    auto op = column == constantColumn
                  ? AffineBinaryExpr()
                  : dyn_cast<AffineBinaryExpr>(locals[column - numInputs]);
    if (!op || op.lhs().kind() < Kind::Dim || isa<AffineBinaryExpr>(op.rhs()))
      return {INT64_MAX, column};
    auto position = int64_t(op.lhs().node()->word);
    if (op.lhs().kind() == Kind::Symbol)
      return {position, nextSymbolRank++};
    return {position, op.rhs().asConstant() ? nextDimRank--
                                            : int64_t(op.rhs().node()->word)};
  };
  for (auto [column, coefficient] : sum)
    if (coefficient != 0)
      ranked.emplace(rankOf(column), term(column, coefficient));

  AffineExpr result = AffineExpr::constant(context, 0);
  for (AffineExpr part : llvm::make_second_range(ranked))
    result = result + part;
  return result;
}

/// `expr` divided by `symbol`, if that symbol is plainly a factor; else null.
/// A division inside `expr` lets the factor through only if it is of the kind
/// `rounding`.
static AffineExpr cancelSymbol(AffineExpr expr, AffineExpr symbol,
                               Kind rounding) {
  auto op = dyn_cast<AffineBinaryExpr>(expr);
  if (!op) {
    if (expr == symbol)
      return AffineExpr::constant(expr.context(), 1);
    return expr.asConstant() == 0 ? expr : AffineExpr();
  }
  if (op.kind() == Kind::Add) {
    AffineExpr sum;
    for (AffineExpr term : op.terms()) {
      AffineExpr quotient = cancelSymbol(term, symbol, rounding);
      if (!quotient)
        return {};
      sum = sum ? sum + quotient : quotient;
    }
    return sum;
  }
  if (op.kind() == Kind::Mul) {
    // Rounding does not commute with a product, so no division may pass.
    if (AffineExpr lhs = cancelSymbol(op.lhs(), symbol, Kind::Mod))
      return lhs * op.rhs();
    AffineExpr rhs = cancelSymbol(op.rhs(), symbol, Kind::Mod);
    return rhs ? op.lhs() * rhs : AffineExpr();
  }
  if (op.kind() != Kind::Mod && op.kind() != rounding)
    return {};
  AffineExpr lhs = cancelSymbol(op.lhs(), symbol, op.kind());
  AffineExpr rhs = op.kind() == Kind::Mod
                       ? cancelSymbol(op.rhs(), symbol, Kind::Mod)
                       : op.rhs();
  return lhs && rhs ? AffineExpr::binary(op.kind(), lhs, rhs) : AffineExpr();
}

/// Carries out the divisions by a symbol that leave no remainder.
static AffineExpr cancelSymbolicDivisors(AffineExpr expr) {
  SmallVector<AffineExpr, 8> stack;
  expr.walk([&](AffineExpr part) {
    if (!isa<AffineBinaryExpr>(part))
      return stack.push_back(part);
    AffineExpr rhs = stack.pop_back_val();
    AffineExpr &lhs = stack.back();
    AffineExpr quotient;
    if (part.kind() >= Kind::Mod && rhs.kind() == Kind::Symbol)
      quotient = cancelSymbol(lhs, rhs, part.kind());
    if (!quotient)
      lhs = AffineExpr::binary(part.kind(), lhs, rhs);
    else
      lhs = part.kind() == Kind::Mod ? AffineExpr::constant(expr.context(), 0)
                                     : quotient;
  });
  return stack.front();
}

AffineExpr cairn::simplifyAffineExpr(AffineExpr expr, unsigned numDims,
                                     unsigned numSymbols) {
  if (!isa<AffineBinaryExpr>(expr))
    return expr;
  if (!expr.isPureAffine())
    expr = cancelSymbolicDivisors(expr);

  Flattener flattener(expr.context(), numDims, numSymbols);
  std::optional<Combination> sum = flattener.flatten(expr);
  if (!sum)
    return expr;
  AffineExpr result = flattener.build(*sum);
  if (!expr.isPureAffine() && result != expr)
    result = flattener.buildGrouped(*sum);
  return result.isWithinLimits() ? result : expr;
}
