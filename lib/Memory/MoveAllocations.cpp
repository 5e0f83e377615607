//===- MoveAllocations.cpp - Moves allocations up, and frees up -----------===//

#include "Analysis/Buffer/CalleeSummaries.h"
#include "Analysis/Buffer/Lifetimes.h"
#include "Analysis/Buffer/LiveRanges.h"
#include "Analysis/Buffer/Relocation.h"
#include "Dialect/Bufferization/IR/Attributes.h"
#include "Memory/BufferizePasses.h"
#include "Memory/Deallocate/Deallocate.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Pass/Pass.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

using Index = BufferAliases::Index;

namespace {

/// The buffers of one body that are wholly in sight, each with its own frees.
class MovableBuffers {
public:
  MovableBuffers(const Body &body, const CalleeSummaries &callees)
      : aliases(body, body.allocations, BufferAliases::Reach::Views, &callees) {
    std::vector<std::optional<Obstacle>> obstacles =
        findObstacles(aliases, /*allowsParallelUses=*/true);
    for (FreeGroup &group : formFreeGroups(aliases))
      if (group.members.size() == 1 && !group.obstacle &&
          !obstacles[group.members[0]] && !body.hasUnknownBranches)
        buffers.push_back({group.members[0],
                           aliases.value(group.members[0]).definingOp(),
                           group.frees});
  }

  struct Buffer {
    Index index;
    Operation *allocation;
    SmallVector<Operation *, 1> frees;
  };

  BufferAliases aliases;
  std::vector<Buffer> buffers;
};

} // namespace

/// A nested pass must not look at the functions that other threads are
/// changing.
static LogicalResult
forEachBody(PassContext &pass,
            function_ref<void(const Body &, const CalleeSummaries &)> work) {
  CalleeSummaries callees = pass.op()->hasTrait(Trait::SymbolTable)
                                ? CalleeSummaries(pass.op())
                                : CalleeSummaries();
  forEachBodyWithAllocations(pass.op(),
                             [&](const Body &body) { work(body, callees); });
  return success();
}

LogicalResult cairn::runOptimizeAllocationLiveness(
    PassContext &pass, const OptimizeAllocationLivenessOptions &) {
  return forEachBody(
      pass, [](const Body &body, const CalleeSummaries &callees) {
        MovableBuffers movable(body, callees);
        LiveRanges ranges(body.root, movable.aliases);
        Lifetimes lifetimes(body.root, movable.aliases);
        SmallVector<std::pair<Operation *, Operation *>> moves;
        for (const MovableBuffers::Buffer &buffer : movable.buffers) {
          Block *block = buffer.allocation->block();
          if (buffer.frees.size() != 1 || buffer.frees[0]->block() != block ||
              buffer.frees[0]->operands() != buffer.allocation->results() ||
              lifetimes.carrier(buffer.index))
            continue;
          Operation *last = ranges.lastUser(buffer.index);
          last = last ? block->findAncestorOp(last) : buffer.allocation;
          if (last && last->isBeforeInBlock(buffer.frees[0]) &&
              last->next() != buffer.frees[0])
            moves.push_back({buffer.frees[0], last});
        }
        for (auto [free, last] : moves)
          if (NamedRewrite rewrite{free, "free-earlier"})
            free->moveAfter(last);
      });
}

//===----------------------------------------------------------------------===//
// Hoisting
//===----------------------------------------------------------------------===//

static bool entersBody(Operation *loop) {
  const auto *speculation = loop->interface<Speculation>();
  return speculation && speculation->entersBody &&
         speculation->entersBody(loop);
}

/// A size that is only known as the program runs may be invalid on the paths
/// that did not allocate, so such a buffer leaves only a loop that runs.
static bool canAllocateBefore(Operation *allocation, Operation *outer) {
  return allocation->numOperands() == 0 ||
         (entersBody(outer) &&
          llvm::none_of(allocation->operands(), [&](Value size) {
            return outer->isAncestorOf(size.parentBlock()->parentOp());
          }));
}

/// Whether `op` runs whenever `loop` does. Only loops lie between the two.
static bool alwaysRunsIn(Operation *op, Operation *loop) {
  for (; op != loop; op = op->parentOp())
    if (!op->block()->isEntry() || !entersBody(op->parentOp()))
      return false;
  return true;
}

