//===- Syntax.cpp - Custom syntax of the linalg dialect -------------------===//
//
// A parser leaves out an implied body; the op gets it when it is made.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Linalg/Hooks.h"
#include "Dialect/Linalg/IR/NamedOps.h"
#include "Dialect/Linalg/IR/StructuredOp.h"
#include "IR/Builtin/AttributeCache.h"
#include "Text/Parse/FileParser.h"
#include "Text/Print/FilePrinter.h"
#include "cairn/Dialect/Arith/Ops.h"
#include "llvm/ADT/StringExtras.h"

using namespace cairn;
using namespace cairn::linalg;

//===----------------------------------------------------------------------===//
// Operands
//===----------------------------------------------------------------------===//

/// `keyword(%a, %b : t, u)`, if it is next.
static ParseResult parseOperandClause(OpParser &parser, StringRef keyword,
                                      OperationState &state) {
  if (parser.parseOptionalKeyword(keyword))
    return success();
  Location location = parser.currentLocation();
  SmallVector<UnresolvedOperand, 4> operands;
  SmallVector<Type, 4> types;
  return failure(
      parser.parseLParen() || parser.parseOperandList(operands) ||
      parser.parseColonTypeList(types) || parser.parseRParen() ||
      parser.resolveOperands(operands, types, location, state.operands));
}

/// `<{properties}>`, if it is next.
static ParseResult parseOptionalProperties(OpParser &parser,
                                           OperationState &state) {
  if (parser.parseOptionalLess())
    return success();
  Location location = parser.currentLocation();
  auto checkName = [&](NamedAttribute &entry) -> ParseResult {
    if (state.kind->findSlot(entry.name.value()))
      return success();
    return parser.emitError(location)
           << "'" << state.kind->name() << "' has no property '"
           << entry.name.value() << "'";
  };
  return failure(parser.parseAttrDictOrAlias(state, checkName) ||
                 parser.parseGreater());
}

/// `<{properties}> {attributes} ins(...) outs(...)`, each part optional.
static ParseResult parseInsAndOuts(OpParser &parser, OperationState &state,
                                   unsigned &numInputs) {
  if (parseOptionalProperties(parser, state) ||
      parser.parseOptionalAttrDict(state) ||
      parseOperandClause(parser, "ins", state))
    return failure();
  numInputs = state.operands.size();
  return parseOperandClause(parser, "outs", state);
}

static void setInsAndOuts(OperationState &state, unsigned numInputs) {
  state.setOperandSegments(
      {int32_t(numInputs), int32_t(state.operands.size() - numInputs)});
}

static void printInsAndOuts(OpPrinter &printer, Operation *operation) {
  StructuredOp op(operation);
  if (ValueRange inputs = op.inputs(); !inputs.empty())
    printer << " ins(" << inputs << " : " << inputs.types() << ')';
  if (ValueRange inits = op.inits(); !inits.empty())
    printer << " outs(" << inits << " : " << inits.types() << ')';
}

static void nameBodyArguments(Region &region, ResultNamer &namer,
                              StringRef initName) {
  // IR that does not verify is printed in generic form, which has no names.
  unsigned numInputs = StructuredOp(region.parentOp()).numInputs();
  for (Value argument : region.arguments())
    namer.setName(argument, argument.index() < numInputs ? "in" : initName);
}

void linalg::nameInsAndOuts(Region &region, ResultNamer &namer) {
  nameBodyArguments(region, namer, "out");
}

void linalg::nameInsAndInits(Region &region, ResultNamer &namer) {
  nameBodyArguments(region, namer, "init");
}

//===----------------------------------------------------------------------===//
// linalg.generic
//===----------------------------------------------------------------------===//

/// Turns `["parallel"]`, as custom syntax has it, into what the op holds. Null
/// if a string names no iterator type.
static Attribute iteratorTypesFromStrings(ArrayAttr strings) {
  Context &context = strings.context();
  AttributeCacheKey key = {&IteratorTypeAttr::definition,
                           reinterpret_cast<uintptr_t>(strings.node()), 0};
  return cachedAttribute(context, key, [&]() -> Attribute {
    SmallVector<IteratorType, 8> types;
    for (Attribute member : strings) {
      std::optional<IteratorType> type;
      if (auto keyword = dyn_cast<StringAttr>(member))
        type = parseIteratorType(keyword.value());
      else if (auto attr = dyn_cast<IteratorTypeAttr>(member))
        type = attr.value();
      if (!type)
        return {};
      types.push_back(*type);
    }
    return iteratorTypesAttr(context, types);
  });
}

