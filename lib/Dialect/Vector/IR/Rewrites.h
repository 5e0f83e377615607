//===- Rewrites.h - The parts of the dialect's rewrites -------------------===//

#ifndef CAIRN_LIB_DIALECT_VECTOR_IR_REWRITES_H
#define CAIRN_LIB_DIALECT_VECTOR_IR_REWRITES_H

#include "Dialect/Vector/IR/Utils.h"
#include "cairn/Rewrite/PatternSet.h"

namespace cairn::vector {

void addLaneRewrites(PatternSet &patterns);

} // namespace cairn::vector

#endif // CAIRN_LIB_DIALECT_VECTOR_IR_REWRITES_H
