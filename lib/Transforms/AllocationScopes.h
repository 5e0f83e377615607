//===- AllocationScopes.h - Lifetimes of allocas whose scope goes ---------===//
//
// A stack buffer lives until control leaves its allocation scope. A pass that
// dissolves a scope calls this first, and then need not think about allocas:
//
// - One of static size moves to the entry block of the function, so that all
//   iterations share a slot. It never leaves a parallel or an unknown region,
//   or a `memref.alloca_scope`, and the slots of a function have a size limit.
// - For any other, the scope's region gets `llvm.intr.stacksave` at its start
//   and `llvm.intr.stackrestore` before its exits. (`memref.alloca_scope` would
//   not do: it cannot hold the blocks that the pass is about to make.)
// - One that is yielded out of its scope or stored is left to outlive the
//   scope, with a warning.
//
// These steps cannot be skipped: they are required rewrites.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_TRANSFORMS_ALLOCATIONSCOPES_H
#define CAIRN_LIB_TRANSFORMS_ALLOCATIONSCOPES_H

#include "cairn/IR/IRMapping.h"
#include "cairn/IR/Operation.h"

namespace cairn {

/// Makes the allocas in `function` independent of each allocation scope for
/// which `isDissolved` holds. Call it once, before changing any of them. It
/// takes linear time, and does not look into nested isolated ops.
///
/// Only `memref.alloca`s are moved, and only ops of the llvm dialect are added.
/// A dissolved `memref.alloca_scope` always saves and restores the stack, so
/// its body can simply be inlined afterwards.
void keepAllocaLifetimes(Operation *function,
                         function_ref<bool(Operation *scope)> isDissolved);

/// Keeps the lifetimes of a callee's allocas at one inlined call:
///
///   InlinedAllocas allocas(call, callee);
///   ... clone the body in place of the call, through `mapping` ...
///   allocas.moveToSlots(mapping);
class InlinedAllocas {
public:
  /// May add an op right before `call`, and one right after it; the body must
  /// end up between the two. Takes time linear in the callee. A caller that may
  /// recurse gets no slots, since each of its frames would hold them.
  InlinedAllocas(Operation *call, Operation *callee,
                 bool callerMayRecurse = false);

  void moveToSlots(const IRMapping &mapping) const;

private:
  /// The callee's allocas whose copies move to the start of `frame`.
  SmallVector<Value> slots;
  Region *frame = nullptr;
};

} // namespace cairn

#endif // CAIRN_LIB_TRANSFORMS_ALLOCATIONSCOPES_H
