//===- Mem2Reg.cpp - Turns stack slots into SSA values --------------------===//
//
// All slots of a region are promoted together, by the method of Cytron and
// others (1991): a block argument goes wherever a dominance frontier calls for
// one, and then one walk down the dominator tree replaces the loads. Arguments
// that no load needs are removed again.
//
//===----------------------------------------------------------------------===//

#include "Analysis/Buffer/Lifetimes.h"
#include "IR/Verify/DominatorTree.h"
#include "Rewrite/RegionCleanup.h"
#include "Transforms/Scalar/IteratedFrontiers.h"
#include "Transforms/TransformPasses.h"
#include "cairn/Interfaces/Accesses.h"
#include "cairn/Interfaces/ControlFlow.h"
#include "cairn/Rewrite/NamedRewrite.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/MapVector.h"

using namespace cairn;

/// The op directly in `region` that holds `op`, if nothing can happen between
/// that one's start and `op`, apart from what is inside it. Otherwise null.
static Operation *findAncestorInSequence(Operation *op, Region &region) {
  while (op->parentRegion() != &region) {
    op = op->parentOp();
    if (!op->hasTrait(Trait::Loop) && !runsRegionsInSequence(op))
      return nullptr;
  }
  return op;
}

/// A load may be in a nested region, since no store is.
static bool isPromotable(Operation *op) {
  const auto *model = op->interface<StackSlot>();
  Type type = model ? model->valueType(op) : Type();
  return type && llvm::all_of(op->result().uses(), [&](OpOperand &use) {
           std::optional<PlainAccess> access = plainAccessThrough(use, type);
           Operation *ancestor =
               findAncestorInSequence(use.owner(), *op->parentRegion());
           return access && ancestor &&
                  (ancestor == use.owner() || !access->isStore());
         });
}

namespace {

class SlotPromoter {
public:
  SlotPromoter(Region &region, ArrayRef<Operation *> slots)
      : region(region), tree(region), slots(slots), current(slots.size()) {}
  void run();

private:
  /// An argument that has been added to a block.
  struct Merge {
    unsigned slot;
    Value argument;
    /// What each edge passes.
    SmallVector<std::pair<BlockOperand *, Value>, 2> incoming;
    bool isNeeded = false;
  };

  VariableBlocks noteEvents(unsigned slot);
  void placeMerges();
  Value valueOf(unsigned slot);
  void set(unsigned slot, Value value) {
    trail.emplace_back(slot, std::exchange(current[slot], value));
  }
  void renameIn(Block &block);
  void connectMerges();

  Region &region;
  DominatorTree tree;
  ArrayRef<Operation *> slots;
  llvm::MapVector<Block *, SmallVector<Merge, 1>> merges;
  /// For each op directly in the region: the slot that it makes, or the
  /// accesses in it.
  DenseMap<Operation *, SmallVector<std::pair<unsigned, Operation *>, 1>>
      events;
  /// Null before the first store.
  std::vector<Value> current;
  std::vector<std::pair<unsigned, Value>> trail;
  DenseMap<std::pair<const OpKind *, Type>, Value> initialValues;
};

} // namespace

VariableBlocks SlotPromoter::noteEvents(unsigned slot) {
  Operation *op = slots[slot];
  events[op].emplace_back(slot, op);
  VariableBlocks blocks{op->block(), {}};
  for (Operation *user : op->result().users()) {
    events[findAncestorInSequence(user, region)].emplace_back(slot, user);
    if (user->numResults() == 0)
      blocks.definitions.push_back(user->block());
  }
  return blocks;
}

void SlotPromoter::placeMerges() {
  std::vector<VariableBlocks> variables;
  variables.reserve(slots.size());
  for (unsigned slot = 0; slot != slots.size(); ++slot)
    variables.push_back(noteEvents(slot));
  if (region.hasOneBlock())
    return;
  auto frontiers = findIteratedFrontiers(tree, variables);
  for (unsigned slot = 0; slot != slots.size(); ++slot) {
    Operation *op = slots[slot];
    Type type = op->interface<StackSlot>()->valueType(op);
    for (Block *join : frontiers[slot])
      merges[join].push_back({slot, join->addArgument(type, op->location())});
  }
}

Value SlotPromoter::valueOf(unsigned slot) {
  if (current[slot])
    return current[slot];
  Operation *op = slots[slot];
  const auto *model = op->interface<StackSlot>();
  Value &initial = initialValues[{&op->kind(), model->valueType(op)}];
  Builder builder = Builder::atStart(region.front(), op->location());
  return initial ? initial
                 : initial =
                       model->createInitialValue(builder, model->valueType(op));
}

