//===- FloatArithmetic.cpp - Operations on floats -------------------------===//
//
// f32 and f64 are computed by the host, and narrower types in f32, as compiled
// code does, so that even the sign of a NaN is printed alike.
//
//===----------------------------------------------------------------------===//

#include "cairn/Execution/Arithmetic.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APSInt.h"

#include "Execution/Values/HostFloats.h"
#include <cmath>

using namespace cairn;
using namespace cairn::exec;
using llvm::fltSemantics;
using llvm::RoundingMode;

static constexpr RoundingMode nearest = RoundingMode::NearestTiesToEven;

ArrayRef<MathFunction> exec::mathFunctions() {
  // clang-format off
  static constexpr MathFunction functions[] = {
      {"acos", Fn::Acos}, {"acosh", Fn::Acosh}, {"asin", Fn::Asin},
      {"asinh", Fn::Asinh}, {"atan", Fn::Atan}, {"atan2", Fn::Atan2, 2},
      {"atanh", Fn::Atanh}, {"cbrt", Fn::Cbrt}, {"ceil", Fn::Ceil},
      {"copysign", Fn::CopySign, 2}, {"cos", Fn::Cos}, {"cosh", Fn::Cosh},
      {"erf", Fn::Erf}, {"erfc", Fn::Erfc}, {"exp", Fn::Exp},
      {"exp2", Fn::Exp2}, {"expm1", Fn::ExpM1}, {"fabs", Fn::FAbs},
      {"floor", Fn::Floor}, {"fma", Fn::Fma, 3}, {"fmax", Fn::MaxNum, 2},
      {"fmin", Fn::MinNum, 2}, {"fmod", Fn::FRem, 2}, {"log", Fn::Log},
      {"log10", Fn::Log10}, {"log1p", Fn::Log1p}, {"log2", Fn::Log2},
      {"nearbyint", Fn::RoundEven}, {"pow", Fn::Pow, 2},
      {"rint", Fn::RoundEven}, {"round", Fn::Round},
      {"roundeven", Fn::RoundEven}, {"sin", Fn::Sin}, {"sinh", Fn::Sinh},
      {"sqrt", Fn::Sqrt}, {"tan", Fn::Tan}, {"tanh", Fn::Tanh},
      {"trunc", Fn::Trunc},
  };
  // clang-format on
  return functions;
}

static Answer exactly(const APFloat &value) { return value.bitcastToAPInt(); }

static APFloat widen(APFloat value, const fltSemantics &to) {
  // `APFloat` would give a NaN with no fraction the bits of an infinity.
  if (value.isNaN() && APFloat::semanticsPrecision(value.getSemantics()) == 1)
    return APFloat::getQNaN(to);
  bool isInexact = false;
  value.convert(to, nearest, &isInexact);
  return value;
}

/// To a type that is only an exponent, which is cut from an f32.
static Answer toExponent(APFloat value) {
  bool isInexact = false;
  value.convert(APFloat::IEEEsingle(), nearest, &isInexact);
  APInt bits = value.bitcastToAPInt();
  APInt exponent = bits.extractBits(8, 23);
  isInexact |= bits != exponent.zext(32).shl(23) || !value.isNormal();
  return {exponent, isInexact ? State::Varying : State::Defined};
}

static Answer convert(APFloat value, const fltSemantics &to,
                      RoundingMode mode = nearest) {
  if (&to == &value.getSemantics())
    return exactly(value);
  if (!APFloat::semanticsHasZero(to))
    return toExponent(value);
  bool isFiniteOnly = !APFloat::semanticsHasNaN(to);
  if (isFiniteOnly && !value.isFinite())
    return {APInt::getZero(APFloat::semanticsSizeInBits(to)), State::Poison};
  if (value.isNaN())
    return exactly(widen(value, to));
  bool isInexact = false;
  value.convert(to, mode, &isInexact);
  // No standard says how such types round.
  return {value.bitcastToAPInt(),
          isFiniteOnly && isInexact ? State::Varying : State::Defined};
}

/// Through hexadecimal text, which is exact whatever the host's type is.
static long double toLongDouble(const APFloat &value) {
  char text[80];
  value.convertToHexString(text, 0, false, nearest);
  return std::strtold(text, nullptr);
}

