//===- LLVMPasses.cpp - The passes that lower to llvm ---------------------===//
//
// Each is a choice of rules for the one walk in LoweringDriver.cpp.
//
//===----------------------------------------------------------------------===//

#include "Conversion/Allocator.h"
#include "Conversion/CWrappers.h"
#include "Conversion/ConversionPasses.h"
#include "Conversion/LoopLowering.h"
#include "Dialect/LLVM/IR/TargetInfo.h"
#include "Transforms/AllocationScopes.h"
#include "cairn/Dialect/Func/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

static void addMemRefLowerings(LoweringTable &table) {
  addAllocaLowerings(table);
  addHeapLowerings(table);
  addMemRefAccessLowerings(table);
  addMemRefCopyLowerings(table);
  addMemRefViewLowerings(table);
}

namespace {
struct LoweredDialect {
  StringLiteral name;
  void (*addRules)(LoweringTable &);
};
} // namespace

static constexpr LoweredDialect loweredDialects[] = {
    {"arith", addArithLowerings}, {"cf", addControlFlowLowerings},
    {"func", addFuncLowerings},   {"index", addIndexLowerings},
    {"math", addMathLowerings},   {"memref", addMemRefLowerings},
    {"ub", addUBLowerings},       {"vector", addVectorLowerings}};

static bool isAnyScope(Operation *) { return true; }

/// `llvm.alloca` knows no scope, so to lower allocas is to dissolve them all.
static LogicalResult dissolveAllocationScopes(Operation *function,
                                              const CallGraph &calls) {
  keepAllocaLifetimes(function, calls, isAnyScope);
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

/// Outside a function nothing runs, so LLVM has no place for such ops.
static void eraseUnusedOps(Block &block) {
  for (Operation *op = block.backOrNull(); op;) {
    Operation *current = std::exchange(op, op->prev());
    if (current->numResults() == 0 || !isTriviallyDead(current))
      continue;
    NamedRewrite rewrite(current, "erase-unused-op", NamedRewrite::Required);
    current->erase();
  }
}

static LogicalResult lowerLoops(Operation *function, const CallGraph &calls) {
  if (function->hasTrait(Trait::SymbolTable) && !function->region().empty())
    eraseUnusedOps(function->region().front());
  if (failed(lowerAffine(function)))
    return failure();
  return lowerSCFToCF(function, calls, isAnyScope);
}

static OnFailedAllocation reactionFor(const AllocationChecksOptions &options) {
  using Checked = AllocationChecksOptions::Checked;
  return options.checked == Checked::False  ? OnFailedAllocation::Ignore
         : options.checked == Checked::Trap ? OnFailedAllocation::Trap
                                            : OnFailedAllocation::PrintAndAbort;
}

template <typename PassOptions>
static LogicalResult
lowerWithAllocator(PassContext &pass, const LoweringTable &table,
                   const PassOptions &passOptions, LoweringOptions options) {
  FailureOr<TargetInfo> target =
      TargetInfo::read(pass.op(), options.indexBitwidth);
  if (failed(target))
    return failure();
  const PassOptionValue *bare =
      pass.findSharedOption("use-bare-ptr-memref-call-conv");
  std::optional<Allocator> allocator = Allocator::create(
      pass, passOptions,
      {.target = *target,
       .usesBarePointers = bare && bare->numbers[0] != 0,
       .lowersCalls = table.find(&func::CallOp::definition) != nullptr});
  if (!allocator)
    return failure();
  options.allocator = &*allocator;
  options.onFailedAllocation = reactionFor(passOptions);
  if (failed(lowerToLLVM(pass.op(), table, options)))
    return failure();
  return allocator->verifyCalls(pass.op());
}

LogicalResult cairn::runLowerToLLVM(PassContext &pass,
                                    const LowerToLLVMOptions &options) {
  LoweringTable table;
  for (const LoweredDialect &dialect : loweredDialects)
    dialect.addRules(table);
  return lowerWithAllocator(
      pass, table, options,
      {.indexBitwidth = options.indexBitwidth,
       .useBarePointers = options.useBarePtrMemrefCallConv,
       .mustFinish = true,
       .prepare = lowerLoops});
}

LogicalResult cairn::runConvertToLLVM(PassContext &pass,
                                      const ConvertToLLVMOptions &options) {
  ArrayRef<std::string> filter = options.filterDialects;
  for (StringRef name : filter)
    if (llvm::none_of(loweredDialects,
                      [&](LoweredDialect known) { return known.name == name; }))
      return emitError(pass.context(), pass.op()->location())
             << "filter-dialects names '" << name
             << "', which convert-to-llvm does not lower";

  LoweringTable table;
  for (const LoweredDialect &dialect : loweredDialects)
    if (filter.empty() || llvm::is_contained(filter, dialect.name))
      dialect.addRules(table);
  LoweringOptions settings = {.indexBitwidth = options.indexBitwidth,
                              .useBarePointers =
                                  options.useBarePtrMemrefCallConv};
  if (table.find(&memref::AllocaOp::definition))
    settings.prepare = dissolveAllocationScopes;
  return lowerWithAllocator(pass, table, options, settings);
}

LogicalResult cairn::runLowerAlloca(PassContext &pass,
                                    const LowerAllocaOptions &options) {
  LoweringTable table;
  addAllocaLowerings(table);
  return lowerToLLVM(pass.op(), table,
                     {.indexBitwidth = options.indexBitwidth,
                      .onFailedAllocation = reactionFor(options),
                      .prepare = dissolveAllocationScopes});
}

LogicalResult cairn::runLowerMallocFree(PassContext &pass,
                                        const LowerMallocFreeOptions &options) {
  LoweringTable table;
  addHeapLowerings(table);
  return lowerWithAllocator(pass, table, options,
                            {.indexBitwidth = options.indexBitwidth});
}

LogicalResult
cairn::runFinalizeMemRefToLLVM(PassContext &pass,
                               const FinalizeMemRefToLLVMOptions &options) {
  LoweringTable table;
  addMemRefLowerings(table);
  return lowerWithAllocator(pass, table, options,
                            {.indexBitwidth = options.indexBitwidth,
                             .prepare = dissolveAllocationScopes});
}

LogicalResult cairn::runConvertControlFlowToLLVM(
    PassContext &pass, const ConvertControlFlowToLLVMOptions &options) {
  LoweringTable table;
  addControlFlowLowerings(table);
  return lowerToLLVM(pass.op(), table,
                     {.indexBitwidth = options.indexBitwidth});
}

LogicalResult
cairn::runConvertFuncToLLVM(PassContext &pass,
                            const ConvertFuncToLLVMOptions &options) {
  LoweringTable table;
  addFuncLowerings(table);
  return lowerWithAllocator(
      pass, table, options,
      {.indexBitwidth = options.indexBitwidth,
       .useBarePointers = options.useBarePtrMemrefCallConv});
}

LogicalResult
cairn::runLLVMRequestCWrappers(PassContext &pass,
                               const LLVMRequestCWrappersOptions &) {
  NamedRewrite rewrite(pass.op(), "request-c-wrapper", NamedRewrite::Required);
  pass.op()->setAttr(emitCInterfaceName, UnitAttr::get(pass.context()));
  return success();
}

LogicalResult
cairn::runReconcileUnrealizedCasts(PassContext &pass,
                                   const ReconcileUnrealizedCastsOptions &) {
  reconcileCasts(pass.op());
  return success();
}
