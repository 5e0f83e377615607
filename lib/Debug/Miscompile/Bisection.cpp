//===- Bisection.cpp - From the guilty pass to the guilty rewrite ---------===//

#include "Debug/Miscompile/Bisection.h"

#include "Debug/History/Explanation.h"
#include "Debug/Miscompile/StepText.h"
#include "cairn/Pass/PassManager.h"

using namespace cairn;

namespace {

class Bisector {
public:
  Bisector(const MiscompileSearch &search, const Miscompile &miscompile)
      : search(search), miscompile(miscompile), first(miscompile.step) {
    while (first != 0 && !pipeCommand(search.pipeline().steps[first - 1]))
      --first;
  }

  /// Null if a pass fails.
  OwnedOp moduleAt(uint64_t limit) const;
  bool differsAt(uint64_t limit) const;
  GuiltyRewrite describe(uint64_t number,
                         const InputPositions *positions) const;

private:
  LogicalResult replay(Operation *module) const;

  const MiscompileSearch &search;
  const Miscompile &miscompile;
  /// The step that replays start at.
  size_t first;
};

} // namespace

LogicalResult Bisector::replay(Operation *module) const {
  // The first run has said it all.
  std::vector<Diagnostic> ignored;
  DiagnosticCapture capture(module->context(), ignored);
  return PassManager(module->context(), search.registry())
      .run(ArrayRef(search.pipeline().steps)
               .slice(first, miscompile.step + 1 - first),
           module);
}

OwnedOp Bisector::moduleAt(uint64_t limit) const {
  OwnedOp module(search.moduleAfter(first)->clone());
  bool isValid = false;
  {
    RewriteCounter counter(module.get(), limit - search.rewritesAfter(first));
    isValid = succeeded(replay(module.get()));
  }
  return isValid ? std::move(module) : nullptr;
}

bool Bisector::differsAt(uint64_t limit) const {
  OwnedOp module = moduleAt(limit);
  if (!module)
    return false;
  return search.compareOn(module.get(), miscompile).verdict ==
         Comparison::Verdict::Differs;
}

static InputPositions copyPositions(const InputPositions &positions,
                                    Operation *original, Operation *copy) {
  InputPositions copied;
  for (auto [from, to] :
       llvm::zip_equal(opsInOrder(original), opsInOrder(copy)))
    copied[to] = positions.lookup(from);
  return copied;
}

GuiltyRewrite Bisector::describe(uint64_t number,
                                 const InputPositions *positions) const {
  GuiltyRewrite guilty;
  guilty.before = moduleAt(number - 1);
  guilty.after.reset(search.moduleAfter(first)->clone());
  Operation *module = guilty.after.get();
  std::optional<InputPositions> copied;
  if (positions && first == 0)
    copied = copyPositions(*positions, search.moduleAfter(0), module);

  uint64_t skipped = search.rewritesAfter(first);
  HistoryRecorder recorder(module, copied ? &*copied : nullptr,
                           number - skipped);
  (void)replay(module);
  History history = recorder.history();
  SmallVector<OpNumber> involved;
  for (HistoryStep &step : history.steps) {
    if (step.rewrite.number != 0)
      step.rewrite.number += skipped;
    if (step.rewrite.number != number)
      continue;
    guilty.rewrite = step.rewrite;
    for (const auto &ops :
         {step.created, step.changed, step.moved, step.erased})
      llvm::append_range(involved, ops);
  }
  Listing listing(recorder, {.elideElementsLimit = 16});
  llvm::raw_string_ostream os(guilty.history);
  Explainer(module->context(), history, listing).printAncestry(involved, os);
  return guilty;
}

std::optional<GuiltyRewrite> cairn::bisect(const MiscompileSearch &search,
                                           const Miscompile &miscompile,
                                           const InputPositions *positions) {
  Bisector bisector(search, miscompile);
  uint64_t good = search.rewritesAfter(miscompile.step);
  uint64_t bad = search.rewritesAfter(miscompile.step + 1);
  if (good == bad || bisector.differsAt(good) || !bisector.differsAt(bad))
    return std::nullopt;
  while (bad - good > 1) {
    uint64_t middle = good + (bad - good) / 2;
    (bisector.differsAt(middle) ? bad : good) = middle;
  }
  GuiltyRewrite guilty = bisector.describe(bad, positions);
  if (!guilty.before)
    return std::nullopt;
  return guilty;
}
