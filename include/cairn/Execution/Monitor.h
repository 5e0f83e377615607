//===- Monitor.h - Budgets, output and the end of a run -------------------===//
//
// Whatever can end a run returns whether it goes on. The one that ends it says
// why here, and its callers only pass `false` up.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_EXECUTION_MONITOR_H
#define CAIRN_EXECUTION_MONITOR_H

#include "cairn/Execution/Cell.h"
#include "cairn/Execution/Interpreter.h"

namespace cairn::exec {

class Monitor {
public:
  explicit Monitor(const RunOptions &options) : options(options) {}

  /// Begins a run, with full budgets.
  void reset();

  Site addSite(Operation *op);
  Operation *opAt(Site place) const { return sites[place]; }
  /// That of its op, or else of the nearest op around it that has one.
  Location locationOf(Site place) const;

  /// These end the run at the current site, and return false.
  bool stop(Ending ending, const Twine &message);
  bool undefined(const Twine &message) {
    return stop(Ending::Undefined, "undefined behaviour: " + message);
  }
  bool unsupported(const Twine &what) {
    return stop(Ending::Unsupported, "cannot interpret " + what);
  }
  bool runOutOfSteps();
  /// Adds to the report, if there is such a site. Returns false.
  bool note(Site place, const Twine &message);

  /// Checks a value that decides what the program does. `role` is a noun.
  bool require(Cell cell, const Twine &role) {
    if (cell.state() == State::Defined)
      return true;
    outcome.variation.control |= cell.isUsable();
    return requireUsable(cell, role);
  }
  /// Checks only that it is neither poison nor uninitialised.
  bool requireUsable(Cell cell, const Twine &role);
  Tag poison() const { return makeTag(State::Poison, site); }

  bool spend(uint64_t steps) {
    if (steps > stepsLeft)
      return runOutOfSteps();
    stepsLeft -= steps;
    return true;
  }
  bool reserve(uint64_t bytes);
  void release(uint64_t bytes) { bytesUsed -= bytes; }

  /// `state` is that of the value which the text shows.
  bool print(StringRef text, State state = State::Defined);

  const RunOptions &options;
  Outcome outcome;
  /// The op that is running. The fast path sets it only when it leaves.
  Site site = 0;
  uint64_t stepsLeft = 0;
  /// What `stepsLeft` was at the start of the run.
  uint64_t stepLimit = 0;
  size_t printedBytes = 0;

private:
  std::vector<Operation *> sites = {nullptr};
  uint64_t bytesUsed = 0;
};

} // namespace cairn::exec

#endif // CAIRN_EXECUTION_MONITOR_H
