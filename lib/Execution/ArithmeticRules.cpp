//===- ArithmeticRules.cpp - Ops that work lane by lane -------------------===//
//
// The arith, math and index dialects, and their counterparts in llvm, differ
// only in their names and in how they spell their flags.
//
//===----------------------------------------------------------------------===//

#include "Execution/Compiler/Compiler.h"
#include "cairn/Dialect/Arith/Ops.h"
#include "cairn/Dialect/Index/Ops.h"
#include "cairn/Dialect/LLVM/Ops.h"
#include "llvm/ADT/FloatingPointMode.h"

using namespace cairn;
using namespace cairn::exec;
using llvm::RoundingMode;

/// The value of an enum, a number or a switch, however it is stored.
static uint64_t numberIn(Attribute attribute) {
  if (auto integer = dyn_cast<IntegerAttr>(attribute))
    return integer.zext();
  if (auto choice = dyn_cast<EnumAttr>(attribute))
    return choice.value();
  if (auto predicate = dyn_cast<index::CmpPredicateAttr>(attribute))
    return uint64_t(predicate.value());
  return attribute ? 1 : 0;
}

template <typename Flags>
static uint8_t fastMathFlags(Attribute attribute) {
  auto flags = Flags(numberIn(attribute));
  return (flags != Flags::none ? Calculation::FastMath : 0) |
         (hasAll(flags, Flags::nnan) ? Calculation::NoNaNs : 0) |
         (hasAll(flags, Flags::ninf) ? Calculation::NoInfinities : 0);
}

static uint8_t flagsOf(Operation *op) {
  auto inherent = [&](StringRef name) {
    std::optional<unsigned> slot = op->kind().findSlot(name);
    return slot ? op->slot(*slot) : Attribute();
  };
  // Both dialects number nsw and nuw as a calculation does.
  uint8_t flags = numberIn(inherent("overflowFlags")) & 3;
  for (StringRef name : {"isExact", "isDisjoint", "nonNeg", "is_zero_poison",
                         "is_int_min_poison"})
    if (numberIn(inherent(name)) != 0)
      flags |= Calculation::Promise;
  return flags | fastMathFlags<arith::FastMathFlags>(inherent("fastmath")) |
         fastMathFlags<LLVM::FastMath>(inherent("fastmathFlags"));
}

static uint16_t roundingOf(Operation *op) {
  using enum RoundingMode;
  static constexpr RoundingMode ofArith[] = {NearestTiesToEven, TowardNegative,
                                             TowardPositive, TowardZero,
                                             NearestTiesToAway};
  std::optional<unsigned> slot = op->kind().findSlot("roundingmode");
  uint64_t number = slot ? numberIn(op->slot(*slot)) : 0;
  if (!isa<LLVM::ConstrainedFPTruncOp>(op))
    return uint16_t(ofArith[number]);
  return number <= uint64_t(NearestTiesToAway) ? number
                                               : uint16_t(NearestTiesToEven);
}

static uint16_t parameterOf(Fn fn, Operation *op) {
  // In the order of every dialect's predicates.
  constexpr uint8_t unequal = Less | Greater, ordered = unequal | Equal;
  static constexpr uint8_t ofIntegers[] = {
      Equal, unequal, Less, Less | Equal, Greater, Greater | Equal};
  static constexpr uint8_t ofFloats[] = {
      0, Equal, Greater, Greater | Equal, Less, Less | Equal, unequal, ordered};
  if (fn == Fn::FResize)
    return roundingOf(op);
  if (fn == Fn::Classify)
    return numberIn(op->attr("bit"));
  if (fn != Fn::Compare && fn != Fn::FCompare)
    return 0;
  uint64_t number = numberIn(op->slot(0));
  if (fn == Fn::Compare)
    return number < 6 ? ofIntegers[number]
                      : ofIntegers[number - 4] | AsUnsigned;
  if (number < 8)
    return ofFloats[number];
  // ueq to une follow oeq to one; uno and true come last.
  return Unordered |
         (number == 14 ? 0 : ofFloats[std::min<uint64_t>(number - 7, 7)]);
}

