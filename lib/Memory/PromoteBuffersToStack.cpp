//===- PromoteBuffersToStack.cpp - Small buffers to the stack -------------===//
//
// Decides on all buffers of a function, and then changes it. Buffers that may
// be freed by the same op form a group, which moves as a whole or not at all.
//
//===----------------------------------------------------------------------===//

#include "Analysis/Buffer/CalleeSummaries.h"
#include "Analysis/Buffer/Footprint.h"
#include "Analysis/Buffer/Lifetimes.h"
#include "Analysis/Buffer/Relocation.h"
#include "Analysis/CallGraph.h"
#include "Analysis/DataFlow/IndexRanges.h"
#include "Dialect/MemRef/IR/Shapes.h"
#include "Memory/CallAnalyses.h"
#include "Memory/MemoryPasses.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Rewrite/NamedRewrite.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace cairn;
using Index = BufferAliases::Index;

/// What a size that is the rank of a memref counts as.
static constexpr int64_t assumedMaxRank = 32;
/// What `malloc` gives unasked, in many C libraries for 32-bit targets too.
static constexpr uint64_t usualHeapAlignment = 16;
/// How many full frames one chain of calls may gain.
static constexpr uint64_t fullFramesPerChain = 16;

namespace {

struct Candidate {
  memref::AllocOp alloc;
  std::optional<Obstacle> obstacle;
  /// The region that gets its slot, or null if it can stay where it is.
  Region *slotFrame = nullptr;
  /// The greatest shape that it may have.
  SmallVector<int64_t, 4> shape;
  int64_t alignment = 1;
  uint64_t bytes = 0;
};

class Promoter {
public:
  Promoter(const Body &body, ArrayRef<Allocation> allocations,
           const PromoteBuffersToStackOptions &options,
           const CalleeSummaries &callees)
      : body(body), options(options), target(TargetInfo::of(body.root)),
        aliases(body, allocations, BufferAliases::Reach::MemRefs, &callees),
        lifetimes(body.root, aliases) {}

  void decide(const CallGraph &calls);
  void explain() const;
  size_t apply();

private:
  std::optional<Obstacle> measure(Candidate &candidate, bool &isBounded);
  std::optional<Obstacle> place(Index index, bool isBounded);
  uint64_t frameBytesLeft(uint64_t budget);
  void settle(FreeGroup &group, uint64_t &bytesLeft);
  void promote(const Candidate &candidate);

  const Body &body;
  const PromoteBuffersToStackOptions &options;
  TargetInfo target;
  BufferAliases aliases;
  Lifetimes lifetimes;
  IndexRanges ranges;
  std::vector<Candidate> candidates;
  std::vector<FreeGroup> groups;
  DenseMap<Region *, Operation *> lastSlots;
};

} // namespace

//===----------------------------------------------------------------------===//
// One buffer
//===----------------------------------------------------------------------===//

/// Sets the shape and the size. `isBounded` says whether they are certain.
std::optional<Obstacle> Promoter::measure(Candidate &candidate,
                                          bool &isBounded) {
  MemRefType type = candidate.alloc.type();
  auto size = candidate.alloc.dynamicSizes().begin();
  for (int64_t extent : type.shape()) {
    if (ShapedType::isDynamic(extent)) {
      Value value = *size++;
      extent = std::max<int64_t>(ranges.of(value).most, 0);
      if (value.definingOp<memref::RankOp>()) {
        extent = assumedMaxRank;
        isBounded = false;
      } else if (extent == INT64_MAX) {
        return Obstacle{"of a size that has no known bound", value.location()};
      }
    }
    candidate.shape.push_back(extent);
  }
  if (!type.hasStaticShape() &&
      type.rank() > options.maxRankOfAllocatedMemref &&
      (!isBounded || options.maxRankOfAllocatedMemrefGiven))
    return Obstacle{"dynamic, and above 'max-rank-of-allocated-memref'"};

  std::optional<uint64_t> bytes = footprint(target, type, candidate.shape);
  if (!bytes || !candidate.alloc.symbolOperands().empty())
    return Obstacle{"of an element type or a layout whose size is not known"};
  if (*bytes > uint64_t(options.maxAllocSizeInBytes))
    return Obstacle{"larger than 'max-alloc-size-in-bytes', or may be"};
  // Any later pass may rely on the alignment that the heap gave.
  candidate.alignment =
      int64_t(std::max({usualHeapAlignment, target.mallocAlignment(),
                        target.layoutOf(type.elementType())->alignment,
                        uint64_t(candidate.alloc.alignment().value_or(1))}));
  candidate.bytes =
      *stackFootprint(target, type, candidate.shape, candidate.alignment);
  return std::nullopt;
}

