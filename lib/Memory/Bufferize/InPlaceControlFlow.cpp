//===- InPlaceControlFlow.cpp - Tensors through branches and loops --------===//
//
// Where paths meet, their buffers join one class. A loop needs more: each
// carried tensor must have a buffer that nothing else uses, in every iteration.
// So an init counts as a write, and what is yielded is copied unless the loop
// owns it alone.
//
//===----------------------------------------------------------------------===//

#include "Memory/Bufferize/InPlaceAnalysis.h"

#include "cairn/Interfaces/ControlFlow.h"

using namespace cairn;

auto InPlaceAnalysis::placeOfSource(OpOperand &source) -> PlaceId {
  PlaceId copy = passedCopies.lookup(&source);
  return copy != 0 ? copy : placeOf(source.get());
}

auto InPlaceAnalysis::merge(const Slot &slot, unsigned birth) -> PlaceId {
  SmallVector<PlaceId, 2> sources;
  for (OpOperand *source : slot.sources)
    sources.push_back(placeOfSource(*source));
  if (!sources.empty() && llvm::all_equal(sources))
    return sources.front();
  PlaceId alias = addAlias(sources, birth);
  places[alias].hasNoGaps = llvm::all_of(
      sources, [&](PlaceId source) { return places[source].hasNoGaps; });
  return alias;
}

//===----------------------------------------------------------------------===//
// Ops with regions
//===----------------------------------------------------------------------===//

void InPlaceAnalysis::visitForwarding(Operation *op,
                                      ArrayRef<Operand> operands) {
  SmallVector<Slot, 2> slots = slotsOf(op, isTensor);
  bool isLoop = op->hasTrait(Trait::Loop);
  unsigned position = reads.beginOf(op);
  SmallVector<PlaceId> passed(op->numOperands()), inits(slots.size());
  for (const Operand &own : operands)
    passed[own.operand->index()] = own.place;

  // Inside the loop, a carried tensor is as good as newly allocated.
  for (auto [slot, init] : llvm::zip_equal(slots, inits)) {
    if (!isLoop || !slot.initOf(op))
      continue;
    init = passed[slot.initOf(op)->index()];
    unsigned &carriedUntil = classes[classOf(init)].carriedUntil;
    carriedUntil = std::max(carriedUntil, reads.endOf(op));
    PlaceId place = addPlace(position + 1, /*isWritable=*/true);
    for (Value target : slot.targets) {
      if (target.definingOp())
        continue;
      define(target, place);
      // What no thread inserts into must stay as it is.
      if (slot.sources.size() == 1 &&
          llvm::none_of(target.uses(), [&](OpOperand &use) {
            return reads.useOf(use).mustBeInPlace;
          }))
        places[place].isWritable = false;
    }
  }
  for (Region &region : op->regions())
    visitRegion(region, slots);
  if (isLoop)
    closeLoop(op, slots, inits);
  for (auto [slot, init] : llvm::zip_equal(slots, inits))
    if (Value result = slot.result(); result && init == 0)
      define(result, merge(slot, position));
}

void InPlaceAnalysis::closeLoop(Operation *loop, ArrayRef<Slot> slots,
                                ArrayRef<PlaceId> inits) {
  unsigned position = reads.beginOf(loop);
  auto argumentOf = [](const Slot &slot) {
    return *llvm::find_if(slot.targets, llvm::IsaPred<BlockArgument>);
  };
  auto isKept = [&](const Slot &slot, OpOperand *source) {
    return source->owner() == loop ||
           placeOf(source->get()) == placeOf(argumentOf(slot));
  };
  DenseSet<ClassId> taken;
  for (auto [slot, init] : llvm::zip_equal(slots, inits))
    if (init != 0 && llvm::all_of(slot.sources, [&](OpOperand *s) {
          return isKept(slot, s);
        }))
      taken.insert(classOf(placeOf(argumentOf(slot))));

  for (auto [slot, init] : llvm::zip_equal(slots, inits)) {
    for (OpOperand *source : slot.sources) {
      if (init == 0 || isKept(slot, source))
        continue;
      PlaceId place = placeOf(source->get());
      const Class &buffer = classes[classOf(place)];
      if (buffer.birth <= position || buffer.escape ||
          !places[place].isWritable)
        place = copyOperand(*source, true,
                            {"the next iteration may not write to its buffer"});
      else if (!taken.insert(classOf(place)).second)
        place =
            copyOperand(*source, true, {"the loop carries its buffer twice"});
      decided.changingArguments.try_emplace(argumentOf(slot), true)
          .first->second &= places[place].hasNoGaps;
    }
  }

  // The buffers of the tensors that change may have moved from one to another.
  PlaceId changing = 0;
  for (auto [slot, init] : llvm::zip_equal(slots, inits)) {
    if (init == 0)
      continue;
    PlaceId inside = placeOf(argumentOf(slot));
    unite(inside, init);
    if (!decided.changingArguments.contains(argumentOf(slot)))
      places[inside].sameAs = init;
    else if (changing != 0)
      unite(changing, inside);
    else
      changing = inside;
  }
  for (auto [slot, init] : llvm::zip_equal(slots, inits))
    if (Value result = slot.result(); result && init != 0)
      define(result, placeOf(argumentOf(slot)));
}

//===----------------------------------------------------------------------===//
// Branches
//===----------------------------------------------------------------------===//

void InPlaceAnalysis::enterBlock(Block &block) {
  unsigned position = reads.beginOf(&block);
  for (Slot &slot : slotsOf(block, isTensor)) {
    if (!reads.isLoopHeader(&block)) {
      define(slot.targets[0], merge(slot, position));
      continue;
    }
    SmallVector<PlaceId, 2> entering;
    for (OpOperand *source : slot.sources)
      if (reads.beginOf(source->owner()) < position)
        entering.push_back(placeOfSource(*source));
    define(slot.targets[0], addAlias(entering, position));
    decided.changingArguments[slot.targets[0]] = false;
  }
}

/// What is passed to the header of a loop counts as written.
void InPlaceAnalysis::leaveBlock(Operation *branch) {
  unsigned position = reads.beginOf(branch);
  DenseSet<std::pair<Block *, ClassId>> taken;
  forEachFlow(branch, [&](OpOperand &source, Value target) {
    Block *header = target.parentBlock();
    if (!isTensor(target.type()) || !reads.isLoopHeader(header))
      return;
    Operand own = {&source, {.writes = true}, placeOf(source.get())};
    SmallVector<PlaceId> views;
    own.use.reads = false;
    Conflict conflict = findConflict(own, {}, views);
    ClassId buffer = classOf(own.place);
    if (!conflict && reads.beginOf(header) <= position &&
        buffer != classOf(placeOf(target)) &&
        classes[buffer].birth < reads.beginOf(header))
      conflict = {"the next iteration may not write to its buffer"};
    if (!conflict && !taken.insert({header, buffer}).second)
      conflict = {"the loop carries its buffer twice"};
    if (conflict)
      passedCopies[&source] =
          copyOperand(source, /*needsElements=*/true, conflict);
    else
      writeInPlace(own);
  });
}
