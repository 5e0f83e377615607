//===- ResultSizes.cpp - Sizes in terms of operands -----------------------===//

#include "cairn/Interfaces/ResultSizes.h"

#include "cairn/Interfaces/Destinations.h"

using namespace cairn;

const char ResultSizes::id = 0;

ResultSize ResultSize::ofDim(Value shaped, unsigned dim) {
  auto type = cast<ShapedType>(shaped.type());
  if (type.hasRank() && !type.isDynamicDim(dim))
    return constant(shaped.context(), type.dimSize(dim));
  return {AffineExpr::symbol(shaped.context(), 0), {{shaped, dim}}};
}

static ResultSize combineSizes(AffineExprKind kind, ResultSize lhs,
                               const ResultSize &rhs) {
  AffineExpr shifted =
      rhs.formula.shiftSymbols(rhs.terms.size(), lhs.terms.size());
  lhs.formula = AffineExpr::binary(kind, lhs.formula, shifted);
  lhs.terms.append(rhs.terms);
  return lhs;
}

ResultSize ResultSize::operator+(const ResultSize &other) const {
  return combineSizes(AffineExprKind::Add, *this, other);
}

ResultSize ResultSize::operator*(const ResultSize &other) const {
  return combineSizes(AffineExprKind::Mul, *this, other);
}

std::optional<ResultSize> cairn::resultSize(Value value, unsigned dim) {
  if (!cast<ShapedType>(value.type()).isDynamicDim(dim))
    return ResultSize::ofDim(value, dim);
  if (OpOperand *init = tiedInit(value))
    return ResultSize::ofDim(init->get(), dim);
  Operation *op = value.definingOp();
  const auto *sizes = op ? op->interface<ResultSizes>() : nullptr;
  std::optional<ResultSize> size =
      sizes ? sizes->sizeOf(value, dim) : std::nullopt;
  if (size && !size->formula.isWithinLimits())
    return std::nullopt;
  return size;
}
