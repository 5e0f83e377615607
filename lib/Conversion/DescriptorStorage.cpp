//===- DescriptorStorage.cpp - Room for unranked descriptors --------------===//

#include "Conversion/DescriptorStorage.h"

#include "Analysis/Buffer/Lifetimes.h"
#include "Conversion/Allocator.h"
#include "Conversion/Unranked.h"
#include "cairn/Dialect/Builtin/Ops.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

/// The greatest rank that fits the slot of a descriptor whose rank is unknown.
static constexpr int64_t maxRankInSlot = 16;

//===----------------------------------------------------------------------===//
// How long a descriptor is wanted
//===----------------------------------------------------------------------===//

/// Whether an unranked memref can be stored through a value of `type`.
static bool canHoldUnranked(Type type) {
  while (auto memref = dyn_cast<BaseMemRefType>(type))
    if (isa<UnrankedMemRefType>(type = memref.elementType()))
      return true;
  return false;
}

/// Whether the op of `use` may keep it. If not, appends the values that may
/// point at the same descriptor.
static bool keeps(OpOperand &use, SmallVectorImpl<Value> &derived) {
  Operation *user = use.owner();
  // What an earlier pass has lowered is not copied by the block that takes it.
  bool isCopiedByBlocks = isa<UnrankedMemRefType>(use.get().type());
  if (!user->isRegistered())
    return true;
  if (user->hasTrait(Trait::Call))
    return llvm::any_of(user->operandTypes(), canHoldUnranked);
  if (user->numSuccessors() != 0)
    return !isCopiedByBlocks;

  bool isExit = user->hasTrait(Trait::Terminator);
  if (isExit && (user = user->parentOp())->hasTrait(Trait::Function))
    return false;
  if (user->numRegions() != 0) {
    if (!runsRegionsInSequence(user) || !isCopiedByBlocks)
      return true;
  } else {
    bool isAccessed = false, writes = false;
    if (!forEachEffect(user, [&](const Effect &effect) {
          isAccessed |= effect.operand == &use;
          writes |= effect.kind == EffectKind::Write;
        }))
      return true;
    if (isAccessed || writes)
      return !isAccessed;
  }
  for (Value result : user->results())
    if (!result.type().isIntOrIndexOrFloat() && !isa<MemRefType>(result.type()))
      derived.push_back(result);
  return false;
}

/// Whether `value` could still be wanted when its definition next runs.
static bool mayBeKept(Value value) {
  SmallVector<Value> pending;
  for (OpOperand &use : value.uses())
    if (keeps(use, pending))
      return true;
  // Many values may lead to the same uses, so only so many are looked at.
  unsigned usesLeft = 256;
  while (!pending.empty())
    for (OpOperand &use : pending.pop_back_val().uses())
      if (usesLeft-- == 0 || keeps(use, pending))
        return true;
  return false;
}

/// Iterations that run at once cannot share a slot.
static bool isInParallelLoop(Operation *op) {
  while (!(op = op->parentOp())->hasTrait(Trait::IsolatedFromAbove))
    if (op->hasTrait(Trait::ParallelLoop))
      return true;
  return false;
}

//===----------------------------------------------------------------------===//
// Room
//===----------------------------------------------------------------------===//

/// Room on the stack comes in words of 64 bits, which are aligned for pointers.
static Type wordType(Lowering &l) { return IntegerType::get(l.context(), 64); }

static IndexValue descriptorWords(Lowering &l, IndexValue rank) {
  int64_t perIndex = llvm::divideCeil(l.layoutOf(l.indexType()).size, 8U);
  return add(l, multiply(l, rank, 2 * perIndex), 2 + perIndex);
}

static Value allocateHere(Lowering &l, IndexValue rank) {
  Value words = materialize(l, descriptorWords(l, rank));
  return l.emit<LLVM::AllocaOp>(l.pointerType(), words, wordType(l));
}

static Value allocateSlot(Lowering &l, int64_t rank) {
  return l.stackSlot(wordType(l), descriptorWords(l, rank).constant());
}

/// A node of the list is the address of the next, and then a descriptor.
static Value allocateInList(Lowering &l, Operation *op, IndexValue rank) {
  if (!l.descriptorList) {
    l.descriptorList = l.stackSlot(l.pointerType());
    Builder start = Builder::after(l.descriptorList.definingOp());
    LLVM::StoreOp::create(start,
                          LLVM::ZeroOp::create(start, l.pointerType()).result(),
                          l.descriptorList);
  }
  IndexValue bytes = add(l, descriptorBytes(l, rank), 8);
  Value node =
      Allocator::of(l).allocate(l, op, bytes, 0, l.pointerType()).allocated;
  // Atomic, since the iterations of a parallel loop share the list.
  Value next =
      l.emit<LLVM::AtomicRMWOp>(l.descriptorList, node, LLVM::AtomicKind::xchg,
                                LLVM::Ordering::monotonic);
  LLVM::StoreOp::create(l.builder(), next, node);
  return advance(l, node, wordType(l), 1);
}

