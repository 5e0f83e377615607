//===- Types.h - The builtin types, and those of any dialect --------------===//
//
// A function that is named for a kind of type gives an error for any other. An
// attribute that is optional may be null.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_C_TYPES_H
#define CAIRN_C_TYPES_H

#include "cairn-c/Support.h"

typedef enum CairnTypeKind {
  CairnTypeNull = 0,
  CairnTypeIndex = 1,
  CairnTypeInteger = 2,
  CairnTypeFloat = 3,
  CairnTypeVector = 4,
  CairnTypeRankedTensor = 5,
  CairnTypeUnrankedTensor = 6,
  CairnTypeMemRef = 7,
  CairnTypeUnrankedMemRef = 8,
  CairnTypeComplex = 9,
  CairnTypeTuple = 10,
  CairnTypeFunction = 11,
  CairnTypeNone = 12,
  CairnTypeDialect = 13,
  /// Of a dialect that is not loaded.
  CairnTypeOpaque = 14,
} CairnTypeKind;

CAIRN_API CairnTypeKind cairnTypeGetKind(CairnType type);
CAIRN_API CairnType cairnTypeParse(CairnContext context, CairnString text);
CAIRN_API bool cairnTypePrint(CairnType type, CairnStringCallback callback,
                              void *userData);

typedef enum CairnSignedness {
  CairnSignless = 0,
  CairnSigned = 1,
  CairnUnsigned = 2,
} CairnSignedness;

CAIRN_API CairnType cairnIndexTypeGet(CairnContext context);
CAIRN_API CairnType cairnNoneTypeGet(CairnContext context);
CAIRN_API CairnType cairnIntegerTypeGet(CairnContext context, uint32_t width,
                                        CairnSignedness signedness);
CAIRN_API CairnSignedness cairnIntegerTypeGetSignedness(CairnType type);
/// `name` is its spelling, such as `f32`.
CAIRN_API CairnType cairnFloatTypeGet(CairnContext context, CairnString name);
CAIRN_API CairnString cairnFloatTypeGetName(CairnType type);
/// Of an integer or a float; 64 for index.
CAIRN_API uint32_t cairnTypeGetWidth(CairnType type);

CAIRN_API CairnType cairnComplexTypeGet(CairnType element);
CAIRN_API CairnType cairnComplexTypeGetElementType(CairnType type);

CAIRN_API CairnType cairnTupleTypeGet(CairnContext context, size_t numTypes,
                                      const CairnType *types);
CAIRN_API intptr_t cairnTupleTypeGetNumTypes(CairnType type);
CAIRN_API CairnType cairnTupleTypeGetType(CairnType type, intptr_t index);

CAIRN_API CairnType cairnFunctionTypeGet(CairnContext context, size_t numInputs,
                                         const CairnType *inputs,
                                         size_t numResults,
                                         const CairnType *results);
CAIRN_API intptr_t cairnFunctionTypeGetNumInputs(CairnType type);
CAIRN_API CairnType cairnFunctionTypeGetInput(CairnType type, intptr_t index);
CAIRN_API intptr_t cairnFunctionTypeGetNumResults(CairnType type);
CAIRN_API CairnType cairnFunctionTypeGetResult(CairnType type, intptr_t index);

/// A size, stride or offset that is known only at run time: `?`.
#define CAIRN_DYNAMIC INT64_MIN

/// A shaped type is a vector, a tensor or a memref.
CAIRN_API CairnType cairnShapedTypeGetElementType(CairnType type);
/// -1 if it has none.
CAIRN_API intptr_t cairnShapedTypeGetRank(CairnType type);
CAIRN_API int64_t cairnShapedTypeGetDimSize(CairnType type, intptr_t dim);

/// There is a flag for each dimension, or none.
CAIRN_API CairnType cairnVectorTypeGet(size_t rank, const int64_t *shape,
                                       CairnType element, size_t numFlags,
                                       const bool *scalable);
CAIRN_API bool cairnVectorTypeIsDimScalable(CairnType type, intptr_t dim);

CAIRN_API CairnType cairnRankedTensorTypeGet(size_t rank, const int64_t *shape,
                                             CairnType element,
                                             CairnAttribute encoding);
CAIRN_API CairnAttribute cairnRankedTensorTypeGetEncoding(CairnType type);
CAIRN_API CairnType cairnUnrankedTensorTypeGet(CairnType element);

CAIRN_API CairnType cairnMemRefTypeGet(size_t rank, const int64_t *shape,
                                       CairnType element, CairnAttribute layout,
                                       CairnAttribute memorySpace);
CAIRN_API CairnType cairnUnrankedMemRefTypeGet(CairnType element,
                                               CairnAttribute memorySpace);
/// Null for the identity.
CAIRN_API CairnAttribute cairnMemRefTypeGetLayout(CairnType type);
/// Any layout as a strided one, or null if it is not strided.
CAIRN_API CairnAttribute cairnMemRefTypeGetStridedLayout(CairnType type);
/// Of a ranked or an unranked memref. Null for the default.
CAIRN_API CairnAttribute cairnMemRefTypeGetMemorySpace(CairnType type);

/// A type that a dialect defines, by a name such as `llvm.ptr`. The headers in
/// cairn-c/Dialect wrap these.
CAIRN_API CairnType cairnDialectTypeGet(CairnContext context, CairnString name,
                                        size_t numParameters,
                                        const CairnAttribute *parameters);
/// False, with no error, for a null handle or any other type.
CAIRN_API bool cairnTypeIsA(CairnType type, CairnString name);
CAIRN_API CairnString cairnDialectTypeGetName(CairnType type);
/// An error unless the type has that name.
CAIRN_API CairnAttribute cairnDialectTypeGetParameter(CairnType type,
                                                      CairnString name,
                                                      intptr_t index);

#endif // CAIRN_C_TYPES_H
