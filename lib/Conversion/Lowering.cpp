//===- Lowering.cpp - Values, constants and stand-ins ---------------------===//

#include "Conversion/Lowering.h"

#include "cairn/Dialect/Builtin/Ops.h"
#include "cairn/Interfaces/Constants.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace cairn;
using CastOp = builtin::UnrealizedConversionCastOp;

Lowering::Lowering(Context &context, const LoweringOptions &options,
                   const TargetInfo &target, const FrameSurvey &survey)
    : settings(options), machine(target), frames(survey),
      converter(context, target.indexWidth()), cursor(context) {}

void Lowering::beginBody(Operation *isolated, Declarations &needs,
                         bool canAddSymbols) {
  body = isolated;
  declarations = &needs;
  isInsideTable = canAddSymbols;
  hasFailed = false;
  stackIsSaved = false;
  hasCalled = false;
  numOpenStackMarks = 0;
  descriptors = frames.planDescriptors(isolated);
  numOtherCasts = 0;
  hasUnknownRegions = isolated->numRegions() != 1;
}

bool Lowering::endBody() {
  bool hasCasts = numOtherCasts > 0;
  for (Operation *standIn : standIns) {
    if (!standIn->hasUses()) {
      standIn->erase();
      continue;
    }
    hasCasts = true;
    if (standIn->numOperands() == 0)
      completeStandIn(standIn);
  }
  for (Operation *op : llvm::reverse(tentative))
    if (!op->result().hasUses())
      op->erase();

  standIns.clear();
  tentative.clear();
  counterparts.clear();
  constants.clear();
  prologues.clear();
  fieldStorage.Reset();
  return hasCasts;
}

InFlightDiagnostic Lowering::emitError(Operation *op) {
  hasFailed = true;
  return op->emitOpError();
}

MutableArrayRef<IndexValue> Lowering::allocateIndices(size_t count) {
  IndexValue *array = fieldStorage.Allocate<IndexValue>(count);
  std::uninitialized_default_construct_n(array, count);
  return {array, count};
}

void cairn::copyDiscardableAttrs(const Operation *from, Operation *to) {
  for (NamedAttribute entry : from->discardableAttrs())
    to->setAttr(entry.name.value(), entry.value);
}

//===----------------------------------------------------------------------===//
// Reading operands
//===----------------------------------------------------------------------===//

static bool isResultOfBranch(Value value) {
  Operation *op = value.definingOp();
  return op && op->numSuccessors() != 0;
}

/// Returns false, and leaves the builder where it is, if nothing can follow the
/// definition. What is then built serves the current op alone.
bool Lowering::moveAfterDefinition(Value value) {
  if (isResultOfBranch(value))
    return false;
  cursor.setInsertionPointAfterValue(value);
  return true;
}

Value Lowering::convertValue(Value value, Type type) {
  if (auto cast = value.definingOp<CastOp>(); cast && cast->numResults() == 1) {
    if (cast->numOperands() == 1 && cast->operand(0).type() == type)
      return cast->operand(0);
    // A cast of nothing that came with the input has no fields of its own.
    if (Counterpart known = counterparts.lookup(value);
        cast->numOperands() == 0 && !known.value &&
        (known.fields || known.unrankedFields))
      return completeStandIn(cast);
  }
  if (value.type().isIndex())
    if (std::optional<int64_t> number = constantInt(value))
      return intConstant(type, *number);
  if (Value known = counterparts.lookup(value).value)
    return known;

  llvm::SaveAndRestore place(cursor);
  bool servesAllUses = moveAfterDefinition(value);
  Value converted = emitTentatively<CastOp>(type, value);
  ++numOtherCasts;
  if (servesAllUses)
    counterparts[value].value = converted;
  return converted;
}

SmallVector<Value, 4> Lowering::operands(ValueRange values) {
  SmallVector<Value, 4> converted;
  for (Value value : values)
    converted.push_back(operand(value));
  return converted;
}

MemRefFields Lowering::memref(Value value) {
  if (const MemRefFields *known = counterparts.lookup(value).fields)
    return *known;
  Value descriptor = operand(value);
  llvm::SaveAndRestore place(cursor);
  bool servesAllUses =
      !isResultOfBranch(value) && moveAfterDefinition(descriptor);
  MemRefFields fields =
      unpack(*this, cast<MemRefType>(value.type()), descriptor);
  if (servesAllUses)
    counterparts[value].fields = new (fieldStorage) MemRefFields(fields);
  return fields;
}

UnrankedFields Lowering::unranked(Value value) {
  if (const auto *known = counterparts.lookup(value).unrankedFields)
    return *known;
  return unpackUnranked(*this, operand(value));
}

//===----------------------------------------------------------------------===//
// Defining results
//===----------------------------------------------------------------------===//

Value Lowering::createStandIn(Value original, ValueRange source) {
  Type type = original.type();
  Operation *standIn = cursor.create(CastOp::definition, type, source);
  standIns.push_back(standIn);
  // The walk has yet to meet that of a block argument.
  numOtherCasts -= isa<BlockArgument>(original);
  original.replaceAllUsesWith(standIn->result());
  return standIn->result();
}

