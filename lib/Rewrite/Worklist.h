//===- Worklist.h - The ops that a rewrite may have affected --------------===//
//
// A stack that fills itself by listening, and forgets ops that are erased.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_REWRITE_WORKLIST_H
#define CAIRN_LIB_REWRITE_WORKLIST_H

#include "cairn/IR/Listener.h"
#include "cairn/IR/SideTable.h"

#include <vector>

namespace cairn {

/// Holds ops inside `root`, but none inside a nested isolated op.
class Worklist final : public Listener {
public:
  explicit Worklist(Operation *root) : top(root) { attach(root); }

  /// Starts over with these ops, of which the last comes first.
  void reset(std::vector<Operation *> ops);
  /// Null once nothing is left.
  Operation *pop();

  /// Counts the changes heard.
  uint64_t numChanges() const { return changes; }
  /// While paused, changes are counted but no op is added.
  void setPaused(bool pause) { paused = pause; }

private:
  /// Where an op is, plus one; zero if it is not there.
  struct Position {
    uint32_t inStack = 0;
    uint32_t inParents = 0;
  };

  void push(Operation *op);
  void pushParents(Operation *op);
  void pushWithNested(Operation *op);
  void noteChanged(Operation *op);
  void noteUseDropped(Value value);
  void forget(Operation *op);

  void opErased(Operation *op) override;
  void opRemoved(Operation *op) override { opErased(op); }
  void blockErased(Block *block) override;
  void blockRemoved(Block *block) override { blockErased(block); }
  void opInserted(Operation *op) override;
  void opMoved(Operation *op, Block *, Operation *) override {
    noteChanged(op);
  }
  void blockInserted(Block *block) override;
  void blockMoved(Block *block, Region *, Block *) override {
    noteChanged(block->parentOp());
  }
  void argumentInserted(BlockArgument argument) override {
    noteChanged(argument.owner()->parentOp());
  }
  void argumentErased(BlockArgument argument) override {
    noteChanged(argument.owner()->parentOp());
  }
  void operandChanged(OpOperand &operand, Value oldValue) override;
  void operandsSpliced(Operation *op, Span, ValueRange oldValues) override;
  void successorChanged(BlockOperand &edge, Block *) override {
    noteChanged(edge.owner());
  }
  void slotChanged(Operation *op, unsigned, Attribute) override {
    noteChanged(op);
  }
  void discardableAttrsChanged(Operation *op, DictionaryAttr) override {
    noteChanged(op);
  }
  void typeChanged(Value value, Type) override;

  Operation *top;
  /// An erased op leaves a null.
  std::vector<Operation *> stack;
  /// Ops with a change inside. They wait until the stack is empty, because
  /// looking at one again may take time for all that it holds.
  std::vector<Operation *> parents;
  SideTable<Operation *, Position> positions;
  uint64_t changes = 0;
  bool paused = false;
};

} // namespace cairn

#endif // CAIRN_LIB_REWRITE_WORKLIST_H
