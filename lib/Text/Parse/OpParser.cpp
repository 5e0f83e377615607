//===- OpParser.cpp - The pieces that custom syntax is made of ------------===//

#include "Text/Parse/FileParser.h"

using namespace cairn;

//===----------------------------------------------------------------------===//
// Operands
//===----------------------------------------------------------------------===//

ParseResult OpParser::parseOperand(UnresolvedOperand &operand) {
  if (!at(TokenKind::PercentIdentifier))
    return emitWrongTokenError("expected the name of a value");
  operand = {token().spelling(), currentLocation(), 0};
  consume();
  if (!at(TokenKind::HashIdentifier))
    return success();
  if (token().spelling().drop_front().getAsInteger(10, operand.number))
    return emitError("expected the number of a result after '#'");
  consume();
  return success();
}

ParseResult
OpParser::parseOperandList(SmallVectorImpl<UnresolvedOperand> &operands,
                           Delimiter delimiter) {
  if (delimiter != Delimiter::None)
    return parseCommaSeparatedList(
        delimiter, [&] { return parseOperand(operands.emplace_back()); });
  if (!at(TokenKind::PercentIdentifier))
    return success();
  do {
    if (parseOperand(operands.emplace_back()))
      return failure();
  } while (consumeIf(TokenKind::Comma));
  return success();
}

ParseResult
OpParser::parseOperandList(SmallVectorImpl<UnresolvedOperand> &operands,
                           unsigned count, Delimiter delimiter) {
  Location location = currentLocation();
  size_t before = operands.size();
  if (count != 0 && delimiter == Delimiter::None &&
      !at(TokenKind::PercentIdentifier))
    return emitWrongTokenError("expected the name of a value");
  if (parseOperandList(operands, delimiter))
    return failure();
  if (operands.size() - before == count)
    return success();
  return emitError(location)
         << "expected " << count << (count == 1 ? " operand" : " operands")
         << ", but found " << operands.size() - before;
}

ParseResult OpParser::resolveOperand(const UnresolvedOperand &operand,
                                     Type type,
                                     SmallVectorImpl<Value> &values) {
  Value value = FileParser::of(*this).names.use(operand, type);
  if (!value)
    return failure();
  values.push_back(value);
  return success();
}

ParseResult OpParser::resolveOperands(ArrayRef<UnresolvedOperand> operands,
                                      Type type,
                                      SmallVectorImpl<Value> &values) {
  for (const UnresolvedOperand &operand : operands)
    if (resolveOperand(operand, type, values))
      return failure();
  return success();
}

ParseResult OpParser::resolveOperands(ArrayRef<UnresolvedOperand> operands,
                                      TypeRange types, Location location,
                                      SmallVectorImpl<Value> &values) {
  if (operands.size() != types.size())
    return emitError(location)
           << "found " << operands.size()
           << (operands.size() == 1 ? " operand" : " operands") << ", but "
           << types.size() << (types.size() == 1 ? " type" : " types");
  for (size_t index = 0; index != operands.size(); ++index)
    if (resolveOperand(operands[index], types[index], values))
      return failure();
  return success();
}

ParseResult
OpParser::parseOptionalTypedOperands(SmallVectorImpl<Value> &values) {
  if (!at(TokenKind::PercentIdentifier))
    return success();
  Location location = currentLocation();
  SmallVector<UnresolvedOperand, 4> operands;
  SmallVector<Type, 4> types;
  return failure(parseOperandList(operands) || parseColonTypeList(types) ||
                 resolveOperands(operands, types, location, values));
}

ParseResult OpParser::parseMixedList(SmallVectorImpl<UnresolvedOperand> &values,
                                     SmallVectorImpl<int64_t> &integers,
                                     Delimiter delimiter) {
  return parseCommaSeparatedList(delimiter, [&]() -> ParseResult {
    if (at(TokenKind::PercentIdentifier)) {
      integers.push_back(ShapedType::dynamic);
      return parseOperand(values.emplace_back());
    }
    OptionalParseResult result = parseOptionalInteger(integers.emplace_back());
    return result ? *result
                  : ParseResult(emitError("expected a value or an integer"));
  });
}

