//===- Lowering.cpp - From the tally ops to the llvm dialect --------------===//
//
// With these, `tally-opt --lower-to-llvm` lowers a counter to an i64.
//
//===----------------------------------------------------------------------===//

#include "cairn/Conversion/LLVMLowering.h"
#include "cairn/Dialect/LLVM/Ops.h"
#include "cairn/Dialect/Tally/Ops.h"
#include "cairn/Interfaces/Representation.h"

using namespace cairn;

static Type asInteger(Type counter) {
  return IntegerType::get(counter.context(), 64);
}

static Value number(ConversionRewriter &rewriter, int64_t value) {
  Type type = IntegerType::get(rewriter.context(), 64);
  return rewriter.emit<LLVM::ConstantOp>(type, IntegerAttr::get(type, value));
}

static LogicalResult lowerZero(ConversionRewriter &rewriter, tally::ZeroOp op) {
  return rewriter.replace(op, number(rewriter, 0));
}

static LogicalResult lowerRead(ConversionRewriter &rewriter, tally::ReadOp op) {
  return rewriter.replace(op, rewriter.operand(op.counter()));
}

static LogicalResult lowerAdd(ConversionRewriter &rewriter, tally::AddOp op) {
  Value count = rewriter.operand(op.counter());
  Value sum =
      rewriter.emit<LLVM::AddOp>(count, number(rewriter, op.step().amount()));
  return rewriter.replace(op, rewriter.emit<LLVM::SMinOp>(
                                  sum, number(rewriter, op.type().limit())));
}

namespace cairn {
void attachTallyLowering(InterfaceTable &table) {
  // The interpreter follows this too.
  table.attach(tally::CounterType::definition, TypeRepresentation{asInteger});
  attachLowering<tally::ZeroOp, lowerZero>(table);
  attachLowering<tally::ReadOp, lowerRead>(table);
  attachLowering<tally::AddOp, lowerAdd>(table);
}
} // namespace cairn
