//===- Value.h - SSA values and their uses --------------------------------===//
//
// A value is a result of an op or an argument of a block. `Value` is a pointer
// to its storage, and is passed by value. Its uses form a linked list through
// the operands themselves, newest first.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_VALUE_H
#define CAIRN_IR_VALUE_H

#include "cairn/IR/Location.h"
#include "cairn/IR/Type.h"
#include "cairn/Support/LLVM.h"
#include "llvm/ADT/iterator.h"

namespace cairn {

class Block;
class Context;
class OpOperand;
class Operation;
class Region;

namespace detail {

/// The only code that writes to IR storage; see lib/IR/Mutator.h.
struct Mutator;

struct ValueStorage {
  OpOperand *firstUse;
  Type type;
  uint64_t id : 40;
  uint64_t index : 22;
  uint64_t isArgument : 1;
  uint64_t isTracked : 1;
};

struct ArgumentStorage : ValueStorage {
  Block *owner;
  Location location;
};

/// Follows a list of uses.
template <typename T>
class ChainIterator
    : public llvm::iterator_facade_base<ChainIterator<T>,
                                        std::forward_iterator_tag, T> {
public:
  ChainIterator(T *node = nullptr) : node(node) {}

  bool operator==(const ChainIterator &other) const {
    return node == other.node;
  }
  T &operator*() const { return *node; }
  ChainIterator &operator++() {
    node = node->nextUse();
    return *this;
  }
  ChainIterator operator++(int) {
    ChainIterator old = *this;
    ++*this;
    return old;
  }

private:
  T *node;
};

/// One entry in the use list of a `Target`.
template <typename Derived, typename Target>
class Use {
public:
  Use(const Use &) = delete;
  Use &operator=(const Use &) = delete;

  Operation *owner() const { return user; }
  Derived *nextUse() const { return next; }

protected:
  friend struct Mutator;
  explicit Use(Operation *user) : user(user) {}

  Target *target = nullptr;
  Derived *next = nullptr;
  /// The pointer that points at this use.
  Derived **back = nullptr;
  Operation *user;
};

} // namespace detail

class Value;

/// An operand of an op: a use of a value.
class OpOperand : public detail::Use<OpOperand, detail::ValueStorage> {
public:
  inline Value get() const;
  void set(Value value);
  /// The position among its owner's operands.
  unsigned index() const;

private:
  friend struct detail::Mutator;
  friend class ValueRange;
  using Use::Use;
};

class Value {
public:
  using UseIterator = detail::ChainIterator<OpOperand>;

  Value() = default;
  Value(std::nullptr_t) {}
  explicit Value(detail::ValueStorage *storage) : storage(storage) {}

  explicit operator bool() const { return storage != nullptr; }
  bool operator==(const Value &) const = default;

  Type type() const { return storage->type; }
  void setType(Type type) const;
  Context &context() const;
  Location location() const;

  /// A number that no other value of the context has or will have, for
  /// `SideTable`. It varies with threading, so it must not decide output.
  uint64_t id() const { return storage->id; }
  /// The position among the results of its op, or the arguments of its block.
  unsigned index() const { return storage->index; }

  /// Null for a block argument. Defined in Operation.h.
  inline Operation *definingOp() const;
  /// Null unless an `OpT` defines it.
  template <typename OpT>
  OpT definingOp() const {
    return dyn_cast_if_present<OpT>(definingOp());
  }
  /// The block that defines it, or that holds the op that does.
  inline Block *parentBlock() const;
  Region *parentRegion() const;

  bool hasUses() const { return storage->firstUse != nullptr; }
  bool hasOneUse() const { return hasUses() && !storage->firstUse->nextUse(); }
  OpOperand *firstUse() const { return storage->firstUse; }
  llvm::iterator_range<UseIterator> uses() const {
    return {storage->firstUse, nullptr};
  }
  /// The owner of each use, so an op may appear more than once.
  auto users() const {
    return llvm::map_range(uses(), [](OpOperand &use) { return use.owner(); });
  }

  void replaceAllUsesWith(Value replacement) const;
  void replaceUsesIf(Value replacement,
                     function_ref<bool(OpOperand &)> shouldReplace) const;

  const void *opaquePointer() const { return storage; }
  static Value fromOpaquePointer(const void *pointer) {
    return Value(
        static_cast<detail::ValueStorage *>(const_cast<void *>(pointer)));
  }

protected:
  friend struct detail::Mutator;
  friend class BlockArgument;
  friend class OpResult;

  detail::ValueStorage *storage = nullptr;
};

Value OpOperand::get() const { return Value(target); }

class OpResult : public Value {
public:
  using Value::Value;
  static bool classof(Value value) { return !value.storage->isArgument; }

  Operation *owner() const;
};

class BlockArgument : public Value {
public:
  using Value::Value;
  static bool classof(Value value) { return value.storage->isArgument; }

  Block *owner() const {
    return static_cast<detail::ArgumentStorage *>(storage)->owner;
  }
  void setLocation(Location location) const;
};

inline llvm::hash_code hash_value(Value value) { // NOLINT: LLVM's name
  return llvm::hash_value(value.opaquePointer());
}

} // namespace cairn

template <>
struct llvm::DenseMapInfo<cairn::Value> {
  using Pointer = DenseMapInfo<const void *>;

  static cairn::Value getEmptyKey() {
    return cairn::Value::fromOpaquePointer(Pointer::getEmptyKey());
  }
  static cairn::Value getTombstoneKey() {
    return cairn::Value::fromOpaquePointer(Pointer::getTombstoneKey());
  }
  /// The hash for pointers would send the results of one op, which lie side by
  /// side, to one solid run of buckets that other keys must probe through.
  static unsigned getHashValue(cairn::Value value) {
    return DenseMapInfo<uint64_t>::getHashValue(
        reinterpret_cast<uintptr_t>(value.opaquePointer()));
  }
  static bool isEqual(cairn::Value lhs, cairn::Value rhs) { return lhs == rhs; }
};

template <typename To, typename From>
struct llvm::CastInfo<To, From,
                      std::enable_if_t<std::is_base_of_v<cairn::Value, From>>> {
  static bool isPossible(cairn::Value value) { return To::classof(value); }
  static To castFailed() { return To(); }
  static To doCast(cairn::Value value) {
    return To(static_cast<cairn::detail::ValueStorage *>(
        const_cast<void *>(value.opaquePointer())));
  }
  static To doCastIfPossible(cairn::Value value) {
    return isPossible(value) ? doCast(value) : To();
  }
};

#endif // CAIRN_IR_VALUE_H
