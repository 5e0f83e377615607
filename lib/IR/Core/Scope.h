//===- Scope.h - What is directly inside one isolated op ------------------===//
//
// Every block and region points at its scope, so a mutation finds out with one
// load whether anyone must be told. IR that is in no isolated op is in a
// *detached* scope, which nobody can listen to.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_IR_CORE_SCOPE_H
#define CAIRN_LIB_IR_CORE_SCOPE_H

#include "cairn/IR/Listener.h"

#include <atomic>

namespace cairn::detail {

class SymbolIndex;

struct Scope {
  Scope(Context &context, Operation *owner) : context(context), owner(owner) {}

  /// Null for the outermost scope, and for a detached one.
  Scope *parent() const;
  /// Whether `other` is this scope or is nested in it.
  bool encloses(const Scope *other) const;
  /// Visits the scopes whose parent this is.
  void forEachChild(function_ref<void(Scope &)> visit) const;

  /// Counts changes that are not inside a nested scope.
  uint64_t revision() const { return changes.load(std::memory_order_relaxed); }
  /// Threads that change the attributes of sibling functions may count two
  /// changes as one, which is harmless and spares a locked instruction.
  void noteChange() {
    changes.store(revision() + 1, std::memory_order_relaxed);
  }

  /// Recomputes `isHeard`, here and below.
  void updateHeard();

  /// Calls `event` on the listeners of this scope alone.
  template <typename Event>
  void notifyOwn(Event event) const {
    for (Listener *listener = listeners; listener;
         listener = listener->nextListener)
      event(*listener);
  }
  /// Calls `event` on each listener that hears this scope.
  template <typename Event>
  void notify(Event event) const {
    for (const Scope *scope = this; scope && scope->isHeard;
         scope = scope->parent())
      scope->notifyOwn(event);
  }

  void addListener(Listener &listener);
  void removeListener(Listener &listener);

  Context &context;
  /// Null for a detached scope.
  Operation *owner;
  Listener *listeners = nullptr;
  /// Built by the first look-up of a symbol here. The context owns it.
  SymbolIndex *symbols = nullptr;
  /// Whether this scope or one around it has a listener.
  bool isHeard = false;
  /// Never cleared. It spares functions a walk in `forEachChild`.
  bool mayHaveChildren = false;

  // What the verifier remembers of its last success.
  bool hasSymbolUsers = false;
  uint64_t verifiedRevision = UINT64_MAX;

private:
  std::atomic<uint64_t> changes = 0;
};

} // namespace cairn::detail

#endif // CAIRN_LIB_IR_CORE_SCOPE_H
