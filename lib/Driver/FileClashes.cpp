//===- FileClashes.cpp - Keeps outputs off inputs and each other ----------===//
//
// Files are compared by identity and not by name, so that links, `/dev/stdin`
// and the shell's redirections make no difference. Devices and pipes hold
// nothing that could be lost, and never clash.
//
//===----------------------------------------------------------------------===//

#include "Driver/FileClashes.h"

#include "Support/OutputFile.h"
#include "llvm/Support/FileSystem.h"

#include <unistd.h>

using namespace cairn;
using namespace cairn::driver;
using llvm::sys::fs::UniqueID;

namespace {
struct PlannedOutput {
  /// What is written, for messages.
  std::string contents;
  StringRef path;
  /// Whether this is all of the resulting IR, and so may replace the input.
  bool isWholeIR = false;
};
} // namespace

/// Nothing unless `path` is a regular file. "-" stands for `descriptor`.
static std::optional<UniqueID> identifyFile(StringRef path, int descriptor) {
  llvm::sys::fs::file_status status;
  std::error_code error = path == "-"
                              ? llvm::sys::fs::status(descriptor, status)
                              : llvm::sys::fs::status(path, status);
  if (error || !llvm::sys::fs::is_regular_file(status))
    return std::nullopt;
  return status.getUniqueID();
}

/// A flag that makes the main output something else than all of the IR.
static StringRef findFlagThatReplacesIR(const Options &options) {
  const PrintingFlags &printing = options.printing;
  const std::pair<bool, StringRef> flags[] = {
      {!options.run.function.empty(), "--run"},
      {options.emitLLVM, "--emit-llvm"},
      {options.memory.headerPath == "", "--emit-c-header"},
      {options.search.reduces(), "--reduce"},
      {options.search.findMiscompile, "--find-miscompile"},
      {options.expectations != ExpectationCheck::Off, "--verify-diagnostics"},
      {printing.skipRegions, "--mlir-print-skip-regions"},
      {printing.localScope, "--mlir-print-local-scope"},
      {printing.elideElementsLimit.has_value(),
       "--mlir-elide-elementsattrs-if-larger"},
      {printing.elideResourcesLimit.has_value(),
       "--mlir-elide-resource-strings-if-larger"},
  };
  for (auto [isGiven, name] : flags)
    if (isGiven)
      return name;
  return "";
}

static SmallVector<PlannedOutput, 2> listOutputs(const Options &options) {
  SmallVector<PlannedOutput, 2> outputs;
  auto add = [&](StringRef flag, StringRef path) {
    if (!path.empty())
      outputs.push_back({("the output of '" + flag + "'").str(), path});
  };
  if (StringRef flag = findFlagThatReplacesIR(options); !flag.empty())
    add(flag, options.outputPath);
  else
    outputs.push_back({"the IR", options.outputPath, /*isWholeIR=*/true});
  if (options.rewrites.explains())
    add("--explain", "-");
  if (options.memory.format != MemoryReportOptions::Format::None)
    add("--memory-report", "-");
  add("--memory-html", options.memory.htmlPath);
  add("--emit-c-header", options.memory.headerPath.value_or(""));
  add("--trace-rewrites", options.rewrites.tracePath);
  add("--trace-html", options.rewrites.htmlPath);
  add("--mlir-generate-reproducer", options.reproducerPath);
  add("--mlir-pass-pipeline-crash-reproducer", options.crashReproducerPath);
  for (const PassStep &step :
       options.pipeline ? options.pipeline->steps : options.steps)
    if (step.pass().name == "snapshot-op-locations")
      add("--snapshot-op-locations", step.findOption("filename")->strings[0]);
  return outputs;
}

/// Outputs that are both written in place follow each other, and lose nothing.
static bool overwriteEachOther(StringRef first, StringRef second) {
  std::string firstName = OutputFile::destinationOf(first);
  std::string secondName = OutputFile::destinationOf(second);
  if (firstName.empty() && secondName.empty())
    return false;
  std::optional<UniqueID> file = identifyFile(first, STDOUT_FILENO);
  return firstName == secondName ||
         (file && file == identifyFile(second, STDOUT_FILENO));
}

static llvm::Error checkAgainstInputs(const PlannedOutput &output,
                                      const Options &options) {
  std::optional<UniqueID> file = identifyFile(output.path, STDOUT_FILENO);
  if (!file)
    return llvm::Error::success();
  auto refuse = [&](StringRef what, StringRef path) {
    return llvm::createStringError(output.contents + " would overwrite " +
                                   what + " '" +
                                   (path == "-" ? "<stdin>" : path) + "'");
  };
  for (StringRef path : options.dialectPaths)
    if (file == identifyFile(path, STDIN_FILENO))
      return refuse("the dialect file", path);
  for (StringRef path : options.argumentPaths)
    if (file == identifyFile(path, STDIN_FILENO))
      return refuse("the argument file", path);
  // Written in place, even IR would be mixed with what the file holds.
  StringRef input = options.inputPath.value_or("-");
  if (file == identifyFile(input, STDIN_FILENO) &&
      (!output.isWholeIR || OutputFile::destinationOf(output.path).empty()))
    return refuse("the input", input);
  return llvm::Error::success();
}

llvm::Error driver::checkDumpPath(StringRef path, const Options &options) {
  return checkAgainstInputs({"the output of '--mlir-print-ir-tree-dir'", path},
                            options);
}

llvm::Error driver::checkFileClashes(const Options &options) {
  SmallVector<PlannedOutput, 2> outputs = listOutputs(options);
  for (auto [index, output] : llvm::enumerate(outputs)) {
    if (llvm::Error error = checkAgainstInputs(output, options))
      return error;
    for (const PlannedOutput &other : ArrayRef(outputs).take_front(index))
      if (overwriteEachOther(other.path, output.path))
        return llvm::createStringError(
            other.contents + " and " + output.contents +
            " would both be written to '" +
            (output.path == "-" ? other.path : output.path) + "'");
  }
  return llvm::Error::success();
}
