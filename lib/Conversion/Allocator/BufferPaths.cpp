//===- BufferPaths.cpp - Where in a module a buffer may get to ------------===//
//
// Each function has a node for each parameter and result, and so has each
// function type, for indirect calls. All memory that holds values of one type
// is one node.
//
//===----------------------------------------------------------------------===//

#include "Conversion/Allocator/BufferPaths.h"

#include "Dialect/LLVM/IR/Types.h"
#include "cairn/Dialect/Func/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Interfaces/Calls.h"
#include "cairn/Interfaces/ControlFlow.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace cairn;

static bool mayHoldBuffer(Value value) {
  return isa<BaseMemRefType, LLVM::PointerType, LLVM::StructType>(value.type());
}

BufferPaths::BufferPaths(Operation *root) : root(root), edges(1) {
  root->walkPreOrder([&](Operation *op) {
    addOp(op);
    return Walk::Advance;
  });
}

BufferPaths::Node BufferPaths::nodeOf(Value value) {
  auto [entry, isNew] = valueNodes.try_emplace(value, edges.size());
  if (isNew)
    edges.emplace_back();
  return entry->second;
}

BufferPaths::Node BufferPaths::nodeOf(Place place, const void *owner,
                                      unsigned position) {
  auto [entry, isNew] =
      placeNodes.try_emplace({unsigned(place), owner, position}, edges.size());
  if (isNew)
    edges.emplace_back();
  return entry->second;
}

void BufferPaths::addFunction(Operation *function) {
  Region &body = function->region();
  if (body.empty())
    return;
  bool isPublic = symbolVisibility(function) == Visibility::Public;
  for (auto [i, argument] : llvm::enumerate(body.front().arguments())) {
    if (!mayHoldBuffer(argument))
      continue;
    addEdge(nodeOf(Place::Parameter, function, i), nodeOf(argument), function);
    if (isPublic && isa<BaseMemRefType>(argument.type()))
      imported.push_back(argument);
  }
}

void BufferPaths::addCall(Operation *op) {
  CallLike call(op);
  Operation *callee = call.resolveCallee();
  const void *owner = callee;
  if (!call.callee())
    owner = op->operand(0).type().node();
  bool isOutside =
      call.callee() && (!callee || !root->isAncestorOf(callee) ||
                        callee->numRegions() == 0 || callee->region().empty());
  for (auto [i, argument] : llvm::enumerate(call.arguments()))
    if (mayHoldBuffer(argument))
      addEdge(nodeOf(argument), nodeOf(Place::Parameter, owner, i), op);
  for (auto [i, result] : llvm::enumerate(op->results())) {
    if (mayHoldBuffer(result))
      addEdge(nodeOf(Place::Result, owner, i), nodeOf(result), op);
    if (isOutside && isa<BaseMemRefType>(result.type()))
      imported.push_back(result);
  }
}

void BufferPaths::addAddressTaken(Operation *op) {
  auto type = cast<FunctionType>(op->result().type());
  Operation *function = lookupSymbol(op, func::ConstantOp(op).valueAttr());
  for (unsigned i = 0, e = type.numInputs(); i != e; ++i)
    addEdge(nodeOf(Place::Parameter, type.node(), i),
            nodeOf(Place::Parameter, function, i), op);
  for (unsigned i = 0, e = type.numResults(); i != e; ++i)
    addEdge(nodeOf(Place::Result, function, i),
            nodeOf(Place::Result, type.node(), i), op);
}

void BufferPaths::addOp(Operation *op) {
  if (op->hasTrait(Trait::Function))
    return addFunction(op);
  if (op->hasTrait(Trait::Call))
    return addCall(op);
  if (isa<func::ConstantOp>(op))
    return addAddressTaken(op);
  if (isa<func::ReturnOp, LLVM::ReturnOp>(op)) {
    for (auto [i, value] : llvm::enumerate(op->operands()))
      if (mayHoldBuffer(value))
        addEdge(nodeOf(value), nodeOf(Place::Result, op->parentOp(), i), op);
    return;
  }

  auto memoryFor = [&](Value value) {
    return nodeOf(Place::Memory, value.type().node());
  };
  if (isa<memref::StoreOp, LLVM::StoreOp>(op) || op->name() == "affine.store") {
    if (Value stored = op->operand(0); mayHoldBuffer(stored))
      addEdge(nodeOf(stored), memoryFor(stored), op);
    return;
  }
  if (isa<memref::LoadOp, LLVM::LoadOp>(op) || op->name() == "affine.load") {
    if (Value loaded = op->result(); mayHoldBuffer(loaded))
      addEdge(memoryFor(loaded), nodeOf(loaded), op);
    return;
  }
  if (isa<memref::AllocOp, memref::ReallocOp>(op))
    allocated.push_back(op->result());
  if (isa<memref::DeallocOp, memref::ReallocOp>(op))
    addEdge(nodeOf(op->operand(0)), 0, op);

  if (op->numSuccessors() != 0 || op->interface<Forwarding>())
    return forEachFlow(op, [&](OpOperand &from, Value to) {
      if (mayHoldBuffer(to))
        addEdge(nodeOf(from.get()), nodeOf(to), op);
    });
  // Any other op, such as a view, may give back any buffer that it is given.
  auto inputs = llvm::filter_to_vector(op->operands(), mayHoldBuffer);
  if (isa<memref::ReshapeOp>(op))
    inputs.truncate(1);
  if (inputs.empty() || llvm::none_of(op->results(), mayHoldBuffer))
    return;
  Node inside = nodeOf(Place::Result, op);
  for (Value input : inputs)
    addEdge(nodeOf(input), inside, op);
  for (Value result : op->results())
    if (mayHoldBuffer(result))
      addEdge(inside, nodeOf(result), op);
}

std::optional<BufferPaths::Path>
BufferPaths::find(ArrayRef<Value> origins,
                  function_ref<bool(Operation *)> isWaypoint,
                  function_ref<bool(Operation *)> isEnd) const {
  struct Step {
    Node node;
    Value origin;
    Operation *waypoint;
  };
  // A node is visited once before a waypoint, and once after.
  std::vector<bool> isSeen(2 * edges.size());
  SmallVector<Step> pending;
  auto reach = [&](Step step) {
    size_t state = 2 * size_t(step.node) + (step.waypoint != nullptr);
    if (!isSeen[state])
      pending.push_back(step);
    isSeen[state] = true;
  };
  for (Value origin : llvm::reverse(origins))
    if (Node node = valueNodes.lookup(origin))
      reach({node, origin, nullptr});

  while (!pending.empty()) {
    Step step = pending.pop_back_val();
    for (const Edge &edge : edges[step.node]) {
      Operation *waypoint = step.waypoint;
      if (!waypoint && isWaypoint(edge.by))
        waypoint = edge.by;
      if (waypoint && isEnd(edge.by))
        return Path{step.origin, waypoint, edge.by};
      reach({edge.to, step.origin, waypoint});
    }
  }
  return std::nullopt;
}
