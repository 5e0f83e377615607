//===- InlineCall.cpp - Replaces one call by its callee's body ------------===//

#include "Transforms/InlineCall.h"
#include "Analysis/Buffer/Lifetimes.h"
#include "Analysis/KnownCalls.h"
#include "Analysis/LibraryFunctions.h"
#include "Support/Limits.h"
#include "cairn/Dialect/Affine/Ops.h"
#include "cairn/Dialect/Builtin/Ops.h"
#include "cairn/Dialect/CF/Ops.h"
#include "cairn/Dialect/Func/Ops.h"
#include "cairn/Dialect/LLVM/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;

static bool hasAnyAttr(const Operation *op, ArrayRef<StringRef> names) {
  return llvm::any_of(names, [&](StringRef name) { return op->attr(name); });
}

static bool isMustTail(Operation *op) {
  auto call = dyn_cast<LLVM::CallOp>(op);
  return call && call.tailCallKind() == LLVM::TailCall::musttail;
}

/// Whether the body of `function` can be compiled as part of any other.
static bool isPlain(LLVM::FuncOp function) {
  return !function.functionType().isVariadic() &&
         !hasAnyAttr(function,
                     {"optimize_none", "passthrough", "personality",
                      "garbageCollector", "target_features", "arm_streaming",
                      "arm_locally_streaming", "arm_new_za"});
}

bool cairn::isScopedAlloca(Operation *op) {
  Region *scope = isa<memref::AllocaOp>(op) ? scopeOf(op) : nullptr;
  return scope && !scope->parentOp()->hasTrait(Trait::Function);
}

void InlineProfile::noteMemRefs(Operation *op) {
  auto isUnranked = llvm::IsaPred<UnrankedMemRefType>;
  hasScopedAllocas |= isScopedAlloca(op);
  makesDescriptors |= llvm::any_of(op->resultTypes(), isUnranked);
  mayStoreMemRefs |= isa<memref::ExtractAlignedPointerAsIndexOp,
                         builtin::UnrealizedConversionCastOp>(op) ||
                     (isa<memref::StoreOp, affine::StoreOp>(op) &&
                      isa<BaseMemRefType>(op->operand(0).type()));
  if (auto call = dyn_cast<CallLike>(op);
      call && llvm::any_of(op->operandTypes(), isUnranked))
    lendsDescriptors |= !call.callee() || !isSelfContainedLibraryFunction(
                                              call.callee().root().value());
}

void InlineProfile::scan(Operation *op, unsigned level) {
  ++numOps;
  noteMemRefs(op);
  depth = std::max(depth, level);
  // We can keep the lifetime of no other kind of stack allocation.
  EffectSummary effects = summarizeOwnEffects(op);
  bool pinsFrame = !effects.isUnknown() &&
                   effects.has(EffectKind::AllocStack) &&
                   !isa<memref::AllocaOp>(op);
  bool isForeignReturn =
      level == 1 && op->hasTrait(Trait::ReturnLike) &&
      !(isLLVM ? isa<LLVM::ReturnOp>(op) : isa<func::ReturnOp>(op));
  // These say something of one run of this function, and would be false of two.
  bool isPerCall =
      isLLVM &&
      (isMustTail(op) ||
       hasAnyAttr(op, {"alias_scopes", "noalias_scopes", "access_groups"}));
  // Functions inside are in no call graph, so they could be recursive.
  if (!op->isRegistered() || op->hasTrait(Trait::Function) || pinsFrame ||
      isForeignReturn || isPerCall)
    isMovable = false;
  if (op->numOperands() != 0 && op->kind().dialectName() == "affine")
    needsAffineScope = true;

  for (Region &region : op->regions())
    for (Block &block : region)
      for (Operation &nested : block)
        scan(&nested, level + 1);
}

static bool returnsFromEntry(FunctionLike function) {
  return function.body().hasOneBlock() &&
         function.body().front().back().hasTrait(Trait::ReturnLike);
}

InlineProfile::InlineProfile(FunctionLike function) : allocas(function) {
  isLLVM = isa<LLVM::FuncOp>(function.operation());
  isMovable = !function.isDeclaration() && !function->attr("no_inline") &&
              !isReplaceable(function) && !copiesArgument(function) &&
              (isLLVM ? isPlain(LLVM::FuncOp(function.operation()))
                      : isa<func::FuncOp>(function.operation()));
  isStraightLine = returnsFromEntry(function);
  for (Block &block : function.body())
    for (Operation &op : block)
      scan(&op, 1);
}

