//===- Folding.cpp - Computing with constants -----------------------------===//

#include "Dialect/Arith/IR/Folding.h"
#include "Dialect/Arith/Hooks.h"

using namespace cairn;
using namespace cairn::arith;

void arith::addRewrites(PatternSet &patterns) {
  addIntegerFolds(patterns);
  addIntegerPatterns(patterns);
  addFloatRewrites(patterns);
  addCastRewrites(patterns);
  addComparisonRewrites(patterns);
  addSelectRewrites(patterns);
}

/// Whether `constant` holds numbers that can be read. An i0 is left alone,
/// since much of `APInt` needs at least one bit.
static bool holdsNumbers(Attribute constant) {
  if (!isa_and_present<IntegerAttr, FloatAttr, DenseElementsAttr>(constant))
    return false;
  Type element = elementTypeOrSelf(cast<TypedAttr>(constant).type());
  return element.isIntOrIndexOrFloat() && element.bitWidth() != 0;
}

static bool isUniform(Attribute constant) {
  auto dense = dyn_cast<DenseElementsAttr>(constant);
  return !dense || dense.isSplat();
}

static APInt bitsAt(Attribute constant, int64_t index) {
  if (auto integer = dyn_cast<IntegerAttr>(constant))
    return integer.value();
  if (auto real = dyn_cast<FloatAttr>(constant))
    return real.bits();
  auto dense = cast<DenseElementsAttr>(constant);
  return dense.intAt(dense.isSplat() ? 0 : index);
}

Attribute arith::foldBits(Type resultType, Constants constants,
                          function_ref<MaybeInt(ArrayRef<APInt>)> evaluate) {
  if (const Attribute *poison = llvm::find_if(constants, isPoison);
      poison != constants.end())
    return *poison;
  if (!llvm::all_of(constants, holdsNumbers) || !canSplat(resultType) ||
      elementTypeOrSelf(resultType).bitWidth() == 0)
    return {};

  auto shaped = dyn_cast<ShapedType>(resultType);
  int64_t count = llvm::all_of(constants, isUniform) ? 1 : shaped.numElements();
  SmallVector<APInt, 3> operands(constants.size());
  SmallVector<APInt, 1> results;
  results.reserve(count);
  for (int64_t index = 0; index != count; ++index) {
    for (auto [operand, constant] : llvm::zip(operands, constants))
      operand = bitsAt(constant, index);
    MaybeInt result = evaluate(operands);
    if (!result)
      return {};
    results.push_back(std::move(*result));
  }

  if (shaped)
    return DenseElementsAttr::get(shaped, results);
  if (resultType.isFloat())
    return FloatAttr::getFromBits(resultType, results[0]);
  return IntegerAttr::get(resultType, results[0]);
}

Attribute
arith::foldInts(Type resultType, Constants constants,
                function_ref<MaybeInt(const APInt &, const APInt &)> evaluate) {
  return foldBits(resultType, constants, [&](ArrayRef<APInt> operands) {
    return evaluate(operands[0], operands[1]);
  });
}

const llvm::fltSemantics &arith::semanticsOf(Type type) {
  return cast<FloatType>(elementTypeOrSelf(type)).semantics();
}

/// Whether `APFloat` can do any arithmetic in this format. It aborts on a
/// result of a kind that the format lacks.
static bool isClosedUnderArithmetic(const llvm::fltSemantics &semantics) {
  return APFloat::semanticsHasNaN(semantics) &&
         APFloat::semanticsHasZero(semantics) &&
         APFloat::semanticsHasSignedRepr(semantics);
}

