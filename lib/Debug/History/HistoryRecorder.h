//===- HistoryRecorder.h - Builds a history by listening ------------------===//
//
// It never looks at locations, so it is right when they are all unknown. What a
// pass changes outside any named rewrite becomes a step named after the pass.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_HISTORY_HISTORYRECORDER_H
#define CAIRN_LIB_DEBUG_HISTORY_HISTORYRECORDER_H

#include "Debug/History/History.h"
#include "cairn/IR/SideTable.h"

namespace cairn {

/// Where ops start in the input, as the parser told it.
using InputPositions = SideTable<Operation *, Location>;

class HistoryRecorder : public RewriteCounter {
public:
  /// An op that `positions` lacks counts as starting where its parent does.
  /// Without `positions`, the ops' locations stand in.
  HistoryRecorder(Operation *root, const InputPositions *positions,
                  uint64_t limit = UINT64_MAX);

  const History &history() const { return recorded; }
  /// `op` is, or was, inside the root.
  OpNumber numberOf(Operation *op) const { return numbers.lookup(op) - 1; }

  /// Called at the end of each pass, with its name.
  std::function<void(StringRef)> afterPass;

  void endPass() override;

private:
  /// What the open step has done to an op.
  enum Fate : uint8_t { Created = 1, Changed = 2, Moved = 4, Gone = 8 };

  void addInputOp(Operation *op, Location position,
                  const InputPositions *positions);
  OpNumber add(Operation *op, Location input);
  bool isKnown(Operation *op) const { return op && numbers.lookup(op) != 0; }
  uint8_t &fate(OpNumber op);
  void arrive(Operation *op, bool withParent);
  void closeStep(const RewriteInfo &rewrite);
  void closeUnnamedStep();
  void addDescents(HistoryStep &step) const;

  void rewriteBegan(Operation *op) override;
  void rewriteApplied(const RewriteInfo &rewrite) override {
    closeStep(rewrite);
  }
  void opErased(Operation *op) override;
  void blockErased(Block *block) override;
  void opInserted(Operation *op) override { arrive(op, false); }
  void opMoved(Operation *op, Block *, Operation *) override;
  void blockInserted(Block *block) override;
  void blockMoved(Block *block, Region *, Block *) override;
  void opChanged(Operation *op) override;
  void opCloned(const Operation *op, Operation *copy) override;
  void opReplaced(Operation *op, ValueRange replacements) override;
  void valueReplaced(Value value, Value replacement) override;

  History recorded;
  /// Each number plus one.
  SideTable<Operation *, OpNumber> numbers;
  /// For a copy that has not been inserted yet: its original's number plus one.
  SideTable<const Operation *, OpNumber> originals;
  unsigned passIndex = 0;

  // The open step.
  std::optional<OpNumber> subject;
  /// What defines the subject's operands, and those of the created ops.
  SmallVector<OpNumber> subjectInputs;
  DenseSet<OpNumber> createdInputs;
  std::vector<uint8_t> fates;
  std::vector<OpNumber> touched;
  SmallVector<Descent> copies;
  /// From the op around each created one, in case nothing better is known.
  SmallVector<Descent> containers;
  SmallVector<Descent> replacedByOp;
  SmallVector<Descent> replacedByArgument;
};

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_HISTORY_HISTORYRECORDER_H
