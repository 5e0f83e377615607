//===- AffineMap.h - Affine maps ------------------------------------------===//
//
// `(dimensions)[symbols] -> (results)`. A map and its attribute are two handles
// to one node, so going between them is free.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_AFFINEMAP_H
#define CAIRN_IR_AFFINEMAP_H

#include "cairn/IR/AffineExpr.h"
#include "cairn/IR/Attribute.h"

namespace cairn {

class AffineMap : public detail::NodeHandle {
public:
  constexpr AffineMap() = default;
  explicit constexpr AffineMap(const detail::Node *node) : NodeHandle(node) {}

  static AffineMap get(Context &context, unsigned numDims, unsigned numSymbols,
                       ArrayRef<AffineExpr> results = {});
  static AffineMap get(unsigned numDims, unsigned numSymbols,
                       AffineExpr result) {
    return get(result.context(), numDims, numSymbols, result);
  }
  /// `() -> (value)`
  static AffineMap constant(Context &context, int64_t value);
  /// `(d0, d1) -> (d0, d1)`
  static AffineMap identity(Context &context, unsigned numDims);
  /// `()[s0] -> (s0)`
  static AffineMap symbolIdentity(Context &context);
  /// The last `numResults` dimensions.
  static AffineMap minorIdentity(Context &context, unsigned numDims,
                                 unsigned numResults);
  /// Result `i` is dimension `order[i]`.
  static AffineMap permutation(Context &context, ArrayRef<unsigned> order);

  bool operator==(const AffineMap &other) const {
    return storage == other.storage;
  }

  unsigned numDims() const { return uint32_t(storage->word); }
  unsigned numSymbols() const { return uint32_t(storage->word >> 32); }
  unsigned numInputs() const { return numDims() + numSymbols(); }
  unsigned numResults() const { return storage->numRefs; }
  ArrayRef<AffineExpr> results() const { return refs<AffineExpr>(); }
  AffineExpr result(unsigned index) const { return results()[index]; }
  /// Of a result that is a dimension.
  unsigned dimPosition(unsigned index) const {
    return cast<AffineDimExpr>(result(index)).position();
  }

  /// Whether the results are the dimensions, in order.
  bool isIdentity() const;
  bool isMinorIdentity() const;
  bool isPermutation() const;
  /// Whether the results are distinct dimensions, or zeros if allowed.
  bool isProjectedPermutation(bool allowZeros = false) const;
  /// `() -> ()`
  bool isEmpty() const { return numInputs() == 0 && numResults() == 0; }
  bool isConstant() const;
  bool isSingleConstant() const { return numResults() == 1 && isConstant(); }
  int64_t singleConstantResult() const { return *result(0).asConstant(); }
  bool isFunctionOfDim(unsigned position) const;
  bool isFunctionOfSymbol(unsigned position) const;
  /// See `AffineExpr::isWithinLimits`.
  bool isWithinLimits() const;

  void walk(function_ref<void(AffineExpr)> visit) const;

  /// The same inputs, with other results.
  AffineMap withResults(ArrayRef<AffineExpr> newResults) const {
    return get(context(), numDims(), numSymbols(), newResults);
  }
  AffineMap sliceResults(unsigned first, unsigned count) const {
    return withResults(results().slice(first, count));
  }
  AffineMap replaceDimsAndSymbols(ArrayRef<AffineExpr> dims,
                                  ArrayRef<AffineExpr> symbols,
                                  unsigned newNumDims,
                                  unsigned newNumSymbols) const;
  AffineMap replace(AffineExpr from, AffineExpr to, unsigned newNumDims,
                    unsigned newNumSymbols) const;
  /// Makes room for `shift` new inputs at position `first`.
  AffineMap shiftDims(unsigned shift, unsigned first = 0) const;
  AffineMap shiftSymbols(unsigned shift, unsigned first = 0) const;
  /// This map applied to the results of `inner`, whose symbols follow ours.
  AffineMap compose(AffineMap inner) const;
  /// Of a permutation; null for any other map.
  AffineMap inversePermutation() const;

  /// Appends the value of every result, given the dimensions and then the
  /// symbols. Fails if `AffineExpr::constantFold` does for any.
  LogicalResult constantFold(ArrayRef<std::optional<int64_t>> operands,
                             SmallVectorImpl<int64_t> &values) const;
  /// Replaces the results that fold with their values.
  AffineMap
  partialConstantFold(ArrayRef<std::optional<int64_t>> operands) const;
};

/// Applies `simplifyAffineExpr` to each result.
AffineMap simplifyAffineMap(AffineMap map);

raw_ostream &operator<<(raw_ostream &os, AffineMap map);

class AffineMapAttr
    : public detail::NodeView<Attribute, NodeKind::AffineMapAttr> {
public:
  using NodeView::NodeView;
  static AffineMapAttr get(AffineMap map) { return AffineMapAttr(map.node()); }
  AffineMap value() const { return AffineMap(storage); }
};

} // namespace cairn

#endif // CAIRN_IR_AFFINEMAP_H
