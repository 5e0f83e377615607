//===- AllocationScopes.h - Lifetimes of allocas whose scope goes ---------===//
//
// A stack buffer lives until control leaves its allocation scope. A pass that
// dissolves a scope calls this first, and then need not think about allocas:
//
// - One of static size moves to the entry block of the function, so that all
//   iterations share a slot. It never leaves a parallel or an unknown region,
//   or a `memref.alloca_scope`, and the slots of a function have a size limit.
//   A function that may recurse gets none, since each level would hold them.
// - For any other, the scope's region gets `llvm.intr.stacksave` at its start
//   and `llvm.intr.stackrestore` before its exits. (`memref.alloca_scope` would
//   not do: it cannot hold the blocks that the pass is about to make.)
// - One that is yielded out of its scope or stored is left to outlive the
//   scope, with a warning. The stack cannot then be restored, so it and the
//   others of that scope are marked to be lowered to the heap.
//
// These steps cannot be skipped: they are required rewrites.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_TRANSFORMS_ALLOCATIONSCOPES_H
#define CAIRN_LIB_TRANSFORMS_ALLOCATIONSCOPES_H

#include "Analysis/CallGraph.h"
#include "Dialect/LLVM/IR/TargetInfo.h"
#include "cairn/IR/IRMapping.h"

namespace cairn {

/// Marks a `memref.alloca` that lasts until its function returns, though its
/// scope would have ended it sooner. On the stack, such buffers would pile up.
inline constexpr StringLiteral keptAllocaName = "cairn.kept";

/// Makes the allocas in `function` independent of each allocation scope for
/// which `isDissolved` holds. Call it once, before changing any of them. It
/// takes linear time, and does not look into nested isolated ops.
///
/// Only `memref.alloca`s are moved, and only ops of the llvm dialect are added.
/// A dissolved `memref.alloca_scope` always saves and restores the stack, so
/// its body can simply be inlined afterwards.
///
/// `marksLifetimes` is only for a lowering that goes on to the allocas; see
/// LifetimeMarkers.h.
void keepAllocaLifetimes(Operation *function, const CallGraph &calls,
                         function_ref<bool(Operation *scope)> isDissolved,
                         bool marksLifetimes = false);

/// Keeps the lifetimes of a function's allocas wherever it is inlined:
///
///   if (!allocas.fitAt(call, calls))
///     return;
///   Region *frame = allocas.prepare(call);
///   ... clone the body in place of the call, through `mapping` ...
///   allocas.moveToSlots(mapping, frame);
///
/// Each static alloca must get a slot. Saving and restoring the stack would not
/// do, because LLVM gives any static alloca of an entry block a fixed place.
class InlinedAllocas {
public:
  /// Valid until `callee` changes.
  explicit InlinedAllocas(Operation *callee);

  /// Whether the stack would grow by no more than its allowance.
  bool fitAt(Operation *call, const CallGraph &calls) const;
  /// May add an op right before `call`, and one right after it; the body must
  /// end up between the two. Returns the region that will hold the slots.
  Region *prepare(Operation *call) const;
  void moveToSlots(const IRMapping &mapping, Region *frame) const;

private:
  /// Set if there are any allocas.
  std::optional<TargetInfo> target;
  /// The callee's allocas whose copies become slots.
  SmallVector<Value> slots;
  uint64_t slotBytes = 0;
  bool hasBuffersToFree = false;
  /// Lowering keeps a stored buffer, and all beside it, alive past the end of a
  /// loop. So a stored buffer needs a slot that is in no loop of the caller.
  bool hasStoredSlot = false;
  bool hasStoredWithoutSlot = false;
};

} // namespace cairn

#endif // CAIRN_LIB_TRANSFORMS_ALLOCATIONSCOPES_H
