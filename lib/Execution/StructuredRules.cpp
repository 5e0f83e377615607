//===- StructuredRules.cpp - The scf dialect ------------------------------===//
//
// A parallel loop runs in the order of a nest of sequential ones.
//
//===----------------------------------------------------------------------===//

#include "Dialect/SCF/IR/Utils.h"
#include "Execution/Compiler/Compiler.h"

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

void exec::compileChoice(Compiler &c, Operation *op, Reg condition) {
  Regs results = c.regs(op->results());
  Label otherwise = c.makeLabel(), end = c.makeLabel();
  c.jumpUnless(condition, otherwise);
  c.inlineRegion(op->region(0), results);
  if (!op->region(1).empty())
    c.jump(end);
  c.place(otherwise);
  c.inlineRegion(op->region(1), results);
  c.place(end);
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

void exec::compileGrid(Compiler &c, Region &body, ArrayRef<Reg> lower,
                       ArrayRef<Reg> upper, ArrayRef<Reg> steps,
                       function_ref<void(Operation *)> finish) {
  c.act([](Machine &m, Cell *) {
    m.monitor.outcome.variation.parallelOrder = true;
    return true;
  });
  SmallVector<Loop, 4> loops;
  for (size_t dim = 0; dim != steps.size(); ++dim) {
    loops.push_back(
        c.beginLoop({lower[dim], &c.layouts.index()}, upper[dim], steps[dim]));
    c.bind(body.arguments()[dim], loops.back().counter());
  }
  c.inlineRegion(body, finish);
  for (const Loop &loop : llvm::reverse(loops))
    c.endLoop(loop);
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

static void compileForall(Compiler &c, scf::ForallOp op) {
  if (op->numResults() != 0)
    return c.decline("'scf.forall' on tensors");
  compileGrid(
      c, op.body(), c.mixedList(op.staticLowerBound(), op.dynamicLowerBounds()),
      c.mixedList(op.staticUpperBound(), op.dynamicUpperBounds()),
      c.mixedList(op.staticStep(), op.dynamicSteps()), [&](Operation *last) {
        if (!last->region().front().empty())
          c.decline("the ops in 'scf.forall.in_parallel'");
      });
}

void exec::addStructuredRules(RuleTable &table) {
  table.add(compileFor);
  table.add(compileWhile);
  table.add(compileIndexSwitch);
  table.add(compileParallel);
  table.add(compileForall);
  table.add("scf.if", [](Compiler &c, Operation *op) {
    compileChoice(c, op, c.reg(op->operand(0)));
  });
  table.add({"scf.execute_region", "memref.alloca_scope"},
            [](Compiler &c, Operation *op) {
              c.inlineRegion(op->region(), c.regs(op->results()));
            });
}
