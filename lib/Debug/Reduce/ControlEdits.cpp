//===- ControlEdits.cpp - Edits to regions, branches and calls ------------===//

#include "Debug/Reduce/Edits.h"

#include "Rewrite/RegionCleanup.h"
#include "cairn/Dialect/CF/Ops.h"
#include "cairn/Interfaces/Calls.h"
#include "cairn/Interfaces/ControlFlow.h"

using namespace cairn;

/// Puts the ops of `block` in place of `op`, whose results become the last
/// operands of the terminator where those fit.
static void replaceByBlock(Operation *op, Block &block, ValueRange arguments) {
  Operation *last = block.backOrNull();
  if (op->hasTrait(Trait::NoTerminator) ||
      (last && !last->mayHaveTrait(Trait::Terminator)))
    last = nullptr;
  block.inlineInto(*op->block(), op, arguments);

  Builder builder(op);
  ValueRange yielded;
  if (last && last->numOperands() >= op->numResults())
    yielded = last->operands().take_back(op->numResults());
  for (Value result : op->results()) {
    Value value = yielded.empty() ? Value() : yielded[result.index()];
    if (!result.hasUses())
      continue;
    result.replaceAllUsesWith(value && value.type() == result.type()
                                  ? value
                                  : createLeaf(builder, result.type()));
  }
  // An unknown op may be the very one that matters.
  if (last && last->isRegistered() && !last->hasUses())
    last->erase();
  op->erase();
}

template <unsigned Index>
static unsigned ifUnwrappable(Operation *op, const ModuleFacts &) {
  return op->block() && !isa<FunctionLike>(op) && Index < op->numRegions() &&
         op->region(Index).hasOneBlock();
}

/// Runs the region once: as the first time, or with observed values.
template <unsigned Index>
static void unwrap(Operation *op, unsigned, ModuleFacts &facts) {
  Block &block = op->region(Index).front();
  SmallVector<Value> arguments(block.numArguments());
  forEachFlow(op, [&](OpOperand &from, Value to) {
    if (from.owner() == op && to.parentBlock() == &block &&
        !facts.observed.lookup(to))
      arguments[to.index()] = from.get();
  });
  Builder builder(op);
  for (auto [value, argument] : llvm::zip(arguments, block.arguments()))
    if (!value && argument.hasUses())
      value =
          createLeaf(builder, argument.type(), facts.observed.lookup(argument));
  replaceByBlock(op, block, arguments);
}

static unsigned countRegions(Operation *op, const ModuleFacts &) {
  return op->block() && !isa<FunctionLike>(op) ? op->numRegions() : 0;
}

static void clearRegion(Operation *op, unsigned place, ModuleFacts &) {
  op->region(place).clear();
}

static unsigned ifOnlyCall(Operation *op, const ModuleFacts &facts) {
  auto call = dyn_cast<CallLike>(op);
  auto callee =
      dyn_cast_if_present<FunctionLike>(call ? call.resolveCallee() : nullptr);
  return callee && callee.body().hasOneBlock() &&
         facts.usersOf(callee).size() == 1 && !callee->isAncestorOf(op) &&
         llvm::equal(callee.body().arguments().types(),
                     call.arguments().types());
}

static void inlineCall(Operation *op, unsigned, ModuleFacts &) {
  Operation *callee = CallLike(op).resolveCallee();
  replaceByBlock(op, callee->region().front(), CallLike(op).arguments());
  callee->erase();
}

static unsigned countChoices(Operation *op, const ModuleFacts &) {
  return op->isRegistered() && op->numSuccessors() > 1 ? op->numSuccessors()
                                                       : 0;
}

static void takeBranch(Operation *op, unsigned place, ModuleFacts &) {
  Region &region = *op->parentRegion();
  cf::BranchOp::create(Builder(op), successorOperands(op, place),
                       op->successor(place));
  op->erase();
  eraseUnreachableBlocks(region);
}

static unsigned ifSoleEntry(Operation *op, const ModuleFacts &) {
  return op->isRegistered() && op->numSuccessors() == 1 &&
         op->successor(0) != op->block() &&
         op->successor(0)->singlePredecessor();
}

static void mergeSuccessor(Operation *op, unsigned, ModuleFacts &) {
  Block *block = op->block(), *successor = op->successor(0);
  auto arguments = successorOperands(op, 0).vec();
  op->erase();
  successor->inlineInto(*block, nullptr, arguments);
}

static unsigned countRegionsWithBranches(Operation *op, const ModuleFacts &) {
  bool hasBranches = llvm::any_of(op->regions(), [](Region &region) {
    return !region.empty() && !region.hasOneBlock();
  });
  return hasBranches ? op->numRegions() : 0;
}

static void dropUnreachable(Operation *op, unsigned place, ModuleFacts &) {
  if (!op->region(place).empty())
    eraseUnreachableBlocks(op->region(place));
}

/// The arguments of a block are counted at its last op.
static unsigned countBlockArguments(Operation *op, const ModuleFacts &) {
  Block *block = op->block();
  bool isFree = block && !block->isEntry() && !op->next() &&
                llvm::all_of(block->uses(), [](BlockOperand &edge) {
                  return edge.owner()->isRegistered();
                });
  return isFree ? block->numArguments() : 0;
}

static void dropBlockArgument(Operation *op, unsigned place,
                              ModuleFacts &facts) {
  Block &block = *op->block();
  Value argument = block.argument(place);
  Builder builder = Builder::atStart(block, op->location());
  if (argument.hasUses())
    argument.replaceAllUsesWith(
        createLeaf(builder, argument.type(), facts.observed.lookup(argument)));
  for (BlockOperand &edge : block.uses()) {
    auto values = successorOperands(edge.owner(), edge.index()).vec();
    values.erase(values.begin() + place);
    setSuccessorOperands(edge.owner(), edge.index(), values);
  }
  block.eraseArgument(place);
}

ArrayRef<Edit> cairn::controlEdits() {
  static constexpr Edit edits[] = {
      {"dropping blocks", countRegionsWithBranches, dropUnreachable},
      {"unwrapping regions", ifUnwrappable<0>, unwrap<0>},
      {"unwrapping regions", ifUnwrappable<0>, unwrap<0>, true},
      {"unwrapping regions", ifUnwrappable<1>, unwrap<1>, true},
      {"emptying regions", countRegions, clearRegion},
      {"choosing branches", countChoices, takeBranch},
      {"merging blocks", ifSoleEntry, mergeSuccessor},
      {"dropping arguments", countBlockArguments, dropBlockArgument, true},
      {"inlining calls", ifOnlyCall, inlineCall},
  };
  return edits;
}
