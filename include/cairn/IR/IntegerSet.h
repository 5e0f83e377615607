//===- IntegerSet.h - Sets of integer points ------------------------------===//
//
// `(dimensions)[symbols] : (constraints)`, where each constraint says that an
// affine expression is zero, or is at least zero. A set and its attribute are
// two handles to one node.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_INTEGERSET_H
#define CAIRN_IR_INTEGERSET_H

#include "cairn/IR/AffineExpr.h"
#include "cairn/IR/Attribute.h"

namespace cairn {

class IntegerSet : public detail::NodeHandle {
public:
  constexpr IntegerSet() = default;
  explicit constexpr IntegerSet(const detail::Node *node) : NodeHandle(node) {}

  /// There is at least one constraint, and a flag for each.
  static IntegerSet get(unsigned numDims, unsigned numSymbols,
                        ArrayRef<AffineExpr> constraints,
                        ArrayRef<bool> equalityFlags);

  bool operator==(const IntegerSet &other) const {
    return storage == other.storage;
  }

  unsigned numDims() const { return uint32_t(storage->word); }
  unsigned numSymbols() const { return uint32_t(storage->word >> 32); }
  unsigned numInputs() const { return numDims() + numSymbols(); }
  unsigned numConstraints() const { return storage->numRefs; }
  ArrayRef<AffineExpr> constraints() const { return refs<AffineExpr>(); }
  AffineExpr constraint(unsigned index) const { return constraints()[index]; }
  ArrayRef<bool> equalityFlags() const {
    return bytesAs<bool>(numConstraints());
  }
  bool isEquality(unsigned index) const { return equalityFlags()[index]; }
  /// Whether its one constraint is `1 == 0`; other sets may have no points too.
  bool isEmptySet() const;

  void walk(function_ref<void(AffineExpr)> visit) const;
  IntegerSet replaceDimsAndSymbols(ArrayRef<AffineExpr> dims,
                                   ArrayRef<AffineExpr> symbols,
                                   unsigned newNumDims,
                                   unsigned newNumSymbols) const;
};

raw_ostream &operator<<(raw_ostream &os, IntegerSet set);

class IntegerSetAttr
    : public detail::NodeView<Attribute, NodeKind::IntegerSetAttr> {
public:
  using NodeView::NodeView;
  static IntegerSetAttr get(IntegerSet set) {
    return IntegerSetAttr(set.node());
  }
  IntegerSet value() const { return IntegerSet(storage); }
};

} // namespace cairn

#endif // CAIRN_IR_INTEGERSET_H
