//===- IndexRanges.cpp - Bounds on integers and indices -------------------===//

#include "Analysis/DataFlow/IndexRanges.h"

#include "Dialect/Affine/IR/Utils.h"
#include "Dialect/MemRef/IR/SizeFormula.h"
#include "Dialect/SCF/IR/Utils.h"
#include "cairn/Dialect/Index/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Dialect/SCF/Ops.h"
#include "llvm/Support/MathExtras.h"

using namespace cairn;

static constexpr unsigned maxDepth = 24;

//===----------------------------------------------------------------------===//
// Arithmetic on ranges
//===----------------------------------------------------------------------===//

static Range rangeOfType(Type type) {
  unsigned width = std::clamp(type.bitWidth(), 1U, 64U);
  return {llvm::minIntN(width), llvm::maxIntN(width)};
}

/// For an operation whose extremes lie at those of its operands. `apply`
/// returns whether it overflowed, after which nothing is known.
template <typename Function>
static Range atCorners(Range lhs, Range rhs, Function apply) {
  Range result = {INT64_MAX, INT64_MIN};
  for (int64_t left : {lhs.least, lhs.most}) {
    for (int64_t right : {rhs.least, rhs.most}) {
      int64_t corner = 0;
      if (apply(left, right, corner))
        return {};
      result = {std::min(result.least, corner), std::max(result.most, corner)};
    }
  }
  return result;
}

static Range add(Range lhs, Range rhs) {
  return atCorners(lhs, rhs, llvm::AddOverflow<int64_t>);
}

static Range multiply(Range lhs, Range rhs) {
  return atCorners(lhs, rhs, llvm::MulOverflow<int64_t>);
}

/// Covers every way of rounding.
static Range divide(Range lhs, Range rhs) {
  if (rhs.least <= 0)
    return {};
  return {
      llvm::divideFloorSigned(lhs.least, lhs.least < 0 ? rhs.least : rhs.most),
      llvm::divideCeilSigned(lhs.most, lhs.most < 0 ? rhs.most : rhs.least)};
}

static Range remainder(Range rhs) {
  return rhs.isNonNegative() && rhs.most > 0 ? Range{0, rhs.most - 1} : Range();
}

static Range minimum(Range lhs, Range rhs) {
  return {std::min(lhs.least, rhs.least), std::min(lhs.most, rhs.most)};
}

static Range maximum(Range lhs, Range rhs) {
  return {std::max(lhs.least, rhs.least), std::max(lhs.most, rhs.most)};
}

/// For a result that, unsigned, is no greater than either operand.
static Range belowBoth(Range lhs, Range rhs) {
  if (!lhs.isNonNegative() && !rhs.isNonNegative())
    return {};
  return {0, std::min(lhs.isNonNegative() ? lhs.most : INT64_MAX,
                      rhs.isNonNegative() ? rhs.most : INT64_MAX)};
}

static Range ofBinary(Operation *op, Range lhs, Range rhs) {
  using namespace arith;
  if (isa<AddIOp, index::AddOp>(op))
    return add(lhs, rhs);
  if (isa<SubIOp, index::SubOp>(op))
    return atCorners(lhs, rhs, llvm::SubOverflow<int64_t>);
  if (isa<MulIOp, index::MulOp>(op))
    return multiply(lhs, rhs);
  if (isa<MinSIOp, index::MinSOp>(op))
    return minimum(lhs, rhs);
  if (isa<MaxSIOp, index::MaxSOp>(op))
    return maximum(lhs, rhs);
  if (isa<MinUIOp, AndIOp, index::MinUOp, index::AndOp>(op))
    return belowBoth(lhs, rhs);
  if (isa<RemUIOp, index::RemUOp>(op))
    return remainder(rhs);
  if (isa<RemSIOp, index::RemSOp>(op) && rhs.least > 0)
    return {lhs.isNonNegative() ? 0 : 1 - rhs.most, rhs.most - 1};
  if (isa<DivSIOp, CeilDivSIOp, FloorDivSIOp, index::DivSOp, index::CeilDivSOp,
          index::FloorDivSOp>(op))
    return divide(lhs, rhs);
  if (!lhs.isNonNegative() || !rhs.isNonNegative())
    return {};
  if (isa<ShRSIOp, ShRUIOp, index::ShrSOp, index::ShrUOp>(op))
    return {0, lhs.most >> std::min<int64_t>(rhs.least, 63)};
  if (isa<ShLIOp, index::ShlOp>(op) && rhs.most < 63)
    return multiply(lhs, {1, int64_t(1) << rhs.most});
  if (isa<DivUIOp, CeilDivUIOp, index::DivUOp, index::CeilDivUOp>(op))
    return divide(lhs, rhs);
  return isa<MaxUIOp, index::MaxUOp>(op) ? maximum(lhs, rhs) : Range();
}

