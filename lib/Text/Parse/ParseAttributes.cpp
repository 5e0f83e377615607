//===- ParseAttributes.cpp - The grammar of the builtin attributes --------===//
//
// Numbers, bulk constants, affine structures, locations and the attributes of
// other dialects have files of their own.
//
//===----------------------------------------------------------------------===//

#include "Text/Parse/NodeParser.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringSwitch.h"

using namespace cairn;

namespace {
enum class Keyword : uint8_t {
  None,
  True,
  False,
  Unit,
  Dense,
  DenseResource,
  Sparse,
  Array,
  AffineMap,
  AffineSet,
  Strided,
  Distinct,
  Loc,
};
} // namespace

static Keyword classify(const Token &token) {
  return llvm::StringSwitch<Keyword>(token.spelling())
      .Case("true", Keyword::True)
      .Case("false", Keyword::False)
      .Case("unit", Keyword::Unit)
      .Case("dense", Keyword::Dense)
      .Case("dense_resource", Keyword::DenseResource)
      .Case("sparse", Keyword::Sparse)
      .Case("array", Keyword::Array)
      .Case("affine_map", Keyword::AffineMap)
      .Case("affine_set", Keyword::AffineSet)
      .Case("strided", Keyword::Strided)
      .Case("distinct", Keyword::Distinct)
      .Case("loc", Keyword::Loc)
      .Default(Keyword::None);
}

bool NodeParser::atAttribute() const {
  switch (p.token().kind) {
  case TokenKind::Integer:
  case TokenKind::Float:
  case TokenKind::Minus:
  case TokenKind::String:
  case TokenKind::AtIdentifier:
  case TokenKind::HashIdentifier:
  case TokenKind::LSquare:
  case TokenKind::LBrace:
    return true;
  default:
    return classify(p.token()) != Keyword::None || atType();
  }
}

Attribute NodeParser::parseAttribute(Type type) {
  switch (p.token().kind) {
  case TokenKind::Integer:
  case TokenKind::Float:
  case TokenKind::Minus:
    return parseNumber(type);
  case TokenKind::String:
    return parseStringAttr(type);
  case TokenKind::AtIdentifier:
    return parseSymbolRef();
  case TokenKind::HashIdentifier:
    return Attribute(parseAliasOrDialectNode(type));
  case TokenKind::LSquare:
    return nested([&] { return parseArray(); });
  case TokenKind::LBrace:
    return nested([&] { return parseDictionary(); });
  default:
    return parseKeywordAttribute(type);
  }
}

Attribute NodeParser::parseKeywordAttribute(Type type) {
  Keyword keyword = classify(p.token());
  switch (keyword) {
  case Keyword::True:
  case Keyword::False:
    p.consume();
    return BoolAttr::get(context, keyword == Keyword::True);
  case Keyword::Unit:
    p.consume();
    return UnitAttr::get(context);
  case Keyword::Dense:
    return parseDense(type);
  case Keyword::DenseResource:
    return parseDenseResource(type);
  case Keyword::Sparse:
    return parseSparse(type);
  case Keyword::Array:
    return parseDenseArray();
  case Keyword::AffineMap:
  case Keyword::AffineSet:
    return parseAffineAttr(keyword == Keyword::AffineMap);
  case Keyword::Strided:
    return parseStridedLayout();
  case Keyword::Distinct: {
    Attribute distinct = nested([&] { return parseDistinct(type); });
    return !distinct || p.parseGreater() ? Attribute() : distinct;
  }
  case Keyword::Loc: {
    p.consume();
    if (p.parseLParen())
      return {};
    LocationAttr location = parseLocation();
    return !location || p.parseRParen() ? Attribute() : location;
  }
  case Keyword::None:
    break;
  }
  if (!atType())
    return failMissing("expected an attribute");
  Type value = parseType();
  return value ? TypeAttr::get(value) : Attribute();
}

Attribute NodeParser::parseStringAttr(Type type) {
  std::string storage;
  StringRef value = p.token().stringValue(storage);
  p.consume();
  if (!type && p.consumeIf(TokenKind::Colon) && p.parseType(type))
    return {};
  return type ? StringAttr::get(value, type) : StringAttr::get(context, value);
}

Attribute NodeParser::parseSymbolRef() {
  SmallVector<StringAttr, 2> path;
  while (true) {
    if (p.parseSymbolName(path.emplace_back()))
      return {};
    // A single colon belongs to what follows.
    if (!p.at(TokenKind::Colon) ||
        !p.lexer.text()
             .substr(p.token().end() - p.lexer.text().begin())
             .ltrim()
             .starts_with(":"))
      return SymbolRefAttr::get(path.front(), ArrayRef(path).drop_front());
    p.consume();
    p.consume();
  }
}

