//===- ParseDialectNodes.cpp - Names that start with `!` or `#` -----------===//
//
// Such a name is an alias, a type or an attribute that a dialect defines, or
// one that we have no definition of and keep as text.
//
//===----------------------------------------------------------------------===//

#include "IR/Builtin/Opaque.h"
#include "IR/Verify/Constraints.h"
#include "Text/Parse/NodeParser.h"
#include "llvm/ADT/StringExtras.h"

#include <cstring>

using namespace cairn;
using namespace cairn::detail;

static bool isTypeName(const Token &name) {
  return name.is(TokenKind::ExclamationIdentifier);
}

static StringRef nounFor(const Token &name) {
  return isTypeName(name) ? "type" : "attribute";
}

static bool isNameChar(char c) {
  return llvm::isAlnum(c) || c == '_' || c == '$' || c == '.';
}

/// The identifier that starts at `position`, which may be empty.
static StringRef nameAt(const char *position) {
  const char *end = position;
  while (isNameChar(*end))
    ++end;
  return {position, size_t(end - position)};
}

/// The same as it may follow `!` or `#`, where dashes belong to it too.
static StringRef dashedNameAt(const char *position) {
  const char *end = position;
  while (isNameChar(*end) || (*end == '-' && end[1] != '>'))
    ++end;
  return {position, size_t(end - position)};
}

//===----------------------------------------------------------------------===//
// Aliases
//===----------------------------------------------------------------------===//

ParseResult TypeParser::parseAliasDefinition() {
  Token name = current;
  if (state->aliases.contains(name.spelling()))
    return emitError() << "the alias '" << name.spelling()
                       << "' is already defined";
  if (name.spelling().contains('.'))
    return emitError("an alias cannot have '.' in its name, which is for "
                     "dialects");
  consume();
  if (parseToken(TokenKind::Equal, "after the name of the alias"))
    return failure();

  NodeParser parser(*this);
  const Node *node = isTypeName(name) ? parser.parseType().node()
                                      : parser.parseAttribute().node();
  if (!node)
    return failure();
  state->aliases.try_emplace(name.spelling(), node);
  return success();
}

const Node *NodeParser::parseAlias(Type type) {
  const Node *node = state.aliases.lookup(p.token().spelling());
  if (!node) {
    fail(here(), "no ", nounFor(p.token()), " alias '", p.token().spelling(),
         "' is defined before this");
    return nullptr;
  }
  auto typed = dyn_cast<TypedAttr>(Attribute(node));
  if (type && typed && typed.type() != type) {
    fail(here(), "this attribute has type '", typed.type(), "', not '", type,
         "'");
    return nullptr;
  }
  p.consume();
  return node;
}

//===----------------------------------------------------------------------===//
// What dialects define
//===----------------------------------------------------------------------===//

static const NodeDef *findDefinition(const DialectDef &dialect, bool isType,
                                     StringRef mnemonic) {
  for (const NodeDef *definition : isType ? dialect.types : dialect.attributes)
    if (definition->mnemonic == mnemonic)
      return definition;
  return nullptr;
}

const Node *NodeParser::parseAliasOrDialectNode(Type type) {
  Token name = p.token();
  bool isDotted = name.spelling().contains('.');
  if (!isDotted && *name.end() != '<')
    return parseAlias(type);

  auto [dialectName, mnemonic] = name.spelling().drop_front().split('.');
  if (!isDotted)
    mnemonic =
        dashedNameAt(name.end() + 1 + std::strspn(name.end() + 1, " \t\n"));
  const DialectDef *dialect = context.findDialect(dialectName);
  const NodeDef *definition =
      dialect ? findDefinition(*dialect, isTypeName(name), mnemonic) : nullptr;
  if (definition) {
    p.resetTo(mnemonic.end());
    const Node *node = parseDialectBody(*definition);
    return !node || (!isDotted && p.parseGreater()) ? nullptr : node;
  }

  if (dialect && !dialect->isPartial)
    fail(name.start, "the dialect '", dialectName, "' has no ", nounFor(name),
         " '", mnemonic, "'");
  else if (!dialect && !context.allowsUnregisteredDialects())
    fail(name.start, "this ", nounFor(name), " is of the unknown dialect '",
         dialectName,
         "'; pass --allow-unregistered-dialect to keep it as text");
  else if (dialectName.empty() || llvm::isDigit(dialectName.front()) ||
           dialectName.front() == '$' || dialectName.contains('-'))
    fail(name.start, "'", dialectName, "' cannot be the name of a dialect");
  // It would be printed in brackets, and the closing one would make an arrow.
  else if (name.spelling().ends_with("-") && *name.end() != '<')
    fail(name.start, "the name of this ", nounFor(name), " cannot end in '-'");
  else
    return nested(
               [&] { return NodeHandle(parseOpaque(name, dialectName, type)); })
        .node();
  return nullptr;
}

