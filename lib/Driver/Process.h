//===- Process.h - Signals, the stack and the heap ------------------------===//
//
// What a tool may do to its process, and a library may not.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DRIVER_PROCESS_H
#define CAIRN_LIB_DRIVER_PROCESS_H

#include "cairn/Support/LLVM.h"

#include <atomic>
#include <csignal>
#include <string>

namespace cairn::driver {

/// Makes room for the deepest IR that we accept, turns a closed pipe, a file
/// size limit or a lack of memory into an error code, and has a crash say what
/// was running. Standard streams may be closed, and ignored signals stay so.
void prepareProcess(const char *programName);

/// Whether memory that is reserved but never touched counts against a limit, as
/// under `ulimit -v`.
bool isAddressSpaceLimited();

/// Has `malloc` serve an input of this size from huge pages, and keep what is
/// freed, so that the next phase does not fault it in again.
void prepareHeap(uint64_t inputBytes);

/// While it lives, a crash writes a file.
class WriteOnCrash {
public:
  /// `contents` must outlive this.
  WriteOnCrash(StringRef path, StringRef contents);
  WriteOnCrash(const WriteOnCrash &) = delete;
  WriteOnCrash &operator=(const WriteOnCrash &) = delete;
  ~WriteOnCrash();

private:
  static void handleCrash(void *);

  std::string path;
  StringRef contents;
  bool isInPlace;
};

/// While it lives, Ctrl-C sets a flag, and does not end the process. If it was
/// ignored, it still is.
class InterruptCatcher {
public:
  InterruptCatcher();
  InterruptCatcher(const InterruptCatcher &) = delete;
  InterruptCatcher &operator=(const InterruptCatcher &) = delete;
  ~InterruptCatcher();

  const std::atomic<bool> &flag() const;

private:
  struct sigaction previous = {};
};

} // namespace cairn::driver

#endif // CAIRN_LIB_DRIVER_PROCESS_H
