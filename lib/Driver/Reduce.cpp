//===- Reduce.cpp - Reduction, and the test that it leaves ----------------===//

#include "Debug/Miscompile/MiscompileReport.h"
#include "Debug/Miscompile/StepText.h"
#include "Debug/Reduce/LitTest.h"
#include "Debug/Reduce/Reducer.h"
#include "Driver/Messages.h"
#include "Driver/Process.h"
#include "Driver/Searches.h"
#include "Support/CommandWords.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Signals.h"

using namespace cairn;
using namespace cairn::driver;
using Clock = std::chrono::steady_clock;

static ChildLimits firstLimits(const Options &options) {
  ChildLimits limits;
  if (options.search.commandTimeout)
    limits.timeout = std::chrono::seconds(*options.search.commandTimeout);
  return limits;
}

/// A candidate that takes far longer than the input did is taken to hang.
static ChildLimits trialLimits(Clock::duration firstTime,
                               const InterruptCatcher &interrupt) {
  using namespace std::chrono;
  return {duration_cast<milliseconds>(3 * firstTime + seconds(10)),
          &interrupt.flag()};
}

static void reduce(Job &job, Reducer &reducer,
                   const InterruptCatcher &interrupt) {
  raw_ostream &os = llvm::errs();
  uint64_t opsBefore = reducer.numOps();
  // Returns to the start of the line, and clears it.
  StringRef clearLine = os.is_displayed() ? "\r\x1b[K" : "";
  if (os.is_displayed())
    reducer.progress = [&](StringRef activity) {
      os << clearLine << "Reducing: " << reducer.numOps() << " of " << opsBefore
         << " ops left, trial " << reducer.numTrials() << ", " << activity;
    };
  job.context.setThreadLimit(1);
  reducer.run();
  os << clearLine << (interrupt.flag() ? "Interrupted. " : "") << "Reduced in "
     << reducer.numTrials() << " trials: ops " << opsBefore << " -> "
     << reducer.numOps() << ", passes " << job.pipeline.steps.size() << " -> "
     << reducer.pipeline().steps.size() << ".\n";
}

/// Starts the command that runs this tool on the test.
static LitTest startTest(const Job &job, const Pipeline &pipeline) {
  const Options &options = job.options;
  LitTest test;
  test.startCommand(quoteWord(options.toolName) + " %s");
  if (job.context.allowsUnregisteredDialects())
    test.addRaw("--allow-unregistered-dialect");
  if (options.noImplicitModule)
    test.addRaw("--no-implicit-module");
  for (StringRef path : options.dialectPaths)
    test.addQuoted("--load-dialect=" + quoteWord(path));
  for (const std::string &flag : pipelineAsFlags(pipeline))
    test.addQuoted(flag);
  if (options.search.commandTimeout)
    test.addRaw("--command-timeout=" +
                std::to_string(*options.search.commandTimeout));
  return test;
}

static void addSearchFlags(const Options &options, LitTest &test) {
  test.addRaw("--find-miscompile");
  if (options.search.prove)
    test.addRaw("--prove");
  if (!options.search.solver.empty())
    test.addQuoted("--solver=" + quoteWord(options.search.solver));
  if (options.search.seed)
    test.addRaw("--seed=" + std::to_string(*options.search.seed));
  if (options.search.trials)
    test.addRaw("--trials=" + std::to_string(*options.search.trials));
  if (std::optional<uint64_t> steps = searchOptions(options).originalSteps)
    test.addRaw("--max-steps=" + std::to_string(*steps));
}

/// The summary of the miscompile in the reduced program.
static std::string describe(const Job &job, const Reducer &reducer) {
  std::vector<Diagnostic> ignored;
  DiagnosticCapture capture(job.context, ignored);
  MiscompileSearch search(reducer.module(), reducer.pipeline(),
                          job.options.passes, searchOptions(job.options));
  (void)search.transform();
  std::optional<Miscompile> found = search.search();
  if (!found)
    return "The miscompile comes and goes: the last run did not show it.";
  std::string text;
  llvm::raw_string_ostream os(text);
  printMiscompileSummary(search, *found, bisect(search, *found), os);
  return text;
}

