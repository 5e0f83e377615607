//===- Terms.cpp - Formulas in SMT-LIB ------------------------------------===//

#include "Debug/Prove/Terms.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace cairn;
using namespace cairn::prove;

Term Terms::truth(bool value) {
  const char *text = value ? "true" : "false";
  return &nodes.try_emplace(text, TermNode{text, "Bool", 0, APInt(1, value)})
              .first->second;
}

Term Terms::number(const APInt &value) {
  unsigned width = value.getBitWidth();
  std::string text = llvm::formatv(
      "(_ bv{0} {1})", llvm::toString(value, 10, /*Signed=*/false), width);
  return &nodes.try_emplace(text, TermNode{text, bitsSort(width), width, value})
              .first->second;
}

Term Terms::variable(StringRef sort, unsigned width) {
  std::string name = "v" + std::to_string(nodes.size());
  script += llvm::formatv("(declare-const {0} {1})\n", name, sort);
  return &nodes.try_emplace(name, TermNode{name, sort.str(), width})
              .first->second;
}

TermNode *Terms::define(StringRef sort, const Twine &head,
                        ArrayRef<Term> arguments, unsigned width) {
  std::string text = "(" + head.str();
  for (Term argument : arguments)
    text += " " + argument->text;
  text += ")";
  auto [entry, isNew] = nodes.try_emplace(text);
  if (isNew) {
    entry->second = {"t" + std::to_string(nodes.size()), sort.str(), width};
    script += llvm::formatv("(define-fun {0} () {1} {2})\n", entry->second.text,
                            sort, text);
  }
  return &entry->second;
}

Term Terms::callUnknown(StringRef name, ArrayRef<Term> arguments,
                        unsigned width) {
  std::string function = llvm::formatv("{0}.{1}", name, width), sorts;
  for (Term argument : arguments) {
    function += "." + std::to_string(argument->width);
    sorts += argument->sort;
  }
  if (declaredFunctions.try_emplace(function).second)
    script += llvm::formatv("(declare-fun {0} ({1}) {2})\n", function, sorts,
                            bitsSort(width));
  return call(bitsSort(width), function, arguments, width);
}

//===----------------------------------------------------------------------===//
// Truth values
//===----------------------------------------------------------------------===//

static bool isNegation(Term term) { return term->lhs && !term->rhs; }

static bool areOpposite(Term lhs, Term rhs) {
  return (isNegation(lhs) && lhs->lhs == rhs) ||
         (isNegation(rhs) && rhs->lhs == lhs);
}

Term Terms::negate(Term operand) {
  if (operand->constant || isNegation(operand))
    return operand->constant ? truth(operand->is(false)) : operand->lhs;
  TermNode *negation = define("Bool", "not", operand, 0);
  negation->lhs = operand;
  return negation;
}

Term Terms::both(Term lhs, Term rhs) {
  if (lhs->is(false) || rhs->is(true) || lhs == rhs)
    return lhs;
  if (rhs->is(false) || lhs->is(true))
    return rhs;
  TermNode *conjunction = define("Bool", "and", {lhs, rhs}, 0);
  conjunction->lhs = lhs;
  conjunction->rhs = rhs;
  return conjunction;
}

Term Terms::either(Term lhs, Term rhs) {
  if (lhs->is(true) || rhs->is(false) || lhs == rhs)
    return lhs;
  if (rhs->is(true) || lhs->is(false))
    return rhs;
  // Where the two arms of a branch meet, the path is what it was before.
  if (areOpposite(lhs, rhs))
    return truth(true);
  if (lhs->rhs && rhs->rhs && lhs->lhs == rhs->lhs &&
      areOpposite(lhs->rhs, rhs->rhs))
    return lhs->lhs;
  return define("Bool", "or", {lhs, rhs}, 0);
}

Term Terms::choose(Term condition, Term ifTrue, Term ifFalse) {
  if (condition->constant || ifTrue == ifFalse)
    return condition->is(false) ? ifFalse : ifTrue;
  return define(ifTrue->sort, "ite", {condition, ifTrue, ifFalse},
                ifTrue->width);
}

//===----------------------------------------------------------------------===//
// Bit vectors
//===----------------------------------------------------------------------===//

static std::optional<APInt> evaluate(StringRef op, const APInt &lhs,
                                     const APInt &rhs) {
  using Function = APInt (*)(const APInt &, const APInt &);
  auto function =
      llvm::StringSwitch<Function>(op)
          .Case("bvadd", [](const APInt &a, const APInt &b) { return a + b; })
          .Case("bvsub", [](const APInt &a, const APInt &b) { return a - b; })
          .Case("bvmul", [](const APInt &a, const APInt &b) { return a * b; })
          .Case("bvand", [](const APInt &a, const APInt &b) { return a & b; })
          .Case("bvor", [](const APInt &a, const APInt &b) { return a | b; })
          .Case("bvxor", [](const APInt &a, const APInt &b) { return a ^ b; })
          .Case("bvsdiv",
                [](const APInt &a, const APInt &b) { return a.sdiv(b); })
          .Case("bvsrem",
                [](const APInt &a, const APInt &b) { return a.srem(b); })
          .Case("bvudiv",
                [](const APInt &a, const APInt &b) { return a.udiv(b); })
          .Case("bvurem",
                [](const APInt &a, const APInt &b) { return a.urem(b); })
          .Default(nullptr);
  bool dividesByZero =
      rhs.isZero() && (op.ends_with("div") || op.ends_with("rem"));
  return function && !dividesByZero ? std::optional(function(lhs, rhs))
                                    : std::nullopt;
}

Term Terms::binary(StringRef op, Term lhs, Term rhs) {
  if (lhs->constant && rhs->constant)
    if (std::optional<APInt> result =
            evaluate(op, *lhs->constant, *rhs->constant))
      return number(*result);
  // One order for both, so that the solver need not find out that they commute.
  if ((op == "bvadd" || op == "bvmul") &&
      (lhs->constant || (!rhs->constant && rhs->text < lhs->text)))
    std::swap(lhs, rhs);
  if (rhs->constant && ((op == "bvadd" && rhs->constant->isZero()) ||
                        (op == "bvmul" && rhs->constant->isOne())))
    return lhs;
  return define(lhs->sort, op, {lhs, rhs}, lhs->width);
}

Term Terms::compare(StringRef op, Term lhs, Term rhs) {
  if (lhs == rhs)
    return truth(op == "=" || op.ends_with("le"));
  if (!lhs->constant || !rhs->constant)
    return define("Bool", op, {lhs, rhs}, 0);
  return truth(op != "=" &&
               (op.starts_with("bvs") ? lhs->constant->slt(*rhs->constant)
                                      : lhs->constant->ult(*rhs->constant)));
}

Term Terms::extract(Term bits, unsigned lowest, unsigned width) {
  if (width == bits->width)
    return bits;
  if (bits->constant)
    return number(bits->constant->extractBits(width, lowest));
  return define(
      bitsSort(width),
      llvm::formatv("(_ extract {0} {1})", lowest + width - 1, lowest), bits,
      width);
}

Term Terms::resize(Term bits, unsigned width, bool isSigned) {
  if (width <= bits->width)
    return extract(bits, 0, width);
  if (bits->constant)
    return number(isSigned ? bits->constant->sext(width)
                           : bits->constant->zext(width));
  return define(bitsSort(width),
                llvm::formatv("(_ {0}_extend {1})", isSigned ? "sign" : "zero",
                              width - bits->width),
                bits, width);
}
