//===- ControlFlowRules.cpp - Branches, calls and regions -----------------===//
//===----------------------------------------------------------------------===//

#include "cairn/Execution/SharedRules.h"

#include "cairn/IR/ElementsAttrs.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/Interfaces/Calls.h"
#include "cairn/Interfaces/ControlFlow.h"

using namespace cairn;
using namespace cairn::exec;

static void takeEdge(Compiler &c, Block *dest, ValueRange operands) {
  c.moveAll(c.regs(dest->arguments()), operands);
  c.jump(c.labelOf(dest));
}

static void takeEdgeIf(Compiler &c, Reg condition, Block *dest,
                       ValueRange operands) {
  if (operands.empty())
    return c.jump({.opcode = Opcode::JumpIf, .a = condition}, c.labelOf(dest));
  Label otherwise = c.makeLabel();
  c.jumpUnless(condition, otherwise);
  takeEdge(c, dest, operands);
  c.place(otherwise);
}

void exec::compileBranch(Compiler &c, Operation *op) {
  takeEdge(c, op->successor(0), op->operands());
}

void exec::compileCondBranch(Compiler &c, Operation *op) {
  takeEdgeIf(c, c.reg(op->operand(0)), op->successor(0),
             successorOperands(op, 0));
  takeEdge(c, op->successor(1), successorOperands(op, 1));
}

void exec::compileSwitch(Compiler &c, Operation *op) {
  Operand flag = c.operand(op->operand(0));
  if (flag.layout->isUnknown)
    return c.decline("a switch on this type");
  auto values = op->attrOfType<DenseElementsAttr>("case_values");
  auto counts = op->attrOfType<DenseI32ArrayAttr>("case_operand_segments");
  ValueRange rest = op->operandGroup(2);
  SmallVector<Cell, 1> label(flag.layout->cells);
  for (unsigned i = 1; i != op->numSuccessors(); ++i) {
    writeBits(label.data(), values.intAt(i - 1).sextOrTrunc(flag.layout->width),
              0);
    Operand matches =
        c.calculate({Fn::Compare, 0, Equal, &c.layouts.integer(1)},
                    {flag, {c.constant(label), flag.layout}});
    takeEdgeIf(c, matches.reg, op->successor(i),
               rest.take_front(counts[i - 1]));
    rest = rest.drop_front(counts[i - 1]);
  }
  takeEdge(c, op->successor(0), op->operandGroup(1));
}

void exec::compileUnreachable(Compiler &c, Operation *) {
  c.act([](Machine &m, Cell *) {
    return m.monitor.undefined("control reached an unreachable op");
  });
}

/// Null, after declining, unless `op` names a symbol that we know.
static Symbol *resolve(Compiler &c, Operation *op, SymbolRefAttr name) {
  Operation *found = lookupSymbol(op, name);
  if (found && found->isRegistered())
    return &c.machine.symbolFor(found);
  c.decline("@" + name.leaf().value() + ", which an unknown op defines");
  return nullptr;
}

void exec::compileCall(Compiler &c, Operation *op, ValueRange arguments) {
  SymbolRefAttr name = CallLike(op).callee();
  Instruction call = {name ? Opcode::Call : Opcode::CallIndirect};
  if (!name)
    call.c = c.reg(op->operand(0));
  call.a = c.gather(arguments);
  for (Value argument : arguments)
    call.b += Reg(std::min(c.layoutOf(argument).cells, Layout::maxCells));
  call.dest = c.bindTogether(op->results());
  if (!name) {
    call.data = c.temporary(0) - call.dest;
    return c.emit(call);
  }
  Symbol *callee = resolve(c, op, name);
  if (!callee)
    return;
  if (!signatureOf(callee->op))
    return c.decline("a call of '" + callee->op->name() + "'");
  call.data = reinterpret_cast<intptr_t>(callee);
  c.emit(call);
}

void exec::compileAddressOf(Compiler &c, Operation *op, Reg dest) {
  if (Symbol *symbol = resolve(c, op, cast<SymbolRefAttr>(op->slot(0))))
    c.emit({.opcode = Opcode::AddressOf,
            .dest = dest,
            .data = reinterpret_cast<intptr_t>(symbol)});
}

void exec::compileSymbolAddress(Compiler &c, Operation *op) {
  compileAddressOf(c, op, c.reg(op->result()));
}

void exec::compileRegionOnce(Compiler &c, Operation *op) {
  c.inlineRegion(op->region(), c.regs(op->results()));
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
