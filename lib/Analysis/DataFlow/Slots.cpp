//===- Slots.cpp - The values that share what flows into them -------------===//

#include "Analysis/DataFlow/Slots.h"

#include "cairn/IR/BlockGraph.h"
#include "cairn/Interfaces/ControlFlow.h"
#include "cairn/Interfaces/Loops.h"
#include "llvm/ADT/PostOrderIterator.h"

using namespace cairn;

SmallVector<Slot, 2> cairn::slotsOf(Operation *op, TypeFilter accepts) {
  SmallVector<Slot, 2> slots;
  const auto *forwarding = op->interface<Forwarding>();
  if (!forwarding) {
    for (CarriedValue shared : carriedValues(op))
      if (accepts(shared.argument.type()))
        slots.push_back({{shared.init}, {shared.argument, shared.result}});
    return slots;
  }
  // Targets that have one source in common have all of them in common.
  llvm::SmallMapVector<Value, SmallVector<OpOperand *, 2>, 4> sourcesOf;
  forwarding->forEachFlow(op, [&](OpOperand &source, Value target) {
    if (accepts(target.type()))
      sourcesOf[target].push_back(&source);
  });
  llvm::SmallDenseMap<OpOperand *, unsigned, 4> slotOf;
  for (auto &[target, sources] : sourcesOf) {
    auto entry = slotOf.try_emplace(*llvm::min_element(sources), slots.size());
    if (entry.second)
      slots.push_back({std::move(sources)});
    slots[entry.first->second].targets.push_back(target);
  }
  return slots;
}

SmallVector<Slot, 2> cairn::slotsOf(Block &block, TypeFilter accepts) {
  SmallVector<Slot, 2> slots;
  for (Value argument : block.arguments())
    if (accepts(argument.type()))
      slots.push_back({{}, {argument}});
  if (slots.empty())
    return slots;
  for (BlockOperand &edge : block.uses()) {
    std::optional<Span> span = successorOperandSpan(edge.owner(), edge.index());
    if (!span)
      return {};
    for (Slot &slot : slots)
      slot.sources.push_back(
          &edge.owner()->opOperand(span->start + slot.targets[0].index()));
  }
  return slots;
}

SmallVector<Block *, 1> cairn::blocksInOrder(Region &region) {
  if (region.empty())
    return {};
  if (region.hasOneBlock())
    return {&region.front()};
  auto order = llvm::to_vector<1>(llvm::post_order(&region.front()));
  std::reverse(order.begin(), order.end());
  return order;
}
