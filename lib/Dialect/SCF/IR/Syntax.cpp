//===- Syntax.cpp - Custom syntax of the scf dialect ----------------------===//
//
// Operands are resolved after the regions are read, so that a name that only a
// region defines is reported as undefined.
//
//===----------------------------------------------------------------------===//

#include "Dialect/SCF/Hooks.h"
#include "Dialect/SCF/IR/Utils.h"
#include "cairn/Text/OpParser.h"
#include "cairn/Text/OpPrinter.h"

using namespace cairn;
using namespace cairn::scf;

using Operands = SmallVector<UnresolvedOperand, 4>;
using Arguments = SmallVector<RegionArgument, 4>;

/// Reads a region whose terminator may be left out.
static ParseResult parseBody(OpParser &parser, OperationState &state,
                             Region &region,
                             ArrayRef<RegionArgument> arguments = {}) {
  if (parser.parseRegion(region, arguments))
    return failure();
  Operation *made = parser.ensureTerminator(region, state);
  if (isa_and_present<InParallelOp>(made))
    made->region().addBlock();
  return success();
}

static ParseResult assignTypes(OpParser &parser, Location location,
                               MutableArrayRef<RegionArgument> arguments,
                               ArrayRef<Type> types) {
  if (arguments.size() != types.size())
    return parser.emitError(location)
           << "the loop carries " << arguments.size() << " values, but "
           << types.size() << " types are given";
  for (auto [argument, type] : llvm::zip_equal(arguments, types))
    argument.type = type;
  return success();
}

/// `(%i, %j)`
static ParseResult parseCounters(OpParser &parser, Arguments &counters) {
  if (parser.parseArgumentList(counters, Delimiter::Paren))
    return failure();
  for (RegionArgument &counter : counters)
    counter.type = IndexType::get(parser.context());
  return success();
}

static void printResultTypes(OpPrinter &printer, Operation *op) {
  if (op->numResults() != 0)
    printer << " -> (" << op->resultTypes() << ')';
}

/// Prints a region whose arguments were shown ahead, and whose terminator shows
/// only if the op has results.
static void printBody(OpPrinter &printer, Region &region) {
  printer << ' ';
  printer.printRegion(region, /*printEntryBlockArgs=*/false,
                      region.parentOp()->numResults() != 0);
}

//===----------------------------------------------------------------------===//
// scf.for
//===----------------------------------------------------------------------===//

ParseResult scf::parseForOp(OpParser &parser, OperationState &state) {
  if (succeeded(parser.parseOptionalKeyword("unsigned")))
    state.slots[ForOp::unsignedCmpSlot] = UnitAttr::get(parser.context());

  Arguments arguments(1);
  UnresolvedOperand range[3];
  if (parser.parseOperand(arguments[0].name) || parser.parseEqual() ||
      parser.parseOperand(range[0]) || parser.parseKeyword("to") ||
      parser.parseOperand(range[1]) || parser.parseKeyword("step") ||
      parser.parseOperand(range[2]))
    return failure();
  arguments[0].location = arguments[0].name.location;

  Operands inits;
  if (succeeded(parser.parseOptionalKeyword("iter_args")) &&
      (parser.parseAssignmentList(arguments, inits) ||
       parser.parseArrowTypeList(state.types) ||
       assignTypes(parser, parser.nameLocation(),
                   MutableArrayRef(arguments).drop_front(), state.types)))
    return failure();

  Type &type = arguments[0].type;
  if (failed(parser.parseOptionalColon()))
    type = IndexType::get(parser.context());
  else if (parser.parseType(type))
    return failure();

  return failure(parseBody(parser, state, state.addRegion(), arguments) ||
                 parser.resolveOperands(range, type, state.operands) ||
                 parser.resolveOperands(inits, state.types,
                                        parser.nameLocation(),
                                        state.operands) ||
                 parser.parseOptionalAttrDict(state));
}

