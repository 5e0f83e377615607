//===- SizeArithmetic.cpp - Sizes that are checked for overflow -----------===//

#include "Conversion/Allocator/SizeArithmetic.h"

#include "Conversion/LLVM/Lowering.h"

using namespace cairn;

static bool checksSizes(const Lowering &l) {
  return l.options().onFailedAllocation != OnFailedAllocation::Ignore;
}

void SizeArithmetic::noteOverflowIf(Value condition) {
  hasOverflowed =
      hasOverflowed ? l.emit<LLVM::OrOp>(hasOverflowed, condition) : condition;
}

bool SizeArithmetic::needsCheck(Operator apply, IndexValue lhs,
                                IndexValue rhs) const {
  if (!checksSizes(l) || lhs == 0 || rhs == 0)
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
  noteOverflowIf(l.emit<LLVM::ExtractValueOp>(flag, both, int64_t(1)));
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

/// `count`, which is not negative, times `scale`, as an integer of `type`.
static Value scaleIn(Lowering &l, IntegerType type, IndexValue count,
                     uint64_t scale) {
  if (count.isConstant())
    return l.intConstant(type, int64_t(uint64_t(count.constant()) * scale));
  Value result = count.value();
  if (type.width() > l.indexType().width())
    result = l.emitTentatively<LLVM::ZExtOp>(type, result);
  else if (type != l.indexType())
    result = l.emitTentatively<LLVM::TruncOp>(type, result);
  return scale == 1 ? result
                    : l.emitTentatively<LLVM::MulOp>(
                          result, l.intConstant(type, int64_t(scale)));
}

Value SizeArithmetic::bytes(ArrayRef<IndexValue> factors, uint64_t slack,
                            IntegerType sizeType) {
  if (llvm::is_contained(factors, 0))
    return l.intConstant(sizeType, int64_t(slack));
  // What is known is multiplied out now, so that one comparison of the rest
  // with a limit covers the scaling, the slack and the change of width.
  uint64_t knownCount = 1, knownBytes = 1;
  IndexValue unknown = 1;
  for (const IndexValue &factor : factors) {
    if (!factor.isConstant()) {
      unknown = multiply(unknown, factor);
      continue;
    }
    knownBytes =
        llvm::SaturatingMultiply<uint64_t>(knownBytes, factor.constant());
    if (&factor != &factors.back())
      knownCount = knownBytes;
  }
  auto mostBytes = uint64_t(llvm::maxIntN(sizeType.width()));
  auto mostElements = uint64_t(llvm::maxIntN(l.indexType().width()));
  uint64_t limit =
      std::min((mostBytes - std::min(slack, mostBytes)) / knownBytes,
               mostElements / knownCount);

  // One element, such as a descriptor, cannot be too large.
  if (checksSizes(l) && factors.size() > 1) {
    if (!unknown.isConstant())
      noteOverflowIf(l.emit<LLVM::ICmpOp>(unknown.value(),
                                          materialize(l, int64_t(limit)),
                                          LLVM::ICmpPredicate::ugt));
    else if (limit == 0)
      noteOverflowIf(l.intConstant(IntegerType::get(l.context(), 1), 1));
  }
  if (unknown.isConstant())
    return l.intConstant(sizeType, int64_t(knownBytes + slack));
  Value total = scaleIn(l, sizeType, unknown, knownBytes);
  return slack == 0 ? total
                    : l.emitTentatively<LLVM::AddOp>(
                          total, l.intConstant(sizeType, int64_t(slack)));
}

void SizeArithmetic::stopOnOverflow(Operation *op) {
  if (hasOverflowed)
    failAllocationIf(l, op, hasOverflowed,
                     "allocation failed: the size overflows");
}

Value cairn::bytesToCopy(Lowering &l, IndexValue count, Type element) {
  IndexValue size = sizeOf(l, element);
  auto type = IntegerType::get(
      l.context(), std::max(l.target().sizeWidth(), l.indexType().width()));
  if (size.isConstant())
    return scaleIn(l, type, count, size.constant());
  return scaleIn(l, type, multiply(l, count, size), 1);
}

Value cairn::alignPointer(Lowering &l, Value pointer, uint64_t alignment) {
  // An offset from the pointer, rather than a new one, keeps alias analysis.
  auto type = IntegerType::get(l.context(), l.target().sizeWidth());
  Value address = l.emitTentatively<LLVM::PtrToIntOp>(type, pointer);
  Value negated =
      l.emitTentatively<LLVM::SubOp>(l.intConstant(type, 0), address);
  Value padding = l.emitTentatively<LLVM::AndOp>(
      negated, l.intConstant(type, int64_t(alignment - 1)));
  return advance(l, pointer, IntegerType::get(l.context(), 8), padding);
}

void cairn::failAllocationIf(Lowering &l, Operation *op, Value condition,
                             StringRef message) {
  if (l.options().onFailedAllocation == OnFailedAllocation::Trap)
    return trapIf(l, op, condition);
  abortUnless(
      l, op, l.emit<LLVM::XOrOp>(condition, l.intConstant(condition.type(), 1)),
      message);
}
