//===- MathToLLVM.cpp - Lowers the math dialect ---------------------------===//
//
// An op becomes an intrinsic if LLVM has one, and otherwise a short formula, a
// loop or a call of the C library.
//
//===----------------------------------------------------------------------===//

#include "Conversion/LLVM/Elementwise.h"
#include "Dialect/Math/MathPasses.h"
#include "Dialect/Utils/Lowering/PartialLowering.h"
#include "cairn/Dialect/Math/Ops.h"

using namespace cairn;

//===----------------------------------------------------------------------===//
// Intrinsics and formulas
//===----------------------------------------------------------------------===//

/// For an intrinsic that can be told that one input gives poison. None does.
template <typename Target>
static LogicalResult lowerToTotal(Lowering &l, Operation *op) {
  return lowerByRows(
      l, op, [&](Type, ValueRange x) { return l.emit<Target>(x[0], false); });
}

template <llvm::FPClassTest Classes>
static LogicalResult lowerClassification(Lowering &l, Operation *op) {
  return lowerByRows(l, op, [&](Type, ValueRange x) {
    return l.emit<LLVM::IsFPClassOp>(x[0], int64_t(Classes));
  });
}

static LogicalResult lowerRsqrt(Lowering &l, Operation *op) {
  return lowerByRows(l, op, [&](Type type, ValueRange x) {
    Value root = l.emit<LLVM::SqrtOp>(x[0], fastMathOf(op));
    return l.emit<LLVM::FDivOp>(floatConstant(l, type, 1), root,
                                fastMathOf(op));
  });
}

static LogicalResult lowerClamp(Lowering &l, Operation *op) {
  return lowerByRows(l, op, [&](Type, ValueRange x) {
    Value capped = l.emit<LLVM::MinimumOp>(x[0], x[2], fastMathOf(op));
    return l.emit<LLVM::MaximumOp>(capped, x[1], fastMathOf(op));
  });
}

static LogicalResult lowerSincos(Lowering &l, Operation *op) {
  return lowerByRowPairs(l, op, [&](ValueRange x) {
    Type type = x[0].type();
    Value both = l.emit<LLVM::SinCosOp>(
        LLVM::structType(l.context(), {type, type}), x[0], fastMathOf(op));
    auto part = [&](int64_t index) {
      return l.emit<LLVM::ExtractValueOp>(type, both, ArrayRef(index));
    };
    return std::array{part(0), part(1)};
  });
}

//===----------------------------------------------------------------------===//
// Whole powers
//===----------------------------------------------------------------------===//

static Value compareWith(Lowering &l, Value row, LLVM::ICmpPredicate predicate,
                         int64_t constant) {
  return l.emit<LLVM::ICmpOp>(row, l.intConstant(row.type(), constant),
                              predicate);
}

/// `base` to the unsigned power `exponent`, by repeated squaring.
template <typename MulOp>
static Value raise(Lowering &l, Operation *op, Value one, Value base,
                   Value exponent) {
  using enum LLVM::ICmpPredicate;
  Type type = base.type();
  Type exponentType = exponent.type();
  // The loop ends when `pending` has been shifted to zero. The lanes of a
  // vector go round together, once for every bit that they might have.
  Type pendingType = elementTypeOrSelf(exponentType);
  Value pending =
      isa<VectorType>(type) ? l.intConstant(pendingType, -1) : exponent;
  auto halve = [&](Value value) {
    if (pendingType.bitWidth() <= 1)
      return l.intConstant(value.type(), 0);
    return l.emit<LLVM::LShrOp>(value, l.intConstant(value.type(), 1));
  };

  LocalControlFlow flow(l, op, type);
  Block *loop = flow.addBlock({type, type, exponentType, pendingType});
  flow.branch(loop, {one, base, exponent, pending});
  flow.enter(loop);
  Value result = loop->argument(0);
  base = loop->argument(1);
  exponent = loop->argument(2);

  Value lowBit = l.emit<LLVM::AndOp>(exponent, l.intConstant(exponentType, 1));
  Value isOdd = compareWith(l, lowBit, ne, 0);
  result = l.emit<LLVM::SelectOp>(isOdd, l.emit<MulOp>(result, base), result);
  base = l.emit<MulOp>(base, base);
  exponent = halve(exponent);
  pending = halve(loop->argument(3));
  flow.branchIf(compareWith(l, pending, eq, 0), flow.exit(), loop, result,
                {result, base, exponent, pending});
  return flow.finish()[0];
}

static LogicalResult lowerIPowI(Lowering &l, Operation *op) {
  using enum LLVM::ICmpPredicate;
  return lowerByRows(l, op, [&](Type type, ValueRange x) {
    // For 1 and -1 only the low bit of the exponent counts. Any other base to a
    // negative power is a fraction.
    Value power = raise<LLVM::MulOp>(l, op, l.intConstant(type, 1), x[0], x[1]);
    Value isLarge = compareWith(l, l.emit<LLVM::AbsOp>(x[0], false), ne, 1);
    Value isFraction =
        l.emit<LLVM::AndOp>(isLarge, compareWith(l, x[1], slt, 0));
    return l.emit<LLVM::SelectOp>(isFraction, l.intConstant(type, 0), power);
  });
}

