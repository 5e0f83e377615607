//===- CastRewrites.cpp - Simplifying casts -------------------------------===//
//
// Constants are converted, and chains of casts are shortened where no bit or
// rounding is lost.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Arith/IR/Folding.h"
#include "cairn/Interfaces/IndexWidth.h"
#include "llvm/ADT/APSInt.h"

using namespace cairn;
using namespace cairn::arith;

static unsigned widthOf(Value value) {
  return elementTypeOrSelf(value.type()).bitWidth();
}

/// If an op of one of these kinds defines `value`, its input.
template <typename... OpTs>
static Value inputOf(Value value) {
  Operation *op = value.definingOp();
  return isa_and_present<OpTs...>(op) ? op->operand(0) : Value();
}

static Attribute foldCast(Operation *op, Constants constants,
                          function_ref<MaybeInt(const APInt &)> convert) {
  return foldBits(op->result().type(), constants,
                  [&](ArrayRef<APInt> bits) { return convert(bits[0]); });
}

/// Replaces the cast `op` with one of the kind `def`, from `input`.
static void recast(Operation *op, const OpDef &def, Value input) {
  op->replaceWith(Builder(op).create(def, op->resultTypes(), input));
}

//===----------------------------------------------------------------------===//
// Between integers
//===----------------------------------------------------------------------===//

template <bool IsSigned>
static FoldResult foldResize(Operation *op, Constants constants) {
  unsigned width = widthOf(op->result());
  return foldCast(op, constants, [&](const APInt &value) {
    return IsSigned ? value.sextOrTrunc(width) : value.zextOrTrunc(width);
  });
}

static FoldResult foldTruncI(TruncIOp op, Constants constants) {
  Value source = inputOf<ExtSIOp, ExtUIOp>(op.in());
  if (source && source.type() == op.type())
    return source;
  return foldResize<false>(op, constants);
}

/// Widening twice is widening once. After `extui` the sign bit is clear, so
/// either kind continues it.
static void mergeExtensions(Operation *op) {
  Operation *inner = op->operand(0).definingOp();
  if (inner && inner->definition() == op->definition())
    op->setOperand(0, inner->operand(0));
  else if (isa_and_present<ExtUIOp>(inner))
    recast(op, ExtUIOp::definition, inner->operand(0));
}

/// Truncating a widened value needs only one of the two steps.
static void mergeExtensionIntoTruncation(TruncIOp op) {
  Value source = inputOf<ExtSIOp, ExtUIOp>(op.in());
  if (source && widthOf(source) > widthOf(op.out()))
    op.setIn(source);
  else if (source && widthOf(source) < widthOf(op.out()))
    recast(op, *op.in().definingOp()->definition(), source);
}

/// The one step promises only what both did.
static void mergeTruncations(TruncIOp op) {
  auto inner = op.in().definingOp<TruncIOp>();
  if (!inner)
    return;
  op.setOverflowFlags(op.overflowFlags() & inner.overflowFlags());
  op.setIn(inner.in());
}

/// If a truncation drops just the bits that a shift brought in, it does not
/// matter what they were.
static void shiftInZeros(TruncIOp op) {
  auto shift = op.in().definingOp<ShRSIOp>();
  if (!shift)
    return;
  MaybeInt amount = uniformInt(constantValue(shift.rhs()));
  if (!amount || *amount != widthOf(op.in()) - widthOf(op.out()))
    return;
  Builder builder(op);
  Value shifted =
      ShRUIOp::create(builder, shift.lhs(), shift.rhs(), shift.isExact())
          .result();
  // Zeros above a set bit would break `nsw`.
  op.replaceWith(TruncIOp::create(builder, op.type(), shifted,
                                  op.overflowFlags() & OverflowFlags::nuw));
}

/// A cast there and back does nothing, unless it passes through fewer bits.
static void cancelIndexCasts(Operation *op) {
  Operation *inner = op->operand(0).definingOp();
  if (!inner || inner->definition() != op->definition())
    return;
  Value source = inner->operand(0);
  if (source.type() != op->result().type())
    return;
  Value between = inner->result();
  unsigned width = elementTypeOrSelf(between.type()).isIndex()
                       ? indexWidthAt(op)
                       : widthOf(between);
  if (width >= widthOf(source))
    op->replaceWith(source);
}

/// A cast to index widens by itself.
template <typename ExtensionOp>
static void mergeExtensionIntoIndexCast(Operation *op) {
  if (Value source = inputOf<ExtensionOp>(op->operand(0)))
    recast(op, *op->definition(), source);
}

//===----------------------------------------------------------------------===//
// Between floats
//===----------------------------------------------------------------------===//

/// Only an exact conversion is folded, so the rounding mode does not matter.
static Attribute convertFloats(Operation *op, Constants constants) {
  const llvm::fltSemantics &from = semanticsOf(op->operand(0).type());
  const llvm::fltSemantics &to = semanticsOf(op->result().type());
  return foldCast(op, constants, [&](const APInt &bits) -> MaybeInt {
    bool isInexact = false;
    MaybeFloat result = roundTo(to, APFloat(from, bits), &isInexact);
    if (!result || isInexact)
      return std::nullopt;
    return result->bitcastToAPInt();
  });
}

static bool mayContract(std::optional<FastMathFlags> flags) {
  return flags && hasAll(*flags, FastMathFlags::contract);
}

static FoldResult foldExtF(ExtFOp op, Constants constants) {
  auto inner = op.in().definingOp<TruncFOp>();
  if (inner && inner.in().type() == op.type() && mayContract(op.fastmath()) &&
      mayContract(inner.fastmath()))
    return inner.in();
  return convertFloats(op, constants);
}

