//===- Flags.cpp - The table of flags -------------------------------------===//
//
// A new flag needs a field in Options.h, a row here, a row in
// docs/command-line.md and a test.
//
//===----------------------------------------------------------------------===//

#include "Driver/Flags.h"

#include "Debug/DebugPasses.h"
#include "Debug/Miscompile/UpstreamPasses.h"
#include "Pass/UnknownPassError.h"
#include "Support/CommandWords.h"
#include "Support/Spelling.h"
#include "Support/ValueSyntax.h"
#include "cairn/Text/Bytecode.h"
#include "llvm/ADT/StringExtras.h"

using namespace cairn;
using namespace cairn::driver;
using llvm::Error;

static Error assign(bool &field, StringRef text) {
  return parseBoolValue(text).moveInto(field);
}

static Error assign(int64_t &field, StringRef text) {
  return parseIntegerValue(text, INT64_MIN, INT64_MAX).moveInto(field);
}

static Error assign(uint64_t &field, StringRef text) {
  return parseIntegerValue(text, 0, INT64_MAX).moveInto(field);
}

static Error assign(StringRef &field, StringRef text) {
  field = text;
  return text.empty() ? llvm::createStringError("needs a value")
                      : Error::success();
}

template <typename T>
static Error assign(std::optional<T> &field, StringRef text) {
  return assign(field.emplace(), text);
}

/// `names` spell the enumerators in order, from `first` on.
template <typename Enum>
static Error choose(Enum &field, StringRef text, ArrayRef<StringRef> names,
                    Enum first = {}) {
  llvm::Expected<int64_t> index = parseChoiceValue(text, names);
  if (index)
    field = static_cast<Enum>(static_cast<int64_t>(first) + *index);
  return index.takeError();
}

template <Query Asked>
static Error ask(Options &options, StringRef text) {
  options.query = Asked;
  return Error::success();
}

static Error addPassNames(const Options &options,
                          std::vector<std::string> &names, StringRef text) {
  for (StringRef name : llvm::split(text, ',')) {
    if (options.passes.find(name)) {
      names.push_back(name.str());
      continue;
    }
    SpellingSuggester suggester(name);
    for (const PassDef *pass : options.passes.sorted())
      suggester.consider(pass->name);
    return llvm::createStringError("names an unknown pass, '" + name + "'" +
                                   suggester.hint());
  }
  return Error::success();
}

std::string driver::describeUpstreamPass(StringRef argument) {
  return "a pass of mlir-opt that this tool lacks; to run it there, use "
         "--pipe=" +
         quoteWord("mlir-opt " + quoteWord(argument));
}

static Error setPipeline(Options &options, StringRef text) {
  if (options.pipeline)
    return llvm::createStringError("may be given only once");
  llvm::Expected<Pipeline> pipeline = parsePipeline(text, options.passes);
  if (!pipeline)
    return llvm::handleErrors(
        pipeline.takeError(),
        [&](const UnknownPassError &error) {
          if (!isUpstreamPass(error.name))
            return llvm::createStringError("is not valid: " + error.message());
          return llvm::createStringError(
              "has '" + error.name + "', " +
              describeUpstreamPass(("--pass-pipeline=" + text).str()));
        },
        [](const llvm::ErrorInfoBase &error) {
          return llvm::createStringError("is not valid: " + error.message());
        });
  options.pipeline = std::move(*pipeline);
  return Error::success();
}

static Error addPipe(Options &options, StringRef command) {
  if (Error error = splitCommand(command).takeError())
    return error;
  return options.steps.emplace_back(pipePass).setOption("command", command);
}

/// The action of a flag that sets one field, in the way that its type suggests.
#define SETS(field)                                                            \
  [](Options &options, StringRef text) { return assign(options.field, text); }

static constexpr Flag inputFlags[] = {
    {"allow-unregistered-dialect", "", "Accept other dialects, in generic form",
     SETS(allowUnregistered)},
    {"load-dialect", "=FILE",
     "Add the dialect that a JSON or YAML file defines",
     [](Options &options, StringRef text) {
       return assign(options.dialectPaths.emplace_back(), text);
     }},
    {"target", "=TRIPLE", "Take widths and alignments from this machine",
     SETS(target)},
    {"no-implicit-module", "", "Do not wrap the top-level op in a module",
     SETS(noImplicitModule)},
    {"split-input-file", "[=MARKER]", "Process each part of the input alone",
     [](Options &options, StringRef text) {
       return assign(options.splitMarker,
                     text.empty() ? defaultSplitMarker : text);
     }},
    {"verify-roundtrip", "", "Check that the input prints and reads back",
     SETS(verifyRoundTrip)},
};

static constexpr Flag passFlags[] = {
    {"pass-pipeline", "=PIPELINE", "Run, say, 'builtin.module(func.func(cse))'",
     setPipeline},
    {"p", "=PIPELINE", "", setPipeline},
    {"dump-pass-pipeline", "", "Print the pipeline before running it",
     SETS(dumpPipeline)},
    {"verify-each", "[=false]", "Verify after each pass (the default)",
     SETS(verifyEach)},
    {"mlir-disable-threading", "", "Use one thread", SETS(disableThreading)},
};

