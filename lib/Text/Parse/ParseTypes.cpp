//===- ParseTypes.cpp - The grammar of the builtin types ------------------===//
//
// A file spells the same few types again and again, so each is looked up by its
// text before it is parsed.
//
//===----------------------------------------------------------------------===//

#include "Text/Parse/NodeParser.h"
#include "llvm/ADT/StringExtras.h"

using namespace cairn;

/// A longer type is parsed each time.
static constexpr size_t maxCachedSpelling = 256;

static bool takesBrackets(StringRef keyword) {
  return keyword == "memref" || keyword == "tensor" || keyword == "vector" ||
         keyword == "complex" || keyword == "tuple";
}

/// The digits of `i32`, `si32` or `ui32`; empty for any other keyword.
static StringRef integerWidthDigits(StringRef keyword) {
  if (keyword.front() == 's' || keyword.front() == 'u')
    keyword = keyword.drop_front();
  if (keyword.consume_front("i") && llvm::all_of(keyword, llvm::isDigit))
    return keyword;
  return {};
}

bool NodeParser::atType() const {
  if (!p.at(TokenKind::BareIdentifier))
    return p.at(TokenKind::LParen) || p.at(TokenKind::ExclamationIdentifier);
  StringRef keyword = p.token().spelling();
  return keyword == "index" || !integerWidthDigits(keyword).empty() ||
         takesBrackets(keyword) || keyword == "none" ||
         FloatType::named(context, keyword);
}

/// Most types end with their name, or with the first run of `>` after it. A
/// wrong guess is harmless, since only whole types are remembered.
static StringRef likelySpelling(const Token &name, StringRef source) {
  if (*name.end() != '<')
    return name.spelling();
  size_t reach = std::min<size_t>(maxCachedSpelling, source.end() - name.start);
  const auto *last =
      static_cast<const char *>(std::memchr(name.start, '>', reach));
  if (!last)
    return {};
  while (last[1] == '>')
    ++last;
  return {name.start, size_t(last + 1 - name.start)};
}

/// Null, with nothing consumed, if the spelling is new.
Type NodeParser::parseKnownType(StringRef spelling) {
  uint32_t index = state.typeSpellings.find(spelling);
  if (index == NameStack::none)
    return {};
  p.resetTo(spelling.end());
  return state.spelledTypes[index];
}

Type NodeParser::rememberType(StringRef spelling, Type type) {
  if (type) {
    state.typeSpellings.push(spelling);
    state.spelledTypes.push_back(type);
  }
  return type;
}

Type NodeParser::parseType() {
  if (Type known = parseKnownType(likelySpelling(p.token(), p.lexer.text())))
    return known;
  return parseNewType();
}

LLVM_ATTRIBUTE_NOINLINE Type NodeParser::parseNewType() {
  StringRef name = p.token().spelling();
  switch (p.token().kind) {
  case TokenKind::BareIdentifier:
    return takesBrackets(name) ? parseTypeWithBrackets()
                               : rememberType(name, parseScalarType());
  case TokenKind::ExclamationIdentifier:
    return parseTypeWithBrackets();
  case TokenKind::LParen:
    return nested([&]() -> Type {
      SmallVector<Type, 4> inputs, results;
      if (p.parseFunctionalType(inputs, results))
        return {};
      return FunctionType::get(context, inputs, results);
    });
  default:
    return failMissing("expected a type");
  }
}

Type NodeParser::parseScalarType() {
  StringRef keyword = p.token().spelling();
  Type type;
  if (keyword == "index") {
    type = IndexType::get(context);
  } else if (StringRef digits = integerWidthDigits(keyword); !digits.empty()) {
    unsigned width = 0;
    for (char digit : digits) {
      width = width * 10 + (digit - '0');
      if (width > IntegerType::maxWidth)
        return fail(here(), "an integer type has at most ",
                    IntegerType::maxWidth, " bits");
    }
    type = IntegerType::get(context, width,
                            keyword[0] == 'i'   ? IntegerType::Signless
                            : keyword[0] == 's' ? IntegerType::Signed
                                                : IntegerType::Unsigned);
  } else if (keyword == "none") {
    type = NoneType::get(context);
  } else {
    type = FloatType::named(context, keyword);
    if (!type)
      return failMissing("expected a type, but found '" + keyword + "'");
  }
  p.consume();
  return type;
}

/// The text from `name` to the `>` that seems to match the `<` after it. Empty
/// if that is far away, or a string or a comment may be hiding a bracket.
static StringRef guessSpelling(const Token &name) {
  if (*name.end() != '<')
    return {};
  unsigned numOpen = 0;
  for (size_t size = name.length; size < maxCachedSpelling; ++size) {
    char c = name.start[size];
    if (c == '<')
      ++numOpen;
    else if (c == '>' && name.start[size - 1] != '-' && --numOpen == 0)
      return {name.start, size + 1};
    else if (c == '"' || c == '/' || c == '\n' || c == '\0')
      break;
  }
  return {};
}

