//===- Generated.cpp - The body of every generated builder ----------------===//
//
// One function, driven by the definition, keeps generated code small.
//
//===----------------------------------------------------------------------===//

#include "cairn/IR/Generated.h"

#include "IR/Core/ContextImpl.h"
#include "IR/Core/Mutator.h"
#include "IR/Verify/Constraints.h"
#include "IR/Verify/TypeRules.h"
#include "Support/WordHash.h"

using namespace cairn;

SmallVector<Block *> detail::successorsFrom(const Operation *op,
                                            unsigned first) {
  SmallVector<Block *> blocks;
  for (const BlockOperand &edge : op->successorEdges().drop_front(first))
    blocks.push_back(edge.get());
  return blocks;
}

template <typename Range, typename T>
static void concatenate(ArrayRef<Range> groups, SmallVectorImpl<T> &members) {
  for (const Range &group : groups)
    for (T member : group)
      members.push_back(member);
}

/// The commonest inference, which needs no search. Null if no rule says so.
static Type typeFromOperand(const OpDef &def, ArrayRef<ValueRange> operands) {
  for (const TypeRule &rule : def.typeRules) {
    PartRef result = rule.target, operand = rule.source;
    if (rule.kind == TypeRule::SameAs && result.kind != PartRef::Result)
      std::swap(result, operand);
    if ((rule.kind == TypeRule::SameAs || rule.kind == TypeRule::BoolLike) &&
        result.kind == PartRef::Result && operand.kind == PartRef::Operand &&
        def.operands[operand.index].arity == Arity::Single)
      return derivedType(rule.kind, operands[operand.index].front().type());
  }
  return {};
}

LLVM_ATTRIBUTE_NOINLINE
static void inferResults(const OpKind &kind, ArrayRef<ValueRange> operands,
                         ArrayRef<Attribute> givenSlots,
                         SmallVectorImpl<Type> &types) {
  const OpDef &def = *kind.definition();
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

LLVM_ATTRIBUTE_NOINLINE
static Attribute buildSegmentSizes(Context &context,
                                   ArrayRef<ValueRange> groups) {
  SmallVector<int32_t, 8> sizes;
  for (ValueRange group : groups)
    sizes.push_back(group.size());
  return DenseI32ArrayAttr::get(context, sizes);
}

static Attribute segmentSizesOf(Context &context, ArrayRef<ValueRange> groups) {
  // The leading 1 tells how many sizes there are.
  uint64_t packed = 1;
  for (ValueRange group : groups) {
    if (group.size() > UINT8_MAX || packed >> 56 != 0)
      return buildSegmentSizes(context, groups);
    packed = packed << 8 | group.size();
  }
  auto &recent = context.impl().thread().recentSegments;
  auto &entry = recent[mixWord(0, packed) % recent.size()];
  if (entry.first != packed)
    entry = {packed, buildSegmentSizes(context, groups)};
  return entry.second;
}

Operation *detail::createOp(const Builder &builder, const OpDef &def,
                            std::initializer_list<TypeRange> results,
                            std::initializer_list<ValueRange> operands,
                            std::initializer_list<Attribute> slots,
                            std::initializer_list<ArrayRef<Block *>> successors,
                            unsigned numVariadicRegions) {
  const OpKind &kind = builder.context().opKind(def);

  TypeRange types;
  Type inferred;
  SmallVector<Type, 4> typeStorage;
  if (results.size() == 1) {
    types = *results.begin();
  } else if (!def.results.empty()) {
    if (results.size() != 0)
      concatenate<TypeRange>(results, typeStorage);
    else if (def.results.size() != 1 ||
             !(inferred = typeFromOperand(def, operands)))
      inferResults(kind, operands, slots, typeStorage);
    types = inferred ? TypeRange(inferred) : TypeRange(typeStorage);
  }

  ArrayRef<Block *> blocks;
  SmallVector<Block *, 2> blockStorage;
  if (successors.size() != 0) {
    concatenate<ArrayRef<Block *>>(successors, blockStorage);
    blocks = blockStorage;
  }

  Operation *op = Mutator::createOp(
      kind, builder.location(), types, operands, slots, DictionaryAttr(),
      blocks, Mutator::numRequiredRegions(kind) + numVariadicRegions);
  if (def.operandSegmentsSlot != noIndex)
    Mutator::fillSlotOfNewOp(op, def.operandSegmentsSlot,
                             segmentSizesOf(kind.context(), operands));
  return builder.insert(initializeNewOp(op));
}
