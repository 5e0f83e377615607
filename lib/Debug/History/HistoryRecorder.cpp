//===- HistoryRecorder.cpp - Builds a history by listening ----------------===//

#include "Debug/History/HistoryRecorder.h"

using namespace cairn;

HistoryRecorder::HistoryRecorder(Operation *root,
                                 const InputPositions *positions,
                                 uint64_t limit)
    : RewriteCounter(root, limit) {
  // An implicit module has no text, so it starts where its first op does.
  Location start;
  root->walkPreOrder([&](Operation *op) {
    start = positions ? positions->lookup(op) : op->location();
    return start.isUnknown() ? Walk::Advance : Walk::Stop;
  });
  addInputOp(root, start, positions);
  recorded.isRootImplicit = positions && positions->lookup(root).isUnknown();
}

void HistoryRecorder::addInputOp(Operation *op, Location position,
                                 const InputPositions *positions) {
  Location own = positions ? positions->lookup(op) : op->location();
  if (!own.isUnknown())
    position = own;
  add(op, position);
  for (Region &region : op->regions())
    for (Block &block : region)
      for (Operation &nested : block)
        addInputOp(&nested, position, positions);
}

OpNumber HistoryRecorder::add(Operation *op, Location input) {
  recorded.ops.push_back({op->name(), input});
  fates.push_back(0);
  numbers[op] = recorded.ops.size();
  return numberOf(op);
}

uint8_t &HistoryRecorder::fate(OpNumber op) {
  noteChange();
  if (fates[op] == 0)
    touched.push_back(op);
  return fates[op];
}

//===----------------------------------------------------------------------===//
// Events
//===----------------------------------------------------------------------===//

/// `withParent` says that `op` has only come back along with the op around it.
void HistoryRecorder::arrive(Operation *op, bool withParent) {
  bool isBack = isKnown(op);
  if (isBack) {
    uint8_t &bits = fate(numberOf(op));
    bits = (bits & ~Gone) | (withParent ? 0 : Moved);
  } else {
    OpNumber number = add(op, Location());
    fate(number) = Created;
    for (Value operand : op->operands())
      if (operand && isKnown(operand.definingOp()))
        createdInputs.insert(numberOf(operand.definingOp()));
    containers.push_back({numberOf(op->parentOp()), number});
    if (OpNumber original = originals.lookup(op))
      copies.push_back({original - 1, number});
  }
  for (Region &region : op->regions())
    for (Block &block : region)
      for (Operation &nested : block)
        arrive(&nested, isBack);
}

void HistoryRecorder::opErased(Operation *op) {
  op->walk([&](Operation *nested) { fate(numberOf(nested)) |= Gone; });
}

void HistoryRecorder::blockErased(Block *block) {
  opChanged(block->parentOp());
  for (Operation &op : *block)
    opErased(&op);
}

void HistoryRecorder::opMoved(Operation *op, Block *, Operation *) {
  fate(numberOf(op)) |= Moved;
}

void HistoryRecorder::blockInserted(Block *block) {
  opChanged(block->parentOp());
  for (Operation &op : *block)
    arrive(&op, false);
}

void HistoryRecorder::blockMoved(Block *block, Region *, Block *) {
  opChanged(block->parentOp());
  for (Operation &op : *block)
    fate(numberOf(&op)) |= Moved;
}

void HistoryRecorder::opChanged(Operation *op) {
  fate(numberOf(op)) |= Changed;
}

void HistoryRecorder::opCloned(const Operation *op, Operation *copy) {
  originals[copy] = numbers.lookup(const_cast<Operation *>(op));
}

void HistoryRecorder::opReplaced(Operation *op, ValueRange replacements) {
  for (auto [result, replacement] : llvm::zip(op->results(), replacements))
    valueReplaced(result, replacement);
}

void HistoryRecorder::valueReplaced(Value value, Value replacement) {
  Operation *from = value.definingOp();
  if (!isKnown(from) || !replacement)
    return;
  Operation *def = replacement.definingOp();
  Operation *to = def ? def : replacement.parentBlock()->parentOp();
  if (isKnown(to) && to != from)
    (def ? replacedByOp : replacedByArgument)
        .push_back({numberOf(from), numberOf(to)});
}

//===----------------------------------------------------------------------===//
// Steps
//===----------------------------------------------------------------------===//

static void sortAndUnique(SmallVectorImpl<Descent> &pairs) {
  auto key = [](Descent pair) { return std::pair(pair.from, pair.to); };
  llvm::sort(pairs, [&](Descent a, Descent b) { return key(a) < key(b); });
  pairs.erase(llvm::unique(pairs, [&](Descent a,
                                      Descent b) { return key(a) == key(b); }),
              pairs.end());
}

void HistoryRecorder::addDescents(HistoryStep &step) const {
  auto isNew = [&](OpNumber op) { return (fates[op] & Created) != 0; };
  auto isFleeting = [&](OpNumber op) {
    return isNew(op) && (fates[op] & Gone);
  };
  auto lasts = [&](Descent pair) {
    return !isNew(pair.from) && !isFleeting(pair.to);
  };
  llvm::copy_if(replacedByOp, std::back_inserter(step.replaced), lasts);
  step.descents.append(step.replaced);
  llvm::copy_if(replacedByArgument, std::back_inserter(step.replaced), lasts);
  sortAndUnique(step.replaced);
  llvm::copy_if(copies, std::back_inserter(step.descents), lasts);

  // An input that the replacement does without has been folded into it.
  if (step.rewrite.number != 0 && step.replaced.size() == 1 &&
      step.replaced.front().from == subject && isNew(step.replaced.front().to))
    for (OpNumber input : subjectInputs)
      if (!createdInputs.contains(input))
        step.descents.push_back({input, step.replaced.front().to});

  // With no subject, a new op comes from the nearest old one around it.
  DenseMap<OpNumber, OpNumber> sources;
  for (Descent pair : containers) {
    OpNumber source = subject.value_or(sources.lookup_or(pair.from, pair.from));
    sources[pair.to] = source;
    if (!isFleeting(pair.to))
      step.descents.push_back({source, pair.to});
  }
  sortAndUnique(step.descents);
}

void HistoryRecorder::closeStep(const RewriteInfo &rewrite) {
  HistoryStep &step = recorded.steps.emplace_back();
  step.rewrite = rewrite;
  step.passIndex = passIndex;
  addDescents(step);

  llvm::sort(touched);
  for (OpNumber op : touched) {
    uint8_t bits = std::exchange(fates[op], 0);
    if (bits & (Created | Gone)) {
      if (!(bits & Gone))
        step.created.push_back(op);
      else if (!(bits & Created))
        step.erased.push_back(op);
      continue;
    }
    if (bits & Changed)
      step.changed.push_back(op);
    if (bits & Moved)
      step.moved.push_back(op);
  }
  touched.clear();
  createdInputs.clear();
  for (auto *list : {&copies, &containers, &replacedByOp, &replacedByArgument})
    list->clear();
}

void HistoryRecorder::closeUnnamedStep() {
  subject.reset();
  if (!touched.empty())
    closeStep({currentPass(), currentPass(), Location()});
}

void HistoryRecorder::rewriteBegan(Operation *op) {
  closeUnnamedStep();
  subjectInputs.clear();
  if (!isKnown(op))
    return;
  subject = numberOf(op);
  for (Value operand : op->operands())
    if (operand && isKnown(operand.definingOp()))
      subjectInputs.push_back(numberOf(operand.definingOp()));
}

void HistoryRecorder::endPass() {
  closeUnnamedStep();
  ++passIndex;
  if (afterPass)
    afterPass(currentPass());
}
