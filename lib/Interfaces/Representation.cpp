//===- Representation.cpp - How a dialect's type is held at run time ------===//
//===----------------------------------------------------------------------===//

#include "cairn/Interfaces/Representation.h"

#include "cairn/IR/Context.h"
#include "cairn/IR/InterfaceTable.h"

using namespace cairn;

const char TypeRepresentation::id = 0;

Type cairn::representationOf(Type type) {
  auto own = dyn_cast<DialectType>(type);
  if (!own)
    return {};
  const auto *representation =
      type.context().interfaces().find<TypeRepresentation>(own.definition());
  return representation ? representation->of(type) : Type();
}
