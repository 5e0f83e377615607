//===- Semantics.cpp - What the builtin ops mean --------------------------===//
//===----------------------------------------------------------------------===//

#include "cairn/Dialect/Builtin/Ops.h"
#include "cairn/Execution/SharedRules.h"

using namespace cairn;
using namespace cairn::exec;

namespace cairn {
void attachBuiltinSemantics(InterfaceTable &table) {
  attachRule<builtin::UnrealizedConversionCastOp>(table, compileRetyping);
}
} // namespace cairn
