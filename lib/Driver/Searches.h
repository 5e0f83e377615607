//===- Searches.h - Looks for miscompiles, and reduces them ---------------===//
//
// --find-miscompile and --reduce. Each takes the place of `runPipeline`, and
// leaves the job's root as it is.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DRIVER_SEARCHES_H
#define CAIRN_LIB_DRIVER_SEARCHES_H

#include "Debug/Miscompile/Bisection.h"
#include "Driver/Job.h"

#include <chrono>

namespace cairn::driver {

SearchOptions searchOptions(const Options &options);

/// Reduces the miscompile too, if that was asked for.
ExitCode findMiscompile(Job &job);

/// `searchTime` is how long it took to find and bisect.
ExitCode reduceMiscompile(Job &job, const MiscompileSearch &search,
                          const Miscompile &miscompile,
                          const std::optional<GuiltyRewrite> &guilty,
                          std::chrono::steady_clock::duration searchTime);
/// A crash or failure of the pipeline, or what `--reduce-test` accepts.
ExitCode reduceFailure(Job &job);

} // namespace cairn::driver

#endif // CAIRN_LIB_DRIVER_SEARCHES_H