static LogicalResult lowerFPowI(Lowering &l, Operation *op) {
  return lowerByRows(l, op, [&](Type type, ValueRange x) {
    // The intrinsic takes one C `int` for all lanes.
    Type exponentType = x[1].type();
    if (exponentType.isInteger() && exponentType.bitWidth() <= 32) {
      Type i32 = IntegerType::get(l.context(), 32);
      return l.emit<LLVM::PowIOp>(
          x[0], resizeInteger(l, x[1], i32, /*isSigned=*/true), fastMathOf(op));
    }
    Value one = floatConstant(l, type, 1);
    Value power =
        raise<LLVM::FMulOp>(l, op, one, x[0], l.emit<LLVM::AbsOp>(x[1], false));
    Value isNegative = compareWith(l, x[1], LLVM::ICmpPredicate::slt, 0);
    return l.emit<LLVM::SelectOp>(isNegative, l.emit<LLVM::FDivOp>(one, power),
                                  power);
  });
}

//===----------------------------------------------------------------------===//
// The C library
//===----------------------------------------------------------------------===//

static Value callLibm(Lowering &l, StringRef name, Value argument) {
  Type type = argument.type();
  if (type.bitWidth() < 32) {
    Type f32 = FloatType::get(l.context(), FloatKind::F32);
    Value result = callLibm(l, name, l.emit<LLVM::FPExtOp>(f32, argument));
    return l.emit<LLVM::FPTruncOp>(type, result);
  }
  // Only glibc has the `f128` functions.
  bool isLongDouble = type.bitWidth() == 80 || l.target().hasQuadLongDouble();
  StringRef suffix = type.isF32()   ? "f"
                     : type.isF64() ? ""
                     : isLongDouble ? "l"
                                    : "f128";
  return l.call((name + suffix).str(), type, argument);
}

/// For a unary op that has the name of its C function.
static LogicalResult lowerToCall(Lowering &l, Operation *op) {
  if (!l.canDeclare())
    return failure();
  StringRef name = op->name().split('.').second;
  return lowerByRows(l, op, [&](Type, ValueRange x) {
    return mapLanes(l, op, x, [&](ValueRange scalars) {
      return callLibm(l, name, scalars[0]);
    });
  });
}

//===----------------------------------------------------------------------===//
// expm1 and log1p
//
// These exist because exp(x) - 1 and log(1 + x) lose every digit of a small x,
// so they go to the C library. A pass that runs on a function cannot declare
// anything, and uses Kahan's formulas, in which the rounding errors cancel.
//===----------------------------------------------------------------------===//

static bool mayApproximate(Operation *op) {
  return hasAll(fastMathOf(op), LLVM::FastMath::afn);
}

static Value selectIfEqual(Lowering &l, Value lhs, Value rhs, Value ifEqual,
                           Value otherwise) {
  Value isEqual = l.emit<LLVM::FCmpOp>(lhs, rhs, LLVM::FCmpPredicate::oeq);
  return l.emit<LLVM::SelectOp>(isEqual, ifEqual, otherwise);
}

static LogicalResult lowerExpM1(Lowering &l, Operation *op) {
  if (!mayApproximate(op) && l.canDeclare())
    return lowerToCall(l, op);
  return lowerByRows(l, op, [&](Type type, ValueRange x) -> Value {
    Value one = floatConstant(l, type, 1);
    if (mayApproximate(op))
      return l.emit<LLVM::FSubOp>(l.emit<LLVM::ExpOp>(x[0], fastMathOf(op)),
                                  one, fastMathOf(op));
    Value power = l.emit<LLVM::ExpOp>(x[0]);
    Value rough = l.emit<LLVM::FSubOp>(power, one);
    Value ratio = l.emit<LLVM::FDivOp>(x[0], l.emit<LLVM::LogOp>(power));
    Value result = l.emit<LLVM::FMulOp>(rough, ratio);
    // The ratio is of no use where the power has overflowed, vanished or is 1.
    result = selectIfEqual(l, rough, power, rough, result);
    result = selectIfEqual(l, rough, floatConstant(l, type, -1), rough, result);
    return selectIfEqual(l, power, one, x[0], result);
  });
}

static LogicalResult lowerRoughLog1p(Lowering &l, Operation *op) {
  return lowerByRows(l, op, [&](Type type, ValueRange x) {
    Value sum =
        l.emit<LLVM::FAddOp>(floatConstant(l, type, 1), x[0], fastMathOf(op));
    return l.emit<LLVM::LogOp>(sum, fastMathOf(op));
  });
}