Attribute NodeParser::parseArray() {
  SmallVector<Attribute, 4> elements;
  if (p.parseCommaSeparatedList(Delimiter::Square, [&] {
        return p.parseAttribute(elements.emplace_back());
      }))
    return {};
  return ArrayAttr::get(context, elements);
}

Attribute NodeParser::parseDictionary() {
  SmallVector<NamedAttribute, 4> entries;
  if (p.parseAttrDict(entries))
    return {};
  return DictionaryAttr::get(context, entries);
}

Attribute NodeParser::parseAffineAttr(bool isMap) {
  p.consume();
  AffineMap map;
  IntegerSet set;
  if (p.parseLess() ||
      (isMap ? p.parseAffineMap(map) : p.parseIntegerSet(set)) ||
      p.parseGreater())
    return {};
  return Attribute(isMap ? map.node() : set.node());
}

static ParseResult parseStrideOrOffset(TypeParser &p, int64_t &value) {
  if (p.consumeIf(TokenKind::Question)) {
    value = ShapedType::dynamic;
    return success();
  }
  Location location = p.currentLocation();
  bool isNegative = p.consumeIf(TokenKind::Minus);
  std::optional<uint64_t> magnitude =
      p.at(TokenKind::Integer) ? p.token().integerValue() : std::nullopt;
  if (!magnitude || *magnitude > uint64_t(INT64_MAX))
    return p.emitError(location, "expected a signed 64-bit integer or '?'");
  p.consume();
  value = isNegative ? -int64_t(*magnitude) : int64_t(*magnitude);
  return success();
}

Attribute NodeParser::parseStridedLayout() {
  p.consume();
  SmallVector<int64_t, 4> strides;
  int64_t offset = 0;
  if (p.parseLess() || p.parseCommaSeparatedList(Delimiter::Square, [&] {
        return parseStrideOrOffset(p, strides.emplace_back());
      }))
    return {};
  if (p.consumeIf(TokenKind::Comma) &&
      (p.parseKeyword("offset") || p.parseColon() ||
       parseStrideOrOffset(p, offset)))
    return {};
  if (p.parseGreater())
    return {};
  return StridedLayoutAttr::get(context, offset, strides);
}

Attribute NodeParser::parseDistinct(Type type) {
  const char *start = here();
  p.consume();
  uint64_t number = 0;
  Attribute referenced = UnitAttr::get(context);
  if (p.parseLSquare() || p.parseInteger(number) || p.parseRSquare() ||
      p.parseLess() ||
      (!p.at(TokenKind::Greater) && p.parseAttribute(referenced, type)) ||
      (!p.at(TokenKind::Greater) && p.parseGreater()))
    return {};

  DistinctAttr &attr = state.distinctAttrs[number];
  if (!attr)
    attr = DistinctAttr::create(referenced);
  if (attr.referenced() != referenced)
    return fail(start, "distinct[", number, "] was first given '",
                attr.referenced(), "'");
  return attr;
}

//===----------------------------------------------------------------------===//
// Entry points
//===----------------------------------------------------------------------===//

ParseResult TypeParser::parseAttribute(Attribute &attr, Type type) {
  attr = NodeParser(*this).parseAttribute(type);
  return success(bool(attr));
}

OptionalParseResult TypeParser::parseOptionalAttribute(Attribute &attr,
                                                       Type type) {
  if (!NodeParser(*this).atAttribute())
    return std::nullopt;
  return parseAttribute(attr, type);
}

ParseResult
TypeParser::parseAttrDict(SmallVectorImpl<NamedAttribute> &entries) {
  llvm::SmallPtrSet<const detail::Node *, 8> seen;
  return parseCommaSeparatedList(Delimiter::Braces, [&]() -> ParseResult {
    if (!at(TokenKind::BareIdentifier) && !at(TokenKind::String))
      return emitWrongTokenError("expected the name of an attribute");
    std::string storage;
    StringAttr name = StringAttr::get(owner, current.stringValue(storage));
    if (name.empty())
      return emitError("the name of an attribute cannot be empty");
    if (!seen.insert(name.node()).second)
      return emitError() << "this dictionary already has '" << name.value()
                         << "'";
    consume();

    Attribute value = UnitAttr::get(owner);
    if (consumeIf(TokenKind::Equal) && parseAttribute(value))
      return failure();
    entries.push_back({name, value});
    return success();
  });
}
