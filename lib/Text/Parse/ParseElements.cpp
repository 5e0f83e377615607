//===- ParseElements.cpp - The grammar of bulk constants ------------------===//
//
// A literal comes before its type. So it is scanned once for its shape, and
// read again once the type is known, straight into raw data; no token is kept.
// Short decimal floats, which weights are made of, are read during the scan.
//
//===----------------------------------------------------------------------===//

#include "IR/Builtin/Interner.h"
#include "IR/Builtin/RawNumbers.h"
#include "Support/Limits.h"
#include "Text/Parse/NodeParser.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"

#include <cmath>

using namespace cairn;
using namespace cairn::detail;

//===----------------------------------------------------------------------===//
// The shape of a literal
//===----------------------------------------------------------------------===//

ParseResult NodeParser::scanElement(bool isComplexPart) {
  if (!isComplexPart && p.consumeIf(TokenKind::LParen))
    return failure(scanElement(true) || p.parseComma() || scanElement(true) ||
                   p.parseRParen());
  bool isNegative = p.consumeIf(TokenKind::Minus);
  if (p.consumeIf(TokenKind::Float) || p.consumeIf(TokenKind::Integer))
    return success();
  if (isNegative)
    return p.emitError("expected a number after '-'");
  if (!p.at(TokenKind::String) && !p.token().isKeyword("true") &&
      !p.token().isKeyword("false"))
    return p.emitError("expected a number, 'true', 'false' or a string");
  p.consume();
  return success();
}

/// Reads short floats with commas between them, and returns how many. Signs are
/// as good as random, so they take no branch.
static int64_t scanShortFloats(TypeParser &p, SmallVectorImpl<double> &values) {
  size_t before = values.size();
  const char *next = p.token().start, *end = nullptr;
  while (true) {
    bool isNegative = *next == '-';
    double value = 0;
    const char *after = readShortDecimal(next + isNegative, value);
    if (!after)
      break;
    values.push_back(std::copysign(value, 0.5 - isNegative));
    end = after;
    if (*end != ',')
      break;
    next = end + (end[1] == ' ' ? 2 : 1);
  }
  if (end)
    p.resetTo(end);
  return int64_t(values.size() - before);
}

ParseResult NodeParser::scanList(SmallVectorImpl<int64_t> &shape,
                                 unsigned level,
                                 SmallVectorImpl<double> &shortFloats) {
  if (level == limits::maxNestingDepth)
    return reportTooDeep();
  shape.assign(1, 0);
  SmallVector<int64_t, 4> inner;
  return p.parseCommaSeparatedList(Delimiter::Square, [&]() -> ParseResult {
    if (int64_t count =
            shape.size() == 1 ? scanShortFloats(p, shortFloats) : 0) {
      shape.front() += count;
      return success();
    }
    inner.clear();
    if (p.at(TokenKind::LSquare) ? scanList(inner, level + 1, shortFloats)
                                 : scanElement(false))
      return failure();
    if (++shape.front() == 1)
      shape.append(inner);
    else if (ArrayRef(shape).drop_front() != ArrayRef(inner))
      return p.emitError("the rows of this literal differ in shape");
    return success();
  });
}

ParseResult NodeParser::scanLiteral(ElementsLiteral &literal) {
  literal.start = here();
  if (p.at(TokenKind::String))
    literal.string = p.token();
  return p.at(TokenKind::LSquare)
             ? scanList(literal.shape, 0, literal.shortFloats)
             : scanElement(false);
}

//===----------------------------------------------------------------------===//
// Its values
//===----------------------------------------------------------------------===//

