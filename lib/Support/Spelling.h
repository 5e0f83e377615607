//===- Spelling.h - Suggestions for misspelt names ------------------------===//
//
// Every "did you mean" comes from here, so that they all have one threshold.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_SUPPORT_SPELLING_H
#define CAIRN_LIB_SUPPORT_SPELLING_H

#include "cairn/Support/LLVM.h"

#include <string>

namespace cairn {

/// Finds the candidate that a mistyped name most likely stands for.
class SpellingSuggester {
public:
  explicit SpellingSuggester(StringRef typed);

  /// `candidate` must outlive the suggester. The first of equals wins.
  void consider(StringRef candidate);

  /// Empty if nothing was close.
  StringRef best() const { return bestCandidate; }
  /// "; did you mean '<prefix><best>'?", or nothing, to end a message with.
  std::string hint(StringRef prefix = "") const;

private:
  StringRef typed;
  StringRef bestCandidate;
  /// A candidate must be fewer edits away than this.
  unsigned distanceToBeat;
};

/// The hint for `typed` among a range of names.
template <typename Range>
std::string didYouMean(StringRef typed, const Range &candidates) {
  SpellingSuggester suggester(typed);
  for (const auto &candidate : candidates)
    suggester.consider(candidate);
  return suggester.hint();
}

} // namespace cairn

#endif // CAIRN_LIB_SUPPORT_SPELLING_H
