//===- Options.h - What the command line asks for -------------------------===//
//
// Plain data. Flags.cpp says which flag sets which field.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DRIVER_OPTIONS_H
#define CAIRN_LIB_DRIVER_OPTIONS_H

#include "Pass/IRDumper.h"
#include "Pass/Reports.h"
#include "cairn/Execution/Interpreter.h"
#include "cairn/IR/Diagnostics.h"
#include "llvm/Support/Allocator.h"

#include <optional>

namespace cairn::driver {

inline constexpr StringRef defaultSplitMarker = "// -----";

/// Something to print instead of processing input.
enum class Query : uint8_t { None, Help, Version, Dialects, Passes };

enum class ExpectationCheck : uint8_t { Off, All, OnlyExpected };

struct RewriteOptions {
  std::optional<uint64_t> limit;
  StringRef tracePath;
  StringRef htmlPath;
  std::optional<uint64_t> explainOutputLine;
  std::optional<uint64_t> explainInputLine;

  bool explains() const { return explainOutputLine || explainInputLine; }
  bool needsHistory() const {
    return explains() || !tracePath.empty() || !htmlPath.empty();
  }
};

struct MemoryReportOptions {
  enum class Format : uint8_t { None, Text, JSON };

  bool any() const {
    return format != Format::None || !htmlPath.empty() || headerPath;
  }

  Format format = Format::None;
  StringRef htmlPath;
  /// Empty if the header takes the place of the IR.
  std::optional<StringRef> headerPath;
};

struct RunFlags {
  /// Empty unless the result is to be run.
  StringRef function;
  StringRef arguments;
  bool reportsLeaks = false;
  bool reportsPeakMemory = false;
};

struct SearchFlags {
  bool findMiscompile = false;
  std::optional<uint64_t> seed;
  std::optional<uint64_t> trials;
  bool prove = false;
  /// A valid command, or empty.
  StringRef solver;
  bool reduce = false;
  /// A valid command, or empty.
  StringRef reduceTest;
  /// In seconds.
  std::optional<uint64_t> commandTimeout;

  bool reduces() const { return reduce || !reduceTest.empty(); }
};

/// Strings point into the arguments of the process.
struct Options {
  Query query = Query::None;
  StringRef toolName;
  PassRegistry passes;

  // Input.
  std::optional<StringRef> inputPath;
  std::vector<StringRef> dialectPaths;
  /// The files that were named as `@file`.
  std::vector<StringRef> argumentPaths;
  bool allowUnregistered = false;
  bool noImplicitModule = false;
  /// A triple, which the input is made to state.
  std::optional<StringRef> target;
  /// Empty if the input is not split.
  StringRef splitMarker;
  bool verifyRoundTrip = false;

  // Passes.
  /// From individual flags, in order. Not yet nested in their anchors.
  std::vector<PassStep> steps;
  std::optional<Pipeline> pipeline;
  bool dumpPipeline = false;
  bool verifyEach = true;
  bool disableThreading = false;

  // Output.
  StringRef outputPath = "-";
  StringRef outputSplitMarker = defaultSplitMarker;
  PrintingFlags printing;
  bool emitBytecode = false;
  std::optional<uint64_t> bytecodeVersion;
  bool emitLLVM = false;
  bool lineTables = false;

  // Diagnostics.
  ExpectationCheck expectations = ExpectationCheck::Off;
  Severity leastSeverity = Severity::Remark;
  bool disableNotes = false;
  bool printOpOnDiagnostic = true;
  std::optional<bool> color;

  // Reports.
  IRDumpOptions dumps;
  bool timing = false;
  ReportLayout timingLayout = ReportLayout::Tree;
  bool statistics = false;
  ReportLayout statisticsLayout = ReportLayout::Tree;

  MemoryReportOptions memory;
  RewriteOptions rewrites;
  SearchFlags search;

  // Running.
  RunFlags run;
  exec::Budget budget;

  // Reproducers.
  StringRef reproducerPath;
  StringRef crashReproducerPath;
  bool localReproducer = false;
  bool runReproducer = false;
};

/// Replaces each `@file` by the words in that file, and lists it in `options`.
llvm::Error expandArgumentFiles(SmallVectorImpl<const char *> &arguments,
                                llvm::BumpPtrAllocator &allocator,
                                Options &options);

/// Fills in `options`, whose `passes` are set already.
llvm::Error parseCommandLine(ArrayRef<const char *> arguments,
                             Options &options);

} // namespace cairn::driver

#endif // CAIRN_LIB_DRIVER_OPTIONS_H
