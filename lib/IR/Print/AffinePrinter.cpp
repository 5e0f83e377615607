//===- AffinePrinter.cpp - Prints affine expressions, maps and sets -------===//
//
// Subtraction and negation exist only in text: they are a sum with a negative
// coefficient, and a product with -1.
//
//===----------------------------------------------------------------------===//

#include "cairn/IR/TypePrinter.h"

using namespace cairn;
using Kind = AffineExprKind;

namespace {
class AffinePrinter {
public:
  AffinePrinter(TypePrinter &out, TypePrinter::InputPrinter printInput)
      : out(out), printInput(printInput) {}

  void print(AffineExpr expr);

private:
  /// In parentheses, unless it is a leaf.
  void printOperand(AffineExpr expr);
  /// With the sign before it.
  void printLaterTerm(AffineExpr term);

  TypePrinter &out;
  TypePrinter::InputPrinter printInput;
};
} // namespace

/// Whether `value` is written as a subtraction. The least value has no
/// opposite.
static bool isSubtracted(int64_t value) {
  return value < 0 && value != INT64_MIN;
}

static StringRef spelling(Kind kind) {
  switch (kind) {
  case Kind::Mul:
    return " * ";
  case Kind::Mod:
    return " mod ";
  case Kind::FloorDiv:
    return " floordiv ";
  default:
    return " ceildiv ";
  }
}

void AffinePrinter::print(AffineExpr expr) {
  if (std::optional<int64_t> value = expr.asConstant())
    return out.print(*value);
  auto binary = dyn_cast<AffineBinaryExpr>(expr);
  if (!binary) {
    auto position = unsigned(expr.node()->word);
    bool isSymbol = expr.kind() == Kind::Symbol;
    if (printInput)
      return printInput(position, isSymbol);
    out << (isSymbol ? 's' : 'd') << position;
  } else if (expr.kind() == Kind::Add) {
    SmallVector<AffineExpr, 8> terms = expr.terms();
    print(terms.front());
    for (AffineExpr term : llvm::drop_begin(terms))
      printLaterTerm(term);
  } else if (expr.kind() == Kind::Mul && binary.rhs().asConstant() == -1) {
    out << '-';
    printOperand(binary.lhs());
  } else {
    printOperand(binary.lhs());
    out << spelling(expr.kind());
    printOperand(binary.rhs());
  }
}

void AffinePrinter::printOperand(AffineExpr expr) {
  if (!isa<AffineBinaryExpr>(expr))
    return print(expr);
  out << '(';
  print(expr);
  out << ')';
}

void AffinePrinter::printLaterTerm(AffineExpr term) {
  if (int64_t value = term.asConstant().value_or(0); isSubtracted(value)) {
    out << " - " << -value;
    return;
  }
  auto product = dyn_cast<AffineBinaryExpr>(term);
  int64_t factor =
      term.kind() == Kind::Mul ? product.rhs().asConstant().value_or(0) : 0;
  if (!isSubtracted(factor)) {
    out << " + ";
    return print(term);
  }
  out << " - ";
  if (factor == -1 && product.lhs().kind() != Kind::Add)
    return print(product.lhs());
  printOperand(product.lhs());
  if (factor != -1)
    out << " * " << -factor;
}

void TypePrinter::printAffineExpr(AffineExpr expr, InputPrinter printInput) {
  AffinePrinter(*this, printInput).print(expr);
}

static void printInputs(TypePrinter &out, unsigned numDims,
                        unsigned numSymbols) {
  out << '(';
  for (unsigned i = 0; i != numDims; ++i)
    out << (i == 0 ? "d" : ", d") << i;
  out << ')';
  for (unsigned i = 0; i != numSymbols; ++i)
    out << (i == 0 ? "[s" : ", s") << i;
  if (numSymbols != 0)
    out << ']';
}

void TypePrinter::print(AffineMap map) {
  printInputs(*this, map.numDims(), map.numSymbols());
  print(" -> (");
  printCommaSeparated(map.results());
  print(')');
}

void TypePrinter::print(IntegerSet set) {
  printInputs(*this, set.numDims(), set.numSymbols());
  print(" : (");
  for (unsigned i = 0; i != set.numConstraints(); ++i)
    *this << (i == 0 ? "" : ", ") << set.constraint(i)
          << (set.isEquality(i) ? " == 0" : " >= 0");
  print(')');
}
