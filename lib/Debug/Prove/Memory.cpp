//===- Memory.cpp - Buffers and pointers as formulas ----------------------===//
//
// Alignment is not modelled: every block starts at a multiple of 2^48.
//
//===----------------------------------------------------------------------===//

#include "Debug/Prove/Executor.h"
#include "Dialect/LLVM/IR/Types.h"
#include "Dialect/MemRef/IR/Shapes.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/Interfaces/Accesses.h"

using namespace cairn;
using namespace cairn::prove;

/// What has been stored in a byte.
namespace {
enum ByteState : uint8_t { Untouched, Defined, Poison };
/// The lanes of a memref.
enum DescriptorField : uint8_t { Allocated, Aligned, Offset, FirstSize };
} // namespace

World::World()
    : bytes(terms.variable("(Array (_ BitVec 64) (_ BitVec 8))")),
      blockSizes(terms.variable("(Array (_ BitVec 16) (_ BitVec 64))")) {}

//===----------------------------------------------------------------------===//
// Blocks and bytes
//===----------------------------------------------------------------------===//

Term Executor::allocate(Term size, bool isOnHeap) {
  // A program that asks for more than any machine has is stopped.
  aborts = t.either(
      aborts,
      t.both(path,
             t.compare("bvule", t.number(64, int64_t(1) << (offsetBits - 1)),
                       size)));
  blocks.push_back({size, isRunning(), isOnHeap});
  return t.number(
      64, int64_t(uint64_t(firstOwnBlock + blocks.size() - 1) << offsetBits));
}

Term Executor::isLive(Term block) {
  Term live =
      t.both(t.negate(t.isZero(block)),
             t.compare("bvult", block, t.number(blockBits, firstOwnBlock)));
  for (auto [index, own] : llvm::enumerate(blocks))
    live = t.either(
        live, t.both(t.equal(block, t.number(blockBits,
                                             int64_t(firstOwnBlock + index))),
                     own.isLive));
  return live;
}

Term Executor::hasLiveHeap() {
  Term any = t.truth(false);
  for (const OwnBlock &block : blocks)
    if (block.isOnHeap)
      any = t.either(any, block.isLive);
  return any;
}

void Executor::release(Term pointer) {
  Term isOwn = t.isZero(pointer);
  for (auto [index, block] : llvm::enumerate(blocks)) {
    if (!block.isOnHeap)
      continue;
    Term isThis = t.equal(
        pointer,
        t.number(64, int64_t(uint64_t(firstOwnBlock + index) << offsetBits)));
    isOwn = t.either(isOwn, t.both(isThis, block.isLive));
    block.isLive = t.both(block.isLive, t.negate(t.both(isRunning(), isThis)));
  }
  // Freeing the caller's buffer is not followed any further.
  Term isForeign = t.both(t.negate(t.isZero(pointer)),
                          t.compare("bvult", world.blockOf(pointer),
                                    t.number(blockBits, firstOwnBlock)));
  isCutShort = t.either(isCutShort, t.both(isRunning(), isForeign));
  undefinedIf(t.negate(t.either(isOwn, isForeign)));
}

void Executor::checkAccess(Term address, uint64_t size, bool isWrite) {
  Term block = world.blockOf(address), limit = world.sizeOf(block);
  for (auto [index, own] : llvm::enumerate(blocks))
    limit = t.choose(
        t.equal(block, t.number(blockBits, int64_t(firstOwnBlock + index))),
        isWrite && own.isConstant ? t.number(64, 0) : own.size, limit);
  undefinedIf(t.negate(t.both(
      isLive(block),
      t.compare("bvule",
                t.add(world.offsetOf(address), t.number(64, int64_t(size))),
                limit))));
}

Lane Executor::readByte(Term address) {
  Term state = t.call(Terms::bitsSort(2), "select", {states, address}, 2);
  Term isOwn = t.compare("bvule", t.number(blockBits, firstOwnBlock),
                         world.blockOf(address));
  return {t.call(Terms::bitsSort(8), "select", {bytes, address}, 8),
          t.either(t.equal(state, t.number(2, Poison)),
                   t.both(isOwn, t.equal(state, t.number(2, Untouched))))};
}

