//===- DescriptorStorage.h - Room for unranked descriptors ----------------===//
//
// An unranked memref is a value, but points at memory, which must hold its
// descriptor for as long as the value is wanted without growing the stack.
//
// Each op that makes a descriptor has one slot in the frame, and overwrites it
// when it runs again. By then the old value can only be held by a block
// argument or by memory. So a block copies the descriptors that it is passed
// into slots of its own. What may be stored, or fits no slot, goes in a list on
// the heap, which the function frees when it returns.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_CONVERSION_DESCRIPTORSTORAGE_H
#define CAIRN_LIB_CONVERSION_DESCRIPTORSTORAGE_H

#include "Conversion/Lowering.h"

namespace cairn {

/// Room for the descriptor of `result`, an unranked memref that `op` defines.
/// `op` is being lowered. A null `result` is used only by `op` itself.
Value allocateDescriptor(Lowering &lowering, Operation *op, Value result,
                         IndexValue rank);
/// Copies a descriptor into such room.
UnrankedFields copyDescriptor(Lowering &lowering, Operation *op, Value result,
                              UnrankedFields fields);

/// Before `block` is walked, starts it with an op that stands for the copying
/// of its unranked arguments, if it needs one.
void requestArgumentCopies(Lowering &lowering, Block &block);
/// Whether `op` is such a request, and the rule that lowers one.
bool isArgumentCopy(Operation *op);
LogicalResult lowerArgumentCopy(Lowering &lowering, Operation *op);

/// Frees the descriptors on the heap before `exit`, which leaves the function
/// and is being lowered. Only for a function that has a `descriptorList`.
void freeDescriptorList(Lowering &lowering, Operation *exit);

} // namespace cairn

#endif // CAIRN_LIB_CONVERSION_DESCRIPTORSTORAGE_H
