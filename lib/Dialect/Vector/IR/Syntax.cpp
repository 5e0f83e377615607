//===- Syntax.cpp - Vector syntax that no format expresses ----------------===//

#include "Dialect/Utils/Elements.h"
#include "Dialect/Vector/Hooks.h"
#include "Dialect/Vector/IR/Utils.h"
#include "cairn/Text/OpParser.h"
#include "cairn/Text/OpPrinter.h"

using namespace cairn;
using namespace cairn::vector;

//===----------------------------------------------------------------------===//
// Ops whose types follow from a shape
//===----------------------------------------------------------------------===//

ParseResult vector::parseFromElementsOp(OpParser &parser,
                                        OperationState &state) {
  return parseElementOperands<VectorType>(parser, state);
}

void vector::print(OpPrinter &printer, FromElementsOp op) {
  printElementOperands(printer, op);
}

ParseResult vector::parseToElementsOp(OpParser &parser, OperationState &state) {
  // A short text must not make an op of any size.
  constexpr int64_t maxResults = 1 << 20;
  UnresolvedOperand source;
  VectorType type;
  if (parser.parseOperand(source) || parser.parseOptionalAttrDict(state) ||
      parser.parseColonType(type))
    return failure();
  if (type.numElements() > maxResults)
    return parser.emitError(parser.nameLocation())
           << "'vector.to_elements' can have at most " << maxResults
           << " results";
  state.types.assign(type.numElements(), type.elementType());
  return parser.resolveOperand(source, type, state.operands);
}

void vector::print(OpPrinter &printer, ToElementsOp op) {
  printer << ' ' << op.source();
  printer.printOptionalAttrDict(op);
  printer << " : " << op.sourceType();
}

ParseResult vector::parseShuffleOp(OpParser &parser, OperationState &state) {
  SmallVector<UnresolvedOperand, 2> operands;
  Attribute mask;
  VectorType first, second;
  if (parser.parseOperandList(operands, 2) ||
      parser.parseStrippedDenseArray(IntegerType::get(parser.context(), 64),
                                     mask))
    return failure();
  state.slots[ShuffleOp::maskSlot] = mask;
  if (parser.parseOptionalAttrDict(state) || parser.parseColonType(first) ||
      parser.parseComma() || parser.parseType(second))
    return failure();
  // The verifier explains operands that do not fit.
  VectorType type =
      shuffledType(first, second, cast<DenseArrayAttr>(mask).size());
  state.addTypes(type ? type : VectorType::get(1, first.elementType()));
  return parser.resolveOperands(operands, {first, second},
                                parser.nameLocation(), state.operands);
}

void vector::print(OpPrinter &printer, ShuffleOp op) {
  printer << ' ' << op->operands() << ' ';
  printer.printStrippedAttribute(op.maskAttr());
  printer.printOptionalAttrDict(op, {ShuffleOp::maskSlot});
  printer << " : " << op->operandTypes();
}

//===----------------------------------------------------------------------===//
// Products
//===----------------------------------------------------------------------===//

/// ` {...}` with the discardable attributes and `inherent`, in order of name.
static void printAttrsWith(OpPrinter &printer, Operation *op,
                           ArrayRef<std::pair<StringRef, Attribute>> inherent) {
  SmallVector<NamedAttribute, 4> entries(op->discardableAttrs());
  for (auto [name, value] : inherent)
    entries.push_back({StringAttr::get(op->context(), name), value});
  printer.printOptionalAttrDict(
      DictionaryAttr::get(op->context(), entries).entries());
}

ParseResult vector::parseOuterProductOp(OpParser &parser,
                                        OperationState &state) {
  SmallVector<UnresolvedOperand, 3> operands;
  VectorType lhs;
  Type rhs;
  if (parser.parseOperandList(operands) ||
      parser.parseOptionalAttrDict(state) || parser.parseColonType(lhs) ||
      parser.parseComma() || parser.parseType(rhs))
    return failure();
  if (lhs.rank() != 1 ||
      (isa<VectorType>(rhs) && shapeOrEmpty(rhs).size() != 1))
    return parser.emitError(parser.nameLocation())
           << "'vector.outerproduct' needs vectors of rank 1";
  Type result = outerProductType(lhs, rhs);
  state.addTypes(result);
  SmallVector<Type, 3> types = {lhs, rhs};
  if (operands.size() > 2)
    types.push_back(result);
  return parser.resolveOperands(operands, types, parser.nameLocation(),
                                state.operands);
}

