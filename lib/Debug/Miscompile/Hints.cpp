//===- Hints.cpp - The numbers that a program speaks of -------------------===//

#include "Debug/Miscompile/Hints.h"

#include "cairn/IR/AffineMap.h"
#include "cairn/IR/IntegerSet.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/Interfaces/Constants.h"

using namespace cairn;

static constexpr size_t maxHintSymbols = 16, maxHints = 256,
                        maxHintsPerAttr = 32;

llvm::SmallSetVector<Operation *, 4>
cairn::reachableSymbols(Operation *function, size_t limit) {
  llvm::SmallSetVector<Operation *, 4> reached;
  reached.insert(function);
  for (size_t next = 0; next != reached.size() && reached.size() < limit;
       ++next)
    reached[next]->walk([&](Operation *user) {
      forEachSymbolRef(user, [&](SymbolRefAttr reference) {
        if (Operation *target = lookupSymbol(user, reference);
            target && reached.size() < limit)
          reached.insert(target);
      });
    });
  return reached;
}

static void addNumbersIn(Attribute attr, Hints &hints) {
  auto addInteger = [&](int64_t value) {
    // The two greatest are not valid keys, and are tried in any case.
    if (hints.integers.size() < maxHints && value < INT64_MAX - 1 &&
        value != INT64_MIN)
      hints.integers.insert(value);
  };
  auto addAffine = [&](AffineExpr root) {
    root.walk([&](AffineExpr expr) {
      if (std::optional<int64_t> constant = expr.asConstant()) {
        addInteger(*constant);
        addInteger(int64_t(-uint64_t(*constant)));
      }
    });
  };
  if (std::optional<int64_t> integer = constantInt(attr))
    addInteger(*integer);
  else if (auto real = dyn_cast<FloatAttr>(attr);
           real && !real.value().isNaN() && hints.floats.size() < maxHints)
    hints.floats.insert(llvm::bit_cast<uint64_t>(real.valueAsDouble()));
  else if (auto dense = dyn_cast<DenseElementsAttr>(attr))
    for (int64_t index = 0;
         index != std::min<int64_t>(dense.numElements(),
                                    dense.isSplat() ? 1 : maxHintsPerAttr);
         ++index)
      addNumbersIn(dense.element(index), hints);
  else if (auto array = dyn_cast<DenseI64ArrayAttr>(attr))
    llvm::for_each(array.values().take_front(maxHints), addInteger);
  else if (auto map = dyn_cast<AffineMapAttr>(attr))
    llvm::for_each(map.value().results(), addAffine);
  else if (auto set = dyn_cast<IntegerSetAttr>(attr))
    llvm::for_each(set.value().constraints(), addAffine);
}

void Hints::addFrom(Operation *function) {
  for (Operation *symbol : reachableSymbols(function, maxHintSymbols))
    symbol->walk([&](Operation *op) {
      for (auto [slot, attr] : llvm::enumerate(op->slots()))
        if (attr && op->isRegistered() &&
            op->definition()->attributes[slot].name != "predicate")
          addNumbersIn(attr, *this);
    });
}
