//===- TableWriter.cpp - Numbers and encodes what ops refer to ------------===//

#include "Text/Bytecode/TableWriter.h"

#include "IR/Builtin/Resources.h"

using namespace cairn;
using namespace cairn::bytecode;

/// Returns false, and writes nothing, for one that is to be text.
bool TableWriter::encode(Attribute attr, Encoder &out) {
  auto write = [&](AttrCode code, ArrayRef<uint64_t> numbers = {}) {
    out.number(uint64_t(code));
    for (uint64_t number : numbers)
      out.number(number);
    return true;
  };
  auto writeList = [&](AttrCode code, auto list) {
    write(code, list.size());
    for (Attribute entry : list)
      out.number(attrs.of(entry));
    return true;
  };
  if (auto text = dyn_cast<StringAttr>(attr);
      text && isa<NoneType>(text.type()))
    return write(AttrCode::String, strings.of(text.value()));
  if (auto array = dyn_cast<ArrayAttr>(attr))
    return writeList(AttrCode::Array, array.values());
  if (auto dictionary = dyn_cast<DictionaryAttr>(attr)) {
    write(AttrCode::Dictionary, dictionary.size());
    for (auto [name, value] : dictionary) {
      out.number(attrs.of(name));
      out.number(attrs.of(value));
    }
    return true;
  }
  if (auto place = dyn_cast<FileLoc>(attr); place && !place.isRange())
    return write(AttrCode::FileLoc,
                 {attrs.of(place.file()), place.line(), place.column()});
  if (auto named = dyn_cast<NameLoc>(attr))
    return write(AttrCode::NameLoc,
                 {attrs.of(named.name()), attrs.of(named.child())});
  if (auto site = dyn_cast<CallSiteLoc>(attr))
    return write(AttrCode::CallSiteLoc,
                 {attrs.of(site.callee()), attrs.of(site.caller())});
  if (auto fused = dyn_cast<FusedLoc>(attr)) {
    writeList(fused.metadata() ? AttrCode::FusedLocWithMetadata
                               : AttrCode::FusedLoc,
              fused.locations());
    if (fused.metadata())
      out.number(attrs.of(fused.metadata()));
    return true;
  }
  if (auto distinct = dyn_cast<DistinctAttr>(attr)) {
    splitsDistinct |= !holders.try_emplace(attr, attr.node()).second;
    return write(AttrCode::Distinct, attrs.of(distinct.referenced()));
  }
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(attr))
    return write(AttrCode::DenseResource,
                 {types.of(resource.type()), blobs.of(resource.name())});
  auto dense = dyn_cast<DenseElementsAttr>(attr);
  if (!dense || dense.isSplat() || dense.elementType().isInteger(1))
    return false;
  write(AttrCode::DenseNumbers,
        {types.of(dense.type()), dense.rawData().size()});
  out.borrow(dense.rawData());
  return true;
}

void TableWriter::encodeAsText(detail::NodeHandle handle, Encoder &out) {
  bool isType = handle.node()->kind <= NodeKind::OpaqueType;
  std::string text;
  llvm::raw_string_ostream os(text);
  if (isType)
    os << Type(handle.node());
  else
    os << Attribute(handle.node());
  out.bytes(text);
  out.byte(0);
  if (handle.node()->has(detail::Node::HasLateText))
    walkAttributes(
        isType ? TypeAttr::get(Type(handle.node())) : Attribute(handle.node()),
        [&](Attribute part) {
          if (isa<DistinctAttr>(part))
            splitsDistinct |=
                holders.try_emplace(part, handle.node()).first->second !=
                handle.node();
          else if (auto resource = dyn_cast<DenseResourceElementsAttr>(part))
            blobs.of(resource.name());
        });
}

void TableWriter::writeResources(Encoder &file) {
  ResourceTable &table = ResourceTable::of(context);
  Encoder offsets, data;
  uint64_t alignment = 1;
  auto writeBlob = [&](const ResourceBlob &blob) {
    uint64_t own = std::max<uint64_t>(blob.alignment, 1);
    alignment = std::max(alignment, own);
    data.number(own);
    data.number(blob.data.size());
    data.pad(own);
    data.borrow(blob.data);
  };
  uint64_t end = 0;
  auto finishEntry = [&](StringRef key, ResourceKind kind) {
    offsets.number(strings.of(key));
    offsets.number(data.size() - std::exchange(end, data.size()));
    offsets.byte(uint8_t(kind));
  };
  offsets.number(table.externalGroups().size());
  for (const ExternalResourceGroup &group : table.externalGroups()) {
    offsets.number(strings.of(group.name));
    offsets.number(group.entries.size());
    for (const auto &[key, value] : group.entries) {
      if (const auto *blob = std::get_if<ResourceBlob>(&value)) {
        writeBlob(*blob);
        finishEntry(key, ResourceKind::Blob);
      } else if (const auto *text = std::get_if<std::string>(&value)) {
        data.number(strings.of(*text));
        finishEntry(key, ResourceKind::String);
      } else {
        data.byte(std::get<bool>(value));
        finishEntry(key, ResourceKind::Bool);
      }
    }
  }
  offsets.number(dialects.of("builtin"));
  offsets.number(blobs.size());
  for (StringRef name : llvm::make_first_range(blobs.indices)) {
    if (const ResourceBlob *blob = table.findBlob(name))
      writeBlob(*blob);
    finishEntry(name, ResourceKind::Blob);
  }
  file.section(Section::ResourceOffsets, offsets);
  file.section(Section::Resources, data, alignment);
}

LogicalResult TableWriter::writeNodes(Encoder &file, Location location) {
  // Only an entry with an encoding of its own needs to name its dialect.
  Encoder data, attrSizes, typeSizes;
  // Encoding one numbers those inside it.
  for (size_t index = 0; index != attrs.size(); ++index) {
    uint64_t start = data.size();
    bool isCustom = encode(attrs[index], data);
    if (!isCustom)
      encodeAsText(attrs[index], data);
    attrSizes.numberAndFlag(data.size() - start, isCustom);
  }
  for (Type type : llvm::make_first_range(types.indices)) {
    uint64_t start = data.size();
    encodeAsText(type, data);
    typeSizes.numberAndFlag(data.size() - start, false);
  }
  if (splitsDistinct)
    return emitError(context, location)
           << "cannot write bytecode: attributes of another dialect share a "
              "distinct attribute, as LLVM's debug information does; write "
              "text, or use --strip-debuginfo";

  Encoder offsets;
  offsets.number(attrs.size());
  offsets.number(types.size());
  for (auto [count, sizes] : {std::pair(attrs.size(), &attrSizes),
                              std::pair(types.size(), &typeSizes)}) {
    if (count == 0)
      continue;
    offsets.number(dialects.of("builtin"));
    offsets.number(count);
    offsets.append(*sizes);
  }
  file.section(Section::NodeOffsets, offsets);
  file.section(Section::Nodes, data);
  writeResources(file);
  return success();
}

void TableWriter::writeStrings(Encoder &file) const {
  Encoder out;
  out.number(strings.size());
  for (const auto &entry : llvm::reverse(strings.indices))
    out.number(entry.first.size() + 1);
  for (StringRef text : llvm::make_first_range(strings.indices)) {
    out.bytes(text);
    out.byte(0);
  }
  file.section(Section::Strings, out);
}
