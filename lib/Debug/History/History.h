//===- History.h - What each rewrite did to each op -----------------------===//
//
// Plain data, which outlives the ops that it describes. Ops are numbered in the
// order that they were first seen, so a history is the same on every run.
//
// An op *descends* from the op that its creating rewrite was about, from the op
// that it is a copy of, from any op whose results it took over, and from the
// operands of that op that were folded into it.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_HISTORY_HISTORY_H
#define CAIRN_LIB_DEBUG_HISTORY_HISTORY_H

#include "Rewrite/RewriteCounter.h"
#include "llvm/ADT/BitVector.h"

#include <vector>

namespace cairn {

using OpNumber = uint32_t;

struct HistoryOp {
  StringRef name;
  /// Where it starts in the input; unknown if a rewrite created it.
  Location input;
};

struct Descent {
  OpNumber from;
  OpNumber to;
};

struct HistoryStep {
  RewriteInfo rewrite;
  /// Which pass of the pipeline, from zero.
  unsigned passIndex = 0;
  /// An op that came and went within the step is in none of these.
  SmallVector<OpNumber, 2> created, changed, moved, erased;
  /// From an op to the op that now defines one of its results; to the op that
  /// holds the block, if that is an argument.
  SmallVector<Descent, 1> replaced;
  /// From what each created op was made, and all of `replaced` between ops.
  SmallVector<Descent, 2> descents;
};

/// Some ops, and all that they descend from or all that descends from them.
struct Lineage {
  llvm::BitVector ops;
  /// The steps that touched one of them, in order.
  std::vector<const HistoryStep *> steps;
};

struct History {
  Lineage ancestry(ArrayRef<OpNumber> start) const;
  Lineage progeny(ArrayRef<OpNumber> start) const;

  std::vector<HistoryOp> ops;
  std::vector<HistoryStep> steps;
  /// Whether op 0 is a module that the input left out.
  bool isRootImplicit = false;
};

/// Writes one line of JSON for each step; see docs/history.md.
void writeTrace(Context &context, const History &history, raw_ostream &os);

/// `file:line:column`, or empty if the location has none.
std::string shortLocation(Context &context, Location location);

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_HISTORY_HISTORY_H
