//===- Semantics.cpp - What the ub ops mean -------------------------------===//
//===----------------------------------------------------------------------===//

#include "cairn/Dialect/UB/Ops.h"
#include "cairn/Execution/SharedRules.h"

using namespace cairn;
using namespace cairn::exec;

namespace cairn {
void attachUBSemantics(InterfaceTable &table) {
  attachRule<ub::PoisonOp>(table, uniformRule(State::Poison));
  attachRule<ub::UnreachableOp>(table, compileUnreachable);
}
} // namespace cairn
