//===- NamedBodies.cpp - Builds the body that a formula implies -----------===//
//
// A named op gets its body when it is made. The formula is run twice: on types,
// to see that every step has an op for them, and then on values. If the first
// run fails the op is left without a body, and the verifier says why.
// The same run on values tells whether a body that an op has is that one.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Linalg/Hooks.h"
#include "Dialect/Linalg/IR/NamedOps.h"
#include "Dialect/Linalg/IR/StructuredOp.h"
#include "cairn/Dialect/Arith/Ops.h"
#include "cairn/Dialect/Complex/Ops.h"
#include "cairn/Dialect/Math/Ops.h"
#include "cairn/Interfaces/Constants.h"
#include "cairn/Model/Structure.h"
#include "llvm/ADT/bit.h"

using namespace cairn;
using namespace cairn::linalg;

static_assert(unsigned(ElementwiseKind::select) ==
                  unsigned(ScalarFunction::Select),
              "the kinds of linalg.elementwise are the first scalar functions");

//===----------------------------------------------------------------------===//
// The ops that implement functions
//===----------------------------------------------------------------------===//

/// Null if the function is not defined on floats. `reciprocal` and `square`
/// give the op that they are built from.
static const OpDef *floatOpFor(ScalarFunction function) {
  switch (function) {
  case ScalarFunction::Exp:
    return &math::ExpOp::definition;
  case ScalarFunction::Log:
    return &math::LogOp::definition;
  case ScalarFunction::Abs:
    return &math::AbsFOp::definition;
  case ScalarFunction::Ceil:
    return &math::CeilOp::definition;
  case ScalarFunction::Floor:
    return &math::FloorOp::definition;
  case ScalarFunction::NegF:
    return &arith::NegFOp::definition;
  case ScalarFunction::Round:
    return &math::RoundOp::definition;
  case ScalarFunction::Sqrt:
    return &math::SqrtOp::definition;
  case ScalarFunction::Rsqrt:
    return &math::RsqrtOp::definition;
  case ScalarFunction::Tanh:
    return &math::TanhOp::definition;
  case ScalarFunction::Erf:
    return &math::ErfOp::definition;
  case ScalarFunction::Add:
    return &arith::AddFOp::definition;
  case ScalarFunction::Sub:
    return &arith::SubFOp::definition;
  case ScalarFunction::Mul:
  case ScalarFunction::Square:
    return &arith::MulFOp::definition;
  case ScalarFunction::Div:
  case ScalarFunction::Reciprocal:
    return &arith::DivFOp::definition;
  case ScalarFunction::MaxSigned:
    return &arith::MaximumFOp::definition;
  case ScalarFunction::MinSigned:
    return &arith::MinimumFOp::definition;
  case ScalarFunction::PowF:
    return &math::PowFOp::definition;
  default:
    return nullptr;
  }
}

static const OpDef *integerOpFor(ScalarFunction function, bool isBool) {
  switch (function) {
  case ScalarFunction::Add:
    return isBool ? &arith::OrIOp::definition : &arith::AddIOp::definition;
  case ScalarFunction::Mul:
    return isBool ? &arith::AndIOp::definition : &arith::MulIOp::definition;
  case ScalarFunction::Sub:
    return isBool ? nullptr : &arith::SubIOp::definition;
  case ScalarFunction::Div:
    return isBool ? nullptr : &arith::DivSIOp::definition;
  case ScalarFunction::DivUnsigned:
    return isBool ? nullptr : &arith::DivUIOp::definition;
  case ScalarFunction::MaxSigned:
    return &arith::MaxSIOp::definition;
  case ScalarFunction::MinSigned:
    return &arith::MinSIOp::definition;
  case ScalarFunction::MaxUnsigned:
    return &arith::MaxUIOp::definition;
  case ScalarFunction::MinUnsigned:
    return &arith::MinUIOp::definition;
  default:
    return nullptr;
  }
}

static const OpDef *complexOpFor(ScalarFunction function) {
  switch (function) {
  case ScalarFunction::Add:
    return &complex::AddOp::definition;
  case ScalarFunction::Sub:
    return &complex::SubOp::definition;
  case ScalarFunction::Mul:
    return &complex::MulOp::definition;
  case ScalarFunction::Div:
    return &complex::DivOp::definition;
  default:
    return nullptr;
  }
}

