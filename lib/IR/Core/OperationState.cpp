//===- OperationState.cpp - Creating an op from its parts -----------------===//

#include "IR/Core/Mutator.h"
#include "cairn/IR/Builder.h"

using namespace cairn;
using namespace cairn::detail;

OperationState::OperationState(const OpKind &kind, Location location)
    : kind(&kind), location(location) {
  slots.resize_for_overwrite(kind.numSlots());
  for (unsigned slot = 0, e = kind.numSlots(); slot != e; ++slot)
    slots[slot] = kind.slotDefaults()[slot];
}

OperationState::~OperationState() {
  for (Region *region : regions)
    Mutator::destroyLooseRegion(region);
}

void OperationState::addOperands(ValueRange values) {
  for (Value value : values)
    operands.push_back(value);
}

void OperationState::addTypes(TypeRange newTypes) {
  for (Type type : newTypes)
    types.push_back(type);
}

void OperationState::setAttr(StringRef name, Attribute value) {
  if (std::optional<unsigned> slot = kind->findSlot(name)) {
    slots[*slot] = value;
    return;
  }
  llvm::erase_if(discardableAttrs, [&](NamedAttribute entry) {
    return entry.name.value() == name;
  });
  if (value)
    discardableAttrs.push_back({StringAttr::get(context(), name), value});
}

Attribute OperationState::attr(StringRef name) const {
  if (std::optional<unsigned> slot = kind->findSlot(name))
    return slots[*slot];
  for (NamedAttribute entry : discardableAttrs)
    if (entry.name.value() == name)
      return entry.value;
  return {};
}

void OperationState::setOperandSegments(ArrayRef<int32_t> sizes) {
  slots[kind->definition()->operandSegmentsSlot] =
      DenseI32ArrayAttr::get(context(), sizes);
}

Region &OperationState::addRegion() {
  return *regions.emplace_back(Mutator::createLooseRegion(context()));
}

Operation *Operation::create(OperationState &state) {
  unsigned numRegions = state.regions.size();
  if (state.addsMissingRegions)
    numRegions = std::max(numRegions, Mutator::numRequiredRegions(*state.kind));

  DictionaryAttr discardable;
  if (!state.discardableAttrs.empty())
    discardable = DictionaryAttr::get(state.context(), state.discardableAttrs);

  Operation *op = Mutator::createOp(*state.kind, state.location, state.types,
                                    ValueRange(state.operands), state.slots,
                                    discardable, state.successors, numRegions);
  for (unsigned i = 0, e = state.regions.size(); i != e; ++i)
    state.regions[i]->moveBlocksTo(op->region(i));
  return initializeNewOp(op);
}

Operation *Builder::create(const OpDef &def, TypeRange resultTypes,
                           ValueRange operands, ArrayRef<Attribute> slots,
                           ArrayRef<Block *> successors) const {
  const OpKind &kind = owner->opKind(def);
  return insert(initializeNewOp(Mutator::createOp(
      kind, loc, resultTypes, operands, slots, DictionaryAttr(), successors,
      Mutator::numRequiredRegions(kind))));
}
