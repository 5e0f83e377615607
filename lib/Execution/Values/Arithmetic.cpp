//===- Arithmetic.cpp - Lanes, states and integers ------------------------===//

#include "cairn/Execution/Arithmetic.h"

#include "Execution/Values/HostFloats.h"

using namespace cairn;
using namespace cairn::exec;

static Answer poisonIf(bool isPoison, APInt bits) {
  return {std::move(bits), isPoison ? State::Poison : State::Defined};
}

using Overflowing = APInt (APInt::*)(const APInt &, bool &) const;

static Answer wrap(const Calculation &c, ArrayRef<APInt> x,
                   Overflowing asSigned, Overflowing asUnsigned) {
  bool signedWrap = false, unsignedWrap = false;
  APInt bits = (x[0].*asSigned)(x[1], signedWrap);
  (void)(x[0].*asUnsigned)(x[1], unsignedWrap);
  if (signedWrap && c.has(Calculation::Affine))
    return {bits, State::Varying};
  return poisonIf((signedWrap && c.has(Calculation::NoSignedWrap)) ||
                      (unsignedWrap && c.has(Calculation::NoUnsignedWrap)),
                  bits);
}

static Answer shift(const Calculation &c, const APInt &value,
                    const APInt &amount) {
  if (amount.uge(value.getBitWidth()))
    return {value, State::Poison};
  if (c.fn == Fn::Shl) {
    APInt bits = value.shl(amount);
    return poisonIf(
        (c.has(Calculation::NoSignedWrap) && bits.ashr(amount) != value) ||
            (c.has(Calculation::NoUnsignedWrap) && bits.lshr(amount) != value),
        bits);
  }
  APInt bits = c.fn == Fn::LShr ? value.lshr(amount) : value.ashr(amount);
  return poisonIf(c.has(Calculation::Promise) && bits.shl(amount) != value,
                  bits);
}

static bool isDivision(Fn fn) { return fn >= Fn::SDiv && fn <= Fn::FloorMod; }

static bool isUnsignedDivision(Fn fn) {
  return fn == Fn::UDiv || fn == Fn::URem || fn == Fn::UCeilDiv;
}

static Answer divide(const Calculation &c, const APInt &lhs, const APInt &rhs) {
  APInt quotient, remainder;
  if (isUnsignedDivision(c.fn))
    APInt::udivrem(lhs, rhs, quotient, remainder);
  else
    APInt::sdivrem(lhs, rhs, quotient, remainder);
  bool isInexact = !remainder.isZero();
  bool roundedUp = isInexact && lhs.isNegative() != rhs.isNegative();
  switch (c.fn) {
  case Fn::SRem:
  case Fn::URem:
    return remainder;
  case Fn::FloorMod:
    return roundedUp ? remainder + rhs : remainder;
  case Fn::FloorDiv:
    return quotient - uint64_t(roundedUp);
  case Fn::CeilDiv:
    return quotient + uint64_t(isInexact && !roundedUp);
  case Fn::UCeilDiv:
    return quotient + uint64_t(isInexact);
  default:
    return poisonIf(isInexact && c.has(Calculation::Promise), quotient);
  }
}

static Answer power(APInt base, const APInt &exponent) {
  APInt result(base.getBitWidth(), 1);
  if (exponent.isNegative() && !base.abs().isOne())
    return poisonIf(base.isZero(), APInt::getZero(base.getBitWidth()));
  for (unsigned bit = 0, e = exponent.getActiveBits(); bit != e; ++bit) {
    if (exponent[bit])
      result *= base;
    base *= base;
  }
  return result;
}

static Answer resize(const Calculation &c, const APInt &value) {
  unsigned from = value.getBitWidth(), to = c.result->lane().width;
  APInt bits =
      c.fn == Fn::SignedResize ? value.sextOrTrunc(to) : value.zextOrTrunc(to);
  return poisonIf(
      (c.has(Calculation::Promise) && value.isNegative()) ||
          (c.has(Calculation::NoSignedWrap) && bits.sext(from) != value) ||
          (c.has(Calculation::NoUnsignedWrap) && bits.zext(from) != value),
      bits);
}

