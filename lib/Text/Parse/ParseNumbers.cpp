//===- ParseNumbers.cpp - Integer and float literals ----------------------===//
//
// A decimal float is read as a double and then rounded to its type, as other
// MLIR tools do, unless the type is wider than a double.
//
//===----------------------------------------------------------------------===//

#include "Text/Parse/NodeParser.h"
#include "llvm/Support/Error.h"

#include <charconv>

using namespace cairn;

static bool isHex(const Token &token) {
  return token.spelling().starts_with("0x");
}

/// The unsigned value of an integer token, in at least 64 bits. Empty if it is
/// plainly wider than `maxWidth`, since reading long numbers is slow.
static std::optional<APInt> magnitudeOf(const Token &token, unsigned maxWidth) {
  if (std::optional<uint64_t> small = token.integerValue())
    return APInt(64, *small);
  StringRef digits =
      token.spelling().drop_front(isHex(token) ? 2 : 0).ltrim('0');
  APInt value;
  if ((digits.size() - 1) * 3 > maxWidth ||
      digits.getAsInteger(isHex(token) ? 16 : 10, value))
    return std::nullopt;
  return value;
}

std::optional<APInt> NodeParser::integerBits(const Token &token,
                                             bool isNegative, Type type) {
  if (isNegative && type.isUnsignedInteger()) {
    fail(token.start, "the unsigned type '", type, "' has no negative values");
    return std::nullopt;
  }
  unsigned width = type.bitWidth();
  std::optional<APInt> value = magnitudeOf(token, width);
  if (value && value->getActiveBits() <= width) {
    APInt bits = value->zextOrTrunc(width);
    if (bits.isZero() && !isNegative)
      return bits;
    if (bits.isZero()) {
      fail(token.start, "an integer has no negative zero");
      return std::nullopt;
    }
    if (isNegative)
      bits.negate();
    // A signless value may be written as signed or as unsigned.
    bool isSigned = isNegative || type.isSignedInteger() || type.isIndex();
    if (!isSigned || bits.isSignBitSet() == isNegative)
      return bits;
  }
  fail(token.start, "this integer is out of range for '", type, "'");
  return std::nullopt;
}

