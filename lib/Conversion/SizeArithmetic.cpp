//===- SizeArithmetic.cpp - Sizes that may be checked for overflow --------===//

#include "Conversion/SizeArithmetic.h"

#include "Conversion/Allocator.h"
#include "Conversion/Lowering.h"

using namespace cairn;

bool SizeArithmetic::needsCheck(Operator apply, IndexValue lhs,
                                IndexValue rhs) const {
  if (!Allocator::of(l).isChecked() || lhs == 0 || rhs == 0)
    return false;
  if (!lhs.isConstant() || !rhs.isConstant())
    return true;
  auto bitsOf = [&](IndexValue number) {
    return APInt(64, number.constant()).sextOrTrunc(l.indexType().width());
  };
  bool wraps = false;
  (void)(bitsOf(lhs).*apply)(bitsOf(rhs), wraps);
  return wraps;
}

Value SizeArithmetic::emitChecked(const OpDef &def, IndexValue lhs,
                                  IndexValue rhs) {
  Type flag = IntegerType::get(l.context(), 1);
  Type pair = LLVM::structType(l.context(), {l.indexType(), flag});
  Value operands[] = {materialize(l, lhs), materialize(l, rhs)};
  Value both = l.builder().create(def, pair, operands)->result();
  Value result = l.emit<LLVM::ExtractValueOp>(l.indexType(), both, int64_t(0));
  Value now = l.emit<LLVM::ExtractValueOp>(flag, both, int64_t(1));
  wrapped = wrapped ? l.emit<LLVM::OrOp>(wrapped, now) : now;
  return result;
}

IndexValue SizeArithmetic::add(IndexValue lhs, IndexValue rhs) {
  if (needsCheck(&APInt::uadd_ov, lhs, rhs))
    return emitChecked(LLVM::UAddWithOverflowOp::definition, lhs, rhs);
  return cairn::add(l, lhs, rhs);
}

IndexValue SizeArithmetic::multiply(IndexValue lhs, IndexValue rhs) {
  if (lhs != 1 && rhs != 1 && needsCheck(&APInt::umul_ov, lhs, rhs))
    return emitChecked(LLVM::UMulWithOverflowOp::definition, lhs, rhs);
  return cairn::multiply(l, lhs, rhs);
}

IndexValue SizeArithmetic::product(ArrayRef<IndexValue> factors) {
  if (llvm::is_contained(factors, 0))
    return 0;
  IndexValue known = 1, unknown = 1;
  for (IndexValue factor : factors) {
    IndexValue &part = factor.isConstant() ? known : unknown;
    part = multiply(part, factor);
  }
  return multiply(unknown, known);
}

void SizeArithmetic::abortIfWrapped(Operation *op) {
  if (!wrapped)
    return;
  Value fits = l.emit<LLVM::XOrOp>(wrapped, l.intConstant(wrapped.type(), 1));
  abortUnless(l, op, fits, "allocation failed: the size overflows");
}
