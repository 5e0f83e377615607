//===- FuncToLLVM.cpp - Lowers the func dialect ---------------------------===//
//
// The calling convention is upstream's. A memref argument is its fields, and a
// memref result its descriptor; several results are one struct. The descriptor
// of an unranked result travels on the heap, and the caller frees it.
//
//===----------------------------------------------------------------------===//

#include "Conversion/Allocator/Allocator.h"
#include "Conversion/Descriptors/DescriptorStorage.h"
#include "Conversion/Descriptors/Unranked.h"
#include "Conversion/LLVM/Arguments.h"
#include "Conversion/LLVM/CallAttributes.h"
#include "Dialect/Func/FuncPasses.h"
#include "Dialect/Func/Lowering/CWrappers.h"
#include "Dialect/Utils/Lowering/PartialLowering.h"
#include "cairn/Dialect/Func/Ops.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/Interfaces/Calls.h"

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
// Attributes of arguments and results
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

/// Converts the `arg_attrs` of a function or a call. An argument that becomes
/// several loses its attributes.
static ArrayAttr convertArgAttrs(Lowering &l, ArrayAttr argAttrs,
                                 TypeRange inputs, TypeRange results,
                                 Passing passing) {
  if (!argAttrs)
    return ArrayAttr();
  // No argument is the struct that holds several results.
  auto isUntrue = [&](StringRef name) {
    return name == "llvm.returned" && results.size() > 1;
  };
  SmallVector<Attribute> converted;
  SmallVector<Type> types;
  for (auto [index, type] : llvm::enumerate(inputs)) {
    (void)appendPassedTypes(l, type, passing, types);
    // Nothing checks that a call has a dictionary for each argument.
    if (types.size() == converted.size() + 1 && index < argAttrs.size())
      converted.push_back(
          convertParameterAttrs(l, dropAttrs(argAttrs[index], isUntrue)));
    converted.resize(types.size(), DictionaryAttr::get(l.context()));
  }
  return parameterAttrList(l.context(), converted);
}

/// Converts the `res_attrs` of a function or a call. What LLVM is told about
/// one of several results, or about a buffer, is not true of the struct that is
/// returned in its place.
static ArrayAttr convertResAttrs(Lowering &l, ArrayAttr resAttrs,
                                 TypeRange results, Passing passing) {
  if (!resAttrs || resAttrs.size() != 1 || results.size() != 1)
    return ArrayAttr();
  bool isDescriptor =
      isa<BaseMemRefType>(results[0]) && passing != Passing::BarePointer;
  Attribute kept = dropAttrs(resAttrs[0], [&](StringRef name) {
    return isDescriptor && name.starts_with("llvm.");
  });
  return parameterAttrList(l.context(), kept);
}

//===----------------------------------------------------------------------===//
// Functions
//===----------------------------------------------------------------------===//

/// Such a function reads or allocates memory once it is lowered, even if it
/// touched none before.
static bool passesDescriptorInMemory(FunctionType type) {
  return llvm::any_of(llvm::concat<const Type>(type.inputs(), type.results()),
                      llvm::IsaPred<UnrankedMemRefType>);
}

static LogicalResult convertFunctionAttrs(Lowering &l, func::FuncOp op,
                                          LLVM::FuncOp function,
                                          Passing passing) {
  FunctionType type = op.functionType();
  function.setSymVisibilityAttr(op.symVisibilityAttr());
  function.setArgAttrsAttr(convertArgAttrs(l, op.argAttrs(), type.inputs(),
                                           type.results(), passing));
  function.setResAttrsAttr(
      convertResAttrs(l, op.resAttrs(), type.results(), passing));
  for (auto [name, value] : op->discardableAttrs()) {
    if (name.value() == "llvm.linkage") {
      if (!isa<LLVM::LinkageAttr>(value))
        return l.emitError(op) << "needs a #llvm.linkage for 'llvm.linkage'";
      if (Attribute other = op->attr("linkage"); other && other != value)
        return l.emitError(op) << "has two values for its linkage, in "
                                  "'linkage' and 'llvm.linkage'";
      function.setLinkageAttr(value);
    } else if (name.value() == "llvm.readnone") {
      if (passesDescriptorInMemory(type))
        continue;
      constexpr auto none = LLVM::Access::none;
      function.setMemoryEffectsAttr(LLVM::MemoryEffectsAttr::get(
          l.context(), none, none, none, none, none, none));
    } else if (name.value() != "func.varargs") {
      function->setAttr(name.value(), value);
    }
  }
  // LLVM allows only one of the two.
  if (op.noInline() && !function.alwaysInline())
    function.setNoInline(true);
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
  if (failed(convertFunctionAttrs(l, op, function, passing))) {
    function.erase();
    return failure();
  }
  function.body().takeBody(op.body());
  op.replaceWith(function);

  // The entry block's arguments are converted along with the body.
  if (!function.body().empty())
    l.convertLater(function);
  if (needsWrapper)
    addCWrapper(l, function, type);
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
  DescriptorLayout layout(l, value.type());
  Value copy =
      l.allocator()
          .allocate(l, op, layout.room(fields.rank), 0, l.pointerType())
          .allocated;
  LLVM::MemcpyOp::create(l.builder(), copy, fields.descriptor,
                         materialize(l, layout.bytes(fields.rank)), false);
  return pack(l, UnrankedFields{fields.rank, copy});
}

