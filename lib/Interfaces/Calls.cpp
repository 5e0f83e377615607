//===- Calls.cpp - Functions and calls of any dialect ---------------------===//

#include "cairn/Interfaces/Calls.h"

using namespace cairn;

SymbolRefAttr CallLike::callee() const {
  std::optional<unsigned> slot =
      operation()->kind().findSlot(StandardAttr::Callee);
  return slot ? dyn_cast<SymbolRefAttr>(operation()->slot(*slot))
              : SymbolRefAttr();
}

Operation *CallLike::resolveCallee() const {
  SymbolRefAttr name = callee();
  return name ? lookupSymbol(operation(), name) : nullptr;
}

ValueRange CallLike::arguments() const {
  // With several variadic groups, the first holds the callee and arguments.
  Operation *call = operation();
  ValueRange operands = call->definition()->operandSegmentsSlot == noIndex
                            ? call->operands()
                            : call->operandGroup(0);
  return callee() || operands.empty() ? operands : operands.drop_front();
}
