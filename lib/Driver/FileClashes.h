//===- FileClashes.h - Keeps outputs off inputs and off each other --------===//

#ifndef CAIRN_LIB_DRIVER_FILECLASHES_H
#define CAIRN_LIB_DRIVER_FILECLASHES_H

#include "Driver/Options.h"

namespace cairn::driver {

/// Fails if a file that the command line asks for would destroy one that it
/// reads, or another that it writes. Only the whole of the resulting IR may
/// replace the input.
llvm::Error checkFileClashes(const Options &options);

/// Fails if an IR dump would destroy a file that the command line reads. The
/// name of a dump depends on the IR, so it cannot be checked beforehand.
llvm::Error checkDumpPath(StringRef path, const Options &options);

} // namespace cairn::driver

#endif // CAIRN_LIB_DRIVER_FILECLASHES_H
