//===- MutatorFields.cpp - Changing the parts of ops and blocks -----------===//

#include "IR/Core/ContextImpl.h"
#include "IR/Core/Mutator.h"
#include "IR/Core/SymbolIndex.h"

using namespace cairn;
using namespace cairn::detail;

void Mutator::setOperand(OpOperand &operand, Value value) {
  Value old = operand.get();
  if (old == value)
    return;
  unlink(operand);
  link(operand, value.storage);
  announce(operand.owner(),
           [&](Listener &listener) { listener.operandChanged(operand, old); });
}

[[gnu::flatten]] void Mutator::replaceUses(Value value, Value replacement) {
  while (OpOperand *use = value.firstUse())
    setOperand(*use, replacement);
}

void Mutator::spliceOperands(Operation *op, Span span, ValueRange values) {
  assert(span.start + span.size <= op->operandCount && "no such operands");
  // `values` may view the very operands that are about to change.
  SmallVector<Value, 6> tail = values.vec();
  if (tail.size() == span.size) {
    for (unsigned i = 0; i != span.size; ++i)
      setOperand(op->operandArray[span.start + i], tail[i]);
    return;
  }

  Span newSpan = {span.start, unsigned(tail.size())};
  SmallVector<Value, 6> old = op->operands().slice(span.start, span.size).vec();
  llvm::append_range(tail, op->operands().drop_front(span.start + span.size));
  for (OpOperand &operand : op->opOperands().drop_front(span.start))
    unlink(operand);

  // Out of line, there is room for a power of two.
  unsigned count = span.start + tail.size();
  bool isInline = hasInlineOperands(op);
  unsigned capacity =
      isInline ? op->operandCount : llvm::bit_ceil(op->operandCount);
  if (count > capacity) {
    Arena &arena = op->context().impl().thread().arena;
    size_t size = llvm::bit_ceil(count) * sizeof(OpOperand);
    auto *array = static_cast<OpOperand *>(arena.allocate(size));
    // An array that starts where the op ends would pass for inline storage.
    if (static_cast<void *>(array) == op->regionArray() + op->regionCount)
      array = static_cast<OpOperand *>(arena.allocate(size));
    for (unsigned i = 0; i != span.start; ++i) {
      link(*new (array + i) OpOperand(op), op->operandArray[i].target);
      unlink(op->operandArray[i]);
    }
    if (!isInline)
      arena.deallocate(op->operandArray, capacity * sizeof(OpOperand));
    op->operandArray = array;
  }

  OpOperand *operand = op->operandArray + span.start;
  for (Value value : tail)
    link(*new (operand++) OpOperand(op), value.storage);
  op->operandCount = count;
  announce(op, [&](Listener &listener) {
    listener.operandsSpliced(op, newSpan, old);
  });
}

void Mutator::setSuccessor(BlockOperand &edge, Block *block) {
  Block *old = edge.get();
  if (old == block)
    return;
  unlink(edge);
  link(edge, block);
  announce(edge.owner(),
           [&](Listener &listener) { listener.successorChanged(edge, old); });
}

BlockArgument Mutator::insertArgument(Block *block, unsigned index, Type type,
                                      Location location) {
  assert(index <= block->argumentCount && "no such position");
  ThreadState &thread = block->context().impl().thread();
  if (block->argumentCount == block->argumentCapacity) {
    unsigned capacity = std::max(2 * block->argumentCapacity, 2U);
    auto *array = static_cast<Value *>(
        thread.blockArena.allocate(capacity * sizeof(Value)));
    std::uninitialized_copy_n(block->argumentArray, block->argumentCount,
                              array);
    if (block->argumentArray)
      thread.blockArena.deallocate(block->argumentArray,
                                   block->argumentCapacity * sizeof(Value));
    block->argumentArray = array;
    block->argumentCapacity = capacity;
  }

  Value *array = block->argumentArray;
  for (unsigned i = block->argumentCount++; i != index; --i) {
    array[i] = array[i - 1];
    array[i].storage->index = i;
  }
  BlockArgument argument(
      new (thread.blockArena.allocate(sizeof(ArgumentStorage))) ArgumentStorage{
          {nullptr, type, thread.valueIds.take(), index, true, false},
          block,
          location});
  array[index] = argument;
  announce(block->scope,
           [&](Listener &listener) { listener.argumentInserted(argument); });
  return argument;
}

void Mutator::eraseArgumentsIf(Block *block, unsigned start,
                               function_ref<bool(unsigned)> shouldErase) {
  SmallVector<BlockArgument> doomed;
  for (unsigned i = block->argumentCount; i-- != start;)
    if (shouldErase(i))
      doomed.push_back(block->argument(i));
  for (BlockArgument argument : doomed)
    clearUses(argument);
  for (BlockArgument argument : doomed)
    announce(block->scope,
             [&](Listener &listener) { listener.argumentErased(argument); });

  ThreadState &thread = block->context().impl().thread();
  unsigned kept = start;
  for (unsigned i = start, e = block->argumentCount; i != e; ++i) {
    Value argument = block->argumentArray[i];
    if (!doomed.empty() && argument == doomed.back()) {
      destroy(doomed.pop_back_val(), thread);
      continue;
    }
    argument.storage->index = kept;
    block->argumentArray[kept++] = argument;
  }
  block->argumentCount = kept;
}

/// Runs `change`, which may rename `op`, and keeps the symbol index in step.
template <typename Change>
static void changeAttributes(Operation *op, Change change) {
  Scope *scope = Mutator::enclosingScope(op);
  if (!scope || (!op->context().isParallel() && !scope->symbols))
    return change();
  // A sibling's thread may be looking up a symbol, or building the index.
  auto lock = op->parentOp() == scope->owner
                  ? op->context().impl().lockIfParallel()
                  : std::unique_lock<std::recursive_mutex>();
  if (scope->symbols)
    scope->symbols->remove(op);
  change();
  if (scope->symbols)
    scope->symbols->add(op);
}

void Mutator::setSlot(Operation *op, unsigned slot, Attribute value) {
  Attribute old = op->slot(slot);
  if (!value)
    value = op->kind().slotDefaults()[slot];
  if (old == value)
    return;
  changeAttributes(op, [&] { op->slotArray()[slot] = value; });
  announce(op,
           [&](Listener &listener) { listener.slotChanged(op, slot, old); });
}

void Mutator::setDiscardable(Operation *op, DictionaryAttr dictionary) {
  DictionaryAttr old = op->discardable;
  if (dictionary && dictionary.empty())
    dictionary = {};
  if (old == dictionary)
    return;
  changeAttributes(op, [&] { op->discardable = dictionary; });
  announce(op, [&](Listener &listener) {
    listener.discardableAttrsChanged(op, old);
  });
}

void Mutator::setType(Value value, Type type) {
  Type old = std::exchange(value.storage->type, type);
  if (old == type)
    return;
  auto event = [&](Listener &listener) { listener.typeChanged(value, old); };
  if (Operation *op = value.definingOp())
    announce(op, event);
  else
    announce(value.parentBlock()->scope, event);
}

void Mutator::setLocation(Operation *op, Location location) {
  Location old = std::exchange(op->loc, location);
  if (old != location)
    announce(op,
             [&](Listener &listener) { listener.locationChanged(op, old); });
}

void Mutator::setLocation(BlockArgument argument, Location location) {
  auto *storage = static_cast<ArgumentStorage *>(argument.storage);
  Location old = std::exchange(storage->location, location);
  if (old != location)
    announce(storage->owner->scope, [&](Listener &listener) {
      listener.argumentLocationChanged(argument, old);
    });
}
