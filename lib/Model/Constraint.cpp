//===- Constraint.cpp - What follows from definitions alone ---------------===//
//
// Which types of an op are fixed or can be inferred.
//
//===----------------------------------------------------------------------===//

#include "cairn/Model/Constraint.h"

using namespace cairn;

bool cairn::hasFixedType(const TypeConstraint &constraint) {
  if (!constraint.predicate.name.empty())
    return false;
  if (!constraint.anyOf.empty())
    return constraint.anyOf.size() == 1 && hasFixedType(*constraint.anyOf[0]);
  switch (constraint.classes) {
  case maskOf(TypeClass::Index):
  case maskOf(TypeClass::None):
    return true;
  case maskOf(TypeClass::Signless):
  case maskOf(TypeClass::Signed):
  case maskOf(TypeClass::Unsigned):
    return constraint.minWidth == constraint.maxWidth;
  case maskOf(TypeClass::Float):
    return !constraint.floatName.empty();
  case maskOf(TypeClass::Dialect):
    return constraint.node && constraint.node->parameters.empty();
  default:
    return false;
  }
}

bool cairn::infersType(const OpDef &def, TypeRule::Kind kind, PartRef from,
                       PartRef to) {
  if (to.kind == PartRef::Attr || kind == TypeRule::SameShape ||
      kind == TypeRule::SameElementType)
    return false;
  // A part that may be missing cannot be relied on.
  if (from.kind == PartRef::Attr)
    return !def.attributes[from.index].isOptional;
  ArrayRef<ValueDef> groups =
      from.kind == PartRef::Operand ? def.operands : def.results;
  return groups[from.index].arity == Arity::Single;
}

void cairn::propagateKnownTypes(const OpDef &def, KnownTypes &known) {
  auto markFixed = [](ArrayRef<ValueDef> groups, SmallVectorImpl<bool> &flags) {
    flags.resize(groups.size(), false);
    for (auto [group, flag] : llvm::zip_equal(groups, flags))
      flag |= hasFixedType(*group.constraint);
  };
  markFixed(def.operands, known.operands);
  markFixed(def.results, known.results);

  auto flagOf = [&](PartRef part) -> bool & {
    return (part.kind == PartRef::Operand ? known.operands
                                          : known.results)[part.index];
  };
  auto follow = [&](TypeRule::Kind kind, PartRef from, PartRef to) {
    if (!infersType(def, kind, from, to) || flagOf(to) ||
        (from.kind != PartRef::Attr && !flagOf(from)))
      return false;
    return flagOf(to) = true;
  };
  for (bool changed = true; changed;) {
    changed = false;
    for (const TypeRule &rule : def.typeRules) {
      changed |= follow(rule.kind, rule.source, rule.target);
      if (rule.kind == TypeRule::SameAs)
        changed |= follow(rule.kind, rule.target, rule.source);
    }
  }
}
