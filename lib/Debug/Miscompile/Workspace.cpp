//===- Workspace.cpp - One thread's part of a search for miscompiles ------===//

#include "Debug/Miscompile/Workspace.h"

#include "cairn/Execution/Machine.h"
#include "cairn/Text/Printer.h"

using namespace cairn;

/// A generated argument often makes a buffer absurdly large.
static constexpr uint64_t bytesPerGeneratedRun = 256 << 20;

exec::Interpreter &MiscompileSearch::Workspace::interpreterOf(size_t stage) {
  Operation *module = search.moduleAfter(stage);
  std::unique_ptr<exec::Interpreter> &interpreter = interpreters[module];
  if (interpreter)
    return *interpreter;
  exec::RunOptions run = search.runOptions();
  if (module == search.moduleAfter(0) && !closedMain(module) &&
      !search.options.originalSteps)
    run.budget.memoryBytes =
        std::min(run.budget.memoryBytes, bytesPerGeneratedRun);
  interpreter = std::make_unique<exec::Interpreter>(module, run);
  return *interpreter;
}

static std::string genericText(Operation *op) {
  std::string text;
  llvm::raw_string_ostream os(text);
  print(op, os, {.genericForm = true, .localScope = true});
  return text;
}

/// Whether a symbol of the original has the same text in the last module.
bool MiscompileSearch::Workspace::keepsText(Operation *symbol) {
  auto [entry, isNew] = comparedSymbols.try_emplace(symbol);
  if (isNew) {
    Operation *last =
        findQualified(search.lastModule(),
                      exec::qualifiedName(symbol, search.moduleAfter(0)));
    entry->second = last && genericText(symbol) == genericText(last);
  }
  return entry->second;
}

bool MiscompileSearch::Workspace::isUnchanged(Operation *function) {
  constexpr size_t maxSymbols = 64;
  Operation *first = search.moduleAfter(0), *last = search.lastModule();
  if (first == last)
    return true;
  auto reached = reachableSymbols(function, maxSymbols);
  return reached.size() < maxSymbols &&
         first->discardableDict() == last->discardableDict() &&
         llvm::all_of(
             reached, [&](Operation *symbol) { return keepsText(symbol); });
}
