//===- Transforms.h - Vector ops in terms of simpler ones -----------------===//
//
// Each function replaces an op with others of the same meaning. An op inside a
// `vector.mask` is left to that op.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_VECTOR_TRANSFORMS_TRANSFORMS_H
#define CAIRN_LIB_DIALECT_VECTOR_TRANSFORMS_TRANSFORMS_H

#include "Dialect/Vector/IR/Utils.h"
#include "cairn/Conversion/Expansion.h"

namespace cairn::vector {

/// Dissolves a `vector.mask`. The masked op gets the mask as an operand, or
/// works on lanes that change nothing where the mask is not set.
Expanded expandMask(Operation *op);

/// For a contraction, an outer product, a scan or a reduction of several
/// dimensions. `mask` is what `vector.mask` gave it, or null.
Expanded expandArithmetic(Operation *op, Value mask = {},
                          bool reducesRows = false);

/// Turns a transfer of several rows into a transfer of each.
Expanded splitTransfer(TransferOp op);
/// Whether one load or store of a vector can do what `op` does.
bool isContiguousRow(TransferOp op);
/// Turns a transfer on a memref into loads and stores, by way of its rows.
Expanded expandTransfer(Operation *op);

/// Reports that `op` cannot be written out, unless the number of rows of `type`
/// is fixed and within the limit.
bool checkUnrollable(Operation *op, VectorType type);

/// How many lanes a vector of rank 1 has at run time.
Value countLanes(Builder &builder, VectorType row);
Value extractLane(Builder &builder, Value row, Value lane);

// Shorthands that build no op where none is needed.
Value createExtract(Builder &builder, Value vector, ArrayRef<int64_t> position);
Value createBroadcast(Builder &builder, Value source, Type type);
Value createShapeCast(Builder &builder, Value source, ArrayRef<int64_t> shape);
Value createTranspose(Builder &builder, Value source, ArrayRef<int64_t> order);
/// A vector of `type` whose parts at the positions of `shape` are given by
/// `partAt`.
Value assemble(Builder &builder, VectorType type, ArrayRef<int64_t> shape,
               function_ref<Value(ArrayRef<int64_t>)> partAt);

} // namespace cairn::vector

#endif // CAIRN_LIB_DIALECT_VECTOR_TRANSFORMS_TRANSFORMS_H
