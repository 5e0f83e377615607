//===- MemRefToLLVM.h - Lowers the memref dialect -------------------------===//

#ifndef CAIRN_LIB_DIALECT_MEMREF_LOWERING_MEMREFTOLLVM_H
#define CAIRN_LIB_DIALECT_MEMREF_LOWERING_MEMREFTOLLVM_H

#include "cairn/IR/InterfaceTable.h"

namespace cairn {

class CallGraph;
class Operation;

/// `llvm.alloca` knows no scope, so to lower allocas is to dissolve them all.
/// This is the stage that does so, and keeps each buffer's lifetime.
LogicalResult dissolveAllocationScopes(Operation *function,
                                       const CallGraph &calls);

/// The parts of `attachMemRefLowering`, one for each file.
void attachAllocationLowering(InterfaceTable &table);
void attachMemRefAccessLowering(InterfaceTable &table);
void attachMemRefCopyLowering(InterfaceTable &table);
void attachMemRefViewLowering(InterfaceTable &table);

} // namespace cairn

#endif // CAIRN_LIB_DIALECT_MEMREF_LOWERING_MEMREFTOLLVM_H
