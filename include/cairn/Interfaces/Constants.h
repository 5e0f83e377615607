//===- Constants.h - Values known at compile time -------------------------===//
//
// Recognises the results of `ConstantLike` ops, of any dialect.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_INTERFACES_CONSTANTS_H
#define CAIRN_INTERFACES_CONSTANTS_H

#include "cairn/IR/Operation.h"

namespace cairn {

/// The attribute that `value` always holds. Null if it is no constant, or one
/// that its op alone names, such as `llvm.mlir.zero`.
inline Attribute constantValue(Value value) {
  Operation *op = value.definingOp();
  bool isKnown =
      op && op->hasTrait(Trait::ConstantLike) && !op->slots().empty();
  return isKnown ? op->slot(0) : Attribute();
}

/// The sign-extended value of a scalar integer or index, if it fits.
std::optional<int64_t> constantInt(Attribute attribute);
inline std::optional<int64_t> constantInt(Value value) {
  return constantInt(constantValue(value));
}

/// A value, a constant or nothing: what a fold gives, and what stands in a list
/// that mixes static and dynamic entries.
class FoldResult {
public:
  FoldResult() = default;
  FoldResult(std::nullptr_t) {}
  FoldResult(Value value) : dynamic(value) {}
  FoldResult(Attribute attribute) : constant(attribute) {}

  explicit operator bool() const { return dynamic || constant; }
  bool operator==(const FoldResult &) const = default;

  /// Each is null if the other is held.
  Value value() const { return dynamic; }
  Attribute attribute() const { return constant; }

private:
  Value dynamic;
  Attribute constant;
};

inline std::optional<int64_t> constantInt(FoldResult result) {
  return result.value() ? constantInt(result.value())
                        : constantInt(result.attribute());
}

} // namespace cairn

#endif // CAIRN_INTERFACES_CONSTANTS_H
