//===- FunctionSearch.cpp - Tries one function through a pipeline ---------===//

#include "Debug/Miscompile/FunctionSearch.h"

#include "Debug/Miscompile/Steering.h"
#include "Debug/Miscompile/StepText.h"

#include <deque>

using namespace cairn;
using exec::Ending;
using exec::Outcome;

/// A generated argument often makes a loop or a buffer absurdly large.
static constexpr uint64_t stepsPerGeneratedRun = 250'000;
/// On small arguments that is unlikely, so a run that needs more is given this
/// many, and sets the measure for the rest.
static constexpr uint64_t stepsPerLongRun = 400'000'000;
/// By default, a search should end within some twenty seconds. So the first is
/// what a `@main` gets, and the second the most that any run gets after a pass.
static constexpr uint64_t stepsPerMain = 1'000'000'000,
                          stepsAfterPass = 2'500'000'000;
/// A function gets no more random trials once it has cost as much as this many
/// that use up their steps, for each 64 trials.
static constexpr uint64_t fullRunsPer64Trials = 8;
/// How much slower a pass may make a run; lowering makes many steps of one.
static constexpr uint64_t slowdownFactor = 256;
/// What making a trial and starting its runs counts as, and what passing one
/// scalar in and comparing it afterwards does.
static constexpr uint64_t stepsPerTrial = 300, stepsPerScalar = 4;

MiscompileSearch::FunctionSearch::FunctionSearch(Workspace &workspace,
                                                 Operation *function,
                                                 FunctionCoverage &coverage)
    : workspace(workspace), search(workspace.search), function(function),
      coverage(coverage),
      isClosed(function == closedMain(search.moduleAfter(0))),
      stepsPerRun(search.options.originalSteps.value_or(
          isClosed ? stepsPerMain : stepsPerGeneratedRun)) {}

Comparison MiscompileSearch::FunctionSearch::compareStage(const Outcome &before,
                                                          Outcome &after,
                                                          bool countsLeaks) {
  if (!countsLeaks)
    after.leaks.clear();
  return compareOutcomes(before, after);
}

exec::Scenario MiscompileSearch::FunctionSearch::scenarioAfter(
    const TrialRun &run, const Outcome &before, const SearchOptions &options) {
  exec::Scenario scenario = run.scenario;
  scenario.steps = llvm::SaturatingMultiply(before.steps + stepsPerGeneratedRun,
                                            slowdownFactor);
  if (!options.originalSteps)
    scenario.steps = std::min(scenario.steps, stepsAfterPass);
  return scenario;
}

void MiscompileSearch::FunctionSearch::noteGap(const Twine &kind,
                                               exec::Report reason) {
  std::string text = kind.str();
  auto gap =
      llvm::find_if(coverage.gaps, [&](auto &gap) { return gap.kind == text; });
  if (gap == coverage.gaps.end())
    coverage.gaps.push_back({text, std::move(reason), 1});
  else
    ++gap->runs;
}

Outcome MiscompileSearch::FunctionSearch::runOriginal(TrialRun &run,
                                                      bool mayBeLong) {
  auto runOn = [&](size_t stage) {
    return workspace.interpreterOf(stage).run(run.function, run.arguments,
                                              run.scenario);
  };
  run.scenario.steps = stepsPerRun;
  Outcome outcome = runOn(reference);
  if (outcome.ending == Ending::Unsupported && coverage.agreed == 0 &&
      coverage.gaps.empty())
    for (size_t stage = 1; outcome.ending == Ending::Unsupported &&
                           search.moduleAfter(stage - 1) != search.lastModule();
         ++stage)
      if (Outcome later = search.moduleAfter(stage) == search.lastModule()
                              ? outcome
                              : runOn(stage);
          later.ending != Ending::Unsupported) {
        noteGap("in the original",
                std::exchange(outcome, std::move(later)).report);
        reference = coverage.numUnchecked = stage;
      }
  if (outcome.ending == Ending::OutOfBudget && mayBeLong &&
      search.hasLongStepsLeft() && !search.options.originalSteps &&
      stepsPerRun < stepsPerLongRun) {
    wasDeniedLongRun = !allowsLongRuns;
    if (wasDeniedLongRun)
      return outcome;
    run.scenario.steps = stepsPerLongRun;
    outcome = runOn(reference);
    if (outcome.ending == Ending::OutOfBudget)
      search.longStepsSpent += stepsPerLongRun;
    else
      stepsPerRun = std::max(stepsPerRun, 2 * outcome.steps);
  }
  return outcome;
}