std::optional<std::string> cairn::decodeHexString(const Token &string) {
  std::string storage;
  StringRef digits = string.stringValue(storage);
  if (!digits.consume_front("0x") || digits.size() % 2 != 0)
    return std::nullopt;

  // Arithmetic rather than a table, so that the loop vectorises.
  std::string bytes(digits.size() / 2, '\0');
  constexpr uint8_t malformed = 0x80;
  auto nibble = [](uint8_t c) -> uint8_t {
    uint8_t digit = c - '0', letter = (c | 0x20) - 'a';
    return digit <= 9 ? digit : letter <= 5 ? letter + 10 : malformed;
  };
  char *data = bytes.data();
  const uint8_t *text = digits.bytes_begin();
  size_t size = bytes.size();
  uint8_t seen = 0;
#pragma omp simd reduction(| : seen)
  for (size_t i = 0; i < size; ++i) {
    uint8_t high = nibble(text[2 * i]), low = nibble(text[2 * i + 1]);
    seen |= high | low;
    data[i] = char(high << 4 | low);
  }
  if (seen & malformed)
    return std::nullopt;
  return bytes;
}

/// One byte for each bit; empty if `packed` has the wrong size.
static std::optional<std::string> unpackBits(StringRef packed, uint64_t count) {
  if (packed == StringRef("\0", 1) || packed == "\xff")
    count = 1;
  else if (packed.size() != llvm::divideCeil(count, 8))
    return std::nullopt;
  std::string data(count, '\0');
  for (size_t i = 0; i != count; ++i)
    data[i] = char(packed[i / 8] >> i % 8 & 1);
  return data;
}

static void clearUnusedBits(std::string &data, unsigned width) {
  size_t size = rawSize(width);
  if (width == size * 8)
    return;
  for (size_t i = size - 1; i < data.size(); i += size)
    data[i] = char(data[i] & ((1 << width % 8) - 1));
}

ElementsAttr NodeParser::buildFromHex(const Token &string, ShapedType type) {
  std::optional<std::string> data = decodeHexString(string);
  if (!data)
    return fail(string.start,
                "expected '0x' and an even number of hex digits in the string");

  Type element = type.elementType();
  size_t size = DenseElementsAttr::elementSize(element);
  size_t numBytes = data->size();
  auto count = uint64_t(type.numElements());
  if (element.isInteger(1))
    data = unpackBits(*data, count);
  else if (numBytes != size &&
           (numBytes % size != 0 || numBytes / size != count))
    data.reset();
  if (!data)
    return fail(string.start, "hex data of ", numBytes, " bytes does not fit '",
                type, "'");
  clearUnusedBits(*data, componentType(element).bitWidth());
  return DenseElementsAttr::getFromRawData(type, *data);
}

ParseResult NodeParser::readNumber(Type type, std::string &data) {
  bool isNegative = p.consumeIf(TokenKind::Minus);
  const Token &token = p.token();
  std::optional<APInt> bits;
  if (type.isFloat() && (p.at(TokenKind::Float) || p.at(TokenKind::Integer)))
    bits = floatBits(token, isNegative, cast<FloatType>(type).semantics());
  else if (p.at(TokenKind::Integer))
    bits = integerBits(token, isNegative, type);
  else if (type.isInteger(1) && !isNegative &&
           (token.isKeyword("true") || token.isKeyword("false")))
    bits = APInt(1, token.isKeyword("true") ? 1 : 0);
  else
    return p.emitError() << "expected a value of type '" << type << "'";
  if (!bits)
    return failure();
  appendRaw(data, *bits);
  p.consume();
  return success();
}

/// A short literal of very wide integers can stand for a great deal of data.
static ParseResult reportTooMuchData(TypeParser &p, const char *position) {
  return p.emitError(p.locationOf(position))
         << "the data of this literal is larger than the limit of "
         << limits::maxInputBytes << " bytes";
}

/// Moves to the next element of a literal that has been scanned.
static void skipToElement(TypeParser &p) {
  while (p.at(TokenKind::Comma) || p.at(TokenKind::LSquare) ||
         p.at(TokenKind::RSquare))
    p.consume();
}

