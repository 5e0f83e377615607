//===- Declarations.cpp - Calls to the run-time library -------------------===//

#include "Conversion/LLVM/Declarations.h"

#include "Conversion/LLVM/CallAttributes.h"
#include "Conversion/LLVM/Lowering.h"
#include "cairn/Dialect/Builtin/Ops.h"
#include "cairn/Dialect/Func/Ops.h"
#include "cairn/IR/SymbolTable.h"

using namespace cairn;

/// Reports that `symbol` is in the way of a function of type `wanted`.
static LogicalResult reportClash(Operation *symbol, LLVM::FuncType wanted,
                                 Location user) {
  InFlightDiagnostic error = emitError(symbol->context(), user);
  error << "this must call @" << symbolName(symbol).value() << " as "
        << wanted.signature() << ", but the name is taken";
  Diagnostic &note = error.attachNote(symbol->location());
  if (auto function = dyn_cast<LLVM::FuncOp>(symbol))
    note << "by a " << (function.functionType().isVariadic() ? "variadic " : "")
         << "function of type " << function.functionType().signature();
  else if (auto function = dyn_cast<func::FuncOp>(symbol))
    note << "by a function of type " << function.functionType();
  else
    note << "by this '" << symbol->name() << "'";
  return error;
}

/// The attributes that a C compiler gives the parameters of a run-time
/// function. An integer narrower than `int` is widened by the caller, and each
/// that we pass is unsigned: a size, or the bits of a 16-bit float.
static ArrayAttr runtimeArgAttrs(LLVM::FuncType type) {
  auto isNarrow = [](Type input) {
    return input.isInteger() && input.bitWidth() < 32;
  };
  if (llvm::none_of(LLVM::parameterTypes(type), isNarrow))
    return ArrayAttr();
  Context &context = type.context();
  NamedAttribute zeroExtended = {StringAttr::get(context, "llvm.zeroext"),
                                 UnitAttr::get(context)};
  SmallVector<Attribute> attrs;
  for (Type input : LLVM::parameterTypes(type))
    attrs.push_back(isNarrow(input) ? DictionaryAttr::get(context, zeroExtended)
                                    : DictionaryAttr::get(context));
  return ArrayAttr::get(context, attrs);
}

//===----------------------------------------------------------------------===//
// Declarations
//===----------------------------------------------------------------------===//

void Declarations::addFunction(StringAttr name, LLVM::FuncType type,
                               Location user) {
  // The run-time library has few functions, so this list stays short.
  for (const Function &function : functions)
    if (function.name == name && function.type == type)
      return;
  functions.push_back({name, type, user});
}

void Declarations::addPointerVariable(StringAttr name) {
  if (!llvm::is_contained(pointerVariables, name))
    pointerVariables.push_back(name);
}

void Declarations::append(const Declarations &other) {
  for (StringAttr name : other.pointerVariables)
    addPointerVariable(name);
  for (const Function &function : other.functions)
    addFunction(function.name, function.type, function.user);
  strings.append(other.strings);
}

LogicalResult Declarations::addTo(Operation *table) const {
  Builder builder =
      Builder::atStart(table->region().front(), table->location());
  for (const Function &function : functions) {
    if (Operation *symbol = lookupSymbolIn(table, function.name))
      return reportClash(symbol, function.type, function.user);
    auto declared =
        LLVM::FuncOp::create(builder, function.name.value(), function.type);
    if (function.name.value() == trapFunctionName)
      defineTrapFunction(declared);
    else
      declared.setArgAttrsAttr(runtimeArgAttrs(function.type));
  }

  // A global of a pointer type would need a region to start out null.
  Type word = IntegerType::get(table->context(), 64);
  for (StringAttr name : pointerVariables)
    if (!lookupSymbolIn(table, name))
      LLVM::GlobalOp::create(builder, name.value(), word,
                             LLVM::Linkage::private_,
                             IntegerAttr::get(word, 0));

  DenseMap<StringAttr, StringAttr> nameOfText;
  uint64_t nextNumber = 0;
  for (const String &string : strings) {
    StringAttr &name = nameOfText[string.text];
    if (!name) {
      do
        name = StringAttr::get(
            table->context(),
            (string.nameHint + "_" + Twine(nextNumber++)).str());
      while (lookupSymbolIn(table, name));
      Type type = LLVM::arrayType(IntegerType::get(table->context(), 8),
                                  string.text.value().size());
      LLVM::GlobalOp::create(builder, name.value(), type,
                             LLVM::Linkage::private_, string.text,
                             /*constant=*/true);
    }
    string.user.setGlobalName(name.value());
  }
  return success();
}

