//===- ParseAffine.cpp - The grammar of affine expressions ----------------===//
//
// Inputs are either declared names, as in `(d0)[s0] -> ...`, or SSA values that
// become dimensions and symbols as they are met. Sums and products are read in
// loops; only parentheses and negation recurse.
//
//===----------------------------------------------------------------------===//

#include "Support/Limits.h"
#include "Text/Parse/NodeParser.h"

using namespace cairn;
using Kind = AffineExprKind;

namespace {
class AffineParser {
public:
  explicit AffineParser(TypeParser &parser,
                        TypeParser::AffineOperandParser parseOperand = {})
      : p(parser), parseOperand(parseOperand) {}

  /// `(d0, d1)[s0]`
  ParseResult parseDeclarations();
  AffineExpr parseSum();
  AffineMap parseResults(Delimiter delimiter);
  IntegerSet parseConstraints();

private:
  ParseResult parseDeclaration(bool isSymbol);
  AffineExpr addInput(StringRef name, bool isSymbol);
  AffineExpr parseProduct();
  AffineExpr parseFactor();
  AffineExpr parseNested();
  AffineExpr parseName();
  AffineExpr parseValue(bool isSymbol);
  ParseResult parseConstraint(AffineExpr &expr, bool &isEquality);
  /// `expr`, or null if it is past the limits.
  AffineExpr checked(AffineExpr expr);

  TypeParser &p;
  TypeParser::AffineOperandParser parseOperand;
  llvm::SmallDenseMap<StringRef, AffineExpr, 8> inputs;
  unsigned numDims = 0;
  unsigned numSymbols = 0;
  unsigned depth = 0;
};
} // namespace

AffineExpr AffineParser::addInput(StringRef name, bool isSymbol) {
  return inputs[name] = isSymbol ? AffineExpr::symbol(p.context(), numSymbols++)
                                 : AffineExpr::dim(p.context(), numDims++);
}

ParseResult AffineParser::parseDeclaration(bool isSymbol) {
  if (!p.at(TokenKind::BareIdentifier))
    return p.emitWrongTokenError("expected the name of a ")
           << (isSymbol ? "symbol" : "dimension");
  StringRef name = p.token().spelling();
  if (inputs.contains(name))
    return p.emitError() << "'" << name << "' is already declared";
  addInput(name, isSymbol);
  p.consume();
  return success();
}

ParseResult AffineParser::parseDeclarations() {
  return failure(p.parseCommaSeparatedList(Delimiter::Paren, [&] {
    return parseDeclaration(false);
  }) || p.parseCommaSeparatedList(Delimiter::OptionalSquare, [&] {
    return parseDeclaration(true);
  }));
}

AffineExpr AffineParser::checked(AffineExpr expr) {
  if (NodeParser(p).checkLimits(expr.node(), p.token().start))
    return {};
  return expr;
}

AffineExpr AffineParser::parseValue(bool isSymbol) {
  if (!parseOperand) {
    p.emitWrongTokenError("an SSA value cannot be used in this expression");
    return {};
  }
  if (!p.at(TokenKind::PercentIdentifier)) {
    p.emitWrongTokenError("expected an SSA value");
    return {};
  }
  // `%a#0` and `%a#1` are different values.
  StringRef name = p.token().spelling();
  size_t suffixSize = 0;
  if (*name.end() == '#')
    suffixSize = 1 + std::strspn(name.end() + 1, "0123456789");
  name = StringRef(name.data(), name.size() + suffixSize);

  if (AffineExpr known = inputs.lookup(name)) {
    p.resetTo(name.end());
    return known;
  }
  return parseOperand(isSymbol) ? AffineExpr() : addInput(name, isSymbol);
}

AffineExpr AffineParser::parseName() {
  if (parseOperand && succeeded(p.parseOptionalKeyword("symbol"))) {
    if (p.parseLParen())
      return {};
    AffineExpr symbol = parseValue(/*isSymbol=*/true);
    return !symbol || p.parseRParen() ? AffineExpr() : symbol;
  }
  AffineExpr input = inputs.lookup(p.token().spelling());
  if (input)
    p.consume();
  else
    p.emitWrongTokenError() << "'" << p.token().spelling()
                            << "' is not a declared dimension or symbol";
  return input;
}

AffineExpr AffineParser::parseNested() {
  if (p.consumeIf(TokenKind::Minus)) {
    // The least constant has no positive form to negate.
    if (p.at(TokenKind::Integer) &&
        p.token().integerValue() == uint64_t(INT64_MIN)) {
      p.consume();
      return AffineExpr::constant(p.context(), INT64_MIN);
    }
    AffineExpr operand = parseFactor();
    return operand ? checked(-operand) : AffineExpr();
  }
  p.consume();
  AffineExpr inner = parseSum();
  return !inner || p.parseRParen() ? AffineExpr() : inner;
}

