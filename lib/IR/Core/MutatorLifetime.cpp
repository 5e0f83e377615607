//===- MutatorLifetime.cpp - Creating and destroying IR -------------------===//

#include "IR/Core/ContextImpl.h"
#include "IR/Core/Mutator.h"
#include "IR/Core/SymbolIndex.h"

using namespace cairn;
using namespace cairn::detail;

// `ValueRange` tells what it views by the stride.
static_assert(sizeof(ValueStorage) != sizeof(OpOperand) &&
              sizeof(ValueStorage) != sizeof(Value));

static size_t sizeOfOp(size_t numResults, size_t numSlots, size_t numSuccessors,
                       size_t numRegions, size_t numOperands) {
  return sizeof(Operation) + numResults * sizeof(ValueStorage) +
         numSlots * sizeof(Attribute) + numSuccessors * sizeof(BlockOperand) +
         numRegions * sizeof(Region) + numOperands * sizeof(OpOperand);
}

Operation *Mutator::createOp(const OpKind &kind, Location location,
                             TypeRange resultTypes, ValueRange operands,
                             ArrayRef<Attribute> slots,
                             DictionaryAttr discardable,
                             ArrayRef<Block *> successors,
                             unsigned numRegions) {
  ThreadState &thread = kind.context().impl().thread();
  ArrayRef<Attribute> defaults = kind.slotDefaults();
  assert(slots.size() <= defaults.size() && "more attributes than slots");

  auto *op = new (thread.arena.allocate(
      sizeOfOp(resultTypes.size(), defaults.size(), successors.size(),
               numRegions, operands.size()))) Operation;
  op->opKind = &kind;
  op->prevOp = op->nextOp = nullptr;
  op->parentBlock = nullptr;
  op->loc = location;
  op->discardable = discardable;
  op->number = thread.opIds.take();
  op->resultCount = resultTypes.size();
  op->isTracked = false;
  op->operandCount = operands.size();
  op->successorCount = successors.size();
  op->regionCount = numRegions;
  op->slotCount = defaults.size();
  op->order = 0;

  uint64_t firstId = thread.valueIds.take(resultTypes.size());
  ValueStorage *results = op->resultArray();
  for (size_t i = 0, e = resultTypes.size(); i != e; ++i)
    new (results + i)
        ValueStorage{nullptr, resultTypes[i], firstId + i, i, false, false};

  Attribute *slotArray = op->slotArray();
  for (size_t i = 0, e = defaults.size(); i != e; ++i)
    new (slotArray + i)
        Attribute(i < slots.size() && slots[i] ? slots[i] : defaults[i]);

  BlockOperand *edge = op->successorArray();
  for (Block *successor : successors)
    link(*new (edge++) BlockOperand(op), successor);

  Region *regions = op->regionArray();
  Scope *scope = &thread.detached;
  if (numRegions != 0 && kind.hasTrait(Trait::IsolatedFromAbove))
    scope =
        new (thread.arena.allocate(sizeof(Scope))) Scope(kind.context(), op);
  for (unsigned i = 0; i != numRegions; ++i) {
    auto *region = new (regions + i) Region;
    region->owner = op;
    region->scope = scope;
  }

  auto *operand = reinterpret_cast<OpOperand *>(regions + numRegions);
  op->operandArray = operand;
  for (Value value : operands)
    link(*new (operand++) OpOperand(op), value.storage);
  return op;
}

Block *Mutator::createBlock(Context &context) {
  ThreadState &thread = context.impl().thread();
  auto *block = new (thread.blockArena.allocate(sizeof(Block))) Block;
  block->scope = &thread.detached;
  block->number = thread.blockIds.take();
  return block;
}

Region *Mutator::createLooseRegion(Context &context) {
  ThreadState &thread = context.impl().thread();
  auto *region = new (thread.arena.allocate(sizeof(Region))) Region;
  region->scope = &thread.detached;
  return region;
}