ParseResult
OpParser::parseAffineMapOfSSAIds(SmallVectorImpl<UnresolvedOperand> &operands,
                                 AffineMap &map, Delimiter delimiter) {
  SmallVector<UnresolvedOperand, 4> symbols;
  auto parseInput = [&](bool isSymbol) {
    return parseOperand((isSymbol ? symbols : operands).emplace_back());
  };
  if (parseAffineMapOfOperands(map, parseInput, delimiter))
    return failure();
  operands.append(symbols);
  return success();
}

ParseResult
OpParser::parseAffineExprOfSSAIds(SmallVectorImpl<UnresolvedOperand> &dims,
                                  SmallVectorImpl<UnresolvedOperand> &symbols,
                                  AffineExpr &expr) {
  return parseAffineExprOfOperands(expr, [&](bool isSymbol) {
    return parseOperand((isSymbol ? symbols : dims).emplace_back());
  });
}

//===----------------------------------------------------------------------===//
// Attributes
//===----------------------------------------------------------------------===//

ParseResult OpParser::parseAttrDictInto(OperationState &state) {
  return FileParser::of(*this).parseOpAttrDict(state);
}

ParseResult OpParser::parseAttrDictOrAlias(
    OperationState &state, function_ref<ParseResult(NamedAttribute &)> edit) {
  Location location = currentLocation();
  SmallVector<NamedAttribute, 4> entries;
  DictionaryAttr aliased;
  if (at(TokenKind::LBrace) ? parseAttrDict(entries) : parseAttribute(aliased))
    return failure();
  if (aliased)
    llvm::append_range(entries, aliased.entries());
  for (NamedAttribute &entry : entries)
    if (edit(entry))
      return failure();
  return FileParser::of(*this).addOpAttrs(state, entries, location);
}

void OpParser::parseOptionalVisibility(OperationState &state) {
  StringRef keyword;
  if (succeeded(
          parseOptionalKeyword(&keyword, {"public", "private", "nested"})))
    state.setAttr("sym_visibility", StringAttr::get(context(), keyword));
}

/// Leaves `attrs` alone if there is no dictionary, or it is empty.
static ParseResult parseOptionalDictionary(OpParser &parser,
                                           DictionaryAttr &attrs) {
  SmallVector<NamedAttribute, 4> entries;
  if (parser.parseOptionalAttrDict(entries))
    return failure();
  if (!entries.empty())
    attrs = DictionaryAttr::get(parser.context(), entries);
  return success();
}

//===----------------------------------------------------------------------===//
// Arguments and signatures
//===----------------------------------------------------------------------===//

ParseResult OpParser::parseArgument(RegionArgument &argument, bool allowType,
                                    bool allowAttrs) {
  if (!at(TokenKind::PercentIdentifier))
    return emitWrongTokenError("expected the name of an argument");
  argument.location = currentLocation();
  argument.name = {token().spelling(), argument.location, 0};
  consume();
  if (at(TokenKind::HashIdentifier))
    return emitError("an argument cannot have a result number");
  return failure(
      (allowType && parseColonType(argument.type)) ||
      (allowAttrs && parseOptionalDictionary(*this, argument.attrs)) ||
      parseOptionalLocation(argument.location));
}

ParseResult
OpParser::parseArgumentList(SmallVectorImpl<RegionArgument> &arguments,
                            Delimiter delimiter, bool allowType,
                            bool allowAttrs) {
  if (delimiter == Delimiter::None && !at(TokenKind::PercentIdentifier))
    return success();
  return parseCommaSeparatedList(delimiter, [&] {
    return parseArgument(arguments.emplace_back(), allowType, allowAttrs);
  });
}

ParseResult
OpParser::parseAssignmentList(SmallVectorImpl<RegionArgument> &arguments,
                              SmallVectorImpl<UnresolvedOperand> &operands) {
  return parseCommaSeparatedList(Delimiter::Paren, [&]() -> ParseResult {
    return failure(parseArgument(arguments.emplace_back()) || parseEqual() ||
                   parseOperand(operands.emplace_back()));
  });
}

