//===- Operation.cpp - An operation ---------------------------------------===//

#include "IR/Core/Mutator.h"

using namespace cairn;
using namespace cairn::detail;

//===----------------------------------------------------------------------===//
// Life and place
//===----------------------------------------------------------------------===//

void Operation::erase() { Mutator::eraseOp(this); }

void Operation::replaceWith(ValueRange values) {
  assert(values.size() == resultCount && "wrong number of replacements");
  if (Scope *scope = Mutator::enclosingScope(this))
    scope->notify(
        [&](Listener &listener) { listener.opReplaced(this, values); });
  for (unsigned i = 0; i != resultCount; ++i)
    result(i).replaceAllUsesWith(values[i]);
  erase();
}

void Operation::remove() { Mutator::moveOp(this, nullptr, nullptr); }

void Operation::moveTo(Block &dest, Operation *before) {
  Mutator::moveOp(this, &dest, before);
}

Operation *Operation::parentWithTrait(Trait trait) const {
  Operation *op = parentOp();
  while (op && !op->hasTrait(trait))
    op = op->parentOp();
  return op;
}

bool Operation::isAncestorOf(const Operation *other) const {
  while (other && other != this)
    other = other->parentOp();
  return other != nullptr;
}

void Operation::setLocation(Location location) {
  Mutator::setLocation(this, location);
}

//===----------------------------------------------------------------------===//
// Operands and results
//===----------------------------------------------------------------------===//

void Operation::spliceOperands(Span span, ValueRange values) {
  Mutator::spliceOperands(this, span, values);
}

/// Whether `obviousSpan` can find a group, as it can all if at most one varies.
static bool isObvious(const detail::GroupLayout &layout, unsigned group) {
  return group < layout.firstVarying || layout.numVarying == 1;
}

static Span obviousSpan(const detail::GroupLayout &layout, unsigned group,
                        unsigned total) {
  if (group < layout.firstVarying)
    return {group, 1};
  if (group == layout.firstVarying)
    return {group, total + 1 - layout.numGroups};
  return {total + group - layout.numGroups, 1};
}

/// Finds a group among `total` values, where no attribute gives the sizes.
static Span spanWithoutSegments(ArrayRef<ValueDef> groups, unsigned group,
                                unsigned total) {
  unsigned numVarying = 0, varyingBefore = 0;
  for (unsigned i = 0; i != groups.size(); ++i) {
    bool varies = groups[i].arity != Arity::Single;
    numVarying += varies;
    varyingBefore += varies && i < group;
  }
  // The groups that vary share equally what the others leave.
  unsigned share = total - unsigned(groups.size() - numVarying);
  if (numVarying > 1)
    share /= numVarying;
  return {group - varyingBefore + varyingBefore * share,
          groups[group].arity == Arity::Single ? 1 : share};
}

static ArrayRef<int32_t> operandSegments(const Operation *op) {
  return cast<DenseI32ArrayAttr>(
             op->slot(op->definition()->operandSegmentsSlot))
      .values();
}

Span Operation::findOperandGroup(unsigned group) const {
  if (isObvious(opKind->operandLayout, group))
    return obviousSpan(opKind->operandLayout, group, operandCount);
  const OpDef &def = *definition();
  if (def.operandSegmentsSlot == noIndex)
    return spanWithoutSegments(def.operands, group, operandCount);
  ArrayRef<int32_t> sizes = operandSegments(this);
  unsigned start = 0;
  for (int32_t size : sizes.take_front(group))
    start += size;
  return {start, unsigned(sizes[group])};
}

void Operation::setOperandGroup(unsigned group, ValueRange values) {
  Span span = operandGroupSpan(group);
  spliceOperands(span, values);
  unsigned segmentsSlot = definition()->operandSegmentsSlot;
  if (segmentsSlot == noIndex || span.size == values.size())
    return;
  SmallVector<int32_t> sizes(operandSegments(this));
  sizes[group] = int32_t(values.size());
  setSlot(segmentsSlot, DenseI32ArrayAttr::get(context(), sizes));
}

Span Operation::resultGroupSpan(unsigned group) const {
  if (isObvious(opKind->resultLayout, group))
    return obviousSpan(opKind->resultLayout, group, resultCount);
  return spanWithoutSegments(definition()->results, group, resultCount);
}

ValueRange Operation::resultGroup(unsigned group) const {
  Span span = resultGroupSpan(group);
  return results().slice(span.start, span.size);
}

//===----------------------------------------------------------------------===//
// Attributes
//===----------------------------------------------------------------------===//

void Operation::setSlot(unsigned index, Attribute value) {
  Mutator::setSlot(this, index, value);
}

void Operation::setDiscardableDict(DictionaryAttr dictionary) {
  Mutator::setDiscardable(this, dictionary);
}

Attribute Operation::attr(StringRef name) const {
  if (std::optional<unsigned> index = opKind->findSlot(name))
    return slot(*index);
  if (auto properties = dyn_cast_if_present<DictionaryAttr>(opaqueProperties()))
    if (Attribute value = properties.lookup(name))
      return value;
  return discardable ? discardable.lookup(name) : Attribute();
}

void Operation::setAttr(StringRef name, Attribute value) {
  if (std::optional<unsigned> index = opKind->findSlot(name))
    return setSlot(*index, value);
  if (auto properties = dyn_cast_if_present<DictionaryAttr>(opaqueProperties());
      properties && properties.contains(name))
    return setSlot(0, properties.with(name, value));
  if (discardable)
    setDiscardableDict(discardable.with(name, value));
  else if (value)
    setDiscardableDict(DictionaryAttr::get(context()).with(name, value));
}

//===----------------------------------------------------------------------===//
// Walks
//===----------------------------------------------------------------------===//

void Operation::walk(function_ref<void(Operation *)> visit) {
  for (Region &region : regions())
    for (Block &block : llvm::make_early_inc_range(region))
      for (Operation *op = block.frontOrNull(); op;) {
        Operation *current = std::exchange(op, op->next());
        if (current->regionCount == 0)
          visit(current);
        else
          current->walk(visit);
      }
  visit(this);
}

bool Operation::walkPreOrder(function_ref<Walk(Operation *)> visit) {
  Walk action = visit(this);
  if (action != Walk::Advance)
    return action == Walk::SkipRegions;
  for (Region &region : regions())
    for (Block &block : llvm::make_early_inc_range(region))
      for (Operation *op = block.frontOrNull(); op;) {
        Operation *current = std::exchange(op, op->next());
        if (current->regionCount == 0 ? visit(current) == Walk::Stop
                                      : !current->walkPreOrder(visit))
          return false;
      }
  return true;
}

//===----------------------------------------------------------------------===//
// Diagnostics
//===----------------------------------------------------------------------===//

static InFlightDiagnostic emitAbout(Operation *op, Severity severity) {
  // A body that follows from the definition of its op has no locations.
  Operation *owner = op->parentOp();
  bool isImplied = op->location().isUnknown() && owner &&
                   owner->isRegistered() && owner->definition()->structure;
  InFlightDiagnostic diagnostic(op->context(), severity,
                                (isImplied ? owner : op)->location());
  diagnostic.setOperation(op);
  return diagnostic;
}

InFlightDiagnostic Operation::emitError() {
  return emitAbout(this, Severity::Error);
}

InFlightDiagnostic Operation::emitOpError() {
  return emitError() << "'" << name() << "' op ";
}

InFlightDiagnostic Operation::emitWarning() {
  return emitAbout(this, Severity::Warning);
}

InFlightDiagnostic Operation::emitRemark() {
  return emitAbout(this, Severity::Remark);
}
