//===- Attribute.h - The handle to any attribute --------------------------===//
//
// An attribute is a constant: one pointer to an interned node. Compare it with
// `==`, pass it by value and narrow it with `dyn_cast`. Attributes.h has the
// builtin attributes.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_ATTRIBUTE_H
#define CAIRN_IR_ATTRIBUTE_H

#include "cairn/IR/Node.h"

#include <string>

namespace cairn {

class Attribute : public detail::NodeHandle {
public:
  constexpr Attribute() = default;
  explicit constexpr Attribute(const detail::Node *node) : NodeHandle(node) {}

  bool operator==(const Attribute &other) const {
    return storage == other.storage;
  }
  NodeKind kind() const { return storage->kind; }

  /// Whether it is a symbol reference or has one inside. Constant time.
  bool containsSymbolRef() const {
    return storage->has(detail::Node::HasSymbolRef);
  }

  /// Its text, with no aliases.
  std::string str() const;
};

raw_ostream &operator<<(raw_ostream &os, Attribute attr);

} // namespace cairn

#endif // CAIRN_IR_ATTRIBUTE_H
