//===- FrameAnalysis.cpp - What lowering must know about other functions --===//

#include "Conversion/Descriptors/FrameAnalysis.h"

#include "Analysis/Buffer/Lifetimes.h"
#include "Analysis/LibraryFunctions.h"
#include "Dialect/LLVM/IR/Types.h"
#include "cairn/Dialect/Builtin/Ops.h"
#include "cairn/Dialect/Func/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/Interfaces/Calls.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;

static constexpr StringLiteral wrapperOfMain = "_mlir_ciface_main";

static bool hasUnrankedResult(Operation *op) {
  return llvm::any_of(op->resultTypes(), llvm::IsaPred<UnrankedMemRefType>);
}

/// Whether an unranked memref can be stored through a value of `type`.
static bool canHoldUnranked(Type type) {
  if (auto function = dyn_cast<FunctionType>(type))
    return llvm::any_of(function.inputs(), canHoldUnranked) ||
           llvm::any_of(function.results(), canHoldUnranked);
  while (auto memref = dyn_cast<BaseMemRefType>(type))
    if (isa<UnrankedMemRefType>(type = memref.elementType()))
      return true;
  return false;
}

/// Whether a global of `type` may be what is left of one that held memrefs.
/// What those could hold in turn is no longer known.
static bool isLoweredHolder(Type type) {
  while (auto array = dyn_cast<LLVM::ArrayType>(type))
    type = array.elementType();
  auto descriptor = dyn_cast<LLVM::StructType>(type);
  return descriptor && LLVM::hasBody(descriptor) &&
         LLVM::numFields(descriptor) >= 2 &&
         isa<LLVM::PointerType>(LLVM::fieldType(descriptor, 1));
}

static bool signatureCanHoldUnranked(func::FuncOp function) {
  return canHoldUnranked(function.functionType());
}

/// Whether `op` is a way for its function to reach memory for unranked memrefs
/// that is there before or after the function runs. `op` may be the function.
static bool crossesFunctionBoundary(Operation *op, Operation *function) {
  auto unlowered = dyn_cast<func::FuncOp>(function);
  if (op == function)
    return unlowered && signatureCanHoldUnranked(unlowered);
  // Casts are all that is left of a signature that has been lowered.
  return !unlowered && isa<builtin::UnrealizedConversionCastOp>(op) &&
         (llvm::any_of(op->operandTypes(), canHoldUnranked) ||
          llvm::any_of(op->resultTypes(), canHoldUnranked));
}

FrameAnalysis::FrameAnalysis(Operation *root) {
  bool hasAllocas = false;
  bool hasDescriptors = !root->walkPreOrder([&](Operation *op) {
    hasAllocas |= isa<memref::AllocaOp>(op);
    return hasUnrankedResult(op) ? Walk::Stop : Walk::Advance;
  });
  if (hasAllocas || hasDescriptors)
    callGraph = CallGraph(root);
  if (hasDescriptors)
    analyzeDescriptors(root);
}

bool FrameAnalysis::mayKeep(OpOperand &use) const {
  Operation *user = use.owner();
  // A cast leads to code that an earlier pass has lowered.
  if (!user->isRegistered() || isa<builtin::UnrealizedConversionCastOp>(user))
    return true;
  if (auto call = dyn_cast<CallLike>(user)) {
    Operation *callee = call.resolveCallee();
    if (!callee)
      return true;
    auto found = functions.find(keyOf(callee));
    return found != functions.end()
               ? found->second.keeps
               : !isSelfContainedLibraryFunction(symbolName(callee).value());
  }
  if (user->numSuccessors() != 0)
    return false;
  if (user->hasTrait(Trait::Terminator))
    user = user->parentOp();
  if (user->numRegions() != 0)
    return !user->hasTrait(Trait::Function) && !runsRegionsInSequence(user);

  bool isAccessed = false, writes = false;
  bool isKnown = forEachEffect(user, [&](const Effect &effect) {
    isAccessed |= effect.operand == &use;
    writes |= effect.kind == EffectKind::Write;
  });
  return !isKnown || (writes && !isAccessed);
}

