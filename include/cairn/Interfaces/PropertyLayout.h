//===- PropertyLayout.h - How MLIR's bytecode holds an op's slots ---------===//
//
// As a rule, each slot is an attribute, in order of name, and one that may be
// absent has a flag. This interface, for the `InterfaceTable`, names an op's
// exceptions.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_INTERFACES_PROPERTYLAYOUT_H
#define CAIRN_INTERFACES_PROPERTYLAYOUT_H

#include "cairn/Support/LLVM.h"
#include "llvm/ADT/StringRef.h"

namespace cairn {

struct PropertyLayout {
  static const char id;
  /// A slot that is a plain number, after the others: an i32, or a unit that
  /// may also be `false`.
  StringRef number = {};
  /// One that has a default here, but is always written.
  StringRef required = {};
  /// One that is no property to MLIR, and goes with the discardable attributes.
  StringRef discardable = {};
};

} // namespace cairn

#endif // CAIRN_INTERFACES_PROPERTYLAYOUT_H
