//===- ScalarReplacement.cpp - Forwards stores to loads -------------------===//
//
// One walk in order keeps the last value that was stored to, or loaded from,
// each place. It holds for as long as nothing that may overlap the place has
// been written. Before the walk enters a region that may repeat, it notes all
// the writes in there.
//
//===----------------------------------------------------------------------===//

#include "Analysis/Buffer/MemoryClock.h"
#include "Dialect/Affine/AffinePasses.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

namespace {

class StoreForwarder {
public:
  explicit StoreForwarder(Operation *root) : places(root) {}
  void visitRegion(Region &region);

private:
  struct Known {
    /// The load or store that has the value.
    Operation *access = nullptr;
    Value value;
    unsigned time = 0;
  };

  void note(Operation *op, bool isWrite) {
    places.forEachTouched(op, isWrite, [&](MemoryPlace place) {
      (isWrite ? writes : reads).touch(place, ++time);
    });
  }
  void noteWritesIn(Region &region) {
    forEachOpInBody(region, [&](Operation *op) { note(op, /*isWrite=*/true); });
  }
  void visitAccess(const PlainAccess &access);
  void visitOp(Operation *op);

  MemoryPlaces places;
  MemoryClock reads, writes;
  unsigned time = 0;
  /// Nothing that was known before this time may be used.
  unsigned horizon = 0;
  DenseMap<unsigned, Known> known;
  /// What each change of `known` replaced, to be put back where its block ends.
  SmallVector<std::pair<unsigned, Known>> trail;
};

} // namespace

void StoreForwarder::visitAccess(const PlainAccess &access) {
  Operation *op = access.op();
  MemoryPlace place = places.of(access);
  Known earlier = known.lookup(place.exact);
  bool isKnown = earlier.access && earlier.time > horizon;
  if (!access.isStore()) {
    if (isKnown && writes.lastTouch(place) <= earlier.time)
      if (NamedRewrite rewrite{op, "forward-to-load"})
        return op->replaceWith(earlier.value);
    reads.touch(place, ++time);
  } else {
    if (isKnown && earlier.access->numResults() == 0 &&
        earlier.access->block() == op->block() &&
        reads.lastTouch(place) < earlier.time)
      if (NamedRewrite rewrite{earlier.access, "erase-overwritten-store"})
        earlier.access->erase();
    writes.touch(place, ++time);
  }
  trail.emplace_back(place.exact, std::exchange(known[place.exact],
                                                {op, access.value(), time}));
}

void StoreForwarder::visitOp(Operation *op) {
  if (std::optional<PlainAccess> access = plainAccessOf(op);
      access && access->map)
    return visitAccess(*access);
  note(op, /*isWrite=*/false);
  note(op, /*isWrite=*/true);
  if (op->numRegions() == 0 || op->hasTrait(Trait::IsolatedFromAbove))
    return;
  if (!op->hasTrait(Trait::RegionsRunOnce))
    for (Region &region : op->regions())
      noteWritesIn(region);
  // The region of an unknown op may run at any later time.
  unsigned outer = horizon;
  if (!op->hasTrait(Trait::Loop) && !op->hasTrait(Trait::RecursiveEffects))
    horizon = ++time;
  for (Region &region : op->regions())
    visitRegion(region);
  horizon = outer;
}

void StoreForwarder::visitRegion(Region &region) {
  if (!region.hasOneBlock())
    noteWritesIn(region);
  for (Block &block : region) {
    size_t mark = trail.size();
    for (Operation &op : llvm::make_early_inc_range(block))
      visitOp(&op);
    for (; trail.size() != mark; trail.pop_back())
      known[trail.back().first] = trail.back().second;
  }
}

/// Erases each buffer that is only stored to and freed.
static void eraseWriteOnlyBuffers(Operation *function) {
  Body body(function);
  for (const Allocation &allocation : body.allocations) {
    Operation *op = allocation.buffer.definingOp();
    auto isDispensable = [](OpOperand &use) {
      std::optional<PlainAccess> access = plainAccessOf(use.owner());
      return isa<memref::DeallocOp>(use.owner()) ||
             (access && access->map && access->isStore() &&
              access->address == &use);
    };
    if (!isa<memref::AllocOp, memref::AllocaOp>(op) || !op->hasUses() ||
        !llvm::all_of(allocation.buffer.uses(), isDispensable))
      continue;
    if (NamedRewrite rewrite{op, "erase-dead-buffer"}) {
      for (Operation *user :
           llvm::make_early_inc_range(allocation.buffer.users()))
        user->erase();
      op->erase();
    }
  }
}

LogicalResult
cairn::runAffineScalarReplacement(PassContext &pass,
                                  const AffineScalarReplacementOptions &) {
  StoreForwarder(pass.op()).visitRegion(pass.op()->region());
  eraseWriteOnlyBuffers(pass.op());
  return success();
}
