//===- Bufferization.cpp - The bufferization ops on buffers ---------------===//

#include "Dialect/MemRef/IR/Shapes.h"
#include "cairn/Dialect/Bufferization/Ops.h"
#include "cairn/IR/InterfaceTable.h"
#include "cairn/Interfaces/Bufferizable.h"

using namespace cairn;
using namespace cairn::bufferization;

static LogicalResult bufferizeAllocTensor(Operation *op, BufferRewriter &r) {
  AllocTensorOp alloc(op);
  Value source = alloc.copy();
  auto sizes = alloc.dynamicSizes().vec();
  Attribute space = alloc.memorySpace();
  if (source) {
    llvm::append_range(sizes, memref::createDynamicSizes(r.builder(), source));
    space = space ? space : cast<MemRefType>(source.type()).memorySpace();
  }
  if (space && !BaseMemRefType::isValidMemorySpace(space))
    return op->emitOpError()
           << "names " << space << ", which is no memory space";
  Value buffer =
      r.allocate(cast<ShapedType>(op->result().type()), sizes, space);
  if (source)
    memref::CopyOp::create(r.builder(), source, buffer);
  r.replace(op, buffer);
  return success();
}

static LogicalResult bufferizeDeallocTensor(Operation *op, BufferRewriter &r) {
  memref::DeallocOp::create(r.builder(), op->operand(0));
  r.replace(op, {});
  return success();
}

static LogicalResult bufferizeToTensor(Operation *op, BufferRewriter &r) {
  auto tensor = cast<ShapedType>(op->result().type());
  auto type = cast<BaseMemRefType>(op->operand(0).type());
  Type wanted = type.hasRank() && tensor.hasRank()
                    ? type.withShape(tensor.shape())
                    : memref::withDynamicLayout(tensor, type.memorySpace());
  r.replace(op, memref::castTo(r.builder(), op->operand(0), wanted));
  return success();
}

static NewTensor kindOfToTensor(Value result) {
  auto op = result.definingOp<ToTensorOp>();
  return op.writable() && op.restrict() ? NewTensor::Writable
                                        : NewTensor::ReadOnly;
}

static TensorUse useOfToBuffer(OpOperand &operand) {
  // The tensor of a buffer gives that buffer back, whatever is done to it.
  return {.writes = !ToBufferOp(operand.owner()).readOnly() &&
                    !operand.get().definingOp<ToTensorOp>(),
          .escapes = true};
}

static LogicalResult bufferizeToBuffer(Operation *op, BufferRewriter &r) {
  r.replace(op, r.convert(op->operand(0), op->result().type()));
  return success();
}

static TensorUse useOfMaterialize(OpOperand &operand) {
  if (operand.index() == 0)
    return {};
  return {.reads = false, .writes = true, .result = operand.owner()->result()};
}

static LogicalResult bufferizeMaterialize(Operation *op, BufferRewriter &r) {
  Value source = op->operand(0), dest = op->operand(1);
  if (source != dest)
    memref::CopyOp::create(r.builder(), source, dest);
  r.replace(op, ValueRange(dest).take_front(op->numResults()));
  return success();
}

namespace cairn {
void attachBufferizationBufferization(InterfaceTable &table) {
  table.attach(AllocTensorOp::definition,
               Bufferizable{useOfReader, bufferizeAllocTensor,
                            [](Value result) {
                              return result.definingOp<AllocTensorOp>().copy()
                                         ? NewTensor::Allocated
                                         : NewTensor::Uninitialized;
                            },
                            nullptr,
                            [](Operation *op) {
                              return isa<RankedTensorType>(op->result().type());
                            }});
  table.attach(
      DeallocTensorOp::definition,
      Bufferizable{[](OpOperand &) { return TensorUse{.reads = false}; },
                   bufferizeDeallocTensor});
  table.attach(ToTensorOp::definition,
               Bufferizable{useOfReader, bufferizeToTensor, kindOfToTensor});
  table.attach(ToBufferOp::definition,
               Bufferizable{useOfToBuffer, bufferizeToBuffer});
  table.attach(MaterializeInDestinationOp::definition,
               Bufferizable{useOfMaterialize, bufferizeMaterialize, nullptr,
                            [](OpOperand &, OpOperand &) { return true; }});
}
} // namespace cairn
