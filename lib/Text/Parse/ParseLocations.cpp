//===- ParseLocations.cpp - The grammar of locations ----------------------===//
//
// Printed files define the aliases of their ops' locations at the end. Until
// then such an op has a placeholder: the place in the source where it uses the
// alias. That needs no table, and is a good location for an error meanwhile.
//
//===----------------------------------------------------------------------===//

#include "Text/Parse/NodeParser.h"

using namespace cairn;

LocationAttr NodeParser::parseLocation() {
  if (p.at(TokenKind::HashIdentifier)) {
    const char *start = here();
    Attribute attr = parseAttribute();
    if (attr && !isa<LocationAttr>(attr))
      return fail(start, "'", attr, "' is not a location");
    return LocationAttr(attr.node());
  }
  if (p.at(TokenKind::String))
    return parseFileOrNameLocation();
  if (p.token().isKeyword("callsite"))
    return nested([&] { return parseCallSiteLocation(); });
  if (p.token().isKeyword("fused"))
    return nested([&] { return parseFusedLocation(); });
  if (succeeded(p.parseOptionalKeyword("unknown")))
    return UnknownLoc::get(context);
  return failMissing("expected a location");
}

ParseResult NodeParser::parsePosition(unsigned &value, StringRef what) {
  if (!p.at(TokenKind::Integer))
    return p.emitWrongTokenError("expected a " + what + " number");
  std::optional<uint64_t> number = p.token().integerValue();
  if (!number || *number > UINT32_MAX)
    return p.emitError("this " + what + " number is too large: the limit is " +
                       Twine(UINT32_MAX));
  value = unsigned(*number);
  p.consume();
  return success();
}

LocationAttr NodeParser::parseFileOrNameLocation() {
  std::string storage;
  StringAttr name = StringAttr::get(context, p.token().stringValue(storage));
  p.consume();

  if (!p.consumeIf(TokenKind::Colon)) {
    if (!p.at(TokenKind::LParen))
      return NameLoc::get(name);
    return nested([&]() -> LocationAttr {
      p.consume();
      LocationAttr child = parseLocation();
      if (!child || p.parseRParen())
        return {};
      return NameLoc::get(name, child);
    });
  }

  unsigned line = 0, column = 0;
  if (parsePosition(line, "line"))
    return {};
  if (!p.consumeIf(TokenKind::Colon))
    return FileLoc::get(name, line, column);
  if (parsePosition(column, "column"))
    return {};
  unsigned endLine = line, endColumn = column;
  if (succeeded(p.parseOptionalKeyword("to")) &&
      ((p.at(TokenKind::Integer) && parsePosition(endLine, "line")) ||
       p.parseColon() || parsePosition(endColumn, "column")))
    return {};
  return FileLoc::get(name, line, column, endLine, endColumn);
}

LocationAttr NodeParser::parseCallSiteLocation() {
  p.consume();
  if (p.parseLParen())
    return {};
  LocationAttr callee = parseLocation();
  if (!callee)
    return {};
  if (p.parseOptionalKeyword("at"))
    return failMissing("expected 'at' and the location of the caller");
  LocationAttr caller = parseLocation();
  if (!caller || p.parseRParen())
    return {};
  return CallSiteLoc::get(callee, caller);
}

LocationAttr NodeParser::parseFusedLocation() {
  p.consume();
  Attribute metadata;
  if (p.consumeIf(TokenKind::Less) &&
      (p.parseAttribute(metadata) || p.parseGreater()))
    return {};
  SmallVector<LocationAttr, 4> locations;
  if (p.parseCommaSeparatedList(Delimiter::Square, [&] {
        locations.push_back(parseLocation());
        return success(bool(locations.back()));
      }))
    return {};
  return FusedLoc::get(context, locations, metadata);
}

ParseResult TypeParser::parseTrailingLocation(Location &location) {
  consume();
  if (parseLParen())
    return failure();
  if (at(TokenKind::HashIdentifier) && !current.spelling().contains('.') &&
      !state->aliases.contains(current.spelling())) {
    location = currentLocation();
    state->hasLocationPlaceholders = true;
    consume();
  } else {
    LocationAttr attr = NodeParser(*this).parseLocation();
    if (!attr)
      return failure();
    location = attr;
  }
  return parseToken(TokenKind::RParen, "to end the location");
}

bool TypeParser::hasLocationPlaceholders() const {
  return state->hasLocationPlaceholders;
}

ParseResult TypeParser::resolveLocation(Location &location) {
  if (!location.isInBuffer() || location.buffer() != lexer.buffer() ||
      lexer.text().data()[location.offset()] != '#')
    return success();

  Lexer rereader = lexer;
  Token name;
  rereader.seek(lexer.text().data() + location.offset());
  rereader.lex(name);
  Attribute attr(state->aliases.lookup(name.spelling()));
  if (!attr)
    return emitError(location)
           << "the location alias '" << name.spelling() << "' is never defined";
  if (!isa<LocationAttr>(attr))
    return emitError(location) << "'" << attr << "' is not a location";
  location = cast<LocationAttr>(attr);
  return success();
}
