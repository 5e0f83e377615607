//===- LiveRanges.h - From the first use of a buffer to its last ----------===//
//
// Numbers the ops of a body, and gives each allocation a range of those
// numbers. Two buffers whose ranges are disjoint are never in use at once,
// provided that neither is live across the iterations of a loop around its
// allocation. Lifetimes.h tells which are.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_ANALYSIS_BUFFER_LIVERANGES_H
#define CAIRN_LIB_ANALYSIS_BUFFER_LIVERANGES_H

#include "Analysis/Buffer/BufferAliases.h"

namespace cairn {

/// Whether the use may read or write elements of the buffer.
bool touchesElements(const BufferAliases::Use &use);

class LiveRanges {
public:
  /// Both ends are included.
  struct Range {
    unsigned first = 0, last = 0;
  };

  LiveRanges(Operation *root, const BufferAliases &aliases);

  /// Covers an op with all that is inside it.
  Range of(Operation *op) const { return extents.lookup(op); }
  /// Freeing a buffer, or making a view of it, is no use of its elements. If
  /// nothing touches those, the range is a moment of its own after the body, so
  /// that it overlaps no other.
  Range ofAllocation(BufferAliases::Index allocation) const;
  /// The last op that has an alias of the buffer as an operand, frees apart.
  /// Null if there is none.
  Operation *lastUser(BufferAliases::Index allocation) const {
    return lastOfAll[allocation];
  }
  /// The first op that reads or writes it, or null.
  Operation *firstAccessor(BufferAliases::Index allocation) const {
    return firstAccess[allocation];
  }

private:
  void number(Region &region);
  Range coverRepeats(Operation *user, Operation *allocation) const;

  const BufferAliases &aliases;
  unsigned lastPosition = 0;
  SideTable<Operation *, Range> extents;
  DenseMap<Region *, Range> cyclicRegions;
  std::vector<Operation *> firstAccess, lastAccess, lastOfAll;
};

} // namespace cairn

#endif // CAIRN_LIB_ANALYSIS_BUFFER_LIVERANGES_H
