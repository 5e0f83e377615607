//===- SourceManager.cpp - The text that IR was read from -----------------===//

#include "Support/SourceManager.h"

#include "Support/Limits.h"
#include "llvm/Support/MemoryBuffer.h"

#include <mutex>

using namespace cairn;

struct SourceManager::Buffer {
  std::unique_ptr<llvm::MemoryBuffer> contents;
  unsigned firstLine = 1;
  unsigned firstColumn = 1;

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

  unsigned startColumn(size_t lineIndex) const {
    return lineIndex == 0 ? firstColumn : 1;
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

unsigned SourceManager::addChunk(SourcePosition start, StringRef text) {
  unsigned chunk = addBuffer(start.file, text);
  buffers[chunk]->firstLine = start.line;
  buffers[chunk]->firstColumn = start.column;
  return chunk;
}

StringRef SourceManager::name(unsigned buffer) const {
  return buffers[buffer]->contents->getBufferIdentifier();
}

StringRef SourceManager::text(unsigned buffer) const {
  return buffers[buffer]->contents->getBuffer();
}

bool SourceManager::startsFile(unsigned buffer) const {
  return buffers[buffer]->firstLine == 1 && buffers[buffer]->firstColumn == 1;
}

SourcePosition SourceManager::resolve(unsigned buffer, uint32_t offset) const {
  const Buffer &source = *buffers[buffer];
  ArrayRef<uint32_t> starts = source.lineStarts();
  unsigned index = llvm::upper_bound(starts, offset) - starts.begin() - 1;
  return {name(buffer), source.firstLine + index,
          source.startColumn(index) + offset - starts[index]};
}

std::optional<std::pair<unsigned, uint32_t>>
SourceManager::find(SourcePosition position) const {
  for (auto [id, source] : llvm::enumerate(buffers)) {
    if (name(id) != position.file || position.line < source->firstLine)
      continue;
    ArrayRef<uint32_t> starts = source->lineStarts();
    size_t index = position.line - source->firstLine;
    if (index >= starts.size() || position.column < source->startColumn(index))
      continue;
    size_t offset =
        size_t(starts[index]) + position.column - source->startColumn(index);
    if (offset <
        (index + 1 < starts.size() ? starts[index + 1] : text(id).size() + 1))
      return std::pair(id, offset);
  }
  return std::nullopt;
}
