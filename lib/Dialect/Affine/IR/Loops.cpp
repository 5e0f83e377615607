//===- Loops.cpp - What affine loops count --------------------------------===//

#include "cairn/Interfaces/Loops.h"
#include "Dialect/Affine/Hooks.h"
#include "Dialect/Affine/IR/Utils.h"

using namespace cairn;
using namespace cairn::affine;

static SmallVector<InductionVariable, 1> variableOfFor(Operation *op) {
  ForOp loop(op);
  return {InductionVariable{
      loop.body().arguments()[0],
      {loop.lowerBoundMap(), loop.lowerBoundOperands()},
      {loop.upperBoundMap(), loop.upperBoundOperands()},
      Attribute(IntegerAttr::getIndex(op->context(), loop.step()))}};
}

static SmallVector<InductionVariable, 1> variablesOfParallel(Operation *op) {
  ParallelOp loop(op);
  SmallVector<AppliedMap, 4> lowers =
      splitByGroup(lowerBounds(loop), loop.lowerBoundsGroups());
  SmallVector<AppliedMap, 4> uppers =
      splitByGroup(upperBounds(loop), loop.upperBoundsGroups());
  SmallVector<InductionVariable, 1> variables;
  for (auto [dim, value] : llvm::enumerate(loop.body().arguments())) {
    int64_t step = cast<IntegerAttr>(loop.steps()[dim]).sext();
    variables.push_back(
        {value,
         {lowers[dim].map, lowers[dim].operands},
         {uppers[dim].map, uppers[dim].operands},
         Attribute(IntegerAttr::getIndex(op->context(), step))});
  }
  return variables;
}

const LoopLike affine::forLoop = {variableOfFor, trailingCarriedValues};
const LoopLike affine::parallelLoop = {variablesOfParallel, nullptr};
