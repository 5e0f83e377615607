//===- RegionBranch.cpp - How control moves between an op's regions -------===//

#include "cairn/Interfaces/RegionBranch.h"

using namespace cairn;

const char RegionBranch::id = 0;

void cairn::forEachRegionSuccessor(Operation *op, Region *from,
                                   ConstantLookup constantOf,
                                   RegionCallback visit) {
  if (const auto *branch = op->interface<RegionBranch>())
    return branch->forEachSuccessor(op, from, constantOf, visit);
  bool runsOnce = op->hasTrait(Trait::RegionsRunOnce);
  for (Region &region : op->regions())
    if (!region.empty() && !(runsOnce && &region == from))
      visit(&region);
  visit(nullptr);
}

void cairn::forEachAlternative(Operation *op, Region *from, Region *chosen,
                               RegionCallback visit) {
  if (from)
    return visit(nullptr);
  for (Region &region : op->regions())
    if (!chosen || chosen == &region)
      visit(region.empty() ? nullptr : &region);
}

const RegionBranch cairn::runsOneRegion = {
    [](Operation *op, Region *from, ConstantLookup, RegionCallback visit) {
      forEachAlternative(op, from, /*chosen=*/nullptr, visit);
    }};

const RegionBranch cairn::repeatsRegion = {
    [](Operation *op, Region *, ConstantLookup, RegionCallback visit) {
      visit(&op->region());
      visit(nullptr);
    }};
