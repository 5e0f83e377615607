//===- ReturnedBuffers.cpp - Where the results of a function come from ----===//

#include "Memory/ReturnedBuffers.h"

#include "Analysis/Body.h"
#include "Analysis/Buffer/ManagedBuffers.h"
#include "Dialect/Bufferization/IR/Attributes.h"
#include "cairn/Interfaces/ControlFlow.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;

static bool isBuffer(Value value) { return isa<BaseMemRefType>(value.type()); }

SmallVector<ReturnedBuffer, 2>
cairn::findReturnedBuffers(func::FuncOp function,
                           function_ref<bool(Value)> isManaged) {
  DenseMap<Value, SmallVector<Value, 2>> flowsInto, derived;
  SmallVector<std::pair<Value, unsigned>> pending;
  bool hasUnknownBranches = false;
  forEachOpInBody(function->region(), [&](Operation *op) {
    hasUnknownBranches |= op->numSuccessors() != 0 && !op->isRegistered();
    forEachFlow(op, [&](OpOperand &source, Value target) {
      flowsInto[target].push_back(source.get());
      derived[source.get()].push_back(target);
    });
    for (Value result : op->results())
      if (Value source = isBuffer(result) ? viewSource(result) : Value())
        derived[source].push_back(result);
    if (isa<func::ReturnOp>(op))
      for (OpOperand &result : op->opOperands())
        pending.push_back({result.get(), result.index()});
  });

  SmallVector<ReturnedBuffer, 2> results(function.functionType().numResults());
  if (hasUnknownBranches) {
    for (ReturnedBuffer &result : results)
      result.isExclusive = false;
    return results;
  }
  DenseMap<Value, unsigned> reachedFrom;
  DenseMap<Operation *, unsigned> opaqueOps;
  // Whether this is the first visit. Two results that meet may be one buffer.
  auto visit = [&](auto &visited, auto key, unsigned index) {
    auto [entry, isNew] = visited.try_emplace(key, index);
    if (entry->second != index)
      results[index].isExclusive = results[entry->second].isExclusive = false;
    return isNew;
  };
  while (!pending.empty()) {
    auto [value, index] = pending.pop_back_val();
    if (!isBuffer(value) || !visit(reachedFrom, value, index))
      continue;
    // A deallocation pass leaves alone all that may flow into a value that is
    // freed. So buffers that meet in one value are freed together.
    for (Value target : derived.lookup(value))
      pending.push_back({target, index});
    Operation *op = value.definingOp();
    if (auto flows = flowsInto.find(value); flows != flowsInto.end()) {
      for (Value source : flows->second)
        pending.push_back({source, index});
    } else if (Value source = op ? viewSource(value) : Value();
               source && isBuffer(source)) {
      pending.push_back({source, index});
    } else if (isAllocatedOnHeap(value) && !isManaged(value) &&
               !op->attr(bufferization::manualDeallocationAttrName)) {
      results[index].allocations.push_back(value);
    } else {
      results[index].isExclusive = false;
      if (op && visit(opaqueOps, op, index))
        for (Value operand : op->operands())
          pending.push_back({operand, index});
    }
  }
  return results;
}