MaybeFloat arith::roundTo(const llvm::fltSemantics &semantics, APFloat value,
                          bool *isInexact) {
  if ((value.isNaN() && !APFloat::semanticsHasNaN(semantics)) ||
      (value.isInfinity() && !APFloat::semanticsHasInf(semantics)) ||
      (value.isZero() && !APFloat::semanticsHasZero(semantics)) ||
      (value.isNegative() && !APFloat::semanticsHasSignedRepr(semantics)))
    return std::nullopt;
  // `APFloat` would give a NaN with no fraction the bits of an infinity.
  if (value.isNaN() && APFloat::semanticsPrecision(value.getSemantics()) == 1)
    value = APFloat::getQNaN(semantics);
  bool losesInfo = false;
  APFloat::opStatus status =
      value.convert(semantics, APFloat::rmNearestTiesToEven, &losesInfo);
  if (isInexact)
    *isInexact = losesInfo || status != APFloat::opOK;
  return value;
}

Attribute
arith::foldFloats(Type type, Constants constants,
                  function_ref<MaybeFloat(ArrayRef<APFloat>)> evaluate) {
  const llvm::fltSemantics &semantics = semanticsOf(type);
  // The other formats are so narrow that a detour through double is exact.
  bool isDirect = isClosedUnderArithmetic(semantics);
  SmallVector<APFloat, 2> operands;
  return foldBits(type, constants, [&](ArrayRef<APInt> bits) -> MaybeInt {
    operands.clear();
    for (const APInt &pattern : bits) {
      APFloat value(semantics, pattern);
      operands.push_back(isDirect ? value
                                  : *roundTo(APFloat::IEEEdouble(), value));
    }
    MaybeFloat result = evaluate(operands);
    if (result && !isDirect)
      result = roundTo(semantics, *result);
    return result ? MaybeInt(result->bitcastToAPInt()) : std::nullopt;
  });
}

MaybeInt arith::uniformInt(Attribute constant) {
  if (!holdsNumbers(constant) || !isUniform(constant) ||
      elementTypeOrSelf(cast<TypedAttr>(constant).type()).isFloat())
    return std::nullopt;
  return bitsAt(constant, 0);
}

MaybeFloat arith::uniformFloat(Attribute constant) {
  if (!holdsNumbers(constant) || !isUniform(constant))
    return std::nullopt;
  Type type = cast<TypedAttr>(constant).type();
  if (!elementTypeOrSelf(type).isFloat())
    return std::nullopt;
  return APFloat(semanticsOf(type), bitsAt(constant, 0));
}

bool arith::isZero(Attribute constant) {
  MaybeInt value = uniformInt(constant);
  return value && value->isZero();
}

bool arith::isOne(Attribute constant) {
  MaybeInt value = uniformInt(constant);
  return value && value->isOne();
}

bool arith::isAllOnes(Attribute constant) {
  MaybeInt value = uniformInt(constant);
  return value && value->isAllOnes();
}

MaybeInt arith::divideSigned(const APInt &lhs, const APInt &rhs,
                             APInt::Rounding mode) {
  if (rhs.isZero() || (lhs.isMinSignedValue() && rhs.isAllOnes()))
    return std::nullopt;
  return llvm::APIntOps::RoundingSDiv(lhs, rhs, mode);
}

MaybeInt arith::divideUnsigned(const APInt &lhs, const APInt &rhs,
                               APInt::Rounding mode) {
  if (rhs.isZero())
    return std::nullopt;
  return llvm::APIntOps::RoundingUDiv(lhs, rhs, mode);
}

bool arith::compare(CmpIPredicate predicate, const APInt &lhs,
                    const APInt &rhs) {
  switch (predicate) {
  case CmpIPredicate::eq:
    return lhs == rhs;
  case CmpIPredicate::ne:
    return lhs != rhs;
  case CmpIPredicate::slt:
    return lhs.slt(rhs);
  case CmpIPredicate::sle:
    return lhs.sle(rhs);
  case CmpIPredicate::sgt:
    return lhs.sgt(rhs);
  case CmpIPredicate::sge:
    return lhs.sge(rhs);
  case CmpIPredicate::ult:
    return lhs.ult(rhs);
  case CmpIPredicate::ule:
    return lhs.ule(rhs);
  case CmpIPredicate::ugt:
    return lhs.ugt(rhs);
  case CmpIPredicate::uge:
    return lhs.uge(rhs);
  }
  llvm_unreachable("unknown predicate");
}
