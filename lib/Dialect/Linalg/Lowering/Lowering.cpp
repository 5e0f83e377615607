//===- Lowering.cpp - How --lower-to-llvm treats linalg ops ---------------===//

#include "Dialect/Linalg/Lowering/ArenaScopes.h"
#include "Dialect/Linalg/Transforms/Transforms.h"
#include "cairn/IR/InterfaceTable.h"

using namespace cairn;

static Expanded expandForLLVM(Operation *op) {
  linalg::ArenaScopes scopes(op);
  // The loops will stand just before this.
  Operation *next = op->next();
  Expanded result = linalg::expandToLoops(op, linalg::LoopKind::Compact);
  if (result == Expanded::Yes && !scopes.isEmpty() && next)
    scopes.annotate(next->prev());
  return result;
}

namespace cairn {
void attachLinalgLowering(InterfaceTable &table) {
  OpExpansion toLoops = {"linalg-to-loops", expandForLLVM};
  for (const OpDef *def : linalg::dialect.ops)
    if (!def->regions.empty() || def == &linalg::SoftmaxOp::definition)
      table.attach(*def, toLoops);
}
} // namespace cairn
