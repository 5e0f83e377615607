//===- FindMiscompile.cpp - The search for a miscompile -------------------===//

#include "Debug/Miscompile/MiscompileReport.h"
#include "Driver/Searches.h"
#include "cairn/Text/Printer.h"

using namespace cairn;
using namespace cairn::driver;

SearchOptions driver::searchOptions(const Options &options) {
  SearchOptions search;
  search.seed = options.search.seed.value_or(search.seed);
  search.trials = options.search.trials.value_or(search.trials);
  search.budget = options.budget;
  if (options.budget.steps != exec::Budget().steps)
    search.originalSteps = options.budget.steps;
  return search;
}

/// The report takes the place of the IR, but never in a file.
static void writeToFile(Job &job, Operation *module) {
  if (job.options.outputPath == "-")
    return;
  print(module, job.output, job.options.printing);
  job.output << '\n';
}

ExitCode driver::findMiscompile(Job &job) {
  auto start = std::chrono::steady_clock::now();
  MiscompileSearch search(job.root, job.pipeline, job.options.passes,
                          searchOptions(job.options));
  // A pass may fail because an earlier one went wrong, so search either way.
  LogicalResult transformed = search.transform();
  std::optional<Miscompile> found = search.search();
  if (!found && failed(transformed))
    return ExitCode::Failure;

  std::string report;
  llvm::raw_string_ostream os(report);
  if (!found) {
    printCoverage(search, os);
    llvm::errs() << report;
    writeToFile(job, search.lastModule());
    return search.isConclusive() ? ExitCode::Success : ExitCode::Inconclusive;
  }

  std::optional<GuiltyRewrite> guilty =
      bisect(search, *found, &job.inputPositions);
  printMiscompile(search, *found, guilty, os);
  llvm::errs() << report;
  if (job.options.search.reduce)
    return reduceMiscompile(job, search, *found, guilty,
                            std::chrono::steady_clock::now() - start);
  writeToFile(job, search.lastModule());
  return ExitCode::Finding;
}
