//===- CommandLine.cpp - Reads the arguments ------------------------------===//
//
// As in LLVM's tools, a flag has one dash or two, and a required value follows
// `=` or is the next argument.
//
//===----------------------------------------------------------------------===//

#include "Debug/Miscompile/UpstreamPasses.h"
#include "Driver/Flags.h"
#include "Support/CommandWords.h"
#include "Support/InputFile.h"
#include "Support/Spelling.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/StringSaver.h"

using namespace cairn;
using namespace cairn::driver;
using llvm::createStringError;
using llvm::Error;

/// Flags of upstream's driver that have no counterpart here.
static constexpr StringRef unsupportedFlags[] = {
    "elide-resource-data-from-bytecode",
    "irdl-file",
    "load-dialect-plugin",
    "load-pass-plugin",
    "log-actions-to",
    "log-mlir-actions-filter",
    "mlir-debug-counter",
    "mlir-enable-debugger-hook",
    "mlir-output-format",
    "mlir-pretty-debuginfo",
    "mlir-print-assume-verified",
    "mlir-print-debug-counter",
    "mlir-print-stacktrace-on-diagnostic",
    "mlir-print-value-users",
    "mlir-use-nameloc-as-prefix",
    "mlir-very-unsafe-disable-verifier-on-parsing",
    "profile-actions-to",
    "remark-format",
    "remark-policy",
    "remarks-filter",
    "remarks-filter-analyse",
    "remarks-filter-failed",
    "remarks-filter-missed",
    "remarks-filter-passed",
    "remarks-output-file",
};

static Error refuseFlag(StringRef name, StringRef argument,
                        const Options &options) {
  if (isUpstreamPass(name))
    return createStringError("'--" + name + "' is " +
                             describeUpstreamPass(argument));
  if (llvm::is_contained(unsupportedFlags, name))
    return createStringError("mlir-opt's flag '--" + name +
                             "' is not supported");
  SpellingSuggester suggester(name);
  for (const PassDef *pass : options.passes.sorted())
    suggester.consider(pass->name);
  for (const FlagGroup &group : flagGroups())
    for (const Flag &flag : group.flags)
      if (!flag.help.empty())
        suggester.consider(flag.name);
  return createStringError(
      "unknown flag or pass '--" + name + "'" +
      (suggester.best().empty() ? "; see --help" : suggester.hint("--")));
}

/// These flags name one file or one thing to do, so a second value would make
/// the first vanish. Limits and the like may be overridden.
static constexpr StringLiteral singleValueFlags[] = {
    "emit-bytecode-version",
    "emit-c-header",
    "explain",
    "explain-input",
    "memory-html",
    "mlir-generate-reproducer",
    "mlir-pass-pipeline-crash-reproducer",
    "mlir-print-ir-tree-dir",
    "o",
    "reduce-test",
    "run",
    "solver",
    "target",
    "trace-html",
    "trace-rewrites",
};

/// The first value that each flag was given.
using FlagValues = llvm::SmallDenseMap<StringRef, StringRef, 4>;

/// Handles the flag that was `argument`, and its value if that is in `rest`.
static Error parseFlag(StringRef argument, ArrayRef<const char *> &rest,
                       FlagValues &values, Options &options) {
  StringRef dashes = argument.take_front(argument.starts_with("--") ? 2 : 1);
  auto [name, value] = argument.drop_front(dashes.size()).split('=');
  if (const Flag *flag = findFlag(name)) {
    if (flag->requiresValue() && !argument.contains('=')) {
      if (rest.empty())
        return createStringError("'" + argument + "' needs a value");
      value = rest.consume_front();
    }
    if (llvm::is_contained(singleValueFlags, name))
      if (StringRef first = values.try_emplace(name, value).first->second;
          first != value)
        return createStringError("'" + dashes + name +
                                 "' is given two values: '" + first +
                                 "' and '" + value + "'");
    if (Error error = flag->apply(options, value))
      return createStringError("'" + dashes + name + "' " +
                               llvm::toString(std::move(error)));
    return Error::success();
  }
  if (const PassDef *pass = options.passes.find(name))
    return options.steps.emplace_back(*pass).parseOptions(value);
  return refuseFlag(name, argument, options);
}

/// A flag that watches one run of the pipeline, which a search does not make.
static StringRef findWatchingFlag(const Options &options) {
  const std::pair<bool, StringRef> flags[] = {
      {!options.run.function.empty(), "--run"},
      {options.emitLLVM, "--emit-llvm"},
      {options.emitBytecode, "--emit-bytecode"},
      {options.memory.any(), "--memory-* or --emit-c-header"},
      {options.rewrites.explains(), "--explain"},
      {options.rewrites.needsHistory(), "--trace-*"},
      {options.rewrites.limit.has_value(), "--rewrite-limit"},
      {options.dumps.any(), "--mlir-print-ir-*"},
      {options.statistics, "--mlir-pass-statistics"},
      {!options.reproducerPath.empty(), "--mlir-generate-reproducer"},
      {!options.crashReproducerPath.empty(),
       "--mlir-pass-pipeline-crash-reproducer"},
  };
  for (auto [isGiven, name] : flags)
    if (isGiven)
      return name;
  return "";
}

