//===- Document.cpp - Documents to and from text --------------------------===//
//
// LLVM's JSON parser keeps no locations. Its YAML parser does, and reads JSON
// too, so it serves for both, once the JSON parser has had its say on JSON.
//
//===----------------------------------------------------------------------===//

#include "Model/Document.h"

#include "Support/Limits.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLParser.h"

using namespace cairn;
namespace yaml = llvm::yaml;

namespace {

class DocumentParser {
public:
  DocumentParser(StringRef text, DefinitionError &error)
      : text(text), error(error) {}

  std::optional<Document> parse();

private:
  const char *startOf(const yaml::Node &node) const;
  void checkJSON();
  bool convert(yaml::Node *node, Document &result, unsigned depth);
  bool convertMap(yaml::MappingNode &map, Document &result, unsigned depth);

  bool fail(const char *location, const Twine &message) {
    if (error.message.empty()) {
      bool isInside = location >= text.begin() && location <= text.end();
      error = {isInside ? location : text.begin(), message.str()};
    }
    return false;
  }

  StringRef text;
  DefinitionError &error;
};

} // namespace

std::optional<Document> DocumentParser::parse() {
  llvm::SourceMgr sources;
  sources.setDiagHandler(
      [](const llvm::SMDiagnostic &diagnostic, void *self) {
        static_cast<DocumentParser *>(self)->fail(
            diagnostic.getLoc().getPointer(),
            "not valid JSON or YAML: " + diagnostic.getMessage());
      },
      this);
  yaml::Stream stream(text, sources);
  yaml::document_iterator documents = stream.begin();
  Document root;
  if (!convert(documents->getRoot(), root, 0))
    return std::nullopt;
  if (++documents != stream.end())
    fail(text.end(), "a file holds one dialect, but more text follows");
  // This comes last, since only the YAML parser bounds the depth.
  if (error.message.empty() && text.ltrim().starts_with("{"))
    checkJSON();
  if (!error.message.empty())
    return std::nullopt;
  return root;
}

/// YAML allows more, such as comments, bare words and trailing commas.
void DocumentParser::checkJSON() {
  llvm::Error failure = llvm::json::parse(text).takeError();
  if (!failure)
    return;
  // It reads "[LINE:COLUMN, byte=OFFSET]: REASON", and has no other accessors.
  std::string message = llvm::toString(std::move(failure));
  auto [place, reason] = StringRef(message).split("]: ");
  size_t offset = 0;
  (void)place.split("byte=").second.getAsInteger(10, offset);
  fail(text.begin() + std::min(offset, text.size()),
       "not valid JSON: " + reason);
}

const char *DocumentParser::startOf(const yaml::Node &node) const {
  if (const auto *alias = dyn_cast<yaml::AliasNode>(&node))
    return alias->getName().data() - 1;
  const char *start = node.getSourceRange().Start.getPointer();
  // An empty value has no place of its own.
  if (start < text.begin() || start > text.end())
    return text.end();
  // LLVM starts a collection after its bracket.
  StringRef before = text.take_front(start - text.begin()).rtrim();
  if ((isa<yaml::MappingNode>(node) && before.ends_with("{")) ||
      (isa<yaml::SequenceNode>(node) && before.ends_with("[")))
    return before.end() - 1;
  return start;
}