//===----------------------------------------------------------------------===//
// What a rule asks for
//===----------------------------------------------------------------------===//

Operation *Lowering::findSymbol(StringRef name) const {
  Operation *table = nearestSymbolTable(body());
  return table ? lookupSymbolIn(table, name) : nullptr;
}

/// Whether a function that has not been lowered will have this signature.
static bool willBecome(Lowering &l, func::FuncOp function,
                       FunctionType wanted) {
  auto converts = [&](Type from, Type to) {
    return !isa<BaseMemRefType>(from) && l.convert(from) == to;
  };
  FunctionType type = function.functionType();
  return llvm::equal(type.inputs(), wanted.inputs(), converts) &&
         llvm::equal(type.results(), wanted.results(), converts);
}

static Value callUnlowered(Lowering &l, func::FuncOp function,
                           ValueRange arguments) {
  FunctionType type = function.functionType();
  SmallVector<Value, 4> operands;
  for (auto [argument, input] : llvm::zip_equal(arguments, type.inputs()))
    operands.push_back(
        argument.type() == input
            ? argument
            : l.emit<builtin::UnrealizedConversionCastOp>(input, argument));
  Operation *call = func::CallOp::create(l.builder(), type.results(), operands,
                                         function.symName());
  return call->numResults() != 0 ? l.operand(call->result()) : Value();
}

static void reportUncallable(StringRef name, Operation *symbol,
                             LLVM::FuncType type, Location user) {
  if (symbol)
    (void)reportClash(symbol, type, user);
  else
    emitError(type.context(), user) << "this needs a declaration of @" << name
                                    << ", so the pass must run on a module";
}

Value Lowering::call(StringRef name, Type result, ValueRange arguments) {
  Operation *table = nearestSymbolTable(body());
  for (const RuntimeCall &known : runtimeCalls) {
    if (known.name.value() != name || known.table != table ||
        LLVM::resultType(known.type) != result ||
        TypeRange(LLVM::parameterTypes(known.type)) != arguments.types() ||
        (known.needsDeclaration && !canDeclare()))
      continue;
    if (known.needsDeclaration)
      declarations->addFunction(known.name, known.type, builder().location());
    return LLVM::CallOp(
               builder().create(LLVM::CallOp::definition,
                                result ? TypeRange(result) : TypeRange(),
                                arguments, known.slots))
        .result();
  }

  LLVM::FuncType type =
      LLVM::funcType(context(), result, arguments.types().vec());
  Operation *symbol = findSymbol(name);
  auto unlowered = dyn_cast_if_present<func::FuncOp>(symbol);
  if (unlowered && willBecome(*this, unlowered, type.signature()))
    return callUnlowered(*this, unlowered, arguments);

  auto call = LLVM::CallOp::create(builder(), result, arguments, {}, name);
  if (ArrayAttr attrs = runtimeArgAttrs(type);
      attrs && name != trapFunctionName)
    call.setArgAttrsAttr(attrs);
  auto function = dyn_cast_if_present<LLVM::FuncOp>(symbol);
  StringAttr nameAttr = StringAttr::get(context(), name);
  if (function && function.functionType() == type) {
    matchCallee(call, function);
  } else if (!symbol && canDeclare()) {
    declarations->addFunction(nameAttr, type, builder().location());
  } else {
    if (markFailed()) // One error is enough.
      reportUncallable(name, symbol, type, builder().location());
    return call.result();
  }
  // Only those of one table are kept, so that the list stays short.
  if (!runtimeCalls.empty() && runtimeCalls.back().table != table)
    runtimeCalls.clear();
  runtimeCalls.push_back({table, nameAttr, type, /*needsDeclaration=*/!symbol,
                          SmallVector<Attribute, 0>(call->slots())});
  return call.result();
}

Value Lowering::string(StringLiteral nameHint, StringRef text) {
  if (!canDeclare() && markFailed())
    cairn::emitError(context(), builder().location())
        << "this needs a global string, so the pass must run on a module";
  auto address = LLVM::AddressOfOp::create(builder(), pointerType(), nameHint);
  declarations->addString(
      nameHint, StringAttr::get(context(), text.str() + '\0'), address);
  return address.result();
}

Value Lowering::pointerVariable(StringRef name) {
  declarations->addPointerVariable(StringAttr::get(context(), name));
  return emit<LLVM::AddressOfOp>(pointerType(), name);
}
