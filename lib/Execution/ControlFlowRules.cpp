//===- ControlFlowRules.cpp - Branches, calls and assertions --------------===//

#include "Execution/Compiler/Compiler.h"
#include "cairn/Dialect/CF/Ops.h"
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

static void compileBranch(Compiler &c, Operation *op) {
  takeEdge(c, op->successor(0), op->operands());
}

static void compileCondBranch(Compiler &c, Operation *op) {
  takeEdgeIf(c, c.reg(op->operand(0)), op->successor(0),
             successorOperands(op, 0));
  takeEdge(c, op->successor(1), successorOperands(op, 1));
}

static void compileSwitch(Compiler &c, Operation *op) {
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

static void compileAssert(Compiler &c, cf::AssertOp op) {
  Label holds = c.makeLabel();
  c.jump({.opcode = Opcode::JumpIf, .a = c.reg(op.condition())}, holds);
  c.act([message = op.msg().split('\0').first](Machine &m, Cell *) {
    return m.monitor.print(message) && m.monitor.print("\n") &&
           m.monitor.stop(Ending::Aborted, "an assertion failed: " + message);
  });
  c.place(holds);
}

/// Null, after declining, unless `op` names a symbol that we know.
static Symbol *resolve(Compiler &c, Operation *op, SymbolRefAttr name) {
  Operation *found = lookupSymbol(op, name);
  if (found && found->isRegistered())
    return &c.machine.symbolFor(found);
  c.decline("@" + name.leaf().value() + ", which an unknown op defines");
  return nullptr;
}

static void compileCall(Compiler &c, Operation *op) {
  SymbolRefAttr name = CallLike(op).callee();
  ValueRange arguments = op->operandGroup(0);
  Instruction call = {name ? Opcode::Call : Opcode::CallIndirect};
  if (!name) {
    call.c = c.reg(op->operand(0));
    arguments = op->name() == "llvm.call" ? arguments.drop_front()
                                          : op->operands().drop_front();
  }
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

void exec::addControlFlowRules(RuleTable &table) {
  table.add({"cf.br", "llvm.br"}, compileBranch);
  table.add({"cf.cond_br", "llvm.cond_br"}, compileCondBranch);
  table.add({"cf.switch", "llvm.switch"}, compileSwitch);
  table.add(compileAssert);
  table.add({"func.call", "func.call_indirect", "llvm.call"}, compileCall);
  table.add({"func.constant", "llvm.mlir.addressof"},
            [](Compiler &c, Operation *op) {
              compileAddressOf(c, op, c.reg(op->result()));
            });
  table.add({"ub.unreachable", "llvm.unreachable"},
            [](Compiler &c, Operation *) {
              c.act([](Machine &m, Cell *) {
                return m.monitor.undefined("control reached an unreachable op");
              });
            });
  table.add("llvm.intr.trap", [](Compiler &c, Operation *) {
    c.act([](Machine &m, Cell *) {
      return m.monitor.stop(Ending::Aborted, "the program trapped");
    });
  });
}