/// The op that applies `function` to arguments of `type`, or null.
static const OpDef *scalarOpFor(ScalarFunction function, Type type) {
  if (function == ScalarFunction::Select)
    return &arith::SelectOp::definition;
  if (type.isFloat())
    return floatOpFor(function);
  if (type.isSignlessInteger())
    return integerOpFor(function, type.isInteger(1));
  return isa<ComplexType>(type) ? complexOpFor(function) : nullptr;
}

/// The op that converts between two different real types, or null.
static const OpDef *conversionOpFor(Type from, Type to, bool isUnsigned) {
  if (from.isIndex())
    return to.isSignlessInteger() ? &arith::IndexCastOp::definition : nullptr;
  if (from.isFloat() && to.isSignlessInteger())
    return isUnsigned ? &arith::FPToUIOp::definition
                      : &arith::FPToSIOp::definition;
  if (from.isSignlessInteger() && to.isFloat())
    return isUnsigned ? &arith::UIToFPOp::definition
                      : &arith::SIToFPOp::definition;
  if (from.isFloat() && to.isFloat() && from.bitWidth() != to.bitWidth())
    return from.bitWidth() < to.bitWidth() ? &arith::ExtFOp::definition
                                           : &arith::TruncFOp::definition;
  if (!from.isSignlessInteger() || !to.isSignlessInteger())
    return nullptr;
  if (from.bitWidth() > to.bitWidth())
    return &arith::TruncIOp::definition;
  return isUnsigned ? &arith::ExtUIOp::definition : &arith::ExtSIOp::definition;
}

static bool canConvertScalar(Type from, Type to) {
  if (from == to)
    return true;
  auto complexTo = dyn_cast<ComplexType>(to);
  if (!complexTo)
    return conversionOpFor(from, to, /*isUnsigned=*/false) != nullptr;
  auto complexFrom = dyn_cast<ComplexType>(from);
  return complexTo.elementType().isFloat() &&
         canConvertScalar(complexFrom ? complexFrom.elementType() : from,
                          complexTo.elementType());
}

//===----------------------------------------------------------------------===//
// Where the steps of a formula come from
//===----------------------------------------------------------------------===//

namespace {

/// Makes an op for each step.
struct StepBuilder {
  Value apply(const OpDef &def, Type type, ValueRange operands) const {
    return builder.create(def, type, operands)->result();
  }
  Value constant(TypedAttr value) const {
    return arith::ConstantOp::create(builder, value).result();
  }
  Value loopIndex(int64_t loop) const {
    return IndexOp::create(builder, loop).result();
  }

  Builder builder;
};

/// Finds the op for each step in a body, or else gives null. Passes may have
/// folded the constants and moved them out, and merged equal ops.
class StepFinder {
public:
  explicit StepFinder(Block &body) : body(body), next(&body.front()) {
    skipConstants();
  }

  Value apply(const OpDef &def, Type type, ValueRange operands) {
    return find([&](Operation *op) {
      if (op->definition() != &def || op->result().type() != type ||
          (isa<arith::TruncFOp>(op) && inherentAttr(op, "roundingmode")))
        return false;
      return llvm::equal(op->operands(), operands, areSame) ||
             (op->hasTrait(Trait::Commutative) &&
              llvm::equal(op->operands(), llvm::reverse(operands), areSame));
    });
  }
  Value constant(TypedAttr value) const {
    for (Operation &op : body)
      for (Value operand : op.operands())
        if (constantValue(operand) == value)
          return operand;
    return {};
  }
  Value loopIndex(int64_t loop) {
    return find([&](Operation *op) {
      return isa<IndexOp>(op) && int64_t(IndexOp(op).dim()) == loop;
    });
  }

  /// Whether all that is left of the body is to yield `value`.
  bool endsWith(Value value) const {
    return isa<YieldOp>(next) && next->operand(0) == value;
  }

private:
  static bool areSame(Value lhs, Value rhs) {
    return lhs == rhs || (rhs && constantValue(lhs) &&
                          constantValue(lhs) == constantValue(rhs));
  }
  void skipConstants() {
    while (next->hasTrait(Trait::ConstantLike))
      next = next->next();
  }
  template <typename Predicate>
  Value find(Predicate isWanted) {
    if (isWanted(next)) {
      Value result = std::exchange(next, next->next())->result();
      skipConstants();
      return result;
    }
    for (Operation *op = &body.front(); op != next; op = op->next())
      if (isWanted(op))
        return op->result();
    return {};
  }

