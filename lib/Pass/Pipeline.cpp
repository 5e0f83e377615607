//===- Pipeline.cpp - Builds and prints pipelines -------------------------===//

#include "cairn/Pass/Pipeline.h"

#include "Pass/Nesting.h"
#include "llvm/Support/raw_ostream.h"

using namespace cairn;

void Pipeline::append(PassStep step) {
  StringRef passAnchor = step.pass().anchor;
  if (step.nesting().empty() && !passAnchor.empty() && passAnchor != anchor)
    step.setNesting(passAnchor.str());
  steps.push_back(std::move(step));
}

/// Prints `anchor(...)` around steps that share their first `depth` nestings.
static void printNest(StringRef anchor, ArrayRef<PassStep> steps,
                      unsigned depth, bool indented, raw_ostream &os) {
  auto newLine = [&](unsigned level) {
    if (indented)
      (os << '\n').indent(2 * level);
  };
  os << anchor << '(';
  while (!steps.empty()) {
    newLine(depth + 1);
    ArrayRef<PassStep> group = leadingGroup(steps, depth);
    if (group[0].nesting().size() == depth)
      group[0].print(os, /*withDefaults=*/indented);
    else
      printNest(group[0].nesting()[depth], group, depth + 1, indented, os);
    steps = steps.drop_front(group.size());
    os << (steps.empty() ? "" : ",");
  }
  newLine(depth);
  os << ')';
}

void Pipeline::print(raw_ostream &os) const {
  printNest(anchor, steps, 0, /*indented=*/false, os);
}

void Pipeline::printIndented(raw_ostream &os) const {
  printNest(anchor, steps, 0, /*indented=*/true, os);
}

std::string Pipeline::str() const {
  std::string text;
  llvm::raw_string_ostream os(text);
  print(os);
  return text;
}
