//===- FileParser.cpp - Parses ops, blocks and regions --------------------===//

#include "Text/Parse/FileParser.h"
#include "Support/Limits.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace cairn;

FileParser::FileParser(Context &context, unsigned buffer)
    : OpParser(context, buffer), names(*this, lexer.text().size()),
      repeatedOps(lexer, names) {}

ParseResult FileParser::parseFile(Block &block) {
  names.enterRegion();
  while (!at(TokenKind::Eof)) {
    // The op that holds the nest, such as a function, is not counted.
    depthLeft = limits::maxNestingDepth + 1;
    ParseResult result = success();
    if (at(TokenKind::HashIdentifier) || at(TokenKind::ExclamationIdentifier))
      result = parseAliasDefinition();
    else if (at(TokenKind::MetadataBegin))
      result = parseFileMetadata();
    else if (at(TokenKind::RBrace))
      result = reportStrayBrace();
    else
      result = parseOperation(block);
    if (result)
      return failure();
  }
  return failure(names.finish() || resolveLocations(block) ||
                 names.leaveRegion());
}

ParseResult FileParser::reportStrayBrace() {
  InFlightDiagnostic error = emitWrongTokenError("expected an op");
  error.attachNote(currentLocation()) << "this '}' has nothing to close";
  return error;
}

ParseResult FileParser::resolveLocations(Block &block) {
  if (!hasLocationPlaceholders())
    return success();
  auto resolve = [&](auto owner) {
    Location location = owner->location();
    if (resolveLocation(location))
      return false;
    if (location != owner->location())
      owner->setLocation(location);
    return true;
  };
  auto resolveInOp = [&](Operation *op) {
    for (Region &region : op->regions())
      for (Block &nested : region)
        for (Value value : nested.arguments())
          if (auto argument = cast<BlockArgument>(value); !resolve(&argument))
            return Walk::Stop;
    return resolve(op) ? Walk::Advance : Walk::Stop;
  };
  return success(llvm::all_of(
      block, [&](Operation &op) { return op.walkPreOrder(resolveInOp); }));
}

