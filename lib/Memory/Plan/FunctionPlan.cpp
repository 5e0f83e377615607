//===- FunctionPlan.cpp - Which buffers of a function get which bytes -----===//

#include "Memory/Plan/FunctionPlan.h"

#include "Analysis/Buffer/Footprint.h"
#include "Analysis/Buffer/Lifetimes.h"
#include "Analysis/Buffer/LiveRanges.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace cairn;

/// What `malloc` gives unasked, in many C libraries for 32-bit targets too.
static constexpr uint64_t leastHeapAlignment = 16;
/// A smaller stack buffer may become registers, if it is left on its own.
static constexpr uint64_t leastSharedStackBytes = 65;
/// Keeps the sum of all sizes within what the packer takes.
static constexpr uint64_t maxPlannedBytes = uint64_t(1) << 36;

Operation *cairn::findConcurrentAncestor(Operation *op) {
  for (op = op->parentOp(); !op->hasTrait(Trait::Function); op = op->parentOp())
    if (!runsRegionsInSequence(op))
      return op;
  return nullptr;
}

namespace {

/// The analyses of the allocations that might be planned.
class Candidates {
public:
  Candidates(const Body &body, ArrayRef<Allocation> allocations,
             const CalleeSummaries &callees)
      : target(TargetInfo::of(body.root)),
        aliases(body, allocations, BufferAliases::Reach::MemRefs, &callees),
        lifetimes(body.root, aliases), live(body.root, aliases) {}

  void addTo(FunctionPlan &plan);
  LiveRanges::Range rangeOf(Operation *op) const { return live.of(op); }

private:
  template <typename OpT>
  std::optional<Obstacle> measure(OpT op, packing::Item &item);
  std::optional<Obstacle> examine(BufferAliases::Index index,
                                  packing::Item &item);

  TargetInfo target;
  BufferAliases aliases;
  Lifetimes lifetimes;
  LiveRanges live;
  IndexRanges ranges;
};

} // namespace

template <typename OpT>
std::optional<Obstacle> Candidates::measure(OpT op, packing::Item &item) {
  MemRefType type = op.type();
  SmallVector<int64_t, 4> shape = boundShape(ranges, type, op.dynamicSizes());
  std::optional<uint64_t> bytes = footprint(target, type, shape);
  std::optional<TypeLayout> element = target.layoutOf(type.elementType());
  if (!bytes || !element->isExact || !op.symbolOperands().empty())
    return Obstacle{"of an element type or a layout whose size is not known"};
  // A bound that comes only from the type of a size, as in 2^31, is no bound to
  // reserve memory for.
  uint64_t limit = type.hasStaticShape() ? maxPlannedBytes : uint64_t(1) << 30;
  if (*bytes >= limit)
    return Obstacle{type.hasStaticShape()
                        ? "too large"
                        : "of a size that has no known bound"};
  item.size = *bytes;
  item.alignment =
      std::max<uint64_t>(element->alignment, op.alignment().value_or(1));
  if (std::is_same_v<OpT, memref::AllocOp>)
    item.alignment = std::max(
        {item.alignment, leastHeapAlignment, target.mallocAlignment()});
  if (item.alignment >= maxPlannedBytes)
    return Obstacle{"too large"};
  return std::nullopt;
}

std::optional<Obstacle> Candidates::examine(BufferAliases::Index index,
                                            packing::Item &item) {
  Operation *op = aliases.value(index).definingOp();
  if (Operation *around = findConcurrentAncestor(op))
    return Obstacle{around->hasTrait(Trait::ParallelLoop)
                        ? "made in each iteration of a parallel loop"
                        : "made in a region that may run at any time",
                    around->location()};
  if (Value alias = lifetimes.carrier(index))
    return Obstacle{"live across iterations", alias.location()};
  LiveRanges::Range range = live.ofAllocation(index);
  item = {range.first, range.last};
  return isa<memref::AllocOp>(op) ? measure(memref::AllocOp(op), item)
                                  : measure(memref::AllocaOp(op), item);
}

void Candidates::addTo(FunctionPlan &plan) {
  std::vector<std::optional<Obstacle>> obstacles =
      findObstacles(aliases, /*allowsParallelUses=*/true);
  std::vector<packing::Item> items(aliases.numAllocations());
  for (auto [index, item] : llvm::enumerate(items))
    if (!obstacles[index])
      obstacles[index] = examine(index, item);

  for (FreeGroup &group : formFreeGroups(aliases)) {
    for (BufferAliases::Index member : group.members)
      if (obstacles[member] && !group.obstacle)
        group.obstacle = Obstacle{"freed by the same op as a buffer that stays",
                                  aliases.value(member).location()};
    if (!group.obstacle)
      plan.frees.append(group.frees);
    for (BufferAliases::Index member : group.members) {
      Operation *op = aliases.value(member).definingOp();
      Attribute space = cast<MemRefType>(op->result().type()).memorySpace();
      if (isa<memref::AllocaOp>(op)) {
        if (!group.obstacle && items[member].size >= leastSharedStackBytes)
          plan.stack[space].add(op, items[member]);
      } else if (group.obstacle) {
        plan.leftOver.emplace_back(op,
                                   obstacles[member].value_or(*group.obstacle));
      } else {
        plan.heap[space].add(op, items[member]);
      }
    }
  }
}

FunctionPlan::FunctionPlan(
    Operation *function, const CalleeSummaries &callees,
    function_ref<const ArenaPlans *(Operation *)> plansOf) {
  Body body(function);
  SmallVector<Allocation> allocations;
  for (const Allocation &allocation : body.allocations) {
    Operation *op = allocation.buffer.definingOp();
    // These take room for the whole call as they are, so sharing can only
    // shrink the frame.
    bool isFixedSlot = isa<memref::AllocaOp>(op) && op->numOperands() == 0 &&
                       op->block() == &function->region().front() &&
                       !body.restoresStack;
    if (body.hasUnknownBranches && !allocation.isOnStack)
      leftOver.emplace_back(
          op, Obstacle{"in a function with a branch that is not registered"});
    else if (isa<memref::AllocOp>(op) ||
             (isFixedSlot && !body.hasUnknownBranches))
      allocations.push_back(allocation);
    else if (!allocation.isOnStack)
      leftOver.emplace_back(op, Obstacle{"not made by 'memref.alloc'"});
  }
  SmallVector<std::pair<Operation *, const ArenaPlans *>> calls;
  if (plansOf)
    forEachOpInBody(function->region(), [&](Operation *op) {
      if (const ArenaPlans *plans =
              op->hasTrait(Trait::Call) ? plansOf(op) : nullptr)
        calls.emplace_back(op, plans);
    });
  if (allocations.empty() && calls.empty())
    return;

  Candidates candidates(body, allocations, callees);
  candidates.addTo(*this);
  for (auto [call, plans] : calls) {
    LiveRanges::Range range = candidates.rangeOf(call);
    // A call that no branch leads to has no position.
    for (const auto &[space, arena] : *plans)
      heap[space].add(call, {range.first, range.last, arena.packing.size,
                             arena.alignment, /*isAtBottom=*/range.first != 0});
  }
}
