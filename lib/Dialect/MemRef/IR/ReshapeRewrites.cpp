//===- ReshapeRewrites.cpp - Folds and patterns of expand and collapse ----===//
//
// Two reshapes in a row become one where the ends can be related by groups.
// Apart from exact inverses, that is tried only for memrefs with no layout.
//
//===----------------------------------------------------------------------===//

#include "Dialect/MemRef/IR/Rewrites.h"

using namespace cairn;
using namespace cairn::memref;

static MixedList outputSizes(ExpandShapeOp expand) {
  return {expand.staticOutputShape(), expand.outputShape()};
}

template <typename OuterOp, typename InnerOp>
static bool haveNoLayouts(OuterOp outer, InnerOp inner) {
  // Reshaping adds no layout where there was none.
  return inner && inner.operation() != outer.operation() &&
         inner.sourceType().hasIdentityLayout();
}

static void replaceWithCollapse(Operation *op, Value source,
                                ArrayRef<Span> groups) {
  Type type = op->result().type();
  if (inferCollapsedType(cast<MemRefType>(source.type()), groups) != type)
    return;
  Builder builder(op);
  op->replaceWith(
      CollapseShapeOp::create(builder, cast<MemRefType>(type), source,
                              reassociationOf(op->context(), groups)));
}

static Value createExpand(Builder &builder, MemRefType type, Value source,
                          ArrayRef<Span> groups, const MixedList &sizes) {
  return ExpandShapeOp::create(builder, type, source, sizes.values,
                               reassociationOf(builder.context(), groups),
                               sizes.integers)
      .result();
}

//===----------------------------------------------------------------------===//
// Folds
//===----------------------------------------------------------------------===//

static FoldResult foldExpand(ExpandShapeOp expand, ArrayRef<Attribute>) {
  if (expand.sourceType() == expand.type())
    return expand.source();
  auto inner = expand.source().definingOp<CollapseShapeOp>();
  if (!inner || inner.sourceType() != expand.type())
    return {};
  if (expansionUndoesCollapse(expand.type().shape(), inner.reassociation(),
                              expand.reassociation()))
    return inner.source();
  return {};
}

static FoldResult foldCollapse(CollapseShapeOp collapse, ArrayRef<Attribute>) {
  if (collapse.sourceType() == collapse.type())
    return collapse.source();
  auto inner = collapse.source().definingOp<ExpandShapeOp>();
  if (inner && inner.sourceType() == collapse.type() &&
      (followsFromNumElements(collapse.type().shape()) ||
       inner.reassociation() == collapse.reassociation()))
    return inner.source();
  return {};
}

//===----------------------------------------------------------------------===//
// Two reshapes in a row
//===----------------------------------------------------------------------===//

static void mergeExpands(ExpandShapeOp expand) {
  auto inner = expand.source().definingOp<ExpandShapeOp>();
  if (!haveNoLayouts(expand, inner))
    return;
  DimGroups groups = composeGroups(groupsOf(inner.reassociation()),
                                   groupsOf(expand.reassociation()));
  Builder builder(expand);
  expand.replaceWith(createExpand(builder, expand.type(), inner.source(),
                                  groups, outputSizes(expand)));
}

static void mergeCollapses(CollapseShapeOp collapse) {
  auto inner = collapse.source().definingOp<CollapseShapeOp>();
  if (haveNoLayouts(collapse, inner))
    replaceWithCollapse(collapse, inner.source(),
                        composeGroups(groupsOf(collapse.reassociation()),
                                      groupsOf(inner.reassociation())));
}

static void mergeExpandIntoCollapse(CollapseShapeOp collapse) {
  auto expand = collapse.source().definingOp<ExpandShapeOp>();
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
  if (before.size() == after.size())
    return replaceWithCast(collapse, expand.source());

  Builder builder(collapse);
  SmallVector<FoldResult> fine = outputSizes(expand).entries(builder.context());
  SmallVector<FoldResult> sizes;
  for (Span group : after) {
    FoldResult size = fine[group.start];
    for (FoldResult factor : membersOf<FoldResult>(fine, group).drop_front())
      size = multiply(builder, size, factor);
    sizes.push_back(size);
  }
  collapse.replaceWith(createExpand(builder, collapse.type(), expand.source(),
                                    *groups, MixedList(sizes)));
}

static void mergeCollapseIntoExpand(ExpandShapeOp expand) {
  auto collapse = expand.source().definingOp<CollapseShapeOp>();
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

//===----------------------------------------------------------------------===//
// Casts
//===----------------------------------------------------------------------===//

static void collapseBeforeCast(CollapseShapeOp collapse) {
  Value source = sourceOfErasingCast(collapse.source());
  if (!source)
    return;
  MemRefType type = inferCollapsedType(cast<MemRefType>(source.type()),
                                       groupsOf(collapse.reassociation()));
  if (!type || !areCastCompatible(type, collapse.type()))
    return;
  if (type == collapse.type())
    return collapse.setSource(source);
  Builder builder(collapse);
  auto direct =
      CollapseShapeOp::create(builder, type, source, collapse.reassociation());
  replaceWithCast(collapse, direct.result());
}

static void expandBeforeCast(ExpandShapeOp expand) {
  Value source = sourceOfErasingCast(expand.source());
  if (!source)
    return;
  auto sourceType = cast<MemRefType>(source.type());
  DimGroups groups = groupsOf(expand.reassociation());
  MixedList sizes = outputSizes(expand);
  sizes.absorbNonNegative();
  if (ArrayRef<int64_t>(collapseShape(sizes.integers, groups)) !=
      sourceType.shape())
    return;
  MemRefType type = inferExpandedType(sourceType, sizes.integers, groups);
  if (!areCastCompatible(type, expand.type()))
    return;
  Builder builder(expand);
  replaceWithCast(expand, createExpand(builder, type, source, groups, sizes));
}

void memref::addReshapeRewrites(PatternSet &patterns) {
  patterns.addFold<foldExpand>();
  patterns.add<mergeExpands>("merge-reshapes");
  patterns.add<mergeCollapseIntoExpand>("merge-reshapes");
  patterns.add<expandBeforeCast>("view-before-cast");

  patterns.addFold<foldCollapse>();
  patterns.add<mergeCollapses>("merge-reshapes");
  patterns.add<mergeExpandIntoCollapse>("merge-reshapes");
  patterns.add<collapseBeforeCast>("view-before-cast");
}
