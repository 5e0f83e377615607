//===- Builder.h - Creates ops at an insertion point ----------------------===//
//
// A builder is a place and a location, and is cheap to copy. Generated code
// uses it as in `arith::AddIOp::create(builder, lhs, rhs)`. It tells nobody
// anything: listeners hear of a new op because it was inserted.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_BUILDER_H
#define CAIRN_IR_BUILDER_H

#include "cairn/IR/Operation.h"

namespace cairn {

class Builder {
public:
  /// Leaves new ops in no block.
  explicit Builder(Context &context, Location location = Location())
      : owner(&context), loc(location) {}
  /// Inserts before `op`, with its location.
  explicit Builder(Operation *op)
      : owner(&op->context()), parent(op->block()), before(op),
        loc(op->location()) {}
  /// Inserts after `op`, with its location.
  static Builder after(Operation *op) {
    Builder builder(op);
    builder.setInsertionPointAfter(op);
    return builder;
  }
  static Builder atStart(Block &block, Location location) {
    Builder builder(block.context(), location);
    builder.setInsertionPointToStart(block);
    return builder;
  }
  static Builder atEnd(Block &block, Location location) {
    Builder builder(block.context(), location);
    builder.setInsertionPointToEnd(block);
    return builder;
  }

  Context &context() const { return *owner; }
  Location location() const { return loc; }
  void setLocation(Location location) { loc = location; }

  Block *block() const { return parent; }
  /// The op that new ops go before, or null for the end of the block. Erasing
  /// or moving that op leaves the builder without a place.
  Operation *insertionPoint() const { return before; }
  void setInsertionPoint(Block *block, Operation *op) {
    parent = block;
    before = op;
  }
  void setInsertionPoint(Operation *op) { setInsertionPoint(op->block(), op); }
  void setInsertionPointAfter(Operation *op) {
    setInsertionPoint(op->block(), op->next());
  }
  void setInsertionPointAfterValue(Value value) {
    if (Operation *op = value.definingOp())
      setInsertionPointAfter(op);
    else
      setInsertionPointToStart(*value.parentBlock());
  }
  void setInsertionPointToStart(Block &block) {
    setInsertionPoint(&block, block.frontOrNull());
  }
  void setInsertionPointToEnd(Block &block) {
    setInsertionPoint(&block, nullptr);
  }

  Operation *insert(Operation *op) const {
    if (parent)
      op->moveTo(*parent, before);
    return op;
  }
  Operation *create(OperationState &state) const {
    return insert(Operation::create(state));
  }
  /// Creates any op from its parts. `slots` may be short, and may hold nulls
  /// where the default will do.
  Operation *create(const OpDef &def, TypeRange resultTypes,
                    ValueRange operands, ArrayRef<Attribute> slots = {},
                    ArrayRef<Block *> successors = {}) const;
  Operation *clone(const Operation &op, IRMapping &mapping) const {
    return insert(op.clone(mapping));
  }

private:
  Context *owner;
  Block *parent = nullptr;
  Operation *before = nullptr;
  Location loc;
};

} // namespace cairn

#endif // CAIRN_IR_BUILDER_H