/// The input of the `extf` that defines `value`, if that loses nothing. More
/// bits need not mean more range: f8E8M0FNU does not fit in f16.
static Value exactlyWidenedFrom(Value value) {
  Value source = inputOf<ExtFOp>(value);
  return source && APFloat::isRepresentableBy(semanticsOf(source.type()),
                                              semanticsOf(value.type()))
             ? source
             : Value();
}

static FoldResult foldTruncF(TruncFOp op, Constants constants) {
  Value source = exactlyWidenedFrom(op.in());
  if (source && source.type() == op.type())
    return source;
  return convertFloats(op, constants);
}

static void skipFloatExtension(TruncFOp op) {
  Value source = exactlyWidenedFrom(op.in());
  if (source && widthOf(source) > widthOf(op.out()))
    op.setIn(source);
}

/// An integer goes straight to the narrower float, unless that would round once
/// where the source rounds twice.
static void convertStraightToNarrowFloat(TruncFOp op) {
  Value source = inputOf<SIToFPOp, UIToFPOp>(op.in());
  if (!source || op.roundingmode())
    return;
  Operation *conversion = op.in().definingOp();
  int magnitudeBits = int(widthOf(source)) - isa<SIToFPOp>(conversion);
  const llvm::fltSemantics &between = semanticsOf(op.in().type());
  if (magnitudeBits <= int(APFloat::semanticsPrecision(between)) &&
      magnitudeBits <= APFloat::semanticsMaxExponent(between) &&
      APFloat::semanticsHasZero(between))
    recast(op, *conversion->definition(), source);
}

//===----------------------------------------------------------------------===//
// Between integers and floats
//===----------------------------------------------------------------------===//

template <bool IsSigned>
static FoldResult foldIntToFloat(Operation *op, Constants constants) {
  const llvm::fltSemantics &semantics = semanticsOf(op->result().type());
  return foldCast(op, constants, [&](const APInt &value) -> MaybeInt {
    if ((value.isZero() && !APFloat::semanticsHasZero(semantics)) ||
        (IsSigned && value.isNegative() &&
         !APFloat::semanticsHasSignedRepr(semantics)))
      return std::nullopt;
    APFloat result = APFloat::getOne(semantics);
    result.convertFromAPInt(value, IsSigned, APFloat::rmNearestTiesToEven);
    return result.bitcastToAPInt();
  });
}

template <bool IsSigned>
static FoldResult foldFloatToInt(Operation *op, Constants constants) {
  const llvm::fltSemantics &semantics = semanticsOf(op->operand(0).type());
  return foldCast(op, constants, [&](const APInt &bits) -> MaybeInt {
    llvm::APSInt result(widthOf(op->result()), !IsSigned);
    bool isExact = false;
    if (APFloat(semantics, bits)
            .convertToInteger(result, APFloat::rmTowardZero, &isExact) ==
        APFloat::opInvalidOp)
      return std::nullopt;
    return result;
  });
}

static FoldResult foldBitcast(BitcastOp op, Constants constants) {
  if (Attribute folded =
          foldCast(op, constants, [](const APInt &bits) { return bits; }))
    return folded;
  return op.in().type() == op.type() ? op.in() : Value();
}

static void mergeBitcasts(BitcastOp op) {
  Value source = inputOf<BitcastOp>(op.in());
  // Sizes that are dynamic in between may differ at the two ends.
  if (source && source != op.out() &&
      haveCompatibleShapes(source.type(), op.type()))
    recast(op, BitcastOp::definition, source);
}

void arith::addCastRewrites(PatternSet &patterns) {
  patterns.addFold(ExtSIOp::definition, foldResize<true>);
  patterns.addFold(ExtUIOp::definition, foldResize<false>);
  patterns.addFold(IndexCastOp::definition, foldResize<true>);
  patterns.addFold(IndexCastUIOp::definition, foldResize<false>);
  patterns.addFold<foldTruncI>();
  patterns.addFold<foldExtF>();
  patterns.addFold<foldTruncF>();
  patterns.addFold(SIToFPOp::definition, foldIntToFloat<true>);
  patterns.addFold(UIToFPOp::definition, foldIntToFloat<false>);
  patterns.addFold(FPToSIOp::definition, foldFloatToInt<true>);
  patterns.addFold(FPToUIOp::definition, foldFloatToInt<false>);
  patterns.addFold<foldBitcast>();

  patterns.add(ExtSIOp::definition, "merge-extensions", mergeExtensions);
  patterns.add(ExtUIOp::definition, "merge-extensions", mergeExtensions);
  patterns.add<mergeExtensionIntoTruncation>("skip-extension");
  patterns.add<mergeTruncations>("merge-truncations");
  patterns.add<shiftInZeros>("shift-in-zeros");
  patterns.add(IndexCastOp::definition, "cancel-index-casts", cancelIndexCasts);
  patterns.add(IndexCastUIOp::definition, "cancel-index-casts",
               cancelIndexCasts);
  patterns.add(IndexCastOp::definition, "skip-extension",
               mergeExtensionIntoIndexCast<ExtSIOp>);
  patterns.add(IndexCastUIOp::definition, "skip-extension",
               mergeExtensionIntoIndexCast<ExtUIOp>);
  patterns.add<skipFloatExtension>("skip-extension");
  patterns.add<convertStraightToNarrowFloat>("convert-to-narrow-float");
  patterns.add<mergeBitcasts>("merge-bitcasts");
}
