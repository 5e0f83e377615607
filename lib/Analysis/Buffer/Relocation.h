//===- Relocation.h - Which heap buffers can live somewhere else ----------===//
//
// Promotion to the stack and planning into an arena both give a buffer a place
// that is never freed. That is right only if all its uses are in sight, and if
// each op that may free it frees only buffers that move too.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_ANALYSIS_BUFFER_RELOCATION_H
#define CAIRN_LIB_ANALYSIS_BUFFER_RELOCATION_H

#include "Analysis/Buffer/BufferAliases.h"
#include "Analysis/DataFlow/IndexRanges.h"

namespace cairn {

/// Why a buffer stays on the heap.
struct Obstacle {
  /// Completes "because it is ...".
  StringRef reason;
  /// What is responsible, unless it is the allocation itself.
  std::optional<Location> where;

  /// Appends the reason to a diagnostic about the buffer.
  void explain(InFlightDiagnostic &diagnostic) const;
};

/// For each allocation, a use that keeps it where it is.
/// `allowsParallelUses` is for a place that threads may share.
std::vector<std::optional<Obstacle>> findObstacles(const BufferAliases &aliases,
                                                   bool allowsParallelUses);

/// Buffers that may be freed by the same op. They move together or not at all.
struct FreeGroup {
  SmallVector<BufferAliases::Index, 1> members;
  SmallVector<Operation *, 1> frees;
  std::optional<Obstacle> obstacle;
};

/// Puts each allocation in one group.
std::vector<FreeGroup> formFreeGroups(const BufferAliases &aliases);

/// The greatest shape that an allocation of `type` may have. A size with no
/// known bound is INT64_MAX.
SmallVector<int64_t, 4> boundShape(IndexRanges &ranges, ShapedType type,
                                   ValueRange dynamicSizes);

} // namespace cairn

#endif // CAIRN_LIB_ANALYSIS_BUFFER_RELOCATION_H
