//===- PlainAccesses.cpp - Loads, stores and allocas as slots -------------===//

#include "Dialect/Utils/Accesses.h"
#include "cairn/Dialect/Arith/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Dialect/UB/Ops.h"
#include "cairn/Interfaces/Constants.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

/// As in `mlir-opt`, a larger buffer stays whole.
static constexpr int64_t maxElementsToSplit = 16;

static Type typeInAlloca(Operation *op) {
  MemRefType type = memref::AllocaOp(op).type();
  return type.hasStaticShape() && type.numElements() == 1 ? type.elementType()
                                                          : Type();
}

/// Poison would spread where the old contents were only carried along, as when
/// a vector is filled lane by lane.
static Value createZeroOrPoison(Builder &builder, Type type) {
  Type element = elementTypeOrSelf(type);
  TypedAttr zero =
      element.isSignlessInteger() || element.isIndex() || element.isFloat()
          ? zeroAttr(type)
          : TypedAttr();
  return zero ? arith::ConstantOp::create(builder, zero)->result()
              : ub::PoisonOp::create(builder, type)->result();
}

/// The row-major position of the element that `use` accesses, if that is a
/// constant.
static std::optional<int64_t> constantPosition(OpOperand &use,
                                               MemRefType type) {
  std::optional<PlainAccess> access =
      plainAccessThrough(use, type.elementType());
  // The vector dialect cannot access the parts, which have no dimensions.
  if (!access || access->map ||
      !isa<memref::LoadOp, memref::StoreOp>(use.owner()))
    return std::nullopt;
  int64_t position = 0;
  for (auto [index, size] : llvm::zip_equal(access->indices, type.shape())) {
    std::optional<int64_t> constant = constantInt(index);
    if (!constant || *constant < 0 || *constant >= size)
      return std::nullopt;
    position = position * size + *constant;
  }
  return position;
}

static void splitAlloca(Operation *op, SmallVectorImpl<Operation *> &parts) {
  MemRefType type = memref::AllocaOp(op).type();
  if (!type.hasStaticShape() || !type.hasIdentityLayout() ||
      type.numElements() < 2 || type.numElements() > maxElementsToSplit)
    return;
  SmallVector<SmallVector<Operation *, 2>> users(type.numElements());
  for (OpOperand &use : op->result().uses()) {
    std::optional<int64_t> position = constantPosition(use, type);
    if (!position)
      return;
    users[*position].push_back(use.owner());
  }
  NamedRewrite rewrite(op, "split-slot");
  if (!rewrite)
    return;
  for (ArrayRef<Operation *> own : users) {
    if (own.empty())
      continue;
    parts.push_back(memref::AllocaOp::create(
        Builder(op),
        MemRefType::get({}, type.elementType(), {}, type.memorySpace()), {},
        {}));
    for (Operation *user : own) {
      user->spliceOperands(
          {plainAccessOf(user)->address->index(), unsigned(1 + type.rank())},
          parts.back()->result());
      user->removeAttr("alignment");
    }
  }
  op->erase();
}

namespace cairn {
void attachMemRefPlainAccesses(InterfaceTable &table) {
  attachIndexedAccess<memref::LoadOp, memref::StoreOp>(table);
  table.attach(memref::AllocaOp::definition,
               StackSlot{typeInAlloca, createZeroOrPoison, splitAlloca});
}
} // namespace cairn
