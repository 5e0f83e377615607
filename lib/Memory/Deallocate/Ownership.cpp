//===- Ownership.cpp - Who frees each buffer, and where -------------------===//

#include "Memory/Deallocate/Ownership.h"

#include "IR/Verify/DominatorTree.h"
#include "cairn/Interfaces/ControlFlow.h"

using namespace cairn;

using Root = Ownership::Root;
using Exit = Ownership::Exit;

/// Beyond this, the results of an op all borrow from the same roots.
static constexpr size_t maxSeparateSlots = 8;

Ownership::Ownership(const Body &body, const CalleeSummaries &callees,
                     const ManagedBuffers &managed,
                     const DeallocationOptions &options,
                     ResultOracle isOwnedResult)
    : function(body.root), callees(callees), managed(managed), options(options),
      isOwnedResult(isOwnedResult),
      classifier(body, {}, BufferAliases::Reach::MemRefs, &callees) {
  findRoots(function->region());
  llvm::erase_if(allMerges,
                 [](Root *merge) { return merge->sameAs != nullptr; });
  for (Root &root : roots)
    for (Root *&lender : root.lenders)
      (lender = rootOf(lender->value))->isBorrowed = true;
  noteUses(function->region());
  connect(function->region());
  solveOwnership();
  placeFrees();
}

static bool mayOwn(const Root *root) {
  return !root->isLeftAlone && (root->owns == Owns::Always || root->slot);
}

//===----------------------------------------------------------------------===//
// Borrowing
//===----------------------------------------------------------------------===//

/// Returns whether that is news.
bool Ownership::lend(Root *lender, Root *borrower) {
  if (lender == borrower || (!mayOwn(lender) && lender->lenders.empty()) ||
      !loans.insert({lender, borrower}).second)
    return false;
  lender->isBorrowed = true;
  borrower->lenders.push_back(lender);
  return true;
}

/// Lends `borrower` each root that `from` may be borrowing, at the first step
/// that leaves the inner ones.
bool Ownership::lendOuterRoots(ArrayRef<Root *> from, Root *borrower,
                               function_ref<bool(Root *)> isInner) {
  bool hasChanged = false;
  ++lastVisit;
  for (SmallVector<Root *> pending(from); !pending.empty();) {
    Root *root = pending.pop_back_val();
    if (std::exchange(root->visit, lastVisit) == lastVisit)
      continue;
    if (isInner(root))
      llvm::append_range(pending, root->lenders);
    else
      hasChanged |= lend(root, borrower);
  }
  return hasChanged;
}

Exit &Ownership::exitAt(Operation *terminator) {
  Exit *&exit = exitTable[terminator];
  if (!exit)
    exit = &allExits.emplace_back(Exit{terminator});
  return *exit;
}

/// Decides which owners are simply handed on. A value that may come to own the
/// buffer of a later one lends to it. Returns whether there is a new such loan.
bool Ownership::sortOut(Exit &exit, function_ref<bool(Root *)> endsHere,
                        bool tanglesAll) {
  llvm::SmallMapVector<Root *, unsigned, 4> numPaths;
  SmallVector<Root *> reached;
  auto reach = [&](Root *root, unsigned paths) {
    if (endsHere(root) && (numPaths[root] += paths) == paths)
      reached.push_back(root);
  };
  for (Exit::Flow &flow : exit.flows)
    reach(rootOf(flow.source->get()), tanglesAll ? 2 : 1);
  for (size_t i = 0; i != reached.size(); ++i)
    for (Root *lender : reached[i]->lenders)
      reach(lender, 2);

  exit.tangled.clear();
  for (auto [root, paths] : numPaths) {
    passedOn.insert({root, exit.terminator->block()});
    if (paths > 1 && mayOwn(root))
      exit.tangled.push_back(root);
  }
  bool hasChanged = false;
  Exit::Flow *previous = nullptr;
  for (Exit::Flow &flow : exit.flows) {
    Root *root = rootOf(flow.source->get());
    bool isAlone = numPaths.lookup(root) == 1;
    flow.giver = isAlone && mayOwn(root) ? root : nullptr;
    flow.isTangled = !exit.tangled.empty() && endsHere(root) &&
                     (!isAlone || llvm::any_of(root->lenders, endsHere));
    if (!flow.isTangled)
      continue;
    if (previous && flow.target)
      for (auto [lender, borrower] : llvm::zip(previous->target->slot->targets,
                                               flow.target->slot->targets))
        hasChanged |= lend(rootOf(lender), rootOf(borrower));
    previous = &flow;
  }
  return hasChanged;
}

/// New loans between the arguments of a loop may tangle more of what it yields.
/// Rather than follow that step by step, the third round gives up on all.
void Ownership::sortOutExits(ArrayRef<Exit *> exits,
                             function_ref<bool(Exit &, Root *)> endsAt) {
  bool hasChanged = true;
  for (unsigned round = 0; round != 3 && std::exchange(hasChanged, false);
       ++round)
    for (Exit *exit : exits)
      hasChanged |= sortOut(
          *exit, [&](Root *root) { return endsAt(*exit, root); }, round == 2);
}

