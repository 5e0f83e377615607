//===- Rewrites.cpp - Canonicalization of the scf dialect -----------------===//
//
// The patterns that only need to know how values flow through an op, and so
// serve loops and conditionals alike.
//
//===----------------------------------------------------------------------===//

#include "Dialect/SCF/IR/Rewrites.h"
#include "Dialect/SCF/Hooks.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/MapVector.h"

using namespace cairn;
using namespace cairn::scf;

namespace {
/// A result or a region argument, and the operands that flow to it.
struct Inflow {
  Value target;
  SmallVector<OpOperand *, 2> sources;
};

/// All those of one op. They are found by number rather than by hash, so that
/// work on a very wide op goes through memory in order.
class Inflows {
public:
  explicit Inflows(Operation *op) {
    forEachFlow(op, [&](OpOperand &from, Value to) {
      auto &numbered = positions[ownerOf(to)];
      if (numbered.size() <= to.index())
        numbered.resize(to.index() + 1);
      if (!numbered[to.index()]) {
        numbered[to.index()] = entries.size();
        entries.push_back({to, {}});
      }
      entries[*numbered[to.index()]].sources.push_back(&from);
    });
  }

  const Inflow *begin() const { return entries.begin(); }
  const Inflow *end() const { return entries.end(); }
  size_t size() const { return entries.size(); }

  /// The place of `value` among the targets, if it is one.
  std::optional<unsigned> find(Value value) const {
    auto found = positions.find(ownerOf(value));
    if (found == positions.end() || found->second.size() <= value.index())
      return std::nullopt;
    return found->second[value.index()];
  }

private:
  static const void *ownerOf(Value value) {
    if (auto argument = dyn_cast<BlockArgument>(value))
      return argument.owner();
    return value.definingOp();
  }

  SmallVector<Inflow, 4> entries;
  llvm::SmallDenseMap<const void *, SmallVector<std::optional<unsigned>, 4>>
      positions;
};
} // namespace

/// Replaces what can only ever hold one value from outside with that value.
static void bypassInvariantFlows(Operation *op) {
  struct Target {
    /// What it has been seen to hold: one value, or null for several.
    std::optional<Value> held;
    SmallVector<unsigned, 2> outflows;
  };
  Inflows inflows(op);
  SmallVector<Target, 4> targets(inflows.size());
  SmallVector<std::pair<unsigned, Value>> arrivals;
  for (auto [index, inflow] : llvm::enumerate(inflows))
    for (OpOperand *source : inflow.sources) {
      if (std::optional<unsigned> from = inflows.find(source->get()))
        targets[*from].outflows.push_back(index);
      else
        arrivals.emplace_back(index, source->get());
    }

  while (!arrivals.empty()) {
    auto [index, value] = arrivals.pop_back_val();
    auto &[held, outflows] = targets[index];
    if (held && (!*held || *held == value))
      continue;
    held = held ? Value() : value;
    for (unsigned next : outflows)
      arrivals.emplace_back(next, *held);
  }

  for (auto [inflow, target] : llvm::zip_equal(inflows, targets))
    if (Value value = target.held.value_or(Value());
        value && !isDefinedInside(value, op))
      inflow.target.replaceAllUsesWith(value);
}

/// Of results, or arguments of one block, that are always given the same
/// values, uses only the first.
static void mergeDuplicateFlows(Operation *op) {
  Inflows inflows(op);
  if (inflows.size() < 2)
    return;
  // Each target's block and sources. The keys point into this, so it is sized
  // first.
  size_t size = 0;
  for (const auto &entry : inflows)
    size += 1 + entry.sources.size();
  SmallVector<const void *, 16> signatures;
  signatures.reserve(size);
  llvm::SmallDenseMap<ArrayRef<const void *>, Value, 4> firsts;
  SmallVector<std::pair<Value, Value>> merges;
  for (const auto &[target, sources] : inflows) {
    // A value with one use is not given to a twin as well.
    if (llvm::any_of(sources, [](OpOperand *source) {
          return source->get().hasOneUse();
        }))
      continue;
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
    for (OpOperand *source : entry.sources)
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
    group.numUses += llvm::range_size(entry.target.uses());
    for (OpOperand *source : entry.sources)
      if (std::optional<unsigned> from = inflows.find(source->get());
          from && firstTarget.erase(source))
        group.sources.push_back(groups[*from]);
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
  Inflows inflows(op);
  if (llvm::all_of(inflows, [](const Inflow &inflow) {
        return inflow.target.hasUses();
      }))
    return;
  llvm::BitVector unused = findUnusedTargets(inflows);
  llvm::MapVector<Operation *, llvm::BitVector> operands;
  llvm::MapVector<Block *, llvm::BitVector> arguments;
  llvm::BitVector results(op->numResults());
  for (auto [index, entry] : llvm::enumerate(inflows)) {
    if (!unused[index])
      continue;
    for (OpOperand *source : entry.sources)
      mark(operands, source->owner(), source->owner()->numOperands(),
           source->index());
    if (auto argument = dyn_cast<BlockArgument>(entry.target))
      mark(arguments, argument.owner(), argument.owner()->numArguments(),
           argument.index());
    else
      results.set(entry.target.index());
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
