//===- BodyRewriter.cpp - Carries out the decisions for one function ------===//

#include "Memory/Bufferize/BodyRewriter.h"

#include "Dialect/MemRef/IR/Shapes.h"
#include "cairn/Dialect/Bufferization/Ops.h"
#include "cairn/Dialect/Func/Ops.h"
#include "cairn/Dialect/Vector/Ops.h"
#include "cairn/Interfaces/Calls.h"
#include "cairn/Interfaces/ControlFlow.h"
#include "cairn/Pass/Pass.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

static BaseMemRefType bufferTypeOf(Value buffer) {
  return cast<BaseMemRefType>(buffer.type());
}

//===----------------------------------------------------------------------===//
// New buffers
//===----------------------------------------------------------------------===//

Value BodyRewriter::allocate(ShapedType type, ValueRange dynamicSizes,
                             Attribute memorySpace) {
  const BufferizeOptions &options = module.options;
  if (!memorySpace && isa<TensorType>(type)) {
    memorySpace = module.memorySpaceOf(type);
    if (!memorySpace && options.mustInferMemorySpace &&
        !std::exchange(hasFailed, true))
      emitError(cursor.context(), cursor.location())
          << "could not infer memory space";
  }
  std::optional<int64_t> alignment;
  if (options.bufferAlignment != 0)
    alignment = options.bufferAlignment;
  auto alloc = memref::AllocOp::create(
      cursor,
      MemRefType::get(type.shape(), type.elementType(), {}, memorySpace),
      dynamicSizes, {}, alignment);
  allocations.push_back(alloc);
  return alloc->result();
}

Value BodyRewriter::allocateLike(Value buffer) {
  BaseMemRefType type = bufferTypeOf(buffer);
  return allocate(type, memref::createDynamicSizes(cursor, buffer),
                  type.memorySpace());
}

Value BodyRewriter::copy(Value buffer) {
  if (isa<MemRefType>(buffer.type())) {
    Value fresh = allocateLike(buffer);
    memref::CopyOp::create(cursor, buffer, fresh);
    return fresh;
  }
  if (auto cast = buffer.definingOp<memref::CastOp>();
      cast && isa<MemRefType>(cast.source().type()))
    return memref::castTo(cursor, copy(cast.source()), buffer.type());
  allocations.push_back(
      bufferization::CloneOp::create(cursor, buffer.type(), buffer));
  return allocations.back()->result();
}

Value BodyRewriter::convert(Value buffer, Type type) {
  if (buffer.type() == type || memref::isCastAlwaysValid(buffer.type(), type))
    return memref::castTo(cursor, buffer, type);
  auto wanted = cast<BaseMemRefType>(type);
  if (!bufferTypeOf(buffer).hasRank() && wanted.hasRank())
    buffer = memref::castTo(
        cursor, buffer,
        memref::withDynamicLayout(wanted, bufferTypeOf(buffer).memorySpace()));
  if (!wanted.hasRank() || !cast<MemRefType>(wanted).hasIdentityLayout()) {
    if (wanted.memorySpace() != bufferTypeOf(buffer).memorySpace()) {
      if (!std::exchange(hasFailed, true))
        emitError(cursor.context(), cursor.location())
            << "a buffer of type " << buffer.type()
            << " cannot stand for one of type " << type;
      return buffer;
    }
    allocations.push_back(bufferization::CloneOp::create(cursor, type, buffer));
    return allocations.back()->result();
  }
  SmallVector<Value, 4> sizes;
  for (auto [dim, size] : llvm::enumerate(wanted.shape()))
    if (ShapedType::isDynamic(size))
      sizes.push_back(memref::createSize(cursor, buffer, dim));
  Value fresh = allocate(wanted, sizes, wanted.memorySpace());
  memref::CopyOp::create(cursor, buffer, fresh);
  return memref::castTo(cursor, fresh, type);
}

Value BodyRewriter::constant(ElementsAttr value) {
  auto type = cast<MemRefType>(
      module.bufferTypeFor(value.type(), /*hasIdentityLayout=*/true));
  StringAttr name = module.globalFor(cursor.insertionPoint(), value, type);
  return name ? memref::GetGlobalOp::create(cursor, type, name.value()).result()
              : Value();
}

