//===- DominatorTree.h - Dominance among the blocks of a region -----------===//
//
// Built by Lengauer and Tarjan's algorithm, without recursion. A query compares
// the intervals of a depth-first numbering of the tree.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_IR_VERIFY_DOMINATORTREE_H
#define CAIRN_LIB_IR_VERIFY_DOMINATORTREE_H

#include "cairn/IR/SideTable.h"

#include <vector>

namespace cairn {

/// Valid until the region's blocks or edges change. Edges that leave the region
/// are ignored, so that it can be built before the IR is verified.
class DominatorTree {
public:
  explicit DominatorTree(const Region &region);

  bool isReachable(const Block *block) const {
    return numberOf.lookup(block) != 0;
  }
  /// A block dominates itself, and every block that cannot be reached.
  bool dominates(const Block *dominator, const Block *block) const;
  /// Null for the entry block, and for one that cannot be reached.
  Block *immediateDominator(const Block *block) const {
    return nodes[nodes[numberOf.lookup(block)].dominator].block;
  }

  /// The blocks that can be reached, in a depth-first order of the tree.
  ArrayRef<Block *> preOrder() const { return treeOrder; }

private:
  /// Blocks are numbered from one, as a search of the graph first meets them.
  struct Node {
    Block *block = nullptr;
    unsigned searchParent = 0;
    unsigned lastEdge = 0;
    unsigned dominator = 0;
    /// Its subtree is `treeOrder[start, start + size)`.
    unsigned start = 0;
    unsigned size = 1;
  };

  /// The edges into a node form a chain, which ends at index zero.
  struct Edge {
    unsigned source = 0;
    unsigned previous = 0;
  };
  using EdgeList = SmallVector<Edge, 32>;

  EdgeList search(const Region &region);
  void findDominators(ArrayRef<Edge> edges);
  void layOutTree();

  SideTable<const Block *, unsigned> numberOf;
  std::vector<Node> nodes;
  std::vector<Block *> treeOrder;
};

/// Whether values in `region` may be used before they are defined.
inline bool isGraphRegion(const Region &region) {
  return region.hasOneBlock() && region.parentOp() &&
         region.parentOp()->mayHaveTrait(Trait::GraphRegions);
}

} // namespace cairn

#endif // CAIRN_LIB_IR_VERIFY_DOMINATORTREE_H