/// `inputs` has the dimensions, and then the symbols.
static Range ofAffineExpr(AffineExpr expr, ArrayRef<Range> inputs,
                          unsigned numDims) {
  auto of = [&](AffineExpr part) {
    return ofAffineExpr(part, inputs, numDims);
  };
  if (std::optional<int64_t> constant = expr.asConstant())
    return {*constant, *constant};
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return inputs[dim.position()];
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return inputs[numDims + symbol.position()];

  auto binary = cast<AffineBinaryExpr>(expr);
  switch (expr.kind()) {
  case AffineExprKind::Add: {
    Range sum = {0, 0};
    for (AffineExpr term : expr.terms())
      sum = add(sum, of(term));
    return sum;
  }
  case AffineExprKind::Mul:
    return multiply(of(binary.lhs()), of(binary.rhs()));
  case AffineExprKind::Mod:
    return remainder(of(binary.rhs()));
  default:
    return divide(of(binary.lhs()), of(binary.rhs()));
  }
}

//===----------------------------------------------------------------------===//
// Values
//===----------------------------------------------------------------------===//

Range IndexRanges::ofExtreme(AffineMap map, ValueRange operands, bool isMax,
                             unsigned depth) {
  SmallVector<Range, 4> inputs;
  for (Value operand : operands)
    inputs.push_back(of(operand, depth));
  std::optional<Range> result;
  for (AffineExpr expr : map.results()) {
    Range next = ofAffineExpr(expr, inputs, map.numDims());
    result = !result ? next : (isMax ? maximum : minimum)(*result, next);
  }
  return result.value_or(Range());
}

/// Of a counter that stays below `upper`.
static Range between(Range lower, Range upper) {
  return {lower.least, upper.most > lower.least ? upper.most - 1 : lower.least};
}

Range IndexRanges::ofGrid(const scf::Grid &grid, unsigned dim, unsigned depth) {
  if (dim >= grid.steps.size())
    return {};
  auto ofBound = [&](FoldResult bound) {
    std::optional<int64_t> constant = constantInt(bound);
    return constant ? Range{*constant, *constant} : of(bound.value(), depth);
  };
  return between(ofBound(grid.lowerBounds[dim]),
                 ofBound(grid.upperBounds[dim]));
}

