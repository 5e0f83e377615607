//===- FormatParser.cpp - Parses an op by its compiled format -------------===//
//
// The steps gather names and types group by group. Then the operands are
// resolved, in the order of their definition.
//
//===----------------------------------------------------------------------===//

#include "IR/Verify/Constraints.h"
#include "IR/Verify/TypeRules.h"
#include "Text/Parse/FileParser.h"
#include "cairn/Model/Format.h"

using namespace cairn;

namespace {

class FormatParser {
public:
  FormatParser(OpParser &parser, OperationState &state)
      : parser(parser), state(state), def(*state.kind->definition()),
        groups(def.operands.size() + def.results.size()) {}

  ParseResult parse();

private:
  /// Where the text of a group has been put, in `names` and `types`.
  struct Group {
    Span names;
    Span types;
    bool hasTypes = false;
    /// The first of those, or else the type inferred for all its members.
    Type type;
  };

  size_t firstResult() const { return def.operands.size(); }
  const AttrConstraint &constraintOf(const FormatStep &step) const {
    return *def.attributes[step.index].constraint;
  }

  bool isNext(const FormatStep &step);
  ParseResult parseStep(const FormatStep &step);
  ParseResult parseOperands(uint8_t index);
  ParseResult parseSingleType(const ValueDef &value, Type &type);
  ParseResult parseTypes(bool ofResults, uint8_t index);
  ParseResult parseFunctionalType(const FormatStep &step);
  ParseResult parseMixedList(const FormatStep &step);
  ParseResult parseAttr(const FormatStep &step);
  ParseResult parseAttrDict() {
    return FileParser::of(parser).parseAttrDictOverDefaults(state, givenSlots);
  }
  ParseResult parseRegions(uint8_t index);
  ParseResult parseSuccessors(const FormatStep &step);

  ParseResult assignTypes(bool ofResults, uint8_t index, size_t start);
  ParseResult divide(ArrayRef<ValueDef> defs, Span all, StringRef what,
                     function_ref<void(size_t, Span)> assign);
  void followTypeRule(const FormatStep &step);
  ParseResult reportMissingType(const ValueDef &group);
  ParseResult finish();

  OpParser &parser;
  OperationState &state;
  const OpDef &def;
  /// The operand groups, and then the result groups.
  SmallVector<Group, 8> groups;
  SmallVector<UnresolvedOperand, 6> names;
  SmallVector<Type, 6> types;
  /// The attributes that the steps so far have found in the text.
  SlotSet givenSlots;
};

} // namespace

static Span spanFrom(size_t start, size_t end) {
  return {unsigned(start), unsigned(end - start)};
}

static TokenKind punctuationKind(char first) {
  switch (first) {
  case '-':
    return TokenKind::Arrow;
  case ':':
    return TokenKind::Colon;
  case ',':
    return TokenKind::Comma;
  case '.':
    return TokenKind::Ellipsis;
  case '=':
    return TokenKind::Equal;
  case '<':
    return TokenKind::Less;
  case '>':
    return TokenKind::Greater;
  case '(':
    return TokenKind::LParen;
  case ')':
    return TokenKind::RParen;
  case '{':
    return TokenKind::LBrace;
  case '}':
    return TokenKind::RBrace;
  case '[':
    return TokenKind::LSquare;
  case ']':
    return TokenKind::RSquare;
  case '?':
    return TokenKind::Question;
  case '+':
    return TokenKind::Plus;
  case '*':
    return TokenKind::Star;
  case '|':
    return TokenKind::VerticalBar;
  default:
    assert(first == '/' && "the compiler allows no other punctuation");
    return TokenKind::Slash;
  }
}

/// Whether `parseOptional` would find something. Consumes nothing, and leaves
/// it to the real parse to report what is wrong.
static bool wouldParse(OpParser &parser,
                       function_ref<OptionalParseResult()> parseOptional) {
  std::vector<Diagnostic> dropped;
  DiagnosticCapture capture(parser.context(), dropped);
  const char *start = parser.token().start;
  if (!parseOptional())
    return false;
  parser.resetTo(start);
  return true;
}

