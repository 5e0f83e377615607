//===- AllPasses.cpp - Every pass of this project -------------------------===//

#include "cairn/Conversion/AllPasses.h"

#include "Conversion/ConversionPasses.h"
#include "Conversion/LoopPasses.h"
#include "Transforms/MemoryPasses.h"
#include "Transforms/TransformPasses.h"

using namespace cairn;

PassRegistry cairn::allPasses() {
  PassRegistry registry;
  registry.add(transformPasses());
  registry.add(memoryPasses());
  registry.add(loopPasses());
  registry.add(conversionPasses());
  return registry;
}
