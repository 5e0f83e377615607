//===- Bufferizable.cpp - How an op on tensors works on buffers -----------===//

#include "cairn/Interfaces/Bufferizable.h"

#include "cairn/Interfaces/Constants.h"
#include "cairn/Interfaces/Destinations.h"

using namespace cairn;

const char Bufferizable::id = 0;

BufferRewriter::~BufferRewriter() = default;

bool SliceKey::operator==(const SliceKey &other) const {
  return lists == other.lists &&
         llvm::equal(operands, other.operands, [](Value lhs, Value rhs) {
           return lhs == rhs || (constantValue(lhs) &&
                                 constantValue(lhs) == constantValue(rhs));
         });
}

TensorUse cairn::useOfDestinationStyle(OpOperand &operand) {
  Value result = tiedResult(operand);
  return {.writes = bool(result), .result = result};
}

LogicalResult cairn::rewriteOnBuffers(Operation *op, BufferRewriter &rewriter) {
  if (llvm::none_of(op->resultTypes(), llvm::IsaPred<TensorType>))
    return success();
  Operation *onBuffers =
      Builder(op).insert(op->cloneWithoutRegions(op->operands(), {}));
  for (auto [from, to] : llvm::zip_equal(op->regions(), onBuffers->regions()))
    to.takeBody(from);
  MutableArrayRef<OpOperand> inits = initOperands(onBuffers);
  rewriter.replace(op, ValueRange::ofOperands(inits.data(), inits.size()));
  return success();
}
