//===- Flags.h - The table of flags ---------------------------------------===//
//
// One constant table serves parsing and `--help`. Unlike `llvm::cl`, it costs
// nothing at start-up, and holds no flag that is not ours.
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
};

struct FlagGroup {
  StringRef title;
  ArrayRef<Flag> flags;
};

ArrayRef<FlagGroup> flagGroups();

/// Answers `options.query`. `context` has the tool's dialects.
void answerQuery(const Options &options, Context &context, raw_ostream &os);

} // namespace cairn::driver

#endif // CAIRN_LIB_DRIVER_FLAGS_H
