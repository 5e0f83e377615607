//===- Syntax.cpp - Bufferization syntax that no format expresses ---------===//

#include "Dialect/Bufferization/Hooks.h"
#include "cairn/Text/OpParser.h"
#include "cairn/Text/OpPrinter.h"

using namespace cairn;
using namespace cairn::bufferization;

ParseResult bufferization::parseAllocTensorOp(OpParser &parser,
                                              OperationState &state) {
  SmallVector<UnresolvedOperand, 2> sizes, copy, hint;
  if (parser.parseOperandList(sizes, Delimiter::Paren))
    return failure();
  if (succeeded(parser.parseOptionalKeyword("copy")) &&
      parser.parseOperandList(copy, 1, Delimiter::Paren))
    return failure();
  if (succeeded(parser.parseOptionalKeyword("size_hint")) &&
      (parser.parseEqual() || parser.parseOperand(hint.emplace_back())))
    return failure();
  TensorType type;
  if (parser.parseOptionalAttrDict(state) || parser.parseColonType(type))
    return failure();

  state.addTypes(type);
  state.setOperandSegments(
      {int32_t(sizes.size()), int32_t(copy.size()), int32_t(hint.size())});
  Type index = IndexType::get(parser.context());
  return failure(parser.resolveOperands(sizes, index, state.operands) ||
                 parser.resolveOperands(copy, type, state.operands) ||
                 parser.resolveOperands(hint, index, state.operands));
}

void bufferization::print(OpPrinter &printer, AllocTensorOp op) {
  printer << '(' << op.dynamicSizes() << ')';
  if (op.copy())
    printer << " copy(" << op.copy() << ')';
  if (op.sizeHint())
    printer << " size_hint=" << op.sizeHint();
  printer.printOptionalAttrDict(op);
  printer << " : " << op.type();
}

/// `%a, %b : t, u)`, after the opening parenthesis.
static ParseResult parseBufferList(OpParser &parser,
                                   SmallVectorImpl<Value> &buffers) {
  Location location = parser.currentLocation();
  SmallVector<UnresolvedOperand> names;
  SmallVector<Type> types;
  return failure(parser.parseOperandList(names) ||
                 parser.parseColonTypeList(types) || parser.parseRParen() ||
                 parser.resolveOperands(names, types, location, buffers));
}

ParseResult bufferization::parseDeallocOp(OpParser &parser,
                                          OperationState &state) {
  Type boolean = IntegerType::get(parser.context(), 1);
  SmallVector<Value> memrefs, conditions, retained;
  SmallVector<UnresolvedOperand> names;
  if (succeeded(parser.parseOptionalLParen()) &&
      (parseBufferList(parser, memrefs) || parser.parseKeyword("if") ||
       parser.parseOperandList(names, Delimiter::Paren) ||
       parser.resolveOperands(names, boolean, conditions)))
    return failure();
  if (succeeded(parser.parseOptionalKeyword("retain")) &&
      (parser.parseLParen() || parseBufferList(parser, retained)))
    return failure();

  state.addOperands(memrefs);
  state.addOperands(conditions);
  state.addOperands(retained);
  state.setOperandSegments({int32_t(memrefs.size()), int32_t(conditions.size()),
                            int32_t(retained.size())});
  state.types.assign(retained.size(), boolean);
  return parser.parseOptionalAttrDict(state);
}

void bufferization::print(OpPrinter &printer, DeallocOp op) {
  if (!op.memrefs().empty())
    printer << " (" << op.memrefs() << " : " << op.memrefs().types() << ") if ("
            << op.conditions() << ')';
  if (!op.retained().empty())
    printer << " retain (" << op.retained() << " : " << op.retained().types()
            << ')';
  printer.printOptionalAttrDict(op);
}
