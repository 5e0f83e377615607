//===- AffineExpr.cpp - Walks, rewrites and evaluates affine expressions --===//
//
// Everything here loops down the left spine of a sum, and recurses only where
// the limit on nesting applies. AffineOperators.cpp builds expressions.
//
//===----------------------------------------------------------------------===//

#include "cairn/IR/AffineExpr.h"

#include "IR/Builtin/Interner.h"

using namespace cairn;
using namespace cairn::detail;
using Kind = AffineExprKind;

bool AffineExpr::isWithinLimits() const {
  return detail::isWithinLimits(storage);
}

SmallVector<AffineExpr, 8> AffineExpr::terms() const {
  SmallVector<AffineExpr, 8> result;
  AffineExpr rest = *this;
  for (; rest.kind() == Kind::Add; rest = rest.ref<AffineExpr>(0))
    result.push_back(rest.ref<AffineExpr>(1));
  result.push_back(rest);
  std::reverse(result.begin(), result.end());
  return result;
}

void AffineExpr::walk(function_ref<void(AffineExpr)> visit) const {
  if (!isa<AffineBinaryExpr>(*this))
    return visit(*this);
  SmallVector<AffineBinaryExpr, 8> spine;
  AffineExpr leftmost = *this;
  while (auto binary = dyn_cast<AffineBinaryExpr>(leftmost)) {
    spine.push_back(binary);
    leftmost = binary.lhs();
  }
  visit(leftmost);
  for (AffineBinaryExpr binary : llvm::reverse(spine)) {
    binary.rhs().walk(visit);
    visit(binary);
  }
}

static bool usesInput(const Node *node, NodeKind kind, Node::Flag flag,
                      unsigned position) {
  for (; node->has(flag); node = node->refs()[0]) {
    if (node->kind == kind)
      return node->word == position;
    if (usesInput(node->refs()[1], kind, flag, position))
      return true;
  }
  return false;
}

bool AffineExpr::isFunctionOfDim(unsigned position) const {
  return usesInput(storage, NodeKind::AffineDim, Node::HasAffineDim, position);
}

bool AffineExpr::isFunctionOfSymbol(unsigned position) const {
  return usesInput(storage, NodeKind::AffineSymbol, Node::HasAffineSymbol,
                   position);
}

/// Rebuilds `expr` with the outermost parts for which `replacement` returns
/// something replaced. What does not change is not normalised again.
static AffineExpr substitute(AffineExpr expr,
                             function_ref<AffineExpr(AffineExpr)> replacement) {
  SmallVector<AffineBinaryExpr, 8> spine;
  AffineExpr result = replacement(expr);
  while (!result) {
    auto binary = dyn_cast<AffineBinaryExpr>(expr);
    if (!binary) {
      result = expr;
      break;
    }
    spine.push_back(binary);
    expr = binary.lhs();
    result = replacement(expr);
  }
  for (AffineBinaryExpr binary : llvm::reverse(spine)) {
    AffineExpr rhs = substitute(binary.rhs(), replacement);
    result = result == binary.lhs() && rhs == binary.rhs()
                 ? binary
                 : AffineExpr::binary(binary.kind(), result, rhs);
  }
  return result;
}

AffineExpr
AffineExpr::replaceDimsAndSymbols(ArrayRef<AffineExpr> dims,
                                  ArrayRef<AffineExpr> symbols) const {
  return substitute(*this, [&](AffineExpr part) {
    if (part.kind() < Kind::Dim)
      return AffineExpr();
    ArrayRef<AffineExpr> list = part.kind() == Kind::Dim ? dims : symbols;
    uint64_t position = part.node()->word;
    return position < list.size() ? list[position] : AffineExpr();
  });
}

AffineExpr AffineExpr::replace(AffineExpr from, AffineExpr to) const {
  return substitute(
      *this, [&](AffineExpr part) { return part == from ? to : AffineExpr(); });
}

AffineExpr
AffineExpr::replace(const DenseMap<AffineExpr, AffineExpr> &map) const {
  return substitute(*this, [&](AffineExpr part) { return map.lookup(part); });
}

AffineExpr AffineExpr::shiftDims(unsigned count, unsigned shift,
                                 unsigned first) const {
  return substitute(*this, [&](AffineExpr part) {
    auto input = dyn_cast<AffineDimExpr>(part);
    if (!input || input.position() < first || input.position() >= count)
      return AffineExpr();
    return dim(context(), input.position() + shift);
  });
}

AffineExpr AffineExpr::shiftSymbols(unsigned count, unsigned shift,
                                    unsigned first) const {
  return substitute(*this, [&](AffineExpr part) {
    auto input = dyn_cast<AffineSymbolExpr>(part);
    if (!input || input.position() < first || input.position() >= count)
      return AffineExpr();
    return symbol(context(), input.position() + shift);
  });
}

static std::optional<int64_t> evaluate(Kind kind, int64_t lhs, int64_t rhs) {
  if (kind == Kind::Add)
    return int64_t(uint64_t(lhs) + uint64_t(rhs));
  if (kind == Kind::Mul)
    return int64_t(uint64_t(lhs) * uint64_t(rhs));
  if (kind == Kind::Mod)
    return rhs < 1 ? std::nullopt : std::optional(llvm::mod(lhs, rhs));
  if (rhs == 0 || llvm::divideSignedWouldOverflow(lhs, rhs))
    return std::nullopt;
  return kind == Kind::FloorDiv ? llvm::divideFloorSigned(lhs, rhs)
                                : llvm::divideCeilSigned(lhs, rhs);
}

std::optional<int64_t>
AffineExpr::constantFold(ArrayRef<std::optional<int64_t>> dims,
                         ArrayRef<std::optional<int64_t>> symbols) const {
  SmallVector<std::optional<int64_t>, 8> stack;
  walk([&](AffineExpr part) {
    if (part.kind() == Kind::Constant) {
      stack.push_back(part.asConstant());
    } else if (part.kind() >= Kind::Dim) {
      stack.push_back(
          (part.kind() == Kind::Dim ? dims : symbols)[part.node()->word]);
    } else {
      std::optional<int64_t> rhs = stack.pop_back_val();
      std::optional<int64_t> &lhs = stack.back();
      lhs = lhs && rhs ? evaluate(part.kind(), *lhs, *rhs) : std::nullopt;
    }
  });
  return stack.front();
}
