//===- IntegerFolds.cpp - Folds of integer arithmetic ---------------------===//
//
// A constant operand of a commutative op is on the right by now. An op whose
// result is undefined, such as a division by zero, is left as it is.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Arith/IR/Folding.h"

using namespace cairn;
using namespace cairn::arith;
using Rounding = APInt::Rounding;

/// If `value` is an `OpT` with `operand` on either side, its other operand.
template <typename OpT>
static Value otherOperand(Value value, Value operand) {
  auto op = value.definingOp<OpT>();
  if (!op)
    return {};
  if (op.rhs() == operand)
    return op.lhs();
  return op.lhs() == operand ? op.rhs() : Value();
}

//===----------------------------------------------------------------------===//
// Sums and products
//===----------------------------------------------------------------------===//

static FoldResult foldAdd(AddIOp op, Constants constants) {
  if (isZero(constants[1]))
    return op.lhs();
  if (auto sub = op.lhs().definingOp<SubIOp>(); sub && sub.rhs() == op.rhs())
    return sub.lhs();
  if (auto sub = op.rhs().definingOp<SubIOp>(); sub && sub.rhs() == op.lhs())
    return sub.lhs();
  return foldInts(op.type(), constants, std::plus<>());
}

static FoldResult foldSub(SubIOp op, Constants constants) {
  if (op.lhs() == op.rhs())
    return intAttr(op.type(), 0);
  if (isZero(constants[1]))
    return op.lhs();
  if (Value addend = otherOperand<AddIOp>(op.lhs(), op.rhs()))
    return addend;
  return foldInts(op.type(), constants, std::minus<>());
}

static FoldResult foldMul(MulIOp op, Constants constants) {
  if (isZero(constants[1]))
    return op.rhs();
  if (isOne(constants[1]))
    return op.lhs();
  return foldInts(op.type(), constants, std::multiplies<>());
}

/// Appends both results, if both are known.
static void appendPair(SmallVectorImpl<FoldResult> &results, FoldResult first,
                       FoldResult second) {
  if (first && second)
    results.append({first, second});
}

static void foldAddWithCarry(AddUIExtendedOp op, Constants constants,
                             SmallVectorImpl<FoldResult> &results) {
  Type carryType = op.overflow().type();
  if (isZero(constants[1]))
    return appendPair(results, op.lhs(), intAttr(carryType, 0));
  auto carry = [](const APInt &lhs, const APInt &rhs) {
    return APInt(1, (lhs + rhs).ult(lhs));
  };
  appendPair(results, foldInts(op.sum().type(), constants, std::plus<>()),
             foldInts(carryType, constants, carry));
}

static void foldWideMul(Operation *op, Constants constants,
                        SmallVectorImpl<FoldResult> &results) {
  bool isSigned = isa<MulSIExtendedOp>(op);
  Type type = op->result().type();
  if (isZero(constants[1]))
    return appendPair(results, constants[1], constants[1]);
  if (!isSigned && isOne(constants[1]))
    return appendPair(results, op->operand(0), intAttr(type, 0));
  appendPair(
      results, foldInts(type, constants, std::multiplies<>()),
      foldInts(type, constants,
               isSigned ? llvm::APIntOps::mulhs : llvm::APIntOps::mulhu));
}

//===----------------------------------------------------------------------===//
// Division
//===----------------------------------------------------------------------===//

template <auto Divide, Rounding Mode>
static FoldResult foldDivision(Operation *op, Constants constants) {
  if (isOne(constants[1]))
    return op->operand(0);
  return foldInts(op->result().type(), constants,
                  [](const APInt &lhs, const APInt &rhs) {
                    return Divide(lhs, rhs, Mode);
                  });
}

/// (a * b) / b is a, if the product is known not to wrap.
static Value cancelFactor(Operation *division, OverflowFlags noWrap) {
  auto product = division->operand(0).definingOp<MulIOp>();
  if (!product || !hasAll(product.overflowFlags(), noWrap))
    return {};
  return otherOperand<MulIOp>(product.result(), division->operand(1));
}

static FoldResult foldDivSI(DivSIOp op, Constants constants) {
  if (Value factor = cancelFactor(op, OverflowFlags::nsw))
    return factor;
  return foldDivision<divideSigned, Rounding::TOWARD_ZERO>(op, constants);
}

static FoldResult foldDivUI(DivUIOp op, Constants constants) {
  if (Value factor = cancelFactor(op, OverflowFlags::nuw))
    return factor;
  return foldDivision<divideUnsigned, Rounding::DOWN>(op, constants);
}

/// Upstream leaves a `ceildivsi` with the least value on either side, and
/// CHECK lines that were written for it expect that.
static MaybeInt divideUnlessLeast(const APInt &lhs, const APInt &rhs,
                                  Rounding mode) {
  if (!lhs.isZero() && (lhs.isMinSignedValue() || rhs.isMinSignedValue()))
    return std::nullopt;
  return divideSigned(lhs, rhs, mode);
}

static FoldResult foldRemainder(Operation *op, Constants constants) {
  Type type = op->result().type();
  if (isOne(constants[1]))
    return intAttr(type, 0);
  return foldInts(type, constants,
                  [&](const APInt &lhs, const APInt &rhs) -> MaybeInt {
                    if (rhs.isZero())
                      return std::nullopt;
                    return isa<RemSIOp>(op) ? lhs.srem(rhs) : lhs.urem(rhs);
                  });
}

