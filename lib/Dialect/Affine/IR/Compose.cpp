//===- Compose.cpp - Normal forms of maps and their operands --------------===//
//
// The order of operands that results is MLIR's, since it shows in the text.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Affine/IR/Inputs.h"
#include "Dialect/Affine/IR/Simplify.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/CheckedArithmetic.h"

using namespace cairn;
using namespace cairn::affine;

size_t affine::sizeOf(AffineMap map) {
  size_t size = 0;
  map.walk([&](AffineExpr) { ++size; });
  return size;
}

/// Whether no dimension multiplies another, or divides anything.
static bool isWellFormed(AffineMap map) {
  bool holds = true;
  map.walk([&](AffineExpr part) {
    auto binary = dyn_cast<AffineBinaryExpr>(part);
    if (binary && part.kind() != AffineExprKind::Add &&
        !binary.rhs().isSymbolicOrConstant())
      holds &= part.kind() == AffineExprKind::Mul &&
               binary.lhs().isSymbolicOrConstant();
  });
  return holds;
}

static AffineMap replaceInputs(AffineMap map, ArrayRef<AffineExpr> inputs,
                               unsigned numDims, unsigned numSymbols) {
  return map.replaceDimsAndSymbols(inputs.take_front(map.numDims()),
                                   inputs.drop_front(map.numDims()), numDims,
                                   numSymbols);
}

//===----------------------------------------------------------------------===//
// Normalizing
//===----------------------------------------------------------------------===//

/// Moves each operand whose role is wrong to the end of the other list.
static void correctRoles(MapDraft &draft, Operation *user) {
  AffineMap map = draft.map;
  llvm::BitVector isMisplaced(map.numInputs());
  for (auto [position, operand] : llvm::enumerate(draft.operands))
    isMisplaced[position] =
        knownInputKind(operand, user) ==
        (position < map.numDims() ? InputKind::Symbol : InputKind::Dimension);
  if (isMisplaced.none())
    return;

  SmallVector<Value, 6> dims, symbols;
  SmallVector<AffineExpr> inputs(map.numInputs());
  for (bool moves : {false, true})
    for (auto [position, operand] : llvm::enumerate(draft.operands)) {
      if (isMisplaced[position] != moves)
        continue;
      bool isDim = (position < map.numDims()) != moves;
      inputs[position] =
          isDim ? AffineExpr::dim(map.context(), dims.size())
                : AffineExpr::symbol(map.context(), symbols.size());
      (isDim ? dims : symbols).push_back(operand);
    }
  AffineMap corrected = replaceInputs(map, inputs, dims.size(), symbols.size());
  if (!isWellFormed(corrected))
    return;
  dims.append(symbols);
  draft = MapDraft(corrected, dims);
}

static void pruneOperands(MapDraft &draft) {
  AffineMap map = draft.map;
  Context &context = map.context();
  llvm::BitVector isUsed(map.numInputs());
  map.walk([&](AffineExpr part) {
    if (auto dim = dyn_cast<AffineDimExpr>(part))
      isUsed.set(dim.position());
    else if (auto symbol = dyn_cast<AffineSymbolExpr>(part))
      isUsed.set(map.numDims() + symbol.position());
  });

  llvm::SmallMapVector<Value, AffineExpr, 4> dims, symbols;
  SmallVector<AffineExpr> inputs(map.numInputs());
  for (unsigned position : isUsed.set_bits()) {
    Value operand = draft.operands[position];
    if (std::optional<int64_t> value = constantInt(operand))
      inputs[position] = AffineExpr::constant(context, *value);
    else if (position < map.numDims())
      inputs[position] =
          dims.insert({operand, AffineExpr::dim(context, dims.size())})
              .first->second;
    else
      inputs[position] =
          symbols.insert({operand, AffineExpr::symbol(context, symbols.size())})
              .first->second;
  }
  if (dims.size() + symbols.size() == map.numInputs())
    return;
  draft.map = replaceInputs(map, inputs, dims.size(), symbols.size());
  draft.operands.clear();
  llvm::append_range(draft.operands, dims.keys());
  llvm::append_range(draft.operands, symbols.keys());
}

void MapDraft::normalize(Operation *user) {
  correctRoles(*this, user);
  pruneOperands(*this);
}

void MapDraft::dropRepeatedResults() {
  if (map.numResults() < 2)
    return;
  llvm::SetVector<AffineExpr> unique(map.results().begin(),
                                     map.results().end());
  map = map.withResults(unique.getArrayRef());
}

//===----------------------------------------------------------------------===//
// Composing
//===----------------------------------------------------------------------===//

static AffineExpr inputAt(AffineMap map, unsigned position) {
  return position < map.numDims()
             ? AffineExpr::dim(map.context(), position)
             : AffineExpr::symbol(map.context(), position - map.numDims());
}

