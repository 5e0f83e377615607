//===- ListenerReplayTest.cpp - Listeners miss nothing --------------------===//
//
// Changes IR at random through the public API. A listener repeats what it hears
// on a copy, which must then equal the original.
//
//===----------------------------------------------------------------------===//

#include "IR/IRTest.h"
#include "cairn/IR/IRMapping.h"
#include "cairn/IR/Listener.h"
#include "llvm/ADT/BitVector.h"

#include <random>

using namespace cairn;

namespace {

/// Keeps a copy of an op equal to it, by events alone.
class Mirror : public Listener {
public:
  explicit Mirror(Operation *original) : copy(original->clone(mapping)) {
    pair(original, copy);
    attach(original);
  }

  Operation *result() const { return copy; }

private:
  void pair(Operation *op, Operation *twin) {
    ops[op] = twin;
    for (auto [region, twinRegion] : llvm::zip(op->regions(), twin->regions()))
      for (auto [block, twinBlock] : llvm::zip(region, twinRegion))
        for (auto [nested, twinNested] : llvm::zip(block, twinBlock))
          pair(&nested, &twinNested);
  }
  Value twin(Value value) { return value ? mapping.lookup(value) : Value(); }
  Block *twin(Block *block) { return block ? mapping.lookup(block) : nullptr; }
  Operation *twin(Operation *op) { return ops.lookup(op); }
  void place(Operation *op) {
    twin(op)->moveTo(*twin(op->block()), twin(op->next()));
  }
  void place(Block *block) {
    twin(block)->moveTo(
        twin(block->parentOp())->region(block->parent()->index()),
        twin(block->next()));
  }
  /// An address may have been another object's, so nothing old is trusted.
  Operation *copyOf(Operation *op) {
    Operation *result = op->clone(mapping);
    pair(op, result);
    return result;
  }

  void opErased(Operation *op) override { twin(op)->erase(); }
  void opRemoved(Operation *op) override { twin(op)->erase(); }
  void blockErased(Block *block) override { twin(block)->erase(); }
  void blockRemoved(Block *block) override { twin(block)->erase(); }
  void argumentErased(BlockArgument argument) override {
    twin(argument.owner())->eraseArgument(argument.index());
  }
  void opInserted(Operation *op) override {
    copyOf(op);
    place(op);
  }
  void opMoved(Operation *op, Block *, Operation *) override { place(op); }
  void blockInserted(Block *block) override {
    Block *result = Block::create(block->context());
    mapping.map(block, result);
    for (Value argument : block->arguments())
      mapping.map(argument,
                  result->addArgument(argument.type(), argument.location()));
    for (Operation &op : *block)
      copyOf(&op)->moveTo(*result);
    place(block);
  }
  void blockMoved(Block *block, Region *, Block *) override { place(block); }
  void argumentInserted(BlockArgument argument) override {
    mapping.map(argument,
                twin(argument.owner())
                    ->insertArgument(argument.index(), argument.type(),
                                     argument.location()));
  }
  void operandChanged(OpOperand &operand, Value) override {
    twin(operand.owner())->setOperand(operand.index(), twin(operand.get()));
  }
  void operandsSpliced(Operation *op, Span span, ValueRange old) override {
    SmallVector<Value> values;
    for (Value value : op->operands().slice(span.start, span.size))
      values.push_back(twin(value));
    twin(op)->spliceOperands({span.start, unsigned(old.size())}, values);
  }
  void successorChanged(BlockOperand &edge, Block *) override {
    twin(edge.owner())->setSuccessor(edge.index(), twin(edge.get()));
  }
  void slotChanged(Operation *op, unsigned slot, Attribute old) override {
    EXPECT_EQ(twin(op)->slot(slot), old);
    twin(op)->setSlot(slot, op->slot(slot));
  }
  void discardableAttrsChanged(Operation *op, DictionaryAttr old) override {
    EXPECT_EQ(twin(op)->discardableDict(), old);
    twin(op)->setDiscardableDict(op->discardableDict());
  }
  void typeChanged(Value value, Type old) override {
    EXPECT_EQ(twin(value).type(), old);
    twin(value).setType(value.type());
  }
  void locationChanged(Operation *op, Location) override {
    twin(op)->setLocation(op->location());
  }
  void argumentLocationChanged(BlockArgument argument, Location) override {
    cast<BlockArgument>(twin(argument)).setLocation(argument.location());
  }

  IRMapping mapping;
  DenseMap<Operation *, Operation *> ops;
  Operation *copy;
};

/// Makes one random change at a time. The IR need not stay valid.
class Shaker {
public:
  Shaker(Operation *root, unsigned seed)
      : root(root), context(root->context()), random(seed) {}

