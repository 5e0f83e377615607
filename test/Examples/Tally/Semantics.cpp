//===- Semantics.cpp - What the tally ops mean ----------------------------===//
//
// With these, `tally-opt --run` and `--find-miscompile` work on counters.
//
//===----------------------------------------------------------------------===//

#include "cairn/Dialect/Tally/Ops.h"
#include "cairn/Execution/SharedRules.h"

using namespace cairn;
using namespace cairn::exec;

static void compileRead(Compiler &c, tally::ReadOp op) {
  c.bind(op.result(), c.reg(op.counter()));
}

static void compileAdd(Compiler &c, tally::AddOp op) {
  Operand count = c.operand(op.counter());
  Operand step = {c.constant(Cell{op.step().amount()}), count.layout};
  Operand limit = {c.constant(Cell{op.type().limit()}), count.layout};
  Operand sum = c.calculate({Fn::Add}, {count, step});
  c.bind(op.result(), c.calculate({Fn::SMin}, {sum, limit}).reg);
}

namespace cairn {
void attachTallySemantics(InterfaceTable &table) {
  attachRule<tally::ZeroOp>(table, uniformRule(State::Defined));
  attachRule(table, compileRead);
  attachRule(table, compileAdd);
}
} // namespace cairn
