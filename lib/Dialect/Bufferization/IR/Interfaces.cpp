//===- Interfaces.cpp - Effects and sizes of bufferization ops ------------===//

#include "Dialect/Bufferization/Hooks.h"

using namespace cairn;
using namespace cairn::bufferization;

const ComputedEffects bufferization::toBufferEffects = {
    [](Operation *op, EffectVisitor visit) {
      if (!ToBufferOp(op).readOnly())
        forEachListedEffect(op, visit);
      return true;
    }};

const ResultSizes bufferization::allocatedSizes = {
    [](Value result, unsigned dim) -> std::optional<ResultSize> {
      auto alloc = result.definingOp<AllocTensorOp>();
      if (alloc.copy())
        return ResultSize::ofDim(alloc.copy(), dim);
      return ResultSize::ofIndex(
          alloc.dynamicSizes()[alloc.type().dynamicDimIndex(dim)]);
    }};

const ResultSizes bufferization::operandSizes = {
    [](Value result, unsigned dim) -> std::optional<ResultSize> {
      return ResultSize::ofDim(result.definingOp()->operand(0), dim);
    }};
