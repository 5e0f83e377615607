//===- Registration.cpp - The dialects and passes that are built in -------===//
//
// Adding a dialect or a pass stores a pointer to its constant table, and
// nothing more, so that start-up does not grow with them.
//
//===----------------------------------------------------------------------===//

#include "cairn/Registration/Registration.h"

using namespace cairn;

void cairn::addAllDialects(Context &context) {
  Extensions builtIn = builtinExtensions();
  for (const DialectDef *dialect : builtIn.dialects)
    (void)context.addDialect(*dialect);
  for (InterfaceProvider provider : builtIn.interfaces)
    context.addInterfaces(provider);
}

PassRegistry cairn::allPasses() {
  PassRegistry registry;
  registry.add(builtinExtensions().passes);
  return registry;
}