void BodyRewriter::eraseUnusedBuffers() {
  for (Operation *op : llvm::reverse(allocations)) {
    if (!op->hasUses()) {
      NamedRewrite rewrite(op, "erase-unused-buffer", NamedRewrite::Required);
      op->erase();
      continue;
    }
    if (module.options.made)
      module.options.made->values.insert(op->result());
    if (module.options.pass)
      module.options.pass->count(OneShotBufferizeStatistics::numBufferAlloc);
  }
}

//===----------------------------------------------------------------------===//
// Where tensors meet buffers
//===----------------------------------------------------------------------===//

bool BodyRewriter::staysOnTensors(Operation *user) const {
  return reads.treatmentOf(user) == Treatment::Unknown;
}

void BodyRewriter::serveTensorUsers(Value tensor, Value buffer, Builder place) {
  if (llvm::none_of(tensor.users(),
                    [&](Operation *user) { return staysOnTensors(user); }))
    return;
  Value served =
      bufferization::ToTensorOp::create(place, tensor.type(), buffer).result();
  tensor.replaceUsesIf(
      served, [&](OpOperand &use) { return staysOnTensors(use.owner()); });
  buffersOfTensors[served] = buffer;
}

void BodyRewriter::replace(Operation *op, ValueRange values) {
  moveTo(op);
  auto buffers = values.vec();
  for (auto [result, buffer] : llvm::zip_equal(op->results(), buffers)) {
    if (!isTensor(result.type()))
      continue;
    if (decided.copiedViews.contains(result))
      buffer = copy(buffer);
    serveTensorUsers(result, buffer, cursor);
  }
  op->replaceWith(buffers);
}

void BodyRewriter::retype(Value tensor, Type type) {
  Builder place(cursor.context(), tensor.location());
  place.setInsertionPointAfterValue(tensor);
  serveTensorUsers(tensor, tensor, place);
  tensor.setType(type);
}

Value BodyRewriter::bufferOf(Value tensor) {
  Value &buffer = buffersOfTensors[tensor];
  if (buffer)
    return buffer;
  if (auto origin = tensor.definingOp<bufferization::ToTensorOp>();
      origin && bufferTypeOf(origin.buffer()).shape() ==
                    cast<ShapedType>(tensor.type()).shape())
    return buffer = origin.buffer();
  Builder place(cursor.context(), tensor.location());
  place.setInsertionPointAfterValue(tensor);
  Type type = module.bufferTypeFor(
      tensor.type(),
      module.options.unknownTypeConversion ==
          BufferizeOptions::UnknownTypeConversion::IdentityLayoutMap);
  return buffer =
             bufferization::ToBufferOp::create(place, type, tensor).result();
}

void BodyRewriter::prepareOperand(OpOperand &operand) {
  if (isTensor(operand.get().type()))
    operand.set(bufferOf(operand.get()));
  auto found = decided.copiedOperands.find(&operand);
  if (found == decided.copiedOperands.end())
    return;
  Value old = operand.get();
  operand.set(found->second || isa<UnrankedMemRefType>(old.type())
                  ? copy(old)
                  : allocateLike(old));
}

/// Nothing may be put in a region that holds just one op, or only writes.
void BodyRewriter::moveTo(Operation *op) {
  Operation *parent = op->parentOp();
  // The region of a reduction has arguments, and is ordinary code.
  bool onlyWrites =
      parent->hasTrait(Trait::Terminator) && op->block()->arguments().empty();
  bool isClosed = parent != root && (onlyWrites || isa<vector::MaskOp>(parent));
  cursor.setInsertionPoint(isClosed ? parent : op);
  cursor.setLocation(op->location());
}

//===----------------------------------------------------------------------===//
// Control flow
//===----------------------------------------------------------------------===//

/// The sources that have become buffers decide. If the target is entered again,
/// those are only the first of its buffers.
Type BodyRewriter::typeOfSlot(const Slot &slot, bool isEnteredAgain) {
  BaseMemRefType common;
  bool agree = true;
  for (OpOperand *source : slot.sources) {
    if (isEnteredAgain && reads.beginOf(source->owner()) >
                              reads.beginOf(slot.targets[0].parentBlock()))
      continue;
    agree &= !common || common == source->get().type();
    common = bufferTypeOf(source->get());
  }
  if (!common)
    return module.bufferTypeFor(slot.targets[0].type(),
                                /*hasIdentityLayout=*/false);
  for (Value target : slot.targets)
    if (auto found = decided.changingArguments.find(target);
        found != decided.changingArguments.end())
      agree &= found->second && isa<MemRefType>(common) &&
               !cast<MemRefType>(common).layout();
  return agree ? common
               : memref::withDynamicLayout(common, common.memorySpace());
}

