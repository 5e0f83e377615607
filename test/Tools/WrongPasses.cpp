//===- WrongPasses.cpp - Passes that are wrong on purpose -----------------===//
//
// For the tests of --find-miscompile, --reduce and non-convergence.
//
//===----------------------------------------------------------------------===//

#include "TestPasses.h"

#include "cairn/Dialect/Arith/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/IR/Builder.h"
#include "cairn/Rewrite/GreedyDriver.h"

using namespace cairn;

/// Wrong for odd negative numbers.
static void halveByShift(arith::DivSIOp op) {
  if (constantInt(op.rhs()) != 2)
    return;
  Builder builder(op);
  auto one = arith::ConstantOp::create(builder, oneAttr(op.lhs().type()));
  op.replaceWith(arith::ShRSIOp::create(builder, op.lhs(), one->result()));
}

/// Wrong for infinities and NaNs.
static FoldResult foldSelfDifference(arith::SubFOp op, ArrayRef<Attribute>) {
  return op.lhs() == op.rhs() ? Attribute(zeroAttr(op.lhs().type()))
                              : Attribute();
}

/// Wrong if the load reads that buffer.
static void freeEarly(memref::DeallocOp op) {
  if (isa_and_present<memref::LoadOp>(op->prev()))
    op->moveBefore(op->prev());
}

/// Wrong if the two buffers may be one.
static void dropStore(memref::StoreOp op) {
  auto load = op->operand(0).definingOp<memref::LoadOp>();
  if (load && llvm::equal(load->operands(), op->operands().drop_front()))
    op.erase();
}

LogicalResult cairn::runTestMiscompile(PassContext &pass,
                                       const TestMiscompileOptions &options) {
  using Rule = TestMiscompileOptions::Rule;
  PatternSet patterns = PatternSet::canonical(pass.context());
  switch (options.rule) {
  case Rule::HalveByShift:
    patterns.add<halveByShift>("halve-by-shift");
    break;
  case Rule::FoldSelfDifference:
    patterns.addFold<foldSelfDifference>();
    break;
  case Rule::FreeEarly:
    patterns.add<freeEarly>("free-early");
    break;
  case Rule::DropStore:
    patterns.add<dropStore>("drop-store");
    break;
  case Rule::UnnamedSwap:
    pass.op()->walk<arith::SubIOp>(
        [](arith::SubIOp op) { op->setOperands({op.rhs(), op.lhs()}); });
    break;
  }
  return applyPatternsGreedily(pass.op(), patterns);
}

LogicalResult cairn::runTestCrashOn(PassContext &pass,
                                    const TestCrashOnOptions &options) {
  pass.op()->walk([&](Operation *op) {
    if (op->name() != options.op)
      return;
    while ((op = op->parentOp()))
      if (op->name() == options.inside)
        std::abort();
  });
  return success();
}

LogicalResult cairn::runTestFailOnError(PassContext &pass,
                                        const TestFailOnErrorOptions &) {
  return success(pass.op()->walkPreOrder([](Operation *op) {
    auto text = op->attrOfType<StringAttr>("test.error");
    if (text)
      op->emitError() << text.value();
    return text ? Walk::Stop : Walk::Advance;
  }));
}

static void addToOr(arith::AddIOp op) {
  Builder builder(op);
  op.replaceWith(arith::OrIOp::create(builder, op.lhs(), op.rhs()));
}

static void orToAdd(arith::OrIOp op) {
  Builder builder(op);
  op.replaceWith(arith::AddIOp::create(builder, op.lhs(), op.rhs()));
}

LogicalResult cairn::runTestCycle(PassContext &pass,
                                  const TestCycleOptions &options) {
  PatternSet patterns;
  patterns.add<addToOr>("add-to-or");
  patterns.add<orToAdd>("or-to-add");
  GreedyOptions greedy;
  greedy.maxIterations = -1;
  greedy.mustConverge = options.testConvergence;
  return applyPatternsGreedily(pass.op(), patterns, greedy);
}
