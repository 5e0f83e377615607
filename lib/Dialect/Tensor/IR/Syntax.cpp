//===- Syntax.cpp - Tensor syntax that no format expresses ----------------===//

#include "Dialect/Tensor/Hooks.h"
#include "cairn/Text/OpParser.h"
#include "cairn/Text/OpPrinter.h"

using namespace cairn;
using namespace cairn::tensor;

ParseResult tensor::parseFromElementsOp(OpParser &parser,
                                        OperationState &state) {
  SmallVector<UnresolvedOperand> elements;
  RankedTensorType type;
  if (parser.parseOperandList(elements) ||
      parser.parseOptionalAttrDict(state) || parser.parseColonType(type))
    return failure();
  state.addTypes(type);
  return parser.resolveOperands(elements, type.elementType(), state.operands);
}

void tensor::print(OpPrinter &printer, FromElementsOp op) {
  printer << ' ' << op.elements();
  printer.printOptionalAttrDict(op);
  printer << " : " << op.type();
}
