//===- ArithExpand.cpp - Expands arith ops into simpler ones --------------===//

#include "Dialect/Arith/Transforms/ArithExpand.h"

#include "Dialect/Affine/Transforms/LowerAffine.h"
#include "Dialect/Arith/ArithPasses.h"
#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/Arith/Transforms/RoundedDivision.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;
using namespace cairn::arith;

namespace {

using MaybeFlags = std::optional<FastMathFlags>;
using MaybeRounding = std::optional<RoundingMode>;

/// Builds what stands for one op. Every value has the shape of its result.
class Expander {
public:
  Expander(Operation *op, const ArithExpandOptions &options)
      : op(op), options(options), builder(op) {}

  /// Whether the op is one to expand.
  bool isWanted() const;
  /// Why it cannot be, or null.
  const char *findObstacle() const;
  Value expand();

private:
  template <typename OpT, typename... Arguments>
  Value emit(Arguments... arguments) {
    return OpT::create(builder, arguments...)->result(0);
  }
  /// An integer op with a constant on the right.
  template <typename OpT, typename... Rest>
  Value emitWith(Value value, int64_t constant, Rest... rest) {
    return emit<OpT>(value, createInt(builder, value.type(), constant),
                     rest...);
  }
  /// `constant` if `condition` holds, else `value`.
  Value overrideIf(Value condition, int64_t constant, Value value) {
    return emit<SelectOp>(condition, createInt(builder, value.type(), constant),
                          value);
  }
  Type shaped(Type element) const {
    return withElementTypeOrSelf(op->result().type(), element);
  }
  Type intType(unsigned width) const {
    return shaped(IntegerType::get(op->context(), width));
  }
  Type floatType(FloatKind kind) const {
    return shaped(FloatType::get(op->context(), kind));
  }
  Value bitsOf(Value value);

  Value divide(RoundedDivision kind);
  Value chooseInteger(CmpIPredicate prefers);
  Value chooseFloat(bool isMax, bool spreadsNaN);
  Value scaleFactor(Type type, MaybeFlags flags);

  bool isExpanded(Type narrow, Type wide) const;
  Value convert(Value value, Type type, MaybeFlags flags,
                MaybeRounding rounding = std::nullopt);
  Value widenToF32(Value value);
  Value narrowToBF16(Value value, RoundingMode mode);
  Value roundMagnitudeToF4(Value magnitude, RoundingMode mode);
  Value narrowToF4(Value value, RoundingMode mode);

  Operation *op;
  const ArithExpandOptions &options;
  Builder builder;
};

} // namespace

static unsigned widthOf(Type type) {
  return elementTypeOrSelf(type).bitWidth();
}

static FloatKind kindOf(Type type) {
  return cast<FloatType>(elementTypeOrSelf(type)).floatKind();
}

Value Expander::bitsOf(Value value) {
  return emit<BitcastOp>(intType(widthOf(value.type())), value);
}

//===----------------------------------------------------------------------===//
// Division, least and greatest
//===----------------------------------------------------------------------===//

Value Expander::divide(RoundedDivision kind) {
  IntegerOps ops{AddIOp::definition,  SubIOp::definition,  MulIOp::definition,
                 DivSIOp::definition, DivUIOp::definition, AndIOp::definition,
                 CmpIOp::definition,  SelectOp::definition};
  return buildRoundedDivision(
      builder, ops, kind, op->operand(0), op->operand(1), [&](int64_t value) {
        return createInt(builder, op->result().type(), value);
      });
}

Value Expander::chooseInteger(CmpIPredicate prefers) {
  Value lhs = op->operand(0);
  Value rhs = op->operand(1);
  return emit<SelectOp>(emit<CmpIOp>(lhs, rhs, prefers), lhs, rhs);
}

Value Expander::chooseFloat(bool isMax, bool spreadsNaN) {
  using enum CmpFPredicate;
  Value lhs = op->operand(0);
  Value rhs = op->operand(1);
  Value result =
      emit<SelectOp>(emit<CmpFOp>(lhs, rhs, isMax ? ugt : ult), lhs, rhs);
  // A NaN on either side chose `lhs`, which is wrong for one of the sides.
  Value suspect = spreadsNaN ? rhs : lhs;
  result = emit<SelectOp>(emit<CmpFOp>(suspect, suspect, uno), rhs, result);
  if (!spreadsNaN ||
      hasAll(cast<FastMathAttr>(op->slot(0)).value(), FastMathFlags::nsz))
    return result;

  // Equal floats differ at most in the sign of a zero.
  Value lhsBits = bitsOf(lhs);
  Value rhsBits = bitsOf(rhs);
  Value merged =
      emit<BitcastOp>(lhs.type(), isMax ? emit<AndIOp>(lhsBits, rhsBits)
                                        : emit<OrIOp>(lhsBits, rhsBits));
  return emit<SelectOp>(emit<CmpFOp>(lhs, rhs, oeq), merged, result);
}