AffineExpr AffineParser::parseFactor() {
  switch (p.token().kind) {
  case TokenKind::BareIdentifier:
    return parseName();
  case TokenKind::PercentIdentifier:
    return parseValue(/*isSymbol=*/false);
  case TokenKind::Integer: {
    std::optional<uint64_t> value = p.token().integerValue();
    if (!value || *value > uint64_t(INT64_MAX)) {
      p.emitError("this constant is too large for an index of 64 bits");
      return {};
    }
    p.consume();
    return AffineExpr::constant(p.context(), int64_t(*value));
  }
  case TokenKind::Minus:
  case TokenKind::LParen: {
    // `-(` is one level in the expression, and two here.
    unsigned step = p.at(TokenKind::Minus) && *p.token().end() == '(' ? 0 : 1;
    if (depth + step > limits::maxNestingDepth) {
      (void)NodeParser(p).reportTooDeep();
      return {};
    }
    depth += step;
    AffineExpr result = parseNested();
    depth -= step;
    return result;
  }
  default:
    p.emitError("expected an affine expression");
    return {};
  }
}

static std::optional<Kind> productOperator(const Token &token) {
  if (token.is(TokenKind::Star))
    return Kind::Mul;
  if (token.isKeyword("mod"))
    return Kind::Mod;
  if (token.isKeyword("floordiv"))
    return Kind::FloorDiv;
  if (token.isKeyword("ceildiv"))
    return Kind::CeilDiv;
  return std::nullopt;
}

AffineExpr AffineParser::parseProduct() {
  AffineExpr result = parseFactor();
  while (result) {
    std::optional<Kind> kind = productOperator(p.token());
    if (!kind)
      break;
    Location location = p.currentLocation();
    p.consume();
    AffineExpr rhs = parseFactor();
    if (!rhs)
      return {};
    if (!rhs.isSymbolicOrConstant() &&
        (kind != Kind::Mul || !result.isSymbolicOrConstant())) {
      p.emitError(location, kind == Kind::Mul
                                ? "a product of two dimensions is not affine"
                                : "a division by a dimension is not affine");
      return {};
    }
    result = checked(AffineExpr::binary(*kind, result, rhs));
  }
  return result;
}

AffineExpr AffineParser::parseSum() {
  AffineExpr result = parseProduct();
  while (result && (p.at(TokenKind::Plus) || p.at(TokenKind::Minus))) {
    bool subtracts = p.at(TokenKind::Minus);
    p.consume();
    AffineExpr term = parseProduct();
    if (!term)
      return {};
    result = checked(subtracts ? result - term : result + term);
  }
  return result;
}

AffineMap AffineParser::parseResults(Delimiter delimiter) {
  SmallVector<AffineExpr, 4> results;
  if (p.parseCommaSeparatedList(delimiter, [&] {
        results.push_back(parseSum());
        return success(bool(results.back()));
      }))
    return {};
  return AffineMap::get(p.context(), numDims, numSymbols, results);
}

ParseResult AffineParser::parseConstraint(AffineExpr &expr, bool &isEquality) {
  AffineExpr lhs = parseSum();
  if (!lhs)
    return failure();
  isEquality = p.at(TokenKind::Equal);
  bool isAtMost = p.at(TokenKind::Less);
  if (isEquality || isAtMost || p.at(TokenKind::Greater)) {
    p.consume();
    if (p.consumeIf(TokenKind::Equal)) {
      AffineExpr rhs = parseSum();
      expr = rhs ? checked(isAtMost ? rhs - lhs : lhs - rhs) : AffineExpr();
      return success(bool(expr));
    }
  }
  return p.emitError("expected '>=', '<=' or '==' in the constraint");
}

IntegerSet AffineParser::parseConstraints() {
  SmallVector<AffineExpr, 4> constraints;
  SmallVector<bool, 4> equalityFlags;
  if (p.parseCommaSeparatedList(Delimiter::Paren, [&] {
        return parseConstraint(constraints.emplace_back(),
                               equalityFlags.emplace_back());
      }))
    return {};
  // With no constraint, the set has every point.
  if (constraints.empty())
    return IntegerSet::get(numDims, numSymbols,
                           AffineExpr::constant(p.context(), 0), true);
  return IntegerSet::get(numDims, numSymbols, constraints, equalityFlags);
}

ParseResult TypeParser::parseAffineMap(AffineMap &map) {
  AffineParser parser(*this);
  if (parser.parseDeclarations() ||
      parseToken(TokenKind::Arrow, "and the results of the map"))
    return failure();
  map = parser.parseResults(Delimiter::Paren);
  return success(bool(map));
}

ParseResult TypeParser::parseIntegerSet(IntegerSet &set) {
  AffineParser parser(*this);
  if (parser.parseDeclarations() ||
      parseToken(TokenKind::Colon, "and the constraints of the set"))
    return failure();
  set = parser.parseConstraints();
  return success(bool(set));
}

ParseResult TypeParser::parseAffineMapOfOperands(
    AffineMap &map, AffineOperandParser parseOperand, Delimiter delimiter) {
  map = AffineParser(*this, parseOperand).parseResults(delimiter);
  return success(bool(map));
}

ParseResult
TypeParser::parseAffineExprOfOperands(AffineExpr &expr,
                                      AffineOperandParser parseOperand) {
  expr = AffineParser(*this, parseOperand).parseSum();
  return success(bool(expr));
}
