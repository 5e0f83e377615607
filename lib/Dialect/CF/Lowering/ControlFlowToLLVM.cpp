//===- ControlFlowToLLVM.cpp - Lowers the cf dialect ----------------------===//
//
// The walk has converted the arguments of a region's blocks before it gets to
// the branches.
//
//===----------------------------------------------------------------------===//

#include "Conversion/LLVM/Arguments.h"
#include "Dialect/CF/CFPasses.h"
#include "Dialect/Utils/Lowering/PartialLowering.h"
#include "cairn/Dialect/CF/Ops.h"

using namespace cairn;

/// Where blocks keep their types, a branch can pass them llvm values only.
static bool canLower(Lowering &l, Operation *branch) {
  return l.areBlocksConverted() ||
         llvm::all_of(branch->operandTypes(),
                      [&](Type type) { return l.convert(type) == type; });
}

static SmallVector<Value, 8> passed(Lowering &l, ValueRange operands) {
  SmallVector<Value, 8> values;
  appendPassedValues(l, operands, Passing::OpenFields, values);
  return values;
}

static LogicalResult replaceBranch(Operation *op, Operation *branch) {
  copyDiscardableAttrs(op, branch);
  op->replaceWith(branch);
  return success();
}

static LogicalResult lowerBranch(Lowering &l, cf::BranchOp op) {
  if (!canLower(l, op))
    return failure();
  SmallVector<Value, 8> operands = passed(l, op.destOperands());
  return replaceBranch(
      op, LLVM::BrOp::create(l.builder(), operands, {}, op.dest()));
}

static LogicalResult lowerCondBranch(Lowering &l, cf::CondBranchOp op) {
  if (!canLower(l, op))
    return failure();
  SmallVector<Value, 8> ifTrue = passed(l, op.trueOperands());
  SmallVector<Value, 8> ifFalse = passed(l, op.falseOperands());
  return replaceBranch(
      op, LLVM::CondBrOp::create(l.builder(), op.condition(), ifTrue, ifFalse,
                                 op.branchWeights(), {}, op.trueDest(),
                                 op.falseDest()));
}

static LogicalResult lowerSwitch(Lowering &l, cf::SwitchOp op) {
  if (!canLower(l, op))
    return failure();
  Value flag = l.operand(op.flag());
  SmallVector<Value, 8> defaultOperands = passed(l, op.defaultOperands());
  // mlir-translate crashes on a switch that has operands and no cases.
  if (op->numSuccessors() == 1)
    return replaceBranch(op, LLVM::BrOp::create(l.builder(), defaultOperands,
                                                {}, op.defaultDest()));
  SmallVector<Value> caseOperands;
  SmallVector<int32_t> segments;
  SmallVector<Block *> dests;
  ValueRange rest = op.caseOperands();
  for (int32_t count : op.caseOperandSegments()) {
    size_t start = caseOperands.size();
    appendPassedValues(l, rest.take_front(count), Passing::OpenFields,
                       caseOperands);
    rest = rest.drop_front(count);
    segments.push_back(int32_t(caseOperands.size() - start));
    dests.push_back(op->successor(dests.size() + 1));
  }
  DenseElementsAttr labels = op.caseValues();
  if (labels)
    labels = labels.reshape(labels.type().withElementType(flag.type()));
  return replaceBranch(op, LLVM::SwitchOp::create(
                               l.builder(), flag, defaultOperands, caseOperands,
                               labels, segments, {}, op.defaultDest(), dests));
}

static LogicalResult lowerAssert(Lowering &l, cf::AssertOp op) {
  abortUnless(l, op, op.condition(), op.msg());
  return l.replace(op);
}

namespace cairn {
void attachCFLowering(InterfaceTable &table) {
  attachLowering<cf::AssertOp, lowerAssert>(table);
  attachLowering<cf::BranchOp, lowerBranch>(table);
  attachLowering<cf::CondBranchOp, lowerCondBranch>(table);
  attachLowering<cf::SwitchOp, lowerSwitch>(table);
}
} // namespace cairn

LogicalResult cairn::runConvertControlFlowToLLVM(
    PassContext &pass, const ConvertControlFlowToLLVMOptions &options) {
  return lowerDialect(pass, cf::dialect, LoweringOptions(options));
}
