//===- Arithmetic.cpp - The llvm ops that work lane by lane ---------------===//
//===----------------------------------------------------------------------===//

#include "Dialect/LLVM/Semantics/Rules.h"
#include "llvm/ADT/FloatingPointMode.h"

using namespace cairn;
using namespace cairn::exec;

static uint8_t llvmFlagsOf(Operation *op) {
  uint8_t flags = 0;
  if (auto overflow = inherentEnum<LLVM::Overflow>(op, "overflowFlags"))
    flags |= overflowFlags(*overflow);
  if (auto fastMath = inherentEnum<LLVM::FastMath>(op, "fastmathFlags"))
    flags |= fastMathFlags(*fastMath);
  // Instructions make their promise by a unit attribute, intrinsics by an i1.
  for (StringRef name : {"isExact", "isDisjoint", "nonNeg"})
    if (inherentAttr(op, name))
      flags |= Calculation::Promise;
  for (StringRef name : {"is_zero_poison", "is_int_min_poison"})
    if (Attribute promise = inherentAttr(op, name);
        promise && cast<IntegerAttr>(promise).zext() != 0)
      flags |= Calculation::Promise;
  return flags;
}

static llvm::RoundingMode roundingModeOf(Operation *op) {
  using enum llvm::RoundingMode;
  // clang-format off
  switch (inherentEnum<LLVM::Rounding>(op, "roundingmode")
              .value_or(LLVM::Rounding::tonearest)) {
  case LLVM::Rounding::towardzero: return TowardZero;
  case LLVM::Rounding::upward: return TowardPositive;
  case LLVM::Rounding::downward: return TowardNegative;
  case LLVM::Rounding::tonearestaway: return NearestTiesToAway;
  // No op that we run changes the dynamic mode.
  default: return NearestTiesToEven;
  }
  // clang-format on
}

static void compileResize(Compiler &c, Operation *op) {
  compileLanes(c, op,
               {Fn::FResize, llvmFlagsOf(op), uint16_t(roundingModeOf(op))});
}

static void compileICmp(Compiler &c, LLVM::ICmpOp op) {
  compileLanes(c, op, {Fn::Compare, 0, integerRelations(op.predicate())});
}

static void compileFCmp(Compiler &c, LLVM::FCmpOp op) {
  compileLanes(c, op,
               {Fn::FCompare, llvmFlagsOf(op), floatRelations(op.predicate())});
}

static void compileIsFPClass(Compiler &c, LLVM::IsFPClassOp op) {
  compileLanes(c, op, {Fn::Classify, 0, uint16_t(op.bit())});
}

