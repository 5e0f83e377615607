//===- Rewrites.cpp - Canonicalization of maps and accesses ---------------===//
//
// Folds and patterns for `affine.apply`, `min` and `max`, and for memory ops.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Affine/IR/Rewrites.h"
#include "Dialect/Affine/Hooks.h"
#include "Dialect/Affine/IR/Inputs.h"
#include "Dialect/Affine/IR/Simplify.h"
#include "Dialect/Arith/Hooks.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Dialect/UB/Ops.h"
#include "cairn/IR/Builder.h"
#include "cairn/IR/SymbolTable.h"

#include <map>

using namespace cairn;
using namespace cairn::affine;

Operation *affine::materializeConstant(Builder &builder, Attribute value,
                                       Type type) {
  return arith::materializeConstant(builder, value, type);
}

/// The map of an op that has one, which is applied to its last operands.
static AppliedMap mapOf(Operation *op) {
  if (isa<ApplyOp, MinOp, MaxOp>(op))
    return {cast<AffineMapAttr>(op->slot(ApplyOp::mapSlot)).value(),
            op->operands()};
  return accessOf(op).subscripts;
}

static void setMap(Operation *op, const MapDraft &draft) {
  MapDraft old(mapOf(op));
  if (draft.map != old.map)
    op->setAttr("map", AffineMapAttr::get(draft.map));
  if (unsigned count = old.operands.size(); draft.operands != old.operands)
    op->spliceOperands({op->numOperands() - count, count}, draft.operands);
}

static void simplifyMap(Operation *op) {
  MapDraft draft(mapOf(op));
  draft.compose(op);
  draft.normalize(op);
  draft.useCounterRanges();
  setMap(op, draft);
}

static SmallVector<std::optional<int64_t>>
integersOf(ArrayRef<Attribute> constants) {
  SmallVector<std::optional<int64_t>> integers;
  for (Attribute constant : constants)
    integers.push_back(constantInt(constant));
  return integers;
}

//===----------------------------------------------------------------------===//
// affine.apply, affine.min and affine.max
//===----------------------------------------------------------------------===//

static FoldResult foldApply(ApplyOp op, ArrayRef<Attribute> constants) {
  AffineMap map = op.map();
  if (auto dim = dyn_cast<AffineDimExpr>(map.result(0)))
    return op->operand(dim.position());
  if (auto symbol = dyn_cast<AffineSymbolExpr>(map.result(0)))
    return op->operand(map.numDims() + symbol.position());
  SmallVector<std::optional<int64_t>> inputs = integersOf(constants);
  SmallVector<int64_t, 1> value;
  if (succeeded(map.constantFold(inputs, value)))
    return Attribute(IntegerAttr::getIndex(op.context(), value[0]));
  // With every operand known, only a bad divisor can have been in the way.
  if (!llvm::is_contained(inputs, std::nullopt))
    return Attribute(ub::PoisonAttr::get(op.context()));
  return {};
}

static FoldResult foldExtremum(Operation *op, ArrayRef<Attribute> constants) {
  SmallVector<int64_t> values;
  if (failed(mapOf(op).map.constantFold(integersOf(constants), values)))
    return {};
  return Attribute(IntegerAttr::getIndex(
      op->context(), isa<MinOp>(op) ? *llvm::min_element(values)
                                    : *llvm::max_element(values)));
}

static void applySingleResult(Operation *op) {
  AppliedMap applied = mapOf(op);
  if (applied.map.numResults() != 1)
    return;
  // Unlike this op, `affine.apply` minds which operands are symbols.
  MapDraft draft(applied);
  draft.normalize(op);
  for (Value symbol : ArrayRef(draft.operands).drop_front(draft.map.numDims()))
    if (knownInputKind(symbol, op) == InputKind::Dimension)
      return;
  Builder builder(op);
  op->replaceWith(ApplyOp::create(builder, draft.operands, draft.map));
}

static void dropRepeatedResults(Operation *op) {
  MapDraft draft(mapOf(op));
  draft.dropRepeatedResults();
  setMap(op, draft);
}

/// The least of several values, one of which is itself a least, is the least of
/// them all.
static void flattenExtremum(Operation *op) {
  AppliedMap outer = mapOf(op);
  SmallVector<AffineExpr> results;
  SmallVector<AppliedMap> nested;
  for (AffineExpr result : outer.map.results()) {
    Operation *source = nullptr;
    if (auto dim = dyn_cast<AffineDimExpr>(result))
      source = outer.dims()[dim.position()].definingOp();
    else if (auto symbol = dyn_cast<AffineSymbolExpr>(result))
      source = outer.symbols()[symbol.position()].definingOp();
    if (source && source != op && &source->kind() == &op->kind() &&
        sizeOf(mapOf(source).map) <= maxComposedSize)
      nested.push_back(mapOf(source));
    else
      results.push_back(result);
  }
  if (nested.empty())
    return;

  SmallVector<Value, 6> dims = outer.dims().vec();
  SmallVector<Value, 6> symbols = outer.symbols().vec();
  for (AppliedMap inner : nested) {
    llvm::append_range(results, inner.map.shiftDims(dims.size())
                                    .shiftSymbols(symbols.size())
                                    .results());
    llvm::append_range(dims, inner.dims());
    llvm::append_range(symbols, inner.symbols());
  }
  AffineMap map =
      AffineMap::get(op->context(), dims.size(), symbols.size(), results);
  if (sizeOf(map) > maxComposedSize)
    return;
  dims.append(symbols);
  setMap(op, MapDraft(map, dims));
}