/// The stand-in of a memref has no operand until its descriptor is needed.
Value Lowering::completeStandIn(Operation *standIn) {
  llvm::SaveAndRestore place(cursor, Builder(standIn));
  Value value = standIn->result();
  Counterpart known = counterparts.lookup(value);
  Value descriptor =
      known.fields ? pack(*this, cast<MemRefType>(value.type()), *known.fields)
                   : pack(*this, *known.unrankedFields);
  standIn->setOperands(descriptor);
  return descriptor;
}

void Lowering::define(Value original, Value value) {
  if (original.type() == value.type())
    original.replaceAllUsesWith(value);
  else if (original.hasUses())
    createStandIn(original, value);
}

void Lowering::define(Value memref, const MemRefFields &fields) {
  if (!memref.hasUses())
    return;
  size_t rank = fields.sizes.size();
  MutableArrayRef<IndexValue> numbers = allocateIndices(1 + 2 * rank);
  numbers[0] = fields.offset;
  llvm::copy(fields.strides, llvm::copy(fields.sizes, numbers.begin() + 1));
  SmallVector<int64_t, 9> known = staticFields(cast<MemRefType>(memref.type()));
  for (auto [number, fixed] : llvm::zip_equal(numbers, known))
    if (ShapedType::isStatic(fixed))
      number = fixed;
  counterparts[createStandIn(memref, {})].fields = new (fieldStorage)
      MemRefFields{fields.allocated, fields.aligned, numbers[0],
                   numbers.slice(1, rank), numbers.take_back(rank)};
}

void Lowering::define(Value memref, UnrankedFields fields) {
  if (memref.hasUses())
    counterparts[createStandIn(memref, {})].unrankedFields =
        new (fieldStorage) UnrankedFields(fields);
}

LogicalResult Lowering::replace(Operation *op, ValueRange values) {
  if (values.empty()) {
    op->erase();
    return success();
  }
  for (unsigned i = 0, e = op->numResults(); i != e; ++i)
    if (values[i] && values[i].type() != op->result(i).type())
      define(op->result(i), values[i]);
  // Even if the uses have gone to stand-ins, listeners learn what became of it.
  op->replaceWith(values);
  return success();
}

LogicalResult Lowering::replace(Operation *op, const MemRefFields &fields) {
  define(op->result(), fields);
  op->replaceWith(fields.aligned);
  return success();
}

LogicalResult Lowering::replace(Operation *op, UnrankedFields fields) {
  define(op->result(), fields);
  op->replaceWith(fields.descriptor);
  return success();
}

//===----------------------------------------------------------------------===//
// The prologue
//===----------------------------------------------------------------------===//

/// An unknown op may be isolated from above, so nothing is hoisted out of one.
Block &Lowering::prologueBlock() {
  if (!hasUnknownRegions)
    return body->region().front();
  Region *region = cursor.block()->parent();
  while (region->parentOp() != body && region->parentOp()->isRegistered())
    region = region->parentRegion();
  return region->front();
}

Operation *Lowering::enclosingFunction() {
  bool isOwnFrame = prologueBlock().parentOp() == body;
  return isOwnFrame && body->hasTrait(Trait::Function) ? body : nullptr;
}

Value Lowering::constant(Attribute value, Type type) {
  Block &block = prologueBlock();
  Value &result = constants[{&block, value, type}];
  if (result)
    return result;
  Operation *&last = prologues[&block].lastConstant;
  llvm::SaveAndRestore place(cursor);
  cursor.setInsertionPoint(&block, last ? last->next() : block.frontOrNull());
  result = emitTentatively<LLVM::ConstantOp>(type, value);
  last = result.definingOp();
  return result;
}

Value Lowering::intConstant(Type type, int64_t value) {
  Attribute number = IntegerAttr::get(elementTypeOrSelf(type), value);
  if (auto vector = dyn_cast<VectorType>(type))
    number = DenseElementsAttr::getSplat(vector, number);
  return constant(number, type);
}

Value Lowering::stackSlot(Type type, int64_t count) {
  Value size = intConstant(indexType(), count);
  Block &block = prologueBlock();
  Prologue &prologue = prologues[&block];
  llvm::SaveAndRestore place(cursor);
  cursor.setInsertionPointAfter(prologue.lastSlot ? prologue.lastSlot
                                                  : prologue.lastConstant);
  Value slot = emit<LLVM::AllocaOp>(pointerType(), size, type);
  prologue.lastSlot = slot.definingOp();
  return slot;
}

Value Lowering::stackVariable(Value initial) {
  Value slot = stackSlot(initial ? initial.type() : pointerType());
  Builder start = Builder::after(slot.definingOp());
  if (!initial)
    initial = LLVM::ZeroOp::create(start, pointerType()).result();
  LLVM::StoreOp::create(start, initial, slot);
  return slot;
}

Value Lowering::opaqueZero() {
  Block *block = &prologueBlock();
  Value variable = prologues[block].zeroVariable;
  if (!variable)
    variable = stackVariable(intConstant(indexType(), 0));
  prologues[block].zeroVariable = variable;
  return emit<LLVM::LoadOp>(indexType(), variable, /*alignment=*/std::nullopt,
                            /*nontemporal=*/false, /*volatile_=*/true);
}
