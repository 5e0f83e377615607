//===- ReshapeRewrites.cpp - Folds and patterns of expand and collapse ----===//
//
// Two reshapes in a row become one where the ends can be related by groups.
// Apart from exact inverses, that is tried only for memrefs with no layout.
//
//===----------------------------------------------------------------------===//

#include "Dialect/MemRef/IR/Rewrites.h"

using namespace cairn;
using namespace cairn::memref;

template <typename T>
static ArrayRef<T> slice(ArrayRef<T> all, Span group) {
  return all.slice(group.start, group.size);
}

static unsigned endOf(Span group) { return group.start + group.size; }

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
// Relating groups
//===----------------------------------------------------------------------===//

/// Groups of groups, as groups of their members.
static Groups flatten(ArrayRef<Span> outer, ArrayRef<Span> inner) {
  Groups result;
  for (Span group : outer) {
    unsigned start = inner[group.start].start;
    result.push_back({start, endOf(inner[endOf(group) - 1]) - start});
  }
  return result;
}

/// The inverse of `flatten`: which of the `fine` groups make up each `coarse`
/// one, if none is split.
static std::optional<Groups> nest(ArrayRef<Span> coarse, ArrayRef<Span> fine) {
  Groups result;
  unsigned next = 0;
  for (Span group : coarse) {
    unsigned start = next;
    while (next != fine.size() && endOf(fine[next]) <= endOf(group))
      ++next;
    if (next == start || endOf(fine[next - 1]) != endOf(group))
      return std::nullopt;
    result.push_back({start, next - start});
  }
  return result;
}

/// Whether the number of elements is enough to tell all of these sizes.
static bool isDetermined(ArrayRef<int64_t> sizes) {
  auto numDynamic = llvm::count(sizes, dynamic);
  return numDynamic == 0 || (numDynamic == 1 && !llvm::is_contained(sizes, 0));
}

/// How many of the sizes from `first` on it takes to make up the static
/// `product`, or 0 if none will do.
template <typename Iterator>
static unsigned countFactors(Iterator first, Iterator last, int64_t product) {
  int64_t soFar = 1;
  for (Iterator size = first; size != last && *size != dynamic; ++size) {
    soFar = mulStatic(soFar, *size);
    if (soFar == product)
      return size - first + 1;
  }
  return 0;
}

/// Appends groups of `fine`, numbered from `base`, that give `coarse`, which
/// has as many elements. Fails unless the sizes prove that.
static LogicalResult matchSizes(ArrayRef<int64_t> coarse,
                                ArrayRef<int64_t> fine, unsigned base,
                                Groups &groups) {
  if (!isDetermined(coarse))
    return failure();
  unsigned end = base + fine.size();
  for (; !coarse.empty() && coarse.front() != dynamic;
       coarse = coarse.drop_front()) {
    unsigned count = countFactors(fine.begin(), fine.end(), coarse.front());
    if (count == 0)
      return failure();
    groups.push_back({base, count});
    base += count;
    fine = fine.drop_front(count);
  }
  if (coarse.empty()) {
    groups.back().size += fine.size();
    return success();
  }

  Groups tail;
  for (; coarse.size() > 1; coarse = coarse.drop_back()) {
    unsigned count = countFactors(fine.rbegin(), fine.rend(), coarse.back());
    if (count == 0)
      return failure();
    tail.push_back({end -= count, count});
    fine = fine.drop_back(count);
  }
  groups.push_back({base, unsigned(fine.size())});
  groups.append(tail.rbegin(), tail.rend());
  return success(!fine.empty());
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
  ArrayRef<int64_t> shape = expand.type().shape();
  if (isDetermined(shape) ||
      (inner.reassociation() == expand.reassociation() &&
       llvm::all_of(groupsOf(inner.reassociation()), [&](Span group) {
         return isDetermined(slice(shape, group));
       })))
    return inner.source();
  return {};
}

static FoldResult foldCollapse(CollapseShapeOp collapse, ArrayRef<Attribute>) {
  if (collapse.sourceType() == collapse.type())
    return collapse.source();
  auto inner = collapse.source().definingOp<ExpandShapeOp>();
  if (inner && inner.sourceType() == collapse.type() &&
      (isDetermined(collapse.type().shape()) ||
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
  Groups groups = flatten(groupsOf(inner.reassociation()),
                          groupsOf(expand.reassociation()));
  Builder builder(expand);
  expand.replaceWith(createExpand(builder, expand.type(), inner.source(),
                                  groups, outputSizes(expand)));
}

static void mergeCollapses(CollapseShapeOp collapse) {
  auto inner = collapse.source().definingOp<CollapseShapeOp>();
  if (haveNoLayouts(collapse, inner))
    replaceWithCollapse(collapse, inner.source(),
                        flatten(groupsOf(collapse.reassociation()),
                                groupsOf(inner.reassociation())));
}

static void mergeExpandIntoCollapse(CollapseShapeOp collapse) {
  auto expand = collapse.source().definingOp<ExpandShapeOp>();
  if (!haveNoLayouts(collapse, expand))
    return;
  Groups before = groupsOf(expand.reassociation());
  Groups after = groupsOf(collapse.reassociation());
  if (before.size() > after.size()) {
    if (std::optional<Groups> groups = nest(after, before))
      replaceWithCollapse(collapse, expand.source(), *groups);
    return;
  }
  std::optional<Groups> groups = nest(before, after);
  if (!groups)
    return;
  if (before.size() == after.size())
    return replaceWithCast(collapse, expand.source());

  Builder builder(collapse);
  SmallVector<FoldResult> fine = outputSizes(expand).entries(builder.context());
  SmallVector<FoldResult> sizes;
  for (Span group : after) {
    FoldResult size = fine[group.start];
    for (FoldResult factor : slice<FoldResult>(fine, group).drop_front())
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
  Groups coarseGroups = groupsOf(collapse.reassociation());
  Groups fineGroups = groupsOf(expand.reassociation());
  if (coarse.size() == fine.size())
    return;
  bool collapses = coarse.size() > fine.size();
  if (collapses) {
    std::swap(coarse, fine);
    std::swap(coarseGroups, fineGroups);
  }

  Groups groups;
  for (auto [few, many] : llvm::zip_equal(coarseGroups, fineGroups))
    if (failed(matchSizes(slice(coarse, few), slice(fine, many), many.start,
                          groups)))
      return;
  if (ArrayRef<int64_t>(collapseShape(fine, groups)) != coarse)
    return;
  if (collapses)
    return replaceWithCollapse(expand, collapse.source(), groups);
  Builder builder(expand);
  expand.replaceWith(createExpand(builder, expand.type(), collapse.source(),
                                  groups, outputSizes(expand)));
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
  Groups groups = groupsOf(expand.reassociation());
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
