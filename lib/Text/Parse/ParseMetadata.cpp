//===- ParseMetadata.cpp - The `{-# #-}` section of a file ----------------===//
//
//   {-# dialect_resources: { builtin: { name: "0x..." } },
//       external_resources: { group: { key: true } } #-}
//
// A blob is its alignment, in four little-endian bytes, and then its data.
//
//===----------------------------------------------------------------------===//

#include "IR/Builtin/Resources.h"
#include "Text/Parse/NodeParser.h"
#include "cairn/IR/Context.h"
#include "llvm/Support/Endian.h"

using namespace cairn;

StringRef NodeParser::declareResource(StringRef name) {
  StringRef &declared = state.resourceNames[name];
  if (!declared.data())
    declared = ResourceTable::of(context).declareBlob(name);
  return declared;
}

ParseResult NodeParser::parseResourceName(StringRef &name) {
  std::string spelt;
  if (p.parseOptionalKeywordOrString(&spelt))
    return p.emitError("expected the name of a resource");
  name = declareResource(spelt);
  return success();
}

ParseResult NodeParser::parseBlob(ResourceBlob &blob) {
  std::optional<std::string> bytes =
      p.at(TokenKind::String) ? decodeHexString(p.token()) : std::nullopt;
  if (!bytes)
    return p.emitError("expected a blob: a string of '0x' and hex digits");
  if (bytes->size() < sizeof(blob.alignment))
    return p.emitError("a blob starts with four bytes of alignment");
  blob.alignment = llvm::support::endian::read32le(bytes->data());
  if (blob.alignment != 0 && !llvm::isPowerOf2_32(blob.alignment))
    return p.emitError() << "the alignment of this blob, " << blob.alignment
                         << ", is not a power of two";
  blob.data = std::move(bytes->erase(0, sizeof(blob.alignment)));
  p.consume();
  return success();
}

ParseResult NodeParser::parseDialectEntry() {
  StringRef name;
  ResourceBlob blob;
  Location location = p.currentLocation();
  if (parseResourceName(name) || p.parseColon() || parseBlob(blob))
    return failure();
  ResourceTable &table = ResourceTable::of(context);
  const ResourceBlob *earlier = table.findBlob(name);
  if (earlier &&
      (earlier->data != blob.data || earlier->alignment != blob.alignment))
    return p.emitError(location)
           << "the resource '" << name << "' is given two values";
  table.defineBlob(name, std::move(blob));
  return success();
}

ParseResult NodeParser::parseExternalEntry(ExternalResourceGroup &group) {
  auto &[key, value] = group.entries.emplace_back();
  if (p.parseKeywordOrString(&key) || p.parseColon())
    return failure();
  if (p.token().spelling().starts_with("\"0x"))
    return parseBlob(value.emplace<ResourceBlob>());
  if (p.at(TokenKind::String))
    return p.parseString(&value.emplace<std::string>());
  if (!p.token().isKeyword("true") && !p.token().isKeyword("false"))
    return p.emitError("expected 'true', 'false', a string or a blob");
  value = p.token().isKeyword("true");
  p.consume();
  return success();
}

static ExternalResourceGroup &findOrAddGroup(Context &context, StringRef name) {
  std::vector<ExternalResourceGroup> &groups =
      ResourceTable::of(context).externalGroups();
  for (ExternalResourceGroup &group : groups)
    if (group.name == name)
      return group;
  return groups.emplace_back(ExternalResourceGroup{name.str(), {}});
}

ParseResult NodeParser::parseResourceGroup(bool isExternal) {
  Location location = p.currentLocation();
  StringRef name;
  if (p.parseKeyword(&name) || p.parseColon())
    return failure();
  if (isExternal) {
    ExternalResourceGroup &group = findOrAddGroup(context, name);
    return p.parseCommaSeparatedList(Delimiter::Braces,
                                     [&] { return parseExternalEntry(group); });
  }
  if (name != "builtin")
    return p.emitError(location)
           << "only 'builtin' has dialect resources, not '" << name << "'";
  return p.parseCommaSeparatedList(Delimiter::Braces,
                                   [&] { return parseDialectEntry(); });
}

ParseResult NodeParser::parseMetadataSection() {
  bool isExternal = p.token().isKeyword("external_resources");
  if (!isExternal && !p.token().isKeyword("dialect_resources"))
    return p.emitError("expected 'dialect_resources' or 'external_resources'");
  p.consume();
  return failure(p.parseColon() ||
                 p.parseCommaSeparatedList(Delimiter::Braces, [&] {
                   return parseResourceGroup(isExternal);
                 }));
}

ParseResult TypeParser::parseFileMetadata() {
  auto parseSection = [&] { return NodeParser(*this).parseMetadataSection(); };
  return failure(
      parseToken(TokenKind::MetadataBegin) ||
      (!at(TokenKind::MetadataEnd) && parseCommaSeparatedList(parseSection)) ||
      parseToken(TokenKind::MetadataEnd));
}
