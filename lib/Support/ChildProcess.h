//===- ChildProcess.h - Work that may crash or hang -----------------------===//
//
// Runs another program, or a function in a copy of this process, and collects
// what it prints.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_SUPPORT_CHILDPROCESS_H
#define CAIRN_LIB_SUPPORT_CHILDPROCESS_H

#include "cairn/Support/LLVM.h"

#include <atomic>
#include <chrono>
#include <string>

namespace cairn {

struct ChildLimits {
  std::chrono::milliseconds timeout = std::chrono::minutes(10);
  /// The child is killed as soon as this is set.
  const std::atomic<bool> *cancelled = nullptr;
};

struct ChildResult {
  enum class Ending : uint8_t {
    Exited,
    Signalled,
    TimedOut,
    Cancelled,
    PrintedTooMuch,
    NotStarted,
    Lost,
  };

  Ending ending = Ending::Exited;
  /// The exit status, the signal, or the `errno` of starting or waiting.
  int code = 0;
  std::string output;
  /// Only the start of it, if there was very much.
  std::string errors;

  bool succeeded() const { return ending == Ending::Exited && code == 0; }
  /// As in "exited with status 1".
  std::string describeEnding() const;
};

/// Looks for `words[0]` on the path.
ChildResult runCommand(ArrayRef<std::string> words, StringRef input,
                       const ChildLimits &limits);

/// `work` gives the exit status, and must use no thread that exists already.
/// Nothing that it changes is seen here, and a crash is quick and quiet.
ChildResult runForked(function_ref<int()> work, const ChildLimits &limits);

} // namespace cairn

#endif // CAIRN_LIB_SUPPORT_CHILDPROCESS_H
