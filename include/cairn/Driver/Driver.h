//===- Driver.h - The command line, as a library --------------------------===//
//
// A tool with passes and dialects of its own needs only this:
//
//   int main(int argc, char **argv) {
//     return cairn::driverMain(argc, argv, {.passes = myPasses()});
//   }
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_DRIVER_DRIVER_H
#define CAIRN_DRIVER_DRIVER_H

#include "cairn/IR/Context.h"
#include "cairn/Pass/Pass.h"

namespace cairn {

/// What a tool adds to `cairn-opt`.
struct DriverConfig {
  /// For messages. By default, the name that the program was started under.
  StringRef toolName;
  ArrayRef<const DialectDef *> dialects;
  ArrayRef<const PassDef *> passes;
  ArrayRef<InterfaceProvider> interfaces;
};

/// Does what the arguments say, and returns the exit status. It takes over the
/// process: it sets signal handlers, and frees no IR, since exiting is faster.
int driverMain(int argc, const char *const *argv,
               const DriverConfig &config = {});

} // namespace cairn

#endif // CAIRN_DRIVER_DRIVER_H
