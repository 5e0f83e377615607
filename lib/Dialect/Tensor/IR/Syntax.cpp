//===- Syntax.cpp - Tensor syntax that no format expresses ----------------===//

#include "Dialect/Tensor/Hooks.h"
#include "Dialect/Utils/Elements.h"
#include "cairn/Text/OpParser.h"
#include "cairn/Text/OpPrinter.h"

using namespace cairn;
using namespace cairn::tensor;

ParseResult tensor::parseFromElementsOp(OpParser &parser,
                                        OperationState &state) {
  return parseElementOperands<RankedTensorType>(parser, state);
}

void tensor::print(OpPrinter &printer, FromElementsOp op) {
  printElementOperands(printer, op);
}
