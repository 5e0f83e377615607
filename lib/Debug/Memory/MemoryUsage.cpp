//===- MemoryUsage.cpp - The memory that each function needs --------------===//

#include "Debug/Memory/MemoryUsage.h"

#include "Analysis/Buffer/CalleeSummaries.h"
#include "Analysis/Buffer/Footprint.h"
#include "Analysis/Buffer/LiveRanges.h"
#include "Debug/History/History.h"
#include "Dialect/MemRef/IR/Arenas.h"
#include "Memory/Pack/Packer.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Interfaces/Calls.h"
#include "cairn/Interfaces/Constants.h"
#include "cairn/Interfaces/Effects.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/ScopedPrinter.h"

using namespace cairn;

SmallVector<const BufferUsage *> ArenaUsage::liveAtPeak() const {
  SmallVector<const BufferUsage *> live;
  for (const BufferUsage &buffer : buffers)
    if (buffer.first <= peakTime && peakTime <= buffer.last)
      live.push_back(&buffer);
  llvm::stable_sort(live, [](const BufferUsage *lhs, const BufferUsage *rhs) {
    return lhs->bytes > rhs->bytes;
  });
  return live;
}

static std::optional<uint64_t> numberOf(Attribute attr) {
  auto number = dyn_cast_if_present<IntegerAttr>(attr);
  return number
             ? std::optional(number.value().getLimitedValue(uint64_t(1) << 40))
             : std::nullopt;
}

/// Empty unless `value` is an arena. A static one starts with no bytes, since a
/// function uses only a part of it.
static std::optional<ArenaUsage> describeArena(Value value) {
  auto type = dyn_cast<MemRefType>(value.type());
  if (!type || !type.hasStaticShape() || type.rank() != 1)
    return std::nullopt;
  Operation *op = value.definingOp();
  ArenaUsage arena;
  Attribute alignment;
  if (!op) {
    auto all = value.parentBlock()->parentOp()->attrOfType<ArrayAttr>(
        StandardAttr::ArgAttrs);
    alignment =
        all ? cast<DictionaryAttr>(all[value.index()]).lookup(memref::arenaName)
            : Attribute();
    arena.place = "argument";
  } else if (auto address = dyn_cast<memref::GetGlobalOp>(op)) {
    Operation *global = lookupSymbol(op, address.nameAttr());
    alignment = global ? global->attr(memref::arenaName) : Attribute();
    arena.place = "static";
  } else {
    alignment = op->attr(memref::arenaName);
    arena.place = isa<memref::AllocaOp>(op) ? "stack" : "heap";
  }
  if (!numberOf(alignment))
    return std::nullopt;
  arena.alignment = *numberOf(alignment);
  arena.bytes = arena.place == "static" ? 0 : type.numElements();
  if (type.memorySpace())
    arena.space = llvm::to_string(type.memorySpace());
  return arena;
}

/// Keeps only the times at which a buffer begins, and finds the peak.
static void summarize(ArenaUsage &arena) {
  std::vector<unsigned> starts;
  for (const BufferUsage &buffer : arena.buffers)
    starts.push_back(buffer.first);
  llvm::sort(starts);
  starts.erase(llvm::unique(starts), starts.end());
  std::vector<packing::Item> items;
  for (BufferUsage &buffer : arena.buffers) {
    for (unsigned *time : {&buffer.first, &buffer.last})
      *time = llvm::upper_bound(starts, *time) - starts.begin() - 1;
    items.push_back({buffer.first, buffer.last, buffer.bytes});
  }
  packing::Peak peak = packing::findPeak(items);
  arena.lowerBound = peak.bytes;
  arena.peakTime = peak.time;
}

static void countAllocations(const Body &body, FunctionUsage &usage) {
  TargetInfo target = TargetInfo::of(body.root);
  for (auto [buffer, isOnStack] : body.allocations) {
    if (!isOnStack && describeArena(buffer))
      continue;
    auto type = dyn_cast<MemRefType>(buffer.type());
    std::optional<uint64_t> bytes = type && type.hasStaticShape()
                                        ? footprint(target, type, type.shape())
                                        : std::nullopt;
    uint64_t &total = isOnStack ? usage.stackBytes : usage.heapBytes;
    total = llvm::SaturatingAdd(total, bytes.value_or(0));
    (isOnStack ? usage.numUnsizedOnStack : usage.numUnsizedOnHeap) += !bytes;
    usage.numHeapBuffers += !isOnStack;
  }
}

