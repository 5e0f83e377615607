//===- WordHash.h - Hashing and comparing short keys ----------------------===//
//
// Names and the parts of types are a few words long. At that size, the calls
// to a general hash function and to `memcmp` cost more than their work.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_SUPPORT_WORDHASH_H
#define CAIRN_LIB_SUPPORT_WORDHASH_H

#include "cairn/Support/LLVM.h"

#include <cstring>

namespace cairn {

inline uint64_t mixWord(uint64_t hash, uint64_t word) {
  hash = (hash ^ word) * 0x9e3779b97f4a7c15;
  return hash ^ hash >> 32;
}

template <typename Word>
uint64_t loadWord(const char *position) {
  Word word;
  std::memcpy(&word, position, sizeof(word));
  return word;
}

/// The last eight bytes. Shorter text is there whole, and ends in the same
/// place.
inline uint64_t lastWordOf(StringRef text) {
  const char *start = text.data();
  size_t size = text.size();
  if (size >= 8)
    return loadWord<uint64_t>(start + size - 8);
  if (size >= 4)
    return loadWord<uint32_t>(start) | loadWord<uint32_t>(start + size - 4)
                                           << 32;
  if (size == 0)
    return 0;
  return loadWord<uint8_t>(start) | loadWord<uint8_t>(start + size / 2) << 8 |
         loadWord<uint8_t>(start + size - 1) << 56;
}

/// Hashes the size, and at least what `lastWordOf` leaves out.
inline uint64_t hashLeadingWords(StringRef text) {
  uint64_t hash = uint64_t(text.size()) * 0x9e3779b97f4a7c15;
  for (size_t offset = 0; offset + 8 < text.size(); offset += 8)
    hash = mixWord(hash, loadWord<uint64_t>(text.data() + offset));
  return hash;
}

inline bool areEqualByWords(StringRef lhs, StringRef rhs) {
  if (lhs.size() != rhs.size())
    return false;
  for (size_t offset = 0; offset + 8 < lhs.size(); offset += 8)
    if (loadWord<uint64_t>(lhs.data() + offset) !=
        loadWord<uint64_t>(rhs.data() + offset))
      return false;
  return lastWordOf(lhs) == lastWordOf(rhs);
}

} // namespace cairn

#endif // CAIRN_LIB_SUPPORT_WORDHASH_H
