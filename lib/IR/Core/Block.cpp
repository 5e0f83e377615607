//===- Block.cpp - Blocks and regions -------------------------------------===//

#include "IR/Core/Mutator.h"
#include "llvm/ADT/BitVector.h"

using namespace cairn;
using namespace cairn::detail;

void BlockOperand::set(Block *block) { Mutator::setSuccessor(*this, block); }

unsigned BlockOperand::index() const {
  return this - user->successorEdges().data();
}

Block *Block::create(Context &context) { return Mutator::createBlock(context); }

void Block::erase() { Mutator::eraseBlock(this); }

void Block::remove() { Mutator::moveBlock(this, nullptr, nullptr); }

void Block::moveTo(Region &dest, Block *before) {
  Mutator::moveBlock(this, &dest, before);
}

Context &Block::context() const { return scope->context; }

void Block::addArguments(TypeRange types, Location location) {
  // `types` may view this block's own arguments.
  for (Type type : types.vec())
    addArgument(type, location);
}

BlockArgument Block::insertArgument(unsigned index, Type type,
                                    Location location) {
  return Mutator::insertArgument(this, index, type, location);
}

void Block::eraseArguments(unsigned start, unsigned count) {
  assert(start + count <= argumentCount && "no such arguments");
  Mutator::eraseArgumentsIf(
      this, start, [&](unsigned index) { return index < start + count; });
}

void Block::eraseArguments(const llvm::BitVector &which) {
  Mutator::eraseArgumentsIf(this, 0, [&](unsigned index) {
    return index < which.size() && which[index];
  });
}

Operation *Block::terminator() const {
  return last && last->mayHaveTrait(Trait::Terminator) ? last : nullptr;
}

Operation *Block::findAncestorOp(Operation *op) const {
  while (op && op->block() != this)
    op = op->parentOp();
  return op;
}

Block *Block::splitBefore(Operation *op) {
  assert((!op || op->block() == this) && "not in this block");
  Block *rest = region->addBlock(nextBlock);
  while (op)
    std::exchange(op, op->next())->moveTo(*rest);
  return rest;
}

void Block::inlineInto(Block &dest, Operation *before,
                       ValueRange argumentValues) {
  assert(argumentValues.size() == argumentCount && "wrong number of values");
  for (unsigned i = 0; i != argumentCount; ++i)
    argument(i).replaceAllUsesWith(argumentValues[i]);
  while (first)
    first->moveTo(dest, before);
  erase();
}

Block *Block::singlePredecessor() const {
  return firstUse && !firstUse->nextUse() ? firstUse->owner()->block()
                                          : nullptr;
}

void Block::replaceAllUsesWith(Block *replacement) {
  while (firstUse && replacement != this)
    firstUse->set(replacement);
}

MutableArrayRef<BlockOperand> Block::successorEdges() const {
  return last ? last->successorEdges() : MutableArrayRef<BlockOperand>();
}

Context &Region::context() const { return scope->context; }

Region *Region::parentRegion() const {
  return owner ? owner->parentRegion() : nullptr;
}

unsigned Region::index() const { return this - owner->regions().data(); }

bool Region::isAncestorOf(const Region *other) const {
  while (other && other != this)
    other = other->parentRegion();
  return other != nullptr;
}

Block *Region::addBlock(Block *before) {
  Block *block = Block::create(context());
  block->moveTo(*this, before);
  return block;
}

void Region::clear() {
  while (last)
    last->erase();
}

void Region::moveBlocksTo(Region &dest, Block *before) {
  assert(&dest != this && "the blocks are there already");
  while (first)
    first->moveTo(dest, before);
}

void Region::takeBody(Region &other) {
  clear();
  other.moveBlocksTo(*this);
}
