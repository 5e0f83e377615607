//===- IndexRanges.h - Bounds on integers and indices ---------------------===//
//
// Looks a few steps up the computation of a value, which is enough to see that
// the size of a buffer is a minimum, a remainder or a loop counter.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_ANALYSIS_DATAFLOW_INDEXRANGES_H
#define CAIRN_LIB_ANALYSIS_DATAFLOW_INDEXRANGES_H

#include "cairn/IR/AffineMap.h"
#include "cairn/IR/Operation.h"

namespace cairn {

namespace scf {
struct Grid;
} // namespace scf

/// The signed numbers from `least` to `most`.
struct Range {
  int64_t least = INT64_MIN;
  int64_t most = INT64_MAX;

  bool isNonNegative() const { return least >= 0; }
};

class IndexRanges {
public:
  /// `value` is an integer or an index. No IR that was seen may be erased while
  /// this object is in use.
  Range of(Value value) { return of(value, 0); }

private:
  Range of(Value value, unsigned depth);
  Range ofResult(Operation *op, unsigned depth);
  Range ofCounter(BlockArgument counter, unsigned depth);
  Range ofGrid(const scf::Grid &grid, unsigned dim, unsigned depth);
  Range ofSize(Value buffer, unsigned dim, unsigned depth);
  Range ofExtreme(AffineMap map, ValueRange operands, bool isMax,
                  unsigned depth);

  DenseMap<Value, Range> known;
};

} // namespace cairn

#endif // CAIRN_LIB_ANALYSIS_DATAFLOW_INDEXRANGES_H