bool DocumentParser::convert(yaml::Node *node, Document &result,
                             unsigned depth) {
  if (!node || !error.message.empty())
    return fail(text.end(), "expected a value");
  result.location = startOf(*node);
  if (depth > limits::maxDefinitionDepth)
    return fail(result.location, "the definition nests more than " +
                                     Twine(limits::maxDefinitionDepth) +
                                     " levels deep");

  if (auto *scalar = dyn_cast<yaml::ScalarNode>(node)) {
    StringRef raw = scalar->getRawValue();
    bool isQuoted = raw.starts_with("\"") || raw.starts_with("'");
    llvm::SmallString<64> storage;
    result.kind = isQuoted ? Document::Kind::String : Document::Kind::Literal;
    result.text = scalar->getValue(storage);
  } else if (auto *block = dyn_cast<yaml::BlockScalarNode>(node)) {
    result.kind = Document::Kind::String;
    result.text = block->getValue();
  } else if (auto *list = dyn_cast<yaml::SequenceNode>(node)) {
    result.kind = Document::Kind::List;
    for (yaml::Node &item : *list)
      if (!convert(&item, result.children.emplace_back(), depth + 1))
        return false;
  } else if (auto *map = dyn_cast<yaml::MappingNode>(node)) {
    return convertMap(*map, result, depth);
  } else {
    return fail(result.location, isa<yaml::AliasNode>(node)
                                     ? "YAML aliases are not supported"
                                     : "expected a value");
  }
  return error.message.empty();
}

bool DocumentParser::convertMap(yaml::MappingNode &map, Document &result,
                                unsigned depth) {
  for (yaml::KeyValueNode &member : map) {
    Document key;
    if (!convert(member.getKey(), key, depth + 1))
      return false;
    if (!key.isScalar())
      return fail(key.location,
                  "expected one member here; is a comma missing?");
    Document &child = result.children.emplace_back();
    child.key = std::move(key.text);
    if (!convert(member.getValue(), child, depth + 1))
      return false;
  }
  return error.message.empty();
}

std::optional<Document> cairn::parseDocument(StringRef text,
                                             DefinitionError &error) {
  return DocumentParser(text, error).parse();
}

static std::string validUTF8(StringRef text) {
  return llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text);
}

static void printJSON(const Document &document, llvm::json::OStream &json) {
  switch (document.kind) {
  case Document::Kind::String:
    return json.value(validUTF8(document.text));
  case Document::Kind::Literal:
    return json.rawValue(document.text);
  case Document::Kind::List:
    return json.array([&] {
      for (const Document &child : document.children)
        printJSON(child, json);
    });
  case Document::Kind::Map:
    return json.object([&] {
      for (const Document &child : document.children) {
        json.attributeBegin(child.key);
        printJSON(child, json);
        json.attributeEnd();
      }
    });
  }
}

void cairn::printJSON(const Document &document, raw_ostream &os) {
  llvm::json::OStream json(os, /*IndentSize=*/2);
  ::printJSON(document, json);
  os << '\n';
}

/// Whether YAML shows `document` on the line of its key.
static bool isInline(const Document &document) {
  if (document.kind == Document::Kind::Map)
    return document.children.empty();
  return llvm::all_of(document.children,
                      [](const Document &child) { return child.isScalar(); });
}

static void printInline(const Document &document, raw_ostream &os) {
  switch (document.kind) {
  case Document::Kind::String:
    os << '"' << yaml::escape(validUTF8(document.text)) << '"';
    return;
  case Document::Kind::Literal:
    os << document.text;
    return;
  case Document::Kind::List:
    os << '[';
    llvm::interleaveComma(document.children, os,
                          [&](const Document &item) { printInline(item, os); });
    os << ']';
    return;
  case Document::Kind::Map:
    os << "{}";
    return;
  }
}

/// Starts in the current column, which is `indent`.
static void printBlock(const Document &document, raw_ostream &os,
                       unsigned indent) {
  for (const Document &child : document.children) {
    if (&child != &document.children.front())
      os.indent(indent);
    if (document.kind == Document::Kind::List)
      os << "- ";
    else if (isInline(child))
      os << child.key << ": ";
    else
      (os << child.key << ":\n").indent(indent + 2);

    if (isInline(child)) {
      printInline(child, os);
      os << '\n';
    } else {
      printBlock(child, os, indent + 2);
    }
  }
}

void cairn::printYAML(const Document &document, raw_ostream &os) {
  printBlock(document, os, 0);
}
