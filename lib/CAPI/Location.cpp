//===- Location.cpp - Where IR came from ----------------------------------===//
//
// A handle always holds an attribute, so that equal places have equal handles.
//
//===----------------------------------------------------------------------===//

#include "cairn-c/Location.h"

#include "CAPI/Wrap.h"

using namespace cairn;
using namespace cairn::capi;

static_assert(
    CairnLocationFused ==
        int(NodeKind::FusedLoc) - int(NodeKind::UnknownLoc) + 1,
    "the kinds of the C API follow those of the core, and are frozen");

static CairnLocation wrapLocation(LocationAttr location) {
  return location && checkLimits(location) ? wrap(location.context(), location)
                                           : CairnLocation();
}

CairnLocationKind cairnLocationGetKind(CairnLocation handle) {
  return query(handle, [](LocationAttr location) {
    return CairnLocationKind(int(location.kind()) - int(NodeKind::UnknownLoc) +
                             1);
  });
}

bool cairnLocationPrint(CairnLocation location, CairnStringCallback callback,
                        void *userData) {
  return printNode(location, callback, userData);
}

CairnAttribute cairnLocationGetAttribute(CairnLocation handle) {
  return query(handle, [](LocationAttr location) { return location; });
}

CairnLocation cairnLocationFromAttribute(CairnAttribute handle) {
  return query<LocationAttr>(handle, wrapLocation);
}

CairnLocation cairnUnknownLocGet(CairnContext handle) {
  return query(handle,
               [](Context *context) { return wrap(*context, Location()); });
}

CairnLocation cairnFileLocGet(CairnContext context, CairnString file,
                              uint32_t line, uint32_t column) {
  return cairnFileLocGetRange(context, file, line, column, line, column);
}

CairnLocation cairnFileLocGetRange(CairnContext handle, CairnString file,
                                   uint32_t line, uint32_t column,
                                   uint32_t endLine, uint32_t endColumn) {
  return query(handle, [&](Context *context) {
    return wrapLocation(FileLoc::get(StringAttr::get(*context, unwrap(file)),
                                     line, column, endLine, endColumn));
  });
}

CairnString cairnFileLocGetFile(CairnLocation handle) {
  return query<FileLoc>(handle,
                        [](FileLoc place) { return place.file().value(); });
}

uint32_t cairnFileLocGetLine(CairnLocation handle) {
  return query<FileLoc>(handle, [](FileLoc place) { return place.line(); });
}

uint32_t cairnFileLocGetColumn(CairnLocation handle) {
  return query<FileLoc>(handle, [](FileLoc place) { return place.column(); });
}

uint32_t cairnFileLocGetEndLine(CairnLocation handle) {
  return query<FileLoc>(handle, [](FileLoc place) { return place.endLine(); });
}

uint32_t cairnFileLocGetEndColumn(CairnLocation handle) {
  return query<FileLoc>(handle,
                        [](FileLoc place) { return place.endColumn(); });
}

CairnLocation cairnNameLocGet(CairnContext handle, CairnString name,
                              CairnLocation childHandle) {
  Arguments args;
  Context *context = args.get(handle);
  LocationAttr child = args.optional(childHandle);
  if (!args)
    return {};
  return wrapLocation(
      NameLoc::get(StringAttr::get(*context, unwrap(name)), child));
}

CairnString cairnNameLocGetName(CairnLocation handle) {
  return query<NameLoc>(handle,
                        [](NameLoc place) { return place.name().value(); });
}

CairnLocation cairnCallSiteLocGet(CairnLocation calleeHandle,
                                  CairnLocation callerHandle) {
  Arguments args;
  LocationAttr callee = args.get(calleeHandle);
  LocationAttr caller = args.get(callerHandle);
  return args ? wrapLocation(CallSiteLoc::get(callee, caller))
              : CairnLocation();
}

CairnLocation cairnFusedLocGet(CairnContext handle, size_t numLocations,
                               const CairnLocation *locationHandles,
                               CairnAttribute metadataHandle) {
  Arguments args;
  Context *context = args.get(handle);
  auto locations = args.list(numLocations, locationHandles);
  Attribute metadata = args.optional(metadataHandle);
  return args ? wrapLocation(FusedLoc::get(*context, locations, metadata))
              : CairnLocation();
}

static SmallVector<LocationAttr> childrenOf(LocationAttr location) {
  if (auto name = dyn_cast<NameLoc>(location))
    return {name.child()};
  if (auto call = dyn_cast<CallSiteLoc>(location))
    return {call.callee(), call.caller()};
  return {};
}

intptr_t cairnLocationGetNumChildren(CairnLocation handle) {
  return query(handle, [](LocationAttr location) {
    auto fused = dyn_cast<FusedLoc>(location);
    return intptr_t(fused ? fused.locations().size()
                          : childrenOf(location).size());
  });
}

CairnLocation cairnLocationGetChild(CairnLocation handle, intptr_t index) {
  return query(handle, [&](LocationAttr location) {
    auto fused = dyn_cast<FusedLoc>(location);
    return wrapLocation(fused ? at(fused.locations(), index)
                              : at(childrenOf(location), index));
  });
}