void vector::print(OpPrinter &printer, OuterProductOp op) {
  printer << ' ' << op->operands();
  // The kind means nothing without an accumulator.
  if (op.acc())
    printAttrsWith(printer, op, {{"kind", op.kindAttr()}});
  else
    printAttrsWith(printer, op, {});
  printer << " : " << op.lhsType() << ", " << op.rhs().type();
}

ParseResult vector::parseContractOp(OpParser &parser, OperationState &state) {
  Location location = parser.currentLocation();
  auto readIteratorTypes = [&](NamedAttribute &entry) -> ParseResult {
    if (entry.name.value() != "iterator_types" || !isa<ArrayAttr>(entry.value))
      return success();
    SmallVector<Attribute, 4> types(cast<ArrayAttr>(entry.value).values());
    for (Attribute &type : types) {
      auto keyword = dyn_cast<StringAttr>(type);
      std::optional<IteratorType> parsed =
          keyword ? parseIteratorType(keyword.value()) : std::nullopt;
      if (!parsed)
        return parser.emitError(location)
               << R"(expected "parallel" or "reduction", but found )" << type;
      type = IteratorTypeAttr::get(parser.context(), *parsed);
    }
    entry.value = ArrayAttr::get(parser.context(), types);
    return success();
  };
  SmallVector<UnresolvedOperand, 3> operands;
  SmallVector<Type, 3> types;
  if (parser.parseAttrDictOrAlias(state, readIteratorTypes) ||
      parser.parseOperandList(operands, 3) ||
      parser.parseOptionalAttrDict(state) || parser.parseColonTypeList(types) ||
      parser.parseKeywordType("into", types.emplace_back()))
    return failure();
  state.addTypes(types.back());
  return parser.resolveOperands(operands, types, location, state.operands);
}

void vector::print(OpPrinter &printer, ContractOp op) {
  printer << " {indexing_maps = " << op.indexingMaps()
          << ", iterator_types = [";
  printer.printCommaSeparated(op.iteratorTypes(), [&](Attribute type) {
    bool isParallel =
        cast<IteratorTypeAttr>(type).value() == IteratorType::parallel;
    printer.printString(isParallel ? "parallel" : "reduction");
  });
  printer << "], kind = " << op.kindAttr() << "} " << op->operands();
  printAttrsWith(printer, op, {});
  printer << " : " << op.lhsType() << ", " << op.rhsType() << " into "
          << op.result().type();
}

//===----------------------------------------------------------------------===//
// Transfers
//===----------------------------------------------------------------------===//

