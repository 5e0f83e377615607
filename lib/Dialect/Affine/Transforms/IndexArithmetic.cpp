//===- IndexArithmetic.cpp - Affine expressions as arith ops --------------===//
//
// Division by a power of two is a shift, and its remainder a mask: both round
// down, just as affine expressions do.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Affine/Transforms/IndexArithmetic.h"

using namespace cairn;

LogicalResult IndexArithmetic::checkDivisors(Operation *op,
                                             ArrayRef<AffineExpr> exprs) {
  AffineExpr culprit;
  auto check = [&](AffineExpr part) {
    auto binary = dyn_cast<AffineBinaryExpr>(part);
    if (!binary || part.kind() == AffineExprKind::Add ||
        part.kind() == AffineExprKind::Mul)
      return;
    std::optional<int64_t> divisor = binary.rhs().asConstant();
    if (divisor == 0 ||
        (divisor && *divisor < 0 && part.kind() == AffineExprKind::Mod))
      culprit = part;
  };
  for (AffineExpr expr : exprs)
    if (isa<AffineBinaryExpr>(expr))
      expr.walk(check);
  if (culprit)
    return op->emitOpError()
           << "cannot be lowered, since '" << culprit << "' has no value";
  return success();
}

Value IndexArithmetic::constant(const Builder &builder, int64_t value) {
  Value &known = constants[value];
  if (!known) {
    Builder top = Builder::atStart(home, builder.location());
    if (lastConstant)
      top.setInsertionPointAfter(lastConstant);
    known = arith::createIndex(top, value);
    lastConstant = known.definingOp();
  }
  return known;
}

Value IndexArithmetic::materialize(const Builder &builder, FoldResult index) {
  return index.value() ? index.value() : constant(builder, *constantInt(index));
}

static bool isPowerOfTwo(std::optional<int64_t> value) {
  return value && *value > 0 && llvm::isPowerOf2_64(*value);
}

Value IndexArithmetic::floorDiv(Builder &builder, Value dividend,
                                FoldResult divisor) {
  if (std::optional<int64_t> known = constantInt(divisor); isPowerOfTwo(known))
    return arith::ShRSIOp::create(builder, dividend,
                                  constant(builder, llvm::Log2_64(*known)))
        .result();
  return arith::FloorDivSIOp::create(builder, dividend,
                                     materialize(builder, divisor))
      .result();
}

Value IndexArithmetic::mod(Builder &builder, Value dividend,
                           FoldResult divisor) {
  if (std::optional<int64_t> known = constantInt(divisor); isPowerOfTwo(known))
    return arith::AndIOp::create(builder, dividend,
                                 constant(builder, *known - 1))
        .result();
  Value modulus = materialize(builder, divisor);
  Value rest = arith::RemSIOp::create(builder, dividend, modulus).result();
  Value isNegative = arith::CmpIOp::create(builder, rest, constant(builder, 0),
                                           arith::CmpIPredicate::slt)
                         .result();
  Value wrapped = arith::AddIOp::create(builder, rest, modulus).result();
  return arith::SelectOp::create(builder, isNegative, wrapped, rest).result();
}

/// The expressions of one map, whose common parts are computed once.
struct IndexArithmetic::Evaluation {
  Value valueOf(AffineExpr expr);
  Value compute(AffineBinaryExpr expr);
  Value sum(AffineExpr expr);

  IndexArithmetic &arithmetic;
  Builder &builder;
  unsigned numDims;
  ValueRange inputs;
  llvm::SmallDenseMap<AffineExpr, Value, 8> computed{0};
};

Value IndexArithmetic::Evaluation::valueOf(AffineExpr expr) {
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return inputs[dim.position()];
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return inputs[numDims + symbol.position()];
  if (std::optional<int64_t> value = expr.asConstant())
    return arithmetic.constant(builder, *value);
  if (Value known = computed.lookup(expr))
    return known;
  Value value = compute(cast<AffineBinaryExpr>(expr));
  computed[expr] = value;
  return value;
}

Value IndexArithmetic::Evaluation::sum(AffineExpr expr) {
  SmallVector<AffineExpr, 8> terms = expr.terms();
  Value total = valueOf(terms.front());
  for (AffineExpr term : llvm::drop_begin(terms)) {
    auto product = dyn_cast<AffineBinaryExpr>(term);
    if (term.kind() == AffineExprKind::Mul && product.rhs().asConstant() == -1)
      total = arith::SubIOp::create(builder, total, valueOf(product.lhs()))
                  .result();
    else
      total = arith::AddIOp::create(builder, total, valueOf(term)).result();
  }
  return total;
}

Value IndexArithmetic::Evaluation::compute(AffineBinaryExpr expr) {
  if (expr.kind() == AffineExprKind::Add)
    return sum(expr);

  Value lhs = valueOf(expr.lhs());
  FoldResult rhs;
  if (std::optional<int64_t> value = expr.rhs().asConstant())
    rhs = Attribute(IntegerAttr::getIndex(builder.context(), *value));
  else
    rhs = valueOf(expr.rhs());

  if (expr.kind() == AffineExprKind::Mod)
    return arithmetic.mod(builder, lhs, rhs);
  if (expr.kind() == AffineExprKind::FloorDiv)
    return arithmetic.floorDiv(builder, lhs, rhs);
  Value other = arithmetic.materialize(builder, rhs);
  if (expr.kind() == AffineExprKind::CeilDiv)
    return arith::CeilDivSIOp::create(builder, lhs, other).result();
  return arith::MulIOp::create(builder, lhs, other, arith::OverflowFlags::nsw)
      .result();
}

void IndexArithmetic::evaluate(Builder &builder, ArrayRef<AffineExpr> exprs,
                               unsigned numDims, ValueRange inputs,
                               SmallVectorImpl<Value> &values) {
  Evaluation evaluation{*this, builder, numDims, inputs};
  for (AffineExpr expr : exprs)
    values.push_back(evaluation.valueOf(expr));
}

template <typename OpT>
static Value combineResults(IndexArithmetic &arithmetic, Builder &builder,
                            affine::AppliedMap applied) {
  SmallVector<Value, 4> values;
  arithmetic.evaluate(builder, applied, values);
  Value best = values.front();
  for (Value value : llvm::drop_begin(values))
    best = OpT::create(builder, best, value).result();
  return best;
}

Value IndexArithmetic::minimum(Builder &builder, affine::AppliedMap applied) {
  return combineResults<arith::MinSIOp>(*this, builder, applied);
}

Value IndexArithmetic::maximum(Builder &builder, affine::AppliedMap applied) {
  return combineResults<arith::MaxSIOp>(*this, builder, applied);
}
