//===- Syntax.cpp - Syntax of affine arithmetic and control flow ----------===//
//
// The ops that touch memory are in AccessSyntax.cpp.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Affine/Hooks.h"
#include "Dialect/Affine/IR/Utils.h"
#include "cairn/Text/OpParser.h"
#include "cairn/Text/OpPrinter.h"
#include "llvm/ADT/MapVector.h"

using namespace cairn;
using namespace cairn::affine;

using Operands = SmallVector<UnresolvedOperand, 4>;

static ParseResult resolveIndices(OpParser &parser,
                                  ArrayRef<UnresolvedOperand> operands,
                                  SmallVectorImpl<Value> &values) {
  return parser.resolveOperands(operands, IndexType::get(parser.context()),
                                values);
}

/// `(dimensions)[symbols]`, for a map or a set.
template <typename MapOrSet>
static ParseResult parseInputs(OpParser &parser, OperationState &state,
                               MapOrSet map, bool checksRoles = true) {
  Operands inputs;
  if (parser.parseOperandList(inputs, Delimiter::Paren))
    return failure();
  size_t numDims = inputs.size();
  if (parser.parseOperandList(inputs, Delimiter::OptionalSquare) ||
      resolveIndices(parser, inputs, state.operands))
    return failure();
  if (inputs.size() != map.numInputs() ||
      (checksRoles && numDims != map.numDims()))
    return parser.emitError(parser.nameLocation())
           << "expected " << map.numDims() << " dimensions and "
           << map.numSymbols() << " symbols, but found " << numDims << " and "
           << inputs.size() - numDims;
  return success();
}

static void printInputs(OpPrinter &printer, ValueRange inputs,
                        unsigned numDims) {
  printer << '(' << inputs.take_front(numDims) << ')';
  if (inputs.size() != numDims)
    printer << '[' << inputs.drop_front(numDims) << ']';
}

static void printAppliedMap(OpPrinter &printer, AppliedMap applied) {
  printer << Attribute(AffineMapAttr::get(applied.map));
  printInputs(printer, applied.operands, applied.map.numDims());
}

static ParseResult parseBody(OpParser &parser, OperationState &state,
                             Region &region,
                             ArrayRef<RegionArgument> arguments = {}) {
  if (parser.parseRegion(region, arguments))
    return failure();
  parser.ensureTerminator(region, state);
  return success();
}

static void printBody(OpPrinter &printer, Region &region) {
  printer << ' ';
  printer.printRegion(region, /*printEntryBlockArgs=*/false,
                      region.parentOp()->numResults() != 0);
}

//===----------------------------------------------------------------------===//
// affine.apply, affine.min and affine.max
//===----------------------------------------------------------------------===//

ParseResult affine::parseMapOp(OpParser &parser, OperationState &state) {
  AffineMapAttr map;
  if (parser.parseAttribute(map))
    return failure();
  state.slots[ApplyOp::mapSlot] = map;
  state.types.push_back(IndexType::get(parser.context()));
  bool checksRoles = state.kind->definition() == &ApplyOp::definition;
  return failure(parseInputs(parser, state, map.value(), checksRoles) ||
                 parser.parseOptionalAttrDict(state));
}

void affine::printMapOp(OpPrinter &printer, Operation *op) {
  auto map = cast<AffineMapAttr>(op->slot(ApplyOp::mapSlot));
  printer << ' ';
  printAppliedMap(printer, {map.value(), op->operands()});
  printer.printOptionalAttrDict(op, {ApplyOp::mapSlot});
}

//===----------------------------------------------------------------------===//
// affine.delinearize_index and affine.linearize_index
//===----------------------------------------------------------------------===//

