//===- InputFile.cpp - Reads files as people have them --------------------===//

#include "Support/InputFile.h"

#include "Support/Limits.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/SmallVectorMemoryBuffer.h"

using namespace cairn;
namespace fs = llvm::sys::fs;
using Bytes = SmallVector<char, 0>;

static StringRef view(const Bytes &bytes) {
  return {bytes.data(), bytes.size()};
}

static llvm::Error refuse(StringRef name, const Twine &reason) {
  return llvm::createStringError("cannot read '" + name + "': " + reason);
}

static llvm::Error refuseSize(StringRef name) {
  return refuse(name, "it is larger than the limit of " +
                          Twine(limits::maxInputBytes) + " bytes");
}

/// What a file is, if its first bytes show that it is not text.
static StringRef describeBinary(StringRef bytes) {
  if (bytes.starts_with("ML\xEFR"))
    return "it is MLIR bytecode, and only text is supported; 'mlir-opt "
           "--mlir-print-op-generic' converts it";
  if (bytes.starts_with("BC\xC0\xDE"))
    return "it is LLVM bitcode, not MLIR";
  if (bytes.starts_with("\x1F\x8B"))
    return "it is compressed with gzip";
  if (bytes.starts_with(StringRef("\0\0", 2)))
    return "it starts with NUL bytes, so it is not text";
  return {};
}

static llvm::Error decodeUTF16(StringRef name, Bytes &bytes) {
  // Without a byte order mark, two leading ASCII characters give it away.
  StringRef text = view(bytes);
  auto hasNulsAt = [&](unsigned first) {
    return text.size() >= 4 && !text[first] && !text[first + 2] &&
           text[1 - first] && text[3 - first];
  };
  StringRef little = "\xFF\xFE", big = "\xFE\xFF";
  if (!text.starts_with(little) && !text.starts_with(big)) {
    if (!hasNulsAt(0) && !hasNulsAt(1))
      return llvm::Error::success();
    StringRef mark = hasNulsAt(1) ? little : big;
    bytes.insert(bytes.begin(), mark.begin(), mark.end());
  }
  std::string utf8;
  if (!llvm::convertUTF16ToUTF8String(ArrayRef<char>(bytes), utf8))
    return refuse(name, "it starts as UTF-16, but is not valid UTF-16");
  bytes.assign(utf8.begin(), utf8.end());
  return llvm::Error::success();
}

static void normalizeLineEndings(Bytes &bytes) {
  size_t kept = view(bytes).find('\r');
  if (kept == StringRef::npos)
    return;
  bool afterReturn = false;
  for (char c : view(bytes).drop_front(kept)) {
    if (c != '\n' || !afterReturn)
      bytes[kept++] = c == '\r' ? '\n' : c;
    afterReturn = c == '\r';
  }
  bytes.truncate(kept);
}

llvm::Expected<InputBuffer> cairn::decodeText(StringRef name, Bytes bytes) {
  if (StringRef kind = describeBinary(view(bytes)); !kind.empty())
    return refuse(name, kind);
  if (llvm::Error error = decodeUTF16(name, bytes))
    return error;
  if (StringRef mark = "\xEF\xBB\xBF"; view(bytes).starts_with(mark))
    bytes.erase(bytes.begin(), bytes.begin() + mark.size());
  normalizeLineEndings(bytes);

  if (bytes.size() > limits::maxInputBytes)
    return refuseSize(name);
  if (size_t nul = view(bytes).find('\0'); nul != StringRef::npos) {
    StringRef before = view(bytes).take_front(nul);
    return refuse(name, "it has a NUL byte at line " +
                            Twine(before.count('\n') + 1) + ", column " +
                            Twine(nul - before.rfind('\n')) +
                            ", so it is not text");
  }
  return std::make_unique<llvm::SmallVectorMemoryBuffer>(std::move(bytes),
                                                         name);
}

static llvm::Expected<InputBuffer> readToEnd(StringRef name, fs::file_t file) {
  fs::file_status status;
  if (std::error_code error = fs::status(file, status))
    return refuse(name, error.message());
  if (fs::is_directory(status))
    return refuse(name, "it is a directory");
  if (status.getSize() > limits::maxInputBytes)
    return refuseSize(name);

  // The size is only a hint: pipes have none, and files may grow.
  constexpr size_t leastRead = 16384;
  Bytes bytes;
  bytes.reserve(status.getSize() + leastRead);
  while (describeBinary(view(bytes)).empty()) {
    size_t size = bytes.size();
    if (size > limits::maxInputBytes)
      return refuseSize(name);
    bytes.resize_for_overwrite(std::max(size + leastRead, bytes.capacity()));
    llvm::Expected<size_t> count =
        fs::readNativeFile(file, MutableArrayRef(bytes).drop_front(size));
    if (!count)
      return refuse(name, llvm::toString(count.takeError()));
    bytes.truncate(size + *count);
    if (*count == 0)
      break;
  }
  return decodeText(name, std::move(bytes));
}

llvm::Expected<InputBuffer> cairn::readTextFile(StringRef path) {
  if (path == "-")
    return readToEnd("<stdin>", fs::getStdinHandle());
  llvm::Expected<fs::file_t> file = fs::openNativeFileForRead(path);
  if (!file)
    return refuse(path, llvm::toString(file.takeError()));
  llvm::scope_exit close([&] { fs::closeFile(*file); });
  return readToEnd(path, *file);
}

bool cairn::looksLikeLLVMIR(StringRef text) {
  static constexpr StringRef openings[] = {
      ";", "@", "source_filename ", "target ", "define ", "declare "};
  StringRef line = text.ltrim().take_front(200).split('\n').first;
  if (line.starts_with("%"))
    return line.contains(" = type ");
  return llvm::any_of(
      openings, [&](StringRef opening) { return line.starts_with(opening); });
}
