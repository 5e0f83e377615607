//===- Rewrites.cpp - Canonicalization of the scf dialect -----------------===//
//
// The patterns that only need to know how values flow through an op, and so
// serve loops and conditionals alike.
//
//===----------------------------------------------------------------------===//

#include "Dialect/SCF/Rewrites.h"
#include "Dialect/SCF/Hooks.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/MapVector.h"

using namespace cairn;
using namespace cairn::scf;

/// For each result and region argument, the operands that flow to it.
using Inflows = llvm::SmallMapVector<Value, SmallVector<OpOperand *, 2>, 4>;

static Inflows inflowsOf(Operation *op) {
  Inflows inflows;
  forEachFlow(op,
              [&](OpOperand &from, Value to) { inflows[to].push_back(&from); });
  return inflows;
}

/// Replaces what can only ever hold one value from outside with that value.
static void bypassInvariantFlows(Operation *op) {
  Inflows inflows = inflowsOf(op);
  // What each target has been seen to hold: one value, or null for several.
  llvm::SmallDenseMap<Value, Value, 4> held;
  llvm::SmallDenseMap<Value, SmallVector<Value, 2>, 4> outflows;
  SmallVector<std::pair<Value, Value>> arrivals;
  for (const auto &[target, sources] : inflows)
    for (OpOperand *source : sources) {
      if (inflows.contains(source->get()))
        outflows[source->get()].push_back(target);
      else
        arrivals.emplace_back(target, source->get());
    }

  while (!arrivals.empty()) {
    auto [target, value] = arrivals.pop_back_val();
    auto [entry, isFirst] = held.try_emplace(target, value);
    if (!isFirst) {
      if (!entry->second || entry->second == value)
        continue;
      entry->second = Value();
    }
    for (Value next : outflows[target])
      arrivals.emplace_back(next, entry->second);
  }

  for (Value target : inflows.keys())
    if (Value value = held.lookup(target); value && !isDefinedInside(value, op))
      target.replaceAllUsesWith(value);
}

/// Of results, or arguments of one block, that are always given the same
/// values, uses only the first.
static void mergeDuplicateFlows(Operation *op) {
  Inflows inflows = inflowsOf(op);
  if (inflows.size() < 2)
    return;
  // Each target's block and sources. The keys point into this, so it is sized
  // first.
  size_t size = 0;
  for (const auto &entry : inflows)
    size += 1 + entry.second.size();
  SmallVector<const void *, 16> signatures;
  signatures.reserve(size);
  llvm::SmallDenseMap<ArrayRef<const void *>, Value, 4> firsts;
  SmallVector<std::pair<Value, Value>> merges;
  for (const auto &[target, sources] : inflows) {
    signatures.push_back(target.parentBlock());
    for (OpOperand *source : sources)
      signatures.push_back(source->get().opaquePointer());
    auto signature = ArrayRef(signatures).take_back(1 + sources.size());
    if (auto [first, isNew] = firsts.try_emplace(signature, target); !isNew)
      merges.emplace_back(target, first->second);
  }
  for (auto [duplicate, first] : merges)
    duplicate.replaceAllUsesWith(first);
}

Operation *scf::moveToNewOp(Operation *op, TypeRange resultTypes) {
  Operation *copy = op->cloneWithoutRegions(op->operands(), resultTypes);
  copy->moveBefore(op);
  for (auto [from, to] : llvm::zip_equal(op->regions(), copy->regions()))
    to.takeBody(from);
  return copy;
}

bool scf::mayUseAsSymbols(Operation *op, ValueRange values) {
  // The size of a buffer can be a symbol too.
  DenseSet<Value> candidates;
  for (Value value : values)
    if (isa<IndexType, ShapedType>(value.type()))
      candidates.insert(value);
  bool isUsed = false;
  bool hasAffineOps = false;
  if (!candidates.empty())
    op->walk([&](Operation *nested) {
      hasAffineOps |= nested->kind().dialectName() == "affine";
      for (Value operand : nested->operands())
        isUsed |= candidates.contains(operand);
    });
  return isUsed && hasAffineOps;
}

