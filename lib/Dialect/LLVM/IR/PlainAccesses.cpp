//===- PlainAccesses.cpp - Loads, stores and allocas as slots -------------===//

#include "Dialect/LLVM/IR/Types.h"
#include "cairn/IR/InterfaceTable.h"
#include "cairn/Interfaces/Accesses.h"
#include "cairn/Interfaces/Constants.h"
#include "cairn/Rewrite/NamedRewrite.h"

#include <map>

using namespace cairn;

template <typename OpT>
static std::optional<PlainAccess> describePointerAccess(Operation *op) {
  if (OpT(op).volatile_() || OpT(op).ordering() != LLVM::Ordering::notAtomic)
    return std::nullopt;
  return PlainAccess{&op->opOperands().back(),
                     op->numResults() == 0 ? &op->opOperand(0) : nullptr};
}

static Type typeInLLVMAlloca(Operation *op) {
  LLVM::AllocaOp slot(op);
  return constantInt(slot.count()).value_or(0) == 1 ? slot.elemType() : Type();
}

static Value createUndef(Builder &builder, Type type) {
  return LLVM::UndefOp::create(builder, type)->result();
}

/// Whether all that is done through `pointer` stays within one value of `type`.
static bool staysWithin(Value pointer, Type type, unsigned depth);

/// The type of the member that `user` takes the address of, if it names one of
/// `type` by constants, and its uses stay within that. Otherwise null.
static Type addressedMember(Operation *user, Type type, unsigned depth) {
  auto gep = dyn_cast<LLVM::GEPOp>(user);
  if (!gep || gep.elemType() != type || !gep.dynamicIndices().empty() ||
      gep.rawConstantIndices().size() < 2 || gep.rawConstantIndices()[0] != 0)
    return {};
  Type member = LLVM::memberType(
      type, SmallVector<int64_t, 4>(gep.rawConstantIndices().drop_front()));
  return member && staysWithin(gep->result(), member, depth + 1) ? member
                                                                 : Type();
}

static bool staysWithin(Value pointer, Type type, unsigned depth) {
  constexpr unsigned maxDepth = 8;
  return depth <= maxDepth && llvm::all_of(pointer.uses(), [&](OpOperand &use) {
           return plainAccessThrough(use, type) ||
                  addressedMember(use.owner(), type, depth);
         });
}

/// The new slots have the alignment of their types, so accesses may claim no
/// more.
static void dropAlignments(Value pointer) {
  for (Operation *user : pointer.users()) {
    if (isa<LLVM::GEPOp>(user))
      dropAlignments(user->result());
    else if (user->attr("alignment"))
      user->setAttr("alignment", IntegerAttr::getI64(user->context(), 1));
  }
}

static void splitLLVMAlloca(Operation *op,
                            SmallVectorImpl<Operation *> &parts) {
  Type type = typeInLLVMAlloca(op);
  if (!type || !op->hasUses() ||
      !llvm::all_of(op->result().users(), [&](Operation *user) {
        return addressedMember(user, type, 0);
      }))
    return;
  NamedRewrite rewrite(op, "split-slot");
  if (!rewrite)
    return;
  dropAlignments(op->result());
  std::map<int64_t, SmallVector<LLVM::GEPOp, 2>> byMember;
  for (Operation *user : op->result().users())
    byMember[LLVM::GEPOp(user).rawConstantIndices()[1]].emplace_back(user);
  for (const auto &[position, users] : byMember) {
    Type member = LLVM::memberType(type, position);
    parts.push_back(LLVM::AllocaOp::create(Builder(op), op->result().type(),
                                           op->operand(0), member));
    for (LLVM::GEPOp gep : users) {
      SmallVector<int32_t, 4> rest(gep.rawConstantIndices().drop_front());
      rest.front() = 0;
      gep.replaceWith(
          rest.size() == 1
              ? parts.back()
              : LLVM::GEPOp::create(Builder(gep), gep->result().type(),
                                    parts.back()->result(), {}, member, rest)
                    .operation());
    }
  }
  op->erase();
}

namespace cairn {
void attachLLVMPlainAccesses(InterfaceTable &table) {
  table.attach(LLVM::LoadOp::definition,
               LoadOrStore{describePointerAccess<LLVM::LoadOp>});
  table.attach(LLVM::StoreOp::definition,
               LoadOrStore{describePointerAccess<LLVM::StoreOp>});
  table.attach(LLVM::AllocaOp::definition,
               StackSlot{typeInLLVMAlloca, createUndef, splitLLVMAlloca});
}
} // namespace cairn
