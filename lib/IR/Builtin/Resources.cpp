//===- Resources.cpp - What a file keeps in its `{-# #-}` section ---------===//
//
// The table lives in the interner, beside the attributes that refer to it.
//
//===----------------------------------------------------------------------===//

#include "IR/Builtin/Resources.h"

#include "IR/Builtin/Interner.h"

using namespace cairn;

const ExternalResourceGroup::Value *
ExternalResourceGroup::find(StringRef key) const {
  for (const auto &[entryKey, value] : entries)
    if (entryKey == key)
      return &value;
  return nullptr;
}

ResourceTable &ResourceTable::of(Context &context) {
  return context.interner().resources();
}

StringRef ResourceTable::declareBlob(StringRef name) {
  auto attempt = blobs.try_emplace(name);
  for (unsigned suffix = 1; !attempt.second; ++suffix)
    attempt = blobs.try_emplace((name + "_" + Twine(suffix)).str());
  return attempt.first->getKey();
}

void ResourceTable::defineBlob(StringRef name, ResourceBlob blob) {
  blobs[name] = std::move(blob);
}

const ResourceBlob *ResourceTable::findBlob(StringRef name) const {
  auto entry = blobs.find(name);
  if (entry == blobs.end())
    return nullptr;
  const std::optional<ResourceBlob> &blob = entry->second;
  return blob ? &*blob : nullptr;
}
