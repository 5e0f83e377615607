//===- ProgramSize.cpp - What a reduction makes smaller -------------------===//

#include "Debug/Reduce/ProgramSize.h"

#include "Debug/Reduce/Edits.h"
#include "cairn/IR/AffineMap.h"

using namespace cairn;

static uint64_t magnitudeOf(int64_t number) {
  return APInt(64, number, /*isSigned=*/true).abs().getActiveBits();
}

static uint64_t magnitudeOf(Type type) {
  uint64_t sum = 0;
  if (auto shaped = dyn_cast<ShapedType>(type))
    for (int64_t size : shaped.shape())
      sum += magnitudeOf(size);
  return sum;
}

static uint64_t magnitudeOf(Attribute attribute) {
  // More than any one number has.
  constexpr uint64_t bulk = 1024;
  if (auto integer = dyn_cast<IntegerAttr>(attribute))
    return integer.value().abs().getActiveBits();
  if (auto number = dyn_cast<FloatAttr>(attribute))
    return number.bits().isZero()             ? 0
           : number == oneAttr(number.type()) ? 1
                                              : 2;
  if (auto splat = dyn_cast<SplatElementsAttr>(attribute))
    return magnitudeOf(splat.splatValue());
  if (auto map = dyn_cast<AffineMapAttr>(attribute))
    return map.value().isSingleConstant()
               ? magnitudeOf(map.value().singleConstantResult())
               : 0;
  return isa<ElementsAttr>(attribute) ? bulk : 0;
}

ProgramSize ProgramSize::of(Operation *module) {
  ProgramSize size;
  auto addValues = [&](ValueRange values) {
    size.parts += values.size();
    for (Value value : values)
      size.magnitude += magnitudeOf(value.type());
  };
  module->walk([&](Operation *op) {
    size.computations += !isLeaf(op);
    ++size.ops;
    size.parts += op->numOperands() + op->discardableAttrs().size();
    addValues(op->results());
    for (Region &region : op->regions()) {
      for (Block &block : region) {
        ++size.parts;
        addValues(block.arguments());
      }
    }
    for (auto [value, preset] :
         llvm::zip(op->slots(), op->kind().slotDefaults())) {
      if (!value || value == preset)
        continue;
      ++size.parts;
      size.magnitude += magnitudeOf(value);
      // A declaration has its parameters only here.
      auto type = dyn_cast<TypeAttr>(value);
      if (auto function = dyn_cast<FunctionType>(type ? type.value() : Type()))
        size.parts += function.numInputs() + function.numResults();
    }
  });
  return size;
}
