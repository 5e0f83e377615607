//===- BodyRewriter.h - Carries out the decisions for one function --------===//
//
// Ops are visited in order, and each is replaced at once, so the later ones
// have buffers for operands before their turn comes. An op that stays on
// tensors is given a `to_tensor` of each buffer, and its results a `to_buffer`.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_MEMORY_BUFFERIZE_BODYREWRITER_H
#define CAIRN_LIB_MEMORY_BUFFERIZE_BODYREWRITER_H

#include "Memory/Bufferize/InPlaceAnalysis.h"

namespace cairn {

class BodyRewriter final : public BufferRewriter {
public:
  BodyRewriter(ModuleBufferizer &module, Operation *root,
               const InPlaceAnalysis &analysis)
      : module(module), root(root), decided(analysis.decisions()),
        reads(analysis.tensorReads()), cursor(root->context()) {}

  /// `argumentTypes` is empty if the boundary of `root` is not converted.
  LogicalResult run(TypeRange argumentTypes);
  /// The types that the returns of `root` have in common. A result that is a
  /// cast counts as what it casts.
  SmallVector<Type> inferResultTypes(TypeRange declared);
  void convertReturns(TypeRange types);
  /// Erases the new buffers that nothing has come to use.
  void eraseUnusedBuffers();

  Builder &builder() override { return cursor; }
  Value allocate(ShapedType type, ValueRange dynamicSizes,
                 Attribute memorySpace) override;
  Value copy(Value buffer) override;
  Value convert(Value buffer, Type type) override;
  Value constant(ElementsAttr value) override;
  bool isInPlaceAlready(Operation *op) const override {
    return decided.inPlaceAlready.contains(op);
  }
  void replace(Operation *op, ValueRange values) override;

private:
  void moveTo(Operation *op);
  bool staysOnTensors(Operation *user) const;
  void serveTensorUsers(Value tensor, Value buffer, Builder place);
  void retype(Value tensor, Type type);
  Value bufferOf(Value tensor);
  Value allocateLike(Value buffer);
  void prepareOperand(OpOperand &operand);
  Type typeOfSlot(const Slot &slot, bool isEnteredAgain);
  void closeSlot(const Slot &slot);
  LogicalResult rewriteRegion(Region &region);
  LogicalResult rewriteOp(Operation *op);
  LogicalResult rewriteForwarding(Operation *op);
  LogicalResult eraseSharedValues(Operation *loop, ArrayRef<Slot> slots);
  void rewriteCall(Operation *call);

  ModuleBufferizer &module;
  Operation *root;
  const InPlaceDecisions &decided;
  const TensorReads &reads;
  Builder cursor;
  bool hasFailed = false;
  /// For the tensors that stay, what `to_buffer` has given.
  DenseMap<Value, Value> buffersOfTensors;
  SmallVector<Operation *> allocations;
  SmallVector<Operation *, 1> returns;
};

} // namespace cairn

#endif // CAIRN_LIB_MEMORY_BUFFERIZE_BODYREWRITER_H
