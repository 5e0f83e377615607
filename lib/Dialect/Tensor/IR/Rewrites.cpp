//===- Rewrites.cpp - Folds and patterns of the tensor dialect ------------===//

#include "Dialect/Arith/Hooks.h"
#include "Dialect/Tensor/Hooks.h"
#include "Dialect/Tensor/IR/Utils.h"
#include "cairn/Rewrite/PatternSet.h"

using namespace cairn;
using namespace cairn::tensor;

Operation *tensor::materializeConstant(Builder &builder, Attribute value,
                                       Type type) {
  return arith::materializeConstant(builder, value, type);
}

static FoldResult foldDim(DimOp dim, ArrayRef<Attribute>) {
  std::optional<unsigned> index = knownDimension(dim);
  auto type = cast<ShapedType>(dim.source().type());
  if (!index || type.isDynamicDim(*index))
    return {};
  return IntegerAttr::getIndex(dim.context(), type.dimSize(*index));
}

void tensor::addRewrites(PatternSet &patterns) { patterns.addFold<foldDim>(); }
