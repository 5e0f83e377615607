//===- Effects.cpp - What an op does to memory ----------------------------===//

#include "cairn/Interfaces/Effects.h"

using namespace cairn;

const char ComputedEffects::id = 0;
const char Speculation::id = 0;

static bool isAllocation(EffectKind kind) {
  return kind == EffectKind::AllocHeap || kind == EffectKind::AllocStack;
}

void cairn::forEachListedEffect(Operation *op, EffectVisitor visit) {
  for (const EffectDef &effect : op->definition()->effects) {
    if (effect.group == noIndex) {
      visit({effect.kind, Value()});
    } else if (isAllocation(effect.kind)) {
      for (Value result : op->resultGroup(effect.group))
        visit({effect.kind, result});
    } else {
      Span span = op->operandGroupSpan(effect.group);
      for (OpOperand &operand : op->opOperands().slice(span.start, span.size))
        visit({effect.kind, operand.get(), &operand});
    }
  }
}

bool detail::forEachActualEffect(Operation *op, EffectVisitor visit) {
  if (const auto *computed = op->interface<ComputedEffects>())
    return computed->forEachEffect(op, visit);
  forEachListedEffect(op, visit);
  return true;
}

static bool forEachEffectOnMemRefs(Operation *op, EffectVisitor visit) {
  forEachListedEffect(op, [&](const Effect &effect) {
    if (!effect.value || isa<BaseMemRefType>(effect.value.type()))
      visit(effect);
  });
  return true;
}

const ComputedEffects cairn::effectsOnMemRefsOnly = {forEachEffectOnMemRefs};

/// Whether `holds` is true of each op directly inside `op`.
template <typename Predicate>
static bool allNested(Operation *op, Predicate holds) {
  for (Region &region : op->regions())
    for (Block &block : region)
      for (Operation &nested : block)
        if (!holds(&nested))
          return false;
  return true;
}

EffectSummary cairn::summarizeOwnEffects(Operation *op) {
  EffectSummary summary;
  bool isKnown = forEachEffect(
      op, [&](const Effect &effect) { summary.add(effect.kind); });
  return isKnown ? summary : EffectSummary::unknown();
}

EffectSummary cairn::summarizeEffects(Operation *op) {
  EffectSummary summary = summarizeOwnEffects(op);
  if (op->hasTrait(Trait::RecursiveEffects))
    allNested(op, [&](Operation *nested) {
      summary.add(summarizeEffects(nested));
      return !summary.isUnknown();
    });
  return summary;
}

static bool onlyReadsAndAllocates(Operation *op) {
  if (summarizeOwnEffects(op).mayModify())
    return false;
  return !op->hasTrait(Trait::RecursiveEffects) ||
         allNested(op, onlyReadsAndAllocates);
}

bool cairn::isDeadIfUnused(Operation *op) {
  return !op->kind().traits().hasAny({Trait::Terminator, Trait::Symbol}) &&
         onlyReadsAndAllocates(op);
}

bool cairn::isSpeculatable(Operation *op) {
  const auto *speculation = op->interface<Speculation>();
  if (speculation ? !speculation->isSpeculatable(op)
                  : !op->hasTrait(Trait::Speculatable))
    return false;
  return allNested(op, isSpeculatable);
}

Value cairn::viewSource(Value value) {
  Operation *op = value.definingOp();
  if (!op || !op->isRegistered())
    return {};
  for (const ViewDef &view : op->definition()->views) {
    Span span = op->resultGroupSpan(view.resultGroup);
    if (value.index() - span.start >= span.size)
      continue;
    ValueRange sources = op->operandGroup(view.operandGroup);
    if (sources.size() == span.size)
      return sources[value.index() - span.start];
    return sources.size() == 1 ? sources.front() : Value();
  }
  return {};
}
