//===- ControlFlow.cpp - How values are passed on -------------------------===//

#include "cairn/Interfaces/ControlFlow.h"

using namespace cairn;

const char Forwarding::id = 0;

/// Visits the operands for each successor in order, while `visit` returns true.
static void forEachSuccessorSpan(const Operation *branch,
                                 function_ref<bool(unsigned, Span)> visit) {
  ArrayRef<SuccessorDef> defs = branch->definition()->successors;
  unsigned successor = 0;
  for (const SuccessorDef &def : defs) {
    unsigned count = def.arity == Arity::Single
                         ? 1
                         : branch->numSuccessors() + 1 - defs.size();
    Span span;
    if (def.operandGroup != noIndex)
      span = branch->operandGroupSpan(def.operandGroup);
    for (unsigned i = 0; i != count; ++i) {
      if (def.segmentsSlot != noIndex)
        span.size =
            cast<DenseI32ArrayAttr>(branch->slot(def.segmentsSlot)).values()[i];
      if (!visit(successor++, span))
        return;
      span.start += span.size;
    }
  }
}

std::optional<Span> cairn::successorOperandSpan(const Operation *branch,
                                                unsigned successor) {
  std::optional<Span> result;
  if (!branch->isRegistered())
    return result;
  // Many edges of a large switch may be asked about, and few have operands.
  if (branch->numOperands() <= 1 && branch->numSuccessors() > 2 &&
      branch->successor(successor)->numArguments() == 0)
    return Span{branch->numOperands(), 0};
  forEachSuccessorSpan(branch, [&](unsigned index, Span span) {
    if (index == successor)
      result = span;
    return !result;
  });
  return result;
}

ValueRange cairn::successorOperands(const Operation *branch,
                                    unsigned successor) {
  assert(branch->isRegistered() && "not a known branch");
  Span span = successorOperandSpan(branch, successor).value_or(Span());
  return branch->operands().slice(span.start, span.size);
}

void cairn::editSuccessorOperands(
    Operation *branch,
    function_ref<void(unsigned successor, SmallVectorImpl<Value> &)> edit) {
  SmallVector<SmallVector<Value, 4>, 2> lists;
  forEachSuccessorSpan(branch, [&](unsigned successor, Span span) {
    ValueRange values = branch->operands().slice(span.start, span.size);
    edit(successor, lists.emplace_back(values.begin(), values.end()));
    return true;
  });

  ArrayRef<SuccessorDef> defs = branch->definition()->successors;
  ArrayRef<SmallVector<Value, 4>> remaining = lists;
  for (const SuccessorDef &def : defs) {
    size_t count =
        def.arity == Arity::Single ? 1 : lists.size() + 1 - defs.size();
    SmallVector<Value> values;
    SmallVector<int32_t> sizes;
    for (ArrayRef<Value> list : remaining.take_front(count)) {
      llvm::append_range(values, list);
      sizes.push_back(int32_t(list.size()));
    }
    remaining = remaining.drop_front(count);
    if (def.operandGroup != noIndex)
      branch->setOperandGroup(def.operandGroup, values);
    if (def.segmentsSlot != noIndex)
      branch->setSlot(def.segmentsSlot,
                      DenseI32ArrayAttr::get(branch->context(), sizes));
  }
}

void cairn::setSuccessorOperands(Operation *branch, unsigned successor,
                                 ValueRange values) {
  editSuccessorOperands(branch,
                        [&](unsigned index, SmallVectorImpl<Value> &operands) {
                          if (index == successor)
                            operands.assign(values.begin(), values.end());
                        });
}

void cairn::forEachFlow(Operation *op, FlowCallback callback) {
  if (const auto *forwarding = op->interface<Forwarding>())
    forwarding->forEachFlow(op, callback);
  if (op->numSuccessors() == 0 || !op->isRegistered())
    return;
  forEachSuccessorSpan(op, [&](unsigned successor, Span span) {
    for (unsigned i = 0; i != span.size; ++i)
      callback(op->opOperand(span.start + i),
               op->successor(successor)->argument(i));
    return true;
  });
}

static void forEachYieldedResult(Operation *op, FlowCallback callback) {
  // A terminator that we do not know could give the results any value.
  for (Region &region : op->regions())
    for (Block &block : region)
      if (block.empty() || !block.back().isRegistered())
        return;
  for (Region &region : op->regions())
    for (Block &block : region)
      if (block.back().hasTrait(Trait::ReturnLike))
        for (auto [operand, result] :
             llvm::zip(block.back().opOperands(), op->results()))
          callback(operand, result);
}

const Forwarding cairn::yieldsResults = {forEachYieldedResult};
