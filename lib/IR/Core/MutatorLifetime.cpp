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

LLVM_ATTRIBUTE_NOINLINE void Mutator::createRegions(Operation *op,
                                                    ThreadState &thread) {
  Scope *scope = &thread.detached;
  if (op->hasTrait(Trait::IsolatedFromAbove))
    scope = new (thread.arena.allocate(sizeof(Scope))) Scope(op->context(), op);
  for (Region &place : op->regions()) {
    auto *region = new (&place) Region;
    region->owner = op;
    region->scope = scope;
  }
}

Operation *
Mutator::createOp(const OpKind &kind, Location location, TypeRange resultTypes,
                  ArrayRef<ValueRange> operands, ArrayRef<Attribute> slots,
                  DictionaryAttr discardable, ArrayRef<Block *> successors,
                  unsigned numRegions) {
  ThreadState &thread = kind.context().impl().thread();
  ArrayRef<Attribute> defaults = kind.slotDefaults();
  assert(slots.size() <= defaults.size() && "more attributes than slots");
  size_t numOperands = 0;
  for (ValueRange piece : operands)
    numOperands += piece.size();

  auto *op = new (thread.arena.allocate(
      sizeOfOp(resultTypes.size(), defaults.size(), successors.size(),
               numRegions, numOperands)))
      Operation(kind, location, discardable, thread.opIds.take(),
                resultTypes.size(), numOperands, successors.size(), numRegions);

  auto *result = op->resultArray();
  if (!resultTypes.empty()) {
    uint64_t id = thread.valueIds.take(resultTypes.size()), index = 0;
    for (Type type : resultTypes)
      new (result++) ValueStorage{nullptr, type, id++, index++, false, false};
  }

  auto *slot = reinterpret_cast<Attribute *>(result);
  const Attribute *fallback = defaults.begin();
  for (Attribute given : slots) {
    new (slot++) Attribute(given ? given : *fallback);
    ++fallback;
  }
  for (; fallback != defaults.end(); ++fallback)
    new (slot++) Attribute(*fallback);

  auto *edge = reinterpret_cast<BlockOperand *>(slot);
  for (Block *successor : successors)
    link(*new (edge++) BlockOperand(op), successor);

  auto *operand = reinterpret_cast<OpOperand *>(
      reinterpret_cast<Region *>(edge) + numRegions);
  op->operandArray = operand;
  for (ValueRange piece : operands)
    for (Value value : piece)
      link(*new (operand++) OpOperand(op), value.storage);
  if (numRegions != 0)
    createRegions(op, thread);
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
  release(op, thread);
}

LLVM_ATTRIBUTE_ALWAYS_INLINE void Mutator::release(Operation *op,
                                                   ThreadState &thread) {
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

LLVM_ATTRIBUTE_NOINLINE void Mutator::eraseWithCare(Operation *op) {
  announce(enclosingScope(op),
           [&](Listener &listener) { listener.opErased(op); });
  dropReferences(op);
  detach(op);
  destroy(op, op->context().impl().thread());
}

void Mutator::eraseOp(Operation *op) {
  Scope *scope = enclosingScope(op);
  if (!scope || scope->isHeard || scope->symbols || op->regionCount != 0 ||
      op->isTracked || op->hasUses())
    return eraseWithCare(op);
  // Most ops concern nothing but their own links.
  scope->noteChange();
  for (OpOperand &operand : op->opOperands())
    unlink(operand);
  for (BlockOperand &edge : op->successorEdges())
    unlink(edge);
  unlist(op);
  release(op, scope->context.impl().thread());
}

void Mutator::eraseBlock(Block *block) {
  announce(block->scope,
           [&](Listener &listener) { listener.blockErased(block); });
  for (Operation &op : *block)
    dropReferences(&op);
  detach(block);
  destroy(block, block->context().impl().thread());
}