/// Whether the optional group that starts with `step` is present.
bool FormatParser::isNext(const FormatStep &step) {
  Type type;
  Attribute attr;
  switch (step.kind) {
  case FormatStep::Keyword:
    return parser.token().isKeyword(step.text.drop_front(step.space));
  case FormatStep::Punctuation:
    return parser.at(punctuationKind(char(step.index)));
  case FormatStep::Operands:
    return parser.at(TokenKind::PercentIdentifier);
  case FormatStep::OperandTypes:
  case FormatStep::ResultTypes:
    return wouldParse(parser, [&] { return parser.parseOptionalType(type); });
  case FormatStep::FunctionalType:
    return parser.at(TokenKind::LParen);
  case FormatStep::MixedList:
    return parser.at(TokenKind::LSquare);
  case FormatStep::Attr:
  case FormatStep::AttrWithoutType:
    // A `{` may as well start the op's own dictionary.
    if (parser.at(TokenKind::LBrace))
      return constraintOf(step).kind == AttrConstraint::Kind::Dictionary;
    return wouldParse(parser,
                      [&] { return parser.parseOptionalAttribute(attr); });
  case FormatStep::StrippedAttr:
    return parser.at(TokenKind::HashIdentifier) ||
           parser.at(constraintOf(step).node ? TokenKind::Less
                                             : TokenKind::LSquare);
  case FormatStep::EnumKeyword:
    return (parser.at(TokenKind::BareIdentifier) &&
            findEnumCase(*constraintOf(step).enumeration,
                         parser.token().spelling())) ||
           (parser.at(TokenKind::String) &&
            findEnumCase(*constraintOf(step).enumeration,
                         parser.token().stringValue()));
  case FormatStep::SymbolName:
    return parser.at(TokenKind::AtIdentifier);
  case FormatStep::Region:
    return parser.at(TokenKind::LBrace);
  case FormatStep::Successor:
  case FormatStep::SuccessorWithOperands:
    return parser.at(TokenKind::CaretIdentifier);
  default:
    llvm_unreachable("a group cannot start with this step");
  }
}

/// Shares out a list that stands for all groups: one entry for each single
/// group, and equally many for each of the others.
ParseResult FormatParser::divide(ArrayRef<ValueDef> defs, Span all,
                                 StringRef what,
                                 function_ref<void(size_t, Span)> assign) {
  unsigned numSingle = llvm::count_if(
      defs, [](const ValueDef &group) { return group.arity == Arity::Single; });
  unsigned numOthers = defs.size() - numSingle;
  unsigned share = numOthers != 0 && all.size > numSingle
                       ? (all.size - numSingle) / numOthers
                       : 0;
  if (numSingle + share * numOthers != all.size)
    return parser.emitError(parser.nameLocation())
           << "'" << def.name << "' cannot have " << all.size << ' ' << what;
  for (auto [index, group] : llvm::enumerate(defs)) {
    unsigned size = group.arity == Arity::Single ? 1 : share;
    assign(index, {all.start, size});
    all.start += size;
  }
  return success();
}

ParseResult FormatParser::parseOperands(uint8_t index) {
  size_t start = names.size();
  Arity arity = index == noIndex ? Arity::Variadic : def.operands[index].arity;
  if (arity == Arity::Variadic) {
    if (parser.parseOperandList(names))
      return failure();
  } else if (arity == Arity::Single ||
             parser.at(TokenKind::PercentIdentifier)) {
    if (parser.parseOperand(names.emplace_back()))
      return failure();
  }
  Span parsed = spanFrom(start, names.size());
  if (index == noIndex)
    return divide(def.operands, parsed, "operands",
                  [&](size_t group, Span span) { groups[group].names = span; });
  groups[index].names = parsed;
  return success();
}

/// Gives the types from `start` on to one group, or to all.
ParseResult FormatParser::assignTypes(bool ofResults, uint8_t index,
                                      size_t start) {
  auto assign = [&](size_t position, Span span) {
    Group &group = groups[ofResults ? firstResult() + position : position];
    group.types = span;
    group.hasTypes = true;
    group.type = span.size != 0 ? types[span.start] : Type();
  };
  Span parsed = spanFrom(start, types.size());
  if (index == noIndex)
    return divide(ofResults ? def.results : def.operands, parsed,
                  ofResults ? "results" : "operand types", assign);
  assign(index, parsed);
  return success();
}

/// Where only one kind of shaped type will do, MLIR reports another kind at the
/// type, which may be many lines below the name of the op. So does this.
ParseResult FormatParser::parseSingleType(const ValueDef &value, Type &type) {
  TypeClassMask classes = value.constraint->classes;
  if (classes != maskOf(TypeClass::RankedTensor) &&
      classes != maskOf(TypeClass::MemRef) &&
      classes != maskOf(TypeClass::Vector))
    return parser.parseType(type);
  Location location = parser.currentLocation();
  if (parser.parseType(type))
    return failure();
  if ((classes & maskOf(classOf(type))) != 0)
    return success();
  return parser.emitError(location)
         << "'" << state.kind->name() << "' op '" << value.name << "' must be "
         << value.constraint->summary << ", not '" << type << "'";
}

