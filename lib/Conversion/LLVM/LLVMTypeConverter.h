//===- LLVMTypeConverter.h - The llvm type for a type ---------------------===//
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
//   a dialect's own type  that of its `TypeRepresentation`
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_CONVERSION_LLVM_LLVMTYPECONVERTER_H
#define CAIRN_LIB_CONVERSION_LLVM_LLVMTYPECONVERTER_H

#include "Dialect/LLVM/IR/Types.h"
#include "cairn/Conversion/TypeConverter.h"

namespace cairn {

class LLVMTypeConverter final : public TypeConverter {
public:
  LLVMTypeConverter(Context &context, unsigned indexBitwidth);

  IntegerType indexType() const { return index; }
  /// In address space zero.
  LLVM::PointerType pointerType() const { return pointer; }
  /// Of the buffer of a memref that can be converted.
  LLVM::PointerType pointerType(BaseMemRefType type) const;

private:
  Type compute(Type type) override;
  Type convertVector(VectorType type);
  Type convertMemRef(BaseMemRefType type);
  Type convertAggregate(Type type);

  IntegerType index;
  LLVM::PointerType pointer;
};

} // namespace cairn

#endif // CAIRN_LIB_CONVERSION_LLVM_LLVMTYPECONVERTER_H
