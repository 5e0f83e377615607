//===- Bits.cpp - Counts and classes of bits, and overflow ----------------===//
//
// SMT-LIB has no function for any of these, so each is written out.
//
//===----------------------------------------------------------------------===//

#include "Debug/Prove/Executor.h"
#include "cairn/Dialect/Arith/Ops.h"
#include "cairn/Dialect/LLVM/Ops.h"

using namespace cairn;
using namespace cairn::prove;

Term prove::countOnes(Terms &t, Term bits) {
  Term count = t.number(bits->width, 0);
  for (unsigned position = 0; position != bits->width; ++position)
    count = t.add(count, t.resize(t.extract(bits, position, 1), bits->width,
                                  /*isSigned=*/false));
  return count;
}

Term prove::countZeros(Terms &t, Term bits, bool isLeading) {
  unsigned width = bits->width;
  // The set bit that is nearest to the end is chosen last, and so wins.
  Term count = t.number(width, width);
  for (unsigned distance = width; distance-- != 0;) {
    Term bit = t.extract(bits, isLeading ? width - 1 - distance : distance, 1);
    count = t.choose(t.isZero(bit), count, t.number(width, distance));
  }
  return count;
}

Term prove::isOfClass(Terms &t, Term value, llvm::FPClassTest classes) {
  auto test = [&](StringRef name) { return t.call("Bool", name, value); };
  Term result = (classes & llvm::fcNan) ? test("fp.isNaN") : t.truth(false);
  const std::pair<llvm::FPClassTest, StringRef> magnitudes[] = {
      {llvm::fcInf, "fp.isInfinite"},
      {llvm::fcNormal, "fp.isNormal"},
      {llvm::fcSubnormal, "fp.isSubnormal"},
      {llvm::fcZero, "fp.isZero"}};
  for (auto [magnitude, name] : magnitudes) {
    if (classes & magnitude & llvm::fcPositive)
      result = t.either(result, t.both(test(name), test("fp.isPositive")));
    if (classes & magnitude & llvm::fcNegative)
      result = t.either(result, t.both(test(name), test("fp.isNegative")));
  }
  return result;
}

bool Executor::runExtendedArithmetic(Operation *op) {
  bool isSum = isa<arith::AddUIExtendedOp, LLVM::UAddWithOverflowOp>(op);
  bool givesHighHalf = isa<arith::MulSIExtendedOp, arith::MulUIExtendedOp>(op);
  if ((!isSum && !givesHighHalf && !isa<LLVM::UMulWithOverflowOp>(op)) ||
      values[op->operand(0)].size() != 1)
    return false;
  Lane lhs = values[op->operand(0)].front();
  Lane rhs = values[op->operand(1)].front();
  unsigned width = lhs.bits->width;
  bool isSigned = isa<arith::MulSIExtendedOp>(op);
  Term whole = t.binary(isSum ? "bvadd" : "bvmul",
                        t.resize(lhs.bits, 2 * width, isSigned),
                        t.resize(rhs.bits, 2 * width, isSigned));
  Term high = t.extract(whole, width, width);
  Term isPoison = t.either(lhs.isPoison, rhs.isPoison);
  bind(op->results(),
       {Lane{t.extract(whole, 0, width), isPoison},
        Lane{givesHighHalf ? high : t.asBit(t.negate(t.isZero(high))),
             isPoison}});
  return true;
}