static APFloat fromLongDouble(long double value, const fltSemantics &to) {
  char text[80];
  std::snprintf(text, sizeof(text), "%La", value);
  return {to, text};
}

static Answer applyToWide(Fn fn, APFloat a, const APFloat &b) {
  // clang-format off
  switch (fn) {
  case Fn::FAdd: return exactly(a + b);
  case Fn::FSub: return exactly(a - b);
  case Fn::FMul: return exactly(a * b);
  case Fn::FDiv: return exactly(a / b);
  case Fn::FRem: a.mod(b); return exactly(a);
  default: break;
  }
  // clang-format on
  long double result = onHost(fn, toLongDouble(a), toLongDouble(b));
  bool isPrecise = APFloat::semanticsPrecision(a.getSemantics()) ==
                   std::numeric_limits<long double>::digits;
  return {fromLongDouble(result, a.getSemantics()).bitcastToAPInt(),
          isPrecise ? State::Defined : State::Varying};
}

static Answer apply(Fn fn, const APFloat &a, const APFloat &b) {
  const fltSemantics &type = a.getSemantics();
  unsigned width = APFloat::semanticsSizeInBits(type);
  if (width > 64)
    return applyToWide(fn, a, b);
  if (width == 64)
    return APInt::doubleToBits(
        onHost(fn, a.convertToDouble(), b.convertToDouble()));
  auto asFloat = [](const APFloat &value) {
    return (&value.getSemantics() == &APFloat::IEEEsingle()
                ? value
                : widen(value, APFloat::IEEEsingle()))
        .convertToFloat();
  };
  return convert(APFloat(onHost(fn, asFloat(a), asFloat(b))), type);
}

/// A type that has every value that `type` has, and the special ones too.
static const fltSemantics &roomFor(const fltSemantics &type) {
  return APFloat::semanticsSizeInBits(type) < 16 ? APFloat::IEEEdouble() : type;
}

static Answer wholePower(const APFloat &base, const APInt &exponent) {
  const fltSemantics &type = roomFor(base.getSemantics());
  APFloat one = APFloat::getOne(type), result = one, square = widen(base, type);
  APInt magnitude = exponent.abs();
  for (unsigned bit = 0, e = magnitude.getActiveBits(); bit != e; ++bit) {
    if (magnitude[bit])
      result = result * square;
    square = square * square;
  }
  return convert(exponent.isNegative() ? one / result : result,
                 base.getSemantics());
}

static Answer extremum(Fn fn, const APFloat &a, const APFloat &b) {
  bool skipsNaN = fn == Fn::MaxNum || fn == Fn::MinNum;
  if (a.isNaN() || b.isNaN())
    return {(a.isNaN() == skipsNaN ? b : a).bitcastToAPInt(),
            skipsNaN && (a.isSignaling() || b.isSignaling()) ? State::Varying
                                                             : State::Defined};
  bool areBothZeros =
      a.isZero() && b.isZero() && a.isNegative() != b.isNegative();
  bool isLess = areBothZeros ? a.isNegative() : a < b;
  bool wantsLess = fn == Fn::Minimum || fn == Fn::MinNum;
  return {(isLess == wantsLess ? a : b).bitcastToAPInt(),
          skipsNaN && areBothZeros ? State::Varying : State::Defined};
}

static Answer roundToWhole(const APFloat &value, RoundingMode mode) {
  APFloat wide = widen(value, roomFor(value.getSemantics()));
  wide.roundToIntegral(mode);
  return convert(wide, value.getSemantics());
}

static Answer fusedMultiplyAdd(ArrayRef<APFloat> x) {
  const fltSemantics &type = roomFor(x[0].getSemantics());
  APFloat result = widen(x[0], type);
  result.fusedMultiplyAdd(widen(x[1], type), widen(x[2], type), nearest);
  return convert(result, x[0].getSemantics());
}

static Answer withSign(APFloat value, bool isNegative) {
  if (!APFloat::semanticsHasSignedRepr(value.getSemantics()))
    return {value.bitcastToAPInt(),
            isNegative ? State::Poison : State::Defined};
  if (value.isNegative() != isNegative)
    value.changeSign();
  return exactly(value);
}

