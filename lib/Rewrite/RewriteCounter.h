//===- RewriteCounter.h - Numbers the rewrites that change something ------===//
//
// Optional rewrites are numbered from one, the same on every run, and those
// past a limit are refused. That is all that bisection needs; history builds on
// it by overriding the events.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_REWRITE_REWRITECOUNTER_H
#define CAIRN_LIB_REWRITE_REWRITECOUNTER_H

#include "cairn/IR/Listener.h"
#include "cairn/Rewrite/NamedRewrite.h"

namespace cairn {

struct RewriteInfo {
  /// Both last as long as the pass and its patterns do.
  StringRef pass;
  StringRef name;
  /// Of the op that the rewrite was about.
  Location location;
  /// Zero for one that cannot be skipped.
  uint64_t number = 0;
};

/// Is the context's tracker for as long as it lives.
class RewriteCounter : public RewriteTracker, public Listener {
public:
  /// `root` is isolated from above, and holds all that the passes change.
  explicit RewriteCounter(Operation *root, uint64_t limit = UINT64_MAX);
  ~RewriteCounter() override;

  /// How many optional rewrites have changed something.
  uint64_t count() const { return latest.number; }
  /// The last of them, if `count` is not zero.
  const RewriteInfo &last() const { return latest; }

  void beginPass(StringRef name) override { pass = name; }
  void endPass() override {}
  bool beginRewrite(Operation *op, StringRef name, bool isOptional) override;
  void endRewrite() override;

protected:
  /// An outermost rewrite is about to be tried on `op`.
  virtual void rewriteBegan(Operation *op) {}
  /// It is over, and has changed something.
  virtual void rewriteApplied(const RewriteInfo &rewrite) {}

  StringRef currentPass() const { return pass; }
  void noteChange() { changed = true; }

  void opErased(Operation *) override { noteChange(); }
  void opRemoved(Operation *op) override { opErased(op); }
  void blockErased(Block *) override { noteChange(); }
  void blockRemoved(Block *block) override { blockErased(block); }
  void opInserted(Operation *) override { noteChange(); }
  void opMoved(Operation *, Block *, Operation *) override { noteChange(); }
  void blockInserted(Block *) override { noteChange(); }
  void blockMoved(Block *, Region *, Block *) override { noteChange(); }
  /// Any other change, to `op` or to the arguments of its blocks.
  virtual void opChanged(Operation *op) { noteChange(); }

private:
  void argumentChanged(Value argument) {
    opChanged(argument.parentBlock()->parentOp());
  }
  void argumentErased(BlockArgument value) final { argumentChanged(value); }
  void argumentInserted(BlockArgument value) final { argumentChanged(value); }
  void argumentLocationChanged(BlockArgument value, Location) final {
    argumentChanged(value);
  }
  void typeChanged(Value value, Type) final {
    Operation *op = value.definingOp();
    op ? opChanged(op) : argumentChanged(value);
  }
  void operandChanged(OpOperand &use, Value) final { opChanged(use.owner()); }
  void operandsSpliced(Operation *op, Span, ValueRange) final { opChanged(op); }
  void successorChanged(BlockOperand &edge, Block *) final {
    opChanged(edge.owner());
  }
  void slotChanged(Operation *op, unsigned, Attribute) final { opChanged(op); }
  void discardableAttrsChanged(Operation *op, DictionaryAttr) final {
    opChanged(op);
  }
  void locationChanged(Operation *op, Location) final { opChanged(op); }

  Context &context;
  RewriteTracker *outer;
  uint64_t limit;
  StringRef pass;
  RewriteInfo current;
  RewriteInfo latest;
  unsigned depth = 0;
  bool changed = false;
};

} // namespace cairn

#endif // CAIRN_LIB_REWRITE_REWRITECOUNTER_H
