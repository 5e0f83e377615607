//===- Bytecode.cpp - The affine op whose properties are unusual ----------===//

#include "cairn/Dialect/Affine/Ops.h"
#include "cairn/IR/InterfaceTable.h"
#include "cairn/Interfaces/PropertyLayout.h"

namespace cairn {
void attachAffineBytecode(InterfaceTable &table) {
  table.attach(affine::LinearizeIndexOp::definition,
               PropertyLayout{.number = "disjoint"});
}
} // namespace cairn
