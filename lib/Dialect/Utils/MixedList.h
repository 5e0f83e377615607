//===- MixedList.h - Lists of integers that may be dynamic ----------------===//
//
// Ops hold sizes, offsets and bounds as an array of integers, in which
// `ShapedType::dynamic` marks each entry that an operand supplies.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_UTILS_MIXEDLIST_H
#define CAIRN_LIB_DIALECT_UTILS_MIXEDLIST_H

#include "cairn/Interfaces/Constants.h"

namespace cairn {

/// Each gives `ShapedType::dynamic` if the result is unknown or overflows.
int64_t addStatic(int64_t lhs, int64_t rhs);
int64_t mulStatic(int64_t lhs, int64_t rhs);

/// Whether two numbers are equal, or either is dynamic.
inline bool mayBeEqual(int64_t lhs, int64_t rhs) {
  return lhs == rhs || ShapedType::isDynamic(lhs) || ShapedType::isDynamic(rhs);
}

/// Whether each static number in `to` is the same one in `from`, so that going
/// from one to the other can only lose information. They are equally long.
bool statesNoMore(ArrayRef<int64_t> from, ArrayRef<int64_t> to);

/// Integers, with an operand for each one that is dynamic.
struct MixedList {
  MixedList() = default;
  MixedList(ArrayRef<int64_t> integers, ValueRange values)
      : integers(integers), values(values.begin(), values.end()) {}
  /// Attributes become integers; values stay values.
  explicit MixedList(ArrayRef<FoldResult> entries);

  /// Whether both are written the same way. A constant operand differs from
  /// the integer that it holds, until it is absorbed.
  bool operator==(const MixedList &) const = default;

  /// An index attribute or a value for each entry.
  SmallVector<FoldResult> entries(Context &context) const;
  /// Whether every entry is the integer `value`.
  bool allAre(int64_t value) const {
    return size_t(llvm::count(integers, value)) == integers.size();
  }

  /// Turns operands that are constants, and that `accepts`, into integers.
  /// Returns whether there were any.
  bool absorbConstants(function_ref<bool(int64_t)> accepts = {});
  /// A negative size or offset is valid only as an operand.
  bool absorbNonNegative() {
    return absorbConstants([](int64_t constant) { return constant >= 0; });
  }

  /// Reports on `op` unless there are `length` entries, with an operand for
  /// each dynamic one. `noun` is a plural, such as "sizes".
  LogicalResult verify(Operation *op, StringRef noun, size_t length,
                       bool mayBeNegative = false) const;

  SmallVector<int64_t, 4> integers;
  SmallVector<Value, 4> values;
};

/// Reports on `op` unless `sizes` has one value for each `?` of `type`.
LogicalResult verifyDynamicSizes(Operation *op, ShapedType type,
                                 ValueRange sizes);

} // namespace cairn

#endif // CAIRN_LIB_DIALECT_UTILS_MIXEDLIST_H
