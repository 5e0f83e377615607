//===- Accesses.cpp - Loads, stores and stack slots -----------------------===//

#include "cairn/Interfaces/Accesses.h"

using namespace cairn;

const char LoadOrStore::id = 0;
const char StackSlot::id = 0;

std::optional<PlainAccess> cairn::plainAccessOf(Operation *op) {
  const auto *model = op->interface<LoadOrStore>();
  return model ? model->describe(op) : std::nullopt;
}

std::optional<PlainAccess> cairn::plainAccessThrough(OpOperand &use,
                                                     Type type) {
  std::optional<PlainAccess> access = plainAccessOf(use.owner());
  return access && access->address == &use && access->value().type() == type
             ? access
             : std::nullopt;
}