static Answer fromInteger(const Calculation &c, const APInt &value) {
  const fltSemantics &type = *c.result->lane().semantics;
  APFloat result(roomFor(type));
  result.convertFromAPInt(value, c.fn == Fn::FromSigned, nearest);
  if (c.has(Calculation::Promise) && value.isNegative())
    return {convert(result, type).bits, State::Poison};
  return convert(result, type);
}

static Answer toInteger(const Calculation &c, const APFloat &value) {
  llvm::APSInt result(c.result->lane().width, c.fn == Fn::ToUnsigned);
  bool isExact = false;
  APFloat::opStatus status =
      value.convertToInteger(result, RoundingMode::TowardZero, &isExact);
  return {result,
          status == APFloat::opInvalidOp ? State::Poison : State::Defined};
}

static Relation relate(const APFloat &a, const APFloat &b) {
  return a < b ? Less : a > b ? Greater : a == b ? Equal : Unordered;
}

static Answer evaluate(const Calculation &c, ArrayRef<APInt> bits,
                       ArrayRef<APFloat> x) {
  if (c.fn == Fn::FromSigned || c.fn == Fn::FromUnsigned)
    return fromInteger(c, bits[0]);
  if (c.fn == Fn::Bitcast)
    return bits[0].zextOrTrunc(c.result->lane().width);
  const APFloat &a = x.front(), &b = x.back();
  // clang-format off
  switch (c.fn) {
  case Fn::FNeg: return withSign(a, !a.isNegative());
  case Fn::FAbs: return withSign(a, false);
  case Fn::CopySign: return withSign(a, b.isNegative());
  case Fn::Fma: return fusedMultiplyAdd(x);
  case Fn::Maximum: case Fn::Minimum: case Fn::MaxNum: case Fn::MinNum:
    return extremum(c.fn, a, b);
  case Fn::Ceil: return roundToWhole(a, RoundingMode::TowardPositive);
  case Fn::Floor: return roundToWhole(a, RoundingMode::TowardNegative);
  case Fn::Trunc: return roundToWhole(a, RoundingMode::TowardZero);
  case Fn::Round: return roundToWhole(a, RoundingMode::NearestTiesToAway);
  case Fn::RoundEven: return roundToWhole(a, nearest);
  case Fn::FCompare: return APInt(1, (c.parameter & relate(a, b)) != 0);
  case Fn::Classify: return APInt(1, (c.parameter & a.classify()) != 0);
  case Fn::FResize:
    return convert(a, *c.result->lane().semantics, RoundingMode(c.parameter));
  case Fn::ToSigned: case Fn::ToUnsigned: return toInteger(c, a);
  case Fn::PowI: return wholePower(a, bits[1]);
  default: return apply(c.fn, a, b);
  }
  // clang-format on
}

Answer exec::calculateFloat(const Calculation &c, ArrayRef<APInt> bits,
                            Variation &variation) {
  SmallVector<APFloat, 4> x;
  for (auto [layout, value] : llvm::zip_equal(c.operands, bits))
    if (const fltSemantics *type = layout->lane().semantics)
      x.emplace_back(*type, value);
  Answer answer = evaluate(c, bits, x);
  auto raise = [&](State state) {
    answer.state = std::max(answer.state, state);
  };

  if ((c.fn == Fn::Bitcast || c.fn == Fn::CopySign) && !x.empty() &&
      x.back().isNaN()) {
    variation.nanBits = true;
    raise(State::Varying);
  }
  variation.approximation |= c.fn >= Fn::Acos;
  variation.fastMath |= c.has(Calculation::FastMath);
  if (c.has(Calculation::FastMath) || c.has(Calculation::Loose))
    raise(State::Varying);
  if (!c.has(Calculation::FastMath))
    return answer;
  if (const fltSemantics *type = c.result->lane().semantics)
    x.emplace_back(*type, answer.bits);
  for (const APFloat &value : x)
    if ((c.has(Calculation::NoNaNs) && value.isNaN()) ||
        (c.has(Calculation::NoInfinities) && value.isInfinity()))
      raise(State::Poison);
  return answer;
}
