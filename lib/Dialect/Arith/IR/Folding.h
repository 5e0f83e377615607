//===- Folding.h - Computing with constants -------------------------------===//
//
// A fold says what an op does to one element; these functions apply that to
// scalars, splats and dense elements. They give poison if any operand is
// poison, and null if an operand is not constant or an element has no value.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_ARITH_IR_FOLDING_H
#define CAIRN_LIB_DIALECT_ARITH_IR_FOLDING_H

#include "Dialect/Arith/IR/Utils.h"
#include "cairn/Dialect/UB/Ops.h"
#include "cairn/Rewrite/PatternSet.h"

namespace cairn::arith {

using Constants = ArrayRef<Attribute>;
using MaybeInt = std::optional<APInt>;
using MaybeFloat = std::optional<APFloat>;

/// Works on the bits of integers and floats alike.
Attribute foldBits(Type resultType, Constants constants,
                   function_ref<MaybeInt(ArrayRef<APInt>)> evaluate);
/// For an op with two integer operands.
Attribute
foldInts(Type resultType, Constants constants,
         function_ref<MaybeInt(const APInt &, const APInt &)> evaluate);
/// For an op whose operands and result are floats of one type.
Attribute foldFloats(Type type, Constants constants,
                     function_ref<MaybeFloat(ArrayRef<APFloat>)> evaluate);

/// The format of a float type, or of its elements.
const llvm::fltSemantics &semanticsOf(Type type);
/// Rounds to nearest. Empty if the format has no such sign, zero, infinity or
/// NaN, as several of the narrowest do not.
MaybeFloat roundTo(const llvm::fltSemantics &semantics, APFloat value,
                   bool *isInexact = nullptr);

/// The value of a scalar or a splat. `constant` may be null.
MaybeInt uniformInt(Attribute constant);
MaybeFloat uniformFloat(Attribute constant);
bool isZero(Attribute constant);
bool isOne(Attribute constant);
bool isAllOnes(Attribute constant);
inline bool isPoison(Attribute constant) {
  return isa_and_present<ub::PoisonAttr>(constant);
}

/// Division that rounds each way; empty where it is undefined.
MaybeInt divideSigned(const APInt &lhs, const APInt &rhs, APInt::Rounding mode);
MaybeInt divideUnsigned(const APInt &lhs, const APInt &rhs,
                        APInt::Rounding mode);

bool compare(CmpIPredicate predicate, const APInt &lhs, const APInt &rhs);

// The parts of the dialect's `addRewrites`.
void addIntegerFolds(PatternSet &patterns);
void addIntegerPatterns(PatternSet &patterns);
void addFloatRewrites(PatternSet &patterns);
void addCastRewrites(PatternSet &patterns);
void addComparisonRewrites(PatternSet &patterns);
void addSelectRewrites(PatternSet &patterns);

} // namespace cairn::arith

#endif // CAIRN_LIB_DIALECT_ARITH_IR_FOLDING_H