void Ownership::connect(Operation *op, MutableArrayRef<Slot> slots) {
  llvm::SmallSetVector<Exit *, 2> exits;
  SmallVector<std::pair<Root *, SmallVector<Root *, 2>>, 2> sourcesOfResults;
  SmallVector<Root *> allSources;
  bool isLoop = op->hasTrait(Trait::Loop);
  for (Slot &slot : slots) {
    Root *target = rootOf(slot.targets[0]);
    if (target->slot != &slot)
      continue;
    SmallVector<Root *, 2> sources;
    for (OpOperand *source : slot.sources) {
      Root *root = rootOf(source->get());
      sources.push_back(root);
      if (source->owner() != op) {
        Exit &exit = exitAt(source->owner());
        exit.flows.push_back({source, target});
        exits.insert(&exit);
      } else if (isLoop && mayOwn(root) && !root->isBorrowed &&
                 root->lastUser == op && root->numUsesByLastUser == 1) {
        root->isHandedToLoop = true;
        loopGivers[source] = root;
      }
    }
    llvm::append_range(allSources, sources);
    if (Value result = slot.result())
      sourcesOfResults.push_back({rootOf(result), sources});
  }
  sortOutExits(exits.getArrayRef(), [](Exit &exit, Root *root) {
    return root->block->parent() == exit.terminator->parentRegion();
  });

  auto isInner = [&](Root *root) {
    return root->block->parentOp() == op ||
           (root->isHandedToLoop && root->lastUser == op);
  };
  // The buffers of a loop may move from one slot to another.
  if (!sourcesOfResults.empty() &&
      (isLoop || slots.size() > maxSeparateSlots)) {
    Root *shared = lendersOfResults.lookup(op);
    lendOuterRoots(allSources, shared, isInner);
    for (auto &[result, sources] : sourcesOfResults)
      lend(shared, result);
    return;
  }
  for (auto &[result, sources] : sourcesOfResults)
    lendOuterRoots(sources, result, isInner);
}

void Ownership::connectBlocks(Region &region, ArrayRef<Block *> blocks) {
  DominatorTree dominance(region);
  auto endsBefore = [&](Block *block, Root *root) {
    return root->block->parent() == &region &&
           (root->block == block || !dominance.dominates(root->block, block));
  };
  llvm::SmallSetVector<Exit *, 8> exits;
  SmallVector<Root *> merges;
  for (Block *block : blocks.drop_front()) {
    for (Slot &slot : slotsAt[block]) {
      Root *target = rootTable[slot.targets[0]];
      if (target->sameAs)
        continue;
      merges.push_back(target);
      for (OpOperand *source : slot.sources) {
        exitAt(source->owner()).flows.push_back({source, target});
        exits.insert(&exitAt(source->owner()));
      }
    }
  }
  // Each round carries the loans around one more level of loops.
  for (bool hasChanged = true; std::exchange(hasChanged, false);) {
    for (Root *merge : merges) {
      SmallVector<Root *, 2> sources;
      for (OpOperand *source : merge->slot->sources)
        sources.push_back(rootOf(source->get()));
      hasChanged |= lendOuterRoots(sources, merge, [&](Root *root) {
        return endsBefore(merge->block, root);
      });
    }
    size_t numLoans = loans.size();
    sortOutExits(exits.getArrayRef(), [&](Exit &exit, Root *root) {
      return endsBefore(exit.terminator->successor(0), root);
    });
    hasChanged |= loans.size() != numLoans;
  }
}

void Ownership::connect(Region &region) {
  SmallVector<Block *, 1> blocks = blocksInOrder(region);
  for (Block *block : blocks) {
    for (Operation &op : *block) {
      if (op.hasTrait(Trait::IsolatedFromAbove))
        continue;
      for (Region &nested : op.regions())
        connect(nested);
      if (op.numResults() != 0 || op.numRegions() != 0)
        if (auto found = slotsAt.find(&op); found != slotsAt.end())
          connect(&op, found->second);
    }
  }
  if (blocks.size() > 1)
    connectBlocks(region, blocks);
  if (region.parentOp() != function)
    return;
  for (Block *block : blocks) {
    Operation *last = block->terminator();
    if (!last || last->numSuccessors() != 0)
      continue;
    Exit &exit = exitAt(last);
    for (OpOperand &result : last->opOperands())
      if (isBufferType(result.get().type()))
        exit.flows.push_back({&result, nullptr});
    sortOut(exit, [](Root *) { return true; }, /*tanglesAll=*/false);
  }
}

//===----------------------------------------------------------------------===//
// Who owns
//===----------------------------------------------------------------------===//

