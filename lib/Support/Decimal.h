//===- Decimal.h - Writes the digits of small numbers quickly -------------===//
//
// The name of nearly every value and block that is printed holds a number.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_SUPPORT_DECIMAL_H
#define CAIRN_LIB_SUPPORT_DECIMAL_H

#include "llvm/ADT/bit.h"
#include "llvm/Support/Endian.h"

#include <charconv>

namespace cairn {

/// The digits and sign of a 64-bit integer.
inline constexpr size_t maxDecimalLength = 20;

/// Returns the end of the digits. It may write past that, so `text` needs room
/// for eight bytes, even if the number is shorter.
inline char *writeDecimal(char *text, uint64_t number) {
  if (LLVM_UNLIKELY(number >= 100'000'000))
    return std::to_chars(text, text + maxDecimalLength, number).ptr;
  // One word is split into two lanes of four digits, then four of two, then
  // eight of one. Each product and shift divides all lanes at once.
  uint64_t lanes = number / 10'000 | number % 10'000 << 32;
  uint64_t hundreds = lanes * 10'486 >> 20 & 0x0000007f0000007f;
  lanes = hundreds | (lanes - hundreds * 100) << 16;
  uint64_t tens = lanes * 103 >> 10 & 0x000f000f000f000f;
  lanes = tens | (lanes - tens * 10) << 8;

  unsigned numZeros = llvm::countr_zero(lanes | uint64_t(1) << 56) / 8;
  llvm::support::endian::write64le(text, (lanes | 0x3030303030303030) >>
                                             numZeros * 8);
  return text + 8 - numZeros;
}

} // namespace cairn

#endif // CAIRN_LIB_SUPPORT_DECIMAL_H