/// `keyword (%size, 4) {attributes} :`
static ParseResult parseBasis(OpParser &parser, OperationState &state,
                              StringRef keyword, unsigned slot,
                              Operands &operands) {
  SmallVector<int64_t, 4> sizes;
  if (parser.parseKeyword(keyword) ||
      parser.parseMixedList(operands, sizes, Delimiter::Paren))
    return failure();
  state.slots[slot] = DenseI64ArrayAttr::get(parser.context(), sizes);
  return failure(parser.parseOptionalAttrDict(state) || parser.parseColon());
}

ParseResult affine::parseDelinearizeIndexOp(OpParser &parser,
                                            OperationState &state) {
  Operands operands(1);
  return failure(parser.parseOperand(operands[0]) ||
                 parseBasis(parser, state, "into",
                            DelinearizeIndexOp::staticBasisSlot, operands) ||
                 parser.parseTypeList(state.types) ||
                 resolveIndices(parser, operands, state.operands));
}

void affine::print(OpPrinter &printer, DelinearizeIndexOp op) {
  printer << ' ' << op.linearIndex() << " into ";
  printer.printMixedList(op.dynamicBasis(), op.staticBasis(), '(', ')');
  printer.printOptionalAttrDict(op, {DelinearizeIndexOp::staticBasisSlot});
  printer << " : " << op->resultTypes();
}

ParseResult affine::parseLinearizeIndexOp(OpParser &parser,
                                          OperationState &state) {
  if (succeeded(parser.parseOptionalKeyword("disjoint")))
    state.slots[LinearizeIndexOp::disjointSlot] =
        UnitAttr::get(parser.context());
  Operands operands;
  if (parser.parseOperandList(operands, Delimiter::Square))
    return failure();
  auto numDigits = int32_t(operands.size());
  if (parseBasis(parser, state, "by", LinearizeIndexOp::staticBasisSlot,
                 operands))
    return failure();
  state.setOperandSegments({numDigits, int32_t(operands.size()) - numDigits});
  return failure(parser.parseType(state.types.emplace_back()) ||
                 resolveIndices(parser, operands, state.operands));
}

void affine::print(OpPrinter &printer, LinearizeIndexOp op) {
  printer << (isDisjoint(op) ? " disjoint [" : " [") << op.multiIndex()
          << "] by ";
  printer.printMixedList(op.dynamicBasis(), op.staticBasis(), '(', ')');
  printer.printOptionalAttrDict(
      op, {LinearizeIndexOp::staticBasisSlot, LinearizeIndexOp::disjointSlot});
  printer << " : index";
}

//===----------------------------------------------------------------------===//
// affine.for
//===----------------------------------------------------------------------===//

/// An integer, a symbol, or a map and its operands. `keyword` is `min` or
/// `max`.
static ParseResult parseLoopBound(OpParser &parser, OperationState &state,
                                  StringRef keyword, unsigned slot) {
  Context &context = parser.context();
  bool hasKeyword = succeeded(parser.parseOptionalKeyword(keyword));
  if (parser.at(TokenKind::PercentIdentifier)) {
    UnresolvedOperand symbol;
    state.slots[slot] = AffineMapAttr::get(AffineMap::symbolIdentity(context));
    return failure(parser.parseOperand(symbol) ||
                   resolveIndices(parser, symbol, state.operands));
  }

  Location location = parser.currentLocation();
  Attribute bound;
  if (parser.parseAttribute(bound, IndexType::get(context)))
    return failure();
  if (auto integer = dyn_cast<IntegerAttr>(bound)) {
    state.slots[slot] =
        AffineMapAttr::get(AffineMap::constant(context, integer.sext()));
    return success();
  }
  auto map = dyn_cast<AffineMapAttr>(bound);
  if (!map)
    return parser.emitError(parser.nameLocation(),
                            "a loop bound is an integer, a value or a map");
  state.slots[slot] = map;
  if (parseInputs(parser, state, map.value()))
    return failure();
  if (map.value().numResults() > 1 && !hasKeyword)
    return parser.emitError(location)
           << "expected '" << keyword << "' before a map with several results";
  return success();
}

