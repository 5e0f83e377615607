//===- Bisection.h - From the guilty pass to the guilty rewrite -----------===//
//
// Replays the pipeline under a limit on rewrites, from the input or from the
// output of the last `--pipe`.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_MISCOMPILE_BISECTION_H
#define CAIRN_LIB_DEBUG_MISCOMPILE_BISECTION_H

#include "Debug/History/HistoryRecorder.h"
#include "Debug/Miscompile/MiscompileSearch.h"

namespace cairn {

struct GuiltyRewrite {
  /// Numbered as `--rewrite-limit` counts.
  RewriteInfo rewrite;
  /// The module without it, and with it.
  OwnedOp before, after;
  /// How the ops that it touched came to be, in words.
  std::string history;
};

/// Finds a rewrite before which the run agrees, and after which it differs.
/// There is none if the pass is a command, or is wrong with no optional rewrite
/// at all. `positions` are for the original, and may be null.
std::optional<GuiltyRewrite> bisect(const MiscompileSearch &search,
                                    const Miscompile &miscompile,
                                    const InputPositions *positions = nullptr);

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_MISCOMPILE_BISECTION_H