//===----------------------------------------------------------------------===//
// Bits
//===----------------------------------------------------------------------===//

/// If one operand of `op` is the other with every bit flipped, the constant
/// that flips them.
static Value findComplementMask(Operation *op) {
  for (unsigned side : {1, 0}) {
    auto flip = op->operand(side).definingOp<XOrIOp>();
    if (flip && flip.lhs() == op->operand(1 - side) &&
        isAllOnes(constantValue(flip.rhs())))
      return flip.rhs();
  }
  return {};
}

static FoldResult foldAnd(AndIOp op, Constants constants) {
  if (isZero(constants[1]))
    return op.rhs();
  if (isAllOnes(constants[1]))
    return op.lhs();
  if (findComplementMask(op))
    return intAttr(op.type(), 0);
  if (otherOperand<AndIOp>(op.lhs(), op.rhs()))
    return op.lhs();
  if (otherOperand<AndIOp>(op.rhs(), op.lhs()))
    return op.rhs();
  return foldInts(op.type(), constants, std::bit_and<>());
}

static FoldResult foldOr(OrIOp op, Constants constants) {
  if (isZero(constants[1]))
    return op.lhs();
  if (isAllOnes(constants[1]))
    return constants[1];
  if (Value allOnes = findComplementMask(op))
    return allOnes;
  return foldInts(op.type(), constants, std::bit_or<>());
}

static FoldResult foldXor(XOrIOp op, Constants constants) {
  if (isZero(constants[1]))
    return op.lhs();
  if (op.lhs() == op.rhs())
    return intAttr(op.type(), 0);
  if (Value rest = otherOperand<XOrIOp>(op.lhs(), op.rhs()))
    return rest;
  if (Value rest = otherOperand<XOrIOp>(op.rhs(), op.lhs()))
    return rest;
  return foldInts(op.type(), constants, std::bit_xor<>());
}

static FoldResult foldShift(Operation *op, Constants constants) {
  if (isZero(constants[1]))
    return op->operand(0);
  // As upstream, a shift does not pass poison on.
  if (llvm::any_of(constants, isPoison))
    return {};
  return foldInts(op->result().type(), constants,
                  [&](const APInt &value, const APInt &amount) -> MaybeInt {
                    if (amount.uge(value.getBitWidth()))
                      return std::nullopt;
                    if (isa<ShLIOp>(op))
                      return value.shl(amount);
                    return isa<ShRSIOp>(op) ? value.ashr(amount)
                                            : value.lshr(amount);
                  });
}

//===----------------------------------------------------------------------===//
// Least and greatest
//===----------------------------------------------------------------------===//

/// For an op that gives the operand for which `Prefers` holds.
template <CmpIPredicate Prefers>
static FoldResult foldExtremum(Operation *op, Constants constants) {
  if (op->operand(0) == op->operand(1))
    return op->operand(0);
  if (MaybeInt bound = uniformInt(constants[1])) {
    // Only an end of the range is on the wrong side of its wrapped neighbour.
    bool isMax = Prefers == CmpIPredicate::sgt || Prefers == CmpIPredicate::ugt;
    APInt better = isMax ? *bound + 1 : *bound - 1;
    APInt worse = isMax ? *bound - 1 : *bound + 1;
    if (!compare(Prefers, better, *bound))
      return op->operand(1);
    if (!compare(Prefers, *bound, worse))
      return op->operand(0);
  }
  return foldInts(op->result().type(), constants,
                  [](const APInt &lhs, const APInt &rhs) {
                    return compare(Prefers, lhs, rhs) ? lhs : rhs;
                  });
}

void arith::addIntegerFolds(PatternSet &patterns) {
  patterns.addFold<foldAdd>();
  patterns.addFold<foldSub>();
  patterns.addFold<foldMul>();
  patterns.addFold<foldAddWithCarry>();
  patterns.addFold(MulSIExtendedOp::definition, foldWideMul);
  patterns.addFold(MulUIExtendedOp::definition, foldWideMul);

  patterns.addFold<foldDivSI>();
  patterns.addFold<foldDivUI>();
  patterns.addFold(CeilDivSIOp::definition,
                   foldDivision<divideUnlessLeast, Rounding::UP>);
  patterns.addFold(CeilDivUIOp::definition,
                   foldDivision<divideUnsigned, Rounding::UP>);
  patterns.addFold(FloorDivSIOp::definition,
                   foldDivision<divideSigned, Rounding::DOWN>);
  patterns.addFold(RemSIOp::definition, foldRemainder);
  patterns.addFold(RemUIOp::definition, foldRemainder);

  patterns.addFold<foldAnd>();
  patterns.addFold<foldOr>();
  patterns.addFold<foldXor>();
  patterns.addFold(ShLIOp::definition, foldShift);
  patterns.addFold(ShRSIOp::definition, foldShift);
  patterns.addFold(ShRUIOp::definition, foldShift);

  patterns.addFold(MaxSIOp::definition, foldExtremum<CmpIPredicate::sgt>);
  patterns.addFold(MaxUIOp::definition, foldExtremum<CmpIPredicate::ugt>);
  patterns.addFold(MinSIOp::definition, foldExtremum<CmpIPredicate::slt>);
  patterns.addFold(MinUIOp::definition, foldExtremum<CmpIPredicate::ult>);
}
