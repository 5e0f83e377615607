//===- AffineMap.cpp - Affine maps and integer sets -----------------------===//
//
// Both are a list of expressions, with the numbers of inputs in the word.
//
//===----------------------------------------------------------------------===//

#include "cairn/IR/AffineMap.h"

#include "IR/Builtin/AttributeCache.h"
#include "IR/Builtin/Interner.h"
#include "cairn/IR/IntegerSet.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace cairn;
using namespace cairn::detail;

static uint64_t inputsWord(unsigned numDims, unsigned numSymbols) {
  return uint64_t(numSymbols) << 32 | numDims;
}

AffineMap AffineMap::get(Context &context, unsigned numDims,
                         unsigned numSymbols, ArrayRef<AffineExpr> results) {
  return AffineMap(
      intern(context, {NodeKind::AffineMapAttr, inputsWord(numDims, numSymbols),
                       asRefs(results)}));
}

AffineMap AffineMap::constant(Context &context, int64_t value) {
  return get(0, 0, AffineExpr::constant(context, value));
}

AffineMap AffineMap::identity(Context &context, unsigned numDims) {
  return minorIdentity(context, numDims, numDims);
}

AffineMap AffineMap::symbolIdentity(Context &context) {
  return get(0, 1, AffineExpr::symbol(context, 0));
}

AffineMap AffineMap::minorIdentity(Context &context, unsigned numDims,
                                   unsigned numResults) {
  assert(numResults <= numDims && "not that many dimensions");
  SmallVector<AffineExpr, 8> dims;
  for (unsigned position = numDims - numResults; position != numDims;
       ++position)
    dims.push_back(AffineExpr::dim(context, position));
  return get(context, numDims, 0, dims);
}

AffineMap AffineMap::permutation(Context &context, ArrayRef<unsigned> order) {
  SmallVector<AffineExpr, 8> dims;
  for (unsigned position : order)
    dims.push_back(AffineExpr::dim(context, position));
  return get(context, order.size(), 0, dims);
}

/// Whether `results` are consecutive dimensions that start at `position`.
static bool areDimsFrom(ArrayRef<AffineExpr> results, unsigned position) {
  return llvm::all_of(results, [&](AffineExpr result) {
    auto dim = dyn_cast<AffineDimExpr>(result);
    return dim && dim.position() == position++;
  });
}

bool AffineMap::isIdentity() const {
  return numDims() == numResults() && areDimsFrom(results(), 0);
}

bool AffineMap::isMinorIdentity() const {
  return numSymbols() == 0 && numDims() >= numResults() &&
         areDimsFrom(results(), numDims() - numResults());
}

bool AffineMap::isPermutation() const {
  return numDims() == numResults() && isProjectedPermutation();
}

bool AffineMap::isProjectedPermutation(bool allowZeros) const {
  if (numSymbols() != 0 || numResults() > numDims())
    return false;
  llvm::SmallBitVector seen(numDims());
  for (AffineExpr result : results()) {
    if (allowZeros && result.asConstant() == 0)
      continue;
    auto dim = dyn_cast<AffineDimExpr>(result);
    if (!dim || seen[dim.position()])
      return false;
    seen.set(dim.position());
  }
  return true;
}

bool AffineMap::isConstant() const {
  return llvm::all_of(results(), llvm::IsaPred<AffineConstantExpr>);
}

bool AffineMap::isFunctionOfDim(unsigned position) const {
  return llvm::any_of(results(), [&](AffineExpr result) {
    return result.isFunctionOfDim(position);
  });
}

bool AffineMap::isFunctionOfSymbol(unsigned position) const {
  return llvm::any_of(results(), [&](AffineExpr result) {
    return result.isFunctionOfSymbol(position);
  });
}

bool AffineMap::isWithinLimits() const {
  return detail::isWithinLimits(storage) &&
         llvm::all_of(results(), [](AffineExpr result) {
           return result.isWithinLimits();
         });
}

void AffineMap::walk(function_ref<void(AffineExpr)> visit) const {
  for (AffineExpr result : results())
    result.walk(visit);
}

/// A map from the given inputs to `change` of each result of `map`.
static AffineMap mapResults(AffineMap map, unsigned numDims,
                            unsigned numSymbols,
                            function_ref<AffineExpr(AffineExpr)> change) {
  return AffineMap::get(map.context(), numDims, numSymbols,
                        llvm::map_to_vector<8>(map.results(), change));
}

AffineMap AffineMap::replaceDimsAndSymbols(ArrayRef<AffineExpr> dims,
                                           ArrayRef<AffineExpr> symbols,
                                           unsigned newNumDims,
                                           unsigned newNumSymbols) const {
  return mapResults(*this, newNumDims, newNumSymbols, [&](AffineExpr result) {
    return result.replaceDimsAndSymbols(dims, symbols);
  });
}

