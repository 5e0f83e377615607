//===- TypeParser.h - Parses types, attributes and locations --------------===//
//
// The token helpers, and everything in the language that is not an op.
//
// A `parseX` reports an error and fails if X is not next. Failure converts to
// true, so steps chain: `if (p.parseLParen() || p.parseType(t)) return
// failure();`. A `parseOptionalX` that returns `ParseResult` fails silently if
// X is not next; one that returns `OptionalParseResult` is then empty.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_TEXT_TYPEPARSER_H
#define CAIRN_TEXT_TYPEPARSER_H

#include "cairn/IR/AffineMap.h"
#include "cairn/IR/Diagnostics.h"
#include "cairn/IR/IntegerSet.h"
#include "cairn/Text/Lexer.h"

#include <memory>

namespace cairn {

struct EnumDef;

/// Empty if the construct was absent; otherwise whether it was well-formed.
using OptionalParseResult = std::optional<ParseResult>;

/// The brackets around a list. An optional pair may be absent with the list.
enum class Delimiter : uint8_t {
  None,
  Paren,
  Square,
  LessGreater,
  Braces,
  OptionalParen,
  OptionalSquare,
  OptionalLessGreater,
  OptionalBraces,
};

class TypeParser {
public:
  /// Starts at the first token of one of the context's source buffers.
  TypeParser(Context &context, unsigned buffer);
  TypeParser(const TypeParser &) = delete;
  TypeParser &operator=(const TypeParser &) = delete;
  ~TypeParser();

  Context &context() const { return owner; }

  //===--------------------------------------------------------------------===//
  // Tokens and errors
  //===--------------------------------------------------------------------===//

  /// The next token, not yet consumed.
  const Token &token() const { return current; }
  bool at(TokenKind kind) const { return current.kind == kind; }
  void consume() { lexer.lex(current); }
  bool consumeIf(TokenKind kind) {
    if (!at(kind))
      return false;
    consume();
    return true;
  }
  /// Makes the token that starts at `position` the next one.
  void resetTo(const char *position) {
    lexer.seek(position);
    consume();
  }
  Location currentLocation() const { return locationOf(current.start); }
  Location locationOf(const char *position) const {
    return lexer.locationOf(position);
  }

  /// None of these says anything if the lexer has just reported an error.
  InFlightDiagnostic emitError(Location location, const Twine &message = {});
  /// At the next token.
  InFlightDiagnostic emitError(const Twine &message = {});
  /// For something missing: just after the last token that was consumed.
  InFlightDiagnostic emitWrongTokenError(const Twine &message = {});

  /// `purpose` ends the message, as in "expected ')' to end the operands".
  ParseResult parseToken(TokenKind kind, const char *purpose = nullptr) {
    return consumeIf(kind) ? ParseResult(success())
                           : reportMissingToken(kind, purpose);
  }

#define CAIRN_PUNCTUATION(Kind)                                                \
  ParseResult parse##Kind() { return parseToken(TokenKind::Kind); }            \
  ParseResult parseOptional##Kind() {                                          \
    return success(consumeIf(TokenKind::Kind));                                \
  }
  CAIRN_PUNCTUATION(Arrow)
  CAIRN_PUNCTUATION(Colon)
  CAIRN_PUNCTUATION(Comma)
  CAIRN_PUNCTUATION(Ellipsis)
  CAIRN_PUNCTUATION(Equal)
  CAIRN_PUNCTUATION(Greater)
  CAIRN_PUNCTUATION(LBrace)
  CAIRN_PUNCTUATION(LParen)
  CAIRN_PUNCTUATION(LSquare)
  CAIRN_PUNCTUATION(Less)
  CAIRN_PUNCTUATION(Minus)
  CAIRN_PUNCTUATION(Plus)
  CAIRN_PUNCTUATION(Question)
  CAIRN_PUNCTUATION(RBrace)
  CAIRN_PUNCTUATION(RParen)
  CAIRN_PUNCTUATION(RSquare)
  CAIRN_PUNCTUATION(Slash)
  CAIRN_PUNCTUATION(Star)
  CAIRN_PUNCTUATION(VerticalBar)
#undef CAIRN_PUNCTUATION

