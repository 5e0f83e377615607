//===- Inputs.cpp - What may be an input of an affine map -----------------===//
//
// A value's kind is either plain from where it is defined, or is the least of
// the kinds of its op's operands, capped by what that op is.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Affine/IR/Inputs.h"
#include "cairn/Dialect/Affine/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Dialect/Tensor/Ops.h"
#include "cairn/Interfaces/Constants.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;
using namespace cairn::affine;

namespace {

class Classifier {
public:
  Classifier(Operation *user, bool trustsUnknownOps, InputMemo &memo)
      : user(user), trustsUnknownOps(trustsUnknownOps), memo(memo) {}

  /// Gives up after visiting `budget` values.
  InputKind classify(Value value, size_t budget);

private:
  bool isScope(Operation *op) const {
    return trustsUnknownOps ? op->mayHaveTrait(Trait::AffineScope)
                            : op->hasTrait(Trait::AffineScope);
  }
  bool isFixedInScope(Value value) const;
  /// Empty if the kind depends on that of other values.
  std::optional<InputKind> plainKind(Value value) const;
  InputKind kindFromOperands(Operation *op) const;
  InputKind settledKind(Value value) const {
    std::optional<InputKind> kind = plainKind(value);
    return kind ? *kind : InputKind(memo.lookup(value));
  }

  Operation *user;
  bool trustsUnknownOps;
  InputMemo &memo;
};

} // namespace

/// Whether `value` is defined directly in the user's affine scope, or above it.
bool Classifier::isFixedInScope(Value value) const {
  Region *home = value.parentRegion();
  for (Region *region = user->parentRegion(); region && region->parentOp();
       region = region->parentRegion()) {
    if (isScope(region->parentOp()))
      return true;
    if (region == home)
      return false;
  }
  return false;
}

/// The size that a `dim` op reads, if an operand of the op that made the
/// buffer gives it. Null if it is static, and empty if it is not known.
static std::optional<Value> sizeOperand(Operation *dim) {
  std::optional<int64_t> index = constantInt(dim->operand(1));
  Value source = dim->operand(0);
  while (auto cast = source.definingOp<memref::CastOp>())
    if (source = cast->operand(0); source == dim->operand(0))
      return std::nullopt;
  auto type = dyn_cast<MemRefType>(source.type());
  Operation *maker = source.definingOp();
  if (!index || !type || *index < 0 || *index >= type.rank() ||
      !isa_and_present<memref::AllocOp, memref::ViewOp, memref::SubViewOp>(
          maker))
    return std::nullopt;
  if (!type.isDynamicDim(*index))
    return Value();

  // The maker may not have been verified yet, so its groups cannot be trusted.
  unsigned position = type.dynamicDimIndex(*index);
  if (isa<memref::ViewOp>(maker)) {
    position += 2;
  } else if (isa<memref::SubViewOp>(maker)) {
    auto offsets = maker->attrOfType<DenseI64ArrayAttr>("static_offsets");
    position += 1 + (offsets ? llvm::count(offsets, ShapedType::dynamic) : 0);
  }
  if (position >= maker->numOperands())
    return std::nullopt;
  return maker->operand(position);
}

static bool isDimOp(Operation *op) {
  return isa<memref::DimOp, tensor::DimOp>(op) && op->numOperands() == 2;
}

std::optional<InputKind> Classifier::plainKind(Value value) const {
  if (!value || !value.type().isIndex())
    return InputKind::Invalid;
  Operation *op = value.definingOp();
  if (op && op->hasTrait(Trait::ConstantLike))
    return InputKind::Symbol;
  if (isFixedInScope(value))
    return InputKind::Symbol;
  if (!op) {
    Operation *loop = value.parentBlock()->parentOp();
    bool isCounter = isa_and_present<ParallelOp>(loop) ||
                     (isa_and_present<ForOp>(loop) && value.index() == 0);
    return isCounter ? InputKind::Dimension : InputKind::Invalid;
  }

  if (isDimOp(op) && isFixedInScope(op->operand(0)))
    return InputKind::Symbol;
  if (!op->isRegistered()) {
    if (!trustsUnknownOps)
      return InputKind::Invalid;
    // It may ask for a size, as `tensor.dim` does.
    if (op->numOperands() != 0 && op->operand(0) &&
        isa<ShapedType, OpaqueType>(op->operand(0).type()))
      return InputKind::Symbol;
  }
  return std::nullopt;
}

/// The values on whose kinds that of the result of `op` depends.
static SmallVector<Value, 6> dependenciesOf(Operation *op) {
  if (!isDimOp(op))
    return op->operands().vec();
  if (Value size = sizeOperand(op).value_or(Value()))
    return {size};
  return {};
}

InputKind Classifier::kindFromOperands(Operation *op) const {
  InputKind least = InputKind::Symbol;
  for (Value operand : dependenciesOf(op))
    least = std::min(least, settledKind(operand));
  if (isa<ApplyOp, DelinearizeIndexOp, LinearizeIndexOp>(op))
    return least;
  if (least != InputKind::Symbol)
    return InputKind::Invalid;
  // Only the value matters here, and not whether the op could be hoisted.
  auto isPure = [&] {
    return op->numRegions() == 0 && hasNoEffects(op) &&
           (op->hasTrait(Trait::Speculatable) || isSpeculatable(op));
  };
  bool keepsSymbols = isDimOp(op) ? sizeOperand(op).has_value()
                                  : !op->isRegistered() || isPure();
  return keepsSymbols ? InputKind::Symbol : InputKind::Invalid;
}

InputKind Classifier::classify(Value value, size_t budget) {
  if (std::optional<InputKind> kind = plainKind(value))
    return *kind;

  // A value is entered as invalid when it is first met, which settles cycles.
  struct Visit {
    Value value;
    bool areOperandsDone;
  };
  SmallVector<Visit, 16> stack = {{value, false}};
  while (!stack.empty()) {
    auto [next, areOperandsDone] = stack.pop_back_val();
    if (areOperandsDone) {
      InputKind kind = kindFromOperands(next.definingOp());
      memo[next] = uint8_t(kind);
    } else if (!plainKind(next) && memo.try_emplace(next).second) {
      if (budget-- == 0)
        return InputKind::Invalid;
      stack.push_back({next, true});
      for (Value operand : dependenciesOf(next.definingOp()))
        stack.push_back({operand, false});
    }
  }
  return InputKind(memo.lookup(value));
}

InputKind affine::possibleInputKind(Value value, Operation *user,
                                    InputMemo &memo) {
  return Classifier(user, /*trustsUnknownOps=*/true, memo)
      .classify(value, SIZE_MAX);
}

InputKind affine::knownInputKind(Value value, Operation *user) {
  constexpr size_t budget = 32;
  InputMemo memo;
  return Classifier(user, /*trustsUnknownOps=*/false, memo)
      .classify(value, budget);
}
