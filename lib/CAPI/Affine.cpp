//===- Affine.cpp - Affine expressions, maps and integer sets -------------===//

#include "cairn-c/Affine.h"

#include "CAPI/Wrap.h"
#include "Support/Limits.h"
#include "cairn/IR/AffineMap.h"
#include "cairn/IR/IntegerSet.h"

using namespace cairn;
using namespace cairn::capi;

CairnAffineExpr cairnAffineExprGetLeaf(CairnContext handle,
                                       CairnAffineKind kind, int64_t value) {
  return query(handle, [&](Context *context) -> CairnAffineExpr {
    if (kind == CairnAffineConstant)
      return wrap(AffineExpr::constant(*context, value));
    if (kind != CairnAffineDim && kind != CairnAffineSymbol)
      return invalid("that kind of expression is not a leaf");
    if (!checkIndex(value, limits::maxExpandedParts))
      return {};
    return wrap(kind == CairnAffineDim ? AffineExpr::dim(*context, value)
                                       : AffineExpr::symbol(*context, value));
  });
}

static std::optional<AffineExprKind> binaryKindOf(CairnAffineKind kind) {
  switch (kind) {
  case CairnAffineAdd:
    return AffineExprKind::Add;
  case CairnAffineMul:
    return AffineExprKind::Mul;
  case CairnAffineMod:
    return AffineExprKind::Mod;
  case CairnAffineFloorDiv:
    return AffineExprKind::FloorDiv;
  case CairnAffineCeilDiv:
    return AffineExprKind::CeilDiv;
  default:
    return std::nullopt;
  }
}

static CairnAffineKind kindOf(AffineExpr expr) {
  switch (expr.kind()) {
  case AffineExprKind::Add:
    return CairnAffineAdd;
  case AffineExprKind::Mul:
    return CairnAffineMul;
  case AffineExprKind::Mod:
    return CairnAffineMod;
  case AffineExprKind::FloorDiv:
    return CairnAffineFloorDiv;
  case AffineExprKind::CeilDiv:
    return CairnAffineCeilDiv;
  case AffineExprKind::Constant:
    return CairnAffineConstant;
  case AffineExprKind::Dim:
    return CairnAffineDim;
  case AffineExprKind::Symbol:
    return CairnAffineSymbol;
  }
  llvm_unreachable("unknown kind of affine expression");
}

CairnAffineExpr cairnAffineExprGetBinary(CairnAffineKind kind,
                                         CairnAffineExpr lhsHandle,
                                         CairnAffineExpr rhsHandle) {
  Arguments args;
  AffineExpr lhs = args.get(lhsHandle);
  AffineExpr rhs = args.get(rhsHandle);
  if (!args)
    return {};
  std::optional<AffineExprKind> binaryKind = binaryKindOf(kind);
  if (!binaryKind)
    return invalid("that kind of expression is not binary");
  if (kind != CairnAffineAdd && !rhs.isSymbolicOrConstant() &&
      !(kind == CairnAffineMul && lhs.isSymbolicOrConstant()))
    return invalid("an affine expression cannot divide by a dimension, or "
                   "multiply two");
  return wrapNew(AffineExpr::binary(*binaryKind, lhs, rhs));
}

CairnAffineKind cairnAffineExprGetKind(CairnAffineExpr handle) {
  return query(handle, [](AffineExpr expr) { return kindOf(expr); });
}

int64_t cairnAffineExprGetValue(CairnAffineExpr handle) {
  return query(handle, [](AffineExpr expr) -> int64_t {
    if (auto dim = dyn_cast<AffineDimExpr>(expr))
      return dim.position();
    if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
      return symbol.position();
    if (std::optional<int64_t> value = expr.asConstant())
      return *value;
    return invalid("the expression is not a leaf");
  });
}

CairnAffineExpr cairnAffineExprGetLhs(CairnAffineExpr handle) {
  return query<AffineBinaryExpr>(
      handle, [](AffineBinaryExpr expr) { return expr.lhs(); });
}

