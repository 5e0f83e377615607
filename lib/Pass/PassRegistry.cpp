//===- PassRegistry.cpp - The passes that a pipeline may name -------------===//

#include "cairn/Pass/Pass.h"

using namespace cairn;

const PassDef *PassRegistry::find(StringRef name) const {
  for (const PassDef *pass : llvm::reverse(known))
    if (pass->name == name)
      return pass;
  return nullptr;
}

std::vector<const PassDef *> PassRegistry::sorted() const {
  std::vector<const PassDef *> passes = known;
  llvm::erase_if(passes,
                 [&](const PassDef *pass) { return find(pass->name) != pass; });
  llvm::sort(passes, [](const PassDef *a, const PassDef *b) {
    return a->name < b->name;
  });
  return passes;
}