/// For each allocation, the op that computes its contents, or null if nothing
/// touches them. Many ops accumulate onto a buffer that another has only filled
/// with initial values, so this prefers an op that updates the buffer before
/// any other reads it.
static std::vector<Operation *> findProducers(const BufferAliases &aliases,
                                              const LiveRanges &live) {
  std::vector<std::pair<unsigned, const BufferAliases::Use *>> uses;
  for (const BufferAliases::Use &use : aliases.uses())
    if (touchesElements(use))
      uses.emplace_back(live.of(use.operand->owner()).first, &use);
  llvm::stable_sort(uses, llvm::less_first());
  std::vector<Operation *> firstReaders(aliases.size()),
      firstUpdaters(aliases.size());
  for (const BufferAliases::Use *use : llvm::make_second_range(uses)) {
    Operation *user = use->operand->owner();
    EffectSummary effects;
    forEachEffect(user, [&](const Effect &effect) {
      if (effect.operand == use->operand)
        effects.add(effect.kind);
    });
    if (!effects.has(EffectKind::Write))
      aliases.spreadBack(use->alias, user, firstReaders);
    else if (effects.has(EffectKind::Read))
      aliases.spreadBack(use->alias, user, firstUpdaters);
  }
  std::vector<Operation *> producers;
  for (unsigned index = 0; index != aliases.numAllocations(); ++index) {
    Operation *reader = firstReaders[index], *updater = firstUpdaters[index];
    bool isUpdatedFirst =
        updater && (!reader || live.of(updater).first < live.of(reader).first);
    producers.push_back(isUpdatedFirst ? updater : live.firstAccessor(index));
  }
  return producers;
}

static FunctionUsage findUsage(FunctionLike function,
                               const CalleeSummaries &callees) {
  FunctionUsage usage = {function.name().str()};
  Body body(function);
  countAllocations(body, usage);

  llvm::MapVector<Value, ArenaUsage> arenas;
  auto noteArenas = [&](ValueRange values) {
    for (Value value : values)
      if (std::optional<ArenaUsage> arena = describeArena(value))
        arenas.insert({value, std::move(*arena)});
  };
  SmallVector<Allocation> views;
  SmallVector<Operation *> calls;
  noteArenas(function.body().arguments());
  forEachOpInBody(function.body(), [&](Operation *op) {
    noteArenas(op->results());
    if (isa<memref::ViewOp>(op) &&
        numberOf(op->attr(memref::plannedBytesName)) &&
        arenas.contains(op->operand(0)))
      views.push_back({op->result(), /*isOnStack=*/false});
    else if (numberOf(op->attr(memref::calleeBytesName)))
      calls.push_back(op);
  });
  if (arenas.empty())
    return usage;

  BufferAliases aliases(body, views, BufferAliases::Reach::MemRefs, &callees);
  LiveRanges live(function, aliases);
  Context &context = function.context();
  std::vector<Operation *> producers = findProducers(aliases, live);
  auto reach = [](ArenaUsage &arena, uint64_t end) {
    if (arena.place == "static")
      arena.bytes = std::max(arena.bytes, end);
  };
  for (auto [index, allocation] : llvm::enumerate(views)) {
    auto view = allocation.buffer.definingOp<memref::ViewOp>();
    ArenaUsage &arena = arenas[view.source()];
    auto offset = uint64_t(constantInt(view.byteShift()).value_or(0));
    uint64_t bytes = *numberOf(view->attr(memref::plannedBytesName));
    reach(arena, offset + bytes);
    LiveRanges::Range range = live.ofAllocation(index);
    if (Operation *producer = producers[index])
      arena.buffers.push_back({producer->name().str(),
                               llvm::to_string(view.type()),
                               shortLocation(context, producer->location()),
                               offset, bytes, range.first, range.last});
  }
  for (ArenaUsage &arena : llvm::make_second_range(arenas)) {
    if (arena.space.empty() && arena.place != "stack")
      for (Operation *call : calls)
        arena.buffers.push_back({call->name().str(), "the callee's buffers",
                                 shortLocation(context, call->location()), 0,
                                 *numberOf(call->attr(memref::calleeBytesName)),
                                 live.of(call).first, live.of(call).last});
    summarize(arena);
    for (const BufferUsage &buffer : arena.buffers)
      reach(arena, buffer.offset + buffer.bytes);
    usage.arenas.push_back(std::move(arena));
  }
  return usage;
}

std::vector<FunctionUsage> cairn::findMemoryUsage(Operation *root) {
  CalleeSummaries callees(root);
  std::vector<FunctionUsage> functions;
  root->walk<FunctionLike>([&](FunctionLike function) {
    if (!function.isDeclaration())
      functions.push_back(findUsage(function, callees));
  });
  return functions;
}