  Block &body;
  /// The first op that no step has accounted for.
  Operation *next;
};

} // namespace

template <typename Source>
static Value convertScalar(Source &source, Value value, Type to,
                           bool isUnsigned) {
  if (!value || value.type() == to)
    return value;
  auto complexTo = dyn_cast<ComplexType>(to);
  if (!complexTo)
    return source.apply(*conversionOpFor(value.type(), to, isUnsigned), to,
                        value);

  Type part = complexTo.elementType();
  Value real, imaginary;
  if (auto complexFrom = dyn_cast<ComplexType>(value.type())) {
    Type from = complexFrom.elementType();
    real = source.apply(complex::ReOp::definition, from, value);
    imaginary = source.apply(complex::ImOp::definition, from, value);
    real = convertScalar(source, real, part, isUnsigned);
    imaginary = convertScalar(source, imaginary, part, isUnsigned);
  } else {
    real = convertScalar(source, value, part, isUnsigned);
    imaginary = source.constant(zeroAttr(part));
  }
  return source.apply(complex::CreateOp::definition, to, {real, imaginary});
}

//===----------------------------------------------------------------------===//
// Running a formula
//===----------------------------------------------------------------------===//

namespace {

/// The formula of one op, whose operands are as many as the formula needs.
class BodyFormula {
public:
  explicit BodyFormula(Operation *op);

  /// As `findBodyTypeError`.
  std::string findTypeError() const;
  void build() const;
  /// As `hasImpliedBody`.
  bool matchesBody() const;

private:
  /// The type that `function` converts to; null if it is no conversion.
  Type conversionTarget(ScalarFunction function) const;
  template <typename Source>
  Value runCall(Source &source, ScalarFunction function,
                ValueRange arguments) const;
  /// The value that the formula gives. Null if `source` lacks a step.
  template <typename Source>
  Value run(Source &source) const;

  Operation *op;
  Type outputType;
  SmallVector<ScalarStep, 16> steps;
};

} // namespace

static ScalarFunction functionOf(ElementwiseOp op) {
  return ScalarFunction(op.kind());
}

unsigned linalg::numImpliedInputs(Operation *op) {
  if (auto elementwise = dyn_cast<ElementwiseOp>(op))
    return arityOf(functionOf(elementwise));
  return op->definition()->structure->accesses.size() - 1;
}

BodyFormula::BodyFormula(Operation *op)
    : op(op), outputType(elementOf(op->operands().back())) {
  auto elementwise = dyn_cast<ElementwiseOp>(op);
  if (!elementwise) {
    steps.assign(op->definition()->structure->body);
    return;
  }
  for (unsigned input = 0; input != numImpliedInputs(op); ++input)
    steps.push_back({ScalarStep::Element, input});
  steps.push_back({ScalarStep::Call, uint64_t(functionOf(elementwise))});
}

Type BodyFormula::conversionTarget(ScalarFunction function) const {
  switch (function) {
  case ScalarFunction::Cast:
  case ScalarFunction::CastUnsigned:
    return outputType;
  case ScalarFunction::ToI32:
    return IntegerType::get(op->context(), 32);
  case ScalarFunction::ToF64:
    return FloatType::get(op->context(), FloatKind::F64);
  default:
    return {};
  }
}

static bool canApply(ScalarFunction function, ArrayRef<Type> arguments) {
  if (function == ScalarFunction::Select &&
      !arguments.consume_front().isSignlessInteger(1))
    return false;
  return llvm::all_equal(arguments) && scalarOpFor(function, arguments.front());
}

