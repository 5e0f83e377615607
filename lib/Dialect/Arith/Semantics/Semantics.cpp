//===- Semantics.cpp - What the arith ops mean ----------------------------===//
//===----------------------------------------------------------------------===//

#include "Dialect/Arith/Semantics/Flags.h"
#include "llvm/ADT/FloatingPointMode.h"

using namespace cairn;
using namespace cairn::exec;

uint8_t exec::arithFlagsOf(Operation *op) {
  uint8_t flags = inherentAttr(op, "isExact") ? Calculation::Promise : 0;
  if (auto overflow = inherentEnum<arith::OverflowFlags>(op, "overflowFlags"))
    flags |= overflowFlags(*overflow);
  if (auto fastMath = inherentEnum<arith::FastMathFlags>(op, "fastmath"))
    flags |= fastMathFlags(*fastMath);
  return flags;
}

std::optional<Fn> exec::combinerOf(arith::AtomicRMWKind kind) {
  using enum arith::AtomicRMWKind;
  static constexpr std::pair<arith::AtomicRMWKind, Fn> combiners[] = {
      {addf, Fn::FAdd},        {addi, Fn::Add},         {andi, Fn::And},
      {maximumf, Fn::Maximum}, {maxnumf, Fn::MaxNum},   {maxs, Fn::SMax},
      {maxu, Fn::UMax},        {minimumf, Fn::Minimum}, {minnumf, Fn::MinNum},
      {mins, Fn::SMin},        {minu, Fn::UMin},        {mulf, Fn::FMul},
      {muli, Fn::Mul},         {ori, Fn::Or},           {xori, Fn::Xor}};
  for (auto [candidate, fn] : combiners)
    if (candidate == kind)
      return fn;
  return std::nullopt;
}

static uint16_t roundingModeOf(Operation *op) {
  using enum llvm::RoundingMode;
  // clang-format off
  switch (inherentEnum<arith::RoundingMode>(op, "roundingmode")
              .value_or(arith::RoundingMode::toNearestEven)) {
  case arith::RoundingMode::toNearestEven: return uint16_t(NearestTiesToEven);
  case arith::RoundingMode::downward: return uint16_t(TowardNegative);
  case arith::RoundingMode::upward: return uint16_t(TowardPositive);
  case arith::RoundingMode::towardZero: return uint16_t(TowardZero);
  case arith::RoundingMode::toNearestAway: return uint16_t(NearestTiesToAway);
  }
  // clang-format on
  llvm_unreachable("the verifier admits no other mode");
}

static void compileResize(Compiler &c, Operation *op) {
  compileLanes(c, op, {Fn::FResize, arithFlagsOf(op), roundingModeOf(op)});
}

static void compileCmpI(Compiler &c, arith::CmpIOp op) {
  compileLanes(c, op, {Fn::Compare, 0, integerRelations(op.predicate())});
}

static void compileCmpF(Compiler &c, arith::CmpFOp op) {
  compileLanes(
      c, op, {Fn::FCompare, arithFlagsOf(op), floatRelations(op.predicate())});
}

/// Only the exponent of the scale counts.
static void compileScaling(Compiler &c, Operation *op) {
  auto convert = [&](Operand value, Type type, uint16_t rounding) {
    return c.calculate({Fn::FResize, 0, rounding, &c.layouts.of(type)}, value);
  };
  auto nearest = uint16_t(llvm::RoundingMode::NearestTiesToEven);
  bool widens = isa<arith::ScalingExtFOp>(op);
  // On tensors this compiles one element, whose type the layouts have.
  Type result = c.layoutOf(op->result()).type;
  Type wide = widens ? result : c.layoutOf(op->operand(0)).type;
  Type exponents = withElementTypeOrSelf(
      c.layoutOf(op->operand(1)).type,
      FloatType::get(op->context(), FloatKind::F8E8M0FNU));
  Operand scale = convert(c.operand(op->operand(1)), exponents, nearest);
  Operand scaled =
      c.calculate({widens ? Fn::FMul : Fn::FDiv, arithFlagsOf(op)},
                  {convert(c.operand(op->operand(0)), wide, nearest),
                   convert(scale, wide, nearest)});
  c.bind(op->result(), convert(scaled, result, roundingModeOf(op)).reg);
}

