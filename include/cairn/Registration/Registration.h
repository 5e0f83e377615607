//===- Registration.h - The dialects and passes that are built in ---------===//
//
// The build generates their list from lib/Registration/Dialects.cmake. A tool
// that wants fewer dialects adds each `dialect` table to its context itself.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_REGISTRATION_REGISTRATION_H
#define CAIRN_REGISTRATION_REGISTRATION_H

#include "cairn/IR/Context.h"
#include "cairn/Pass/Pass.h"

namespace cairn {

/// Dialects, with the passes and interfaces that come with them.
struct Extensions {
  std::vector<const DialectDef *> dialects;
  std::vector<const PassDef *> passes;
  std::vector<InterfaceProvider> interfaces;
};

/// What this project defines, apart from the passes for debugging.
Extensions builtinExtensions();

/// What another project adds. `cairn_add_opt` and `cairn_add_c_library`
/// generate its definition from the libraries that they link.
Extensions linkedExtensions();

/// Adds the built-in dialects, with their lowerings and their semantics.
void addAllDialects(Context &context);

/// The built-in passes. More may be added to the result.
PassRegistry allPasses();

} // namespace cairn

#endif // CAIRN_REGISTRATION_REGISTRATION_H
