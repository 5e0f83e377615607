//===- CWrappers.cpp - Functions that C can call or define ----------------===//

#include "Dialect/Func/Lowering/CWrappers.h"
#include "Analysis/LibraryFunctions.h"

#include "Conversion/LLVM/Arguments.h"
#include "Conversion/LLVM/CallAttributes.h"
#include "Dialect/Func/FuncPasses.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

/// Visits the positions of a descriptor's scalars, in the order of the calling
/// convention.
static void forEachScalar(LLVM::StructType descriptor,
                          function_ref<void(ArrayRef<int64_t>)> visit) {
  for (int64_t field = 0, e = int64_t(LLVM::numFields(descriptor)); field != e;
       ++field) {
    auto array = dyn_cast<LLVM::ArrayType>(LLVM::fieldType(descriptor, field));
    if (!array)
      visit(field);
    for (int64_t dim = 0; array && dim != array.size(); ++dim)
      visit({field, dim});
  }
}

static Builder startBody(LLVM::FuncOp function) {
  Block *entry = function.body().addBlock();
  entry->addArguments(LLVM::parameterTypes(function.functionType()),
                      function.location());
  return Builder::atEnd(*entry, function.location());
}

static Value call(const Builder &builder, LLVM::FuncOp callee,
                  ValueRange arguments) {
  auto call =
      LLVM::CallOp::create(builder, LLVM::resultType(callee.functionType()),
                           arguments, {}, callee.symName());
  matchCallee(call, callee);
  return call.result();
}

static void defineWrapper(Lowering &l, LLVM::FuncOp wrapper,
                          LLVM::FuncOp function, FunctionType original) {
  Builder builder = startBody(wrapper);
  ValueRange parameters = wrapper.body().arguments();
  SmallVector<Value> arguments;
  for (auto [type, parameter] : llvm::zip(
           original.inputs(), parameters.take_back(original.numInputs()))) {
    if (!isa<BaseMemRefType>(type)) {
      arguments.push_back(parameter);
      continue;
    }
    auto descriptor = cast<LLVM::StructType>(l.convert(type));
    Value loaded =
        LLVM::LoadOp::create(builder, descriptor, parameter).result();
    forEachScalar(descriptor, [&](ArrayRef<int64_t> position) {
      arguments.push_back(
          LLVM::ExtractValueOp::create(
              builder, LLVM::memberType(descriptor, position), loaded, position)
              .result());
    });
  }
  Value result = call(builder, function, arguments);
  if (parameters.size() != original.numInputs())
    LLVM::StoreOp::create(builder, std::exchange(result, Value()),
                          parameters[0]);
  LLVM::ReturnOp::create(builder, result);
}

static void defineThroughWrapper(Lowering &l, LLVM::FuncOp function,
                                 LLVM::FuncOp wrapper, FunctionType original) {
  Builder builder = startBody(function);
  Value one;
  auto allocate = [&](Type type) {
    if (!one)
      one = LLVM::ConstantOp::create(builder, l.indexType(),
                                     IntegerAttr::get(l.indexType(), 1))
                .result();
    return LLVM::AllocaOp::create(builder, l.pointerType(), one, type).result();
  };

  SmallVector<Value> arguments;
  auto resultStruct =
      dyn_cast<LLVM::StructType>(LLVM::resultType(function.functionType()));
  if (resultStruct)
    arguments.push_back(allocate(resultStruct));
  auto next = function.body().arguments().begin();
  for (Type type : original.inputs()) {
    if (!isa<BaseMemRefType>(type)) {
      arguments.push_back(*next++);
      continue;
    }
    auto descriptor = cast<LLVM::StructType>(l.convert(type));
    Value packed = LLVM::PoisonOp::create(builder, descriptor).result();
    forEachScalar(descriptor, [&](ArrayRef<int64_t> position) {
      packed = LLVM::InsertValueOp::create(builder, packed, *next++, position)
                   .result();
    });
    arguments.push_back(allocate(descriptor));
    LLVM::StoreOp::create(builder, packed, arguments.back());
  }
  Value result = call(builder, wrapper, arguments);
  if (resultStruct)
    result = LLVM::LoadOp::create(builder, resultStruct, arguments[0]).result();
  LLVM::ReturnOp::create(builder, result);
}

