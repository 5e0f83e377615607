//===- ArithToLLVM.cpp - Lowers the arith dialect -------------------------===//

#include "Conversion/LLVM/Elementwise.h"
#include "Dialect/Arith/ArithPasses.h"
#include "Dialect/Arith/IR/Folding.h"
#include "Dialect/Arith/Lowering/RoundedTruncation.h"
#include "Dialect/Arith/Lowering/SharedRules.h"
#include "Dialect/Arith/Transforms/ArithExpand.h"
#include "Dialect/Arith/Transforms/RoundedDivision.h"
#include "Dialect/Utils/Lowering/PartialLowering.h"

using namespace cairn;

//===----------------------------------------------------------------------===//
// Constants
//===----------------------------------------------------------------------===//

/// The same bits with llvm's element type, and with one lane for a vector of
/// rank zero. Null if they cannot be read.
static Attribute convertConstant(Lowering &l, TypedAttr value) {
  Type element = l.convert(elementTypeOrSelf(value.type()));
  Type type = withElementTypeOrSelf(value.type(), element);
  if (auto vector = dyn_cast<VectorType>(type); vector && vector.rank() == 0)
    type = l.convert(type);
  if (type == value.type())
    return value;
  Attribute original = value;
  return arith::foldBits(type, original, [&](ArrayRef<APInt> bits) {
    return bits[0].sextOrTrunc(element.bitWidth());
  });
}

LogicalResult cairn::lowerConstant(Lowering &l, Operation *op) {
  Type type = op->result().type();
  if (isa<BaseMemRefType>(type))
    return failure();
  Attribute value = convertConstant(l, cast<TypedAttr>(op->slot(0)));
  if (!value)
    return failure();
  return l.replace(op, l.constant(value, l.convert(type)));
}

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

LogicalResult cairn::lowerRoundedDivision(Lowering &l, Operation *op,
                                          RoundedDivision kind) {
  IntegerOps ops{LLVM::AddOp::definition,  LLVM::SubOp::definition,
                 LLVM::MulOp::definition,  LLVM::SDivOp::definition,
                 LLVM::UDivOp::definition, LLVM::AndOp::definition,
                 LLVM::ICmpOp::definition, LLVM::SelectOp::definition};
  return lowerByRows(l, op, [&](Type type, ValueRange x) {
    return buildRoundedDivision(
        l.builder(), ops, kind, x[0], x[1],
        [&](int64_t value) { return l.intConstant(type, value); });
  });
}

static LogicalResult lowerAddWithCarry(Lowering &l, Operation *op) {
  return lowerByRowPairs(l, op, [&](ValueRange x) {
    Value sum = l.emit<LLVM::AddOp>(x[0], x[1]);
    return std::array{
        sum, l.emit<LLVM::ICmpOp>(sum, x[0], LLVM::ICmpPredicate::ult)};
  });
}

template <bool IsSigned>
static LogicalResult lowerWideMul(Lowering &l, Operation *op) {
  Type element = l.convert(elementTypeOrSelf(op->result().type()));
  unsigned width = element.bitWidth();
  if (2 * width > IntegerType::maxWidth)
    return failure();
  return lowerByRowPairs(l, op, [&](ValueRange x) {
    Type type = x[0].type();
    Type wide =
        withElementTypeOrSelf(type, IntegerType::get(l.context(), 2 * width));
    Value lhs = resizeInteger(l, x[0], wide, IsSigned);
    Value rhs = resizeInteger(l, x[1], wide, IsSigned);
    Value product = l.emit<LLVM::MulOp>(lhs, rhs);
    Value high = l.emit<LLVM::LShrOp>(product, l.intConstant(wide, width));
    return std::array{resizeInteger(l, product, type, IsSigned),
                      resizeInteger(l, high, type, IsSigned)};
  });
}

//===----------------------------------------------------------------------===//
// Casts
//===----------------------------------------------------------------------===//

/// A cast of a memref copies nothing, so its elements must keep their size.
static LogicalResult lowerMemRefCast(Lowering &l, Operation *op) {
  auto from = cast<MemRefType>(op->operand(0).type());
  auto to = cast<MemRefType>(op->result().type());
  if (l.convert(from) != l.convert(to) ||
      l.convert(from.elementType()).bitWidth() !=
          l.convert(to.elementType()).bitWidth())
    return failure();
  return l.replace(op, l.memref(op->operand(0)));
}

LogicalResult cairn::lowerIndexCast(Lowering &l, Operation *op, bool isSigned) {
  Value source = op->operand(0);
  if (isa<MemRefType>(source.type()))
    return lowerMemRefCast(l, op);
  if (l.convert(source.type()) == l.convert(op->result().type()))
    return l.replace(op, l.operand(source));
  return lowerByRows(l, op, [&](Type type, ValueRange x) {
    return resizeInteger(l, x[0], type, isSigned);
  });
}

static LogicalResult lowerBitcast(Lowering &l, arith::BitcastOp op) {
  if (isa<MemRefType>(op.type()))
    return lowerMemRefCast(l, op);
  if (l.convert(op.in().type()) == l.convert(op.type()))
    return l.replace(op, l.operand(op.in()));
  return lowerTo<LLVM::BitcastOp>(l, op);
}

