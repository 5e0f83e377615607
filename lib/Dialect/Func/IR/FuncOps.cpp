//===- FuncOps.cpp - Syntax, verifiers and patterns of the func ops -------===//

#include "Dialect/Bufferization/IR/Attributes.h"
#include "Dialect/Func/Hooks.h"
#include "cairn/IR/Builder.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/Rewrite/PatternSet.h"
#include "cairn/Text/OpParser.h"
#include "cairn/Text/OpPrinter.h"

using namespace cairn;
using namespace cairn::func;

//===----------------------------------------------------------------------===//
// Syntax
//===----------------------------------------------------------------------===//

ParseResult func::parseFuncOp(OpParser &parser, OperationState &state) {
  StringAttr name;
  FunctionSignature signature;
  parser.parseOptionalVisibility(state);
  if (parser.parseSymbolName(name) || parser.parseFunctionSignature(signature))
    return failure();

  Location attrsLocation = parser.currentLocation();
  Attribute visibility =
      std::exchange(state.slots[FuncOp::symVisibilitySlot], Attribute());
  if (parser.parseOptionalAttrDictWithKeyword(state))
    return failure();
  for (unsigned slot : {FuncOp::symNameSlot, FuncOp::functionTypeSlot,
                        FuncOp::symVisibilitySlot})
    if (state.slots[slot])
      return parser.emitError(attrsLocation)
             << "'" << FuncOp::definition.attributes[slot].name
             << "' follows from the signature, and cannot be set here";

  state.slots[FuncOp::symNameSlot] = name;
  state.slots[FuncOp::symVisibilitySlot] = visibility;
  state.slots[FuncOp::functionTypeSlot] = TypeAttr::get(FunctionType::get(
      parser.context(), signature.argumentTypes(), signature.resultTypes));
  signature.addAttrsTo(state);

  Location bodyLocation = parser.currentLocation();
  bool hasBraces = parser.at(TokenKind::LBrace);
  if (parser.parseOptionalFunctionBody(state, signature))
    return failure();
  if (hasBraces && state.regions.front()->empty())
    return parser.emitError(bodyLocation, "the body of a function cannot be "
                                          "empty; a declaration has no braces");
  return success();
}

void func::print(OpPrinter &printer, FuncOp function) {
  printer << ' ';
  if (function.symVisibilityAttr())
    printer << function.symVisibility() << ' ';
  printer.printSymbolName(function.symName());
  FunctionType type = function.functionType();
  printer.printFunctionSignature(function, type.inputs(), /*isVariadic=*/false,
                                 type.results());
  printer.printOptionalAttrDictWithKeyword(
      function,
      {FuncOp::symNameSlot, FuncOp::functionTypeSlot, FuncOp::symVisibilitySlot,
       FuncOp::argAttrsSlot, FuncOp::resAttrsSlot});
  if (function.body().empty())
    return;
  printer << ' ';
  printer.printRegion(function.body(), /*printEntryBlockArgs=*/false);
}

ParseResult func::parseCallIndirectOp(OpParser &parser, OperationState &state) {
  UnresolvedOperand callee;
  SmallVector<UnresolvedOperand, 4> arguments;
  FunctionType type;
  if (parser.parseOperand(callee))
    return failure();
  Location location = parser.currentLocation();
  if (parser.parseOperandList(arguments, Delimiter::Paren) ||
      parser.parseOptionalAttrDict(state) || parser.parseColonType(type))
    return failure();
  state.addTypes(type.results());
  return failure(parser.resolveOperand(callee, type, state.operands) ||
                 parser.resolveOperands(arguments, type.inputs(), location,
                                        state.operands));
}

void func::print(OpPrinter &printer, CallIndirectOp call) {
  printer << ' ' << call.callee() << '(' << call.calleeOperands() << ')';
  printer.printOptionalAttrDict(call);
  printer << " : " << call.callee().type();
}

//===----------------------------------------------------------------------===//
// Verifiers
//===----------------------------------------------------------------------===//

