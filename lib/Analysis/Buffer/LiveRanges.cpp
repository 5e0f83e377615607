//===- LiveRanges.cpp - From the first use of a buffer to its last --------===//

#include "Analysis/Buffer/LiveRanges.h"

#include "Analysis/DataFlow/Slots.h"
#include "cairn/Interfaces/Destinations.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;

bool cairn::touchesElements(const BufferAliases::Use &use) {
  Operation *user = use.operand->owner();
  if (use.kind != UseKind::Access || !isDestinationStyle(user))
    return use.kind != UseKind::Forward && use.kind != UseKind::Query &&
           use.kind != UseKind::Free;
  // An input may give only its shape, as the window of a pooling op does.
  bool hasEffect = false;
  forEachEffect(user, [&](const Effect &effect) {
    hasEffect |= effect.operand == use.operand;
  });
  return hasEffect;
}

LiveRanges::LiveRanges(Operation *root, const BufferAliases &aliases)
    : aliases(aliases), firstAccess(aliases.size()), lastAccess(aliases.size()),
      lastOfAll(aliases.size()) {
  for (Region &region : root->regions())
    number(region);
  std::vector<std::pair<unsigned, const BufferAliases::Use *>> uses;
  for (const BufferAliases::Use &use : aliases.uses())
    if (unsigned position = of(use.operand->owner()).first;
        position != 0 && use.kind != UseKind::Free)
      uses.emplace_back(position, &use);
  llvm::sort(uses, llvm::less_first());
  for (const BufferAliases::Use *use : llvm::make_second_range(uses))
    if (touchesElements(*use))
      aliases.spreadBack(use->alias, use->operand->owner(), firstAccess);
  for (const BufferAliases::Use *use :
       llvm::reverse(llvm::make_second_range(uses))) {
    aliases.spreadBack(use->alias, use->operand->owner(), lastOfAll);
    if (touchesElements(*use))
      aliases.spreadBack(use->alias, use->operand->owner(), lastAccess);
  }
}

void LiveRanges::number(Region &region) {
  unsigned first = lastPosition + 1;
  bool hasCycle = false;
  for (Block *block : blocksInOrder(region)) {
    for (Operation &op : *block) {
      Range &extent = extents[&op];
      extent.first = ++lastPosition;
      if (!op.hasTrait(Trait::IsolatedFromAbove))
        for (Region &nested : op.regions())
          number(nested);
      extent.last = lastPosition;
    }
    for (BlockOperand &edge : block->successorEdges())
      hasCycle |= of(&edge.get()->front()).first != 0;
  }
  if (hasCycle)
    cyclicRegions[&region] = {first, lastPosition};
}

/// `user`, with all that may run between two of its runs on one buffer.
auto LiveRanges::coverRepeats(Operation *user, Operation *allocation) const
    -> Range {
  Range range = of(user);
  unsigned birth = of(allocation).first;
  for (Operation *op = user; op->block() != allocation->block();) {
    if (auto found = cyclicRegions.find(op->parentRegion());
        found != cyclicRegions.end())
      range = found->second;
    op = op->parentOp();
    if (Range extent = of(op);
        extent.first == 0 || (extent.first < birth && birth <= extent.last))
      break;
    if (!op->hasTrait(Trait::RegionsRunOnce))
      range = of(op);
  }
  return range;
}

auto LiveRanges::ofAllocation(BufferAliases::Index allocation) const -> Range {
  Operation *op = aliases.value(allocation).definingOp();
  if (!firstAccess[allocation])
    return {lastPosition + 1 + allocation, lastPosition + 1 + allocation};
  Range first = coverRepeats(firstAccess[allocation], op);
  Range last = coverRepeats(lastAccess[allocation], op);
  return {std::min(first.first, last.first), std::max(first.last, last.last)};
}
