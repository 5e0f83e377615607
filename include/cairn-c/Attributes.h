//===- Attributes.h - The builtin attributes, and those of any dialect ----===//
//
// A function that is named for a kind of attribute gives an error for any
// other. Affine.h and Location.h have the rest.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_C_ATTRIBUTES_H
#define CAIRN_C_ATTRIBUTES_H

#include "cairn-c/Types.h"

typedef enum CairnAttributeKind {
  CairnAttributeNull = 0,
  CairnAttributeUnit = 1,
  CairnAttributeString = 2,
  /// A boolean is an integer of type i1.
  CairnAttributeInteger = 3,
  CairnAttributeFloat = 4,
  CairnAttributeDenseElements = 5,
  CairnAttributeDenseStringElements = 6,
  CairnAttributeDenseResourceElements = 7,
  CairnAttributeSparseElements = 8,
  /// Of a dialect that is not loaded.
  CairnAttributeOpaque = 9,
  CairnAttributeDenseArray = 10,
  CairnAttributeType = 11,
  CairnAttributeArray = 12,
  CairnAttributeDictionary = 13,
  CairnAttributeSymbolRef = 14,
  CairnAttributeStridedLayout = 15,
  CairnAttributeAffineMap = 16,
  CairnAttributeIntegerSet = 17,
  CairnAttributeDistinct = 18,
  CairnAttributeDialect = 19,
  CairnAttributeEnum = 20,
  CairnAttributeLocation = 21,
} CairnAttributeKind;

typedef struct CairnNamedAttribute {
  CairnString name;
  CairnAttribute value;
} CairnNamedAttribute;

CAIRN_API CairnAttributeKind cairnAttributeGetKind(CairnAttribute attr);
CAIRN_API CairnAttribute cairnAttributeParse(CairnContext context,
                                             CairnString text);
CAIRN_API bool cairnAttributePrint(CairnAttribute attr,
                                   CairnStringCallback callback,
                                   void *userData);
/// `none` for an attribute that has no type.
CAIRN_API CairnType cairnAttributeGetType(CairnAttribute attr);

CAIRN_API CairnAttribute cairnUnitAttrGet(CairnContext context);

/// `type` may be null.
CAIRN_API CairnAttribute cairnStringAttrGet(CairnContext context,
                                            CairnString value, CairnType type);
CAIRN_API CairnString cairnStringAttrGetValue(CairnAttribute attr);

/// The value must fit the type's width, as a signed or an unsigned number.
CAIRN_API CairnAttribute cairnIntegerAttrGet(CairnType type, int64_t value);
/// Zero-extended for i1 and unsigned types, else sign-extended; the low 64 bits
/// of a wider value.
CAIRN_API int64_t cairnIntegerAttrGetValue(CairnAttribute attr);
/// For any width: the bits, low word first. Those past the width are dropped.
CAIRN_API CairnAttribute cairnIntegerAttrGetFromWords(CairnType type,
                                                      size_t numWords,
                                                      const uint64_t *words);
CAIRN_API uint64_t cairnIntegerAttrGetWord(CairnAttribute attr, intptr_t index);

/// Both round to the nearest value.
CAIRN_API CairnAttribute cairnFloatAttrGet(CairnType type, double value);
CAIRN_API double cairnFloatAttrGetValue(CairnAttribute attr);

CAIRN_API CairnAttribute cairnTypeAttrGet(CairnType type);
CAIRN_API CairnType cairnTypeAttrGetValue(CairnAttribute attr);

CAIRN_API CairnAttribute cairnArrayAttrGet(CairnContext context,
                                           size_t numElements,
                                           const CairnAttribute *elements);
CAIRN_API intptr_t cairnArrayAttrGetSize(CairnAttribute attr);
CAIRN_API CairnAttribute cairnArrayAttrGetElement(CairnAttribute attr,
                                                  intptr_t index);

/// Sorts the entries, whose names must differ.
CAIRN_API CairnAttribute
cairnDictionaryAttrGet(CairnContext context, size_t numEntries,
                       const CairnNamedAttribute *entries);
CAIRN_API intptr_t cairnDictionaryAttrGetSize(CairnAttribute attr);
CAIRN_API CairnNamedAttribute cairnDictionaryAttrGetEntry(CairnAttribute attr,
                                                          intptr_t index);
/// Null if there is no such entry.
CAIRN_API CairnAttribute cairnDictionaryAttrLookup(CairnAttribute attr,
                                                   CairnString name);

/// `@a::@b`, from one or more names.
CAIRN_API CairnAttribute cairnSymbolRefAttrGet(CairnContext context,
                                               size_t numNames,
                                               const CairnString *names);
CAIRN_API intptr_t cairnSymbolRefAttrGetNumNames(CairnAttribute attr);
CAIRN_API CairnString cairnSymbolRefAttrGetName(CairnAttribute attr,
                                                intptr_t index);

CAIRN_API CairnAttribute cairnStridedLayoutAttrGet(CairnContext context,
                                                   int64_t offset, size_t rank,
                                                   const int64_t *strides);
CAIRN_API int64_t cairnStridedLayoutAttrGetOffset(CairnAttribute attr);
CAIRN_API intptr_t cairnStridedLayoutAttrGetRank(CairnAttribute attr);
CAIRN_API int64_t cairnStridedLayoutAttrGetStride(CairnAttribute attr,
                                                  intptr_t dim);

// Raw data is row-major and little-endian. Each number takes whole bytes, with
// the unused bits clear, so an i1 takes one. A complex number is two.

CAIRN_API CairnAttribute cairnDenseArrayAttrGet(CairnType element,
                                                CairnBytes data);
CAIRN_API CairnType cairnDenseArrayAttrGetElementType(CairnAttribute attr);
CAIRN_API CairnBytes cairnDenseArrayAttrGetData(CairnAttribute attr);

/// Both take all the elements of a vector or a static tensor, or one for a
/// splat. As an attribute, a complex number is an array of two.
CAIRN_API CairnAttribute cairnDenseElementsAttrGet(
    CairnType type, size_t numElements, const CairnAttribute *elements);
CAIRN_API CairnAttribute cairnDenseElementsAttrGetFromData(CairnType type,
                                                           CairnBytes data);
CAIRN_API bool cairnDenseElementsAttrIsSplat(CairnAttribute attr);
CAIRN_API CairnAttribute cairnDenseElementsAttrGetElement(CairnAttribute attr,
                                                          intptr_t index);
/// One element's worth for a splat.
CAIRN_API CairnBytes cairnDenseElementsAttrGetData(CairnAttribute attr);

/// An attribute that a dialect defines, by a name such as `ub.poison`. The
/// headers in cairn-c/Dialect wrap these.
CAIRN_API CairnAttribute cairnDialectAttrGet(CairnContext context,
                                             CairnString name,
                                             size_t numParameters,
                                             const CairnAttribute *parameters);
CAIRN_API CairnAttribute cairnEnumAttrGet(CairnContext context,
                                          CairnString name, uint64_t value);
/// False, with no error, for a null handle or any other attribute.
CAIRN_API bool cairnAttributeIsA(CairnAttribute attr, CairnString name);
/// Also of an enum attribute.
CAIRN_API CairnString cairnDialectAttrGetName(CairnAttribute attr);
/// These two give an error unless the attribute has that name.
CAIRN_API CairnAttribute cairnDialectAttrGetParameter(CairnAttribute attr,
                                                      CairnString name,
                                                      intptr_t index);
CAIRN_API uint64_t cairnEnumAttrGetValue(CairnAttribute attr, CairnString name);

#endif // CAIRN_C_ATTRIBUTES_H
