//===- ArithToLLVM.cpp - Lowers arith, index and ub -----------------------===//
//
// The index dialect is a subset of arith in other words, so they share rules.
//
//===----------------------------------------------------------------------===//

#include "Conversion/ConversionPasses.h"
#include "Conversion/Elementwise.h"
#include "Conversion/RoundedDivision.h"
#include "Conversion/RoundedTruncation.h"
#include "Dialect/Arith/IR/Folding.h"
#include "cairn/Dialect/Index/Ops.h"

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

static LogicalResult lowerConstant(Lowering &l, Operation *op) {
  Type type = op->result().type();
  if (isa<BaseMemRefType>(type))
    return failure();
  Attribute value = convertConstant(l, cast<TypedAttr>(op->slot(0)));
  if (!value)
    return failure();
  return l.replace(op, l.constant(value, l.convert(type)));
}

static LogicalResult lowerSizeOf(Lowering &l, Operation *op) {
  return l.replace(op, l.intConstant(l.indexType(), l.indexType().width()));
}

static LogicalResult lowerPoison(Lowering &l, ub::PoisonOp op) {
  return l.replace(op, l.emit<LLVM::PoisonOp>(l.convert(op.type())));
}

static LogicalResult lowerUnreachable(Lowering &l, ub::UnreachableOp op) {
  LLVM::UnreachableOp::create(l.builder());
  return l.replace(op);
}

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

