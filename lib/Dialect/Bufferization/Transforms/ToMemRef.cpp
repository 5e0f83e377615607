//===- ToMemRef.cpp - Clones and frees as memref ops ----------------------===//

#include "Dialect/Bufferization/Transforms/ToMemRef.h"

#include "Dialect/Arith/IR/Folding.h"
#include "Dialect/Bufferization/BufferizationPasses.h"
#include "Dialect/MemRef/IR/Shapes.h"
#include "Dialect/SCF/IR/Utils.h"
#include "cairn/Dialect/Bufferization/Ops.h"

using namespace cairn;

using Values = SmallVector<Value, 4>;

//===----------------------------------------------------------------------===//
// bufferization.clone
//===----------------------------------------------------------------------===//

/// A new buffer in `memorySpace` with the rank and the sizes of `source`, which
/// has no rank.
static Value allocateLikeUnranked(Builder &builder, Value source,
                                  Attribute memorySpace) {
  auto type =
      UnrankedMemRefType::get(elementTypeOrSelf(source.type()), memorySpace);
  Value rank = memref::RankOp::create(builder, source).result();
  Value shape =
      memref::AllocOp::create(
          builder, MemRefType::get(ShapedType::dynamic, rank.type()), rank, {})
          ->result();
  Value count =
      scf::createCountingLoop(
          builder, rank, arith::createIndex(builder, 1),
          [&](Builder &b, Value dim, MutableArrayRef<Value> product) {
            Value size = memref::DimOp::create(b, source, dim).result();
            memref::StoreOp::create(b, size, shape, dim);
            product[0] = arith::MulIOp::create(b, product[0], size)->result();
          })
          .front();
  auto flatType = MemRefType::get(ShapedType::dynamic, type.elementType(), {},
                                  type.memorySpace());
  Value flat = memref::AllocOp::create(builder, flatType, count, {})->result();
  Value copy = memref::ReshapeOp::create(builder, type, flat, shape).result();
  memref::DeallocOp::create(builder, shape);
  return copy;
}

/// A new buffer with the sizes of `source`, and the offset and the strides that
/// `type` states. Each other stride steps over all that comes after it.
static Value allocateWithLayout(Builder &builder, Value source,
                                MemRefType type) {
  memref::Strides stated = *memref::Strides::of(type);
  Values sizes = memref::createSizes(builder, source);
  SmallVector<FoldResult> strides(sizes.size());
  Value extent = arith::createIndex(builder, 1);
  for (bool isStated : {true, false}) {
    for (size_t dim = sizes.size(); dim-- != 0;) {
      if (ShapedType::isStatic(stated.strides[dim]) != isStated)
        continue;
      Value stride =
          isStated ? arith::createIndex(builder, stated.strides[dim]) : extent;
      strides[dim] = stride;
      Value span = arith::MulIOp::create(builder, sizes[dim], stride)->result();
      extent = arith::AddIOp::create(builder, extent, span)->result();
    }
  }
  Value offset =
      arith::createIndex(builder, std::max<int64_t>(stated.offset, 0));
  extent = arith::AddIOp::create(builder, extent, offset)->result();
  auto flatType = MemRefType::get(ShapedType::dynamic, type.elementType(), {},
                                  type.memorySpace());
  Value flat = memref::AllocOp::create(builder, flatType, extent, {})->result();
  return memref::reinterpretAs(
      builder, type, flat, offset,
      SmallVector<FoldResult>(sizes.begin(), sizes.end()), strides);
}

Expanded bufferization::expandClone(Operation *op) {
  Builder builder(op);
  Value source = op->operand(0), copy;
  Type wanted = op->result().type();
  Attribute memorySpace = cast<BaseMemRefType>(wanted).memorySpace();
  if (auto type = dyn_cast<MemRefType>(source.type())) {
    auto ranked = dyn_cast<MemRefType>(wanted);
    std::optional<memref::Strides> stated =
        memref::Strides::of(ranked ? ranked : type.withLayout({}));
    if (!stated || llvm::any_of(stated->strides, [](int64_t stride) {
          return ShapedType::isStatic(stride) && stride < 0;
        })) {
      op->emitOpError() << "cannot make a new buffer of type " << wanted;
      return Expanded::Failed;
    }
    type = MemRefType::get(type.shape(), type.elementType(), {}, memorySpace);
    copy = ranked && !ranked.hasIdentityLayout() &&
                   !memref::isCastAlwaysValid(type, ranked)
               ? allocateWithLayout(builder, source, ranked)
               : memref::AllocOp::create(
                     builder, type, memref::createDynamicSizes(builder, source),
                     {})
                     ->result();
  } else {
    copy = allocateLikeUnranked(builder, source, memorySpace);
  }
  copy = memref::castTo(builder, copy, wanted);
  memref::CopyOp::create(builder, source, copy);
  op->replaceWith(copy);
  return Expanded::Yes;
}