static bool allowsSeveralBlocks(const Region &region) {
  Operation *op = region.parentOp();
  ArrayRef<RegionDef> defs = op->definition()->regions;
  const RegionDef &def =
      defs[std::min<size_t>(region.index(), defs.size() - 1)];
  return def.maxBlocks > 1 && !op->hasTrait(Trait::SingleBlock) &&
         !op->definition()->implicitTerminator;
}

static bool isPlainLLVMCall(Operation *op) {
  auto call = dyn_cast<LLVM::CallOp>(op);
  return call && call.bundleOperands().empty() && !isMustTail(op) &&
         !copiesArgument(op);
}

bool InlineProfile::allows(CallLike call) const {
  Operation *parent = call->parentOp();
  bool isPlainCall =
      isLLVM ? isPlainLLVMCall(call) : isa<func::CallOp>(call.operation());
  if (!isMovable || !isPlainCall || call->attr("no_inline") ||
      parent->mayHaveTrait(Trait::GraphRegions) ||
      (needsAffineScope && !parent->hasTrait(Trait::AffineScope)) ||
      (!isStraightLine && !allowsSeveralBlocks(*call->parentRegion())))
    return false;
  unsigned total = depth;
  for (; parent; parent = parent->parentOp())
    ++total;
  return total <= limits::maxNestingDepth;
}

bool InlineProfile::keepsLifetimesAt(CallLike call, const CallGraph &calls,
                                     bool callerHasScopedAllocas) const {
  // Lowering would see the store, and keep the caller's buffer past its scope.
  if (mayStoreMemRefs && callerHasScopedAllocas &&
      llvm::any_of(call->operandTypes(), llvm::IsaPred<BaseMemRefType>))
    return false;
  if (makesDescriptors) {
    // Those that may be stored would last until the caller returns.
    Operation *caller = call->parentWithTrait(Trait::Function);
    bool runsOnce = call->parentOp() == caller && call->block()->isEntry();
    if (calls.findRecursion(caller) ||
        (!runsOnce && (mayStoreMemRefs || lendsDescriptors)))
      return false;
  }
  return allocas.fitAt(call, calls);
}

static Attribute metadataOf(Location location) {
  auto fused = dyn_cast<FusedLoc>(location.attr());
  return fused ? fused.metadata() : Attribute();
}

/// Records the call in the locations of a copied block, and lists its calls.
/// `scope` is the metadata of the callee's location, or null. It is the debug
/// scope of each op that has none of its own.
static void adopt(Block &block, Location callSite, Attribute scope,
                  SmallVectorImpl<CallLike> &exposed) {
  Context &context = block.context();
  for (Value argument : block.arguments())
    cast<BlockArgument>(argument).setLocation(
        Location::callSite(context, argument.location(), callSite));
  for (Operation &op : block) {
    Location location = op.location();
    if (scope && !metadataOf(location))
      location = Location::fused(context, location, scope);
    op.setLocation(Location::callSite(context, location, callSite));
    if (auto call = dyn_cast<CallLike>(op))
      exposed.push_back(call);
    if (!op.hasTrait(Trait::IsolatedFromAbove))
      for (Region &region : op.regions())
        for (Block &nested : region)
          adopt(nested, callSite, scope, exposed);
  }
}

void cairn::inlineCall(CallLike call, FunctionLike callee,
                       const InlineProfile &profile,
                       SmallVectorImpl<CallLike> &exposed) {
  Region *frame = profile.allocas.prepare(call);
  IRMapping mapping;
  mapping.map(callee.body().arguments(), call->operands());

  // The copy goes between the call's block and the one that follows it.
  Block *head = call->block();
  bool isStraightLine = returnsFromEntry(callee);
  Block *tail = isStraightLine ? head->next() : head->splitBefore(call);
  callee.body().cloneInto(*head->parent(), tail, mapping);
  for (Block *block = head->next(); block != tail; block = block->next())
    adopt(*block, call.location(), metadataOf(callee.location()), exposed);

  SmallVector<Value, 6> results;
  if (isStraightLine) {
    Operation *exit = &head->next()->back();
    results = exit->operands().vec();
    exit->erase();
    head->next()->inlineInto(*head, call, {});
  } else {
    tail->addArguments(call->resultTypes(), call.location());
    results = tail->arguments().vec();
    for (Block *block = head->next(); block != tail; block = block->next())
      if (Operation *exit = &block->back(); exit->hasTrait(Trait::ReturnLike)) {
        Builder(exit).create(isa<LLVM::ReturnOp>(exit)
                                 ? LLVM::BrOp::definition
                                 : cf::BranchOp::definition,
                             {}, exit->operands(), {}, tail);
        exit->erase();
      }
    head->next()->inlineInto(*head, nullptr, {});
  }
  call.replaceWith(results);
  profile.allocas.moveToSlots(mapping, frame);
}