std::optional<Obstacle> Promoter::place(Index index, bool isBounded) {
  Candidate &candidate = candidates[index];
  memref::AllocOp alloc = candidate.alloc;
  Region *frame = frameOf(alloc);
  if (!frame)
    return Obstacle{"in a region that is not known to have a stack frame",
                    alloc->parentOp()->location()};
  if (Value alias = lifetimes.aliasAfter(index, *frame))
    return Obstacle{"used after its stack frame would end", alias.location()};
  if (Value alias = lifetimes.carrier(index))
    return Obstacle{"live across iterations", alias.location()};

  // A static alloca is cheapest in the entry block.
  bool canStay = alloc->block() == &frame->front() ||
                 (!alloc.type().hasStaticShape() && scopeOf(alloc) == frame &&
                  !lifetimes.repeatsIn(alloc, *frame));
  if (canStay && !body.restoresStack)
    return std::nullopt;
  if (!isBounded)
    return Obstacle{"in need of a slot, but sized by a rank"};
  candidate.slotFrame = frame;
  return std::nullopt;
}

//===----------------------------------------------------------------------===//
// All buffers
//===----------------------------------------------------------------------===//

void Promoter::settle(FreeGroup &group, uint64_t &bytesLeft) {
  uint64_t bytes = 0;
  for (Index member : group.members) {
    bytes = llvm::SaturatingAdd(bytes, candidates[member].bytes);
    if (candidates[member].obstacle && !group.obstacle)
      group.obstacle = Obstacle{"freed by the same op as a buffer that stays",
                                candidates[member].alloc.location()};
  }
  if (!group.obstacle && bytes > bytesLeft)
    group.obstacle =
        Obstacle{"too large for what is left of 'max-frame-bytes'"};
  if (!group.obstacle) {
    bytesLeft -= bytes;
    return;
  }
  for (Index member : group.members)
    if (!candidates[member].obstacle)
      candidates[member].obstacle = group.obstacle;
}

/// What the allocas that `body` has already leave of the budget.
uint64_t Promoter::frameBytesLeft(uint64_t budget) {
  for (const Allocation &allocation : body.allocations) {
    auto alloca = allocation.buffer.definingOp<memref::AllocaOp>();
    if (!alloca)
      continue;
    SmallVector<int64_t, 4> shape =
        boundShape(ranges, alloca.type(), alloca.dynamicSizes());
    // Nothing can be kept within bounds on behalf of one that has none.
    if (llvm::is_contained(shape, INT64_MAX))
      continue;
    std::optional<uint64_t> bytes =
        stackFootprint(target, alloca.type(), shape, alloca.alignment());
    budget -= std::min(bytes.value_or(0), budget);
  }
  return budget;
}

void Promoter::decide(const CallGraph &calls) {
  std::optional<Location> recursion = calls.findRecursion(body.root);
  std::vector<std::optional<Obstacle>> blockers =
      findObstacles(aliases, /*allowsParallelUses=*/false);
  candidates.resize(aliases.numAllocations());
  for (auto [index, candidate] : llvm::enumerate(candidates)) {
    candidate.alloc = aliases.value(index).definingOp<memref::AllocOp>();
    bool isBounded = true;
    if (candidate.alloc.type().memorySpace())
      candidate.obstacle = Obstacle{"in a memory space of its own"};
    else if (blockers[index])
      candidate.obstacle = blockers[index];
    else if (recursion)
      candidate.obstacle =
          Obstacle{"in a function that may call itself", recursion};
    else
      candidate.obstacle = measure(candidate, isBounded);
    if (!candidate.obstacle)
      candidate.obstacle = place(index, isBounded);
  }

  groups = formFreeGroups(aliases);
  uint64_t perFrame = options.maxFrameBytes;
  uint64_t bytesLeft = frameBytesLeft(calls.stackAllowance(
      body.root, perFrame,
      llvm::SaturatingMultiply(perFrame, fullFramesPerChain)));
  for (FreeGroup &group : groups)
    settle(group, bytesLeft);
}

