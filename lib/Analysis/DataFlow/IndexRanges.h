//===- IndexRanges.h - Bounds on integers and indices ---------------------===//
//
// Follows the computation of a value backwards, through ops that implement
// `RangeInference` and the induction variables of loops. That is enough to see
// that the size of a buffer is a minimum, a remainder or a loop counter. Each
// value is worked out once, and only if some question depends on it.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_ANALYSIS_DATAFLOW_INDEXRANGES_H
#define CAIRN_LIB_ANALYSIS_DATAFLOW_INDEXRANGES_H

#include "Analysis/DataFlow/Solver.h"
#include "cairn/Interfaces/IntegerRanges.h"

namespace cairn {

class IndexRanges {
public:
  /// `value` is an integer or an index. No IR that was seen may be changed
  /// while this object is in use.
  IntegerRange of(Value value);

private:
  struct State {
    /// Empty until the ranges of all that the value is computed from are known.
    std::optional<IntegerRange> range;

    bool join(const State &other);
  };

  void visit(Value value);

  Solver<Value, State> solver;
};

} // namespace cairn

#endif // CAIRN_LIB_ANALYSIS_DATAFLOW_INDEXRANGES_H