static void eraseResults(Operation *op, const llvm::BitVector &erased) {
  SmallVector<Type> types;
  for (Value result : op->results())
    if (!erased[result.index()])
      types.push_back(result.type());
  Operation *copy = moveToNewOp(op, types);
  SmallVector<Value> replacements;
  unsigned next = 0;
  for (unsigned i = 0; i != erased.size(); ++i)
    replacements.push_back(erased[i] ? Value() : copy->result(next++));
  op->replaceWith(replacements);
}

static void eraseOperands(Operation *op, const llvm::BitVector &erased) {
  SmallVector<Value> kept;
  for (auto [index, operand] : llvm::enumerate(op->operands()))
    if (!erased[index])
      kept.push_back(operand);
  op->setOperands(kept);
}

template <typename Key>
static void mark(llvm::MapVector<Key, llvm::BitVector> &marks, Key key,
                 unsigned size, unsigned index) {
  marks.try_emplace(key, size).first->second.set(index);
}

/// Which entries of `inflows` are unused, or only flow to others that are.
static llvm::BitVector findUnusedTargets(const Inflows &inflows) {
  // Targets that share an operand can only go together.
  llvm::IntEqClasses groups(inflows.size());
  llvm::SmallDenseMap<OpOperand *, unsigned, 8> firstTarget;
  for (auto [index, entry] : llvm::enumerate(inflows))
    for (OpOperand *source : entry.second)
      groups.join(index, firstTarget.try_emplace(source, index).first->second);
  groups.compress();

  struct Group {
    size_t numUses = 0;
    /// The group of each operand that flows here and is itself a target.
    SmallVector<unsigned, 2> sources;
  };
  SmallVector<Group, 4> all(groups.getNumClasses());
  for (auto [index, entry] : llvm::enumerate(inflows)) {
    Group &group = all[groups[index]];
    group.numUses += llvm::range_size(entry.first.uses());
    for (OpOperand *source : entry.second)
      if (auto from = inflows.find(source->get());
          from != inflows.end() && firstTarget.erase(source))
        group.sources.push_back(groups[from - inflows.begin()]);
  }

  SmallVector<Group *> worklist;
  for (Group &group : all)
    if (group.numUses == 0)
      worklist.push_back(&group);
  while (!worklist.empty())
    for (unsigned source : worklist.pop_back_val()->sources)
      if (--all[source].numUses == 0)
        worklist.push_back(&all[source]);

  llvm::BitVector unused(inflows.size());
  for (unsigned index = 0; index != unused.size(); ++index)
    unused[index] = all[groups[index]].numUses == 0;
  return unused;
}

void scf::dropUnusedFlows(Operation *op) {
  Inflows inflows = inflowsOf(op);
  if (llvm::all_of(inflows.keys(),
                   [](Value target) { return target.hasUses(); }))
    return;
  llvm::BitVector unused = findUnusedTargets(inflows);
  llvm::MapVector<Operation *, llvm::BitVector> operands;
  llvm::MapVector<Block *, llvm::BitVector> arguments;
  llvm::BitVector results(op->numResults());
  for (auto [index, entry] : llvm::enumerate(inflows)) {
    if (!unused[index])
      continue;
    for (OpOperand *source : entry.second)
      mark(operands, source->owner(), source->owner()->numOperands(),
           source->index());
    if (auto argument = dyn_cast<BlockArgument>(entry.first))
      mark(arguments, argument.owner(), argument.owner()->numArguments(),
           argument.index());
    else
      results.set(entry.first.index());
  }
  for (const auto &[user, erased] : operands)
    eraseOperands(user, erased);
  for (const auto &[block, erased] : arguments)
    block->eraseArguments(erased);
  if (results.any())
    eraseResults(op, results);
}

void scf::addRewrites(PatternSet &patterns) {
  addChoicePatterns(patterns);
  addLoopPatterns(patterns);
  addParallelPatterns(patterns);
  for (const OpDef *def :
       {&ExecuteRegionOp::definition, &ForOp::definition, &IfOp::definition,
        &IndexSwitchOp::definition, &WhileOp::definition}) {
    patterns.add(*def, "bypass-invariant-flow", bypassInvariantFlows);
    patterns.add(*def, "merge-duplicate-flow", mergeDuplicateFlows);
    patterns.add(*def, "drop-unused-flow", dropUnusedFlows);
  }
}
