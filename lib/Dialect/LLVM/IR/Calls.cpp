//===- Calls.cpp - llvm.call, and operand bundles -------------------------===//
//
// A bundle is a tagged list of extra operands: `["align"(%p, %n : ptr, i64)]`.
//
//===----------------------------------------------------------------------===//

#include "Dialect/LLVM/IR/Keywords.h"
#include "Dialect/LLVM/IR/Types.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/Text/OpPrinter.h"

namespace cairn::LLVM {

template <typename OpT>
static ParseResult parseOptionalBundles(OpParser &p, OperationState &state,
                                        SmallVectorImpl<Value> &operands) {
  SmallVector<Attribute> tags;
  SmallVector<int32_t> sizes;
  auto parseBundle = [&]() -> ParseResult {
    size_t start = operands.size();
    std::string tag;
    if (p.parseString(&tag) || p.parseLParen() ||
        p.parseOptionalTypedOperands(operands) || p.parseRParen())
      return failure();
    tags.push_back(StringAttr::get(p.context(), tag));
    sizes.push_back(int32_t(operands.size() - start));
    return success();
  };
  if (p.parseCommaSeparatedList(Delimiter::OptionalSquare, parseBundle))
    return failure();
  if (!tags.empty()) {
    state.slots[OpT::opBundleTagsSlot] = ArrayAttr::get(p.context(), tags);
    state.slots[OpT::opBundleSizesSlot] =
        DenseI32ArrayAttr::get(p.context(), sizes);
  }
  return success();
}

template <typename OpT>
static void printOptionalBundles(OpPrinter &p, OpT op) {
  ArrayRef<int32_t> sizes = op.opBundleSizes();
  ValueRange rest = op.bundleOperands();
  for (auto [index, size] : llvm::enumerate(sizes)) {
    p << (index == 0 ? " [" : ", ") << op.opBundleTags()[index] << '(';
    if (ValueRange bundle = rest.take_front(size); !bundle.empty())
      p << bundle << " : " << bundle.types();
    p << (index + 1 == sizes.size() ? ")]" : ")");
    rest = rest.drop_front(size);
  }
}

template <typename OpT>
static LogicalResult verifyBundles(OpT op) {
  ArrayRef<int32_t> sizes = op.opBundleSizes();
  ArrayAttr tags = op.opBundleTags();
  if (sizes.size() != (tags ? tags.size() : 0) ||
      (tags && !llvm::all_of(tags, llvm::IsaPred<StringAttr>)))
    return op.emitOpError() << "needs a string to tag each operand bundle";
  uint64_t total = 0;
  for (int32_t size : sizes)
    total += uint32_t(size);
  if (total != op.bundleOperands().size())
    return op.emitOpError() << "has bundle sizes that do not add up to its "
                            << op.bundleOperands().size() << " bundle operands";
  return success();
}

//===----------------------------------------------------------------------===//
// llvm.intr.assume
//===----------------------------------------------------------------------===//

ParseResult parseAssumeOp(OpParser &p, OperationState &state) {
  UnresolvedOperand condition;
  SmallVector<Value> bundled;
  Type type;
  if (p.parseOperand(condition) ||
      parseOptionalBundles<AssumeOp>(p, state, bundled) ||
      p.parseColonType(type) ||
      p.resolveOperand(condition, type, state.operands))
    return failure();
  state.addOperands(bundled);
  return p.parseOptionalAttrDict(state);
}

void print(OpPrinter &p, AssumeOp op) {
  p << ' ' << op.condition();
  printOptionalBundles(p, op);
  p << " : i1";
  p.printOptionalAttrDict(
      op, {AssumeOp::opBundleSizesSlot, AssumeOp::opBundleTagsSlot});
}

LogicalResult verify(AssumeOp op) { return verifyBundles(op); }

//===----------------------------------------------------------------------===//
// llvm.call
//===----------------------------------------------------------------------===//

ParseResult parseCallOp(OpParser &p, OperationState &state) {
  parseOptionalCase(p, CConvAttr::definition, state.slots[CallOp::cConvSlot]);
  parseOptionalCase(p, TailCallAttr::definition,
                    state.slots[CallOp::tailCallKindSlot]);

  SmallVector<UnresolvedOperand, 8> operands;
  StringAttr callee;
  if (succeeded(p.parseOptionalSymbolName(callee)))
    state.slots[CallOp::calleeSlot] = FlatSymbolRefAttr::get(callee);
  else if (p.parseOperand(operands.emplace_back()))
    return failure();
  if (p.parseOperandList(operands, Delimiter::Paren))
    return failure();
  if (succeeded(p.parseOptionalKeyword("vararg"))) {
    Type type;
    if (p.parseLParen() || p.parseType(type) || p.parseRParen())
      return failure();
    state.slots[CallOp::varCalleeTypeSlot] = TypeAttr::get(type);
  }

  SmallVector<Value> bundled;
  SmallVector<Type, 8> inputs;
  FunctionSignature signature;
  if (parseOptionalBundles<CallOp>(p, state, bundled) ||
      p.parseOptionalAttrDict(state) || p.parseColon() ||
      (!callee && (p.parseType(inputs.emplace_back()) || p.parseComma())) ||
      p.parseFunctionSignature(signature))
    return failure();
  if (llvm::any_of(signature.resultTypes, llvm::IsaPred<VoidType>))
    return p.emitError(p.nameLocation(), "write '-> ()' for a void result");
  llvm::append_range(inputs, signature.argumentTypes());
  signature.addAttrsTo(state);
  state.addTypes(signature.resultTypes);
  if (p.resolveOperands(operands, inputs, p.nameLocation(), state.operands))
    return failure();
  state.addOperands(bundled);
  state.setOperandSegments({int32_t(operands.size()), int32_t(bundled.size())});
  return success();
}

static ValueRange argumentsOf(CallOp op) {
  return op.calleeOperands().drop_front(op.calleeAttr() ? 0 : 1);
}

void print(OpPrinter &p, CallOp op) {
  if (op.cConv() != CConv::ccc)
    p << ' ' << keywordOf(op.cConv());
  if (op.tailCallKind() != TailCall::none)
    p << ' ' << keywordOf(op.tailCallKind());
  p << ' ';
  if (op.calleeAttr())
    p.printSymbolName(op.callee());
  else
    p << op->operand(0);
  ValueRange arguments = argumentsOf(op);
  p << '(' << arguments << ')';
  if (Type type = op.varCalleeType())
    p << " vararg(" << type << ')';
  printOptionalBundles(p, op);
  p.printOptionalAttrDict(op,
                          {CallOp::calleeSlot, CallOp::varCalleeTypeSlot,
                           CallOp::cConvSlot, CallOp::tailCallKindSlot,
                           CallOp::opBundleSizesSlot, CallOp::opBundleTagsSlot,
                           CallOp::argAttrsSlot, CallOp::resAttrsSlot});
  p << " : ";
  if (!op.calleeAttr())
    p << op->operand(0).type() << ", ";
  if (!op.argAttrs() && !op.resAttrs())
    return p.printFunctionalType(arguments.types(), op->resultTypes());
  p.printFunctionSignature(op, arguments.types(), false, op->resultTypes());
  if (op->numResults() == 0)
    p << " -> ()";
}

static LogicalResult verifyAgainst(CallOp op, FuncType callee) {
  ArrayRef<Type> parameters = parameterTypes(callee);
  ValueRange arguments = argumentsOf(op);
  if (callee.isVariadic() ? arguments.size() < parameters.size()
                          : arguments.size() != parameters.size())
    return op.emitOpError() << "passes " << arguments.size()
                            << " arguments to a function of type " << callee;
  for (auto [index, parameter] : llvm::enumerate(parameters))
    if (arguments[index].type() != parameter)
      return op.emitOpError()
             << "passes " << arguments[index].type() << " as argument " << index
             << ", but the callee takes " << parameter;
  if (resultType(callee) != (op.result() ? op.result().type() : Type()))
    return op.emitOpError()
           << "does not have the result of a function of type " << callee;
  return success();
}

LogicalResult verify(CallOp op) {
  if (!op.calleeAttr() &&
      (op.calleeOperands().empty() || !isa<PointerType>(op->operand(0).type())))
    return op.emitOpError() << "needs a callee, or a pointer as first operand";
  if ((op.argAttrs() && op.argAttrs().size() != argumentsOf(op).size()) ||
      (op.resAttrs() && op.resAttrs().size() != op->numResults()))
    return op.emitOpError()
           << "needs one dictionary of attributes for each argument or result";
  if (FuncType type = op.varCalleeType()) {
    if (!type.isVariadic())
      return op.emitOpError() << "needs a variadic type after 'vararg'";
    if (failed(verifyAgainst(op, type)))
      return failure();
  }
  return verifyBundles(op);
}

LogicalResult verifySymbolUses(CallOp op) {
  auto name = cast_if_present<SymbolRefAttr>(Attribute(op.calleeAttr()));
  if (!name)
    return success();
  Operation *symbol = lookupSymbol(op, name);
  if (symbol && !symbol->isRegistered())
    return success();
  auto callee = dyn_cast_if_present<FuncOp>(symbol);
  if (!callee)
    return op.emitOpError() << "calls " << name << ", which is not "
                            << (symbol ? "an llvm.func" : "defined");
  if (callee.functionType().isVariadic() && !op.varCalleeType())
    return op.emitOpError() << "needs 'vararg(" << callee.functionType()
                            << ")' to call a variadic function";
  return verifyAgainst(op, callee.functionType());
}

} // namespace cairn::LLVM
