//===- Lowering.cpp - How --lower-to-llvm treats clones and frees ---------===//

#include "Dialect/Bufferization/Transforms/ToMemRef.h"
#include "cairn/Dialect/Bufferization/Ops.h"
#include "cairn/IR/InterfaceTable.h"

namespace cairn {
void attachBufferizationLowering(InterfaceTable &table) {
  using namespace bufferization;
  table.attach(CloneOp::definition, OpExpansion{"lower-clone", expandClone});
  table.attach(DeallocOp::definition,
               OpExpansion{"lower-dealloc", expandDealloc});
}
} // namespace cairn