/// Checks the operands or results of `op` against what `source` says they are.
static LogicalResult verifyTypes(Operation *op, StringRef noun, TypeRange found,
                                 const Twine &source, TypeRange wanted) {
  if (found.size() != wanted.size())
    return op->emitOpError() << "has " << found.size() << ' ' << noun
                             << (found.size() == 1 ? "" : "s") << ", but "
                             << source.str() << ' ' << wanted.size();
  for (size_t index = 0; index != found.size(); ++index)
    if (found[index] != wanted[index])
      return op->emitOpError()
             << noun << " #" << index << " has type '" << found[index]
             << "', but " << source.str() << " '" << wanted[index] << "'";
  return success();
}

static LogicalResult verifyCall(Operation *call, ValueRange arguments,
                                FunctionType type) {
  if (failed(verifyTypes(call, "argument", arguments.types(),
                         "the callee takes", type.inputs())))
    return failure();
  return verifyTypes(call, "result", call->resultTypes(), "the callee returns",
                     type.results());
}

/// The type of the function that `user` names. Null if the symbol is an
/// unregistered op, which may be any function.
static FailureOr<FunctionType> lookupFunctionType(Operation *user,
                                                  FlatSymbolRefAttr name) {
  Operation *symbol = lookupSymbol(user, name);
  if (!symbol)
    return user->emitOpError()
           << "refers to '" << name << "', which is not defined";
  if (!symbol->isRegistered())
    return FunctionType();
  if (auto function = dyn_cast<FuncOp>(symbol))
    return function.functionType();
  InFlightDiagnostic error = user->emitOpError();
  error << "refers to '" << name << "', which is not a 'func.func'";
  error.attachNote(symbol->location()) << "it is defined here";
  return error;
}

LogicalResult func::verify(FuncOp op) {
  if (ArrayAttr lists = op.argAttrs())
    for (Attribute list : lists)
      if (failed(bufferization::verifyArgumentAttributes(
              op, cast<DictionaryAttr>(list))))
        return failure();
  return success();
}

LogicalResult func::verify(ReturnOp op) {
  FuncOp function(op->parentOp());
  return verifyTypes(op, "operand", op->operandTypes(),
                     "@" + function.symName() + " returns",
                     function.functionType().results());
}

LogicalResult func::verifySymbolUses(CallOp call) {
  FailureOr<FunctionType> type = lookupFunctionType(call, call.calleeAttr());
  if (failed(type) || !*type)
    return type;
  return verifyCall(call, call->operands(), *type);
}

LogicalResult func::verify(CallIndirectOp call) {
  return verifyCall(call, call.calleeOperands(),
                    cast<FunctionType>(call.callee().type()));
}

LogicalResult func::verifySymbolUses(ConstantOp op) {
  FailureOr<FunctionType> type = lookupFunctionType(op, op.valueAttr());
  if (failed(type) || !*type || op.type() == *type)
    return type;
  return op.emitOpError() << "has type '" << op.type() << "', but '"
                          << op.valueAttr() << "' has type '" << *type << "'";
}

//===----------------------------------------------------------------------===//
// Rewrites
//===----------------------------------------------------------------------===//

Operation *func::materializeConstant(Builder &builder, Attribute value,
                                     Type type) {
  if (!isa<FlatSymbolRefAttr>(value) || !isa<FunctionType>(type))
    return nullptr;
  return builder.create(ConstantOp::definition, type, {}, value);
}

/// A call through a constant is a direct call.
static void callConstantDirectly(CallIndirectOp call) {
  auto callee =
      dyn_cast_if_present<FlatSymbolRefAttr>(constantValue(call.callee()));
  if (!callee)
    return;
  CallOp direct(Builder(call).create(CallOp::definition, call->resultTypes(),
                                     call.calleeOperands(), Attribute(callee)));
  // Attributes such as `llvm.signext` are part of the calling convention.
  direct.setArgAttrsAttr(call.argAttrs());
  direct.setResAttrsAttr(call.resAttrs());
  call.replaceWith(direct);
}

void func::addRewrites(PatternSet &patterns) {
  patterns.add<callConstantDirectly>("call-constant-directly");
}