std::optional<Miscompile> MiscompileSearch::FunctionSearch::findGuiltyStage(
    const TrialRun &run, const Outcome &before, const Outcome &last,
    bool countsLeaks) {
  // The first step since the run last agreed.
  std::optional<size_t> firstUnknown;
  // A pass may regroup an affine expression so that it overflows, and that may
  // show only once it is lowered.
  bool hasOverflowed = false;
  for (size_t step = reference; step + 1 != search.stages.size(); ++step) {
    if (!search.stages[step + 1].owned)
      continue;
    Outcome after = search.moduleAfter(step + 1) == search.lastModule()
                        ? last
                        : workspace.interpreterOf(step + 1).run(
                              run.function, run.arguments,
                              scenarioAfter(run, before, search.options));
    hasOverflowed |= after.variation.affineOverflow;
    after.variation.affineOverflow = hasOverflowed;
    Comparison comparison = compareStage(before, after, countsLeaks);
    if (comparison.verdict == Comparison::Verdict::Differs)
      return Miscompile{step,
                        firstUnknown.value_or(step),
                        run,
                        before,
                        std::move(after),
                        std::move(comparison)};
    if (comparison.verdict == Comparison::Verdict::Agrees) {
      firstUnknown.reset();
      continue;
    }
    coverage.wasCutShort |= after.ending == Ending::OutOfBudget;
    coverage.exceededBudget |= coverage.wasCutShort;
    if (firstUnknown)
      continue;
    firstUnknown = step;
    noteGap("after " + stepAsFlag(search.passes.steps[step]),
            {after.report.location, comparison.subject, {}});
  }
  coverage.agreed += !firstUnknown;
  return std::nullopt;
}

std::optional<Miscompile>
MiscompileSearch::FunctionSearch::attempt(TrialRun run, bool mayBeLong) {
  Outcome before = runOriginal(run, mayBeLong);
  spent += stepsPerTrial + std::min(before.steps, stepsPerRun);
  for (const exec::Datum &argument : run.arguments)
    spent += stepsPerScalar * argument.scalars.size();
  coverage.exceededBudget |= before.ending == Ending::OutOfBudget;
  if (before.ending != Ending::Finished && before.ending != Ending::Aborted) {
    noteGap(before.ending == Ending::Undefined ? "in the original"
            : before.ending == Ending::Unsupported
                ? "the original cannot be run"
                : "the original exceeds a budget",
            std::move(before.report));
    return std::nullopt;
  }
  if (search.lastModule() != search.moduleAfter(reference)) {
    Outcome last = workspace.interpreterOf(search.stages.size() - 1)
                       .run(run.function, run.arguments,
                            scenarioAfter(run, before, search.options));
    if (isLong())
      search.longStepsSpent += before.steps + last.steps;
    Comparison atEnd = compareOutcomes(before, last);
    if (atEnd.verdict != Comparison::Verdict::Agrees)
      return findGuiltyStage(run, before, last, atEnd.subject == leakSubject);
  }
  ++coverage.agreed;
  return std::nullopt;
}

std::optional<Miscompile>
MiscompileSearch::FunctionSearch::steer(size_t stage,
                                        const TrialGenerator &generator) {
  constexpr unsigned numBases = 4;
  Operation *own = findQualified(search.moduleAfter(stage), coverage.function);
  if (!own)
    return std::nullopt;
  Steering steering(search.moduleAfter(stage), own, search.runOptions());
  std::deque<TrialRun> bases;
  for (unsigned trial = 0; trial != numBases; ++trial)
    if (std::optional<TrialRun> run = llvm::expectedToOptional(
            generator.generate(numUniformTrials + 2 * trial)))
      bases.push_back(std::move(*run));
  // A run that gets past one comparison may show the next.
  for (uint64_t limit = spent + search.directedSteps / 4;
       !bases.empty() && spent < limit; bases.pop_front()) {
    bases.front().scenario.steps = stepsPerRun;
    for (TrialRun &run : steering.aim(bases.front())) {
      if (std::optional<Miscompile> found =
              spent < limit ? attempt(run) : std::nullopt)
        return found;
      bases.push_back(std::move(run));
    }
    // Watching makes a run far slower.
    spent += stepsPerTrial + 16 * std::exchange(steering.stepsSpent, 0);
  }
  return std::nullopt;
}

