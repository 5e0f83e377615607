//===- ComplexToStandard.cpp - Complex arithmetic on the parts ------------===//
//
// The formulas are chosen not to overflow on the way to a result that fits, and
// to keep the digits of a small result.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Complex/Transforms/ComplexToStandard.h"

#include "Dialect/Arith/IR/Utils.h"
#include "cairn/Conversion/Expansion.h"
#include "cairn/Dialect/Complex/Ops.h"
#include "cairn/Dialect/Math/Ops.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace cairn;

namespace {

struct Parts {
  Value re, im;
};

/// Builds the formulas for one op. Each builder call is a statement of its own
/// or has its operands ready, so that the order of ops is the same under every
/// compiler.
class Formulas {
public:
  Formulas(Operation *op, Type part, bool scalesDivisions)
      : builder(op), part(part), scalesDivisions(scalesDivisions) {
    if (auto given = op->attrOfType<arith::FastMathAttr>("fastmath"))
      flags = given.value();
  }

  Value expand(Operation *op);

private:
  template <typename OpT, typename... Operands>
  Value apply(Operands... operands) {
    return OpT::create(builder, operands..., flags)->result();
  }
  Value add(Value x, Value y) { return apply<arith::AddFOp>(x, y); }
  Value sub(Value x, Value y) { return apply<arith::SubFOp>(x, y); }
  Value mul(Value x, Value y) { return apply<arith::MulFOp>(x, y); }
  Value div(Value x, Value y) { return apply<arith::DivFOp>(x, y); }
  Value neg(Value x) { return apply<arith::NegFOp>(x); }
  Value abs(Value x) { return apply<math::AbsFOp>(x); }
  Value square(Value x) { return mul(x, x); }
  Value number(double value) {
    return arith::createFloat(builder, part, value);
  }
  Value compare(arith::CmpFPredicate predicate, Value x, Value y) {
    return arith::CmpFOp::create(builder, x, y, predicate)->result();
  }
  Value isZero(Value x) {
    return compare(arith::CmpFPredicate::oeq, x, number(0));
  }
  Value isZero(Parts z) {
    Value real = isZero(z.re);
    return arith::AndIOp::create(builder, real, isZero(z.im))->result();
  }
  Value select(Value condition, Value x, Value y) {
    return arith::SelectOp::create(builder, condition, x, y)->result();
  }
  Parts select(Value condition, Parts z, Parts w) {
    return {select(condition, z.re, w.re), select(condition, z.im, w.im)};
  }

  Parts split(Value z);
  Value magnitude(Parts z);
  Parts product(Parts z, Parts w);
  Parts quotient(Parts z, Parts w);
  Parts squareRoot(Parts z);
  Parts exponential(Parts z);
  Parts exponentialLessOne(Parts z);
  Parts logarithm(Parts z);
  Parts logarithmOfOneMore(Parts z);
  Parts hyperbolicTangent(Parts z);
  Parts power(Parts z, Parts w);
  Parts arcTangent(Parts y, Parts x);
  Parts unary(Operation *op, Parts z);
  Parts binary(Operation *op, Parts z, Parts w);
  Value bitcast(Value value, Type type);

  Builder builder;
  Type part;
  bool scalesDivisions;
  arith::FastMathFlags flags = arith::FastMathFlags::none;
};

} // namespace

Parts Formulas::split(Value z) {
  return {complex::ReOp::create(builder, z).result(),
          complex::ImOp::create(builder, z).result()};
}

Value Formulas::magnitude(Parts z) {
  // A ratio of two zeros or two infinities is a NaN, which must not be poison.
  llvm::SaveAndRestore strict(flags, arith::FastMathFlags::none);
  Value x = abs(z.re), y = abs(z.im);
  Value most = apply<arith::MaximumFOp>(x, y),
        least = apply<arith::MinimumFOp>(x, y);
  Value ratio = square(div(least, most));
  Value length = mul(most, apply<math::SqrtOp>(add(ratio, number(1))));
  return select(compare(arith::CmpFPredicate::uno, length, length), least,
                length);
}

Parts Formulas::product(Parts z, Parts w) {
  Value reals = mul(z.re, w.re), imags = mul(z.im, w.im);
  Value first = mul(z.im, w.re), second = mul(z.re, w.im);
  return {sub(reals, imags), add(first, second)};
}

Parts Formulas::quotient(Parts z, Parts w) {
  if (!scalesDivisions) {
    Value norm = square(w.re);
    norm = add(norm, square(w.im));
    Parts scaled = product(z, {w.re, neg(w.im)});
    return {div(scaled.re, norm), div(scaled.im, norm)};
  }
  // Smith's method. Multiplying both by -i puts the greater part of `w` first.
  llvm::SaveAndRestore strict(flags, arith::FastMathFlags::none);
  Value realSize = abs(w.re);
  Value turns = compare(arith::CmpFPredicate::olt, realSize, abs(w.im));
  z = select(turns, {z.im, neg(z.re)}, z);
  w = select(turns, {w.im, neg(w.re)}, w);
  // With a ratio of zero, dividing by zero gives the infinities that C does.
  Value ratio = div(w.im, w.re);
  ratio = select(isZero(w.im), w.im, ratio);
  Value divisor = add(w.re, mul(w.im, ratio));
  return {div(add(z.re, mul(z.im, ratio)), divisor),
          div(sub(z.im, mul(z.re, ratio)), divisor)};
}

