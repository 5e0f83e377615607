//===- Cursor.h - Reads numbers and bytes from part of a file -------------===//
//
// The first fault is reported. From then on every read gives zero, or nothing,
// so a caller need only ask before it relies on what it has read. A count is
// never larger than the bytes that are left, which bounds what a corrupt file
// can make us allocate.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_TEXT_BYTECODE_CURSOR_H
#define CAIRN_LIB_TEXT_BYTECODE_CURSOR_H

#include "Text/Bytecode/Format.h"
#include "llvm/Support/Endian.h"

namespace cairn::bytecode {

struct Input {
  /// Always gives failure.
  LogicalResult fail(const char *where, const Twine &reason) {
    if (!std::exchange(hasFailed, true))
      emitError(context, location)
          << "cannot read this bytecode, at byte " << where - bytes.data()
          << ": " << reason.str();
    return failure();
  }

  Context &context;
  Location location;
  StringRef bytes;
  uint64_t version = 0;
  bool hasFailed = false;
};

class Cursor {
public:
  Cursor(Input &file, StringRef bytes) : file(&file), rest(bytes) {}

  bool hasFailed() const { return file->hasFailed; }
  bool atEnd() const { return rest.empty() || hasFailed(); }
  size_t bytesLeft() const { return rest.size(); }
  LogicalResult fail(const Twine &reason) {
    return file->fail(rest.data(), reason);
  }

  StringRef bytes(uint64_t count) {
    if (count > rest.size())
      (void)fail("it ends too early");
    if (hasFailed())
      return rest.take_front(0);
    return std::exchange(rest, rest.drop_front(count)).take_front(count);
  }
  Cursor part(uint64_t count) { return {*file, bytes(count)}; }
  uint8_t byte() {
    StringRef one = bytes(1);
    return one.empty() ? 0 : one.front();
  }

  /// The trailing zeros of the first byte count the further ones.
  uint64_t number() {
    uint8_t first = byte();
    if (first & 1)
      return first >> 1;
    unsigned count = llvm::countr_zero(first);
    uint64_t high = 0;
    for (uint8_t next : llvm::reverse(bytes(count)))
      high = high << 8 | next;
    return first == 0 ? high : high << (7 - count) | first >> (count + 1);
  }
  int64_t signedNumber() {
    uint64_t zigzag = number();
    return int64_t(zigzag >> 1 ^ -(zigzag & 1));
  }
  std::pair<uint64_t, bool> numberAndFlag() {
    uint64_t both = number();
    return {both >> 1, both & 1};
  }
  /// Of things that take at least a byte each.
  uint64_t checkCount(uint64_t count) {
    return count <= rest.size() ||
                   succeeded(fail("a count is larger than the file"))
               ? count
               : 0;
  }
  uint64_t count() { return checkCount(number()); }

  /// Null if there is no such entry.
  template <typename Table>
  auto *entry(Table &table, uint64_t index, StringRef what) {
    if (index >= table.size())
      (void)fail("there is no " + what + " " + Twine(index));
    return hasFailed() ? nullptr : &table[index];
  }

  void skipPadding(uint64_t alignment) {
    if (!llvm::isPowerOf2_64(alignment) || alignment > UINT32_MAX)
      (void)fail("an alignment is not a power of two");
    else
      bytes(llvm::offsetToAlignment(rest.data() - file->bytes.data(),
                                    llvm::Align(alignment)));
  }

  std::pair<uint8_t, Cursor> section() {
    uint8_t id = byte();
    uint64_t size = number();
    if (id & isAlignedBit)
      skipPadding(number());
    return {id & ~isAlignedBit, part(size)};
  }

private:
  Input *file;
  StringRef rest;
};

} // namespace cairn::bytecode

#endif // CAIRN_LIB_TEXT_BYTECODE_CURSOR_H
