//===- HoistInvariants.cpp - Hoists out of affine loops -------------------===//
//
// Unlike `--loop-invariant-code-motion`, this also moves loads and stores, out
// of a loop that is certain to run.
//
//===----------------------------------------------------------------------===//

#include "Analysis/Buffer/MemoryClock.h"
#include "Dialect/Affine/AffinePasses.h"
#include "cairn/Dialect/Affine/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

static bool usesNothingFrom(Operation *op, Operation *loop) {
  return op->walkPreOrder([&](Operation *user) {
    return llvm::any_of(user->operands(),
                        [&](Value operand) {
                          return operand.parentBlock()->parentOp() == loop;
                        })
               ? Walk::Stop
               : Walk::Advance;
  });
}

/// The ops directly in `body` whose accesses meet those of no other op there,
/// and which may run just once.
static DenseSet<Operation *> findIndependentOps(Block &body,
                                                MemoryPlaces &places) {
  DenseSet<Operation *> independent;
  for (Operation &op : body)
    independent.insert(&op);
  // A subscript that varies says nothing of other iterations, so each access
  // counts as anywhere in its buffer.
  auto forEachTouched = [&](Operation &op, bool isWrite,
                            function_ref<void(MemoryPlace)> visit) {
    op.walk([&](Operation *inner) {
      places.forEachTouched(inner, isWrite, [&](MemoryPlace place) {
        visit({place.origin, place.root});
      });
    });
  };
  auto sweep = [&](auto &&ops) {
    MemoryClock reads, writes;
    for (Operation &op : ops) {
      bool clashes = false;
      forEachTouched(op, /*isWrite=*/false, [&](MemoryPlace place) {
        clashes |= writes.lastTouch(place) != 0;
      });
      forEachTouched(op, /*isWrite=*/false,
                     [&](MemoryPlace place) { reads.touch(place, 1); });
      // An op that reads what it writes does something new each time.
      forEachTouched(op, /*isWrite=*/true, [&](MemoryPlace place) {
        clashes |= writes.lastTouch(place) != 0 || reads.lastTouch(place) != 0;
      });
      forEachTouched(op, /*isWrite=*/true,
                     [&](MemoryPlace place) { writes.touch(place, 1); });
      if (clashes)
        independent.erase(&op);
    }
  };
  sweep(body);
  sweep(llvm::reverse(body));
  return independent;
}

/// Whether `op` is certain to finish, and has no effects but plain loads and
/// stores.
static bool onlyLoadsAndStores(Operation *op) {
  return op->walkPreOrder([](Operation *inner) {
    bool mayNotEnd =
        inner->numSuccessors() != 0 ||
        (inner->hasTrait(Trait::Loop) && !isa<affine::ForOp>(inner));
    return !mayNotEnd &&
                   (plainAccessOf(inner) || summarizeOwnEffects(inner).isNone())
               ? Walk::Advance
               : Walk::Stop;
  });
}

static void hoistFromAffineLoop(affine::ForOp loop, MemoryPlaces &places) {
  Block &body = loop->region().front();
  bool isReached = loop->interface<Speculation>()->entersBody(loop);
  DenseSet<Operation *> independent;
  if (isReached)
    independent = findIndependentOps(body, places);
  for (Operation &op : llvm::make_early_inc_range(body)) {
    isReached =
        isReached && (onlyLoadsAndStores(&op) || isa<memref::AllocaOp>(op));
    bool isSafe =
        (hasNoEffects(&op) && isSpeculatable(&op)) ||
        (isReached && independent.contains(&op) && onlyLoadsAndStores(&op));
    if (isSafe && !op.hasTrait(Trait::Terminator) && usesNothingFrom(&op, loop))
      if (NamedRewrite rewrite{&op, "hoist-invariant"})
        op.moveBefore(loop);
  }
}

LogicalResult cairn::runAffineLoopInvariantCodeMotion(
    PassContext &pass, const AffineLoopInvariantCodeMotionOptions &) {
  MemoryPlaces places(pass.op());
  pass.op()->walk<affine::ForOp>(
      [&](affine::ForOp loop) { hoistFromAffineLoop(loop, places); });
  return success();
}