ParseResult FormatParser::parseTypes(bool ofResults, uint8_t index) {
  size_t start = types.size();
  ArrayRef<ValueDef> defs = ofResults ? def.results : def.operands;
  Arity arity = index == noIndex ? Arity::Variadic : defs[index].arity;
  if (arity == Arity::Single) {
    if (parseSingleType(defs[index], types.emplace_back()))
      return failure();
  } else if (arity == Arity::Optional) {
    Type type;
    if (OptionalParseResult result = parser.parseOptionalType(type)) {
      if (*result)
        return failure();
      types.push_back(type);
    }
  } else if (!parser.at(TokenKind::RParen) && parser.parseTypeList(types)) {
    return failure();
  }
  return assignTypes(ofResults, index, start);
}

ParseResult FormatParser::parseFunctionalType(const FormatStep &step) {
  size_t start = types.size();
  SmallVector<Type, 4> results;
  if (parser.at(TokenKind::LParen)) {
    if (parser.parseFunctionalType(types, results))
      return failure();
  } else {
    FunctionType alias;
    if (parser.parseType(alias))
      return failure();
    llvm::append_range(types, alias.inputs());
    llvm::append_range(results, alias.results());
  }
  if (assignTypes(/*ofResults=*/false, step.index, start))
    return failure();
  start = types.size();
  types.append(results);
  return assignTypes(/*ofResults=*/true, step.second, start);
}

ParseResult FormatParser::parseMixedList(const FormatStep &step) {
  size_t start = names.size();
  SmallVector<int64_t> integers;
  if (parser.parseMixedList(names, integers))
    return failure();
  groups[step.index].names = spanFrom(start, names.size());
  givenSlots.add(step.second);
  state.slots[step.second] = DenseI64ArrayAttr::get(parser.context(), integers);
  return success();
}

ParseResult FormatParser::parseAttr(const FormatStep &step) {
  Context &context = parser.context();
  const AttrConstraint &constraint = constraintOf(step);
  Attribute &slot = state.slots[step.index];
  givenSlots.add(step.index);
  switch (step.kind) {
  case FormatStep::AttrWithoutType:
    return parser.parseAttribute(slot,
                                 constraint.kind == AttrConstraint::Kind::String
                                     ? NoneType::get(context)
                                     : fixedType(context, *constraint.type));
  case FormatStep::StrippedAttr:
    if (constraint.node)
      return parser.parseStrippedAttribute(*constraint.node, slot);
    return parser.parseStrippedDenseArray(fixedType(context, *constraint.type),
                                          slot);
  case FormatStep::EnumKeyword: {
    uint64_t value = 0;
    if (parser.parseEnumValue(*constraint.enumeration, value))
      return failure();
    slot = buildIntegerAttr(context, constraint, int64_t(value));
    return success();
  }
  case FormatStep::SymbolName: {
    StringAttr name;
    if (parser.parseSymbolName(name))
      return failure();
    slot = name;
    return success();
  }
  case FormatStep::UnitFlag:
    slot = UnitAttr::get(context);
    return success();
  default:
    return parser.parseAttribute(slot);
  }
}

ParseResult FormatParser::parseRegions(uint8_t index) {
  bool isVariadic = def.regions[index].arity == Arity::Variadic;
  if (isVariadic && !parser.at(TokenKind::LBrace))
    return success();
  // Optional regions before this one may have been absent.
  while (state.regions.size() < index)
    state.addRegion();
  do {
    Region &region = state.addRegion();
    if (parser.parseRegion(region))
      return failure();
    if (def.implicitTerminator)
      parser.ensureTerminator(region, state);
    else if (region.empty() && def.traits.has(Trait::SingleBlock))
      region.addBlock();
  } while (isVariadic && parser.consumeIf(TokenKind::Comma));
  return success();
}

ParseResult FormatParser::parseSuccessors(const FormatStep &step) {
  const SuccessorDef &successor = def.successors[step.index];
  bool isVariadic = successor.arity == Arity::Variadic;
  if (isVariadic && !parser.at(TokenKind::CaretIdentifier))
    return success();
  do {
    if (parser.parseSuccessor(state.successors.emplace_back()))
      return failure();
  } while (isVariadic && parser.consumeIf(TokenKind::Comma));

  if (step.kind == FormatStep::Successor ||
      !parser.consumeIf(TokenKind::LParen))
    return success();
  return failure(parseOperands(successor.operandGroup) || parser.parseColon() ||
                 parseTypes(/*ofResults=*/false, successor.operandGroup) ||
                 parser.parseRParen());
}

