//===- BufferEraser.cpp - Erases dead buffers and all they touch ----------===//

#include "Memory/BufferEraser.h"

#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/MemRef/IR/SizeFormula.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Interfaces/ControlFlow.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Rewrite/NamedRewrite.h"
#include "llvm/ADT/BitVector.h"

using namespace cairn;
using memref::SizeFormula;

//===----------------------------------------------------------------------===//
// Finding what goes
//===----------------------------------------------------------------------===//

void BufferEraser::markDead(BufferAliases::Index allocation) {
  if (isDead(allocation))
    return;
  markDead(aliases.value(allocation));
  while (!pendingValues.empty() || numOpsVisited != ops.size()) {
    if (!pendingValues.empty())
      visit(pendingValues.pop_back_val());
    else
      visit(ops[numOpsVisited++]);
  }
}

void BufferEraser::markDead(Value value) {
  assert(!liveness.isNeeded(value) && "a needed value depends on a dead one");
  if (!std::exchange(deadValues[value], true))
    pendingValues.push_back(value);
}

void BufferEraser::markDead(Operation *op) {
  assert(!liveness.isLive(op) && "a live op depends on a dead value");
  if (!std::exchange(deadOps[op], true))
    ops.push_back(op);
}

void BufferEraser::visit(Value value) {
  Operation *owner = value.definingOp();
  if (!owner)
    owner = value.parentBlock()->parentOp();
  if (!liveness.isLive(owner))
    markDead(owner);

  auto markTargetsDead = [&](OpOperand &source) {
    flows.forEachTarget(source, [&](Value target) { markDead(target); });
  };
  if (flows.isTarget(value)) {
    targets.push_back(value);
    flows.forEachSource(value, markTargetsDead);
  }
  for (OpOperand &use : value.uses()) {
    if (flows.isSource(use))
      markTargetsDead(use);
    else
      markDead(use.owner());
  }

  if (std::optional<BufferAliases::Index> alias = aliases.find(value))
    deadAliases[*alias] = true;
}

void BufferEraser::visit(Operation *op) {
  if (op->hasTrait(Trait::Terminator))
    markDead(op->parentOp());
  for (Value result : op->results()) {
    if (liveness.isNeeded(result))
      queries.push_back(result);
    else
      markDead(result);
  }
  if (op->numResults() == 1 && !liveness.neededDims(op->result()).empty())
    markQueriedBuffersDead(op);
  for (Region &region : op->regions()) {
    for (Block &block : region) {
      for (Value argument : block.arguments())
        markDead(argument);
      for (Operation &nested : block)
        markDead(&nested);
    }
  }

  forEachEffect(op, [&](const Effect &effect) {
    if (!effect.operand || effect.kind == EffectKind::Read)
      return;
    std::optional<BufferAliases::Index> alias = aliases.find(effect.value);
    if (alias && !liveness.isObservable(*alias))
      markSourcesDead(*alias);
  });
}

/// If the answer to a query is a query of another dead buffer, both are settled
/// at once, or a chain of them would move the same uses again and again.
void BufferEraser::markQueriedBuffersDead(Operation *op) {
  for (Value operand : op->operands()) {
    if (!operand.type().isIndex() || !SizeFormula::ofQuery(operand))
      continue;
    std::optional<BufferAliases::Index> alias =
        aliases.find(operand.definingOp()->operand(0));
    if (alias && !liveness.isObservable(*alias))
      markSourcesDead(*alias);
  }
}

void BufferEraser::markSourcesDead(BufferAliases::Index start) {
  SmallVector<BufferAliases::Index> pending = {start};
  while (!pending.empty()) {
    BufferAliases::Index alias = pending.pop_back_val();
    if (writtenAliases[alias])
      continue;
    writtenAliases[alias] = true;
    if (!deadAliases[alias])
      markDead(aliases.value(alias));
    llvm::append_range(pending, aliases.sources(alias));
  }
}

//===----------------------------------------------------------------------===//
// Passing sizes, or nothing, where buffers were passed
//===----------------------------------------------------------------------===//

/// Appends what `user` passes to `target` in place of `buffer`. These are new
/// queries, so that loops of flows need no care when they are answered.
void BufferEraser::appendSizes(Operation *user, Value buffer, Value target,
                               SmallVectorImpl<Value> &operands) {
  Builder builder(user);
  for (unsigned dim : liveness.neededDims(target)) {
    auto query = memref::DimOp::create(builder, buffer,
                                       arith::createIndex(builder, dim));
    operands.push_back(query.result());
    if (deadValues.lookup(buffer)) {
      markDead(query);
      queries.push_back(query.result());
    } else {
      analysesAreStale = true;
    }
  }
}

