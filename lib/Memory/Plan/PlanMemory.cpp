//===- PlanMemory.cpp - Puts the buffers of a module into arenas ----------===//
//
// Plans all functions, callees first, and only then changes them.
//
// With `arena=heap`, each call has an arena of its own. Otherwise all functions
// share one, and each uses it from offset zero. A caller then packs a block at
// the bottom for the time of each call, which keeps what is live across the
// call out of the callee's way.
//
//===----------------------------------------------------------------------===//

#include "Memory/Plan/PlanMemory.h"

#include "Analysis/Buffer/CalleeSummaries.h"
#include "Analysis/Buffer/Footprint.h"
#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/Bufferization/IR/Attributes.h"
#include "Dialect/MemRef/IR/Arenas.h"
#include "Dialect/MemRef/IR/Shapes.h"
#include "Memory/FunctionResults.h"
#include "Memory/Plan/FunctionPlan.h"
#include "cairn/Interfaces/Calls.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

using ArenaKind = PlanningOptions::Arena;

namespace {

class Planner {
public:
  Planner(Operation *module, const PlanningOptions &options, MadeBuffers *made)
      : module(module), context(module->context()), options(options),
        made(made) {}

  LogicalResult plan(bool allowsHeap);
  void apply();

private:
  const ArenaPlans *sharedArenasOf(Operation *call) const;
  LogicalResult checkSharing() const;
  LogicalResult pack(Operation *function, ArenaPlan &arena) const;
  MemRefType typeOf(Attribute space, uint64_t bytes) const {
    return MemRefType::get({int64_t(bytes)}, IntegerType::get(context, 8), {},
                           space);
  }
  IntegerAttr numberAttr(uint64_t number) const {
    return IntegerAttr::get(IntegerType::get(context, 64), int64_t(number));
  }
  void createGlobals();
  Value createArena(Operation *function, Attribute space,
                    const ArenaPlan &arena);
  void replaceBuffers(const ArenaPlan &plan, Value arena);
  void replaceBuffer(Operation *allocation, Value arena, uint64_t offset,
                     uint64_t bytes);

  Operation *module;
  Context &context;
  const PlanningOptions &options;
  MadeBuffers *made;
  llvm::MapVector<Operation *, FunctionPlan, DenseMap<Operation *, unsigned>,
                  std::vector<std::pair<Operation *, FunctionPlan>>>
      plans;
  DenseMap<Attribute, memref::GlobalOp> globals;
  /// What each call is to pass on, by memory space.
  DenseMap<std::pair<Operation *, Attribute>, Value> passedArenas;
};

} // namespace

//===----------------------------------------------------------------------===//
// Planning
//===----------------------------------------------------------------------===//

const ArenaPlans *Planner::sharedArenasOf(Operation *call) const {
  auto found = plans.find(CallLike(call).resolveCallee());
  return found == plans.end() || found->second.heap.empty()
             ? nullptr
             : &found->second.heap;
}

/// A function that shares the arena must be called only where its caller has
/// made room for it.
LogicalResult Planner::checkSharing() const {
  bool isSafe = true;
  module->walk([&](Operation *op) {
    forEachSymbolRef(op, [&](SymbolRefAttr name) {
      auto found = plans.find(lookupSymbol(op, name));
      if (found == plans.end() || found->second.heap.empty())
        return;
      Operation *caller = op->parentOp();
      while (caller && !caller->hasTrait(Trait::IsolatedFromAbove))
        caller = caller->parentOp();
      if (!isa<func::CallOp>(op) || !plans.contains(caller))
        op->emitOpError() << "refers to " << name
                          << ", which uses the arena and so may only be called "
                             "directly; use arena=heap";
      else if (findConcurrentAncestor(op))
        op->emitOpError() << "may run on several threads, but " << name
                          << " uses the one arena; use arena=heap";
      else
        return;
      isSafe = false;
    });
  });
  return success(isSafe);
}

LogicalResult Planner::pack(Operation *function, ArenaPlan &arena) const {
  constexpr size_t maxNotes = 10;
  auto capacity = uint64_t(options.capacity);
  arena.packing = capacity == 0 ? packing::pack(arena.items)
                                : packing::packWithin(arena.items, capacity,
                                                      options.maxSteps);
  if (capacity == 0 || arena.packing.size <= capacity)
    return success();

  packing::Peak peak = packing::findPeak(arena.items);
  SmallVector<std::pair<uint64_t, Operation *>> live;
  for (auto [owner, item] : llvm::zip_equal(arena.owners, arena.items))
    if (item.overlaps({peak.time, peak.time}))
      live.emplace_back(item.size, owner);
  llvm::stable_sort(live,
                    [](auto lhs, auto rhs) { return lhs.first > rhs.first; });
  InFlightDiagnostic error = emitError(context, function->location());
  error << "the buffers of @" << symbolName(function).value()
        << (peak.bytes > capacity ? " cannot fit in "
                                  : " were not made to fit in ")
        << capacity << " bytes: the best arena found has " << arena.packing.size
        << ", and the lower bound is " << peak.bytes << ", for the "
        << live.size() << " that are live at the peak";
  for (auto [size, owner] : ArrayRef(live).take_front(maxNotes))
    error.attachNote(owner->location())
        << size << " bytes of "
        << (owner->hasTrait(Trait::Call) ? "this call" : "this buffer")
        << " are live at the peak";
  return failure();
}

