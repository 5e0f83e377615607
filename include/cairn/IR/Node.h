//===- Node.h - Storage of types, attributes and expressions --------------===//
//
// Every type, attribute, affine expression and composite location is one
// immutable node, interned in its context, so equal values have equal
// addresses. All nodes share a layout:
//
//   header | references to other nodes | raw bytes
//
// That makes hashing, comparing, walking and replacing the same code for all of
// them. Handles such as `Type` give a node its meaning; use those.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_NODE_H
#define CAIRN_IR_NODE_H

#include "cairn/Support/LLVM.h"
#include "llvm/ADT/Hashing.h"

#include <concepts>
#include <cstdint>

namespace cairn {

class Context;

/// Related kinds are adjacent, so that `isa` is a range check.
enum class NodeKind : uint8_t {
  IndexType,
  IntegerType,
  FloatType,
  VectorType,
  RankedTensorType,
  UnrankedTensorType,
  MemRefType,
  UnrankedMemRefType,
  ComplexType,
  TupleType,
  FunctionType,
  NoneType,
  DialectType,
  OpaqueType,

  UnitAttr,
  StringAttr,
  IntegerAttr,
  FloatAttr,
  DenseElementsAttr,
  DenseStringElementsAttr,
  DenseResourceElementsAttr,
  SparseElementsAttr,
  OpaqueAttr,
  DenseArrayAttr,
  TypeAttr,
  ArrayAttr,
  DictionaryAttr,
  SymbolRefAttr,
  StridedLayoutAttr,
  AffineMapAttr,
  IntegerSetAttr,
  DistinctAttr,
  DialectAttr,
  EnumAttr,
  UnknownLoc,
  FileLoc,
  NameLoc,
  CallSiteLoc,
  FusedLoc,

  AffineAdd,
  AffineMul,
  AffineMod,
  AffineFloorDiv,
  AffineCeilDiv,
  AffineConstant,
  AffineDim,
  AffineSymbol,
};

namespace detail {

struct Node {
  /// Facts that hold of a node if they hold of anything inside it.
  enum Flag : uint8_t {
    /// Its text depends on the rest of the file: it may get an alias or a
    /// number, or it uses a resource.
    HasLateText = 1,
    HasSymbolRef = 2,
    HasAffineDim = 4,
    HasAffineSymbol = 8,
    /// A product of two variables, or a division by one.
    HasSemiAffine = 16,
  };

  Context *context;
  /// What the kind says: a width, a small integer, a definition's address.
  uint64_t word;
  uint64_t numBytes;
  uint32_t numRefs;
  /// Dense in the context, for side tables. Never decides output.
  uint32_t id;
  /// How many nodes it would be if nothing were shared. Saturates.
  uint32_t weight;
  /// How many containers, or affine operators, nest in it. The left spine of an
  /// affine sum counts once. Saturates.
  uint16_t depth;
  NodeKind kind;
  uint8_t flags;

  bool has(Flag flag) const { return (flags & flag) != 0; }
  /// An absent optional part is a null reference.
  ArrayRef<const Node *> refs() const { return {refData(), numRefs}; }
  const Node *const *refData() const {
    return reinterpret_cast<const Node *const *>(this + 1);
  }
  /// Aligned to eight bytes, and followed by a NUL.
  const char *byteData() const {
    return reinterpret_cast<const char *>(refData() + numRefs);
  }
  StringRef bytes() const { return {byteData(), numBytes}; }
};

/// One pointer to a node, or null. Pass it by value.
class NodeHandle {
public:
  constexpr NodeHandle() = default;
  explicit constexpr NodeHandle(const Node *node) : storage(node) {}

  explicit operator bool() const { return storage != nullptr; }
  Context &context() const { return *storage->context; }
  const Node *node() const { return storage; }

  friend llvm::hash_code hash_value(NodeHandle handle) { // NOLINT(*-naming)
    return llvm::hash_value(handle.storage);
  }

protected:
  template <typename Handle>
  Handle ref(unsigned index) const {
    return Handle(storage->refData()[index]);
  }
  template <typename Handle>
  ArrayRef<Handle> refs(unsigned first = 0) const {
    return {reinterpret_cast<const Handle *>(storage->refData() + first),
            storage->numRefs - first};
  }
  template <typename T>
  ArrayRef<T> bytesAs(size_t count) const {
    return ArrayRef(reinterpret_cast<const T *>(storage->byteData()), count);
  }

  const Node *storage = nullptr;
};

/// A handle that narrows `Base` to a range of kinds.
template <typename Base, NodeKind First, NodeKind Last = First>
class NodeView : public Base {
public:
  constexpr NodeView() = default;
  explicit constexpr NodeView(const Node *node) : Base(node) {}

  static bool classof(NodeHandle handle) {
    return handle.node()->kind >= First && handle.node()->kind <= Last;
  }
};

template <typename T>
concept IsNodeHandle = std::is_base_of_v<NodeHandle, T>;

} // namespace detail

/// An absent attribute is a null handle, so `dyn_cast` passes null through,
/// where LLVM's would assert.
template <typename To, typename From>
  requires detail::IsNodeHandle<From>
[[nodiscard]] To dyn_cast(const From &handle) { // NOLINT(*-naming)
  return llvm::CastInfo<To, From>::doCastIfPossible(handle);
}

template <typename To, typename From>
  requires detail::IsNodeHandle<From>
[[nodiscard]] To dyn_cast(From &handle) { // NOLINT(*-naming)
  return llvm::CastInfo<To, From>::doCastIfPossible(handle);
}

} // namespace cairn

namespace llvm {

/// `isa` accepts a null handle, which is an instance of nothing.
template <typename To, cairn::detail::IsNodeHandle From>
struct CastInfo<To, From> {
  static bool isPossible(From from) {
    if constexpr (std::is_base_of_v<To, From>)
      return bool(from);
    else
      return from && To::classof(from);
  }
  static To doCast(From from) { return To(from.node()); }
  static To castFailed() { return To(); }
  static To doCastIfPossible(From from) {
    return To(isPossible(from) ? from.node() : nullptr);
  }
};

template <cairn::detail::IsNodeHandle Handle>
struct DenseMapInfo<Handle, void> {
  using Pointer = DenseMapInfo<const cairn::detail::Node *>;
  static Handle getEmptyKey() { return Handle(Pointer::getEmptyKey()); }
  static Handle getTombstoneKey() { return Handle(Pointer::getTombstoneKey()); }
  static unsigned getHashValue(Handle handle) {
    return Pointer::getHashValue(handle.node());
  }
  static bool isEqual(Handle lhs, Handle rhs) {
    return lhs.node() == rhs.node();
  }
};

} // namespace llvm

#endif // CAIRN_IR_NODE_H
