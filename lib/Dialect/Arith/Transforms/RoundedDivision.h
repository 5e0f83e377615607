//===- RoundedDivision.h - Division that rounds up or down ----------------===//
//
// Machines divide toward zero. The other roundings are built from that, in the
// same way out of arith ops and out of llvm ops.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_ARITH_TRANSFORMS_ROUNDEDDIVISION_H
#define CAIRN_LIB_DIALECT_ARITH_TRANSFORMS_ROUNDEDDIVISION_H

#include "cairn/IR/Builder.h"

namespace cairn {

enum class RoundedDivision : uint8_t { SignedUp, SignedDown, UnsignedUp };

/// One dialect's integer ops. `compare` has the predicate in its first slot,
/// numbered as `arith.cmpi` has it.
struct IntegerOps {
  const OpDef &add, &sub, &mul, &divideSigned, &divideUnsigned;
  const OpDef &bitAnd, &compare, &select;
};

/// `constant` gives a number in the type of the operands.
Value buildRoundedDivision(const Builder &builder, const IntegerOps &ops,
                           RoundedDivision kind, Value lhs, Value rhs,
                           function_ref<Value(int64_t)> constant);

} // namespace cairn

#endif // CAIRN_LIB_DIALECT_ARITH_TRANSFORMS_ROUNDEDDIVISION_H