void BodyRewriter::closeSlot(const Slot &slot) {
  Type type = slot.targets[0].type();
  for (OpOperand *source : slot.sources) {
    if (source->get().type() == type)
      continue;
    moveTo(source->owner());
    // The analysis has shown that the buffer has this layout.
    source->set(memref::areCastCompatible(source->get().type(), type)
                    ? memref::castTo(cursor, source->get(), type)
                    : convert(source->get(), type));
  }
}

LogicalResult BodyRewriter::rewriteForwarding(Operation *op) {
  SmallVector<Slot, 2> slots = slotsOf(op, isTensor);
  for (Region &region : op->regions()) {
    for (Slot &slot : slots) {
      auto argument = llvm::find_if(slot.targets, [&](Value target) {
        return !region.empty() && target.parentBlock() == &region.front();
      });
      if (argument == slot.targets.end())
        continue;
      std::iter_swap(argument, slot.targets.begin());
      retype(slot.targets[0], typeOfSlot(slot, slot.initOf(op) != nullptr));
    }
    if (failed(rewriteRegion(region)))
      return failure();
  }
  NamedRewrite rewrite(op, "bufferize-op", NamedRewrite::Required);
  if (!op->interface<Forwarding>())
    return eraseSharedValues(op, slots);
  // A masked write to a buffer has nothing to yield.
  if (auto mask = dyn_cast<vector::MaskOp>(op)) {
    Operation *yield = &mask.maskRegion().front().back();
    auto buffers = yield->operands().vec();
    if (yield->prev()) {
      yield->setOperands({});
      Builder(op)
          .insert(op->cloneWithoutRegions(mask.mask(), {}))
          ->region()
          .takeBody(op->region());
    }
    replace(op, buffers);
    return success();
  }
  for (Slot &slot : slots) {
    Type type = isTensor(slot.targets[0].type()) ? typeOfSlot(slot, false)
                                                 : slot.targets[0].type();
    if (Value result = slot.result())
      retype(result, type);
    closeSlot(slot);
  }
  return success();
}

/// The threads of a parallel loop have written to the buffers of its inits.
LogicalResult BodyRewriter::eraseSharedValues(Operation *loop,
                                              ArrayRef<Slot> slots) {
  SmallVector<Value> buffers;
  for (const Slot &slot : slots) {
    buffers.push_back(slot.sources[0]->get());
    slot.targets[0].replaceAllUsesWith(buffers.back());
  }
  Block &body = loop->region().front();
  body.eraseArguments(body.numArguments() - slots.size(), slots.size());
  loop->setOperandGroup(loop->definition()->operands.size() - 1, {});
  Operation *onBuffers =
      Builder(loop).insert(loop->cloneWithoutRegions(loop->operands(), {}));
  onBuffers->region().takeBody(loop->region());
  replace(loop, buffers);
  return success();
}

//===----------------------------------------------------------------------===//
// Functions and calls
//===----------------------------------------------------------------------===//

void BodyRewriter::rewriteCall(Operation *call) {
  FunctionType type =
      cast<func::FuncOp>(CallLike(call).resolveCallee()).functionType();
  for (auto [operand, input] :
       llvm::zip_equal(call->opOperands(), type.inputs()))
    operand.set(convert(operand.get(), input));
  for (auto [result, wanted] :
       llvm::zip_equal(call->results(), type.results())) {
    if (!isTensor(result.type()))
      continue;
    retype(result, wanted);
    if (module.options.made)
      module.options.made->values.insert(result);
  }
}