void FrameAnalysis::analyzeDescriptors(Operation *root) {
  SmallVector<FunctionLike> all;
  bool hasGlobalHolder = false;
  root->walk([&](Operation *op) {
    if (auto global = dyn_cast<memref::GlobalOp>(op))
      hasGlobalHolder |= canHoldUnranked(global.type());
    if (auto global = dyn_cast<LLVM::GlobalOp>(op))
      hasGlobalHolder |= isLoweredHolder(global.globalType());
    // The bytes under such a view may belong to anyone.
    if (isa<memref::ViewOp>(op))
      hasGlobalHolder |= canHoldUnranked(op->result().type());
    // Outside code may have such a global, and hand it out.
    if (auto outside = dyn_cast<func::FuncOp>(op);
        outside && outside.body().empty())
      hasGlobalHolder |= signatureCanHoldUnranked(outside);
    if (auto function = dyn_cast<FunctionLike>(op)) {
      all.push_back(function);
      functions[keyOf(op)].keeps =
          function.isDeclaration() &&
          !isSelfContainedLibraryFunction(symbolName(op).value());
    }
  });

  DenseMap<Operation *, SmallVector<Operation *, 1>> lenders;
  SmallVector<Operation *> keepers;
  for (FunctionLike function : all) {
    Facts &facts = functions.find(keyOf(function))->second;
    facts.reachesLastingMemory = hasGlobalHolder;
    function->walk([&](Operation *op) {
      facts.makesDescriptors |= hasUnrankedResult(op);
      facts.reachesLastingMemory |= crossesFunctionBoundary(op, function);
      auto call = dyn_cast<CallLike>(op);
      Operation *callee = call ? call.resolveCallee() : nullptr;
      // The C wrapper of `main` is only another way into the program.
      if (callee && symbolName(function).value() != wrapperOfMain)
        if (auto found = functions.find(keyOf(callee));
            found != functions.end())
          found->second.isCalled = true;
      for (OpOperand &use : op->opOperands()) {
        if (!isa<UnrankedMemRefType>(use.get().type()))
          continue;
        facts.keeps |= mayKeep(use);
        if (callee)
          lenders[callee].push_back(function);
      }
    });
    if (facts.keeps)
      keepers.push_back(function);
  }
  // Whoever calls that wrapper calls `main`.
  for (FunctionLike function : all)
    if (symbolName(function).value() == wrapperOfMain &&
        functions.lookup(keyOf(function)).isCalled)
      if (auto main =
              functions.find({keyOf(function).first,
                              StringAttr::get(root->context(), "main")});
          main != functions.end())
        main->second.isCalled = true;
  while (!keepers.empty())
    for (Operation *lender : lenders[keepers.pop_back_val()])
      if (!std::exchange(functions[keyOf(lender)].keeps, true))
        keepers.push_back(lender);

  for (const auto &[key, facts] : functions)
    if (facts.makesDescriptors && facts.keeps && facts.reachesLastingMemory)
      tablesWithLastingDescriptors.insert(key.first);
}

DescriptorPlan FrameAnalysis::planDescriptors(Operation *function) const {
  DescriptorPlan plan;
  if (functions.empty())
    return plan;
  FunctionKey key = keyOf(function);
  auto found = functions.find(key);
  if (found == functions.end())
    return plan;
  const Facts &facts = found->second;
  plan.keeps = facts.keeps;
  plan.reachesLastingMemory = facts.reachesLastingMemory;
  plan.mayRecurse = callGraph.findRecursion(function).has_value();
  plan.endsProgram = key.second && key.second.value() == "main" &&
                     !facts.isCalled &&
                     tablesWithLastingDescriptors.contains(key.first);
  if (!facts.makesDescriptors)
    return plan;

  Body body(function);
  BufferAliases noAliases(body, {});
  Lifetimes lifetimes(function, noAliases);
  forEachOpInBody(function->region(), [&](Operation *op) {
    if (!hasUnrankedResult(op))
      return;
    if (lifetimes.repeatsIn(op, function->region()))
      plan.hasRepeatingMaker = true;
    else
      plan.singleMakers.insert(op->id());
  });
  return plan;
}
