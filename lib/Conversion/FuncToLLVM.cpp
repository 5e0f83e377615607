//===- FuncToLLVM.cpp - Lowers the func dialect ---------------------------===//
//
// The calling convention is upstream's. A memref argument is its fields, and a
// memref result its descriptor; several results are one struct. The descriptor
// of an unranked result travels on the heap, and the caller frees it.
//
//===----------------------------------------------------------------------===//

#include "Conversion/Allocator.h"
#include "Conversion/Arguments.h"
#include "Conversion/CWrappers.h"
#include "Conversion/DescriptorStorage.h"
#include "Conversion/Unranked.h"
#include "cairn/Dialect/Func/Ops.h"
#include "cairn/IR/SymbolTable.h"

using namespace cairn;

/// Null for no result. Fails if one cannot be returned.
static FailureOr<Type> convertResults(Lowering &l, TypeRange results,
                                      Passing passing) {
  SmallVector<Type, 4> types;
  for (Type type : results) {
    if (passing == Passing::BarePointer
            ? failed(appendPassedTypes(l, type, passing, types))
            : !types.emplace_back(l.convert(type)))
      return failure();
  }
  if (types.size() > 1)
    return Type(LLVM::structType(l.context(), types));
  return types.empty() ? Type() : types[0];
}

//===----------------------------------------------------------------------===//
// Functions
//===----------------------------------------------------------------------===//

/// Converts the types in attributes such as `llvm.byval`.
static Attribute convertParameterAttrs(Lowering &l, Attribute attrs) {
  SmallVector<NamedAttribute> entries(cast<DictionaryAttr>(attrs).entries());
  for (NamedAttribute &entry : entries)
    if (auto type = dyn_cast<TypeAttr>(entry.value);
        type && entry.name.value().starts_with("llvm.") &&
        l.convert(type.value()))
      entry.value = TypeAttr::get(l.convert(type.value()));
  return DictionaryAttr::get(l.context(), entries);
}

/// An argument that becomes several loses its attributes.
static ArrayAttr convertArgAttrs(Lowering &l, func::FuncOp op,
                                 Passing passing) {
  if (!op.argAttrs())
    return ArrayAttr();
  SmallVector<Attribute> converted;
  SmallVector<Type> types;
  for (auto [type, attrs] :
       llvm::zip_equal(op.functionType().inputs(), op.argAttrs())) {
    (void)appendPassedTypes(l, type, passing, types);
    if (types.size() == converted.size() + 1)
      converted.push_back(convertParameterAttrs(l, attrs));
    converted.resize(types.size(), DictionaryAttr::get(l.context()));
  }
  return ArrayAttr::get(l.context(), converted);
}

static LogicalResult convertFunctionAttrs(Lowering &l, func::FuncOp op,
                                          LLVM::FuncOp function) {
  function.setSymVisibilityAttr(op.symVisibilityAttr());
  if (op.functionType().numResults() == 1)
    function.setResAttrsAttr(op.resAttrsAttr());
  for (auto [name, value] : op->discardableAttrs()) {
    if (name.value() == "llvm.linkage") {
      if (!isa<LLVM::LinkageAttr>(value))
        return l.emitError(op) << "needs a #llvm.linkage for 'llvm.linkage'";
      function.setLinkageAttr(value);
    } else if (name.value() == "llvm.readnone") {
      constexpr auto none = LLVM::Access::none;
      function.setMemoryEffectsAttr(LLVM::MemoryEffectsAttr::get(
          l.context(), none, none, none, none, none, none));
    } else if (name.value() != "func.varargs") {
      function->setAttr(name.value(), value);
    }
  }
  return success();
}

static LogicalResult reportSignature(Lowering &l, func::FuncOp op,
                                     Passing passing) {
  if (!l.options().mustFinish)
    return failure();
  InFlightDiagnostic error = l.emitError(op);
  error << "cannot be lowered to the llvm dialect";
  FunctionType signature = op.functionType();
  SmallVector<Type> unused;
  for (Type type :
       llvm::concat<const Type>(signature.inputs(), signature.results())) {
    if (!l.convert(type))
      return error << ", which has no type for " << type;
    if (failed(appendPassedTypes(l, type, passing, unused)))
      return error << ", because a bare pointer cannot stand for " << type;
  }
  return error;
}

static LogicalResult lowerFunction(Lowering &l, func::FuncOp op) {
  FunctionType type = op.functionType();
  Passing passing = passingOf(l, op);
  SmallVector<Type, 16> inputs;
  FailureOr<Type> result = convertResults(l, type.results(), passing);
  if (failed(result) || llvm::any_of(type.inputs(), [&](Type input) {
        return failed(appendPassedTypes(l, input, passing, inputs));
      }))
    return reportSignature(l, op, passing);

  DictionaryAttr attrs = op->discardableDict();
  auto variadic =
      dyn_cast<BoolAttr>(attrs ? attrs.lookup("func.varargs") : Attribute());
  bool isVariadic = variadic && variadic.value();
  bool needsWrapper = attrs && attrs.contains(emitCInterfaceName) &&
                      passing != Passing::BarePointer;
  if (needsWrapper && isVariadic)
    return l.emitError(op) << "is variadic, so it cannot have a C interface";

  auto function = LLVM::FuncOp::create(
      l.builder(), op.symName(),
      LLVM::funcType(l.context(), *result, inputs, isVariadic));
  if (failed(convertFunctionAttrs(l, op, function))) {
    function.erase();
    return failure();
  }
  function.setArgAttrsAttr(convertArgAttrs(l, op, passing));
  ArrayAttr argAttrs = op.argAttrs();
  function.body().takeBody(op.body());
  op.replaceWith(function);

  // The entry block's arguments are converted along with the body.
  if (!function.body().empty())
    l.lowerLater(function);
  if (needsWrapper)
    addCWrapper(l, function, type, argAttrs);
  return success();
}

