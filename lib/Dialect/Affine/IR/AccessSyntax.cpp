//===- AccessSyntax.cpp - Syntax of affine memory ops ---------------------===//
//
// Each is built round `%buffer[%i + 1, symbol(%n)]`.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Affine/Hooks.h"
#include "Dialect/Affine/IR/Utils.h"
#include "cairn/Text/OpParser.h"
#include "cairn/Text/OpPrinter.h"

using namespace cairn;
using namespace cairn::affine;

namespace {

/// An access whose buffer has no type yet.
struct ParsedAccess {
  ParseResult parse(OpParser &parser) {
    return failure(parser.parseOperand(memref) ||
                   parser.parseAffineMapOfSSAIds(inputs, map));
  }
  ParseResult resolve(OpParser &parser, Type type, OperationState &state) {
    return failure(parser.resolveOperand(memref, type, state.operands) ||
                   parser.resolveOperands(inputs,
                                          IndexType::get(parser.context()),
                                          state.operands));
  }
  Attribute mapAttr() const { return AffineMapAttr::get(map); }

  UnresolvedOperand memref;
  SmallVector<UnresolvedOperand, 6> inputs;
  AffineMap map;
};

} // namespace

static void printAccess(OpPrinter &printer, const Access &access) {
  printer << ' ' << access.memref << '[';
  printer.printAffineMapOfSSAIds(access.subscripts.map,
                                 access.subscripts.operands);
  printer << ']';
}

//===----------------------------------------------------------------------===//
// Loads and stores
//===----------------------------------------------------------------------===//

ParseResult affine::parseLoadOrStore(OpParser &parser, OperationState &state) {
  const OpDef *def = state.kind->definition();
  bool isStore = def->results.empty();
  UnresolvedOperand value;
  ParsedAccess access;
  MemRefType type;
  if ((isStore && (parser.parseOperand(value) || parser.parseComma())) ||
      access.parse(parser) || parser.parseOptionalAttrDict(state) ||
      parser.parseColonType(type))
    return failure();
  state.slots[LoadOp::mapSlot] = access.mapAttr();

  Type valueType = type.elementType();
  if ((def == &VectorLoadOp::definition || def == &VectorStoreOp::definition) &&
      (parser.parseComma() || parser.parseType(valueType)))
    return failure();
  if (!isStore)
    state.types.push_back(valueType);
  else if (parser.resolveOperand(value, valueType, state.operands))
    return failure();
  return access.resolve(parser, type, state);
}

void affine::printLoadOrStore(OpPrinter &printer, Operation *op) {
  bool isStore = op->numResults() == 0;
  Value value = isStore ? op->operand(0) : op->result();
  if (isStore)
    printer << ' ' << value << ',';
  Access access = accessOf(op);
  printAccess(printer, access);
  printer.printOptionalAttrDict(op, {LoadOp::mapSlot});
  printer << " : " << access.memref.type();
  if (isa<VectorLoadOp, VectorStoreOp>(op))
    printer << ", " << value.type();
}

//===----------------------------------------------------------------------===//
// affine.prefetch
//===----------------------------------------------------------------------===//

/// One of two keywords, as a boolean attribute.
static ParseResult parseChoice(OpParser &parser, StringRef no, StringRef yes,
                               Attribute &choice) {
  StringRef keyword;
  if (parser.parseOptionalKeyword(&keyword, {no, yes}))
    return parser.emitError() << "expected '" << no << "' or '" << yes << "'";
  choice = BoolAttr::get(parser.context(), keyword == yes);
  return success();
}

ParseResult affine::parsePrefetchOp(OpParser &parser, OperationState &state) {
  ParsedAccess access;
  MemRefType type;
  if (access.parse(parser) || parser.parseComma() ||
      parseChoice(parser, "read", "write",
                  state.slots[PrefetchOp::isWriteSlot]) ||
      parser.parseComma() || parser.parseKeyword("locality") ||
      parser.parseLess() ||
      parser.parseAttribute(state.slots[PrefetchOp::localityHintSlot],
                            IntegerType::get(parser.context(), 32)) ||
      parser.parseGreater() || parser.parseComma() ||
      parseChoice(parser, "instr", "data",
                  state.slots[PrefetchOp::isDataCacheSlot]) ||
      parser.parseOptionalAttrDict(state) || parser.parseColonType(type))
    return failure();
  state.slots[PrefetchOp::mapSlot] = access.mapAttr();
  return access.resolve(parser, type, state);
}

void affine::print(OpPrinter &printer, PrefetchOp op) {
  printAccess(printer, accessOf(op));
  printer << ", " << (op.isWrite() ? "write" : "read") << ", locality<"
          << op.localityHint() << ">, "
          << (op.isDataCache() ? "data" : "instr");
  printer.printOptionalAttrDict(
      op, {PrefetchOp::isWriteSlot, PrefetchOp::localityHintSlot,
           PrefetchOp::isDataCacheSlot, PrefetchOp::mapSlot});
  printer << " : " << op.memref().type();
}

//===----------------------------------------------------------------------===//
// affine.dma_start and affine.dma_wait
//===----------------------------------------------------------------------===//

ParseResult affine::parseDma(OpParser &parser, OperationState &state) {
  ArrayRef<StringRef> names = dmaMapNames(*state.kind);
  SmallVector<ParsedAccess, 3> accesses(names.size());
  for (ParsedAccess &access : accesses)
    if (access.parse(parser) || parser.parseComma())
      return failure();

  SmallVector<UnresolvedOperand, 3> sizes;
  SmallVector<Type, 3> types;
  do {
    if (parser.parseOperand(sizes.emplace_back()))
      return failure();
  } while (succeeded(parser.parseOptionalComma()) &&
           !parser.at(TokenKind::Colon));
  if (parser.parseColonTypeList(types))
    return failure();
  if (types.size() != accesses.size())
    return parser.emitError(parser.nameLocation())
           << "expected " << accesses.size() << " types, but found "
           << types.size();
  for (auto [access, type, name] : llvm::zip_equal(accesses, types, names)) {
    if (access.resolve(parser, type, state))
      return failure();
    state.setAttr(name, access.mapAttr());
  }
  return parser.resolveOperands(sizes, IndexType::get(parser.context()),
                                state.operands);
}

void affine::printDma(OpPrinter &printer, Operation *op) {
  DmaOperands parts = *dmaOperands(op);
  for (const Access &access : parts.accesses) {
    printAccess(printer, access);
    printer << ',';
  }
  printer << ' ' << parts.sizes << " : ";
  printer.printCommaSeparated(parts.accesses, [&](const Access &access) {
    printer << access.memref.type();
  });
}
