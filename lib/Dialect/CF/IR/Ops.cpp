//===- Ops.cpp - Syntax and verifiers of the cf dialect -------------------===//
//
// The branches. What they pass to a block is checked from their definitions.
//
//===----------------------------------------------------------------------===//

#include "Dialect/CF/Hooks.h"
#include "cairn/Interfaces/ControlFlow.h"
#include "cairn/Text/OpParser.h"
#include "cairn/Text/OpPrinter.h"

using namespace cairn;
using namespace cairn::cf;

/// Adds a successor and its operands to `state`, and appends their number.
static ParseResult parseEdge(OpParser &parser, OperationState &state,
                             SmallVectorImpl<int32_t> &sizes) {
  size_t before = state.operands.size();
  if (parser.parseSuccessorAndUseList(state.successors.emplace_back(),
                                      state.operands))
    return failure();
  sizes.push_back(int32_t(state.operands.size() - before));
  return success();
}

//===----------------------------------------------------------------------===//
// cf.br
//===----------------------------------------------------------------------===//

ParseResult cf::parseBranchOp(OpParser &parser, OperationState &state) {
  return failure(parser.parseSuccessorAndUseList(
                     state.successors.emplace_back(), state.operands) ||
                 parser.parseOptionalAttrDict(state));
}

void cf::print(OpPrinter &printer, BranchOp op) {
  printer << ' ';
  printer.printSuccessorAndUseList(op.dest(), op.destOperands());
  printer.printOptionalAttrDict(op);
}

//===----------------------------------------------------------------------===//
// cf.cond_br
//===----------------------------------------------------------------------===//

ParseResult cf::parseCondBranchOp(OpParser &parser, OperationState &state) {
  Context &context = parser.context();
  UnresolvedOperand condition;
  if (parser.parseOperand(condition) ||
      parser.resolveOperand(condition, IntegerType::get(context, 1),
                            state.operands))
    return failure();
  if (succeeded(parser.parseOptionalKeyword("weights")) &&
      (parser.parseLParen() ||
       parser.parseStrippedDenseArray(
           IntegerType::get(context, 32),
           state.slots[CondBranchOp::branchWeightsSlot]) ||
       parser.parseRParen()))
    return failure();

  SmallVector<int32_t, 3> sizes = {1};
  if (parser.parseComma() || parseEdge(parser, state, sizes) ||
      parser.parseComma() || parseEdge(parser, state, sizes))
    return failure();
  state.setOperandSegments(sizes);
  return parser.parseOptionalAttrDict(state);
}

void cf::print(OpPrinter &printer, CondBranchOp op) {
  printer << ' ' << op.condition();
  if (Attribute weights = op.branchWeightsAttr()) {
    printer << " weights(";
    printer.printStrippedAttribute(weights);
    printer << ')';
  }
  printer << ", ";
  printer.printSuccessorAndUseList(op.trueDest(), op.trueOperands());
  printer << ", ";
  printer.printSuccessorAndUseList(op.falseDest(), op.falseOperands());
  printer.printOptionalAttrDict(op, {CondBranchOp::branchWeightsSlot});
}

LogicalResult cf::verify(CondBranchOp op) {
  ArrayRef<int32_t> weights = op.branchWeights();
  if (weights.empty())
    return success();
  if (weights.size() != 2)
    return op.emitOpError() << "needs 2 weights, but has " << weights.size();
  if (weights[0] == 0 && weights[1] == 0)
    return op.emitOpError() << "needs a weight that is not zero";
  return success();
}

//===----------------------------------------------------------------------===//
// cf.switch
//===----------------------------------------------------------------------===//

ParseResult cf::parseSwitchOp(OpParser &parser, OperationState &state) {
  UnresolvedOperand flag;
  IntegerType type;
  SmallVector<int32_t, 3> groups = {1};
  if (parser.parseOperand(flag) || parser.parseColonType(type) ||
      parser.resolveOperand(flag, type, state.operands) ||
      parser.parseComma() || parser.parseLSquare() ||
      parser.parseKeyword("default") || parser.parseColon() ||
      parseEdge(parser, state, groups))
    return failure();

  size_t firstCaseOperand = state.operands.size();
  SmallVector<APInt> values;
  SmallVector<int32_t> caseSizes;
  while (succeeded(parser.parseOptionalComma())) {
    APInt value;
    if (parser.parseInteger(value) || parser.parseColon() ||
        parseEdge(parser, state, caseSizes))
      return failure();
    values.push_back(value.sextOrTrunc(type.width()));
  }
  if (parser.parseRSquare())
    return failure();

  groups.push_back(int32_t(state.operands.size() - firstCaseOperand));
  state.setOperandSegments(groups);
  state.slots[SwitchOp::caseOperandSegmentsSlot] =
      DenseI32ArrayAttr::get(parser.context(), caseSizes);
  if (!values.empty())
    state.slots[SwitchOp::caseValuesSlot] = DenseElementsAttr::get(
        VectorType::get(int64_t(values.size()), type), values);
  return parser.parseOptionalAttrDict(state);
}

void cf::print(OpPrinter &printer, SwitchOp op) {
  printer << ' ' << op.flag() << " : " << op.flag().type() << ", [";
  printer.printNewline();
  printer << "  default: ";
  printer.printSuccessorAndUseList(op.defaultDest(), op.defaultOperands());
  if (DenseElementsAttr values = op.caseValues()) {
    ValueRange rest = op.caseOperands();
    for (auto [index, size] : llvm::enumerate(op.caseOperandSegments())) {
      printer << ',';
      printer.printNewline();
      printer << "  ";
      // Unsigned, but for a number too large for mlir-opt to read back.
      APInt value = values.intAt(index);
      printer.printInteger(value, /*isSigned=*/value.getBitWidth() >= 64);
      printer << ": ";
      printer.printSuccessorAndUseList(op->successor(index + 1),
                                       rest.take_front(size));
      rest = rest.drop_front(size);
    }
    printer.printNewline();
  }
  printer << ']';
  printer.printOptionalAttrDict(
      op, {SwitchOp::caseValuesSlot, SwitchOp::caseOperandSegmentsSlot});
}

LogicalResult cf::verify(SwitchOp op) {
  DenseElementsAttr values = op.caseValues();
  if (values && values.elementType() != op.flag().type())
    return op.emitOpError()
           << "has a flag of type '" << op.flag().type()
           << "', but cases of type '" << values.elementType() << "'";
  int64_t numValues = values ? values.numElements() : 0;
  int64_t numCases = op->numSuccessors() - 1;
  if (numValues != numCases)
    return op.emitOpError() << "has " << numValues << " case values for "
                            << numCases << " case blocks";
  return success();
}
