//===- ContextImpl.h - The private state of a context ---------------------===//
//
// What a thread needs in order to make IR is its own, and takes no lock. The
// rest is shared, behind one mutex that is taken only while threads run.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_IR_CORE_CONTEXTIMPL_H
#define CAIRN_LIB_IR_CORE_CONTEXTIMPL_H

#include "IR/Builtin/AttributeCache.h"
#include "IR/Core/HandleTable.h"
#include "IR/Core/Scope.h"
#include "Support/Arena.h"
#include "Support/MemoTable.h"
#include "Support/SourceManager.h"
#include "cairn/IR/InterfaceTable.h"
#include "llvm/ADT/StringMap.h"

#include <mutex>

namespace llvm {
class ThreadPoolInterface;
} // namespace llvm

namespace cairn::detail {

/// Hands out ids from runs that it takes from a shared counter.
class IdSource {
public:
  explicit IdSource(std::atomic<uint64_t> &shared) : shared(shared) {}

  uint64_t take(uint64_t count = 1) {
    if (LLVM_UNLIKELY(count > end - next)) {
      uint64_t length = llvm::alignTo(count, runLength);
      next = shared.fetch_add(length, std::memory_order_relaxed);
      end = next + length;
    }
    return std::exchange(next, next + count);
  }

private:
  static constexpr uint64_t runLength = 1024;

  std::atomic<uint64_t> &shared;
  uint64_t next = 0;
  uint64_t end = 0;
};

/// Written all the time, so it shares no cache line with what others read.
struct alignas(128) ThreadState {
  ThreadState(Context &context, ContextImpl &shared);

  Arena arena;
  /// Blocks and their arguments. Apart from the ops they lie close together, so
  /// that a walk over blocks alone seldom waits for memory.
  Arena blockArena;
  /// Types and attributes, which ops anywhere may share, for the same reason.
  Arena nodeArena;
  IdSource opIds;
  IdSource valueIds;
  IdSource blockIds;
  Scope detached;
  /// Indexed by a hash of the definition's address.
  std::array<const OpKind *, 256> recentKinds = {};
  /// So that two kinds that share a place above do not take the lock in turns.
  DenseMap<const OpDef *, const OpKind *> knownKinds;
  /// The signatures of ops that the verifier has passed, each with whether that
  /// settles all there is to check.
  MemoTable<bool> validSignatures;
  /// The `operandSegmentSizes` of recent ops, by their sizes as bytes.
  std::array<std::pair<uint64_t, Attribute>, 64> recentSegments = {};
  DenseMap<AttributeCacheKey, Attribute> cachedAttributes;
};

struct ContextImpl {
  explicit ContextImpl(Context &context);
  ~ContextImpl();

  ThreadState &thread() {
    return LLVM_UNLIKELY(context.parallel) ? *boundThread() : mainThread;
  }
  /// The state that `parallelFor` has given the calling thread.
  static ThreadState *&boundThread();
  void setParallel(bool parallel) { context.parallel = parallel; }

  std::unique_lock<std::recursive_mutex> lockIfParallel() {
    if (context.parallel)
      return std::unique_lock(mutex);
    return {};
  }

  // The caller holds the lock for these three.
  const OpKind &registeredKind(const OpDef &def);
  const OpKind &unregisteredKind(StringRef name);
  SymbolIndex &symbolIndex(Scope &scope);

  Context &context;
  /// First, so that it is destroyed last.
  SmallVector<std::shared_ptr<void>, 0> keptAlive;

  std::atomic<uint64_t> opIdsTaken = 0;
  std::atomic<uint64_t> valueIdsTaken = 0;
  std::atomic<uint64_t> blockIdsTaken = 0;
  ThreadState mainThread;
  SmallVector<std::unique_ptr<ThreadState>, 0> workers;
  std::unique_ptr<llvm::ThreadPoolInterface> pool;
  unsigned threadLimit = 0;

  SourceManager sources;
  DiagnosticEngine diagnostics;
  SmallVector<const DialectDef *, 16> dialects;
  InterfaceTable interfaces;
  /// Those that have yet to attach their interfaces.
  SmallVector<InterfaceProvider, 0> pendingProviders;

  std::recursive_mutex mutex;
  DenseMap<const OpDef *, const OpKind *> registeredKinds;
  llvm::StringMap<const OpKind *> unregisteredKinds;
  DenseMap<const Scope *, std::unique_ptr<SymbolIndex>> symbolIndices;
  HandleTable handles;
  /// Built on first use, by `PatternSet::canonical`.
  std::shared_ptr<PatternSet> canonicalPatterns;

private:
  OpKind &addKind(StringRef name, ArrayRef<Attribute> defaults);

  unsigned numKinds = 0;
};

} // namespace cairn::detail

#endif // CAIRN_LIB_IR_CORE_CONTEXTIMPL_H