ParseResult FileParser::reportTooMany(StringRef what, size_t limit) {
  return emitError(opNameLocation)
         << "too many " << what << ": the limit is " << limit;
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

ParseResult FileParser::parseOperation(Block &block) {
  OpLine line;
  if (!repeatedOps.scan(token(), defaultDialect, line))
    return parseNewOperation(block, nullptr);
  Operation *op = repeatedOps.recreate(line);
  if (!op)
    return parseNewOperation(block, &line);

  Location start = currentLocation();
  resetTo(line.next);
  op->moveTo(block);
  if (LLVM_UNLIKELY(noteOp))
    noteOp(op, start);
  return line.resultName.empty()
             ? ParseResult(success())
             : names.define(line.resultName, start, op->result());
}

LLVM_ATTRIBUTE_NOINLINE
ParseResult FileParser::parseNewOperation(Block &block, const OpLine *line) {
  llvm::SaveAndRestore outerStart(opStart, token().start);
  SmallVector<ResultName, 2> results;
  if (at(TokenKind::PercentIdentifier) && parseResultNames(results))
    return failure();

  llvm::SaveAndRestore outerName(opNameLocation, currentLocation());
  bool isGeneric = at(TokenKind::String);
  const OpKind *kind = parseOpName();
  if (!kind)
    return failure();
  // Nor is the file's module, which may as well have been left out.
  if (depthLeft == limits::maxNestingDepth + 1 && !outerStart.get() &&
      kind->name() == moduleOpName)
    ++depthLeft;

  OperationState state(*kind, opNameLocation);
  if ((isGeneric ? parseGenericForm(state) : parseCustomForm(state)) ||
      (!dictionarySlots.empty() && checkDictionarySlots(state)) ||
      parseOptionalLocation(state.location) ||
      checkCount(state.types.size(), limits::maxValuesPerList, "results") ||
      checkCount(state.regions.size(), limits::maxRegionsPerOp, "regions"))
    return failure();
  if (line)
    repeatedOps.remember(*line, state, token());
  Operation *op = Operation::create(state);
  op->moveTo(block);
  if (LLVM_UNLIKELY(noteOp))
    noteOp(op, locationOf(opStart));
  return results.empty() ? ParseResult(success()) : bindResults(op, results);
}

ParseResult FileParser::parseResultNames(SmallVectorImpl<ResultName> &results) {
  do {
    if (!at(TokenKind::PercentIdentifier))
      return emitWrongTokenError("expected the name of a result");
    results.push_back({token().spelling(), 1});
    consume();
    if (!consumeIf(TokenKind::Colon))
      continue;
    if (!at(TokenKind::Integer))
      return emitWrongTokenError("expected the number of results");
    uint64_t count = token().integerValue().value_or(0);
    if (count == 0 || count > limits::maxValuesPerList)
      return emitError("a name must stand for 1 to ")
             << limits::maxValuesPerList << " results";
    results.back().count = count;
    consume();
  } while (consumeIf(TokenKind::Comma));
  return parseToken(TokenKind::Equal, "after the names of the results");
}

ParseResult FileParser::bindResults(Operation *op,
                                    ArrayRef<ResultName> results) {
  size_t total = 0;
  for (const ResultName &result : results)
    total += result.count;
  if (total != op->numResults())
    return emitError(locationOf(opStart))
           << "'" << op->name() << "' has " << op->numResults()
           << (op->numResults() == 1 ? " result" : " results") << " here, but "
           << total << (total == 1 ? " is" : " are") << " named";

  unsigned index = 0;
  for (auto [name, count] : results) {
    if (names.define(name, locationOf(name.data()), op->result(index), count))
      return failure();
    index += count;
  }
  return success();
}

const OpKind *FileParser::parseOpName() {
  if (!at(TokenKind::BareIdentifier) && !at(TokenKind::String)) {
    emitWrongTokenError("expected an op");
    return nullptr;
  }
  StringRef spelling = token().spelling();
  uint32_t index = kindSpellings.findOrPush(spelling);
  if (index == kinds.size())
    kinds.push_back({});
  CachedKind &cached = kinds[index];
  if (!cached.kind || (!cached.defaultDialect.empty() &&
                       cached.defaultDialect != defaultDialect)) {
    cached.kind = resolveOpName();
    if (!cached.kind)
      return nullptr;
    if (at(TokenKind::BareIdentifier) && !spelling.contains('.'))
      cached.defaultDialect = defaultDialect;
  }
  consume();
  return cached.kind;
}

static bool isIntegerTypeName(StringRef spelling) {
  return (spelling.consume_front("i") || spelling.consume_front("si") ||
          spelling.consume_front("ui")) &&
         !spelling.empty() && llvm::all_of(spelling, llvm::isDigit);
}

LLVM_ATTRIBUTE_NOINLINE const OpKind *FileParser::resolveOpName() {
  // This is more likely left over from the op before.
  if (isIntegerTypeName(token().spelling())) {
    emitWrongTokenError("expected an op");
    return nullptr;
  }
  bool isGeneric = at(TokenKind::String);
  std::string spelling =
      isGeneric ? token().stringValue() : token().spelling().str();
  if (spelling.empty() || StringRef(spelling).contains('\0')) {
    emitError("the name of an op cannot be empty, or hold a NUL");
    return nullptr;
  }
  std::string name = spelling;
  if (!isGeneric && !StringRef(name).contains('.') && !defaultDialect.empty())
    name = (defaultDialect + "." + spelling).str();
  if (const OpDef *def = context().findOp(name))
    return &context().opKind(*def);

  auto [prefix, mnemonic] = StringRef(name).split('.');
  const DialectDef *dialect =
      mnemonic.empty() ? nullptr : context().findDialect(prefix);
  if (isGeneric && context().allowsUnregisteredDialects() &&
      (!dialect || dialect->isPartial))
    return &context().opKind(name);
  suspectMissingBrace(reportUnknownOp(*this, spelling, name, isGeneric));
  return nullptr;
}

ParseResult FileParser::parseCustomForm(OperationState &state) {
  const OpDef &def = *state.kind->definition();
  llvm::SaveAndRestore outerDialect(defaultDialect, def.defaultDialect);
  if (def.format)
    return parseWithFormat(*this, state);
  if (def.parse)
    return parseWithHook(state);
  return emitError(opNameLocation)
         << "'" << def.name
         << "' has no custom syntax; write it in generic form, with its name "
            "in quotes";
}

//===----------------------------------------------------------------------===//
// Generic form
//===----------------------------------------------------------------------===//

ParseResult FileParser::parseGenericSuccessors(OperationState &state) {
  if (!state.kind->mayHaveTrait(Trait::Terminator))
    return emitError() << "'" << state.kind->name()
                       << "' is not a terminator, so it has no successors";
  consume();
  do {
    if (parseSuccessor(state.successors.emplace_back()))
      return failure();
  } while (consumeIf(TokenKind::Comma));
  return parseToken(TokenKind::RSquare, "to end the successors");
}

ParseResult FileParser::parseGenericForm(OperationState &state) {
  state.addsMissingRegions = false;
  SmallVector<UnresolvedOperand, 4> operands;
  if (parseToken(TokenKind::LParen, "to start the operands") ||
      parseOperandList(operands) ||
      parseToken(TokenKind::RParen, "to end the operands") ||
      (at(TokenKind::LSquare) && parseGenericSuccessors(state)))
    return failure();

  Attribute properties;
  if (consumeIf(TokenKind::Less) &&
      (parseAttribute(properties) ||
       parseToken(TokenKind::Greater, "to end the properties")))
    return failure();

  if (consumeIf(TokenKind::LParen)) {
    do {
      if (parseRegionImpl(state.addRegion(), {}))
        return failure();
    } while (consumeIf(TokenKind::Comma));
    if (parseToken(TokenKind::RParen, "to end the regions"))
      return failure();
  }

  if ((at(TokenKind::LBrace) && parseAttrDictOverDefaults(state, SlotSet())) ||
      parseToken(TokenKind::Colon, "and the type of the op"))
    return failure();
  Location typeLocation = currentLocation();
  SmallVector<Type, 4> operandTypes;
  if (at(TokenKind::LParen)) {
    if (parseFunctionalType(operandTypes, state.types))
      return failure();
  } else {
    FunctionType alias;
    if (parseType(alias))
      return failure();
    llvm::append_range(operandTypes, alias.inputs());
    state.addTypes(alias.results());
  }
  return failure(
      resolveOperands(operands, operandTypes, typeLocation, state.operands) ||
      (properties && setProperties(state, properties)));
}

//===----------------------------------------------------------------------===//
// Regions and blocks
//===----------------------------------------------------------------------===//

ParseResult FileParser::parseRegionImpl(Region &region,
                                        ArrayRef<RegionArgument> arguments) {
  const char *open = token().start;
  if (parseToken(TokenKind::LBrace, "to start a region"))
    return failure();
  if (depthLeft == 0)
    return emitError(locationOf(open))
           << "regions are nested too deeply: the limit is "
           << limits::maxNestingDepth << " levels";

  if (!arguments.empty() || !at(TokenKind::RBrace)) {
    llvm::SaveAndRestore outerDepth(depthLeft, depthLeft - 1);
    llvm::SaveAndRestore outerRegion(openRegion, {opStart, open, nullptr});
    names.enterRegion();
    Block *block = region.addBlock();
    if (parseEntryArguments(*block, arguments) ||
        (at(TokenKind::CaretIdentifier) && !parseBlockHeader(region, block)))
      return failure();
    while (!at(TokenKind::RBrace)) {
      if (at(TokenKind::Eof))
        return reportUnclosedRegion(open);
      if (at(TokenKind::CaretIdentifier)) {
        block = parseBlockHeader(region, nullptr);
        if (!block)
          return failure();
      } else if (parseOperation(*block)) {
        return failure();
      }
    }
    if (names.leaveRegion())
      return failure();
  }
  closedRegions.push_back({opStart, open, token().start});
  consume();
  return success();
}

ParseResult
FileParser::parseEntryArguments(Block &entry,
                                ArrayRef<RegionArgument> arguments) {
  if (arguments.empty() || arguments.front().name.name.empty())
    return success();
  if (at(TokenKind::CaretIdentifier))
    return emitError("the entry block cannot have a label, since the op has "
                     "named its arguments");
  if (checkCount(arguments.size(), limits::maxValuesPerList, "block arguments"))
    return failure();
  for (const RegionArgument &argument : arguments)
    if (names.defineFresh(argument.name,
                          entry.addArgument(argument.type, argument.location)))
      return failure();
  return success();
}

Block *FileParser::parseBlockHeader(Region &region, Block *entry) {
  Block *block = names.defineBlock(token().spelling(), entry);
  if (!block)
    return nullptr;
  if (!entry)
    block->moveTo(region);
  consume();

  auto parseBlockArgument = [&]() -> ParseResult {
    RegionArgument argument;
    return failure(
        parseArgument(argument, /*allowType=*/true) ||
        checkCount(block->numArguments() + 1, limits::maxValuesPerList,
                   "block arguments") ||
        names.define(argument.name.name, argument.name.location,
                     block->addArgument(argument.type, argument.location)));
  };
  if (parseCommaSeparatedList(Delimiter::OptionalParen, parseBlockArgument) ||
      parseToken(TokenKind::Colon, "after the label of a block"))
    return nullptr;
  return block;
}

/// The number of blanks before `position`, if nothing else is on its line.
static std::optional<size_t> indentationAt(StringRef text,
                                           const char *position) {
  StringRef before = text.take_front(position - text.data());
  StringRef trimmed = before.rtrim(" \t");
  if (!trimmed.empty() && trimmed.back() != '\n')
    return std::nullopt;
  return before.size() - trimmed.size();
}

/// A name such as `return` is known only directly in its own dialect's region,
/// so after a missing brace it fails before the end of the input is reached.
void FileParser::suspectMissingBrace(InFlightDiagnostic error) {
  StringRef text = lexer.text();
  if (!openRegion.open || text.count('{') <= text.count('}'))
    return;
  std::optional<size_t> outer = indentationAt(text, openRegion.op);
  std::optional<size_t> inner = indentationAt(text, opStart);
  if (outer && inner && *inner <= *outer)
    error.attachNote(locationOf(openRegion.open))
        << "going by the indentation, this '{' lacks its '}'";
}

ParseResult FileParser::reportUnclosedRegion(const char *open) {
  InFlightDiagnostic error =
      emitWrongTokenError("expected '}' before the end of the input");
  error.attachNote(locationOf(open)) << "to close this '{'";

  // After a missing brace, each later one closes a region further in than its
  // author meant. The first that is indented less than its op shows where.
  for (const RegionExtent &region : closedRegions) {
    std::optional<size_t> op = indentationAt(lexer.text(), region.op);
    std::optional<size_t> close = indentationAt(lexer.text(), region.close);
    if (region.open > open && op && close && *close < *op) {
      error.attachNote(locationOf(region.open))
          << "going by the indentation, it is this one that lacks its '}'";
      break;
    }
  }
  return error;
}
