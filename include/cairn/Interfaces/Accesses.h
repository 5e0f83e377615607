//===- Accesses.h - Loads, stores and stack slots -------------------------===//
//
// What `--mem2reg`, `--sroa`, `--affine-scalrep` and `--fold-memref-alias-ops`
// need to know of an op. Both interfaces are attached in the `InterfaceTable`.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_INTERFACES_ACCESSES_H
#define CAIRN_INTERFACES_ACCESSES_H

#include "cairn/IR/AffineMap.h"
#include "cairn/IR/Builder.h"

namespace cairn {

/// A read or a write of one value, with no other effect.
struct PlainAccess {
  bool isStore() const { return stored != nullptr; }
  Operation *op() const { return address->owner(); }
  /// What is loaded or stored.
  Value value() const { return stored ? stored->get() : op()->result(); }

  /// A memref or a pointer.
  OpOperand *address;
  /// Null for a load.
  OpOperand *stored = nullptr;
  /// The last operands of the op.
  ValueRange indices = {};
  /// If set, gives the subscripts from `indices`. It is the attribute `map`.
  AffineMap map = {};
};

struct LoadOrStore {
  static const char id;
  /// Empty if this one does more, as a volatile access does.
  std::optional<PlainAccess> (*describe)(Operation *op);
};

std::optional<PlainAccess> plainAccessOf(Operation *op);
/// Empty unless `use` is the address of an access that reads or writes one
/// value of `type`.
std::optional<PlainAccess> plainAccessThrough(OpOperand &use, Type type);

/// For an op whose only result is the address of new stack memory.
struct StackSlot {
  static const char id;
  /// The type of the one value that it holds, or null if it holds more.
  Type (*valueType)(Operation *op);
  /// What stands for its contents before the first store.
  Value (*createInitialValue)(Builder &builder, Type type);
  /// Replaces it by a slot for each part that is used, if each use names its
  /// part by constants. Appends the new slots.
  void (*split)(Operation *op, SmallVectorImpl<Operation *> &parts);
};

} // namespace cairn

#endif // CAIRN_INTERFACES_ACCESSES_H
