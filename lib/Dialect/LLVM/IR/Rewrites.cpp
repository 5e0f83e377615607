//===- Rewrites.cpp - Folds and patterns of the llvm dialect --------------===//
//
// Only what tidies up after a lowering: LLVM itself does the optimising.
//
//===----------------------------------------------------------------------===//

#include "Dialect/LLVM/IR/Types.h"
#include "cairn/IR/Builder.h"
#include "cairn/Rewrite/PatternSet.h"

namespace cairn::LLVM {

using Constants = ArrayRef<Attribute>;

Operation *materializeConstant(Builder &builder, Attribute value, Type type) {
  if (auto symbol = dyn_cast<FlatSymbolRefAttr>(value);
      symbol && isa<PointerType>(type))
    return AddressOfOp::create(builder, type, symbol.value());
  auto typed = dyn_cast<TypedAttr>(value);
  if (isa<IntegerAttr, FloatAttr, DenseElementsAttr>(value) &&
      typed.type() == type && isCompatibleType(type))
    return ConstantOp::create(builder, type, value);
  return nullptr;
}

//===----------------------------------------------------------------------===//
// Integers
//===----------------------------------------------------------------------===//

/// The type of a constant's attribute need not be that of its result.
static std::optional<APInt> bitsOf(Value value) {
  auto number = dyn_cast<IntegerAttr>(constantValue(value));
  if (!number || !value.type().isInteger())
    return std::nullopt;
  return number.value().sextOrTrunc(value.type().bitWidth());
}

static FoldResult foldZExt(ZExtOp op, Constants) {
  std::optional<APInt> input = bitsOf(op.input());
  if (!input)
    return {};
  return IntegerAttr::get(op.type(), input->zext(op.type().bitWidth()));
}

static FoldResult foldShl(ShlOp op, Constants) {
  std::optional<APInt> lhs = bitsOf(op.lhs()), rhs = bitsOf(op.rhs());
  if (!lhs || !rhs || rhs->uge(lhs->getBitWidth()))
    return {};
  return IntegerAttr::get(op.type(), lhs->shl(*rhs));
}

static FoldResult foldOr(OrOp op, Constants) {
  std::optional<APInt> lhs = bitsOf(op.lhs()), rhs = bitsOf(op.rhs());
  if (!lhs || !rhs)
    return {};
  return IntegerAttr::get(op.type(), *lhs | *rhs);
}

static bool isAllocaAndNull(Value first, Value second) {
  // Zero may be a valid address in other spaces.
  return first.definingOp<AllocaOp>() && second.definingOp<ZeroOp>() &&
         cast<PointerType>(first.type()).addressSpace() == 0;
}

static FoldResult foldEquality(ICmpOp op, Constants) {
  bool asksEqual = op.predicate() == ICmpPredicate::eq;
  if (!asksEqual && op.predicate() != ICmpPredicate::ne)
    return {};
  bool isEqual = op.lhs() == op.rhs();
  if (!isEqual && !isAllocaAndNull(op.lhs(), op.rhs()) &&
      !isAllocaAndNull(op.rhs(), op.lhs()))
    return {};
  return isEqual == asksEqual ? oneAttr(op.type()) : zeroAttr(op.type());
}

//===----------------------------------------------------------------------===//
// Casts and addresses
//===----------------------------------------------------------------------===//

template <typename OpT>
static FoldResult foldCast(OpT op, Constants) {
  if (op.input().type() == op.type())
    return op.input();
  auto inner = op.input().template definingOp<OpT>();
  return inner && inner.input().type() == op.type() ? inner.input() : Value();
}

template <typename OpT>
static void skipInnerCast(OpT op) {
  auto inner = op.input().template definingOp<OpT>();
  if (inner && inner != op)
    op.setInput(inner.input());
}

static FoldResult foldGEP(GEPOp op, Constants) {
  ArrayRef<int32_t> indices = op.rawConstantIndices();
  bool stays =
      indices.size() == 1 && indices[0] == 0 && op.base().type() == op.type();
  return stays ? op.base() : Value();
}

static void inlineConstantIndices(GEPOp op) {
  SmallVector<int32_t, 4> indices(op.rawConstantIndices());
  SmallVector<Value, 4> remaining;
  auto next = op.dynamicIndices().begin();
  for (int32_t &index : indices) {
    if (index != dynamicGEPIndex)
      continue;
    Value operand = *next++;
    std::optional<APInt> number = bitsOf(operand);
    if (number && number->isSignedIntN(constantGEPIndexBits))
      index = int32_t(number->getSExtValue());
    else
      remaining.push_back(operand);
  }
  if (remaining.size() == op.dynamicIndices().size())
    return;
  op.setDynamicIndices(remaining);
  op.setRawConstantIndices(indices);
}

//===----------------------------------------------------------------------===//
// Aggregates
//===----------------------------------------------------------------------===//

/// The member of a constant, if it is a number.
static Attribute memberOf(Attribute whole, Type type,
                          ArrayRef<int64_t> position) {
  if (auto dense = dyn_cast<DenseElementsAttr>(whole)) {
    uint64_t index = 0;
    for (int64_t step : position) {
      auto array = dyn_cast<ArrayType>(type);
      if (!array)
        return {};
      index = index * array.size() + step;
      type = array.elementType();
    }
    return type == dense.elementType() ? dense.element(index) : Attribute();
  }
  for (int64_t step : position) {
    auto members = dyn_cast<ArrayAttr>(whole);
    whole = members ? members[step] : Attribute();
  }
  auto number = dyn_cast<TypedAttr>(whole);
  return number && number.type() == memberType(type, position) ? whole
                                                               : Attribute();
}

static FoldResult foldExtract(ExtractValueOp op, Constants constants) {
  if (auto insert = op.container().definingOp<InsertValueOp>())
    return insert.position() == op.position() ? insert.value() : Value();
  return memberOf(constants[0], op.container().type(), op.position());
}

static void extractFromSource(ExtractValueOp op) {
  // Enough for any likely descriptor. Without a limit, n extractions from n
  // insertions would take quadratic time.
  constexpr unsigned maxSteps = 64;
  Value container = op.container();
  SmallVector<int64_t, 4> position(op.position());
  for (unsigned step = 0;; ++step) {
    if (step == maxSteps)
      return;
    if (auto outer = container.definingOp<ExtractValueOp>()) {
      position.insert(position.begin(), outer.position().begin(),
                      outer.position().end());
      container = outer.container();
      continue;
    }
    auto insert = container.definingOp<InsertValueOp>();
    if (!insert)
      break;
    size_t common = std::min(position.size(), insert.position().size());
    if (insert.position().take_front(common) !=
        ArrayRef(position).take_front(common)) {
      container = insert.container();
    } else if (common < position.size()) {
      position.erase(position.begin(), position.begin() + common);
      container = insert.value();
    } else {
      break;
    }
  }
  if (container != op.container()) {
    op.setContainer(container);
    op.setPosition(position);
  }
}

/// Each member of a zero, an undef or a poison is that too.
static void extractFromUniform(ExtractValueOp op) {
  Operation *source = op.container().definingOp();
  if (isa_and_present<ZeroOp, UndefOp, PoisonOp>(source))
    op.replaceWith(Builder(op).create(*source->definition(), op.type(), {}));
}

void addRewrites(PatternSet &patterns) {
  patterns.addFold<foldZExt>();
  patterns.addFold<foldShl>();
  patterns.addFold<foldOr>();
  patterns.addFold<foldEquality>();
  patterns.addFold<foldCast<BitcastOp>>();
  patterns.addFold<foldCast<AddrSpaceCastOp>>();
  patterns.addFold<foldGEP>();
  patterns.addFold<foldExtract>();
  patterns.add<skipInnerCast<BitcastOp>>("skip-inner-llvm-cast");
  patterns.add<skipInnerCast<AddrSpaceCastOp>>("skip-inner-llvm-cast");
  patterns.add<inlineConstantIndices>("inline-constant-gep-indices");
  patterns.add<extractFromSource>("extract-member-from-source");
  patterns.add<extractFromUniform>("extract-member-of-uniform");
}

} // namespace cairn::LLVM