void scf::print(OpPrinter &printer, ForOp op) {
  if (op.unsignedCmp())
    printer << " unsigned";
  printer << ' ' << inductionVar(op) << " = " << op.lowerBound() << " to "
          << op.upperBound() << " step " << op.step();
  if (!op.initArgs().empty()) {
    printer << " iter_args";
    printer.printAssignmentList(iterArgs(op), op.initArgs());
    printResultTypes(printer, op);
  }
  if (Type type = op.step().type(); !type.isIndex())
    printer << "  : " << type;
  printBody(printer, op.body());
  printer.printOptionalAttrDict(op, {ForOp::unsignedCmpSlot});
}

//===----------------------------------------------------------------------===//
// scf.while
//===----------------------------------------------------------------------===//

ParseResult scf::parseWhileOp(OpParser &parser, OperationState &state) {
  Arguments arguments;
  Operands inits;
  if (parser.at(TokenKind::LParen) &&
      parser.parseAssignmentList(arguments, inits))
    return failure();

  Location location = parser.currentLocation();
  SmallVector<Type, 4> inputs;
  return failure(
      parser.parseColon() || parser.parseFunctionalType(inputs, state.types) ||
      assignTypes(parser, location, arguments, inputs) ||
      parser.resolveOperands(inits, inputs, location, state.operands) ||
      parser.parseRegion(state.addRegion(), arguments) ||
      parser.parseKeyword("do") || parser.parseRegion(state.addRegion()) ||
      parser.parseOptionalAttrDictWithKeyword(state));
}

void scf::print(OpPrinter &printer, WhileOp op) {
  if (!op.inits().empty()) {
    printer << ' ';
    printer.printAssignmentList(op.before().arguments(), op.inits());
  }
  printer << " : ";
  printer.printFunctionalType(op);
  printer << ' ';
  printer.printRegion(op.before(), /*printEntryBlockArgs=*/false);
  printer << " do ";
  printer.printRegion(op.after());
  printer.printOptionalAttrDictWithKeyword(op);
}

//===----------------------------------------------------------------------===//
// scf.if
//===----------------------------------------------------------------------===//

ParseResult scf::parseIfOp(OpParser &parser, OperationState &state) {
  UnresolvedOperand condition;
  if (parser.parseOperand(condition) ||
      parser.resolveOperand(condition, IntegerType::get(parser.context(), 1),
                            state.operands) ||
      parser.parseOptionalArrowTypeList(state.types) ||
      parseBody(parser, state, state.addRegion()))
    return failure();
  Region &elseRegion = state.addRegion();
  if (succeeded(parser.parseOptionalKeyword("else")) &&
      parseBody(parser, state, elseRegion))
    return failure();
  return parser.parseOptionalAttrDict(state);
}

void scf::print(OpPrinter &printer, IfOp op) {
  printer << ' ' << op.condition();
  printResultTypes(printer, op);
  printBody(printer, op.thenRegion());
  if (!op.elseRegion().empty()) {
    printer << " else";
    printBody(printer, op.elseRegion());
  }
  printer.printOptionalAttrDict(op);
}

//===----------------------------------------------------------------------===//
// scf.index_switch
//===----------------------------------------------------------------------===//

ParseResult scf::parseIndexSwitchOp(OpParser &parser, OperationState &state) {
  UnresolvedOperand arg;
  if (parser.parseOperand(arg) || parser.parseOptionalAttrDict(state) ||
      (succeeded(parser.parseOptionalArrow()) &&
       parser.parseTypeList(state.types)))
    return failure();

  Region &defaultRegion = state.addRegion();
  SmallVector<int64_t> cases;
  while (succeeded(parser.parseOptionalKeyword("case")))
    if (parser.parseInteger(cases.emplace_back()) ||
        parser.parseRegion(state.addRegion()))
      return failure();
  state.slots[IndexSwitchOp::casesSlot] =
      DenseI64ArrayAttr::get(parser.context(), cases);
  return failure(parser.parseKeyword("default") ||
                 parseBody(parser, state, defaultRegion) ||
                 parser.resolveOperand(arg, IndexType::get(parser.context()),
                                       state.operands));
}

