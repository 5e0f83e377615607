//===- InPlaceAnalysis.cpp - Decides which updates need no copy -----------===//

#include "Memory/Bufferize/InPlaceAnalysis.h"

#include "cairn/Interfaces/Calls.h"
#include "cairn/Pass/Pass.h"
#include "cairn/Rewrite/NamedRewrite.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace cairn;

/// An op with more operands than this in one buffer writes none of them in
/// place.
static constexpr size_t maxAliasedOperands = 32;

InPlaceAnalysis::InPlaceAnalysis(const ModuleBufferizer &module,
                                 Operation *root, bool copiesBeforeWrites)
    : module(module), root(root), copiesBeforeWrites(copiesBeforeWrites),
      reads(module, root) {
  for (Region &region : root->regions()) {
    for (Value argument : region.arguments())
      if (isTensor(argument.type()))
        define(argument,
               addPlace(0, module.isWritableArgument(root, argument.index())));
    visitRegion(region);
  }
}

//===----------------------------------------------------------------------===//
// The walk
//===----------------------------------------------------------------------===//

/// The arguments of its entry block that are in none of `slots` come from some
/// op that stays on tensors.
void InPlaceAnalysis::visitRegion(Region &region, ArrayRef<Slot> slots) {
  if (region.empty())
    return;
  Operation *parent = region.parentOp();
  bool isArm = parent->hasTrait(Trait::RegionsRunOnce);
  bool isInSequence =
      isArm || parent == root || parent->hasTrait(Trait::Terminator) ||
      (parent->hasTrait(Trait::Loop) && !parent->hasTrait(Trait::ParallelLoop));
  llvm::SaveAndRestore outer(
      parallelSince, isInSequence ? parallelSince : reads.beginOf(parent));
  if (isArm)
    arms.push_back(
        {reads.endOfRegion(&region.front()) + 1, reads.endOf(parent)});
  for (const Slot &slot : slots)
    for (Value target : slot.targets)
      if (target.parentBlock() == &region.front() && !slot.initOf(parent))
        define(target, merge(slot, reads.beginOf(parent)));
  for (Block *block : blocksInOrder(region)) {
    if (!block->isEntry())
      enterBlock(*block);
    for (Operation &op : *block)
      visitOp(&op);
  }
  if (isArm)
    arms.pop_back();
}

void InPlaceAnalysis::visitOp(Operation *op) {
  auto visitRegions = [&] {
    if (!op->hasTrait(Trait::IsolatedFromAbove))
      for (Region &region : op->regions())
        visitRegion(region);
  };
  Treatment treatment = reads.treatmentOf(op);
  if (treatment == Treatment::None)
    return visitRegions();
  if (treatment == Treatment::Forwarding && op->numSuccessors() != 0)
    return leaveBlock(op);

  SmallVector<Operand, 4> operands;
  for (OpOperand &operand : op->opOperands()) {
    if (!isTensor(operand.get().type()))
      continue;
    operands.push_back(
        {&operand, reads.useOf(operand), placeOf(operand.get())});
    operands.back().use.reads &= !tensors[operand.get()].isUninitialized;
  }
  decideWrites(op, operands);
  if (module.options.testAnalysisOnly && !operands.empty())
    mark(op);
  if (treatment == Treatment::Forwarding)
    return visitForwarding(op, operands);
  if (treatment == Treatment::Call)
    return defineCallResults(op, operands);
  if (treatment == Treatment::Return)
    return returns.push_back(op);
  visitRegions();

  unsigned position = reads.beginOf(op);
  for (const Operand &own : operands) {
    if (own.use.escapes) {
      pin(own.place);
      classes[classOf(own.place)].escape = op;
    }
    if (Value result = own.use.result)
      define(result,
             own.use.isSameBuffer ? own.place
                                  : addView(*own.operand, own.place),
             !own.use.writes && tensors[own.operand->get()].isUninitialized);
  }
  for (Value result : op->results()) {
    if (!isTensor(result.type()) || tensors[result].place != 0)
      continue;
    if (treatment == Treatment::Unknown) {
      // Whoever bufferizes it later may leave the result in an operand's
      // buffer.
      PlaceId place = addPlace(position, /*isWritable=*/false);
      for (const Operand &own : operands)
        unite(place, own.place);
      define(result, place);
      continue;
    }
    auto kindOf = op->interface<Bufferizable>()->kindOf;
    NewTensor kind = kindOf ? kindOf(result) : NewTensor::Allocated;
    bool isNew =
        kind == NewTensor::Allocated || kind == NewTensor::Uninitialized;
    define(result,
           addPlace(isNew ? position : 0, kind != NewTensor::ReadOnly, isNew),
           kind == NewTensor::Uninitialized);
  }
}

