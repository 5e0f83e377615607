//===- Process.cpp - Signals, the stack and the heap ----------------------===//

#include "Driver/Process.h"

#include "Support/HugePages.h"
#include "Support/Limits.h"
#include "Support/OutputFile.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/raw_ostream.h"

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <fcntl.h>
#include <mutex>
#include <poll.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace cairn;
using namespace cairn::driver;

/// Linux leaves at least 128 MiB free below the main stack, so the limit can be
/// raised in place, which costs less than starting a thread with a large stack.
static void raiseStackLimit() {
  rlimit limit = {};
  if (::getrlimit(RLIMIT_STACK, &limit) != 0 ||
      limit.rlim_cur >= limits::stackBytes)
    return;
  limit.rlim_cur = std::min<rlim_t>(limits::stackBytes, limit.rlim_max);
  ::setrlimit(RLIMIT_STACK, &limit);
}

/// LLVM's thread pool has no setting for this.
static void raiseThreadStackSize() {
  pthread_attr_t attributes;
  ::pthread_attr_init(&attributes);
  ::pthread_attr_setstacksize(&attributes, limits::stackBytes);
  ::pthread_setattr_default_np(&attributes);
  ::pthread_attr_destroy(&attributes);
}

static void exitForLackOfMemory(void *, const char *, bool) {
  llvm::errs() << "error: out of memory\n";
  // This removes unfinished output files.
  llvm::sys::RunInterruptHandlers();
  ::_exit(EXIT_FAILURE);
}

/// A file that we open would take the number of a closed standard stream, and
/// get what is meant for that stream. So each is given a placeholder. That for
/// stderr discards what it gets. The others cannot be read or written, since
/// input and output must not vanish unnoticed.
static void occupyClosedStreams() {
  pollfd streams[] = {
      {STDIN_FILENO, 0, 0}, {STDOUT_FILENO, 0, 0}, {STDERR_FILENO, 0, 0}};
  if (::poll(streams, std::size(streams), /*timeout=*/0) <= 0)
    return;
  // `open` takes the lowest free number, which is that of the stream.
  for (const pollfd &stream : streams)
    if ((stream.revents & POLLNVAL) != 0 &&
        (stream.fd != STDERR_FILENO || ::open("/dev/null", O_WRONLY) < 0))
      ::open("/", O_PATH);
}

static bool isIgnored(int signal) {
  struct sigaction action = {};
  return ::sigaction(signal, nullptr, &action) == 0 &&
         action.sa_handler == SIG_IGN;
}

/// LLVM's handlers print a stack trace and remove unfinished output. LLVM
/// installs them even for signals that we were told to ignore, as by `nohup`,
/// so those are ignored again, by us and by the programs that we start.
static void installSignalHandlers(const char *programName) {
  SmallVector<int, 8> ignored;
  sigset_t blocked, previous;
  ::sigemptyset(&blocked);
  for (int signal :
       {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU}) {
    if (isIgnored(signal)) {
      ignored.push_back(signal);
      ::sigaddset(&blocked, signal);
    }
  }
  // One that arrives in the meantime waits, and is then discarded.
  ::sigprocmask(SIG_BLOCK, &blocked, &previous);
  llvm::EnablePrettyStackTrace();
  llvm::sys::PrintStackTraceOnErrorSignal(programName);
  for (int signal : ignored)
    std::signal(signal, SIG_IGN);
  ::sigprocmask(SIG_SETMASK, &previous, nullptr);

  // A handler rather than SIG_IGN, which programs that we start would inherit.
  for (int signal : {SIGPIPE, SIGXFSZ})
    std::signal(signal, [](int) {});
}

void driver::prepareProcess(const char *programName) {
  occupyClosedStreams();
  llvm::install_bad_alloc_error_handler(exitForLackOfMemory);
  llvm::install_out_of_memory_new_handler();
  raiseStackLimit();
  raiseThreadStackSize();
  llvm::setBugReportMsg(
      "This crash is a bug. Please report it, with the file that "
      "--mlir-pass-pipeline-crash-reproducer=FILE writes, or else the "
      "input.\n");
  installSignalHandlers(programName);
}

