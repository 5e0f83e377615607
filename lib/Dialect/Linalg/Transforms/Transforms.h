//===- Transforms.h - The steps of the linalg passes ----------------------===//

#ifndef CAIRN_LIB_DIALECT_LINALG_TRANSFORMS_TRANSFORMS_H
#define CAIRN_LIB_DIALECT_LINALG_TRANSFORMS_TRANSFORMS_H

#include "Dialect/Linalg/IR/StructuredOp.h"
#include "cairn/Conversion/Expansion.h"

namespace cairn::linalg {

enum class LoopKind : uint8_t {
  Sequential,
  /// Sequential, and with no loop for a dimension of size 1. Networks have many
  /// of those, and each loop costs LLVM's code generator time.
  Compact,
  Affine,
  Parallel,
};

/// Replaces a structured op or a softmax with loops, if it works on buffers.
Expanded expandToLoops(Operation *op, LoopKind kind);
/// Computes the results of `map` at the counters of a loop nest.
SmallVector<Value, 8> indicesOf(Builder &builder, AffineMap map,
                                ValueRange counters);

/// Whether `op` applies a scalar op to each element of ranked tensors.
bool isElementwiseOnTensors(Operation *op);
/// Replaces such an op with a `linalg.generic`. The init of each result is an
/// operand of its type if `reusesOperands`, and otherwise a `tensor.empty`.
GenericOp convertToGeneric(Operation *op, bool reusesOperands);

/// Whether `op` only rearranges or repeats the elements of one input, as a
/// fill, a transpose and a broadcast do.
bool onlyMovesElements(Operation *op);
/// Whether some op in `root` lets a tensor and a buffer be the same memory.
/// Reads of tensors must then stay where they are.
bool mixesTensorsWithBuffers(Operation *root);
/// Gives each init of static shape whose elements are ignored a `tensor.empty`
/// of its own, and then fuses. If `sparesMemory`, it does not where that would
/// keep more tensors alive.
void fuseElementwiseOps(Operation *root, bool sparesMemory);

} // namespace cairn::linalg

#endif // CAIRN_LIB_DIALECT_LINALG_TRANSFORMS_TRANSFORMS_H
