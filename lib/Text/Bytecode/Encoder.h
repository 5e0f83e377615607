//===- Encoder.h - Bytes on their way into a file -------------------------===//

#ifndef CAIRN_LIB_TEXT_BYTECODE_ENCODER_H
#define CAIRN_LIB_TEXT_BYTECODE_ENCODER_H

#include "Text/Bytecode/Format.h"
#include "llvm/Support/raw_ostream.h"

namespace cairn::bytecode {

/// Refers to large blobs where they are, so that weights go straight to the
/// stream.
class Encoder {
public:
  uint64_t size() const { return own.size() + borrowedBytes; }

  void byte(uint8_t value) { own += char(value); }
  void bytes(StringRef data) { own += data; }
  /// `data` must outlive the encoder.
  void borrow(StringRef data) {
    borrowed.emplace_back(own.size(), data);
    borrowedBytes += data.size();
  }
  void number(uint64_t value) {
    unsigned count =
        std::max<unsigned>(llvm::divideCeil(llvm::bit_width(value), 7U), 1);
    if (count > 8)
      byte(0);
    else
      value = (value << 1 | 1) << (count - 1);
    for (count = std::min(count, 8U); count != 0; --count, value >>= 8)
      byte(value);
  }
  void numberAndFlag(uint64_t value, bool flag) { number(value << 1 | flag); }
  void pad(uint64_t alignment) {
    own.append(llvm::offsetToAlignment(size(), llvm::Align(alignment)),
               char(paddingByte));
  }

  void append(const Encoder &other) {
    for (auto [position, data] : other.borrowed)
      borrowed.emplace_back(own.size() + position, data);
    own += other.own;
    borrowedBytes += other.borrowedBytes;
  }
  void section(Section id, const Encoder &data, uint64_t alignment = 1) {
    byte(uint8_t(id) | (alignment > 1 ? isAlignedBit : 0));
    number(data.size());
    if (alignment > 1) {
      number(alignment);
      pad(alignment);
    }
    append(data);
  }

  void writeTo(raw_ostream &os) const {
    size_t done = 0;
    for (auto [position, data] : borrowed)
      os << StringRef(own).slice(std::exchange(done, position), position)
         << data;
    os << StringRef(own).drop_front(done);
  }

private:
  std::string own;
  /// Each goes before that position of `own`.
  std::vector<std::pair<size_t, StringRef>> borrowed;
  uint64_t borrowedBytes = 0;
};

} // namespace cairn::bytecode

#endif // CAIRN_LIB_TEXT_BYTECODE_ENCODER_H