static constexpr Flag outputFlags[] = {
    {"o", "=FILE", "Replace FILE, on success only", SETS(outputPath)},
    {"emit-bytecode", "", "Write MLIR bytecode instead of text",
     SETS(emitBytecode)},
    {"emit-bytecode-version", "=N", "Write that version of it (default 6)",
     [](Options &options, StringRef text) {
       return parseIntegerValue(text, 0, latestBytecodeVersion)
           .moveInto(options.bytecodeVersion);
     }},
    {"emit-llvm", "", "Print LLVM IR instead of the llvm dialect",
     SETS(emitLLVM)},
    {"g", "", "With --emit-llvm, make line tables from locations",
     SETS(lineTables)},
    {"output-split-marker", "=MARKER", "Put this line between the parts",
     [](Options &options, StringRef text) -> Error {
       options.outputSplitMarker = text;
       return Error::success();
     }},
    {"mlir-print-op-generic", "", "Print ops in generic form",
     SETS(printing.genericForm)},
    {"mlir-print-debuginfo", "", "Print locations", SETS(printing.debugInfo)},
    {"mlir-print-local-scope", "", "Print no aliases and no resources",
     SETS(printing.localScope)},
    {"mlir-print-skip-regions", "", "Leave out regions",
     SETS(printing.skipRegions)},
    {"mlir-print-unique-ssa-ids", "", "Use each value name once in the file",
     SETS(printing.uniqueValueNames)},
    {"mlir-print-elementsattrs-with-hex-if-larger", "=N",
     "Print over N elements as hex; -1 for never",
     SETS(printing.hexElementsLimit)},
    {"mlir-elide-elementsattrs-if-larger", "=N",
     "Leave out constants of over N elements",
     [](Options &options, StringRef text) {
       return parseIntegerValue(text, 0, INT64_MAX)
           .moveInto(options.printing.elideElementsLimit);
     }},
    {"mlir-elide-resource-strings-if-larger", "=N",
     "Leave out resources of over N characters",
     SETS(printing.elideResourcesLimit)},
};

static constexpr Flag diagnosticFlags[] = {
    {"verify-diagnostics", "[=only-expected]",
     "Match them against expected-* comments",
     [](Options &options, StringRef text) {
       return choose(options.expectations, text.empty() ? "all" : text,
                     {"all", "only-expected"}, ExpectationCheck::All);
     }},
    {"mlir-print-op-on-diagnostic", "[=false]",
     "Show the op under its error (the default)", SETS(printOpOnDiagnostic)},
    {"mlir-diagnostic-verbosity-level", "=LEVEL",
     "Show down to errors, warnings or remarks",
     [](Options &options, StringRef text) {
       return choose(options.leastSeverity, text,
                     {"remarks", "warnings", "errors"}, Severity::Remark);
     }},
    {"mlir-disable-diagnostic-notes", "", "Show no notes", SETS(disableNotes)},
    {"color", "[=false]", "Use colour (the default on a terminal)",
     SETS(color)},
};

static constexpr Flag reportFlags[] = {
    {"mlir-print-ir-before", "=PASS,...", "Dump the IR before these passes",
     [](Options &options, StringRef text) {
       return addPassNames(options, options.dumps.before, text);
     }},
    {"mlir-print-ir-after", "=PASS,...", "Dump the IR after these passes",
     [](Options &options, StringRef text) {
       return addPassNames(options, options.dumps.after, text);
     }},
    {"mlir-print-ir-before-all", "", "Dump the IR before each pass",
     SETS(dumps.beforeAll)},
    {"mlir-print-ir-after-all", "", "Dump the IR after each pass",
     SETS(dumps.afterAll)},
    {"mlir-print-ir-after-change", "",
     "Skip dumps after a pass that did nothing", SETS(dumps.onlyAfterChange)},
    {"mlir-print-ir-after-failure", "", "Dump only after a pass that fails",
     SETS(dumps.onlyAfterFailure)},
    {"mlir-print-ir-module-scope", "", "Dump the whole module each time",
     SETS(dumps.moduleScope)},
    {"mlir-print-ir-tree-dir", "=FOLDER", "Put each dump in a file of its own",
     SETS(dumps.folder)},
    {"mlir-timing", "", "Report where the time went", SETS(timing)},
    {"mlir-timing-display", "=tree|list", "Lay that report out",
     [](Options &options, StringRef text) {
       return choose(options.timingLayout, text, {"tree", "list"});
     }},
    {"mlir-pass-statistics", "", "Report what the passes did",
     SETS(statistics)},
    {"mlir-pass-statistics-display", "=pipeline|list", "Lay that report out",
     [](Options &options, StringRef text) {
       return choose(options.statisticsLayout, text, {"pipeline", "list"});
     }},
};

