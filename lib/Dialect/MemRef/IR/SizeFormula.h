//===- SizeFormula.h - Sizes without the buffer ---------------------------===//
//
// Says how a size, or the answer to a shape query, follows from the operands of
// one op. Following the formulas up a chain of views leads to plain indices, so
// the question can be answered after the buffer is gone.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_MEMREF_IR_SIZEFORMULA_H
#define CAIRN_LIB_DIALECT_MEMREF_IR_SIZEFORMULA_H

#include "cairn/IR/Builder.h"
#include "cairn/Interfaces/Constants.h"

namespace cairn::memref {

struct SizeFormula {
  enum Kind : uint8_t {
    /// Of `number`, `operand` if there is one, and the sizes of `dims`.
    Product,
    /// The size of whichever of `dims` that `operand` names.
    Choice,
    /// Element `number` of the buffer `operand`.
    Element,
  };

  /// For one dimension of `buffer`. Empty if what made it does not say.
  static std::optional<SizeFormula> ofDimension(Value buffer, unsigned dim);
  /// For a result of `dim` or `rank`, or an index from
  /// `extract_strided_metadata`. Empty for anything else, and for an offset or
  /// a stride that is neither static nor implied by the sizes.
  static std::optional<SizeFormula> ofQuery(Value result);

  /// `sizes` has an entry for each of `dims`.
  FoldResult build(Builder &builder, ArrayRef<FoldResult> sizes) const;

  int64_t number = 1;
  Value operand;
  /// Dimensions of `source`.
  SmallVector<unsigned, 2> dims;
  Value source;
  Kind kind = Product;
};

} // namespace cairn::memref

#endif // CAIRN_LIB_DIALECT_MEMREF_IR_SIZEFORMULA_H
