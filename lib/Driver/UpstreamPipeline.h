//===- UpstreamPipeline.h - A pipeline that mlir-opt can run --------------===//

#ifndef CAIRN_LIB_DRIVER_UPSTREAMPIPELINE_H
#define CAIRN_LIB_DRIVER_UPSTREAMPIPELINE_H

#include "cairn/Pass/Pipeline.h"

namespace cairn {

/// The text of the pipeline that comes nearest to `pipeline` in `mlir-opt`.
/// Passes are nested as it needs them, its own passes take the place of those
/// that only we have, and options that it lacks are left out. A pass that is
/// not built in is kept as it is.
std::string printForUpstream(const Pipeline &pipeline);

} // namespace cairn

#endif // CAIRN_LIB_DRIVER_UPSTREAMPIPELINE_H
