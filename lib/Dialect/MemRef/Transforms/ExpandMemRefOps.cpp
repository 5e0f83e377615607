//===- ExpandMemRefOps.cpp - Realloc and reshape, spelt out ---------------===//

#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/MemRef/IR/Shapes.h"
#include "Dialect/MemRef/MemRefPasses.h"
#include "cairn/Dialect/SCF/Ops.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;
using namespace cairn::memref;

/// The first `size` elements of `buffer`.
static Value prefixOf(Builder &builder, Value buffer, FoldResult size) {
  Slice slice{{0, {}}, MixedList(size), {1, {}}};
  auto type = cast<MemRefType>(buffer.type());
  return slice.create<SubViewOp>(builder, inferSubViewType(type, slice), buffer)
      .result();
}

/// A new buffer that starts with `kept` elements of the old one, which are all
/// of it if `keepsAll`.
static Value relocate(Builder builder, ReallocOp realloc, FoldResult kept,
                      bool keepsAll, bool freesSource) {
  Value size = realloc.dynamicResultSize();
  Value moved = AllocOp::create(builder, realloc.type(),
                                size ? ValueRange(size) : ValueRange(),
                                ValueRange(), realloc.alignment())
                    .memref();
  // A subview may not start at the end of a buffer, even an empty one.
  if (realloc.type().dimSize(0) != 0 && realloc.sourceType().dimSize(0) != 0 &&
      constantInt(kept) != 0) {
    Value from =
        keepsAll ? realloc.source() : prefixOf(builder, realloc.source(), kept);
    CopyOp::create(builder, from, prefixOf(builder, moved, kept));
  }
  if (freesSource)
    DeallocOp::create(builder, realloc.source());
  return moved;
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

  // A buffer that does not grow stays, unless it may lack the alignment.
  bool mustMove = realloc.alignment().has_value();
  if (oldType.hasStaticShape() && newType.hasStaticShape()) {
    bool grows = oldType.dimSize(0) < newType.dimSize(0);
    return realloc.replaceWith(grows || mustMove
                                   ? relocate(builder, realloc,
                                              grows ? oldSize : newSize, grows,
                                              freesSource)
                                   : shrink(builder, realloc, newSize));
  }

  Value before = arith::createIndexValue(builder, oldSize);
  Value after = arith::createIndexValue(builder, newSize);
  if (mustMove) {
    Value kept = arith::MinUIOp::create(builder, before, after).result();
    return realloc.replaceWith(
        relocate(builder, realloc, kept, /*keepsAll=*/false, freesSource));
  }
  Value grows =
      arith::CmpIOp::create(builder, before, after, arith::CmpIPredicate::ult)
          .result();
  auto choice = scf::IfOp::create(builder, Type(newType), grows);
  builder.setInsertionPointToEnd(*choice->region(0).addBlock());
  scf::YieldOp::create(builder, relocate(builder, realloc, oldSize,
                                         /*keepsAll=*/true, freesSource));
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