Parts Formulas::squareRoot(Parts z) {
  llvm::SaveAndRestore strict(flags, arith::FastMathFlags::none);
  Value half = number(0.5), length = mul(magnitude(z), half);
  Value greater = apply<math::SqrtOp>(add(length, mul(abs(z.re), half)));
  Value lesser = mul(div(z.im, greater), half);
  lesser = select(isZero(greater), z.im, lesser);
  Value isLeft = compare(arith::CmpFPredicate::olt, z.re, number(0));
  return select(isLeft, {abs(lesser), apply<math::CopySignOp>(greater, z.im)},
                {greater, lesser});
}

Parts Formulas::exponential(Parts z) {
  Value length = apply<math::ExpOp>(z.re);
  Value real = mul(length, apply<math::CosOp>(z.im));
  Value imag = mul(length, apply<math::SinOp>(z.im));
  // An infinite length must not turn a zero into a NaN.
  return {real, select(isZero(z.im), z.im, imag)};
}

Parts Formulas::exponentialLessOne(Parts z) {
  Value sine = apply<math::SinOp>(mul(z.im, number(0.5)));
  Value versine = mul(add(sine, sine), sine),
        growth = apply<math::ExpM1Op>(z.re);
  return {sub(mul(growth, apply<math::CosOp>(z.im)), versine),
          exponential(z).im};
}

Parts Formulas::logarithm(Parts z) {
  return {apply<math::LogOp>(magnitude(z)), apply<math::Atan2Op>(z.im, z.re)};
}

Parts Formulas::logarithmOfOneMore(Parts z) {
  Parts plain = logarithm({add(z.re, number(1)), z.im});
  Value half = number(0.5), excess = mul(z.re, add(z.re, number(2)));
  Value near = mul(half, apply<math::Log1pOp>(add(excess, square(z.im))));
  Value isSmall = compare(arith::CmpFPredicate::olt, magnitude(z), half);
  return {select(isSmall, near, plain.re), plain.im};
}

/// Kahan's formula.
Parts Formulas::hyperbolicTangent(Parts z) {
  llvm::SaveAndRestore strict(flags, arith::FastMathFlags::none);
  Value one = number(1), tangent = apply<math::TanOp>(z.im);
  Value sinh = apply<math::SinhOp>(z.re), cosh = apply<math::CoshOp>(z.re);
  Value scaled = mul(add(one, square(tangent)), sinh);
  Value divisor = add(one, mul(scaled, sinh)), real = mul(scaled, cosh);
  Value limit = apply<math::CopySignOp>(one, z.re);
  Value overflows = apply<math::IsInfOp>(real);
  return {select(overflows, limit, div(real, divisor)), div(tangent, divisor)};
}

Parts Formulas::power(Parts z, Parts w) {
  llvm::SaveAndRestore strict(flags, arith::FastMathFlags::none);
  Parts result = exponential(product(w, logarithm(z)));
  Value zero = number(0),
        isPositive = compare(arith::CmpFPredicate::ogt, w.re, zero);
  Value vanishes =
      arith::AndIOp::create(builder, isZero(z), isPositive)->result();
  result = select(vanishes, {zero, zero}, result);
  Value isOne = isZero(w);
  return select(isOne, {number(1), zero}, result);
}

Parts Formulas::arcTangent(Parts y, Parts x) {
  Parts xx = product(x, x), yy = product(y, y);
  Parts radius = squareRoot({add(xx.re, yy.re), add(xx.im, yy.im)});
  Parts angle = logarithm(quotient({sub(x.re, y.im), add(x.im, y.re)}, radius));
  return {angle.im, neg(angle.re)};
}

Parts Formulas::unary(Operation *op, Parts z) {
  using namespace complex;
  if (isa<NegOp, ConjOp>(op))
    return {isa<NegOp>(op) ? neg(z.re) : z.re, neg(z.im)};
  if (isa<SqrtOp>(op))
    return squareRoot(z);
  if (isa<RsqrtOp, SignOp>(op)) {
    Value length = magnitude(z), isNothing = isZero(length);
    if (isa<SignOp>(op))
      return select(isNothing, z, {div(z.re, length), div(z.im, length)});
    Parts root = squareRoot(z);
    return {div(root.re, length), div(neg(root.im), length)};
  }
  if (isa<ExpOp, Expm1Op>(op))
    return isa<ExpOp>(op) ? exponential(z) : exponentialLessOne(z);
  if (isa<LogOp, Log1pOp>(op))
    return isa<LogOp>(op) ? logarithm(z) : logarithmOfOneMore(z);
  if (isa<SinOp, CosOp>(op)) {
    Value sine = apply<math::SinOp>(z.re), cosine = apply<math::CosOp>(z.re);
    Value sinh = apply<math::SinhOp>(z.im), cosh = apply<math::CoshOp>(z.im);
    return isa<SinOp>(op) ? Parts{mul(sine, cosh), mul(cosine, sinh)}
                          : Parts{mul(cosine, cosh), neg(mul(sine, sinh))};
  }
  if (isa<TanhOp>(op))
    return hyperbolicTangent(z);
  assert(isa<TanOp>(op) && "each function of one number is listed");
  Parts turned = hyperbolicTangent({neg(z.im), z.re});
  return {turned.im, neg(turned.re)};
}

