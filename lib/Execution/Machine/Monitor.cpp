//===- Monitor.cpp - Budgets, output and the end of a run -----------------===//

#include "cairn/Execution/Monitor.h"

using namespace cairn;
using namespace cairn::exec;

void Monitor::reset() {
  outcome = {};
  site = 0;
  stepsLeft = stepLimit = options.budget.steps;
  printedBytes = bytesUsed = 0;
}

Site Monitor::addSite(Operation *op) {
  sites.push_back(op);
  return sites.size() - 1;
}

Location Monitor::locationOf(Site place) const {
  for (Operation *op = place != 0 ? sites[place] : nullptr; op;
       op = op->parentOp())
    if (!op->location().isUnknown())
      return op->location();
  return {};
}

bool Monitor::stop(Ending ending, const Twine &message) {
  outcome.ending = ending;
  outcome.report = {locationOf(site), message.str()};
  return false;
}

bool Monitor::runOutOfSteps() {
  stepsLeft = 0;
  return stop(Ending::OutOfBudget,
              "the budget of " + Twine(stepLimit) + " steps ran out");
}

bool Monitor::note(Site place, const Twine &message) {
  if (place != 0)
    outcome.report.notes.push_back({locationOf(place), message.str()});
  return false;
}

bool Monitor::requireUsable(Cell cell, const Twine &role) {
  if (cell.isUsable())
    return true;
  bool isPoison = cell.state() == State::Poison;
  undefined(role + (isPoison ? " is poison" : " is uninitialised"));
  return note(Site(cell.tag), isPoison ? "the poison comes from here"
                                       : "the data comes from here");
}

bool Monitor::reserve(uint64_t bytes) {
  if (bytes > options.budget.memoryBytes - bytesUsed)
    return stop(Ending::OutOfBudget, "the budget of " +
                                         Twine(options.budget.memoryBytes) +
                                         " bytes of memory ran out");
  bytesUsed += bytes;
  return true;
}

bool Monitor::print(StringRef text, State state) {
  if (!spend(text.size()))
    return false;
  if (options.output) {
    *options.output << text;
    if (options.output->has_error())
      return stop(Ending::Aborted, "the output cannot be written");
  } else {
    if (!reserve(text.size()))
      return false;
    if (state != State::Defined)
      outcome.looseOutput.push_back({printedBytes, text.size(), state});
    outcome.output += text;
  }
  printedBytes += text.size();
  return true;
}