static void copyTo(Lowering &l, Value room, UnrankedFields fields) {
  LLVM::MemcpyOp::create(l.builder(), room, fields.descriptor,
                         materialize(l, descriptorBytes(l, fields.rank)),
                         false);
}

Value cairn::allocateDescriptor(Lowering &l, Operation *op, Value result,
                                IndexValue rank) {
  Block *block = op->block();
  bool runsOnce =
      block->isEntry() && block->parentOp()->hasTrait(Trait::Function);
  bool isKept =
      !runsOnce && (isInParallelLoop(op) || (result && mayBeKept(result)));
  if (!isKept && rank.isConstant())
    return allocateSlot(l, rank.constant());

  Operation *function = l.enclosingFunction();
  bool canUseList =
      function && l.canDeclare() && !Allocator::of(l).calls(function);
  if (!canUseList || (runsOnce && !l.hasSavedStack()))
    return allocateHere(l, rank);
  if (isKept)
    return allocateInList(l, op, rank);

  Value slot = allocateSlot(l, maxRankInSlot);
  Value fits = l.emit<LLVM::ICmpOp>(rank.value(), materialize(l, maxRankInSlot),
                                    LLVM::ICmpPredicate::sle);
  LocalControlFlow flow(l, op, l.pointerType());
  Block *tooLarge = flow.addBlock();
  flow.branchIf(fits, flow.exit(), tooLarge, slot);
  flow.enter(tooLarge);
  flow.branch(flow.exit(), allocateInList(l, op, rank));
  return flow.finish()[0];
}

UnrankedFields cairn::copyDescriptor(Lowering &l, Operation *op, Value result,
                                     UnrankedFields fields) {
  Value room = allocateDescriptor(l, op, result, fields.rank);
  copyTo(l, room, fields);
  return {fields.rank, room};
}

void cairn::freeDescriptorList(Lowering &l, Operation *exit) {
  // A return that has yet to be lowered will read the descriptors it is given.
  for (OpOperand &use : exit->opOperands()) {
    Type type = use.get().type();
    if (!isa<UnrankedMemRefType>(type) || !l.convert(type))
      continue;
    UnrankedFields fields = l.unranked(use.get());
    Value room = allocateHere(l, fields.rank);
    copyTo(l, room, fields);
    exit->setOperand(use.index(),
                     l.emit<builtin::UnrealizedConversionCastOp>(
                         type, pack(l, UnrankedFields{fields.rank, room})));
  }

  Type pointer = l.pointerType();
  Value first = l.emit<LLVM::LoadOp>(pointer, l.descriptorList);
  LocalControlFlow flow(l, exit);
  Block *test = flow.addBlock(pointer), *release = flow.addBlock();
  flow.branch(test, first);
  flow.enter(test);
  Value node = test->argument(0);
  flow.branchIf(l.emit<LLVM::ICmpOp>(node, l.emit<LLVM::ZeroOp>(pointer),
                                     LLVM::ICmpPredicate::eq),
                flow.exit(), release);
  flow.enter(release);
  Value next = l.emit<LLVM::LoadOp>(pointer, node);
  Allocator::of(l).release(l, node);
  flow.branch(test, next);
  flow.finish();
}

//===----------------------------------------------------------------------===//
// Block arguments
//===----------------------------------------------------------------------===//

void cairn::requestArgumentCopies(Lowering &l, Block &block) {
  SmallVector<Value, 2> arguments;
  for (Value argument : block.arguments())
    if (isa<UnrankedMemRefType>(argument.type()) && argument.hasUses() &&
        l.convert(argument.type()))
      arguments.push_back(argument);
  if (arguments.empty() ||
      (block.isEntry() && !runsRegionsInSequence(block.parentOp())))
    return;

  NamedRewrite rewrite(block.parentOp(), "copy-unranked-arguments",
                       NamedRewrite::Required);
  Operation *request =
      Builder::atStart(block, arguments[0].location())
          .create(builtin::UnrealizedConversionCastOp::definition,
                  ValueRange(arguments).types(), {});
  for (auto [argument, copy] : llvm::zip_equal(arguments, request->results()))
    argument.replaceAllUsesWith(copy);
  request->setOperands(arguments);
}

bool cairn::isArgumentCopy(Operation *op) {
  return isa<builtin::UnrealizedConversionCastOp>(op) &&
         op->numResults() != 0 &&
         llvm::all_of(op->resultTypes(), llvm::IsaPred<UnrankedMemRefType>) &&
         op->operandTypes() == op->resultTypes();
}

LogicalResult cairn::lowerArgumentCopy(Lowering &l, Operation *op) {
  // One may be passed the old value of another, so all are read before any is
  // written.
  SmallVector<UnrankedFields, 2> passed;
  for (Value argument : op->operands()) {
    passed.push_back(l.unranked(argument));
    if (op->numOperands() != 1)
      passed.back() = copyDescriptor(l, op, Value(), passed.back());
  }
  for (auto [result, fields] : llvm::zip_equal(op->results(), passed))
    l.define(result, copyDescriptor(l, op, result, fields));
  return l.replace(op);
}
