//===- ChildProcess.cpp - Work that may crash or hang ---------------------===//
//
// LLVM's `ExecuteAndWait` will not do: it takes output only in files, which
// have no bound, and cannot be cancelled.
//
//===----------------------------------------------------------------------===//

#include "Support/ChildProcess.h"

#include "Support/Limits.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"

#include <array>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

using namespace cairn;

namespace {

class Descriptor {
public:
  Descriptor() = default;
  Descriptor(const Descriptor &) = delete;
  Descriptor &operator=(const Descriptor &) = delete;
  ~Descriptor() { reset(); }

  int get() const { return number; }
  void reset(int newNumber = -1) {
    if (number >= 0)
      ::close(number);
    number = newNumber;
  }

private:
  int number = -1;
};

/// The standard streams of a child.
class Streams {
public:
  /// Sets `errno` if it fails.
  bool open(StringRef input);
  /// What the child's descriptor 0, 1 or 2 must become.
  int childEnd(int stream) const { return childEnds[stream].get(); }
  /// Waits for the child. A negative `victim` kills its whole group.
  ChildResult collect(pid_t child, pid_t victim, const ChildLimits &limits);

private:
  bool isOpen() const { return ourEnds[0].get() >= 0 || ourEnds[1].get() >= 0; }
  void readSome(ChildResult &result);

  std::array<Descriptor, 3> childEnds;
  std::array<Descriptor, 2> ourEnds;
};

} // namespace

bool Streams::open(StringRef input) {
  // With its input in a file, the child cannot block us by not reading it.
  childEnds[0].reset(::memfd_create("input", MFD_CLOEXEC));
  if (childEnd(0) < 0)
    return false;
  for (size_t done = 0; done < input.size();) {
    ssize_t count = ::pwrite(childEnd(0), input.data() + done,
                             input.size() - done, off_t(done));
    if (count < 0 && errno != EINTR)
      return false;
    done += std::max<ssize_t>(count, 0);
  }
  for (unsigned i = 0; i < ourEnds.size(); ++i) {
    int ends[2];
    if (::pipe2(ends, O_CLOEXEC) != 0)
      return false;
    ourEnds[i].reset(ends[0]);
    childEnds[i + 1].reset(ends[1]);
  }
  return true;
}

void Streams::readSome(ChildResult &result) {
  constexpr int pollMilliseconds = 50;
  constexpr size_t maxErrorBytes = 1 << 24;
  pollfd polled[] = {{ourEnds[0].get(), POLLIN, 0},
                     {ourEnds[1].get(), POLLIN, 0}};
  if (::poll(polled, 2, pollMilliseconds) <= 0)
    return;
  for (unsigned i = 0; i < ourEnds.size(); ++i) {
    if (polled[i].revents == 0)
      continue;
    char buffer[1 << 16];
    ssize_t count = llvm::sys::RetryAfterSignal(-1, ::read, polled[i].fd,
                                                &buffer[0], sizeof(buffer));
    if (count <= 0)
      ourEnds[i].reset();
    else if (i == 0)
      result.output.append(buffer, count);
    else if (result.errors.size() < maxErrorBytes)
      result.errors.append(buffer, count);
  }
}

ChildResult Streams::collect(pid_t child, pid_t victim,
                             const ChildLimits &limits) {
  for (Descriptor &end : childEnds)
    end.reset();
  auto deadline = std::chrono::steady_clock::now() + limits.timeout;
  ChildResult result;
  int status = 0;
  while (result.ending == ChildResult::Ending::Exited) {
    if (isOpen()) {
      readSome(result);
    } else if (pid_t ended = ::waitpid(child, &status, WNOHANG)) {
      if (ended < 0) {
        result.ending = ChildResult::Ending::Lost;
        result.code = errno;
        return result;
      }
      result.ending = WIFSIGNALED(status) ? ChildResult::Ending::Signalled
                                          : ChildResult::Ending::Exited;
      result.code =
          WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
      return result;
    } else {
      ::usleep(200);
    }
    if (limits.cancelled && *limits.cancelled)
      result.ending = ChildResult::Ending::Cancelled;
    else if (result.output.size() > limits::maxInputBytes)
      result.ending = ChildResult::Ending::PrintedTooMuch;
    else if (std::chrono::steady_clock::now() > deadline)
      result.ending = ChildResult::Ending::TimedOut;
  }
  ::kill(victim, SIGKILL);
  llvm::sys::RetryAfterSignal(-1, ::waitpid, child, &status, 0);
  return result;
}

