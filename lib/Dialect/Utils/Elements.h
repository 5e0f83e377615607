//===- Elements.h - Ops on single elements of a shaped value --------------===//

#ifndef CAIRN_LIB_DIALECT_UTILS_ELEMENTS_H
#define CAIRN_LIB_DIALECT_UTILS_ELEMENTS_H

#include "cairn/Text/OpParser.h"
#include "cairn/Text/OpPrinter.h"

namespace cairn {

/// Checks that `indices` pick one element of the ranked `type`.
inline LogicalResult verifyIndexCount(Operation *op, ShapedType type,
                                      ValueRange indices) {
  if (indices.size() == type.rank())
    return success();
  return op->emitOpError() << "needs one index for each dimension: "
                           << type.rank() << ", not " << indices.size();
}

/// `%a, %b : type`, for an op that makes a `TypeT` of its operands.
template <typename TypeT>
ParseResult parseElementOperands(OpParser &parser, OperationState &state) {
  SmallVector<UnresolvedOperand> elements;
  TypeT type;
  if (parser.parseOperandList(elements) ||
      parser.parseOptionalAttrDict(state) || parser.parseColonType(type))
    return failure();
  state.addTypes(type);
  return parser.resolveOperands(elements, type.elementType(), state.operands);
}

inline void printElementOperands(OpPrinter &printer, Operation *op) {
  printer << ' ' << op->operands();
  printer.printOptionalAttrDict(op);
  printer << " : " << op->result().type();
}

} // namespace cairn

#endif // CAIRN_LIB_DIALECT_UTILS_ELEMENTS_H
