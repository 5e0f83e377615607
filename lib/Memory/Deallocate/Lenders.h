//===- Lenders.h - The functions that may return what they do not own -----===//
//
// MLIR's rule makes a function copy a buffer that it returns and does not own,
// which hides later writes to either. Where all callers are in sight, they can
// agree on another rule.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_MEMORY_DEALLOCATE_LENDERS_H
#define CAIRN_LIB_MEMORY_DEALLOCATE_LENDERS_H

#include "Analysis/CallGraph.h"
#include "llvm/ADT/DenseSet.h"

namespace cairn {

class Lenders {
public:
  /// No function lends.
  Lenders() = default;
  Lenders(Operation *root, ArrayRef<OrderedFunction> functions);

  /// Whether `function` may decide for itself what it lends, since each call of
  /// it reaches no other function, and is dealt with after it.
  bool decidesAlone(Operation *function) const {
    return independent.contains(function);
  }

  /// Functions of one type that are passed around as values share their calls,
  /// so they need one rule. If any may return a buffer that is not new, that
  /// result of them all is left to the program. `op` is a function or a call.
  bool leavesResult(Operation *op, unsigned index) const;

  /// Whether some result of `call` may be a buffer that it does not own.
  bool mayLend(Operation *call) const;

private:
  Type sharedTypeOf(Operation *op) const;

  DenseSet<Operation *> independent;
  DenseSet<Operation *> passedAround;
  DenseSet<std::pair<Type, unsigned>> leftResults;
  DenseSet<Type> typesWithLeftResults;
};

} // namespace cairn

#endif // CAIRN_LIB_MEMORY_DEALLOCATE_LENDERS_H
