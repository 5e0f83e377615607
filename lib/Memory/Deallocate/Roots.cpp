//===- Roots.cpp - Looks through views, and finds the uses of each root ---===//

#include "Memory/Deallocate/Ownership.h"

#include "Analysis/Buffer/CalleeSummaries.h"
#include "Analysis/Buffer/Lifetimes.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Interfaces/ControlFlow.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;

using Root = Ownership::Root;

Root *Ownership::addRoot(Value value, Block *block) {
  Root *root = &roots.emplace_back(Root{value, block});
  if (value)
    rootTable[value] = root;
  return root;
}

/// Null for a value that is in no buffer.
Root *Ownership::rootOf(Value value) {
  Root *root = rootTable.lookup(value);
  if (!root)
    return isBufferType(value.type()) ? addRoot(value, value.parentBlock())
                                      : nullptr;
  Root *last = root;
  while (last->sameAs)
    last = last->sameAs;
  while (root != last)
    root = std::exchange(root->sameAs, last);
  return last;
}

//===----------------------------------------------------------------------===//
// Roots
//===----------------------------------------------------------------------===//

bool Ownership::startsOwned(Value result, const DeallocationOptions &options,
                            ResultOracle isOwnedResult) {
  Operation *op = result.definingOp();
  bool isOwned = op->hasTrait(Trait::Call) && isOwnedResult(result);
  forEachEffect(op, [&](const Effect &effect) {
    isOwned |= effect.value == result && effect.kind == EffectKind::AllocHeap &&
               (!options.only || options.only->values.contains(result));
  });
  return isOwned && !op->attr("bufferization.manual_deallocation");
}

/// Gives a root to each target in `entry`, or if that is null, to each result.
void Ownership::addMerges(MutableArrayRef<Slot> slots, Block *entry) {
  for (Slot &slot : slots)
    for (Value target : slot.targets)
      if (target.definingOp() ? !entry : target.parentBlock() == entry) {
        allMerges.push_back(addRoot(target, target.parentBlock()));
        allMerges.back()->slot = &slot;
      }
}

/// A slot into which only one outer root flows is a view of that root.
void Ownership::dropTrivialMerges(Operation *op, MutableArrayRef<Slot> slots) {
  // The second region of a loop takes its arguments straight from the first.
  auto origin = [&](OpOperand *source) {
    Root *root = rootOf(source->get());
    bool isHandedOver = root->slot && root->slot->sources.size() == 1 &&
                        root->block->parentOp() == op &&
                        !root->value.definingOp();
    return isHandedOver ? rootOf(root->slot->sources[0]->get()) : root;
  };
  for (bool wantsInit : {true, false}) {
    for (Slot &slot : slots) {
      Root *only = nullptr;
      bool isTrivial = (slot.initOf(op) != nullptr) == wantsInit;
      for (OpOperand *source : slot.sources) {
        Root *root = origin(source);
        if (root->slot == &slot)
          continue;
        isTrivial &= !only || only == root;
        only = root;
      }
      if (isTrivial && only && !op->isAncestorOf(only->block->parentOp()))
        for (Value target : slot.targets)
          rootTable[target]->sameAs = only;
    }
  }
}

void Ownership::dropTrivialBlockArguments(ArrayRef<Block *> blocks) {
  for (Block *block : blocks.drop_front()) {
    for (Slot &slot : slotsAt[block]) {
      Root *own = rootTable[slot.targets[0]];
      llvm::SmallPtrSet<Root *, 2> others;
      for (OpOperand *source : slot.sources)
        if (Root *root = rootOf(source->get()); root != own)
          others.insert(root);
      if (others.size() == 1)
        own->sameAs = *others.begin();
    }
  }
}

void Ownership::findRoots(Region &region) {
  SmallVector<Block *, 1> blocks = blocksInOrder(region);
  for (Block *block : blocks) {
    if (!block->isEntry())
      addMerges(slotsAt[block] =
                    SmallVector<Slot, 0>(slotsOf(*block, isBufferType)),
                block);
    for (Operation &op : *block)
      findRoots(&op);
  }
  if (blocks.size() > 1)
    dropTrivialBlockArguments(blocks);
}

