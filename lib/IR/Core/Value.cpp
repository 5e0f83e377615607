//===- Value.cpp - SSA values and their uses ------------------------------===//

#include "IR/Core/Mutator.h"

using namespace cairn;
using namespace cairn::detail;

void OpOperand::set(Value value) { Mutator::setOperand(*this, value); }

unsigned OpOperand::index() const { return this - user->opOperands().data(); }

void Value::setType(Type type) const { Mutator::setType(*this, type); }

Context &Value::context() const {
  Operation *op = definingOp();
  return op ? op->context() : parentBlock()->context();
}

Location Value::location() const {
  Operation *op = definingOp();
  return op ? op->location()
            : static_cast<ArgumentStorage *>(storage)->location;
}

Region *Value::parentRegion() const {
  Block *block = parentBlock();
  return block ? block->parent() : nullptr;
}

void Value::replaceAllUsesWith(Value replacement) const {
  if (replacement == *this || !hasUses())
    return;
  if (Block *block = parentBlock())
    Mutator::scope(*block)->notify([&](Listener &listener) {
      listener.valueReplaced(*this, replacement);
    });
  Mutator::replaceUses(*this, replacement);
}

void Value::replaceUsesIf(Value replacement,
                          function_ref<bool(OpOperand &)> shouldReplace) const {
  for (OpOperand &use : llvm::make_early_inc_range(uses()))
    if (shouldReplace(use))
      use.set(replacement);
}

Operation *OpResult::owner() const { return definingOp(); }

void BlockArgument::setLocation(Location location) const {
  Mutator::setLocation(*this, location);
}

raw_ostream &cairn::operator<<(raw_ostream &os, TypeRange types) {
  llvm::interleaveComma(types, os);
  return os;
}
