//===- BasisRewrites.cpp - Simplifying mixed-base indices -----------------===//
//
// Folds and patterns for `affine.delinearize_index` and
// `affine.linearize_index`. A basis here has a size for each digit, and the
// first is null if the op gives none.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Affine/IR/Inputs.h"
#include "Dialect/Affine/IR/Rewrites.h"
#include "Dialect/Affine/IR/Utils.h"
#include "Dialect/Arith/IR/Utils.h"
#include "llvm/Support/CheckedArithmetic.h"

using namespace cairn;
using namespace cairn::affine;

using Basis = SmallVector<FoldResult, 4>;
using Digits = SmallVector<Value, 6>;

static Attribute indexAttr(Operation *op, int64_t value) {
  return IntegerAttr::getIndex(op->context(), value);
}

static void splitBasis(ArrayRef<FoldResult> basis,
                       SmallVectorImpl<int64_t> &integers,
                       SmallVectorImpl<Value> &values) {
  for (FoldResult size : basis) {
    // A size that is not positive is undefined as a value, but invalid if
    // static.
    if (size.value() && constantInt(size).value_or(0) <= 0) {
      integers.push_back(ShapedType::dynamic);
      values.push_back(size.value());
    } else if (size) {
      integers.push_back(*constantInt(size));
    }
  }
}

static Digits delinearize(Builder &builder, Value index,
                          ArrayRef<FoldResult> basis) {
  SmallVector<int64_t> integers;
  SmallVector<Value> values;
  splitBasis(basis, integers, values);
  SmallVector<Type> types(basis.size(), index.type());
  return DelinearizeIndexOp::create(builder, types, index, values, integers)
      ->results()
      .vec();
}

static Value linearize(Builder &builder, ValueRange digits,
                       ArrayRef<FoldResult> basis, bool disjoint) {
  SmallVector<int64_t> integers;
  SmallVector<Value> values;
  splitBasis(basis, integers, values);
  Attribute promise = disjoint ? UnitAttr::get(builder.context()) : Attribute();
  return LinearizeIndexOp::create(builder, digits, values, integers, promise)
      .result();
}

template <typename OpT>
static void makeBasisStatic(OpT op) {
  SmallVector<int64_t> integers;
  SmallVector<Value> values;
  splitBasis(paddedBasis(op), integers, values);
  if (values.size() == op.dynamicBasis().size())
    return;
  op.setStaticBasis(integers);
  op.setDynamicBasis(values);
}

//===----------------------------------------------------------------------===//
// affine.delinearize_index
//===----------------------------------------------------------------------===//

static void foldDelinearize(DelinearizeIndexOp op,
                            ArrayRef<Attribute> constants,
                            SmallVectorImpl<FoldResult> &results) {
  if (op->numResults() == 1)
    return results.push_back(op.linearIndex());
  std::optional<int64_t> rest = constantInt(constants[0]);
  if (!rest || !op.dynamicBasis().empty())
    return;
  for (int64_t size :
       llvm::reverse(op.staticBasis().take_back(op->numResults() - 1))) {
    results.push_back(indexAttr(op, llvm::mod(*rest, size)));
    rest = llvm::divideFloorSigned(*rest, size);
  }
  results.push_back(indexAttr(op, *rest));
  std::reverse(results.begin(), results.end());
}

/// A digit below 1 is zero.
static void dropUnitSizes(DelinearizeIndexOp op) {
  Basis basis = paddedBasis(op);
  Basis kept = basis;
  llvm::erase_if(kept, [](FoldResult size) { return constantInt(size) == 1; });
  if (kept.size() == basis.size())
    return;
  Builder builder(op);
  Value zero = arith::createIndex(builder, 0);
  Digits others =
      kept.empty() ? Digits() : delinearize(builder, op.linearIndex(), kept);
  Digits digits;
  const Value *next = others.begin();
  for (FoldResult size : basis)
    digits.push_back(constantInt(size) == 1 ? zero : *next++);
  op.replaceWith(digits);
}