  void step() {
    takeStock();
    if (ops.size() < 8 || below(4) == 0)
      insertOp();
    else if (below(2) == 0)
      changeOp(pick(ops));
    else if (below(2) == 0)
      changeBlock(pick(blocks));
    else if (!values.empty())
      changeValue(pick(values));
  }

private:
  unsigned below(size_t bound) { return random() % bound; }
  template <typename T>
  T pick(const std::vector<T> &choices) {
    return choices[below(choices.size())];
  }
  Type anyType() { return IntegerType::get(context, 1 + below(64)); }
  Attribute anyAttr() { return IntegerAttr::getI32(context, int(below(9))); }
  Location anyLocation() {
    return FileLoc::get(StringAttr::get(context, "f"), 1 + below(99), 1);
  }
  SmallVector<Value> someValues() {
    SmallVector<Value> result;
    for (unsigned n = values.empty() ? 0 : below(6); n != 0; --n)
      result.push_back(pick(values));
    return result;
  }
  Operation *placeIn(Block *block) {
    Operation *op = block->frontOrNull();
    while (op && below(3) != 0)
      op = op->next();
    return op;
  }

  void takeStock() {
    ops.clear();
    blocks.clear();
    values.clear();
    root->walk([&](Operation *op) {
      if (op != root)
        ops.push_back(op);
      llvm::append_range(values, op->results());
      for (Region &region : op->regions())
        for (Block &block : region) {
          blocks.push_back(&block);
          llvm::append_range(values, block.arguments());
        }
    });
  }

  void insertOp() {
    bool isolated = below(8) == 0;
    OperationState state(context.opKind(isolated ? "builtin.module" : "t.op"),
                         anyLocation());
    state.addOperands(someValues());
    for (unsigned n = below(3); n != 0; --n)
      state.types.push_back(anyType());
    if (below(4) == 0)
      state.successors.push_back(pick(blocks));
    if (below(3) == 0)
      state.addRegion().addBlock()->addArgument(anyType(), anyLocation());
    Block *block = pick(blocks);
    Operation::create(state)->moveTo(*block, placeIn(block));
  }

  void changeOp(Operation *op) {
    Block *block = pick(blocks);
    unsigned start = below(op->numOperands() + 1);
    switch (below(10)) {
    case 0:
      return op->erase();
    case 1:
      if (!op->isAncestorOf(block->parentOp()))
        op->moveTo(*block, placeIn(block));
      return;
    case 2:
      if (ops.size() < 60)
        op->clone()->moveTo(*block, placeIn(block));
      return;
    case 3:
      return op->spliceOperands({start, below(op->numOperands() - start + 1)},
                                someValues());
    case 4:
      return op->setAttr(below(2) ? "a" : "b",
                         below(3) ? anyAttr() : Attribute());
    case 5:
      return op->setSlot(0, anyAttr());
    case 6:
      return op->setLocation(anyLocation());
    case 7:
      if (op->numSuccessors() != 0)
        op->setSuccessor(0, block);
      return;
    case 8:
      if (op->numResults() == 1 && block->numArguments() != 0)
        op->replaceWith(block->argument(0));
      return;
    default:
      if (op->numRegions() == 0 && !op->hasUses()) {
        op->remove();
        op->setLocation(anyLocation());
        op->moveTo(*block);
      }
    }
  }

  void changeBlock(Block *block) {
    Block *other = pick(blocks);
    bool canGo = block != &root->region().front() && block != other &&
                 !block->findAncestorOp(other->parentOp());
    llvm::BitVector doomed(block->numArguments());
    switch (below(7)) {
    case 0:
      block->insertArgument(below(block->numArguments() + 1), anyType(),
                            anyLocation());
      return;
    case 1:
      for (unsigned i = 0; i != doomed.size(); ++i)
        doomed[i] = below(2) == 0;
      return block->eraseArguments(doomed);
    case 2:
      block->splitBefore(placeIn(block));
      return;
    case 3:
      return block->replaceAllUsesWith(other);
    case 4:
      if (canGo)
        block->moveTo(*other->parent(), other->next());
      return;
    case 5:
      if (canGo && block->numArguments() == 0)
        block->inlineInto(*other, placeIn(other), {});
      return;
    default:
      if (canGo)
        block->erase();
    }
  }

  void changeValue(Value value) {
    if (below(3) == 0)
      value.setType(anyType());
    else if (auto argument = dyn_cast<BlockArgument>(value);
             argument && below(2))
      argument.setLocation(anyLocation());
    else
      value.replaceAllUsesWith(pick(values));
  }

  Operation *root;
  Context &context;
  std::mt19937 random;
  std::vector<Operation *> ops;
  std::vector<Block *> blocks;
  std::vector<Value> values;
};

} // namespace

TEST_F(IRTest, ReplayingEventsReproducesTheIR) {
  for (unsigned seed = 0; seed != 40; ++seed) {
    Operation *root = parse("module {}");
    Mirror mirror(root);
    Shaker shaker(root, seed);
    for (unsigned step = 0; step != 400; ++step) {
      shaker.step();
      if (step % 20 == 19) {
        ASSERT_EQ(genericText(root), genericText(mirror.result()))
            << "seed " << seed << ", step " << step;
      }
    }
    EXPECT_NE(find(root, "t.op"), nullptr);
  }
}