static bool holds(unsigned predicate, const APInt &lhs, const APInt &rhs) {
  bool isLess = (predicate & AsUnsigned) != 0 ? lhs.ult(rhs) : lhs.slt(rhs);
  return (predicate & (isLess ? Less : lhs == rhs ? Equal : Greater)) != 0;
}

Answer exec::calculateInteger(const Calculation &c, ArrayRef<APInt> x) {
  const APInt &a = x.front(), &b = x.back();
  unsigned width = a.getBitWidth();
  bool promises = c.has(Calculation::Promise);
  // clang-format off
  switch (c.fn) {
  case Fn::Add: return wrap(c, x, &APInt::sadd_ov, &APInt::uadd_ov);
  case Fn::Sub: return wrap(c, x, &APInt::ssub_ov, &APInt::usub_ov);
  case Fn::Mul: return wrap(c, x, &APInt::smul_ov, &APInt::umul_ov);
  case Fn::And: return a & b;
  case Fn::Or: return poisonIf(promises && a.intersects(b), a | b);
  case Fn::Xor: return a ^ b;
  case Fn::Nand: return ~(a & b);
  case Fn::Shl: case Fn::LShr: case Fn::AShr: return shift(c, a, b);
  case Fn::SMin: return a.slt(b) ? a : b;
  case Fn::SMax: return a.slt(b) ? b : a;
  case Fn::UMin: return a.ult(b) ? a : b;
  case Fn::UMax: return a.ult(b) ? b : a;
  case Fn::Carry: return APInt(1, (a + b).ult(a));
  case Fn::UMulOverflow: return APInt(1, !llvm::APIntOps::mulhu(a, b).isZero());
  case Fn::SMulHigh: return llvm::APIntOps::mulhs(a, b);
  case Fn::UMulHigh: return llvm::APIntOps::mulhu(a, b);
  case Fn::Abs: return poisonIf(promises && a.isMinSignedValue(), a.abs());
  case Fn::Ctlz: return poisonIf(promises && !a, APInt(width, a.countl_zero()));
  case Fn::Cttz: return poisonIf(promises && !a, APInt(width, a.countr_zero()));
  case Fn::CtPop: return APInt(width, a.popcount());
  case Fn::Power: return power(a, b);
  case Fn::IncrementWrap: return a.uge(b) ? APInt(width, 0) : a + 1;
  case Fn::DecrementWrap: return a.isZero() || a.ugt(b) ? b : a - 1;
  case Fn::SubIfFits: return a.uge(b) ? a - b : a;
  case Fn::SubSaturating: return a.usub_sat(b);
  case Fn::Compare: return APInt(1, holds(c.parameter, a, b));
  case Fn::SignedResize: case Fn::UnsignedResize: return resize(c, a);
  default: return divide(c, a, b);
  }
  // clang-format on
}

static bool checkDivision(Monitor &monitor, const Calculation &c,
                          ArrayRef<APInt> x, Cell dividend, Cell divisor) {
  if (!monitor.requireUsable(divisor, "the divisor"))
    return false;
  // Another run may have a zero here.
  monitor.outcome.variation.control |= divisor.state() == State::Varying;
  const char *fault = nullptr;
  if (x[1].isZero())
    fault = "division by zero";
  else if (c.has(Calculation::Affine) && x[1].isNegative())
    fault = "an affine division by a negative number";
  else if (!isUnsignedDivision(c.fn) && dividend.isUsable() &&
           x[0].isMinSignedValue() && x[1].isAllOnes())
    fault = "a signed division overflows";
  if (!fault)
    return true;
  monitor.outcome.variation.control |= (dividend.tag | divisor.tag) != 0;
  return monitor.undefined(fault);
}

/// Where addresses lie decides neither whether two are equal, nor the order of
/// two in one buffer.
static Tag tagOfComparison(const Calculation &c, Cell lhs, Cell rhs) {
  Tag tag = std::max(lhs.tag, rhs.tag);
  bool isEquality = c.parameter == Equal || c.parameter == (Less | Greater);
  if (stateOf(tag) == State::Defined)
    return isEquality || lhs.tag == rhs.tag ? 0 : makeTag(State::Address);
  bool areAddresses =
      lhs.state() == State::Address && rhs.state() == State::Address;
  return isEquality && areAddresses ? 0 : tag;
}

