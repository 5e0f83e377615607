//===- Unranked.cpp - Descriptors whose rank is not known -----------------===//

#include "Conversion/Unranked.h"

#include "cairn/Dialect/Arith/Ops.h"
#include "cairn/Dialect/Func/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"

using namespace cairn;

StoredDescriptor::StoredDescriptor(Lowering &lowering, UnrankedFields fields,
                                   BaseMemRefType type)
    : l(lowering), fields(fields), bufferPointer(l.types().pointerType(type)) {}

Value StoredDescriptor::alignedAddress() const {
  return advance(l, fields.descriptor, bufferPointer, 1);
}

Value StoredDescriptor::offsetAddress() const {
  return advance(l, fields.descriptor, bufferPointer, 2);
}

Value StoredDescriptor::sizeAddress(IndexValue dim) const {
  Value base = offsetAddress();
  return advance(l, base, l.indexType(), add(l, dim, 1));
}

Value StoredDescriptor::strideAddress(IndexValue dim) const {
  return sizeAddress(add(l, dim, fields.rank));
}

Value StoredDescriptor::loadAllocated() const {
  return l.emitTentatively<LLVM::LoadOp>(bufferPointer, allocatedAddress());
}

Value StoredDescriptor::loadAligned() const {
  return l.emitTentatively<LLVM::LoadOp>(bufferPointer, alignedAddress());
}

Value StoredDescriptor::loadIndex(Value address) const {
  return l.emitTentatively<LLVM::LoadOp>(l.indexType(), address);
}

MemRefFields StoredDescriptor::load(MemRefType type) const {
  return unpack(
      l, type,
      l.emitTentatively<LLVM::LoadOp>(l.convert(type), fields.descriptor));
}

static int64_t indexBytes(Lowering &l) {
  return int64_t(footprintOf(l.indexType()).size);
}

IndexValue cairn::descriptorBytes(Lowering &l, IndexValue rank) {
  auto pointerBytes = int64_t(footprintOf(l.pointerType()).size);
  return add(l, multiply(l, rank, 2 * indexBytes(l)),
             2 * pointerBytes + indexBytes(l));
}

/// Whether the value could still be wanted when its definition next runs.
static bool mayBeKept(Lowering &l, Value value, unsigned selectsLeft = 4) {
  return llvm::any_of(value.users(), [&](Operation *user) {
    if (user->hasTrait(Trait::Call) || isa<func::ReturnOp>(user))
      return false;
    if (user->numSuccessors() != 0)
      return !blocksOwnDescriptors(l);
    if (isa<arith::SelectOp>(user))
      return selectsLeft == 0 || mayBeKept(l, user->result(), selectsLeft - 1);
    return !user->isRegistered() ||
           user->definition()->dialect != &memref::dialect ||
           user->hasTrait(Trait::Terminator) || isa<memref::StoreOp>(user);
  });
}

Value cairn::allocateDescriptor(Lowering &l, Value result, IndexValue rank) {
  // Words of 64 bits, which are aligned for pointers.
  Type word = IntegerType::get(l.context(), 64);
  auto wordsFor = [&](IndexValue dims) {
    int64_t perIndex = (indexBytes(l) + 7) / 8;
    return add(l, multiply(l, dims, 2 * perIndex), 2 + perIndex);
  };
  auto allocateHere = [&](Value words) {
    return l.emit<LLVM::AllocaOp>(l.pointerType(), words, word);
  };
  Block *block = result.parentBlock();
  bool runsOnce =
      block->isEntry() && block->parentOp()->hasTrait(Trait::Function);
  if (runsOnce || mayBeKept(l, result))
    return allocateHere(materialize(l, wordsFor(rank)));
  if (rank.isConstant())
    return l.stackSlot(word, wordsFor(rank).constant());

  // One slot serves every likely rank; the alloca for the others is then empty.
  constexpr int64_t likelyRanks = 16;
  Value slot = l.stackSlot(word, wordsFor(likelyRanks).constant());
  Value fits = l.emit<LLVM::ICmpOp>(rank.value(), materialize(l, likelyRanks),
                                    LLVM::ICmpPredicate::sle);
  Value none = materialize(l, 0);
  Value larger =
      allocateHere(l.emit<LLVM::SelectOp>(fits, none, wordsFor(rank).value()));
  return l.emit<LLVM::SelectOp>(fits, slot, larger);
}

UnrankedFields cairn::copyToStack(Lowering &l, Value result,
                                  UnrankedFields fields) {
  Value copy = allocateDescriptor(l, result, fields.rank);
  LLVM::MemcpyOp::create(l.builder(), copy, fields.descriptor,
                         materialize(l, descriptorBytes(l, fields.rank)),
                         false);
  return {fields.rank, copy};
}

MemRefFields cairn::pointersOf(Lowering &l, Value memref) {
  if (isa<MemRefType>(memref.type())) {
    MemRefFields fields = l.memref(memref);
    return {fields.allocated, fields.aligned};
  }
  StoredDescriptor stored(l, memref);
  return {stored.loadAllocated(), stored.loadAligned()};
}