std::string ChildResult::describeEnding() const {
  switch (ending) {
  case Ending::Exited:
    return "exited with status " + std::to_string(code);
  case Ending::Signalled:
    return "died of signal " + std::to_string(code) + " (" + ::strsignal(code) +
           ")";
  case Ending::TimedOut:
    return "ran out of time";
  case Ending::Cancelled:
    return "was interrupted";
  case Ending::PrintedTooMuch:
    return "printed more than an input may hold";
  case Ending::Lost:
    return "could not be waited for: " + llvm::sys::StrError(code);
  case Ending::NotStarted:
    return "could not be started: " + llvm::sys::StrError(code);
  }
  llvm_unreachable("unknown ending");
}

static ChildResult notStarted(int error) {
  return {ChildResult::Ending::NotStarted, error, {}, {}};
}

static bool ignoresSignal(int signal) {
  struct sigaction action = {};
  return ::sigaction(signal, nullptr, &action) == 0 &&
         action.sa_handler == SIG_IGN;
}

/// If we have inherited SIGCHLD as ignored, the system discards the exit status
/// of our children, and of theirs.
static void keepExitStatuses() {
  if (ignoresSignal(SIGCHLD))
    std::signal(SIGCHLD, SIG_DFL);
}

/// The handlers that a fork inherits would remove the parent's unfinished
/// output. They are overridden rather than unregistered, since LLVM would
/// register them again as soon as the fork wrote a file.
static void dropParentHandlers() {
  for (int signal = 1; signal != NSIG; ++signal)
    if (signal != SIGPIPE && signal != SIGXFSZ && !ignoresSignal(signal))
      std::signal(signal, SIG_DFL);
  llvm::remove_bad_alloc_error_handler();
}

ChildResult cairn::runCommand(ArrayRef<std::string> words, StringRef input,
                              const ChildLimits &limits) {
  keepExitStatuses();
  Streams streams;
  if (!streams.open(input))
    return notStarted(errno);
  std::vector<char *> arguments;
  for (const std::string &word : words)
    arguments.push_back(const_cast<char *>(word.c_str()));
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  for (int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    ::posix_spawn_file_actions_adddup2(&actions, streams.childEnd(stream),
                                       stream);
  pid_t child = 0;
  int error = ::posix_spawnp(&child, arguments[0], &actions, nullptr,
                             arguments.data(), environ);
  ::posix_spawn_file_actions_destroy(&actions);
  return error != 0 ? notStarted(error) : streams.collect(child, child, limits);
}

ChildResult cairn::runForked(function_ref<int()> work,
                             const ChildLimits &limits) {
  keepExitStatuses();
  Streams streams;
  if (!streams.open(""))
    return notStarted(errno);
  llvm::outs().flush();
  pid_t child = ::fork();
  if (child < 0)
    return notStarted(errno);
  // In a group of its own, it misses Ctrl-C and dies with what it has started.
  // Both sides ask, since either may run first.
  ::setpgid(child, child);
  if (child != 0)
    return streams.collect(child, -child, limits);

  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  for (int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    ::dup2(streams.childEnd(stream), stream);
  dropParentHandlers();
  llvm::sys::Process::PreventCoreFiles();
  ::setenv("LLVM_DISABLE_SYMBOLIZATION", "1", /*overwrite=*/0);
  int status = work();
  llvm::outs().flush();
  ::_exit(status);
}
