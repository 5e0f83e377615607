//===- Bufferize.h - Replaces tensors by buffers --------------------------===//
//
// Each function is done in three steps, after its callees. TensorReads finds
// where the elements of each tensor are read. InPlaceAnalysis decides which
// updates can be made in the buffer of the old tensor. BodyRewriter changes the
// IR.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_MEMORY_BUFFERIZE_BUFFERIZE_H
#define CAIRN_LIB_MEMORY_BUFFERIZE_BUFFERIZE_H

#include "Memory/BufferizePasses.h"
#include "cairn/IR/Operation.h"
#include "llvm/ADT/DenseSet.h"

namespace cairn {

/// What bufferization has made, for a deallocation that must leave the user's
/// own buffers alone.
struct MadeBuffers {
  /// The results of allocations, and those of calls that were tensors.
  DenseSet<Value> values;
  /// The arguments of loops that were tensors, and hold another buffer in each
  /// iteration.
  DenseSet<Value> changingArguments;
  /// For each function, which of its results were tensors.
  DenseMap<Operation *, SmallVector<bool, 2>> results;
};

struct BufferizeOptions : OneShotBufferizeOptions {
  /// Whether a public function must leave a tensor argument as it is, unless
  /// that is marked writable.
  bool protectsPublicArguments = false;
  /// Whether a function that other code may call takes and returns buffers with
  /// no gaps, and each result has the rank of its tensor.
  bool hasPlainPublicBoundaries = false;
  /// Null if nobody asks.
  MadeBuffers *made = nullptr;
  const PassContext *pass = nullptr;
};

/// Bufferizes all functions in `root`, which may itself be one.
LogicalResult bufferize(Operation *root, const BufferizeOptions &options);

/// Whether some op in `root` takes or gives a tensor.
bool hasTensors(Operation *root);

/// The options with which a whole program is taken from tensors to buffers.
BufferizeOptions wholeProgramOptions(MadeBuffers &made);

/// Bufferizes a whole program, and frees the buffers that that has made.
LogicalResult bufferizeAndFree(Operation *module);

} // namespace cairn

#endif // CAIRN_LIB_MEMORY_BUFFERIZE_BUFFERIZE_H
