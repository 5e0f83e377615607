//===- AttributeEdits.cpp - Edits to attributes, shapes and bounds --------===//

#include "Debug/Reduce/Edits.h"

#include "cairn/IR/AffineMap.h"
#include "llvm/ADT/SmallVectorExtras.h"

#include <set>

using namespace cairn;

static unsigned countDiscardable(Operation *op, const ModuleFacts &) {
  return op->discardableAttrs().size();
}

static void dropDiscardable(Operation *op, unsigned place, ModuleFacts &) {
  op->setDiscardableDict(op->discardableDict().with(
      op->discardableAttrs()[place].name.value(), {}));
}

/// The slots that hold something, and need not.
static SmallVector<unsigned> optionalSlots(Operation *op) {
  SmallVector<unsigned> slots;
  const OpDef *def = op->definition();
  for (auto [index, value, preset] :
       llvm::enumerate(op->slots(), op->kind().slotDefaults()))
    if (value != preset &&
        (!def || preset || def->attributes[index].isOptional))
      slots.push_back(index);
  return slots;
}

static unsigned countOptional(Operation *op, const ModuleFacts &) {
  return optionalSlots(op).size();
}

static void dropOptional(Operation *op, unsigned place, ModuleFacts &) {
  op->setSlot(optionalSlots(op)[place], {});
}

//===----------------------------------------------------------------------===//
// Constants and bounds
//===----------------------------------------------------------------------===//

static bool isSingleConstant(Attribute attribute) {
  auto map = dyn_cast<AffineMapAttr>(attribute);
  return map && map.value().numInputs() == 0 && map.value().isSingleConstant();
}

static Attribute constantMap(Context &context, int64_t value) {
  return AffineMapAttr::get(AffineMap::constant(context, value));
}

/// The slots of constants, initial values and affine bounds.
static SmallVector<unsigned> numericSlots(Operation *op) {
  SmallVector<unsigned> slots;
  for (auto [index, value] : llvm::enumerate(op->slots())) {
    bool isScalar = op->hasTrait(Trait::ConstantLike) &&
                    isa_and_present<IntegerAttr, FloatAttr>(value);
    if (isScalar ||
        (value && (isa<ElementsAttr>(value) || isSingleConstant(value))))
      slots.push_back(index);
  }
  return slots;
}

static unsigned countNumbers(Operation *op, const ModuleFacts &) {
  return numericSlots(op).size();
}

template <int Number>
static void setNumber(Operation *op, unsigned place, ModuleFacts &) {
  unsigned slot = numericSlots(op)[place];
  auto typed = dyn_cast<TypedAttr>(op->slot(slot));
  if (!typed)
    return op->setSlot(slot, constantMap(op->context(), Number));
  if (Attribute value = Number ? oneAttr(typed.type()) : zeroAttr(typed.type()))
    op->setSlot(slot, value);
}

static void halveNumber(Operation *op, unsigned place, ModuleFacts &) {
  unsigned slot = numericSlots(op)[place];
  Attribute value = op->slot(slot);
  auto integer = dyn_cast<IntegerAttr>(value);
  auto dense = dyn_cast<DenseElementsAttr>(value);
  if (integer && integer.type().bitWidth() > 1)
    value = IntegerAttr::get(integer.type(), integer.value().ashr(1));
  else if (dense && dense.numElements() != 0)
    value = DenseElementsAttr::getSplat(dense.type(), dense.element(0));
  else if (auto map = dyn_cast<AffineMapAttr>(value))
    value = constantMap(op->context(), map.value().singleConstantResult() / 2);
  op->setSlot(slot, value);
}

//===----------------------------------------------------------------------===//
// Shapes
//===----------------------------------------------------------------------===//

namespace {

/// Changes one size everywhere, in types and in the bounds that go with them.
struct Resizer {
  int64_t from, to;

  SmallVector<int64_t> resize(ArrayRef<int64_t> sizes) const {
    return llvm::map_to_vector(
        sizes, [&](int64_t size) { return size == from ? to : size; });
  }
  Type resize(Type type) const;
  Attribute resize(Attribute attribute) const;
};

} // namespace

Type Resizer::resize(Type type) const {
  auto resizeAll = [&](ArrayRef<Type> types) {
    return llvm::map_to_vector(types, [&](Type each) { return resize(each); });
  };
  if (auto function = dyn_cast<FunctionType>(type))
    return FunctionType::get(type.context(), resizeAll(function.inputs()),
                             resizeAll(function.results()));
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped && shaped.hasRank() ? shaped.withShape(resize(shaped.shape()))
                                    : type;
}

Attribute Resizer::resize(Attribute attribute) const {
  Context &context = attribute.context();
  if (auto type = dyn_cast<TypeAttr>(attribute))
    return TypeAttr::get(resize(type.value()));
  if (auto sizes = dyn_cast<DenseI64ArrayAttr>(attribute))
    return DenseI64ArrayAttr::get(context, resize(sizes.values()));
  if (attribute == IntegerAttr::getIndex(context, from))
    return IntegerAttr::getIndex(context, to);
  if (attribute == constantMap(context, from))
    return constantMap(context, to);
  auto dense = dyn_cast<DenseElementsAttr>(attribute);
  if (!dense)
    return {};
  auto type = cast<ShapedType>(resize(dense.type()));
  if (dense.isSplat())
    return dense.reshape(type);
  size_t elementSize = DenseElementsAttr::elementSize(type.elementType());
  return DenseElementsAttr::getFromRawData(
      type, dense.rawData().take_front(type.numElements() * elementSize));
}

static void forEachValue(Operation *op, function_ref<void(Value)> visit) {
  llvm::for_each(op->results(), visit);
  for (Region &region : op->regions())
    for (Block &block : region)
      llvm::for_each(block.arguments(), visit);
}

static std::set<int64_t> sizesIn(Operation *module) {
  std::set<int64_t> sizes;
  module->walk([&](Operation *op) {
    forEachValue(op, [&](Value value) {
      if (auto shaped = dyn_cast<ShapedType>(value.type()))
        for (int64_t size : shaped.shape())
          if (size > 1)
            sizes.insert(size);
    });
  });
  return sizes;
}

static unsigned countSizes(Operation *op, const ModuleFacts &) {
  return op->block() ? 0 : sizesIn(op).size();
}

template <bool ToOne>
static void shrinkSize(Operation *module, unsigned place, ModuleFacts &) {
  int64_t size = *std::next(sizesIn(module).begin(), place);
  Resizer resizer = {size, ToOne ? 1 : size / 2};
  module->walk([&](Operation *op) {
    forEachValue(
        op, [&](Value value) { value.setType(resizer.resize(value.type())); });
    replaceAttributesOf(
        op, [&](Attribute attribute) { return resizer.resize(attribute); });
  });
}

ArrayRef<Edit> cairn::attributeEdits() {
  static constexpr Edit edits[] = {
      {"dropping attributes", countDiscardable, dropDiscardable},
      {"dropping attributes", countOptional, dropOptional},
      {"shrinking shapes", countSizes, shrinkSize<true>},
      {"shrinking shapes", countSizes, shrinkSize<false>},
      {"shrinking numbers", countNumbers, setNumber<0>},
      {"shrinking numbers", countNumbers, setNumber<1>},
      {"shrinking numbers", countNumbers, halveNumber},
  };
  return edits;
}
