//===- MathToLibm.cpp - Turns math ops into calls of the C library --------===//
//
// The functions are declared first, in order, and then the calls are made in
// parallel. Vectors are taken apart with llvm ops, since the vector dialect's
// own are not modelled.
//
//===----------------------------------------------------------------------===//

#include "Conversion/LLVM/Elementwise.h"
#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/Math/MathPasses.h"
#include "Dialect/Utils/Lowering/PartialLowering.h"
#include "cairn/Dialect/Func/Ops.h"
#include "cairn/Dialect/Math/Ops.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/Rewrite/NamedRewrite.h"
#include "llvm/ADT/StringSwitch.h"

using namespace cairn;
using namespace cairn::math;

static bool hasLibraryFunction(const OpDef &def) {
  return def.dialect == &math::dialect &&
         !llvm::is_contained({&AbsIOp::definition, &ClampFOp::definition,
                              &CountLeadingZerosOp::definition,
                              &CountTrailingZerosOp::definition,
                              &CtPopOp::definition, &FPowIOp::definition,
                              &IPowIOp::definition, &IsFiniteOp::definition,
                              &IsInfOp::definition, &IsNaNOp::definition,
                              &IsNormalOp::definition, &SincosOp::definition},
                             &def);
}

/// The type that the function for `op` computes in, or null if there is none.
static Type libraryType(Operation *op) {
  Type type = op->result().type();
  Type element = elementTypeOrSelf(type);
  if (isa<TensorType>(type))
    return {};
  // In f32 the sum would be rounded, and then rounded again.
  if (element.isF16() && isa<FmaOp>(op))
    return FloatType::get(op->context(), FloatKind::F64);
  if (element.isF16() || element.isBF16())
    return FloatType::get(op->context(), FloatKind::F32);
  return element.isF32() || element.isF64() ? element : Type();
}

static std::string functionName(Operation *op, Type type) {
  // Few C libraries have `rsqrt`, so the caller divides.
  StringRef name = op->name().split('.').second;
  name = llvm::StringSwitch<StringRef>(name)
             .Case("absf", "fabs")
             .Case("powf", "pow")
             .Case("rsqrt", "sqrt")
             .Default(name);
  return (name + (type.isF32() ? "f" : "")).str();
}

static LogicalResult declareFunction(Operation *table, Operation *op,
                                     Type type) {
  std::string name = functionName(op, type);
  FunctionType signature = FunctionType::get(
      op->context(), SmallVector<Type, 3>(op->numOperands(), type), type);
  if (Operation *symbol = lookupSymbolIn(table, name)) {
    auto function = dyn_cast<func::FuncOp>(symbol);
    if (function && function.functionType() == signature)
      return success();
    InFlightDiagnostic error = op->emitOpError();
    error << "needs @" << name << " to be a func.func of type " << signature;
    error.attachNote(symbol->location()) << "@" << name << " is defined here";
    return error;
  }
  NamedRewrite rewrite(op, "declare-libm-function", NamedRewrite::Required);
  Builder builder = Builder::atStart(table->region().front(), op->location());
  func::FuncOp::create(builder, name, signature, "private")
      ->setAttr("llvm.readnone", UnitAttr::get(op->context()));
  return success();
}

static LogicalResult convertToLibmCall(Lowering &l, Operation *op) {
  Type type = libraryType(op);
  if (!type)
    return failure();
  std::string name = functionName(op, type);
  auto call = [&](ValueRange scalars) {
    Type element = scalars[0].type();
    SmallVector<Value, 6> arguments = scalars.vec();
    if (element != type)
      for (Value &argument : arguments)
        argument = l.emit<arith::ExtFOp>(type, argument);
    Value result = l.emit<func::CallOp>(type, arguments, name);
    if (isa<RsqrtOp>(op))
      result = l.emit<arith::DivFOp>(arith::createFloat(l.builder(), type, 1),
                                     result);
    return element == type ? result : l.emit<arith::TruncFOp>(element, result);
  };
  return lowerByRows(
      l, op, [&](Type, ValueRange x) { return mapLanes(l, op, x, call); });
}

LogicalResult cairn::runConvertMathToLibm(PassContext &pass,
                                          const ConvertMathToLibmOptions &) {
  bool isDeclared = pass.op()->walkPreOrder([](Operation *op) {
    if (!op->isRegistered() || !hasLibraryFunction(*op->definition()))
      return Walk::Advance;
    Type type = libraryType(op);
    return type && failed(declareFunction(nearestSymbolTable(op), op, type))
               ? Walk::Stop
               : Walk::Advance;
  });
  if (!isDeclared)
    return failure();

  LoweringOptions lowering;
  lowering.ruleFor = [](const OpKind &kind) -> ConversionRule {
    bool isCalled =
        kind.isRegistered() && hasLibraryFunction(*kind.definition());
    return isCalled ? asRule<convertToLibmCall> : nullptr;
  };
  return lowerPartially(pass, lowering);
}
