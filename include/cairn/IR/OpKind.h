//===- OpKind.h - What all ops of one name share --------------------------===//
//
// A context makes a kind when it first meets the name, so start-up registers
// nothing. Kinds are compared by address.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_OPKIND_H
#define CAIRN_IR_OPKIND_H

#include "cairn/IR/Attribute.h"
#include "cairn/Model/Definition.h"

#include <array>
#include <atomic>
#include <optional>

namespace cairn {

class Context;

namespace detail {
class AttachedInterfaces;
struct ContextImpl;
struct Mutator;

/// What finds most operand or result groups without reading the definition.
struct GroupLayout {
  unsigned numGroups = 0;
  unsigned numVarying = 0;
  /// `numGroups` if none varies in size.
  unsigned firstVarying = 0;
};
} // namespace detail

/// The attributes that traits give a meaning to: `sym_name` and so on. They are
/// found without comparing names.
enum class StandardAttr : uint8_t {
  SymName,
  SymVisibility,
  FunctionType,
  ArgAttrs,
  ResAttrs,
  Callee,
};
inline constexpr std::array<StringLiteral, 6> standardAttrNames = {
    "sym_name",  "sym_visibility", "function_type",
    "arg_attrs", "res_attrs",      "callee"};

class OpKind {
public:
  OpKind(const OpKind &) = delete;
  OpKind &operator=(const OpKind &) = delete;

  Context &context() const { return *owner; }
  /// With its dialect, as in `arith.addi`.
  StringRef name() const { return fullName; }
  StringRef dialectName() const { return fullName.split('.').first; }
  /// Null for an unregistered op.
  const OpDef *definition() const { return def; }
  bool isRegistered() const { return def != nullptr; }
  /// A small number, for tables indexed by kind. It varies with the input and
  /// with threading, so it must not decide output.
  unsigned index() const { return number; }

  bool hasTrait(Trait trait) const { return traitSet.has(trait); }
  /// What a verifier asks: an unregistered op may have any trait.
  bool mayHaveTrait(Trait trait) const { return !def || hasTrait(trait); }
  TraitSet traits() const { return traitSet; }

  /// For each attribute slot, its default or null. An unregistered op has one
  /// slot, which holds its properties.
  ArrayRef<Attribute> slotDefaults() const { return defaults; }
  unsigned numSlots() const { return defaults.size(); }
  std::optional<unsigned> findSlot(StringRef attrName) const;
  std::optional<unsigned> findSlot(StandardAttr attr) const {
    uint8_t slot = standardSlots[size_t(attr)];
    return slot == noIndex ? std::nullopt : std::optional<unsigned>(slot);
  }

  /// The implementation of the interface with this `id`, or null. It is one
  /// that the definition lists, or else one from the `InterfaceTable`.
  const void *findInterface(const void *id) const {
    bool mayHaveIt =
        (interfaceFilter.load(std::memory_order_relaxed) & filterBit(id)) != 0;
    return mayHaveIt ? searchInterfaces(id) : nullptr;
  }

private:
  friend class Context;
  friend struct detail::ContextImpl;
  friend class Operation;
  friend struct detail::Mutator;
  OpKind() = default;

  static uint64_t filterBit(const void *id) {
    return uint64_t(1) << (reinterpret_cast<uintptr_t>(id) *
                               0x9e3779b97f4a7c15 >>
                           58);
  }
  const void *searchInterfaces(const void *id) const;
  const detail::AttachedInterfaces &findAttached() const;

  const OpDef *def = nullptr;
  TraitSet traitSet;
  Context *owner = nullptr;
  StringRef fullName;
  ArrayRef<Attribute> defaults;
  /// This op's row of the `InterfaceTable`, once it has been looked up.
  mutable std::atomic<const detail::AttachedInterfaces *> attached = nullptr;
  /// Has the `filterBit` of each interface that the op implements, so that most
  /// that it lacks need no search. All bits are set until `attached` is known.
  mutable std::atomic<uint64_t> interfaceFilter = UINT64_MAX;
  unsigned number = 0;
  uint8_t numRequiredRegions = 0;
  std::array<uint8_t, standardAttrNames.size()> standardSlots = {};
  detail::GroupLayout operandLayout;
  detail::GroupLayout resultLayout;
};

} // namespace cairn

#endif // CAIRN_IR_OPKIND_H