ParseResult TypeParser::parseEnumValue(const EnumDef &enumeration,
                                       uint64_t &value) {
  value = 0;
  do {
    std::optional<uint64_t> part;
    if (at(TokenKind::BareIdentifier))
      part = findEnumCase(enumeration, current.spelling());
    else if (at(TokenKind::String))
      part = cairn::parseEnumValue(enumeration, current.stringValue());
    if (!part)
      return emitError("expected one of: ")
             << llvm::map_range(enumeration.cases,
                                [](const EnumCase &c) { return c.keyword; });
    value |= *part;
    consume();
  } while (!enumeration.flagSeparator.empty() &&
           consumeIf(enumeration.flagSeparator.contains('|')
                         ? TokenKind::VerticalBar
                         : TokenKind::Comma));
  return success();
}

ParseResult NodeParser::parseParameter(const AttrConstraint &constraint,
                                       Attribute &value) {
  if (constraint.kind == AttrConstraint::Kind::Integer &&
      constraint.enumeration) {
    uint64_t number = 0;
    if (p.parseEnumValue(*constraint.enumeration, number))
      return failure();
    value = buildIntegerAttr(context, constraint, int64_t(number));
    return success();
  }
  bool isNumber = constraint.kind == AttrConstraint::Kind::Integer ||
                  constraint.kind == AttrConstraint::Kind::Float;
  return p.parseAttribute(value, isNumber && constraint.type
                                     ? fixedType(context, *constraint.type)
                                     : Type());
}

ParseResult NodeParser::parseParameters(const NodeDef &definition,
                                        SmallVectorImpl<Attribute> &values) {
  const char *start = here();
  if (definition.parse) {
    if (definition.parse.function(p, values))
      return failure();
  } else if (!definition.parameters.empty()) {
    for (const ParameterDef &parameter : definition.parameters)
      if ((values.empty() ? p.parseLess() : p.parseComma()) ||
          parseParameter(*parameter.constraint, values.emplace_back()))
        return failure();
    if (p.parseGreater())
      return failure();
  }

  for (auto [parameter, value] : llvm::zip(definition.parameters, values))
    if (value && !satisfies(*parameter.constraint, value))
      return p.emitError(p.locationOf(start))
             << "the parameter '" << parameter.name << "' must be "
             << parameter.constraint->summary << ", but is '" << value << "'";
  return success();
}

const Node *NodeParser::parseDialectBody(const NodeDef &definition) {
  if (definition.enumeration) {
    uint64_t value = 0;
    if (p.parseLess() || p.parseEnumValue(*definition.enumeration, value) ||
        p.parseGreater())
      return nullptr;
    return EnumAttr::get(context, definition, value).node();
  }
  return nested([&]() -> NodeHandle {
           SmallVector<Attribute, 4> values;
           if (parseParameters(definition, values))
             return {};
           if (definition.isType)
             return DialectType::get(context, definition, values);
           return DialectAttr::get(context, definition, values);
         })
      .node();
}

ParseResult TypeParser::parseStrippedType(const NodeDef &definition,
                                          Type &type) {
  if (!at(TokenKind::ExclamationIdentifier)) {
    type = Type(NodeParser(*this).parseDialectBody(definition));
    return success(bool(type));
  }
  Location location = currentLocation();
  if (parseType(type))
    return failure();
  return DialectType::matches(type, definition)
             ? ParseResult(success())
             : reportWrongKind(location, type);
}

