//===- Semantics.cpp - What the scf ops mean ------------------------------===//
//
// A parallel loop runs in the order of a nest of sequential ones.
//
//===----------------------------------------------------------------------===//

#include "Dialect/SCF/IR/Utils.h"
#include "cairn/Execution/SharedRules.h"
#include "cairn/Execution/Tensors.h"

using namespace cairn;
using namespace cairn::exec;

static void compileFor(Compiler &c, scf::ForOp op) {
  Operand lower = c.operand(op.lowerBound());
  if (lower.layout->isUnknown || lower.layout->cells != 1)
    return c.decline("a loop whose counter has this type");
  Regs carried = c.regs(op->results());
  c.moveAll(carried, op.initArgs());
  c.bind(scf::iterArgs(op), carried);
  Loop loop = c.beginLoop(lower, c.reg(op.upperBound()), c.reg(op.step()),
                          op.unsignedCmp());
  c.bind(scf::inductionVar(op), loop.counter());
  c.inlineRegion(op.body(), carried);
  c.endLoop(loop);
}

static void compileWhile(Compiler &c, scf::WhileOp op) {
  Regs tested = c.regs(op.before().arguments()), passed = c.regs(op->results());
  Label start = c.makeLabel(), end = c.makeLabel();
  c.moveAll(tested, op.inits());
  c.place(start);
  c.inlineRegion(op.before(), [&](Operation *condition) {
    c.moveAll(passed, condition->operands().drop_front());
    c.jumpUnless(c.reg(condition->operand(0)), end);
  });
  c.bind(op.after().arguments(), passed);
  c.inlineRegion(op.after(), tested);
  c.jump(start);
  c.place(end);
}

static void compileIf(Compiler &c, scf::IfOp op) {
  compileChoice(c, op, c.reg(op.condition()));
}

static void compileIndexSwitch(Compiler &c, scf::IndexSwitchOp op) {
  Regs results = c.regs(op->results());
  Label end = c.makeLabel();
  for (auto [value, region] : llvm::zip_equal(op.cases(), op.caseRegions())) {
    if (!llvm::isIntN(c.layouts.index().width, value))
      continue;
    Label next = c.makeLabel();
    c.jumpUnless(
        c.compareIndices(Equal, c.reg(op.arg()), c.indexConstant(value)), next);
    c.inlineRegion(region, results);
    c.jump(end);
    c.place(next);
  }
  c.inlineRegion(op.defaultRegion(), results);
  c.place(end);
}

static void compileParallel(Compiler &c, scf::ParallelOp op) {
  Regs totals = c.regs(op->results());
  c.moveAll(totals, op.inits());
  compileGrid(c, op.body(), c.regs(op.lowerBounds()), c.regs(op.upperBounds()),
              c.regs(op.steps()), [&](Operation *reduce) {
                for (auto [total, value, region] : llvm::zip_equal(
                         totals, reduce->operands(), reduce->regions())) {
                  c.bind(region.arguments(), {total, c.reg(value)});
                  c.inlineRegion(region, total);
                }
              });
}

/// Every thread sees the shared tensors as they were before the loop. The
/// ops in the terminator write to the results.
static void compileForall(Compiler &c, scf::ForallOp op) {
  for (auto [output, shared, result] :
       llvm::zip_equal(op.outputs(), scf::sharedArgs(op), op->results())) {
    copyTensor(c, output, result);
    c.bind(shared, c.reg(output));
    keepUnchanged(c, shared);
  }
  compileGrid(
      c, op.body(), c.mixedList(op.staticLowerBound(), op.dynamicLowerBounds()),
      c.mixedList(op.staticUpperBound(), op.dynamicUpperBounds()),
      c.mixedList(op.staticStep(), op.dynamicSteps()), [&](Operation *last) {
        c.inlineRegion(last->region(), ArrayRef<Reg>());
      });
}

namespace cairn {
void attachSCFSemantics(InterfaceTable &table) {
  attachRule(table, compileFor);
  attachRule(table, compileWhile);
  attachRule(table, compileIf);
  attachRule(table, compileIndexSwitch);
  attachRule(table, compileParallel);
  attachRule(table, compileForall);
  attachRule<scf::ExecuteRegionOp>(table, compileRegionOnce);
}
} // namespace cairn