void Executor::writeByte(Term address, Lane byte) {
  auto update = [&](Term &array, Term value) {
    Term old = t.call(value->sort, "select", {array, address}, value->width);
    array = t.call(array->sort, "store",
                   {array, address, t.choose(isRunning(), value, old)});
  };
  update(bytes, byte.bits);
  update(states,
         t.choose(byte.isPoison, t.number(2, Poison), t.number(2, Defined)));
}

Lane Executor::read(Term address, unsigned width) {
  Lane lane = readByte(address);
  while (lane.bits->width < width) {
    unsigned done = lane.bits->width;
    Lane next = readByte(t.add(address, t.number(64, done / 8)));
    lane = {t.call(Terms::bitsSort(done + 8), "concat", {next.bits, lane.bits},
                   done + 8),
            t.either(lane.isPoison, next.isPoison)};
  }
  return {t.extract(lane.bits, 0, width), lane.isPoison};
}

/// Whether its lanes lie in memory one after another, each in a whole number of
/// bytes.
static bool isContiguous(Type type, const TargetInfo &target) {
  SmallVector<Type> lanes = laneTypesOf(type).value_or(SmallVector<Type>());
  uint64_t bits = 0;
  for (Type lane : lanes)
    bits += widthOf(lane) % 8 == 0 ? widthOf(lane) : UINT32_MAX;
  return lanes.size() == 1 ||
         (!lanes.empty() &&
          (isa<VectorType>(type)
               ? bits < UINT32_MAX
               : target.layoutOf(type).value_or(TypeLayout()).size * 8 ==
                     bits));
}

Lanes Executor::load(Operation *op, Term address, Type type) {
  Lanes lanes;
  if (!isContiguous(type, target))
    decline(op);
  for (Type lane : unsupported ? SmallVector<Type>() : *laneTypesOf(type)) {
    uint64_t size = llvm::divideCeil(widthOf(lane), 8U);
    checkAccess(address, size, /*isWrite=*/false);
    lanes.push_back(read(address, widthOf(lane)));
    address = t.add(address, t.number(64, int64_t(size)));
  }
  return lanes;
}

void Executor::store(Operation *op, Term address, Type type,
                     ArrayRef<Lane> lanes) {
  if (!isContiguous(type, target))
    return (void)decline(op);
  for (Lane lane : lanes) {
    unsigned size = llvm::divideCeil(lane.bits->width, 8U);
    checkAccess(address, size, /*isWrite=*/true);
    for (unsigned byte = 0; byte != size;
         ++byte, address = t.add(address, t.number(64, 1)))
      writeByte(address,
                {t.extract(t.resize(lane.bits, 8 * size, false), 8 * byte, 8),
                 lane.isPoison});
  }
}

/// A global that can be written may hold anything when the function is called.
Term Executor::addressOfGlobal(Operation *user, Operation *global) {
  if (auto found = world.globals.find(symbolName(global).value());
      found != world.globals.end())
    return t.number(64, int64_t(uint64_t(found->second) << offsetBits));
  if (Term known = constantGlobals.lookup(global))
    return known;
  auto value = global->attrOfType<DenseElementsAttr>(
      isa<memref::GlobalOp>(global) ? "initial_value" : "value");
  Lanes lanes = value && global->attr("constant") && laneTypesOf(value.type())
                    ? constantOf(value, value.type())
                    : Lanes();
  if (lanes.empty()) {
    decline(user);
    return t.number(64, 0);
  }
  // It is filled once, on whichever path.
  Term outerPath = std::exchange(path, t.truth(true)),
       outerAborts = std::exchange(aborts, t.truth(false));
  auto size = int64_t(target.layoutOf(value.elementType())->size);
  Term address =
      allocate(t.number(64, size * value.numElements()), /*isOnHeap=*/false);
  for (auto [position, lane] : llvm::enumerate(lanes))
    store(user, t.add(address, t.number(64, int64_t(position) * size)),
          value.elementType(), lane);
  blocks.back().isConstant = true;
  path = outerPath;
  aborts = outerAborts;
  return constantGlobals[global] = address;
}

//===----------------------------------------------------------------------===//
// Memrefs
//===----------------------------------------------------------------------===//

Term Executor::addressOfElement(ArrayRef<Lane> memref, MemRefType type,
                                ArrayRef<Term> indices) {
  Term position = memref[Offset].bits;
  for (auto [dim, subscript] : llvm::enumerate(indices))
    position =
        t.add(position, t.multiply(subscript,
                                   memref[FirstSize + type.rank() + dim].bits));
  return t.add(
      memref[Aligned].bits,
      t.multiply(
          position,
          t.number(64, int64_t(target.layoutOf(type.elementType())->size))));
}

