//===- Generated.h - What generated wrappers are made of ------------------===//
//
// Included by every generated Ops.h. Nothing here is meant to be called by
// hand.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_GENERATED_H
#define CAIRN_IR_GENERATED_H

#include "cairn/IR/AffineMap.h"
#include "cairn/IR/Builder.h"
#include "cairn/IR/IntegerSet.h"
#include "cairn/IR/OpView.h"
#include "cairn/Model/Constraint.h"

namespace cairn::detail {

inline Value valueOrNull(ValueRange group) {
  return group.empty() ? Value() : group.front();
}

inline ValueRange optionalGroup(const Value &value) {
  return value ? ValueRange(value) : ValueRange();
}

inline TypeRange optionalGroup(const Type &type) {
  return type ? TypeRange(type) : TypeRange();
}

/// The successors of `op`, from the one at `first` on.
SmallVector<Block *> successorsFrom(const Operation *op, unsigned first);

/// Creates an op from its groups. With no `results`, their types are inferred.
Operation *createOp(const Builder &builder, const OpDef &def,
                    std::initializer_list<TypeRange> results,
                    std::initializer_list<ValueRange> operands,
                    std::initializer_list<Attribute> slots,
                    std::initializer_list<ArrayRef<Block *>> successors = {},
                    unsigned numVariadicRegions = 0);

} // namespace cairn::detail

#endif // CAIRN_IR_GENERATED_H
