//===- CallGraph.h - Which functions may call themselves ------------------===//
//
// Any reference to a function counts as a call. An indirect call may reach each
// function that is public or whose address is taken, and code outside the
// module each one whose address is taken.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_ANALYSIS_CALLGRAPH_H
#define CAIRN_LIB_ANALYSIS_CALLGRAPH_H

#include "cairn/IR/Operation.h"

namespace cairn {

class CallGraph {
public:
  /// Of the functions in `root`, itself included. It keeps no pointer into the
  /// IR, so it can be asked while they change.
  explicit CallGraph(Operation *root);

  /// Where `function` does something that may lead back to it, if it does.
  std::optional<Location> findRecursion(const Operation *function) const {
    auto found = recursion.find(function->id());
    // Nothing is known of a function inside another.
    return found != recursion.end() ? found->second : function->location();
  }

private:
  DenseMap<uint64_t, std::optional<Location>> recursion;
};

struct OrderedFunction {
  Operation *function;
  bool isInCycle;
};

/// The functions in `root`, each after those that it names, cycles apart.
/// Indirect calls and code outside the module are ignored.
SmallVector<OrderedFunction> orderCalleesFirst(Operation *root);

} // namespace cairn

#endif // CAIRN_LIB_ANALYSIS_CALLGRAPH_H
