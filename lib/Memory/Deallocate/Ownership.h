//===- Ownership.h - Who frees each buffer, and where ---------------------===//
//
// Views are looked through, which leaves the *roots*: allocations, results of
// calls, and the values in which paths meet. A root either owns its buffer, or
// *borrows* it from other roots, which then live at least as long. An owner is
// freed after the last use of itself and of its borrowers.
//
// When control leaves a block, each owner that is passed on hands its buffer to
// the value that it flows into. Only where an owner may be passed on twice, or
// through a borrower, must addresses be compared as the program runs. And only
// a value that is handed a buffer on some paths and not on others needs a flag.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_MEMORY_DEALLOCATE_OWNERSHIP_H
#define CAIRN_LIB_MEMORY_DEALLOCATE_OWNERSHIP_H

#include "Analysis/Buffer/BufferAliases.h"
#include "Analysis/Buffer/ManagedBuffers.h"
#include "Analysis/DataFlow/Slots.h"
#include "Analysis/DataFlow/Solver.h"
#include "Memory/Deallocate/Deallocate.h"

#include <deque>

namespace cairn {

/// Whether a root owns its buffer.
struct Owns {
  enum Kind : uint8_t { Unknown, Never, Always, Sometimes };
  bool join(Owns other) {
    Kind before = std::exchange(kind, Kind(kind | other.kind));
    return kind != before;
  }
  Kind kind = Unknown;
};

class Ownership {
public:
  struct Exit;

  struct Root {
    /// Null for a root that only stands for several lenders.
    Value value;
    Block *block;
    /// Set for a value that has turned out to be a view of another root.
    Root *sameAs = nullptr;
    /// For a value in which paths meet.
    Slot *slot = nullptr;
    SmallVector<Root *, 1> lenders;
    Owns::Kind owns = Owns::Never;
    /// In its own block, or null.
    Operation *lastUser = nullptr;
    unsigned numUsesByLastUser = 0;
    bool isBorrowed = false;
    /// Whether a loop takes its buffer over.
    bool isHandedToLoop = false;
    /// Whether the program frees it, or may use it at any time.
    bool isLeftAlone = false;
    unsigned visit = 0;
  };

  /// What one terminator does with the buffers that end with it.
  struct Exit {
    struct Flow {
      OpOperand *source;
      /// The root that it flows into, or null for a result of the function.
      Root *target;
      /// The root whose ownership goes along, or null.
      Root *giver = nullptr;
      /// Whether it may be in the buffer of one of `tangled`.
      bool isTangled = false;
    };
    Operation *terminator;
    SmallVector<Flow, 1> flows;
    /// Each is freed, unless a flow turns out to be in its buffer.
    SmallVector<Root *, 0> tangled;
  };

  /// A free goes after `after`, or else at the start of `block`.
  struct Free {
    Root *root;
    Block *block;
    Operation *after;
  };

  /// Says of a memref result of a call whether the caller owns it.
  using ResultOracle = function_ref<bool(Value)>;

  /// Each edge that has operands must leave a branch with one successor.
  Ownership(const Body &body, const CalleeSummaries &callees,
            const ManagedBuffers &managed, const DeallocationOptions &options,
            ResultOracle isOwnedResult);

  /// Whether `result` is a heap buffer that its op hands over to be freed.
  static bool startsOwned(Value result, const DeallocationOptions &options,
                          ResultOracle isOwnedResult);

  ArrayRef<Free> frees() const { return allFrees; }
  const std::deque<Exit> &exits() const { return allExits; }
  /// The roots in which paths meet. Those of one op or block are in order.
  ArrayRef<Root *> merges() const { return allMerges; }
  /// The root that hands its buffer to a loop through `init`, or null.
  Root *giverOf(OpOperand *init) const { return loopGivers.lookup(init); }
  Owns::Kind ownershipOf(const Exit &exit, const Exit::Flow &flow);

private:
  // Roots.cpp
  Root *addRoot(Value value, Block *block);
  Root *rootOf(Value value);
  void findRoots(Region &region);
  void findRoots(Operation *op);
  void addMerges(MutableArrayRef<Slot> slots, Block *entry);
  void dropTrivialMerges(Operation *op, MutableArrayRef<Slot> slots);
  void dropTrivialBlockArguments(ArrayRef<Block *> blocks);
  void noteUses(Region &region);
  void noteUse(OpOperand &use);
  void addUse(Root *root, Operation *user);
  void leaveAlone(Root *root);

  // Ownership.cpp
  bool lend(Root *lender, Root *borrower);
  void connect(Region &region);
  void connect(Operation *op, MutableArrayRef<Slot> slots);
  void connectBlocks(Region &region, ArrayRef<Block *> blocks);
  bool lendOuterRoots(ArrayRef<Root *> from, Root *borrower,
                      function_ref<bool(Root *)> isInner);
  bool sortOut(Exit &exit, function_ref<bool(Root *)> endsHere,
               bool tanglesAll);
  void sortOutExits(ArrayRef<Exit *> exits,
                    function_ref<bool(Exit &, Root *)> endsAt);
  Exit &exitAt(Operation *terminator);
  void solveOwnership();
  void placeFrees();
  void placeFreesInBlocks(Region &region, ArrayRef<Root *> own);
  void addFree(Root *root, Block *block, Operation *after);

  Operation *function;
  const CalleeSummaries &callees;
  const ManagedBuffers &managed;
  const DeallocationOptions &options;
  ResultOracle isOwnedResult;
  BufferAliases classifier;

  std::deque<Root> roots;
  SideTable<Value, Root *> rootTable;
  DenseMap<const void *, SmallVector<Slot, 0>> slotsAt;
  std::vector<Root *> allMerges;
  /// For each op with slots, a root that may lend to all its results.
  DenseMap<Operation *, Root *> lendersOfResults;
  /// For a root in a region of several blocks, each op there that uses it.
  DenseMap<Root *, SmallVector<Operation *, 2>> usersInBlocks;
  DenseSet<std::pair<Root *, Root *>> loans;
  DenseMap<OpOperand *, Root *> loopGivers;
  std::deque<Exit> allExits;
  DenseMap<Operation *, Exit *> exitTable;
  /// The roots that an exit deals with, and the block of that exit.
  DenseSet<std::pair<Root *, Block *>> passedOn;
  std::vector<Free> allFrees;
  unsigned lastVisit = 0;
};

inline bool isBufferType(Type type) { return isa<BaseMemRefType>(type); }

} // namespace cairn

#endif // CAIRN_LIB_MEMORY_DEALLOCATE_OWNERSHIP_H
