//===- Affine.h - Affine expressions, maps and integer sets ---------------===//
//
// A map or a set is an attribute. Expressions are simplified as they are built.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_C_AFFINE_H
#define CAIRN_C_AFFINE_H

#include "cairn-c/Support.h"

typedef enum CairnAffineKind {
  CairnAffineNull = 0,
  CairnAffineAdd = 1,
  CairnAffineMul = 2,
  CairnAffineMod = 3,
  CairnAffineFloorDiv = 4,
  CairnAffineCeilDiv = 5,
  CairnAffineConstant = 6,
  CairnAffineDim = 7,
  CairnAffineSymbol = 8,
} CairnAffineKind;

/// A constant of that value, or the dimension or symbol at that position.
CAIRN_API CairnAffineExpr cairnAffineExprGetLeaf(CairnContext context,
                                                 CairnAffineKind kind,
                                                 int64_t value);
/// One factor of a product, and any divisor, must be free of dimensions.
CAIRN_API CairnAffineExpr cairnAffineExprGetBinary(CairnAffineKind kind,
                                                   CairnAffineExpr lhs,
                                                   CairnAffineExpr rhs);
CAIRN_API CairnAffineKind cairnAffineExprGetKind(CairnAffineExpr expr);
/// The value or the position of a leaf.
CAIRN_API int64_t cairnAffineExprGetValue(CairnAffineExpr expr);
CAIRN_API CairnAffineExpr cairnAffineExprGetLhs(CairnAffineExpr expr);
CAIRN_API CairnAffineExpr cairnAffineExprGetRhs(CairnAffineExpr expr);
CAIRN_API bool cairnAffineExprPrint(CairnAffineExpr expr,
                                    CairnStringCallback callback,
                                    void *userData);

CAIRN_API CairnAttribute cairnAffineMapGet(CairnContext context,
                                           uint32_t numDims,
                                           uint32_t numSymbols,
                                           size_t numResults,
                                           const CairnAffineExpr *results);
/// There is at least one constraint, and for each a flag that says whether it
/// is `== 0` or `>= 0`.
CAIRN_API CairnAttribute
cairnIntegerSetGet(CairnContext context, uint32_t numDims, uint32_t numSymbols,
                   size_t numConstraints, const CairnAffineExpr *constraints,
                   size_t numFlags, const bool *isEquality);
CAIRN_API bool cairnIntegerSetIsEquality(CairnAttribute set, intptr_t index);

/// These take a map or a set. The expressions are its results or constraints.
CAIRN_API intptr_t cairnAffineAttrGetNumDims(CairnAttribute attr);
CAIRN_API intptr_t cairnAffineAttrGetNumSymbols(CairnAttribute attr);
CAIRN_API intptr_t cairnAffineAttrGetNumExprs(CairnAttribute attr);
CAIRN_API CairnAffineExpr cairnAffineAttrGetExpr(CairnAttribute attr,
                                                 intptr_t index);

#endif // CAIRN_C_AFFINE_H
