//===- Rewrites.cpp - Folds and patterns of the complex dialect -----------===//
//
// A complex constant is an array of its two parts. Identities that fail for a
// signed zero, an infinity or a NaN are used only where fast-math flags allow.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Arith/Hooks.h"
#include "Dialect/Complex/Hooks.h"
#include "cairn/IR/Builder.h"
#include "cairn/Rewrite/PatternSet.h"

using namespace cairn;
using namespace cairn::complex;
using arith::FastMathFlags;

Operation *complex::materializeConstant(Builder &builder, Attribute value,
                                        Type type) {
  if (isa<ComplexType>(type) && isa<ArrayAttr>(value))
    return ConstantOp::create(builder, cast<ComplexType>(type),
                              cast<ArrayAttr>(value));
  return arith::materializeConstant(builder, value, type);
}

//===----------------------------------------------------------------------===//
// Parts
//===----------------------------------------------------------------------===//

enum ComplexPart : unsigned { RealPart, ImaginaryPart };

template <ComplexPart Part>
static FoldResult foldPart(Operation *op, ArrayRef<Attribute> constants) {
  if (auto parts = dyn_cast_if_present<ArrayAttr>(constants[0]))
    return parts[Part];
  if (auto create = op->operand(0).definingOp<CreateOp>())
    return create->operand(Part);
  return {};
}

/// `re(neg(create(a, b)))` is `-a`, and likewise for `im`.
template <ComplexPart Part>
static void negatePartDirectly(Operation *op) {
  auto negation = op->operand(0).definingOp<NegOp>();
  auto create = negation ? negation.operand().definingOp<CreateOp>() : nullptr;
  if (!create)
    return;
  Builder builder(op);
  op->replaceWith(arith::NegFOp::create(builder, create->operand(Part)));
}

static FoldResult foldCreate(CreateOp op, ArrayRef<Attribute>) {
  auto real = op.real().definingOp<ReOp>();
  auto imaginary = op.imaginary().definingOp<ImOp>();
  if (real && imaginary && real.operand() == imaginary.operand())
    return real.operand();
  return {};
}

//===----------------------------------------------------------------------===//
// Bit casts
//===----------------------------------------------------------------------===//

static FoldResult foldComplexBitcast(BitcastOp op, ArrayRef<Attribute>) {
  return op.operand().type() == op.type() ? op.operand() : Value();
}

/// Replaces two bit casts in a row, of either dialect, with at most one.
static void mergeComplexBitcasts(Operation *op) {
  Operation *inner = op->operand(0).definingOp();
  if (!isa_and_present<BitcastOp, arith::BitcastOp>(inner) || inner == op ||
      !(isa<BitcastOp>(op) || isa<BitcastOp>(inner)))
    return;
  Value source = inner->operand(0);
  Type from = source.type(), to = op->result().type();
  auto isArithScalar = [](Type type) {
    return type.isSignlessInteger() || type.isFloat();
  };
  Builder builder(op);
  if (from == to)
    op->replaceWith(source);
  else if (isa<ComplexType>(from) != isa<ComplexType>(to))
    op->replaceWith(BitcastOp::create(builder, to, source));
  else if (isArithScalar(from) && isArithScalar(to))
    op->replaceWith(arith::BitcastOp::create(builder, to, source));
}

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

/// Whether `constant` is a complex number whose parts both meet `holds`.
static bool partsAre(Attribute constant,
                     function_ref<bool(const APFloat &, ComplexPart)> holds) {
  auto parts = dyn_cast_if_present<ArrayAttr>(constant);
  return parts && holds(cast<FloatAttr>(parts[0]).value(), RealPart) &&
         holds(cast<FloatAttr>(parts[1]).value(), ImaginaryPart);
}

/// Whether `constant` is zero with the given sign, or with any if `flags` say
/// that the sign does not matter.
static bool isComplexZero(Attribute constant, bool isNegative,
                          FastMathFlags flags) {
  return partsAre(constant, [&](const APFloat &part, ComplexPart) {
    return part.isZero() && (part.isNegative() == isNegative ||
                             hasAll(flags, FastMathFlags::nsz));
  });
}

/// Whether rounding may change, as it does when two steps cancel out.
static bool mayCancel(FastMathFlags flags) {
  return hasAll(flags, FastMathFlags::reassoc | FastMathFlags::nsz);
}

static FoldResult foldComplexAdd(AddOp op, ArrayRef<Attribute> constants) {
  if (isComplexZero(constants[1], /*isNegative=*/true, op.fastmath()))
    return op.lhs();
  if (!mayCancel(op.fastmath()))
    return {};
  for (unsigned side : {0, 1})
    if (auto difference = op->operand(side).definingOp<SubOp>();
        difference && difference.rhs() == op->operand(1 - side))
      return difference.lhs();
  return {};
}

static FoldResult foldComplexSub(SubOp op, ArrayRef<Attribute> constants) {
  if (isComplexZero(constants[1], /*isNegative=*/false, op.fastmath()))
    return op.lhs();
  auto sum = op.lhs().definingOp<AddOp>();
  if (sum && sum.rhs() == op.rhs() && mayCancel(op.fastmath()))
    return sum.lhs();
  return {};
}

/// Multiplying or dividing by one multiplies each part by zero too, which turns
/// an infinity into a NaN and may change the sign of a zero.
template <typename OpT>
static FoldResult foldByOne(OpT op, ArrayRef<Attribute> constants) {
  bool isOne =
      partsAre(constants[1], [](const APFloat &value, ComplexPart part) {
        return part == RealPart ? value.isExactlyValue(1.0) : value.isZero();
      });
  if (isOne && hasAll(op.fastmath(), FastMathFlags::nnan | FastMathFlags::nsz))
    return op.lhs();
  return {};
}

/// `log(exp(z))` is left alone even so: it wraps the imaginary part to within
/// pi of zero, which is no matter of rounding.
static FoldResult foldComplexExp(ExpOp op, ArrayRef<Attribute>) {
  auto log = op.operand().definingOp<LogOp>();
  return log && mayCancel(op.fastmath()) ? log.operand() : Value();
}

void complex::addRewrites(PatternSet &patterns) {
  patterns.addFold(ReOp::definition, foldPart<RealPart>);
  patterns.addFold(ImOp::definition, foldPart<ImaginaryPart>);
  patterns.add(ReOp::definition, "negate-part", negatePartDirectly<RealPart>);
  patterns.add(ImOp::definition, "negate-part",
               negatePartDirectly<ImaginaryPart>);
  patterns.addFold<foldCreate>();

  patterns.addFold<foldComplexBitcast>();
  for (const OpDef *def :
       {&BitcastOp::definition, &arith::BitcastOp::definition})
    patterns.add(*def, "merge-bitcasts", mergeComplexBitcasts);

  patterns.addFold<foldComplexAdd>();
  patterns.addFold<foldComplexSub>();
  patterns.addFold<foldByOne<MulOp>>();
  patterns.addFold<foldByOne<DivOp>>();
  patterns.addFold<foldComplexExp>();
}