Term Executor::checkedAddress(Value memref, ArrayRef<Term> indices) {
  Lanes fields = values[memref];
  for (Lane field : llvm::drop_begin(fields))
    require(field);
  for (auto [dim, subscript] : llvm::enumerate(indices))
    undefinedIf(t.compare("bvule", fields[FirstSize + dim].bits, subscript));
  return addressOfElement(fields, cast<MemRefType>(memref.type()), indices);
}

/// For a layout with no gaps. With a null pointer, gives only the size in
/// bytes.
Lanes Executor::describe(MemRefType type, Term pointer,
                         ValueRange dynamicSizes) {
  Lanes sizes, strides;
  auto next = dynamicSizes.begin();
  for (int64_t size : type.shape()) {
    sizes.push_back(ShapedType::isStatic(size) ? index(size)
                                               : defined(require(*next++)));
    undefinedIf(t.compare("bvslt", sizes.back().bits, t.number(64, 0)));
  }
  // Wide enough that no product wraps.
  unsigned width = 64 * (1 + dynamicSizes.size());
  Term count = t.number(width, 1);
  for (Lane size : llvm::reverse(sizes))
    strides.push_back(defined(t.extract(
        std::exchange(count,
                      t.multiply(count, t.resize(size.bits, width, false))),
        0, 64)));
  if (!pointer) {
    count = t.multiply(
        count,
        t.number(width, int64_t(target.layoutOf(type.elementType())->size)));
    return {
        defined(t.choose(t.compare("bvult", count, t.number(width, INT64_MAX)),
                         t.extract(count, 0, 64), t.number(64, INT64_MAX)))};
  }
  Lanes fields = {defined(pointer), defined(pointer), index(0)};
  fields.append(sizes);
  fields.append(strides.rbegin(), strides.rend());
  return fields;
}

bool Executor::runMemRefOp(Operation *op) {
  if (std::optional<PlainAccess> access = plainAccessOf(op);
      access && isa<MemRefType>(access->address->get().type())) {
    Value memref = access->address->get();
    Type type = access->value().type();
    SmallVector<Term> indices;
    for (unsigned dim = 0; dim != cast<MemRefType>(memref.type()).rank(); ++dim)
      indices.push_back(access->map
                            ? evaluate(access->map.result(dim),
                                       access->map.numDims(), access->indices)
                            : require(access->indices[dim]));
    if (type != elementTypeOrSelf(memref.type()))
      return false;
    Term address = checkedAddress(memref, indices);
    if (access->isStore())
      store(op, address, type, values[access->value()]);
    else
      values[op->result()] = load(op, address, type);
    return true;
  }
  auto type = op->numResults() == 1 ? dyn_cast<MemRefType>(op->result().type())
                                    : MemRefType();
  if (isa<memref::AllocOp, memref::AllocaOp>(op) && type.hasIdentityLayout()) {
    Term size = describe(type, nullptr, op->operands()).front().bits;
    values[op->result()] = describe(
        type, allocate(size, isa<memref::AllocOp>(op)), op->operands());
  } else if (auto address = dyn_cast<memref::GetGlobalOp>(op);
             address && type.hasIdentityLayout()) {
    values[op->result()] = describe(
        type, addressOfGlobal(op, lookupSymbol(op, address.nameAttr())), {});
  } else if (isa<memref::DeallocOp>(op)) {
    release(require(op->operand(0)));
  } else if (isa<memref::DimOp>(op) &&
             values[op->operand(1)].front().bits->constant) {
    Lanes fields = values[op->operand(0)];
    uint64_t dim =
        values[op->operand(1)].front().bits->constant->getLimitedValue();
    values[op->result()] = dim < (fields.size() - FirstSize) / 2
                               ? Lanes{fields[FirstSize + dim]}
                               : poisonOf(op->result().type());
  } else if (isa<memref::CastOp>(op) &&
             memref::isCastAlwaysValid(op->operand(0).type(), type) &&
             type.numDynamicDims() >=
                 cast<MemRefType>(op->operand(0).type()).numDynamicDims()) {
    values[op->result()] = lanesOf(op->operands());
  } else if (auto view = dyn_cast<memref::SubViewOp>(op)) {
    Lanes source = values[view.source()],
          fields(source.begin(), source.begin() + FirstSize), strides;
    Slice slice = Slice::of(view);
    Context &context = op->context();
    llvm::SmallBitVector dropped = memref::droppedDims(view);
    auto termOf = [&](FoldResult entry) {
      Lane lane = entry.value() ? values[entry.value()].front()
                                : index(*constantInt(entry));
      fields[Aligned].isPoison =
          t.either(fields[Aligned].isPoison, lane.isPoison);
      return lane.bits;
    };
    for (auto [dim, start, size, step] : llvm::enumerate(
             slice.offsets.entries(context), slice.sizes.entries(context),
             slice.strides.entries(context))) {
      Term stride = source[FirstSize + dropped.size() + dim].bits,
           limit = source[FirstSize + dim].bits, first = termOf(start),
           count = termOf(size);
      Term last = t.add(
          first, t.multiply(t.add(count, t.number(64, -1)), termOf(step)));
      Term isInside = t.both(t.compare("bvslt", t.number(64, 0), count),
                             t.both(t.compare("bvult", first, limit),
                                    t.compare("bvult", last, limit)));
      fields[Aligned].isPoison =
          t.either(fields[Aligned].isPoison,
                   t.negate(t.either(t.isZero(count), isInside)));
      fields[Offset].bits =
          t.add(fields[Offset].bits, t.multiply(first, stride));
      if (dropped[dim])
        continue;
      fields.push_back(defined(count));
      strides.push_back(defined(t.multiply(termOf(step), stride)));
    }
    fields.append(strides);
    values[op->result()] = fields;
  } else {
    return false;
  }
  return true;
}

