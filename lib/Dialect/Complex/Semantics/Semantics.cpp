//===- Semantics.cpp - What the complex ops mean --------------------------===//
//
// Sums and products are exact, part by part. Every other function comes from
// the host, and its result is `Varying`, since each lowering has formulas of
// its own.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Arith/Semantics/Flags.h"
#include "cairn/Dialect/Complex/Ops.h"

#include <complex>

using namespace cairn;
using namespace cairn::exec;

using HostComplex = std::complex<long double>;

static std::array<Operand, 2> partsOf(Compiler &c, Value number) {
  const Layout *part = c.layoutOf(number).fields[0].layout;
  Reg reg = c.reg(number);
  return {{{reg, part}, {reg + Reg(part->cells), part}}};
}

static void defineParts(Compiler &c, Value number, Operand real, Operand imag) {
  auto [realHome, imagHome] = partsOf(c, number);
  c.move(realHome.reg, real.reg, real.layout->cells);
  c.move(imagHome.reg, imag.reg, imag.layout->cells);
}

//===----------------------------------------------------------------------===//
// Exact ops
//===----------------------------------------------------------------------===//

static void compileCreate(Compiler &c, complex::CreateOp op) {
  defineParts(c, op.result(), c.operand(op.real()), c.operand(op.imaginary()));
}

static Rule partRule(unsigned part) {
  return [part](Compiler &c, Operation *op) {
    c.bind(op->result(), partsOf(c, op->operand(0))[part].reg);
  };
}

static Rule partwiseRule(Fn fn) {
  return [fn](Compiler &c, Operation *op) {
    SmallVector<Operand, 2> real, imag;
    for (Value operand : op->operands()) {
      real.push_back(partsOf(c, operand)[0]);
      imag.push_back(partsOf(c, operand)[1]);
    }
    Calculation calculation = {fn, arithFlagsOf(op)};
    defineParts(c, op->result(), c.calculate(calculation, real),
                c.calculate(calculation, imag));
  };
}

static void compileConjugate(Compiler &c, complex::ConjOp op) {
  auto [real, imag] = partsOf(c, op.operand());
  defineParts(c, op.result(), real, c.calculate({Fn::FNeg}, imag));
}

static void compileProduct(Compiler &c, complex::MulOp op) {
  auto apply = [&](Fn fn, Operand lhs, Operand rhs) {
    return c.calculate({fn, arithFlagsOf(op)}, {lhs, rhs});
  };
  auto [a, b] = partsOf(c, op.lhs());
  auto [x, y] = partsOf(c, op.rhs());
  Operand ax = apply(Fn::FMul, a, x), by = apply(Fn::FMul, b, y);
  Operand bx = apply(Fn::FMul, b, x), ay = apply(Fn::FMul, a, y);
  defineParts(c, op.result(), apply(Fn::FSub, ax, by), apply(Fn::FAdd, bx, ay));
}

static Rule comparisonRule(uint16_t relations, Fn join) {
  return [=](Compiler &c, Operation *op) {
    Calculation compare = {Fn::FCompare, 0, relations, &c.layouts.integer(1)};
    auto [a, b] = partsOf(c, op->operand(0));
    auto [x, y] = partsOf(c, op->operand(1));
    Operand real = c.calculate(compare, {a, x}),
            imag = c.calculate(compare, {b, y});
    c.bind(op->result(), c.calculate({join}, {real, imag}).reg);
  };
}

static void compileComplexBitcast(Compiler &c, complex::BitcastOp op) {
  auto asRow = [&](Value value) {
    auto type = dyn_cast<ComplexType>(value.type());
    return &c.layouts.of(type ? VectorType::get(2, type.elementType())
                              : value.type());
  };
  c.act([from = asRow(op.operand()), to = asRow(op.result()),
         source = c.reg(op.operand()),
         dest = c.reg(op.result())](Machine &, Cell *r) {
    repack(*from, r + source, *to, r + dest);
    return true;
  });
}

//===----------------------------------------------------------------------===//
// Functions of the host
//===----------------------------------------------------------------------===//

static long double toHost(const Layout &scalar, const Cell *cells) {
  if (!scalar.semantics)
    return cells->bits;
  APFloat value(*scalar.semantics, readBits(cells, scalar.width));
  bool isInexact = false;
  value.convert(APFloat::IEEEdouble(), APFloat::rmNearestTiesToEven,
                &isInexact);
  return value.convertToDouble();
}

