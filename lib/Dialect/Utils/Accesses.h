//===- Accesses.h - Describes loads and stores of the usual form ----------===//

#ifndef CAIRN_LIB_DIALECT_UTILS_ACCESSES_H
#define CAIRN_LIB_DIALECT_UTILS_ACCESSES_H

#include "cairn/IR/InterfaceTable.h"
#include "cairn/Interfaces/Accesses.h"

namespace cairn {

/// For ops whose operands are the value to store, if any, then a memref, and
/// then indices.
template <typename... OpTs>
void attachIndexedAccess(InterfaceTable &table) {
  auto describe = [](Operation *op) -> std::optional<PlainAccess> {
    unsigned address = op->numResults() == 0 ? 1 : 0;
    auto map = op->kind().findSlot("map") ? op->attrOfType<AffineMapAttr>("map")
                                          : AffineMapAttr();
    return PlainAccess{&op->opOperand(address),
                       address == 0 ? nullptr : &op->opOperand(0),
                       op->operands().drop_front(address + 1),
                       map ? map.value() : AffineMap()};
  };
  (table.attach(OpTs::definition, LoadOrStore{describe}), ...);
}

} // namespace cairn

#endif // CAIRN_LIB_DIALECT_UTILS_ACCESSES_H