void Promoter::explain() const {
  for (const Allocation &allocation : body.allocations) {
    std::optional<Obstacle> obstacle = Obstacle{"not made by 'memref.alloc'"};
    if (std::optional<Index> index = aliases.find(allocation.buffer))
      obstacle = candidates[*index].obstacle;
    if (allocation.isOnStack || !obstacle)
      continue;
    InFlightDiagnostic remark = allocation.buffer.definingOp()->emitRemark();
    obstacle->explain(remark << "this buffer stays on the heap");
  }
}

//===----------------------------------------------------------------------===//
// Changing the IR
//===----------------------------------------------------------------------===//

/// A view of `slot` that can replace `alloc`, whose shape is dynamic.
static Value viewOfSlot(memref::AllocOp alloc, Value slot) {
  MemRefType type = alloc.type();
  Builder builder(alloc);
  SmallVector<FoldResult> sizes =
      MixedList(type.shape(), alloc.dynamicSizes()).entries(builder.context());
  // As the size of a view it would no longer count as an affine symbol.
  for (Operation *user : llvm::make_early_inc_range(alloc.memref().users())) {
    auto dim = dyn_cast<memref::DimOp>(user);
    std::optional<int64_t> index =
        dim ? constantInt(dim.index()) : std::nullopt;
    if (index && uint64_t(*index) < sizes.size() && sizes[*index].value())
      dim.result().replaceAllUsesWith(sizes[*index].value());
  }
  // Any other layout states all of its strides.
  SmallVector<FoldResult> strides(sizes.size());
  if (type.hasIdentityLayout())
    strides = memref::contiguousStrides(builder, sizes);
  return memref::reinterpretAs(builder, type, slot, FoldResult(), sizes,
                               strides);
}

void Promoter::promote(const Candidate &candidate) {
  memref::AllocOp alloc = candidate.alloc;
  Builder builder(alloc);
  MemRefType type = alloc.type();
  ValueRange sizes = alloc.dynamicSizes();
  if (Region *frame = candidate.slotFrame) {
    if (Operation *last = lastSlots.lookup(frame))
      builder.setInsertionPointAfter(last);
    else
      builder.setInsertionPointToStart(frame->front());
    type = cast<MemRefType>(type.withShape(candidate.shape));
    sizes = {};
  }
  auto alloca = memref::AllocaOp::create(builder, type, sizes, ValueRange(),
                                         candidate.alignment);
  if (alloc->discardableDict())
    alloca->setDiscardableDict(alloc->discardableDict());
  if (candidate.slotFrame)
    lastSlots[candidate.slotFrame] = alloca;
  alloc.replaceWith(type == alloc.type() ? alloca.memref()
                                         : viewOfSlot(alloc, alloca.memref()));
}

size_t Promoter::apply() {
  size_t count = 0;
  for (const FreeGroup &group : groups) {
    if (group.obstacle)
      continue;
    NamedRewrite rewrite(candidates[group.members.front()].alloc,
                         "promote-buffer");
    if (!rewrite)
      continue;
    for (Operation *free : group.frees)
      free->erase();
    for (Index member : group.members)
      promote(candidates[member]);
    count += group.members.size();
  }
  return count;
}

std::shared_ptr<void>
cairn::analyzeParentForPromoteBuffersToStack(Operation *parent) {
  return std::make_shared<CallAnalyses>(parent);
}

static bool isHeapAllocation(const Allocation &allocation) {
  return !allocation.isOnStack;
}

LogicalResult
cairn::runPromoteBuffersToStack(PassContext &pass,
                                const PromoteBuffersToStackOptions &options) {
  // Spares a module with nothing to promote its call graph.
  bool hasNoAlloc = pass.op()->walkPreOrder([](Operation *op) {
    return isa<memref::AllocOp>(op) ? Walk::Stop : Walk::Advance;
  });
  if (hasNoAlloc && !options.remarks)
    return success();

  std::optional<CallAnalyses> storage;
  const CallAnalyses &calls = parentOrOwnAnalysis(pass, storage);
  forEachBodyWithAllocations(pass.op(), [&](const Body &body) {
    if (llvm::none_of(body.allocations, isHeapAllocation))
      return;
    SmallVector<Allocation> allocs =
        llvm::filter_to_vector(body.allocations, [](Allocation allocation) {
          return isa<memref::AllocOp>(allocation.buffer.definingOp());
        });
    Promoter promoter(body, allocs, options, calls.callees);
    promoter.decide(calls.graph);
    if (options.remarks)
      promoter.explain();
    pass.count(PromoteBuffersToStackStatistics::numPromoted, promoter.apply());
  });
  return success();
}
