//===- Utils.h - Making constants -----------------------------------------===//
//
// Shorthands for the dialects and passes that build arith ops. Wherever a type
// is asked for, a vector or a tensor of static shape gives a splat.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_ARITH_IR_UTILS_H
#define CAIRN_LIB_DIALECT_ARITH_IR_UTILS_H

#include "cairn/Dialect/Arith/Ops.h"
#include "cairn/IR/Builder.h"
#include "cairn/Interfaces/Constants.h"

namespace cairn::arith {

/// Whether `type` is a scalar, or has a shape that a splat can fill.
bool canSplat(Type type);
/// `scalar`, in the shape of `type`. Null unless `canSplat(type)`.
Attribute splatAttr(Type type, Attribute scalar);
Attribute intAttr(Type type, int64_t value);
Attribute intAttr(Type type, const APInt &value);

Value createConstant(Builder &builder, Attribute value);
Value createIndex(Builder &builder, int64_t value);
Value createInt(Builder &builder, Type type, int64_t value);
Value createInt(Builder &builder, Type type, const APInt &value);
Value createFloat(Builder &builder, Type type, double value);

/// The value in `result`, or else a new constant of its attribute.
Value createValue(Builder &builder, FoldResult result);
/// The same, but an integer attribute of any type becomes an index.
Value createIndexValue(Builder &builder, FoldResult result);

/// `lhs` combined with `rhs`, which have one type. `assign` gives `rhs`.
Value createReduction(Builder &builder, AtomicRMWKind kind, Value lhs,
                      Value rhs);
/// The scalar that `kind` combines with any other to give that other.
TypedAttr identityOf(AtomicRMWKind kind, Type scalar);

} // namespace cairn::arith

#endif // CAIRN_LIB_DIALECT_ARITH_IR_UTILS_H
