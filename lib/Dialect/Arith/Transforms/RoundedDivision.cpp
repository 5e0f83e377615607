//===- RoundedDivision.cpp - Division that rounds up or down --------------===//

#include "Dialect/Arith/Transforms/RoundedDivision.h"
#include "cairn/Dialect/Arith/Ops.h"

using namespace cairn;

Value cairn::buildRoundedDivision(const Builder &builder, const IntegerOps &ops,
                                  RoundedDivision kind, Value lhs, Value rhs,
                                  function_ref<Value(int64_t)> constant) {
  using enum arith::CmpIPredicate;
  auto emit = [&](const OpDef &def, ValueRange operands) {
    return builder.create(def, operands.back().type(), operands)->result();
  };
  auto test = [&](arith::CmpIPredicate predicate, Value a, Value b) {
    Attribute slot = IntegerAttr::getI64(builder.context(), int64_t(predicate));
    return builder.create(ops.compare, boolLike(a.type()), {a, b}, slot)
        ->result();
  };

  Value zero = constant(0);
  if (kind == RoundedDivision::UnsignedUp) {
    // Adding `rhs - 1` first could wrap.
    Value isZero = test(eq, lhs, zero);
    Value one = constant(1);
    Value below = emit(ops.divideUnsigned, {emit(ops.sub, {lhs, one}), rhs});
    return emit(ops.select, {isZero, zero, emit(ops.add, {below, one})});
  }

  // Truncation went the wrong way if it lost something, and the true quotient
  // has the sign of the wanted direction.
  bool roundsUp = kind == RoundedDivision::SignedUp;
  Value step = constant(roundsUp ? 1 : -1);
  Value quotient = emit(ops.divideSigned, {lhs, rhs});
  Value isInexact = test(ne, lhs, emit(ops.mul, {quotient, rhs}));
  Value isLhsNegative = test(slt, lhs, zero);
  Value isRhsNegative = test(slt, rhs, zero);
  Value hasSign = test(roundsUp ? eq : ne, isLhsNegative, isRhsNegative);
  Value mustStep = emit(ops.bitAnd, {isInexact, hasSign});
  return emit(ops.select,
              {mustStep, emit(ops.add, {quotient, step}), quotient});
}
