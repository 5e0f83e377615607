//===- OutputFile.cpp - Output that never loses a file --------------------===//

#include "Support/OutputFile.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Signals.h"

#include <climits>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace cairn;
namespace fs = llvm::sys::fs;

static llvm::Error cannotWrite(StringRef path, std::error_code code,
                               StringRef step = "") {
  std::string name = path == "-" ? "standard output" : "'" + path.str() + "'";
  return llvm::createStringError(code, "cannot write " + name + ": " + step +
                                           code.message());
}

/// Such a name stands for something that is already open, which may be a file
/// that a shell is appending to.
static bool namesDescriptor(StringRef path) {
  return path.starts_with("/proc/") || path.starts_with("/dev/fd/");
}

/// The end of a chain of links, which need not exist. A cycle has been ruled
/// out, but one could still be made while we look.
static std::string followLinks(std::string path) {
  constexpr unsigned maxLinks = 64;
  for (unsigned i = 0; i < maxLinks && !namesDescriptor(path); ++i) {
    char buffer[PATH_MAX];
    ssize_t size = ::readlink(path.c_str(), buffer, sizeof(buffer));
    if (size <= 0)
      break;
    StringRef target(buffer, size);
    llvm::SmallString<128> next;
    if (!target.starts_with("/"))
      next = llvm::sys::path::parent_path(path);
    llvm::sys::path::append(next, target);
    path = next.str();
  }
  return path;
}

std::string OutputFile::destinationOf(StringRef path) {
  if (path == "-")
    return "";
  std::string destination = followLinks(path.str());
  StringRef folder = llvm::sys::path::parent_path(destination);
  // `fs::real_path` would link in the look-up of users, which a static program
  // cannot have.
  char real[PATH_MAX];
  if (namesDescriptor(destination) ||
      (fs::exists(destination) && !fs::is_regular_file(destination)) ||
      !::realpath(folder.empty() ? "." : folder.str().c_str(), real))
    return "";
  llvm::SmallString<128> resolved(real);
  llvm::sys::path::append(resolved, llvm::sys::path::filename(destination));
  return resolved.str().str();
}

llvm::Expected<std::unique_ptr<OutputFile>> OutputFile::open(StringRef path) {
  if (path == "-")
    return std::make_unique<OutputFile>(path, STDOUT_FILENO);

  struct stat old = {};
  bool exists = ::stat(path.str().c_str(), &old) == 0;
  if (!exists && errno != ENOENT)
    return cannotWrite(path, llvm::errnoAsErrorCode());

  std::string destination = followLinks(path.str());
  if (exists && (!S_ISREG(old.st_mode) || namesDescriptor(destination))) {
    int descriptor =
        ::open(path.str().c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    if (descriptor < 0)
      return cannotWrite(path, llvm::errnoAsErrorCode());
    return std::make_unique<OutputFile>(path, descriptor);
  }
  if (exists && ::access(destination.c_str(), W_OK) != 0)
    return cannotWrite(path, llvm::errnoAsErrorCode());

  // Not `createUniqueFile`, which would replace any '%' in the folder's name.
  for (unsigned attempt = 0;; ++attempt) {
    llvm::SmallString<128> temporary =
        llvm::sys::path::parent_path(destination);
    llvm::sys::path::append(temporary, ".cairn-" + Twine(::getpid()) + "-" +
                                           Twine(attempt) + ".tmp");
    int descriptor =
        ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
               exists ? 0600 : 0666);
    if (descriptor < 0 && errno == EEXIST)
      continue;
    if (descriptor < 0)
      return cannotWrite(path, llvm::errnoAsErrorCode(),
                         exists ? "cannot create its replacement: " : "");
    llvm::sys::RemoveFileOnSignal(temporary);
    if (exists) {
      // Only root may give a file away, but a member may keep its group.
      if (::fchown(descriptor, old.st_uid, old.st_gid) != 0)
        std::ignore = ::fchown(descriptor, -1, old.st_gid);
      ::fchmod(descriptor, old.st_mode & 0777);
    }
    return std::make_unique<OutputFile>(path, descriptor, temporary.c_str(),
                                        destination);
  }
}

llvm::Error OutputFile::write(StringRef path, StringRef contents) {
  auto file = open(path);
  if (!file)
    return file.takeError();
  (*file)->stream() << contents;
  return (*file)->commit();
}

OutputFile::OutputFile(StringRef path, int descriptor, std::string temporary,
                       std::string destination)
    : path(path), temporary(std::move(temporary)),
      destination(std::move(destination)),
      os(descriptor, /*shouldClose=*/descriptor != STDOUT_FILENO) {
  if (!os.is_displayed())
    os.SetBufferSize(size_t(1) << 16);
}

OutputFile::~OutputFile() {
  os.flush();
  os.clear_error();
  if (temporary.empty())
    return;
  ::unlink(temporary.c_str());
  llvm::sys::DontRemoveFileOnSignal(temporary);
}

llvm::Error OutputFile::commit() {
  if (temporary.empty())
    os.flush();
  else
    os.close();
  if (os.has_error())
    return cannotWrite(path, os.error());
  if (temporary.empty())
    return llvm::Error::success();
  if (std::error_code error = fs::rename(temporary, destination))
    return cannotWrite(path, error);
  llvm::sys::DontRemoveFileOnSignal(temporary);
  temporary.clear();
  return llvm::Error::success();
}