static ParseResult parseParameter(OpParser &parser,
                                  FunctionSignature &signature,
                                  bool allowVariadic) {
  if (signature.isVariadic)
    return parser.emitError("nothing may follow '...'");
  if (allowVariadic && parser.consumeIf(TokenKind::Ellipsis)) {
    signature.isVariadic = true;
    return success();
  }
  bool isNamed = parser.at(TokenKind::PercentIdentifier);
  if (!signature.arguments.empty() &&
      signature.arguments.back().name.name.empty() == isNamed)
    return parser.emitError("either all arguments have names, or none has");

  RegionArgument &argument = signature.arguments.emplace_back();
  if (isNamed)
    return parser.parseArgument(argument, /*allowType=*/true,
                                /*allowAttrs=*/true);
  argument.location = argument.name.location = parser.currentLocation();
  return failure(parser.parseType(argument.type) ||
                 parseOptionalDictionary(parser, argument.attrs) ||
                 parser.parseOptionalLocation(argument.location));
}

ParseResult OpParser::parseFunctionSignature(FunctionSignature &signature,
                                             bool allowVariadic) {
  if (parseCommaSeparatedList(Delimiter::Paren, [&] {
        return parseParameter(*this, signature, allowVariadic);
      }))
    return failure();
  if (!consumeIf(TokenKind::Arrow))
    return success();
  // Without parentheses, a `{` starts the body.
  if (!at(TokenKind::LParen)) {
    signature.resultAttrs.emplace_back();
    return parseType(signature.resultTypes.emplace_back());
  }
  return parseCommaSeparatedList(Delimiter::Paren, [&]() -> ParseResult {
    return failure(
        parseType(signature.resultTypes.emplace_back()) ||
        parseOptionalDictionary(*this, signature.resultAttrs.emplace_back()));
  });
}

SmallVector<Type> FunctionSignature::argumentTypes() const {
  SmallVector<Type> types;
  for (const RegionArgument &argument : arguments)
    types.push_back(argument.type);
  return types;
}

/// Sets an array with a dictionary for each entry, unless all are null.
template <typename Range>
static void setDictionaryArray(OperationState &state, StringRef name,
                               const Range &dictionaries) {
  if (llvm::none_of(dictionaries, [](Attribute attrs) { return bool(attrs); }))
    return;
  SmallVector<Attribute> members;
  for (DictionaryAttr attrs : dictionaries)
    members.push_back(attrs ? attrs : DictionaryAttr::get(state.context()));
  state.setAttr(name, ArrayAttr::get(state.context(), members));
}

void FunctionSignature::addAttrsTo(OperationState &state) const {
  auto attrsOf = [](const RegionArgument &argument) { return argument.attrs; };
  setDictionaryArray(state, "arg_attrs", llvm::map_range(arguments, attrsOf));
  setDictionaryArray(state, "res_attrs", resultAttrs);
}

//===----------------------------------------------------------------------===//
// Regions and successors
//===----------------------------------------------------------------------===//

ParseResult OpParser::parseRegion(Region &region,
                                  ArrayRef<RegionArgument> arguments) {
  return FileParser::of(*this).parseRegionImpl(region, arguments);
}

OptionalParseResult
OpParser::parseOptionalRegion(Region &region,
                              ArrayRef<RegionArgument> arguments) {
  if (!at(TokenKind::LBrace))
    return std::nullopt;
  return parseRegion(region, arguments);
}

ParseResult
OpParser::parseOptionalFunctionBody(OperationState &state,
                                    const FunctionSignature &signature) {
  Region &body = state.addRegion();
  return parseOptionalRegion(body, signature.arguments).value_or(success());
}

Operation *OpParser::ensureTerminator(Region &region,
                                      const OperationState &state) {
  Block &block = region.empty() ? *region.addBlock() : region.back();
  if (!block.empty() && block.back().hasTrait(Trait::Terminator))
    return nullptr;
  const OpDef *def = state.kind->definition()->implicitTerminator;
  assert(def && "the op has no implicit terminator");
  OperationState terminatorState(context().opKind(*def), state.location);
  Operation *terminator = Operation::create(terminatorState);
  terminator->moveTo(block);
  return terminator;
}

ParseResult OpParser::parseSuccessor(Block *&block) {
  if (!at(TokenKind::CaretIdentifier))
    return emitWrongTokenError("expected the name of a block");
  block = FileParser::of(*this).names.useBlock(token().spelling());
  consume();
  return success();
}

ParseResult
OpParser::parseSuccessorAndUseList(Block *&block,
                                   SmallVectorImpl<Value> &operands) {
  if (parseSuccessor(block))
    return failure();
  if (!consumeIf(TokenKind::LParen))
    return success();
  return failure(parseOptionalTypedOperands(operands) || parseRParen());
}