/// The last digits that went into a disjoint index come out as they were, if
/// their sizes agree.
static void cancelCommonTail(DelinearizeIndexOp op) {
  auto join = op.linearIndex().definingOp<LinearizeIndexOp>();
  if (!join || !isDisjoint(join))
    return;
  Basis outer = paddedBasis(op);
  Basis inner = paddedBasis(join);
  size_t count = 0;
  while (!outer.empty() && !inner.empty() && outer.back() == inner.back()) {
    outer.pop_back();
    inner.pop_back();
    ++count;
  }
  if (count == 0)
    return;

  Builder builder(op);
  Digits digits;
  if (!outer.empty())
    digits = delinearize(
        builder,
        linearize(builder, join.multiIndex().drop_back(count), inner, true),
        outer);
  llvm::append_range(digits, join.multiIndex().take_back(count));
  op.replaceWith(digits);
}

/// If the last digit of a disjoint index spans several of the new digits
/// exactly, it is split by itself.
static void splitLastDigit(DelinearizeIndexOp op) {
  auto join = op.linearIndex().definingOp<LinearizeIndexOp>();
  if (!join || !isDisjoint(join) || join.multiIndex().size() < 2)
    return;
  Basis outer = paddedBasis(op);
  Basis inner = paddedBasis(join);
  std::optional<int64_t> target = constantInt(inner.back());
  std::optional<int64_t> product = 1;
  size_t count = 0;
  while (target && product && *product < *target && count != outer.size()) {
    std::optional<int64_t> size = constantInt(outer[outer.size() - ++count]);
    product = size ? llvm::checkedMul(*product, *size) : std::nullopt;
  }
  if (count < 2 || product != target)
    return;

  Builder builder(op);
  Digits digits;
  if (count != outer.size())
    digits = delinearize(builder,
                         linearize(builder, join.multiIndex().drop_back(),
                                   ArrayRef(inner).drop_back(), true),
                         ArrayRef(outer).drop_back(count));
  digits.append(delinearize(builder, join.multiIndex().back(),
                            ArrayRef(outer).take_back(count)));
  op.replaceWith(digits);
}

//===----------------------------------------------------------------------===//
// affine.linearize_index
//===----------------------------------------------------------------------===//

static FoldResult foldLinearize(LinearizeIndexOp op,
                                ArrayRef<Attribute> constants) {
  size_t count = op.multiIndex().size();
  if (count == 1)
    return op.multiIndex()[0];
  if (!op.dynamicBasis().empty())
    return {};
  uint64_t total = 0;
  for (auto [constant, size] : llvm::zip(constants, paddedBasis(op))) {
    std::optional<int64_t> digit = constantInt(constant);
    if (!digit)
      return {};
    total = total * uint64_t(constantInt(size).value_or(0)) + uint64_t(*digit);
  }
  return indexAttr(op, int64_t(total));
}

/// Null if a size is.
static FoldResult productOf(Builder &builder, ArrayRef<FoldResult> sizes) {
  Context &context = builder.context();
  AffineExpr product = AffineExpr::constant(context, 1);
  SmallVector<Value> symbols;
  for (FoldResult size : sizes) {
    if (!size)
      return {};
    if (size.attribute()) {
      product = product * *constantInt(size);
    } else {
      product = product * AffineExpr::symbol(context, symbols.size());
      symbols.push_back(size.value());
    }
  }
  if (std::optional<int64_t> value = product.asConstant())
    return Attribute(IntegerAttr::getIndex(context, *value));
  return ApplyOp::create(builder, symbols,
                         AffineMap::get(0, symbols.size(), product))
      .result();
}

/// How many digits from `start` on are consecutive results of `split`, with its
/// sizes. The first size does not count if no digit of either op comes before.
static size_t matchingRun(LinearizeIndexOp op, const Basis &basis, size_t start,
                          DelinearizeIndexOp split, const Basis &splitBasis) {
  ValueRange digits = op.multiIndex();
  size_t first = digits[start].index();
  if (basis[start] != splitBasis[first] &&
      !(first == 0 && (start == 0 || (isDisjoint(op) && !splitBasis[0]))))
    return 0;
  size_t length = 1;
  while (start + length != digits.size() &&
         first + length != splitBasis.size() &&
         digits[start + length] == split->result(first + length) &&
         basis[start + length] == splitBasis[first + length])
    ++length;
  return length;
}

