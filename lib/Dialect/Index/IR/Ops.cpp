//===- Ops.cpp - Syntax and checks of index ops ---------------------------===//

#include "Dialect/Index/Hooks.h"
#include "cairn/IR/Builder.h"
#include "cairn/Text/OpParser.h"
#include "cairn/Text/OpPrinter.h"
#include "llvm/ADT/SmallString.h"

using namespace cairn;
using namespace cairn::index;

void index::nameResults(ConstantOp op, ResultNamer &namer) {
  llvm::SmallString<32> name;
  namer.setName(op.result(), ("idx" + Twine(op.value())).toStringRef(name));
}

void index::nameResults(BoolConstantOp op, ResultNamer &namer) {
  namer.setName(op.result(), op.value() ? "true" : "false");
}

Operation *index::materializeConstant(Builder &builder, Attribute value,
                                      Type type) {
  auto integer = dyn_cast<IntegerAttr>(value);
  if (!integer || integer.type() != type)
    return nullptr;
  if (type.isIndex())
    return builder.create(ConstantOp::definition, type, {}, value);
  if (type.isSignlessInteger(1))
    return builder.create(BoolConstantOp::definition, type, {}, value);
  return nullptr;
}

LogicalResult index::verifyCast(Operation *op) {
  Type from = op->operand(0).type();
  Type to = op->result().type();
  if (from.isIndex() != to.isIndex())
    return success();
  return op->emitOpError() << "cannot turn " << from << " into " << to
                           << ": exactly one of them must be index";
}

ParseResult
index::parseCmpPredicateAttr(TypeParser &parser,
                             SmallVectorImpl<Attribute> &parameters) {
  uint64_t value = 0;
  if (parser.parseEnumValue(cmpPredicateEnum, value))
    return failure();
  parameters.push_back(IntegerAttr::getI64(parser.context(), int64_t(value)));
  return success();
}

void index::printCmpPredicateAttr(TypePrinter &printer,
                                  ArrayRef<Attribute> parameters) {
  int64_t value = cast<IntegerAttr>(parameters[0]).sext();
  printer << ' ' << keywordOf(CmpPredicate(value));
}

ParseResult index::parseCmpOp(OpParser &parser, OperationState &state) {
  Context &context = parser.context();
  uint64_t predicate = 0;
  SmallVector<UnresolvedOperand, 2> operands;
  if (parser.parseEnumValue(cmpPredicateEnum, predicate) ||
      parser.parseOperandList(operands, 2, Delimiter::Paren))
    return failure();
  state.slots[CmpOp::predSlot] =
      CmpPredicateAttr::get(context, CmpPredicate(predicate));
  state.types.push_back(IntegerType::get(context, 1));
  return failure(parser.parseOptionalAttrDict(state) ||
                 parser.resolveOperands(operands, IndexType::get(context),
                                        state.operands));
}

void index::print(OpPrinter &printer, CmpOp op) {
  printer << ' ' << keywordOf(op.pred().value()) << '(' << op->operands()
          << ')';
  printer.printOptionalAttrDict(op, {CmpOp::predSlot});
}
