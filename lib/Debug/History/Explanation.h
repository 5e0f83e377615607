//===- Explanation.h - The history of an op, in words ---------------------===//
//
// Both directions list the same kind of steps; they differ in where they end.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_HISTORY_EXPLANATION_H
#define CAIRN_LIB_DEBUG_HISTORY_EXPLANATION_H

#include "Debug/History/Listing.h"

namespace cairn {

class Explainer {
public:
  /// `output` is the IR at the end of `history`.
  Explainer(Context &context, const History &history, const Listing &output);

  /// Tells how the op on a line of the output came to be. Prints nothing and
  /// fails if no op starts there.
  LogicalResult explainOutputLine(unsigned line, raw_ostream &os) const;
  /// Tells what became of the ops on a line of the input. Fails likewise.
  LogicalResult explainInputLine(unsigned line, raw_ostream &os) const;

  /// The steps that made or changed `ops`, and the input that they came from.
  void printAncestry(ArrayRef<OpNumber> ops, raw_ostream &os) const;

private:
  unsigned inputLine(OpNumber op) const;
  void printOp(OpNumber op, raw_ostream &os) const;
  void printInputLines(ArrayRef<OpNumber> ops, raw_ostream &os) const;
  void printOutputLine(unsigned line, raw_ostream &os) const;
  void printSteps(const Lineage &lineage, raw_ostream &os) const;

  Context &context;
  const History &history;
  const Listing &output;
  SmallVector<StringRef, 0> outputLines;
};

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_HISTORY_EXPLANATION_H