/// Replaces an operand with the expression that defines it. The operand stays
/// in the list, as null, and the new ones go last among their kind.
static bool substituteApply(MapDraft &draft, unsigned position, ApplyOp apply,
                            Operation *user) {
  if (sizeOf(apply.map()) > maxComposedSize)
    return false;
  MapDraft inner(apply.map(), apply.mapOperands());
  inner.normalize(user);
  AffineMap outer = draft.map;
  AffineExpr replacement = inner.map.shiftDims(outer.numDims())
                               .shiftSymbols(outer.numSymbols())
                               .result(0);
  AffineMap composed =
      outer.replace(inputAt(outer, position), replacement,
                    outer.numDims() + inner.map.numDims(),
                    outer.numSymbols() + inner.map.numSymbols());
  if (sizeOf(composed) > maxComposedSize || !isWellFormed(composed))
    return false;

  AppliedMap added{inner.map, inner.operands};
  draft.map = composed;
  draft.operands[position] = Value();
  llvm::append_range(draft.operands, added.symbols());
  draft.operands.insert(draft.operands.begin() + outer.numDims(),
                        added.dims().begin(), added.dims().end());
  return true;
}

/// Replaces the terms `parts`, wherever a sum has them all, with `whole`.
static AffineExpr regroup(AffineExpr expr, ArrayRef<AffineExpr> parts,
                          AffineExpr whole) {
  auto binary = dyn_cast<AffineBinaryExpr>(expr);
  if (!binary)
    return expr;
  if (expr.kind() != AffineExprKind::Add)
    return AffineExpr::binary(expr.kind(), regroup(binary.lhs(), parts, whole),
                              regroup(binary.rhs(), parts, whole));
  SmallVector<AffineExpr, 8> terms = expr.terms();
  AffineExpr sum = AffineExpr::constant(expr.context(), 0);
  if (llvm::all_of(parts, [&](AffineExpr part) {
        return llvm::is_contained(terms, part);
      })) {
    for (AffineExpr part : parts)
      terms.erase(llvm::find(terms, part));
    sum = whole;
  }
  for (AffineExpr term : terms)
    sum = sum + regroup(term, parts, whole);
  return sum;
}

/// Replaces a sum that puts the digits of `split` together again with the index
/// that they came from.
static bool undoDelinearize(MapDraft &draft, DelinearizeIndexOp split,
                            Operation *user) {
  AffineMap map = draft.map;
  SmallVector<FoldResult, 4> basis = paddedBasis(split);
  SmallVector<AffineExpr> parts;
  std::optional<int64_t> stride = 1;
  for (Value digit : llvm::reverse(split->results())) {
    const Value *found = llvm::find(draft.operands, digit);
    if (!stride || found == draft.operands.end())
      return false;
    parts.push_back(inputAt(map, found - draft.operands.begin()) * *stride);
    std::optional<int64_t> size = constantInt(basis[digit.index()]);
    stride = size ? llvm::checkedMul(*stride, *size) : std::nullopt;
  }

  bool isDim = knownInputKind(split.linearIndex(), user) != InputKind::Symbol;
  AffineExpr whole = isDim
                         ? AffineExpr::dim(map.context(), map.numDims())
                         : AffineExpr::symbol(map.context(), map.numSymbols());
  SmallVector<AffineExpr> results;
  for (AffineExpr result : map.results())
    results.push_back(regroup(result, parts, whole));
  AffineMap joined = AffineMap::get(map.context(), map.numDims() + isDim,
                                    map.numSymbols() + !isDim, results);
  if (!(isDim ? joined.isFunctionOfDim(map.numDims())
              : joined.isFunctionOfSymbol(map.numSymbols())) ||
      !isWellFormed(joined))
    return false;
  draft.map = joined;
  draft.operands.insert(isDim ? draft.operands.begin() + map.numDims()
                              : draft.operands.end(),
                        split.linearIndex());
  return true;
}

/// Sees through the first operand that allows it.
static bool composeOne(MapDraft &draft, Operation *user) {
  for (unsigned position = 0; position != draft.operands.size(); ++position) {
    Value operand = draft.operands[position];
    Operation *source = operand ? operand.definingOp() : nullptr;
    if (!source || source == user)
      continue;
    if (auto apply = dyn_cast<ApplyOp>(source);
        apply && substituteApply(draft, position, apply, user))
      return true;
    if (auto split = dyn_cast<DelinearizeIndexOp>(source);
        split && operand.index() == 0 && undoDelinearize(draft, split, user))
      return true;
  }
  return false;
}

void MapDraft::compose(Operation *user) {
  // Each step leaves an operand behind, so a long chain takes several rounds.
  constexpr unsigned maxSteps = 64;
  bool mayCompose = llvm::any_of(operands, [](Value operand) {
    return isa_and_present<ApplyOp, DelinearizeIndexOp>(operand.definingOp());
  });
  if (mayCompose && sizeOf(map) <= maxComposedSize)
    for (unsigned step = 0; step != maxSteps && composeOne(*this, user);)
      ++step;
  normalize(user);
  map = simplifyAffineMap(map);
}