/// The bits of a constant that is truncated to a float which LLVM lacks, if
/// that holds it exactly. Otherwise null.
static Attribute truncateConstant(Lowering &l, arith::TruncFOp op) {
  auto narrow = cast<FloatType>(elementTypeOrSelf(op.type()));
  auto wide = cast<FloatType>(elementTypeOrSelf(op.in().type()));
  Attribute input = constantValue(op.in());
  if (LLVM::isCompatibleFloat(narrow) || !input ||
      narrow.floatKind() == FloatKind::F8E8M0FNU)
    return {};
  Type type = withElementTypeOrSelf(op.type(), l.convert(narrow));
  return arith::foldBits(type, input, [&](ArrayRef<APInt> bits) {
    APFloat number(wide.semantics(), bits[0]);
    bool isInexact = !number.isFinite();
    if (!isInexact)
      number.convert(narrow.semantics(), APFloat::rmNearestTiesToEven,
                     &isInexact);
    return isInexact ? arith::MaybeInt() : number.bitcastToAPInt();
  });
}

/// LLVM has no scaling ops, and no floats below 16 bits. A lowering that must
/// finish does what `--arith-expand` would have done for them.
static LogicalResult lowerByExpansion(Lowering &l, Operation *op) {
  return l.options().mustFinish ? l.convertByWayOf(op, expandSmallFloatOp)
                                : failure();
}

static LogicalResult lowerExtF(Lowering &l, arith::ExtFOp op) {
  return success(succeeded(lowerTo<LLVM::FPExtOp>(l, op)) ||
                 succeeded(lowerByExpansion(l, op)));
}

static LogicalResult lowerTruncFDirectly(Lowering &l, arith::TruncFOp op) {
  if (Attribute bits = truncateConstant(l, op))
    return l.replace(op, l.constant(bits, l.convert(op.type())));
  std::optional<arith::RoundingMode> mode = op.roundingmode();
  if (!mode)
    return lowerTo<LLVM::FPTruncOp>(l, op);
  return lowerByRows(l, op, [&](Type type, ValueRange x) {
    return truncateRounding(l, x[0], type, *mode);
  });
}

static LogicalResult lowerTruncF(Lowering &l, arith::TruncFOp op) {
  // For bf16, LLVM may pick an instruction that flushes subnormals to zero,
  // which no rounding mode allows.
  if (op.roundingmode() && elementTypeOrSelf(op.type()).isBF16() &&
      succeeded(l.convertByWayOf(op, expandSmallFloatOp)))
    return success();
  return success(succeeded(lowerTruncFDirectly(l, op)) ||
                 succeeded(lowerByExpansion(l, op)));
}

//===----------------------------------------------------------------------===//
// Comparing and choosing
//===----------------------------------------------------------------------===//

// Both dialects number their predicates alike.

static LogicalResult lowerCmpI(Lowering &l, arith::CmpIOp op) {
  return lowerByRows(l, op, [&](Type, ValueRange x) {
    return l.emit<LLVM::ICmpOp>(x[0], x[1],
                                LLVM::ICmpPredicate(op.predicate()));
  });
}

static LogicalResult lowerCmpF(Lowering &l, arith::CmpFOp op) {
  return lowerByRows(l, op, [&](Type, ValueRange x) {
    return l.emit<LLVM::FCmpOp>(x[0], x[1], LLVM::FCmpPredicate(op.predicate()),
                                fastMathOf(op));
  });
}

/// Chooses field by field, so that what the two memrefs share stays known.
static LogicalResult lowerMemRefSelect(Lowering &l, arith::SelectOp op) {
  Value condition = l.operand(op.condition());
  auto choose = [&](Value a, Value b) {
    return a == b ? a : l.emitTentatively<LLVM::SelectOp>(condition, a, b);
  };
  auto chooseIndex = [&](IndexValue a, IndexValue b) {
    if (a == b)
      return a;
    Value ifTrue = materialize(l, a);
    return IndexValue(choose(ifTrue, materialize(l, b)));
  };
  auto chooseEach = [&](ArrayRef<IndexValue> a, ArrayRef<IndexValue> b) {
    MutableArrayRef<IndexValue> chosen = l.allocateIndices(a.size());
    for (size_t i = 0; i != a.size(); ++i)
      chosen[i] = chooseIndex(a[i], b[i]);
    return chosen;
  };
  MemRefFields a = l.memref(op.trueValue());
  MemRefFields b = l.memref(op.falseValue());
  return l.replace(op, MemRefFields{choose(a.allocated, b.allocated),
                                    choose(a.aligned, b.aligned),
                                    chooseIndex(a.offset, b.offset),
                                    chooseEach(a.sizes, b.sizes),
                                    chooseEach(a.strides, b.strides)});
}

static LogicalResult lowerSelect(Lowering &l, arith::SelectOp op) {
  if (isa<MemRefType>(op.type()))
    return lowerMemRefSelect(l, op);
  if (isa<VectorType>(op.condition().type()))
    return lowerTo<LLVM::SelectOp>(l, op);
  SmallVector<Value, 4> x = l.operands(op->operands());
  return l.replace(op, l.emit<LLVM::SelectOp>(x[0], x[1], x[2]));
}