/// The dictionary after the op's name, which is often an alias.
static ParseResult parseGenericTraits(OpParser &parser, OperationState &state) {
  auto readIteratorTypes = [](NamedAttribute &entry) -> ParseResult {
    if (isa<ArrayAttr>(entry.value) && entry.name.value() == "iterator_types")
      entry.value = iteratorTypesFromStrings(cast<ArrayAttr>(entry.value));
    return success();
  };
  if (parser.parseAttrDictOrAlias(state, readIteratorTypes))
    return failure();
  if (!llvm::isa_and_present<ArrayAttr>(
          state.slots[GenericOp::iteratorTypesSlot]))
    return parser.emitError()
           << "expected 'iterator_types', an array of \"parallel\" and "
              "\"reduction\"";
  return success();
}

ParseResult linalg::parseGenericOp(OpParser &parser, OperationState &state) {
  unsigned numInputs = 0;
  if (parseGenericTraits(parser, state) ||
      parseInsAndOuts(parser, state, numInputs))
    return failure();
  if (succeeded(parser.parseOptionalKeyword("attrs")) &&
      (parser.parseEqual() || parser.parseOptionalAttrDict(state)))
    return failure();
  setInsAndOuts(state, numInputs);
  return failure(parser.parseRegion(state.addRegion()) ||
                 parser.parseOptionalArrowTypeList(state.types));
}

void linalg::print(OpPrinter &printer, GenericOp op) {
  printer << " {";
  if (op.docAttr())
    printer << "doc = " << op.docAttr() << ", ";
  printer << "indexing_maps = " << op.indexingMaps() << ", iterator_types = [";
  printer.printCommaSeparated(op.iteratorTypes(), [&](Attribute type) {
    printer << '"' << keywordOf(cast<IteratorTypeAttr>(type).value()) << '"';
  });
  printer << ']';
  if (op.libraryCallAttr())
    printer << ", library_call = " << op.libraryCallAttr();
  printer << '}';
  printInsAndOuts(printer, op);
  if (!op->discardableAttrs().empty()) {
    printer << " attrs = ";
    printer.printOptionalAttrDict(op->discardableAttrs());
  }
  printer << ' ';
  printer.printRegion(op.body());
  printer.printOptionalArrowTypeList(op->resultTypes());
}

ParseResult linalg::parseYieldOp(OpParser &parser, OperationState &state) {
  Location location = parser.currentLocation();
  SmallVector<UnresolvedOperand, 2> values;
  SmallVector<Type, 2> types;
  return failure(
      parser.parseOperandList(values) || parser.parseOptionalAttrDict(state) ||
      (!values.empty() && parser.parseColonTypeList(types)) ||
      parser.resolveOperands(values, types, location, state.operands));
}

void linalg::print(OpPrinter &printer, YieldOp op) {
  if (!op.values().empty())
    printer << ' ' << op.values();
  printer.printOptionalAttrDict(op);
  if (!op.values().empty())
    printer << " : " << op.values().types();
}

//===----------------------------------------------------------------------===//
// Named ops
//===----------------------------------------------------------------------===//

ParseResult linalg::parseNamedOp(OpParser &parser, OperationState &state) {
  std::optional<unsigned> mapsSlot = state.kind->findSlot("indexing_maps");
  ArrayAttr maps;
  if (mapsSlot && succeeded(parser.parseOptionalKeyword("indexing_maps")) &&
      (parser.parseEqual() || parser.parseAttribute(maps)))
    return failure();
  unsigned numInputs = 0;
  if (parseInsAndOuts(parser, state, numInputs) ||
      parser.parseOptionalAttrDict(state))
    return failure();
  if (maps && std::exchange(state.slots[*mapsSlot], maps))
    return parser.emitError(parser.nameLocation())
           << "'indexing_maps' is given twice";
  setInsAndOuts(state, numInputs);
  return parser.parseOptionalArrowTypeList(state.types);
}

/// The custom form shows no body, so an op that has one of its own is printed
/// in generic form. Returns whether that was done.
static bool printIfBodyIsOwn(OpPrinter &printer, Operation *op) {
  if (hasImpliedBody(op))
    return false;
  FilePrinter::of(printer).printGenericFormInstead(op);
  return true;
}

static void printMapsAndOperands(OpPrinter &printer, Operation *op) {
  ArrayAttr maps = givenIndexingMaps(op);
  if (maps && maps != impliedIndexingMaps(op))
    printer << " indexing_maps = " << maps;

  const OpDef &def = *op->definition();
  AttrEntries entries;
  for (auto [slot, attr] : llvm::enumerate(def.attributes))
    if (op->slot(slot) && slot != def.operandSegmentsSlot &&
        attr.name != "indexing_maps" && attr.name != "kind")
      entries.emplace_back(attr.name, op->slot(slot));
  mergeDiscardableAttrs(op, entries);
  llvm::erase_if(entries, [](const auto &entry) {
    return entry.first == memoizedMapsName;
  });
  if (!entries.empty()) {
    printer << ' ';
    printAttrEntries(printer, entries);
  }
  printInsAndOuts(printer, op);
  printer.printOptionalArrowTypeList(op->resultTypes());
}