void BufferEraser::editBranch(Operation *branch) {
  editSuccessorOperands(branch, [&](unsigned successor,
                                    SmallVectorImpl<Value> &operands) {
    SmallVector<Value> kept;
    for (auto [operand, target] :
         llvm::zip_equal(operands, branch->successor(successor)->arguments())) {
      if (deadValues.lookup(target))
        appendSizes(branch, operand, target, kept);
      else
        kept.push_back(operand);
    }
    operands = std::move(kept);
  });
}

void BufferEraser::editOperands(Operation *op,
                                const DenseMap<OpOperand *, Value> &targetOf) {
  // Operands may move when their number changes, so all are read first.
  SmallVector<SmallVector<Value>, 4> groups(op->definition()->operands.size());
  for (auto [index, group] : llvm::enumerate(groups)) {
    Span span = op->operandGroupSpan(index);
    for (OpOperand &use : op->opOperands().slice(span.start, span.size)) {
      if (Value target = targetOf.lookup(&use))
        appendSizes(op, use.get(), target, group);
      else
        group.push_back(use.get());
    }
  }
  for (auto [index, group] : llvm::enumerate(groups))
    if (op->operandGroup(index) != ValueRange(group))
      op->setOperandGroup(index, group);
}

/// Moves the regions to a copy with other results, and marks the rest dead.
void BufferEraser::editResults(Operation *op) {
  SmallVector<Type> types;
  for (Value result : op->results()) {
    if (deadValues.lookup(result))
      types.append(liveness.neededDims(result).size(),
                   IndexType::get(op->context()));
    else
      types.push_back(result.type());
  }
  Operation *copy =
      Builder(op).insert(op->cloneWithoutRegions(op->operands(), types));
  for (auto [to, from] : llvm::zip_equal(copy->regions(), op->regions()))
    to.takeBody(from);

  unsigned next = 0;
  for (Value result : op->results()) {
    if (!deadValues.lookup(result))
      result.replaceAllUsesWith(copy->result(next++));
    else
      for (unsigned dim : liveness.neededDims(result))
        sizes[{result, dim}] = copy->result(next++);
  }
  deadOps[op] = true;
  ops.push_back(op);
}

/// Makes an op that chooses among buffers choose among their sizes.
void BufferEraser::chooseSizes(Operation *choice) {
  Value result = choice->result();
  SmallVector<unsigned, 2> dims = liveness.neededDims(result);
  SmallVector<SmallVector<Value>, 2> operands(dims.size());
  for (OpOperand &use : choice->opOperands()) {
    SmallVector<Value> passed;
    if (flows.isSource(use))
      appendSizes(choice, use.get(), result, passed);
    else
      passed.assign(dims.size(), use.get());
    for (auto [list, value] : llvm::zip_equal(operands, passed))
      list.push_back(value);
  }
  Type index = IndexType::get(choice->context());
  for (auto [dim, list] : llvm::zip_equal(dims, operands))
    sizes[{result, dim}] = Builder(choice)
                               .insert(choice->cloneWithoutRegions(list, index))
                               ->result();
}

void BufferEraser::rerouteFlows() {
  llvm::SetVector<Operation *> passers, receivers;
  DenseMap<OpOperand *, Value> targetOf;
  llvm::erase_if(targets, [&](Value target) {
    Operation *op = target.definingOp();
    if (op && op->numRegions() == 0 && deadOps.lookup(op))
      chooseSizes(op);
    return deadOps.lookup(op ? op : target.parentBlock()->parentOp());
  });
  analysesAreStale |= !targets.empty();
  for (Value target : targets) {
    flows.forEachSource(target, [&](OpOperand &source) {
      noteLeftover(source.get().definingOp());
      targetOf[&source] = target;
      passers.insert(source.owner());
    });
    if (Operation *op = target.definingOp())
      receivers.insert(op);
  }

  for (Operation *op : passers) {
    if (op->numSuccessors() != 0)
      editBranch(op);
    else
      editOperands(op, targetOf);
  }
  for (Operation *op : receivers)
    editResults(op);
  for (Value target : targets) {
    if (target.definingOp())
      continue;
    Block *block = target.parentBlock();
    for (unsigned dim : liveness.neededDims(target))
      sizes[{target, dim}] = Value(block->insertArgument(
          target.index(), IndexType::get(block->context()), target.location()));
  }
}

//===----------------------------------------------------------------------===//
// Answering queries
//===----------------------------------------------------------------------===//

