//===- FuzzDialect.cpp - Fuzzes dialects that are loaded at run time ------===//
//
// The input is a definition, and after a line `// -----` some IR that uses it.
//
//===----------------------------------------------------------------------===//

#include "Fuzzer.h"
#include "Model/Serialization.h"

using namespace cairn;

void cairn::fuzz(StringRef text) {
  auto [definitionPart, irPart] = text.split("\n// -----\n");
  std::string definition = definitionPart.str();
  llvm::BumpPtrAllocator allocator;
  FuzzContext state;
  auto findDialect = [&](StringRef name) {
    return state.context.findDialect(name);
  };

  DefinitionError error;
  const DialectDef *dialect = readDialect(definition, allocator, error,
                                          {.findLoadedDialect = findDialect});
  if (!dialect) {
    if (error.location < definition.data() ||
        error.location > definition.data() + definition.size())
      state.reportFault("the error has no place in the file: " + error.message);
    return;
  }
  writeDialectJSON(*dialect, llvm::nulls());
  if (succeeded(state.context.addDialect(*dialect)))
    state.checkIR(irPart);
}
