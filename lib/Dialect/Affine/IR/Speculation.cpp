//===- Speculation.cpp - When affine ops may run for nothing --------------===//
//
// A map is undefined where it divides by a number that is not positive, and a
// loop or a conditional where it compares poison.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Affine/Hooks.h"
#include "Dialect/Affine/IR/Utils.h"
#include "Dialect/SCF/IR/Utils.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;
using namespace cairn::affine;

static bool hasOnlyPositiveDivisors(ArrayRef<AffineExpr> exprs) {
  bool isSafe = true;
  for (AffineExpr expr : exprs)
    expr.walk([&](AffineExpr part) {
      auto binary = dyn_cast<AffineBinaryExpr>(part);
      if (binary && part.kind() != AffineExprKind::Add &&
          part.kind() != AffineExprKind::Mul)
        isSafe &= binary.rhs().asConstant().value_or(0) > 0;
    });
  return isSafe;
}

/// Whether it is defined to branch on what `exprs` make of `operands`.
static bool canBranchOn(ArrayRef<AffineExpr> exprs, ValueRange operands) {
  return llvm::all_of(operands, scf::isNeverPoison) &&
         hasOnlyPositiveDivisors(exprs);
}

static bool canBranchOn(AppliedMap bound) {
  return canBranchOn(bound.map.results(), bound.operands);
}

const Speculation affine::mapSpeculation = {[](Operation *op) {
  AffineMap map = op->attrOfType<AffineMapAttr>("map").value();
  return hasOnlyPositiveDivisors(map.results());
}};

const Speculation affine::delinearizeSpeculation = {[](Operation *op) {
  // Nothing is divided by the outermost size.
  SmallVector<FoldResult, 4> basis = paddedBasis(DelinearizeIndexOp(op));
  return basis.empty() ||
         llvm::all_of(llvm::drop_begin(basis), [](FoldResult size) {
           return constantInt(size).value_or(0) > 0;
         });
}};

const Speculation affine::ifSpeculation = {[](Operation *op) {
  return canBranchOn(IfOp(op).condition().constraints(), op->operands());
}};

/// Whether each of `lower` is a constant below each of `upper`.
static bool isCertainlyBelow(AffineMap lower, AffineMap upper) {
  int64_t first = INT64_MIN, end = INT64_MAX;
  for (AffineExpr bound : lower.results())
    first = std::max(first, bound.asConstant().value_or(INT64_MAX));
  for (AffineExpr bound : upper.results())
    end = std::min(end, bound.asConstant().value_or(INT64_MIN));
  return first < end;
}

const Speculation affine::forSpeculation = {
    [](Operation *op) {
      ForOp loop(op);
      // A larger step could wrap past the upper bound, and never end.
      return loop.step() == 1 && canBranchOn(lowerBound(loop)) &&
             canBranchOn(upperBound(loop));
    },
    [](Operation *op) {
      ForOp loop(op);
      return isCertainlyBelow(loop.lowerBoundMap(), loop.upperBoundMap());
    }};

const Speculation affine::parallelSpeculation = {
    [](Operation *op) {
      ParallelOp loop(op);
      return llvm::all_of(
                 loop.steps(),
                 [](Attribute step) { return constantInt(step) == 1; }) &&
             canBranchOn(lowerBounds(loop)) && canBranchOn(upperBounds(loop));
    },
    [](Operation *op) {
      ParallelOp loop(op);
      return isCertainlyBelow(loop.lowerBoundsMap(), loop.upperBoundsMap());
    }};
