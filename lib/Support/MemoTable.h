//===- MemoTable.h - Remembers the answers for keys that recur ------------===//
//
// A large file has few kinds of op: most differ from an earlier one only in the
// values that they use. So the parser, the verifier and the printer each
// describe an op by a few words, and reuse their work when those recur.
//
// The table is direct-mapped, so its size has a bound. It may forget an answer,
// but never gives that of another key. It keeps a key only on meeting it twice,
// so that keys that never recur cost little and displace nothing.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_SUPPORT_MEMOTABLE_H
#define CAIRN_LIB_SUPPORT_MEMOTABLE_H

#include "cairn/Support/LLVM.h"

#include <array>
#include <cstring>
#include <memory>

namespace cairn {

/// A list of words, which is hashed as it grows.
class MemoKey {
public:
  /// Apart from the key, so that the compiler can keep the rest in registers.
  using Storage = std::array<uint64_t, 80>;

  explicit MemoKey(Storage &storage)
      : first(storage.data()), last(storage.data()) {}

  /// How many more words may be added.
  size_t room() const { return std::tuple_size_v<Storage> - (last - first); }
  void add(uint64_t word) {
    assert(room() != 0 && "the key is full");
    *last++ = word;
    state = (state + word) * 0x9e3779b97f4a7c15;
  }
  /// Adds an address, with a small number in the bits that addresses leave 0.
  void add(const void *address, uint8_t number = 0) {
    add(uint64_t(reinterpret_cast<uintptr_t>(address)) ^ uint64_t(number)
                                                             << 56);
  }

  ArrayRef<uint64_t> words() const { return {first, last}; }
  uint32_t hash() const {
    return (state ^ state >> 29) * 0xbf58476d1ce4e5b9 >> 32;
  }

private:
  uint64_t *first;
  uint64_t *last;
  uint64_t state = 0;
};

/// For one thread at a time.
template <typename T>
class MemoTable {
public:
  /// Null if there is no answer. One is valid until the next `insert`.
  LLVM_ATTRIBUTE_ALWAYS_INLINE T *find(MemoKey key) {
    Place &place = placeOf(key.hash());
    Entry *entry = place.entry.get();
    ArrayRef<uint64_t> words = key.words();
    if (!entry || place.hash != key.hash() ||
        entry->key.size() != words.size() ||
        std::memcmp(entry->key.data(), words.data(),
                    words.size() * sizeof(uint64_t)) != 0)
      return nullptr;
    // Two keys that take turns would otherwise keep displacing each other.
    place.lastMiss = 0;
    return &entry->answer;
  }

  /// Call it once when `find` has failed. Returns whether the key has been met
  /// before, and so is worth inserting.
  bool noteMiss(uint32_t hash) {
    if (++numMisses > places.size() && places.size() < maxPlaces)
      grow();
    return std::exchange(placeOf(hash).lastMiss, hash) == hash;
  }

  void insert(MemoKey key, T answer) {
    Place &place = placeOf(key.hash());
    if (!place.entry)
      place.entry = std::make_unique<Entry>();
    place.hash = key.hash();
    place.entry->key.assign(key.words().begin(), key.words().end());
    place.entry->answer = std::move(answer);
  }

private:
  static constexpr size_t maxPlaces = 4096;

  struct Entry {
    SmallVector<uint64_t, 10> key;
    T answer;
  };
  struct Place {
    std::unique_ptr<Entry> entry;
    uint32_t hash = 0;
    /// The hash of the last key that was looked for here in vain.
    uint32_t lastMiss = 0;
  };

  Place &placeOf(uint32_t hash) { return places[hash & (places.size() - 1)]; }

  /// The table starts small, since most inputs are.
  LLVM_ATTRIBUTE_NOINLINE void grow() {
    SmallVector<Place, 1> old = std::move(places);
    places.clear();
    places.resize(old.size() * 16);
    for (Place &place : old)
      if (place.entry)
        placeOf(place.hash) = std::move(place);
  }

  /// A power of two in size.
  SmallVector<Place, 1> places = SmallVector<Place, 1>(1);
  size_t numMisses = 0;
};

} // namespace cairn

#endif // CAIRN_LIB_SUPPORT_MEMOTABLE_H
