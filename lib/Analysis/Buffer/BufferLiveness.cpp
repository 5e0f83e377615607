//===- BufferLiveness.cpp - Which buffers can be observed -----------------===//

#include "Analysis/Buffer/BufferLiveness.h"

#include "Analysis/Buffer/CalleeSummaries.h"
#include "Dialect/MemRef/IR/SizeFormula.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;
using memref::SizeFormula;

static bool modifies(const Effect &effect) {
  return effect.kind == EffectKind::Write || effect.kind == EffectKind::Free;
}

/// The op that has `value` as a result, or in one of its regions.
static Operation *ownerOf(Value value) {
  Operation *op = value.definingOp();
  return op ? op : value.parentBlock()->parentOp();
}

/// Whether `use` can be taken away from its op, along with what it flows into.
static bool isRemovable(OpOperand &use) {
  Operation *op = use.owner();
  for (auto [group, def] : llvm::enumerate(op->definition()->operands)) {
    Span span = op->operandGroupSpan(group);
    if (use.index() - span.start < span.size)
      return def.arity == Arity::Variadic;
  }
  return false;
}

BufferLiveness::BufferLiveness(const Body &body, const BufferAliases &aliases)
    : root(body.root), aliases(aliases), flows(aliases.flows()),
      observable(aliases.size()), reasons(aliases.numAllocations()),
      numUnreached(aliases.numAllocations()) {
  mark(root);
  for (Operation *op : body.effectfulOps)
    markIfRoot(op);
  for (BufferAliases::Index merge : aliases.merges())
    if (aliases.hasForeignSource(merge))
      observe(merge);

  while (numUnreached != 0 && (!pendingOps.empty() || !pendingNeeds.empty())) {
    if (pendingNeeds.empty()) {
      visitOp(pendingOps.pop_back_val());
      continue;
    }
    Need next = pendingNeeds.pop_back_val();
    if (next.dim)
      visitSize(next.value, *next.dim, next.reason);
    else
      visitValue(next.value, next.reason);
  }
}

SmallVector<unsigned, 2> BufferLiveness::neededDims(Value target) const {
  SmallVector<unsigned, 2> dims;
  if (auto type = dyn_cast<MemRefType>(target.type()))
    for (unsigned dim = 0; dim != type.rank(); ++dim)
      if (type.isDynamicDim(dim) && neededSizes.contains({target, dim}))
        dims.push_back(dim);
  return dims;
}

//===----------------------------------------------------------------------===//
// Marking
//===----------------------------------------------------------------------===//

/// Such a call counts as an op that reads and writes each of its buffers.
bool BufferLiveness::isContainedCall(Operation *op) const {
  const CalleeSummaries *callees = aliases.calleeSummaries();
  return callees && op->hasTrait(Trait::Call) &&
         callees->touchesOnlyArguments(op);
}

void BufferLiveness::markIfRoot(Operation *op) {
  // A terminator is as live as the op around it, unless it does more.
  if (op->hasTrait(Trait::ReturnLike) && summarizeOwnEffects(op).isNone())
    return;
  if (isContainedCall(op)) {
    if (llvm::any_of(op->operands(), [&](Value operand) {
          return isa<BaseMemRefType>(operand.type()) && !aliases.find(operand);
        }))
      mark(op);
    return;
  }
  bool modifiesOthers = false;
  bool isKnown = forEachEffect(op, [&](const Effect &effect) {
    modifiesOthers |=
        modifies(effect) && !(effect.value && aliases.find(effect.value));
  });
  if (!isKnown ||
      op->kind().traits().hasAny({Trait::Symbol, Trait::IsolatedFromAbove}))
    mark(op);
  else if (modifiesOthers)
    markWriter(op);
}

void BufferLiveness::mark(Operation *op) {
  if (!std::exchange(liveOps[op], true))
    pendingOps.push_back(op);
}

void BufferLiveness::markWriter(Operation *op) {
  // If its result is dead, a dealloc of the source can take its place.
  if (isa<memref::ReallocOp>(op)) {
    need(op->operand(0), &op->opOperand(0));
    mark(op->parentOp());
  } else {
    mark(op);
  }
}

