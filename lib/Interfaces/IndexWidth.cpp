//===- IndexWidth.cpp - How many bits an index has ------------------------===//

#include "cairn/Interfaces/IndexWidth.h"

#include "cairn/IR/Types.h"

using namespace cairn;

const char IndexWidth::id = 0;

unsigned cairn::indexWidthAt(Operation *op) {
  for (; op; op = op->parentOp())
    if (op->hasTrait(Trait::SymbolTable) && op->discardableDict())
      if (const auto *width = op->interface<IndexWidth>())
        return width->inside(op);
  return IndexType::storageWidth;
}
