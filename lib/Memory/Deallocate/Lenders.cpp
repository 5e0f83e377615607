//===- Lenders.cpp - The functions that may return what they do not own ---===//

#include "Memory/Deallocate/Lenders.h"

#include "Analysis/Buffer/ManagedBuffers.h"
#include "Analysis/KnownCalls.h"
#include "cairn/Interfaces/Calls.h"
#include "cairn/Interfaces/ControlFlow.h"

using namespace cairn;

static bool isHidden(Operation *function) {
  return symbolVisibility(function) == Visibility::Private &&
         !function->region().empty() &&
         !function->attr("llvm.emit_c_interface") && !isReplaceable(function);
}

static FunctionType signatureOf(Operation *function) {
  auto signature = function->attrOfType<TypeAttr>(StandardAttr::FunctionType);
  return signature ? dyn_cast<FunctionType>(signature.value()) : FunctionType();
}

/// Whether `op` takes the address of a function only to call it.
static bool isOnlyCalled(Operation *op) {
  return isa<func::ConstantOp>(op) &&
         llvm::all_of(op->result().uses(), [](OpOperand &use) {
           return isa<func::CallIndirectOp>(use.owner()) && use.index() == 0;
         });
}

/// The function types whose values may enter or leave `root`, or may be
/// functions that others can call.
static DenseSet<Type> findOpenTypes(Operation *root,
                                    const DenseSet<Operation *> &usedAsValues) {
  DenseSet<Type> open;
  auto add = [&](auto &&types) {
    for (Type type : types)
      if (isa<FunctionType>(type))
        open.insert(type);
  };
  root->walk([&](Operation *op) {
    if (op->hasTrait(Trait::Function)) {
      if (FunctionType type = signatureOf(op);
          type && (!isHidden(op) || usedAsValues.contains(op))) {
        add(type.inputs());
        add(type.results());
      }
      return;
    }
    if (isa<func::CallOp, func::ReturnOp>(op))
      return;
    if (isa<func::CallIndirectOp>(op)) {
      add(CallLike(op).arguments().types());
      add(op->resultTypes());
      return;
    }
    bool isConstant = isa<func::ConstantOp>(op);
    forEachSymbolRef(op, [&](SymbolRefAttr name) {
      Operation *named = lookupSymbol(op, name);
      if (named && named->hasTrait(Trait::Function) && signatureOf(named) &&
          !isOnlyCalled(op) && (!isConstant || !isHidden(named)))
        open.insert(signatureOf(named));
    });
    if (isConstant || op->interface<Forwarding>() ||
        (op->hasTrait(Trait::Terminator) &&
         (op->numSuccessors() != 0 || op->parentOp()->interface<Forwarding>())))
      return;
    add(op->operandTypes());
    add(op->resultTypes());
    for (Region &region : op->regions())
      add(region.arguments().types());
  });
  return open;
}

Lenders::Lenders(Operation *root, ArrayRef<OrderedFunction> functions) {
  if (!root->hasTrait(Trait::SymbolTable))
    return;
  DenseSet<Operation *> usedAsValues = findFunctionsUsedAsValues(root);
  if (!usedAsValues.empty())
    root->walk([&](Operation *op) {
      if (!op->hasTrait(Trait::Call) && !isOnlyCalled(op))
        forEachSymbolRef(op, [&](SymbolRefAttr name) {
          if (Operation *named = lookupSymbol(op, name);
              usedAsValues.contains(named))
            passedAround.insert(named);
        });
    });
  for (auto [function, isInCycle] : functions)
    if (!isInCycle && isHidden(function) && !passedAround.contains(function))
      independent.insert(function);
  if (passedAround.empty())
    return;

  DenseSet<Type> open = findOpenTypes(root, usedAsValues);
  for (auto [function, index] : findOlderResults(root)) {
    Type type = signatureOf(function);
    if (!passedAround.contains(function) || open.contains(type))
      continue;
    leftResults.insert({type, index});
    typesWithLeftResults.insert(type);
  }
}

/// The type whose rule a function or a call follows, or null.
Type Lenders::sharedTypeOf(Operation *op) const {
  if (leftResults.empty())
    return {};
  Operation *function = op->hasTrait(Trait::Call) ? findOnlyCallee(op) : op;
  if (function)
    return passedAround.contains(function) ? signatureOf(function) : Type();
  return isa<func::CallIndirectOp>(op) ? op->operand(0).type() : Type();
}

bool Lenders::leavesResult(Operation *op, unsigned index) const {
  return leftResults.contains({sharedTypeOf(op), index});
}

bool Lenders::mayLend(Operation *call) const {
  return decidesAlone(findOnlyCallee(call)) ||
         typesWithLeftResults.contains(sharedTypeOf(call));
}
