//===- InlineCall.h - Replaces one call by its callee's body --------------===//
//
// The mechanics of inlining, and the cases in which it would be wrong. Which
// calls are worth it is for Inliner.cpp to say.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_TRANSFORMS_INLINECALL_H
#define CAIRN_LIB_TRANSFORMS_INLINECALL_H

#include "cairn/Dialect/Func/Ops.h"

namespace cairn {

/// What decides where a function's body may go.
struct InlineProfile {
  explicit InlineProfile(func::FuncOp function);

  /// Whether a copy of the body would be valid, and mean the same, at `call`.
  bool allows(func::CallOp call) const;

  uint64_t numOps = 0;

private:
  void scan(Operation *op, unsigned level);

  /// How deep its regions nest.
  unsigned depth = 0;
  bool isMovable = true;
  bool isStraightLine = false;
  /// Affine ops rely on the function's own values being symbols.
  bool needsAffineScope = false;
};

/// Appends the calls that came with the body to `exposed`, in program order.
void inlineCall(func::CallOp call, func::FuncOp callee, bool callerMayRecurse,
                SmallVectorImpl<func::CallOp> &exposed);

} // namespace cairn

#endif // CAIRN_LIB_TRANSFORMS_INLINECALL_H