/// A parameter that the wrapper passes on as it is has the attributes that it
/// has in `function`. The others point at descriptors or at the place for the
/// results, of which nothing has been promised.
static ArrayAttr wrapperArgAttrs(Lowering &l, LLVM::FuncOp function,
                                 FunctionType original,
                                 bool returnsThroughPointer) {
  if (!function.argAttrs())
    return ArrayAttr();
  Attribute none = DictionaryAttr::get(l.context());
  SmallVector<Attribute> attrs(returnsThroughPointer, none);
  SmallVector<Type> passed;
  for (Type type : original.inputs()) {
    Attribute own = function.argAttrs()[passed.size()];
    (void)appendPassedTypes(l, type, Passing::AllFields, passed);
    attrs.push_back(
        isa<BaseMemRefType>(type) ? none : dropAttrs(own, [&](StringRef name) {
          return returnsThroughPointer && name == "llvm.returned";
        }));
  }
  return parameterAttrList(l.context(), attrs);
}

/// The processor's features decide which registers hold a vector argument, so
/// the two functions must be compiled for the same ones.
static void copyProcessor(LLVM::FuncOp function, LLVM::FuncOp wrapper) {
  wrapper.setTargetCpuAttr(function.targetCpuAttr());
  wrapper.setTargetFeaturesAttr(function.targetFeaturesAttr());
  if (!function.passthrough())
    return;
  SmallVector<Attribute> kept;
  for (Attribute entry : function.passthrough()) {
    auto pair = dyn_cast<ArrayAttr>(entry);
    auto key =
        pair && pair.size() == 2 ? dyn_cast<StringAttr>(pair[0]) : StringAttr();
    if (key &&
        (key.value() == "target-cpu" || key.value() == "target-features"))
      kept.push_back(entry);
  }
  if (!kept.empty())
    wrapper.setPassthroughAttr(ArrayAttr::get(function.context(), kept));
}

/// A function that several modules may define brings its wrapper to each. That
/// is weak, and not `linkonce`, because only C refers to it.
static LLVM::Linkage wrapperLinkage(LLVM::Linkage function) {
  switch (function) {
  case LLVM::Linkage::linkonce:
  case LLVM::Linkage::weak:
    return LLVM::Linkage::weak;
  case LLVM::Linkage::linkonce_odr:
  case LLVM::Linkage::weak_odr:
    return LLVM::Linkage::weak_odr;
  case LLVM::Linkage::available_externally:
  case LLVM::Linkage::externWeak:
    return function;
  default:
    return LLVM::Linkage::external;
  }
}

void cairn::addCWrapper(Lowering &l, LLVM::FuncOp function,
                        FunctionType original) {
  std::string name = ("_mlir_ciface_" + function.symName()).str();
  if (Operation *symbol = l.findSymbol(name)) {
    (l.emitError(function) << "needs the name @" << name
                           << " for its C interface")
            .attachNote(symbol->location())
        << "which this has";
    return;
  }

  Type result = LLVM::resultType(function.functionType());
  bool returnsThroughPointer = isa<LLVM::StructType>(result);
  SmallVector<Type> inputs(returnsThroughPointer, l.pointerType());
  for (Type type : original.inputs())
    inputs.push_back(isa<BaseMemRefType>(type) ? l.pointerType()
                                               : l.convert(type));
  auto wrapper = LLVM::FuncOp::create(
      Builder::after(function), name,
      LLVM::funcType(l.context(), returnsThroughPointer ? Type() : result,
                     inputs));
  wrapper->setDiscardableDict(function->discardableDict());
  wrapper.setSymVisibilityAttr(function.symVisibilityAttr());
  wrapper.setLinkage(wrapperLinkage(function.linkage()));
  copyProcessor(function, wrapper);
  wrapper.setArgAttrsAttr(
      wrapperArgAttrs(l, function, original, returnsThroughPointer));
  if (!returnsThroughPointer)
    wrapper.setResAttrsAttr(function.resAttrsAttr());

  if (!function.body().empty())
    return defineWrapper(l, wrapper, function, original);
  // Other modules that declare the function get a body of their own.
  function.setLinkage(LLVM::Linkage::private_);
  defineThroughWrapper(l, function, wrapper, original);
}

LogicalResult
cairn::runLLVMRequestCWrappers(PassContext &pass,
                               const LLVMRequestCWrappersOptions &) {
  // What --convert-math-to-libm declares is in the C library, which has no
  // `_mlir_ciface_` form of it.
  Operation *function = pass.op();
  if (function->region().empty() && function->attr("llvm.readnone") &&
      isSelfContainedLibraryFunction(symbolName(function).value()))
    return success();
  NamedRewrite rewrite(pass.op(), "request-c-wrapper", NamedRewrite::Required);
  pass.op()->setAttr(emitCInterfaceName, UnitAttr::get(pass.context()));
  return success();
}
