//===- Speculation.cpp - When math ops may run for nothing ----------------===//
//
// Always, apart from the integer powers.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Math/Hooks.h"
#include "cairn/Interfaces/Constants.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;

// A power becomes a loop over the bits of its exponent, which therefore must
// not be poison. Zero has no negative power.
const Speculation math::powerSpeculation = {[](Operation *op) {
  return constantInt(op->operand(1)).value_or(-1) >= 0;
}};
