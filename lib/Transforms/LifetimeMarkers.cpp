//===- LifetimeMarkers.cpp - Tells LLVM when stack buffers are in use -----===//

#include "Transforms/LifetimeMarkers.h"

#include "Analysis/Buffer/LiveRanges.h"
#include "Analysis/Buffer/Relocation.h"
#include "Dialect/LLVM/IR/Types.h"
#include "cairn/Dialect/Builtin/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Rewrite/NamedRewrite.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace cairn;

/// A smaller buffer may become registers, and costs the frame little if not.
static constexpr int64_t leastMarkedElements = 17;

void cairn::markStackLifetimes(const Body &body) {
  SmallVector<Allocation> allocas =
      llvm::filter_to_vector(body.allocations, [](Allocation allocation) {
        auto alloca = allocation.buffer.definingOp<memref::AllocaOp>();
        return alloca && alloca->numOperands() == 0 &&
               !alloca.type().memorySpace() &&
               alloca.type().numElements() >= leastMarkedElements;
      });
  if (allocas.size() < 2 || body.restoresStack || body.hasUnknownBranches)
    return;
  BufferAliases aliases(body, allocas, BufferAliases::Reach::MemRefs);
  std::vector<std::optional<Obstacle>> obstacles =
      findObstacles(aliases, /*allowsParallelUses=*/true);
  LiveRanges live(body.root, aliases);
  for (auto [index, alloca] : llvm::enumerate(allocas)) {
    if (obstacles[index] || !live.firstAccessor(index))
      continue;
    Block *block = alloca.buffer.parentBlock();
    Operation *first = block->findAncestorOp(live.firstAccessor(index));
    Operation *last = block->findAncestorOp(live.lastUser(index));
    // A terminator may pass the buffer on to an earlier block, or a later
    // iteration.
    if (!first || !last || last->hasTrait(Trait::Terminator) ||
        !alloca.buffer.definingOp()->isBeforeInBlock(first))
      continue;
    NamedRewrite rewrite(alloca.buffer.definingOp(), "mark-lifetime");
    if (!rewrite)
      continue;
    Builder builder(first);
    Operation *pointer = builtin::UnrealizedConversionCastOp::create(
        builder, LLVM::pointerType(builder.context()), alloca.buffer);
    pointer->setAttr(lifetimeCastName, UnitAttr::get(builder.context()));
    LLVM::LifetimeStartOp::create(builder, pointer->result());
    LLVM::LifetimeEndOp::create(Builder::after(last), pointer->result());
  }
}