//===----------------------------------------------------------------------===//
// bufferization.dealloc
//===----------------------------------------------------------------------===//

namespace {

/// Builds a map from the address of a buffer to a bit, which starts clear.
class AddressSet {
public:
  /// `capacity` bounds the number of insertions.
  AddressSet(Builder &builder, size_t capacity);

  /// Sets the bit of `address` if `condition` holds.
  void insert(Value address, Value condition);
  Value contains(Value address);

private:
  /// Up to so many entries, comparing with each is quicker than hashing.
  static constexpr size_t maxListed = 8;

  template <typename OpT, typename... Operands>
  Value apply(Builder &b, Operands... operands) {
    return OpT::create(b, operands...)->result();
  }
  Value findSlot(Value address);

  Builder &builder;
  SmallVector<std::pair<Value, Value>, maxListed> listed;
  /// An open hash table of addresses, and whether each of its slots is taken.
  Value keys, isTaken;
};

} // namespace

AddressSet::AddressSet(Builder &builder, size_t capacity) : builder(builder) {
  if (capacity <= maxListed)
    return;
  auto size = int64_t(llvm::PowerOf2Ceil(2 * capacity));
  Value no =
      arith::createInt(builder, IntegerType::get(builder.context(), 1), 0);
  Value zero = arith::createIndex(builder, 0);
  keys = memref::AllocaOp::create(builder, MemRefType::get(size, zero.type()),
                                  {}, {})
             ->result();
  isTaken = memref::AllocaOp::create(builder, MemRefType::get(size, no.type()),
                                     {}, {})
                ->result();
  Builder inside = builder;
  Values slot = scf::enterLoopNest(inside, arith::createIndex(builder, size));
  memref::StoreOp::create(inside, zero, keys, slot);
  memref::StoreOp::create(inside, no, isTaken, slot);
}

/// The slot that holds `address`, or else the free one where it would go.
Value AddressSet::findSlot(Value address) {
  Type index = address.type();
  int64_t size = cast<MemRefType>(keys.type()).dimSize(0);
  // A prime spreads addresses, whatever their alignment.
  Value start = apply<arith::RemUIOp>(builder, address,
                                      arith::createIndex(builder, 1000003));
  auto loop = scf::WhileOp::create(builder, index, start);
  Builder b = Builder::atEnd(*loop.before().addBlock(), builder.location());
  Value tried = b.block()->addArgument(index, b.location());
  Value slot = apply<arith::AndIOp>(b, tried, arith::createIndex(b, size - 1));
  Value differs = apply<arith::CmpIOp>(b, apply<memref::LoadOp>(b, keys, slot),
                                       address, arith::CmpIPredicate::ne);
  scf::ConditionOp::create(
      b,
      apply<arith::AndIOp>(b, apply<memref::LoadOp>(b, isTaken, slot), differs),
      slot);
  b.setInsertionPointToEnd(*loop.after().addBlock());
  Value taken = b.block()->addArgument(index, b.location());
  scf::YieldOp::create(
      b, apply<arith::AddIOp>(b, taken, arith::createIndex(b, 1)));
  return loop->result();
}

void AddressSet::insert(Value address, Value condition) {
  if (!keys)
    return listed.push_back({address, condition});
  Value slot = findSlot(address);
  Value before = apply<memref::LoadOp>(builder, isTaken, slot);
  memref::StoreOp::create(builder, address, keys, slot);
  memref::StoreOp::create(
      builder, apply<arith::OrIOp>(builder, before, condition), isTaken, slot);
}

Value AddressSet::contains(Value address) {
  if (keys)
    return apply<memref::LoadOp>(builder, isTaken, findSlot(address));
  Value found;
  for (auto [other, condition] : listed) {
    Value same =
        apply<arith::CmpIOp>(builder, other, address, arith::CmpIPredicate::eq);
    if (!arith::isAllOnes(constantValue(condition)))
      same = apply<arith::AndIOp>(builder, same, condition);
    found = found ? apply<arith::OrIOp>(builder, found, same) : same;
  }
  return found ? found
               : arith::createInt(builder,
                                  IntegerType::get(builder.context(), 1), 0);
}

