//===- Handle.cpp - References to IR that never dangle --------------------===//

#include "IR/Core/ContextImpl.h"
#include "IR/Core/Mutator.h"

using namespace cairn;
using namespace cairn::detail;

RawHandle HandleTable::track(void *object) {
  auto [found, isNew] = entryOf.try_emplace(object);
  if (isNew) {
    if (freeEntries.empty()) {
      found->second = entries.size();
      entries.emplace_back();
    } else {
      found->second = freeEntries.back();
      freeEntries.pop_back();
    }
    entries[found->second].object = object;
  }
  return {found->second, entries[found->second].generation};
}

void HandleTable::release(const void *object) {
  auto found = entryOf.find(object);
  if (found == entryOf.end())
    return;
  Entry &entry = entries[found->second];
  entry.object = nullptr;
  // An entry whose generations are used up is retired.
  if (++entry.generation != 0)
    freeEntries.push_back(found->second);
  entryOf.erase(found);
}

void *HandleTable::resolve(RawHandle handle) const {
  if (handle.index >= entries.size())
    return nullptr;
  const Entry &entry = entries[handle.index];
  return entry.generation == handle.generation ? entry.object : nullptr;
}

/// `marked` is the object whose destruction will release `object`.
template <typename Marked>
static RawHandle trackIn(Context &context, Marked marked, const void *object) {
  auto lock = context.impl().lockIfParallel();
  Mutator::markTracked(marked);
  return context.impl().handles.track(const_cast<void *>(object));
}

RawHandle cairn::track(Operation *op) { return trackIn(op->context(), op, op); }

RawHandle cairn::track(Block *block) {
  return trackIn(block->context(), block, block);
}

RawHandle cairn::track(Region *region) {
  assert(region->parentOp() && "the region belongs to no op yet");
  return trackIn(region->context(), region->parentOp(), region);
}

RawHandle cairn::track(Value value) {
  if (Operation *op = value.definingOp())
    return trackIn(op->context(), op, value.opaquePointer());
  return trackIn(value.context(), value, value.opaquePointer());
}

void *cairn::resolve(Context &context, RawHandle handle) {
  auto lock = context.impl().lockIfParallel();
  return context.impl().handles.resolve(handle);
}
