//===- LLVMTypeConverter.cpp - The llvm type for a type -------------------===//

#include "Conversion/LLVM/LLVMTypeConverter.h"

#include "cairn/Interfaces/Representation.h"

using namespace cairn;

LLVMTypeConverter::LLVMTypeConverter(Context &context, unsigned indexBitwidth)
    : index(IntegerType::get(context, indexBitwidth)),
      pointer(LLVM::pointerType(context)) {}

LLVM::PointerType LLVMTypeConverter::pointerType(BaseMemRefType type) const {
  if (!type.memorySpace())
    return pointer;
  return LLVM::pointerType(type.context(), *type.memorySpaceAsInt());
}

Type LLVMTypeConverter::compute(Type type) {
  Context &context = type.context();
  if (type.isIndex())
    return index;
  if (type.isIntOrFloat())
    return LLVM::isCompatibleFloat(type) ? type
           : type.isInteger() || type.bitWidth() < 16
               ? IntegerType::get(context, type.bitWidth())
               : Type();
  if (auto memref = dyn_cast<BaseMemRefType>(type))
    return convertMemRef(memref);
  if (auto vector = dyn_cast<VectorType>(type))
    return convertVector(vector);
  if (auto complex = dyn_cast<ComplexType>(type)) {
    Type part = convert(complex.elementType());
    return part ? LLVM::structType(context, {part, part}) : Type();
  }
  if (isa<FunctionType>(type))
    return pointer;
  if (LLVM::isAggregateType(type))
    return convertAggregate(type);
  if (Type representation = representationOf(type))
    return convert(representation);
  return LLVM::isValueType(type) ? type : Type();
}

Type LLVMTypeConverter::convertVector(VectorType type) {
  Type element = convert(type.elementType());
  if (!element)
    return Type();
  if (type.rank() == 0)
    return VectorType::get(1, element);
  // An array cannot be scalable.
  if (llvm::is_contained(type.scalableDims().drop_back(), true))
    return Type();
  Type result = VectorType::get(type.shape().take_back(), element,
                                type.scalableDims().take_back());
  for (int64_t size : llvm::reverse(type.shape().drop_back()))
    result = LLVM::arrayType(result, size);
  return result;
}

Type LLVMTypeConverter::convertMemRef(BaseMemRefType type) {
  std::optional<unsigned> space = type.memorySpaceAsInt();
  if (!convert(type.elementType()) || !space || *space > LLVM::maxAddressSpace)
    return Type();
  auto ranked = dyn_cast<MemRefType>(type);
  if (!ranked)
    return LLVM::structType(type.context(), {index, pointer});
  if (!ranked.isStrided())
    return Type();
  SmallVector<Type, 5> fields(2, pointerType(type));
  fields.push_back(index);
  if (ranked.rank() != 0)
    fields.append(2, LLVM::arrayType(index, ranked.rank()));
  return LLVM::structType(type.context(), fields);
}

Type LLVMTypeConverter::convertAggregate(Type type) {
  if (auto array = dyn_cast<LLVM::ArrayType>(type)) {
    Type element = convert(array.elementType());
    return element ? LLVM::arrayType(element, array.size()) : Type();
  }
  auto record = cast<LLVM::StructType>(type);
  SmallVector<Type> fields;
  bool changes = false;
  for (size_t i = 0, e = LLVM::numFields(record); i != e; ++i) {
    Type field = LLVM::fieldType(record, i);
    if (!fields.emplace_back(convert(field)))
      return Type();
    changes |= fields.back() != field;
  }
  return changes ? LLVM::structType(type.context(), fields, record.isPacked())
                 : type;
}
