//===- NodeParser.h - The grammar of types, attributes and locations ------===//
//
// The private half of `TypeParser`. Each function returns what it has parsed,
// or null once it has reported an error.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_TEXT_PARSE_NODEPARSER_H
#define CAIRN_LIB_TEXT_PARSE_NODEPARSER_H

#include "Text/Parse/NameStack.h"
#include "cairn/Text/TypeParser.h"
#include "llvm/ADT/StringMap.h"

#include <map>

namespace cairn {

struct AttrConstraint;
struct ExternalResourceGroup;
struct ResourceBlob;

struct TypeParser::State {
  /// Keyed by spelling, sigil included.
  DenseMap<StringRef, const detail::Node *> aliases;
  /// Types that end in `>`, by their whole text.
  NameStack typeSpellings;
  std::vector<Type> spelledTypes;
  std::map<uint64_t, DistinctAttr> distinctAttrs;
  /// From a resource's name in this file to its name in the context.
  llvm::StringMap<StringRef> resourceNames;
  DenseMap<std::pair<const NodeDef *, StringAttr>, Attribute> namedTypes;
  unsigned depth = 0;
  bool hasLocationPlaceholders = false;
};

/// The shape and place of a literal whose type is not known yet.
struct ElementsLiteral {
  /// Null if the literal is absent, as in `dense<>`.
  const char *start = nullptr;
  /// Empty for a single element with no brackets.
  SmallVector<int64_t, 4> shape;
  /// Set if the whole literal is one string.
  std::optional<Token> string;
  /// Those elements that `readShortDecimal` could read.
  SmallVector<double, 0> shortFloats;
};

class NodeParser {
public:
  explicit NodeParser(TypeParser &parser)
      : p(parser), context(parser.context()), state(*parser.state) {}

  Type parseType();
  /// Whether the next token starts a type.
  bool atType() const;
  Attribute parseAttribute(Type type = {});
  bool atAttribute() const;
  /// What stands inside `loc(...)`.
  LocationAttr parseLocation();
  /// What follows the mnemonic.
  const detail::Node *parseDialectBody(const NodeDef &definition);
  /// Numbers with commas between, as the elements of a dense array.
  Attribute parseDenseArrayElements(Type elementType);
  ParseResult parseMetadataSection();

  /// The number `token`, after a minus sign if `isNegative`, in `type`.
  std::optional<APInt> integerBits(const Token &token, bool isNegative,
                                   Type type);
  std::optional<APInt> floatBits(const Token &token, bool isNegative,
                                 const llvm::fltSemantics &semantics);

  /// Reports, at `start`, a node that is too deep or too large.
  ParseResult checkLimits(const detail::Node *node, const char *start);
  /// Reports text that nests too deeply at the next token.
  ParseResult reportTooDeep();

private:
  /// Runs `parse` one level deeper, and checks its result against the limits.
  template <typename Parse>
  auto nested(Parse parse) -> decltype(parse()) {
    const char *start = p.token().start;
    decltype(parse()) result;
    if (succeeded(enter()))
      result = parse();
    --state.depth;
    if (result && failed(checkLimits(result.node(), start)))
      return {};
    return result;
  }
  ParseResult enter();

  /// Reports an error and converts to any null handle.
  struct Failure {
    template <detail::IsNodeHandle Handle>
    operator Handle() const {
      return Handle();
    }
  };
  template <typename... Parts>
  Failure fail(const char *position, const Parts &...parts) {
    (void)(p.emitError(p.locationOf(position)) << ... << parts);
    return {};
  }
  Failure failMissing(const Twine &message) {
    p.emitWrongTokenError(message);
    return {};
  }
  const char *here() const { return p.token().start; }

  // ParseTypes.cpp
  Type parseKnownType(StringRef spelling);
  Type rememberType(StringRef spelling, Type type);
  Type parseNewType();
  Type parseScalarType();
  Type parseTypeWithBrackets();
  Type parseBracketedBody();
  Type parseComplexType();
  Type parseTupleType();
  Type parseVectorType();
  Type parseTensorType();
  Type parseMemRefType(const char *start);
  ParseResult parseShapeOrStar(SmallVectorImpl<int64_t> &shape, bool &hasRank);
  ParseResult parseLayoutAndSpace(Attribute &layout, Attribute &space);

  // ParseAttributes.cpp
  Attribute parseKeywordAttribute(Type type);
  Attribute parseStringAttr(Type type);
  Attribute parseSymbolRef();
  Attribute parseArray();
  Attribute parseDictionary();
  Attribute parseAffineAttr(bool isMap);
  Attribute parseStridedLayout();
  /// Stops at the closing `>`, since what follows may not be tokens.
  Attribute parseDistinct(Type type);

  // ParseNumbers.cpp
  Attribute parseNumber(Type type);

  // ParseElements.cpp
  Attribute parseDense(Type type);
  Attribute parseSparse(Type type);
  Attribute parseDenseResource(Type type);
  Attribute parseDenseArray();
  ShapedType parseElementsType(Type type, const char *start);
  ParseResult scanLiteral(ElementsLiteral &literal);
  ParseResult scanList(SmallVectorImpl<int64_t> &shape, unsigned level,
                       SmallVectorImpl<double> &shortFloats);
  ParseResult scanElement(bool isComplexPart);
  ElementsAttr buildElements(const ElementsLiteral &literal, ShapedType type,
                             const char *start);
  ElementsAttr buildFromHex(const Token &string, ShapedType type);
  ElementsAttr readStrings(ShapedType type, int64_t count);
  ElementsAttr readNumbers(ShapedType type, int64_t count);
  ParseResult readNumber(Type type, std::string &data);
  ParseResult checkSparse(SparseElementsAttr attr, const char *start);

  // ParseDialectNodes.cpp
  const detail::Node *parseAliasOrDialectNode(Type type);
  const detail::Node *parseAlias(Type type);
  ParseResult parseParameters(const NodeDef &definition,
                              SmallVectorImpl<Attribute> &values);
  const detail::Node *parseOpaque(const Token &name, StringRef dialect,
                                  Type type);
  /// From the `<` at `position` to its `>`.
  ParseResult scanOpaqueBody(const char *&position, std::string &body,
                             SmallVectorImpl<const detail::Node *> &parts);
  /// Steps over a name, and sets `part` if the file gives it a meaning.
  ParseResult scanOpaqueName(const char *&position, const detail::Node *&part);
  ParseResult parseParameter(const AttrConstraint &constraint,
                             Attribute &value);

  // ParseLocations.cpp
  LocationAttr parseFileOrNameLocation();
  LocationAttr parseCallSiteLocation();
  LocationAttr parseFusedLocation();
  ParseResult parsePosition(unsigned &value, StringRef what);

  // ParseMetadata.cpp
  StringRef declareResource(StringRef name);
  ParseResult parseDialectEntry();
  ParseResult parseResourceName(StringRef &name);
  ParseResult parseResourceGroup(bool isExternal);
  ParseResult parseBlob(ResourceBlob &blob);
  ParseResult parseExternalEntry(ExternalResourceGroup &group);

  TypeParser &p;
  Context &context;
  TypeParser::State &state;
};

/// The bytes that `"0x..."` spells; empty if it is anything else.
std::optional<std::string> decodeHexString(const Token &string);

/// Reads the float token at `text`, if it has few enough digits and a small
/// enough exponent to be read quickly, as weights do. Returns its end, or null.
/// The value is below 1e37.
const char *readShortDecimal(const char *text, double &value);

} // namespace cairn

#endif // CAIRN_LIB_TEXT_PARSE_NODEPARSER_H
