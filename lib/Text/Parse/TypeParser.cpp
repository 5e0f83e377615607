//===- TypeParser.cpp - Parses types, attributes and locations ------------===//
//
// The token helpers and the entry points. NodeParser.h has the grammar.
//
//===----------------------------------------------------------------------===//

#include "cairn/Text/TypeParser.h"

#include "IR/Builtin/Interner.h"
#include "Support/SourceManager.h"
#include "Text/Parse/NodeParser.h"

using namespace cairn;

TypeParser::TypeParser(Context &context, unsigned buffer)
    : lexer(context, buffer), owner(context), state(std::make_unique<State>()) {
  consume();
}

TypeParser::~TypeParser() = default;

Attribute &TypeParser::meaningOf(const NodeDef &definition, StringAttr name) {
  return state->namedTypes[{&definition, name}];
}

//===----------------------------------------------------------------------===//
// Errors
//===----------------------------------------------------------------------===//

InFlightDiagnostic TypeParser::emitError(Location location,
                                         const Twine &message) {
  InFlightDiagnostic diagnostic = cairn::emitError(owner, location);
  diagnostic << message;
  if (at(TokenKind::Error))
    diagnostic.abandon();
  return diagnostic;
}

InFlightDiagnostic TypeParser::emitError(const Twine &message) {
  // The end of a file that ends in a newline is on its last line.
  bool stepsBack = at(TokenKind::Eof) && !lexer.text().empty();
  return emitError(locationOf(current.start - (stepsBack ? 1 : 0)), message);
}

/// `line` up to its comment, if it has one.
static StringRef dropComment(StringRef line) {
  bool inString = false;
  for (size_t i = 0; i < line.size(); ++i) {
    if (line[i] == '"')
      inString = !inString;
    else if (inString && line[i] == '\\')
      ++i;
    else if (!inString && line.substr(i).starts_with("//"))
      return line.take_front(i);
  }
  return line;
}

InFlightDiagnostic TypeParser::emitWrongTokenError(const Twine &message) {
  StringRef before(lexer.text().begin(), current.start - lexer.text().begin());
  while (!before.empty()) {
    size_t lineStart = before.find_last_of("\n\r") + 1;
    StringRef line = dropComment(before.substr(lineStart)).rtrim();
    if (!line.empty())
      return emitError(locationOf(line.end()), message);
    before = before.take_front(lineStart).rtrim();
  }
  return emitError(message);
}

ParseResult TypeParser::reportMissingToken(TokenKind kind,
                                           const char *purpose) {
  InFlightDiagnostic diagnostic = emitWrongTokenError("expected ");
  diagnostic << describe(kind);
  if (purpose)
    diagnostic << ' ' << purpose;
  return diagnostic;
}

ParseResult TypeParser::reportWrongKind(Location location, Type type) {
  return emitError(location)
         << "'" << type << "' is the wrong kind of type here";
}

ParseResult TypeParser::reportWrongKind(Location location, Attribute attr) {
  return emitError(location)
         << "'" << attr << "' is the wrong kind of attribute here";
}

ParseResult NodeParser::reportTooDeep() {
  return p.emitError() << "this nests deeper than the limit of "
                       << limits::maxNestingDepth << " levels";
}

ParseResult NodeParser::enter() {
  return ++state.depth > limits::maxNestingDepth ? reportTooDeep()
                                                 : ParseResult(success());
}

ParseResult NodeParser::checkLimits(const detail::Node *node,
                                    const char *start) {
  if (detail::isWithinLimits(node))
    return success();
  if (node->depth > limits::maxNestingDepth)
    return p.emitError(p.locationOf(start))
           << "this nests deeper than the limit of " << limits::maxNestingDepth
           << " levels";
  return p.emitError(p.locationOf(start))
         << "with its aliases expanded, this is larger than the limit of "
         << limits::maxExpandedParts << " parts";
}

//===----------------------------------------------------------------------===//
// Keywords and strings
//===----------------------------------------------------------------------===//

