//===- Folds.cpp - Folds of math ops --------------------------------------===//
//
// Transcendental functions are folded with the host's C library, and so only
// in f32 and f64. The ops that upstream never folds are left alone here too.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Arith/Hooks.h"
#include "Dialect/Arith/IR/Folding.h"
#include "Dialect/Math/Hooks.h"
#include "cairn/Interfaces/IndexWidth.h"

#include <cmath>

using namespace cairn;
using namespace cairn::math;
using arith::Constants;
using arith::MaybeFloat;
using arith::MaybeInt;

Operation *math::materializeConstant(Builder &builder, Attribute value,
                                     Type type) {
  return arith::materializeConstant(builder, value, type);
}

//===----------------------------------------------------------------------===//
// Integers
//===----------------------------------------------------------------------===//

static FoldResult foldAbsI(AbsIOp op, Constants constants) {
  return arith::foldBits(op.type(), constants,
                         [](ArrayRef<APInt> x) { return x[0].abs(); });
}

template <unsigned (APInt::*Count)() const>
static FoldResult foldBitCount(Operation *op, Constants constants) {
  Type type = op->result().type();
  bool isIndex = elementTypeOrSelf(type).isIndex();
  return arith::foldBits(type, constants, [&](ArrayRef<APInt> x) {
    APInt bits = isIndex ? x[0].trunc(indexWidthAt(op)) : x[0];
    return APInt(x[0].getBitWidth(), (bits.*Count)());
  });
}

static MaybeInt power(APInt base, APInt exponent) {
  APInt result(base.getBitWidth(), 1);
  if (exponent.isNegative()) {
    if (base.isZero())
      return std::nullopt;
    // Only 1 and -1 have a whole reciprocal, which is themselves.
    if (!base.abs().isOne())
      return APInt::getZero(base.getBitWidth());
    return exponent[0] ? base : result;
  }
  for (; !exponent.isZero(); exponent.lshrInPlace(1), base *= base)
    if (exponent[0])
      result *= base;
  return result;
}

static FoldResult foldIPowI(IPowIOp op, Constants constants) {
  return arith::foldInts(op.type(), constants, power);
}

//===----------------------------------------------------------------------===//
// Exact operations on floats
//===----------------------------------------------------------------------===//

static FoldResult foldAbsF(AbsFOp op, Constants constants) {
  return arith::foldFloats(op.type(), constants,
                           [](ArrayRef<APFloat> x) { return abs(x[0]); });
}

static FoldResult foldCopySign(CopySignOp op, Constants constants) {
  return arith::foldFloats(op.type(), constants, [](ArrayRef<APFloat> x) {
    return APFloat::copySign(x[0], x[1]);
  });
}

template <llvm::RoundingMode Mode>
static FoldResult foldRounding(Operation *op, Constants constants) {
  auto round = [](ArrayRef<APFloat> x) -> MaybeFloat {
    // `APFloat` rounds by adding a power of two, which a narrow type may lack.
    const llvm::fltSemantics &type = x[0].getSemantics();
    bool isNarrow = APFloat::semanticsSizeInBits(type) <= 8;
    APFloat result =
        isNarrow ? *arith::roundTo(APFloat::IEEEdouble(), x[0]) : x[0];
    result.roundToIntegral(Mode);
    return isNarrow ? arith::roundTo(type, result) : result;
  };
  return arith::foldFloats(op->result().type(), constants, round);
}

template <bool (APFloat::*Test)() const>
static FoldResult foldClassification(Operation *op, Constants constants) {
  MaybeFloat value = arith::uniformFloat(constants[0]);
  if (!value)
    return {};
  return arith::intAttr(op->result().type(), ((*value).*Test)());
}

//===----------------------------------------------------------------------===//
// The C library
//===----------------------------------------------------------------------===//

/// Whether the argument is one that `op` is left to report at run time.
static bool isOutsideDomain(Operation *op, const APFloat &x) {
  if (isa<LogOp, Log2Op, Log10Op, SqrtOp>(op))
    return x.isNegative();
  return isa<Log1pOp>(op) && x < APFloat::getOne(x.getSemantics(), true);
}

