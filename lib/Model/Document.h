//===- Document.h - A tree of maps, lists and scalars ---------------------===//
//
// What stands between a definition's source and the model. TableGen records,
// JSON and YAML all become a document, so one reader validates all three, and
// each node remembers where it came from, so that its errors are located.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_MODEL_DOCUMENT_H
#define CAIRN_LIB_MODEL_DOCUMENT_H

#include "Model/Serialization.h"

#include <optional>
#include <string>
#include <vector>

namespace cairn {

struct Document {
  /// YAML tells numbers and booleans from strings only by their use, so a
  /// `Literal` is any scalar without quotes.
  enum class Kind : uint8_t { String, Literal, List, Map };

  Kind kind = Kind::Map;
  const char *location = nullptr;
  /// Its name, in a map.
  std::string key;
  std::string text;
  std::vector<Document> children;

  static Document string(const Twine &text) {
    return {.kind = Kind::String, .text = text.str()};
  }
  static Document literal(const Twine &text) {
    return {.kind = Kind::Literal, .text = text.str()};
  }
  static Document list() { return {.kind = Kind::List}; }

  bool isScalar() const {
    return kind == Kind::String || kind == Kind::Literal;
  }

  void append(Document child) { children.push_back(std::move(child)); }
  void add(StringRef name, Document child) {
    child.key = name;
    append(std::move(child));
  }

  // These leave out a member that has its default value.
  void addString(StringRef name, StringRef value) {
    if (!value.empty())
      add(name, string(value));
  }
  void addNumber(StringRef name, int64_t value, int64_t defaultValue) {
    if (value != defaultValue)
      add(name, literal(Twine(value)));
  }
  void addFlag(StringRef name, bool value) {
    if (value)
      add(name, literal("true"));
  }
  void addUnlessEmpty(StringRef name, Document child) {
    if (!child.children.empty())
      add(name, std::move(child));
  }
  /// Adds the list of `convert(item)`, unless it is empty.
  template <typename Range, typename Convert>
  void addList(StringRef name, const Range &items, Convert convert) {
    Document child = list();
    for (const auto &item : items)
      child.append(convert(item));
    addUnlessEmpty(name, std::move(child));
  }
};

/// Parses YAML, and so also JSON.
std::optional<Document> parseDocument(StringRef text, DefinitionError &error);

void printJSON(const Document &document, raw_ostream &os);
void printYAML(const Document &document, raw_ostream &os);

/// Validates a document and builds the model from it.
const DialectDef *readDialect(const Document &document,
                              llvm::BumpPtrAllocator &allocator,
                              DefinitionError &error,
                              const DialectReadOptions &options = {});

} // namespace cairn

#endif // CAIRN_LIB_MODEL_DOCUMENT_H
