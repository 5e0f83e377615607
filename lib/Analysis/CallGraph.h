//===- CallGraph.h - Which functions may call themselves ------------------===//
//
// A pass that puts more on the stack asks here how much more is safe.
//
// Any reference to a function counts as a call. An indirect call, and code
// outside the module, may reach each function that is public or whose address
// is taken. The functions of LibraryFunctions.h reach none.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_ANALYSIS_CALLGRAPH_H
#define CAIRN_LIB_ANALYSIS_CALLGRAPH_H

#include "cairn/IR/Operation.h"

namespace cairn {

/// Names a function in a way that still holds once it has been lowered.
using FunctionKey = std::pair<uint64_t, StringAttr>;
FunctionKey keyOf(const Operation *function);

class CallGraph {
public:
  /// Knows nothing, so that any function may recurse.
  CallGraph() = default;
  /// Of the functions in `root`, itself included. It keeps no pointer into the
  /// IR, so it can be asked while they change.
  explicit CallGraph(Operation *root);

  /// Where `function` does something that may lead back to it, if it does.
  std::optional<Location> findRecursion(const Operation *function) const;

  /// How many bytes a pass may add to the frame of `function`: none if it may
  /// recurse, and otherwise `perFrame`, or less where that is needed for no
  /// chain of calls to gain more than `perChain` in all.
  uint64_t stackAllowance(const Operation *function, uint64_t perFrame,
                          uint64_t perChain) const;

private:
  struct Place {
    std::optional<Location> recursion;
    /// The functions that cannot recurse in the longest chain through this one.
    unsigned chainLength = 0;
  };

  DenseMap<FunctionKey, Place> places;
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
