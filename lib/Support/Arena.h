//===- Arena.h - Bump allocation, with reuse ------------------------------===//
//
// Memory comes from slabs that last as long as the arena. What is given back
// goes on a free list for its size, and is poisoned under AddressSanitizer.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_SUPPORT_ARENA_H
#define CAIRN_LIB_SUPPORT_ARENA_H

#include "cairn/Support/LLVM.h"
#include "llvm/Support/Compiler.h"
#include "llvm/Support/MathExtras.h"

#include <array>
#include <cstring>

namespace cairn {

/// For one thread at a time. Memory may be given back to another arena than the
/// one that it came from, if both are destroyed together.
class Arena {
public:
  static constexpr size_t alignment = 8;

  Arena() = default;
  Arena(const Arena &) = delete;
  Arena &operator=(const Arena &) = delete;
  ~Arena();

  void *allocate(size_t size) {
    size = roundUp(size);
    if (LLVM_UNLIKELY(size > maxSmallSize))
      return allocateLarge(size);
    if (void *reused = pop(smallLists[size / alignment], size))
      return reused;
    return bump(size);
  }

  /// `size` may be less than was allocated; the rest is then not reused.
  void deallocate(void *memory, size_t size) {
    size = roundUp(size);
    void *&head = size <= maxSmallSize ? smallLists[size / alignment]
                                       : largeLists[llvm::Log2_64(size)];
    std::memcpy(memory, static_cast<void *>(&head), sizeof(head));
    head = memory;
    poison(memory, size);
  }

private:
  static constexpr size_t maxSmallSize = 1024;

#if LLVM_ADDRESS_SANITIZER_BUILD
  /// By its symbol, because the build redefines the name; see
  /// CairnTargets.cmake.
  static void poison(const void *memory,
                     size_t size) asm("__asan_poison_memory_region");
#else
  static void poison(const void *, size_t) {}
#endif

  static size_t roundUp(size_t size) {
    return llvm::alignToPowerOf2(std::max<size_t>(size, 1), alignment);
  }

  static void *pop(void *&head, size_t size) {
    void *memory = head;
    if (memory) {
      __asan_unpoison_memory_region(memory, size);
      std::memcpy(static_cast<void *>(&head), memory, sizeof(head));
    }
    return memory;
  }

  void *bump(size_t size) {
    if (LLVM_UNLIKELY(size > size_t(end - next)))
      return growAndBump(size);
    void *memory = next;
    next += size;
    __asan_unpoison_memory_region(memory, size);
    return memory;
  }

  void *allocateLarge(size_t size);
  void *growAndBump(size_t size);
  void takePages();
  char *addSlab(size_t size);

  char *next = nullptr;
  /// The end of the pages that are ready for use, and that of their slab.
  char *end = nullptr;
  char *slabEnd = nullptr;
  bool likesHugePages = true;
  size_t nextSlabSize = size_t(64) * 1024;
  std::array<void *, maxSmallSize / alignment + 1> smallLists = {};
  /// List `n` holds pieces of at least 2^n bytes.
  std::array<void *, 64> largeLists = {};
  SmallVector<MutableArrayRef<char>> slabs;
};

} // namespace cairn

#endif // CAIRN_LIB_SUPPORT_ARENA_H