static SmallVector<Operand, 3> operandsOf(Compiler &c, Operation *op) {
  SmallVector<Operand, 3> operands;
  for (Value value : op->operands())
    operands.push_back(c.operand(value));
  return operands;
}

static void compileLanes(Compiler &c, Operation *op, Calculation calculation) {
  calculation.flags |= flagsOf(op);
  calculation.result = &c.layoutOf(op->result());
  if (isa<BaseMemRefType>(op->result().type()))
    return c.decline("'" + op->name() + "' on a memref");
  c.calculate(calculation, operandsOf(c, op), c.reg(op->result()));
}

static RuleTable::Rule lanes(Fn fn, uint8_t flags = 0) {
  return [fn, flags](Compiler &c, Operation *op) {
    compileLanes(c, op, {fn, flags, parameterOf(fn, op)});
  };
}

static RuleTable::Rule classify(llvm::FPClassTest classes) {
  return [classes](Compiler &c, Operation *op) {
    compileLanes(c, op, {Fn::Classify, 0, uint16_t(classes)});
  };
}

/// For two results, or one struct of two.
static RuleTable::Rule pair(Fn first, Fn second) {
  return [first, second](Compiler &c, Operation *op) {
    SmallVector<Operand, 3> operands = operandsOf(c, op);
    const Layout &same = *operands[0].layout;
    const Layout &last = c.layoutOf(op->results().back());
    if (op->numResults() == 1 &&
        (last.fields.size() != 2 || last.fields[0].layout != &same ||
         last.fields[1].layout->isUnknown ||
         last.fields[1].layout->numLanes() != same.numLanes()))
      return c.decline("'" + op->name() + "' with this result type");
    Reg dest = c.bindTogether(op->results());
    c.calculate({first, flagsOf(op), 0, &same}, operands, dest);
    c.calculate({second, flagsOf(op), 0,
                 op->numResults() == 1 ? last.fields[1].layout : &last},
                operands, dest + Reg(same.cells));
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
  Operand root = c.calculate({Fn::Sqrt, flagsOf(op)}, x);
  c.calculate({Fn::FDiv, flagsOf(op), 0, x.layout}, {oneLike(c, x), root},
              c.reg(op->result()));
}

static void compileClamp(Compiler &c, Operation *op) {
  SmallVector<Operand, 3> x = operandsOf(c, op);
  Operand capped = c.calculate({Fn::Minimum, flagsOf(op)}, {x[0], x[2]});
  c.bind(op->result(),
         c.calculate({Fn::Maximum, flagsOf(op)}, {capped, x[1]}).reg);
}

/// Only the exponent of the scale counts.
static void compileScaling(Compiler &c, Operation *op) {
  auto convert = [&](Operand value, Type type, uint16_t rounding) {
    return c.calculate({Fn::FResize, 0, rounding, &c.layouts.of(type)}, value);
  };
  auto nearest = uint16_t(RoundingMode::NearestTiesToEven);
  bool widens = isa<arith::ScalingExtFOp>(op);
  Type result = op->result().type();
  Type wide = widens ? result : op->operand(0).type();
  Type exponents = withElementTypeOrSelf(
      op->operand(1).type(),
      FloatType::get(op->context(), FloatKind::F8E8M0FNU));
  Operand scale = convert(c.operand(op->operand(1)), exponents, nearest);
  Operand scaled =
      c.calculate({widens ? Fn::FMul : Fn::FDiv, flagsOf(op)},
                  {convert(c.operand(op->operand(0)), wide, nearest),
                   convert(scale, wide, nearest)});
  c.bind(op->result(), convert(scaled, result, roundingOf(op)).reg);
}

std::optional<Fn> exec::combinerOf(unsigned kind) {
  using enum arith::AtomicRMWKind;
  static constexpr std::pair<arith::AtomicRMWKind, Fn> combiners[] = {
      {addf, Fn::FAdd},        {addi, Fn::Add},         {andi, Fn::And},
      {maximumf, Fn::Maximum}, {maxnumf, Fn::MaxNum},   {maxs, Fn::SMax},
      {maxu, Fn::UMax},        {minimumf, Fn::Minimum}, {minnumf, Fn::MinNum},
      {mins, Fn::SMin},        {minu, Fn::UMin},        {mulf, Fn::FMul},
      {muli, Fn::Mul},         {ori, Fn::Or},           {xori, Fn::Xor}};
  for (auto [candidate, fn] : combiners)
    if (unsigned(candidate) == kind)
      return fn;
  return std::nullopt;
}

static void addIntegerRules(RuleTable &t) {
  t.add({"arith.addi", "index.add", "llvm.add"}, lanes(Fn::Add));
  t.add({"arith.subi", "index.sub", "llvm.sub"}, lanes(Fn::Sub));
  t.add({"arith.muli", "index.mul", "llvm.mul"}, lanes(Fn::Mul));
  t.add({"arith.andi", "index.and", "llvm.and"}, lanes(Fn::And));
  t.add({"arith.ori", "index.or", "llvm.or"}, lanes(Fn::Or));
  t.add({"arith.xori", "index.xor", "llvm.xor"}, lanes(Fn::Xor));
  t.add({"arith.shli", "index.shl", "llvm.shl"}, lanes(Fn::Shl));
  t.add({"arith.shrui", "index.shru", "llvm.lshr"}, lanes(Fn::LShr));
  t.add({"arith.shrsi", "index.shrs", "llvm.ashr"}, lanes(Fn::AShr));
  t.add({"arith.minsi", "index.mins", "llvm.intr.smin"}, lanes(Fn::SMin));
  t.add({"arith.maxsi", "index.maxs", "llvm.intr.smax"}, lanes(Fn::SMax));
  t.add({"arith.minui", "index.minu", "llvm.intr.umin"}, lanes(Fn::UMin));
  t.add({"arith.maxui", "index.maxu", "llvm.intr.umax"}, lanes(Fn::UMax));
  t.add({"arith.divsi", "index.divs", "llvm.sdiv"}, lanes(Fn::SDiv));
  t.add({"arith.divui", "index.divu", "llvm.udiv"}, lanes(Fn::UDiv));
  t.add({"arith.remsi", "index.rems", "llvm.srem"}, lanes(Fn::SRem));
  t.add({"arith.remui", "index.remu", "llvm.urem"}, lanes(Fn::URem));
  t.add({"arith.floordivsi", "index.floordivs"}, lanes(Fn::FloorDiv));
  t.add({"arith.ceildivsi", "index.ceildivs"}, lanes(Fn::CeilDiv));
  t.add({"arith.ceildivui", "index.ceildivu"}, lanes(Fn::UCeilDiv));
  t.add({"arith.cmpi", "index.cmp", "llvm.icmp"}, lanes(Fn::Compare));
  t.add({"arith.extsi", "arith.trunci", "arith.index_cast", "index.casts",
         "llvm.sext", "llvm.trunc"},
        lanes(Fn::SignedResize));
  t.add({"arith.extui", "arith.index_castui", "index.castu", "llvm.zext"},
        lanes(Fn::UnsignedResize));
  t.add({"math.absi", "llvm.intr.abs"}, lanes(Fn::Abs));
  t.add({"math.ctlz", "llvm.intr.ctlz"}, lanes(Fn::Ctlz));
  t.add({"math.cttz", "llvm.intr.cttz"}, lanes(Fn::Cttz));
  t.add({"math.ctpop", "llvm.intr.ctpop"}, lanes(Fn::CtPop));
  t.add("math.ipowi", lanes(Fn::Power));
  t.add({"arith.addui_extended", "llvm.intr.uadd.with.overflow"},
        pair(Fn::Add, Fn::Carry));
  t.add("llvm.intr.umul.with.overflow", pair(Fn::Mul, Fn::UMulOverflow));
  t.add("arith.mulsi_extended", pair(Fn::Mul, Fn::SMulHigh));
  t.add("arith.mului_extended", pair(Fn::Mul, Fn::UMulHigh));
}

static void addFloatRules(RuleTable &t) {
  t.add({"arith.addf", "llvm.fadd"}, lanes(Fn::FAdd));
  t.add({"arith.subf", "llvm.fsub"}, lanes(Fn::FSub));
  t.add({"arith.mulf", "llvm.fmul"}, lanes(Fn::FMul));
  t.add({"arith.divf", "llvm.fdiv"}, lanes(Fn::FDiv));
  t.add({"arith.remf", "llvm.frem"}, lanes(Fn::FRem));
  t.add({"arith.negf", "llvm.fneg"}, lanes(Fn::FNeg));
  t.add({"arith.maximumf", "llvm.intr.maximum"}, lanes(Fn::Maximum));
  t.add({"arith.minimumf", "llvm.intr.minimum"}, lanes(Fn::Minimum));
  t.add({"arith.maxnumf", "llvm.intr.maxnum"}, lanes(Fn::MaxNum));
  t.add({"arith.minnumf", "llvm.intr.minnum"}, lanes(Fn::MinNum));
  t.add({"arith.cmpf", "llvm.fcmp"}, lanes(Fn::FCompare));
  t.add({"arith.extf", "arith.truncf", "llvm.fpext", "llvm.fptrunc",
         "llvm.intr.experimental.constrained.fptrunc"},
        lanes(Fn::FResize));
  t.add({"arith.scaling_extf", "arith.scaling_truncf"}, compileScaling);
  t.add({"arith.sitofp", "llvm.sitofp"}, lanes(Fn::FromSigned));
  t.add({"arith.uitofp", "llvm.uitofp"}, lanes(Fn::FromUnsigned));
  t.add({"arith.fptosi", "llvm.fptosi"}, lanes(Fn::ToSigned));
  t.add({"arith.fptoui", "llvm.fptoui"}, lanes(Fn::ToUnsigned));
  t.add("arith.bitcast", lanes(Fn::Bitcast));

  for (const MathFunction &function : mathFunctions())
    for (StringRef prefix : {"math.", "llvm.intr."})
      t.add((prefix + function.name).str(), lanes(function.fn));
  t.add("math.absf", lanes(Fn::FAbs));
  t.add("math.powf", lanes(Fn::Pow));
  // A lowering that cannot call the C library is off by a few last places.
  t.add("math.expm1", lanes(Fn::ExpM1, Calculation::Loose));
  t.add("math.log1p", lanes(Fn::Log1p, Calculation::Loose));
  t.add({"math.fpowi", "llvm.intr.powi"}, lanes(Fn::PowI, Calculation::Loose));
  t.add("llvm.intr.fmuladd", lanes(Fn::Fma, Calculation::Loose));
  t.add({"math.sincos", "llvm.intr.sincos"}, pair(Fn::Sin, Fn::Cos));
  t.add("math.rsqrt", compileRsqrt);
  t.add("math.clampf", compileClamp);
  t.add("math.isfinite", classify(llvm::fcFinite));
  t.add("math.isinf", classify(llvm::fcInf));
  t.add("math.isnan", classify(llvm::fcNan));
  t.add("math.isnormal", classify(llvm::fcNormal));
  t.add("llvm.intr.is.fpclass", lanes(Fn::Classify));
}

void exec::addArithmeticRules(RuleTable &table) {
  addIntegerRules(table);
  addFloatRules(table);
}