  /// A given keyword.
  ParseResult parseKeyword(StringRef keyword);
  ParseResult parseOptionalKeyword(StringRef keyword) {
    if (!current.isKeyword(keyword))
      return failure();
    consume();
    return success();
  }
  /// Any bare identifier.
  ParseResult parseKeyword(StringRef *keyword);
  ParseResult parseOptionalKeyword(StringRef *keyword);
  ParseResult parseOptionalKeyword(StringRef *keyword,
                                   ArrayRef<StringRef> allowed);
  ParseResult parseKeywordOrString(std::string *text);
  ParseResult parseOptionalKeywordOrString(std::string *text);
  ParseResult parseString(std::string *text);
  ParseResult parseOptionalString(std::string *text);
  /// `@name`
  ParseResult parseSymbolName(StringAttr &name);
  ParseResult parseOptionalSymbolName(StringAttr &name);

  /// An integer with an optional minus sign, or `true` or `false`. The result
  /// is signed, and as wide as it needs to be.
  OptionalParseResult parseOptionalInteger(APInt &value);
  template <std::integral T>
  OptionalParseResult parseOptionalInteger(T &value) {
    uint64_t bits = 0;
    OptionalParseResult result = parseOptionalIntegerBits(
        bits, std::numeric_limits<T>::digits + std::is_signed_v<T>,
        std::is_signed_v<T>);
    if (result && succeeded(*result))
      value = T(bits);
    return result;
  }
  template <typename T>
  ParseResult parseInteger(T &value) {
    OptionalParseResult result = parseOptionalInteger(value);
    return result ? *result : ParseResult(emitError("expected an integer"));
  }
  ParseResult parseFloat(const llvm::fltSemantics &semantics, APFloat &value);

  /// With no delimiter, the list has at least one element.
  ParseResult parseCommaSeparatedList(Delimiter delimiter,
                                      function_ref<ParseResult()> parseElement);
  ParseResult
  parseCommaSeparatedList(function_ref<ParseResult()> parseElement) {
    return parseCommaSeparatedList(Delimiter::None, parseElement);
  }

  //===--------------------------------------------------------------------===//
  // Types
  //===--------------------------------------------------------------------===//

  ParseResult parseType(Type &type);
  /// A type of one class.
  template <std::derived_from<Type> T>
  ParseResult parseType(T &type) {
    Location location = currentLocation();
    Type parsed;
    if (parseType(parsed))
      return failure();
    type = dyn_cast<T>(parsed);
    return type ? ParseResult(success()) : reportWrongKind(location, parsed);
  }
  OptionalParseResult parseOptionalType(Type &type);
  template <typename T>
  ParseResult parseColonType(T &type) {
    return failure(parseColon() || parseType(type));
  }
  template <typename T>
  ParseResult parseKeywordType(StringRef keyword, T &type) {
    return failure(parseKeyword(keyword) || parseType(type));
  }
  /// The lists append. This one has at least one type, and no parentheses.
  ParseResult parseTypeList(SmallVectorImpl<Type> &types);
  ParseResult parseColonTypeList(SmallVectorImpl<Type> &types);
  ParseResult parseOptionalColonTypeList(SmallVectorImpl<Type> &types);
  /// `(t, u)`, which may be empty.
  ParseResult parseParenTypeList(SmallVectorImpl<Type> &types);
  /// `-> t` or `-> (t, u)`
  ParseResult parseArrowTypeList(SmallVectorImpl<Type> &types);
  ParseResult parseOptionalArrowTypeList(SmallVectorImpl<Type> &types);
  /// `(inputs) -> results`, without interning a function type.
  ParseResult parseFunctionalType(SmallVectorImpl<Type> &inputs,
                                  SmallVectorImpl<Type> &results);
  /// `2x?x`, or `2x?` if not `withTrailingX`.
  ParseResult parseDimensionList(SmallVectorImpl<int64_t> &dims,
                                 bool allowDynamic = true,
                                 bool withTrailingX = true);
  /// The `x` after a dimension, even where it starts a longer identifier.
  ParseResult parseXInDimensionList();
  /// An instance of `definition`: what follows its mnemonic, or its full form.
  ParseResult parseStrippedType(const NodeDef &definition, Type &type);

  /// For a type that has a name: where its hook keeps what the name has meant
  /// in this file. Starts null, and is valid until the next call.
  Attribute &meaningOf(const NodeDef &definition, StringAttr name);

  //===--------------------------------------------------------------------===//
  // Attributes
  //===--------------------------------------------------------------------===//

