//===- SourceManager.cpp - The text that IR was read from -----------------===//

#include "cairn/Support/SourceManager.h"

#include "cairn/Support/Limits.h"
#include "llvm/Support/MemoryBuffer.h"

#include <mutex>

using namespace cairn;

struct SourceManager::Buffer {
  std::unique_ptr<llvm::MemoryBuffer> contents;
  /// For a chunk: the whole file, and where in it the chunk starts.
  const Buffer *whole = this;
  uint32_t offsetInWhole = 0;

  ArrayRef<uint32_t> lineStarts() const {
    std::call_once(scanned, [this] {
      StringRef text = contents->getBuffer();
      starts.push_back(0);
      for (size_t end = text.find('\n'); end != StringRef::npos;
           end = text.find('\n', end + 1))
        starts.push_back(end + 1);
    });
    return starts;
  }

  /// The number, from one, of the line that holds `offset`.
  unsigned lineOf(uint32_t offset) const {
    ArrayRef<uint32_t> lines = lineStarts();
    return llvm::upper_bound(lines, offset) - lines.begin();
  }

  StringRef line(unsigned number) const {
    ArrayRef<uint32_t> lines = lineStarts();
    if (number == 0 || number > lines.size())
      return {};
    size_t end = number < lines.size() ? lines[number] : StringRef::npos;
    return contents->getBuffer().slice(lines[number - 1], end).rtrim("\r\n");
  }

private:
  mutable std::once_flag scanned;
  mutable std::vector<uint32_t> starts;
};

SourceManager::SourceManager() = default;
SourceManager::~SourceManager() = default;

unsigned
SourceManager::addBuffer(std::unique_ptr<llvm::MemoryBuffer> contents) {
  assert(*contents->getBufferEnd() == '\0' && "the lexer needs a sentinel");
  assert(contents->getBufferSize() <= limits::maxInputBytes);
  buffers.push_back(std::make_unique<Buffer>());
  buffers.back()->contents = std::move(contents);
  return buffers.size() - 1;
}

unsigned SourceManager::addBuffer(StringRef name, StringRef text) {
  return addBuffer(llvm::MemoryBuffer::getMemBufferCopy(text, name));
}

unsigned SourceManager::addChunk(unsigned buffer, uint32_t offset,
                                 uint32_t size) {
  unsigned chunk = addBuffer(name(buffer), text(buffer).substr(offset, size));
  buffers[chunk]->whole = buffers[buffer]->whole;
  buffers[chunk]->offsetInWhole = buffers[buffer]->offsetInWhole + offset;
  return chunk;
}

StringRef SourceManager::name(unsigned buffer) const {
  return buffers[buffer]->contents->getBufferIdentifier();
}

StringRef SourceManager::text(unsigned buffer) const {
  return buffers[buffer]->contents->getBuffer();
}

SourcePosition SourceManager::resolve(unsigned buffer, uint32_t offset) const {
  const Buffer &whole = *buffers[buffer]->whole;
  offset += buffers[buffer]->offsetInWhole;
  unsigned line = whole.lineOf(offset);
  return {name(buffer), line, offset - whole.lineStarts()[line - 1] + 1};
}

StringRef SourceManager::lineText(StringRef file, unsigned line) const {
  for (const auto &buffer : buffers)
    if (buffer->contents->getBufferIdentifier() == file)
      return buffer->whole->line(line);
  return {};
}

StringRef SourceManager::lineAt(unsigned buffer, uint32_t offset) const {
  const Buffer &whole = *buffers[buffer]->whole;
  return whole.line(whole.lineOf(offset + buffers[buffer]->offsetInWhole));
}