void linalg::printNamedOp(OpPrinter &printer, Operation *op) {
  if (!printIfBodyIsOwn(printer, op))
    printMapsAndOperands(printer, op);
}

ParseResult linalg::parseElementwiseOp(OpParser &parser,
                                       OperationState &state) {
  ElementwiseKindAttr kind;
  if (parser.parseKeyword("kind") || parser.parseEqual() ||
      parser.parseAttribute(kind) || parseNamedOp(parser, state))
    return failure();
  if (std::exchange(state.slots[ElementwiseOp::kindSlot], kind))
    return parser.emitError(parser.nameLocation()) << "'kind' is given twice";
  return success();
}

void linalg::print(OpPrinter &printer, ElementwiseOp op) {
  if (printIfBodyIsOwn(printer, op))
    return;
  printer << " kind=" << op.kindAttr();
  printMapsAndOperands(printer, op);
}

//===----------------------------------------------------------------------===//
// Ops whose results follow from their inits
//===----------------------------------------------------------------------===//

/// `ins(...) outs(...) name = [1, 0] {attributes}`. The list is the attribute
/// `listName`, and is absent if that is empty.
static ParseResult parseOperandsAndList(OpParser &parser, OperationState &state,
                                        StringRef listName,
                                        unsigned &numInputs) {
  if (parseInsAndOuts(parser, state, numInputs))
    return failure();
  for (Type type : ValueRange(state.operands).drop_front(numInputs).types())
    if (isa<RankedTensorType>(type))
      state.types.push_back(type);
  if (!listName.empty()) {
    Attribute list;
    if (parser.parseKeyword(listName) || parser.parseEqual() ||
        parser.parseStrippedDenseArray(IntegerType::get(parser.context(), 64),
                                       list))
      return failure();
    state.setAttr(listName, list);
  }
  return parser.parseOptionalAttrDict(state);
}

/// These ops tell their inputs from their inits by position, so the text must
/// divide them in the same way.
static ParseResult expectInits(OpParser &parser, const OperationState &state,
                               unsigned numInputs, unsigned numInits) {
  if (state.operands.size() == numInputs + numInits)
    return success();
  return parser.emitError(parser.nameLocation())
         << "'" << state.kind->name() << "' needs " << numInits
         << (numInits == 1 ? " output" : " outputs") << " here, but has "
         << state.operands.size() - numInputs;
}

/// For an op whose one inherent attribute is a list.
static void printOperandsAndList(OpPrinter &printer, Operation *op) {
  printInsAndOuts(printer, op);
  printer << ' ' << op->definition()->attributes.front().name << " = ";
  printer.printStrippedAttribute(op->slot(0));
  printer << ' ';
  printer.printOptionalAttrDict(op->discardableAttrs());
}

static ParseResult parseRearrangingOp(OpParser &parser, OperationState &state,
                                      StringRef listName) {
  unsigned numInputs = 0;
  return failure(parseOperandsAndList(parser, state, listName, numInputs) ||
                 expectInits(parser, state, numInputs, 1));
}

ParseResult linalg::parseTransposeOp(OpParser &parser, OperationState &state) {
  return parseRearrangingOp(parser, state, "permutation");
}

void linalg::print(OpPrinter &printer, TransposeOp op) {
  if (!printIfBodyIsOwn(printer, op))
    printOperandsAndList(printer, op);
}

ParseResult linalg::parseBroadcastOp(OpParser &parser, OperationState &state) {
  return parseRearrangingOp(parser, state, "dimensions");
}

void linalg::print(OpPrinter &printer, BroadcastOp op) {
  if (!printIfBodyIsOwn(printer, op))
    printOperandsAndList(printer, op);
}

//===----------------------------------------------------------------------===//
// linalg.map and linalg.reduce
//===----------------------------------------------------------------------===//

/// The operands of the one op in a body that is written in short: the inputs,
/// after the init if the body is a reduction's.
static SmallVector<Value, 6> shortBodyOperands(Block &body, bool isReduction) {
  SmallVector<Value, 6> operands = body.arguments().drop_back().vec();
  if (isReduction)
    operands.insert(operands.begin(), body.arguments().back());
  return operands;
}