  /// Given a `type`, a literal takes it, and no `: type` is read.
  ParseResult parseAttribute(Attribute &attr, Type type = {});
  /// An attribute of one class.
  template <std::derived_from<Attribute> T>
  ParseResult parseAttribute(T &attr, Type type = {}) {
    Location location = currentLocation();
    Attribute parsed;
    if (parseAttribute(parsed, type))
      return failure();
    attr = dyn_cast<T>(parsed);
    return attr ? ParseResult(success()) : reportWrongKind(location, parsed);
  }
  OptionalParseResult parseOptionalAttribute(Attribute &attr, Type type = {});
  /// An instance of `definition`: what follows its mnemonic, or its full form.
  ParseResult parseStrippedAttribute(const NodeDef &definition,
                                     Attribute &attr);
  /// `[1, 2]`, or the full form, as a dense array of `elementType`.
  ParseResult parseStrippedDenseArray(Type elementType, Attribute &attr);
  /// A case as a keyword or a string; for flags, a list of them.
  ParseResult parseEnumValue(const EnumDef &enumeration, uint64_t &value);

  /// `{name = value, ...}`. Appends in the order written, and rejects a name
  /// that the braces have twice.
  ParseResult parseAttrDict(SmallVectorImpl<NamedAttribute> &entries);
  /// These two succeed if there is no dictionary.
  ParseResult parseOptionalAttrDict(SmallVectorImpl<NamedAttribute> &entries) {
    return at(TokenKind::LBrace) ? parseAttrDict(entries)
                                 : ParseResult(success());
  }
  ParseResult
  parseOptionalAttrDictWithKeyword(SmallVectorImpl<NamedAttribute> &entries) {
    return succeeded(parseOptionalKeyword("attributes"))
               ? parseAttrDict(entries)
               : ParseResult(success());
  }

  //===--------------------------------------------------------------------===//
  // Affine structures
  //===--------------------------------------------------------------------===//

  /// Inline: `(d0) -> (d0)`.
  ParseResult parseAffineMap(AffineMap &map);
  /// Inline: `(d0) : (d0 >= 0)`.
  ParseResult parseIntegerSet(IntegerSet &set);

  /// Consumes a value's name, and adds it to the dimension or symbol operands.
  /// A name that comes again is consumed without a call.
  using AffineOperandParser = function_ref<ParseResult(bool isSymbol)>;
  /// `[%i + 1, symbol(%n)]`, as a map from those operands.
  ParseResult parseAffineMapOfOperands(AffineMap &map,
                                       AffineOperandParser parseOperand,
                                       Delimiter delimiter = Delimiter::Square);
  /// `%i + symbol(%n)`
  ParseResult parseAffineExprOfOperands(AffineExpr &expr,
                                        AffineOperandParser parseOperand);

  //===--------------------------------------------------------------------===//
  // Locations, and the top level of a file
  //===--------------------------------------------------------------------===//

  /// A trailing `loc(...)`; succeeds, and leaves `location` alone, if there is
  /// none. An alias that is not defined yet gives a placeholder.
  ParseResult parseOptionalLocation(Location &location) {
    return current.isKeyword("loc") ? parseTrailingLocation(location)
                                    : ParseResult(success());
  }
  /// If so, every location must go through `resolveLocation` at the end.
  bool hasLocationPlaceholders() const;
  /// Replaces a placeholder with what its alias means; leaves others alone.
  ParseResult resolveLocation(Location &location);

  /// `#name = attribute` or `!name = type`, at the name.
  ParseResult parseAliasDefinition();
  /// `{-# ... #-}`, into the context's `ResourceTable`.
  ParseResult parseFileMetadata();

protected:
  Lexer lexer;

private:
  struct State;
  friend class NodeParser;

  ParseResult reportMissingToken(TokenKind kind, const char *purpose);
  ParseResult reportWrongKind(Location location, Type type);
  ParseResult reportWrongKind(Location location, Attribute attr);
  OptionalParseResult parseOptionalIntegerBits(uint64_t &bits, unsigned width,
                                               bool isSigned);
  ParseResult parseTrailingLocation(Location &location);

  Context &owner;
  Token current;
  std::unique_ptr<State> state;
};

/// Parse all of `text`. They report errors to the context, and then give null.
Type parseType(Context &context, StringRef text);
Attribute parseAttribute(Context &context, StringRef text, Type type = {});

} // namespace cairn

#endif // CAIRN_TEXT_TYPEPARSER_H
