//===- Rewrites.cpp - Folds and patterns of the bufferization dialect -----===//

#include "Dialect/Bufferization/Hooks.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;
using namespace cairn::bufferization;

const ComputedEffects bufferization::toBufferEffects = {
    [](Operation *op, EffectVisitor visit) {
      if (!ToBufferOp(op).readOnly())
        forEachListedEffect(op, visit);
      return true;
    }};

void bufferization::addRewrites(PatternSet &) {}
