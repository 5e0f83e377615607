//===- Arguments.h - How values are passed to blocks and calls ------------===//
//
// A memref is passed as several scalars; any other value as one, in its
// converted type.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_CONVERSION_LLVM_ARGUMENTS_H
#define CAIRN_LIB_CONVERSION_LLVM_ARGUMENTS_H

#include "Conversion/LLVM/Lowering.h"

namespace cairn {

enum class Passing : uint8_t {
  /// Upstream's calling convention: every field of the descriptor.
  AllFields,
  /// The aligned pointer alone. The memref's type must state all the rest.
  BarePointer,
  /// The pointers, and the fields that the type leaves open. For branches.
  OpenFields,
};

/// How the function is called, by its own attribute or by the options.
Passing passingOf(Lowering &lowering, Operation *function);

/// Fails if a value of `type` cannot be passed in this way.
LogicalResult appendPassedTypes(Lowering &lowering, Type type, Passing passing,
                                SmallVectorImpl<Type> &types);
void appendPassedValues(Lowering &lowering, ValueRange values, Passing passing,
                        SmallVectorImpl<Value> &passed);

/// Defines `original` by the first of `passed`. Returns those left over.
ValueRange defineFromPassed(Lowering &lowering, Value original, Passing passing,
                            ValueRange passed);

/// The struct of `type` in which a function returns several `results`.
Value packResults(Lowering &lowering, Type type, ValueRange results);
/// The fields of such a struct.
SmallVector<Value, 4> unpackResults(Lowering &lowering, Value packed);

/// Whether some argument of `block` is not yet of an llvm type.
bool needsConversion(Lowering &lowering, const Block &block);
void convertArguments(Lowering &lowering, Block &block, Passing passing);

} // namespace cairn

#endif // CAIRN_LIB_CONVERSION_LLVM_ARGUMENTS_H
