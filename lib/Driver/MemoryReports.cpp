//===- MemoryReports.cpp - The flags that describe memory -----------------===//

#include "Driver/MemoryReports.h"

#include "Driver/Messages.h"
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

void MemoryReports::describeModule() {
  if (std::exchange(isDescribed, true))
    return;
  const MemoryReportOptions &options = job.options.memory;
  if (options.format != MemoryReportOptions::Format::None ||
      !options.htmlPath.empty())
    usage = findMemoryUsage(job.root);
  llvm::raw_string_ostream os(headerText);
  if (options.headerPath)
    emitCHeader(
        job.root,
        {unsigned(findGivenNumber(job.pipeline, "index-bitwidth")),
         findGivenNumber(job.pipeline, "use-bare-ptr-memref-call-conv") != 0},
        os);
}

void MemoryReports::beforePass(const PassStep &step, Operation *op) {
  StringRef name = step.pass().name;
  if (op == job.root && (name.ends_with("-to-llvm") || name == "lower-alloca" ||
                         name == "lower-malloc-free"))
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