CairnAffineExpr cairnAffineExprGetRhs(CairnAffineExpr handle) {
  return query<AffineBinaryExpr>(
      handle, [](AffineBinaryExpr expr) { return expr.rhs(); });
}

bool cairnAffineExprPrint(CairnAffineExpr expr, CairnStringCallback callback,
                          void *userData) {
  return printNode(expr, callback, userData);
}

//===----------------------------------------------------------------------===//
// Maps and sets
//===----------------------------------------------------------------------===//

static bool checkInputs(ArrayRef<AffineExpr> exprs, uint32_t numDims,
                        uint32_t numSymbols) {
  if (uint64_t(numDims) + numSymbols > limits::maxExpandedParts)
    return fail(CairnErrorLimit, "there may be at most " +
                                     Twine(limits::maxExpandedParts) +
                                     " dimensions and symbols");
  bool fits = true;
  for (AffineExpr expr : exprs)
    expr.walk([&](AffineExpr part) {
      if (auto dim = dyn_cast<AffineDimExpr>(part))
        fits &= dim.position() < numDims;
      if (auto symbol = dyn_cast<AffineSymbolExpr>(part))
        fits &= symbol.position() < numSymbols;
    });
  if (!fits)
    return invalid("an expression uses a dimension or a symbol past the last");
  return true;
}

CairnAttribute cairnAffineMapGet(CairnContext handle, uint32_t numDims,
                                 uint32_t numSymbols, size_t numResults,
                                 const CairnAffineExpr *resultHandles) {
  Arguments args;
  Context *context = args.get(handle);
  auto results = args.list(numResults, resultHandles);
  if (!args || !checkInputs(results, numDims, numSymbols))
    return {};
  return wrapNew(AffineMapAttr::get(
      AffineMap::get(*context, numDims, numSymbols, results)));
}

CairnAttribute cairnIntegerSetGet(CairnContext handle, uint32_t numDims,
                                  uint32_t numSymbols, size_t numConstraints,
                                  const CairnAffineExpr *constraintHandles,
                                  size_t numFlags, const bool *isEquality) {
  Arguments args;
  args.get(handle);
  auto constraints = args.list(numConstraints, constraintHandles);
  ArrayRef<bool> flags = args.array(numFlags, isEquality);
  if (!args || !checkInputs(constraints, numDims, numSymbols))
    return {};
  if (numConstraints == 0 || numConstraints != numFlags)
    return invalid("a set needs one or more constraints, and a flag for each");
  return wrapNew(IntegerSetAttr::get(
      IntegerSet::get(numDims, numSymbols, constraints, flags)));
}

bool cairnIntegerSetIsEquality(CairnAttribute handle, intptr_t index) {
  return query<IntegerSetAttr>(handle, [&](IntegerSetAttr attr) {
    return at(attr.value().equalityFlags(), index);
  });
}

namespace {
/// What a map and a set have in common.
struct AffineParts {
  intptr_t numDims = 0;
  intptr_t numSymbols = 0;
  ArrayRef<AffineExpr> exprs;
};
} // namespace

static AffineParts partsOf(CairnAttribute handle) {
  return query(handle, [](Attribute attr) -> AffineParts {
    if (auto held = dyn_cast<AffineMapAttr>(attr)) {
      AffineMap map = held.value();
      return {map.numDims(), map.numSymbols(), map.results()};
    }
    if (auto held = dyn_cast<IntegerSetAttr>(attr)) {
      IntegerSet set = held.value();
      return {set.numDims(), set.numSymbols(), set.constraints()};
    }
    return invalid("the attribute is not an affine map or an integer set");
  });
}

intptr_t cairnAffineAttrGetNumDims(CairnAttribute attr) {
  return partsOf(attr).numDims;
}

intptr_t cairnAffineAttrGetNumSymbols(CairnAttribute attr) {
  return partsOf(attr).numSymbols;
}

intptr_t cairnAffineAttrGetNumExprs(CairnAttribute attr) {
  return intptr_t(partsOf(attr).exprs.size());
}

CairnAffineExpr cairnAffineAttrGetExpr(CairnAttribute attr, intptr_t index) {
  return wrap(at(partsOf(attr).exprs, index));
}