/// Whether its runs have been given more steps than usual without being asked.
bool MiscompileSearch::FunctionSearch::isLong() const {
  return stepsPerRun > stepsPerGeneratedRun && !isClosed &&
         !search.options.originalSteps;
}

/// What the trials before the directed ones may take together.
uint64_t MiscompileSearch::FunctionSearch::undirectedSteps() const {
  std::optional<uint64_t> trials = search.options.trials;
  uint64_t own = llvm::SaturatingMultiply(
      stepsPerRun,
      fullRunsPer64Trials * llvm::divideCeil(trials.value_or(1), 64));
  // In a module of thousands of functions, each gets only a share, once one of
  // its runs has been compared.
  return trials || stepsPerRun != stepsPerGeneratedRun || coverage.agreed == 0
             ? own
             : std::min(own, search.undirectedShare);
}

std::optional<Miscompile> MiscompileSearch::FunctionSearch::test() {
  const SearchOptions &options = search.options;
  Hints hints;
  hints.addFrom(function);
  if (Operation *last = findQualified(search.lastModule(), coverage.function))
    hints.addFrom(last);
  TrialGenerator generator(coverage.function, function, search.interface, hints,
                           options.seed, search.target.indexWidth);
  bool isUnchanged = !options.trials && workspace.isUnchanged(function);
  uint64_t count = isClosed ? 1 : generator.numTrials();
  if (options.trials && count > 2)
    count = *options.trials;

  uint64_t limit = 0;
  for (uint64_t trial = 0; trial < count && !coverage.wasCutShort &&
                           !(isUnchanged && coverage.agreed != 0);
       ++trial) {
    if (isLong() && !search.hasLongStepsLeft() && !options.trials && trial != 0)
      break;
    if (options.trials || trial < numUndirectedTrials)
      limit = undirectedSteps();
    else if (trial == numUndirectedTrials)
      limit = spent + search.directedSteps;
    // A costly function gets few runs, and edge values would make poor use of
    // them.
    if (count > numUniformTrials &&
        (isLong() || (!options.trials && spent > limit / 4)))
      trial = std::max<uint64_t>(trial, numUniformTrials);
    if (spent >= limit && !options.trials && trial < numUndirectedTrials &&
        stepsPerRun == stepsPerGeneratedRun) {
      trial = numUndirectedTrials - 1;
      continue;
    }
    if (spent >= limit)
      break;
    llvm::Expected<TrialRun> run = generator.generate(trial);
    if (!run) {
      noteGap("it cannot be called",
              {function->location(), llvm::toString(run.takeError()), {}});
      return std::nullopt;
    }
    std::optional<Miscompile> found =
        attempt(std::move(*run), /*mayBeLong=*/trial == 0);
    if (found || wasDeniedLongRun)
      return found;
  }
  if (options.trials || isUnchanged || coverage.wasCutShort ||
      coverage.agreed == 0 || count <= 2 || stepsPerRun > stepsPerGeneratedRun)
    return std::nullopt;
  std::optional<Miscompile> found = steer(reference, generator);
  return found ? found : steer(search.stages.size() - 1, generator);
}

std::optional<Miscompile> MiscompileSearch::FunctionSearch::prove() {
  ProofResult result = {ProofResult::Verdict::Proved};
  if (!workspace.isUnchanged(function))
    if (llvm::Error error =
            proveRefinement(
                function, findQualified(search.lastModule(), coverage.function),
                search.interface.functions.find(coverage.function)->second,
                *search.options.solver)
                .moveInto(result)) {
      search.solverFailure = llvm::toString(std::move(error));
      return std::nullopt;
    }
  coverage.isProved = result.verdict == ProofResult::Verdict::Proved;
  if (result.verdict == ProofResult::Verdict::Open)
    coverage.whyNotProved = std::move(result.reason);
  if (result.verdict != ProofResult::Verdict::Refuted)
    return std::nullopt;
  coverage.whyNotProved = {function->location(),
                           "the solver proposed arguments on which the "
                           "interpreter saw no difference",
                           {}};
  return attempt({coverage.function, std::move(result.arguments)});
}

std::optional<Miscompile>
MiscompileSearch::FunctionSearch::testWithoutLongRuns() {
  allowsLongRuns = false;
  return test();
}

std::optional<Miscompile> MiscompileSearch::FunctionSearch::run() {
  std::optional<Miscompile> found = test();
  return found || !search.options.solver || !search.solverFailure.empty()
             ? found
             : prove();
}