void BufferLiveness::need(Value value, OpOperand *reason) {
  if (!std::exchange(neededValues[value], true))
    pendingNeeds.push_back({value, reason});
}

void BufferLiveness::needSize(Value buffer, unsigned dim, OpOperand *reason) {
  if (neededSizes.insert({buffer, dim}).second)
    pendingNeeds.push_back({buffer, reason, dim});
}

void BufferLiveness::needInputs(const SizeFormula &formula, OpOperand *reason) {
  if (formula.operand)
    need(formula.operand, reason);
  for (unsigned dim : formula.dims)
    needSize(formula.source, dim, reason);
}

void BufferLiveness::observe(BufferAliases::Index start) {
  SmallVector<BufferAliases::Index> pending = {start};
  while (!pending.empty()) {
    BufferAliases::Index alias = pending.pop_back_val();
    if (observable[alias])
      continue;
    observable[alias] = true;
    llvm::append_range(pending, aliases.targets(alias));
    for (OpOperand &use : aliases.value(alias).uses()) {
      if (isContainedCall(use.owner()))
        mark(use.owner());
      forEachEffect(use.owner(), [&](const Effect &effect) {
        if (effect.operand == &use && modifies(effect))
          markWriter(use.owner());
      });
    }
  }
}

//===----------------------------------------------------------------------===//
// What each mark depends on
//===----------------------------------------------------------------------===//

void BufferLiveness::visitOp(Operation *op) {
  if (op == root || !op->hasTrait(Trait::IsolatedFromAbove))
    for (Region &region : op->regions())
      for (Block &block : region)
        if (Operation *terminator = block.terminator())
          mark(terminator);
  if (op == root)
    return;

  mark(op->parentOp());
  bool mayForward = op->numRegions() != 0 || op->hasTrait(Trait::Terminator);
  for (OpOperand &use : op->opOperands())
    if (!mayForward || !flows.isSource(use) || !isRemovable(use))
      need(use.get(), &use);
  for (Value result : op->results())
    if (std::optional<BufferAliases::Index> alias = aliases.find(result);
        alias && *alias < aliases.numAllocations())
      need(result, nullptr);
}

void BufferLiveness::visitValue(Value value, OpOperand *reason) {
  std::optional<BufferAliases::Index> alias = aliases.find(value);
  if (alias && *alias < aliases.numAllocations()) {
    reasons[*alias] = reason;
    --numUnreached;
    observe(*alias);
  } else if (alias) {
    if (Value source = viewSource(value))
      need(source, reason);
  } else if (value.type().isIndex()) {
    if (std::optional<SizeFormula> formula = SizeFormula::ofQuery(value)) {
      Operation *query = value.definingOp();
      if (aliases.find(query->operand(0))) {
        needInputs(*formula, &query->opOperand(0));
        return mark(query->parentOp());
      }
    }
  }

  // All that one operand flows into stays or goes together.
  flows.forEachSource(value, [&](OpOperand &source) {
    need(source.get(), reason);
    flows.forEachTarget(source, [&](Value other) { need(other, reason); });
  });
  mark(ownerOf(value));
}

void BufferLiveness::visitSize(Value buffer, unsigned dim, OpOperand *reason) {
  if (!aliases.find(buffer))
    return need(buffer, reason);
  if (std::optional<SizeFormula> formula =
          SizeFormula::ofDimension(buffer, dim))
    return needInputs(*formula, reason);
  if (!flows.isTarget(buffer) || !isa<MemRefType>(buffer.type()))
    return need(buffer, reason);

  // The size can be passed on in place of the buffer.
  flows.forEachSource(buffer, [&](OpOperand &source) {
    if (source.get().type() != buffer.type())
      return need(buffer, reason);
    needSize(source.get(), dim, reason);
    flows.forEachTarget(source,
                        [&](Value other) { needSize(other, dim, reason); });
  });
  Operation *owner = ownerOf(buffer);
  if (owner->numRegions() != 0 || owner->numResults() != 1)
    return mark(owner);
  for (OpOperand &use : owner->opOperands())
    if (!flows.isSource(use))
      need(use.get(), &use);
}