//===----------------------------------------------------------------------===//
// The rules and the pass
//===----------------------------------------------------------------------===//

namespace cairn {
void attachArithLowering(InterfaceTable &table) {
  using namespace arith;
  attachLowering<ConstantOp, lowerConstant>(table);
  attachLowering<AddIOp, lowerTo<LLVM::AddOp>>(table);
  attachLowering<SubIOp, lowerTo<LLVM::SubOp>>(table);
  attachLowering<MulIOp, lowerTo<LLVM::MulOp>>(table);
  attachLowering<DivSIOp, lowerTo<LLVM::SDivOp>>(table);
  attachLowering<DivUIOp, lowerTo<LLVM::UDivOp>>(table);
  attachLowering<RemSIOp, lowerTo<LLVM::SRemOp>>(table);
  attachLowering<RemUIOp, lowerTo<LLVM::URemOp>>(table);
  attachLowering<CeilDivSIOp, lowerDivision<RoundedDivision::SignedUp>>(table);
  attachLowering<CeilDivUIOp, lowerDivision<RoundedDivision::UnsignedUp>>(
      table);
  attachLowering<FloorDivSIOp, lowerDivision<RoundedDivision::SignedDown>>(
      table);
  attachLowering<AndIOp, lowerTo<LLVM::AndOp>>(table);
  attachLowering<OrIOp, lowerTo<LLVM::OrOp>>(table);
  attachLowering<XOrIOp, lowerTo<LLVM::XOrOp>>(table);
  attachLowering<ShLIOp, lowerTo<LLVM::ShlOp>>(table);
  attachLowering<ShRSIOp, lowerTo<LLVM::AShrOp>>(table);
  attachLowering<ShRUIOp, lowerTo<LLVM::LShrOp>>(table);
  attachLowering<MaxSIOp, lowerTo<LLVM::SMaxOp>>(table);
  attachLowering<MaxUIOp, lowerTo<LLVM::UMaxOp>>(table);
  attachLowering<MinSIOp, lowerTo<LLVM::SMinOp>>(table);
  attachLowering<MinUIOp, lowerTo<LLVM::UMinOp>>(table);
  attachLowering<IndexCastOp, lowerIndexCastAs<true>>(table);
  attachLowering<IndexCastUIOp, lowerIndexCastAs<false>>(table);
  attachLowering<AddUIExtendedOp, lowerAddWithCarry>(table);
  attachLowering<MulSIExtendedOp, lowerWideMul<true>>(table);
  attachLowering<MulUIExtendedOp, lowerWideMul<false>>(table);

  attachLowering<NegFOp, lowerTo<LLVM::FNegOp>>(table);
  attachLowering<AddFOp, lowerTo<LLVM::FAddOp>>(table);
  attachLowering<SubFOp, lowerTo<LLVM::FSubOp>>(table);
  attachLowering<MulFOp, lowerTo<LLVM::FMulOp>>(table);
  attachLowering<DivFOp, lowerTo<LLVM::FDivOp>>(table);
  attachLowering<RemFOp, lowerTo<LLVM::FRemOp>>(table);
  attachLowering<MaximumFOp, lowerTo<LLVM::MaximumOp>>(table);
  attachLowering<MinimumFOp, lowerTo<LLVM::MinimumOp>>(table);
  attachLowering<MaxNumFOp, lowerTo<LLVM::MaxNumOp>>(table);
  attachLowering<MinNumFOp, lowerTo<LLVM::MinNumOp>>(table);

  attachLowering<ExtSIOp, lowerTo<LLVM::SExtOp>>(table);
  attachLowering<ExtUIOp, lowerTo<LLVM::ZExtOp>>(table);
  attachLowering<TruncIOp, lowerTo<LLVM::TruncOp>>(table);
  attachLowering<ExtFOp, lowerExtF>(table);
  attachLowering<ScalingExtFOp, lowerByExpansion>(table);
  attachLowering<ScalingTruncFOp, lowerByExpansion>(table);
  attachLowering<TruncFOp, lowerTruncF>(table);
  attachLowering<SIToFPOp, lowerTo<LLVM::SIToFPOp>>(table);
  attachLowering<UIToFPOp, lowerTo<LLVM::UIToFPOp>>(table);
  attachLowering<FPToSIOp, lowerTo<LLVM::FPToSIOp>>(table);
  attachLowering<FPToUIOp, lowerTo<LLVM::FPToUIOp>>(table);
  attachLowering<BitcastOp, lowerBitcast>(table);

  attachLowering<CmpIOp, lowerCmpI>(table);
  attachLowering<CmpFOp, lowerCmpF>(table);
  attachLowering<SelectOp, lowerSelect>(table);
}
} // namespace cairn

LogicalResult
cairn::runConvertArithToLLVM(PassContext &pass,
                             const ConvertArithToLLVMOptions &options) {
  return lowerDialect(pass, arith::dialect, LoweringOptions(options));
}
