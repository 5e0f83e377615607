//===- ResultSizes.h - Sizes in terms of operands ---------------*- C++ -*-===//
//
// Says how large a shaped result is without looking at the result, so that
// asking for a size does not keep the op alive, and a buffer can be allocated
// before the op runs. The answer is data: nothing is built until a caller wants
// it.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_INTERFACES_RESULTSIZES_H
#define CAIRN_INTERFACES_RESULTSIZES_H

#include "cairn/IR/AffineExpr.h"
#include "cairn/IR/Operation.h"

namespace cairn {

/// A number that is known before the op runs.
struct SizeTerm {
  bool operator==(const SizeTerm &) const = default;
  bool isIndex() const { return value.type().isIndex(); }

  /// An index, or a shaped value whose size in dimension `dim` is meant.
  Value value;
  unsigned dim = 0;
};

/// One size of a result.
struct ResultSize {
  static ResultSize constant(Context &context, int64_t size) {
    return {AffineExpr::constant(context, size), {}};
  }
  static ResultSize ofIndex(Value index) {
    return {AffineExpr::symbol(index.context(), 0), {{index}}};
  }
  /// A constant if the type of `shaped` states that size.
  static ResultSize ofDim(Value shaped, unsigned dim);

  /// Null unless the size is just one of the terms.
  const SizeTerm *singleTerm() const {
    auto symbol = dyn_cast<AffineSymbolExpr>(formula);
    return symbol ? &terms[symbol.position()] : nullptr;
  }

  /// These keep the formula within the limits on affine expressions only if
  /// few sizes are combined; `resultSize` checks.
  ResultSize operator+(const ResultSize &other) const;
  ResultSize operator*(const ResultSize &other) const;

  /// It has no dimensions, and symbol `i` stands for `terms[i]`.
  AffineExpr formula;
  SmallVector<SizeTerm, 2> terms;
};

struct ResultSizes {
  static const char id;
  /// Is asked only about a dimension that the type of `result` has, and leaves
  /// dynamic. Empty if the operands do not say.
  std::optional<ResultSize> (*sizeOf)(Value result, unsigned dim);
};

/// One size of `value`, which has a rank above `dim`, from its type or from the
/// op that defines it. A result that is tied to an init has that init's sizes,
/// so a destination-style op needs no `ResultSizes`.
std::optional<ResultSize> resultSize(Value value, unsigned dim);

} // namespace cairn

#endif // CAIRN_INTERFACES_RESULTSIZES_H