/// `single` and `twice` take the same number of arguments as `op`.
template <typename... Float, typename... Double>
static Attribute callLibrary(Operation *op, Constants constants,
                             float (*single)(Float...),
                             double (*twice)(Double...)) {
  Type type = op->result().type();
  Type element = elementTypeOrSelf(type);
  auto call = [](auto function, auto first, auto last) {
    if constexpr (sizeof...(Float) == 1)
      return APFloat(function(first));
    else
      return APFloat(function(first, last));
  };
  return arith::foldFloats(
      type, constants, [&](ArrayRef<APFloat> x) -> MaybeFloat {
        if (!(element.isF32() || element.isF64()) || isOutsideDomain(op, x[0]))
          return std::nullopt;
        if (element.isF32())
          return call(single, x[0].convertToFloat(), x.back().convertToFloat());
        return call(twice, x[0].convertToDouble(), x.back().convertToDouble());
      });
}

template <float (*Single)(float), double (*Double)(double)>
static FoldResult foldUnary(Operation *op, Constants constants) {
  return callLibrary(op, constants, Single, Double);
}

template <float (*Single)(float, float), double (*Double)(double, double)>
static FoldResult foldBinary(Operation *op, Constants constants) {
  return callLibrary(op, constants, Single, Double);
}

void math::addRewrites(PatternSet &patterns) {
  using llvm::RoundingMode;
  patterns.addFold<foldAbsI>();
  patterns.addFold<foldIPowI>();
  patterns.addFold<foldAbsF>();
  patterns.addFold<foldCopySign>();

  const std::pair<const OpDef &, Fold> folds[] = {
      {CountLeadingZerosOp::definition, foldBitCount<&APInt::countl_zero>},
      {CountTrailingZerosOp::definition, foldBitCount<&APInt::countr_zero>},
      {CtPopOp::definition, foldBitCount<&APInt::popcount>},
      {CeilOp::definition, foldRounding<RoundingMode::TowardPositive>},
      {FloorOp::definition, foldRounding<RoundingMode::TowardNegative>},
      {RoundEvenOp::definition, foldRounding<RoundingMode::NearestTiesToEven>},
      {IsFiniteOp::definition, foldClassification<&APFloat::isFinite>},
      {IsInfOp::definition, foldClassification<&APFloat::isInfinity>},
      {IsNaNOp::definition, foldClassification<&APFloat::isNaN>},
      {IsNormalOp::definition, foldClassification<&APFloat::isNormal>},
      {AcosOp::definition, foldUnary<acosf, acos>},
      {AcoshOp::definition, foldUnary<acoshf, acosh>},
      {AsinOp::definition, foldUnary<asinf, asin>},
      {AsinhOp::definition, foldUnary<asinhf, asinh>},
      {AtanOp::definition, foldUnary<atanf, atan>},
      {AtanhOp::definition, foldUnary<atanhf, atanh>},
      {CosOp::definition, foldUnary<cosf, cos>},
      {CoshOp::definition, foldUnary<coshf, cosh>},
      {ErfOp::definition, foldUnary<erff, erf>},
      {ErfcOp::definition, foldUnary<erfcf, erfc>},
      {ExpOp::definition, foldUnary<expf, exp>},
      {Exp2Op::definition, foldUnary<exp2f, exp2>},
      {ExpM1Op::definition, foldUnary<expm1f, expm1>},
      {LogOp::definition, foldUnary<logf, log>},
      {Log10Op::definition, foldUnary<log10f, log10>},
      {Log1pOp::definition, foldUnary<log1pf, log1p>},
      {Log2Op::definition, foldUnary<log2f, log2>},
      {RoundOp::definition, foldUnary<roundf, round>},
      {SinOp::definition, foldUnary<sinf, sin>},
      {SinhOp::definition, foldUnary<sinhf, sinh>},
      {SqrtOp::definition, foldUnary<sqrtf, sqrt>},
      {TanOp::definition, foldUnary<tanf, tan>},
      {TanhOp::definition, foldUnary<tanhf, tanh>},
      {TruncOp::definition, foldUnary<truncf, trunc>},
      {Atan2Op::definition, foldBinary<atan2f, atan2>},
      {PowFOp::definition, foldBinary<powf, pow>},
  };
  for (const auto &[def, fold] : folds)
    patterns.addFold(def, fold);
}
