//===- FrameAnalysis.h - What lowering must know about other functions ----===//
//
// Functions are lowered at the same time, so none can look at another. What its
// frame may hold depends on the others, and is found out beforehand: whether it
// may recurse, and how long its unranked descriptors must last.
//
// The rule for descriptors is about whole functions, so that no value has to be
// followed. A function *keeps* descriptors if it stores any unranked memref,
// gives one to code that cannot be seen, or gives one to a function that keeps.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_CONVERSION_DESCRIPTORS_FRAMEANALYSIS_H
#define CAIRN_LIB_CONVERSION_DESCRIPTORS_FRAMEANALYSIS_H

#include "Analysis/CallGraph.h"
#include "llvm/ADT/DenseSet.h"

namespace cairn {

/// How one function treats the descriptors that it makes.
struct DescriptorPlan {
  bool keeps = true;
  /// Whether it can reach memory for unranked memrefs that outlives it.
  bool reachesLastingMemory = false;
  bool mayRecurse = true;
  /// Whether some op that makes a descriptor may run more than once.
  bool hasRepeatingMaker = false;
  /// Whether this is `main`, and some descriptors last until it returns.
  bool endsProgram = false;
  /// The ids of the ops that make a descriptor at most once in each call.
  DenseSet<uint64_t> singleMakers;
  /// The slot that heads its list of descriptors on the heap, once it has one.
  Value list;
};

class FrameAnalysis {
public:
  /// For a lowering that puts nothing on the stack.
  FrameAnalysis() = default;
  explicit FrameAnalysis(Operation *root);

  const CallGraph &calls() const { return callGraph; }
  /// Ask before `function`'s body is lowered.
  DescriptorPlan planDescriptors(Operation *function) const;
  /// Whether the op of `use`, an unranked memref, may put it in memory.
  bool mayKeep(OpOperand &use) const;

private:
  struct Facts {
    bool makesDescriptors = false;
    bool keeps = false;
    bool reachesLastingMemory = false;
    bool isCalled = false;
  };

  void analyzeDescriptors(Operation *root);

  CallGraph callGraph;
  /// Empty if no op makes an unranked memref.
  DenseMap<FunctionKey, Facts> functions;
  /// The ids of the symbol tables in which a descriptor may outlive its maker.
  DenseSet<uint64_t> tablesWithLastingDescriptors;
};

} // namespace cairn

#endif // CAIRN_LIB_CONVERSION_DESCRIPTORS_FRAMEANALYSIS_H