void Ownership::findRoots(Operation *op) {
  MutableArrayRef<Slot> slots;
  if (op->interface<Forwarding>())
    if (SmallVector<Slot, 2> found = slotsOf(op, isBufferType); !found.empty())
      slots = slotsAt[op] = SmallVector<Slot, 0>(std::move(found));
  if (!op->hasTrait(Trait::IsolatedFromAbove)) {
    for (Region &region : op->regions()) {
      if (!region.empty())
        addMerges(slots, &region.front());
      findRoots(region);
    }
  }
  if (!slots.empty()) {
    // This root comes before the results, and so can lend to them.
    lendersOfResults[op] = addRoot({}, op->block());
    addMerges(slots, nullptr);
    return dropTrivialMerges(op, slots);
  }

  for (Value result : op->results()) {
    if (!isa<BaseMemRefType, TensorType>(result.type()))
      continue;
    if (Value source = viewSource(result)) {
      rootTable[result] = rootOf(source);
      continue;
    }
    if (!isBufferType(result.type()))
      continue;
    Root *root = addRoot(result, op->block());
    if (startsOwned(result, options, isOwnedResult)) {
      root->owns = Owns::Always;
      continue;
    }
    bool isNew = op->hasTrait(Trait::Call) && isOwnedResult(result);
    forEachEffect(
        op, [&](const Effect &effect) { isNew |= effect.value == result; });
    // Any other result may be a view of an operand that we do not know about.
    if (!isNew)
      for (Value operand : op->operands())
        if (Root *lender = rootOf(operand))
          root->lenders.push_back(lender);
  }
}

//===----------------------------------------------------------------------===//
// Uses
//===----------------------------------------------------------------------===//

void Ownership::leaveAlone(Root *first) {
  for (SmallVector<Root *> pending = {first}; !pending.empty();) {
    Root *root = pending.pop_back_val();
    if (std::exchange(root->isLeftAlone, true))
      continue;
    llvm::append_range(pending, root->lenders);
    if (root->slot)
      for (OpOperand *source : root->slot->sources)
        pending.push_back(rootOf(source->get()));
  }
}

/// `user` is in the region of `root`.
void Ownership::addUse(Root *root, Operation *user) {
  if (!root->block->parent()->hasOneBlock()) {
    usersInBlocks[root].push_back(user);
  } else if (user == root->lastUser) {
    ++root->numUsesByLastUser;
  } else if (!root->lastUser || root->lastUser->isBeforeInBlock(user)) {
    root->lastUser = user;
    root->numUsesByLastUser = 1;
  }
}

void Ownership::noteUse(OpOperand &use) {
  Root *root = rootOf(use.get());
  if (!root)
    return;
  Operation *owner = use.owner(), *user = owner;
  bool mayRunLater = false;
  while (user->parentRegion() != root->block->parent()) {
    user = user->parentOp();
    mayRunLater |= !user->isRegistered();
  }
  addUse(root, user);
  if (root->owns == Owns::Never && !root->slot && root->lenders.empty())
    return;

  // Once an op on tensors is bufferized, its results may be views of this one.
  UseKind kind = UseKind::Access;
  if (isBufferType(use.get().type()))
    kind = classifier.classify(use);
  else if (llvm::any_of(owner->resultTypes(), llvm::IsaPred<TensorType>))
    kind = UseKind::Unknown;
  std::optional<CalleeSummaries::Argument> passed = callees.lookup(use);
  // A buffer that is stored, and yet is not managed, is done with by the end of
  // the block that made the memory that it is in.
  bool isStoredNearby = kind == UseKind::Store && isa<memref::StoreOp>(owner) &&
                        owner->operand(1).parentBlock() == root->block;
  if (managed.contains(use.get()) ||
      (kind == UseKind::Store && !isStoredNearby) ||
      (user->hasTrait(Trait::Terminator) && kind != UseKind::Forward &&
       (user != owner || owner->parentOp() != function)))
    return leaveAlone(root);
  // What has seen its address may go on using that for as long as MLIR would
  // keep the buffer, which is to the end of the block.
  if (mayRunLater || (isEscape(kind) && kind != UseKind::Return &&
                      (kind != UseKind::Call || passed)))
    addUse(root, &user->block()->back());
}

void Ownership::noteUses(Region &region) {
  forEachOpInBody(region, [&](Operation *op) {
    for (OpOperand &use : op->opOperands())
      if (isa<BaseMemRefType, TensorType>(use.get().type()))
        noteUse(use);
  });
}