ElementsAttr NodeParser::readNumbers(ShapedType type, int64_t count) {
  Type component = componentType(type.elementType());
  bool isComplex = component != type.elementType();
  size_t size = count * DenseElementsAttr::elementSize(type.elementType());
  if (size > limits::maxInputBytes) {
    (void)reportTooMuchData(p, here());
    return {};
  }
  std::string data;
  data.reserve(size);
  for (int64_t i = 0; i != count; ++i) {
    skipToElement(p);
    if (isComplex && !p.consumeIf(TokenKind::LParen))
      return fail(here(), "expected a complex number, such as '(1.0, 2.0)'");
    if (readNumber(component, data) ||
        (isComplex &&
         (p.parseComma() || readNumber(component, data) || p.parseRParen())))
      return {};
  }
  return DenseElementsAttr::getFromRawData(type, data);
}

ElementsAttr NodeParser::readStrings(ShapedType type, int64_t count) {
  std::vector<std::string> strings(count);
  for (std::string &string : strings) {
    skipToElement(p);
    if (p.parseOptionalString(&string))
      return fail(here(), "elements of type '", type.elementType(),
                  "' are written as strings");
  }
  return DenseStringElementsAttr::get(
      type, SmallVector<StringRef>(strings.begin(), strings.end()));
}

template <typename Native>
static ElementsAttr buildFromFloats(ShapedType type, ArrayRef<double> values) {
  std::vector<Native> elements(values.begin(), values.end());
  return DenseElementsAttr::getFromRawData(type, asBytes<Native>(elements));
}

ElementsAttr NodeParser::buildElements(const ElementsLiteral &literal,
                                       ShapedType type, const char *start) {
  bool isNumeric = DenseElementsAttr::isValidElementType(type.elementType());
  if (literal.string && isNumeric)
    return buildFromHex(*literal.string, type);
  if (!literal.shape.empty() && type.shape() != ArrayRef(literal.shape))
    return fail(start, "the literal has shape [", literal.shape,
                "], but its type is '", type, "'");
  if (!literal.start && type.numElements() != 0)
    return fail(start, "the literal is empty, but '", type, "' has elements");

  if (!literal.shape.empty() &&
      std::ssize(literal.shortFloats) == type.numElements()) {
    if (type.elementType().isF32())
      return buildFromFloats<float>(type, literal.shortFloats);
    if (type.elementType().isF64())
      return buildFromFloats<double>(type, literal.shortFloats);
  }

  // Going back must not lex the next token again, and repeat its error.
  Token next = p.token();
  if (next.is(TokenKind::Error))
    return {};
  llvm::scope_exit resume([&] { p.resetTo(next.start); });
  if (literal.start)
    p.resetTo(literal.start);
  bool isSplat = literal.start && literal.shape.empty();
  int64_t count = isSplat ? 1 : type.numElements();
  return isNumeric ? readNumbers(type, count) : readStrings(type, count);
}

//===----------------------------------------------------------------------===//
// Attributes
//===----------------------------------------------------------------------===//

ShapedType NodeParser::parseElementsType(Type type, const char *start) {
  if (!type && p.parseColonType(type))
    return {};
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped || !shaped.hasStaticShape())
    return fail(start, "a literal needs a type with a static shape, not '",
                type, "'");
  if (!shaped.tryNumElements())
    return fail(start, "'", type, "' has more elements than the limit of ",
                INT64_MAX);
  return shaped;
}

Attribute NodeParser::parseDense(Type type) {
  const char *start = here();
  p.consume();
  ElementsLiteral literal;
  if (p.parseLess() || (!p.at(TokenKind::Greater) && scanLiteral(literal)) ||
      p.parseGreater())
    return {};
  ShapedType shaped = parseElementsType(type, start);
  return shaped ? buildElements(literal, shaped, start) : Attribute();
}

ParseResult NodeParser::checkSparse(SparseElementsAttr attr,
                                    const char *start) {
  ShapedType type = attr.type(), indices = attr.indices().type(),
             values = attr.values().type();
  // The indices of a one-dimensional type need no inner brackets.
  bool matchesRank = indices.rank() == 2
                         ? indices.dimSize(1) == type.rank()
                         : indices.rank() == 1 && type.rank() == 1;
  if (!matchesRank || values.rank() != 1 ||
      indices.dimSize(0) != values.dimSize(0))
    return p.emitError(p.locationOf(start))
           << "expected N indices of rank " << type.rank()
           << " and N values, but their shapes are [" << indices.shape()
           << "] and [" << values.shape() << "]";

  for (int64_t i = 0, count = indices.numElements(); i != count; ++i)
    if (attr.indices().intAt(i).uge(type.dimSize(i % type.rank())))
      return p.emitError(p.locationOf(start))
             << "sparse index #" << i / type.rank() << " is outside '" << type
             << "'";
  return success();
}