std::string BodyFormula::findTypeError() const {
  Context &context = op->context();
  std::string error;
  llvm::raw_string_ostream os(error);
  SmallVector<Type, 8> stack;
  for (ScalarStep step : steps) {
    switch (step.kind) {
    case ScalarStep::Element:
      stack.push_back(elementOf(op->operand(step.value)));
      continue;
    case ScalarStep::LoopIndex:
      stack.push_back(IndexType::get(context));
      continue;
    case ScalarStep::Integer:
      stack.push_back(IntegerType::get(context, 64));
      continue;
    case ScalarStep::Float:
      stack.push_back(FloatType::get(context, FloatKind::F64));
      continue;
    case ScalarStep::Call:
      break;
    }
    auto function = ScalarFunction(step.value);
    ArrayRef<Type> arguments = ArrayRef(stack).take_back(arityOf(function));
    Type target = conversionTarget(function);
    if (target && !canConvertScalar(arguments.front(), target)) {
      os << "cannot convert '" << arguments.front() << "' to '" << target
         << "'";
      return error;
    }
    if (!target && !canApply(function, arguments)) {
      os << "cannot apply '" << nameOf(function) << "' to ("
         << TypeRange(arguments) << ")";
      return error;
    }
    Type result = target ? target : arguments.back();
    stack.pop_back_n(arguments.size());
    stack.push_back(result);
  }
  if (stack.back() != outputType)
    os << "computes '" << stack.back()
       << "', but the elements of its output are '" << outputType << "'";
  return error;
}

template <typename Source>
Value BodyFormula::runCall(Source &source, ScalarFunction function,
                           ValueRange arguments) const {
  if (Type target = conversionTarget(function)) {
    if (arguments.front().type() == target)
      return arguments.front();
    auto castAttr = dyn_cast<TypeFnAttr>(inherentAttr(op, "cast"));
    bool isUnsigned = function == ScalarFunction::CastUnsigned ||
                      (function == ScalarFunction::Cast && castAttr &&
                       castAttr.value() == TypeFn::cast_unsigned);
    return convertScalar(source, arguments.front(), target, isUnsigned);
  }
  Type type = arguments.back().type();
  SmallVector<Value, 6> operands = arguments.vec();
  if (function == ScalarFunction::Square)
    operands.push_back(arguments.front());
  else if (function == ScalarFunction::Reciprocal)
    operands.insert(operands.begin(), source.constant(oneAttr(type)));
  return source.apply(*scalarOpFor(function, type), type, operands);
}

/// What `steps` fold to, if they start by converting an integer constant.
static TypedAttr foldConversion(Context &context, ArrayRef<ScalarStep> steps) {
  if (steps[0].kind != ScalarStep::Integer || steps.size() < 2 ||
      steps[1].kind != ScalarStep::Call)
    return {};
  auto number = int64_t(steps[0].value);
  if (ScalarFunction(steps[1].value) == ScalarFunction::ToI32)
    return IntegerAttr::getI32(context, int32_t(number));
  if (ScalarFunction(steps[1].value) == ScalarFunction::ToF64)
    return FloatAttr::get(FloatType::get(context, FloatKind::F64),
                          double(number));
  return {};
}

template <typename Source>
Value BodyFormula::run(Source &source) const {
  Context &context = op->context();
  Block &body = op->region().front();
  SmallVector<Value, 8> stack;
  auto pushConstant = [&](TypedAttr value) {
    stack.push_back(source.constant(value));
  };
  for (auto [position, step] : llvm::enumerate(steps)) {
    if constexpr (std::is_same_v<Source, StepFinder>) {
      // The conversion then finds that its argument has the type already.
      TypedAttr folded =
          foldConversion(context, ArrayRef(steps).drop_front(position));
      if (Value value = folded ? source.constant(folded) : Value()) {
        stack.push_back(value);
        continue;
      }
    }
    switch (step.kind) {
    case ScalarStep::Element:
      stack.push_back(body.argument(step.value));
      break;
    case ScalarStep::LoopIndex:
      stack.push_back(source.loopIndex(int64_t(step.value)));
      break;
    case ScalarStep::Integer:
      pushConstant(IntegerAttr::getI64(context, int64_t(step.value)));
      break;
    case ScalarStep::Float:
      pushConstant(FloatAttr::get(FloatType::get(context, FloatKind::F64),
                                  llvm::bit_cast<double>(step.value)));
      break;
    case ScalarStep::Call: {
      auto function = ScalarFunction(step.value);
      unsigned arity = arityOf(function);
      Value result =
          runCall(source, function, ValueRange(stack).take_back(arity));
      stack.pop_back_n(arity);
      stack.push_back(result);
      break;
    }
    }
    if (!stack.back())
      return {};
  }
  return stack.back();
}

