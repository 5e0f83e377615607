//===- Observations.h - The values that a run computed --------------------===//
//
// A reduction puts them in place of the ops that computed them, which keeps a
// miscompile alive more often than a zero does.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_REDUCE_OBSERVATIONS_H
#define CAIRN_LIB_DEBUG_REDUCE_OBSERVATIONS_H

#include "Debug/Miscompile/MiscompileSearch.h"

namespace cairn {

using ObservedValues = DenseMap<Value, Attribute>;

/// A value in a loop takes many, and any may be the one that matters. Each
/// sample has every value that was seen, as it was the first time, the second,
/// and so on at widening intervals, or else the last time.
using Observations = std::vector<ObservedValues>;

/// Watches the start of a run, or all of a short one. There is at least one
/// sample.
Observations observe(Operation *module, const TrialRun &run,
                     exec::RunOptions options);

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_REDUCE_OBSERVATIONS_H
