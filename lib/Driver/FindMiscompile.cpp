//===- FindMiscompile.cpp - The search for a miscompile -------------------===//

#include "Debug/Miscompile/MiscompileReport.h"
#include "Debug/Miscompile/PipeSplitting.h"
#include "Driver/Messages.h"
#include "Driver/Searches.h"
#include "Support/CommandWords.h"
#include "cairn/Text/Printer.h"

using namespace cairn;
using namespace cairn::driver;

SearchOptions driver::searchOptions(const Options &options) {
  SearchOptions search;
  search.seed = options.search.seed.value_or(search.seed);
  search.trials = options.search.trials;
  search.budget = options.budget;
  if (options.budget.steps != exec::Budget().steps)
    search.originalSteps = options.budget.steps;
  if (options.search.prove) {
    SolverOptions &solver = search.solver.emplace();
    if (!options.search.solver.empty())
      solver.command = llvm::cantFail(splitCommand(options.search.solver));
    if (options.search.commandTimeout)
      solver.limits.timeout =
          std::chrono::seconds(*options.search.commandTimeout);
  }
  return search;
}

/// The report takes the place of the IR, but never in a file.
static void writeToFile(Job &job, Operation *module) {
  if (job.options.outputPath == "-")
    return;
  print(module, job.output, job.options.printing);
  job.output << '\n';
}

static ExitCode reportCoverage(Job &job, const MiscompileSearch &search) {
  if (!search.solverError().empty()) {
    printToolError(job.options, llvm::createStringError(search.solverError()));
    return ExitCode::Failure;
  }
  std::string report;
  llvm::raw_string_ostream os(report);
  printCoverage(search, os);
  llvm::errs() << report;
  writeToFile(job, search.lastModule());
  return search.isConclusive() ? ExitCode::Success : ExitCode::Inconclusive;
}

static ExitCode reportMiscompile(Job &job, const MiscompileSearch &search,
                                 const Miscompile &found,
                                 std::chrono::steady_clock::time_point start) {
  std::optional<GuiltyRewrite> guilty =
      bisect(search, found, &job.inputPositions);
  std::string report;
  llvm::raw_string_ostream os(report);
  printMiscompile(search, found, guilty, os);
  llvm::errs() << report;
  if (job.options.search.reduce)
    return reduceMiscompile(job, search, found, guilty,
                            std::chrono::steady_clock::now() - start);
  writeToFile(job, search.lastModule());
  return ExitCode::Finding;
}

ExitCode driver::findMiscompile(Job &job) {
  auto start = std::chrono::steady_clock::now();
  SearchOptions options = searchOptions(job.options);
  options.sourceText = job.sourceText;
  MiscompileSearch whole(job.root, job.pipeline, job.options.passes, options);
  // A pass may fail because an earlier one went wrong, so search either way.
  LogicalResult transformed = whole.transform();
  std::optional<Miscompile> found = whole.search();

  // A command is taken apart only when there is more to learn. Its pieces may
  // not show what it does as a whole.
  Pipeline pieces = splitPipes(job.pipeline);
  if (pieces.steps.size() != job.pipeline.steps.size() &&
      (found || (succeeded(transformed) && !whole.isConclusive()))) {
    MiscompileSearch split(job.root, pieces, job.options.passes, options);
    std::vector<Diagnostic> ignored;
    std::optional<DiagnosticCapture> capture(std::in_place, job.context,
                                             ignored);
    LogicalResult isSplit = split.transform();
    capture.reset();
    if (std::optional<Miscompile> narrower = split.search())
      return reportMiscompile(job, split, *narrower, start);
    if (!found && succeeded(isSplit))
      return reportCoverage(job, split);
  }
  if (found)
    return reportMiscompile(job, whole, *found, start);
  return failed(transformed) ? ExitCode::Failure : reportCoverage(job, whole);
}
