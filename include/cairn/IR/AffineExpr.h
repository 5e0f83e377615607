//===- AffineExpr.h - Affine expressions ----------------------------------===//
//
// Expressions over dimensions, symbols and 64-bit constants. The operators
// normalise as they build, with MLIR's results: `1 + d0` is `d0 + 1`.
//
// A sum leans left, and may be far longer than the limit on nesting. Code must
// loop, not recurse, down the left operands of additions; `terms` does that.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_AFFINEEXPR_H
#define CAIRN_IR_AFFINEEXPR_H

#include "cairn/IR/Node.h"

#include <optional>

namespace cairn {

enum class AffineExprKind : uint8_t {
  Add,
  Mul,
  Mod,
  FloorDiv,
  CeilDiv,
  Constant,
  Dim,
  Symbol,
};

class AffineExpr : public detail::NodeHandle {
public:
  constexpr AffineExpr() = default;
  explicit constexpr AffineExpr(const detail::Node *node) : NodeHandle(node) {}

  static AffineExpr constant(Context &context, int64_t value);
  static AffineExpr dim(Context &context, unsigned position);
  static AffineExpr symbol(Context &context, unsigned position);
  static AffineExpr binary(AffineExprKind kind, AffineExpr lhs, AffineExpr rhs);

  bool operator==(const AffineExpr &other) const {
    return storage == other.storage;
  }
  AffineExprKind kind() const {
    return AffineExprKind(unsigned(storage->kind) -
                          unsigned(NodeKind::AffineAdd));
  }
  std::optional<int64_t> asConstant() const {
    if (kind() != AffineExprKind::Constant)
      return std::nullopt;
    return int64_t(storage->word);
  }

  AffineExpr operator+(AffineExpr other) const;
  AffineExpr operator+(int64_t value) const;
  AffineExpr operator-(AffineExpr other) const;
  AffineExpr operator-(int64_t value) const;
  AffineExpr operator-() const;
  AffineExpr operator*(AffineExpr other) const;
  AffineExpr operator*(int64_t value) const;
  AffineExpr operator%(AffineExpr other) const;
  AffineExpr operator%(int64_t value) const;
  AffineExpr floorDiv(AffineExpr other) const;
  AffineExpr floorDiv(int64_t value) const;
  AffineExpr ceilDiv(AffineExpr other) const;
  AffineExpr ceilDiv(int64_t value) const;

  bool isSymbolicOrConstant() const {
    return !storage->has(detail::Node::HasAffineDim);
  }
  /// Whether it multiplies and divides by constants only.
  bool isPureAffine() const {
    return !storage->has(detail::Node::HasSemiAffine);
  }
  bool isFunctionOfDim(unsigned position) const;
  bool isFunctionOfSymbol(unsigned position) const;
  /// 0 for the constant zero.
  int64_t largestKnownDivisor() const;
  bool isMultipleOf(int64_t factor) const;
  /// Whether it is within the limits on depth and size. What composes
  /// expressions without bound must check.
  bool isWithinLimits() const;

  /// The operands along the left spine of a sum, left to right; any other
  /// expression is its own one term.
  SmallVector<AffineExpr, 8> terms() const;
  /// Visits every subexpression, operands first, left to right.
  void walk(function_ref<void(AffineExpr)> visit) const;

  /// Positions past the end of a list, and null entries, stay as they are.
  AffineExpr replaceDimsAndSymbols(ArrayRef<AffineExpr> dims,
                                   ArrayRef<AffineExpr> symbols) const;
  /// Replaces every occurrence of a subexpression.
  AffineExpr replace(AffineExpr from, AffineExpr to) const;
  AffineExpr replace(const DenseMap<AffineExpr, AffineExpr> &map) const;
  /// Adds `shift` to the positions in [first, count).
  AffineExpr shiftDims(unsigned count, unsigned shift,
                       unsigned first = 0) const;
  AffineExpr shiftSymbols(unsigned count, unsigned shift,
                          unsigned first = 0) const;

  /// Its value, with wrapping arithmetic. Empty if it needs an operand that is
  /// empty, divides by zero, or takes a modulus below 1.
  std::optional<int64_t>
  constantFold(ArrayRef<std::optional<int64_t>> dims,
               ArrayRef<std::optional<int64_t>> symbols) const;
};

class AffineBinaryExpr
    : public detail::NodeView<AffineExpr, NodeKind::AffineAdd,
                              NodeKind::AffineCeilDiv> {
public:
  using NodeView::NodeView;
  AffineExpr lhs() const { return ref<AffineExpr>(0); }
  AffineExpr rhs() const { return ref<AffineExpr>(1); }
};

class AffineConstantExpr
    : public detail::NodeView<AffineExpr, NodeKind::AffineConstant> {
public:
  using NodeView::NodeView;
  int64_t value() const { return int64_t(storage->word); }
};

class AffineDimExpr : public detail::NodeView<AffineExpr, NodeKind::AffineDim> {
public:
  using NodeView::NodeView;
  unsigned position() const { return unsigned(storage->word); }
};

class AffineSymbolExpr
    : public detail::NodeView<AffineExpr, NodeKind::AffineSymbol> {
public:
  using NodeView::NodeView;
  unsigned position() const { return unsigned(storage->word); }
};

/// Collects like terms and cancels common factors of divisions. The result is
/// dimensions, then symbols, then divisions, then the constant.
AffineExpr simplifyAffineExpr(AffineExpr expr, unsigned numDims,
                              unsigned numSymbols);

raw_ostream &operator<<(raw_ostream &os, AffineExpr expr);

} // namespace cairn

#endif // CAIRN_IR_AFFINEEXPR_H