//===----------------------------------------------------------------------===//
// Pointers
//===----------------------------------------------------------------------===//

bool Executor::runPointerOp(Operation *op) {
  auto sizeOf = [&](Type type) {
    return t.number(64,
                    int64_t(target.layoutOf(type).value_or(TypeLayout()).size));
  };
  if (std::optional<PlainAccess> access = plainAccessOf(op);
      access && isa<LLVM::LoadOp, LLVM::StoreOp>(op)) {
    if (access->isStore())
      store(op, require(access->address->get()), access->value().type(),
            values[access->value()]);
    else
      values[op->result()] =
          load(op, require(op->operand(0)), op->result().type());
  } else if (auto slot = dyn_cast<LLVM::AllocaOp>(op)) {
    values[op->result()] = {
        defined(allocate(t.multiply(t.resize(require(slot.count()), 64, false),
                                    sizeOf(slot.elemType())),
                         /*isOnHeap=*/false))};
  } else if (isa<LLVM::AddressOfOp>(op)) {
    Operation *global =
        lookupSymbol(op, op->attrOfType<SymbolRefAttr>("global_name"));
    values[op->result()] = {defined(addressOfGlobal(op, global))};
  } else if (auto gep = dyn_cast<LLVM::GEPOp>(op);
             gep && !isa<VectorType>(op->result().type())) {
    Lane base = values[gep.base()].front(), result = base;
    Type type = gep.elemType();
    auto next = gep.dynamicIndices().begin();
    for (auto [depth, constant] : llvm::enumerate(gep.rawConstantIndices())) {
      if (depth != 0 && !isa<LLVM::ArrayType>(type))
        return false;
      type = depth == 0 ? type : LLVM::memberType(type, 0);
      Lane count = constant == LLVM::dynamicGEPIndex ? values[*next++].front()
                                                     : index(constant);
      result = {t.add(result.bits,
                      t.multiply(t.resize(count.bits, 64, true), sizeOf(type))),
                t.either(result.isPoison, count.isPoison)};
    }
    values[op->result()] = {
        {result.bits,
         t.either(result.isPoison, t.differ(world.blockOf(base.bits),
                                            world.blockOf(result.bits)))}};
  } else if (isa<LLVM::MemcpyOp>(op) &&
             values[op->operand(2)].front().bits->constant) {
    uint64_t size =
        values[op->operand(2)].front().bits->constant->getLimitedValue();
    if (size > maxLanes)
      return false;
    Term to = require(op->operand(0)), from = require(op->operand(1));
    Type byte = IntegerType::get(op->context(), 8);
    for (int64_t done = 0; done != int64_t(size); ++done)
      store(op, t.add(to, t.number(64, done)), byte,
            load(op, t.add(from, t.number(64, done)), byte));
  } else {
    return false;
  }
  return true;
}
