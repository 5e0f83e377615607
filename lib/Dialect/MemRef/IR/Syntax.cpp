//===- Syntax.cpp - The memref syntax that formats cannot express ---------===//

#include "Dialect/MemRef/Hooks.h"
#include "Dialect/MemRef/IR/Transfer.h"
#include "cairn/IR/AffineMap.h"
#include "cairn/Text/OpParser.h"
#include "cairn/Text/OpPrinter.h"

using namespace cairn;
using namespace cairn::memref;

namespace {

/// `%buffer[%i, %j]`, before the buffer's type is known.
struct Element {
  ParseResult parse(OpParser &parser) {
    return failure(parser.parseOperand(buffer) ||
                   parser.parseOperandList(indices, Delimiter::Square));
  }
  ParseResult resolve(OpParser &parser, Type type, OperationState &state) {
    return failure(parser.resolveOperand(buffer, type, state.operands) ||
                   parser.resolveOperands(indices,
                                          IndexType::get(parser.context()),
                                          state.operands));
  }

  UnresolvedOperand buffer;
  SmallVector<UnresolvedOperand, 4> indices;
};

} // namespace

//===----------------------------------------------------------------------===//
// Allocation
//===----------------------------------------------------------------------===//

ParseResult memref::parseAllocaScopeOp(OpParser &parser,
                                       OperationState &state) {
  Region &body = state.addRegion();
  if (parser.parseOptionalArrowTypeList(state.types) ||
      parser.parseRegion(body))
    return failure();
  parser.ensureTerminator(body, state);
  return parser.parseOptionalAttrDict(state);
}

void memref::print(OpPrinter &printer, AllocaScopeOp scope) {
  bool hasResults = scope->numResults() != 0;
  printer << ' ';
  if (hasResults)
    printer << " -> (" << scope->resultTypes() << ')';
  printer << ' ';
  printer.printRegion(scope.body(), /*printEntryBlockArgs=*/false,
                      /*printBlockTerminators=*/hasResults);
  printer.printOptionalAttrDict(scope);
}

static ParseResult parseInitialValue(OpParser &parser, MemRefType type,
                                     Attribute &value) {
  if (succeeded(parser.parseOptionalKeyword("uninitialized"))) {
    value = UnitAttr::get(parser.context());
    return success();
  }
  if (!TensorType::isValidElementType(type.elementType()))
    return parser.emitError() << "a global of '" << type.elementType()
                              << "' can only start as 'uninitialized', since "
                                 "no tensor holds that type";
  if (parser.parseAttribute(
          value, RankedTensorType::get(type.shape(), type.elementType())))
    return failure();
  if (!isa<ElementsAttr>(value))
    return parser.emitError(parser.nameLocation())
           << "a global starts as 'uninitialized' or as elements such as "
              "'dense<...>', not as "
           << value;
  return success();
}

ParseResult memref::parseGlobalOp(OpParser &parser, OperationState &state) {
  Context &context = parser.context();
  std::string visibility;
  if (succeeded(parser.parseOptionalString(&visibility)))
    state.slots[GlobalOp::symVisibilitySlot] =
        StringAttr::get(context, visibility);
  if (succeeded(parser.parseOptionalKeyword("constant")))
    state.slots[GlobalOp::constantSlot] = UnitAttr::get(context);

  StringAttr name;
  Type type;
  if (parser.parseSymbolName(name) || parser.parseColonType(type))
    return failure();
  auto memrefType = dyn_cast<MemRefType>(type);
  if (!memrefType || !memrefType.hasStaticShape())
    return parser.emitError(parser.nameLocation())
           << "a global must be a memref of static shape, not '" << type << "'";
  state.slots[GlobalOp::symNameSlot] = name;
  state.slots[GlobalOp::typeSlot] = TypeAttr::get(type);

  if (succeeded(parser.parseOptionalEqual()) &&
      parseInitialValue(parser, memrefType,
                        state.slots[GlobalOp::initialValueSlot]))
    return failure();
  return parser.parseOptionalAttrDict(state);
}

void memref::print(OpPrinter &printer, GlobalOp global) {
  if (global.symVisibilityAttr())
    printer << ' ' << global.symVisibilityAttr();
  printer << (global.constant() ? " constant " : " ");
  printer.printSymbolName(global.symName());
  printer << " : " << global.type();
  if (Attribute value = global.initialValue()) {
    printer << " = ";
    if (isa<UnitAttr>(value))
      printer << "uninitialized";
    else
      printer.printAttributeWithoutType(value);
  }
  printer.printOptionalAttrDict(
      global,
      {GlobalOp::symNameSlot, GlobalOp::symVisibilitySlot, GlobalOp::typeSlot,
       GlobalOp::initialValueSlot, GlobalOp::constantSlot});
}

//===----------------------------------------------------------------------===//
// Access
//===----------------------------------------------------------------------===//

ParseResult memref::parseGenericAtomicRMWOp(OpParser &parser,
                                            OperationState &state) {
  Element element;
  MemRefType type;
  if (element.parse(parser) || parser.parseColonType(type) ||
      element.resolve(parser, type, state))
    return failure();
  state.types.push_back(type.elementType());
  return failure(parser.parseRegion(state.addRegion()) ||
                 parser.parseOptionalAttrDict(state));
}

void memref::print(OpPrinter &printer, GenericAtomicRMWOp update) {
  printer << ' ' << update.memref() << '[' << update.indices()
          << "] : " << update.memrefType() << ' ';
  printer.printRegion(update.body());
  printer.printOptionalAttrDict(update);
}