const char *cairn::readShortDecimal(const char *text, double &value) {
  static constexpr double powers[] = {
      1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
      1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
  constexpr ptrdiff_t maxDigits = 15, maxExponentDigits = 3;
  const char *next = text;
  auto readDigits = [&](uint64_t number) {
    for (; uint8_t(*next - '0') < 10; ++next)
      number = number * 10 + (*next - '0');
    return number;
  };
  uint64_t digits = readDigits(0);
  if (next == text || *next != '.')
    return nullptr;
  const char *fraction = ++next;
  digits = readDigits(digits);
  if (next - text - 1 > maxDigits)
    return nullptr;

  int64_t exponent = fraction - next;
  if (*next == 'e' || *next == 'E') {
    bool isNegative = next[1] == '-';
    const char *first = next += isNegative || next[1] == '+' ? 2 : 1;
    uint64_t written = readDigits(0);
    if (next == first || next - first > maxExponentDigits)
      return nullptr;
    exponent += isNegative ? -int64_t(written) : int64_t(written);
  }
  if (std::abs(exponent) >= std::ssize(powers))
    return nullptr;
  // Both operands are exact, so the one operation rounds correctly.
  auto whole = double(int64_t(digits));
  value = exponent < 0 ? whole / powers[-exponent] : whole * powers[exponent];
  return next;
}

static APFloat readDecimal(StringRef text, bool isNegative,
                           const llvm::fltSemantics &semantics) {
  bool isWide = APFloat::semanticsSizeInBits(semantics) > 64;
  double native = 0;
  bool isInRange =
      !isWide &&
      (readShortDecimal(text.begin(), native) == text.end() ||
       std::from_chars(text.begin(), text.end(), native).ec == std::errc());
  if (isInRange && &semantics == &APFloat::IEEEsingle() &&
      native <= std::numeric_limits<float>::max())
    return APFloat(float(isNegative ? -native : native));

  APFloat value =
      isInRange ? APFloat(native)
                : APFloat(isWide ? semantics : APFloat::IEEEdouble(), text);
  if (isNegative)
    value.changeSign();
  bool losesInfo = false;
  value.convert(semantics, APFloat::rmNearestTiesToEven, &losesInfo);
  return value;
}

std::optional<APInt>
NodeParser::floatBits(const Token &token, bool isNegative,
                      const llvm::fltSemantics &semantics) {
  unsigned width = APFloat::semanticsSizeInBits(semantics);
  StringRef problem;
  if (token.is(TokenKind::Float)) {
    bool isSigned = APFloat::semanticsHasSignedRepr(semantics);
    if (!isNegative || isSigned ||
        APFloat(APFloat::IEEEdouble(), token.spelling()).isZero())
      return readDecimal(token.spelling(), isNegative && isSigned, semantics)
          .bitcastToAPInt();
    problem = "this float type has no negative values";
  } else if (!isHex(token)) {
    problem = "a float needs a decimal point, as in '1.0'";
  } else if (isNegative) {
    problem = "a float in hex gives its bits, so it takes no minus sign";
  } else {
    std::optional<APInt> bits = magnitudeOf(token, width);
    if (bits && bits->getActiveBits() <= width)
      return bits->zextOrTrunc(width);
    problem = "this hex float has more bits than its type";
  }
  fail(token.start, problem);
  return std::nullopt;
}

Attribute NodeParser::parseNumber(Type type) {
  bool isNegative = p.consumeIf(TokenKind::Minus);
  Token literal = p.token();
  if (!p.consumeIf(TokenKind::Integer) && !p.consumeIf(TokenKind::Float))
    return failMissing("expected a number after '-'");
  if (!type && p.consumeIf(TokenKind::Colon) && p.parseType(type))
    return {};

  bool isFloat = literal.is(TokenKind::Float);
  if (!type)
    type = isFloat ? Type(FloatType::get(context, FloatKind::F64))
                   : Type(IntegerType::get(context, 64));
  if (auto real = dyn_cast<FloatType>(type)) {
    std::optional<APInt> bits =
        floatBits(literal, isNegative, real.semantics());
    return bits ? FloatAttr::getFromBits(type, *bits) : Attribute();
  }
  if (isFloat)
    return fail(here(), "a float cannot have type '", type, "'");
  if (!type.isIntOrIndex())
    return fail(literal.start, "an integer cannot have type '", type, "'");
  std::optional<APInt> bits = integerBits(literal, isNegative, type);
  return bits ? IntegerAttr::get(type, *bits) : Attribute();
}

ParseResult TypeParser::parseFloat(const llvm::fltSemantics &semantics,
                                   APFloat &value) {
  bool isNegative = consumeIf(TokenKind::Minus);
  if (!at(TokenKind::Float) && !at(TokenKind::Integer))
    return emitError("expected a float");
  std::optional<APInt> bits =
      NodeParser(*this).floatBits(current, isNegative, semantics);
  if (!bits)
    return failure();
  value = APFloat(semantics, *bits);
  consume();
  return success();
}

OptionalParseResult TypeParser::parseOptionalInteger(APInt &value) {
  if (current.isKeyword("true") || current.isKeyword("false")) {
    value = APInt(2, current.isKeyword("true") ? 1 : 0);
    consume();
    return success();
  }
  if (!at(TokenKind::Integer) && !at(TokenKind::Minus))
    return std::nullopt;

  bool isNegative = consumeIf(TokenKind::Minus);
  Token literal = current;
  if (parseToken(TokenKind::Integer))
    return failure();
  std::optional<APInt> magnitude = magnitudeOf(literal, IntegerType::maxWidth);
  if (!magnitude)
    return ParseResult(
        emitError(locationOf(literal.start), "this integer is too large"));
  value = magnitude->isSignBitSet()
              ? magnitude->zext(magnitude->getBitWidth() + 1)
              : *magnitude;
  if (isNegative)
    value.negate();
  return success();
}

OptionalParseResult TypeParser::parseOptionalIntegerBits(uint64_t &bits,
                                                         unsigned width,
                                                         bool isSigned) {
  if (at(TokenKind::Integer) && width != 0)
    if (auto small = current.integerValue();
        small && *small >> (width - 1) == 0) {
      bits = *small;
      consume();
      return success();
    }
  Location location = currentLocation();
  APInt value;
  OptionalParseResult result = parseOptionalInteger(value);
  if (!result || failed(*result))
    return result;
  if (isSigned ? !value.isSignedIntN(width)
               : value.isNegative() || !value.isIntN(width))
    return ParseResult(emitError(location)
                       << "this integer is out of range for "
                       << (isSigned ? "a signed " : "an unsigned ") << width
                       << "-bit value");
  bits = value.sextOrTrunc(64).getZExtValue();
  return success();
}