/// Replaces `split` with one op that keeps a run of its digits as one, and
/// another that splits that. Returns the digit between them.
static Value regroupDigits(DelinearizeIndexOp split, size_t first,
                           size_t length) {
  Builder builder(split);
  Basis fine = paddedBasis(split);
  ArrayRef<FoldResult> run = ArrayRef(fine).slice(first, length);
  Basis coarse = fine;
  coarse.erase(&coarse[first + 1], coarse.begin() + first + length);
  coarse[first] = productOf(builder, run);

  Digits digits = delinearize(builder, split.linearIndex(), coarse);
  Value whole = digits[first];
  Digits parts = delinearize(builder, whole, run);
  digits.insert(digits.erase(&digits[first]), parts.begin(), parts.end());
  split.replaceWith(digits);
  return whole;
}

/// Digits that are split off an index only to be joined again stay together.
static void keepDigitsTogether(LinearizeIndexOp op) {
  ValueRange digits = op.multiIndex();
  Basis basis = paddedBasis(op);
  for (size_t start = 0; start != digits.size(); ++start) {
    auto split = digits[start].definingOp<DelinearizeIndexOp>();
    if (!split)
      continue;
    Basis fine = paddedBasis(split);
    size_t length = matchingRun(op, basis, start, split, fine);
    ArrayRef<FoldResult> run = ArrayRef(basis).slice(start, length);
    // Sizes are multiplied as symbols, which a counter cannot be.
    auto isCounter = [&](FoldResult size) {
      return size.value() &&
             knownInputKind(size.value(), op) == InputKind::Dimension;
    };
    if (length < 2 || llvm::any_of(run, isCounter) ||
        isCounter(fine[digits[start].index()]))
      continue;

    Value whole = length == fine.size()
                      ? split.linearIndex()
                      : regroupDigits(split, digits[start].index(), length);
    // Its sizes may have been digits too, which are now replaced.
    basis = paddedBasis(op);
    Builder builder(op);
    FoldResult size = productOf(builder, ArrayRef(basis).slice(start, length));
    Digits joined = op.multiIndex().vec();
    joined.erase(&joined[start + 1], joined.begin() + start + length);
    joined[start] = whole;
    basis.erase(&basis[start + 1], basis.begin() + start + length);
    basis[start] = size;
    return op.replaceWith(linearize(builder, joined, basis, isDisjoint(op)));
  }
}

static void dropLeadingZero(LinearizeIndexOp op) {
  ValueRange digits = op.multiIndex();
  if (digits.size() < 2 || constantInt(digits[0]) != 0)
    return;
  Builder builder(op);
  op.replaceWith(linearize(builder, digits.drop_front(),
                           ArrayRef<FoldResult>(paddedBasis(op)).drop_front(),
                           isDisjoint(op)));
}

/// A digit of size 1 adds nothing if it is zero, as a disjoint one must be.
static void dropUnitDigits(LinearizeIndexOp op) {
  Digits digits;
  Basis basis;
  for (auto [digit, size] : llvm::zip(op.multiIndex(), paddedBasis(op))) {
    if (constantInt(size) == 1 && (isDisjoint(op) || constantInt(digit) == 0))
      continue;
    digits.push_back(digit);
    basis.push_back(size);
  }
  if (digits.size() == op.multiIndex().size())
    return;
  Builder builder(op);
  op.replaceWith(linearize(builder, digits, basis, isDisjoint(op)));
}

void affine::addBasisRewrites(PatternSet &patterns) {
  patterns.addFold<foldDelinearize>();
  patterns.add<makeBasisStatic<DelinearizeIndexOp>>("make-basis-static");
  patterns.add<dropUnitSizes>("drop-unit-digit");
  patterns.add<cancelCommonTail>("cancel-common-digits");
  patterns.add<splitLastDigit>("split-last-digit");

  patterns.addFold<foldLinearize>();
  patterns.add<makeBasisStatic<LinearizeIndexOp>>("make-basis-static");
  patterns.add<keepDigitsTogether>("keep-digits-together");
  patterns.add<dropLeadingZero>("drop-leading-zero");
  patterns.add<dropUnitDigits>("drop-unit-digit");
}
