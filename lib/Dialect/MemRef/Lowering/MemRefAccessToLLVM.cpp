//===- MemRefAccessToLLVM.cpp - Lowers accesses and globals ---------------===//

#include "Conversion/Descriptors/Unranked.h"
#include "Dialect/MemRef/IR/Arenas.h"
#include "Dialect/MemRef/Lowering/MemRefToLLVM.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/IR/SymbolTable.h"

using namespace cairn;

template <typename OpT>
static Value addressOf(Lowering &l, OpT op) {
  return elementAddress(l, op.memref(), op.indices(), /*isInBounds=*/true);
}

template <typename OpT>
static OpT withAliasScopesOf(Operation *original, OpT access) {
  if (original->discardableDict()) {
    access.setAliasScopesAttr(
        original->attrOfType<ArrayAttr>(memref::aliasScopesName));
    access.setNoaliasScopesAttr(
        original->attrOfType<ArrayAttr>(memref::noAliasScopesName));
  }
  return access;
}

static LogicalResult lowerLoad(Lowering &l, memref::LoadOp op) {
  auto load =
      LLVM::LoadOp::create(l.builder(), l.convert(op.type()), addressOf(l, op),
                           op.alignment(), op.nontemporal());
  return l.replace(op, withAliasScopesOf(op, load).result());
}

static LogicalResult lowerStore(Lowering &l, memref::StoreOp op) {
  Value value = l.operand(op.value());
  auto store = LLVM::StoreOp::create(l.builder(), value, addressOf(l, op),
                                     op.alignment(), op.nontemporal());
  op.replaceWith(withAliasScopesOf(op, store));
  return success();
}

static LogicalResult lowerPrefetch(Lowering &l, memref::PrefetchOp op) {
  op.replaceWith(LLVM::PrefetchOp::create(
      l.builder(), elementAddress(l, op.memref(), op.indices()), op.isWrite(),
      op.localityHint(), op.isDataCache()));
  return success();
}

//===----------------------------------------------------------------------===//
// Atomics
//===----------------------------------------------------------------------===//

static bool canBeAtomic(Lowering &l, Type type) {
  return l.convert(type) == type && type.bitWidth() >= 8 &&
         llvm::isPowerOf2_32(type.bitWidth());
}

/// Applies `update` until it has done so undisturbed. Returns the old value.
static Value updateAtomically(Lowering &l, Operation *op, Value address,
                              function_ref<Value(Value)> update) {
  // Only integers can be compared and exchanged.
  Type type = op->result().type();
  Type bits = IntegerType::get(l.context(), type.bitWidth());
  Type flag = IntegerType::get(l.context(), 1);
  auto reinterpret = [&](Value value, Type to) {
    return value.type() == to ? value : l.emit<LLVM::BitcastOp>(to, value);
  };

  Value first = l.emit<LLVM::LoadOp>(bits, address, type.bitWidth() / 8, false,
                                     false, LLVM::Ordering::monotonic);
  LocalControlFlow flow(l, op, type);
  Block *attempt = flow.addBlock(bits);
  flow.branch(attempt, first);
  flow.enter(attempt);
  Value old = reinterpret(attempt->argument(0), type);
  Value updated = reinterpret(update(old), bits);
  Value outcome = l.emit<LLVM::CmpXchgOp>(
      LLVM::structType(l.context(), {bits, flag}), address,
      attempt->argument(0), updated, LLVM::Ordering::acqRel,
      LLVM::Ordering::monotonic);
  Value found = l.emit<LLVM::ExtractValueOp>(bits, outcome, int64_t(0));
  Value isDone = l.emit<LLVM::ExtractValueOp>(flag, outcome, int64_t(1));
  flow.branchIf(isDone, flow.exit(), attempt, old, found);
  return flow.finish()[0];
}