static void printLoopBound(OpPrinter &printer, AppliedMap bound,
                           StringRef keyword) {
  AffineMap map = bound.map;
  if (map.numInputs() == 0 && map.isSingleConstant()) {
    printer << map.singleConstantResult();
  } else if (map.numResults() == 1 && map.numInputs() == 1 &&
             isa<AffineSymbolExpr>(map.result(0))) {
    printer << bound.operands[0];
  } else {
    if (map.numResults() != 1)
      printer << keyword << ' ';
    printAppliedMap(printer, bound);
  }
}

ParseResult affine::parseForOp(OpParser &parser, OperationState &state) {
  Type index = IndexType::get(parser.context());
  SmallVector<RegionArgument, 4> arguments(1);
  if (parser.parseArgument(arguments[0]) || parser.parseEqual() ||
      parseLoopBound(parser, state, "max", ForOp::lowerBoundMapSlot))
    return failure();
  arguments[0].type = index;
  auto numLower = int32_t(state.operands.size());
  if (parser.parseKeyword("to") ||
      parseLoopBound(parser, state, "min", ForOp::upperBoundMapSlot))
    return failure();
  auto numUpper = int32_t(state.operands.size()) - numLower;

  IntegerAttr step;
  if (failed(parser.parseOptionalKeyword("step")))
    step = IntegerAttr::get(index, 1);
  else if (parser.parseAttribute(step, index))
    return failure();
  state.slots[ForOp::stepSlot] = step;

  Operands inits;
  if (succeeded(parser.parseOptionalKeyword("iter_args")) &&
      (parser.parseAssignmentList(arguments, inits) ||
       parser.parseArrowTypeList(state.types) ||
       parser.resolveOperands(inits, state.types, parser.nameLocation(),
                              state.operands)))
    return failure();
  for (auto [argument, type] :
       llvm::zip_equal(llvm::drop_begin(arguments), state.types))
    argument.type = type;
  state.setOperandSegments({numLower, numUpper, int32_t(inits.size())});
  return failure(parseBody(parser, state, state.addRegion(), arguments) ||
                 parser.parseOptionalAttrDict(state));
}

void affine::print(OpPrinter &printer, ForOp op) {
  ValueRange arguments = op.body().arguments();
  printer << ' ';
  printer.printRegionArgument(arguments[0], {}, /*omitType=*/true);
  printer << " = ";
  printLoopBound(printer, lowerBound(op), "max");
  printer << " to ";
  printLoopBound(printer, upperBound(op), "min");
  if (op.step() != 1)
    printer << " step " << op.step();
  if (op->numResults() != 0) {
    printer << " iter_args";
    printer.printAssignmentList(arguments.drop_front(), op.inits());
    printer << " -> (" << op->resultTypes() << ')';
  }
  printBody(printer, op.body());
  printer.printOptionalAttrDict(
      op,
      {ForOp::lowerBoundMapSlot, ForOp::upperBoundMapSlot, ForOp::stepSlot});
}

//===----------------------------------------------------------------------===//
// affine.if
//===----------------------------------------------------------------------===//

ParseResult affine::parseIfOp(OpParser &parser, OperationState &state) {
  IntegerSetAttr set;
  if (parser.parseAttribute(set) || parseInputs(parser, state, set.value()) ||
      parser.parseOptionalArrowTypeList(state.types) ||
      parseBody(parser, state, state.addRegion()))
    return failure();
  state.slots[IfOp::conditionSlot] = set;
  Region &elseRegion = state.addRegion();
  if (succeeded(parser.parseOptionalKeyword("else")) &&
      parseBody(parser, state, elseRegion))
    return failure();
  return parser.parseOptionalAttrDict(state);
}

void affine::print(OpPrinter &printer, IfOp op) {
  printer << ' ' << op->slot(IfOp::conditionSlot);
  printInputs(printer, op->operands(), op.condition().numDims());
  printer.printOptionalArrowTypeList(op->resultTypes());
  printBody(printer, op.thenRegion());
  if (!op.elseRegion().empty()) {
    printer << " else";
    printBody(printer, op.elseRegion());
  }
  printer.printOptionalAttrDict(op, {IfOp::conditionSlot});
}

