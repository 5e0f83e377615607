//===- IteratedFrontiers.h - Where the definitions of variables meet ------===//
//
// Finds iterated dominance frontiers without listing the frontier of each
// block, since those lists are quadratic in the depth of nested loops.
//
// The method is that of Sreedhar and Gao (1995): an edge leads into the
// frontier of a block if it starts in that block's subtree of the dominator
// tree, and ends no deeper in the tree than that block. LLVM's `IDFCalculator`
// finds those edges by walking the subtree, once for each variable, which is
// quadratic in a long function with many variables. Here a segment tree finds
// each such edge in logarithmic time, and no other edge is looked at.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_TRANSFORMS_SCALAR_ITERATEDFRONTIERS_H
#define CAIRN_LIB_TRANSFORMS_SCALAR_ITERATEDFRONTIERS_H

#include "IR/Verify/DominatorTree.h"

namespace cairn {

struct VariableBlocks {
  /// Where the variable is declared. This dominates each of `definitions`.
  Block *home;
  SmallVector<Block *, 2> definitions;
};

/// For each variable, the blocks of the iterated dominance frontier of its
/// definitions that its home strictly dominates. Elsewhere it does not exist.
std::vector<SmallVector<Block *, 2>>
findIteratedFrontiers(const DominatorTree &tree,
                      ArrayRef<VariableBlocks> variables);

} // namespace cairn

#endif // CAIRN_LIB_TRANSFORMS_SCALAR_ITERATEDFRONTIERS_H