static void freeIf(Builder &builder, Value condition, Value memref) {
  if (arith::isAllOnes(constantValue(condition)))
    memref::DeallocOp::create(builder, memref);
  else
    scf::createIf(builder, condition, {},
                  [&](Builder &b, MutableArrayRef<Value>) {
                    memref::DeallocOp::create(b, memref);
                  });
}

static Values addressesOf(Builder &builder, ValueRange memrefs) {
  Values addresses;
  for (Value memref : memrefs)
    addresses.push_back(
        memref::ExtractAlignedPointerAsIndexOp::create(builder, memref)
            ->result());
  return addresses;
}

/// Builds `count` flags with `build`. The hash tables that it makes end with
/// it, so that they do not pile up on the stack in a loop of branches.
static Values withOwnStack(const Builder &builder, size_t count,
                           function_ref<Values(Builder &)> build) {
  auto scope = memref::AllocaScopeOp::create(
      builder,
      SmallVector<Type>(count, IntegerType::get(builder.context(), 1)));
  Builder inside =
      Builder::atEnd(*scope->region().addBlock(), builder.location());
  Values results = build(inside);
  memref::AllocaScopeReturnOp::create(inside, results);
  if (scf::ownsStackBuffers(scope))
    return {scope->results().begin(), scope->results().end()};
  scf::replaceWithRegion(scope, scope->region());
  return results;
}

/// `condition`, unless `set` has `address`. Afterwards it has, if that holds.
static Value claim(Builder &builder, AddressSet &set, Value address,
                   Value condition) {
  Value yes = arith::createInt(builder, condition.type(), 1);
  Value isFree =
      arith::XOrIOp::create(builder, set.contains(address), yes)->result();
  set.insert(address, condition);
  return arith::AndIOp::create(builder, isFree, condition)->result();
}

SmallVector<Value> bufferization::keepFirstOwners(Builder &builder,
                                                  ValueRange buffers,
                                                  ValueRange flags) {
  if (buffers.size() < 2)
    return {flags.begin(), flags.end()};
  return SmallVector<Value>(
      withOwnStack(builder, flags.size(), [&](Builder &b) {
        AddressSet owned(b, buffers.size());
        Values kept;
        for (auto [address, flag] :
             llvm::zip_equal(addressesOf(b, buffers), flags))
          kept.push_back(claim(b, owned, address, flag));
        return kept;
      }));
}

Expanded bufferization::expandDealloc(Operation *operation) {
  DeallocOp op(operation);
  Builder builder(op);
  if (op.memrefs().size() == 1 && op.retained().empty()) {
    freeIf(builder, op.conditions()[0], op.memrefs()[0]);
    op.erase();
    return Expanded::Yes;
  }
  op.replaceWith(withOwnStack(builder, op->numResults(), [&](Builder &b) {
    Values listed = addressesOf(b, op.memrefs()),
           retained = addressesOf(b, op.retained()), results;
    if (!retained.empty()) {
      AddressSet owned(b, listed.size());
      for (auto [address, condition] : llvm::zip_equal(listed, op.conditions()))
        owned.insert(address, condition);
      for (Value address : retained)
        results.push_back(owned.contains(address));
    }
    Value yes = arith::createInt(b, IntegerType::get(op.context(), 1), 1);
    AddressSet spared(b, listed.size() + retained.size());
    for (Value address : retained)
      spared.insert(address, yes);
    for (auto [memref, address, condition] :
         llvm::zip_equal(op.memrefs(), listed, op.conditions()))
      freeIf(b, claim(b, spared, address, condition), memref);
    return results;
  }));
  return Expanded::Yes;
}

LogicalResult cairn::runBufferizationLowerDeallocations(
    PassContext &pass, const BufferizationLowerDeallocationsOptions &) {
  return runExpansion(
      pass.op(), "lower-dealloc",
      [](Operation *op) { return isa<bufferization::DeallocOp>(op); },
      bufferization::expandDealloc);
}

LogicalResult cairn::runConvertBufferizationToMemRef(
    PassContext &pass, const ConvertBufferizationToMemRefOptions &) {
  using namespace bufferization;
  return runExpansion(
      pass.op(), "bufferization-to-memref",
      [](Operation *op) { return isa<CloneOp, DeallocOp>(op); },
      [](Operation *op) {
        return isa<CloneOp>(op) ? expandClone(op) : expandDealloc(op);
      });
}
