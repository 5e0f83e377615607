//===- Semantics.cpp - What the math ops mean -----------------------------===//
//===----------------------------------------------------------------------===//

#include "Dialect/Arith/Semantics/Flags.h"
#include "cairn/Dialect/Math/Ops.h"
#include "llvm/ADT/FloatingPointMode.h"

using namespace cairn;
using namespace cairn::exec;

static Rule classify(llvm::FPClassTest classes) {
  return [classes](Compiler &c, Operation *op) {
    compileLanes(c, op, {Fn::Classify, arithFlagsOf(op), uint16_t(classes)});
  };
}

static Operand oneLike(Compiler &c, Operand value) {
  const Layout &lane = value.layout->lane();
  SmallVector<Cell, 2> one(lane.cells);
  writeBits(one.data(), APFloat::getOne(*lane.semantics).bitcastToAPInt(), 0);
  return {c.constant(one), &lane};
}

static void compileRsqrt(Compiler &c, Operation *op) {
  Operand x = c.operand(op->operand(0));
  Operand root = c.calculate({Fn::Sqrt, arithFlagsOf(op)}, x);
  c.calculate({Fn::FDiv, arithFlagsOf(op), 0, x.layout}, {oneLike(c, x), root},
              c.reg(op->result()));
}

static void compileClamp(Compiler &c, Operation *op) {
  SmallVector<Operand, 3> x = c.operands(op->operands());
  Operand capped = c.calculate({Fn::Minimum, arithFlagsOf(op)}, {x[0], x[2]});
  c.bind(op->result(),
         c.calculate({Fn::Maximum, arithFlagsOf(op)}, {capped, x[1]}).reg);
}

namespace cairn {
void attachMathSemantics(InterfaceTable &table) {
  auto lanes = [](Fn fn) { return laneRule(fn, arithFlagsOf); };
  attachRule<math::AbsIOp>(table, lanes(Fn::Abs));
  attachRule<math::CountLeadingZerosOp>(table, lanes(Fn::Ctlz));
  attachRule<math::CountTrailingZerosOp>(table, lanes(Fn::Cttz));
  attachRule<math::CtPopOp>(table, lanes(Fn::CtPop));
  attachRule<math::IPowIOp>(table, lanes(Fn::Power));

  attachRule<math::AbsFOp>(table, lanes(Fn::FAbs));
  attachRule<math::AcosOp>(table, lanes(Fn::Acos));
  attachRule<math::AcoshOp>(table, lanes(Fn::Acosh));
  attachRule<math::AsinOp>(table, lanes(Fn::Asin));
  attachRule<math::AsinhOp>(table, lanes(Fn::Asinh));
  attachRule<math::AtanOp>(table, lanes(Fn::Atan));
  attachRule<math::Atan2Op>(table, lanes(Fn::Atan2));
  attachRule<math::AtanhOp>(table, lanes(Fn::Atanh));
  attachRule<math::CbrtOp>(table, lanes(Fn::Cbrt));
  attachRule<math::CeilOp>(table, lanes(Fn::Ceil));
  attachRule<math::CopySignOp>(table, lanes(Fn::CopySign));
  attachRule<math::CosOp>(table, lanes(Fn::Cos));
  attachRule<math::CoshOp>(table, lanes(Fn::Cosh));
  attachRule<math::ErfOp>(table, lanes(Fn::Erf));
  attachRule<math::ErfcOp>(table, lanes(Fn::Erfc));
  attachRule<math::ExpOp>(table, lanes(Fn::Exp));
  attachRule<math::Exp2Op>(table, lanes(Fn::Exp2));
  attachRule<math::FloorOp>(table, lanes(Fn::Floor));
  attachRule<math::FmaOp>(table, lanes(Fn::Fma));
  attachRule<math::LogOp>(table, lanes(Fn::Log));
  attachRule<math::Log10Op>(table, lanes(Fn::Log10));
  attachRule<math::Log2Op>(table, lanes(Fn::Log2));
  attachRule<math::PowFOp>(table, lanes(Fn::Pow));
  attachRule<math::RoundOp>(table, lanes(Fn::Round));
  attachRule<math::RoundEvenOp>(table, lanes(Fn::RoundEven));
  attachRule<math::SinOp>(table, lanes(Fn::Sin));
  attachRule<math::SinhOp>(table, lanes(Fn::Sinh));
  attachRule<math::SqrtOp>(table, lanes(Fn::Sqrt));
  attachRule<math::TanOp>(table, lanes(Fn::Tan));
  attachRule<math::TanhOp>(table, lanes(Fn::Tanh));
  attachRule<math::TruncOp>(table, lanes(Fn::Trunc));
  attachRule<math::SincosOp>(table, pairRule(Fn::Sin, Fn::Cos, arithFlagsOf));
  attachRule<math::RsqrtOp>(table, compileRsqrt);
  attachRule<math::ClampFOp>(table, compileClamp);
  attachRule<math::IsFiniteOp>(table, classify(llvm::fcFinite));
  attachRule<math::IsInfOp>(table, classify(llvm::fcInf));
  attachRule<math::IsNaNOp>(table, classify(llvm::fcNan));
  attachRule<math::IsNormalOp>(table, classify(llvm::fcNormal));

  // A lowering that cannot call the C library is off by a few last places.
  auto loose = [](Fn fn) {
    return laneRule(fn, arithFlagsOf, Calculation::Loose);
  };
  attachRule<math::ExpM1Op>(table, loose(Fn::ExpM1));
  attachRule<math::Log1pOp>(table, loose(Fn::Log1p));
  attachRule<math::FPowIOp>(table, loose(Fn::PowI));
}
} // namespace cairn