//===----------------------------------------------------------------------===//
// Writes
//===----------------------------------------------------------------------===//

auto InPlaceAnalysis::findConflict(Operand &written,
                                   ArrayRef<Operand *> sameClass,
                                   SmallVectorImpl<PlaceId> &views)
    -> Conflict {
  Operation *op = written.operand->owner();
  ClassId buffer = classOf(written.place);
  if (copiesBeforeWrites)
    return {"the options ask for a copy before each write"};
  if (!places[written.place].isWritable)
    return {"its buffer may not be written"};
  if (classes[buffer].escape)
    return {"its buffer has been handed out", classes[buffer].escape};
  if (reads.beginOf(op) < classes[buffer].carriedUntil)
    return {"a loop around it carries another tensor in its buffer"};
  if (classes[buffer].birth < parallelSince)
    return {"its buffer would be shared between threads"};
  if (sameClass.size() > maxAliasedOperands)
    return {"other operands are in its buffer"};

  // If the old elements are not needed, a new buffer costs no copy.
  SmallVectorImpl<PlaceId> *copiedViews = written.use.reads ? &views : nullptr;
  const auto *model = op->interface<Bufferizable>();
  for (Operand *other : sameClass) {
    bool isWrittenToo = other < &written && other->use.writes;
    if (other == &written || classOf(other->place) != buffer ||
        (!other->use.reads && !isWrittenToo))
      continue;
    if (!other->use.writes && other->place == written.place && model &&
        model->readsBeforeWriting &&
        model->readsBeforeWriting(*other->operand, *written.operand))
      continue;
    if (other->use.writes || !copiedViews ||
        findDetachable(other->place, written.place) == 0)
      return {"another operand is in its buffer"};
    views.push_back(other->place);
  }
  return findLaterRead(written.place, reads.beginOf(op), copiedViews);
}

void InPlaceAnalysis::writeInPlace(Operand &written) {
  pin(written.place);
  classes[classOf(written.place)].isWritten = true;
  if (module.options.pass)
    module.options.pass->count(OneShotBufferizeStatistics::numTensorInPlace);
}

auto InPlaceAnalysis::copyOperand(OpOperand &operand, bool needsElements,
                                  Conflict why) -> PlaceId {
  Operation *op = operand.owner();
  needsElements &= !tensors[operand.get()].isUninitialized;
  decided.copiedOperands[&operand] = needsElements;
  if (module.options.pass)
    module.options.pass->count(OneShotBufferizeStatistics::numTensorOutOfPlace);
  if (module.options.remarks) {
    InFlightDiagnostic remark = op->emitRemark();
    remark << "operand #" << operand.index() << " of '" << op->name() << "' "
           << (needsElements ? "is copied" : "gets a new buffer") << ", since "
           << why.reason;
    if (why.other)
      remark.attachNote(why.other->location())
          << "by this '" << why.other->name() << "'";
  }
  return addPlace(reads.beginOf(op), /*isWritable=*/true, /*hasNoGaps=*/true);
}

