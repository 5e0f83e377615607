//===- Lowering.cpp - How --lower-to-llvm treats linalg ops ---------------===//

#include "Dialect/Linalg/Transforms/Transforms.h"
#include "cairn/IR/InterfaceTable.h"

namespace cairn {
void attachLinalgLowering(InterfaceTable &table) {
  OpExpansion toLoops = {"linalg-to-loops", [](Operation *op) {
                           return linalg::expandToLoops(
                               op, linalg::LoopKind::Sequential);
                         }};
  for (const OpDef *def : linalg::dialect.ops)
    if (!def->regions.empty() || def == &linalg::SoftmaxOp::definition)
      table.attach(*def, toLoops);
}
} // namespace cairn