static Owns::Kind
ownershipThrough(const Exit &exit, const Exit::Flow &flow,
                 function_ref<Owns::Kind(Root *)> ownershipOfRoot) {
  Owns::Kind given = flow.giver ? ownershipOfRoot(flow.giver) : Owns::Never;
  // While the giver is unknown it may yet turn out to own the buffer always. To
  // guess `Sometimes` now would make the answer depend on the order of solving,
  // and a loop's argument could then disagree with its result.
  if (!flow.isTangled || given == Owns::Always || given == Owns::Unknown)
    return given;
  for (Root *root : exit.tangled)
    if ((ownershipOfRoot(root) & Owns::Always) != 0)
      return Owns::Sometimes;
  return given;
}

Owns::Kind Ownership::ownershipOf(const Exit &exit, const Exit::Flow &flow) {
  return ownershipThrough(exit, flow, [](Root *root) { return root->owns; });
}

void Ownership::solveOwnership() {
  for (Root &root : roots)
    if (root.isLeftAlone)
      root.owns = Owns::Never;
  DenseMap<OpOperand *, std::pair<const Exit *, const Exit::Flow *>> flows;
  for (const Exit &exit : allExits)
    for (const Exit::Flow &flow : exit.flows)
      flows[flow.source] = {&exit, &flow};

  Solver<Value, Owns> solver;
  auto ownershipOfRoot = [&](Root *root) {
    return root->slot ? solver.read(root->value).kind : root->owns;
  };
  for (Root *merge : allMerges)
    solver.schedule(merge->value);
  solver.solve([&](Value value) {
    for (OpOperand *source : rootTable[value]->slot->sources) {
      auto [exit, flow] = flows.lookup(source);
      Root *giver = giverOf(source);
      solver.join(value, {exit ? ownershipThrough(*exit, *flow, ownershipOfRoot)
                          : giver ? ownershipOfRoot(giver)
                                  : Owns::Never});
    }
  });
  for (Root *merge : allMerges)
    merge->owns = std::max(solver.stateOf(merge->value).kind, Owns::Never);
}

//===----------------------------------------------------------------------===//
// Where to free
//===----------------------------------------------------------------------===//

void Ownership::addFree(Root *root, Block *block, Operation *after) {
  if (root->owns == Owns::Never || root->isHandedToLoop ||
      passedOn.contains({root, block}))
    return;
  if (after && after == block->terminator())
    after = after->prev();
  allFrees.push_back({root, block, after});
}

void Ownership::placeFreesInBlocks(Region &region, ArrayRef<Root *> own) {
  using Place = std::pair<Root *, Block *>;
  llvm::MapVector<Place, Operation *> lastUsers;
  DenseSet<Place> liveIn, liveOut;
  // A null user stands for the start of the block.
  SmallVector<std::tuple<Root *, Block *, Operation *>> pending;
  for (Root *root : own) {
    pending.push_back(
        {root, root->block, root->value ? root->value.definingOp() : nullptr});
    for (Operation *user : usersInBlocks.lookup(root))
      pending.push_back({root, user->block(), user});
  }
  while (!pending.empty()) {
    auto [root, block, user] = pending.pop_back_val();
    auto [entry, isNew] = lastUsers.insert({{root, block}, user});
    if (!isNew &&
        (!user || (entry->second && !entry->second->isBeforeInBlock(user))))
      continue;
    entry->second = user;
    for (Root *lender : root->lenders)
      if (lender->block->parent() == &region)
        pending.push_back({lender, block, user});
    if (!isNew || block == root->block)
      continue;
    liveIn.insert({root, block});
    for (BlockOperand &edge : block->uses()) {
      liveOut.insert({root, edge.owner()->block()});
      pending.push_back({root, edge.owner()->block(), edge.owner()});
    }
  }
  for (auto [place, user] : lastUsers) {
    auto [root, block] = place;
    if (!liveOut.contains(place)) {
      addFree(root, block, user);
      continue;
    }
    for (BlockOperand &edge : block->successorEdges())
      if (!liveIn.contains({root, edge.get()}))
        addFree(root, edge.get(), nullptr);
  }
}

void Ownership::placeFrees() {
  llvm::MapVector<Region *, SmallVector<Root *>> inBlocks;
  // A borrower comes after its lenders.
  for (Root &root : llvm::reverse(roots)) {
    if (root.sameAs)
      continue;
    if (!root.block->parent()->hasOneBlock()) {
      inBlocks[root.block->parent()].push_back(&root);
      continue;
    }
    Operation *definition = root.value ? root.value.definingOp() : nullptr;
    Operation *last = root.lastUser ? root.lastUser : definition;
    for (Root *lender : root.lenders)
      if (last && lender->block == root.block)
        addUse(lender, last);
    addFree(&root, root.block, last);
  }
  for (auto &[region, own] : inBlocks)
    placeFreesInBlocks(*region, own);
}
