//===- ReshapeRewrites.cpp - Folds and patterns of expand and collapse ----===//

#include "Dialect/MemRef/IR/Rewrites.h"
#include "Dialect/Utils/ReshapePatterns.h"

using namespace cairn;
using namespace cairn::memref;

using Reshapes = ReshapePatterns<ExpandShapeOp, CollapseShapeOp, CastOp>;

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
  MixedList sizes = Reshapes::outputSizes(expand);
  sizes.absorbNonNegative();
  if (ArrayRef<int64_t>(collapseShape(sizes.integers, groups)) !=
      sourceType.shape())
    return;
  MemRefType type = inferExpandedType(sourceType, sizes.integers, groups);
  if (!areCastCompatible(type, expand.type()))
    return;
  Builder builder(expand);
  replaceWithCast(expand,
                  Reshapes::createExpand(builder, type, source, groups, sizes));
}

void memref::addReshapeRewrites(PatternSet &patterns) {
  patterns.addFold<Reshapes::foldExpand>();
  patterns.addFold<Reshapes::foldCollapse>();
  Reshapes::addMerges(patterns);
  patterns.add<expandBeforeCast>("view-before-cast");
  patterns.add<collapseBeforeCast>("view-before-cast");
}
