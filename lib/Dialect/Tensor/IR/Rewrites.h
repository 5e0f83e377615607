//===- Rewrites.h - The parts of the dialect's rewrites -------------------===//

#ifndef CAIRN_LIB_DIALECT_TENSOR_IR_REWRITES_H
#define CAIRN_LIB_DIALECT_TENSOR_IR_REWRITES_H

#include "Dialect/Tensor/IR/Utils.h"
#include "cairn/Rewrite/PatternSet.h"

namespace cairn::tensor {

void addReshapeRewrites(PatternSet &patterns);
void addSliceRewrites(PatternSet &patterns);

/// A splat constant, in another static shape. Otherwise null.
Attribute resizeSplat(Attribute constant, Type type);

} // namespace cairn::tensor

#endif // CAIRN_LIB_DIALECT_TENSOR_IR_REWRITES_H
