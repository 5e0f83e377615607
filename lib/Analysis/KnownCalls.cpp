//===- KnownCalls.cpp - The functions whose calls are all in sight --------===//

#include "Analysis/KnownCalls.h"

#include "cairn/Interfaces/Calls.h"

using namespace cairn;

DenseSet<Operation *> cairn::findFunctionsUsedAsValues(Operation *root) {
  DenseSet<Operation *> found;
  root->walk([&](Operation *op) {
    if (!op->hasTrait(Trait::Call))
      forEachSymbolRef(op, [&](SymbolRefAttr name) {
        if (Operation *symbol = lookupSymbol(op, name);
            symbol && symbol->hasTrait(Trait::Function))
          found.insert(symbol);
      });
  });
  return found;
}

CallLists cairn::findCallsOfFunctions(Operation *root) {
  CallLists calls;
  DenseSet<Operation *> excluded = findFunctionsUsedAsValues(root);
  root->walk([&](Operation *op) {
    if (isa<func::FuncOp>(op) && !op->region().empty())
      calls[op];
  });
  root->walk([&](Operation *op) {
    Operation *callee =
        op->hasTrait(Trait::Call) ? CallLike(op).resolveCallee() : nullptr;
    if (auto *entry = calls.find(callee);
        entry != calls.end() && isa<func::CallOp>(op))
      entry->second.push_back(func::CallOp(op));
    else if (callee)
      excluded.insert(callee);
  });
  calls.remove_if(
      [&](const auto &entry) { return excluded.contains(entry.first); });
  return calls;
}
