//===- Ops.cpp - Syntax and verifiers of the complex dialect --------------===//

#include "Dialect/Complex/Hooks.h"
#include "cairn/IR/TypePrinter.h"
#include "cairn/Text/TypeParser.h"

using namespace cairn;
using namespace cairn::complex;

//===----------------------------------------------------------------------===//
// #complex.number
//===----------------------------------------------------------------------===//

ParseResult complex::parseNumberAttr(TypeParser &parser,
                                     SmallVectorImpl<Attribute> &parameters) {
  FloatType type;
  if (parser.parseLess() || parser.parseColonType(type))
    return failure();
  APFloat real(type.semantics()), imag(type.semantics());
  if (parser.parseFloat(type.semantics(), real) || parser.parseComma() ||
      parser.parseFloat(type.semantics(), imag) || parser.parseGreater())
    return failure();
  if (succeeded(parser.parseOptionalColon())) {
    Location location = parser.currentLocation();
    ComplexType stated;
    if (parser.parseType(stated))
      return failure();
    if (stated.elementType() != type)
      return parser.emitError(location) << "a number with parts of type '"
                                        << type << "' is no '" << stated << "'";
  }
  parameters.assign({FloatAttr::get(type, real), FloatAttr::get(type, imag)});
  return success();
}

void complex::printNumberAttr(TypePrinter &printer,
                              ArrayRef<Attribute> parameters) {
  auto real = cast<FloatAttr>(parameters[0]);
  printer << "<:" << real.type() << ' ';
  printer.printFloat(real.value());
  printer << ", ";
  printer.printFloat(cast<FloatAttr>(parameters[1]).value());
  printer << "> : " << ComplexType::get(real.type());
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

LogicalResult complex::verify(ConstantOp op) {
  Type element = op.type().elementType();
  auto isPart = [&](Attribute part) {
    return isa<FloatAttr, IntegerAttr>(part) &&
           cast<TypedAttr>(part).type() == element;
  };
  if (op.value().size() != 2 || !llvm::all_of(op.value(), isPart))
    return op.emitOpError() << "needs two numbers of type '" << element
                            << "', not " << op.value();
  return success();
}

LogicalResult complex::verify(BitcastOp op) {
  Type from = op.operand().type(), to = op.type();
  if (from == to)
    return success();
  auto pair = dyn_cast<ComplexType>(isa<ComplexType>(from) ? from : to);
  Type scalar = pair == from ? to : from;
  if (!pair || !scalar.isIntOrFloat())
    return op.emitOpError()
           << "goes between a complex number and an integer or a float, not "
           << "from '" << from << "' to '" << to << "'";
  if (scalar.bitWidth() != 2 * pair.elementType().bitWidth())
    return op.emitOpError() << "needs types of one width, not '" << from
                            << "' and '" << to << "'";
  return success();
}
