//===- Spelling.cpp - Suggestions for misspelt names ----------------------===//

#include "Support/Spelling.h"

using namespace cairn;

/// Two edits let neighbouring letters be swapped. Longer names may stray more.
static unsigned editsAllowed(StringRef typed) {
  if (typed.size() < 3)
    return 1;
  return std::clamp<size_t>(typed.size() / 4, 2, 5);
}

SpellingSuggester::SpellingSuggester(StringRef typed)
    : typed(typed), distanceToBeat(editsAllowed(typed) + 1) {}

void SpellingSuggester::consider(StringRef candidate) {
  unsigned distance = typed.edit_distance_insensitive(
      candidate, /*AllowReplacements=*/true, editsAllowed(typed));
  if (distance >= distanceToBeat)
    return;
  distanceToBeat = distance;
  bestCandidate = candidate;
}

std::string SpellingSuggester::hint(StringRef prefix) const {
  if (bestCandidate.empty())
    return {};
  return ("; did you mean '" + prefix + bestCandidate + "'?").str();
}