/// A short cut for the commonest arithmetic on f32 and f64. Stops at the first
/// lane that gives a NaN, and returns how many it has done.
template <typename Float, typename Bits>
static uint64_t calculateOnHost(const Calculation &c, Site site,
                                ArrayRef<const Cell *> operands, Cell *result) {
  uint64_t lane = 0;
  for (uint64_t lanes = c.result->numLanes(); lane != lanes; ++lane) {
    Float x[3] = {};
    Tag tag = 0;
    for (auto [i, cells] : llvm::enumerate(operands)) {
      Cell cell = cells[c.operands[i]->isScalar() ? 0 : lane];
      x[i] = llvm::bit_cast<Float>(Bits(cell.bits));
      tag = std::max(tag, cell.tag);
    }
    Float answer =
        c.fn == Fn::Fma ? std::fma(x[0], x[1], x[2]) : onHost(c.fn, x[0], x[1]);
    // Hosts differ in which NaN they give.
    if (std::isnan(answer))
      break;
    if (tag == 0 && c.has(Calculation::Loose))
      tag = makeTag(State::Varying, site);
    result[lane] = {llvm::bit_cast<Bits>(answer), tag};
  }
  return lane;
}

static uint64_t tryHost(const Calculation &c, Site site,
                        ArrayRef<const Cell *> operands, Cell *result) {
  if ((c.flags & ~Calculation::Loose) != 0 ||
      !llvm::is_contained({Fn::FAdd, Fn::FSub, Fn::FMul, Fn::FDiv, Fn::Fma,
                           Fn::Minimum, Fn::Maximum},
                          c.fn))
    return 0;
  Type type = c.result->lane().type;
  if (type.isF32())
    return calculateOnHost<float, int32_t>(c, site, operands, result);
  if (type.isF64())
    return calculateOnHost<double, int64_t>(c, site, operands, result);
  return 0;
}

bool exec::calculate(Monitor &monitor, const Calculation &c,
                     ArrayRef<const Cell *> operands, Cell *result) {
  // Each multiplication of wide integers takes quadratic time.
  uint64_t words = c.operands[0]->lane().cells, lanes = c.result->numLanes();
  // A lane takes about as long as four of the dispatcher's short cuts.
  uint64_t cost = 4 * lanes * words * (1 + words / 8);
  if (!monitor.spend(c.fn == Fn::Power ? cost * words * 64 : cost))
    return false;

  SmallVector<APInt, 3> x(operands.size());
  Cell first[3];
  for (uint64_t lane = tryHost(c, monitor.site, operands, result);
       lane != lanes; ++lane) {
    Tag tag = 0;
    for (size_t i = 0; i != operands.size(); ++i) {
      const Layout &scalar = c.operands[i]->lane();
      const Cell *cells =
          operands[i] + (c.operands[i]->isScalar() ? 0 : lane * scalar.cells);
      x[i] = readBits(cells, scalar.width);
      first[i] = *cells;
      tag = std::max(tag, cells->tag);
    }
    if (isDivision(c.fn) && !checkDivision(monitor, c, x, first[0], first[1]))
      return false;
    if (c.fn == Fn::Compare)
      tag = tagOfComparison(c, first[0], first[1]);

    Answer answer = c.fn < Fn::FAdd
                        ? calculateInteger(c, x)
                        : calculateFloat(c, x, monitor.outcome.variation);
    monitor.outcome.variation.affineOverflow |=
        c.has(Calculation::Affine) && answer.state == State::Varying;
    // The bits of uninitialised data mean nothing, so they break no promise.
    if (answer.state > stateOf(tag) && stateOf(tag) != State::Uninitialized)
      tag = makeTag(answer.state, monitor.site);
    writeBits(result + lane * c.result->lane().cells, answer.bits, tag);
  }
  return true;
}
