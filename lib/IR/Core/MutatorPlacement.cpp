//===- MutatorPlacement.cpp - Inserting, moving and removing --------------===//

#include "IR/Core/ContextImpl.h"
#include "IR/Core/Mutator.h"
#include "IR/Core/SymbolIndex.h"

using namespace cairn;
using namespace cairn::detail;

LLVM_ATTRIBUTE_ALWAYS_INLINE
void Mutator::attach(Operation *op, Block *dest, Operation *before) {
  assert((!before || before->parentBlock == dest) && "not in that block");
  op->parentBlock = dest;
  op->nextOp = before;
  op->prevOp = std::exchange(before ? before->prevOp : dest->last, op);
  (op->prevOp ? op->prevOp->nextOp : dest->first) = op;
  op->order = orderBetween(op->prevOp, before);
  if (op->regionCount != 0)
    dest->mayHoldRegions = true;
  if (LLVM_UNLIKELY(dest->scope->symbols))
    dest->scope->symbols->add(op);
}

void Mutator::detach(Operation *op) {
  Block *block = op->parentBlock;
  if (!block)
    return;
  if (LLVM_UNLIKELY(block->scope->symbols))
    block->scope->symbols->remove(op);
  unlist(op);
  op->prevOp = op->nextOp = nullptr;
  op->parentBlock = nullptr;
}

void Mutator::attach(Block *block, Region *dest, Block *before) {
  assert((!before || before->region == dest) && "not in that region");
  block->region = dest;
  block->nextBlock = before;
  block->prevBlock =
      std::exchange(before ? before->prevBlock : dest->last, block);
  (block->prevBlock ? block->prevBlock->nextBlock : dest->first) = block;
  if (SymbolIndex *symbols = dest->scope->symbols)
    for (Operation &op : *block)
      symbols->add(&op);
}

void Mutator::detach(Block *block) {
  Region *region = block->region;
  if (!region)
    return;
  if (SymbolIndex *symbols = region->scope->symbols)
    for (Operation &op : *block)
      symbols->remove(&op);
  (block->prevBlock ? block->prevBlock->nextBlock : region->first) =
      block->nextBlock;
  (block->nextBlock ? block->nextBlock->prevBlock : region->last) =
      block->prevBlock;
  block->prevBlock = block->nextBlock = nullptr;
  block->region = nullptr;
}

/// Records that `op` now stands in `scope`.
void Mutator::setScopeInside(Operation *op, Scope *scope) {
  if (Scope *own = ownScope(op)) {
    if (scope->owner)
      scope->mayHaveChildren = true;
    own->updateHeard();
    return;
  }
  for (Region &region : op->regions()) {
    if (std::exchange(region.scope, scope) == scope)
      return;
    for (Block &block : region)
      setScope(&block, scope);
  }
}

void Mutator::setScope(Block *block, Scope *scope) {
  if (std::exchange(block->scope, scope) == scope || !block->mayHoldRegions)
    return;
  for (Operation &op : *block)
    if (op.regionCount != 0)
      setScopeInside(&op, scope);
}

/// Calls `event` on the listeners that hear `scope` but not `other`.
template <typename Event>
static void notifyExclusive(Scope *scope, const Scope *other, Event event) {
  for (; scope && scope->isHeard && !scope->encloses(other);
       scope = scope->parent())
    scope->notifyOwn(event);
}

/// Calls `event` on the listeners that hear both scopes.
template <typename Event>
static void notifyShared(Scope *scope, const Scope *other, Event event) {
  while (scope && !scope->encloses(other))
    scope = scope->parent();
  if (scope)
    scope->notify(event);
}

/// Counts a change in `scope`, and returns whether anyone hears it.
static bool noteChange(Scope *scope) {
  if (!scope)
    return false;
  scope->noteChange();
  return scope->isHeard;
}

static Scope *detachedScope(Context &context) {
  return &context.impl().thread().detached;
}

void Mutator::moveOp(Operation *op, Block *dest, Operation *before) {
  // Most moves put a new op in its first place.
  if (!op->parentBlock && op->regionCount == 0 && dest &&
      !dest->scope->isHeard && !dest->scope->symbols) {
    attach(op, dest, before);
    return dest->scope->noteChange();
  }
  relocateOp(op, dest, before);
}

LLVM_ATTRIBUTE_NOINLINE void Mutator::relocateOp(Operation *op, Block *dest,
                                                 Operation *before) {
  Block *oldBlock = op->parentBlock;
  Operation *oldNext = op->nextOp;
  if (dest == oldBlock && (before == op || before == oldNext))
    return;

  Scope *from = enclosingScope(op);
  Scope *to = dest ? dest->scope : nullptr;
  if (LLVM_UNLIKELY(noteChange(from)))
    notifyExclusive(from, to,
                    [&](Listener &listener) { listener.opRemoved(op); });

  detach(op);
  if (dest)
    attach(op, dest, before);
  if (op->regionCount != 0)
    setScopeInside(op, to ? to : detachedScope(op->context()));

  if (LLVM_UNLIKELY(noteChange(to))) {
    notifyExclusive(to, from,
                    [&](Listener &listener) { listener.opInserted(op); });
    notifyShared(to, from, [&](Listener &listener) {
      listener.opMoved(op, oldBlock, oldNext);
    });
  }
}

void Mutator::moveBlock(Block *block, Region *dest, Block *before) {
  Region *oldRegion = block->region;
  Block *oldNext = block->nextBlock;
  if (dest == oldRegion && (before == block || before == oldNext))
    return;

  Scope *from = block->scope;
  Scope *to = dest ? dest->scope : detachedScope(block->context());
  if (LLVM_UNLIKELY(noteChange(from)))
    notifyExclusive(from, to,
                    [&](Listener &listener) { listener.blockRemoved(block); });

  detach(block);
  if (dest)
    attach(block, dest, before);
  setScope(block, to);

  if (LLVM_UNLIKELY(noteChange(to))) {
    notifyExclusive(to, from,
                    [&](Listener &listener) { listener.blockInserted(block); });
    notifyShared(to, from, [&](Listener &listener) {
      listener.blockMoved(block, oldRegion, oldNext);
    });
  }
}
