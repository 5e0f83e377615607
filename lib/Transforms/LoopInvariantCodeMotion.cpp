//===- LoopInvariantCodeMotion.cpp - Hoists ops out of loops --------------===//
//
// Inner loops come first, so an op moves out through as many as it can.
//
// A hoisted op runs even if the loop would never have reached it. So it must be
// harmless on any operands, or else the first iteration must be certain to get
// there.
//
//===----------------------------------------------------------------------===//

#include "Transforms/TransformPasses.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

/// Whether `op`, directly inside `loop`, uses only values from outside that.
static bool isInvariant(Operation *op, Operation *loop) {
  return op->walkPreOrder([&](Operation *user) {
    for (Value operand : user->operands())
      if (operand.parentBlock()->parentOp() == loop)
        return Walk::Stop;
    return Walk::Advance;
  });
}

/// Whether control is certain to come out of `op`, with nothing printed.
static bool finishesSilently(Operation *op) {
  return op->walkPreOrder([](Operation *nested) {
    bool actsOnWorld = false;
    bool isKnown = forEachEffect(nested, [&](const Effect &effect) {
      // A failed allocation stops the program, as an assertion may.
      actsOnWorld |= !effect.value || effect.kind == EffectKind::AllocHeap;
    });
    bool mayNotEnd = nested->numSuccessors() != 0 ||
                     (nested->hasTrait(Trait::Loop) &&
                      !nested->hasTrait(Trait::Speculatable));
    return isKnown && !actsOnWorld && !mayNotEnd ? Walk::Advance : Walk::Stop;
  });
}

static bool isCertainToEnterBody(Operation *loop) {
  const auto *speculation = loop->interface<Speculation>();
  return speculation && speculation->entersBody &&
         speculation->entersBody(loop);
}

/// `isReached` says whether the loop is certain to enter `block`.
static void hoistFromBlock(Block &block, Operation *loop, bool isReached) {
  for (Operation &op : llvm::make_early_inc_range(block)) {
    isReached = isReached && finishesSilently(&op);
    // As in `mlir-opt`, a division that may trap stays even if it is reached.
    bool isSafe =
        (isReached && op.hasTrait(Trait::Speculatable)) || isSpeculatable(&op);
    if (isSafe && !op.hasTrait(Trait::Terminator) && hasNoEffects(&op) &&
        isInvariant(&op, loop))
      if (NamedRewrite rewrite{&op, "hoist-invariant"})
        op.moveBefore(loop);
  }
}

static void hoistFrom(Operation *loop) {
  if (!loop->hasTrait(Trait::Loop) || loop->hasTrait(Trait::IsolatedFromAbove))
    return;
  bool isReached = isCertainToEnterBody(loop);
  for (Region &region : loop->regions())
    for (Block &block : region)
      hoistFromBlock(block, loop, std::exchange(isReached, false));
}

LogicalResult
cairn::runLoopInvariantCodeMotion(PassContext &pass,
                                  const LoopInvariantCodeMotionOptions &) {
  pass.op()->walk(hoistFrom);
  return success();
}
