//===- InlineCall.h - Replaces one call by its callee's body --------------===//
//
// The mechanics of inlining, and the cases in which it would be wrong. Which
// calls are worth it is for Inliner.cpp to say.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_TRANSFORMS_INLINECALL_H
#define CAIRN_LIB_TRANSFORMS_INLINECALL_H

#include "cairn/Interfaces/Calls.h"

namespace cairn {

/// What decides where a function's body may go.
struct InlineProfile {
  explicit InlineProfile(FunctionLike function);

  /// Whether a copy of the body would be valid, and mean the same, at `call`.
  bool allows(CallLike call) const;

  uint64_t numOps = 0;

private:
  void scan(Operation *op, unsigned level);

  /// Whether it is an `llvm.func`, which has its own calls and returns.
  bool isLLVM = false;
  /// How deep its regions nest.
  unsigned depth = 0;
  bool isMovable = true;
  bool isStraightLine = false;
  /// Affine ops rely on the function's own values being symbols.
  bool needsAffineScope = false;
};

/// Appends the calls that came with the body to `exposed`, in program order.
void inlineCall(CallLike call, FunctionLike callee, bool callerMayRecurse,
                SmallVectorImpl<CallLike> &exposed);

} // namespace cairn

#endif // CAIRN_LIB_TRANSFORMS_INLINECALL_H
