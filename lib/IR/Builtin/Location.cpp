//===- Location.cpp - Where IR came from ----------------------------------===//
//
// Location attributes, and the step from a place in a buffer to one of them.
//
//===----------------------------------------------------------------------===//

#include "cairn/IR/Location.h"

#include "IR/Builtin/Interner.h"
#include "Support/SourceManager.h"
#include "llvm/ADT/SetVector.h"

using namespace cairn;
using namespace cairn::detail;

UnknownLoc UnknownLoc::get(Context &context) {
  return UnknownLoc(context.interner().shortcut(
      Interner::Unknown, [] { return NodeKey{NodeKind::UnknownLoc}; }));
}

FileLoc FileLoc::get(StringAttr file, unsigned line, unsigned column,
                     unsigned endLine, unsigned endColumn) {
  uint32_t end[] = {endLine, endColumn};
  bool isRange = endLine != line || endColumn != column;
  return FileLoc(
      intern(file.context(), {NodeKind::FileLoc,
                              uint64_t(line) << 32 | column,
                              {file.node()},
                              isRange ? asBytes<uint32_t>(end) : StringRef()}));
}

NameLoc NameLoc::get(StringAttr name, LocationAttr child) {
  if (!child)
    child = UnknownLoc::get(name.context());
  return NameLoc(intern(name.context(),
                        {NodeKind::NameLoc, 0, {name.node(), child.node()}}));
}

CallSiteLoc CallSiteLoc::get(LocationAttr callee, LocationAttr caller) {
  return CallSiteLoc(
      intern(callee.context(),
             {NodeKind::CallSiteLoc, 0, {callee.node(), caller.node()}}));
}

LocationAttr FusedLoc::get(Context &context, ArrayRef<LocationAttr> locations,
                           Attribute metadata) {
  llvm::SmallSetVector<LocationAttr, 4> distinct;
  for (LocationAttr location : locations) {
    auto fused = dyn_cast<FusedLoc>(location);
    if (fused && fused.metadata() == metadata)
      distinct.insert_range(fused.locations());
    else if (!isa<UnknownLoc>(location))
      distinct.insert(location);
  }
  if (distinct.empty())
    distinct.insert(UnknownLoc::get(context));
  if (distinct.size() == 1 && !metadata)
    return distinct.front();

  SmallVector<const Node *, 8> parts = {metadata.node()};
  llvm::append_range(parts, asRefs(distinct.getArrayRef()));
  return FusedLoc(intern(context, {NodeKind::FusedLoc, 0, parts}));
}

Location Location::fused(Context &context, ArrayRef<Location> locations,
                         Attribute metadata) {
  if (!metadata && !locations.empty() && llvm::all_equal(locations))
    return locations.front();
  SmallVector<LocationAttr, 4> attrs;
  for (Location location : locations)
    attrs.push_back(location.toAttr(context));
  LocationAttr result = FusedLoc::get(context, attrs, metadata);
  if (isWithinLimits(result.node()))
    return result;
  return locations.empty() ? Location() : locations.front();
}

Location Location::callSite(Context &context, Location callee,
                            Location caller) {
  LocationAttr result =
      CallSiteLoc::get(callee.toAttr(context), caller.toAttr(context));
  return isWithinLimits(result.node()) ? Location(result) : callee;
}

LocationAttr Location::toAttr(Context &context) const {
  if (isUnknown())
    return UnknownLoc::get(context);
  if (!isInBuffer())
    return attr();
  SourcePosition position = context.sources().resolve(buffer(), offset());
  return FileLoc::get(StringAttr::get(context, position.file), position.line,
                      position.column);
}

static FileLoc firstFileLoc(const Node *node) {
  if (!node || !LocationAttr::classof(Attribute(node)))
    return {};
  if (node->kind == NodeKind::FileLoc)
    return FileLoc(node);
  // The first reference of a fused location is its metadata.
  for (const Node *part :
       node->refs().drop_front(node->kind == NodeKind::FusedLoc ? 1 : 0))
    if (FileLoc found = firstFileLoc(part))
      return found;
  return {};
}

FileLoc Location::findFileLoc(Context &context) const {
  return firstFileLoc(toAttr(context).node());
}

void Location::print(Context &context, raw_ostream &os) const {
  os << toAttr(context);
}
