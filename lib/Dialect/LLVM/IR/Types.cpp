//===- Types.cpp - Which types LLVM IR has --------------------------------===//

#include "Dialect/LLVM/IR/Types.h"

namespace cairn::LLVM {

StructType structType(Context &context, ArrayRef<Type> fields, bool isPacked) {
  SmallVector<Attribute, 8> attrs;
  for (Type field : fields)
    attrs.push_back(TypeAttr::get(field));
  return StructType::get(context, ArrayAttr::get(context, attrs), isPacked,
                         UnitAttr::get(context));
}

Type memberType(Type aggregate, ArrayRef<int64_t> position) {
  for (int64_t index : position) {
    auto array = dyn_cast<ArrayType>(aggregate);
    auto record = dyn_cast<StructType>(aggregate);
    if (array && uint64_t(index) < uint64_t(array.size()))
      aggregate = array.elementType();
    else if (record && uint64_t(index) < numFields(record))
      aggregate = fieldType(record, index);
    else
      return Type();
  }
  return aggregate;
}

FuncType funcType(Context &context, Type result, ArrayRef<Type> parameters,
                  bool isVariadic) {
  bool hasResult = result && !isa<VoidType>(result);
  auto signature =
      FunctionType::get(context, parameters, ArrayRef(&result, hasResult));
  return FuncType::get(context, signature, isVariadic);
}

bool isCompatibleFloat(Type type) {
  auto number = dyn_cast<FloatType>(type);
  return number && number.floatKind() <= FloatKind::F128;
}

/// The lane of a 1-D vector; any other type itself.
static Type laneOrSelf(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return vector && vector.rank() == 1 ? vector.elementType() : type;
}

bool isIntegerLike(Type type) { return laneOrSelf(type).isSignlessInteger(); }
bool isBoolLike(Type type) { return laneOrSelf(type).isSignlessInteger(1); }
bool isPointerLike(Type type) { return isa<PointerType>(laneOrSelf(type)); }

bool isFloatLike(Type type) {
  Type lane = laneOrSelf(type);
  return isCompatibleFloat(lane) || isa<DoubleDoubleType>(lane);
}

bool isVectorType(Type type) {
  return isa<VectorType>(type) &&
         (isIntegerLike(type) || isFloatLike(type) || isPointerLike(type));
}

bool isAggregateType(Type type) { return isa<StructType, ArrayType>(type); }

// This looks no deeper than the outermost type, and so takes constant time.
bool isCompatibleType(Type type) {
  if (auto own = dyn_cast<DialectType>(type))
    return own.definition().dialect == &dialect;
  if (auto vector = dyn_cast<VectorType>(type))
    return vector.rank() == 1;
  return type.isSignlessInteger() || isCompatibleFloat(type);
}

bool isValueType(Type type) {
  return isCompatibleType(type) && !isa<VoidType, FuncType>(type);
}

bool isStorableType(Type type) {
  if (!isa<DialectType>(type))
    return isCompatibleType(type);
  if (auto record = dyn_cast<StructType>(type))
    return hasBody(record);
  return isa<PointerType>(type) ||
         (isValueType(type) && !isa<TokenType, LabelType, MetadataType>(type));
}

} // namespace cairn::LLVM