static LogicalResult explainLeftOver(const FunctionPlan &plan, bool allowsHeap,
                                     bool hasRemarks) {
  if (allowsHeap && !hasRemarks)
    return success();
  for (const auto &[op, obstacle] : plan.leftOver) {
    InFlightDiagnostic diagnostic =
        allowsHeap ? op->emitRemark()
                   : emitError(op->context(), op->location());
    obstacle.explain(diagnostic
                     << (allowsHeap ? "this buffer stays out of the arena"
                                    : "this buffer needs the heap"));
  }
  return success(allowsHeap || plan.leftOver.empty());
}

LogicalResult Planner::plan(bool allowsHeap) {
  bool isShared = options.arena != ArenaKind::Heap, isComplete = true;
  CalleeSummaries callees(module);
  auto plansOf = [&](Operation *call) { return sharedArenasOf(call); };
  for (auto [function, isInCycle] : orderCalleesFirst(module)) {
    if (!isa<func::FuncOp>(function) || function->region().empty())
      continue;
    if (isShared && isInCycle)
      return emitError(context, function->location())
             << "@" << symbolName(function).value()
             << " is in a cycle of calls, so no one arena can serve it; use "
                "arena=heap";
    if (isShared && function->parentOp() != module)
      return emitError(context, function->location())
             << "@" << symbolName(function).value()
             << " is in a nested module, and cannot share the arena; run the "
                "pass on that module";
    FunctionPlan plan(
        function, callees,
        isShared ? function_ref<const ArenaPlans *(Operation *)>(plansOf)
                 : nullptr);
    isComplete &= succeeded(explainLeftOver(plan, allowsHeap, options.remarks));
    for (ArenaPlan &arena : llvm::make_second_range(plan.heap))
      if (failed(pack(function, arena)))
        return failure();
    for (ArenaPlan &arena : llvm::make_second_range(plan.stack))
      arena.packing = packing::pack(arena.items);
    // A public function has the parameter even if it needs no bytes, so that
    // its signature does not hang on an optimization.
    if (options.arena == ArenaKind::Argument &&
        symbolVisibility(function) == Visibility::Public)
      plan.heap[Attribute()];
    plans.insert({function, std::move(plan)});
  }
  return success(isComplete && (!isShared || succeeded(checkSharing())));
}

//===----------------------------------------------------------------------===//
// Changing the IR
//===----------------------------------------------------------------------===//

void Planner::createGlobals() {
  llvm::SmallMapVector<Attribute, std::pair<uint64_t, uint64_t>, 1> needs;
  for (const FunctionPlan &plan : llvm::make_second_range(plans))
    for (const auto &[space, arena] : plan.heap) {
      auto &[bytes, alignment] = needs[space];
      bytes = std::max(bytes, arena.packing.size);
      alignment = std::max(alignment, arena.alignment);
    }
  for (auto [space, need] : needs) {
    auto global = memref::GlobalOp::create(
        Builder::atStart(module->region().front(), module->location()),
        uniqueSymbolName(module, "arena").value(), "private",
        typeOf(space, need.first), UnitAttr::get(context), /*constant=*/false,
        int64_t(need.second));
    global->setAttr(memref::arenaName, numberAttr(need.second));
    globals[space] = global;
  }
}

Value Planner::createArena(Operation *function, Attribute space,
                           const ArenaPlan &arena) {
  Builder builder =
      Builder::atStart(function->region().front(), function->location());
  MemRefType type = typeOf(space, arena.packing.size);
  if (options.arena == ArenaKind::Argument) {
    SmallVector<int64_t> list;
    if (auto others =
            function->attrOfType<DenseI64ArrayAttr>(memref::arenaListName))
      llvm::append_range(list, others.values());
    list.append({int64_t(arena.packing.size), int64_t(arena.alignment)});
    function->setAttr(memref::arenaListName,
                      DenseI64ArrayAttr::get(context, list));
    return appendArgument(func::FuncOp(function), type,
                          DictionaryAttr::get(context).with(
                              memref::arenaName, numberAttr(arena.alignment)));
  }
  if (memref::GlobalOp global = globals.lookup(space))
    return memref::GetGlobalOp::create(builder, global.type(), global.symName())
        ->result();

  std::optional<int64_t> alignment;
  if (arena.alignment > TargetInfo::of(function).mallocAlignment())
    alignment = int64_t(arena.alignment);
  Operation *alloc = memref::AllocOp::create(builder, type, {}, {}, alignment);
  alloc->setAttr(memref::arenaName, numberAttr(arena.alignment));
  for (Block &block : function->region())
    if (block.successorEdges().empty())
      memref::DeallocOp::create(Builder(&block.back()), alloc->result());
  return alloc->result();
}

