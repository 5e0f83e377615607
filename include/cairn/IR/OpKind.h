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

#include <atomic>
#include <optional>

namespace cairn {

class Context;

namespace detail {
class AttachedInterfaces;
struct ContextImpl;

/// What finds most operand or result groups without reading the definition.
struct GroupLayout {
  unsigned numGroups = 0;
  unsigned numVarying = 0;
  /// `numGroups` if none varies in size.
  unsigned firstVarying = 0;
};
} // namespace detail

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

  /// The implementation of the interface with this `id`, or null. It is one
  /// that the definition lists, or else one from the `InterfaceTable`.
  const void *findInterface(const void *id) const;

private:
  friend class Context;
  friend struct detail::ContextImpl;
  friend class Operation;
  OpKind() = default;

  const OpDef *def = nullptr;
  TraitSet traitSet;
  Context *owner = nullptr;
  StringRef fullName;
  ArrayRef<Attribute> defaults;
  /// This op's row of the `InterfaceTable`, once it has been looked up.
  mutable std::atomic<const detail::AttachedInterfaces *> attached = nullptr;
  unsigned number = 0;
  detail::GroupLayout operandLayout;
  detail::GroupLayout resultLayout;
};

} // namespace cairn

#endif // CAIRN_IR_OPKIND_H
