//===- TypeRules.h - What a type rule means -------------------------------===//
//
// Shared by inference and verification, so that the two agree.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_IR_VERIFY_TYPERULES_H
#define CAIRN_LIB_IR_VERIFY_TYPERULES_H

#include "cairn/IR/Attributes.h"
#include "cairn/Model/Definition.h"

namespace cairn {

/// The type that a rule sees in an attribute, or null.
inline Type typeOfAttr(Attribute attr) {
  if (auto typed = dyn_cast<TypedAttr>(attr))
    return typed.type();
  auto holder = dyn_cast<TypeAttr>(attr);
  return holder ? holder.value() : Type();
}

/// The type that a rule which infers gives to its target.
inline Type derivedType(TypeRule::Kind kind, Type source) {
  if (kind == TypeRule::BoolLike)
    return boolLike(source);
  if (kind != TypeRule::ElementOf)
    return source;
  auto complex = dyn_cast<ComplexType>(source);
  return complex ? complex.elementType() : elementTypeOrSelf(source);
}

} // namespace cairn

#endif // CAIRN_LIB_IR_VERIFY_TYPERULES_H
