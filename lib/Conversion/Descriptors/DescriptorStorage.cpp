//===- DescriptorStorage.cpp - Room for unranked descriptors --------------===//

#include "Conversion/Descriptors/DescriptorStorage.h"

#include "Analysis/Buffer/Lifetimes.h"
#include "Conversion/Allocator/Allocator.h"
#include "Conversion/Allocator/SizeArithmetic.h"
#include "Conversion/Descriptors/Unranked.h"
#include "cairn/Dialect/Builtin/Ops.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

/// The greatest rank that fits the slot of a descriptor whose rank is unknown.
static constexpr int64_t maxRankInSlot = 16;
/// Heads the list of the descriptors that outlive the functions that made them.
static constexpr StringLiteral lastingListName = "__cairn_stored_descriptors";

//===----------------------------------------------------------------------===//
// How long a descriptor is wanted
//===----------------------------------------------------------------------===//

/// Whether `value` goes no further than ops that are done with it when they
/// end, so that it does not matter what the rest of the function keeps.
static bool isOnlyRead(Lowering &l, Value value) {
  return llvm::none_of(value.uses(), [&](OpOperand &use) {
    Operation *user = use.owner();
    return user->hasTrait(Trait::Terminator) || user->numRegions() != 0 ||
           (!user->hasTrait(Trait::Call) &&
            llvm::any_of(user->resultTypes(),
                         llvm::IsaPred<UnrankedMemRefType>)) ||
           l.frames().mayKeep(use);
  });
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

static IndexValue descriptorWords(Lowering &l, Type type, IndexValue rank) {
  DescriptorLayout layout(l, type);
  return add(
      l,
      multiply(l, rank, llvm::divideCeilSigned(layout.roomPerDimension(), 8)),
      llvm::divideCeilSigned(layout.fixedRoom(), 8));
}

static Value allocateHere(Lowering &l, Type type, IndexValue rank) {
  Value words = materialize(l, descriptorWords(l, type, rank));
  return l.emit<LLVM::AllocaOp>(l.pointerType(), words, wordType(l));
}

static Value allocateSlot(Lowering &l, Type type, int64_t rank) {
  return l.stackSlot(wordType(l), descriptorWords(l, type, rank).constant());
}

bool cairn::canUseAllocator(Lowering &l) {
  Operation *function = l.enclosingFunction();
  return function && l.canDeclare() && !l.allocator().calls(function);
}

static Value ownList(Lowering &l) {
  if (!l.descriptors.list)
    l.descriptors.list = l.stackVariable(Value());
  return l.descriptors.list;
}

/// Makes `node` the first of `list`, and returns the one that was. Other
/// threads may be at a list that `isShared`.
static Value exchangeHead(Lowering &l, Value list, Value node, bool isShared) {
  if (isShared)
    return l.emit<LLVM::AtomicRMWOp>(list, node, LLVM::AtomicKind::xchg,
                                     LLVM::Ordering::monotonic);
  Value old = l.emit<LLVM::LoadOp>(l.pointerType(), list);
  LLVM::StoreOp::create(l.builder(), node, list);
  return old;
}

/// A node of a list is the address of the next, and then a descriptor.
static Value allocateInList(Lowering &l, Operation *op, Type type,
                            IndexValue rank, Value list, bool isShared) {
  DescriptorLayout layout(l, type);
  auto linkBytes = int64_t(
      llvm::alignTo(l.layoutOf(l.pointerType()).size, layout.alignment));
  IndexValue bytes = add(l, layout.room(rank), linkBytes);
  Value node =
      l.allocator().allocate(l, op, bytes, 0, l.pointerType()).allocated;
  LLVM::StoreOp::create(l.builder(), exchangeHead(l, list, node, isShared),
                        node);
  return advance(l, node, IntegerType::get(l.context(), 8), linkBytes);
}

Value cairn::allocateUntilReturn(Lowering &l, Operation *op,
                                 ArrayRef<IndexValue> factors,
                                 uint64_t alignment) {
  // The memory starts at the first aligned address after the link of the node.
  uint64_t linkBytes = l.layoutOf(l.pointerType()).size;
  uint64_t slack = linkBytes + alignment - 1;
  SizeArithmetic size(l);
  IndexValue bytes = size.bytes(factors, slack, l.indexType());
  size.stopOnOverflow(op);
  Value node =
      l.allocator().allocate(l, op, {bytes, 1}, 0, l.pointerType()).allocated;
  LLVM::StoreOp::create(l.builder(),
                        exchangeHead(l, ownList(l), node, isInParallelLoop(op)),
                        node);
  Type byte = IntegerType::get(l.context(), 8);
  return alignPointer(l, advance(l, node, byte, int64_t(linkBytes)), alignment);
}

/// One place for all runs of `op`, which moves to the heap when a rank does not
/// fit it. In a function that may recurse it has no room to begin with.
static Value allocateGrowingPlace(Lowering &l, Operation *op, Type type,
                                  IndexValue rank) {
  bool hasSlot = !l.descriptors.mayRecurse;
  Value place =
      l.stackVariable(hasSlot ? allocateSlot(l, type, maxRankInSlot) : Value());
  Value capacity =
      l.stackVariable(materialize(l, hasSlot ? maxRankInSlot : -1));
  Value wanted = materialize(l, rank);
  Value fits = l.emit<LLVM::ICmpOp>(
      wanted, l.emit<LLVM::LoadOp>(l.indexType(), capacity),
      LLVM::ICmpPredicate::sle);
  LocalControlFlow flow(l, op);
  Block *grow = flow.addBlock();
  flow.branchIf(fits, flow.exit(), grow);
  flow.enter(grow);
  Value room =
      allocateInList(l, op, type, rank, ownList(l), /*isShared=*/false);
  LLVM::StoreOp::create(l.builder(), room, place);
  LLVM::StoreOp::create(l.builder(), wanted, capacity);
  flow.branch(flow.exit());
  flow.finish();
  return l.emit<LLVM::LoadOp>(l.pointerType(), place);
}

static void copyTo(Lowering &l, Value room, Type type, UnrankedFields fields) {
  Value bytes = materialize(l, DescriptorLayout(l, type).bytes(fields.rank));
  LLVM::MemcpyOp::create(l.builder(), room, fields.descriptor, bytes, false);
}

Value cairn::allocateDescriptor(Lowering &l, Operation *op, Value result,
                                IndexValue rank) {
  const DescriptorPlan &plan = l.descriptors;
  Type type = result.type();
  bool isKept = plan.keeps && !isOnlyRead(l, result);
  bool hasAllocator = canUseAllocator(l);
  if (isKept && plan.reachesLastingMemory && hasAllocator)
    return allocateInList(l, op, type, rank, l.pointerVariable(lastingListName),
                          /*isShared=*/true);

  bool runsOnce = plan.singleMakers.contains(op->id());
  bool isParallel = isInParallelLoop(op);
  bool needsOnePlace = runsOnce || (!isKept && !isParallel);
  if (needsOnePlace && rank.isConstant() && (!plan.mayRecurse || !hasAllocator))
    return allocateSlot(l, type, rank.constant());
  if (!hasAllocator || (runsOnce && !l.hasSavedStack()))
    return allocateHere(l, type, rank);
  if (needsOnePlace && !runsOnce)
    return allocateGrowingPlace(l, op, type, rank);
  return allocateInList(l, op, type, rank, ownList(l), isParallel);
}

UnrankedFields cairn::copyDescriptor(Lowering &l, Operation *op, Value result,
                                     UnrankedFields fields) {
  Value room = allocateDescriptor(l, op, result, fields.rank);
  copyTo(l, room, result.type(), fields);
  return {fields.rank, room};
}

static void freeList(Lowering &l, Operation *exit, Value list) {
  Type pointer = l.pointerType();
  Value null = l.emit<LLVM::ZeroOp>(pointer);
  Value first = exchangeHead(l, list, null, /*isShared=*/false);
  LocalControlFlow flow(l, exit);
  Block *test = flow.addBlock(pointer), *release = flow.addBlock();
  flow.branch(test, first);
  flow.enter(test);
  Value node = test->argument(0);
  flow.branchIf(l.emit<LLVM::ICmpOp>(node, null, LLVM::ICmpPredicate::eq),
                flow.exit(), release);
  flow.enter(release);
  Value next = l.emit<LLVM::LoadOp>(pointer, node);
  l.allocator().release(l, node);
  flow.branch(test, next);
  flow.finish();
}

bool cairn::hasDescriptorsToFree(Lowering &l) {
  return l.descriptors.list || (l.descriptors.endsProgram && l.canDeclare());
}

void cairn::freeDescriptors(Lowering &l, Operation *exit) {
  // A return that has yet to be lowered will read the descriptors it is given.
  for (OpOperand &use : exit->opOperands()) {
    Type type = use.get().type();
    if (!isa<UnrankedMemRefType>(type) || !l.convert(type))
      continue;
    UnrankedFields fields = l.unranked(use.get());
    Value room = allocateHere(l, type, fields.rank);
    copyTo(l, room, type, fields);
    exit->setOperand(use.index(),
                     l.emit<builtin::UnrealizedConversionCastOp>(
                         type, pack(l, UnrankedFields{fields.rank, room})));
  }

  if (l.descriptors.list)
    freeList(l, exit, l.descriptors.list);
  if (l.descriptors.endsProgram && l.canDeclare())
    freeList(l, exit, l.pointerVariable(lastingListName));
}

//===----------------------------------------------------------------------===//
// Block arguments
//===----------------------------------------------------------------------===//

void cairn::requestArgumentCopies(Lowering &l, Block &block) {
  // Otherwise no descriptor that reaches a block argument is overwritten.
  if (l.descriptors.keeps || !l.descriptors.hasRepeatingMaker)
    return;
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
      passed.back() = copyDescriptor(l, op, argument, passed.back());
  }
  for (auto [result, fields] : llvm::zip_equal(op->results(), passed))
    l.define(result, copyDescriptor(l, op, result, fields));
  return l.replace(op);
}
