//===- KnownCalls.cpp - The functions whose calls are all in sight --------===//

#include "Analysis/KnownCalls.h"

#include "cairn/Dialect/LLVM/Ops.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/Interfaces/Calls.h"
#include "cairn/Pass/Pass.h"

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

bool cairn::copiesArgument(const Operation *op) {
  auto lists = op->attrOfType<ArrayAttr>(StandardAttr::ArgAttrs);
  return lists && llvm::any_of(lists, [](Attribute list) {
           auto entries = dyn_cast<DictionaryAttr>(list);
           return entries && llvm::any_of(entries, [](NamedAttribute entry) {
                    return llvm::is_contained(
                        {"llvm.byval", "llvm.inalloca", "llvm.preallocated"},
                        entry.name.value());
                  });
         });
}

bool cairn::isReplaceable(const Operation *function) {
  // A `func.func` may state its linkage under either name.
  return llvm::any_of(
      std::array{"linkage", "llvm.linkage"}, [&](StringRef name) {
        auto linkage = function->attrOfType<LLVM::LinkageAttr>(name);
        return linkage && (linkage.value() == LLVM::Linkage::weak ||
                           linkage.value() == LLVM::Linkage::linkonce);
      });
}

bool cairn::mayHaveUnseenCalls(Operation *function, const PassContext &pass) {
  return symbolVisibility(function) != Visibility::Private ||
         function->attr("llvm.emit_c_interface") || isReplaceable(function) ||
         pass.isNeededLater(function);
}