//===----------------------------------------------------------------------===//
// Narrow floats
//===----------------------------------------------------------------------===//

static constexpr int f32FractionBits = 23;

/// Whether a conversion between the two types is to be done with integers.
bool Expander::isExpanded(Type narrow, Type wide) const {
  switch (kindOf(narrow)) {
  case FloatKind::BF16:
    return options.includeBf16 && kindOf(wide) == FloatKind::F32;
  case FloatKind::F8E8M0FNU:
    return options.includeF8e8m0;
  case FloatKind::F4E2M1FN:
    return options.includeF4e2m1;
  default:
    return false;
  }
}

Value Expander::widenToF32(Value value) {
  using enum CmpIPredicate;
  Value bits = emit<ExtUIOp>(intType(32), bitsOf(value));
  Value wide;
  if (kindOf(value.type()) == FloatKind::BF16) {
    wide = emitWith<ShLIOp>(bits, 16);
  } else if (kindOf(value.type()) == FloatKind::F8E8M0FNU) {
    // The least exponent is 2^-127, a subnormal f32, and the greatest is NaN.
    wide = emitWith<ShLIOp>(bits, f32FractionBits);
    wide = overrideIf(emitWith<CmpIOp>(bits, 0, eq), 1 << (f32FractionBits - 1),
                      wide);
    wide = overrideIf(emitWith<CmpIOp>(bits, 0xff, eq), -1, wide);
  } else {
    // Magnitudes 0 and 1 are 0.0 and 0.5; the others need only a new bias.
    constexpr int64_t half = 126 << f32FractionBits;
    Value magnitude = emitWith<AndIOp>(bits, 7);
    wide = emitWith<AddIOp>(emitWith<ShLIOp>(magnitude, f32FractionBits - 1),
                            half);
    wide = overrideIf(emitWith<CmpIOp>(magnitude, 1, eq), half, wide);
    wide = overrideIf(emitWith<CmpIOp>(magnitude, 0, eq), 0, wide);
    wide = emit<OrIOp>(wide, emitWith<ShLIOp>(emitWith<AndIOp>(bits, 8), 28));
  }
  return emit<BitcastOp>(floatType(FloatKind::F32), wide);
}

/// Gives the bits. An increment is added to the half that is dropped, so that
/// it carries just if the magnitude is to grow. A carry runs on into the
/// exponent, as it should.
Value Expander::narrowToBF16(Value value, RoundingMode mode) {
  constexpr int64_t quietNaN = 0x7fc0;
  Value bits = bitsOf(value);
  Value rounded = bits;
  if (mode == RoundingMode::toNearestEven) {
    // Just under half a step, and the last bit kept, round ties to even.
    Value lastKept = emitWith<AndIOp>(emitWith<ShRUIOp>(bits, 16), 1);
    rounded = emit<AddIOp>(bits, emitWith<AddIOp>(lastKept, 0x7fff));
  } else if (mode == RoundingMode::toNearestAway) {
    rounded = emitWith<AddIOp>(bits, 0x8000);
  } else if (mode != RoundingMode::towardZero) {
    Value grows =
        emitWith<CmpIOp>(bits, 0,
                         mode == RoundingMode::downward ? CmpIPredicate::slt
                                                        : CmpIPredicate::sge);
    rounded = emit<SelectOp>(grows, emitWith<AddIOp>(bits, 0xffff), bits);
  }
  Value high = emit<TruncIOp>(intType(16), emitWith<ShRUIOp>(rounded, 16));
  return overrideIf(emit<CmpFOp>(value, value, CmpFPredicate::uno), quietNaN,
                    high);
}

