//===- ComplexToLLVM.cpp - Lowers the complex dialect ---------------------===//

#include "Conversion/LLVM/Lowering.h"
#include "Dialect/Complex/Transforms/ComplexToStandard.h"
#include "Dialect/Utils/Lowering/PartialLowering.h"
#include "cairn/Dialect/Complex/Ops.h"

using namespace cairn;

static LogicalResult replaceWithPair(Lowering &l, Operation *op, Value real,
                                     Value imag) {
  Value pair =
      l.emitTentatively<LLVM::PoisonOp>(l.convert(op->result().type()));
  pair =
      l.emitTentatively<LLVM::InsertValueOp>(pair, real, ArrayRef<int64_t>(0L));
  return l.replace(op, l.emitTentatively<LLVM::InsertValueOp>(
                           pair, imag, ArrayRef<int64_t>(1L)));
}

static LogicalResult lowerComplexConstant(Lowering &l, complex::ConstantOp op) {
  Type part = op.type().elementType();
  if (l.convert(part) != part)
    return failure();
  Value real = l.constant(op.value()[0], part);
  return replaceWithPair(l, op, real, l.constant(op.value()[1], part));
}

static LogicalResult lowerCreate(Lowering &l, complex::CreateOp op) {
  Value real = l.operand(op.real());
  return replaceWithPair(l, op, real, l.operand(op.imaginary()));
}

template <int64_t Part>
static LogicalResult lowerPart(Lowering &l, Operation *op) {
  int64_t position = Part;
  return l.replace(op, l.emit<LLVM::ExtractValueOp>(
                           l.convert(op->result().type()),
                           l.operand(op->operand(0)), ArrayRef(position)));
}

static LogicalResult lowerByParts(Lowering &l, Operation *op) {
  if (!complex::computesWithParts(op))
    return failure();
  return l.convertByWayOf(op, [&](Operation *) {
    complex::expandToParts(op,
                           l.options().ofPass<ConvertComplexToLLVMOptions>());
    return true;
  });
}

namespace cairn {
void attachComplexLowering(InterfaceTable &table) {
  for (const OpDef *def : complex::dialect.ops)
    table.attach(*def, LLVMLowering{asRule<lowerByParts>});
  attachLowering<complex::ConstantOp, lowerComplexConstant>(table);
  attachLowering<complex::CreateOp, lowerCreate>(table);
  attachLowering<complex::ReOp, lowerPart<0>>(table);
  attachLowering<complex::ImOp, lowerPart<1>>(table);
}
} // namespace cairn

LogicalResult
cairn::runConvertComplexToLLVM(PassContext &pass,
                               const ConvertComplexToLLVMOptions &options) {
  return lowerDialect(pass, complex::dialect, LoweringOptions(options));
}
