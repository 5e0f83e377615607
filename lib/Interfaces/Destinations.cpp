//===- Destinations.cpp - Ops that are told where to put their results ----===//

#include "cairn/Interfaces/Destinations.h"

using namespace cairn;

const char DestinationStyle::id = 0;

constinit const DestinationStyle cairn::initsAreSecondGroup = {
    [](Operation *op) { return op->operandGroupSpan(1); }};

MutableArrayRef<OpOperand> cairn::initOperands(Operation *op) {
  const auto *style = op->interface<DestinationStyle>();
  if (!style)
    return {};
  Span span = style->inits(op);
  return op->opOperands().slice(span.start, span.size);
}

bool cairn::isInit(OpOperand &operand) {
  MutableArrayRef<OpOperand> inits = initOperands(operand.owner());
  return !inits.empty() && &operand >= inits.begin() && &operand < inits.end();
}

static bool holdsTensor(const OpOperand &operand) {
  return isa<TensorType>(operand.get().type());
}

OpOperand *cairn::tiedInit(Value value) {
  Operation *op = value.definingOp();
  if (!op)
    return nullptr;
  MutableArrayRef<OpOperand> inits = initOperands(op);
  if (inits.size() == op->numResults())
    return &inits[value.index()];
  unsigned numTensors = 0;
  for (OpOperand &init : inits)
    if (holdsTensor(init) && numTensors++ == value.index())
      return &init;
  return nullptr;
}

Value cairn::tiedResult(OpOperand &operand) {
  if (!holdsTensor(operand) || !isInit(operand))
    return {};
  Operation *op = operand.owner();
  MutableArrayRef<OpOperand> inits = initOperands(op);
  if (inits.size() == op->numResults())
    return op->result(&operand - inits.begin());
  return op->result(std::count_if(inits.begin(), &operand, holdsTensor));
}

LogicalResult cairn::verifyDestinations(Operation *op) {
  MutableArrayRef<OpOperand> inits = initOperands(op);
  for (OpOperand &init : inits)
    if (!isa<TensorType, BaseMemRefType>(init.get().type()))
      return op->emitOpError() << "writes to operand #" << init.index()
                               << ", so it must be a tensor or a memref, not '"
                               << init.get().type() << "'";
  size_t numTensors = llvm::count_if(inits, holdsTensor);
  if (numTensors != op->numResults())
    return op->emitOpError()
           << "must have one result for each tensor that it writes to, which "
              "makes "
           << numTensors << ", but has " << op->numResults();
  unsigned position = 0;
  for (OpOperand &init : llvm::make_filter_range(inits, holdsTensor)) {
    Value result = op->result(position++);
    if (result.type() != init.get().type())
      return op->emitOpError()
             << "result #" << result.index() << " is '" << result.type()
             << "', but must have the type of operand #" << init.index()
             << ", '" << init.get().type() << "'";
  }
  return success();
}
