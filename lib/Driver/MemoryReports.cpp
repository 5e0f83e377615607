//===- MemoryReports.cpp - The flags that describe memory -----------------===//

#include "Driver/MemoryReports.h"

#include "Debug/Miscompile/IRCopies.h"
#include "Driver/Messages.h"
#include "Memory/Bufferize/Bufferize.h"
#include "Support/OutputFile.h"
#include "Target/CHeader/EmitCHeader.h"

using namespace cairn;
using namespace cairn::driver;

/// The value that some pass is given for a numeric option, or zero.
static int64_t findGivenNumber(const Pipeline &pipeline, StringRef option) {
  for (const PassStep &step : pipeline.steps)
    if (const PassOptionValue *value = step.findOption(option);
        value && value->given)
      return value->numbers.front();
  return 0;
}

/// A copy of `module` with the buffers that `--lower-to-llvm` would make for
/// its tensors. Null if that fails.
static OwnedOp bufferizedCopyOf(Operation *module) {
  // The copy is no part of the pipeline, so neither the history nor the user
  // should hear of it.
  Context &context = module->context();
  RewriteTracker *tracker = context.rewriteTracker();
  context.setRewriteTracker(nullptr);
  ScopedDiagnosticHandler silence(context, [](Diagnostic &) { return true; });
  OwnedOp copy(module->clone());
  if (failed(bufferizeAndFree(copy.get())))
    copy.reset();
  context.setRewriteTracker(tracker);
  return copy;
}

void MemoryReports::describeModule() {
  const MemoryReportOptions &options = job.options.memory;
  if (std::exchange(isDescribed, true) || !options.any())
    return;
  OwnedOp copy = hasTensors(job.root) ? bufferizedCopyOf(job.root) : OwnedOp();
  Operation *module = copy ? copy.get() : job.root;
  if (options.format != MemoryReportOptions::Format::None ||
      !options.htmlPath.empty()) {
    if (hasTensors(module))
      emitWarning(job.context, module->location())
          << "the report leaves out tensors that cannot be bufferized";
    usage = findMemoryUsage(module);
  }
  llvm::raw_string_ostream os(headerText);
  if (options.headerPath)
    emitCHeader(
        module,
        {unsigned(findGivenNumber(job.pipeline, "index-bitwidth")),
         findGivenNumber(job.pipeline, "use-bare-ptr-memref-call-conv") != 0},
        os);
}

/// Whether the pass decides where buffers are, or how functions pass them.
static bool placesBuffers(const PassStep &step) {
  return llvm::is_contained(
      {"plan-memory", "minimize-memory", "one-shot-bufferize",
       "buffer-results-to-out-params", "promote-buffers-to-stack"},
      step.pass().name);
}

void MemoryReports::beforePass(const PassStep &step, Operation *op) {
  StringRef name = step.pass().name;
  if (op != job.root ||
      !(name.ends_with("-to-llvm") || name == "lower-alloca" ||
        name == "lower-malloc-free"))
    return;
  // A pipeline may lower some dialects, such as math, before it plans.
  ArrayRef<PassStep> later =
      ArrayRef(job.pipeline.steps).drop_until([&](const PassStep &other) {
        return &other == &step;
      });
  if (name == "lower-to-llvm" || llvm::none_of(later, placesBuffers))
    describeModule();
}

LogicalResult MemoryReports::write(raw_ostream &os) {
  const MemoryReportOptions &options = job.options.memory;
  describeModule();
  if (options.format == MemoryReportOptions::Format::Text)
    printMemoryReport(usage, os);
  else if (options.format == MemoryReportOptions::Format::JSON)
    printMemoryReportAsJSON(usage, os);

  std::string page;
  llvm::raw_string_ostream pageStream(page);
  if (!options.htmlPath.empty())
    writeMemoryPage(usage, job.options.inputPath.value_or("-"), pageStream);
  for (auto [path, text] :
       {std::pair(options.htmlPath, StringRef(page)),
        std::pair(options.headerPath.value_or(""), header())})
    if (llvm::Error error = path.empty() ? llvm::Error::success()
                                         : OutputFile::write(path, text)) {
      printToolError(job.options, std::move(error));
      return failure();
    }
  return success();
}