/// The factor of each input of `map`, and then the constant. Empty unless
/// `expr` is a plain weighted sum.
static std::optional<std::vector<int64_t>> coefficientsOf(AffineExpr expr,
                                                          AffineMap map) {
  std::vector<int64_t> coefficients(map.numInputs() + 1);
  for (AffineExpr term : expr.terms()) {
    std::optional<int64_t> factor = 1;
    if (term.kind() == AffineExprKind::Mul) {
      factor = cast<AffineBinaryExpr>(term).rhs().asConstant();
      term = cast<AffineBinaryExpr>(term).lhs();
    }
    if (!factor || isa<AffineBinaryExpr>(term))
      return std::nullopt;
    if (auto dim = dyn_cast<AffineDimExpr>(term))
      coefficients[dim.position()] = *factor;
    else if (auto symbol = dyn_cast<AffineSymbolExpr>(term))
      coefficients[map.numDims() + symbol.position()] = *factor;
    else
      coefficients.back() = *term.asConstant();
  }
  return coefficients;
}

/// Puts the results in a fixed order, so that equal ops look equal.
static void sortResults(Operation *op) {
  MapDraft draft(mapOf(op));
  if (sizeOf(draft.map) > maxComposedSize)
    return;
  std::multimap<std::vector<int64_t>, AffineExpr> sorted;
  for (AffineExpr result : draft.map.results()) {
    std::optional<std::vector<int64_t>> key = coefficientsOf(result, draft.map);
    if (!key)
      return;
    sorted.emplace(std::move(*key), result);
  }
  draft.map =
      draft.map.withResults(llvm::to_vector(llvm::make_second_range(sorted)));
  setMap(op, draft);
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

static FoldResult foldLoadOfConstant(LoadOp load, ArrayRef<Attribute>) {
  auto address = load.memref().definingOp<memref::GetGlobalOp>();
  if (!address)
    return {};
  auto global = dyn_cast_if_present<memref::GlobalOp>(
      lookupSymbol(address, address.nameAttr()));
  if (!global || !global.constant())
    return {};
  auto elements = dyn_cast_if_present<DenseElementsAttr>(global.initialValue());
  if (!elements || elements.elementType() != load.type() ||
      !load.type().isIntOrIndexOrFloat() || elements.numElements() == 0)
    return {};
  if (elements.isSplat())
    return elements.splatValue();

  int64_t position = 0;
  for (auto [subscript, size] :
       llvm::zip(load.map().results(), elements.type().shape())) {
    std::optional<int64_t> index = subscript.asConstant();
    if (!index || *index < 0 || *index >= size)
      return {};
    position = position * size + *index;
  }
  return elements.element(position);
}

/// An access needs nothing that a cast between ranked memrefs changes.
static void accessThroughCast(Operation *op) {
  // The first operand of a store is what is stored.
  for (OpOperand &operand : op->opOperands().drop_front(isa<StoreOp>(op)))
    if (auto cast = operand.get().definingOp<memref::CastOp>();
        cast && isa<MemRefType>(cast->operand(0).type()))
      operand.set(cast->operand(0));
}

void affine::addRewrites(PatternSet &patterns) {
  patterns.addFold<foldApply>();
  patterns.addFold<foldLoadOfConstant>();
  for (const OpDef *def :
       {&LoadOp::definition, &StoreOp::definition, &PrefetchOp::definition,
        &DmaStartOp::definition, &DmaWaitOp::definition})
    patterns.add(*def, "access-through-cast", accessThroughCast);
  for (const OpDef *def : {&ApplyOp::definition, &LoadOp::definition,
                           &StoreOp::definition, &VectorLoadOp::definition,
                           &VectorStoreOp::definition, &PrefetchOp::definition})
    patterns.add(*def, "simplify-affine-map", simplifyMap);
  for (const OpDef *def : {&MinOp::definition, &MaxOp::definition}) {
    patterns.addFold(*def, foldExtremum);
    patterns.add(*def, "apply-single-result", applySingleResult);
    patterns.add(*def, "drop-repeated-result", dropRepeatedResults);
    patterns.add(*def, "flatten-min-max", flattenExtremum);
    patterns.add(*def, "simplify-affine-map", simplifyMap);
    patterns.add(*def, "sort-min-max", sortResults);
  }
  addControlFlowPatterns(patterns);
  addBasisRewrites(patterns);
}
