//===- Utils.cpp - Making constants ---------------------------------------===//

#include "Dialect/Arith/IR/Utils.h"

using namespace cairn;

bool arith::canSplat(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  return !shaped || shaped.hasStaticShape();
}

Attribute arith::splatAttr(Type type, Attribute scalar) {
  if (!canSplat(type))
    return {};
  if (auto shaped = dyn_cast<ShapedType>(type))
    return DenseElementsAttr::getSplat(shaped, scalar);
  return scalar;
}

Attribute arith::intAttr(Type type, int64_t value) {
  return splatAttr(type, IntegerAttr::get(elementTypeOrSelf(type), value));
}

Attribute arith::intAttr(Type type, const APInt &value) {
  return splatAttr(type, IntegerAttr::get(elementTypeOrSelf(type), value));
}

Value arith::createConstant(Builder &builder, Attribute value) {
  Type type = cast<TypedAttr>(value).type();
  return builder.create(ConstantOp::definition, type, {}, value)->result();
}

Value arith::createIndex(Builder &builder, int64_t value) {
  return createConstant(builder,
                        IntegerAttr::getIndex(builder.context(), value));
}

Value arith::createInt(Builder &builder, Type type, int64_t value) {
  return createConstant(builder, intAttr(type, value));
}

Value arith::createInt(Builder &builder, Type type, const APInt &value) {
  return createConstant(builder, intAttr(type, value));
}

Value arith::createFloat(Builder &builder, Type type, double value) {
  return createConstant(
      builder, splatAttr(type, FloatAttr::get(elementTypeOrSelf(type), value)));
}

Value arith::createValue(Builder &builder, FoldResult result) {
  return result.value() ? result.value()
                        : createConstant(builder, result.attribute());
}

Value arith::createIndexValue(Builder &builder, FoldResult result) {
  if (result.value())
    return result.value();
  return createIndex(builder, cast<IntegerAttr>(result.attribute()).sext());
}

Value arith::createReduction(Builder &builder, AtomicRMWKind kind, Value lhs,
                             Value rhs) {
  auto create = [&](const OpDef &combiner) {
    return builder.create(combiner, lhs.type(), {lhs, rhs})->result();
  };
  // clang-format off
  switch (kind) {
  case AtomicRMWKind::addf: return create(AddFOp::definition);
  case AtomicRMWKind::addi: return create(AddIOp::definition);
  case AtomicRMWKind::andi: return create(AndIOp::definition);
  case AtomicRMWKind::assign: return rhs;
  case AtomicRMWKind::maximumf: return create(MaximumFOp::definition);
  case AtomicRMWKind::maxnumf: return create(MaxNumFOp::definition);
  case AtomicRMWKind::maxs: return create(MaxSIOp::definition);
  case AtomicRMWKind::maxu: return create(MaxUIOp::definition);
  case AtomicRMWKind::minimumf: return create(MinimumFOp::definition);
  case AtomicRMWKind::minnumf: return create(MinNumFOp::definition);
  case AtomicRMWKind::mins: return create(MinSIOp::definition);
  case AtomicRMWKind::minu: return create(MinUIOp::definition);
  case AtomicRMWKind::mulf: return create(MulFOp::definition);
  case AtomicRMWKind::muli: return create(MulIOp::definition);
  case AtomicRMWKind::ori: return create(OrIOp::definition);
  case AtomicRMWKind::xori: return create(XOrIOp::definition);
  }
  // clang-format on
  llvm_unreachable("the verifier admits no other kind");
}

TypedAttr arith::identityOf(AtomicRMWKind kind, Type scalar) {
  auto infinity = [&](bool isNegative) {
    const llvm::fltSemantics &semantics = cast<FloatType>(scalar).semantics();
    return FloatAttr::get(scalar,
                          APFloat::semanticsHasInf(semantics)
                              ? APFloat::getInf(semantics, isNegative)
                              : APFloat::getLargest(semantics, isNegative));
  };
  auto integer = [&](APInt (*make)(unsigned)) {
    return IntegerAttr::get(scalar, make(scalar.bitWidth()));
  };
  switch (kind) {
  case AtomicRMWKind::mulf:
  case AtomicRMWKind::muli:
    return oneAttr(scalar);
  case AtomicRMWKind::maximumf:
  case AtomicRMWKind::maxnumf:
    return infinity(/*isNegative=*/true);
  case AtomicRMWKind::minimumf:
  case AtomicRMWKind::minnumf:
    return infinity(/*isNegative=*/false);
  case AtomicRMWKind::andi:
  case AtomicRMWKind::minu:
    return integer(APInt::getAllOnes);
  case AtomicRMWKind::maxs:
    return integer(APInt::getSignedMinValue);
  case AtomicRMWKind::mins:
    return integer(APInt::getSignedMaxValue);
  default:
    return zeroAttr(scalar);
  }
}
