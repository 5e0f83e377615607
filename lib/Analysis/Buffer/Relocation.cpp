//===- Relocation.cpp - Which heap buffers can live somewhere else --------===//

#include "Analysis/Buffer/Relocation.h"

#include "Analysis/Buffer/Lifetimes.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;

using Index = BufferAliases::Index;
using Use = BufferAliases::Use;

void Obstacle::explain(InFlightDiagnostic &diagnostic) const {
  diagnostic << ", because it is " << reason;
  if (where)
    diagnostic.attachNote(*where) << "this is the cause";
}

static std::optional<Obstacle> findObstacle(const Use &use,
                                            bool allowsParallelUses) {
  Operation *user = use.operand->owner();
  if (isEscape(use.kind))
    return Obstacle{describeUse(use.kind), user->location()};
  if (use.kind == UseKind::Free &&
      (user->numResults() != 0 ||
       !summarizeEffects(user).hasOnly(EffectKind::Free)))
    return Obstacle{"freed by an op that does more than that",
                    user->location()};

  Region *home = use.operand->get().parentRegion();
  while (user->parentRegion() != home) {
    user = user->parentOp();
    bool isSynchronous =
        user->hasTrait(Trait::Loop) || user->hasTrait(Trait::RecursiveEffects);
    if (!runsRegionsInSequence(user) && !(allowsParallelUses && isSynchronous))
      return Obstacle{user->hasTrait(Trait::ParallelLoop)
                          ? "shared between parallel iterations"
                          : "used in a region that may run at any time",
                      user->location()};
  }
  return std::nullopt;
}

std::vector<std::optional<Obstacle>>
cairn::findObstacles(const BufferAliases &aliases, bool allowsParallelUses) {
  std::vector<const Use *> uses = aliases.findUses([&](const Use &use) {
    return findObstacle(use, allowsParallelUses).has_value();
  });
  std::vector<std::optional<Obstacle>> obstacles(aliases.numAllocations());
  for (auto [obstacle, use] : llvm::zip_first(obstacles, uses))
    if (use)
      obstacle = findObstacle(*use, allowsParallelUses);
  return obstacles;
}

/// Each free joins all that it may be freeing.
std::vector<FreeGroup> cairn::formFreeGroups(const BufferAliases &aliases) {
  std::vector<FreeGroup> groups;
  std::vector<const Use *> freedBy = aliases.findUses(
      [](const Use &use) { return use.kind == UseKind::Free; });
  std::vector<unsigned> groupOf(aliases.size(), UINT_MAX);
  for (Index first = 0; first != aliases.numAllocations(); ++first) {
    if (groupOf[first] != UINT_MAX)
      continue;
    FreeGroup &group = groups.emplace_back();
    SmallVector<Index> pending = {first};
    while (!pending.empty()) {
      Index alias = pending.pop_back_val();
      if (std::exchange(groupOf[alias], groups.size() - 1) != UINT_MAX)
        continue;
      if (alias < aliases.numAllocations())
        group.members.push_back(alias);
      if (aliases.hasForeignSource(alias))
        group.obstacle =
            Obstacle{"freed by an op that may free other memory instead",
                     freedBy[alias]->operand->owner()->location()};
      llvm::append_range(pending, aliases.sources(alias));
      for (Index derived : aliases.targets(alias))
        if (freedBy[derived])
          pending.push_back(derived);
    }
    llvm::sort(group.members);
  }
  for (const Use &use : aliases.uses())
    if (use.kind == UseKind::Free)
      groups[groupOf[use.alias]].frees.push_back(use.operand->owner());
  return groups;
}

SmallVector<int64_t, 4> cairn::boundShape(IndexRanges &ranges, ShapedType type,
                                          ValueRange dynamicSizes) {
  SmallVector<int64_t, 4> shape(type.shape());
  auto size = dynamicSizes.begin();
  for (int64_t &extent : shape)
    if (ShapedType::isDynamic(extent))
      extent = std::max<int64_t>(ranges.of(*size++).most, 0);
  return shape;
}
