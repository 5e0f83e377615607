//===- Loops.cpp - What a loop counts and carries -------------------------===//

#include "cairn/Interfaces/Loops.h"

using namespace cairn;

const char LoopLike::id = 0;

SmallVector<InductionVariable, 1> cairn::inductionVariables(Operation *op) {
  const auto *loop = op->interface<LoopLike>();
  if (!loop || !loop->inductionVariables)
    return {};
  return loop->inductionVariables(op);
}

SmallVector<CarriedValue> cairn::carriedValues(Operation *op) {
  const auto *loop = op->interface<LoopLike>();
  if (!loop || !loop->carriedValues)
    return {};
  return loop->carriedValues(op);
}

SmallVector<CarriedValue> cairn::trailingCarriedValues(Operation *loop) {
  Block &body = loop->region().front();
  unsigned count = loop->numResults();
  SmallVector<CarriedValue> carried;
  for (auto [init, argument, yielded, result] :
       llvm::zip_equal(loop->opOperands().take_back(count),
                       body.arguments().take_back(count),
                       body.back().opOperands(), loop->results()))
    carried.push_back({&init, argument, &yielded, result});
  return carried;
}
