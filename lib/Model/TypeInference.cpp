//===- TypeInference.cpp - Which types of an op follow from others --------===//

#include "Model/TypeInference.h"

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

bool KnownTypes::learn(const Inference &inference) {
  auto flagOf = [&](PartRef part) -> bool & {
    return (part.kind == PartRef::Operand ? operands : results)[part.index];
  };
  return (inference.from.kind == PartRef::Attr || flagOf(inference.from)) &&
         !std::exchange(flagOf(inference.to), true);
}

void cairn::propagateKnownTypes(const OpDef &def, KnownTypes &known) {
  auto markFixed = [](ArrayRef<ValueDef> groups, SmallVectorImpl<bool> &flags) {
    flags.resize(groups.size(), false);
    for (auto [group, flag] : llvm::zip_equal(groups, flags))
      flag |= hasFixedType(*group.constraint);
  };
  markFixed(def.operands, known.operands);
  markFixed(def.results, known.results);

  forEachInference(
      def, [&](const Inference &inference) { return known.learn(inference); });
}
