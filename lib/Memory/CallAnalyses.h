//===- CallAnalyses.h - What a memory pass knows about calls --------------===//
//
// A pass that is nested on functions cannot look at their siblings, which other
// threads may be changing. It uses what was found in the parent beforehand.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_MEMORY_CALLANALYSES_H
#define CAIRN_LIB_MEMORY_CALLANALYSES_H

#include "Analysis/Buffer/CalleeSummaries.h"
#include "Analysis/CallGraph.h"
#include "cairn/Pass/Pass.h"

namespace cairn {

struct CallAnalyses {
  explicit CallAnalyses(Operation *root) : graph(root), callees(root) {}

  CallGraph graph;
  CalleeSummaries callees;
};

/// The `Analysis` of the parent if `pass` is nested, and otherwise one of its
/// own op, which `storage` holds.
template <typename Analysis>
const Analysis &parentOrOwnAnalysis(PassContext &pass,
                                    std::optional<Analysis> &storage) {
  const auto *ofParent = pass.parentAnalysis<Analysis>();
  return ofParent ? *ofParent : storage.emplace(pass.op());
}

} // namespace cairn

#endif // CAIRN_LIB_MEMORY_CALLANALYSES_H