ParseResult FormatParser::parseStep(const FormatStep &step) {
  switch (step.kind) {
  case FormatStep::Keyword:
    return parser.parseKeyword(step.text.drop_front(step.space));
  case FormatStep::Punctuation:
    return parser.parseToken(punctuationKind(char(step.index)));
  case FormatStep::Operands:
    return parseOperands(step.index);
  case FormatStep::OperandTypes:
  case FormatStep::ResultTypes:
    return parseTypes(step.kind == FormatStep::ResultTypes, step.index);
  case FormatStep::FunctionalType:
    return parseFunctionalType(step);
  case FormatStep::MixedList:
    return parseMixedList(step);
  case FormatStep::AttrDict:
    return parser.at(TokenKind::LBrace) ? parseAttrDict()
                                        : ParseResult(success());
  case FormatStep::AttrDictWithKeyword:
    return succeeded(parser.parseOptionalKeyword("attributes"))
               ? parseAttrDict()
               : ParseResult(success());
  case FormatStep::Region:
    return parseRegions(step.index);
  case FormatStep::Successor:
  case FormatStep::SuccessorWithOperands:
    return parseSuccessors(step);
  case FormatStep::FixedOperandType:
    groups[step.index].type =
        fixedType(parser.context(), *def.operands[step.index].constraint);
    return success();
  case FormatStep::FixedResultType:
    groups[firstResult() + step.index].type =
        fixedType(parser.context(), *def.results[step.index].constraint);
    return success();
  case FormatStep::InferredType:
    followTypeRule(step);
    return success();
  default:
    return parseAttr(step);
  }
}

void FormatParser::followTypeRule(const FormatStep &step) {
  auto typeOf = [&](PartRef part) -> Type & {
    bool isResult = part.kind == PartRef::Result;
    return groups[isResult ? firstResult() + part.index : part.index].type;
  };
  auto [kind, to, from] = def.typeRules[step.index];
  if (step.second)
    std::swap(to, from);
  Type source = from.kind == PartRef::Attr ? typeOfAttr(state.slots[from.index])
                                           : typeOf(from);
  if (source)
    typeOf(to) = derivedType(kind, source);
}

ParseResult FormatParser::reportMissingType(const ValueDef &group) {
  return parser.emitError(parser.nameLocation())
         << "the type of '" << group.name
         << "' does not follow from the rest of this '" << def.name << "'";
}

ParseResult FormatParser::finish() {
  NameScopes &scopes = FileParser::of(parser).names;
  for (size_t index = 0; index != firstResult(); ++index) {
    const Group &group = groups[index];
    auto operands = ArrayRef(names).slice(group.names.start, group.names.size);
    auto written = ArrayRef(types).slice(group.types.start, group.types.size);
    if (group.hasTypes && written.size() != operands.size())
      return parser.resolveOperands(operands, written,
                                    operands.empty() ? parser.nameLocation()
                                                     : operands[0].location,
                                    state.operands);
    if (!operands.empty() && !group.type)
      return reportMissingType(def.operands[index]);
    for (size_t member = 0; member != operands.size(); ++member) {
      Value value = scopes.use(operands[member],
                               group.hasTypes ? written[member] : group.type);
      if (!value)
        return failure();
      state.operands.push_back(value);
    }
  }

  for (size_t index = 0; index != def.results.size(); ++index) {
    const Group &group = groups[firstResult() + index];
    if (group.hasTypes) {
      for (Type type :
           ArrayRef(types).slice(group.types.start, group.types.size))
        state.types.push_back(type);
    } else if (def.results[index].arity == Arity::Single) {
      if (!group.type)
        return reportMissingType(def.results[index]);
      state.types.push_back(group.type);
    }
  }

  if (def.operandSegmentsSlot != noIndex) {
    SmallVector<int32_t, 8> sizes;
    for (const Group &group : ArrayRef(groups).take_front(firstResult()))
      sizes.push_back(int32_t(group.names.size));
    state.setOperandSegments(sizes);
  }
  return success();
}

ParseResult FormatParser::parse() {
  const FormatStep *end = def.format + def.formatSize;
  for (const FormatStep *step = def.format; step != end; ++step) {
    if (step->kind == FormatStep::Optional) {
      if (!isNext(step[1]))
        step += step->index;
    } else if (step->kind == FormatStep::Otherwise) {
      step += step->index;
    } else if (parseStep(*step)) {
      return failure();
    }
  }
  return finish();
}

ParseResult cairn::parseWithFormat(OpParser &parser, OperationState &state) {
  return FormatParser(parser, state).parse();
}
