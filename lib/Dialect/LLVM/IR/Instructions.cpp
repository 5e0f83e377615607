//===- Instructions.cpp - Syntax of irregular instructions ----------------===//

#include "Dialect/LLVM/IR/Keywords.h"
#include "Dialect/LLVM/IR/Types.h"
#include "cairn/Interfaces/ControlFlow.h"
#include "cairn/Text/OpPrinter.h"

namespace cairn::LLVM {

/// An enum's keyword, bare or in quotes, as an integer attribute.
static ParseResult parseCase(OpParser &p, const EnumDef &choices,
                             Attribute &slot, unsigned width = 64) {
  uint64_t value = 0;
  if (p.parseEnumValue(choices, value))
    return failure();
  slot = IntegerAttr::get(IntegerType::get(p.context(), width), int64_t(value));
  return success();
}

static ParseResult parseOperandPair(OpParser &p,
                                    SmallVectorImpl<UnresolvedOperand> &pair) {
  return failure(p.parseOperand(pair.emplace_back()) || p.parseComma() ||
                 p.parseOperand(pair.emplace_back()));
}

template <typename T>
static ParseResult parseIntegerList(OpParser &p, Attribute &slot) {
  SmallVector<T> values;
  if (p.parseCommaSeparatedList(Delimiter::Square, [&] {
        return p.parseInteger(values.emplace_back());
      }))
    return failure();
  slot = DenseArrayOf<T>::get(p.context(), values);
  return success();
}

//===----------------------------------------------------------------------===//
// Comparisons
//===----------------------------------------------------------------------===//

static_assert(ICmpOp::predicateSlot == FCmpOp::predicateSlot);

static ParseResult parseComparison(OpParser &p, OperationState &state,
                                   const EnumDef &predicates) {
  SmallVector<UnresolvedOperand, 2> operands;
  Type type;
  if (!p.at(TokenKind::String))
    return p.emitError("expected a predicate in quotes");
  if (parseCase(p, predicates, state.slots[ICmpOp::predicateSlot]) ||
      parseOperandPair(p, operands) || p.parseOptionalAttrDict(state) ||
      p.parseColonType(type))
    return failure();
  state.types.push_back(boolLike(type));
  return p.resolveOperands(operands, type, state.operands);
}

static void printComparison(OpPrinter &p, Operation *op, StringRef predicate) {
  p << " \"" << predicate << "\" " << op->operands();
  p.printOptionalAttrDict(op, {ICmpOp::predicateSlot});
  p << " : " << op->operand(0).type();
}

ParseResult parseICmpOp(OpParser &p, OperationState &state) {
  return parseComparison(p, state, iCmpPredicateEnum);
}
ParseResult parseFCmpOp(OpParser &p, OperationState &state) {
  return parseComparison(p, state, fCmpPredicateEnum);
}
void print(OpPrinter &p, ICmpOp op) {
  printComparison(p, op, keywordOf(op.predicate()));
}
void print(OpPrinter &p, FCmpOp op) {
  printComparison(p, op, keywordOf(op.predicate()));
}

//===----------------------------------------------------------------------===//
// Vectors and aggregates
//===----------------------------------------------------------------------===//

/// `[numbers] attr-dict : type`. Upstream ends these lines with a space.
template <typename T>
static void printSelection(OpPrinter &p, Operation *op, ArrayRef<T> numbers) {
  p << '[';
  p.printCommaSeparated(numbers);
  p << ']';
  p.printOptionalAttrDict(op, {0});
  p << " : " << op->operand(0).type() << ' ';
}

ParseResult parseShuffleVectorOp(OpParser &p, OperationState &state) {
  SmallVector<UnresolvedOperand, 2> operands;
  Attribute &mask = state.slots[ShuffleVectorOp::maskSlot];
  VectorType type;
  if (parseOperandPair(p, operands) || parseIntegerList<int32_t>(p, mask))
    return failure();
  auto lanes = int64_t(cast<DenseArrayAttr>(mask).size());
  if (p.parseOptionalAttrDict(state) || p.parseColonType(type))
    return failure();
  if (!isVectorType(type) || lanes == 0)
    return p.emitError(p.nameLocation(),
                       "expected a 1-D vector type and at least one lane");
  state.types.push_back(
      VectorType::get(lanes, type.elementType(), type.scalableDims()));
  return p.resolveOperands(operands, type, state.operands);
}

void print(OpPrinter &p, ShuffleVectorOp op) {
  p << ' ' << op->operands() << ' ';
  printSelection(p, op, op.mask());
}

/// `%container[position] attr-dict : type`, into the first operand.
static ParseResult parseMemberAccess(OpParser &p, OperationState &state,
                                     Type &member) {
  UnresolvedOperand container;
  Type type;
  if (p.parseOperand(container) || parseIntegerList<int64_t>(p, state.slots[0]))
    return failure();
  ArrayRef<int64_t> position = cast<DenseI64ArrayAttr>(state.slots[0]).values();
  if (p.parseOptionalAttrDict(state) || p.parseColonType(type))
    return failure();
  member = memberType(type, position);
  if (!member)
    return p.emitError(p.nameLocation())
           << type << " has no member at [" << position << "]";
  return p.resolveOperand(container, type, state.operands);
}

ParseResult parseExtractValueOp(OpParser &p, OperationState &state) {
  return parseMemberAccess(p, state, state.types.emplace_back());
}

void print(OpPrinter &p, ExtractValueOp op) {
  p << ' ' << op.container();
  printSelection(p, op, op.position());
}

ParseResult parseInsertValueOp(OpParser &p, OperationState &state) {
  UnresolvedOperand value;
  Type member;
  if (p.parseOperand(value) || p.parseComma() ||
      parseMemberAccess(p, state, member))
    return failure();
  state.types.push_back(state.operands[0].type());
  return p.resolveOperand(value, member, state.operands);
}

void print(OpPrinter &p, InsertValueOp op) {
  p << ' ' << op.value() << ", " << op.container();
  printSelection(p, op, op.position());
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

ParseResult parseAllocaOp(OpParser &p, OperationState &state) {
  parseOptionalFlag(p, "inalloca", state.slots[AllocaOp::inallocaSlot]);
  UnresolvedOperand count;
  Type element;
  SmallVector<Type, 1> inputs;
  if (p.parseOperand(count) || p.parseKeywordType("x", element) ||
      p.parseOptionalAttrDict(state) || p.parseColon() ||
      p.parseFunctionalType(inputs, state.types))
    return failure();
  state.slots[AllocaOp::elemTypeSlot] = TypeAttr::get(element);
  Attribute &alignment = state.slots[AllocaOp::alignmentSlot];
  if (auto number = dyn_cast<IntegerAttr>(alignment); number && number.isZero())
    alignment = Attribute();
  return p.resolveOperands(count, inputs, count.location, state.operands);
}

void print(OpPrinter &p, AllocaOp op) {
  p << (op.inalloca() ? " inalloca " : " ") << op.count() << " x "
    << op.elemType();
  SlotSet elided = {AllocaOp::elemTypeSlot, AllocaOp::inallocaSlot};
  if (op.alignment() == 0)
    elided.add(AllocaOp::alignmentSlot);
  p.printOptionalAttrDict(op, elided);
  p << " : ";
  p.printFunctionalType(op);
}

ParseResult parseGEPOp(OpParser &p, OperationState &state) {
  if (p.at(TokenKind::BareIdentifier) &&
      parseCase(p, gEPFlagsEnum, state.slots[GEPOp::noWrapFlagsSlot], 32))
    return failure();

  SmallVector<UnresolvedOperand, 4> operands;
  SmallVector<int32_t, 4> indices;
  auto parseIndex = [&]() -> ParseResult {
    if (OptionalParseResult result =
            p.parseOptionalInteger(indices.emplace_back(dynamicGEPIndex)))
      return *result;
    return p.parseOperand(operands.emplace_back());
  };
  SmallVector<Type, 4> inputs;
  Type element;
  if (p.parseOperand(operands.emplace_back()) || p.parseLSquare() ||
      p.parseCommaSeparatedList(parseIndex) || p.parseRSquare() ||
      p.parseOptionalAttrDict(state) || p.parseColon() ||
      p.parseFunctionalType(inputs, state.types) || p.parseComma() ||
      p.parseType(element))
    return failure();
  state.slots[GEPOp::elemTypeSlot] = TypeAttr::get(element);
  state.slots[GEPOp::rawConstantIndicesSlot] =
      DenseI32ArrayAttr::get(p.context(), indices);
  return p.resolveOperands(operands, inputs, p.nameLocation(), state.operands);
}

void print(OpPrinter &p, GEPOp op) {
  GEPFlags flags = op.noWrapFlags();
  bool isSigned = hasAll(flags, GEPFlags::nusw);
  if (isSigned)
    p << (hasAll(flags, GEPFlags::inbounds) ? " inbounds" : " nusw");
  if (hasAll(flags, GEPFlags::nuw))
    p << (isSigned ? "|nuw" : " nuw");
  p << ' ' << op.base() << '[';
  unsigned nextOperand = 1;
  p.printCommaSeparated(op.rawConstantIndices(), [&](int32_t index) {
    if (index == dynamicGEPIndex)
      p << op->operand(nextOperand++);
    else
      p << index;
  });
  p << ']';
  p.printOptionalAttrDict(op, {GEPOp::elemTypeSlot, GEPOp::noWrapFlagsSlot,
                               GEPOp::rawConstantIndicesSlot});
  p << " : ";
  p.printFunctionalType(op);
  p << ", " << op.elemType();
}

ParseResult parseCmpXchgOp(OpParser &p, OperationState &state) {
  parseOptionalFlag(p, "weak", state.slots[CmpXchgOp::weakSlot]);
  parseOptionalFlag(p, "volatile", state.slots[CmpXchgOp::volatileSlot]);
  UnresolvedOperand address;
  SmallVector<UnresolvedOperand, 2> values;
  if (p.parseOperand(address) || p.parseComma() || parseOperandPair(p, values))
    return failure();
  if (succeeded(p.parseOptionalKeyword("syncscope"))) {
    std::string scope;
    if (p.parseLParen() || p.parseString(&scope) || p.parseRParen())
      return failure();
    state.slots[CmpXchgOp::syncscopeSlot] = StringAttr::get(p.context(), scope);
  }
  Type pointer, type;
  if (parseCase(p, orderingEnum, state.slots[CmpXchgOp::successOrderingSlot]) ||
      parseCase(p, orderingEnum, state.slots[CmpXchgOp::failureOrderingSlot]) ||
      p.parseOptionalAttrDict(state) || p.parseColonType(pointer) ||
      p.parseComma() || p.parseType(type))
    return failure();
  state.types.push_back(
      structType(p.context(), {type, IntegerType::get(p.context(), 1)}));
  return failure(p.resolveOperand(address, pointer, state.operands) ||
                 p.resolveOperands(values, type, state.operands));
}

void print(OpPrinter &p, CmpXchgOp op) {
  p << (op.weak() ? " weak" : "") << (op.volatile_() ? " volatile " : " ")
    << op->operands();
  if (Attribute scope = op.syncscopeAttr())
    p << " syncscope(" << scope << ')';
  p << ' ' << keywordOf(op.successOrdering()) << ' '
    << keywordOf(op.failureOrdering());
  p.printOptionalAttrDict(op, {CmpXchgOp::weakSlot, CmpXchgOp::volatileSlot,
                               CmpXchgOp::syncscopeSlot,
                               CmpXchgOp::successOrderingSlot,
                               CmpXchgOp::failureOrderingSlot});
  p << " : " << op.address().type() << ", " << op.value().type();
}

//===----------------------------------------------------------------------===//
// llvm.switch
//===----------------------------------------------------------------------===//

ParseResult parseSwitchOp(OpParser &p, OperationState &state) {
  UnresolvedOperand value;
  IntegerType type;
  if (p.parseOperand(value) || p.parseColonType(type) || p.parseComma() ||
      p.resolveOperand(value, type, state.operands) ||
      p.parseSuccessorAndUseList(state.successors.emplace_back(),
                                 state.operands))
    return failure();
  auto numBeforeCases = int32_t(state.operands.size());

  SmallVector<APInt> labels;
  SmallVector<int32_t> segments;
  auto parseLabel = [&]() -> ParseResult {
    size_t start = state.operands.size();
    APInt label;
    if (p.parseInteger(label) || p.parseColon() ||
        p.parseSuccessorAndUseList(state.successors.emplace_back(),
                                   state.operands))
      return failure();
    labels.push_back(label.sextOrTrunc(type.width()));
    segments.push_back(int32_t(state.operands.size() - start));
    return success();
  };
  if (p.parseCommaSeparatedList(Delimiter::Square, parseLabel))
    return failure();

  if (!labels.empty())
    state.slots[SwitchOp::caseValuesSlot] = DenseElementsAttr::get(
        VectorType::get(int64_t(labels.size()), type), labels);
  state.slots[SwitchOp::caseOperandSegmentsSlot] =
      DenseI32ArrayAttr::get(p.context(), segments);
  state.setOperandSegments(
      {1, numBeforeCases - 1, int32_t(state.operands.size()) - numBeforeCases});
  return p.parseOptionalAttrDict(state);
}

void print(OpPrinter &p, SwitchOp op) {
  p << ' ' << op.value() << " : " << op.value().type() << ", ";
  p.printSuccessorAndUseList(op.defaultDest(), op.defaultOperands());
  p << " [";
  ValueRange operands = op.caseOperands();
  for (auto [index, count] : llvm::enumerate(op.caseOperandSegments())) {
    if (index != 0)
      p << ',';
    p.printNewline();
    p << "  ";
    p.printInteger(op.caseValues().intAt(index), /*isSigned=*/true);
    p << ": ";
    p.printSuccessorAndUseList(op->successor(index + 1),
                               operands.take_front(count));
    operands = operands.drop_front(count);
  }
  p.printNewline();
  p << ']';
  p.printOptionalAttrDict(
      op, {SwitchOp::caseValuesSlot, SwitchOp::caseOperandSegmentsSlot});
}

} // namespace cairn::LLVM
