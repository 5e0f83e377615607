//===- ReshapePatterns.h - Folds and patterns of expand and collapse ------===//
//
// Tensors and memrefs share these. Two reshapes in a row become one where the
// ends can be related by groups. Apart from exact inverses, that is not tried
// for memrefs that have a layout.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_UTILS_RESHAPEPATTERNS_H
#define CAIRN_LIB_DIALECT_UTILS_RESHAPEPATTERNS_H

#include "Dialect/MemRef/IR/Shapes.h"
#include "cairn/Rewrite/PatternSet.h"

namespace cairn {

template <typename ExpandShapeOp, typename CollapseShapeOp, typename CastOp>
struct ReshapePatterns {
  static void addMerges(PatternSet &patterns) {
    patterns.add<mergeExpands>("merge-reshapes");
    patterns.add<mergeCollapseIntoExpand>("merge-reshapes");
    patterns.add<mergeCollapses>("merge-reshapes");
    patterns.add<mergeExpandIntoCollapse>("merge-reshapes");
  }

  static MixedList outputSizes(ExpandShapeOp expand) {
    return {expand.staticOutputShape(), expand.outputShape()};
  }

  template <typename OuterOp, typename InnerOp>
  static bool haveNoLayouts(OuterOp outer, InnerOp inner) {
    if (!inner || inner.operation() == outer.operation())
      return false;
    // Reshaping adds no layout where there was none.
    auto memref = dyn_cast<MemRefType>(inner.sourceType());
    return !memref || memref.hasIdentityLayout();
  }

  static void replaceWithCollapse(Operation *op, Value source,
                                  ArrayRef<Span> groups) {
    auto type = cast<ShapedType>(op->result().type());
    if (type.shape() != ArrayRef(collapseShape(
                            cast<ShapedType>(source.type()).shape(), groups)))
      return;
    Builder builder(op);
    op->replaceWith(CollapseShapeOp::create(
        builder, type, source, reassociationOf(op->context(), groups)));
  }

  static Value createExpand(Builder &builder, Type type, Value source,
                            ArrayRef<Span> groups, const MixedList &sizes) {
    return ExpandShapeOp::create(builder, type, source, sizes.values,
                                 reassociationOf(builder.context(), groups),
                                 sizes.integers)
        .result();
  }

  static FoldResult foldExpand(ExpandShapeOp expand, ArrayRef<Attribute>) {
    if (expand.sourceType() == expand.type())
      return expand.source();
    auto inner = expand.source().template definingOp<CollapseShapeOp>();
    if (!inner || inner.sourceType() != expand.type())
      return {};
    if (expansionUndoesCollapse(expand.type().shape(), inner.reassociation(),
                                expand.reassociation()))
      return inner.source();
    return {};
  }

  static FoldResult foldCollapse(CollapseShapeOp collapse,
                                 ArrayRef<Attribute>) {
    if (collapse.sourceType() == collapse.type())
      return collapse.source();
    auto inner = collapse.source().template definingOp<ExpandShapeOp>();
    if (inner && inner.sourceType() == collapse.type() &&
        (followsFromNumElements(collapse.type().shape()) ||
         inner.reassociation() == collapse.reassociation()))
      return inner.source();
    return {};
  }

  static void mergeExpands(ExpandShapeOp expand) {
    auto inner = expand.source().template definingOp<ExpandShapeOp>();
    if (!haveNoLayouts(expand, inner))
      return;
    DimGroups groups = composeGroups(groupsOf(inner.reassociation()),
                                     groupsOf(expand.reassociation()));
    Builder builder(expand);
    expand.replaceWith(createExpand(builder, expand.type(), inner.source(),
                                    groups, outputSizes(expand)));
  }

  static void mergeCollapses(CollapseShapeOp collapse) {
    auto inner = collapse.source().template definingOp<CollapseShapeOp>();
    if (haveNoLayouts(collapse, inner))
      replaceWithCollapse(collapse, inner.source(),
                          composeGroups(groupsOf(collapse.reassociation()),
                                        groupsOf(inner.reassociation())));
  }

  static void mergeExpandIntoCollapse(CollapseShapeOp collapse) {
    auto expand = collapse.source().template definingOp<ExpandShapeOp>();
    if (!haveNoLayouts(collapse, expand))
      return;
    DimGroups before = groupsOf(expand.reassociation());
    DimGroups after = groupsOf(collapse.reassociation());
    if (before.size() > after.size()) {
      if (std::optional<DimGroups> groups = nestGroups(after, before))
        replaceWithCollapse(collapse, expand.source(), *groups);
      return;
    }
    std::optional<DimGroups> groups = nestGroups(before, after);
    if (!groups)
      return;
    Builder builder(collapse);
    if (before.size() == after.size())
      return collapse.replaceWith(
          CastOp::create(builder, collapse.type(), expand.source()));

    SmallVector<FoldResult> fine =
        outputSizes(expand).entries(builder.context());
    SmallVector<FoldResult> sizes;
    for (Span group : after) {
      FoldResult size = fine[group.start];
      for (FoldResult factor : membersOf<FoldResult>(fine, group).drop_front())
        size = memref::multiply(builder, size, factor);
      sizes.push_back(size);
    }
    collapse.replaceWith(createExpand(builder, collapse.type(), expand.source(),
                                      *groups, MixedList(sizes)));
  }

  static void mergeCollapseIntoExpand(ExpandShapeOp expand) {
    auto collapse = expand.source().template definingOp<CollapseShapeOp>();
    if (!haveNoLayouts(expand, collapse))
      return;
    ArrayRef<int64_t> coarse = collapse.sourceType().shape();
    ArrayRef<int64_t> fine = expand.type().shape();
    DimGroups coarseGroups = groupsOf(collapse.reassociation());
    DimGroups fineGroups = groupsOf(expand.reassociation());
    if (coarse.size() == fine.size())
      return;
    bool collapses = coarse.size() > fine.size();
    if (collapses) {
      std::swap(coarse, fine);
      std::swap(coarseGroups, fineGroups);
    }

    std::optional<DimGroups> groups =
        relateExpandedShapes(coarse, coarseGroups, fine, fineGroups);
    if (!groups)
      return;
    if (collapses)
      return replaceWithCollapse(expand, collapse.source(), *groups);
    Builder builder(expand);
    expand.replaceWith(createExpand(builder, expand.type(), collapse.source(),
                                    *groups, outputSizes(expand)));
  }
};

} // namespace cairn

#endif // CAIRN_LIB_DIALECT_UTILS_RESHAPEPATTERNS_H
