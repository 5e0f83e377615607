//===- UBToLLVM.cpp - Lowers the ub dialect -------------------------------===//

#include "Conversion/LLVM/Lowering.h"
#include "Dialect/UB/UBPasses.h"
#include "Dialect/Utils/Lowering/PartialLowering.h"
#include "cairn/Dialect/UB/Ops.h"

using namespace cairn;

static LogicalResult lowerPoison(Lowering &l, ub::PoisonOp op) {
  return l.replace(op, l.emit<LLVM::PoisonOp>(l.convert(op.type())));
}

static LogicalResult lowerUnreachable(Lowering &l, ub::UnreachableOp op) {
  LLVM::UnreachableOp::create(l.builder());
  return l.replace(op);
}

namespace cairn {
void attachUBLowering(InterfaceTable &table) {
  attachLowering<ub::PoisonOp, lowerPoison>(table);
  attachLowering<ub::UnreachableOp, lowerUnreachable>(table);
}
} // namespace cairn

LogicalResult cairn::runConvertUBToLLVM(PassContext &pass,
                                        const ConvertUBToLLVMOptions &options) {
  return lowerDialect(pass, ub::dialect, LoweringOptions(options));
}
