//===- Lowering.cpp - Memrefs as fields, constants and stack slots --------===//

#include "Conversion/LLVM/Lowering.h"

#include "cairn/Interfaces/Constants.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace cairn;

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
// Memrefs
//===----------------------------------------------------------------------===//

MemRefFields Lowering::memref(Value value) {
  if (const void *known = partsOf(value))
    return *static_cast<const MemRefFields *>(known);
  Value descriptor = operand(value);
  llvm::SaveAndRestore place(builder());
  bool servesAllUses =
      !isResultOfBranch(value) && moveAfterDefinition(descriptor);
  MemRefFields fields =
      unpack(*this, cast<MemRefType>(value.type()), descriptor);
  if (servesAllUses)
    rememberParts(value, new (fieldStorage) MemRefFields(fields));
  return fields;
}

UnrankedFields Lowering::unranked(Value value) {
  if (const void *known = partsOf(value))
    return *static_cast<const UnrankedFields *>(known);
  return unpackUnranked(*this, operand(value));
}

Value Lowering::assembleParts(Type type, const void *parts) {
  if (auto ranked = dyn_cast<MemRefType>(type))
    return pack(*this, ranked, *static_cast<const MemRefFields *>(parts));
  return pack(*this, *static_cast<const UnrankedFields *>(parts));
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
  defineInParts(memref, new (fieldStorage) MemRefFields{
                            fields.allocated, fields.aligned, numbers[0],
                            numbers.slice(1, rank), numbers.take_back(rank)});
}

void Lowering::define(Value memref, UnrankedFields fields) {
  if (memref.hasUses())
    defineInParts(memref, new (fieldStorage) UnrankedFields(fields));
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
    return body()->region().front();
  Region *region = builder().block()->parent();
  while (region->parentOp() != body() && region->parentOp()->isRegistered())
    region = region->parentRegion();
  return region->front();
}

Operation *Lowering::enclosingFunction() {
  bool isOwnFrame = prologueBlock().parentOp() == body();
  return isOwnFrame && body()->hasTrait(Trait::Function) ? body() : nullptr;
}

Value Lowering::constant(Attribute value, Type type) {
  Block &block = prologueBlock();
  Value &result = constants[{&block, value, type}];
  if (result)
    return result;
  Operation *&last = prologues[&block].lastConstant;
  llvm::SaveAndRestore place(builder());
  builder().setInsertionPoint(&block,
                              last ? last->next() : block.frontOrNull());
  result = value ? emitTentatively<LLVM::ConstantOp>(type, value)
                 : emitTentatively<LLVM::ZeroOp>(type);
  last = result.definingOp();
  return result;
}

Value Lowering::intConstant(Type type, int64_t value) {
  Attribute number = IntegerAttr::get(elementTypeOrSelf(type), value);
  if (auto vector = dyn_cast<VectorType>(type))
    number = DenseElementsAttr::getSplat(vector, number);
  return constant(number, type);
}

Value Lowering::convertConstant(Value value, Type type) {
  std::optional<int64_t> number =
      value.type().isIndex() ? constantInt(value) : std::nullopt;
  return number ? intConstant(type, *number) : Value();
}

Value Lowering::stackSlot(Type type, int64_t count) {
  Value size = intConstant(indexType(), count);
  Block &block = prologueBlock();
  Prologue &prologue = prologues[&block];
  llvm::SaveAndRestore place(builder());
  builder().setInsertionPointAfter(prologue.lastSlot ? prologue.lastSlot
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
