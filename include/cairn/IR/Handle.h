//===- Handle.h - References to IR that never dangle ----------------------===//
//
// A handle is an index and a generation in a table that the context owns.
// Destroying an op, block, region or value bumps the generation, so checking a
// handle never touches IR storage. A handle must not outlive its context.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_HANDLE_H
#define CAIRN_IR_HANDLE_H

#include "cairn/IR/Block.h"

namespace cairn {

/// A handle without its type or context. All handles to one object are equal,
/// and the default refers to nothing.
struct RawHandle {
  uint32_t index = 0;
  uint32_t generation = 0;

  bool operator==(const RawHandle &) const = default;
};

RawHandle track(Operation *op);
RawHandle track(Block *block);
/// The region must belong to an op.
RawHandle track(Region *region);
RawHandle track(Value value);
/// The address of the object, or null if it is gone.
void *resolve(Context &context, RawHandle handle);

/// A handle to an `Operation *`, a `Block *`, a `Region *` or a `Value`.
template <typename T>
class Handle {
public:
  Handle() = default;
  explicit Handle(T object) : raw(track(object)) {
    if constexpr (std::is_pointer_v<T>)
      context = &object->context();
    else
      context = &object.context();
  }

  /// Null if the object is gone.
  T get() const {
    void *address = context ? resolve(*context, raw) : nullptr;
    if constexpr (std::is_pointer_v<T>)
      return static_cast<T>(address);
    else
      return T::fromOpaquePointer(address);
  }
  explicit operator bool() const { return static_cast<bool>(get()); }
  bool operator==(const Handle &) const = default;

private:
  Context *context = nullptr;
  RawHandle raw;
};

} // namespace cairn

#endif // CAIRN_IR_HANDLE_H
