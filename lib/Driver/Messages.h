//===- Messages.h - What the driver writes on stderr ----------------------===//

#ifndef CAIRN_LIB_DRIVER_MESSAGES_H
#define CAIRN_LIB_DRIVER_MESSAGES_H

#include "Driver/Options.h"

namespace cairn::driver {

/// For what has no place in the input: `cairn-opt: error: ...`.
void printToolError(const Options &options, llvm::Error error);

/// Prints a diagnostic, or as much of it as the options let through.
void showDiagnostic(const Options &options, Context &context,
                    const Diagnostic &diagnostic);

/// For `DiagnosticEngine::setOpDescriber`.
void describeOp(Diagnostic &diagnostic, Operation *op);

} // namespace cairn::driver

#endif // CAIRN_LIB_DRIVER_MESSAGES_H