Range IndexRanges::ofCounter(BlockArgument counter, unsigned depth) {
  Operation *parent = counter.owner()->parentOp();
  if (!counter.owner()->isEntry())
    return {};
  if (auto loop = dyn_cast<scf::ParallelOp>(parent))
    return ofGrid(scf::gridOf(loop), counter.index(), depth);
  if (auto loop = dyn_cast<scf::ForallOp>(parent))
    return ofGrid(scf::gridOf(loop), counter.index(), depth);
  // The widest bounds of any dimension will do.
  if (auto loop = dyn_cast<affine::ParallelOp>(parent)) {
    auto [lowerMap, lowerInputs] = affine::lowerBounds(loop);
    auto [upperMap, upperInputs] = affine::upperBounds(loop);
    return between(ofExtreme(lowerMap, lowerInputs, /*isMax=*/false, depth),
                   ofExtreme(upperMap, upperInputs, /*isMax=*/true, depth));
  }

  if (counter.index() != 0)
    return {};
  if (auto loop = dyn_cast<scf::ForOp>(parent)) {
    Range lower = of(loop.lowerBound(), depth);
    Range upper = of(loop.upperBound(), depth);
    if (loop.unsignedCmp() && !(lower.isNonNegative() && upper.isNonNegative()))
      return {};
    return between(lower, upper);
  }
  if (auto loop = dyn_cast<affine::ForOp>(parent))
    return between(ofExtreme(loop.lowerBoundMap(), loop.lowerBoundOperands(),
                             /*isMax=*/true, depth),
                   ofExtreme(loop.upperBoundMap(), loop.upperBoundOperands(),
                             /*isMax=*/false, depth));
  return {};
}

Range IndexRanges::ofSize(Value buffer, unsigned dim, unsigned depth) {
  constexpr Range anySize = {0, INT64_MAX};
  auto formula = memref::SizeFormula::ofDimension(buffer, dim);
  if (!formula || formula->kind != memref::SizeFormula::Product ||
      depth >= maxDepth)
    return anySize;
  Range size = {formula->number, formula->number};
  if (formula->operand)
    size = multiply(size, of(formula->operand, depth));
  // A collapsed group is not followed, or the work could grow at each step.
  if (formula->dims.size() > 1)
    return anySize;
  if (!formula->dims.empty())
    size = multiply(size, ofSize(formula->source, formula->dims[0], depth + 1));
  return size;
}

Range IndexRanges::ofResult(Operation *op, unsigned depth) {
  auto operand = [&](unsigned index) { return of(op->operand(index), depth); };
  if (isa<affine::ApplyOp, affine::MinOp, affine::MaxOp>(op))
    return ofExtreme(cast<AffineMapAttr>(op->slot(0)).value(), op->operands(),
                     isa<affine::MaxOp>(op), depth);
  if (auto dim = dyn_cast<memref::DimOp>(op)) {
    std::optional<int64_t> index = constantInt(dim.index());
    return index && llvm::isUInt<31>(*index)
               ? ofSize(dim.source(), *index, depth)
               : Range{0, INT64_MAX};
  }
  if (!llvm::all_of(op->operandTypes(), [](Type type) {
        return type.isIntOrIndex() && type.bitWidth() <= 64;
      }))
    return {};

  if (isa<arith::SelectOp>(op))
    return {std::min(operand(1).least, operand(2).least),
            std::max(operand(1).most, operand(2).most)};
  if (isa<arith::IndexCastOp, arith::ExtSIOp, arith::TruncIOp, index::CastSOp>(
          op))
    return operand(0);
  if (isa<arith::IndexCastUIOp, arith::ExtUIOp, index::CastUOp>(op)) {
    unsigned width = op->operand(0).type().bitWidth();
    if (operand(0).isNonNegative())
      return operand(0);
    return width < 64 ? Range{0, int64_t(llvm::maxUIntN(width))} : Range();
  }
  if (op->numOperands() == 2 && op->numResults() == 1)
    return ofBinary(op, operand(0), operand(1));
  return {};
}

Range IndexRanges::of(Value value, unsigned depth) {
  if (std::optional<int64_t> constant = constantInt(value))
    return {*constant, *constant};
  if (auto found = known.find(value); found != known.end())
    return found->second;

  // What does not fit the type has wrapped around.
  Range widest = rangeOfType(value.type());
  if (depth == maxDepth || value.type().bitWidth() > 64)
    return widest;
  Range range = value.definingOp()
                    ? ofResult(value.definingOp(), depth + 1)
                    : ofCounter(cast<BlockArgument>(value), depth + 1);
  if (range.least < widest.least || range.most > widest.most)
    range = widest;
  return known[value] = range;
}
