//===- InlineCall.h - Replaces one call by its callee's body --------------===//
//
// The mechanics of inlining, and the cases in which it would be wrong. Which
// calls are worth it is for Inliner.cpp to say.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_TRANSFORMS_INLINECALL_H
#define CAIRN_LIB_TRANSFORMS_INLINECALL_H

#include "Transforms/AllocationScopes.h"
#include "cairn/Interfaces/Calls.h"

namespace cairn {

/// What decides where a function's body may go.
struct InlineProfile {
  explicit InlineProfile(FunctionLike function);

  /// Whether a copy of the body would be valid, and mean the same, at `call`.
  bool allows(CallLike call) const;

  /// Whether the copy would also keep no more memory alive than the call does.
  bool keepsLifetimesAt(CallLike call, const CallGraph &calls,
                        bool callerHasScopedAllocas) const;

  uint64_t numOps = 0;
  bool hasScopedAllocas = false;
  InlinedAllocas allocas;

private:
  void scan(Operation *op, unsigned level);
  void noteMemRefs(Operation *op);

  /// Whether it is an `llvm.func`, which has its own calls and returns.
  bool isLLVM = false;
  /// How deep its regions nest.
  unsigned depth = 0;
  bool isMovable = true;
  bool isStraightLine = false;
  /// Affine ops rely on the function's own values being symbols.
  bool needsAffineScope = false;
  /// Whether it may write a memref, or the address of one, to memory.
  bool mayStoreMemRefs = false;
  /// Whether it makes unranked memrefs, whose descriptors end with the call,
  /// and whether it gives any to a callee.
  bool makesDescriptors = false;
  bool lendsDescriptors = false;
};

/// Whether `op` is an alloca that may end before its function does.
bool isScopedAlloca(Operation *op);

/// Appends the calls that came with the body to `exposed`, in program order.
void inlineCall(CallLike call, FunctionLike callee,
                const InlineProfile &profile,
                SmallVectorImpl<CallLike> &exposed);

} // namespace cairn

#endif // CAIRN_LIB_TRANSFORMS_INLINECALL_H
