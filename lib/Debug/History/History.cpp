//===- History.cpp - Following ops through rewrites -----------------------===//
//
// A lineage is one sweep over the steps, so it respects time: what merged into
// an op after it was copied is no ancestor of the copy.
//
//===----------------------------------------------------------------------===//

#include "Debug/History/History.h"
#include "llvm/Support/JSON.h"

using namespace cairn;

static bool touches(const HistoryStep &step, const llvm::BitVector &ops) {
  auto hasAny = [&](ArrayRef<OpNumber> list) {
    return llvm::any_of(list, [&](OpNumber op) { return ops[op]; });
  };
  return hasAny(step.created) || hasAny(step.changed) || hasAny(step.moved) ||
         hasAny(step.erased);
}

/// Follows descents from their `near` end to their `far` end.
template <typename Steps>
static Lineage sweep(size_t numOps, ArrayRef<OpNumber> start, Steps &&steps,
                     OpNumber Descent::*near, OpNumber Descent::*far) {
  Lineage lineage{llvm::BitVector(numOps), {}};
  for (OpNumber op : start)
    lineage.ops.set(op);
  SmallVector<OpNumber> reached;
  for (const HistoryStep &step : steps) {
    for (const Descent &descent : step.descents)
      if (lineage.ops[descent.*near])
        reached.push_back(descent.*far);
    if (!reached.empty() || touches(step, lineage.ops))
      lineage.steps.push_back(&step);
    while (!reached.empty())
      lineage.ops.set(reached.pop_back_val());
  }
  return lineage;
}

Lineage History::ancestry(ArrayRef<OpNumber> start) const {
  Lineage lineage = sweep(ops.size(), start, llvm::reverse(steps), &Descent::to,
                          &Descent::from);
  std::reverse(lineage.steps.begin(), lineage.steps.end());
  return lineage;
}

Lineage History::progeny(ArrayRef<OpNumber> start) const {
  return sweep(ops.size(), start, steps, &Descent::from, &Descent::to);
}

std::string cairn::shortLocation(Context &context, Location location) {
  FileLoc place = location.findFileLoc(context);
  if (!place)
    return {};
  return (place.file().value() + ":" + Twine(place.line()) + ":" +
          Twine(place.column()))
      .str();
}
