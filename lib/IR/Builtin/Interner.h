//===- Interner.h - The table that makes equal nodes one ------------------===//
//
// An open-addressed hash table of nodes, whose memory is the context's. Finding
// a node never takes a lock: slots are written once, and a table that has been
// outgrown stays readable. Adding one takes a lock only while threads run.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_IR_BUILTIN_INTERNER_H
#define CAIRN_LIB_IR_BUILTIN_INTERNER_H

#include "IR/Builtin/Resources.h"
#include "Support/Limits.h"
#include "cairn/IR/Context.h"
#include "cairn/IR/Node.h"

#include <array>
#include <atomic>
#include <mutex>
#include <vector>

namespace cairn::detail {

/// A longer tuple gets an alias.
inline constexpr size_t maxInlineTupleSize = 16;

/// All that identifies a node.
struct NodeKey {
  NodeKind kind;
  uint64_t word = 0;
  ArrayRef<const Node *> refs = {};
  StringRef bytes = {};
};

class Interner {
public:
  /// Allocates nothing from the context, which may be under construction.
  explicit Interner(Context &context);

  const Node *intern(const NodeKey &key);
  /// The same, and quicker, for a key of one reference and no bytes.
  const Node *intern(NodeKind kind, uint64_t word, const Node *ref);

  /// Places for the commonest nodes, which are then reached without hashing.
  enum Shortcut : unsigned {
    Index,
    None,
    Unit,
    False,
    True,
    Unknown,
    FirstFloat,
    FirstInteger = FirstFloat + 18,
    FirstDim = FirstInteger + 65,
    FirstSymbol = FirstDim + 8,
    NumShortcuts = FirstSymbol + 8,
  };
  /// The node in `slot`, which `makeKey` describes on first use.
  template <typename MakeKey>
  const Node *shortcut(unsigned slot, MakeKey makeKey) {
    const Node *node = shortcuts[slot].load(std::memory_order_acquire);
    if (LLVM_UNLIKELY(!node)) {
      node = intern(makeKey());
      shortcuts[slot].store(node, std::memory_order_release);
    }
    return node;
  }

  /// How many nodes have `Node::HasLateText`.
  uint32_t numWithLateText() const { return lateTextCount; }

  uint64_t nextDistinctNumber() { return distinctCount++; }
  ResourceTable &resources() { return resourceTable; }

private:
  struct Slot {
    std::atomic<const Node *> node = nullptr;
    /// Written first. It spares probes and growth a visit to the node.
    uint32_t hash = 0;
  };
  struct Table {
    explicit Table(uint32_t size) : slots(size) {}
    /// Where the node for `key` is, or belongs.
    std::pair<Slot *, const Node *> find(const NodeKey &key, uint32_t hash);

    /// A power of two in size, and at most half full.
    std::vector<Slot> slots;
    std::unique_ptr<Table> outgrown;
  };

  const Node *insert(const NodeKey &key, uint32_t hash);
  const Node *create(const NodeKey &key);
  void grow();

  Context &context;
  std::unique_ptr<Table> newestTable;
  /// The same table, for threads that do not hold the lock.
  std::atomic<Table *> table;
  uint32_t numNodes = 0;
  std::array<std::atomic<const Node *>, NumShortcuts> shortcuts = {};
  std::atomic<uint64_t> distinctCount = 0;
  std::atomic<uint32_t> lateTextCount = 0;
  std::mutex mutex;
  ResourceTable resourceTable;
};

inline const Node *intern(Context &context, const NodeKey &key) {
  return context.interner().intern(key);
}

/// Whether `node` keeps to the limits on depth and expanded size.
inline bool isWithinLimits(const Node *node) {
  return node->depth <= limits::maxNestingDepth &&
         node->weight <= limits::maxExpandedParts;
}

/// Handles, as the references of a key.
template <typename Handle>
ArrayRef<const Node *> asRefs(ArrayRef<Handle> handles) {
  static_assert(sizeof(Handle) == sizeof(const Node *));
  return {reinterpret_cast<const Node *const *>(handles.data()),
          handles.size()};
}

/// Plain values, as the bytes of a key.
template <typename T>
StringRef asBytes(ArrayRef<T> values) {
  return {reinterpret_cast<const char *>(values.data()),
          values.size() * sizeof(T)};
}

} // namespace cairn::detail

#endif // CAIRN_LIB_IR_BUILTIN_INTERNER_H
