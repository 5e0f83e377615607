//===- Terms.h - Formulas in SMT-LIB --------------------------------------===//
//
// Equal terms are one object, and terms of constants are constants. So a loop
// with a constant trip count unrolls without the solver, and code that a pass
// left alone cancels out. All names are made here: no text of the input reaches
// the script.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_PROVE_TERMS_H
#define CAIRN_LIB_DEBUG_PROVE_TERMS_H

#include "cairn/Support/LLVM.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"

#include <optional>

namespace cairn::prove {

struct TermNode {
  bool is(bool truth) const {
    return constant && constant->getBoolValue() == truth;
  }

  /// A literal, or the name of its definition.
  std::string text;
  std::string sort;
  /// Zero unless it is a bit vector.
  unsigned width = 0;
  /// One bit wide for a truth value.
  std::optional<APInt> constant = {};
  /// For a conjunction, its two sides; for a negation, its operand.
  const TermNode *lhs = nullptr, *rhs = nullptr;
};
using Term = const TermNode *;

class Terms {
public:
  static std::string bitsSort(unsigned width) {
    return "(_ BitVec " + std::to_string(width) + ")";
  }

  Term truth(bool value);
  Term number(const APInt &value);
  Term number(unsigned width, int64_t value) {
    return number(APInt(64, value, /*isSigned=*/true).sextOrTrunc(width));
  }
  /// A new unknown.
  Term variable(StringRef sort, unsigned width = 0);
  Term bitsVariable(unsigned width) { return variable(bitsSort(width), width); }
  /// Any function of SMT-LIB, with no simplification. `head` may include
  /// leading arguments.
  Term call(StringRef sort, const Twine &head, ArrayRef<Term> arguments,
            unsigned width = 0) {
    return define(sort, head, arguments, width);
  }
  /// A function about which nothing is known but its name, which is ours.
  Term callUnknown(StringRef name, ArrayRef<Term> arguments, unsigned width);
  void assume(Term fact) { script += "(assert " + fact->text + ")\n"; }

  Term negate(Term operand);
  Term both(Term lhs, Term rhs);
  Term either(Term lhs, Term rhs);
  Term choose(Term condition, Term ifTrue, Term ifFalse);

  /// `op` is a name such as `bvadd`.
  Term binary(StringRef op, Term lhs, Term rhs);
  Term add(Term lhs, Term rhs) { return binary("bvadd", lhs, rhs); }
  Term multiply(Term lhs, Term rhs) { return binary("bvmul", lhs, rhs); }
  /// `op` is `=`, or one of `bvult`, `bvule`, `bvslt` and `bvsle`.
  Term compare(StringRef op, Term lhs, Term rhs);
  Term equal(Term lhs, Term rhs) { return compare("=", lhs, rhs); }
  Term differ(Term lhs, Term rhs) { return negate(equal(lhs, rhs)); }
  Term isZero(Term bits) { return equal(bits, number(bits->width, 0)); }
  Term asBit(Term condition) {
    return choose(condition, number(1, 1), number(1, 0));
  }
  Term extract(Term bits, unsigned lowest, unsigned width);
  Term resize(Term bits, unsigned width, bool isSigned);

  /// All definitions and assumptions so far.
  std::string script;

private:
  TermNode *define(StringRef sort, const Twine &head, ArrayRef<Term> arguments,
                   unsigned width);

  llvm::StringMap<TermNode> nodes;
  llvm::StringMap<bool> declaredFunctions;
};

} // namespace cairn::prove

#endif // CAIRN_LIB_DEBUG_PROVE_TERMS_H