/// Empty if LLVM has no instruction for it.
static std::optional<LLVM::AtomicKind> convertKind(arith::AtomicRMWKind kind) {
  using From = arith::AtomicRMWKind;
  using To = LLVM::AtomicKind;
  static constexpr std::pair<From, To> kinds[] = {
      {From::addf, To::fadd},         {From::addi, To::add},
      {From::andi, To::bitAnd},       {From::assign, To::xchg},
      {From::maximumf, To::fmaximum}, {From::maxnumf, To::fmax},
      {From::maxs, To::max},          {From::maxu, To::umax},
      {From::minimumf, To::fminimum}, {From::minnumf, To::fmin},
      {From::mins, To::min},          {From::minu, To::umin},
      {From::ori, To::bitOr},         {From::xori, To::bitXor}};
  for (auto [from, to] : kinds)
    if (from == kind)
      return to;
  return std::nullopt;
}

static LogicalResult lowerAtomicRMW(Lowering &l, memref::AtomicRMWOp op) {
  if (!canBeAtomic(l, op.type()))
    return failure();
  Value address = addressOf(l, op), value = op.value();
  if (std::optional<LLVM::AtomicKind> kind = convertKind(op.kind()))
    return l.replace(op, l.emit<LLVM::AtomicRMWOp>(address, value, *kind,
                                                   LLVM::Ordering::acqRel));
  return l.replace(op, updateAtomically(l, op, address, [&](Value old) {
                     return op.kind() == arith::AtomicRMWKind::mulf
                                ? l.emit<LLVM::FMulOp>(old, value)
                                : l.emit<LLVM::MulOp>(old, value);
                   }));
}

static LogicalResult lowerGenericAtomicRMW(Lowering &l,
                                           memref::GenericAtomicRMWOp op) {
  if (!canBeAtomic(l, op.type()))
    return failure();
  return l.replace(op,
                   updateAtomically(l, op, addressOf(l, op), [&](Value old) {
                     Block &body = op.body().front();
                     Operation &yield = body.back();
                     body.inlineInto(*l.builder().block(), nullptr, old);
                     Value updated = yield.operand(0);
                     yield.erase();
                     return updated;
                   }));
}

//===----------------------------------------------------------------------===//
// Queries
//===----------------------------------------------------------------------===//

static LogicalResult lowerDim(Lowering &l, memref::DimOp op) {
  IndexValue dim = l.index(op.index());
  if (isa<UnrankedMemRefType>(op.source().type())) {
    StoredDescriptor stored(l, op.source());
    return l.replace(op, stored.loadIndex(stored.sizeAddress(dim)));
  }
  ArrayRef<IndexValue> sizes = l.memref(op.source()).sizes;
  if (uint64_t(dim.constant()) >= sizes.size())
    return l.replace(op, l.emit<LLVM::PoisonOp>(l.indexType()));
  // A dimension that is not known starts as the first.
  Value size = materialize(l, sizes[dim.constant()]);
  for (size_t i = 1; !dim.isConstant() && i != sizes.size(); ++i) {
    Value isThis = l.emit<LLVM::ICmpOp>(dim.value(), materialize(l, int64_t(i)),
                                        LLVM::ICmpPredicate::eq);
    size = l.emit<LLVM::SelectOp>(isThis, materialize(l, sizes[i]), size);
  }
  return l.replace(op, size);
}

static LogicalResult lowerRank(Lowering &l, memref::RankOp op) {
  auto ranked = dyn_cast<MemRefType>(op.memref().type());
  return l.replace(op,
                   materialize(l, ranked ? IndexValue(int64_t(ranked.rank()))
                                         : l.unranked(op.memref()).rank));
}

static LogicalResult
lowerExtractPointer(Lowering &l, memref::ExtractAlignedPointerAsIndexOp op) {
  return l.replace(op, l.emit<LLVM::PtrToIntOp>(
                           l.indexType(), pointersOf(l, op.source()).aligned));
}

//===----------------------------------------------------------------------===//
// Globals
//===----------------------------------------------------------------------===//