//===----------------------------------------------------------------------===//
// affine.parallel
//===----------------------------------------------------------------------===//

namespace {

/// Gathers the bounds of all dimensions into one map, with each value once.
class GroupedBounds {
public:
  /// Reads an expression, or `keyword(expressions)`.
  ParseResult parseGroup(OpParser &parser, StringRef keyword);
  void addTo(OperationState &state, unsigned mapSlot, unsigned groupsSlot);

private:
  llvm::MapVector<Value, AffineExpr> dims;
  llvm::MapVector<Value, AffineExpr> symbols;
  SmallVector<AffineExpr> results;
  SmallVector<APInt> groupSizes;
};

} // namespace

ParseResult GroupedBounds::parseGroup(OpParser &parser, StringRef keyword) {
  Context &context = parser.context();
  Operands operands;
  AffineMap map;
  if (succeeded(parser.parseOptionalKeyword(keyword))) {
    if (parser.parseAffineMapOfSSAIds(operands, map, Delimiter::Paren))
      return failure();
  } else {
    Operands symbolOperands;
    AffineExpr expr;
    if (parser.parseAffineExprOfSSAIds(operands, symbolOperands, expr))
      return failure();
    map = AffineMap::get(operands.size(), symbolOperands.size(), expr);
    operands.append(symbolOperands);
  }

  SmallVector<Value, 4> values;
  if (resolveIndices(parser, operands, values))
    return failure();
  SmallVector<AffineExpr, 4> inputs;
  for (Value dim : ArrayRef(values).take_front(map.numDims()))
    inputs.push_back(dims.insert({dim, AffineExpr::dim(context, dims.size())})
                         .first->second);
  for (Value symbol : ArrayRef(values).drop_front(map.numDims()))
    inputs.push_back(
        symbols.insert({symbol, AffineExpr::symbol(context, symbols.size())})
            .first->second);
  for (AffineExpr result : map.results())
    results.push_back(result.replaceDimsAndSymbols(
        ArrayRef(inputs).take_front(map.numDims()),
        ArrayRef(inputs).drop_front(map.numDims())));
  groupSizes.emplace_back(32, map.numResults());
  return success();
}

void GroupedBounds::addTo(OperationState &state, unsigned mapSlot,
                          unsigned groupsSlot) {
  Context &context = state.context();
  llvm::append_range(state.operands, dims.keys());
  llvm::append_range(state.operands, symbols.keys());
  state.slots[mapSlot] = AffineMapAttr::get(
      AffineMap::get(context, dims.size(), symbols.size(), results));
  state.slots[groupsSlot] = DenseElementsAttr::get(
      RankedTensorType::get(int64_t(groupSizes.size()),
                            IntegerType::get(context, 32)),
      groupSizes);
}

static ParseResult parseGroupedBounds(OpParser &parser, OperationState &state,
                                      StringRef keyword, unsigned mapSlot,
                                      unsigned groupsSlot) {
  GroupedBounds bounds;
  if (parser.parseCommaSeparatedList(
          Delimiter::Paren, [&] { return bounds.parseGroup(parser, keyword); }))
    return failure();
  bounds.addTo(state, mapSlot, groupsSlot);
  return success();
}

static void printGroupedBounds(OpPrinter &printer, AppliedMap bounds,
                               DenseElementsAttr groups, StringRef keyword) {
  printer << '(';
  printer.printCommaSeparated(
      splitByGroup(bounds, groups), [&](AppliedMap group) {
        bool isSingle = group.map.numResults() == 1;
        if (!isSingle)
          printer << keyword << '(';
        printer.printAffineMapOfSSAIds(group.map, group.operands);
        if (!isSingle)
          printer << ')';
      });
  printer << ')';
}

