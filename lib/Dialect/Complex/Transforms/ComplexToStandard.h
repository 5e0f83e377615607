//===- ComplexToStandard.h - Complex arithmetic on the parts --------------===//

#ifndef CAIRN_LIB_DIALECT_COMPLEX_TRANSFORMS_COMPLEXTOSTANDARD_H
#define CAIRN_LIB_DIALECT_COMPLEX_TRANSFORMS_COMPLEXTOSTANDARD_H

#include "Dialect/Complex/ComplexPasses.h"

namespace cairn::complex {

/// False for the ops that only put a number together or take it apart.
bool computesWithParts(Operation *op);

/// Replaces an op that `computesWithParts` with arith and math ops.
void expandToParts(Operation *op, const ComplexRangeOptions &options);

} // namespace cairn::complex

#endif // CAIRN_LIB_DIALECT_COMPLEX_TRANSFORMS_COMPLEXTOSTANDARD_H
