//===- TypeInference.h - Which types of an op follow from others ----------===//

#ifndef CAIRN_LIB_MODEL_TYPEINFERENCE_H
#define CAIRN_LIB_MODEL_TYPEINFERENCE_H

#include "cairn/Model/Constraint.h"

namespace cairn {

/// Whether a rule of this kind gives `to` its type once `from` has one.
bool infersType(const OpDef &def, TypeRule::Kind kind, PartRef from,
                PartRef to);

/// One use of a type rule: `to` gets its type from `from`.
struct Inference {
  unsigned rule;
  bool isBackwards;
  PartRef from, to;
};

/// Offers `apply` each inference that the rules allow, again and again until it
/// accepts none. `to` is always an operand or a result.
template <typename Apply>
void forEachInference(const OpDef &def, Apply apply) {
  auto offer = [&](const Inference &inference) {
    return infersType(def, def.typeRules[inference.rule].kind, inference.from,
                      inference.to) &&
           apply(inference);
  };
  for (bool changed = true; std::exchange(changed, false);)
    for (auto [index, rule] : llvm::enumerate(def.typeRules)) {
      changed |= offer({unsigned(index), false, rule.source, rule.target});
      if (rule.kind == TypeRule::SameAs)
        changed |= offer({unsigned(index), true, rule.target, rule.source});
    }
}

/// For each operand and result group of an op, whether its type is known.
struct KnownTypes {
  SmallVector<bool, 8> operands;
  SmallVector<bool, 8> results;

  /// Whether the inference applies and tells something new, which is noted.
  bool learn(const Inference &inference);
};

/// Adds to `known` the groups that `inferTypes` would give a type.
void propagateKnownTypes(const OpDef &def, KnownTypes &known);

} // namespace cairn

#endif // CAIRN_LIB_MODEL_TYPEINFERENCE_H
