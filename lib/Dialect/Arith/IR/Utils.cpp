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
