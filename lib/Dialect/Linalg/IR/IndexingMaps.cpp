//===- IndexingMaps.cpp - The maps that an op's definition implies --------===//
//
// A network has thousands of ops but few distinct lists of maps, so each list
// is built once, and then found by the few things that it depends on.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Linalg/IR/NamedOps.h"
#include "Dialect/Linalg/IR/StructuredOp.h"
#include "IR/Builtin/AttributeCache.h"
#include "cairn/Model/Structure.h"

using namespace cairn;
using namespace cairn::linalg;

using MapList = SmallVector<AffineMap, 4>;

static uintptr_t keyWord(Attribute attr) {
  return reinterpret_cast<uintptr_t>(attr.node());
}

/// The maps that `build` gives, which depend only on the kind of `op` and on
/// the two words.
static ArrayAttr cachedMaps(Operation *op, uintptr_t first, uintptr_t second,
                            function_ref<MapList()> build) {
  Context &context = op->context();
  return cast<ArrayAttr>(
      cachedAttribute(context, {op->definition(), first, second},
                      [&] { return indexingMapsAttr(context, build()); }));
}

static unsigned outputRank(Operation *op) {
  return shapeOf(op->operands().back()).size();
}

//===----------------------------------------------------------------------===//
// Formulas
//===----------------------------------------------------------------------===//

unsigned linalg::numWindows(const OpDef &def) {
  if (!def.structure)
    return 0;
  return llvm::count_if(
      def.structure->accesses.front().indices,
      [](IndexDef index) { return index.windowLoop != noIndex; });
}

bool linalg::isValidWindowAttr(Attribute attr, unsigned numWindows) {
  if (!attr)
    return true;
  auto values = dyn_cast<DenseElementsAttr>(attr);
  if (!values || !values.elementType().isSignlessInteger(64) ||
      values.type().rank() != 1 || values.numElements() != numWindows)
    return false;
  for (unsigned window = 0; window != numWindows; ++window)
    if (values.intAt(window).isZero())
      return false;
  return true;
}

static AffineMap listedMap(Context &context, unsigned numLoops,
                           ArrayRef<IndexDef> indices, Attribute strides,
                           Attribute dilations) {
  unsigned window = 0;
  auto scaled = [&](unsigned loop, Attribute factors) {
    AffineExpr index = AffineExpr::dim(context, loop);
    if (!factors)
      return index;
    return index *
           cast<DenseElementsAttr>(factors).intAt(window).getSExtValue();
  };
  SmallVector<AffineExpr, 8> results;
  for (IndexDef index : indices) {
    if (index.windowLoop == noIndex) {
      results.push_back(AffineExpr::dim(context, index.loop));
      continue;
    }
    results.push_back(scaled(index.loop, strides) +
                      scaled(index.windowLoop, dilations));
    ++window;
  }
  return AffineMap::get(context, numLoops, 0, results);
}

static ArrayAttr listedMaps(Operation *op, const StructureDef &structure) {
  Attribute strides = inherentAttr(op, "strides");
  Attribute dilations = inherentAttr(op, "dilations");
  return cachedMaps(op, keyWord(strides), keyWord(dilations), [&] {
    MapList maps;
    for (const AccessDef &access : structure.accesses)
      maps.push_back(listedMap(op->context(), structure.numLoops,
                               access.indices, strides, dilations));
    return maps;
  });
}

static ArrayAttr anyRankMaps(Operation *op, const StructureDef &structure) {
  unsigned rank = outputRank(op);
  uintptr_t scalars = 0;
  for (auto [position, access] : llvm::enumerate(structure.accesses))
    if (access.kind != AccessDef::AnyRank ||
        shapeOf(op->operand(position)).empty())
      scalars |= uintptr_t(1) << position;
  return cachedMaps(op, rank, scalars, [&] {
    MapList maps;
    for (unsigned position = 0; position != op->numOperands(); ++position)
      maps.push_back(scalars >> position & 1
                         ? AffineMap::get(op->context(), rank, 0)
                         : AffineMap::identity(op->context(), rank));
    return maps;
  });
}

//===----------------------------------------------------------------------===//
// Attributes
//===----------------------------------------------------------------------===//

/// The identity, without the results at `dropped`.
static AffineMap identityWithout(Context &context, unsigned rank,
                                 ArrayRef<int64_t> dropped) {
  SmallVector<AffineExpr, 8> results;
  for (unsigned loop = 0; loop != rank; ++loop)
    if (!llvm::is_contained(dropped, loop))
      results.push_back(AffineExpr::dim(context, loop));
  return AffineMap::get(context, rank, 0, results);
}

static ArrayAttr transposeMaps(TransposeOp op) {
  return cachedMaps(op, keyWord(op.permutationAttr()), 0, [&] {
    auto order = llvm::to_vector_of<unsigned>(op.permutation());
    return MapList{
        AffineMap::permutation(op.context(), order).inversePermutation(),
        AffineMap::identity(op.context(), order.size())};
  });
}

static ArrayAttr broadcastMaps(BroadcastOp op) {
  unsigned rank = outputRank(op);
  return cachedMaps(op, keyWord(op.dimensionsAttr()), rank, [&] {
    return MapList{identityWithout(op.context(), rank, op.dimensions()),
                   AffineMap::identity(op.context(), rank)};
  });
}

static ArrayAttr reduceMaps(ReduceOp op) {
  unsigned count = op->numOperands() / 2;
  // The rank of the inputs follows from the dimensions, and that of the inits.
  unsigned rank = outputRank(op) + op.dimensions().size();
  uint64_t countAndRank = uint64_t(count) << 32 | rank;
  return cachedMaps(op, keyWord(op.dimensionsAttr()), countAndRank, [&] {
    MapList maps(count, AffineMap::identity(op.context(), rank));
    maps.append(count, identityWithout(op.context(), rank, op.dimensions()));
    return maps;
  });
}

static ArrayAttr identityMaps(Operation *op) {
  unsigned rank = outputRank(op);
  return cachedMaps(op, op->numOperands(), rank, [&] {
    return MapList(op->numOperands(), AffineMap::identity(op->context(), rank));
  });
}

ArrayAttr linalg::impliedIndexingMaps(Operation *op) {
  if (auto transpose = dyn_cast<TransposeOp>(op))
    return transposeMaps(transpose);
  if (auto broadcast = dyn_cast<BroadcastOp>(op))
    return broadcastMaps(broadcast);
  if (auto reduce = dyn_cast<ReduceOp>(op))
    return reduceMaps(reduce);
  if (isa<MapOp, ElementwiseOp>(op))
    return identityMaps(op);
  const StructureDef &structure = *op->definition()->structure;
  switch (structure.accesses.back().kind) {
  case AccessDef::Listed:
    return listedMaps(op, structure);
  case AccessDef::AnyRank:
    return anyRankMaps(op, structure);
  case AccessDef::FromAttributes:
    break;
  }
  return {};
}