void Planner::replaceBuffer(Operation *allocation, Value arena, uint64_t offset,
                            uint64_t bytes) {
  Builder builder(allocation);
  auto type = cast<MemRefType>(allocation->result().type());
  ValueRange sizes = allocation->operands();
  // A view has no layout, so a buffer that has one is a cast of its elements in
  // a row.
  bool isDirect = type.hasIdentityLayout();
  MemRefType viewType = type;
  if (!isDirect)
    viewType = MemRefType::get(
        {int64_t(bytes /
                 TargetInfo::of(module).layoutOf(type.elementType())->size)},
        type.elementType(), {}, type.memorySpace());
  Operation *view = memref::ViewOp::create(
      builder, viewType, arena, arith::createIndex(builder, int64_t(offset)),
      isDirect ? sizes : ValueRange());
  if (allocation->discardableDict())
    view->setDiscardableDict(allocation->discardableDict());
  view->removeAttr(bufferization::manualDeallocationAttrName);
  view->setAttr(memref::plannedBytesName, numberAttr(bytes));
  if (made)
    made->values.erase(allocation->result());
  allocation->replaceWith(
      isDirect ? view->result()
               : memref::reinterpretAs(
                     builder, type, view->result(), FoldResult(),
                     MixedList(type.shape(), sizes).entries(context),
                     SmallVector<FoldResult>(type.rank())));
}

void Planner::replaceBuffers(const ArenaPlan &plan, Value arena) {
  Attribute space = cast<MemRefType>(arena.type()).memorySpace();
  for (auto [owner, item, offset] :
       llvm::zip_equal(plan.owners, plan.items, plan.packing.offsets)) {
    if (!owner->hasTrait(Trait::Call)) {
      replaceBuffer(owner, arena, offset, item.size);
      continue;
    }
    if (!space)
      owner->setAttr(memref::calleeBytesName, numberAttr(item.size));
    if (options.arena != ArenaKind::Argument)
      continue;
    Builder builder(owner);
    passedArenas[{owner, space}] =
        memref::ViewOp::create(builder, typeOf(space, item.size), arena,
                               arith::createIndex(builder, 0), {})
            ->result();
  }
}

void Planner::apply() {
  // Functions that share an arena can only change together.
  bool isShared = options.arena != ArenaKind::Heap;
  std::optional<NamedRewrite> whole;
  if (isShared)
    whole.emplace(module, "plan-arena", NamedRewrite::Required);
  if (options.arena == ArenaKind::Static)
    createGlobals();
  for (auto &[function, plan] : plans) {
    for (const auto &[space, arena] : plan.stack) {
      if (arena.packing.size >=
          llvm::sum_of(
              llvm::map_range(arena.items, std::mem_fn(&packing::Item::size)),
              uint64_t(0)))
        continue;
      NamedRewrite rewrite(function, "share-stack-slots");
      if (!rewrite)
        continue;
      Operation *slot = memref::AllocaOp::create(
          Builder::atStart(function->region().front(), function->location()),
          typeOf(space, arena.packing.size), {}, {}, int64_t(arena.alignment));
      slot->setAttr(memref::arenaName, numberAttr(arena.alignment));
      replaceBuffers(arena, slot->result());
    }
    if (plan.heap.empty())
      continue;
    NamedRewrite rewrite(function, "plan-arena");
    if (!rewrite)
      continue;
    for (Operation *free : plan.frees)
      free->erase();
    for (const auto &[space, arena] : plan.heap)
      replaceBuffers(arena, createArena(function, space, arena));
  }
  if (passedArenas.empty())
    return;
  module->walk<func::CallOp>([&](func::CallOp call) {
    const ArenaPlans *arenas = sharedArenasOf(call);
    if (!arenas)
      return;
    auto operands = call->operands().vec();
    for (Attribute space : llvm::make_first_range(*arenas))
      operands.push_back(passedArenas.lookup({call, space}));
    call->setOperands(operands);
    call->removeAttr("arg_attrs");
  });
}

LogicalResult cairn::planMemory(Operation *module,
                                const PlanningOptions &options, bool allowsHeap,
                                MadeBuffers *made) {
  Planner planner(module, options, made);
  if (failed(planner.plan(allowsHeap)))
    return failure();
  planner.apply();
  return success();
}

LogicalResult cairn::runPlanMemory(PassContext &pass,
                                   const PlanMemoryOptions &options) {
  return planMemory(pass.op(), options);
}