/// Reads one of two keywords into a boolean slot.
static ParseResult parseChoice(OpParser &parser, StringRef yes, StringRef no,
                               Attribute &slot) {
  bool value = succeeded(parser.parseOptionalKeyword(yes));
  if (!value && failed(parser.parseOptionalKeyword(no)))
    return parser.emitError() << "expected '" << yes << "' or '" << no << "'";
  slot = BoolAttr::get(parser.context(), value);
  return success();
}

ParseResult memref::parsePrefetchOp(OpParser &parser, OperationState &state) {
  Element element;
  MemRefType type;
  return failure(
      element.parse(parser) || parser.parseComma() ||
      parseChoice(parser, "write", "read",
                  state.slots[PrefetchOp::isWriteSlot]) ||
      parser.parseComma() || parser.parseKeyword("locality") ||
      parser.parseLess() ||
      parser.parseAttribute(state.slots[PrefetchOp::localityHintSlot],
                            IntegerType::get(parser.context(), 32)) ||
      parser.parseGreater() || parser.parseComma() ||
      parseChoice(parser, "data", "instr",
                  state.slots[PrefetchOp::isDataCacheSlot]) ||
      parser.parseOptionalAttrDict(state) || parser.parseColonType(type) ||
      element.resolve(parser, type, state));
}

void memref::print(OpPrinter &printer, PrefetchOp prefetch) {
  printer << ' ' << prefetch.memref() << '[' << prefetch.indices() << "], "
          << (prefetch.isWrite() ? "write" : "read") << ", locality<"
          << prefetch.localityHint() << ">, "
          << (prefetch.isDataCache() ? "data" : "instr");
  printer.printOptionalAttrDict(prefetch, {PrefetchOp::isWriteSlot,
                                           PrefetchOp::localityHintSlot,
                                           PrefetchOp::isDataCacheSlot});
  printer << " : " << prefetch.memrefType();
}

ParseResult memref::parseDmaStartOp(OpParser &parser, OperationState &state) {
  Element source, target, tag;
  UnresolvedOperand count;
  SmallVector<UnresolvedOperand, 2> stride;
  SmallVector<Type, 3> types;
  if (source.parse(parser) || parser.parseComma() || target.parse(parser) ||
      parser.parseComma() || parser.parseOperand(count) ||
      parser.parseComma() || tag.parse(parser) ||
      (succeeded(parser.parseOptionalComma()) &&
       parser.parseOperandList(stride, 2)) ||
      parser.parseOptionalAttrDict(state) || parser.parseColonTypeList(types))
    return failure();
  if (types.size() != 3)
    return parser.emitError(parser.nameLocation())
           << "expected the types of the source, the target and the tag";
  Type index = IndexType::get(parser.context());
  return failure(source.resolve(parser, types[0], state) ||
                 target.resolve(parser, types[1], state) ||
                 parser.resolveOperand(count, index, state.operands) ||
                 tag.resolve(parser, types[2], state) ||
                 parser.resolveOperands(stride, index, state.operands));
}

void memref::print(OpPrinter &printer, DmaStartOp start) {
  Transfer transfer = *Transfer::of(start);
  auto printElement = [&](ValueRange element) {
    printer << element.front() << '[' << element.drop_front() << ']';
  };
  printer << ' ';
  printElement(transfer.source);
  printer << ", ";
  printElement(transfer.target);
  printer << ", " << transfer.count << ", ";
  printElement(transfer.tag);
  if (!transfer.stride.empty())
    printer << ", " << transfer.stride;
  printer.printOptionalAttrDict(start);
  printer << " : " << transfer.source.front().type() << ", "
          << transfer.target.front().type() << ", "
          << transfer.tag.front().type();
}

//===----------------------------------------------------------------------===//
// Views
//===----------------------------------------------------------------------===//

ParseResult memref::parseDistinctObjectsOp(OpParser &parser,
                                           OperationState &state) {
  SmallVector<UnresolvedOperand, 4> sources;
  Location location = parser.currentLocation();
  return failure(
      parser.parseOperandList(sources) || parser.parseOptionalAttrDict(state) ||
      parser.parseColonTypeList(state.types) ||
      parser.resolveOperands(sources, state.types, location, state.operands));
}

void memref::print(OpPrinter &printer, DistinctObjectsOp op) {
  printer << ' ' << op.sources();
  printer.printOptionalAttrDict(op);
  printer << " : " << op.sources().types();
}

ParseResult memref::parseTransposeOp(OpParser &parser, OperationState &state) {
  UnresolvedOperand source;
  AffineMap permutation;
  MemRefType sourceType, resultType;
  if (parser.parseOperand(source) || parser.parseAffineMap(permutation) ||
      parser.parseOptionalAttrDict(state) ||
      parser.parseColonType(sourceType) ||
      parser.resolveOperand(source, sourceType, state.operands) ||
      parser.parseKeywordType("to", resultType))
    return failure();
  state.slots[TransposeOp::permutationSlot] = AffineMapAttr::get(permutation);
  state.types.push_back(resultType);
  return success();
}

void memref::print(OpPrinter &printer, TransposeOp transpose) {
  printer << ' ' << transpose.source() << ' ' << transpose.permutation();
  printer.printOptionalAttrDict(transpose, {TransposeOp::permutationSlot});
  printer << " : " << transpose.sourceType() << " to " << transpose.type();
}

void memref::nameResults(ExtractStridedMetadataOp op, ResultNamer &namer) {
  namer.setName(op.baseBuffer(), "base_buffer");
  namer.setName(op.offset(), "offset");
  if (op.sizes().empty())
    return;
  namer.setName(op.sizes().front(), "sizes");
  namer.setName(op.strides().front(), "strides");
}
