//===- Clone.cpp - Deep copies of ops and regions -------------------------===//
//
// A copy is finished before it is inserted, so listeners hear of it once. It
// never uses a value inside the original, even for a moment.
//
//===----------------------------------------------------------------------===//

#include "IR/Core/Mutator.h"
#include "cairn/IR/IRMapping.h"

using namespace cairn;
using namespace cairn::detail;

static Operation *announceCopy(const Operation *op, Operation *copy) {
  if (Scope *scope = Mutator::enclosingScope(op))
    scope->notify([&](Listener &listener) { listener.opCloned(op, copy); });
  return copy;
}

namespace {

class Cloner {
public:
  explicit Cloner(IRMapping &mapping) : mapping(mapping) {}

  Operation *copy(const Operation &op) {
    SmallVector<Block *, 2> successors;
    for (BlockOperand &edge : op.successorEdges())
      successors.push_back(mapping.lookupOrSelf(edge.get()));

    // A use may come before its definition, so operands are set at the end.
    SmallVector<Value> unset(op.numOperands());
    Operation *result = Mutator::createOp(
        op.kind(), op.location(), op.resultTypes(), ValueRange(unset),
        op.slots(), op.discardableDict(), successors, op.numRegions());
    copies.emplace_back(&op, announceCopy(&op, result));
    for (Region &region : op.regions())
      for (Block *block : copy(region))
        block->moveTo(result->region(region.index()));
    mapping.map(op.results(), result->results());
    return result;
  }

  /// The copies are in no region.
  SmallVector<Block *, 2> copy(const Region &region) {
    SmallVector<Block *, 2> blocks;
    for (Block &block : region) {
      Block *result = blocks.emplace_back(Block::create(region.context()));
      mapping.map(&block, result);
      for (Value argument : block.arguments())
        if (&region != substituted || !mapping.lookup(argument))
          mapping.map(argument, result->addArgument(argument.type(),
                                                    argument.location()));
    }
    for (auto [block, result] : llvm::zip_equal(region, blocks))
      for (Operation &op : block)
        copy(op)->moveTo(*result);
    return blocks;
  }

  void setOperands() {
    for (auto [original, result] : copies)
      for (unsigned i = 0, e = original->numOperands(); i != e; ++i)
        result->setOperand(i, mapping.lookupOrSelf(original->operand(i)));
  }

  /// The region whose block arguments the caller may have mapped already.
  const Region *substituted = nullptr;

private:
  IRMapping &mapping;
  SmallVector<std::pair<const Operation *, Operation *>> copies;
};

} // namespace

Operation *Operation::clone(IRMapping &mapping) const {
  Cloner cloner(mapping);
  Operation *result = cloner.copy(*this);
  cloner.setOperands();
  return result;
}

Operation *Operation::clone() const {
  IRMapping mapping;
  return clone(mapping);
}

Operation *Operation::cloneWithoutRegions(ValueRange newOperands,
                                          TypeRange newTypes) const {
  SmallVector<Block *, 2> successors;
  for (BlockOperand &edge : successorEdges())
    successors.push_back(edge.get());
  return announceCopy(this, Mutator::createOp(kind(), loc, newTypes,
                                              newOperands, slots(), discardable,
                                              successors, regionCount));
}

void Region::cloneInto(Region &dest, Block *before, IRMapping &mapping) const {
  Cloner cloner(mapping);
  cloner.substituted = this;
  SmallVector<Block *, 2> blocks = cloner.copy(*this);
  cloner.setOperands();
  for (Block *block : blocks)
    block->moveTo(dest, before);
}
