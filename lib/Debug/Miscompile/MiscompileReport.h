//===- MiscompileReport.h - What a search found, in words -----------------===//
//
// Either the guilty step with its evidence, or how far the agreement goes.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_MISCOMPILE_MISCOMPILEREPORT_H
#define CAIRN_LIB_DEBUG_MISCOMPILE_MISCOMPILEREPORT_H

#include "Debug/Miscompile/Bisection.h"

namespace cairn {

/// The guilty step, the arguments and both results.
void printMiscompileSummary(const MiscompileSearch &search,
                            const Miscompile &miscompile,
                            const std::optional<GuiltyRewrite> &guilty,
                            raw_ostream &os);

/// That, with the diff and the history.
void printMiscompile(const MiscompileSearch &search,
                     const Miscompile &miscompile,
                     const std::optional<GuiltyRewrite> &guilty,
                     raw_ostream &os);

/// What a search with no finding compared, what it could not, and why.
void printCoverage(const MiscompileSearch &search, raw_ostream &os);

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_MISCOMPILE_MISCOMPILEREPORT_H