namespace cairn {
void attachArithSemantics(InterfaceTable &table) {
  auto lanes = [](Fn fn) { return laneRule(fn, arithFlagsOf); };
  auto pair = [](Fn first, Fn second) {
    return pairRule(first, second, arithFlagsOf);
  };
  attachRule<arith::ConstantOp>(table, compileConstant);
  attachRule<arith::SelectOp>(table, compileSelect);

  attachRule<arith::AddIOp>(table, lanes(Fn::Add));
  attachRule<arith::SubIOp>(table, lanes(Fn::Sub));
  attachRule<arith::MulIOp>(table, lanes(Fn::Mul));
  attachRule<arith::AndIOp>(table, lanes(Fn::And));
  attachRule<arith::OrIOp>(table, lanes(Fn::Or));
  attachRule<arith::XOrIOp>(table, lanes(Fn::Xor));
  attachRule<arith::ShLIOp>(table, lanes(Fn::Shl));
  attachRule<arith::ShRUIOp>(table, lanes(Fn::LShr));
  attachRule<arith::ShRSIOp>(table, lanes(Fn::AShr));
  attachRule<arith::MinSIOp>(table, lanes(Fn::SMin));
  attachRule<arith::MaxSIOp>(table, lanes(Fn::SMax));
  attachRule<arith::MinUIOp>(table, lanes(Fn::UMin));
  attachRule<arith::MaxUIOp>(table, lanes(Fn::UMax));
  attachRule<arith::DivSIOp>(table, lanes(Fn::SDiv));
  attachRule<arith::DivUIOp>(table, lanes(Fn::UDiv));
  attachRule<arith::RemSIOp>(table, lanes(Fn::SRem));
  attachRule<arith::RemUIOp>(table, lanes(Fn::URem));
  attachRule<arith::FloorDivSIOp>(table, lanes(Fn::FloorDiv));
  attachRule<arith::CeilDivSIOp>(table, lanes(Fn::CeilDiv));
  attachRule<arith::CeilDivUIOp>(table, lanes(Fn::UCeilDiv));
  attachRule<arith::ExtSIOp, arith::TruncIOp, arith::IndexCastOp>(
      table, lanes(Fn::SignedResize));
  attachRule<arith::ExtUIOp, arith::IndexCastUIOp>(table,
                                                   lanes(Fn::UnsignedResize));
  attachRule<arith::AddUIExtendedOp>(table, pair(Fn::Add, Fn::Carry));
  attachRule<arith::MulSIExtendedOp>(table, pair(Fn::Mul, Fn::SMulHigh));
  attachRule<arith::MulUIExtendedOp>(table, pair(Fn::Mul, Fn::UMulHigh));
  attachRule(table, compileCmpI);

  attachRule<arith::AddFOp>(table, lanes(Fn::FAdd));
  attachRule<arith::SubFOp>(table, lanes(Fn::FSub));
  attachRule<arith::MulFOp>(table, lanes(Fn::FMul));
  attachRule<arith::DivFOp>(table, lanes(Fn::FDiv));
  attachRule<arith::RemFOp>(table, lanes(Fn::FRem));
  attachRule<arith::NegFOp>(table, lanes(Fn::FNeg));
  attachRule<arith::MaximumFOp>(table, lanes(Fn::Maximum));
  attachRule<arith::MinimumFOp>(table, lanes(Fn::Minimum));
  attachRule<arith::MaxNumFOp>(table, lanes(Fn::MaxNum));
  attachRule<arith::MinNumFOp>(table, lanes(Fn::MinNum));
  attachRule<arith::SIToFPOp>(table, lanes(Fn::FromSigned));
  attachRule<arith::UIToFPOp>(table, lanes(Fn::FromUnsigned));
  attachRule<arith::FPToSIOp>(table, lanes(Fn::ToSigned));
  attachRule<arith::FPToUIOp>(table, lanes(Fn::ToUnsigned));
  attachRule<arith::BitcastOp>(table, lanes(Fn::Bitcast));
  attachRule<arith::ExtFOp, arith::TruncFOp>(table, compileResize);
  attachRule<arith::ScalingExtFOp, arith::ScalingTruncFOp>(table,
                                                           compileScaling);
  attachRule(table, compileCmpF);
}
} // namespace cairn
