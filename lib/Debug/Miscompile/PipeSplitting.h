//===- PipeSplitting.h - One command for each pass of another tool --------===//

#ifndef CAIRN_LIB_DEBUG_MISCOMPILE_PIPESPLITTING_H
#define CAIRN_LIB_DEBUG_MISCOMPILE_PIPESPLITTING_H

#include "cairn/Pass/Pipeline.h"

namespace cairn {

/// Replaces each `--pipe` that runs several passes of a tool like `mlir-opt`,
/// as flags or as a `--pass-pipeline`, by one for each pass. Any other command
/// stays whole.
Pipeline splitPipes(const Pipeline &pipeline);

bool runsToolLikeMlirOpt(StringRef command);

/// The pass that a piece of a split command runs, and for any other step the
/// name of its own pass.
std::string titleOf(const PassStep &step);

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_MISCOMPILE_PIPESPLITTING_H
