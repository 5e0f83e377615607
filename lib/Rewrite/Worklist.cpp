//===- Worklist.cpp - The ops that a rewrite may have affected ------------===//

#include "Rewrite/Worklist.h"
#include "IR/Core/Lookahead.h"

using namespace cairn;

void Worklist::reset(std::vector<Operation *> ops) {
  while (pop())
    continue;
  stack = std::move(ops);
  for (size_t i = 0, e = stack.size(); i != e; ++i)
    positions[stack[i]].inStack = i + 1;
}

Operation *Worklist::pop() {
  while (!stack.empty()) {
    Lookahead::step(stack);
    Operation *op = stack.back();
    stack.pop_back();
    if (op) {
      positions[op].inStack = 0;
      return op;
    }
  }
  while (!parents.empty()) {
    Operation *op = parents.back();
    parents.pop_back();
    if (op) {
      positions[op].inParents = 0;
      return op;
    }
  }
  return nullptr;
}

void Worklist::push(Operation *op) {
  // An op that is being built may use ours, or be used by them.
  if (paused || op == top || !op->block())
    return;
  uint32_t &position = positions[op].inStack;
  if (position != 0)
    return;
  stack.push_back(op);
  position = stack.size();
}

void Worklist::pushParents(Operation *op) {
  if (paused || op == top)
    return;
  size_t first = parents.size();
  for (op = op->parentOp(); op && op != top && positions[op].inParents == 0;
       op = op->parentOp())
    parents.push_back(op);
  // The innermost comes first.
  std::reverse(parents.begin() + ptrdiff_t(first), parents.end());
  for (size_t i = first, e = parents.size(); i != e; ++i)
    positions[parents[i]].inParents = i + 1;
}

void Worklist::pushWithNested(Operation *op) {
  if (op->numRegions() == 0)
    return push(op);
  op->walkPreOrder([&](Operation *nested) {
    push(nested);
    return nested->hasTrait(Trait::IsolatedFromAbove) ? Walk::SkipRegions
                                                      : Walk::Advance;
  });
}

void Worklist::noteChanged(Operation *op) {
  ++changes;
  push(op);
  pushParents(op);
}

void Worklist::noteUseDropped(Value value) {
  if (value && !value.hasUses())
    if (Operation *def = value.definingOp(); def && top->isAncestorOf(def))
      push(def);
}

/// Whether `value` has at most one user besides `leaving`, as far as a look at
/// its first few uses can tell.
static bool isLeftWithOneUser(Value value, Operation *leaving) {
  unsigned budget = 2 + leaving->numOperands();
  Operation *other = nullptr;
  for (Operation *user : value.users()) {
    if (budget-- == 0 || (user != leaving && other && user != other))
      return false;
    if (user != leaving)
      other = user;
  }
  return true;
}

void Worklist::forget(Operation *op) {
  Position position = std::exchange(positions[op], {});
  if (position.inStack != 0)
    stack[position.inStack - 1] = nullptr;
  if (position.inParents != 0)
    parents[position.inParents - 1] = nullptr;
}

void Worklist::opErased(Operation *op) {
  ++changes;
  pushParents(op);
  // What it used may now be dead, or match a pattern that needs a sole user.
  op->walk([&](Operation *nested) {
    Value previous;
    for (Value operand : nested->operands())
      if (operand && std::exchange(previous, operand) != operand)
        if (Operation *def = operand.definingOp();
            def && isLeftWithOneUser(operand, nested))
          push(def);
  });
  op->walk([&](Operation *nested) { forget(nested); });
}

void Worklist::blockErased(Block *block) {
  noteChanged(block->parentOp());
  for (Operation &op : llvm::reverse(*block))
    opErased(&op);
  // In a graph region, a later op may have been pushed for an earlier one.
  for (Operation &op : *block)
    op.walk([&](Operation *nested) { forget(nested); });
}

void Worklist::opInserted(Operation *op) {
  ++changes;
  pushWithNested(op);
  pushParents(op);
}

void Worklist::blockInserted(Block *block) {
  noteChanged(block->parentOp());
  for (Operation &op : *block)
    pushWithNested(&op);
}

void Worklist::operandChanged(OpOperand &operand, Value oldValue) {
  // A use becomes null only while its value is being destroyed.
  if (operand.get())
    noteUseDropped(oldValue);
  noteChanged(operand.owner());
}

void Worklist::operandsSpliced(Operation *op, Span, ValueRange oldValues) {
  for (Value value : oldValues)
    noteUseDropped(value);
  noteChanged(op);
}

void Worklist::typeChanged(Value value, Type) {
  Operation *def = value.definingOp();
  noteChanged(def ? def : value.parentBlock()->parentOp());
  for (Operation *user : value.users())
    if (top->isAncestorOf(user))
      push(user);
}
