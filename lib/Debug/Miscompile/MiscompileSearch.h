//===- MiscompileSearch.h - Finds the pass that changes a program ---------===//
//
// Keeps a copy of the module from after each pass, and runs each trial through
// all the copies in turn. Every copy is compared with the original: refinement
// is transitive, so the first that differs is the work of a wrong pass.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_MISCOMPILE_MISCOMPILESEARCH_H
#define CAIRN_LIB_DEBUG_MISCOMPILE_MISCOMPILESEARCH_H

#include "Debug/Miscompile/IRCopies.h"
#include "Debug/Miscompile/Refinement.h"
#include "cairn/Execution/Interpreter.h"
#include "cairn/Pass/Pipeline.h"

namespace cairn {

struct SearchOptions {
  uint64_t seed = 0;
  /// For each function that has parameters.
  uint64_t trials = 64;
  exec::Budget budget;
  /// A tighter bound on the steps of a run of the original. If there is none,
  /// runs on generated arguments get a modest one.
  std::optional<uint64_t> originalSteps;
};

/// A call of a function.
struct TrialRun {
  std::string function;
  std::vector<exec::Datum> arguments;
};

struct Miscompile {
  /// The guilty one, as an index into the pipeline.
  size_t step = 0;
  /// The first that may share the guilt, as its result could not be compared.
  size_t firstSuspect = 0;
  TrialRun run;
  exec::Outcome before, after;
  Comparison comparison;
};

/// What was learnt about one function.
struct FunctionCoverage {
  /// Some runs that say nothing, for one kind of reason.
  struct Gap {
    std::string kind;
    /// Of the first such run.
    exec::Report reason;
    unsigned runs = 0;
  };

  std::string function;
  /// The runs that agreed at the end of the pipeline.
  unsigned agreed = 0;
  std::vector<Gap> gaps;
  /// Whether a run that had ended exceeded a budget after a pass.
  bool wasCutShort = false;
};

/// The `@main` of a module, if it has a body and no parameters; or null.
Operation *closedMain(Operation *module);

class MiscompileSearch {
public:
  /// `original` is valid, and is left as it is. All must outlive the search.
  MiscompileSearch(Operation *original, const Pipeline &pipeline,
                   const PassRegistry &registry, const SearchOptions &options);

  /// Runs the pipeline on a copy. If a pass fails, those before it can still be
  /// searched.
  LogicalResult transform();
  /// Stops at the first finding.
  std::optional<Miscompile> search();

  ArrayRef<FunctionCoverage> coverage() const { return covered; }
  /// Whether a run agreed, and none that had ended was cut short after a pass.
  bool isConclusive() const;

  const Pipeline &pipeline() const { return passes; }
  const PassRegistry &registry() const { return passRegistry; }
  /// The module after `count` steps, all of which succeeded.
  Operation *moduleAfter(size_t count) const { return stages[count].module; }
  Operation *lastModule() const { return stages.back().module; }
  /// How many optional rewrites those steps applied.
  uint64_t rewritesAfter(size_t count) const { return stages[count].rewrites; }

  /// How to run the original, or another form of it that should do the same as
  /// `reference`.
  exec::RunOptions runOptions(const exec::Outcome *reference = nullptr) const;

private:
  struct Stage {
    /// That of the stage before, if the pass changed nothing.
    Operation *module = nullptr;
    OwnedOp owned;
    uint64_t rewrites = 0;
    std::unique_ptr<exec::Interpreter> interpreter;
  };

  exec::Outcome execute(Stage &stage, const TrialRun &run,
                        const exec::Outcome *reference);
  std::optional<Miscompile> searchFunction(StringRef name, Operation *function);
  std::optional<Miscompile> followRun(const TrialRun &run,
                                      const exec::Outcome &before);
  void noteGap(const Twine &kind, exec::Report reason);

  const Pipeline &passes;
  const PassRegistry &passRegistry;
  SearchOptions options;
  exec::Interface interface;
  exec::Target target;
  bool isClosed;
  std::vector<Stage> stages;
  std::vector<FunctionCoverage> covered;
};

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_MISCOMPILE_MISCOMPILESEARCH_H