ParseResult TypeParser::parseKeyword(StringRef keyword) {
  if (succeeded(parseOptionalKeyword(keyword)))
    return success();
  return emitError() << "expected '" << keyword << "'";
}

ParseResult TypeParser::parseKeyword(StringRef *keyword) {
  if (succeeded(parseOptionalKeyword(keyword)))
    return success();
  return emitError("expected a keyword");
}

ParseResult TypeParser::parseOptionalKeyword(StringRef *keyword) {
  if (!at(TokenKind::BareIdentifier))
    return failure();
  *keyword = current.spelling();
  consume();
  return success();
}

ParseResult TypeParser::parseOptionalKeyword(StringRef *keyword,
                                             ArrayRef<StringRef> allowed) {
  if (!llvm::is_contained(allowed, current.spelling()))
    return failure();
  return parseOptionalKeyword(keyword);
}

ParseResult TypeParser::parseKeywordOrString(std::string *text) {
  if (succeeded(parseOptionalKeywordOrString(text)))
    return success();
  return emitError("expected a keyword or a string");
}

ParseResult TypeParser::parseOptionalKeywordOrString(std::string *text) {
  if (!at(TokenKind::BareIdentifier))
    return parseOptionalString(text);
  *text = current.spelling();
  consume();
  return success();
}

ParseResult TypeParser::parseString(std::string *text) {
  if (succeeded(parseOptionalString(text)))
    return success();
  return emitError("expected a string");
}

ParseResult TypeParser::parseOptionalString(std::string *text) {
  if (!at(TokenKind::String))
    return failure();
  *text = current.stringValue();
  consume();
  return success();
}

ParseResult TypeParser::parseSymbolName(StringAttr &name) {
  if (succeeded(parseOptionalSymbolName(name)))
    return success();
  return emitError("expected a symbol name, such as '@name'");
}

ParseResult TypeParser::parseOptionalSymbolName(StringAttr &name) {
  if (!at(TokenKind::AtIdentifier))
    return failure();
  std::string storage;
  name = StringAttr::get(owner, current.stringValue(storage));
  consume();
  return success();
}

//===----------------------------------------------------------------------===//
// Lists
//===----------------------------------------------------------------------===//

static std::pair<TokenKind, TokenKind> bracketsOf(Delimiter delimiter) {
  switch (delimiter) {
  case Delimiter::Paren:
  case Delimiter::OptionalParen:
    return {TokenKind::LParen, TokenKind::RParen};
  case Delimiter::Square:
  case Delimiter::OptionalSquare:
    return {TokenKind::LSquare, TokenKind::RSquare};
  case Delimiter::LessGreater:
  case Delimiter::OptionalLessGreater:
    return {TokenKind::Less, TokenKind::Greater};
  default:
    return {TokenKind::LBrace, TokenKind::RBrace};
  }
}

ParseResult
TypeParser::parseCommaSeparatedList(Delimiter delimiter,
                                    function_ref<ParseResult()> parseElement) {
  auto [open, close] = bracketsOf(delimiter);
  if (delimiter != Delimiter::None) {
    if (delimiter >= Delimiter::OptionalParen && !at(open))
      return success();
    if (parseToken(open))
      return failure();
    if (consumeIf(close))
      return success();
  }
  do {
    if (parseElement())
      return failure();
  } while (consumeIf(TokenKind::Comma));

  if (delimiter == Delimiter::None || consumeIf(close))
    return success();
  return emitWrongTokenError("expected ',' or ") << describe(close);
}

//===----------------------------------------------------------------------===//
// Whole strings
//===----------------------------------------------------------------------===//

Type cairn::parseType(Context &context, StringRef text) {
  TypeParser parser(context, context.sources().addBuffer("<type>", text));
  Type type;
  if (parser.parseType(type) || parser.parseToken(TokenKind::Eof))
    return {};
  return type;
}

Attribute cairn::parseAttribute(Context &context, StringRef text, Type type) {
  TypeParser parser(context, context.sources().addBuffer("<attribute>", text));
  Attribute attr;
  if (parser.parseAttribute(attr, type) || parser.parseToken(TokenKind::Eof))
    return {};
  return attr;
}
