//===- Deallocate.h - Frees each heap buffer after its last use -----------===//
//
// Ownership.h works out who frees what, and Deallocate.cpp writes that into the
// IR. At the boundary of a function the rules are MLIR's: an argument stays the
// caller's, and each result becomes the caller's.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_MEMORY_DEALLOCATE_DEALLOCATE_H
#define CAIRN_LIB_MEMORY_DEALLOCATE_DEALLOCATE_H

#include "Memory/Bufferize/Bufferize.h"

namespace cairn {

class ManagedBuffers;

struct DeallocationOptions {
  /// Whether a function that only this module calls may return a buffer that it
  /// does not own, rather than a copy.
  bool letsPrivateFunctionsLend = false;
  /// If set, no other buffer is freed, and no other result is copied.
  const MadeBuffers *only = nullptr;
  /// Whether even a free that is certain is a `bufferization.dealloc`, for a
  /// later pass to lower.
  bool defersFrees = false;
  /// For a nested pass: what the functions beside its op free or keep.
  const ManagedBuffers *managedInParent = nullptr;
};

/// Leaves a `bufferization.dealloc` where only the run can tell what to free.
LogicalResult insertDeallocations(Operation *root,
                                  const DeallocationOptions &options);

/// The same, and then turns those into tests and `memref.dealloc`.
LogicalResult deallocateAndLower(Operation *root,
                                 const DeallocationOptions &options);

/// Marks `free` and the allocation that it is given as none of a deallocation
/// pass's business. That of `mlir-opt` refuses any other free in its input.
void markAsManual(Operation *free);

/// Erases the blocks inside `root` that no branch leads to.
void eraseUnreachableBlocksIn(Operation *root);

} // namespace cairn

#endif // CAIRN_LIB_MEMORY_DEALLOCATE_DEALLOCATE_H
