//===- Refinement.h - Whether one run may stand in for another ------------===//
//
// A run refines the original if it does something that the original was allowed
// to do. docs/miscompiles.md states the policy.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_MISCOMPILE_REFINEMENT_H
#define CAIRN_LIB_DEBUG_MISCOMPILE_REFINEMENT_H

#include "cairn/Execution/Outcome.h"

namespace cairn {

struct Comparison {
  /// From best to worst.
  enum class Verdict : uint8_t {
    Agrees,
    /// It differs, but perhaps rightly; or the second run did not end.
    Unknown,
    Differs,
  };

  Verdict verdict = Verdict::Agrees;
  /// What differs, as in "result 0", or why that is unknown.
  std::string subject;
  /// What each run had there.
  std::string before, after;
};

inline constexpr StringLiteral leakSubject = "what is left on the heap";

/// `before` finished or aborted.
Comparison compareOutcomes(const exec::Outcome &before,
                           const exec::Outcome &after);

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_MISCOMPILE_REFINEMENT_H
