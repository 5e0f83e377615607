//===- Reassociation.h - Groups of dimensions -----------------------------===//
//
// `expand_shape` and `collapse_shape` relate two shapes of the same elements:
// each dimension of the collapsed shape stands for a run of dimensions of the
// expanded one. This has the reasoning about those runs, for any shaped type.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_UTILS_REASSOCIATION_H
#define CAIRN_LIB_DIALECT_UTILS_REASSOCIATION_H

#include "cairn/IR/Operation.h"

namespace cairn {

/// For each dimension of the collapsed shape, its run of expanded dimensions.
using DimGroups = SmallVector<Span, 4>;

/// The runs must be in order, with no gaps.
DimGroups groupsOf(ArrayAttr reassociation);
ArrayAttr reassociationOf(Context &context, ArrayRef<Span> groups);

/// The entries that `group` covers, of a list with one for each dimension.
template <typename T>
ArrayRef<T> membersOf(ArrayRef<T> all, Span group) {
  return all.slice(group.start, group.size);
}

/// The product of each group. It is dynamic if any of its factors is.
SmallVector<int64_t, 4> collapseShape(ArrayRef<int64_t> shape,
                                      ArrayRef<Span> groups);

/// Reports on `op` unless the groups divide `expanded` so as to give
/// `collapsed`. With no groups it checks no size.
LogicalResult verifyGroups(Operation *op, ArrayAttr reassociation,
                           ArrayRef<int64_t> expanded,
                           ArrayRef<int64_t> collapsed);

//===----------------------------------------------------------------------===//
// Two reshapes in a row
//===----------------------------------------------------------------------===//

/// The groups of two expansions, or two collapses, done at once. Each of the
/// `coarse` groups lists some of the `fine` ones.
DimGroups composeGroups(ArrayRef<Span> coarse, ArrayRef<Span> fine);

/// The inverse of `composeGroups`. Given two groupings of one shape, says which
/// of the `fine` groups make up each `coarse` one, if none is split.
std::optional<DimGroups> nestGroups(ArrayRef<Span> coarse, ArrayRef<Span> fine);

/// For two shapes that both collapse to the same one, the groups that collapse
/// `fine` straight to `coarse`, if their sizes prove that there are such.
std::optional<DimGroups> relateExpandedShapes(ArrayRef<int64_t> coarse,
                                              ArrayRef<Span> coarseGroups,
                                              ArrayRef<int64_t> fine,
                                              ArrayRef<Span> fineGroups);

/// Whether the number of elements is enough to tell all of these sizes.
bool followsFromNumElements(ArrayRef<int64_t> sizes);

/// Whether a value that is collapsed and then expanded to its old type, whose
/// shape is `shape`, certainly gets its old sizes back.
bool expansionUndoesCollapse(ArrayRef<int64_t> shape, ArrayAttr collapse,
                             ArrayAttr expansion);

} // namespace cairn

#endif // CAIRN_LIB_DIALECT_UTILS_REASSOCIATION_H
