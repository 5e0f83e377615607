//===- SourceManager.h - The text that IR was read from -------------------===//
//
// A parsed location is only a buffer and a byte offset. The source manager owns
// the buffers, and works out lines and columns on the rare occasion that
// someone asks.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_SUPPORT_SOURCEMANAGER_H
#define CAIRN_LIB_SUPPORT_SOURCEMANAGER_H

#include "cairn/Support/LLVM.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace llvm {
class MemoryBuffer;
} // namespace llvm

namespace cairn {

/// A place in a file. Lines and columns count from one; columns count bytes.
struct SourcePosition {
  StringRef file;
  unsigned line = 0;
  unsigned column = 0;
};

/// Buffers are numbered from zero, and last as long as the manager. Queries are
/// thread-safe, provided that no buffer is being added.
class SourceManager {
public:
  SourceManager();
  ~SourceManager();

  /// Takes a NUL-terminated buffer of at most `limits::maxInputBytes`. Its
  /// identifier is the file's name.
  unsigned addBuffer(std::unique_ptr<llvm::MemoryBuffer> contents);
  /// Copies `text`.
  unsigned addBuffer(StringRef name, StringRef text);
  /// Copies part of a file, whose positions go on from `start`.
  unsigned addChunk(SourcePosition start, StringRef text);

  StringRef name(unsigned buffer) const;
  /// A NUL byte follows the last character.
  StringRef text(unsigned buffer) const;

  /// False for a chunk from further on.
  bool startsFile(unsigned buffer) const;

  /// `offset` may be the size of the buffer.
  SourcePosition resolve(unsigned buffer, uint32_t offset) const;

  /// The buffer and offset of a position, if some buffer holds it. No file is
  /// ever opened for this.
  std::optional<std::pair<unsigned, uint32_t>>
  find(SourcePosition position) const;

private:
  struct Buffer;
  std::vector<std::unique_ptr<Buffer>> buffers;
};

} // namespace cairn

#endif // CAIRN_LIB_SUPPORT_SOURCEMANAGER_H
