//===- Bufferization.cpp - Constant tensors as buffers --------------------===//
//
// Other arith ops on tensors first become `linalg.generic`.
//
//===----------------------------------------------------------------------===//

#include "cairn/Dialect/Arith/Ops.h"
#include "cairn/IR/InterfaceTable.h"
#include "cairn/Interfaces/Bufferizable.h"

namespace cairn {
void attachArithBufferization(InterfaceTable &table) {
  table.attach(arith::ConstantOp::definition,
               Bufferizable{useOfReader,
                            [](Operation *op, BufferRewriter &r) {
                              Value buffer =
                                  r.constant(cast<ElementsAttr>(op->slot(0)));
                              if (buffer)
                                r.replace(op, buffer);
                              return success(bool(buffer));
                            },
                            [](Value) { return NewTensor::ReadOnly; }});
}
} // namespace cairn
