//===- Run.h - Running the result instead of printing it ------------------===//

#ifndef CAIRN_LIB_DRIVER_RUN_H
#define CAIRN_LIB_DRIVER_RUN_H

#include "Driver/Job.h"

namespace cairn::driver {

/// Does `--run` on the root. `interface` is what that had before the pipeline.
ExitCode runProgram(Job &job, const exec::Interface &interface);

} // namespace cairn::driver

#endif // CAIRN_LIB_DRIVER_RUN_H
