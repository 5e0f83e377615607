//===- Arithmetic.h - What each operation on numbers gives ----------------===//
//
// The whole meaning of arithmetic, for any type, with its poison and undefined
// cases. The dispatch loop has short cuts for the ordinary cases of common
// operations, and comes here for the rest. Nothing is shared with the folders,
// or one mistake would hide itself.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_EXECUTION_ARITHMETIC_H
#define CAIRN_EXECUTION_ARITHMETIC_H

#include "cairn/Execution/Layout.h"
#include "cairn/Execution/Monitor.h"

namespace cairn::exec {

// clang-format off
enum class Fn : uint8_t {
  // Integers.
  Add, Sub, Mul, And, Or, Xor, Nand, Shl, LShr, AShr, SMin, SMax, UMin, UMax,
  SDiv, UDiv, SRem, URem, FloorDiv, CeilDiv, UCeilDiv, FloorMod,
  Carry, UMulOverflow, SMulHigh, UMulHigh, Abs, Ctlz, Cttz, CtPop, Power,
  IncrementWrap, DecrementWrap, SubIfFits, SubSaturating,
  Compare, SignedResize, UnsignedResize,
  // Floats, exactly rounded.
  FAdd, FSub, FMul, FDiv, FRem, FNeg, FAbs, CopySign, Fma,
  Maximum, Minimum, MaxNum, MinNum, Ceil, Floor, Trunc, Round, RoundEven,
  FCompare, Classify, FResize, FromSigned, FromUnsigned, ToSigned, ToUnsigned,
  Bitcast, Sqrt,
  // Floats, as precise as the C library or a formula is.
  Acos, Acosh, Asin, Asinh, Atan, Atan2, Atanh, Cbrt, Cos, Cosh, Erf, Erfc,
  Exp, Exp2, ExpM1, Log, Log10, Log1p, Log2, Pow, PowI, Sin, Sinh, Tan, Tanh,
};
// clang-format on

/// The outcomes of a comparison. A predicate is the set that it accepts.
enum Relation : uint8_t {
  Less = 1,
  Equal = 2,
  Greater = 4,
  Unordered = 8,
  /// For integers, which are never unordered.
  AsUnsigned = 8,
};

struct Calculation {
  /// What makes the result poison, or lets it vary.
  enum Flag : uint8_t {
    NoSignedWrap = 1,
    NoUnsignedWrap = 2,
    /// The op's own promise: an exact division or shift, a disjoint `or`, a
    /// cast of no negative, `abs` of no least value, or a count of no zero.
    Promise = 4,
    /// Affine arithmetic, which is simplified as if it never wrapped, and
    /// divides only by positive numbers.
    Affine = 8,
    NoNaNs = 16,
    NoInfinities = 32,
    FastMath = 64,
    /// A lowering is free to round it otherwise.
    Loose = 128,
  };

  Fn fn;
  uint8_t flags = 0;
  /// A predicate, a mask of float classes, or a rounding mode.
  uint16_t parameter = 0;
  /// Scalars or vectors. A scalar operand serves every lane.
  const Layout *result = nullptr;
  SmallVector<const Layout *, 3> operands;

  bool has(Flag flag) const { return (flags & flag) != 0; }
};

bool calculate(Monitor &monitor, const Calculation &calculation,
               ArrayRef<const Cell *> operands, Cell *result);

/// The result in one lane.
struct Answer {
  Answer(APInt bits, State state = State::Defined)
      : bits(std::move(bits)), state(state) {}

  APInt bits;
  State state;
};

/// The divisor, if there is one, must be valid.
Answer calculateInteger(const Calculation &calculation, ArrayRef<APInt> x);
Answer calculateFloat(const Calculation &calculation, ArrayRef<APInt> x,
                      Variation &variation);

/// A function of the C library, by its name for doubles.
struct MathFunction {
  StringLiteral name;
  Fn fn;
  unsigned numOperands = 1;
};

ArrayRef<MathFunction> mathFunctions();

} // namespace cairn::exec

#endif // CAIRN_EXECUTION_ARITHMETIC_H
