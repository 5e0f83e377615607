//===- Generated.cpp - The body of every generated builder ----------------===//
//
// One function, driven by the definition, keeps generated code small.
//
//===----------------------------------------------------------------------===//

#include "cairn/IR/Generated.h"

#include "cairn/IR/Constraints.h"

using namespace cairn;

SmallVector<Block *> detail::successorsFrom(const Operation *op,
                                            unsigned first) {
  SmallVector<Block *> blocks;
  for (const BlockOperand &edge : op->successorEdges().drop_front(first))
    blocks.push_back(edge.get());
  return blocks;
}

static void inferResults(OperationState &state, const OpDef &def,
                         ArrayRef<ValueRange> operands) {
  SmallVector<Type, 8> operandTypes;
  for (ValueRange group : operands)
    operandTypes.push_back(group.empty() ? Type() : group.front().type());
  state.types.resize(def.results.size());
  inferTypes(state.context(), def, operandTypes, state.types, state.slots);
  assert(!llvm::is_contained(state.types, Type()) && "no type was inferred");
}

Operation *detail::createOp(const Builder &builder, const OpDef &def,
                            std::initializer_list<TypeRange> results,
                            std::initializer_list<ValueRange> operands,
                            std::initializer_list<Attribute> slots,
                            std::initializer_list<ArrayRef<Block *>> successors,
                            unsigned numVariadicRegions) {
  OperationState state(builder.context().opKind(def), builder.location());
  for (ValueRange group : operands)
    state.addOperands(group);
  for (auto [slot, value] : llvm::zip(state.slots, slots))
    if (value)
      slot = value;
  if (def.operandSegmentsSlot != noIndex) {
    SmallVector<int32_t, 8> sizes;
    for (ValueRange group : operands)
      sizes.push_back(group.size());
    state.setOperandSegments(sizes);
  }

  for (TypeRange group : results)
    state.addTypes(group);
  if (results.size() == 0 && !def.results.empty())
    inferResults(state, def, operands);

  for (ArrayRef<Block *> group : successors)
    llvm::append_range(state.successors, group);
  if (numVariadicRegions != 0)
    while (state.regions.size() < def.regions.size() - 1 + numVariadicRegions)
      state.addRegion();
  return builder.create(state);
}