/// Gives the bits. There are only eight magnitudes, so the boundary between
/// each two is tested. What is too large, or NaN, gets the greatest.
Value Expander::roundMagnitudeToF4(Value magnitude, RoundingMode mode) {
  using enum RoundingMode;
  static constexpr double magnitudes[] = {0, 0.5, 1, 1.5, 2, 3, 4, 6};
  Value code = createInt(builder, intType(4), 0);
  for (int64_t above = 1; above != std::ssize(magnitudes); ++above) {
    double low = magnitudes[above - 1], high = magnitudes[above];
    double boundary = mode == upward ? low
                      : mode == downward || mode == towardZero
                          ? high
                          : (low + high) / 2;
    bool boundaryGoesDown =
        mode == upward || (mode == toNearestEven && above % 2 != 0);
    Value bound = createFloat(builder, magnitude.type(), boundary);
    Value passes = emit<CmpFOp>(magnitude, bound,
                                boundaryGoesDown ? CmpFPredicate::ugt
                                                 : CmpFPredicate::uge);
    code = overrideIf(passes, above, code);
  }
  return code;
}

/// Gives the bits.
Value Expander::narrowToF4(Value value, RoundingMode mode) {
  using enum RoundingMode;
  Value bits = bitsOf(value);
  Value isNegative = emitWith<CmpIOp>(bits, 0, CmpIPredicate::slt);
  Value magnitude = emit<SelectOp>(isNegative, emit<NegFOp>(value), value);
  Value code = roundMagnitudeToF4(magnitude, mode);
  // A negative number goes up as its magnitude goes down.
  Value ifNegative =
      mode == upward || mode == downward
          ? roundMagnitudeToF4(magnitude, mode == upward ? downward : upward)
          : code;
  return emit<SelectOp>(isNegative, emitWith<OrIOp>(ifNegative, -8), code);
}

/// Between floats of different widths, or of one type.
Value Expander::convert(Value value, Type type, MaybeFlags flags,
                        MaybeRounding rounding) {
  Type from = value.type();
  Type f32 = floatType(FloatKind::F32);
  if (from == type)
    return value;
  if (widthOf(from) < widthOf(type)) {
    if (!isExpanded(from, type))
      return emit<ExtFOp>(type, value, flags);
    return convert(widenToF32(value), type, flags);
  }
  if (!isExpanded(type, from))
    return emit<TruncFOp>(type, value, rounding, flags);

  RoundingMode mode = rounding.value_or(RoundingMode::toNearestEven);
  Value bits;
  if (kindOf(type) == FloatKind::BF16) {
    bits = narrowToBF16(value, mode);
  } else if (kindOf(type) == FloatKind::F4E2M1FN) {
    bits = narrowToF4(widthOf(from) < 32 ? convert(value, f32, flags) : value,
                      mode);
  } else {
    // A scale is just the exponent: the sign and the fraction are dropped.
    Value wide = bitsOf(convert(value, f32, flags));
    bits = emit<TruncIOp>(intType(8), emitWith<ShRUIOp>(wide, f32FractionBits));
  }
  return emit<BitcastOp>(type, bits);
}

/// The power of two that a scaling op's scale stands for.
Value Expander::scaleFactor(Type type, MaybeFlags flags) {
  return convert(
      convert(op->operand(1), floatType(FloatKind::F8E8M0FNU), flags), type,
      flags);
}

//===----------------------------------------------------------------------===//
// Choosing the expansion
//===----------------------------------------------------------------------===//

bool Expander::isWanted() const {
  if (isa<ExtFOp>(op))
    return isExpanded(op->operand(0).type(), op->result().type());
  if (isa<TruncFOp>(op))
    return isExpanded(op->result().type(), op->operand(0).type());
  return isa<CeilDivSIOp, CeilDivUIOp, FloorDivSIOp, MaxSIOp, MaxUIOp, MinSIOp,
             MinUIOp, MaximumFOp, MinimumFOp, MaxNumFOp, MinNumFOp,
             ScalingExtFOp, ScalingTruncFOp>(op);
}