static ParseResult parseTransfer(OpParser &parser, OperationState &state,
                                 bool isRead) {
  UnresolvedOperand base, value;
  SmallVector<UnresolvedOperand, 4> indices, mask;
  if ((!isRead && (parser.parseOperand(value) || parser.parseComma())) ||
      parser.parseOperand(base) ||
      parser.parseOperandList(indices, Delimiter::Square) ||
      (isRead && (parser.parseComma() || parser.parseOperand(value))) ||
      (succeeded(parser.parseOptionalComma()) &&
       parser.parseOperand(mask.emplace_back())) ||
      parser.parseOptionalAttrDict(state) || parser.parseColon())
    return failure();
  Location location = parser.currentLocation();
  ShapedType shaped;
  VectorType vector;
  if (isRead ? parser.parseType(shaped) || parser.parseComma() ||
                   parser.parseType(vector)
             : parser.parseType(vector) || parser.parseComma() ||
                   parser.parseType(shaped))
    return failure();
  if (!isa<MemRefType, RankedTensorType>(shaped))
    return parser.emitError(location) << "expected a ranked tensor or memref";

  Attribute &mapSlot = state.slots[TransferReadOp::permutationMapSlot];
  if (!mapSlot)
    mapSlot = AffineMapAttr::get(defaultPermutationMap(shaped, vector));
  if (!llvm::isa_and_present<AffineMapAttr>(mapSlot))
    return parser.emitError(location) << "expected a 'permutation_map' from "
                                      << shaped << " to " << vector;
  AffineMap map = cast<AffineMapAttr>(mapSlot).value();
  if (Attribute &inBounds = state.slots[TransferReadOp::inBoundsSlot];
      !inBounds)
    inBounds = boolArray(parser.context(),
                         SmallVector<bool, 4>(map.numResults(), false));
  if (!mask.empty() && map.numResults() != vector.rank())
    return parser.emitError(location)
           << "a masked transfer needs a result of its permutation map for "
              "each dimension of "
           << vector;

  auto numIndices = int32_t(indices.size()), numMasks = int32_t(mask.size());
  if (isRead)
    state.setOperandSegments({1, numIndices, 1, numMasks});
  else
    state.setOperandSegments({1, 1, numIndices, numMasks});
  if (isRead || isa<TensorType>(shaped))
    state.addTypes(isRead ? Type(vector) : Type(shaped));
  SmallVectorImpl<Value> &operands = state.operands;
  return failure(
      (!isRead && parser.resolveOperand(value, vector, operands)) ||
      parser.resolveOperand(base, shaped, operands) ||
      parser.resolveOperands(indices, IndexType::get(parser.context()),
                             operands) ||
      (isRead &&
       parser.resolveOperand(value, shaped.elementType(), operands)) ||
      (!mask.empty() &&
       parser.resolveOperands(mask, transferMaskType(vector, map), operands)));
}

ParseResult vector::parseTransferReadOp(OpParser &parser,
                                        OperationState &state) {
  return parseTransfer(parser, state, /*isRead=*/true);
}

ParseResult vector::parseTransferWriteOp(OpParser &parser,
                                         OperationState &state) {
  return parseTransfer(parser, state, /*isRead=*/false);
}

static void printMaskAndAttrs(OpPrinter &printer, TransferOp op) {
  if (op.mask())
    printer << ", " << op.mask();
  SlotSet elided;
  if (op.permutationMap().isMinorIdentity())
    elided.add(TransferReadOp::permutationMapSlot);
  if (!llvm::is_contained(op.inBoundsAttr(), BoolAttr::get(op.context(), true)))
    elided.add(TransferReadOp::inBoundsSlot);
  printer.printOptionalAttrDict(op, elided);
}

void vector::print(OpPrinter &printer, TransferReadOp op) {
  printer << ' ' << op.base() << '[' << op.indices() << "], " << op.padding();
  printMaskAndAttrs(printer, TransferOp(op));
  printer << " : " << op.base().type() << ", " << op.type();
}

void vector::print(OpPrinter &printer, TransferWriteOp op) {
  printer << ' ' << op.valueToStore() << ", " << op.base() << '['
          << op.indices() << ']';
  printMaskAndAttrs(printer, TransferOp(op));
  printer << " : " << op.valueToStoreType() << ", " << op.base().type();
}

//===----------------------------------------------------------------------===//
// vector.mask
//===----------------------------------------------------------------------===//

ParseResult vector::parseMaskOp(OpParser &parser, OperationState &state) {
  SmallVector<UnresolvedOperand, 2> operands;
  Region &region = state.addRegion();
  SmallVector<Type, 2> types(1);
  if (parser.parseOperandList(operands) || parser.parseRegion(region))
    return failure();
  // The implicit terminator yields the results of the masked op.
  if (Operation *yield = parser.ensureTerminator(region, state);
      yield && yield->prev())
    yield->setOperands(yield->prev()->results());
  if (parser.parseOptionalAttrDict(state) || parser.parseColonType(types[0]) ||
      parser.parseOptionalArrowTypeList(state.types))
    return failure();
  if (operands.size() > 1 && !state.types.empty())
    types.push_back(state.types.front());
  return parser.resolveOperands(operands, types, parser.nameLocation(),
                                state.operands);
}

void vector::print(OpPrinter &printer, MaskOp op) {
  printer << ' ' << op->operands() << " { ";
  printer.printOpWithoutResults(&op.maskRegion().front().front());
  printer << " }";
  printer.printOptionalAttrDict(op);
  printer << " : " << op.maskType();
  if (op->numResults() != 0)
    printer << " -> " << op->resultTypes();
}
