//===- FileWriter.cpp - Writes a printer's text to a stream ---------------===//
//
// Fills the holes, with a second printer that knows the aliases, and adds what
// surrounds the body of a file: alias definitions and the `{-# #-}` section.
//
//===----------------------------------------------------------------------===//

#include "IR/Builtin/Resources.h"
#include "IR/Print/NodeWriter.h"
#include "llvm/Support/raw_ostream.h"

using namespace cairn;

namespace cairn {
class FileWriter {
public:
  FileWriter(TypePrinter &source, raw_ostream &os)
      : source(source), os(os), filler(source.context(), source.flags()) {
    filler.state->late = &late;
  }

  void nameAliases();
  void writeAliases(bool followBody);
  /// Empties the source.
  void writeBody();
  void writeMetadata();

private:
  /// Writes what the filler has printed since the last time.
  void flush();
  /// Prints the braces that an entry of `group` needs first, then its key.
  void startEntry(StringRef section, StringRef group, StringRef key);
  void writeBlob(StringRef section, StringRef group, StringRef key,
                 const ResourceBlob &blob);
  void writeExternalGroup(const ExternalResourceGroup &group);
  bool isElided(size_t textSize) const {
    return textSize > source.flags().elideResourcesLimit.value_or(SIZE_MAX);
  }

  TypePrinter &source;
  raw_ostream &os;
  LateText late;
  TypePrinter filler;
  StringRef openSection;
  StringRef openGroup;
};
} // namespace cairn

void FileWriter::flush() {
  filler.state->closePiece(filler.cursor);
  for (const TypePrinter::State::Piece &piece : filler.state->pieces)
    os << piece.text;
  filler.state->pieces.clear();
}

void FileWriter::nameAliases() {
  for (auto [node, canFollowBody] : source.state->meetings)
    late.aliases.add(node, canFollowBody);
  late.aliases.finish();
}

void FileWriter::writeAliases(bool followBody) {
  for (const AliasTable::Alias &alias : late.aliases.aliases()) {
    if (alias.followsBody != followBody)
      continue;
    filler << alias.name << " = ";
    NodeWriter(filler).write(alias.node, NodeWriter::Style::Full);
    filler << '\n';
  }
  flush();
}

void FileWriter::writeBody() {
  source.state->closePiece(source.cursor);
  for (const TypePrinter::State::Piece &piece : source.state->pieces) {
    os << piece.text;
    if (piece.hole) {
      filler.printNode(piece.hole, piece.style);
      flush();
    }
  }
  *source.state = TypePrinter::State();
  source.cursor = source.limit = nullptr;
}

void FileWriter::startEntry(StringRef section, StringRef group, StringRef key) {
  if (openSection.empty())
    filler << "\n{-#\n  " << section << ": {\n";
  else if (section != openSection)
    filler << "\n    }\n  },\n  " << section << ": {\n";
  else
    filler << (group == openGroup ? ",\n" : "\n    },\n");
  if (section != openSection || group != openGroup)
    filler << "    " << group << ": {\n";
  openSection = section;
  openGroup = group;

  filler << "      ";
  filler.printKeywordOrString(key);
  filler << ": ";
}

void FileWriter::writeBlob(StringRef section, StringRef group, StringRef key,
                           const ResourceBlob &blob) {
  StringRef alignment(reinterpret_cast<const char *>(&blob.alignment),
                      sizeof(blob.alignment));
  if (isElided(StringRef("\"0x\"").size() +
               2 * (alignment.size() + blob.data.size())))
    return;
  startEntry(section, group, key);
  filler << "\"0x";
  NodeWriter(filler).writeHex(alignment);
  NodeWriter(filler).writeHex(blob.data);
  filler << '"';
}

void FileWriter::writeExternalGroup(const ExternalResourceGroup &group) {
  constexpr StringLiteral section = "external_resources";
  for (const auto &[key, value] : group.entries) {
    if (const auto *blob = std::get_if<ResourceBlob>(&value)) {
      writeBlob(section, group.name, key, *blob);
    } else if (const auto *text = std::get_if<std::string>(&value)) {
      if (isElided(text->size() + 2))
        continue;
      startEntry(section, group.name, key);
      filler.printString(*text);
    } else {
      StringRef word = std::get<bool>(value) ? "true" : "false";
      if (isElided(word.size()))
        continue;
      startEntry(section, group.name, key);
      filler << word;
    }
  }
}

void FileWriter::writeMetadata() {
  ResourceTable &resources = ResourceTable::of(source.context());
  for (StringRef name : late.usedResources)
    if (const ResourceBlob *blob = resources.findBlob(name))
      writeBlob("dialect_resources", "builtin", name, *blob);
  for (const ExternalResourceGroup &group : resources.externalGroups())
    writeExternalGroup(group);
  if (!openSection.empty())
    filler << "\n    }\n  }\n#-}\n";
  flush();
}

void TypePrinter::writeText(raw_ostream &os) {
  FileWriter(*this, os).writeBody();
}

void TypePrinter::writeFile(raw_ostream &os) {
  if (options.localScope)
    return writeText(os);
  FileWriter writer(*this, os);
  writer.nameAliases();
  writer.writeAliases(/*followBody=*/false);
  writer.writeBody();
  writer.writeAliases(/*followBody=*/true);
  writer.writeMetadata();
}
