//===- Bufferization.cpp - The vector ops on buffers ----------------------===//

#include "Dialect/Vector/IR/Utils.h"
#include "cairn/IR/InterfaceTable.h"
#include "cairn/Interfaces/Bufferizable.h"
#include "cairn/Interfaces/Constants.h"

using namespace cairn;
using namespace cairn::vector;

static bool writesEveryElement(TransferOp op) {
  if (op.mask() || isMasked(op) || !op.baseType().hasStaticShape() ||
      !op.permutationMap().isPermutation())
    return false;
  for (unsigned dim = 0; dim != op.baseType().rank(); ++dim)
    if (unsigned along = *op.baseDimOf(dim);
        constantInt(op.indices()[along]) != 0 ||
        op.vectorType().dimSize(dim) < op.baseType().dimSize(along))
      return false;
  return true;
}

static TensorUse useOfTransferWrite(OpOperand &operand) {
  TensorUse use = useOfDestinationStyle(operand);
  use.reads = !writesEveryElement(TransferOp(operand.owner()));
  return use;
}

/// Nothing says where a tensor's elements will lie, so an alignment that the op
/// states need not hold of the buffer.
static LogicalResult bufferizeScattered(Operation *op,
                                        BufferRewriter &rewriter) {
  op->removeAttr("alignment");
  return rewriteOnBuffers(op, rewriter);
}

namespace cairn {
void attachVectorBufferization(InterfaceTable &table) {
  table.attach(TransferReadOp::definition,
               Bufferizable{useOfReader, rewriteOnBuffers});
  table.attach(GatherOp::definition,
               Bufferizable{useOfReader, bufferizeScattered});
  table.attach(ScatterOp::definition,
               Bufferizable{useOfDestinationStyle, bufferizeScattered});
  table.attach(TransferWriteOp::definition,
               Bufferizable{useOfTransferWrite, rewriteOnBuffers});
}
} // namespace cairn
