//===- Flags.h - The table of flags ---------------------------------------===//
//
// One constant table serves parsing, `--help`, the man page and completion.
// Unlike `llvm::cl`, it costs nothing at start-up, and holds no flag that is
// not ours.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DRIVER_FLAGS_H
#define CAIRN_LIB_DRIVER_FLAGS_H

#include "Driver/Options.h"

namespace cairn::driver {

struct Flag {
  /// Without dashes.
  StringRef name;
  /// "=NAME" for a value that is required, and may be the next argument;
  /// "[=NAME]" for an optional one. Empty for a switch, which takes "=false".
  StringRef value;
  /// Empty for an alias that `--help` leaves out.
  StringRef help;
  /// `text` is empty if there was none. The error follows the flag's name.
  llvm::Error (*apply)(Options &options, StringRef text);

  bool requiresValue() const { return value.starts_with("="); }
  /// As help shows them: "--color" and "[=false]", or "-o" and " FILE".
  std::string spelling() const;
  std::string valueSpelling() const;
};

struct FlagGroup {
  StringRef title;
  ArrayRef<Flag> flags;
};

ArrayRef<FlagGroup> flagGroups();
/// Null if there is none. A flag hides a pass of the same name.
const Flag *findFlag(StringRef name);

/// As help shows the value of `option`: "N", or "true|false".
std::string valuePlaceholder(const PassOptionDef &option);
/// Its summary, with its default.
std::string optionHelp(const PassOptionDef &option);

/// Answers `options.query`. `context` has the tool's dialects.
void answerQuery(const Options &options, Context &context, raw_ostream &os);

/// The end of an error about a pass that only `mlir-opt` has, which `argument`
/// would run there.
std::string describeUpstreamPass(StringRef argument);

} // namespace cairn::driver

#endif // CAIRN_LIB_DRIVER_FLAGS_H