template <RoundedDivision Kind>
static LogicalResult lowerRoundedDivision(Lowering &l, Operation *op) {
  IntegerOps ops{LLVM::AddOp::definition,  LLVM::SubOp::definition,
                 LLVM::MulOp::definition,  LLVM::SDivOp::definition,
                 LLVM::UDivOp::definition, LLVM::AndOp::definition,
                 LLVM::ICmpOp::definition, LLVM::SelectOp::definition};
  return lowerByRows(l, op, [&](Type type, ValueRange x) {
    return buildRoundedDivision(
        l.builder(), ops, Kind, x[0], x[1],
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

template <bool IsSigned>
static LogicalResult lowerIndexCast(Lowering &l, Operation *op) {
  Value source = op->operand(0);
  if (isa<MemRefType>(source.type()))
    return lowerMemRefCast(l, op);
  if (l.convert(source.type()) == l.convert(op->result().type()))
    return l.replace(op, l.operand(source));
  return lowerByRows(l, op, [&](Type type, ValueRange x) {
    return resizeInteger(l, x[0], type, IsSigned);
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

static LogicalResult lowerTruncF(Lowering &l, arith::TruncFOp op) {
  if (Attribute bits = truncateConstant(l, op))
    return l.replace(op, l.constant(bits, l.convert(op.type())));
  std::optional<arith::RoundingMode> mode = op.roundingmode();
  if (!mode)
    return lowerTo<LLVM::FPTruncOp>(l, op);
  return lowerByRows(l, op, [&](Type type, ValueRange x) {
    return truncateRounding(l, x[0], type, *mode);
  });
}

//===----------------------------------------------------------------------===//
// Comparing and choosing
//===----------------------------------------------------------------------===//

// All three dialects number their predicates alike.

static LogicalResult lowerCmpI(Lowering &l, arith::CmpIOp op) {
  return lowerByRows(l, op, [&](Type, ValueRange x) {
    return l.emit<LLVM::ICmpOp>(x[0], x[1],
                                LLVM::ICmpPredicate(op.predicate()));
  });
}

static LogicalResult lowerIndexCmp(Lowering &l, index::CmpOp op) {
  return lowerByRows(l, op, [&](Type, ValueRange x) {
    return l.emit<LLVM::ICmpOp>(x[0], x[1],
                                LLVM::ICmpPredicate(op.pred().value()));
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
// Tables and passes
//===----------------------------------------------------------------------===//

namespace {

/// A rule, for an arith op and for its twin in the index dialect.
struct SharedRule {
  const OpDef &inArith;
  const OpDef &inIndex;
  LoweringRule rule;
};

} // namespace

template <typename ArithOp, typename IndexOp>
static constexpr SharedRule share(LoweringRule rule) {
  return {ArithOp::definition, IndexOp::definition, rule};
}

static constexpr SharedRule sharedRules[] = {
    share<arith::ConstantOp, index::ConstantOp>(lowerConstant),
    share<arith::AddIOp, index::AddOp>(lowerTo<LLVM::AddOp>),
    share<arith::SubIOp, index::SubOp>(lowerTo<LLVM::SubOp>),
    share<arith::MulIOp, index::MulOp>(lowerTo<LLVM::MulOp>),
    share<arith::DivSIOp, index::DivSOp>(lowerTo<LLVM::SDivOp>),
    share<arith::DivUIOp, index::DivUOp>(lowerTo<LLVM::UDivOp>),
    share<arith::RemSIOp, index::RemSOp>(lowerTo<LLVM::SRemOp>),
    share<arith::RemUIOp, index::RemUOp>(lowerTo<LLVM::URemOp>),
    share<arith::CeilDivSIOp, index::CeilDivSOp>(
        lowerRoundedDivision<RoundedDivision::SignedUp>),
    share<arith::CeilDivUIOp, index::CeilDivUOp>(
        lowerRoundedDivision<RoundedDivision::UnsignedUp>),
    share<arith::FloorDivSIOp, index::FloorDivSOp>(
        lowerRoundedDivision<RoundedDivision::SignedDown>),
    share<arith::AndIOp, index::AndOp>(lowerTo<LLVM::AndOp>),
    share<arith::OrIOp, index::OrOp>(lowerTo<LLVM::OrOp>),
    share<arith::XOrIOp, index::XOrOp>(lowerTo<LLVM::XOrOp>),
    share<arith::ShLIOp, index::ShlOp>(lowerTo<LLVM::ShlOp>),
    share<arith::ShRSIOp, index::ShrSOp>(lowerTo<LLVM::AShrOp>),
    share<arith::ShRUIOp, index::ShrUOp>(lowerTo<LLVM::LShrOp>),
    share<arith::MaxSIOp, index::MaxSOp>(lowerTo<LLVM::SMaxOp>),
    share<arith::MaxUIOp, index::MaxUOp>(lowerTo<LLVM::UMaxOp>),
    share<arith::MinSIOp, index::MinSOp>(lowerTo<LLVM::SMinOp>),
    share<arith::MinUIOp, index::MinUOp>(lowerTo<LLVM::UMinOp>),
    share<arith::IndexCastOp, index::CastSOp>(lowerIndexCast<true>),
    share<arith::IndexCastUIOp, index::CastUOp>(lowerIndexCast<false>),
};

void cairn::addArithLowerings(LoweringTable &table) {
  using namespace arith;
  for (const SharedRule &shared : sharedRules)
    table.add(shared.inArith, shared.rule);
  table.add(AddUIExtendedOp::definition, lowerAddWithCarry);
  table.add(MulSIExtendedOp::definition, lowerWideMul<true>);
  table.add(MulUIExtendedOp::definition, lowerWideMul<false>);

  table.add(NegFOp::definition, lowerTo<LLVM::FNegOp>);
  table.add(AddFOp::definition, lowerTo<LLVM::FAddOp>);
  table.add(SubFOp::definition, lowerTo<LLVM::FSubOp>);
  table.add(MulFOp::definition, lowerTo<LLVM::FMulOp>);
  table.add(DivFOp::definition, lowerTo<LLVM::FDivOp>);
  table.add(RemFOp::definition, lowerTo<LLVM::FRemOp>);
  table.add(MaximumFOp::definition, lowerTo<LLVM::MaximumOp>);
  table.add(MinimumFOp::definition, lowerTo<LLVM::MinimumOp>);
  table.add(MaxNumFOp::definition, lowerTo<LLVM::MaxNumOp>);
  table.add(MinNumFOp::definition, lowerTo<LLVM::MinNumOp>);

  table.add(ExtSIOp::definition, lowerTo<LLVM::SExtOp>);
  table.add(ExtUIOp::definition, lowerTo<LLVM::ZExtOp>);
  table.add(TruncIOp::definition, lowerTo<LLVM::TruncOp>);
  table.add(ExtFOp::definition, lowerTo<LLVM::FPExtOp>);
  table.add<TruncFOp, lowerTruncF>();
  table.add(SIToFPOp::definition, lowerTo<LLVM::SIToFPOp>);
  table.add(UIToFPOp::definition, lowerTo<LLVM::UIToFPOp>);
  table.add(FPToSIOp::definition, lowerTo<LLVM::FPToSIOp>);
  table.add(FPToUIOp::definition, lowerTo<LLVM::FPToUIOp>);
  table.add<BitcastOp, lowerBitcast>();

  table.add<CmpIOp, lowerCmpI>();
  table.add<CmpFOp, lowerCmpF>();
  table.add<SelectOp, lowerSelect>();
}

void cairn::addIndexLowerings(LoweringTable &table) {
  for (const SharedRule &shared : sharedRules)
    table.add(shared.inIndex, shared.rule);
  table.add(index::BoolConstantOp::definition, lowerConstant);
  table.add(index::SizeOfOp::definition, lowerSizeOf);
  table.add<index::CmpOp, lowerIndexCmp>();
}

void cairn::addUBLowerings(LoweringTable &table) {
  table.add<ub::PoisonOp, lowerPoison>();
  table.add<ub::UnreachableOp, lowerUnreachable>();
}

static LogicalResult lowerDialect(PassContext &pass,
                                  void (*addLowerings)(LoweringTable &),
                                  int64_t indexBitwidth) {
  LoweringTable table;
  addLowerings(table);
  return lowerToLLVM(pass.op(), table, {.indexBitwidth = indexBitwidth});
}

LogicalResult
cairn::runConvertArithToLLVM(PassContext &pass,
                             const ConvertArithToLLVMOptions &options) {
  return lowerDialect(pass, addArithLowerings, options.indexBitwidth);
}

LogicalResult
cairn::runConvertIndexToLLVM(PassContext &pass,
                             const ConvertIndexToLLVMOptions &options) {
  return lowerDialect(pass, addIndexLowerings, options.indexBitwidth);
}

LogicalResult cairn::runConvertUBToLLVM(PassContext &pass,
                                        const ConvertUBToLLVMOptions &options) {
  return lowerDialect(pass, addUBLowerings, options.indexBitwidth);
}
