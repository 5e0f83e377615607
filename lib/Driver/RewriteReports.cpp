//===- RewriteReports.cpp - The flags that watch rewrites -----------------===//

#include "Driver/RewriteReports.h"
#include "Debug/History/Explanation.h"
#include "Debug/Miscompile/PipeSplitting.h"
#include "Driver/Messages.h"
#include "Support/OutputFile.h"
#include "cairn/IR/Verifier.h"

using namespace cairn;
using namespace cairn::driver;

RewriteReports::RewriteReports(Job &job) : job(job) {
  const RewriteOptions &options = job.options.rewrites;
  uint64_t limit = options.limit.value_or(UINT64_MAX);
  if (options.needsHistory())
    recorder.emplace(job.root, &job.inputPositions, limit);
  else if (options.limit)
    counter.emplace(job.root, limit);
  if (options.htmlPath.empty())
    return;

  PrintingFlags flags = job.options.printing;
  flags.elideElementsLimit = flags.elideElementsLimit.value_or(64);
  flags.elideResourcesLimit = flags.elideResourcesLimit.value_or(256);
  columns.push_back({"input", Listing(*recorder, flags)});
  recorder->afterPass = [this, flags](StringRef pass) mutable {
    // Only the generic form can show what a failed pass has left.
    std::vector<Diagnostic> ignored;
    DiagnosticCapture capture(this->job.context, ignored);
    flags.genericForm |= failed(verify(this->job.root));
    // The first column is the input.
    ArrayRef<PassStep> steps = this->job.pipeline.steps;
    bool isPipe = pass == "pipe" && columns.size() <= steps.size();
    columns.push_back({isPipe ? titleOf(steps[columns.size() - 1]) : pass.str(),
                       Listing(*recorder, flags)});
  };
}

void RewriteReports::reportLimit(const RewriteCounter &counter) const {
  raw_ostream &os = llvm::errs();
  os << "Applied " << counter.count() << " optional rewrite"
     << (counter.count() == 1 ? "" : "s");
  if (counter.count() != 0) {
    const RewriteInfo &last = counter.last();
    os << "; the last was " << last.pass << ": " << last.name;
    std::string location = shortLocation(job.context, last.location);
    if (!location.empty())
      os << ", at " << location;
  }
  os << ".\n";
}

static llvm::Error writeFile(StringRef path,
                             function_ref<void(raw_ostream &)> write) {
  if (path.empty())
    return llvm::Error::success();
  llvm::Expected<std::unique_ptr<OutputFile>> file = OutputFile::open(path);
  if (!file)
    return file.takeError();
  write((*file)->stream());
  return (*file)->commit();
}

LogicalResult RewriteReports::writeTraces() {
  const RewriteOptions &options = job.options.rewrites;
  if (options.limit)
    reportLimit(recorder ? *recorder : *counter);
  if (!recorder)
    return success();

  const History &history = recorder->history();
  llvm::Error error = writeFile(options.tracePath, [&](raw_ostream &os) {
    writeTrace(job.context, history, os);
  });
  if (!error)
    error = writeFile(options.htmlPath, [&](raw_ostream &os) {
      writeTracePage(history, columns, job.options.inputPath.value_or("-"), os);
    });
  if (!error)
    return success();
  printToolError(job.options, std::move(error));
  return failure();
}

LogicalResult RewriteReports::explain(raw_ostream &os) {
  const RewriteOptions &options = job.options.rewrites;
  auto refuse = [&](uint64_t line, StringRef where) {
    printToolError(job.options,
                   llvm::createStringError("no op starts on line " +
                                           Twine(line) + " of the " + where));
    return failure();
  };
  Listing output(*recorder, job.options.printing);
  Explainer explainer(job.context, recorder->history(), output);
  if (std::optional<uint64_t> line = options.explainOutputLine)
    if (*line > UINT_MAX || failed(explainer.explainOutputLine(*line, os)))
      return refuse(*line, "output");
  if (std::optional<uint64_t> line = options.explainInputLine)
    if (*line > UINT_MAX || failed(explainer.explainInputLine(*line, os)))
      return refuse(*line, "input");
  return success();
}
