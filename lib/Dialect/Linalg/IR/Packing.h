//===- Packing.h - The layout of a packed tensor --------------------------===//
//
// `linalg.pack` and `linalg.unpack` describe one layout in the same way, and
// differ only in the direction in which they copy.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_LINALG_IR_PACKING_H
#define CAIRN_LIB_DIALECT_LINALG_IR_PACKING_H

#include "cairn/Dialect/Linalg/Ops.h"
#include "cairn/Interfaces/Constants.h"

namespace cairn::linalg {

/// A view of `linalg.pack` or `linalg.unpack`.
class PackingOp : public OpView {
public:
  using OpView::OpView;
  static bool classof(const Operation *op) { return isa<PackOp, UnPackOp>(op); }

  bool isPack() const { return isa<PackOp>(operation()); }
  Value source() const { return operation()->operand(0); }
  Value dest() const { return operation()->operand(1); }
  Value packed() const { return isPack() ? dest() : source(); }
  Value unpacked() const { return isPack() ? source() : dest(); }
  /// Null if there is none.
  Value paddingValue() const {
    return isPack() ? PackOp(operation()).paddingValue() : Value();
  }

  /// The dimension of the unpacked tensor that each tile size cuts.
  ArrayRef<int64_t> tiledDims() const {
    return PackOp(operation()).innerDimsPos();
  }
  /// `ShapedType::dynamic` stands for the next of `dynamicTiles`.
  ArrayRef<int64_t> staticTiles() const {
    return PackOp(operation()).staticInnerTiles();
  }
  ValueRange dynamicTiles() const {
    return isPack() ? PackOp(operation()).innerTiles()
                    : UnPackOp(operation()).innerTiles();
  }
  /// The tile sizes, including those that a constant operand gives.
  /// `ShapedType::dynamic` stands for the others.
  SmallVector<int64_t> constantTiles() const;
  /// The dimension of the unpacked tensor that each outer dimension of the
  /// packed one stands for.
  SmallVector<int64_t> outerDims() const;

  /// The shape that packing gives to `unpackedShape`, with these tile sizes.
  SmallVector<int64_t> packedShape(ArrayRef<int64_t> unpackedShape,
                                   ArrayRef<int64_t> tiles) const;
  /// Whether the types show that the tiles divide the unpacked tensor.
  bool hasWholeTiles() const;
};

} // namespace cairn::linalg

#endif // CAIRN_LIB_DIALECT_LINALG_IR_PACKING_H
