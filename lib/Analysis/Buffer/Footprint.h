//===- Footprint.h - How much memory a buffer takes -----------------------===//
//
// For the budgets of passes, by the layout of the module's target.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_ANALYSIS_BUFFER_FOOTPRINT_H
#define CAIRN_LIB_ANALYSIS_BUFFER_FOOTPRINT_H

#include "Dialect/LLVM/IR/TargetInfo.h"

namespace cairn {

/// The elements from the base up to the last one of a buffer of `type` that has
/// this static shape. Empty if the offset or a stride is dynamic or negative.
/// Saturates.
std::optional<uint64_t> extentOf(MemRefType type, ArrayRef<int64_t> shape);

/// The bytes that a buffer of `type` takes if it has this static shape. Empty
/// if its elements or its layout are not understood. Saturates.
std::optional<uint64_t> footprint(const TargetInfo &target, MemRefType type,
                                  ArrayRef<int64_t> shape);

/// How much such a buffer may add to a stack frame, with the padding that
/// `alignment`, or that of its elements, calls for. Never zero.
std::optional<uint64_t> stackFootprint(const TargetInfo &target,
                                       MemRefType type, ArrayRef<int64_t> shape,
                                       std::optional<int64_t> alignment);

} // namespace cairn

#endif // CAIRN_LIB_ANALYSIS_BUFFER_FOOTPRINT_H
