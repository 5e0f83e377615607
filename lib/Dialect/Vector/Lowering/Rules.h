//===- Rules.h - The parts of the lowering of vector ops ------------------===//

#ifndef CAIRN_LIB_DIALECT_VECTOR_LOWERING_RULES_H
#define CAIRN_LIB_DIALECT_VECTOR_LOWERING_RULES_H

#include "Conversion/LLVM/Elementwise.h"
#include "Dialect/Vector/IR/Utils.h"

namespace cairn {

void attachVectorAccessLowering(InterfaceTable &table);
void attachVectorLaneLowering(InterfaceTable &table);
void attachVectorPrintLowering(InterfaceTable &table);

/// Reports that `op` cannot be lowered, unless `row` is short enough for a list
/// of its lanes, such as the mask of a shuffle.
LogicalResult checkRowLength(Lowering &l, Operation *op, Type row);

/// A row of `type` whose lanes are all `scalar`.
Value splatRow(Lowering &l, Type type, Value scalar);

} // namespace cairn

#endif // CAIRN_LIB_DIALECT_VECTOR_LOWERING_RULES_H
