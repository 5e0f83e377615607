//===- Module.h - What bufferization knows beyond one function ------------===//

#ifndef CAIRN_LIB_MEMORY_BUFFERIZE_MODULE_H
#define CAIRN_LIB_MEMORY_BUFFERIZE_MODULE_H

#include "Memory/Bufferize/Bufferize.h"
#include "cairn/Interfaces/Bufferizable.h"

namespace cairn {

inline bool isTensor(Type type) { return isa<TensorType>(type); }

/// What a function does with its tensors, as far as a caller must know.
struct FunctionSummary {
  /// Arguments and results in one group may share a buffer.
  struct Argument {
    bool isRead = true;
    bool isWritten = true;
    unsigned group = 0;
  };
  struct Result {
    unsigned group = 0;
    bool isWritable = false;
    /// The argument whose whole buffer this is.
    std::optional<unsigned> argument;
  };
  SmallVector<Argument, 4> arguments;
  SmallVector<Result, 1> results;
};

/// How an op that takes or gives tensors is bufferized.
enum class Treatment : uint8_t {
  /// It has nothing to do with tensors, or it ends the region of an op that
  /// deals with its operands.
  None,
  /// By its `Bufferizable`.
  Interface,
  /// It passes tensors on, and only its types change.
  Forwarding,
  Call,
  Return,
  /// It stays on tensors.
  Unknown,
};

class ModuleBufferizer {
public:
  explicit ModuleBufferizer(const BufferizeOptions &options)
      : options(options) {}

  LogicalResult run(Operation *root);

  Treatment treatmentOf(Operation *op) const;
  /// Of a call that is treated as one.
  const FunctionSummary &summaryOf(Operation *call) const;
  /// Whether `function` takes and returns buffers.
  bool convertsBoundary(Operation *function) const {
    return summaries.contains(function);
  }
  /// Whether its buffers have no layout.
  bool hasPlainBoundary(Operation *function) const;
  bool isWritableArgument(Operation *function, unsigned index) const;

  /// The type of the buffer of a tensor that nothing else tells about.
  Type bufferTypeFor(Type tensor, bool hasIdentityLayout) const;
  /// Null unless the options take it from the encoding.
  Attribute memorySpaceOf(Type tensor) const;
  /// The name of a constant global that holds `value`, beside `user`. Null
  /// after an error.
  StringAttr globalFor(Operation *user, ElementsAttr value, MemRefType type);

  const BufferizeOptions &options;

private:
  bool isFilteredOut(Operation *op) const;
  void chooseBoundaries(Operation *root);
  FunctionSummary assumeSummary(Operation *function) const;
  Type argumentTypeFor(Operation *function, unsigned index, Type type) const;
  LogicalResult bufferizeBody(Operation *isolated, bool isInCycle);
  void convertSignature(Operation *function, TypeRange resultTypes);

  /// If so, other threads may be at work on the module around it.
  bool isInsideOneFunction = false;
  DenseMap<Operation *, FunctionSummary> summaries;
  DenseMap<std::pair<Operation *, Attribute>, StringAttr> globals;
  /// How many globals have been given each name, with a number after the first.
  llvm::StringMap<unsigned> numNamed;
};

} // namespace cairn

#endif // CAIRN_LIB_MEMORY_BUFFERIZE_MODULE_H