static Error checkSearch(const Options &options) {
  const SearchFlags &search = options.search;
  if ((search.seed || search.trials) && !search.findMiscompile)
    return createStringError(
        "'--seed' and '--trials' need '--find-miscompile'");
  if (search.prove && !search.findMiscompile)
    return createStringError("'--prove' needs '--find-miscompile'");
  if (!search.solver.empty() && !search.prove)
    return createStringError("'--solver' needs '--prove'");
  if (!search.reduceTest.empty() && search.findMiscompile)
    return createStringError(
        "'--reduce-test' cannot be combined with '--find-miscompile'");
  if (search.reduces() && !options.splitMarker.empty())
    return createStringError(
        "'--reduce' cannot be combined with '--split-input-file'");
  StringRef other = findWatchingFlag(options);
  if ((search.findMiscompile || search.reduces()) && !other.empty())
    return createStringError(
        Twine(search.findMiscompile ? "'--find-miscompile'" : "'--reduce'") +
        " cannot be combined with '" + other + "'");
  return Error::success();
}

static Error checkCombination(const Options &options) {
  if (options.pipeline && !options.steps.empty())
    return createStringError("'--pass-pipeline' cannot be combined with '--" +
                             options.steps.front().pass().name +
                             "'; put that pass in the pipeline");
  if (options.rewrites.needsHistory() && !options.splitMarker.empty())
    return createStringError("a rewrite history is of one module, so it cannot "
                             "be combined with '--split-input-file'");
  if ((!options.memory.htmlPath.empty() || options.memory.headerPath) &&
      !options.splitMarker.empty())
    return createStringError(
        "'--memory-html' and '--emit-c-header' are of one module, so they "
        "cannot be combined with '--split-input-file'");
  if (options.memory.headerPath == "" &&
      (options.emitLLVM || !options.run.function.empty()))
    return createStringError(
        "'--emit-c-header' needs '=FILE' beside '--emit-llvm' or '--run'");
  const RunFlags &run = options.run;
  if (run.function.empty() &&
      (!run.arguments.empty() || run.reportsLeaks || run.reportsPeakMemory))
    return createStringError("'--run-args', '--report-leaks' and "
                             "'--report-peak-memory' need '--run'");
  if (!run.function.empty() && options.rewrites.explains())
    return createStringError("'--run' prints no IR to explain");
  if (options.bytecodeVersion && !options.emitBytecode)
    return createStringError(
        "'--emit-bytecode-version' needs '--emit-bytecode'");
  if (options.emitBytecode && (options.emitLLVM || !run.function.empty() ||
                               options.memory.headerPath == ""))
    return createStringError(
        "'--emit-bytecode' cannot be combined with another kind of output");
  if (options.lineTables && !options.emitLLVM)
    return createStringError("'-g' needs '--emit-llvm'");
  if (options.localReproducer && options.crashReproducerPath.empty())
    return createStringError("'--mlir-pass-pipeline-local-reproducer' needs "
                             "'--mlir-pass-pipeline-crash-reproducer'");
  return checkSearch(options);
}

/// The words are quoted as those of a command are. A file cannot name another.
Error driver::expandArgumentFiles(SmallVectorImpl<const char *> &arguments,
                                  llvm::BumpPtrAllocator &allocator,
                                  Options &options) {
  llvm::StringSaver saver(allocator);
  SmallVector<const char *> expanded;
  for (const char *argument : arguments) {
    if (argument[0] != '@' || !llvm::sys::fs::exists(argument + 1)) {
      expanded.push_back(argument);
      continue;
    }
    InputBuffer file;
    std::vector<std::string> words;
    if (Error error = readInputFile(argument + 1).moveInto(file))
      return error;
    options.argumentPaths.emplace_back(argument + 1);
    if (file->getBuffer().trim().empty())
      continue;
    if (Error error = splitCommand(file->getBuffer()).moveInto(words))
      return createStringError(Twine("'") + argument + "' " +
                               llvm::toString(std::move(error)));
    for (const std::string &word : words)
      expanded.push_back(saver.save(word).data());
  }
  arguments.swap(expanded);
  return Error::success();
}

Error driver::parseCommandLine(ArrayRef<const char *> arguments,
                               Options &options) {
  bool flagsEnded = false;
  FlagValues values;
  while (!arguments.empty()) {
    StringRef argument = arguments.consume_front();
    if (flagsEnded || argument == "-" || !argument.starts_with("-")) {
      if (options.inputPath)
        return createStringError("expected one input, but got '" +
                                 *options.inputPath + "' and '" + argument +
                                 "'");
      options.inputPath = argument;
    } else if (argument == "--") {
      flagsEnded = true;
    } else if (Error error = parseFlag(argument, arguments, values, options)) {
      return error;
    }
  }
  return checkCombination(options);
}
