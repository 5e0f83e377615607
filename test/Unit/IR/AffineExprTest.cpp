//===- AffineExprTest.cpp - Affine expressions, through the C++ API -------===//
//
// Normalising and simplifying must keep an expression's value; plain integer
// arithmetic is the reference.
//
//===----------------------------------------------------------------------===//

#include "cairn/IR/Context.h"
#include "cairn/Text/TypeParser.h"
#include "gtest/gtest.h"

#include <cmath>
#include <random>

using namespace cairn;

namespace {

/// Builds random expressions, and works out their values as it goes.
struct ExprGenerator {
  using Sample = std::pair<AffineExpr, int64_t>;

  int64_t between(int low, int high) {
    return low + int(random() % (high - low + 1));
  }

  /// A constant or a symbol; both are positive.
  Sample scale() {
    int64_t choice = between(0, 7);
    if (choice < 2)
      return {AffineExpr::symbol(context, choice), *symbols[choice]};
    return {AffineExpr::constant(context, choice - 1), choice - 1};
  }

  Sample expr(unsigned depth) {
    if (depth == 0) {
      int64_t choice = between(0, 2);
      return choice == 2
                 ? scale()
                 : Sample{AffineExpr::dim(context, choice), *dims[choice]};
    }
    auto [lhs, left] = expr(depth - 1);
    int64_t choice = between(0, 6);
    auto [rhs, right] = choice < 2 ? expr(depth - 1) : scale();
    double quotient = choice < 4 ? 0 : double(left) / double(right);
    switch (choice) {
    case 0:
      return {lhs + rhs, left + right};
    case 1:
      return {lhs - rhs, left - right};
    case 4:
      return {lhs.floorDiv(rhs), std::floor(quotient)};
    case 5:
      return {lhs.ceilDiv(rhs), std::ceil(quotient)};
    case 6:
      return {lhs % rhs, (left % right + right) % right};
    default:
      return {lhs * rhs, left * right};
    }
  }

  Context context;
  std::mt19937 random{1};
  std::optional<int64_t> dims[2], symbols[2];
};

TEST(AffineExprTest, NormalisingAndSimplifyingKeepTheValue) {
  ExprGenerator make;
  for (int round = 0; round != 5000; ++round) {
    for (unsigned i : {0, 1}) {
      make.dims[i] = make.between(-30, 30);
      make.symbols[i] = make.between(1, 9);
    }
    auto [expr, value] = make.expr(4);
    SCOPED_TRACE(AffineMapAttr::get(AffineMap::get(2, 2, expr)).str());
    ASSERT_EQ(expr.constantFold(make.dims, make.symbols), value);
    ASSERT_EQ(
        simplifyAffineExpr(expr, 2, 2).constantFold(make.dims, make.symbols),
        value);
  }
}

AffineMap parseMap(Context &context, StringRef text) {
  std::string attr = ("affine_map<" + text + ">").str();
  return cast<AffineMapAttr>(parseAttribute(context, attr)).value();
}

TEST(AffineExprTest, Simplifies) {
  Context context;
  EXPECT_EQ(
      simplifyAffineMap(parseMap(
          context, "(i, j)[n] -> (j + i + j - i, (i * 2 + j * 4) ceildiv 6,"
                   "(i * n + n) floordiv n, (i * n) mod n)")),
      parseMap(context,
               "(i, j)[n] -> (j * 2, (i + j * 2) ceildiv 3, i + 1, 0)"));
}

TEST(AffineExprTest, ComposesWithInnerSymbolsLast) {
  Context context;
  AffineMap outer = parseMap(context, "(a, b)[n] -> (a + n, b * 2)");
  AffineMap inner = parseMap(context, "(i)[m] -> (i, i + m)");
  EXPECT_EQ(outer.compose(inner),
            parseMap(context, "(i)[n, m] -> (i + n, (i + m) * 2)"));
}

TEST(AffineExprTest, DoesNotFoldWhatIsUndefined) {
  Context context;
  AffineMap map = parseMap(context, "(i)[n] -> (i floordiv n, i mod n, i + 1)");
  EXPECT_EQ(map.partialConstantFold({5, 0}),
            parseMap(context, "(i)[n] -> (i floordiv n, i mod n, 6)"));
  EXPECT_FALSE(map.result(0).constantFold({INT64_MIN}, {-1}));
}

TEST(AffineExprTest, LongSumsNeedNoRecursion) {
  Context context;
  constexpr unsigned count = 50000;
  AffineExpr sum = AffineExpr::constant(context, 0);
  for (unsigned i = 0; i != count; ++i)
    sum = sum + AffineExpr::dim(context, i);
  EXPECT_TRUE(sum.isWithinLimits());
  EXPECT_EQ(simplifyAffineExpr(sum, count, 0), sum);
  EXPECT_FALSE(sum.shiftDims(count, 1).isFunctionOfDim(0));
  EXPECT_EQ(sum.constantFold(std::vector<std::optional<int64_t>>(count, 2), {}),
            2 * count);
}

} // namespace