void InPlaceAnalysis::decideWrites(Operation *op,
                                   MutableArrayRef<Operand> operands) {
  if (llvm::none_of(operands,
                    [](const Operand &own) { return own.use.writes; }))
    return;
  llvm::SmallDenseMap<ClassId, SmallVector<Operand *, 2>, 4> byClass;
  for (Operand &own : operands)
    byClass[classOf(own.place)].push_back(&own);

  for (Operand &own : operands) {
    if (!own.use.writes)
      continue;
    ClassId buffer = classOf(own.place);
    if (OpOperand *source = own.use.sliceSource) {
      PlaceId from = placeOf(source->get());
      if (places[from].parent == own.place &&
          isWithinSlice(from, own.place, own.use.slice)) {
        pin(from);
        // The slice may have been updated in a clone, and must be copied back.
        if (!classes[buffer].mayBeCloned || !classes[buffer].isWritten ||
            !places[own.place].isWritable)
          decided.inPlaceAlready.insert(op);
        continue;
      }
      if (own.use.mustBeInPlace && classOf(from) == buffer)
        copyOperand(*source, /*needsElements=*/true,
                    {"it overlaps its destination"});
    }
    if (own.use.mustBeInPlace) {
      writeInPlace(own);
      continue;
    }

    SmallVector<PlaceId, 2> views;
    Conflict conflict = findConflict(own, byClass.lookup(buffer), views);
    if (!conflict) {
      if (NamedRewrite rewrite{op, "bufferize-in-place"}) {
        for (PlaceId view : views)
          detach(view, op);
        if (!views.empty())
          for (Value tensor : std::exchange(classes[buffer].live, {}))
            classes[classOf(placeOf(tensor))].live.push_back(tensor);
        writeInPlace(own);
        // Only a rewrite that changes the IR gets a number.
        if (op->context().rewriteTracker()) {
          op->removeAttr(inPlaceAttrName);
          mark(op);
        }
        continue;
      }
      conflict = {"its rewrite was left out"};
    }
    own.place = copyOperand(*own.operand, own.use.reads, conflict);
  }
}

void InPlaceAnalysis::mark(Operation *op) {
  SmallVector<Attribute> marks;
  for (OpOperand &operand : op->opOperands())
    marks.push_back(StringAttr::get(
        op->context(), !isTensor(operand.get().type())             ? "none"
                       : decided.copiedOperands.contains(&operand) ? "false"
                                                                   : "true"));
  op->setAttr(inPlaceAttrName, ArrayAttr::get(op->context(), marks));
}

//===----------------------------------------------------------------------===//
// Functions and calls
//===----------------------------------------------------------------------===//

void InPlaceAnalysis::defineCallResults(Operation *call,
                                        ArrayRef<Operand> operands) {
  const FunctionSummary &summary = module.summaryOf(call);
  llvm::SmallDenseMap<unsigned, SmallVector<PlaceId, 1>, 4> groups;
  SmallVector<PlaceId> passed(call->numOperands());
  for (const Operand &own : operands) {
    passed[own.operand->index()] = own.place;
    groups[summary.arguments[own.operand->index()].group].push_back(own.place);
  }
  for (auto [result, known] :
       llvm::zip_equal(call->results(), summary.results)) {
    if (!isTensor(result.type()))
      continue;
    // The call may be given a copy in the layout that the callee needs.
    bool isInArgument = known.argument && !module.hasPlainBoundary(
                                              CallLike(call).resolveCallee());
    SmallVector<PlaceId, 1> &group = groups[known.group];
    if (isInArgument) {
      classes[classOf(passed[*known.argument])].mayBeCloned = true;
      define(result, passed[*known.argument]);
      continue;
    }
    PlaceId place = addAlias(group, reads.beginOf(call));
    group.assign(1, addAlias(place, reads.beginOf(call)));
    places[place].isWritable &= known.isWritable;
    define(result, place);
  }
}

FunctionSummary InPlaceAnalysis::summarize() {
  FunctionSummary summary;
  DenseMap<PlaceId, unsigned> argumentIn;
  ValueRange arguments = root->region().arguments();
  for (Value argument : arguments)
    if (isTensor(argument.type()))
      argumentIn[placeOf(argument)] = argument.index();

  SmallVector<PlaceId> returned;
  for (unsigned i = 0; !returns.empty() && i != returns[0]->numOperands();
       ++i) {
    Slot slot;
    for (Operation *exit : returns)
      if (isTensor(exit->operand(i).type()))
        slot.sources.push_back(&exit->opOperand(i));
    returned.push_back(slot.sources.empty() ? 0 : merge(slot, 0));
  }
  for (PlaceId place : returned) {
    FunctionSummary::Result &result = summary.results.emplace_back();
    if (place == 0)
      continue;
    result = {classOf(place),
              places[place].isWritable && !classes[classOf(place)].escape};
    if (auto found = argumentIn.find(place); found != argumentIn.end())
      result.argument = found->second;
  }
  for (Value argument : arguments) {
    ClassId buffer = isTensor(argument.type()) ? classOf(placeOf(argument)) : 0;
    summary.arguments.push_back(
        {!reads.of(argument).empty(), classes[buffer].isWritten, buffer});
  }
  return summary;
}
