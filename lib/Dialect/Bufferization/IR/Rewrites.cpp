//===- Rewrites.cpp - Folds and patterns of the bufferization dialect -----===//

#include "Dialect/Bufferization/Hooks.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;
using namespace cairn::bufferization;

void bufferization::addRewrites(PatternSet &) {}
