//===- SizeArithmetic.h - Sizes that are checked for overflow -------------===//
//
// Elements are counted in `index`, and bytes in `size_t`. Either may be the
// wider one, and a size must fit both as a signed number.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_CONVERSION_ALLOCATOR_SIZEARITHMETIC_H
#define CAIRN_LIB_CONVERSION_ALLOCATOR_SIZEARITHMETIC_H

#include "Conversion/Descriptors/MemRefFields.h"

namespace cairn {

/// Unsigned arithmetic that notes each step which may overflow, unless the
/// lowering's checks are off.
class SizeArithmetic {
public:
  explicit SizeArithmetic(Lowering &lowering) : l(lowering) {}

  IndexValue add(IndexValue lhs, IndexValue rhs);
  IndexValue multiply(IndexValue lhs, IndexValue rhs);

  /// The bytes of a buffer, plus `slack`, as an integer of `sizeType`. The last
  /// of `factors` is the size of an element, and the others count elements.
  Value bytes(ArrayRef<IndexValue> factors, uint64_t slack,
              IntegerType sizeType);

  /// Stops the program if any step has overflowed. `op` is being lowered.
  void stopOnOverflow(Operation *op);

private:
  using Operator = APInt (APInt::*)(const APInt &, bool &) const;

  bool needsCheck(Operator apply, IndexValue lhs, IndexValue rhs) const;
  Value emitChecked(const OpDef &def, IndexValue lhs, IndexValue rhs);
  void noteOverflowIf(Value condition);

  Lowering &l;
  Value hasOverflowed;
};

/// The length of `count` elements of an llvm type, for a copy. They exist, so
/// nothing is checked, but their bytes may be too many for an `index`.
Value bytesToCopy(Lowering &lowering, IndexValue count, Type element);

/// Stops the program if `condition` holds, in the way that the lowering's
/// options ask for. `op` is being lowered.
void failAllocationIf(Lowering &lowering, Operation *op, Value condition,
                      StringRef message);

/// The first address from `pointer` on that is a multiple of `alignment`.
Value alignPointer(Lowering &lowering, Value pointer, uint64_t alignment);

} // namespace cairn

#endif // CAIRN_LIB_CONVERSION_ALLOCATOR_SIZEARITHMETIC_H
