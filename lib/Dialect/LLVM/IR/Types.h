//===- Types.h - Making and taking apart llvm types -----------------------===//
//
// The dialect's types hold their parameters as attributes; these functions work
// with them as types. LLVM's integers, floats and 1-D vectors are the builtin
// ones. Hooks.h declares the predicates, such as `isCompatibleType`.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_LLVM_IR_TYPES_H
#define CAIRN_LIB_DIALECT_LLVM_IR_TYPES_H

#include "Dialect/LLVM/Hooks.h"

namespace cairn::LLVM {

/// LLVM IR has 24 bits for one.
inline constexpr unsigned maxAddressSpace = 0xffffff;

inline PointerType pointerType(Context &context, unsigned addressSpace = 0) {
  return PointerType::get(context, addressSpace);
}

inline ArrayType arrayType(Type element, uint64_t size) {
  return ArrayType::get(element.context(), element, int64_t(size));
}

/// A struct with no name.
StructType structType(Context &context, ArrayRef<Type> fields,
                      bool isPacked = false);

/// False for an opaque struct, and for one that is only named.
inline bool hasBody(StructType type) { return isa<ArrayAttr>(type.fields()); }

/// Zero if the struct has no body.
inline size_t numFields(StructType type) {
  return hasBody(type) ? cast<ArrayAttr>(type.fields()).size() : 0;
}

inline Type fieldType(StructType type, size_t index) {
  return cast<TypeAttr>(cast<ArrayAttr>(type.fields())[index]).value();
}

/// The member of nested structs and arrays at `position`, or null.
Type memberType(Type aggregate, ArrayRef<int64_t> position);

/// A null or void `result` means that there is none.
FuncType funcType(Context &context, Type result, ArrayRef<Type> parameters,
                  bool isVariadic = false);

/// Null for void.
inline Type resultType(FuncType type) {
  FunctionType signature = type.signature();
  return signature.numResults() != 0 ? signature.result(0) : Type();
}

inline ArrayRef<Type> parameterTypes(FuncType type) {
  return type.signature().inputs();
}

/// Whether LLVM IR has this float type.
bool isCompatibleFloat(Type type);

/// Stands in `rawConstantIndices` for an index that is an operand.
inline constexpr int32_t dynamicGEPIndex = INT32_MIN;
/// An index is written in the op only if it fits so many bits, as in upstream.
inline constexpr unsigned constantGEPIndexBits = 29;

} // namespace cairn::LLVM

#endif // CAIRN_LIB_DIALECT_LLVM_IR_TYPES_H