Type NodeParser::parseTypeWithBrackets() {
  StringRef spelling = guessSpelling(p.token());
  if (Type known = parseKnownType(spelling))
    return known;

  Type type = p.at(TokenKind::ExclamationIdentifier)
                  ? Type(parseAliasOrDialectNode({}))
                  : nested([&] { return parseBracketedBody(); });
  // The guess was right if only space lies between it and the next token.
  if (type && !spelling.empty() && here() >= spelling.end() &&
      StringRef(spelling.end(), here() - spelling.end()).trim().empty())
    rememberType(spelling, type);
  return type;
}

Type NodeParser::parseBracketedBody() {
  StringRef keyword = p.token().spelling();
  p.consume();
  if (p.parseLess())
    return {};
  Type type = keyword == "memref"   ? parseMemRefType(keyword.begin())
              : keyword == "tensor" ? parseTensorType()
              : keyword == "vector" ? parseVectorType()
              : keyword == "tuple"  ? parseTupleType()
                                    : parseComplexType();
  if (!type || p.parseToken(TokenKind::Greater, "to end the type"))
    return {};
  return type;
}

Type NodeParser::parseComplexType() {
  const char *start = here();
  Type element = parseType();
  if (!element)
    return {};
  if (!element.isIntOrFloat())
    return fail(start, "the parts of a complex number cannot have type '",
                element, "'");
  return ComplexType::get(element);
}

Type NodeParser::parseTupleType() {
  SmallVector<Type, 4> types;
  if (!p.at(TokenKind::Greater) && p.parseTypeList(types))
    return {};
  return TupleType::get(context, types);
}

//===----------------------------------------------------------------------===//
// Shapes
//===----------------------------------------------------------------------===//

/// Reads one size or `?`, and the `x` after it if that follows at once. Taking
/// the `x` here saves lexing the rest of the shape as one long identifier.
static ParseResult parseDimension(TypeParser &p, int64_t &size, bool takeX,
                                  bool &tookX) {
  Token token = p.token();
  if (token.is(TokenKind::Question)) {
    size = ShapedType::dynamic;
  } else {
    // `0xf32` is a size of zero, not a number in hex.
    if (token.spelling().starts_with("0x"))
      token.length = 1;
    std::optional<uint64_t> value = token.integerValue();
    if (!value || *value > uint64_t(INT64_MAX))
      return p.emitError("this dimension is too large: the limit is " +
                         Twine(INT64_MAX));
    size = int64_t(*value);
  }
  tookX = takeX && *token.end() == 'x';
  p.resetTo(token.end() + (tookX ? 1 : 0));
  return success();
}

static bool atDimension(const TypeParser &p) {
  return p.at(TokenKind::Integer) || p.at(TokenKind::Question);
}

static bool atX(const TypeParser &p) {
  return p.at(TokenKind::BareIdentifier) && *p.token().start == 'x';
}

ParseResult TypeParser::parseXInDimensionList() {
  if (!atX(*this))
    return emitWrongTokenError("expected 'x' after the dimension");
  resetTo(current.start + 1);
  return success();
}

ParseResult TypeParser::parseDimensionList(SmallVectorImpl<int64_t> &dims,
                                           bool allowDynamic,
                                           bool withTrailingX) {
  while (atDimension(*this)) {
    if (!allowDynamic && at(TokenKind::Question))
      return emitError("this dimension must be static");
    bool tookX = false;
    if (parseDimension(*this, dims.emplace_back(), withTrailingX, tookX))
      return failure();
    if (!withTrailingX && !atX(*this))
      return success();
    if (!tookX && parseXInDimensionList())
      return failure();
    if (!withTrailingX && !atDimension(*this))
      return emitError("expected a dimension after 'x'");
  }
  return success();
}

ParseResult NodeParser::parseShapeOrStar(SmallVectorImpl<int64_t> &shape,
                                         bool &hasRank) {
  hasRank = !p.consumeIf(TokenKind::Star);
  return hasRank ? p.parseDimensionList(shape) : p.parseXInDimensionList();
}

Type NodeParser::parseVectorType() {
  SmallVector<int64_t, 4> shape;
  SmallVector<bool, 4> scalable;
  while (atDimension(p) || p.at(TokenKind::LSquare)) {
    scalable.push_back(p.consumeIf(TokenKind::LSquare));
    const char *start = here();
    if (!p.at(TokenKind::Integer))
      return fail(start, "the size of a vector must be a number");
    bool tookX = false;
    if (parseDimension(p, shape.emplace_back(), !scalable.back(), tookX) ||
        (scalable.back() && p.parseRSquare()) ||
        (!tookX && p.parseXInDimensionList()))
      return {};
    if (shape.back() == 0)
      return fail(start, "the size of a vector must be positive");
  }

  const char *start = here();
  Type element = parseType();
  if (!element)
    return {};
  if (!VectorType::isValidElementType(element))
    return fail(start, "a vector cannot hold '", element, "'");
  return VectorType::get(shape, element, scalable);
}