ParseResult TypeParser::parseStrippedAttribute(const NodeDef &definition,
                                               Attribute &attr) {
  if (!at(TokenKind::HashIdentifier)) {
    attr = Attribute(NodeParser(*this).parseDialectBody(definition));
    return success(bool(attr));
  }
  Location location = currentLocation();
  if (parseAttribute(attr))
    return failure();
  return EnumAttr::matches(attr, definition) ||
                 DialectAttr::matches(attr, definition)
             ? ParseResult(success())
             : reportWrongKind(location, attr);
}

//===----------------------------------------------------------------------===//
// What we keep as text
//===----------------------------------------------------------------------===//

ParseResult NodeParser::scanOpaqueName(const char *&position,
                                       const Node *&part) {
  const char *start = position;
  if (*start == '#' || *start == '!') {
    position = dashedNameAt(start + 1).end();
    if (*position != '<')
      part = state.aliases.lookup(StringRef(start, position - start));
    return success();
  }

  StringRef word = nameAt(start);
  position = word.end();
  if (word == "distinct" && position[0] == '[' && llvm::isDigit(position[1])) {
    p.resetTo(start);
    part = nested([&] { return parseDistinct({}); }).node();
    position = p.token().end();
    return success(part != nullptr);
  }
  const char *fileStart = p.lexer.text().begin();
  if (StringRef(fileStart, start - fileStart).ends_with("dense_resource<"))
    part = internResourceName(context, declareResource(word));
  return success();
}

static char closerOf(char opener) {
  return ">)]}"[StringRef("<([{").find(opener)];
}

ParseResult NodeParser::scanOpaqueBody(const char *&position, std::string &body,
                                       SmallVectorImpl<const Node *> &parts) {
  SmallVector<const char *, 8> openers;
  do {
    const char *start = position;
    const Node *part = nullptr;
    char c = *position;
    if (c == '"') {
      p.resetTo(position);
      if (!p.at(TokenKind::String))
        return failure();
      position = p.token().end();
    } else if (c == '#' || c == '!' || isNameChar(c)) {
      if (scanOpaqueName(position, part))
        return failure();
    } else if (c == '\0') {
      return p.emitError(p.locationOf(openers.back()))
             << "this '" << *openers.back() << "' is never closed";
    } else if (StringRef("<([{").contains(c)) {
      openers.push_back(position++);
    } else if (c == closerOf(*openers.back())) {
      openers.pop_back();
      ++position;
    } else if (c == '>' && position[1] == '=') {
      position += 2;
    } else if (StringRef(">)]}").contains(c)) {
      return p.emitError(p.locationOf(openers.back()))
             << "this '" << *openers.back() << "' is closed by '" << c << "'";
    } else {
      position += c == '-' && position[1] == '>' ? 2 : 1;
    }

    if (part) {
      parts.push_back(part);
      body += opaquePartMarker;
    } else {
      body.append(start, position);
    }
  } while (!openers.empty());
  return success();
}

const Node *NodeParser::parseOpaque(const Token &name, StringRef dialect,
                                    Type type) {
  bool isDotted = dialect.end() != name.end();
  std::string body = name.spelling().substr(dialect.size() + 2).str();
  SmallVector<const Node *, 4> parts;
  const char *position = name.end();
  if (*position == '<' && scanOpaqueBody(position, body, parts))
    return nullptr;
  p.resetTo(position);
  StringRef text =
      isDotted ? StringRef(body) : StringRef(body).drop_front().drop_back();

  if (isTypeName(name))
    return internOpaque(context, NodeKind::OpaqueType, dialect, text, nullptr,
                        parts);
  if (!type && p.consumeIf(TokenKind::Colon) && p.parseType(type))
    return nullptr;
  return internOpaque(context, NodeKind::OpaqueAttr, dialect, text,
                      (type ? type : NoneType::get(context)).node(), parts);
}
