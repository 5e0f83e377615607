//===- Semantics.cpp - What the cf ops mean -------------------------------===//
//===----------------------------------------------------------------------===//

#include "cairn/Dialect/CF/Ops.h"
#include "cairn/Execution/SharedRules.h"

using namespace cairn;
using namespace cairn::exec;

static void compileAssert(Compiler &c, cf::AssertOp op) {
  Label holds = c.makeLabel();
  c.jump({.opcode = Opcode::JumpIf, .a = c.reg(op.condition())}, holds);
  c.act([message = op.msg().split('\0').first](Machine &m, Cell *) {
    return m.monitor.print(message) && m.monitor.print("\n") &&
           m.monitor.stop(Ending::Aborted, "an assertion failed: " + message);
  });
  c.place(holds);
}

namespace cairn {
void attachCFSemantics(InterfaceTable &table) {
  attachRule<cf::BranchOp>(table, compileBranch);
  attachRule<cf::CondBranchOp>(table, compileCondBranch);
  attachRule<cf::SwitchOp>(table, compileSwitch);
  attachRule(table, compileAssert);
}
} // namespace cairn
