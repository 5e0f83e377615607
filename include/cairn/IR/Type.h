//===- Type.h - The handle to any type ------------------------------------===//
//
// A type is one pointer to an interned node: compare it with `==`, pass it by
// value and narrow it with `dyn_cast`. Types.h has the builtin types.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_TYPE_H
#define CAIRN_IR_TYPE_H

#include "cairn/IR/Node.h"

#include <string>

namespace cairn {

class Type : public detail::NodeHandle {
public:
  constexpr Type() = default;
  explicit constexpr Type(const detail::Node *node) : NodeHandle(node) {}

  bool operator==(const Type &other) const { return storage == other.storage; }
  NodeKind kind() const { return storage->kind; }

  bool isIndex() const { return kind() == NodeKind::IndexType; }
  bool isInteger() const { return kind() == NodeKind::IntegerType; }
  bool isFloat() const { return kind() == NodeKind::FloatType; }
  bool isInteger(unsigned width) const {
    return isInteger() && bitWidth() == width;
  }
  bool isSignlessInteger() const { return isInteger() && variant() == 0; }
  bool isSignlessInteger(unsigned width) const {
    return isInteger() && storage->word == width;
  }
  bool isSignedInteger() const { return isInteger() && variant() == 1; }
  bool isUnsignedInteger() const { return isInteger() && variant() == 2; }
  bool isIntOrIndex() const { return kind() <= NodeKind::IntegerType; }
  bool isSignlessIntOrIndex() const { return isIntOrIndex() && variant() == 0; }
  bool isIntOrFloat() const { return isInteger() || isFloat(); }
  bool isIntOrIndexOrFloat() const { return kind() <= NodeKind::FloatType; }
  bool isF16() const { return isFloat() && variant() == 0; }
  bool isBF16() const { return isFloat() && variant() == 1; }
  bool isF32() const { return isFloat() && variant() == 2; }
  bool isF64() const { return isFloat() && variant() == 3; }

  /// Of an integer or a float; 64 for index, as its attributes are stored.
  unsigned bitWidth() const {
    assert(isIntOrIndexOrFloat() && "only scalars have a width");
    return uint32_t(storage->word);
  }

  /// Its text, with no aliases.
  std::string str() const;

protected:
  /// A scalar's signedness or float format.
  unsigned variant() const { return unsigned(storage->word >> 32); }
};

raw_ostream &operator<<(raw_ostream &os, Type type);

} // namespace cairn

#endif // CAIRN_IR_TYPE_H