static LogicalResult lowerFunctionConstant(Lowering &l, func::ConstantOp op) {
  if (!isa_and_present<LLVM::FuncOp>(l.findSymbol(op.value())))
    return failure();
  return l.replace(op, l.emit<LLVM::AddressOfOp>(l.pointerType(), op.value()));
}

//===----------------------------------------------------------------------===//
// Returns and calls
//===----------------------------------------------------------------------===//

static Value convertReturned(Lowering &l, Operation *op, Value value,
                             Passing passing) {
  if (passing == Passing::BarePointer && isa<MemRefType>(value.type()))
    return l.memref(value).aligned;
  if (!isa<UnrankedMemRefType>(value.type()))
    return l.operand(value);
  // The descriptor may lie in the frame that is about to end.
  UnrankedFields fields = l.unranked(value);
  IndexValue bytes = descriptorBytes(l, fields.rank);
  Value copy =
      Allocator::of(l).allocate(l, op, bytes, 0, l.pointerType()).allocated;
  LLVM::MemcpyOp::create(l.builder(), copy, fields.descriptor,
                         materialize(l, bytes), false);
  return pack(l, UnrankedFields{fields.rank, copy});
}

static LogicalResult lowerReturn(Lowering &l, func::ReturnOp op) {
  auto function = dyn_cast<LLVM::FuncOp>(op->parentOp());
  if (!function)
    return failure();
  Passing passing = passingOf(l, function);
  bool isPacked = op->numOperands() > 1;
  Value result;
  if (isPacked)
    result = l.emit<LLVM::PoisonOp>(LLVM::resultType(function.functionType()));
  for (int64_t i = 0, e = op->numOperands(); i != e; ++i) {
    Value value = convertReturned(l, op, op->operand(i), passing);
    result = isPacked ? l.emit<LLVM::InsertValueOp>(result, value, i) : value;
  }
  op.replaceWith(LLVM::ReturnOp::create(l.builder(), result));
  return success();
}

static void defineReturned(Lowering &l, Value original, Value returned,
                           Passing passing) {
  if (passing == Passing::BarePointer) {
    defineFromPassed(l, original, passing, returned);
    return;
  }
  if (!isa<UnrankedMemRefType>(original.type()))
    return l.define(original, returned);
  UnrankedFields fields = unpackUnranked(l, returned);
  l.define(original,
           copyDescriptor(l, original.definingOp(), original, fields));
  Allocator::of(l).release(l, fields.descriptor);
}

/// `callee` is null for a call through the first operand.
static LogicalResult lowerAnyCall(Lowering &l, Operation *op,
                                  LLVM::FuncOp callee) {
  Passing passing = passingOf(l, callee);
  FailureOr<Type> result = convertResults(l, op->resultTypes(), passing);
  SmallVector<Type> unused;
  if (failed(result) ||
      (passing == Passing::BarePointer &&
       llvm::any_of(op->operandTypes(), [&](Type type) {
         return failed(appendPassedTypes(l, type, passing, unused));
       })))
    return failure();

  SmallVector<Value, 16> operands;
  appendPassedValues(l, op->operands(), passing, operands);
  auto call = LLVM::CallOp::create(l.builder(), *result, operands, {});
  if (auto direct = dyn_cast<func::CallOp>(op))
    call.setCalleeAttr(direct.calleeAttr());
  copyDiscardableAttrs(op, call);
  if (callee) {
    call.setCConvAttr(callee.cConvAttr());
    if (callee.functionType().isVariadic())
      call.setVarCalleeType(callee.functionType());
  }

  SmallVector<Value, 4> results;
  for (int64_t i = 0, e = op->numResults(); i != e; ++i) {
    results.push_back(
        e == 1 ? call.result()
               : l.emitTentatively<LLVM::ExtractValueOp>(
                     LLVM::memberType(*result, i), call.result(), i));
    defineReturned(l, op->result(i), results.back(), passing);
  }
  op->replaceWith(results);
  return success();
}

static LogicalResult lowerCall(Lowering &l, func::CallOp op) {
  auto callee =
      dyn_cast_if_present<LLVM::FuncOp>(lookupSymbol(op, op.calleeAttr()));
  return callee ? lowerAnyCall(l, op, callee) : failure();
}

static LogicalResult lowerIndirectCall(Lowering &l, func::CallIndirectOp op) {
  return lowerAnyCall(l, op, nullptr);
}

void cairn::addFuncLowerings(LoweringTable &table) {
  table.add<func::CallIndirectOp, lowerIndirectCall>();
  table.add<func::CallOp, lowerCall>();
  table.add<func::ConstantOp, lowerFunctionConstant>();
  table.add<func::FuncOp, lowerFunction>();
  table.add<func::ReturnOp, lowerReturn>();
}
