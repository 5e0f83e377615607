//===- DescriptorStorage.h - Room for unranked descriptors ----------------===//
//
// An unranked memref is a value, but points at memory, which must hold its
// descriptor for as long as the value is wanted without growing the stack.
//
// In a function that keeps descriptors (see FrameAnalysis.h), none is ever
// overwritten. One that is made repeatedly goes in a list on the heap, which is
// freed when the function returns. If the memory that it is stored in may
// outlive the function, it goes in a list that is freed when `main` returns.
//
// In any other function, each op has one place, and overwrites it when it runs
// again. By then the old value can only be held by a block argument, so a block
// copies the descriptors that it is passed into places of its own. The place is
// a slot in the frame, unless the function may recurse or the rank is too high.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_CONVERSION_DESCRIPTORS_DESCRIPTORSTORAGE_H
#define CAIRN_LIB_CONVERSION_DESCRIPTORS_DESCRIPTORSTORAGE_H

#include "Conversion/LLVM/Lowering.h"

namespace cairn {

/// Room for the descriptor of `result`, an unranked memref that `op` defines.
/// `op` is being lowered.
Value allocateDescriptor(Lowering &lowering, Operation *op, Value result,
                         IndexValue rank);
/// Copies a descriptor into such room.
UnrankedFields copyDescriptor(Lowering &lowering, Operation *op, Value result,
                              UnrankedFields fields);

/// Whether the function being lowered can have memory on the heap.
bool canUseAllocator(Lowering &lowering);
/// As many bytes as the product of `factors`, which are freed along with the
/// function's descriptors. Needs `canUseAllocator`.
Value allocateUntilReturn(Lowering &lowering, Operation *op,
                          ArrayRef<IndexValue> factors, uint64_t alignment);

/// Before `block` is walked, starts it with an op that stands for the copying
/// of its unranked arguments, if it needs one.
void requestArgumentCopies(Lowering &lowering, Block &block);
/// Whether `op` is such a request, and the rule that lowers one.
bool isArgumentCopy(Operation *op);
LogicalResult lowerArgumentCopy(Lowering &lowering, Operation *op);

/// Whether the function, whose body has been walked, needs `freeDescriptors`.
bool hasDescriptorsToFree(Lowering &lowering);
/// Frees the descriptors on the heap before `exit`, which leaves the function
/// and is being lowered.
void freeDescriptors(Lowering &lowering, Operation *exit);

} // namespace cairn

#endif // CAIRN_LIB_CONVERSION_DESCRIPTORS_DESCRIPTORSTORAGE_H
