//===- FunctionSearch.h - Tries one function through a pipeline -----------===//

#ifndef CAIRN_LIB_DEBUG_MISCOMPILE_FUNCTIONSEARCH_H
#define CAIRN_LIB_DEBUG_MISCOMPILE_FUNCTIONSEARCH_H

#include "Debug/Miscompile/Workspace.h"

namespace cairn {

class MiscompileSearch::FunctionSearch {
public:
  FunctionSearch(Workspace &workspace, Operation *function,
                 FunctionCoverage &coverage);

  /// Tests the function, and then proves it if that is wanted.
  std::optional<Miscompile> run();
  /// Only tests it, and changes nothing in the search, so that threads may do
  /// this at once. Gives up where `run` would grant a run more steps.
  std::optional<Miscompile> testWithoutLongRuns();
  /// Whether it gave up for that reason.
  bool wantsLongRun() const { return wasDeniedLongRun; }

  /// A later pass may free what an earlier one leaks, so a leak counts only if
  /// the last stage has one too.
  static Comparison compareStage(const exec::Outcome &before,
                                 exec::Outcome &after, bool countsLeaks);
  static exec::Scenario scenarioAfter(const TrialRun &run,
                                      const exec::Outcome &before,
                                      const SearchOptions &options);

private:
  void noteGap(const Twine &kind, exec::Report reason);
  exec::Outcome runOriginal(TrialRun &run, bool mayBeLong);
  std::optional<Miscompile> findGuiltyStage(const TrialRun &run,
                                            const exec::Outcome &before,
                                            const exec::Outcome &last,
                                            bool countsLeaks);
  std::optional<Miscompile> attempt(TrialRun run, bool mayBeLong = false);
  bool isLong() const;
  uint64_t undirectedSteps() const;
  std::optional<Miscompile> test();
  std::optional<Miscompile> steer(size_t stage,
                                  const TrialGenerator &generator);
  std::optional<Miscompile> prove();

  Workspace &workspace;
  MiscompileSearch &search;
  Operation *function;
  FunctionCoverage &coverage;
  /// Whether it is a `@main` with no parameters, which one run covers.
  bool isClosed;
  bool allowsLongRuns = true, wasDeniedLongRun = false;
  /// The stage that the others are compared with: the first that can be run.
  size_t reference = 0;
  /// What a run of it may take, and what all runs have taken.
  uint64_t stepsPerRun, spent = 0;
};

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_MISCOMPILE_FUNCTIONSEARCH_H
