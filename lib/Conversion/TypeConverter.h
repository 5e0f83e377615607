//===- TypeConverter.h - The llvm type that stands for a type -------------===//
//
// The mapping is upstream's, since it is the ABI:
//
//   index                 an integer of the configured width
//   si32, ui32            i32
//   floats below 16 bits  an integer of their width
//   complex<T>            struct<(T, T)>
//   vector<T>             vector<1xT>
//   vector<2x3x4xT>       array<2 x array<3 x vector<4xT>>>
//   a function type       ptr
//   a strided memref      struct<(ptr, ptr, index, array<R x index> twice)>
//   an unranked memref    struct<(index, ptr)>
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_CONVERSION_TYPECONVERTER_H
#define CAIRN_LIB_CONVERSION_TYPECONVERTER_H

#include "Dialect/LLVM/IR/Types.h"

namespace cairn {

/// Remembers its answers, so it is for one thread at a time.
class TypeConverter {
public:
  TypeConverter(Context &context, unsigned indexBitwidth);

  /// Null if `type` has no counterpart. An llvm type is its own.
  Type convert(Type type) {
    if (type.isIndex())
      return index;
    if (type.isSignlessInteger() || type.isF32() || type.isF64())
      return type;
    return convertSlowly(type);
  }

  IntegerType indexType() const { return index; }
  /// In address space zero.
  LLVM::PointerType pointerType() const { return pointer; }
  /// Of the buffer of a memref that can be converted.
  LLVM::PointerType pointerType(BaseMemRefType type) const;

private:
  Type convertSlowly(Type type);
  Type compute(Type type);
  Type convertVector(VectorType type);
  Type convertMemRef(BaseMemRefType type);
  Type convertAggregate(Type type);

  IntegerType index;
  LLVM::PointerType pointer;
  DenseMap<Type, Type> known;
};

} // namespace cairn

#endif // CAIRN_LIB_CONVERSION_TYPECONVERTER_H
