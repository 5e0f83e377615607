//===- Bufferization.cpp - A poison tensor as a buffer --------------------===//

#include "Dialect/Arith/IR/Utils.h"
#include "cairn/Dialect/UB/Ops.h"
#include "cairn/IR/InterfaceTable.h"
#include "cairn/Interfaces/Bufferizable.h"

using namespace cairn;

/// Any tensor will do, so it is as small as its type allows.
static LogicalResult bufferizePoison(Operation *op, BufferRewriter &r) {
  auto type = cast<ShapedType>(op->result().type());
  SmallVector<Value> sizes(type.numDynamicDims(),
                           arith::createIndex(r.builder(), 0));
  r.replace(op, r.allocate(type, sizes));
  return success();
}

namespace cairn {
void attachUBBufferization(InterfaceTable &table) {
  table.attach(ub::PoisonOp::definition,
               Bufferizable{useOfReader, bufferizePoison,
                            [](Value) { return NewTensor::Uninitialized; },
                            nullptr,
                            [](Operation *op) {
                              return isa<RankedTensorType>(op->result().type());
                            }});
}
} // namespace cairn
