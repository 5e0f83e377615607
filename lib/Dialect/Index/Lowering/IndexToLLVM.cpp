//===- IndexToLLVM.cpp - Lowers the index dialect -------------------------===//

#include "Conversion/LLVM/Elementwise.h"
#include "Dialect/Arith/Lowering/SharedRules.h"
#include "Dialect/Index/IndexPasses.h"
#include "Dialect/Utils/Lowering/PartialLowering.h"
#include "cairn/Dialect/Index/Ops.h"

using namespace cairn;

static LogicalResult lowerSizeOf(Lowering &l, Operation *op) {
  return l.replace(op, l.intConstant(l.indexType(), l.indexType().width()));
}

/// Both dialects number their predicates alike.
static LogicalResult lowerIndexCmp(Lowering &l, index::CmpOp op) {
  return lowerByRows(l, op, [&](Type, ValueRange x) {
    return l.emit<LLVM::ICmpOp>(x[0], x[1],
                                LLVM::ICmpPredicate(op.pred().value()));
  });
}

namespace cairn {
void attachIndexLowering(InterfaceTable &table) {
  using namespace index;
  attachLowering<ConstantOp, lowerConstant>(table);
  attachLowering<AddOp, lowerTo<LLVM::AddOp>>(table);
  attachLowering<SubOp, lowerTo<LLVM::SubOp>>(table);
  attachLowering<MulOp, lowerTo<LLVM::MulOp>>(table);
  attachLowering<DivSOp, lowerTo<LLVM::SDivOp>>(table);
  attachLowering<DivUOp, lowerTo<LLVM::UDivOp>>(table);
  attachLowering<RemSOp, lowerTo<LLVM::SRemOp>>(table);
  attachLowering<RemUOp, lowerTo<LLVM::URemOp>>(table);
  attachLowering<CeilDivSOp, lowerDivision<RoundedDivision::SignedUp>>(table);
  attachLowering<CeilDivUOp, lowerDivision<RoundedDivision::UnsignedUp>>(table);
  attachLowering<FloorDivSOp, lowerDivision<RoundedDivision::SignedDown>>(
      table);
  attachLowering<AndOp, lowerTo<LLVM::AndOp>>(table);
  attachLowering<OrOp, lowerTo<LLVM::OrOp>>(table);
  attachLowering<XOrOp, lowerTo<LLVM::XOrOp>>(table);
  attachLowering<ShlOp, lowerTo<LLVM::ShlOp>>(table);
  attachLowering<ShrSOp, lowerTo<LLVM::AShrOp>>(table);
  attachLowering<ShrUOp, lowerTo<LLVM::LShrOp>>(table);
  attachLowering<MaxSOp, lowerTo<LLVM::SMaxOp>>(table);
  attachLowering<MaxUOp, lowerTo<LLVM::UMaxOp>>(table);
  attachLowering<MinSOp, lowerTo<LLVM::SMinOp>>(table);
  attachLowering<MinUOp, lowerTo<LLVM::UMinOp>>(table);
  attachLowering<CastSOp, lowerIndexCastAs<true>>(table);
  attachLowering<CastUOp, lowerIndexCastAs<false>>(table);
  attachLowering<BoolConstantOp, lowerConstant>(table);
  attachLowering<SizeOfOp, lowerSizeOf>(table);
  attachLowering<CmpOp, lowerIndexCmp>(table);
}
} // namespace cairn

LogicalResult
cairn::runConvertIndexToLLVM(PassContext &pass,
                             const ConvertIndexToLLVMOptions &options) {
  return lowerDialect(pass, index::dialect, LoweringOptions(options));
}
