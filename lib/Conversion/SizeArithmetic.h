//===- SizeArithmetic.h - Sizes that may be checked for overflow ----------===//

#ifndef CAIRN_LIB_CONVERSION_SIZEARITHMETIC_H
#define CAIRN_LIB_CONVERSION_SIZEARITHMETIC_H

#include "Conversion/MemRefFields.h"

namespace cairn {

/// Unsigned arithmetic on indices. If the allocator is `checked`, it notes each
/// step that may wrap.
class SizeArithmetic {
public:
  explicit SizeArithmetic(Lowering &lowering) : l(lowering) {}

  IndexValue add(IndexValue lhs, IndexValue rhs);
  IndexValue multiply(IndexValue lhs, IndexValue rhs);
  IndexValue product(ArrayRef<IndexValue> factors);

  /// Aborts if any step has wrapped. `op` is being lowered.
  void abortIfWrapped(Operation *op);

private:
  using Operator = APInt (APInt::*)(const APInt &, bool &) const;

  bool needsCheck(Operator apply, IndexValue lhs, IndexValue rhs) const;
  Value emitChecked(const OpDef &def, IndexValue lhs, IndexValue rhs);

  Lowering &l;
  Value wrapped;
};

} // namespace cairn

#endif // CAIRN_LIB_CONVERSION_SIZEARITHMETIC_H
