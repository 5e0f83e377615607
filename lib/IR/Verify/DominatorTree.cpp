//===- DominatorTree.cpp - Dominance among the blocks of a region ---------===//

#include "IR/Verify/DominatorTree.h"

#include <numeric>

using namespace cairn;

DominatorTree::DominatorTree(const Region &region) : nodes(1) {
  if (region.empty())
    return;
  findDominators(search(region));
  layOutTree();
}

DominatorTree::EdgeList DominatorTree::search(const Region &region) {
  // The edges are read in the order of the blocks, where one read need not wait
  // for the last. A search of the IR itself would wait for memory at each step.
  SmallVector<Block *, 32> blocks = {nullptr};
  SmallVector<unsigned, 32> endOfTargets = {0};
  SmallVector<Block *, 32> targets;
  for (Block &block : region) {
    numberOf[&block] = blocks.size();
    blocks.push_back(&block);
    for (BlockOperand &edge : block.successorEdges())
      targets.push_back(edge.get());
    endOfTargets.push_back(targets.size());
  }

  EdgeList edges(1);
  edges.reserve(targets.size() + 2);
  nodes.reserve(blocks.size());
  SmallVector<unsigned, 32> numbers(blocks.size());
  SmallVector<std::pair<unsigned, unsigned>, 16> stack = {{1, 0}};
  while (!stack.empty()) {
    auto [position, parent] = stack.pop_back_val();
    unsigned &number = numbers[position];
    if (number == 0) {
      number = nodes.size();
      nodes.push_back({blocks[position], parent});
      for (unsigned i = endOfTargets[position];
           i != endOfTargets[position - 1];)
        if (Block *target = targets[--i]; target && target->parent() == &region)
          stack.emplace_back(numberOf.lookup(target), number);
    }
    edges.push_back(
        {parent, std::exchange(nodes[number].lastEdge, edges.size())});
  }

  for (unsigned position = 1; position != blocks.size(); ++position)
    numberOf[blocks[position]] = numbers[position];
  return edges;
}

namespace {

/// The nodes processed so far, linked as in the search tree.
class Forest {
public:
  explicit Forest(size_t size) : semi(size), ancestor(size), best(size) {
    std::iota(semi.begin(), semi.end(), 0);
    std::iota(best.begin(), best.end(), 0);
  }

  void link(unsigned parent, unsigned node) { ancestor[node] = parent; }

  /// The node with the least semidominator on the path up from `node`.
  unsigned evaluate(unsigned node) {
    for (unsigned it = node; ancestor[ancestor[it]] != 0; it = ancestor[it])
      path.push_back(it);
    while (!path.empty()) {
      unsigned it = path.pop_back_val();
      if (semi[best[ancestor[it]]] < semi[best[it]])
        best[it] = best[ancestor[it]];
      ancestor[it] = ancestor[ancestor[it]];
    }
    return best[node];
  }

  SmallVector<unsigned, 16> semi;

private:
  SmallVector<unsigned, 16> ancestor;
  SmallVector<unsigned, 16> best;
  SmallVector<unsigned, 16> path;
};

} // namespace

void DominatorTree::findDominators(ArrayRef<Edge> edges) {
  Forest forest(nodes.size());
  // For each node, a linked list of those whose semidominator it is.
  SmallVector<unsigned, 16> bucket(nodes.size());
  SmallVector<unsigned, 16> nextInBucket(nodes.size());

  for (unsigned node = nodes.size() - 1; node > 1; --node) {
    unsigned &semi = forest.semi[node];
    for (unsigned it = nodes[node].lastEdge; it != 0; it = edges[it].previous)
      semi = std::min(semi, forest.semi[forest.evaluate(edges[it].source)]);
    nextInBucket[node] = std::exchange(bucket[semi], node);

    unsigned parent = nodes[node].searchParent;
    forest.link(parent, node);
    for (unsigned it = std::exchange(bucket[parent], 0); it != 0;
         it = nextInBucket[it]) {
      unsigned least = forest.evaluate(it);
      nodes[it].dominator =
          forest.semi[least] < forest.semi[it] ? least : parent;
    }
  }

  for (unsigned node = 2; node < nodes.size(); ++node) {
    unsigned &dominator = nodes[node].dominator;
    if (dominator != forest.semi[node])
      dominator = nodes[dominator].dominator;
  }
}

void DominatorTree::layOutTree() {
  // A dominator has a lower number than the nodes that it dominates.
  for (unsigned node = nodes.size() - 1; node > 1; --node)
    nodes[nodes[node].dominator].size += nodes[node].size;

  treeOrder.resize(nodes.size() - 1);
  SmallVector<unsigned, 16> nextFree(nodes.size());
  for (unsigned number = 1; number < nodes.size(); ++number) {
    Node &node = nodes[number];
    node.start = nextFree[node.dominator];
    nextFree[node.dominator] += node.size;
    nextFree[number] = node.start + 1;
    treeOrder[node.start] = node.block;
  }
}

bool DominatorTree::dominates(const Block *dominator,
                              const Block *block) const {
  unsigned inner = numberOf.lookup(block);
  if (inner == 0)
    return true;
  unsigned outer = numberOf.lookup(dominator);
  return outer != 0 &&
         nodes[inner].start - nodes[outer].start < nodes[outer].size;
}