void exec::attachLLVMArithmeticRules(InterfaceTable &table) {
  auto lanes = [](Fn fn) { return laneRule(fn, llvmFlagsOf); };
  auto pair = [](Fn first, Fn second) {
    return pairRule(first, second, llvmFlagsOf);
  };
  attachRule<LLVM::AddOp>(table, lanes(Fn::Add));
  attachRule<LLVM::SubOp>(table, lanes(Fn::Sub));
  attachRule<LLVM::MulOp>(table, lanes(Fn::Mul));
  attachRule<LLVM::AndOp>(table, lanes(Fn::And));
  attachRule<LLVM::OrOp>(table, lanes(Fn::Or));
  attachRule<LLVM::XOrOp>(table, lanes(Fn::Xor));
  attachRule<LLVM::ShlOp>(table, lanes(Fn::Shl));
  attachRule<LLVM::LShrOp>(table, lanes(Fn::LShr));
  attachRule<LLVM::AShrOp>(table, lanes(Fn::AShr));
  attachRule<LLVM::SMinOp>(table, lanes(Fn::SMin));
  attachRule<LLVM::SMaxOp>(table, lanes(Fn::SMax));
  attachRule<LLVM::UMinOp>(table, lanes(Fn::UMin));
  attachRule<LLVM::UMaxOp>(table, lanes(Fn::UMax));
  attachRule<LLVM::SDivOp>(table, lanes(Fn::SDiv));
  attachRule<LLVM::UDivOp>(table, lanes(Fn::UDiv));
  attachRule<LLVM::SRemOp>(table, lanes(Fn::SRem));
  attachRule<LLVM::URemOp>(table, lanes(Fn::URem));
  attachRule<LLVM::SExtOp, LLVM::TruncOp>(table, lanes(Fn::SignedResize));
  attachRule<LLVM::ZExtOp>(table, lanes(Fn::UnsignedResize));
  attachRule<LLVM::AbsOp>(table, lanes(Fn::Abs));
  attachRule<LLVM::CtlzOp>(table, lanes(Fn::Ctlz));
  attachRule<LLVM::CttzOp>(table, lanes(Fn::Cttz));
  attachRule<LLVM::CtPopOp>(table, lanes(Fn::CtPop));
  attachRule<LLVM::UAddWithOverflowOp>(table, pair(Fn::Add, Fn::Carry));
  attachRule<LLVM::UMulWithOverflowOp>(table, pair(Fn::Mul, Fn::UMulOverflow));
  attachRule(table, compileICmp);

  attachRule<LLVM::FAddOp>(table, lanes(Fn::FAdd));
  attachRule<LLVM::FSubOp>(table, lanes(Fn::FSub));
  attachRule<LLVM::FMulOp>(table, lanes(Fn::FMul));
  attachRule<LLVM::FDivOp>(table, lanes(Fn::FDiv));
  attachRule<LLVM::FRemOp>(table, lanes(Fn::FRem));
  attachRule<LLVM::FNegOp>(table, lanes(Fn::FNeg));
  attachRule<LLVM::MaximumOp>(table, lanes(Fn::Maximum));
  attachRule<LLVM::MinimumOp>(table, lanes(Fn::Minimum));
  attachRule<LLVM::MaxNumOp>(table, lanes(Fn::MaxNum));
  attachRule<LLVM::MinNumOp>(table, lanes(Fn::MinNum));
  attachRule<LLVM::SIToFPOp>(table, lanes(Fn::FromSigned));
  attachRule<LLVM::UIToFPOp>(table, lanes(Fn::FromUnsigned));
  attachRule<LLVM::FPToSIOp>(table, lanes(Fn::ToSigned));
  attachRule<LLVM::FPToUIOp>(table, lanes(Fn::ToUnsigned));
  attachRule<LLVM::FPExtOp, LLVM::FPTruncOp, LLVM::ConstrainedFPTruncOp>(
      table, compileResize);
  attachRule(table, compileFCmp);
  attachRule(table, compileIsFPClass);

  attachRule<LLVM::ACosOp>(table, lanes(Fn::Acos));
  attachRule<LLVM::ASinOp>(table, lanes(Fn::Asin));
  attachRule<LLVM::ATanOp>(table, lanes(Fn::Atan));
  attachRule<LLVM::ATan2Op>(table, lanes(Fn::Atan2));
  attachRule<LLVM::CeilOp>(table, lanes(Fn::Ceil));
  attachRule<LLVM::CopySignOp>(table, lanes(Fn::CopySign));
  attachRule<LLVM::CosOp>(table, lanes(Fn::Cos));
  attachRule<LLVM::CoshOp>(table, lanes(Fn::Cosh));
  attachRule<LLVM::ExpOp>(table, lanes(Fn::Exp));
  attachRule<LLVM::Exp2Op>(table, lanes(Fn::Exp2));
  attachRule<LLVM::FAbsOp>(table, lanes(Fn::FAbs));
  attachRule<LLVM::FloorOp>(table, lanes(Fn::Floor));
  attachRule<LLVM::FMAOp>(table, lanes(Fn::Fma));
  attachRule<LLVM::FTruncOp>(table, lanes(Fn::Trunc));
  attachRule<LLVM::LogOp>(table, lanes(Fn::Log));
  attachRule<LLVM::Log10Op>(table, lanes(Fn::Log10));
  attachRule<LLVM::Log2Op>(table, lanes(Fn::Log2));
  attachRule<LLVM::PowOp>(table, lanes(Fn::Pow));
  attachRule<LLVM::RoundOp>(table, lanes(Fn::Round));
  attachRule<LLVM::RoundEvenOp>(table, lanes(Fn::RoundEven));
  attachRule<LLVM::SinOp>(table, lanes(Fn::Sin));
  attachRule<LLVM::SinhOp>(table, lanes(Fn::Sinh));
  attachRule<LLVM::SqrtOp>(table, lanes(Fn::Sqrt));
  attachRule<LLVM::TanOp>(table, lanes(Fn::Tan));
  attachRule<LLVM::TanhOp>(table, lanes(Fn::Tanh));
  attachRule<LLVM::SinCosOp>(table, pair(Fn::Sin, Fn::Cos));

  // LLVM is free to round these in more than one way.
  auto loose = [](Fn fn) {
    return laneRule(fn, llvmFlagsOf, Calculation::Loose);
  };
  attachRule<LLVM::PowIOp>(table, loose(Fn::PowI));
  attachRule<LLVM::FMulAddOp>(table, loose(Fn::Fma));
}
