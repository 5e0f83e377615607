//===- Generated.cpp - The body of every generated builder ----------------===//
//
// One function, driven by the definition, keeps generated code small.
//
//===----------------------------------------------------------------------===//

#include "cairn/IR/Generated.h"

#include "IR/Core/Mutator.h"
#include "IR/Verify/Constraints.h"

using namespace cairn;

SmallVector<Block *> detail::successorsFrom(const Operation *op,
                                            unsigned first) {
  SmallVector<Block *> blocks;
  for (const BlockOperand &edge : op->successorEdges().drop_front(first))
    blocks.push_back(edge.get());
  return blocks;
}

/// The members of all groups. If one group has them all, nothing is copied.
template <typename Range, typename T>
static Range concatenate(std::initializer_list<Range> groups,
                         SmallVectorImpl<T> &storage) {
  if (groups.size() == 1)
    return *groups.begin();
  for (const Range &group : groups)
    for (T member : group)
      storage.push_back(member);
  return storage;
}

/// The commonest inference, which needs no search. Null if no rule says so.
static Type typeSharedWithOperand(const OpDef &def,
                                  ArrayRef<ValueRange> operands) {
  for (const TypeRule &rule : def.typeRules) {
    PartRef result = rule.target, operand = rule.source;
    if (result.kind != PartRef::Result)
      std::swap(result, operand);
    if (rule.kind == TypeRule::SameAs && result.kind == PartRef::Result &&
        operand.kind == PartRef::Operand &&
        def.operands[operand.index].arity == Arity::Single)
      return operands[operand.index].front().type();
  }
  return {};
}

static void inferResults(const OpKind &kind, ArrayRef<ValueRange> operands,
                         ArrayRef<Attribute> givenSlots,
                         SmallVectorImpl<Type> &types) {
  const OpDef &def = *kind.definition();
  if (def.results.size() == 1)
    if (Type type = typeSharedWithOperand(def, operands))
      return types.push_back(type);

  SmallVector<Type, 8> operandTypes;
  for (ValueRange group : operands)
    operandTypes.push_back(group.empty() ? Type() : group.front().type());
  SmallVector<Attribute, 8> slots;
  for (auto [index, value] : llvm::enumerate(kind.slotDefaults()))
    slots.push_back(index < givenSlots.size() && givenSlots[index]
                        ? givenSlots[index]
                        : value);
  types.resize(def.results.size());
  inferTypes(kind.context(), def, operandTypes, types, slots);
  assert(!llvm::is_contained(types, Type()) && "no type was inferred");
}

Operation *detail::createOp(const Builder &builder, const OpDef &def,
                            std::initializer_list<TypeRange> results,
                            std::initializer_list<ValueRange> operands,
                            std::initializer_list<Attribute> slots,
                            std::initializer_list<ArrayRef<Block *>> successors,
                            unsigned numVariadicRegions) {
  const OpKind &kind = builder.context().opKind(def);
  ArrayRef<Attribute> allSlots = slots;
  SmallVector<Attribute, 8> slotStorage;
  if (def.operandSegmentsSlot != noIndex) {
    SmallVector<int32_t, 8> sizes;
    for (ValueRange group : operands)
      sizes.push_back(group.size());
    slotStorage.assign(slots);
    slotStorage.resize(kind.numSlots());
    slotStorage[def.operandSegmentsSlot] =
        DenseI32ArrayAttr::get(kind.context(), sizes);
    allSlots = slotStorage;
  }

  SmallVector<Type, 4> types;
  if (results.size() == 0 && !def.results.empty())
    inferResults(kind, operands, allSlots, types);
  unsigned numRegions = numRequiredRegions(def);
  if (numVariadicRegions != 0)
    numRegions = def.regions.size() - 1 + numVariadicRegions;

  SmallVector<Value, 8> values;
  SmallVector<Block *, 2> blocks;
  return builder.insert(initializeNewOp(Mutator::createOp(
      kind, builder.location(), concatenate(results, types),
      concatenate(operands, values), allSlots, DictionaryAttr(),
      concatenate(successors, blocks), numRegions)));
}
