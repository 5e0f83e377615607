//===- SignatureCache.h - The op signatures that fit their definitions ----===//
//
// Whether an op meets its constraints depends only on its kind, its slots and
// the types of its operands and results: its signature. These are interned, and
// a file repeats a few of them, so an op is compared with one that has passed
// before it is checked from scratch.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_IR_VERIFY_SIGNATURECACHE_H
#define CAIRN_LIB_IR_VERIFY_SIGNATURECACHE_H

#include "Support/Arena.h"
#include "Support/WordHash.h"
#include "cairn/IR/Operation.h"

#include <algorithm>
#include <array>

namespace cairn::detail {

/// Direct-mapped, so its size does not grow with the IR. For one thread.
class SignatureCache {
public:
  explicit SignatureCache(Arena &arena) : arena(arena) {}

  /// Calls `check`, unless it has succeeded for the same signature.
  template <typename Check>
  LogicalResult verify(const Operation *op, Check check) {
    if (size_t(op->numOperands()) + op->numResults() + op->slots().size() >
        maxParts)
      return check();

    std::array<uintptr_t, headerSize + maxParts> words;
    size_t size = 0;
    uint64_t hash = 0;
    auto add = [&](uintptr_t word) {
      words[size++] = word;
      hash = hash * 31 + word;
    };
    auto addNode = [&](NodeHandle handle) {
      add(reinterpret_cast<uintptr_t>(handle.node()));
    };
    add(reinterpret_cast<uintptr_t>(&op->kind()));
    add(op->numOperands());
    for (const OpOperand &operand : op->opOperands())
      addNode(operand.get().type());
    for (unsigned i = 0, e = op->numResults(); i != e; ++i)
      addNode(op->result(i).type());
    for (Attribute slot : op->slots())
      addNode(slot);

    uintptr_t *&entry = entries[mixWord(0, hash) % entries.size()];
    if (entry && entry[0] == size &&
        std::mismatch(words.data(), words.data() + size, entry + 1).first ==
            words.data() + size)
      return success();
    if (failed(check()))
      return failure();
    remember(entry, {words.data(), size});
    return success();
  }

private:
  /// The kind and the number of operands.
  static constexpr size_t headerSize = 2;
  static constexpr size_t maxParts = 48;

  void remember(uintptr_t *&entry, ArrayRef<uintptr_t> words) {
    if (entry)
      arena.deallocate(entry, (entry[0] + 1) * sizeof(uintptr_t));
    entry = static_cast<uintptr_t *>(
        arena.allocate((words.size() + 1) * sizeof(uintptr_t)));
    entry[0] = words.size();
    llvm::copy(words, entry + 1);
  }

  Arena &arena;
  /// Each is null, or a size and that many words.
  std::array<uintptr_t *, 1024> entries = {};
};

} // namespace cairn::detail

#endif // CAIRN_LIB_IR_VERIFY_SIGNATURECACHE_H
