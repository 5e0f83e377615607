//===- InputFile.cpp - Reads files as people have them --------------------===//

#include "Support/InputFile.h"

#include "Support/Limits.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/SmallVectorMemoryBuffer.h"

using namespace cairn;
namespace fs = llvm::sys::fs;

static llvm::Error refuse(StringRef name, const Twine &reason) {
  return llvm::createStringError("cannot read '" + name + "': " + reason);
}

static llvm::Error refuseSize(StringRef name) {
  return refuse(name, "it is larger than the limit of " +
                          Twine(limits::maxInputBytes) + " bytes");
}

/// What a file is, if its first bytes show that it is not text.
static StringRef describeBinary(StringRef bytes) {
  if (bytes.starts_with("BC\xC0\xDE"))
    return "it is LLVM bitcode, not MLIR";
  if (bytes.starts_with("\x1F\x8B"))
    return "it is compressed with gzip";
  if (bytes.starts_with(StringRef("\0\0", 2)))
    return "it starts with NUL bytes, so it is not text";
  return {};
}

static std::string withUnixLineEndings(StringRef text) {
  std::string result;
  result.reserve(text.size());
  bool afterReturn = false;
  for (char c : text) {
    if (c != '\n' || !afterReturn)
      result += c == '\r' ? '\n' : c;
    afterReturn = c == '\r';
  }
  return result;
}

/// Most files need no change, and keep their buffer.
static llvm::Expected<InputBuffer> decodeText(StringRef name,
                                              InputBuffer buffer) {
  StringRef text = buffer->getBuffer();
  if (isBytecode(text) && text.size() <= limits::maxInputBytes)
    return buffer;
  if (StringRef kind = describeBinary(text); !kind.empty())
    return refuse(name, kind);
  std::string converted;
  if (ArrayRef bytes(text.data(), text.size());
      llvm::hasUTF16ByteOrderMark(bytes)) {
    if (!llvm::convertUTF16ToUTF8String(bytes, converted))
      return refuse(name, "it starts as UTF-16, but is not valid UTF-16");
    text = converted;
  }
  text.consume_front("\xEF\xBB\xBF");
  if (text.contains('\r'))
    text = converted = withUnixLineEndings(text);

  if (text.size() > limits::maxInputBytes)
    return refuseSize(name);
  if (size_t nul = text.find('\0'); nul != StringRef::npos) {
    StringRef before = text.take_front(nul);
    return refuse(name, "it has a NUL byte at line " +
                            Twine(before.count('\n') + 1) + ", column " +
                            Twine(nul - before.rfind('\n')) +
                            ", so it is not UTF-8 text");
  }
  if (text.data() == buffer->getBufferStart())
    return buffer;
  return llvm::MemoryBuffer::getMemBufferCopy(text, name);
}

/// LLVM's reader would follow an endless stream until memory ran out. This one
/// stops as soon as `decodeText` has a reason to refuse what has come.
static llvm::Expected<InputBuffer> readStream(StringRef name, fs::file_t file) {
  constexpr size_t chunkBytes = 1 << 16;
  SmallVector<char, 0> bytes;
  while (bytes.size() <= limits::maxInputBytes &&
         describeBinary({bytes.data(), bytes.size()}).empty()) {
    size_t size = bytes.size();
    bytes.resize_for_overwrite(std::max(size + chunkBytes, bytes.capacity()));
    llvm::Expected<size_t> count =
        fs::readNativeFile(file, MutableArrayRef(bytes).drop_front(size));
    if (!count)
      return refuse(name, llvm::toString(count.takeError()));
    bytes.truncate(size + *count);
    if (*count == 0)
      break;
  }
  return decodeText(name, std::make_unique<llvm::SmallVectorMemoryBuffer>(
                              std::move(bytes), name));
}

llvm::Expected<InputBuffer> cairn::readInputFile(StringRef path) {
  if (path == "-")
    return readStream("<stdin>", fs::getStdinHandle());
  llvm::Expected<fs::file_t> file = fs::openNativeFileForRead(path);
  if (!file)
    return refuse(path, llvm::toString(file.takeError()));
  llvm::scope_exit close([&] { fs::closeFile(*file); });
  fs::file_status status;
  if (fs::status(*file, status) || !fs::is_regular_file(status))
    return readStream(path, *file);
  if (status.getSize() > limits::maxInputBytes)
    return refuseSize(path);

  llvm::ErrorOr<InputBuffer> buffer = llvm::MemoryBuffer::getOpenFile(
      *file, path, status.getSize(), /*RequiresNullTerminator=*/true,
      /*IsVolatile=*/true);
  if (!buffer)
    return refuse(path, buffer.getError().message());
  return decodeText(path, std::move(*buffer));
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