static LogicalResult lowerLog1p(Lowering &l, Operation *op) {
  if (mayApproximate(op) ||
      l.options().ofPass<ConvertMathToLLVMOptions>().approximateLog1p)
    return lowerRoughLog1p(l, op);
  if (l.canDeclare())
    return lowerToCall(l, op);
  return lowerByRows(l, op, [&](Type type, ValueRange x) {
    Value one = floatConstant(l, type, 1);
    Value sum = l.emit<LLVM::FAddOp>(one, x[0]);
    Value rough = l.emit<LLVM::LogOp>(sum);
    Value ratio = l.emit<LLVM::FDivOp>(x[0], l.emit<LLVM::FSubOp>(sum, one));
    Value result = l.emit<LLVM::FMulOp>(rough, ratio);
    // The ratio is of no use where the sum is infinite or 1.
    result = selectIfEqual(l, sum, x[0], rough, result);
    return selectIfEqual(l, sum, one, x[0], result);
  });
}

namespace cairn {
void attachMathLowering(InterfaceTable &table) {
  using namespace math;
  attachLowering<AbsFOp, lowerTo<LLVM::FAbsOp>>(table);
  attachLowering<AbsIOp, lowerToTotal<LLVM::AbsOp>>(table);
  attachLowering<AcosOp, lowerTo<LLVM::ACosOp>>(table);
  attachLowering<AcoshOp, lowerToCall>(table);
  attachLowering<AsinOp, lowerTo<LLVM::ASinOp>>(table);
  attachLowering<AsinhOp, lowerToCall>(table);
  attachLowering<AtanOp, lowerTo<LLVM::ATanOp>>(table);
  attachLowering<Atan2Op, lowerTo<LLVM::ATan2Op>>(table);
  attachLowering<AtanhOp, lowerToCall>(table);
  attachLowering<CbrtOp, lowerToCall>(table);
  attachLowering<CeilOp, lowerTo<LLVM::CeilOp>>(table);
  attachLowering<ClampFOp, lowerClamp>(table);
  attachLowering<CopySignOp, lowerTo<LLVM::CopySignOp>>(table);
  attachLowering<CosOp, lowerTo<LLVM::CosOp>>(table);
  attachLowering<CoshOp, lowerTo<LLVM::CoshOp>>(table);
  attachLowering<CountLeadingZerosOp, lowerToTotal<LLVM::CtlzOp>>(table);
  attachLowering<CountTrailingZerosOp, lowerToTotal<LLVM::CttzOp>>(table);
  attachLowering<CtPopOp, lowerTo<LLVM::CtPopOp>>(table);
  attachLowering<ErfOp, lowerToCall>(table);
  attachLowering<ErfcOp, lowerToCall>(table);
  attachLowering<ExpOp, lowerTo<LLVM::ExpOp>>(table);
  attachLowering<Exp2Op, lowerTo<LLVM::Exp2Op>>(table);
  attachLowering<ExpM1Op, lowerExpM1>(table);
  attachLowering<FloorOp, lowerTo<LLVM::FloorOp>>(table);
  attachLowering<FmaOp, lowerTo<LLVM::FMAOp>>(table);
  attachLowering<FPowIOp, lowerFPowI>(table);
  attachLowering<IPowIOp, lowerIPowI>(table);
  attachLowering<IsFiniteOp, lowerClassification<llvm::fcFinite>>(table);
  attachLowering<IsInfOp, lowerClassification<llvm::fcInf>>(table);
  attachLowering<IsNaNOp, lowerClassification<llvm::fcNan>>(table);
  attachLowering<IsNormalOp, lowerClassification<llvm::fcNormal>>(table);
  attachLowering<LogOp, lowerTo<LLVM::LogOp>>(table);
  attachLowering<Log10Op, lowerTo<LLVM::Log10Op>>(table);
  attachLowering<Log1pOp, lowerLog1p>(table);
  attachLowering<Log2Op, lowerTo<LLVM::Log2Op>>(table);
  attachLowering<PowFOp, lowerTo<LLVM::PowOp>>(table);
  attachLowering<RoundOp, lowerTo<LLVM::RoundOp>>(table);
  attachLowering<RoundEvenOp, lowerTo<LLVM::RoundEvenOp>>(table);
  attachLowering<RsqrtOp, lowerRsqrt>(table);
  attachLowering<SinOp, lowerTo<LLVM::SinOp>>(table);
  attachLowering<SincosOp, lowerSincos>(table);
  attachLowering<SinhOp, lowerTo<LLVM::SinhOp>>(table);
  attachLowering<SqrtOp, lowerTo<LLVM::SqrtOp>>(table);
  attachLowering<TanOp, lowerTo<LLVM::TanOp>>(table);
  attachLowering<TanhOp, lowerTo<LLVM::TanhOp>>(table);
  attachLowering<TruncOp, lowerTo<LLVM::FTruncOp>>(table);
}
} // namespace cairn

LogicalResult
cairn::runConvertMathToLLVM(PassContext &pass,
                            const ConvertMathToLLVMOptions &options) {
  return lowerDialect(pass, math::dialect, LoweringOptions(options));
}
