//===- RegionCleanup.cpp - Dead blocks, arguments and cycles --------------===//

#include "Rewrite/RegionCleanup.h"
#include "cairn/IR/SideTable.h"
#include "cairn/Interfaces/ControlFlow.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Rewrite/NamedRewrite.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallBitVector.h"

using namespace cairn;

void cairn::eraseUnreachableBlocks(Region &region) {
  if (region.empty() || region.hasOneBlock())
    return;
  // Most edges lead forward, so one sweep in the order of the blocks finds
  // nearly all. Unlike a search, it need not wait for memory at each step.
  enum class State : uint8_t { Ahead, Reached, Skipped };
  SideTable<Block *, State> states;
  SmallVector<Block *> pending;
  auto follow = [&](Block &block) {
    for (BlockOperand &edge : block.successorEdges())
      if (std::exchange(states[edge.get()], State::Reached) == State::Skipped)
        pending.push_back(edge.get());
  };
  SmallVector<Block *> skipped;
  for (Block &block : region) {
    if (block.isEntry() || states[&block] == State::Reached) {
      follow(block);
    } else {
      states[&block] = State::Skipped;
      skipped.push_back(&block);
    }
  }
  while (!pending.empty())
    follow(*pending.pop_back_val());

  llvm::erase_if(skipped,
                 [&](Block *block) { return states[block] == State::Reached; });
  if (skipped.empty())
    return;
  // They may use each other's values, so they go together.
  if (NamedRewrite rewrite{region.parentOp(), "erase-unreachable-blocks"})
    for (Block *block : llvm::reverse(skipped))
      block->erase();
}

bool cairn::hasOnlyKnownEdges(const Block &block) {
  return llvm::all_of(block.uses(), [](BlockOperand &edge) {
    return edge.owner()->isRegistered();
  });
}

/// Erases the arguments of `region`'s blocks for which `isDoomed` holds, and
/// the operands that branches pass to them.
static void eraseArguments(Region &region, function_ref<bool(Value)> isDoomed) {
  for (Block &block : region) {
    Operation *branch = block.backOrNull();
    if (!branch || branch->numSuccessors() == 0 || !branch->isRegistered())
      continue;
    editSuccessorOperands(
        branch, [&](unsigned successor, SmallVectorImpl<Value> &operands) {
          unsigned kept = 0;
          for (Value argument : branch->successor(successor)->arguments())
            if (!isDoomed(argument))
              operands[kept++] = operands[argument.index()];
          operands.truncate(kept);
        });
  }
  for (Block &block : region) {
    llvm::BitVector doomed(block.numArguments());
    for (Value argument : block.arguments())
      doomed[argument.index()] = isDoomed(argument);
    if (doomed.any())
      block.eraseArguments(doomed);
  }
}

namespace {

/// Assumes that all in a region is dead, until something live needs it.
///
/// Most uses come after their definitions, so one sweep from the end finds
/// nearly all, with each op read once. A worklist takes what the sweep has
/// already passed, which is what loops keep alive.
class Liveness {
public:
  explicit Liveness(Region &region);

  bool isLive(Operation *op) const { return states.lookup(op) == State::Live; }
  bool isLive(Value argument) const { return liveArguments.lookup(argument); }

private:
  enum class State : uint8_t { Ahead, Live, Skipped };

  void markOp(Operation *op) {
    if (std::exchange(states[op], State::Live) == State::Skipped)
      pendingOps.push_back(op);
  }
  void markValue(Value value);
  void markOperands(Operation *op);
  void markBranch(Operation *branch);

  Region &region;
  SideTable<Operation *, State> states;
  SideTable<Value, bool> liveArguments;
  /// For each block argument that the sweep did not yet know to be live, the
  /// values that branches pass to it.
  DenseMap<Value, SmallVector<Value, 2>> incoming;
  SmallVector<Operation *> pendingOps;
  SmallVector<Value> pendingArguments;
};

} // namespace

