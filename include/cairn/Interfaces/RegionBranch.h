//===- RegionBranch.h - How control moves between an op's regions ---------===//
//
// Says which region of an op may run next. What values go along with control is
// the business of `Forwarding`, in ControlFlow.h.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_INTERFACES_REGIONBRANCH_H
#define CAIRN_INTERFACES_REGIONBRANCH_H

#include "cairn/IR/Operation.h"

namespace cairn {

/// The constant that the caller knows a value to hold, or null.
using ConstantLookup = function_ref<Attribute(Value)>;
/// Told of a region that may run next, or of null if the op may finish.
using RegionCallback = function_ref<void(Region *)>;

struct RegionBranch {
  static const char id;
  /// Lists where control may go when it leaves the region `from`, or when it
  /// reaches the op, if `from` is null. A region without blocks is never
  /// listed. `constantOf` is asked about the operands of the op and of its
  /// terminators, and may rule some successors out.
  void (*forEachSuccessor)(Operation *op, Region *from,
                           ConstantLookup constantOf, RegionCallback visit);
};

/// As above, for any op. One without `RegionBranch` may go anywhere, except
/// that a region does not follow itself under the trait `RegionsRunOnce`.
void forEachRegionSuccessor(Operation *op, Region *from,
                            ConstantLookup constantOf, RegionCallback visit);

/// For an op that runs at most one of its regions, once. `chosen` is that
/// region, or null if it is not known.
void forEachAlternative(Operation *op, Region *from, Region *chosen,
                        RegionCallback visit);

/// Implements `RegionBranch` for an op that runs exactly one of its regions,
/// once. Choosing a region without blocks finishes the op.
extern const RegionBranch runsOneRegion;
/// Implements `RegionBranch` for an op that runs its only region any number of
/// times, which may be none.
extern const RegionBranch repeatsRegion;

} // namespace cairn

#endif // CAIRN_INTERFACES_REGIONBRANCH_H
