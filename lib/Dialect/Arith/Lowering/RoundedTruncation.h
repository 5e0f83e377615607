//===- RoundedTruncation.h - Narrowing a float in a given direction -------===//
//
// LLVM's constrained intrinsics do not choose a rounding mode: their argument
// only promises which mode the processor is in. So a directed truncation rounds
// to the nearest float, and then steps to its neighbour if that went the wrong
// way.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_ARITH_LOWERING_ROUNDEDTRUNCATION_H
#define CAIRN_LIB_DIALECT_ARITH_LOWERING_ROUNDEDTRUNCATION_H

#include "Conversion/LLVM/Lowering.h"
#include "cairn/Dialect/Arith/Ops.h"

namespace cairn {

/// Narrows `wide`, a float or a 1-D vector of floats, to `type`.
Value truncateRounding(Lowering &l, Value wide, Type type,
                       arith::RoundingMode mode);

} // namespace cairn

#endif // CAIRN_LIB_DIALECT_ARITH_LOWERING_ROUNDEDTRUNCATION_H
