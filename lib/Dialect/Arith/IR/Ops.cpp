//===- Ops.cpp - Syntax, checks and interfaces of arith ops ---------------===//

#include "cairn/Dialect/UB/Ops.h"
#include "Dialect/Arith/Hooks.h"
#include "cairn/IR/Builder.h"
#include "cairn/Interfaces/Constants.h"
#include "cairn/Interfaces/ControlFlow.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Text/OpParser.h"
#include "cairn/Text/OpPrinter.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallString.h"

using namespace cairn;
using namespace cairn::arith;

//===----------------------------------------------------------------------===//
// Constants
//===----------------------------------------------------------------------===//

/// Why `value` cannot be a constant, or null if it can.
static const char *findConstantFault(TypedAttr value) {
  if (!isa<IntegerAttr, FloatAttr, ElementsAttr>(value))
    return "holds only an integer, a float or elements";
  if (value.type().isInteger() && !value.type().isSignlessInteger())
    return "cannot hold a signed or unsigned integer; use a signless type";
  auto vector = dyn_cast<VectorType>(value.type());
  if (vector && vector.isScalable() && !isa<SplatElementsAttr>(value))
    return "can fill a scalable vector only with a splat";
  return nullptr;
}

LogicalResult arith::verify(ConstantOp op) {
  if (const char *fault = findConstantFault(op.value()))
    return op.emitOpError() << fault;
  return success();
}

void arith::nameResults(ConstantOp op, ResultNamer &namer) {
  auto integer = dyn_cast<IntegerAttr>(op.value());
  if (!integer)
    return namer.setName(op.result(), "cst");
  Type type = op.type();
  if (type.isInteger(1))
    return namer.setName(op.result(), integer.isZero() ? "false" : "true");

  llvm::SmallString<32> name("c");
  llvm::raw_svector_ostream os(name);
  if (type.bitWidth() <= 64)
    os << integer.sext();
  else
    os << integer.value();
  if (!type.isIndex())
    os << "_i" << type.bitWidth();
  namer.setName(op.result(), name);
}

/// The size of a scalable dimension is named as in `%c4_vscale`.
void arith::nameResults(MulIOp op, ResultNamer &namer) {
  for (unsigned side : {0, 1}) {
    Operation *scale = op->operand(side).definingOp();
    if (!scale || !op.result().type().isIndex() ||
        scale->name() != "vector.vscale")
      continue;
    if (std::optional<int64_t> size = constantInt(op->operand(1 - side)))
      namer.setName(op.result(), ("c" + Twine(*size) + "_vscale").str());
  }
}

Operation *arith::materializeConstant(Builder &builder, Attribute value,
                                      Type type) {
  if (isa<ub::PoisonAttr>(value))
    return builder.create(ub::PoisonOp::definition, type, {}, value);
  auto typed = dyn_cast<TypedAttr>(value);
  if (!typed || typed.type() != type || findConstantFault(typed))
    return nullptr;
  return builder.create(ConstantOp::definition, type, {}, value);
}

//===----------------------------------------------------------------------===//
// Divisions
//===----------------------------------------------------------------------===//

/// Whether the divisor is constant, and no element of it can trap.
static bool hasSafeDivisor(Operation *op, bool isSigned) {
  auto isSafe = [&](const APInt &divisor) {
    return !divisor.isZero() && !(isSigned && divisor.isAllOnes());
  };
  Attribute divisor = constantValue(op->operand(1));
  if (auto scalar = dyn_cast_if_present<IntegerAttr>(divisor))
    return isSafe(scalar.value());
  auto dense = dyn_cast_if_present<DenseElementsAttr>(divisor);
  return dense &&
         llvm::all_of(llvm::seq(dense.isSplat() ? 1 : dense.numElements()),
                      [&](int64_t i) { return isSafe(dense.intAt(i)); });
}

const Speculation arith::signedDivision = {
    [](Operation *op) { return hasSafeDivisor(op, /*isSigned=*/true); }};
