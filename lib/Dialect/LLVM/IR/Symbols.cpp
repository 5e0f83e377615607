//===- Symbols.cpp - Functions, globals and their addresses ---------------===//

#include "Dialect/LLVM/IR/Keywords.h"
#include "Dialect/LLVM/IR/Types.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Text/OpPrinter.h"

namespace cairn::LLVM {

/// Sets `slot` to the case that is next, or else to zero.
static void parseCaseOrZero(OpParser &p, const EnumDef &choices,
                            Attribute &slot) {
  slot = IntegerAttr::getI64(
      p.context(), int64_t(parseOptionalCase(p, choices).value_or(0)));
}

/// Prints a keyword, unless it is the first of its enum.
template <typename Enum>
static void printUnlessZero(OpPrinter &p, Enum value) {
  if (value != Enum())
    p << ' ' << keywordOf(value);
}

static ParseResult parseOptionalComdat(OpParser &p, Attribute &slot) {
  if (failed(p.parseOptionalKeyword("comdat")))
    return success();
  return failure(p.parseLParen() || p.parseAttribute(slot) || p.parseRParen());
}

static void printOptionalComdat(OpPrinter &p, Attribute comdat) {
  if (comdat)
    p << " comdat(" << comdat << ')';
}

//===----------------------------------------------------------------------===//
// llvm.func
//===----------------------------------------------------------------------===//

static ParseResult parseOptionalVScaleRange(OpParser &p, Attribute &slot) {
  if (failed(p.parseOptionalKeyword("vscale_range")))
    return success();
  int32_t least = 0, greatest = 0;
  if (p.parseLParen() || p.parseInteger(least) || p.parseComma() ||
      p.parseInteger(greatest) || p.parseRParen())
    return failure();
  slot =
      VScaleRangeAttr::get(p.context(), IntegerAttr::getI32(p.context(), least),
                           IntegerAttr::getI32(p.context(), greatest));
  return success();
}

ParseResult parseFuncOp(OpParser &p, OperationState &state) {
  parseOptionalCase(p, LinkageAttr::definition,
                    state.slots[FuncOp::linkageSlot]);
  parseCaseOrZero(p, linkVisibilityEnum, state.slots[FuncOp::visibilitySlot]);
  parseCaseOrZero(p, unnamedAddrEnum, state.slots[FuncOp::unnamedAddrSlot]);
  parseOptionalCase(p, CConvAttr::definition, state.slots[FuncOp::cConvSlot]);

  Location location = p.currentLocation();
  StringAttr name;
  FunctionSignature signature;
  if (p.parseSymbolName(name) ||
      p.parseFunctionSignature(signature, /*allowVariadic=*/true))
    return failure();
  if (signature.resultTypes.size() > 1)
    return p.emitError(location, "an llvm.func has at most one result");
  Type result =
      signature.resultTypes.empty() ? Type() : signature.resultTypes[0];
  if (result && (!isCompatibleType(result) || isa<FuncType>(result)))
    return p.emitError(location) << "an llvm.func cannot return " << result;
  SmallVector<Type> inputs = signature.argumentTypes();
  for (Type input : inputs)
    if (!isValueType(input))
      return p.emitError(location) << "an llvm.func cannot take " << input;

  state.slots[FuncOp::symNameSlot] = name;
  state.slots[FuncOp::functionTypeSlot] = TypeAttr::get(
      funcType(p.context(), result, inputs, signature.isVariadic));
  signature.addAttrsTo(state);
  if (parseOptionalVScaleRange(p, state.slots[FuncOp::vscaleRangeSlot]) ||
      parseOptionalComdat(p, state.slots[FuncOp::comdatSlot]) ||
      p.parseOptionalAttrDictWithKeyword(state))
    return failure();
  // Unlike for a func.func, empty braces make a declaration.
  return p.parseOptionalRegion(state.addRegion(), signature.arguments)
      .value_or(success());
}

void print(OpPrinter &p, FuncOp op) {
  printUnlessZero(p, op.linkage());
  printUnlessZero(p, op.visibility());
  printUnlessZero(p, op.unnamedAddr().value_or(UnnamedAddr::none));
  printUnlessZero(p, op.cConv());
  p << ' ';
  p.printSymbolName(op.symName());
  FuncType type = op.functionType();
  p.printFunctionSignature(op, parameterTypes(type), type.isVariadic(),
                           type.signature().results());
  // A bound may have any type, but is read back as an i32.
  if (VScaleRangeAttr range = op.vscaleRange())
    p << " vscale_range(" << int32_t(range.minRange().sext()) << ", "
      << int32_t(range.maxRange().sext()) << ')';
  printOptionalComdat(p, op.comdat());
  p.printOptionalAttrDictWithKeyword(
      op, {FuncOp::symNameSlot, FuncOp::functionTypeSlot, FuncOp::linkageSlot,
           FuncOp::cConvSlot, FuncOp::visibilitySlot, FuncOp::unnamedAddrSlot,
           FuncOp::comdatSlot, FuncOp::vscaleRangeSlot, FuncOp::argAttrsSlot,
           FuncOp::resAttrsSlot});
  if (!op.body().empty()) {
    p << ' ';
    p.printRegion(op.body(), /*printEntryBlockArgs=*/false);
  }
}

LogicalResult verify(FuncOp op) {
  FunctionType signature = op.functionType().signature();
  if ((op.argAttrs() && op.argAttrs().size() != signature.numInputs()) ||
      (op.resAttrs() && op.resAttrs().size() != signature.numResults()))
    return op.emitOpError()
           << "needs one dictionary of attributes for each argument or result";
  if (op.linkage() == Linkage::common)
    return op.emitOpError() << "cannot have 'common' linkage";
  if (op.body().empty()) {
    if (op.linkage() != Linkage::external &&
        op.linkage() != Linkage::externWeak)
      return op.emitOpError() << "needs a body to have '"
                              << keywordOf(op.linkage()) << "' linkage";
    return success();
  }
  if (op.noInline() && op.alwaysInline())
    return op.emitOpError() << "cannot be both no_inline and always_inline";
  if (op.optimizeNone() && !op.noInline())
    return op.emitOpError() << "must be no_inline to be optimize_none";
  TypeRange arguments = op.body().front().argumentTypes();
  if (arguments != TypeRange(signature.inputs()))
    return op.emitOpError() << "has a body that takes (" << arguments
                            << "), but is of type " << op.functionType();
  return success();
}

LogicalResult verifyRegions(FuncOp op) {
  for (Value argument : op.body().arguments())
    if (!isValueType(argument.type()))
      return op.emitOpError() << "cannot take " << argument.type();
  return success();
}

//===----------------------------------------------------------------------===//
// llvm.mlir.global
//===----------------------------------------------------------------------===//

static Type typeOfString(StringAttr text) {
  return arrayType(IntegerType::get(text.context(), 8), text.value().size());
}

ParseResult parseGlobalOp(OpParser &p, OperationState &state) {
  auto &slots = state.slots;
  slots[GlobalOp::linkageSlot] =
      LinkageAttr::get(p.context(), Linkage::external);
  parseOptionalCase(p, LinkageAttr::definition, slots[GlobalOp::linkageSlot]);
  parseCaseOrZero(p, linkVisibilityEnum, slots[GlobalOp::visibilitySlot]);
  parseOptionalFlag(p, "thread_local", slots[GlobalOp::threadLocalSlot]);
  parseCaseOrZero(p, unnamedAddrEnum, slots[GlobalOp::unnamedAddrSlot]);
  parseOptionalFlag(p, "constant", slots[GlobalOp::constantSlot]);

  StringAttr name;
  Attribute &value = slots[GlobalOp::valueSlot];
  SmallVector<Type, 1> types;
  if (p.parseSymbolName(name) || p.parseLParen() ||
      (!p.at(TokenKind::RParen) && p.parseAttribute(value)) ||
      p.parseRParen() || parseOptionalComdat(p, slots[GlobalOp::comdatSlot]) ||
      p.parseOptionalAttrDict(state) || p.parseOptionalColonTypeList(types))
    return failure();

  Region &initializer = state.addRegion();
  if (types.empty() && isa<StringAttr>(value))
    types.push_back(typeOfString(cast<StringAttr>(value)));
  else if (types.size() != 1)
    return p.emitError(p.nameLocation(),
                       "a global needs one type, unless its value is a string");
  else if (OptionalParseResult region = p.parseOptionalRegion(initializer);
           region && failed(*region))
    return failure();
  slots[GlobalOp::symNameSlot] = name;
  slots[GlobalOp::globalTypeSlot] = TypeAttr::get(types[0]);
  return success();
}

/// Unlike other defaults, the address space is always shown.
static void printGlobalAttrDict(OpPrinter &p, GlobalOp op) {
  constexpr SlotSet elided = {
      GlobalOp::symNameSlot,     GlobalOp::globalTypeSlot,
      GlobalOp::linkageSlot,     GlobalOp::valueSlot,
      GlobalOp::constantSlot,    GlobalOp::visibilitySlot,
      GlobalOp::unnamedAddrSlot, GlobalOp::threadLocalSlot,
      GlobalOp::comdatSlot};
  SmallVector<NamedAttribute> entries(op->discardableAttrs());
  for (auto [slot, def] : llvm::enumerate(GlobalOp::definition.attributes))
    if (op->slot(slot) && !elided.has(slot))
      entries.push_back(
          {StringAttr::get(op.context(), def.name), op->slot(slot)});
  llvm::sort(entries, [](NamedAttribute lhs, NamedAttribute rhs) {
    return lhs.name.value() < rhs.name.value();
  });
  p.printOptionalAttrDict(entries);
}

void print(OpPrinter &p, GlobalOp op) {
  p << ' ' << keywordOf(op.linkage());
  printUnlessZero(p, op.visibility());
  if (op.threadLocal())
    p << " thread_local";
  printUnlessZero(p, op.unnamedAddr().value_or(UnnamedAddr::none));
  p << (op.constant() ? " constant " : " ");
  p.printSymbolName(op.symName());
  p << '(';
  if (op.value())
    p << op.value();
  p << ')';
  printOptionalComdat(p, op.comdat());
  printGlobalAttrDict(p, op);
  if (isa<StringAttr>(op.value()))
    return;
  p << " : " << op.globalType();
  if (!op.initializer().empty()) {
    p << ' ';
    p.printRegion(op.initializer(), /*printEntryBlockArgs=*/false);
  }
}

LogicalResult verify(GlobalOp op) {
  Type type = op.globalType();
  bool isForeign = isa<OpaqueType>(type);
  if (!isForeign && (!isCompatibleType(type) ||
                     isa<VoidType, TokenType, LabelType, MetadataType>(type)))
    return op.emitOpError() << "cannot hold " << type;
  if (auto text = dyn_cast<StringAttr>(op.value());
      text && type != typeOfString(text))
    return op.emitOpError()
           << "holds a string, so its type must be " << typeOfString(text);
  if (isa<TargetType>(type) && op.value())
    return op.emitOpError() << "cannot give a value to a target's type";
  if (op.linkage() == Linkage::appending && !isa<ArrayType>(type))
    return op.emitOpError() << "must be an array to have 'appending' linkage";
  if (op.alignment() && !llvm::isPowerOf2_64(*op.alignment()))
    return op.emitOpError() << "needs an alignment that is a power of two";
  return success();
}

LogicalResult verifyRegions(GlobalOp op) {
  if (op.initializer().empty())
    return success();
  if (op.value())
    return op.emitOpError() << "has both a value and an initializer";
  Block &block = op.initializer().front();
  auto exit = dyn_cast_if_present<ReturnOp>(block.backOrNull());
  if (!exit || !exit.value() || exit.value().type() != op.globalType())
    return op.emitOpError()
           << "needs an initializer that returns " << op.globalType();
  for (Operation &inner : block)
    if (inner.isRegistered() && !summarizeOwnEffects(&inner).isNone())
      return inner.emitOpError()
             << "has effects, so cannot initialize a global";
  return success();
}

//===----------------------------------------------------------------------===//
// llvm.mlir.addressof
//===----------------------------------------------------------------------===//

LogicalResult verifySymbolUses(AddressOfOp op) {
  auto name = cast<SymbolRefAttr>(op->slot(AddressOfOp::globalNameSlot));
  Operation *symbol = lookupSymbol(op, name);
  if (symbol && (!symbol->isRegistered() || isa<FuncOp>(symbol)))
    return success();
  auto global = dyn_cast_if_present<GlobalOp>(symbol);
  if (!global)
    return op.emitOpError()
           << "names " << name << ", which is not an llvm function or global";
  if (cast<PointerType>(op.type()).addressSpace() != global.addrSpace())
    return op.emitOpError()
           << "must give a pointer in address space " << global.addrSpace()
           << ", where " << name << " is";
  return success();
}

} // namespace cairn::LLVM
