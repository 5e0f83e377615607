//===- MemoryUsage.h - The memory that each function needs ----------------===//
//
// Read off the IR, so it holds for a module that was planned earlier, and for
// one that never was.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_MEMORY_MEMORYUSAGE_H
#define CAIRN_LIB_DEBUG_MEMORY_MEMORYUSAGE_H

#include "cairn/IR/Operation.h"

namespace cairn {

/// A planned buffer, or the part of an arena that a callee uses.
struct BufferUsage {
  /// The op that computes its contents.
  std::string op;
  std::string type;
  std::string location;
  uint64_t offset = 0, bytes = 0;
  /// When it is live, counting only the times at which some buffer begins. Both
  /// ends are included.
  unsigned first = 0, last = 0;
};

struct ArenaUsage {
  /// "heap", "static", "argument" or "stack".
  StringRef place;
  /// Empty for the default memory space.
  std::string space;
  uint64_t bytes = 0, alignment = 1;
  /// The most bytes that are live at once, and the first time at which they
  /// are.
  uint64_t lowerBound = 0;
  unsigned peakTime = 0;
  std::vector<BufferUsage> buffers;

  /// The largest first.
  SmallVector<const BufferUsage *> liveAtPeak() const;
};

struct FunctionUsage {
  std::string name;
  std::vector<ArenaUsage> arenas;
  /// The sum of the allocations of static size. That of the heap leaves out
  /// arenas.
  uint64_t stackBytes = 0, heapBytes = 0;
  unsigned numHeapBuffers = 0;
  /// How many allocations have a size that only the run will tell.
  unsigned numUnsizedOnStack = 0, numUnsizedOnHeap = 0;
};

std::vector<FunctionUsage> findMemoryUsage(Operation *root);

void printMemoryReport(ArrayRef<FunctionUsage> functions, raw_ostream &os);
void printMemoryReportAsJSON(ArrayRef<FunctionUsage> functions,
                             raw_ostream &os);
/// One page with no script, which draws time against offset.
void writeMemoryPage(ArrayRef<FunctionUsage> functions, StringRef title,
                     raw_ostream &os);

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_MEMORY_MEMORYUSAGE_H
