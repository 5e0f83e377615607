//===- Semantics.cpp - What the func ops mean -----------------------------===//
//===----------------------------------------------------------------------===//

#include "cairn/Dialect/Func/Ops.h"
#include "cairn/Execution/SharedRules.h"

using namespace cairn;
using namespace cairn::exec;

static void compileDirectCall(Compiler &c, func::CallOp op) {
  compileCall(c, op, op->operands());
}

static void compileIndirectCall(Compiler &c, func::CallIndirectOp op) {
  compileCall(c, op, op->operands().drop_front());
}

namespace cairn {
void attachFuncSemantics(InterfaceTable &table) {
  attachRule(table, compileDirectCall);
  attachRule(table, compileIndirectCall);
  attachRule<func::ConstantOp>(table, compileSymbolAddress);
}
} // namespace cairn
