//===- Effects.h - What an op does to memory ------------------------------===//
//
// `forEachEffect` is the one query, and the rest is built on it. Most ops list
// their effects in their definition; some work them out, since a linalg op is
// pure on tensors and writes on memrefs. An op that we know nothing about may
// do anything.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_INTERFACES_EFFECTS_H
#define CAIRN_INTERFACES_EFFECTS_H

#include "cairn/IR/Operation.h"

namespace cairn {

struct Effect {
  EffectKind kind;
  /// The buffer acted on, or null for any memory.
  Value value;
  /// The operand that names the buffer; null for an allocation or any memory.
  OpOperand *operand = nullptr;
};

using EffectVisitor = function_ref<void(const Effect &)>;

namespace detail {
bool forEachActualEffect(Operation *op, EffectVisitor visit);
} // namespace detail

/// Visits the effects of `op` itself, apart from its regions. Returns false,
/// and visits nothing, if they are unknown.
inline bool forEachEffect(Operation *op, EffectVisitor visit) {
  if (!op->kind().traits().hasAny(
          {Trait::KnownEffects, Trait::RecursiveEffects}))
    return false;
  // The list is an upper bound, so most ops need no look-up.
  return op->definition()->effects.empty() ||
         detail::forEachActualEffect(op, visit);
}

/// Whether the definition of `op`, which must be registered, lists an effect of
/// either kind. It is a quick way to rule them out, if the effects are known.
inline bool listsEffect(const Operation *op, EffectKind kind,
                        EffectKind other) {
  for (const EffectDef &effect : op->definition()->effects)
    if (effect.kind == kind || effect.kind == other)
      return true;
  return false;
}

/// For an op whose effects depend on its types or attributes. Its definition
/// lists the most that it can do, and this answers for one op.
struct ComputedEffects {
  static const char id;
  /// As `cairn::forEachEffect`.
  bool (*forEachEffect)(Operation *op, EffectVisitor visit);
};

/// Visits the effects that the definition of `op` lists, whether or not they
/// apply. It is for implementations of `ComputedEffects` alone.
void forEachListedEffect(Operation *op, EffectVisitor visit);

/// Implements `ComputedEffects` for an op that takes buffers or values alike:
/// a listed effect on an operand or result holds only if that is a memref.
extern const ComputedEffects effectsOnMemRefsOnly;

/// The kinds of effect that an op may have.
class EffectSummary {
public:
  static EffectSummary unknown() { return EffectSummary(0xff); }
  EffectSummary() = default;

  void add(EffectKind kind) { bits |= mask(kind); }
  void add(EffectSummary other) { bits |= other.bits; }

  bool isNone() const { return bits == 0; }
  bool isUnknown() const { return bits == 0xff; }
  bool has(EffectKind kind) const { return (bits & mask(kind)) != 0; }
  bool hasOnly(EffectKind kind) const { return bits == mask(kind); }
  /// Whether the contents of existing memory may change, or end.
  bool mayModify() const {
    return has(EffectKind::Write) || has(EffectKind::Free);
  }

private:
  explicit EffectSummary(uint8_t bits) : bits(bits) {}
  static uint8_t mask(EffectKind kind) { return 1U << unsigned(kind); }

  uint8_t bits = 0;
};

/// The effects of `op`, apart from those of its regions.
EffectSummary summarizeOwnEffects(Operation *op);
/// The effects of `op`, including those of its regions.
EffectSummary summarizeEffects(Operation *op);
inline bool hasNoEffects(Operation *op) {
  return summarizeEffects(op).isNone();
}

/// Whether `op` could be erased if its results were unused: it at most reads
/// and allocates, and is neither a terminator nor a symbol.
bool isDeadIfUnused(Operation *op);
inline bool isTriviallyDead(Operation *op) {
  return !op->hasUses() && isDeadIfUnused(op);
}

/// For an op that is safe to speculate only in some cases, as a division is. It
/// overrules the `Speculatable` trait.
struct Speculation {
  static const char id;
  bool (*isSpeculatable)(Operation *op);
  /// Whether a loop is certain to enter its body. May be null.
  bool (*entersBody)(Operation *loop) = nullptr;
};

/// Whether `op` may run where it otherwise would not, as far as undefined
/// behaviour and termination go. Any operand may then be poison. Effects are
/// another question.
bool isSpeculatable(Operation *op);

/// The buffer that `value` is directly a view of, or null.
Value viewSource(Value value);

} // namespace cairn

#endif // CAIRN_INTERFACES_EFFECTS_H
