//===- BufferAliases.h - Where allocations go, and who uses them ----------===//
//
// The one alias and escape analysis. It follows each allocation forward through
// views, branches and regions, and says what every use does. It asks interfaces
// only, so it works for any dialect, and takes time linear in those uses.
//
// A value may alias many allocations, so they are never listed. Instead, facts
// about uses are spread backwards, and each alias is visited once for each kind
// of fact.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_ANALYSIS_BUFFER_BUFFERALIASES_H
#define CAIRN_LIB_ANALYSIS_BUFFER_BUFFERALIASES_H

#include "Analysis/DataFlow/Flows.h"

namespace cairn {

class CalleeSummaries;

enum class UseKind : uint8_t {
  /// Makes an alias, and does nothing else.
  Forward,
  /// Asks for the rank or a size.
  Query,
  /// Reads or writes elements.
  Access,
  Free,
  /// From here on, the buffer may get out of our sight.
  Call,
  /// By a terminator that does not say where it goes.
  Return,
  /// The memref itself is written to memory.
  Store,
  /// By a known op that gives something else for it, such as a pointer.
  Address,
  Unknown,
};

inline bool isEscape(UseKind kind) { return kind >= UseKind::Call; }

/// Completes "the buffer is ..." in a diagnostic.
StringRef describeUse(UseKind kind);

class BufferAliases {
public:
  /// An index among the aliases. The allocations come first, in their order.
  using Index = unsigned;

  struct Use {
    OpOperand *operand;
    Index alias;
    UseKind kind;
  };

  enum class Reach : uint8_t {
    /// The views of the allocation, and the values that they flow into.
    Views,
    /// The same, but flows of other types are left out, which saves time.
    MemRefs,
    /// Also what may hold its address: integers and pointers computed from it,
    /// and the results of calls and unknown ops that were given it. A
    /// store in an alloca of the same scope, which is only loaded from, counts
    /// as taking its address, and leads to the loads.
    Addresses,
  };

  BufferAliases(const Body &body, ArrayRef<Allocation> allocations,
                Reach reach = Reach::Views,
                const CalleeSummaries *callees = nullptr);

  const Flows &flows() const { return bodyFlows; }
  const CalleeSummaries *calleeSummaries() const { return callees; }
  UseKind classify(OpOperand &use) const;

  size_t size() const { return aliases.size(); }
  size_t numAllocations() const { return allocationCount; }
  Value value(Index alias) const { return aliases[alias].value; }
  std::optional<Index> find(Value value) const {
    if (Index found = indices.lookup(value))
      return found - 1;
    return std::nullopt;
  }

  /// The aliases that this one is made from, and those made from it.
  ArrayRef<Index> sources(Index alias) const { return sourceLists[alias]; }
  ArrayRef<Index> targets(Index alias) const { return targetLists[alias]; }
  /// Whether it may also directly be a value that is no alias.
  bool hasForeignSource(Index alias) const {
    return aliases[alias].hasForeignSource;
  }

  /// All uses of all aliases.
  ArrayRef<Use> uses() const { return allUses; }
  /// The aliases other than allocations and views. Only these can be defined
  /// before an allocation that they alias, or first take it out of a region.
  ArrayRef<Index> merges() const { return allMerges; }

  /// Gives `fact` to `start` and to all that it may be made from, short of the
  /// aliases that have a fact already. `facts` has an entry for each alias.
  template <typename Fact>
  void spreadBack(Index start, Fact fact, std::vector<Fact> &facts) const {
    SmallVector<Index> pending = {start};
    while (!pending.empty()) {
      Index alias = pending.pop_back_val();
      if (facts[alias])
        continue;
      facts[alias] = fact;
      llvm::append_range(pending, sources(alias));
    }
  }

  /// For each alias, a use that `matches`, of it or of one made from it.
  std::vector<const Use *>
  findUses(function_ref<bool(const Use &)> matches) const;

private:
  struct Alias {
    Value value;
    bool hasForeignSource = false;
  };
  struct Edge {
    Index source, target;
  };
  /// A list of aliases for each alias, all in one array.
  class Lists {
  public:
    /// Lists the `member` of each edge under its `key`, in order.
    void assign(size_t numAliases, ArrayRef<Edge> edges, Index Edge::*key,
                Index Edge::*member);
    ArrayRef<Index> operator[](Index alias) const {
      return ArrayRef(members).slice(starts[alias],
                                     starts[alias + 1] - starts[alias]);
    }

  private:
    SmallVector<Index, 8> starts, members;
  };

  void addEdge(Index source, Value target, bool isMerge);
  void follow(Index alias, OpOperand &use);
  bool followThroughBox(Index alias, OpOperand &use);
  void followAddress(Index alias, OpOperand &use, UseKind kind);

  Operation *root;
  Flows bodyFlows;
  Reach reach;
  /// Null if every call is an escape.
  const CalleeSummaries *callees;
  size_t allocationCount;
  SmallVector<Alias, 4> aliases;
  SmallVector<Edge, 4> edges;
  Lists sourceLists, targetLists;
  SmallVector<Use, 16> allUses;
  std::vector<Index> allMerges;
  /// One more than the index, so that 0 means none.
  SideTable<Value, Index> indices;
  /// For each buffer that an alias is stored in, all that is loaded from it.
  /// Empty if its contents may be read in any other way.
  DenseMap<Value, std::optional<SmallVector<Value, 1>>> boxes;
};

} // namespace cairn

#endif // CAIRN_LIB_ANALYSIS_BUFFER_BUFFERALIASES_H