/// `{ arith.addf {attributes} }`, if it is next. `payload` gets the op, without
/// its operands and result.
static ParseResult parseShortBody(OpParser &parser,
                                  std::optional<OperationState> &payload) {
  if (parser.parseOptionalLBrace())
    return success();
  StringRef name;
  SmallVector<NamedAttribute> entries;
  if (parser.parseKeyword(&name) || parser.parseOptionalAttrDict(entries))
    return failure();
  payload.emplace(parser.context().opKind(name), parser.nameLocation());
  for (NamedAttribute entry : entries)
    payload->setAttr(entry.name.value(), entry.value);
  return parser.parseRBrace();
}

static ParseResult parseMapOrReduce(OpParser &parser, OperationState &state,
                                    bool isReduction) {
  std::optional<OperationState> payload;
  unsigned numInputs = 0;
  if (parseShortBody(parser, payload) ||
      parseOperandsAndList(parser, state, isReduction ? "dimensions" : "",
                           numInputs) ||
      expectInits(parser, state, numInputs, isReduction ? numInputs : 1))
    return failure();

  Region &region = state.addRegion();
  if (!payload) {
    SmallVector<RegionArgument, 4> arguments;
    return failure(parser.parseArgumentList(arguments, Delimiter::Paren,
                                            /*allowType=*/true) ||
                   parser.parseRegion(region, arguments));
  }
  // The verifier reports an op without operands.
  if (state.operands.empty())
    return success();
  Block &body = addBodyBlock(region, state.operands, Location());
  payload->operands = shortBodyOperands(body, isReduction);
  payload->types.push_back(body.argumentTypes().back());
  Builder builder = Builder::atEnd(body, state.location);
  YieldOp::create(builder, builder.create(*payload)->result());
  return success();
}

/// The one op in the body of `op`, if the short form would bring it back.
static Operation *shortBodyPayload(Operation *op, bool isReduction) {
  Block &body = op->region().front();
  Operation *payload = &body.front();
  Operation *yield = &body.back();
  if (payload->next() != yield || payload->numOperands() == 0 ||
      payload->numResults() != 1 || payload->numRegions() != 0 ||
      payload->opaqueProperties() || yield->operands() != payload->results() ||
      payload->operands() != ValueRange(shortBodyOperands(body, isReduction)))
    return nullptr;
  // The name of an unregistered op may be one that needs quotes.
  bool isBare = payload->isRegistered() ||
                (llvm::isAlpha(payload->name().front()) &&
                 llvm::all_of(payload->name(), [](char c) {
                   return llvm::isAlnum(c) || c == '_' || c == '.';
                 }));
  return isBare ? payload : nullptr;
}

static void printShortBody(OpPrinter &printer, Operation *payload) {
  AttrEntries entries;
  if (const OpDef *def = payload->definition()) {
    for (auto [attr, value] : llvm::zip(def->attributes, payload->slots())) {
      auto flags = dyn_cast<arith::FastMathAttr>(value);
      if (value && !(flags && flags.value() == arith::FastMathFlags::none))
        entries.emplace_back(attr.name, value);
    }
  }
  mergeDiscardableAttrs(payload, entries);
  printer << " { " << payload->name();
  if (!entries.empty()) {
    printer << ' ';
    printAttrEntries(printer, entries);
  }
  printer << " }";
}

static void printMapOrReduce(OpPrinter &printer, Operation *op,
                             bool isReduction) {
  Operation *payload = shortBodyPayload(op, isReduction);
  if (payload)
    printShortBody(printer, payload);
  if (isReduction) {
    printOperandsAndList(printer, op);
  } else {
    printInsAndOuts(printer, op);
    printer.printOptionalAttrDict(op);
  }
  if (payload)
    return;
  printer.increaseIndent();
  printer.printNewline();
  printer << '(';
  printer.printCommaSeparated(op->region().arguments(), [&](Value argument) {
    printer.printRegionArgument(argument);
  });
  printer << ") ";
  printer.printRegion(op->region(), /*printEntryBlockArgs=*/false);
  printer.decreaseIndent();
}

ParseResult linalg::parseMapOp(OpParser &parser, OperationState &state) {
  return parseMapOrReduce(parser, state, /*isReduction=*/false);
}

void linalg::print(OpPrinter &printer, MapOp op) {
  printMapOrReduce(printer, op, /*isReduction=*/false);
}

ParseResult linalg::parseReduceOp(OpParser &parser, OperationState &state) {
  return parseMapOrReduce(parser, state, /*isReduction=*/true);
}

void linalg::print(OpPrinter &printer, ReduceOp op) {
  printMapOrReduce(printer, op, /*isReduction=*/true);
}