void SlotPromoter::renameIn(Block &block) {
  if (auto *own = merges.find(&block); own != merges.end())
    for (const Merge &merge : own->second)
      set(merge.slot, merge.argument);
  for (Operation &op : llvm::make_early_inc_range(block)) {
    auto found = events.find(&op);
    if (found == events.end())
      continue;
    auto own = std::move(found->second);
    events.erase(found);
    for (auto [slot, event] : own) {
      if (event == slots[slot]) {
        set(slot, Value());
      } else if (event->numResults() != 0) {
        event->replaceWith(valueOf(slot));
      } else {
        set(slot, plainAccessOf(event)->value());
        event->erase();
      }
    }
  }
  for (BlockOperand &edge : block.successorEdges())
    if (auto *next = merges.find(edge.get()); next != merges.end())
      for (Merge &merge : next->second)
        merge.incoming.emplace_back(&edge, current[merge.slot]);
}

void SlotPromoter::connectMerges() {
  DenseMap<Value, Merge *> mergeOf;
  SmallVector<Merge *> pending;
  for (auto &own : llvm::make_second_range(merges))
    for (Merge &merge : own) {
      mergeOf[merge.argument] = &merge;
      if (merge.argument.hasUses())
        pending.push_back(&merge);
    }
  while (!pending.empty())
    if (Merge *merge = pending.pop_back_val();
        merge && !std::exchange(merge->isNeeded, true))
      for (Value value : llvm::make_second_range(merge->incoming))
        pending.push_back(mergeOf.lookup(value));

  DenseMap<BlockOperand *, SmallVector<Value, 2>> passed;
  for (auto &[block, own] : merges) {
    llvm::BitVector unneeded(block->numArguments());
    for (const Merge &merge : own) {
      unneeded[merge.argument.index()] = !merge.isNeeded;
      if (merge.isNeeded)
        for (auto [edge, value] : merge.incoming)
          passed[edge].push_back(value ? value : valueOf(merge.slot));
    }
    block->eraseArguments(unneeded);
  }
  for (Block &block : region)
    if (llvm::any_of(block.successorEdges(), [&](BlockOperand &edge) {
          return passed.contains(&edge);
        }))
      editSuccessorOperands(
          &block.back(), [&](unsigned edge, SmallVectorImpl<Value> &operands) {
            operands.append(passed.lookup(&block.successorEdges()[edge]));
          });
}

void SlotPromoter::run() {
  placeMerges();
  // The blocks on the way down the tree, and where the trail stood at each.
  SmallVector<std::pair<Block *, size_t>> path;
  auto leave = [&] {
    for (size_t mark = path.pop_back_val().second; trail.size() != mark;
         trail.pop_back())
      current[trail.back().first] = trail.back().second;
  };
  auto visit = [&](Block *block, Block *dominator) {
    while (!path.empty() && path.back().first != dominator)
      leave();
    path.emplace_back(block, trail.size());
    renameIn(*block);
  };
  for (Block *block : tree.preOrder())
    visit(block, tree.immediateDominator(block));
  for (Block &block : region)
    if (!tree.isReachable(&block))
      visit(&block, nullptr);
  while (!path.empty())
    leave();
  connectMerges();
  for (Operation *slot : slots)
    slot->erase();
}

/// Returns whether that may have made other slots promotable, since it had
/// their addresses in it.
static bool promoteSlotsIn(Region &region) {
  SmallVector<Operation *> slots;
  for (Block &block : region)
    for (Operation &op : block)
      if (isPromotable(&op))
        slots.push_back(&op);
  if (slots.empty() || isGraphRegion(region) ||
      !llvm::all_of(region, hasOnlyKnownEdges))
    return false;
  NamedRewrite rewrite(slots.front(), "promote-slots");
  if (rewrite)
    SlotPromoter(region, slots).run();
  return bool(rewrite);
}

LogicalResult cairn::runMem2Reg(PassContext &pass, const Mem2RegOptions &) {
  constexpr unsigned maxRounds = 8;
  pass.op()->walk([](Operation *op) {
    for (Region &region : op->regions())
      for (unsigned round = 0; round != maxRounds && promoteSlotsIn(region);)
        ++round;
  });
  return success();
}

LogicalResult cairn::runSROA(PassContext &pass, const SROAOptions &) {
  SmallVector<Operation *> slots;
  pass.op()->walk([&](Operation *op) {
    if (op->interface<StackSlot>())
      slots.push_back(op);
  });
  while (!slots.empty()) {
    Operation *op = slots.pop_back_val();
    op->interface<StackSlot>()->split(op, slots);
  }
  return success();
}
