//===- MiscompileSearch.h - Finds the pass that changes a program ---------===//
//
// Keeps a copy of the module from after each pass. Each trial runs on the first
// and the last, and only where those differ on the ones between. Every copy is
// compared with the original: refinement is transitive, so the first that
// differs is the work of a wrong pass.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_MISCOMPILE_MISCOMPILESEARCH_H
#define CAIRN_LIB_DEBUG_MISCOMPILE_MISCOMPILESEARCH_H

#include "Debug/Miscompile/Arguments.h"
#include "Debug/Miscompile/IRCopies.h"
#include "Debug/Miscompile/Refinement.h"
#include "Debug/Prove/Prover.h"
#include "cairn/Pass/Pipeline.h"

namespace cairn {

struct SearchOptions {
  uint64_t seed = 0;
  /// For each function that has parameters. By default, as many as seem
  /// worthwhile.
  std::optional<uint64_t> trials;
  exec::Budget budget;
  /// A tighter bound on the steps of a run of the original. If there is none,
  /// it follows from what the first runs need.
  std::optional<uint64_t> originalSteps;
  /// If set, what testing cannot refute goes to a solver.
  std::optional<SolverOptions> solver;
  /// The text that the original was read from, for a `--pipe` that comes first.
  /// May be empty.
  StringRef sourceText;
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

/// What differs where a public function is gone. There is then no run.
inline constexpr StringLiteral lostFunctionSubject = "the public function";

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
  /// How many passes at the start were stepped over, since their input could
  /// not be run.
  size_t numUnchecked = 0;
  /// Whether any run, before or after, exceeded a budget.
  bool exceededBudget = false;
  bool isProved = false;
  /// If a proof was wanted, why there is none.
  std::optional<exec::Report> whyNotProved = {};
};

/// The `@main` of a module, if it has a body and no parameters; or null.
Operation *closedMain(Operation *module);
/// The symbol that the interpreter knows by `name`, or null.
Operation *findQualified(Operation *module, StringRef name);

class MiscompileSearch {
public:
  /// `original` is valid, and is left as it is. All must outlive the search.
  MiscompileSearch(Operation *original, const Pipeline &pipeline,
                   const PassRegistry &registry, SearchOptions options);

  /// Runs the pipeline on a copy. If a pass fails, those before it can still be
  /// searched.
  LogicalResult transform();
  /// Stops at the first finding.
  std::optional<Miscompile> search();

  ArrayRef<FunctionCoverage> coverage() const { return covered; }
  /// Whether a run agreed, and none that had ended was cut short after a pass.
  /// With a solver, whether all was proved.
  bool isConclusive() const;
  bool wantsProofs() const { return options.solver.has_value(); }
  /// Empty unless the solver could not be run.
  StringRef solverError() const { return solverFailure; }

  const Pipeline &pipeline() const { return passes; }
  const PassRegistry &registry() const { return passRegistry; }
  /// The module after `count` steps, all of which succeeded.
  Operation *moduleAfter(size_t count) const { return stages[count].module; }
  Operation *lastModule() const { return stages.back().module; }
  /// How many optional rewrites those steps applied.
  uint64_t rewritesAfter(size_t count) const { return stages[count].rewrites; }
  exec::RunOptions runOptions() const;
  /// Makes the run of `miscompile` on another form of the program, and compares
  /// that.
  Comparison compareOn(Operation *module, const Miscompile &miscompile) const;

private:
  struct Stage {
    /// That of the stage before, if the pass changed nothing.
    Operation *module = nullptr;
    OwnedOp owned;
    uint64_t rewrites = 0;
  };
  /// The work on one function.
  class FunctionSearch;
  /// The interpreters that one thread uses for a few functions.
  class Workspace;
  /// A function that can be run, with its entry in `covered`.
  struct Subject {
    Operation *function;
    size_t coverageIndex;
  };

  bool hasLongStepsLeft() const { return longStepsSpent < 800'000'000; }
  std::optional<Miscompile> searchAll(ArrayRef<Subject> subjects);
  std::optional<Miscompile> findLostFunction(StringRef name,
                                             Operation *function) const;

  const Pipeline &passes;
  const PassRegistry &passRegistry;
  SearchOptions options;
  exec::Interface interface;
  exec::Target target;
  bool countsLeaks;
  std::vector<Stage> stages;
  /// The steps that each function may spend on directed trials, and on the
  /// others.
  uint64_t directedSteps = 0, undirectedShare = 0;
  /// What the long runs of all functions have taken, before and after.
  uint64_t longStepsSpent = 0;
  std::vector<FunctionCoverage> covered;
  std::string solverFailure;
};

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_MISCOMPILE_MISCOMPILESEARCH_H
