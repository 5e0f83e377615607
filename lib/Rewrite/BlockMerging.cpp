//===- BlockMerging.cpp - Merges blocks that do the same ------------------===//

#include "Rewrite/OpEquivalence.h"
#include "Rewrite/RegionCleanup.h"
#include "cairn/Interfaces/ControlFlow.h"
#include "cairn/Rewrite/NamedRewrite.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/Allocator.h"

using namespace cairn;

static bool isUsedOnlyIn(Value value, Block &block) {
  return llvm::all_of(value.users(),
                      [&](Operation *user) { return user->block() == &block; });
}

static bool isMergeable(Block &block) {
  auto isLocal = [&](Value value) { return isUsedOnlyIn(value, block); };
  return !block.isEntry() && llvm::all_of(block.arguments(), isLocal) &&
         llvm::all_of(block, [&](Operation &op) {
           return op.numRegions() == 0 && llvm::all_of(op.results(), isLocal);
         });
}

static size_t hashBlock(Block &block) {
  llvm::hash_code hash = llvm::hash_value(block.numArguments());
  for (Operation &op : block) {
    hash = llvm::hash_combine(hash, hashSignature(&op));
    for (BlockOperand &edge : op.successorEdges())
      hash = llvm::hash_combine(hash, edge.get());
  }
  return hash;
}

/// Whether a value may reach an op through a block argument instead. The rules
/// for affine operands, for one, depend on where a value is defined.
static bool canBecomeArgument(Operation *user) {
  return llvm::none_of(user->slots(), [](Attribute attr) {
    return attr && (attr.kind() == NodeKind::AffineMapAttr ||
                    attr.kind() == NodeKind::IntegerSetAttr);
  });
}

/// Whether the blocks differ at most in the outside values that they use, and
/// in those only if `mayDiffer`.
static bool haveSameShape(Block &leader, Block &other, bool mayDiffer) {
  if (leader.argumentTypes() != other.argumentTypes() ||
      llvm::range_size(leader) != llvm::range_size(other))
    return false;
  DenseMap<Value, Value> counterpart;
  for (auto [lhs, rhs] : llvm::zip(leader.arguments(), other.arguments()))
    counterpart[lhs] = rhs;

  for (auto [lhs, rhs] : llvm::zip(leader, other)) {
    if (!haveSameSignature(&lhs, &rhs))
      return false;
    for (unsigned i = 0, e = lhs.numSuccessors(); i != e; ++i)
      if (lhs.successor(i) != rhs.successor(i))
        return false;
    for (auto [left, right] : llvm::zip(lhs.operands(), rhs.operands())) {
      bool matches =
          left.parentBlock() == &leader || right.parentBlock() == &other
              ? counterpart.lookup(left) == right
              : left == right || (mayDiffer && left.type() == right.type() &&
                                  canBecomeArgument(&lhs));
      if (!matches)
        return false;
    }
    for (auto [left, right] : llvm::zip(lhs.results(), rhs.results()))
      counterpart[left] = right;
  }
  return true;
}

static SmallVector<OpOperand *> allOperands(Block &block) {
  SmallVector<OpOperand *> operands;
  for (Operation &op : block)
    for (OpOperand &operand : op.opOperands())
      operands.push_back(&operand);
  return operands;
}

/// Merges all of `blocks` into the first.
static void merge(ArrayRef<Block *> blocks) {
  Block &leader = *blocks.front();
  NamedRewrite rewrite(&leader.front(), "merge-blocks");
  if (!rewrite)
    return;

  auto operands = llvm::map_to_vector(
      blocks, [](Block *block) { return allOperands(*block); });
  DenseMap<Block *, SmallVector<Value>> passed;
  // Operands that take the same value in each block share an argument.
  llvm::BumpPtrAllocator allocator;
  DenseMap<ArrayRef<Value>, Value> arguments;
  for (auto [position, operand] : llvm::enumerate(operands.front())) {
    Value value = operand->get();
    size_t at = position;
    if (value.parentBlock() == &leader ||
        llvm::all_of(operands, [&](ArrayRef<OpOperand *> list) {
          return list[at]->get() == value;
        }))
      continue;
    auto values = llvm::map_to_vector(
        operands, [&](ArrayRef<OpOperand *> list) { return list[at]->get(); });
    Value &argument = arguments[ArrayRef(values).copy(allocator)];
    if (!argument) {
      argument = leader.addArgument(value.type(), value.location());
      for (auto [block, own] : llvm::zip(blocks, values))
        passed[block].push_back(own);
    }
    operand->set(argument);
  }

  llvm::SetVector<Operation *> branches;
  for (Block *block : blocks)
    for (BlockOperand &edge : block->uses())
      if (!passed.empty())
        branches.insert(edge.owner());
  for (Operation *branch : branches)
    editSuccessorOperands(
        branch, [&](unsigned successor, SmallVectorImpl<Value> &values) {
          values.append(passed.lookup(branch->successor(successor)));
        });
  for (Block *block : blocks.drop_front()) {
    block->replaceAllUsesWith(&leader);
    block->erase();
  }
}

namespace {

/// Blocks that can become one.
struct BlockGroup {
  SmallVector<Block *, 2> blocks;
  /// Whether every branch to them can be made to pass more values.
  bool takesArguments;
};

} // namespace

void cairn::mergeIdenticalBlocks(Region &region) {
  std::vector<BlockGroup> groups;
  DenseMap<size_t, SmallVector<unsigned, 1>> groupsByHash;
  for (Block &block : region) {
    if (!isMergeable(block))
      continue;
    bool takesArguments = hasOnlyKnownEdges(block);
    // The top two values of a hash are reserved as keys.
    auto &candidates =
        groupsByHash[llvm::hash_combine(hashBlock(block), takesArguments) >> 1];
    // A block that matches none of the latest few starts a group of its own,
    // which keeps this linear.
    auto latest = ArrayRef(candidates).take_back(8);
    const auto *match = llvm::find_if(latest, [&](unsigned index) {
      const BlockGroup &group = groups[index];
      return group.takesArguments == takesArguments &&
             haveSameShape(*group.blocks.front(), block, takesArguments);
    });
    if (match != latest.end()) {
      groups[*match].blocks.push_back(&block);
    } else {
      candidates.push_back(groups.size());
      groups.push_back({{&block}, takesArguments});
    }
  }

  for (BlockGroup &group : groups) {
    // An earlier merge may have added operands to their branches.
    Block *leader = group.blocks.front();
    llvm::erase_if(group.blocks, [&](Block *block) {
      return block != leader &&
             !haveSameShape(*leader, *block, group.takesArguments);
    });
    if (group.blocks.size() > 1)
      merge(group.blocks);
  }
}
