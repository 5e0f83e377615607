//===- ManagedBuffers.h - The buffers that the program frees or keeps -----===//
//
// A pass must not free a buffer that the program may free itself, or may load
// from memory at any later time. This analysis starts at each free and each
// store of a buffer, and walks back through views, branches and calls to all
// that the buffer may have come from. Unlike a summary of a callee, that also
// works for recursive and indirect calls. It visits each value at most once.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_ANALYSIS_BUFFER_MANAGEDBUFFERS_H
#define CAIRN_LIB_ANALYSIS_BUFFER_MANAGEDBUFFERS_H

#include "Analysis/CallGraph.h"
#include "llvm/ADT/DenseSet.h"

namespace cairn {

/// The one function that `call` can reach, or null if there may be several.
Operation *findOnlyCallee(Operation *call);

/// Whether the op that defines `value` allocates it on the heap.
bool isAllocatedOnHeap(Value value);

/// The results of functions in `root`, by position, that may be buffers which
/// were not allocated during the call.
DenseSet<std::pair<Operation *, unsigned>> findOlderResults(Operation *root);

class ManagedBuffers {
public:
  /// Says of an operand of a call whether the callee may return its buffer,
  /// rather than a copy.
  using LoanOracle = function_ref<bool(OpOperand &)>;

  /// `ofParent` tells of the functions beside `root`, and may be shared between
  /// threads. Without `mayBeLent`, each result of a call is a new buffer.
  explicit ManagedBuffers(Operation *root,
                          const ManagedBuffers *ofParent = nullptr,
                          LoanOracle mayBeLent = {});

  /// Whether the program may free or keep the buffer through `value`.
  bool contains(Value value) const { return values.contains(value.id()); }

private:
  class Search;

  /// The position of an argument, in one function or in any of some type.
  using Parameter = std::pair<FunctionKey, unsigned>;
  using IndirectParameter = std::pair<Type, unsigned>;

  /// By id, since the storage of an erased value is used again.
  DenseSet<uint64_t> values;
  DenseSet<Parameter> parameters;
  DenseSet<IndirectParameter> indirectParameters;
};

} // namespace cairn

#endif // CAIRN_LIB_ANALYSIS_BUFFER_MANAGEDBUFFERS_H