static LogicalResult lowerReturn(Lowering &l, func::ReturnOp op) {
  auto function = dyn_cast<LLVM::FuncOp>(op->parentOp());
  if (!function)
    return failure();
  Passing passing = passingOf(l, function);
  SmallVector<Value, 4> results;
  for (Value operand : op->operands())
    results.push_back(convertReturned(l, op, operand, passing));
  Value result = results.empty() ? Value() : results[0];
  if (results.size() > 1)
    result = packResults(l, LLVM::resultType(function.functionType()), results);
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
  l.allocator().release(l, fields.descriptor);
}

template <typename CallOpT>
static void convertCallAttrs(Lowering &l, CallOpT op, LLVM::CallOp call,
                             Passing passing) {
  if (op.argAttrs())
    call.setArgAttrsAttr(convertArgAttrs(l, op.argAttrs(),
                                         CallLike(op).arguments().types(),
                                         op->resultTypes(), passing));
  if (op.resAttrs())
    call.setResAttrsAttr(
        convertResAttrs(l, op.resAttrs(), op->resultTypes(), passing));
  copyDiscardableAttrs(op, call);
}

/// `callee` is null if it is not known.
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
  if (auto direct = dyn_cast<func::CallOp>(op)) {
    call.setCalleeAttr(direct.calleeAttr());
    convertCallAttrs(l, direct, call, passing);
    if (direct.noInline() && !call.alwaysInline())
      call.setNoInline(true);
  } else {
    convertCallAttrs(l, cast<func::CallIndirectOp>(op), call, passing);
  }
  if (callee)
    matchCallee(call, callee);

  SmallVector<Value, 4> results = call->results().vec();
  if (op->numResults() > 1)
    results = unpackResults(l, call.result());
  for (auto [original, returned] : llvm::zip_equal(op->results(), results))
    defineReturned(l, original, returned, passing);
  op->replaceWith(results);
  return success();
}

static LogicalResult lowerCall(Lowering &l, func::CallOp op) {
  auto callee =
      dyn_cast_if_present<LLVM::FuncOp>(lookupSymbol(op, op.calleeAttr()));
  return callee ? lowerAnyCall(l, op, callee) : failure();
}

static LogicalResult lowerIndirectCall(Lowering &l, func::CallIndirectOp op) {
  // This must agree with the direct call that `--canonicalize` would make.
  auto address = l.operand(op.callee()).definingOp<LLVM::AddressOfOp>();
  Operation *callee = address ? l.findSymbol(address.globalName()) : nullptr;
  return lowerAnyCall(l, op, dyn_cast_if_present<LLVM::FuncOp>(callee));
}

namespace cairn {
void attachFuncLowering(InterfaceTable &table) {
  attachLowering<func::CallIndirectOp, lowerIndirectCall>(table);
  attachLowering<func::CallOp, lowerCall>(table);
  attachLowering<func::ConstantOp, lowerFunctionConstant>(table);
  attachLowering<func::FuncOp, lowerFunction>(table);
  attachLowering<func::ReturnOp, lowerReturn>(table);
}
} // namespace cairn

LogicalResult
cairn::runConvertFuncToLLVM(PassContext &pass,
                            const ConvertFuncToLLVMOptions &options) {
  return lowerDialect(pass, func::dialect, LoweringOptions(options));
}