static Attribute convertInitialValue(Lowering &l, Attribute value,
                                     MemRefType type) {
  // A blob has no scalar form, so it is held as an array of one.
  if (auto blob = dyn_cast<DenseResourceElementsAttr>(value);
      blob && type.rank() == 0)
    return DenseResourceElementsAttr::get(
        RankedTensorType::get(1, type.elementType()), blob.name());
  auto dense = dyn_cast<DenseElementsAttr>(value);
  if (dense && dense.elementType().isIndex() &&
      l.indexType().width() != IndexType::storageWidth) {
    SmallVector<APInt> numbers;
    for (int64_t i = 0, e = dense.isSplat() ? 1 : dense.numElements(); i != e;
         ++i)
      numbers.push_back(dense.intAt(i).sextOrTrunc(l.indexType().width()));
    value = dense = DenseElementsAttr::get(
        dense.type().withElementType(l.indexType()), numbers);
  }
  return dense && type.rank() == 0 ? dense.element(0) : value;
}

/// The initial value of a global is laid out without gaps.
static bool suitsGlobal(MemRefType type) {
  return type.canonicalizeStridedLayout().hasIdentityLayout();
}

static LogicalResult lowerGlobal(Lowering &l, memref::GlobalOp op) {
  MemRefType type = op.type();
  if (!l.convert(type) || !suitsGlobal(type))
    return failure();
  Type storage = l.convert(type.elementType());
  for (int64_t size : llvm::reverse(type.shape()))
    storage = LLVM::arrayType(storage, size);
  if (type.rank() == 0 && isa<DenseResourceElementsAttr>(op.initialValue()))
    storage = LLVM::arrayType(storage, 1);
  if (l.layoutOf(storage).size > INT64_MAX)
    return l.emitError(op) << "has a size in bytes that overflows";

  bool isUninitialized = isa<UnitAttr>(op.initialValue());
  Builder builder(op);
  auto global = LLVM::GlobalOp::create(
      builder, op.symName(), storage,
      symbolVisibility(op) == Visibility::Public ? LLVM::Linkage::external
                                                 : LLVM::Linkage::private_,
      isUninitialized ? Attribute()
                      : convertInitialValue(l, op.initialValue(), type),
      op.constant(), *type.memorySpaceAsInt());
  // LLVM would honour less than the elements need, which their loads assume.
  if (std::optional<int64_t> alignment = op.alignment())
    global.setAlignment(
        std::max<int64_t>(*alignment, l.layoutOf(storage).alignment));
  if (isUninitialized) {
    builder.setInsertionPointToEnd(*global.initializer().addBlock());
    LLVM::ReturnOp::create(builder,
                           LLVM::UndefOp::create(builder, storage).result());
  }
  op.replaceWith(global);
  return success();
}

static LogicalResult lowerGetGlobal(Lowering &l, memref::GetGlobalOp op) {
  MemRefType type = op.type();
  // The global must be lowered too, which a pass on one function cannot do.
  if (!suitsGlobal(type) || !l.canDeclare())
    return failure();
  Type pointer = l.types().pointerType(type);
  Value aligned = l.emitTentatively<LLVM::AddressOfOp>(pointer, op.name());
  // The value by which upstream's run-time library, too, knows a global.
  Value allocated =
      l.emitTentatively<LLVM::IntToPtrOp>(pointer, materialize(l, 0xdeadbeef));
  SmallVector<IndexValue, 4> sizes(type.shape().begin(), type.shape().end());
  return l.replace(op, MemRefFields{allocated, aligned, 0, sizes,
                                    contiguousStrides(l, sizes)});
}

void cairn::attachMemRefAccessLowering(InterfaceTable &table) {
  attachLowering<memref::AtomicRMWOp, lowerAtomicRMW>(table);
  attachLowering<memref::DimOp, lowerDim>(table);
  attachLowering<memref::ExtractAlignedPointerAsIndexOp, lowerExtractPointer>(
      table);
  attachLowering<memref::GenericAtomicRMWOp, lowerGenericAtomicRMW>(table);
  attachLowering<memref::GetGlobalOp, lowerGetGlobal>(table);
  attachLowering<memref::GlobalOp, lowerGlobal>(table);
  attachLowering<memref::LoadOp, lowerLoad>(table);
  attachLowering<memref::PrefetchOp, lowerPrefetch>(table);
  attachLowering<memref::RankOp, lowerRank>(table);
  attachLowering<memref::StoreOp, lowerStore>(table);
}
