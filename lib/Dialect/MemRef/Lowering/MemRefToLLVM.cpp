//===- MemRefToLLVM.cpp - The passes that lower memref ops ----------------===//

#include "Dialect/MemRef/Lowering/MemRefToLLVM.h"

#include "Dialect/MemRef/MemRefPasses.h"
#include "Dialect/Utils/Lowering/PartialLowering.h"
#include "Transforms/AllocationScopes.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

namespace cairn {
void attachMemRefLowering(InterfaceTable &table) {
  attachAllocationLowering(table);
  attachMemRefAccessLowering(table);
  attachMemRefCopyLowering(table);
  attachMemRefViewLowering(table);
}
} // namespace cairn

LogicalResult cairn::dissolveAllocationScopes(Operation *function,
                                              const CallGraph &calls) {
  keepAllocaLifetimes(function, calls, [](Operation *) { return true; });
  SmallVector<memref::AllocaScopeOp> scopes;
  function->walkPreOrder([&](Operation *op) {
    if (auto scope = dyn_cast<memref::AllocaScopeOp>(op))
      scopes.push_back(scope);
    return op != function && op->hasTrait(Trait::IsolatedFromAbove)
               ? Walk::SkipRegions
               : Walk::Advance;
  });
  // Outermost first, so that each op moves once.
  for (memref::AllocaScopeOp scope : scopes) {
    NamedRewrite rewrite(scope, "inline-alloca-scope", NamedRewrite::Required);
    Operation &exit = scope.body().front().back();
    scope.body().front().inlineInto(*scope->block(), scope, {});
    scope.replaceWith(exit.operands());
    exit.erase();
  }
  return success();
}

template <typename... Ops>
static ConversionRule ruleIfOneOf(const OpKind &kind) {
  bool isSelected = ((kind.definition() == &Ops::definition) || ...);
  return isSelected ? attachedLoweringOf(kind) : nullptr;
}

LogicalResult cairn::runLowerAlloca(PassContext &pass,
                                    const LowerAllocaOptions &options) {
  LoweringOptions lowering(options);
  lowering.ruleFor = ruleIfOneOf<memref::AllocaOp>;
  lowering.prepare = dissolveAllocationScopes;
  return lowerPartially(pass, lowering);
}

LogicalResult cairn::runLowerMallocFree(PassContext &pass,
                                        const LowerMallocFreeOptions &options) {
  LoweringOptions lowering(options);
  lowering.ruleFor =
      ruleIfOneOf<memref::AllocOp, memref::DeallocOp, memref::ReallocOp>;
  return lowerPartially(pass, lowering);
}

LogicalResult
cairn::runFinalizeMemRefToLLVM(PassContext &pass,
                               const FinalizeMemRefToLLVMOptions &options) {
  LoweringOptions lowering(options);
  lowering.prepare = dissolveAllocationScopes;
  return lowerDialect(pass, memref::dialect, lowering);
}