static constexpr Flag memoryFlags[] = {
    {"memory-report", "[=json]", "Print the memory that each function needs",
     [](Options &options, StringRef text) {
       return choose(options.memory.format, text.empty() ? "text" : text,
                     {"text", "json"}, MemoryReportOptions::Format::Text);
     }},
    {"memory-html", "=FILE", "Draw each arena, as a web page",
     SETS(memory.htmlPath)},
    {"emit-c-header", "[=FILE]",
     "Write C prototypes, by default instead of the IR",
     [](Options &options, StringRef text) -> Error {
       options.memory.headerPath = text;
       return Error::success();
     }},
};

static constexpr Flag rewriteFlags[] = {
    {"explain", "=LINE", "Tell how the op on this output line came to be",
     SETS(rewrites.explainOutputLine)},
    {"explain-input", "=LINE", "Tell what became of the op on this input line",
     SETS(rewrites.explainInputLine)},
    {"rewrite-limit", "=N", "Apply only the first N optional rewrites",
     SETS(rewrites.limit)},
    {"trace-rewrites", "=FILE", "Record each rewrite, as JSON Lines",
     SETS(rewrites.tracePath)},
    {"trace-html", "=FILE", "Write a page with the IR after each pass",
     SETS(rewrites.htmlPath)},
};

static constexpr Flag runFlags[] = {
    {"run", "[=FUNCTION]", "Interpret the result, with checks, from @main",
     [](Options &options, StringRef text) {
       text.consume_front("@");
       return assign(options.run.function, text.empty() ? "main" : text);
     }},
    {"run-args", "=VALUE,...", "Give the function these integers and floats",
     SETS(run.arguments)},
    {"report-leaks", "", "Warn of heap buffers that were not freed",
     SETS(run.reportsLeaks)},
    {"report-peak-memory", "", "Report the most heap and stack in use",
     SETS(run.reportsPeakMemory)},
    {"max-steps", "=N", "Give up a run after N steps", SETS(budget.steps)},
    {"max-memory", "=BYTES", "Give up a run that needs more memory",
     SETS(budget.memoryBytes)},
    {"max-call-depth", "=N", "Give up a run whose calls nest deeper",
     SETS(budget.callDepth)},
};

static constexpr Flag searchFlags[] = {
    {"pipe", "=COMMAND", "As a pass, send the IR through a program", addPipe},
    {"find-miscompile", "", "Find the rewrite that changes what the IR does",
     SETS(search.findMiscompile)},
    {"seed", "=N", "Generate other arguments for that", SETS(search.seed)},
    {"trials", "=N", "Run each function this often, and no more",
     [](Options &options, StringRef text) {
       return parseIntegerValue(text, 1, INT32_MAX)
           .moveInto(options.search.trials);
     }},
    {"prove", "", "Give what the search cannot refute to a solver",
     SETS(search.prove)},
    {"solver", "=COMMAND", "That solver (default 'z3 -in')",
     [](Options &options, StringRef text) {
       options.search.solver = text;
       return splitCommand(text).takeError();
     }},
    {"reduce", "", "Shrink a miscompile or a failure to a lit test",
     SETS(search.reduce)},
    {"reduce-test", "=COMMAND", "Keep instead what makes 'COMMAND FILE' exit 0",
     [](Options &options, StringRef text) {
       options.search.reduceTest = text;
       return splitCommand(text).takeError();
     }},
    {"command-timeout", "=SECONDS", "Kill a command after this (default 600)",
     [](Options &options, StringRef text) {
       return parseIntegerValue(text, 1, 1'000'000)
           .moveInto(options.search.commandTimeout);
     }},
};

static constexpr Flag reproducerFlags[] = {
    {"mlir-generate-reproducer", "=FILE", "Write the input with its pipeline",
     SETS(reproducerPath)},
    {"mlir-pass-pipeline-crash-reproducer", "=FILE",
     "The same, if a pass fails or crashes", SETS(crashReproducerPath)},
    {"mlir-pass-pipeline-local-reproducer", "",
     "Narrow that to the pass at fault", SETS(localReproducer)},
    {"run-reproducer", "", "Run the pipeline that the input holds",
     SETS(runReproducer)},
};

static constexpr Flag queryFlags[] = {
    {"help", "", "Print this", ask<Query::Help>},
    {"h", "", "", ask<Query::Help>},
    {"list-passes", "", "Print the passes, with their options",
     ask<Query::Passes>},
    {"show-dialects", "", "Print the dialects", ask<Query::Dialects>},
    {"version", "", "Print the version", ask<Query::Version>},
};

#undef SETS

ArrayRef<FlagGroup> driver::flagGroups() {
  static constexpr FlagGroup groups[] = {
      {"Input", inputFlags},
      {"Pipeline", passFlags},
      {"Output", outputFlags},
      {"Diagnostics", diagnosticFlags},
      {"Reports, on stderr", reportFlags},
      {"Memory and C", memoryFlags},
      {"Rewrite history", rewriteFlags},
      {"Running", runFlags},
      {"Miscompiles and reduction", searchFlags},
      {"Reproducers", reproducerFlags},
      {"About this tool", queryFlags},
  };
  return groups;
}

const Flag *driver::findFlag(StringRef name) {
  for (const FlagGroup &group : flagGroups())
    for (const Flag &flag : group.flags)
      if (flag.name == name)
        return &flag;
  return nullptr;
}
