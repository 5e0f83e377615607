//===- Winograd.h - The three transforms of Winograd's convolution --------===//
//
// Each transform visits the tiles of its input in a nest of loops, and turns a
// tile X into M X Mᵀ for a constant matrix M. Along an axis that is not
// transformed, a tile has one element and stays as it is.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_LINALG_IR_WINOGRAD_H
#define CAIRN_LIB_DIALECT_LINALG_IR_WINOGRAD_H

#include "Dialect/Linalg/IR/StructuredOp.h"

namespace cairn::linalg {

/// The sizes of one variant of Winograd's algorithm, along one dimension.
struct WinogradSizes {
  explicit WinogradSizes(WinogradVariant variant)
      : outputs(variant == WinogradVariant::F_4_3 ? 4 : 2),
        taps(variant == WinogradVariant::F_2_5 ? 5 : 3),
        tile(outputs + taps - 1) {}

  /// How many outputs a tile gives.
  int64_t outputs;
  /// The size of the filter.
  int64_t taps;
  /// How many inputs a tile takes.
  int64_t tile;
};

/// What a Winograd op does, as loops around straight-line arithmetic.
struct WinogradNest {
  /// A factor times an element of the tile, or times an earlier sum. The
  /// elements are numbered first, and then the sums.
  struct Term {
    double factor;
    unsigned value;
  };

  /// The operands of `op` may have been replaced with buffers.
  static WinogradNest of(Operation *op);

  /// The dimension that gives the range of each loop.
  SmallVector<OperandDim, 4> ranges;
  /// From the loops to each element of a tile of the input, and of the output.
  SmallVector<AffineMap> reads, writes;
  /// The last sums are the results, one for each of `writes`.
  SmallVector<SmallVector<Term, 6>, 0> sums;
  /// Whether the results are added to the output, and do not replace it.
  bool accumulates = false;
};

} // namespace cairn::linalg

#endif // CAIRN_LIB_DIALECT_LINALG_IR_WINOGRAD_H
