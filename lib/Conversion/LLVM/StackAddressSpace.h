//===- StackAddressSpace.h - Allocas on a stack with its own addresses ----===//
//
// On some targets, such as AMD's GPUs, an alloca must be in the address space
// that the data layout names. Rules need not know: they make allocas in space
// zero, and this step comes after them.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_CONVERSION_LLVM_STACKADDRESSSPACE_H
#define CAIRN_LIB_CONVERSION_LLVM_STACKADDRESSSPACE_H

#include "cairn/IR/Operation.h"

namespace cairn {

/// Gives each `llvm.alloca` and `llvm.intr.stacksave` of space zero in `root`
/// the space of the target's stack, and casts the pointer back for its users.
void moveStackToItsAddressSpace(Operation *root);

} // namespace cairn

#endif // CAIRN_LIB_CONVERSION_LLVM_STACKADDRESSSPACE_H
