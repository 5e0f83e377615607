//===- RawNumbers.h - Numbers in the raw data of dense attributes ---------===//
//
// Each takes a whole number of bytes, little-endian, with unused bits clear.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_IR_BUILTIN_RAWNUMBERS_H
#define CAIRN_LIB_IR_BUILTIN_RAWNUMBERS_H

#include "cairn/IR/Types.h"
#include "llvm/ADT/APInt.h"

#include <bit>
#include <cstring>

namespace cairn::detail {

static_assert(std::endian::native == std::endian::little,
              "raw data is copied to and from integers as it is");

inline size_t rawSize(unsigned width) {
  return std::max<size_t>(1, (width + 7) / 8);
}

inline APInt readRaw(const char *data, unsigned width) {
  if (width <= 64) {
    uint64_t word = 0;
    std::memcpy(&word, data, rawSize(width));
    return APInt(width, word, /*isSigned=*/false, /*implicitTrunc=*/true);
  }
  SmallVector<uint64_t, 2> words(APInt::getNumWords(width));
  std::memcpy(words.data(), data, rawSize(width));
  return APInt(width, words);
}

inline void appendRaw(std::string &data, const APInt &bits) {
  data.append(reinterpret_cast<const char *>(bits.getRawData()),
              rawSize(bits.getBitWidth()));
}

/// The type of both parts of a complex number; any other type itself.
inline Type componentType(Type elementType) {
  auto complex = dyn_cast<ComplexType>(elementType);
  return complex ? complex.elementType() : elementType;
}

} // namespace cairn::detail

#endif // CAIRN_LIB_IR_BUILTIN_RAWNUMBERS_H
