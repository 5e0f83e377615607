//===- Reassociation.cpp - Groups of dimensions ---------------------------===//

#include "Dialect/Utils/Reassociation.h"

#include "Dialect/Utils/MixedList.h"
#include "llvm/ADT/Sequence.h"

using namespace cairn;

static unsigned endOf(Span group) { return group.start + group.size; }

DimGroups cairn::groupsOf(ArrayAttr reassociation) {
  DimGroups groups;
  unsigned start = 0;
  for (Attribute group : reassociation) {
    unsigned size = cast<ArrayAttr>(group).size();
    groups.push_back({start, size});
    start += size;
  }
  return groups;
}

ArrayAttr cairn::reassociationOf(Context &context, ArrayRef<Span> groups) {
  SmallVector<Attribute, 4> members;
  for (Span group : groups)
    members.push_back(ArrayAttr::getI64(
        context,
        llvm::to_vector<4>(llvm::seq<int64_t>(group.start, endOf(group)))));
  return ArrayAttr::get(context, members);
}

SmallVector<int64_t, 4> cairn::collapseShape(ArrayRef<int64_t> shape,
                                             ArrayRef<Span> groups) {
  SmallVector<int64_t, 4> result;
  for (Span group : groups) {
    ArrayRef<int64_t> sizes = membersOf(shape, group);
    result.push_back(llvm::is_contained(sizes, ShapedType::dynamic)
                         ? ShapedType::dynamic
                         : llvm::accumulate(sizes, int64_t(1), mulStatic));
  }
  return result;
}

LogicalResult cairn::verifyGroups(Operation *op, ArrayAttr reassociation,
                                  ArrayRef<int64_t> expanded,
                                  ArrayRef<int64_t> collapsed) {
  if (reassociation.size() != collapsed.size())
    return op->emitOpError()
           << "needs one group for each collapsed dimension: "
           << collapsed.size() << ", not " << reassociation.size();
  if (collapsed.empty())
    return success();

  int64_t next = 0;
  bool isOrdered = true;
  for (Attribute group : reassociation) {
    isOrdered &= !cast<ArrayAttr>(group).empty();
    for (Attribute dim : cast<ArrayAttr>(group))
      isOrdered &= cast<IntegerAttr>(dim).sext() == next++;
  }
  if (!isOrdered || size_t(next) != expanded.size())
    return op->emitOpError()
           << "needs groups that are not empty, and that list all "
           << expanded.size() << " expanded dimensions in order";

  SmallVector<int64_t, 4> sizes =
      collapseShape(expanded, groupsOf(reassociation));
  for (auto [dim, size] : llvm::enumerate(sizes))
    if (size != collapsed[dim])
      return op->emitOpError()
             << "needs collapsed dimension " << dim << " to have the size "
             << (ShapedType::isDynamic(size) ? "?" : std::to_string(size))
             << ", as its group has";
  return success();
}

//===----------------------------------------------------------------------===//
// Two reshapes in a row
//===----------------------------------------------------------------------===//

DimGroups cairn::composeGroups(ArrayRef<Span> coarse, ArrayRef<Span> fine) {
  DimGroups result;
  for (Span group : coarse) {
    unsigned start = fine[group.start].start;
    result.push_back({start, endOf(fine[endOf(group) - 1]) - start});
  }
  return result;
}

std::optional<DimGroups> cairn::nestGroups(ArrayRef<Span> coarse,
                                           ArrayRef<Span> fine) {
  DimGroups result;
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

bool cairn::followsFromNumElements(ArrayRef<int64_t> sizes) {
  auto numDynamic = llvm::count(sizes, ShapedType::dynamic);
  return numDynamic == 0 || (numDynamic == 1 && !llvm::is_contained(sizes, 0));
}

/// How many of the sizes from `first` on it takes to make up the static
/// `product`, or 0 if none will do.
template <typename Iterator>
static unsigned countFactors(Iterator first, Iterator last, int64_t product) {
  int64_t soFar = 1;
  for (Iterator size = first; size != last && ShapedType::isStatic(*size);
       ++size) {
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
                                DimGroups &groups) {
  if (!followsFromNumElements(coarse))
    return failure();
  unsigned end = base + fine.size();
  for (; !coarse.empty() && ShapedType::isStatic(coarse.front());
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

  // The static sizes after the dynamic one are matched from the other end, and
  // the dynamic one gets what is left in the middle.
  DimGroups tail;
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

std::optional<DimGroups>
cairn::relateExpandedShapes(ArrayRef<int64_t> coarse,
                            ArrayRef<Span> coarseGroups, ArrayRef<int64_t> fine,
                            ArrayRef<Span> fineGroups) {
  DimGroups groups;
  for (auto [few, many] : llvm::zip_equal(coarseGroups, fineGroups))
    if (failed(matchSizes(membersOf(coarse, few), membersOf(fine, many),
                          many.start, groups)))
      return std::nullopt;
  if (ArrayRef<int64_t>(collapseShape(fine, groups)) != coarse)
    return std::nullopt;
  return groups;
}

bool cairn::expansionUndoesCollapse(ArrayRef<int64_t> shape, ArrayAttr collapse,
                                    ArrayAttr expansion) {
  if (followsFromNumElements(shape))
    return true;
  return collapse == expansion &&
         llvm::all_of(groupsOf(collapse), [&](Span group) {
           return followsFromNumElements(membersOf(shape, group));
         });
}
