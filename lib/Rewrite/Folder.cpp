//===- Folder.cpp - Folds one op ------------------------------------------===//

#include "Rewrite/Folder.h"
#include "cairn/IR/Builder.h"
#include "cairn/Interfaces/IndexWidth.h"
#include "cairn/Rewrite/NamedRewrite.h"
#include "llvm/ADT/Sequence.h"

using namespace cairn;

static FoldResult foldByTraits(Operation *op) {
  if (op->numResults() != 1 || op->numOperands() == 0)
    return {};
  Value operand = op->operand(0);
  if (op->numOperands() == 2)
    return op->hasTrait(Trait::Idempotent) && operand == op->operand(1)
               ? operand
               : Value();

  Operation *inner = operand.definingOp();
  if (op->numOperands() != 1 || !inner || &inner->kind() != &op->kind())
    return {};
  if (op->hasTrait(Trait::Idempotent))
    return operand;
  return op->hasTrait(Trait::Involution) ? inner->operand(0) : Value();
}

/// In a graph region, an op can fold to its own result.
static bool canReplace(Operation *op, ArrayRef<FoldResult> folded) {
  assert(folded.size() == op->numResults() && "one for each result");
  for (auto [result, replacement] : llvm::zip(op->results(), folded)) {
    Value value = replacement.value();
    if (!replacement ||
        (value && (value.definingOp() == op || value.type() != result.type())))
      return false;
  }
  return true;
}

static bool replace(Operation *op, ArrayRef<FoldResult> folded) {
  NamedRewrite rewrite(op, "fold");
  if (!rewrite)
    return false;

  // Constants are inserted only once all of them are known to exist.
  Builder detached(op->context(), op->location());
  const auto &materialize = op->definition()->dialect->materializeConstant;
  SmallVector<Operation *, 2> constants;
  SmallVector<Value, 2> values;
  for (auto [result, replacement] : llvm::zip(op->results(), folded)) {
    if (Value value = replacement.value()) {
      values.push_back(value);
      continue;
    }
    Operation *constant =
        materialize ? materialize.function(detached, replacement.attribute(),
                                           result.type())
                    : nullptr;
    if (!constant) {
      for (Operation *unused : constants)
        unused->erase();
      return false;
    }
    constants.push_back(constant);
    values.push_back(constant->result());
  }
  for (Operation *constant : constants)
    constant->moveBefore(op);
  op->replaceWith(values);
  return true;
}

static bool moveConstantsLast(Operation *op, ArrayRef<Attribute> constants) {
  auto isVariable = [](Attribute constant) { return !constant; };
  if (std::is_partitioned(constants.begin(), constants.end(), isVariable))
    return false;
  NamedRewrite rewrite(op, "commute-constants");
  if (!rewrite)
    return false;
  auto operands = op->operands().vec();
  std::stable_partition(operands.begin(), operands.end(),
                        [](Value value) { return !constantValue(value); });
  op->setOperands(operands);
  return true;
}

/// Folds compute on indices in 64 bits. Where the target has fewer, that gives
/// the right answer as long as no operand or result is negative, or too large
/// for the target. This is true of a `constant` that breaks that rule.
static bool needsWideIndex(Operation *op, Attribute constant) {
  auto isTooWide = [](const APInt &value, unsigned width) {
    return width != IndexType::storageWidth && !value.isIntN(width - 1);
  };
  if (auto scalar = dyn_cast_if_present<IntegerAttr>(constant))
    return scalar.type().isIndex() && scalar.value().ugt(1) &&
           isTooWide(scalar.value(), indexWidthAt(op));
  auto dense = dyn_cast_if_present<DenseElementsAttr>(constant);
  if (!dense || !dense.type().elementType().isIndex())
    return false;
  unsigned width = indexWidthAt(op);
  return width != IndexType::storageWidth &&
         llvm::any_of(
             llvm::seq<int64_t>(dense.isSplat() ? 1 : dense.numElements()),
             [&](int64_t i) { return isTooWide(dense.intAt(i), width); });
}

SmallVector<FoldResult, 2> cairn::askFold(Operation *op,
                                          const PatternSet::Entry *entry,
                                          ArrayRef<Attribute> constants) {
  SmallVector<FoldResult, 2> folded;
  if (entry && entry->multiFold)
    entry->multiFold(op, constants, folded);
  else if (FoldResult result =
               entry && entry->fold ? entry->fold(op, constants) : nullptr)
    folded.push_back(result);

  auto isUnsafe = [&](Attribute value) { return needsWideIndex(op, value); };
  if (!folded.empty() &&
      (llvm::any_of(constants, isUnsafe) ||
       llvm::any_of(
           llvm::map_range(folded, std::mem_fn(&FoldResult::attribute)),
           isUnsafe)))
    folded.clear();
  return folded;
}

bool cairn::foldOp(Operation *op, const PatternSet::Entry *entry) {
  bool hasFold = entry && (entry->fold || entry->multiFold);
  bool foldsByTraits =
      op->kind().traits().hasAny({Trait::Idempotent, Trait::Involution});
  if ((!hasFold && !foldsByTraits && !op->hasTrait(Trait::Commutative)) ||
      op->hasTrait(Trait::ConstantLike))
    return false;

  SmallVector<Attribute, 8> constants;
  for (Value operand : op->operands())
    constants.push_back(constantValue(operand));

  SmallVector<FoldResult, 2> folded = askFold(op, entry, constants);
  if (folded.empty() && foldsByTraits)
    if (FoldResult result = foldByTraits(op))
      folded.push_back(result);

  if (!folded.empty() && canReplace(op, folded) && replace(op, folded))
    return true;
  return op->hasTrait(Trait::Commutative) && moveConstantsLast(op, constants);
}