FoldResult BufferEraser::sizeOf(Value start, unsigned startDim) {
  // A chain of views may be too long to recurse along.
  SmallVector<std::pair<Value, unsigned>> pending = {{start, startDim}};
  while (!pending.empty()) {
    auto [buffer, dim] = pending.back();
    if (sizes.contains({buffer, dim})) {
      pending.pop_back();
      continue;
    }
    Builder builder(buffer.context(), buffer.location());
    builder.setInsertionPointAfterValue(buffer);
    auto type = cast<ShapedType>(buffer.type());
    bool isInType =
        type.hasRank() && (dim >= type.rank() || !type.isDynamicDim(dim));
    if (!isInType && !deadValues.lookup(buffer)) {
      analysesAreStale = true;
      Value index = arith::createIndex(builder, dim);
      sizes[{buffer, dim}] =
          memref::DimOp::create(builder, buffer, index).result();
      continue;
    }

    SizeFormula formula = *SizeFormula::ofDimension(buffer, dim);
    SmallVector<FoldResult, 2> inputs;
    for (unsigned sourceDim : formula.dims) {
      if (FoldResult size = sizes.lookup({formula.source, sourceDim}))
        inputs.push_back(size);
      else
        pending.push_back({formula.source, sourceDim});
    }
    if (inputs.size() == formula.dims.size())
      sizes[{buffer, dim}] = formula.build(builder, inputs);
  }
  return sizes.lookup({start, startDim});
}

void BufferEraser::answerQueries() {
  // One query's answer may be another query. Each is replaced only at the end,
  // by the last of its chain, so that no use is moved twice.
  DenseMap<Value, Value> answers;
  auto resolve = [&](Value value) {
    Value last = value;
    while (Value next = answers.lookup(last))
      last = next;
    while (value != last)
      value = std::exchange(answers[value], last);
    return last;
  };

  for (Value query : queries) {
    SizeFormula formula = *SizeFormula::ofQuery(query);
    SmallVector<FoldResult, 2> inputs;
    for (unsigned dim : formula.dims)
      inputs.push_back(sizeOf(formula.source, dim));
    Builder builder(query.definingOp());
    Value answer = resolve(
        arith::createIndexValue(builder, formula.build(builder, inputs)));
    // In code that cannot be reached, a buffer may be sized by itself.
    answers[query] = answer != query ? answer : arith::createIndex(builder, 0);
  }
  for (Value query : queries)
    query.replaceAllUsesWith(resolve(query));
}

//===----------------------------------------------------------------------===//
// Erasing
//===----------------------------------------------------------------------===//

void BufferEraser::noteLeftover(Operation *op) {
  if (op && !liveness.isLive(op))
    leftovers.insert(op);
}

void BufferEraser::noteLeftoversOf(Operation *op) {
  for (Value operand : op->operands())
    if (operand)
      noteLeftover(operand.definingOp());
  Operation *parent = op->parentOp();
  if (!liveness.isLive(parent) && !std::exchange(isThinned[parent], true))
    thinnedOps.emplace_back(parent);
}

/// Buffers are no leftovers: each waits for its turn.
static bool isLeftover(Operation *op) {
  if (!isTriviallyDead(op))
    return false;
  EffectSummary effects = summarizeEffects(op);
  return !effects.has(EffectKind::AllocHeap) &&
         !effects.has(EffectKind::AllocStack);
}

void BufferEraser::eraseLeftovers() {
  DenseSet<Operation *> erased;
  while (!leftovers.empty()) {
    Operation *op = leftovers.pop_back_val();
    if (erased.contains(op) || !isLeftover(op))
      continue;
    op->walk([&](Operation *nested) {
      erased.insert(nested);
      noteLeftoversOf(nested);
    });
    op->erase();
  }
}

void BufferEraser::eraseEmptiedOps() {
  // Erasing one may add its parent to the list.
  for (size_t next = 0; next != thinnedOps.size(); ++next) {
    Operation *op = thinnedOps[next].get();
    if (!op || !isLeftover(op))
      continue;
    if (NamedRewrite rewrite{op, "erase-emptied-region"}) {
      leftovers.insert(op);
      eraseLeftovers();
    }
  }
}

void BufferEraser::eraseDead() {
  for (Operation *op : ops) {
    noteLeftoversOf(op);
    auto realloc = dyn_cast<memref::ReallocOp>(op);
    if (realloc && !deadValues.lookup(realloc.source()))
      memref::DeallocOp::create(Builder(op), realloc.source());
  }
  leftovers.remove_if([&](Operation *op) { return deadOps.lookup(op); });

  llvm::SetVector<Block *> blocks;
  for (Value target : targets)
    if (!target.definingOp())
      blocks.insert(target.parentBlock());
  llvm::erase_if(ops,
                 [&](Operation *op) { return deadOps.lookup(op->parentOp()); });
  for (Operation *op : llvm::reverse(ops))
    op->erase();
  for (Block *block : blocks) {
    llvm::BitVector dead;
    for (Value argument : block->arguments())
      dead.push_back(deadValues.lookup(argument));
    block->eraseArguments(dead);
  }
  eraseLeftovers();
}

void BufferEraser::commit() {
  assert(!analysesAreStale && "the analyses no longer describe the IR");
  rerouteFlows();
  answerQueries();
  eraseDead();
  ops.clear();
  numOpsVisited = 0;
  targets.clear();
  queries.clear();
  sizes.clear();
}