void Liveness::markValue(Value value) {
  if (value.parentBlock()->parent() != &region)
    return;
  if (Operation *op = value.definingOp())
    markOp(op);
  else if (!std::exchange(liveArguments[value], true))
    pendingArguments.push_back(value);
}

void Liveness::markOperands(Operation *op) {
  op->walkPreOrder([&](Operation *user) {
    for (Value operand : user->operands())
      markValue(operand);
    return user->hasTrait(Trait::IsolatedFromAbove) ? Walk::SkipRegions
                                                    : Walk::Advance;
  });
}

void Liveness::markBranch(Operation *branch) {
  states[branch] = State::Live;
  llvm::SmallBitVector forwarded(branch->numOperands());
  forEachFlow(branch, [&](OpOperand &from, Value to) {
    if (isLive(to))
      markValue(from.get());
    else
      incoming[to].push_back(from.get());
    forwarded.set(from.index());
  });
  for (OpOperand &operand : branch->opOperands())
    if (!forwarded[operand.index()])
      markValue(operand.get());
}

Liveness::Liveness(Region &region) : region(region) {
  for (Block &block : llvm::reverse(region)) {
    for (Operation &op : llvm::reverse(block)) {
      if (op.numSuccessors() != 0 && op.isRegistered() &&
          op.numRegions() == 0) {
        markBranch(&op);
      } else if (isLive(&op) || !isDeadIfUnused(&op)) {
        states[&op] = State::Live;
        markOperands(&op);
      } else {
        states[&op] = State::Skipped;
      }
    }
    if (block.isEntry() || !hasOnlyKnownEdges(block))
      for (Value argument : block.arguments())
        markValue(argument);
  }
  while (!pendingOps.empty() || !pendingArguments.empty()) {
    if (!pendingOps.empty()) {
      markOperands(pendingOps.pop_back_val());
      continue;
    }
    auto found = incoming.find(pendingArguments.pop_back_val());
    if (found != incoming.end())
      for (Value value : found->second)
        markValue(value);
  }
}

void cairn::eraseDeadValues(Region &region) {
  Liveness liveness(region);
  SmallVector<Operation *> deadOps;
  bool hasDeadArgument = false;
  for (Block &block : region) {
    for (Value argument : block.arguments())
      hasDeadArgument |= !liveness.isLive(argument);
    for (Operation &op : block)
      if (!liveness.isLive(&op))
        deadOps.push_back(&op);
  }
  if (deadOps.empty() && !hasDeadArgument)
    return;

  NamedRewrite rewrite(region.parentOp(), "erase-dead-values");
  if (!rewrite)
    return;
  if (hasDeadArgument)
    eraseArguments(region,
                   [&](Value argument) { return !liveness.isLive(argument); });
  for (Operation *op : llvm::reverse(deadOps))
    op->erase();
}

void cairn::forwardUniformArguments(Region &region) {
  // The one operand that each argument gets, or null if it gets several values.
  llvm::MapVector<Value, OpOperand *> sources;
  for (Block &block : region)
    if (!block.successorEdges().empty())
      forEachFlow(&block.back(), [&](OpOperand &from, Value to) {
        auto [entry, isNew] = sources.try_emplace(to, &from);
        if (entry->second && entry->second->get() != from.get())
          entry->second = nullptr;
      });

  DenseMap<Block *, bool> edgesAreKnown;
  DenseSet<Value> forwarded;
  std::optional<NamedRewrite> rewrite;
  for (auto [argument, source] : sources) {
    if (!source || source->get() == argument)
      continue;
    auto [known, isNew] = edgesAreKnown.try_emplace(argument.parentBlock());
    if (isNew)
      known->second = hasOnlyKnownEdges(*known->first);
    if (!known->second)
      continue;
    if (!rewrite)
      rewrite.emplace(region.parentOp(), "forward-uniform-arguments");
    if (!*rewrite)
      return;
    argument.replaceAllUsesWith(source->get());
    forwarded.insert(argument);
  }
  if (rewrite)
    eraseArguments(
        region, [&](Value argument) { return forwarded.contains(argument); });
}