bool driver::isAddressSpaceLimited() {
  return llvm::any_of(std::array{RLIMIT_AS, RLIMIT_DATA}, [](auto resource) {
    rlimit limit = {};
    return ::getrlimit(resource, &limit) != 0 ||
           limit.rlim_cur != RLIM_INFINITY;
  });
}

void driver::prepareHeap(uint64_t inputBytes) {
#ifdef __GLIBC__
  // Below this, clearing one huge page takes longer than the faults it saves.
  constexpr uint64_t minInputBytes = 64 << 10;
  constexpr uint64_t heapPerInputByte = 32;
  constexpr uint64_t maxHeapBytes = uint64_t(4) << 30;
  // Sanitizers have a heap of their own, and refuse these settings.
  if (inputBytes < minInputBytes || isAddressSpaceLimited() ||
      ::mallopt(M_MMAP_MAX, 0) != 1 || ::mallopt(M_TRIM_THRESHOLD, -1) != 1)
    return;

  // Grows the heap without touching it, and gives back all but the small pages
  // at its start.
  size_t size =
      std::min(inputBytes * heapPerInputByte, maxHeapBytes) + 2 * hugePageSize;
  char *heap = static_cast<char *>(std::malloc(size));
  if (!heap)
    return;
  char *page = alignToHugePage(heap + 1), *end = heap + size;
  adviseHugePages(page, end);
  // The input comes first, and what is made of it takes at least as much again.
  // Arenas and the printer go on trying pages as they get to them.
  char *sureEnd = std::min(page + 2 * inputBytes, end);
  while (page < sureEnd && tryHugePage(page, end))
    page += hugePageSize;
  prefaultPages(page, std::min(heap + inputBytes, end));
  llvm::BuryPointer(std::realloc(heap, alignToHugePage(heap + 1) - heap));
#endif
}

/// Global because a signal handler cannot be removed once it is added.
static std::atomic<const WriteOnCrash *> armed;

void WriteOnCrash::handleCrash(void *) {
  const WriteOnCrash *self = armed.exchange(nullptr);
  if (!self)
    return;
  // The heap may be broken, so nothing here allocates.
  int file =
      self->path == "-"
          ? ::dup(STDOUT_FILENO)
          : ::open(self->path.c_str(),
                   O_WRONLY | (self->isInPlace ? O_APPEND : O_CREAT | O_TRUNC),
                   0666);
  if (file < 0)
    return;
  llvm::raw_fd_ostream os(file, /*shouldClose=*/true, /*unbuffered=*/true);
  os << self->contents;
  if (!os.has_error())
    llvm::errs() << "Wrote a reproducer to '" << self->path << "'.\n";
  os.clear_error();
}

WriteOnCrash::WriteOnCrash(StringRef path, StringRef contents)
    : path(path), contents(contents),
      isInPlace(OutputFile::destinationOf(path).empty()) {
  static std::once_flag added;
  std::call_once(added, llvm::sys::AddSignalHandler, handleCrash, nullptr);
  armed = this;
}

WriteOnCrash::~WriteOnCrash() { armed = nullptr; }

/// Global because a signal handler takes no state.
static std::atomic<bool> wasInterrupted;

InterruptCatcher::InterruptCatcher() {
  wasInterrupted = false;
  struct sigaction action = {};
  action.sa_handler = [](int) { wasInterrupted = true; };
  action.sa_flags = SA_RESTART;
  ::sigaction(SIGINT, isIgnored(SIGINT) ? nullptr : &action, &previous);
}

InterruptCatcher::~InterruptCatcher() {
  ::sigaction(SIGINT, &previous, nullptr);
}

const std::atomic<bool> &InterruptCatcher::flag() const {
  return wasInterrupted;
}
