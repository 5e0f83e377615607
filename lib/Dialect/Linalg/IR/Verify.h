//===- Verify.h - Checks that several linalg verifiers share --------------===//

#ifndef CAIRN_LIB_DIALECT_LINALG_IR_VERIFY_H
#define CAIRN_LIB_DIALECT_LINALG_IR_VERIFY_H

#include "cairn/IR/Operation.h"

namespace cairn::linalg {

/// Checks that the attribute `name` lists dimensions below `rank`, none twice.
LogicalResult verifyDistinctDims(Operation *op, StringRef name,
                                 ArrayRef<int64_t> dims, size_t rank);

/// Reports that an operand should have the shape `expected`. Always fails.
LogicalResult reportWrongShape(Operation *op, unsigned operand,
                               ArrayRef<int64_t> expected);

} // namespace cairn::linalg

#endif // CAIRN_LIB_DIALECT_LINALG_IR_VERIFY_H