SmallVector<Type> BodyRewriter::inferResultTypes(TypeRange declared) {
  SmallVector<Type> types(declared.begin(), declared.end());
  for (auto [index, type] : llvm::enumerate(types)) {
    if (!isTensor(type))
      continue;
    Slot slot;
    // As in mlir-opt, a cast is dropped only if it says nothing about the
    // layout.
    Type anyLayout = module.bufferTypeFor(type, /*hasIdentityLayout=*/false);
    auto uncast = [&](Value buffer) {
      auto cast = buffer.definingOp<memref::CastOp>();
      return cast && buffer.type() == anyLayout ? cast.source() : buffer;
    };
    SmallVector<Type, 1> returned;
    for (Operation *exit : returns) {
      slot.sources.push_back(&exit->opOperand(index));
      returned.push_back(uncast(exit->operand(index)).type());
    }
    if (returns.empty()) {
      type = anyLayout;
    } else if (module.options.hasPlainPublicBoundaries ||
               !llvm::all_equal(returned)) {
      type = typeOfSlot(slot, false);
    } else {
      type = returned.front();
      for (OpOperand *source : slot.sources)
        source->set(uncast(source->get()));
    }
  }
  return types;
}

void BodyRewriter::convertReturns(TypeRange types) {
  for (Operation *exit : returns) {
    NamedRewrite rewrite(exit, "bufferize-op", NamedRewrite::Required);
    moveTo(exit);
    for (auto [operand, type] : llvm::zip_equal(exit->opOperands(), types))
      operand.set(convert(operand.get(), type));
  }
}

//===----------------------------------------------------------------------===//
// The walk
//===----------------------------------------------------------------------===//

LogicalResult BodyRewriter::rewriteOp(Operation *op) {
  Treatment treatment = reads.treatmentOf(op);
  auto rewriteRegions = [&] {
    return success(op->hasTrait(Trait::IsolatedFromAbove) ||
                   llvm::all_of(op->regions(), [&](Region &region) {
                     return succeeded(rewriteRegion(region));
                   }));
  };
  if (treatment == Treatment::None || treatment == Treatment::Unknown)
    return rewriteRegions();
  // These two are how a tensor that stays meets a buffer.
  if ((isa<bufferization::ToBufferOp>(op) && isTensor(op->operand(0).type()) &&
       !op->operand(0).definingOp<bufferization::ToTensorOp>()) ||
      (isa<bufferization::ToTensorOp>(op) && op->hasUses() &&
       llvm::all_of(op->result().users(),
                    [&](Operation *user) { return staysOnTensors(user); }))) {
    op->removeAttr(inPlaceAttrName);
    return success();
  }

  {
    NamedRewrite rewrite(op, "bufferize-operands", NamedRewrite::Required);
    if (op->discardableDict())
      op->removeAttr(inPlaceAttrName);
    moveTo(op);
    for (OpOperand &operand : op->opOperands())
      prepareOperand(operand);
  }
  if (treatment == Treatment::Return)
    returns.push_back(op);
  if (treatment == Treatment::Return ||
      (treatment == Treatment::Forwarding && op->hasTrait(Trait::Terminator)))
    return success();
  if (treatment == Treatment::Forwarding)
    return rewriteForwarding(op);
  if (failed(rewriteRegions()))
    return failure();
  NamedRewrite rewrite(op, "bufferize-op", NamedRewrite::Required);
  moveTo(op);
  if (treatment == Treatment::Interface)
    return op->interface<Bufferizable>()->rewrite(op, *this);
  rewriteCall(op);
  return success();
}

LogicalResult BodyRewriter::rewriteRegion(Region &region) {
  SmallVector<Slot> blockSlots;
  SmallVector<Block *, 1> order = blocksInOrder(region);
  for (Block *block : order) {
    for (Slot &slot : block->isEntry() ? SmallVector<Slot, 2>()
                                       : slotsOf(*block, isTensor)) {
      if (llvm::any_of(slot.sources, [&](OpOperand *s) {
            return staysOnTensors(s->owner());
          }))
        continue;
      retype(slot.targets[0], typeOfSlot(slot, reads.isLoopHeader(block)));
      blockSlots.push_back(std::move(slot));
    }
    for (Operation &op : llvm::make_early_inc_range(*block))
      if (failed(rewriteOp(&op)))
        return failure();
  }
  for (const Slot &slot : blockSlots)
    closeSlot(slot);
  return success();
}

LogicalResult BodyRewriter::run(TypeRange argumentTypes) {
  if (!argumentTypes.empty())
    for (auto [argument, type] :
         llvm::zip_equal(root->region().arguments(), argumentTypes))
      if (isTensor(argument.type()))
        retype(argument, type);
  for (Region &region : root->regions())
    if (failed(rewriteRegion(region)))
      return failure();
  return failure(hasFailed);
}
