//===- Footprint.h - How much memory a buffer takes -----------------------===//
//
// Sizes as on a 64-bit target, for budgets. The lowering has the exact ones.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_ANALYSIS_BUFFER_FOOTPRINT_H
#define CAIRN_LIB_ANALYSIS_BUFFER_FOOTPRINT_H

#include "cairn/IR/Types.h"
#include "cairn/Support/LLVM.h"

namespace cairn {

/// The elements from the base up to the last one of a buffer of `type` that has
/// this static shape. Empty if the offset or a stride is dynamic or negative.
/// Saturates.
std::optional<uint64_t> extentOf(MemRefType type, ArrayRef<int64_t> shape);

/// The bytes that a buffer of `type` takes if it has this static shape. Empty
/// if its elements or its layout are not understood. Saturates.
std::optional<uint64_t> footprint(MemRefType type, ArrayRef<int64_t> shape);

} // namespace cairn

#endif // CAIRN_LIB_ANALYSIS_BUFFER_FOOTPRINT_H
