//===- StepText.h - Passes as a user would type them ----------------------===//
//
// For reports, and for the RUN line of a reduced test.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_MISCOMPILE_STEPTEXT_H
#define CAIRN_LIB_DEBUG_MISCOMPILE_STEPTEXT_H

#include "cairn/Pass/Pipeline.h"

namespace cairn {

/// The command of a `--pipe` step; null for any other.
const std::string *pipeCommand(const PassStep &step);

/// As in `--cse` or `--pipe='sed s/a/b/'`, whatever its nesting.
std::string stepAsFlag(const PassStep &step);

/// Flags that give exactly this pipeline, quoted for a shell.
std::vector<std::string> pipelineAsFlags(const Pipeline &pipeline);

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_MISCOMPILE_STEPTEXT_H
