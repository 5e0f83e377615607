//===- Steering.h - Arguments that make a comparison come out even --------===//
//
// Watches the two sides of each comparison, and sees how their difference moves
// when one argument grows by one. Where it moves in step, that tells which
// argument makes them equal, also through a multiplication that wraps.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_MISCOMPILE_STEERING_H
#define CAIRN_LIB_DEBUG_MISCOMPILE_STEERING_H

#include "Debug/Miscompile/Arguments.h"
#include "llvm/ADT/MapVector.h"

namespace cairn {

class Steering {
public:
  /// `function` is in `module`.
  Steering(Operation *module, Operation *function, exec::RunOptions options);

  /// Runs that are like `base`, each aimed at a comparison whose sides have not
  /// been equal yet, or right beside that.
  std::vector<TrialRun> aim(const TrialRun &base);
  uint64_t stepsSpent = 0;

private:
  using Differences = llvm::MapVector<Operation *, exec::Scalar>;

  void observe(Value value, const exec::Datum &datum);
  Differences measure(const TrialRun &run);

  DenseSet<Value> sides;
  DenseMap<Value, APInt> latest;
  /// Of the run that is being made: for each comparison, the first difference
  /// of its sides.
  Differences differences;
  /// How often each comparison has been aimed at. One that has been even counts
  /// as done.
  DenseMap<Operation *, unsigned> attempts;
  std::optional<exec::Interpreter> interpreter;
};

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_MISCOMPILE_STEERING_H