void scf::print(OpPrinter &printer, IndexSwitchOp op) {
  printer << ' ' << op.arg();
  printer.printOptionalAttrDict(op, {IndexSwitchOp::casesSlot});
  if (op->numResults() != 0)
    printer << " -> " << op->resultTypes();
  printer << ' ';
  for (auto [value, region] : llvm::zip_equal(op.cases(), op.caseRegions())) {
    printer.printNewline();
    printer << "case " << value << ' ';
    printer.printRegion(region, /*printEntryBlockArgs=*/false);
  }
  printer.printNewline();
  printer << "default ";
  Operation *yield = terminatorOf(op.defaultRegion());
  printer.printRegion(op.defaultRegion(), /*printEntryBlockArgs=*/true,
                      yield->numOperands() != 0 || yield->discardableDict());
}

//===----------------------------------------------------------------------===//
// scf.execute_region
//===----------------------------------------------------------------------===//

ParseResult scf::parseExecuteRegionOp(OpParser &parser, OperationState &state) {
  if (parser.parseOptionalArrowTypeList(state.types))
    return failure();
  if (succeeded(parser.parseOptionalKeyword("no_inline")))
    state.slots[ExecuteRegionOp::noInlineSlot] =
        UnitAttr::get(parser.context());
  return failure(parser.parseRegion(state.addRegion()) ||
                 parser.parseOptionalAttrDict(state));
}

void scf::print(OpPrinter &printer, ExecuteRegionOp op) {
  printer.printOptionalArrowTypeList(op->resultTypes());
  printer << (op.noInline() ? " no_inline " : " ");
  printer.printRegion(op.body(), /*printEntryBlockArgs=*/false);
  printer.printOptionalAttrDict(op, {ExecuteRegionOp::noInlineSlot});
}

//===----------------------------------------------------------------------===//
// scf.parallel and scf.reduce
//===----------------------------------------------------------------------===//

ParseResult scf::parseParallelOp(OpParser &parser, OperationState &state) {
  Arguments counters;
  auto parseIndices = [&] {
    Operands indices;
    return parser.parseOperandList(indices, counters.size(),
                                   Delimiter::Paren) ||
           parser.resolveOperands(indices, IndexType::get(parser.context()),
                                  state.operands);
  };
  Operands inits;
  if (parseCounters(parser, counters) || parser.parseEqual() ||
      parseIndices() || parser.parseKeyword("to") || parseIndices() ||
      parser.parseKeyword("step") || parseIndices() ||
      (succeeded(parser.parseOptionalKeyword("init")) &&
       parser.parseOperandList(inits, Delimiter::Paren)))
    return failure();

  auto rank = int32_t(counters.size());
  state.setOperandSegments({rank, rank, rank, int32_t(inits.size())});
  return failure(parser.parseOptionalArrowTypeList(state.types) ||
                 parseBody(parser, state, state.addRegion(), counters) ||
                 parser.parseOptionalAttrDict(state) ||
                 parser.resolveOperands(inits, state.types,
                                        parser.nameLocation(), state.operands));
}

void scf::print(OpPrinter &printer, ParallelOp op) {
  printer << " (" << op.body().arguments() << ") = (" << op.lowerBounds()
          << ") to (" << op.upperBounds() << ") step (" << op.steps() << ')';
  if (!op.inits().empty())
    printer << " init (" << op.inits() << ')';
  printer.printOptionalArrowTypeList(op->resultTypes());
  printer << ' ';
  printer.printRegion(op.body(), /*printEntryBlockArgs=*/false);
  printer.printOptionalAttrDict(op);
}

ParseResult scf::parseReduceOp(OpParser &parser, OperationState &state) {
  if (succeeded(parser.parseOptionalLParen()) &&
      (parser.parseOptionalTypedOperands(state.operands) ||
       parser.parseRParen()))
    return failure();
  // With nothing to reduce, a brace can only open the attributes.
  if (!state.operands.empty() && parser.at(TokenKind::LBrace) &&
      parser.parseCommaSeparatedList(
          [&] { return parser.parseRegion(state.addRegion()); }))
    return failure();
  return parser.parseOptionalAttrDict(state);
}

void scf::print(OpPrinter &printer, ReduceOp op) {
  if (!op.values().empty())
    printer << '(' << op.values() << " : " << op.values().types() << ')';
  printer << ' ';
  llvm::interleave(
      op->regions(), [&](Region &region) { printer.printRegion(region); },
      [&] { printer << ", "; });
  printer.printOptionalAttrDict(op);
}

