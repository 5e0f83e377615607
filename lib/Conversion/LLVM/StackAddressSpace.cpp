//===- StackAddressSpace.cpp - Allocas on a stack with its own addresses --===//

#include "Conversion/LLVM/StackAddressSpace.h"

#include "Dialect/LLVM/IR/TargetInfo.h"
#include "Dialect/LLVM/IR/Types.h"
#include "cairn/Dialect/LLVM/Ops.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

static void moveToSpace(Operation *op, Type pointer) {
  NamedRewrite rewrite(op, "move-to-stack-space", NamedRewrite::Required);
  Builder builder(op);
  Value moved =
      builder.insert(op->cloneWithoutRegions(op->operands(), pointer))
          ->result();
  // These must be given the very pointer that the stack gave.
  for (OpOperand &use : llvm::make_early_inc_range(op->result().uses()))
    if (isa<LLVM::StackRestoreOp, LLVM::LifetimeStartOp, LLVM::LifetimeEndOp>(
            use.owner()))
      use.set(moved);
  if (op->result().hasUses())
    op->replaceWith(
        LLVM::AddrSpaceCastOp::create(builder, op->result().type(), moved));
  else
    op->erase();
}

void cairn::moveStackToItsAddressSpace(Operation *root) {
  unsigned space = TargetInfo::of(root).stackAddressSpace();
  Type usual = LLVM::pointerType(root->context());
  SmallVector<Operation *> toMove;
  root->walkPreOrder([&](Operation *op) {
    if (op == root)
      return Walk::Advance;
    // A nested module may be for another target.
    if (op->hasTrait(Trait::SymbolTable)) {
      moveStackToItsAddressSpace(op);
      return Walk::SkipRegions;
    }
    if (space == 0)
      return Walk::SkipRegions;
    if (isa<LLVM::AllocaOp, LLVM::StackSaveOp>(op) &&
        op->result().type() == usual)
      toMove.push_back(op);
    return Walk::Advance;
  });
  for (Operation *op : toMove)
    moveToSpace(op, LLVM::pointerType(root->context(), space));
}