ExitCode driver::reduceMiscompile(Job &job, const MiscompileSearch &search,
                                  const Miscompile &miscompile,
                                  const std::optional<GuiltyRewrite> &guilty,
                                  Clock::duration searchTime) {
  SearchOptions options = searchOptions(job.options);
  bool isClosed = closedMain(job.root);
  // An edit may well make a loop endless.
  if (isClosed)
    options.originalSteps = 2 * miscompile.before.steps + 10'000;
  MiscompileProbe probe(job.options.passes, options, isClosed);
  InterruptCatcher interrupt;
  // Another tool's passes are slow to run, so a guilty one starts from the IR
  // just before it.
  size_t first = pipeCommand(search.pipeline().steps[miscompile.step])
                     ? miscompile.firstSuspect
                     : 0;
  Reducer reducer(search.moduleAfter(first),
                  search.pipeline().slice(first, miscompile.step + 1 - first),
                  job.options.passes, probe,
                  MiscompileProbe::symptomOf(search, miscompile, guilty),
                  trialLimits(searchTime, interrupt));
  llvm::errs() << '\n';
  reduce(job, reducer, interrupt);

  LitTest test = startTest(job, reducer.pipeline());
  addSearchFlags(job.options, test);
  test.print(interrupt.flag() ? "A miscompile, not fully reduced."
                              : describe(job, reducer),
             reducer.module(), job.output);
  return ExitCode::Finding;
}

static ExitCode refuse(const Job &job, const Twine &message) {
  printToolError(job.options, llvm::createStringError(message));
  return ExitCode::Failure;
}

static ExitCode reduceForCommand(Job &job) {
  const Options &options = job.options;
  llvm::SmallString<128> path;
  if (std::error_code error =
          llvm::sys::fs::createTemporaryFile("cairn-reduce", "mlir", path))
    return refuse(job, "cannot create a temporary file: " + error.message());
  llvm::FileRemover remover(path);
  llvm::sys::RemoveFileOnSignal(path);
  std::vector<std::string> words =
      llvm::cantFail(splitCommand(options.search.reduceTest));
  CommandProbe probe(options.passes, words, path);

  InterruptCatcher interrupt;
  ChildLimits limits = firstLimits(options);
  limits.cancelled = &interrupt.flag();
  Clock::time_point start = Clock::now();
  ChildResult first = probe.run(job.root, job.pipeline, limits);
  if (!first.succeeded())
    return refuse(job, "'--reduce-test' must accept the input, but:\n" +
                           (first.ending == ChildResult::Ending::Exited
                                ? StringRef(first.errors).rtrim().str()
                                : "it " + first.describeEnding()));
  Reducer reducer(job.root, job.pipeline, options.passes, probe,
                  CommandProbe::accepted.str(),
                  trialLimits(Clock::now() - start, interrupt));
  reduce(job, reducer, interrupt);

  LitTest test = startTest(job, reducer.pipeline());
  test.addRaw("-o %t.mlir");
  test.startCommand("not");
  for (const std::string &word : words)
    test.addQuoted(quoteWord(word));
  test.addRaw("%t.mlir");
  test.print("This fails for as long as the command exits with 0.",
             reducer.module(), job.output);
  return ExitCode::Success;
}

ExitCode driver::reduceFailure(Job &job) {
  job.context.setThreadLimit(1);
  if (!job.options.search.reduceTest.empty())
    return reduceForCommand(job);

  FailureProbe probe(job.options.passes);
  InterruptCatcher interrupt;
  ChildLimits limits = firstLimits(job.options);
  limits.cancelled = &interrupt.flag();
  Clock::time_point start = Clock::now();
  std::string symptom = probe.symptom(job.root, job.pipeline, limits);
  if (interrupt.flag())
    return refuse(job, "interrupted before the pipeline had failed");
  if (symptom.empty())
    return refuse(job, "nothing to reduce: no pass fails or crashes; add "
                       "'--find-miscompile' or '--reduce-test'");
  llvm::errs() << "Pass " << symptom << '\n';
  // If the symptom is a hang, each trial must wait just as long.
  limits.timeout = std::min(
      limits.timeout, trialLimits(Clock::now() - start, interrupt).timeout);
  Reducer reducer(job.root, job.pipeline, job.options.passes, probe, symptom,
                  limits);
  reduce(job, reducer, interrupt);
  startTest(job, reducer.pipeline())
      .print("Pass " + symptom, reducer.module(), job.output);
  return ExitCode::Success;
}
