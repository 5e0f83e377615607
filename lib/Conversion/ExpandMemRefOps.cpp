//===- ExpandMemRefOps.cpp - Realloc and reshape, spelt out ---------------===//

#include "Conversion/ConversionPasses.h"
#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/MemRef/IR/Shapes.h"
#include "cairn/Dialect/SCF/Ops.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;
using namespace cairn::memref;

/// A new buffer that starts with all of the old one.
static Value grow(Builder builder, ReallocOp realloc, FoldResult oldSize,
                  bool freesSource) {
  Value size = realloc.dynamicResultSize();
  Value grown = AllocOp::create(builder, realloc.type(),
                                size ? ValueRange(size) : ValueRange(),
                                ValueRange(), realloc.alignment())
                    .memref();
  // A subview may not start at the end of a buffer, even an empty one.
  if (realloc.type().dimSize(0) != 0 && constantInt(oldSize) != 0) {
    Slice slice{{0, {}}, MixedList(oldSize), {1, {}}};
    Value start =
        slice
            .create<SubViewOp>(builder, inferSubViewType(realloc.type(), slice),
                               grown)
            .result();
    CopyOp::create(builder, realloc.source(), start);
  }
  if (freesSource)
    DeallocOp::create(builder, realloc.source());
  return grown;
}

static Value shrink(Builder builder, ReallocOp realloc, FoldResult newSize) {
  return reinterpretAs(builder, realloc.type(), realloc.source(), FoldResult(),
                       newSize, FoldResult());
}

static void expandRealloc(ReallocOp realloc, bool freesSource) {
  Builder builder(realloc);
  Context &context = realloc.context();
  MemRefType oldType = realloc.sourceType(), newType = realloc.type();
  FoldResult oldSize, newSize = realloc.dynamicResultSize();
  if (oldType.hasStaticShape())
    oldSize = IntegerAttr::getIndex(context, oldType.dimSize(0));
  else
    oldSize =
        DimOp::create(builder, realloc.source(), arith::createIndex(builder, 0))
            .result();
  if (newType.hasStaticShape())
    newSize = IntegerAttr::getIndex(context, newType.dimSize(0));

  if (oldType.hasStaticShape() && newType.hasStaticShape())
    return realloc.replaceWith(
        oldType.dimSize(0) < newType.dimSize(0)
            ? grow(builder, realloc, oldSize, freesSource)
            : shrink(builder, realloc, newSize));

  Value before = arith::createIndexValue(builder, oldSize);
  Value after = arith::createIndexValue(builder, newSize);
  Value grows =
      arith::CmpIOp::create(builder, before, after, arith::CmpIPredicate::ult)
          .result();
  auto choice = scf::IfOp::create(builder, Type(newType), grows);
  builder.setInsertionPointToEnd(*choice->region(0).addBlock());
  scf::YieldOp::create(builder, grow(builder, realloc, oldSize, freesSource));
  builder.setInsertionPointToEnd(*choice->region(1).addBlock());
  scf::YieldOp::create(builder, shrink(builder, realloc, newSize));
  realloc.replaceWith(choice);
}

LogicalResult cairn::runExpandRealloc(PassContext &pass,
                                      const ExpandReallocOptions &options) {
  pass.op()->walk<ReallocOp>([&](ReallocOp realloc) {
    NamedRewrite rewrite(realloc, "expand-realloc", NamedRewrite::Required);
    expandRealloc(realloc, options.emitDeallocs);
  });
  return success();
}

static void expandReshape(ReshapeOp reshape, MemRefType type) {
  Builder builder(reshape);
  SmallVector<FoldResult> sizes;
  for (auto [dim, size] : llvm::enumerate(type.shape())) {
    if (ShapedType::isStatic(size))
      sizes.push_back(IntegerAttr::getIndex(builder.context(), size));
    else
      sizes.push_back(
          loadSize(builder, reshape.shape(), arith::createIndex(builder, dim)));
  }
  reshape.replaceWith(reinterpretAs(builder, type, reshape.source(),
                                    FoldResult(), sizes,
                                    contiguousStrides(builder, sizes)));
}

LogicalResult cairn::runMemRefExpand(PassContext &pass,
                                     const MemRefExpandOptions &) {
  pass.op()->walk<ReshapeOp>([](ReshapeOp reshape) {
    auto type = dyn_cast<MemRefType>(reshape.type());
    auto source = cast<BaseMemRefType>(reshape.source().type());
    if (!type || type.memorySpace() != source.memorySpace())
      return;
    NamedRewrite rewrite(reshape, "expand-reshape", NamedRewrite::Required);
    expandReshape(reshape, type);
  });
  return success();
}