static ParseResult parseSteps(OpParser &parser, OperationState &state,
                              size_t rank) {
  SmallVector<int64_t, 4> steps(rank, 1);
  if (succeeded(parser.parseOptionalKeyword("step"))) {
    Operands operands;
    AffineMap map;
    if (parser.parseAffineMapOfSSAIds(operands, map, Delimiter::Paren))
      return failure();
    if (!map.isConstant())
      return parser.emitError(parser.nameLocation(),
                              "the steps of the loop must be constant");
    steps.clear();
    for (AffineExpr step : map.results())
      steps.push_back(*step.asConstant());
  }
  state.slots[ParallelOp::stepsSlot] =
      ArrayAttr::getI64(parser.context(), steps);
  return success();
}

static ParseResult parseReductions(OpParser &parser, OperationState &state) {
  SmallVector<int64_t, 4> kinds;
  auto parseKind = [&]() -> ParseResult {
    Location location = parser.currentLocation();
    std::string name;
    if (parser.parseString(&name))
      return failure();
    std::optional<arith::AtomicRMWKind> kind = arith::parseAtomicRMWKind(name);
    if (!kind)
      return parser.emitError(location) << "unknown reduction '" << name << "'";
    kinds.push_back(int64_t(*kind));
    return success();
  };
  if (succeeded(parser.parseOptionalKeyword("reduce")) &&
      parser.parseCommaSeparatedList(Delimiter::Paren, parseKind))
    return failure();
  state.slots[ParallelOp::reductionsSlot] =
      ArrayAttr::getI64(parser.context(), kinds);
  return success();
}

ParseResult affine::parseParallelOp(OpParser &parser, OperationState &state) {
  SmallVector<RegionArgument, 4> counters;
  if (parser.parseArgumentList(counters, Delimiter::Paren))
    return failure();
  for (RegionArgument &counter : counters)
    counter.type = IndexType::get(parser.context());
  return failure(
      parser.parseEqual() ||
      parseGroupedBounds(parser, state, "max", ParallelOp::lowerBoundsMapSlot,
                         ParallelOp::lowerBoundsGroupsSlot) ||
      parser.parseKeyword("to") ||
      parseGroupedBounds(parser, state, "min", ParallelOp::upperBoundsMapSlot,
                         ParallelOp::upperBoundsGroupsSlot) ||
      parseSteps(parser, state, counters.size()) ||
      parseReductions(parser, state) ||
      parser.parseOptionalArrowTypeList(state.types) ||
      parseBody(parser, state, state.addRegion(), counters) ||
      parser.parseOptionalAttrDict(state));
}

void affine::print(OpPrinter &printer, ParallelOp op) {
  printer << " (" << op.body().arguments() << ") = ";
  printGroupedBounds(printer, lowerBounds(op), op.lowerBoundsGroups(), "max");
  printer << " to ";
  printGroupedBounds(printer, upperBounds(op), op.upperBoundsGroups(), "min");

  auto steps = llvm::map_range(op.steps().values(), [](Attribute step) {
    return cast<IntegerAttr>(step).sext();
  });
  if (llvm::any_of(steps, [](int64_t step) { return step != 1; })) {
    printer << " step (";
    printer.printCommaSeparated(steps);
    printer << ')';
  }
  if (op->numResults() != 0) {
    printer << " reduce (";
    printer.printCommaSeparated(op->results(), [&](Value result) {
      printer.printString(keywordOf(reductionKind(op, result.index())));
    });
    printer << ") -> (" << op->resultTypes() << ')';
  }
  printBody(printer, op.body());
  printer.printOptionalAttrDict(
      op, {ParallelOp::reductionsSlot, ParallelOp::stepsSlot,
           ParallelOp::lowerBoundsMapSlot, ParallelOp::lowerBoundsGroupsSlot,
           ParallelOp::upperBoundsMapSlot, ParallelOp::upperBoundsGroupsSlot});
}