static Rule hostRule(HostComplex (*function)(HostComplex, HostComplex)) {
  return [function](Compiler &c, Operation *op) {
    c.act([function, operands = c.operands(op->operands()),
           result = c.operand(op->result())](Machine &m, Cell *r) {
      Tag tag = makeTag(State::Varying, m.monitor.site);
      long double parts[4] = {};
      for (auto [position, operand] : llvm::enumerate(operands)) {
        long double *part = parts + 2 * position;
        const Cell *cells = r + operand.reg;
        operand.layout->forEachScalar([&](const Layout &scalar) {
          *part++ = toHost(scalar, cells);
          tag = std::max(tag, cells->tag);
          cells += scalar.cells;
        });
      }
      HostComplex answer = function({parts[0], parts[1]}, {parts[2], parts[3]});
      Cell *dest = r + result.reg;
      result.layout->forEachScalar([&](const Layout &scalar) {
        APFloat part(
            double(dest == r + result.reg ? answer.real() : answer.imag()));
        bool isInexact = false;
        part.convert(*scalar.semantics, APFloat::rmNearestTiesToEven,
                     &isInexact);
        writeBits(dest, part.bitcastToAPInt(), tag);
        dest += scalar.cells;
      });
      return m.monitor.spend(32);
    });
  };
}

static HostComplex hostPower(HostComplex base, HostComplex exponent) {
  return exponent == 0.0L ? 1 : std::pow(base, exponent);
}

/// Both keep the digits of a small argument, which adding one would lose.
static HostComplex hostExpm1(HostComplex z, HostComplex) {
  return 2.0L * std::exp(z / 2.0L) * std::sinh(z / 2.0L);
}
static HostComplex hostLog1p(HostComplex z, HostComplex) {
  return std::abs(z) < 0.5 ? 2.0L * std::atanh(z / (2.0L + z))
                           : std::log(1.0L + z);
}

namespace cairn {
void attachComplexSemantics(InterfaceTable &table) {
  attachRule<complex::ConstantOp>(table, compileConstant);
  attachRule(table, compileCreate);
  attachRule(table, compileComplexBitcast);
  attachRule<complex::ReOp>(table, partRule(0));
  attachRule<complex::ImOp>(table, partRule(1));
  attachRule<complex::AddOp>(table, partwiseRule(Fn::FAdd));
  attachRule<complex::SubOp>(table, partwiseRule(Fn::FSub));
  attachRule<complex::NegOp>(table, partwiseRule(Fn::FNeg));
  attachRule(table, compileConjugate);
  attachRule(table, compileProduct);
  attachRule<complex::EqualOp>(table, comparisonRule(Equal, Fn::And));
  attachRule<complex::NotEqualOp>(
      table, comparisonRule(Unordered | Less | Greater, Fn::Or));

  using Z = HostComplex;
  // clang-format off
  attachRule<complex::AbsOp>(table, hostRule([](Z z, Z) { return Z(std::abs(z)); }));
  attachRule<complex::AngleOp>(table, hostRule([](Z z, Z) { return Z(std::arg(z)); }));
  attachRule<complex::SignOp>(table, hostRule([](Z z, Z) { return z == 0.0L ? z : z / std::abs(z); }));
  attachRule<complex::SqrtOp>(table, hostRule([](Z z, Z) { return std::sqrt(z); }));
  attachRule<complex::RsqrtOp>(table, hostRule([](Z z, Z) { return 1.0L / std::sqrt(z); }));
  attachRule<complex::ExpOp>(table, hostRule([](Z z, Z) { return std::exp(z); }));
  attachRule<complex::LogOp>(table, hostRule([](Z z, Z) { return std::log(z); }));
  attachRule<complex::SinOp>(table, hostRule([](Z z, Z) { return std::sin(z); }));
  attachRule<complex::CosOp>(table, hostRule([](Z z, Z) { return std::cos(z); }));
  attachRule<complex::TanOp>(table, hostRule([](Z z, Z) { return std::tan(z); }));
  attachRule<complex::TanhOp>(table, hostRule([](Z z, Z) { return std::tanh(z); }));
  attachRule<complex::DivOp>(table, hostRule([](Z x, Z y) { return x / y; }));
  // clang-format on
  attachRule<complex::Expm1Op>(table, hostRule(hostExpm1));
  attachRule<complex::Log1pOp>(table, hostRule(hostLog1p));
  attachRule<complex::PowOp, complex::PowiOp>(table, hostRule(hostPower));
  attachRule<complex::Atan2Op>(table, hostRule([](Z y, Z x) {
                                 Z i(0, 1);
                                 return -i * std::log((x + i * y) /
                                                      std::sqrt(x * x + y * y));
                               }));
}
} // namespace cairn