const char *Expander::findObstacle() const {
  Type type = op->result().type();
  if (!canSplat(type) && !isa<MaxSIOp, MaxUIOp, MinSIOp, MinUIOp, MaxNumFOp,
                              MinNumFOp, MaximumFOp, MinimumFOp>(op))
    return "its shape is not static";
  if (isa<UnrankedTensorType>(type) && isa<MaximumFOp, MinimumFOp>(op))
    return "its rank is not known";
  if (isa<TruncFOp, ScalingTruncFOp>(op) && op->attr("roundingmode") &&
      kindOf(type) == FloatKind::F8E8M0FNU &&
      isExpanded(type, op->operand(0).type()))
    return "it names a rounding mode, but a scale is cut and not rounded";
  if (llvm::any_of(op->operandTypes(), [&](Type operand) {
        return operand != shaped(elementTypeOrSelf(operand));
      }))
    return "its operands differ in shape";
  if (!isa<ExtFOp, TruncFOp, ScalingExtFOp, ScalingTruncFOp>(op))
    return nullptr;

  // Expansions pass through f32, and tf32 is as wide without being it.
  auto isTF32 = [](Type each) { return kindOf(each) == FloatKind::TF32; };
  if (isTF32(type) || llvm::any_of(op->operandTypes(), isTF32))
    return "it uses tf32";
  if (isa<ExtFOp, TruncFOp>(op))
    return nullptr;
  Type scale = op->operand(1).type();
  if (widthOf(scale) <= 8 && kindOf(scale) != FloatKind::F8E8M0FNU)
    return "its scale is neither f8E8M0FNU nor wider";
  if (std::max(widthOf(type), widthOf(op->operand(0).type())) <= 8)
    return "it would compute in a type no wider than its scale";
  return nullptr;
}

Value Expander::expand() {
  using enum CmpIPredicate;
  Type type = op->result().type();
  if (isa<CeilDivSIOp, FloorDivSIOp>(op))
    return divide(isa<CeilDivSIOp>(op) ? RoundedDivision::SignedUp
                                       : RoundedDivision::SignedDown);
  if (isa<CeilDivUIOp>(op))
    return divide(RoundedDivision::UnsignedUp);
  if (isa<MaxSIOp, MinSIOp>(op))
    return chooseInteger(isa<MaxSIOp>(op) ? sgt : slt);
  if (isa<MaxUIOp, MinUIOp>(op))
    return chooseInteger(isa<MaxUIOp>(op) ? ugt : ult);
  if (auto extension = dyn_cast<ExtFOp>(op))
    return convert(extension.in(), type, extension.fastmath());
  if (auto truncation = dyn_cast<TruncFOp>(op))
    return convert(truncation.in(), type, truncation.fastmath(),
                   truncation.roundingmode());

  if (auto scaling = dyn_cast<ScalingExtFOp>(op)) {
    MaybeFlags flags = scaling.fastmath();
    Value factor = scaleFactor(type, flags);
    return emit<MulFOp>(convert(scaling.in(), type, flags), factor,
                        flags.value_or(FastMathFlags::none));
  }
  if (auto scaling = dyn_cast<ScalingTruncFOp>(op)) {
    MaybeFlags flags = scaling.fastmath();
    Value scaled =
        emit<DivFOp>(scaling.in(), scaleFactor(scaling.in().type(), flags),
                     flags.value_or(FastMathFlags::none));
    return convert(scaled, type, flags, scaling.roundingmode());
  }
  return chooseFloat(isa<MaximumFOp, MaxNumFOp>(op),
                     isa<MaximumFOp, MinimumFOp>(op));
}

bool cairn::expandSmallFloatOp(Operation *op) {
  if (!isa<ExtFOp, TruncFOp, ScalingExtFOp, ScalingTruncFOp>(op))
    return false;
  ArithExpandOptions options;
  options.includeBf16 = options.includeF4e2m1 = options.includeF8e8m0 = true;
  Expander expander(op, options);
  if (!expander.isWanted() || expander.findObstacle())
    return false;
  NamedRewrite rewrite(op, "expand-arith-op", NamedRewrite::Required);
  op->replaceWith(expander.expand());
  return true;
}

LogicalResult cairn::runArithExpand(PassContext &pass,
                                    const ArithExpandOptions &options) {
  bool isDone = pass.op()->walkPreOrder([&](Operation *op) {
    Expander expander(op, options);
    if (!expander.isWanted())
      return Walk::Advance;
    if (const char *obstacle = expander.findObstacle()) {
      op->emitOpError() << "cannot be expanded, because " << obstacle;
      return Walk::Stop;
    }
    NamedRewrite rewrite(op, "expand-arith-op", NamedRewrite::Required);
    op->replaceWith(expander.expand());
    return Walk::SkipRegions;
  });
  return isDone ? lowerStrandedAffine(pass.op()) : failure();
}
