//===- ToGeneric.cpp - Turns other ops on tensors into linalg ops ---------===//

#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/Linalg/LinalgPasses.h"
#include "Dialect/Linalg/Transforms/Transforms.h"
#include "Dialect/Tensor/IR/Utils.h"
#include "Dialect/Utils/Slice.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;
using namespace cairn::linalg;

bool linalg::isElementwiseOnTensors(Operation *op) {
  return op->hasTrait(Trait::Elementwise) &&
         isa<RankedTensorType>(op->result().type()) &&
         llvm::none_of(op->operandTypes(), llvm::IsaPred<UnrankedTensorType>);
}

GenericOp linalg::convertToGeneric(Operation *op, bool reusesOperands) {
  Builder builder(op);
  Value model = *llvm::find_if(
      op->operands(), [](Value value) { return isIndexed(value.type()); });
  unsigned rank = shapeOf(model).size();
  SmallVector<Value, 2> inits;
  SmallVector<Type, 2> scalarTypes;
  for (Type type : op->resultTypes()) {
    scalarTypes.push_back(elementTypeOrSelf(type));
    auto same = llvm::find_if(
        op->operands(), [&](Value value) { return value.type() == type; });
    if (reusesOperands && same != op->operands().end()) {
      inits.push_back(*same);
      continue;
    }
    SmallVector<Value, 4> sizes;
    for (auto [dim, size] : llvm::enumerate(cast<ShapedType>(type).shape()))
      if (ShapedType::isDynamic(size))
        sizes.push_back(arith::createIndexValue(
            builder, tensor::createSize(builder, model, dim)));
    inits.push_back(tensor::EmptyOp::create(builder, type, sizes).result());
  }
  SmallVector<AffineMap, 4> maps;
  for (Value operand : op->operands())
    maps.push_back(
        AffineMap::minorIdentity(op->context(), rank, shapeOf(operand).size()));
  maps.append(inits.size(), AffineMap::identity(op->context(), rank));
  GenericOp generic =
      createGeneric(builder, op->operands(), inits, maps,
                    SmallVector<IteratorType, 4>(rank, IteratorType::parallel),
                    [&](Builder &inside, ValueRange elements) {
                      Operation *scalar = inside.insert(op->cloneWithoutRegions(
                          elements.drop_back(inits.size()), scalarTypes));
                      YieldOp::create(inside, scalar->results());
                    });
  op->replaceWith(generic);
  return generic;
}

static Expanded decomposePad(Operation *op) {
  tensor::PadOp pad(op);
  Builder builder(pad);
  SmallVector<Value, 4> sizes;
  for (auto [dim, size] : llvm::enumerate(pad.type().shape()))
    if (ShapedType::isDynamic(size))
      sizes.push_back(arith::createIndexValue(
          builder,
          tensor::createSize(builder, *resultSize(pad.result(), dim))));
  Value border = tensor::uniformPaddingValue(pad);
  if (border) {
    if (border.parentBlock() == &pad.body().front())
      border.definingOp()->moveBefore(pad);
    Value empty = tensor::EmptyOp::create(builder, pad.type(), sizes).result();
    border = FillOp::create(builder, empty.type(), border, empty)->result();
  } else {
    auto generate = tensor::GenerateOp::create(builder, pad.type(), sizes);
    generate.body().takeBody(pad.body());
    border = generate.result();
  }
  Slice inner = {tensor::lowPadding(pad),
                 MixedList(tensor::createSizes(builder, pad.source())),
                 {SmallVector<int64_t, 4>(pad.type().rank(), 1), {}}};
  pad.replaceWith(
      inner.create<tensor::InsertSliceOp>(builder, pad.source(), border));
  return Expanded::Yes;
}

LogicalResult cairn::runConvertElementwiseToLinalg(
    PassContext &pass, const ConvertElementwiseToLinalgOptions &) {
  return expandOps(pass.op(), [](Operation *op) {
    if (!isElementwiseOnTensors(op))
      return Expanded::No;
    NamedRewrite rewrite(op, "elementwise-to-generic", NamedRewrite::Required);
    convertToGeneric(op, /*reusesOperands=*/true);
    return Expanded::Yes;
  });
}

LogicalResult
cairn::runConvertTensorToLinalg(PassContext &pass,
                                const ConvertTensorToLinalgOptions &) {
  // The body of a `tensor.generate` would also run for the inner elements.
  auto canDecompose = [](Operation *op) {
    auto pad = dyn_cast<tensor::PadOp>(op);
    auto isNegative = [](int64_t n) {
      return ShapedType::isStatic(n) && n < 0;
    };
    return pad && llvm::none_of(pad.staticLow(), isNegative) &&
           llvm::none_of(pad.staticHigh(), isNegative) &&
           llvm::all_of(pad.body().front(), [](Operation &step) {
             return hasNoEffects(&step) && isSpeculatable(&step);
           });
  };
  return runExpansion(pass.op(), "decompose-pad", canDecompose, decomposePad);
}

LogicalResult
cairn::runLinalgGeneralizeNamedOps(PassContext &pass,
                                   const LinalgGeneralizeNamedOpsOptions &) {
  return runExpansion(
      pass.op(), "generalize",
      [](Operation *op) {
        return isa<StructuredOp>(op) && !isa<GenericOp>(op);
      },
      [](Operation *op) {
        generalize(StructuredOp(op));
        return Expanded::Yes;
      });
}