Attribute NodeParser::parseSparse(Type type) {
  const char *start = here();
  p.consume();
  ElementsLiteral indices, values;
  if (p.parseLess() ||
      (!p.at(TokenKind::Greater) &&
       (scanLiteral(indices) || p.parseComma() || scanLiteral(values))) ||
      p.parseGreater())
    return {};
  ShapedType shaped = parseElementsType(type, start);
  if (!shaped)
    return {};

  SmallVector<int64_t, 4> indexShape = indices.shape, valueShape = values.shape;
  if (indexShape.empty())
    indexShape = {indices.start ? 1 : 0, shaped.rank()};
  if (valueShape.empty())
    valueShape = {indexShape.front()};
  ElementsAttr indexAttr = buildElements(
      indices, RankedTensorType::get(indexShape, IntegerType::get(context, 64)),
      start);
  if (!indexAttr)
    return {};
  ElementsAttr valueAttr = buildElements(
      values, RankedTensorType::get(valueShape, shaped.elementType()), start);
  if (!valueAttr)
    return {};

  auto attr = SparseElementsAttr::get(
      shaped, cast<DenseElementsAttr>(indexAttr), valueAttr);
  return checkSparse(attr, start) ? Attribute() : attr;
}

Attribute NodeParser::parseDenseResource(Type type) {
  p.consume();
  StringRef name;
  if (p.parseLess() || parseResourceName(name) || p.parseGreater())
    return {};
  const char *start = here();
  if (!type && p.parseColonType(type))
    return {};
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return fail(start, "a resource needs a shaped type, not '", type, "'");
  return DenseResourceElementsAttr::get(shaped, name);
}

Attribute NodeParser::parseDenseArrayElements(Type elementType) {
  std::string data;
  if (p.parseCommaSeparatedList([&]() -> ParseResult {
        if (elementType.isInteger(1) && !p.at(TokenKind::BareIdentifier))
          return p.emitError("expected 'true' or 'false'");
        if (data.size() > limits::maxInputBytes)
          return reportTooMuchData(p, here());
        return readNumber(elementType, data);
      }))
    return {};
  return DenseArrayAttr::get(elementType, data);
}

Attribute NodeParser::parseDenseArray() {
  p.consume();
  if (p.parseLess())
    return {};
  const char *start = here();
  Type element = parseType();
  if (!element)
    return {};
  if (!element.isIntOrFloat() ||
      (!element.isInteger(1) &&
       element.bitWidth() != 8 * rawSize(element.bitWidth())))
    return fail(start,
                "a dense array holds i1, or integers or floats of whole "
                "bytes, not '",
                element, "'");

  if (p.consumeIf(TokenKind::Greater))
    return DenseArrayAttr::get(element, {});
  if (p.parseColon())
    return {};
  Attribute attr = parseDenseArrayElements(element);
  return !attr || p.parseGreater() ? Attribute() : attr;
}

ParseResult TypeParser::parseStrippedDenseArray(Type elementType,
                                                Attribute &attr) {
  Location location = currentLocation();
  if (!consumeIf(TokenKind::LSquare)) {
    if (!at(TokenKind::HashIdentifier) && !current.isKeyword("array"))
      return parseLSquare();
    DenseArrayAttr array;
    if (parseAttribute(array))
      return failure();
    attr = array;
    return array.elementType() == elementType ? ParseResult(success())
                                              : reportWrongKind(location, attr);
  }
  attr = at(TokenKind::RSquare)
             ? DenseArrayAttr::get(elementType, {})
             : NodeParser(*this).parseDenseArrayElements(elementType);
  return failure(!attr || parseRSquare());
}
