//===- TensorReads.cpp - Where the elements of each tensor are read -------===//

#include "Memory/Bufferize/TensorReads.h"

#include "Analysis/DataFlow/Slots.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;

TensorReads::TensorReads(const ModuleBufferizer &module, Operation *root)
    : module(module) {
  for (Region &region : root->regions())
    number(region);
  // Users come first, so it is known by then whether a view is read.
  for (Operation *op : llvm::reverse(tensorOps))
    noteReads(op);
  auto sortReadsOf = [&](ValueRange values) {
    for (Value value : values)
      if (isTensor(value.type()) && reads[value].size() > 1)
        llvm::stable_sort(reads[value], [](const Read &lhs, const Read &rhs) {
          return lhs.position < rhs.position;
        });
  };
  DenseSet<Value> sorted;
  for (Operation *op : tensorOps)
    for (Value operand : op->operands())
      if (isTensor(operand.type()) && !operand.hasOneUse() &&
          sorted.insert(operand).second)
        sortReadsOf(operand);
}

void TensorReads::number(Region &region) {
  SmallVector<Block *, 1> order = blocksInOrder(region);
  for (Block *block : order) {
    blocks[block].begin = ++lastPosition;
    for (Operation &op : *block) {
      Extent &extent = extents[&op];
      extent.begin = ++lastPosition;
      extent.treatment = module.treatmentOf(&op);
      if (llvm::any_of(op.operandTypes(), isTensor))
        tensorOps.push_back(&op);
      if (!op.hasTrait(Trait::IsolatedFromAbove))
        for (Region &nested : op.regions())
          number(nested);
      extent.end = op.numRegions() != 0 ? ++lastPosition : lastPosition;
    }
    for (BlockOperand &edge : block->successorEdges())
      blocks[edge.get()].isLoopHeader |= beginOf(edge.get()) != 0;
  }
  unsigned numHeaders = 0;
  for (Block *block : order) {
    BlockInfo &info = blocks[block];
    info.numHeaders = numHeaders += info.isLoopHeader;
    info.regionEnd = lastPosition;
  }
}

TensorUse TensorReads::useOf(OpOperand &operand) const {
  Operation *op = operand.owner();
  switch (treatmentOf(op)) {
  case Treatment::Interface:
    return op->interface<Bufferizable>()->useOf(operand);
  case Treatment::Call: {
    FunctionSummary::Argument argument =
        module.summaryOf(op).arguments[operand.index()];
    return {.reads = argument.isRead, .writes = argument.isWritten};
  }
  case Treatment::Forwarding:
    // A loop takes the buffers of its inits for its own.
    return {.reads = !unreadInits.contains(&operand),
            .writes = op->hasTrait(Trait::Loop)};
  default:
    return {};
  }
}

void TensorReads::noteReads(Operation *op) {
  if (treatmentOf(op) == Treatment::Forwarding && op->hasTrait(Trait::Loop)) {
    const auto *speculation = op->interface<Speculation>();
    bool entersBody =
        speculation && speculation->entersBody && speculation->entersBody(op);
    for (const Slot &slot : slotsOf(op, isTensor))
      if (OpOperand *init = slot.initOf(op))
        if (llvm::all_of(slot.targets, [&](Value target) {
              return reads[target].empty() ||
                     (entersBody && target.definingOp());
            }))
          unreadInits.insert(init);
  }
  for (OpOperand &operand : op->opOperands()) {
    if (!isTensor(operand.get().type()))
      continue;
    TensorUse use = useOf(operand);
    if (use.reads || (use.result && !use.writes && !reads[use.result].empty()))
      addRead(operand, use.writes && use.slice);
  }
}

void TensorReads::addRead(OpOperand &use, bool sparesSlice) {
  Block *home = use.get().parentBlock();
  unsigned position = beginOf(use.owner()), own = position;
  for (Block *block = use.owner()->block();;) {
    Operation *parent = block->parentOp();
    bool isHomeRegion = block->parent() == home->parent();
    // A branch may lead back here without passing the definition.
    if (blocks.lookup(block).numHeaders >
        (isHomeRegion ? blocks.lookup(home).numHeaders : 0))
      position = endOfRegion(block) + 1;
    if (isHomeRegion)
      break;
    if (!parent->hasTrait(Trait::RegionsRunOnce) &&
        !parent->hasTrait(Trait::Terminator))
      position = endOf(parent);
    block = parent->block();
  }
  reads[use.get()].push_back({position, sparesSlice && position == own, &use});
}
