//===- Reducer.h - Shrinks a program and a pipeline -----------------------===//
//
// Delta debugging: each edit is made at all its places at once, then at half of
// them, and so on down to one. A candidate is kept if it is valid, smaller, and
// has the same symptom. Rounds repeat until one gains nothing.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_REDUCE_REDUCER_H
#define CAIRN_LIB_DEBUG_REDUCE_REDUCER_H

#include "Debug/Reduce/Edits.h"
#include "Debug/Reduce/ProgramSize.h"
#include "Debug/Reduce/Slices.h"
#include "Debug/Reduce/Symptoms.h"

namespace cairn {

class Reducer {
public:
  /// `probe` finds `symptom` in `module`, which is left as it is. The context
  /// must be limited to one thread.
  Reducer(Operation *module, Pipeline pipeline, const PassRegistry &registry,
          const Probe &probe, std::string symptom, const ChildLimits &limits);

  /// Returns early, with the best so far, if the limits say to cancel.
  void run();

  Operation *module() const { return best.get(); }
  const Pipeline &pipeline() const { return passes; }
  uint64_t numOps() const { return size.ops; }
  uint64_t numTrials() const { return trials; }

  /// Called before each trial, with what is being tried.
  std::function<void(StringRef activity)> progress;

private:
  /// The index of an op in the module, and a place in that op.
  using Place = std::pair<size_t, unsigned>;

  bool isCancelled() const { return limits.cancelled && *limits.cancelled; }
  const Observations &observations();
  const ObservedValues &observedIn(size_t sample);
  bool keepsSymptom(Operation *module, const Pipeline &pipeline);
  void accept(OwnedOp module);

  std::vector<Place> placesOf(const Edit &edit, size_t sample);
  OwnedOp edited(const Edit &edit, size_t sample, ArrayRef<Place> places);
  void sweep(const Edit &edit, size_t sample);
  void sweep(const Edit &edit);
  void trySlices();
  bool trySlices(const Slices &slices);
  void dropPasses();
  bool applyLeadingPass();
  void shrinkProgram();

  OwnedOp best;
  ProgramSize size;
  std::optional<Observations> observed;
  Pipeline passes;
  const PassRegistry &registry;
  const Probe &probe;
  std::string symptom;
  ChildLimits limits;

  /// By a hash of each candidate that was tried.
  DenseMap<uint64_t, bool> verdicts;
  StringRef activity;
  uint64_t trials = 0;
};

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_REDUCE_REDUCER_H
