//===- Representation.h - How a dialect's type is held at run time --------===//
//
// Lowering and the interpreter know the builtin types. A dialect's own type
// joins both by naming one of those as its representation:
//
//   table.attach(toy::CountType::definition, TypeRepresentation{asInteger});
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_INTERFACES_REPRESENTATION_H
#define CAIRN_INTERFACES_REPRESENTATION_H

#include "cairn/IR/Types.h"

namespace cairn {

/// An interface for the definition of a type.
struct TypeRepresentation {
  static const char id;
  /// May give another type that has a representation, but never in a circle.
  Type (*of)(Type type);
};

/// The type that holds the values of `type`, or null if it has named none.
Type representationOf(Type type);

} // namespace cairn

#endif // CAIRN_INTERFACES_REPRESENTATION_H