AffineMap AffineMap::replace(AffineExpr from, AffineExpr to,
                             unsigned newNumDims,
                             unsigned newNumSymbols) const {
  return mapResults(*this, newNumDims, newNumSymbols, [&](AffineExpr result) {
    return result.replace(from, to);
  });
}

AffineMap AffineMap::shiftDims(unsigned shift, unsigned first) const {
  return mapResults(*this, numDims() + shift, numSymbols(),
                    [&](AffineExpr result) {
                      return result.shiftDims(numDims(), shift, first);
                    });
}

AffineMap AffineMap::shiftSymbols(unsigned shift, unsigned first) const {
  return mapResults(*this, numDims(), numSymbols() + shift,
                    [&](AffineExpr result) {
                      return result.shiftSymbols(numSymbols(), shift, first);
                    });
}

AffineMap AffineMap::compose(AffineMap inner) const {
  assert(numDims() == inner.numResults() && "maps do not compose");
  inner = inner.shiftSymbols(numSymbols());
  return replaceDimsAndSymbols(inner.results(), {}, inner.numDims(),
                               inner.numSymbols());
}

AffineMap AffineMap::inversePermutation() const {
  if (!isPermutation())
    return {};
  SmallVector<unsigned, 8> order(numDims());
  for (unsigned index = 0; index != numResults(); ++index)
    order[dimPosition(index)] = index;
  return permutation(context(), order);
}

LogicalResult AffineMap::constantFold(ArrayRef<std::optional<int64_t>> operands,
                                      SmallVectorImpl<int64_t> &values) const {
  assert(operands.size() == numInputs() && "wrong number of operands");
  for (AffineExpr result : results()) {
    std::optional<int64_t> value = result.constantFold(
        operands.take_front(numDims()), operands.drop_front(numDims()));
    if (!value)
      return failure();
    values.push_back(*value);
  }
  return success();
}

AffineMap AffineMap::partialConstantFold(
    ArrayRef<std::optional<int64_t>> operands) const {
  assert(operands.size() == numInputs() && "wrong number of operands");
  return mapResults(*this, numDims(), numSymbols(), [&](AffineExpr result) {
    std::optional<int64_t> value = result.constantFold(
        operands.take_front(numDims()), operands.drop_front(numDims()));
    return value ? AffineExpr::constant(context(), *value) : result;
  });
}

AffineMap cairn::simplifyAffineMap(AffineMap map) {
  if (llvm::none_of(map.results(), llvm::IsaPred<AffineBinaryExpr>))
    return map;
  auto simplify = [&](AffineExpr expr) {
    return simplifyAffineExpr(expr, map.numDims(), map.numSymbols());
  };
  // Many ops share a map, and each asks again in each round of rewriting.
  static const char purpose = 0;
  Attribute simplified = cachedAttribute(
      map.context(), {&purpose, reinterpret_cast<uintptr_t>(map.node()), 0},
      [&] {
        return AffineMapAttr::get(
            mapResults(map, map.numDims(), map.numSymbols(), simplify));
      });
  return cast<AffineMapAttr>(simplified).value();
}

//===----------------------------------------------------------------------===//
// IntegerSet
//===----------------------------------------------------------------------===//

IntegerSet IntegerSet::get(unsigned numDims, unsigned numSymbols,
                           ArrayRef<AffineExpr> constraints,
                           ArrayRef<bool> equalityFlags) {
  assert(!constraints.empty() && constraints.size() == equalityFlags.size());
  return IntegerSet(
      intern(constraints.front().context(),
             {NodeKind::IntegerSetAttr, inputsWord(numDims, numSymbols),
              asRefs(constraints), asBytes(equalityFlags)}));
}

bool IntegerSet::isEmptySet() const {
  return numConstraints() == 1 && isEquality(0) &&
         constraint(0).asConstant() == 1;
}

void IntegerSet::walk(function_ref<void(AffineExpr)> visit) const {
  for (AffineExpr expr : constraints())
    expr.walk(visit);
}

IntegerSet IntegerSet::replaceDimsAndSymbols(ArrayRef<AffineExpr> dims,
                                             ArrayRef<AffineExpr> symbols,
                                             unsigned newNumDims,
                                             unsigned newNumSymbols) const {
  SmallVector<AffineExpr, 8> replaced;
  for (AffineExpr expr : constraints())
    replaced.push_back(expr.replaceDimsAndSymbols(dims, symbols));
  return get(newNumDims, newNumSymbols, replaced, equalityFlags());
}
