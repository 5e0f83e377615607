//===- Tables.cpp - The strings, attributes and types of a file -----------===//

#include "Text/Bytecode/Tables.h"

#include "IR/Builtin/Resources.h"
#include "Support/Limits.h"
#include "cairn/Text/TypeParser.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace cairn;
using namespace cairn::bytecode;

void Tables::readStrings(Cursor in) {
  std::vector<uint64_t> sizes(in.count());
  for (uint64_t &size : llvm::reverse(sizes))
    size = in.number();
  for (uint64_t size : sizes) {
    StringRef text = in.bytes(size);
    if (!text.consume_back(StringRef("\0", 1)))
      return (void)in.fail("a string has no end");
    strings.push_back(text);
  }
}

StringRef Tables::string(Cursor &in, uint64_t index) {
  const StringRef *found = in.entry(strings, index, "string");
  return found ? *found : "";
}

StringRef Tables::dialect(Cursor &in) {
  const StringRef *found = in.entry(dialects, in.number(), "dialect");
  return found ? *found : "";
}

//===----------------------------------------------------------------------===//
// Attributes and types
//===----------------------------------------------------------------------===//

void Tables::readNodeOffsets(Cursor offsets, Cursor data) {
  uint64_t numAttrs = offsets.count(), numTypes = offsets.count();
  while (!offsets.atEnd()) {
    StringRef owner = dialect(offsets);
    for (uint64_t count = offsets.count(); count != 0; --count) {
      auto [size, isCustom] = offsets.numberAndFlag();
      (attrs.size() < numAttrs ? attrs : types)
          .push_back({data.part(size), owner, !isCustom});
    }
  }
  if (attrs.size() != numAttrs || types.size() != numTypes)
    (void)offsets.fail("the table of attributes and types has the wrong size");
}

const detail::Node *Tables::decode(Entry entry, bool isType) {
  Cursor &in = entry.data;
  if (entry.isText) {
    StringRef text = in.bytes(in.bytesLeft());
    if (!text.consume_back(StringRef("\0", 1)) || text.contains('\0'))
      return nullptr;
    return isType ? parseType(context, text).node()
                  : parseAttribute(context, text).node();
  }
  if (entry.dialect != "builtin") {
    (void)in.fail(Twine(isType ? "a type" : "an attribute") +
                  " is in an encoding that only the dialect '" + entry.dialect +
                  "' can read; convert the file to text with 'mlir-opt "
                  "--mlir-print-op-generic', or the tool that wrote it");
    return nullptr;
  }
  const detail::Node *decoded =
      isType ? decodeType(in).node() : decodeAttr(in).node();
  return in.bytesLeft() == 0 ? decoded : nullptr;
}

const detail::Node *Tables::node(Cursor &in, uint64_t index, bool isType) {
  Entry *entry =
      in.entry(isType ? types : attrs, index, isType ? "type" : "attribute");
  if (!entry || entry->node)
    return entry ? entry->node : nullptr;
  // This also ends an entry that contains itself.
  llvm::SaveAndRestore deeper(depth, depth + 1);
  const detail::Node *decoded =
      depth > limits::maxNestingDepth ? nullptr : decode(*entry, isType);
  if (!decoded || file.hasFailed)
    (void)entry->data.fail(Twine(isType ? "type " : "attribute ") +
                           Twine(index) + " is not valid");
  else if (decoded->depth > limits::maxNestingDepth ||
           decoded->weight > limits::maxExpandedParts)
    (void)entry->data.fail(
        "an attribute or a type is beyond the limits on depth and size");
  return entry->node = file.hasFailed ? nullptr : decoded;
}

//===----------------------------------------------------------------------===//
// Resources
//===----------------------------------------------------------------------===//

static ResourceBlob readBlob(Cursor &in) {
  uint64_t alignment = in.number(), size = in.number();
  in.skipPadding(alignment);
  return {in.bytes(size).str(), uint32_t(alignment)};
}

void Tables::readResourceGroup(Cursor &offsets, Cursor &data,
                               std::optional<StringRef> external) {
  ResourceTable &table = ResourceTable::of(context);
  ExternalResourceGroup *group =
      external ? &table.externalGroups().emplace_back(
                     ExternalResourceGroup{external->str(), {}})
               : nullptr;
  for (uint64_t count = offsets.count(); count != 0 && !file.hasFailed;
       --count) {
    StringRef key = string(offsets);
    Cursor in = data.part(offsets.number());
    auto kind = ResourceKind(offsets.byte());
    if (!group && kind == ResourceKind::Blob) {
      blobNames.push_back(table.declareBlob(key));
      if (!in.atEnd())
        table.defineBlob(blobNames.back(), readBlob(in));
    } else if (group && kind == ResourceKind::Blob) {
      group->entries.emplace_back(key.str(), readBlob(in));
    } else if (group && kind == ResourceKind::Bool) {
      group->entries.emplace_back(key.str(), in.byte() != 0);
    } else if (group && kind == ResourceKind::String) {
      group->entries.emplace_back(key.str(), string(in).str());
    } else {
      (void)offsets.fail("a resource is of an unknown kind");
    }
  }
}

void Tables::readResources(Cursor offsets, Cursor data) {
  for (uint64_t count = offsets.count(); count != 0 && !file.hasFailed; --count)
    readResourceGroup(offsets, data, string(offsets));
  while (!offsets.atEnd()) {
    if (StringRef owner = dialect(offsets); owner != "builtin")
      return (void)offsets.fail("only 'builtin' has dialect resources, not '" +
                                owner + "'");
    readResourceGroup(offsets, data, std::nullopt);
  }
}
