//===- AllocationRewrites.cpp - Patterns of allocations and their scopes --===//
//
// These look at direct uses only. `--simplify-dead-alloc` does the whole job.
//
//===----------------------------------------------------------------------===//

#include "Dialect/MemRef/IR/Rewrites.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;
using namespace cairn::memref;

//===----------------------------------------------------------------------===//
// Allocations
//===----------------------------------------------------------------------===//

template <typename OpT>
static void absorbConstantSizes(OpT op) {
  if (op.dynamicSizes().empty())
    return;
  MixedList sizes(op.type().shape(), op.dynamicSizes());
  if (!sizes.absorbNonNegative())
    return;
  Builder builder(op);
  auto type = cast<MemRefType>(op.type().withShape(sizes.integers));
  auto sized = OpT::create(builder, type, sizes.values, op.symbolOperands(),
                           op.alignment());
  replaceWithCast(op, sized.memref());
}

static bool isStoreOrDealloc(OpOperand &use) {
  return isa<DeallocOp>(use.owner()) ||
         (isa<StoreOp>(use.owner()) && use.index() != 0);
}

static void dropUnreadBuffer(Operation *op) {
  Value buffer = op->result();
  if (!llvm::all_of(buffer.uses(), isStoreOrDealloc))
    return;
  while (OpOperand *use = buffer.firstUse())
    use->owner()->erase();
  if (auto realloc = dyn_cast<ReallocOp>(op)) {
    Builder builder(op);
    DeallocOp::create(builder, realloc.source());
  }
  op->erase();
}

//===----------------------------------------------------------------------===//
// Scopes
//===----------------------------------------------------------------------===//

static bool mayAllocateOnStack(Operation *op) {
  bool allocates = false;
  bool isKnown = forEachEffect(op, [&](const Effect &effect) {
    allocates |= effect.kind == EffectKind::AllocStack;
  });
  return allocates || !isKnown;
}

/// Whether `scope` may be what frees some stack buffer.
static bool mayOwnBuffers(AllocaScopeOp scope) {
  return !scope->walkPreOrder([&](Operation *op) {
    if (mayAllocateOnStack(op))
      return Walk::Stop;
    return op != scope && op->hasTrait(Trait::AutomaticAllocationScope)
               ? Walk::SkipRegions
               : Walk::Advance;
  });
}

/// Whether control leaves the region of `op` right after it.
static bool endsItsRegion(Operation *op) {
  Operation *next = op->next();
  return next && next->hasTrait(Trait::Terminator) &&
         next->numSuccessors() == 0 && op->parentRegion()->hasOneBlock();
}

static bool isInScope(Operation *op) {
  return op->parentOp() &&
         op->parentOp()->hasTrait(Trait::AutomaticAllocationScope);
}

/// Whether the scope around `scope` can own its buffers at no cost. It must end
/// at the same time. Nothing earlier may use the stack either, because LLVM
/// makes room for the allocas of an entry block as the function starts.
static bool canGiveUpBuffers(AllocaScopeOp scope) {
  if (!isInScope(scope) || !endsItsRegion(scope))
    return false;
  for (Operation *op = scope->prev(); op; op = op->prev())
    if (op->numRegions() != 0 || summarizeOwnEffects(op).isUnknown())
      return false;
  return true;
}

static void inlineScope(AllocaScopeOp scope) {
  if (!canGiveUpBuffers(scope) && mayOwnBuffers(scope))
    return;
  Block &body = scope.body().front();
  Operation *terminator = &body.back();
  body.inlineInto(*scope->block(), scope, {});
  scope.replaceWith(terminator->operands().vec());
  terminator->erase();
}

void memref::addAllocationRewrites(PatternSet &patterns) {
  patterns.add<absorbConstantSizes<AllocOp>>("absorb-constant-sizes");
  patterns.add<absorbConstantSizes<AllocaOp>>("absorb-constant-sizes");
  for (const OpDef *def :
       {&AllocOp::definition, &AllocaOp::definition, &ReallocOp::definition})
    patterns.add(*def, "drop-unread-buffer", dropUnreadBuffer);
  patterns.add<inlineScope>("inline-alloca-scope");
}