void BodyFormula::build() const {
  // These are the locations that MLIR gives a body that was not written, and so
  // those that a file with locations must have. Errors fall back on the op's.
  Block &body = addBodyBlock(op->region(), op->operands(), Location());
  bool onlyMoves = isa<TransposeOp, BroadcastOp>(op);
  if (onlyMoves)
    for (auto [argument, operand] :
         llvm::zip_equal(body.arguments(), op->operands()))
      cast<BlockArgument>(argument).setLocation(operand.location());
  StepBuilder source = {
      Builder::atEnd(body, onlyMoves ? op->location() : Location())};
  YieldOp::create(source.builder, run(source));
}

bool BodyFormula::matchesBody() const {
  StepFinder source(op->region().front());
  return findTypeError().empty() && source.endsWith(run(source));
}

bool linalg::hasImpliedBody(Operation *op) {
  return BodyFormula(op).matchesBody();
}

std::string linalg::findBodyTypeError(Operation *op) {
  return BodyFormula(op).findTypeError();
}

/// The value that `value` was converted from. The steps are limited, since a
/// body that is not verified yet may have a cycle.
static Value beforeConversions(Value value) {
  constexpr unsigned maxSteps = 8;
  for (unsigned step = 0; step != maxSteps; ++step) {
    Operation *op = value.definingOp();
    if (!op || (op->numOperands() != 1 && !isa<complex::CreateOp>(op)))
      break;
    value = op->operand(0);
  }
  return value;
}

/// If `value` is `function` of `known` and of another value, that other one.
static Value otherArgument(Value value, ScalarFunction function, Value known) {
  Operation *op = beforeConversions(value).definingOp();
  if (!op || op->numOperands() != 2 ||
      !llvm::is_contained(
          {floatOpFor(function), complexOpFor(function),
           integerOpFor(function,
                        elementTypeOrSelf(op->operand(0).type()).isInteger(1))},
          op->definition()))
    return {};
  for (unsigned side : {0, 1})
    if (beforeConversions(op->operand(side)) == known)
      return op->operand(1 - side);
  return {};
}

bool linalg::addsProductOfInputs(Block &body) {
  Value product = otherArgument(body.back().operand(0), ScalarFunction::Add,
                                body.argument(2));
  Value rhs =
      product ? otherArgument(product, ScalarFunction::Mul, body.argument(0))
              : Value();
  return rhs && beforeConversions(rhs) == body.argument(1);
}

//===----------------------------------------------------------------------===//
// Completing a new op
//===----------------------------------------------------------------------===//

Block &linalg::addBodyBlock(Region &region, ValueRange operands,
                            Location location) {
  Block &body = *region.addBlock();
  for (Value operand : operands)
    body.addArgument(elementOf(operand), location);
  return body;
}

/// Whether `op`, which is not verified yet, is sound enough to be completed.
static bool canCompleteOp(Operation *op) {
  if (isa<ElementwiseOp>(op) &&
      !isa<ElementwiseKindAttr>(op->slot(ElementwiseOp::kindSlot)))
    return false;
  unsigned windows = numWindows(*op->definition());
  return op->numRegions() == 1 &&
         op->numOperands() == numImpliedInputs(op) + 1 &&
         !llvm::is_contained(op->operands(), Value()) &&
         isValidWindowAttr(inherentAttr(op, "strides"), windows) &&
         isValidWindowAttr(inherentAttr(op, "dilations"), windows);
}

static void recordIndexingMaps(Operation *op) {
  if (std::optional<unsigned> slot = op->kind().findSlot("indexing_maps")) {
    if (!op->slot(*slot))
      op->setSlot(*slot, impliedIndexingMaps(op));
  } else if (op->definition()->structure->numLoops != 0 &&
             !op->attr(memoizedMapsName)) {
    op->setAttr(memoizedMapsName, impliedIndexingMaps(op));
  }
}

void linalg::initializeNamedOp(Operation *op) {
  if (!canCompleteOp(op))
    return;
  recordIndexingMaps(op);
  if (!op->region().empty())
    return;
  BodyFormula formula(op);
  if (formula.findTypeError().empty())
    formula.build();
}
