//===- Listener.h - Hears every change to the IR --------------------------===//
//
// A listener attaches to an op that is isolated from above, and hears of every
// change to that op and to all inside it. It must not change the IR, nor attach
// or detach a listener, from within an event.
//
// Whatever comes or goes is announced once, by its outermost op or block.
// Something that moves across the edge of what a listener hears is, to that
// listener, inserted or removed.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_LISTENER_H
#define CAIRN_IR_LISTENER_H

#include "cairn/IR/Operation.h"

namespace cairn {

class Listener {
public:
  Listener() = default;
  Listener(const Listener &) = delete;
  Listener &operator=(const Listener &) = delete;
  virtual ~Listener();

  /// Starts to listen to `op`, and to it alone. Erasing `op` detaches.
  void attach(Operation *op);
  void detach();
  /// The op listened to, or null.
  Operation *root() const;

  // Sent before the change, while all is still in place.

  virtual void opErased(Operation *op) {}
  /// The op leaves, but lives on.
  virtual void opRemoved(Operation *op) {}
  virtual void blockErased(Block *block) {}
  virtual void blockRemoved(Block *block) {}
  /// Several that go at once are announced from last to first.
  virtual void argumentErased(BlockArgument argument) {}
  /// Gives the reason for the changes that follow, which are announced too.
  virtual void opReplaced(Operation *op, ValueRange replacements) {}
  virtual void valueReplaced(Value value, Value replacement) {}

  // Sent after the change.

  /// `op` is unchanged, and `copy` is unfinished and in no block. Sent for each
  /// op that is copied, nested ones too.
  virtual void opCloned(const Operation *op, Operation *copy) {}
  virtual void opInserted(Operation *op) {}
  virtual void opMoved(Operation *op, Block *oldBlock, Operation *oldNext) {}
  virtual void blockInserted(Block *block) {}
  virtual void blockMoved(Block *block, Region *oldRegion, Block *oldNext) {}
  virtual void argumentInserted(BlockArgument argument) {}
  /// Either value may be null.
  virtual void operandChanged(OpOperand &operand, Value oldValue) {}
  /// The operands in `span` stand where a different number of others did.
  virtual void operandsSpliced(Operation *op, Span span, ValueRange oldValues) {
  }
  virtual void successorChanged(BlockOperand &edge, Block *oldBlock) {}
  virtual void slotChanged(Operation *op, unsigned slot, Attribute oldValue) {}
  /// The old dictionary is null if it was empty.
  virtual void discardableAttrsChanged(Operation *op,
                                       DictionaryAttr oldDictionary) {}
  virtual void typeChanged(Value value, Type oldType) {}
  virtual void locationChanged(Operation *op, Location oldLocation) {}
  virtual void argumentLocationChanged(BlockArgument argument,
                                       Location oldLocation) {}

private:
  friend struct detail::Mutator;
  friend struct detail::Scope;

  detail::Scope *scope = nullptr;
  Listener *nextListener = nullptr;
};

} // namespace cairn

#endif // CAIRN_IR_LISTENER_H