Parts Formulas::binary(Operation *op, Parts z, Parts w) {
  using namespace complex;
  if (isa<AddOp>(op))
    return {add(z.re, w.re), add(z.im, w.im)};
  if (isa<SubOp>(op))
    return {sub(z.re, w.re), sub(z.im, w.im)};
  if (isa<MulOp>(op))
    return product(z, w);
  if (isa<DivOp>(op))
    return quotient(z, w);
  return isa<Atan2Op>(op) ? arcTangent(z, w) : power(z, w);
}

Value Formulas::bitcast(Value value, Type type) {
  if (value.type() == type)
    return value;
  Type half = IntegerType::get(builder.context(), part.bitWidth());
  Type whole = IntegerType::get(builder.context(), 2 * part.bitWidth());
  auto to = [&]<typename OpT>(Type target, Value x) {
    return x.type() == target ? x : OpT::create(builder, target, x)->result();
  };
  auto reinterpret = [&](Type target, Value x) {
    return to.operator()<arith::BitcastOp>(target, x);
  };
  Value shift = arith::createInt(builder, whole, part.bitWidth());
  if (isa<ComplexType>(type)) {
    Value low = reinterpret(whole, value);
    Value high = arith::ShRUIOp::create(builder, low, shift)->result();
    low = reinterpret(part, to.operator()<arith::TruncIOp>(half, low));
    high = reinterpret(part, to.operator()<arith::TruncIOp>(half, high));
    return complex::CreateOp::create(builder, type, low, high).result();
  }
  auto [low, high] = split(value);
  low = to.operator()<arith::ExtUIOp>(whole, reinterpret(half, low));
  high = to.operator()<arith::ExtUIOp>(whole, reinterpret(half, high));
  high = arith::ShLIOp::create(builder, high, shift)->result();
  return reinterpret(type, arith::OrIOp::create(builder, low, high)->result());
}

Value Formulas::expand(Operation *op) {
  using namespace complex;
  if (isa<BitcastOp>(op))
    return bitcast(op->operand(0), op->result().type());
  Parts z = split(op->operand(0)), w;
  if (isa<AbsOp>(op))
    return magnitude(z);
  if (isa<AngleOp>(op))
    return apply<math::Atan2Op>(z.im, z.re);
  if (isa<PowiOp>(op))
    w = {arith::SIToFPOp::create(builder, part, op->operand(1))->result(),
         number(0)};
  else if (op->numOperands() == 2)
    w = split(op->operand(1));
  if (isa<EqualOp, NotEqualOp>(op)) {
    bool isEqual = isa<EqualOp>(op);
    auto predicate =
        isEqual ? arith::CmpFPredicate::oeq : arith::CmpFPredicate::une;
    Value real = compare(predicate, z.re, w.re),
          imag = compare(predicate, z.im, w.im);
    return isEqual ? arith::AndIOp::create(builder, real, imag)->result()
                   : arith::OrIOp::create(builder, real, imag)->result();
  }
  Parts result = w.re ? binary(op, z, w) : unary(op, z);
  return CreateOp::create(builder, op->result().type(), result.re, result.im)
      .result();
}

/// The type of each part of the numbers that `op` works on, if it is a float.
static Type partTypeOf(Operation *op) {
  auto number = dyn_cast<ComplexType>(op->operand(0).type());
  number = number ? number : dyn_cast<ComplexType>(op->result().type());
  return number && number.elementType().isFloat() ? number.elementType()
                                                  : Type();
}

bool complex::computesWithParts(Operation *op) {
  return op->definition() && op->definition()->dialect == &dialect &&
         !isa<ConstantOp, CreateOp, ReOp, ImOp>(op) && partTypeOf(op);
}

void complex::expandToParts(Operation *op, const ComplexRangeOptions &options) {
  bool scales =
      options.complexRange == ComplexRangeOptions::ComplexRange::Improved;
  op->replaceWith(Formulas(op, partTypeOf(op), scales).expand(op));
}

LogicalResult cairn::runConvertComplexToStandard(
    PassContext &pass, const ConvertComplexToStandardOptions &options) {
  return runExpansion(pass.op(), "complex-to-parts", complex::computesWithParts,
                      [&](Operation *op) {
                        complex::expandToParts(op, options);
                        return Expanded::Yes;
                      });
}
