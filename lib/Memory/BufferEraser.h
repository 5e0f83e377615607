//===- BufferEraser.h - Erases dead buffers and all they touch ------------===//
//
// A dead buffer takes with it everything that is computed from it. If that
// includes a write to another dead buffer, the other goes too, or it would be
// read uninitialised. So the IR is valid, and means the same, after each
// commit.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_MEMORY_BUFFERERASER_H
#define CAIRN_LIB_MEMORY_BUFFERERASER_H

#include "Analysis/Buffer/BufferLiveness.h"
#include "cairn/IR/Builder.h"
#include "cairn/IR/Handle.h"
#include "cairn/Interfaces/Constants.h"
#include "llvm/ADT/SetVector.h"

namespace cairn {

class BufferEraser {
public:
  BufferEraser(const BufferAliases &aliases, const BufferLiveness &liveness)
      : aliases(aliases), flows(aliases.flows()), liveness(liveness),
        deadAliases(aliases.size()), writtenAliases(aliases.size()) {}

  /// Adds an allocation that is not needed to the next commit.
  void markDead(BufferAliases::Index allocation);
  /// Whether the allocation is in the next commit or was in an earlier one.
  bool isDead(BufferAliases::Index allocation) const {
    return deadAliases[allocation];
  }
  void commit();
  /// Whether a commit has changed what the analyses know, so that no other may
  /// follow.
  bool isStale() const { return analysesAreStale; }
  /// Erases the loops and conditionals that the commits left with nothing to
  /// do. This comes last, so that each is searched only once.
  void eraseEmptiedOps();

private:
  // Finding what goes.
  void markDead(Value value);
  void markDead(Operation *op);
  void markQueriedBuffersDead(Operation *op);
  void markSourcesDead(BufferAliases::Index alias);
  void visit(Value value);
  void visit(Operation *op);

  // Passing sizes, or nothing, where buffers were passed.
  void rerouteFlows();
  void appendSizes(Operation *user, Value buffer, Value target,
                   SmallVectorImpl<Value> &operands);
  void editBranch(Operation *branch);
  void editOperands(Operation *op,
                    const DenseMap<OpOperand *, Value> &targetOf);
  void editResults(Operation *op);
  void chooseSizes(Operation *choice);

  // Answering queries.
  void answerQueries();
  FoldResult sizeOf(Value buffer, unsigned dim);

  // Erasing.
  void eraseDead();
  void noteLeftover(Operation *op);
  void noteLeftoversOf(Operation *op);
  void eraseLeftovers();

  const BufferAliases &aliases;
  const Flows &flows;
  const BufferLiveness &liveness;
  std::vector<bool> deadAliases;
  /// The aliases whose sources are dead too.
  std::vector<bool> writtenAliases;
  SideTable<Value, bool> deadValues;
  SideTable<Operation *, bool> deadOps;
  bool analysesAreStale = false;
  /// Ops that are not live, and from whose regions something was erased.
  SmallVector<Handle<Operation *>> thinnedOps;
  SideTable<Operation *, bool> isThinned;

  // The state of one commit.
  SmallVector<Value> pendingValues;
  SmallVector<Operation *> ops;
  size_t numOpsVisited = 0;
  /// The dead targets of flows.
  SmallVector<Value> targets;
  /// Results of dead ops that are needed all the same.
  SmallVector<Value> queries;
  DenseMap<std::pair<Value, unsigned>, FoldResult> sizes;
  /// Ops that may have served only what is dead.
  llvm::SetVector<Operation *> leftovers;
};

} // namespace cairn

#endif // CAIRN_LIB_MEMORY_BUFFERERASER_H
