//===- DebugAttribute.cpp - The fields of an #llvm.di_* attribute ---------===//
//
// The reader knows no particular attribute. It flattens what is between the
// angle brackets into names and items, so brackets around lists and commas mean
// nothing to it.
//
//===----------------------------------------------------------------------===//

#include "Target/LLVMIR/DebugAttribute.h"

#include "IR/Builtin/Opaque.h"
#include "Support/Limits.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

namespace cairn::LLVM {
namespace {

class DebugAttributeReader {
public:
  explicit DebugAttributeReader(OpaqueAttr attr)
      : context(attr.context()), rest(attr.body()),
        parts(detail::opaqueParts(attr.node())) {}
  std::optional<DebugAttribute> read(StringRef prefix);

private:
  using Item = DebugAttribute::Item;

  StringRef takeWord();
  std::string takeString();
  Item takePart();
  std::optional<Item> takeNested(StringRef kind);

  Context &context;
  StringRef rest;
  /// What the markers in `rest` stand for.
  ArrayRef<const detail::Node *> parts;
};

} // namespace

/// Where a field has only one kind of attribute, its name may be left out.
static StringRef impliedDebugKind(StringRef field) {
  return llvm::StringSwitch<StringRef>(field)
      .Case("file", "di_file")
      .Case("compileUnit", "di_compile_unit")
      .Case("type", "di_subroutine_type")
      .Case("var", "di_global_variable")
      .Case("decl", "di_global_variable")
      .Case("domain", "alias_scope_domain")
      .Default("di_expression");
}

StringRef DebugAttributeReader::takeWord() {
  StringRef word = rest.take_while(
      [](char c) { return llvm::isAlnum(c) || c == '_' || c == '-'; });
  rest = rest.drop_front(word.size()).ltrim();
  return word;
}

/// The lexer has checked the string, whose opening quote is next.
std::string DebugAttributeReader::takeString() {
  std::string text;
  size_t i = 1;
  for (; i + 1 < rest.size() && rest[i] != '"'; ++i) {
    if (rest[i] != '\\') {
      text += rest[i];
    } else if (uint8_t byte = 0; !rest.substr(++i, 2).getAsInteger(16, byte)) {
      text += char(byte);
      ++i;
    } else {
      text += rest[i] == 'n' ? '\n' : rest[i] == 't' ? '\t' : rest[i];
    }
  }
  rest = rest.substr(i + 1);
  return text;
}

DebugAttribute::Item DebugAttributeReader::takePart() {
  rest = rest.drop_front();
  Attribute part(parts.consume_front());
  if (auto text = dyn_cast<StringAttr>(part))
    return {{}, text.value().str(), /*isString=*/true};
  if (auto number = dyn_cast<IntegerAttr>(part))
    return {{}, std::to_string(number.sext())};
  return {part, ""};
}

std::optional<DebugAttribute::Item>
DebugAttributeReader::takeNested(StringRef kind) {
  StringRef start = rest;
  for (unsigned depth = 0;
       depth != 0 || (rest.size() == start.size() && rest.starts_with("<"));) {
    if (rest.empty() || depth > limits::maxNestingDepth)
      return std::nullopt;
    if (rest.front() == '"') {
      takeString();
      continue;
    }
    if (rest.front() == '<')
      ++depth;
    else if (rest.front() == '>')
      --depth;
    rest = rest.drop_front();
  }
  StringRef body = start.drop_back(rest.size());
  size_t numParts = body.count(detail::opaquePartMarker);
  Attribute attr(
      internOpaque(context, NodeKind::OpaqueAttr, "llvm", (kind + body).str(),
                   NoneType::get(context).node(), parts.take_front(numParts)));
  parts = parts.drop_front(numParts);
  return Item{attr, ""};
}

std::optional<DebugAttribute> DebugAttributeReader::read(StringRef prefix) {
  DebugAttribute result;
  result.kind = takeWord();
  if (!result.kind.starts_with(prefix) ||
      (!rest.empty() && !(rest.consume_front("<") && rest.consume_back(">"))))
    return std::nullopt;

  result.fields.emplace_back();
  while (!(rest = rest.ltrim(" \t\n,[]()|")).empty()) {
    DebugAttribute::Field &field = result.fields.back();
    std::optional<Item> item;
    if (rest.consume_front(":")) { // The type of a number.
      rest = rest.ltrim();
      takeWord();
      continue;
    }
    if (rest.front() == '"') {
      item = Item{{}, takeString(), /*isString=*/true};
    } else if (rest.front() == detail::opaquePartMarker) {
      item = takePart();
    } else if (rest.front() == '<') {
      item = takeNested(impliedDebugKind(field.name));
    } else if (rest.consume_front("#llvm.")) {
      item = takeNested(takeWord());
    } else if (StringRef word = takeWord(); !word.empty()) {
      if (rest.consume_front("=")) {
        result.fields.push_back({word, {}});
        continue;
      }
      item = Item{{}, word.str()};
    }
    if (!item)
      return std::nullopt;
    field.items.push_back(std::move(*item));
  }

  // A file is written `"name" in "directory"`.
  if (result.kind == "di_file") {
    std::vector<Item> items = result.fields.front().items;
    if (items.size() != 3 || items[1].text != "in")
      return std::nullopt;
    result.fields.front() = {"filename", {items[0]}};
    result.fields.push_back({"directory", {items[2]}});
  }
  return result;
}

std::optional<DebugAttribute> DebugAttribute::read(Attribute attr,
                                                   StringRef prefix) {
  auto opaque = dyn_cast_if_present<OpaqueAttr>(attr);
  if (!opaque || opaque.dialect() != "llvm")
    return std::nullopt;
  return DebugAttributeReader(opaque).read(prefix);
}

const DebugAttribute::Item &DebugAttribute::operator[](StringRef name) const {
  static const Item absent;
  for (const Field &field : fields)
    if (field.name == name && !field.items.empty())
      return field.items.front();
  return absent;
}

} // namespace cairn::LLVM
