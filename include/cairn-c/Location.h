//===- Location.h - Where IR came from ------------------------------------===//
//
// A function that is named for a kind of location gives an error for any other.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_C_LOCATION_H
#define CAIRN_C_LOCATION_H

#include "cairn-c/Support.h"

typedef enum CairnLocationKind {
  CairnLocationNull = 0,
  CairnLocationUnknown = 1,
  CairnLocationFile = 2,
  CairnLocationName = 3,
  CairnLocationCallSite = 4,
  CairnLocationFused = 5,
} CairnLocationKind;

CAIRN_API CairnLocationKind cairnLocationGetKind(CairnLocation location);
/// Prints `loc(...)`.
CAIRN_API bool cairnLocationPrint(CairnLocation location,
                                  CairnStringCallback callback, void *userData);
CAIRN_API CairnAttribute cairnLocationGetAttribute(CairnLocation location);
CAIRN_API CairnLocation cairnLocationFromAttribute(CairnAttribute attr);

CAIRN_API CairnLocation cairnUnknownLocGet(CairnContext context);

CAIRN_API CairnLocation cairnFileLocGet(CairnContext context, CairnString file,
                                        uint32_t line, uint32_t column);
CAIRN_API CairnLocation cairnFileLocGetRange(CairnContext context,
                                             CairnString file, uint32_t line,
                                             uint32_t column, uint32_t endLine,
                                             uint32_t endColumn);
CAIRN_API CairnString cairnFileLocGetFile(CairnLocation location);
CAIRN_API uint32_t cairnFileLocGetLine(CairnLocation location);
CAIRN_API uint32_t cairnFileLocGetColumn(CairnLocation location);
CAIRN_API uint32_t cairnFileLocGetEndLine(CairnLocation location);
CAIRN_API uint32_t cairnFileLocGetEndColumn(CairnLocation location);

/// `child` may be null.
CAIRN_API CairnLocation cairnNameLocGet(CairnContext context, CairnString name,
                                        CairnLocation child);
CAIRN_API CairnString cairnNameLocGetName(CairnLocation location);

CAIRN_API CairnLocation cairnCallSiteLocGet(CairnLocation callee,
                                            CairnLocation caller);
/// `metadata` may be null. What is left once duplicates and unknown locations
/// are dropped may be of another kind.
CAIRN_API CairnLocation cairnFusedLocGet(CairnContext context,
                                         size_t numLocations,
                                         const CairnLocation *locations,
                                         CairnAttribute metadata);

/// The child of a name, the callee and then the caller of a call site, or the
/// parts of a fused location.
CAIRN_API intptr_t cairnLocationGetNumChildren(CairnLocation location);
CAIRN_API CairnLocation cairnLocationGetChild(CairnLocation location,
                                              intptr_t index);

#endif // CAIRN_C_LOCATION_H