void Mutator::destroyLooseRegion(Region *region) {
  region->clear();
  region->context().impl().thread().arena.deallocate(region, sizeof(Region));
}

/// Comes first, so that the only uses left are outside of what is destroyed.
void Mutator::dropReferences(Operation *op) {
  if (Scope *own = ownScope(op)) {
    own->notifyOwn([&](Listener &listener) { listener.opErased(op); });
    while (own->listeners)
      own->listeners->detach();
  }
  for (OpOperand &operand : op->opOperands())
    unlink(operand);
  for (BlockOperand &edge : op->successorEdges())
    unlink(edge);
  for (Region &region : op->regions())
    for (Block &block : region)
      for (Operation &nested : block)
        dropReferences(&nested);
}

void Mutator::clearUses(Value value) {
  while (OpOperand *use = value.firstUse())
    setOperand(*use, Value());
}

void Mutator::destroy(BlockArgument argument, ThreadState &thread) {
  clearUses(argument);
  if (LLVM_UNLIKELY(argument.storage->isTracked)) {
    ContextImpl &impl = thread.detached.context.impl();
    auto lock = impl.lockIfParallel();
    impl.handles.release(argument.storage);
  }
  thread.blockArena.deallocate(argument.storage, sizeof(ArgumentStorage));
}

void Mutator::destroy(Block *block, ThreadState &thread) {
  while (BlockOperand *edge = block->firstUse)
    setSuccessor(*edge, nullptr);
  for (Operation &op : llvm::make_early_inc_range(*block))
    destroy(&op, thread);
  for (Value argument : block->arguments())
    destroy(cast<BlockArgument>(argument), thread);
  if (block->argumentArray)
    thread.blockArena.deallocate(block->argumentArray,
                                 block->argumentCapacity * sizeof(Value));
  if (LLVM_UNLIKELY(block->isTracked)) {
    ContextImpl &impl = thread.detached.context.impl();
    auto lock = impl.lockIfParallel();
    impl.handles.release(block);
  }
  thread.blockArena.deallocate(block, sizeof(Block));
}

static void releaseHandles(Operation *op) {
  ContextImpl &impl = op->context().impl();
  auto lock = impl.lockIfParallel();
  impl.handles.release(op);
  for (Value result : op->results())
    impl.handles.release(result.opaquePointer());
  for (Region &region : op->regions())
    impl.handles.release(&region);
}

void Mutator::destroy(Operation *op, ThreadState &thread) {
  for (Value result : op->results())
    clearUses(result);
  for (Region &region : op->regions())
    for (Block &block : llvm::make_early_inc_range(region))
      destroy(&block, thread);
  if (LLVM_UNLIKELY(op->isTracked))
    releaseHandles(op);

  if (Scope *own = ownScope(op)) {
    if (own->symbols) {
      ContextImpl &impl = op->context().impl();
      auto lock = impl.lockIfParallel();
      impl.symbolIndices.erase(own);
    }
    thread.arena.deallocate(own, sizeof(Scope));
  }

  unsigned numInline = op->operandCount;
  if (!hasInlineOperands(op)) {
    thread.arena.deallocate(op->operandArray, llvm::bit_ceil(op->operandCount) *
                                                  sizeof(OpOperand));
    numInline = 0;
  }
  thread.arena.deallocate(op, sizeOfOp(op->resultCount, op->slotCount,
                                       op->successorCount, op->regionCount,
                                       numInline));
}

void Mutator::eraseOp(Operation *op) {
  announce(enclosingScope(op),
           [&](Listener &listener) { listener.opErased(op); });
  dropReferences(op);
  detach(op);
  destroy(op, op->context().impl().thread());
}

void Mutator::eraseBlock(Block *block) {
  announce(block->scope,
           [&](Listener &listener) { listener.blockErased(block); });
  for (Operation &op : *block)
    dropReferences(&op);
  detach(block);
  destroy(block, block->context().impl().thread());
}