Type NodeParser::parseTensorType() {
  SmallVector<int64_t, 4> shape;
  bool hasRank = false;
  if (parseShapeOrStar(shape, hasRank))
    return {};
  const char *start = here();
  Type element = parseType();
  Attribute encoding;
  if (!element || (p.consumeIf(TokenKind::Comma) && p.parseAttribute(encoding)))
    return {};

  if (!TensorType::isValidElementType(element))
    return fail(start, "a tensor cannot hold '", element, "'");
  if (hasRank)
    return RankedTensorType::get(shape, element, encoding);
  if (encoding)
    return fail(here(), "an unranked tensor cannot have an encoding");
  return UnrankedTensorType::get(element);
}

ParseResult NodeParser::parseLayoutAndSpace(Attribute &layout,
                                            Attribute &space) {
  while (p.consumeIf(TokenKind::Comma)) {
    Attribute attr = parseAttribute();
    if (!attr)
      return failure();
    if (isa<AffineMapAttr, StridedLayoutAttr>(attr)) {
      if (space)
        return p.emitError("a memref's layout comes before its memory space");
      // Old files list several layouts; as in MLIR, the last one counts.
      layout = attr;
      continue;
    }
    // What we took for the memory space may be another dialect's layout.
    if (!layout && isa<OpaqueAttr>(space))
      std::swap(layout, space);
    if (space)
      return p.emitError("a memref has only one memory space");
    space = attr;
  }
  return success();
}

/// The rank that a builtin layout is for.
static std::optional<size_t> rankOfLayout(Attribute layout) {
  if (auto map = dyn_cast_if_present<AffineMapAttr>(layout))
    return map.value().numDims();
  if (auto strided = dyn_cast_if_present<StridedLayoutAttr>(layout))
    return strided.strides().size();
  return std::nullopt;
}

Type NodeParser::parseMemRefType(const char *start) {
  SmallVector<int64_t, 4> shape;
  bool hasRank = false;
  if (parseShapeOrStar(shape, hasRank))
    return {};
  const char *elementStart = here();
  Type element = parseType();
  if (!element)
    return {};
  if (!BaseMemRefType::isValidElementType(element))
    return fail(elementStart, "a memref cannot hold '", element, "'");

  Attribute layout, space;
  if (parseLayoutAndSpace(layout, space))
    return {};
  if (!BaseMemRefType::isValidMemorySpace(space))
    return fail(start, "'", space, "' cannot be a memory space");
  if (!hasRank && layout)
    return fail(start, "an unranked memref cannot have a layout");
  if (!hasRank)
    return UnrankedMemRefType::get(element, space);
  if (size_t rank = rankOfLayout(layout).value_or(shape.size());
      rank != shape.size())
    return fail(start, "the layout is for rank ", rank,
                ", but the memref has rank ", shape.size());
  return MemRefType::get(shape, element, layout, space);
}

//===----------------------------------------------------------------------===//
// Entry points
//===----------------------------------------------------------------------===//

ParseResult TypeParser::parseType(Type &type) {
  type = NodeParser(*this).parseType();
  return success(bool(type));
}

OptionalParseResult TypeParser::parseOptionalType(Type &type) {
  if (!NodeParser(*this).atType())
    return std::nullopt;
  return parseType(type);
}

ParseResult TypeParser::parseTypeList(SmallVectorImpl<Type> &types) {
  do {
    if (parseType(types.emplace_back()))
      return failure();
  } while (consumeIf(TokenKind::Comma));
  return success();
}

ParseResult TypeParser::parseColonTypeList(SmallVectorImpl<Type> &types) {
  return failure(parseColon() || parseTypeList(types));
}

ParseResult
TypeParser::parseOptionalColonTypeList(SmallVectorImpl<Type> &types) {
  return failure(consumeIf(TokenKind::Colon) && parseTypeList(types));
}

ParseResult TypeParser::parseParenTypeList(SmallVectorImpl<Type> &types) {
  return failure(parseLParen() ||
                 (!at(TokenKind::RParen) && parseTypeList(types)) ||
                 parseToken(TokenKind::RParen, "to end the list of types"));
}

ParseResult TypeParser::parseArrowTypeList(SmallVectorImpl<Type> &types) {
  if (parseArrow())
    return failure();
  return at(TokenKind::LParen) ? parseParenTypeList(types)
                               : parseType(types.emplace_back());
}

ParseResult
TypeParser::parseOptionalArrowTypeList(SmallVectorImpl<Type> &types) {
  return failure(at(TokenKind::Arrow) && parseArrowTypeList(types));
}

ParseResult TypeParser::parseFunctionalType(SmallVectorImpl<Type> &inputs,
                                            SmallVectorImpl<Type> &results) {
  if (at(TokenKind::LParen))
    return failure(parseParenTypeList(inputs) || parseArrowTypeList(results));

  // It may be an alias.
  Location location = currentLocation();
  Type type;
  if (parseType(type))
    return failure();
  auto function = dyn_cast<FunctionType>(type);
  if (!function)
    return emitError(location)
           << "expected a function type, but found '" << type << "'";
  llvm::append_range(inputs, function.inputs());
  llvm::append_range(results, function.results());
  return success();
}
