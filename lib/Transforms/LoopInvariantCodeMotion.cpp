//===- LoopInvariantCodeMotion.cpp - Hoists ops out of loops --------------===//
//
// Inner loops come first, so an op moves out through as many as it can.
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

static void hoistFrom(Operation *loop) {
  if (!loop->hasTrait(Trait::Loop) || loop->hasTrait(Trait::IsolatedFromAbove))
    return;
  for (Region &region : loop->regions())
    for (Block &block : region)
      for (Operation &op : llvm::make_early_inc_range(block))
        if (!op.hasTrait(Trait::Terminator) && isSpeculatable(&op) &&
            hasNoEffects(&op) && isInvariant(&op, loop))
          if (NamedRewrite rewrite{&op, "hoist-invariant"})
            op.moveBefore(loop);
}

LogicalResult
cairn::runLoopInvariantCodeMotion(PassContext &pass,
                                  const LoopInvariantCodeMotionOptions &) {
  pass.op()->walk(hoistFrom);
  return success();
}