//===----------------------------------------------------------------------===//
// scf.forall and scf.forall.in_parallel
//===----------------------------------------------------------------------===//

ParseResult scf::parseForallOp(OpParser &parser, OperationState &state) {
  Context &context = parser.context();
  Arguments arguments;
  if (parseCounters(parser, arguments))
    return failure();
  size_t rank = arguments.size();

  SmallVector<int32_t, 4> groups;
  auto parseList = [&](unsigned slot) {
    Operands values;
    SmallVector<int64_t, 4> integers;
    if (parser.parseMixedList(values, integers, Delimiter::Paren))
      return true;
    state.slots[slot] = DenseI64ArrayAttr::get(context, integers);
    groups.push_back(int32_t(values.size()));
    return failed(parser.resolveOperands(values, IndexType::get(context),
                                         state.operands));
  };
  auto fillList = [&](unsigned slot, int64_t value) {
    state.slots[slot] =
        DenseI64ArrayAttr::get(context, SmallVector<int64_t, 4>(rank, value));
    groups.push_back(0);
  };
  if (succeeded(parser.parseOptionalKeyword("in"))) {
    fillList(ForallOp::staticLowerBoundSlot, 0);
    if (parseList(ForallOp::staticUpperBoundSlot))
      return failure();
    fillList(ForallOp::staticStepSlot, 1);
  } else if (parser.parseEqual() || parseList(ForallOp::staticLowerBoundSlot) ||
             parser.parseKeyword("to") ||
             parseList(ForallOp::staticUpperBoundSlot) ||
             parser.parseKeyword("step") ||
             parseList(ForallOp::staticStepSlot)) {
    return failure();
  }

  Operands outputs;
  Location location = parser.currentLocation();
  if (succeeded(parser.parseOptionalKeyword("shared_outs")) &&
      (parser.parseAssignmentList(arguments, outputs) ||
       parser.parseOptionalArrowTypeList(state.types) ||
       assignTypes(parser, location,
                   MutableArrayRef(arguments).drop_front(rank), state.types) ||
       parser.resolveOperands(outputs, state.types, location, state.operands)))
    return failure();
  groups.push_back(int32_t(outputs.size()));
  state.setOperandSegments(groups);
  return failure(parseBody(parser, state, state.addRegion(), arguments) ||
                 parser.parseOptionalAttrDict(state));
}

static bool areAll(ArrayRef<FoldResult> entries, int64_t value) {
  return llvm::all_of(
      entries, [&](FoldResult entry) { return constantInt(entry) == value; });
}

void scf::print(OpPrinter &printer, ForallOp op) {
  auto printList = [&](StringRef prefix, ValueRange values,
                       ArrayRef<int64_t> integers) {
    printer << prefix;
    printer.printMixedList(values, integers, '(', ')');
  };
  printer << " (" << inductionVars(op) << ')';
  Grid grid = gridOf(op);
  if (areAll(grid.lowerBounds, 0) && areAll(grid.steps, 1)) {
    printList(" in ", op.dynamicUpperBounds(), op.staticUpperBound());
  } else {
    printList(" = ", op.dynamicLowerBounds(), op.staticLowerBound());
    printList(" to ", op.dynamicUpperBounds(), op.staticUpperBound());
    printList(" step ", op.dynamicSteps(), op.staticStep());
  }
  if (!op.outputs().empty()) {
    printer << " shared_outs";
    printer.printAssignmentList(sharedArgs(op), op.outputs());
    printResultTypes(printer, op);
  }
  printBody(printer, op.body());
  printer.printOptionalAttrDict(op, {ForallOp::staticLowerBoundSlot,
                                     ForallOp::staticUpperBoundSlot,
                                     ForallOp::staticStepSlot});
}

ParseResult scf::parseInParallelOp(OpParser &parser, OperationState &state) {
  Region &body = state.addRegion();
  if (parser.parseRegion(body))
    return failure();
  if (body.empty())
    body.addBlock();
  return parser.parseOptionalAttrDict(state);
}

void scf::print(OpPrinter &printer, InParallelOp op) {
  printer << ' ';
  printer.printRegion(op.body(), /*printEntryBlockArgs=*/false);
  printer.printOptionalAttrDict(op);
}
