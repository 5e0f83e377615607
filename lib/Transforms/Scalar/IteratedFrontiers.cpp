//===- IteratedFrontiers.cpp - Where the definitions of variables meet ----===//

#include "Transforms/Scalar/IteratedFrontiers.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/Sequence.h"

#include <limits>

using namespace cairn;

namespace {

/// A segment tree: a row of numbers, with the minimum of each aligned range.
class MinimumTree {
public:
  static constexpr unsigned absent = std::numeric_limits<unsigned>::max();

  explicit MinimumTree(size_t size = 0) : minima(2 * size, absent) {}

  void set(size_t position, unsigned number) {
    size_t node = numLeaves() + position;
    minima[node] = number;
    for (node /= 2; node != 0; node /= 2)
      minima[node] = std::min(minima[2 * node], minima[(2 * node) + 1]);
  }

  /// A position in `[begin, end)` whose number is at most `limit`.
  std::optional<size_t> findAtMost(size_t begin, size_t end,
                                   unsigned limit) const {
    for (begin += numLeaves(), end += numLeaves(); begin < end;
         begin = (begin + 1) / 2, end /= 2) {
      if (begin % 2 == 1 && minima[begin] <= limit)
        return descend(begin, limit);
      if (end % 2 == 1 && minima[end - 1] <= limit)
        return descend(end - 1, limit);
    }
    return std::nullopt;
  }

private:
  size_t numLeaves() const { return minima.size() / 2; }
  size_t descend(size_t node, unsigned limit) const {
    while (node < numLeaves())
      node = minima[2 * node] <= limit ? 2 * node : (2 * node) + 1;
    return node - numLeaves();
  }

  /// The children of node `n` are `2n` and `2n + 1`. The leaves come last.
  std::vector<unsigned> minima;
};

class FrontierFinder {
public:
  explicit FrontierFinder(const DominatorTree &tree);

  unsigned depthOf(Block *block) const { return nodes.lookup(block).depth; }
  /// Variables must come in order of the depth of their homes.
  SmallVector<Block *, 2> find(const VariableBlocks &variable);

private:
  struct Node {
    unsigned depth = 0;
    /// The edges that start in its subtree. None if it cannot be reached.
    size_t firstEdge = 0, endOfEdges = 0;
  };

  DenseMap<Block *, Node> nodes;
  /// The target of each edge, with the sources in the pre-order of the tree.
  std::vector<Block *> targets;
  /// The depth of each of `targets`, while its edge is still of interest.
  MinimumTree depths;
};

} // namespace

FrontierFinder::FrontierFinder(const DominatorTree &tree) {
  for (Block *block : tree.preOrder()) {
    Block *dominator = tree.immediateDominator(block);
    Node node{dominator ? depthOf(dominator) + 1 : 0, targets.size()};
    for (BlockOperand &edge : block->successorEdges())
      if (tree.immediateDominator(edge.get()) != block)
        targets.push_back(edge.get());
    node.endOfEdges = targets.size();
    nodes[block] = node;
  }
  for (Block *block : llvm::reverse(tree.preOrder().drop_front())) {
    size_t &end = nodes[tree.immediateDominator(block)].endOfEdges;
    end = std::max(end, nodes.lookup(block).endOfEdges);
  }
  depths = MinimumTree(targets.size());
  for (auto [edge, target] : llvm::enumerate(targets))
    depths.set(edge, depthOf(target));
}

SmallVector<Block *, 2> FrontierFinder::find(const VariableBlocks &variable) {
  // An edge that ends no deeper than the home leaves the variable's scope, and
  // so it does for all the variables that are still to come.
  while (std::optional<size_t> edge =
             depths.findAtMost(0, targets.size(), depthOf(variable.home)))
    depths.set(*edge, MinimumTree::absent);

  SmallVector<Block *, 2> frontier;
  llvm::SmallDenseSet<Block *, 8> isInFrontier;
  SmallVector<size_t> takenEdges;
  SmallVector<Block *, 2> pending = variable.definitions;
  while (!pending.empty()) {
    Node node = nodes.lookup(pending.pop_back_val());
    while (std::optional<size_t> edge =
               depths.findAtMost(node.firstEdge, node.endOfEdges, node.depth)) {
      depths.set(*edge, MinimumTree::absent);
      takenEdges.push_back(*edge);
      if (isInFrontier.insert(targets[*edge]).second) {
        frontier.push_back(targets[*edge]);
        pending.push_back(targets[*edge]);
      }
    }
  }
  for (size_t edge : takenEdges)
    depths.set(edge, depthOf(targets[edge]));
  return frontier;
}

std::vector<SmallVector<Block *, 2>>
cairn::findIteratedFrontiers(const DominatorTree &tree,
                             ArrayRef<VariableBlocks> variables) {
  FrontierFinder finder(tree);
  auto order = llvm::to_vector(llvm::seq(variables.size()));
  llvm::sort(order, [&](size_t lhs, size_t rhs) {
    return finder.depthOf(variables[lhs].home) <
           finder.depthOf(variables[rhs].home);
  });
  std::vector<SmallVector<Block *, 2>> frontiers(variables.size());
  for (size_t index : order)
    frontiers[index] = finder.find(variables[index]);
  return frontiers;
}