const Speculation arith::unsignedDivision = {
    [](Operation *op) { return hasSafeDivisor(op, /*isSigned=*/false); }};

//===----------------------------------------------------------------------===//
// Casts
//===----------------------------------------------------------------------===//

static Type sourceElement(Operation *op) {
  return elementTypeOrSelf(op->operand(0).type());
}

static Type targetElement(Operation *op) {
  return elementTypeOrSelf(op->result().type());
}

static InFlightDiagnostic emitCastError(Operation *op) {
  return op->emitOpError() << "cannot turn " << op->operand(0).type()
                           << " into " << op->result().type() << ": ";
}

LogicalResult arith::verifyCastShape(Operation *op) {
  Type from = op->operand(0).type();
  Type to = op->result().type();
  if (isa<UnrankedTensorType>(from) || isa<UnrankedTensorType>(to))
    return emitCastError(op) << "a tensor must have a rank";
  // The definition has compared the sizes of memrefs, which may be dynamic on
  // one side alone.
  if (isa<MemRefType>(from) && isa<MemRefType>(to))
    return success();
  if (withElementTypeOrSelf(from, targetElement(op)) != to)
    return emitCastError(op) << "only the element type may change";
  return success();
}

LogicalResult arith::verifyWidening(Operation *op) {
  if (targetElement(op).bitWidth() <= sourceElement(op).bitWidth())
    return emitCastError(op) << "the result must be wider";
  return verifyCastShape(op);
}

LogicalResult arith::verifyNarrowing(Operation *op) {
  if (targetElement(op).bitWidth() >= sourceElement(op).bitWidth())
    return emitCastError(op) << "the result must be narrower";
  return verifyCastShape(op);
}

LogicalResult arith::verifyIndexCast(Operation *op) {
  if (sourceElement(op).isIndex() == targetElement(op).isIndex())
    return emitCastError(op) << "exactly one of them must be index";
  return verifyCastShape(op);
}

LogicalResult arith::verifyBitcast(Operation *op) {
  if (targetElement(op).bitWidth() != sourceElement(op).bitWidth())
    return emitCastError(op) << "their widths differ";
  return verifyCastShape(op);
}

//===----------------------------------------------------------------------===//
// Select
//===----------------------------------------------------------------------===//

ParseResult arith::parseSelectOp(OpParser &parser, OperationState &state) {
  SmallVector<UnresolvedOperand, 3> operands;
  Type type;
  if (parser.parseOperandList(operands, 3) ||
      parser.parseOptionalAttrDict(state) || parser.parseColonType(type))
    return failure();

  Type conditionType = IntegerType::get(parser.context(), 1);
  if (succeeded(parser.parseOptionalComma())) {
    conditionType = type;
    if (parser.parseType(type))
      return failure();
  }
  state.types.push_back(type);
  return parser.resolveOperands(operands, {conditionType, type, type},
                                parser.nameLocation(), state.operands);
}

void arith::print(OpPrinter &printer, SelectOp op) {
  printer << ' ' << op->operands();
  printer.printOptionalAttrDict(op);
  printer << " : ";
  if (isa<ShapedType>(op.condition().type()))
    printer << op.condition().type() << ", ";
  printer << op.type();
}

LogicalResult arith::verify(SelectOp op) {
  Type condition = op.condition().type();
  if (condition.isInteger() || (isa<VectorType, TensorType>(op.type()) &&
                                condition == boolLike(op.type())))
    return success();
  return op.emitOpError() << "needs a condition that is i1, or i1 in the shape "
                             "of "
                          << op.type() << ", but has " << condition;
}

const Forwarding arith::selectsOperand = {
    [](Operation *op, FlowCallback callback) {
      // Choosing by element makes a value that is neither operand.
      if (!SelectOp(op).condition().type().isInteger())
        return;
      callback(op->opOperand(1), op->result());
      callback(op->opOperand(2), op->result());
    }};
