//===- EmptyTensors.cpp - The passes that replace tensor.empty ------------===//

#include "Dialect/Tensor/IR/Utils.h"
#include "Dialect/Utils/Slice.h"
#include "Memory/BufferizePasses.h"
#include "cairn/Dialect/Bufferization/Ops.h"
#include "cairn/Interfaces/Destinations.h"
#include "cairn/Interfaces/Loops.h"
#include "cairn/Pass/Pass.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

LogicalResult
cairn::runEmptyTensorToAllocTensor(PassContext &pass,
                                   const EmptyTensorToAllocTensorOptions &) {
  pass.op()->walk<tensor::EmptyOp>([](tensor::EmptyOp empty) {
    NamedRewrite rewrite(empty, "empty-to-alloc-tensor",
                         NamedRewrite::Required);
    empty.replaceWith(bufferization::AllocTensorOp::create(
        Builder(empty), empty.type(), empty.dynamicSizes(), Value(), Value()));
  });
  return success();
}

/// The operand that holds the `tensor.empty` of which `value` is an update, if
/// nothing else uses the steps between.
static OpOperand *findEmptyStart(OpOperand *use) {
  while (!use->get().definingOp<tensor::EmptyOp>()) {
    Value value = use->get();
    if (!value.hasOneUse() || !value.definingOp())
      return nullptr;
    use = tiedInit(value);
    for (CarriedValue carried :
         use ? SmallVector<CarriedValue>() : carriedValues(value.definingOp()))
      if (carried.result == value && carried.init && !carried.yielded)
        use = carried.init;
    if (!use)
      return nullptr;
  }
  return use;
}

static bool isAvailableAt(Value value, Operation *user) {
  Operation *ancestor = value.parentBlock()->findAncestorOp(user);
  return ancestor &&
         (!value.definingOp() || value.definingOp()->isBeforeInBlock(ancestor));
}

/// An uninitialised tensor may be any tensor of its shape, so this never
/// changes a result.
static void startFromDestination(Operation *op) {
  OpOperand *start = findEmptyStart(&op->opOperand(0));
  if (!start || start->owner() == op ||
      !llvm::all_of(op->operands().drop_front(), [&](Value needed) {
        return isAvailableAt(needed, start->owner());
      }))
    return;
  Value empty = start->get(), dest = op->operand(1);
  auto materialize = dyn_cast<bufferization::MaterializeInDestinationOp>(op);
  if (materialize && !materialize.result() && !materialize.restrict())
    return;
  NamedRewrite rewrite(op, "start-from-destination");
  if (!rewrite)
    return;
  Builder builder(start->owner());
  if (!materialize) {
    Slice slice = isa<tensor::InsertSliceOp>(op)
                      ? Slice::of(tensor::InsertSliceOp(op))
                      : Slice::of(tensor::ParallelInsertSliceOp(op));
    dest = slice
               .create<tensor::ExtractSliceOp>(builder, op->operand(0).type(),
                                               dest)
               .result();
  } else if (!materialize.result()) {
    auto type = cast<ShapedType>(empty.type())
                    .withShape(cast<ShapedType>(dest.type()).shape());
    dest = bufferization::ToTensorOp::create(
               builder, type, dest, /*restrict=*/true, /*writable=*/true)
               .result();
    op->removeAttr("restrict");
  }
  start->set(tensor::castTo(builder, dest, empty.type()));
  if (!empty.hasUses())
    empty.definingOp()->erase();
}

LogicalResult
cairn::runEliminateEmptyTensors(PassContext &pass,
                                const EliminateEmptyTensorsOptions &) {
  SmallVector<Operation *> insertions;
  pass.op()->walk([&](Operation *op) {
    if (isa<tensor::InsertSliceOp, tensor::ParallelInsertSliceOp,
            bufferization::MaterializeInDestinationOp>(op) &&
        cast<ShapedType>(op->operand(1).type()).hasRank())
      insertions.push_back(op);
  });
  llvm::for_each(insertions, startFromDestination);
  return success();
}
