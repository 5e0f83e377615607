//===- FunctionSearch.h - Tries one function through a pipeline -----------===//

#ifndef CAIRN_LIB_DEBUG_MISCOMPILE_FUNCTIONSEARCH_H
#define CAIRN_LIB_DEBUG_MISCOMPILE_FUNCTIONSEARCH_H

#include "Debug/Miscompile/MiscompileSearch.h"

namespace cairn {

class MiscompileSearch::FunctionSearch {
public:
  FunctionSearch(MiscompileSearch &search, Operation *function,
                 FunctionCoverage &coverage)
      : search(search), function(function), coverage(coverage) {}

  std::optional<Miscompile> run();

  /// A later pass may free what an earlier one leaks, so a leak counts only if
  /// the last stage has one too.
  static Comparison compareStage(const exec::Outcome &before,
                                 exec::Outcome &after, bool countsLeaks);
  static exec::Scenario scenarioAfter(const TrialRun &run,
                                      const exec::Outcome &before);

private:
  void noteGap(const Twine &kind, exec::Report reason);
  exec::Outcome runOriginal(TrialRun &run, bool mayBeLong);
  std::optional<Miscompile> findGuiltyStage(const TrialRun &run,
                                            const exec::Outcome &before,
                                            bool countsLeaks);
  std::optional<Miscompile> attempt(TrialRun run, bool mayBeLong = false);
  std::optional<Miscompile> test();
  std::optional<Miscompile> steer(size_t stage,
                                  const TrialGenerator &generator);
  std::optional<Miscompile> prove();

  MiscompileSearch &search;
  Operation *function;
  FunctionCoverage &coverage;
  /// The stage that the others are compared with: the first that can be run.
  size_t reference = 0;
  /// What a run of it may take, and what all runs have taken.
  uint64_t stepsPerRun = 0, spent = 0;
};

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_MISCOMPILE_FUNCTIONSEARCH_H
