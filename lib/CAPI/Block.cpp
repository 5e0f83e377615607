//===- Block.cpp - Reading regions, blocks, values and uses ---------------===//

#include "cairn-c/IR.h"

#include "CAPI/Wrap.h"

using namespace cairn;
using namespace cairn::capi;

//===----------------------------------------------------------------------===//
// Regions and blocks
//===----------------------------------------------------------------------===//

CairnOperation cairnRegionGetOwner(CairnRegion handle) {
  return query(handle, [](Region *region) { return region->parentOp(); });
}

CairnBlock cairnRegionGetFirstBlock(CairnRegion handle) {
  return query(handle, [](Region *region) { return region->frontOrNull(); });
}

CairnBlock cairnRegionGetLastBlock(CairnRegion handle) {
  return query(handle, [](Region *region) { return region->backOrNull(); });
}

CairnRegion cairnBlockGetRegion(CairnBlock handle) {
  return query(handle, [](Block *block) { return block->parent(); });
}

CairnOperation cairnBlockGetOwner(CairnBlock handle) {
  return query(handle, [](Block *block) { return block->parentOp(); });
}

CairnBlock cairnBlockGetNext(CairnBlock handle) {
  return query(handle, [](Block *block) { return block->next(); });
}

CairnBlock cairnBlockGetPrevious(CairnBlock handle) {
  return query(handle, [](Block *block) { return block->prev(); });
}

CairnOperation cairnBlockGetFirstOperation(CairnBlock handle) {
  return query(handle, [](Block *block) { return block->frontOrNull(); });
}

CairnOperation cairnBlockGetLastOperation(CairnBlock handle) {
  return query(handle, [](Block *block) { return block->backOrNull(); });
}

intptr_t cairnBlockGetNumArguments(CairnBlock handle) {
  return query(handle, [](Block *block) { return block->numArguments(); });
}

CairnValue cairnBlockGetArgument(CairnBlock handle, intptr_t index) {
  return query(handle,
               [&](Block *block) { return at(block->arguments(), index); });
}

//===----------------------------------------------------------------------===//
// Values
//===----------------------------------------------------------------------===//

CairnOperation cairnValueGetDefiningOp(CairnValue handle) {
  return query(handle, [](Value value) { return value.definingOp(); });
}

CairnBlock cairnValueGetBlock(CairnValue handle) {
  return query(handle, [](Value value) { return value.parentBlock(); });
}

intptr_t cairnValueGetIndex(CairnValue handle) {
  return query(handle, [](Value value) { return value.index(); });
}

CairnType cairnValueGetType(CairnValue handle) {
  return query(handle, [](Value value) { return value.type(); });
}

CairnLocation cairnValueGetLocation(CairnValue handle) {
  return query(handle, [](Value value) {
    return wrap(value.context(), value.location());
  });
}

bool cairnValueSetType(CairnValue handle, CairnType typeHandle) {
  Arguments args;
  Value value = args.get(handle);
  Type type = args.get(typeHandle);
  if (!args.mayChange())
    return false;
  value.setType(type);
  return true;
}

bool cairnValueSetLocation(CairnValue handle, CairnLocation locationHandle) {
  Arguments args;
  Value value = args.get(handle);
  LocationAttr location = args.get(locationHandle);
  if (!args.mayChange())
    return false;
  if (!isa<BlockArgument>(value))
    return invalid("a result has the location of its operation");
  cast<BlockArgument>(value).setLocation(location);
  return true;
}

bool cairnValueReplaceAllUsesWith(CairnValue handle,
                                  CairnValue replacementHandle) {
  Arguments args;
  Value value = args.get(handle);
  Value replacement = args.get(replacementHandle);
  if (!args.mayChange())
    return false;
  value.replaceAllUsesWith(replacement);
  return true;
}

//===----------------------------------------------------------------------===//
// Uses
//===----------------------------------------------------------------------===//

template <typename Use>
static CairnUse wrapUse(const Use *use) {
  return use ? CairnUse{wrap(use->owner()), use->index()} : CairnUse();
}

template <typename Use>
static CairnUse nextUse(MutableArrayRef<Use> uses, intptr_t index) {
  if (!checkIndex(index, uses.size()) || !uses[index].get())
    return {};
  return wrapUse(uses[index].nextUse());
}

CairnUse cairnValueGetFirstUse(CairnValue handle) {
  return query(handle, [](Value value) { return wrapUse(value.firstUse()); });
}

CairnUse cairnBlockGetFirstUse(CairnBlock handle) {
  return query(handle, [](Block *block) {
    return wrapUse(block->hasPredecessors() ? &*block->uses().begin()
                                            : nullptr);
  });
}

CairnUse cairnOperandGetNextUse(CairnOperation owner, intptr_t index) {
  return query(owner,
               [&](Operation *op) { return nextUse(op->opOperands(), index); });
}

CairnUse cairnSuccessorGetNextUse(CairnOperation owner, intptr_t index) {
  return query(owner, [&](Operation *op) {
    return nextUse(op->successorEdges(), index);
  });
}