LogicalResult cairn::runBufferLoopHoisting(PassContext &pass,
                                           const BufferLoopHoistingOptions &) {
  return forEachBody(pass, [](const Body &body,
                              const CalleeSummaries &callees) {
    MovableBuffers movable(body, callees);
    Lifetimes lifetimes(body.root, movable.aliases);
    SmallVector<std::pair<const MovableBuffers::Buffer *, Operation *>> moves;
    for (const MovableBuffers::Buffer &buffer : movable.buffers) {
      // A stack buffer would then also be there while the function calls
      // itself.
      if (!isa<memref::AllocOp>(buffer.allocation) ||
          lifetimes.carrier(buffer.index) ||
          lifetimes.aliasAfter(buffer.index,
                               *buffer.allocation->parentRegion()))
        continue;
      Operation *outermost = nullptr;
      for (Operation *loop = buffer.allocation->parentOp();
           loop->hasTrait(Trait::Loop) && runsRegionsInSequence(loop) &&
           canAllocateBefore(buffer.allocation, loop);
           loop = loop->parentOp())
        outermost = loop;
      if (outermost)
        moves.push_back({&buffer, outermost});
    }
    for (auto [buffer, loop] : moves) {
      NamedRewrite rewrite(buffer->allocation, "hoist-buffer");
      if (!rewrite)
        continue;
      // A buffer that nothing frees must not leak where it was never made.
      bool needsFree =
          !buffer->frees.empty() || !alwaysRunsIn(buffer->allocation, loop);
      buffer->allocation->moveBefore(loop);
      if (needsFree) {
        Operation *free = memref::DeallocOp::create(
            Builder::after(loop), buffer->allocation->result());
        if (buffer->frees.empty() ||
            buffer->allocation->attr(bufferization::manualDeallocationAttrName))
          markAsManual(free);
      }
      for (Operation *free : buffer->frees)
        free->erase();
    }
  });
}

/// The terminator through which control leaves `region`, if there is just one.
static Operation *findOnlyExit(Region &region) {
  Operation *exit = nullptr;
  for (Block &block : region)
    if (Operation *last = block.terminator();
        last && last->numSuccessors() == 0 && std::exchange(exit, last))
      return nullptr;
  return exit;
}

LogicalResult cairn::runBufferHoisting(PassContext &pass,
                                       const BufferHoistingOptions &) {
  return forEachBody(pass, [](const Body &body,
                              const CalleeSummaries &callees) {
    MovableBuffers movable(body, callees);
    Lifetimes lifetimes(body.root, movable.aliases);
    LiveRanges ranges(body.root, movable.aliases);
    auto isBranchedWith =
        movable.aliases.findUses([](const BufferAliases::Use &use) {
          return use.operand->owner()->numSuccessors() != 0;
        });
    // The buffer is now made on paths that had none, so it must also be freed.
    struct Move {
      Operation *alloc, *before;
      /// The buffer is freed after this op, or before it if it is a terminator.
      Operation *end;
    };
    SmallVector<Move> moves;
    DenseMap<Region *, Operation *> exits;
    for (const auto &[index, alloc, frees] : movable.buffers) {
      if (!isa<memref::AllocOp>(alloc) || alloc->numOperands() != 0 ||
          !frees.empty())
        continue;
      Operation *place = alloc;
      while (!lifetimes.repeatsIn(place, *place->parentRegion())) {
        Region &region = *place->parentRegion();
        if ((isBranchedWith[index] || place != alloc) &&
            !place->block()->isEntry())
          place = &region.front().back();
        if (!region.parentOp()->hasTrait(Trait::RegionsRunOnce) ||
            !lifetimes.aliasAfter(index, region))
          break;
        place = region.parentOp();
      }
      Region &region = *place->parentRegion();
      if (place == alloc || !place->block()->isEntry() ||
          lifetimes.aliasAfter(index, region))
        continue;
      // An alias that comes before the allocation may carry it around a loop.
      if (lifetimes.carrier(index))
        continue;
      auto [exit, isNew] = exits.try_emplace(&region);
      if (isNew)
        exit->second = findOnlyExit(region);
      Operation *end = exit->second;
      Operation *last = ranges.lastUser(index);
      if (last && region.hasOneBlock())
        if (Operation *user = place->block()->findAncestorOp(last))
          end = user;
      // Nothing can follow a terminator that may still need the buffer.
      if (end && (end != end->block()->terminator() ||
                  (end != last && end->numRegions() == 0)))
        moves.push_back({alloc, place, end});
    }
    for (auto [alloc, before, end] : moves) {
      NamedRewrite rewrite(alloc, "hoist-buffer");
      if (!rewrite)
        continue;
      alloc->moveBefore(before);
      markAsManual(memref::DeallocOp::create(end == end->block()->terminator()
                                                 ? Builder(end)
                                                 : Builder::after(end),
                                             alloc->result()));
    }
  });
}
