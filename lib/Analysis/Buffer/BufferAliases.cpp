//===- BufferAliases.cpp - Where allocations go, and who uses them --------===//

#include "Analysis/Buffer/BufferAliases.h"

#include "Analysis/Buffer/CalleeSummaries.h"
#include "Analysis/Buffer/Lifetimes.h"
#include "cairn/Dialect/Affine/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Interfaces/Destinations.h"
#include "cairn/Interfaces/Effects.h"

#include <numeric>

using namespace cairn;

StringRef cairn::describeUse(UseKind kind) {
  switch (kind) {
  case UseKind::Forward:
    return "passed on";
  case UseKind::Query:
    return "asked for its shape";
  case UseKind::Access:
    return "accessed";
  case UseKind::Free:
    return "freed";
  case UseKind::Call:
    return "passed to a call";
  case UseKind::Return:
    return "returned";
  case UseKind::Store:
    return "stored in memory";
  case UseKind::Address:
    return "turned into an address or another type";
  case UseKind::Unknown:
    return "used by an op that may do anything with it";
  }
  llvm_unreachable("unknown kind of use");
}

/// Visits the results that are views of `use`.
template <typename Visitor>
static void forEachView(OpOperand &use, Visitor visit) {
  Operation *op = use.owner();
  if (!op->isRegistered())
    return;
  for (const ViewDef &view : op->definition()->views) {
    Span operands = op->operandGroupSpan(view.operandGroup);
    unsigned position = use.index() - operands.start;
    if (position >= operands.size)
      continue;
    ValueRange results = op->resultGroup(view.resultGroup);
    bool isOnlySource =
        operands.size == 1 && op->definition()->views.size() == 1;
    if (results.size() == operands.size)
      results = results.slice(position, 1);
    for (Value result : results)
      if (isOnlySource || viewSource(result) == use.get())
        visit(result);
  }
}

UseKind BufferAliases::classify(OpOperand &use) const {
  Operation *op = use.owner();
  if (bodyFlows.isSource(use))
    return UseKind::Forward;
  if (op->hasTrait(Trait::Call)) {
    auto passed = callees ? callees->lookup(use) : std::nullopt;
    return passed && !passed->escapes && !passed->isFreed ? UseKind::Access
                                                          : UseKind::Call;
  }
  if (op->hasTrait(Trait::Terminator))
    return op->numSuccessors() == 0 ? UseKind::Return : UseKind::Unknown;

  EffectSummary onBuffer, elsewhere;
  if (!forEachEffect(op, [&](const Effect &effect) {
        (effect.operand == &use ? onBuffer : elsewhere).add(effect.kind);
      }))
    return UseKind::Unknown;
  if (!onBuffer.isNone())
    return onBuffer.has(EffectKind::Free) ? UseKind::Free : UseKind::Access;

  bool isViewed = false;
  forEachView(use, [&](Value) { isViewed = true; });
  if (isViewed)
    return UseKind::Forward;
  if (isa<memref::DimOp, memref::RankOp>(op))
    return UseKind::Query;
  // An input that gives such an op only its shape.
  if (isDestinationStyle(op))
    return UseKind::Access;
  if (elsewhere.has(EffectKind::Write))
    return UseKind::Store;
  return op->numRegions() == 0 ? UseKind::Address : UseKind::Unknown;
}

BufferAliases::BufferAliases(const Body &body, ArrayRef<Allocation> allocations,
                             Reach reach, const CalleeSummaries *callees)
    : root(body.root), bodyFlows(body, reach == Reach::MemRefs), reach(reach),
      callees(callees), allocationCount(allocations.size()) {
  aliases.reserve(allocationCount);
  for (const Allocation &allocation : allocations) {
    aliases.push_back({allocation.buffer});
    indices[allocation.buffer] = aliases.size();
  }
  // The list grows as it is walked.
  for (Index alias = 0; alias != aliases.size(); ++alias)
    for (OpOperand &use : value(alias).uses())
      follow(alias, use);
  sourceLists.assign(size(), edges, &Edge::target, &Edge::source);
  targetLists.assign(size(), edges, &Edge::source, &Edge::target);

  for (Index merge : allMerges)
    bodyFlows.forEachSource(value(merge), [&](OpOperand &source) {
      aliases[merge].hasForeignSource |= !find(source.get());
    });
}

void BufferAliases::addEdge(Index source, Value target, bool isMerge) {
  Index &number = indices[target];
  if (number == 0) {
    if (isMerge)
      allMerges.push_back(aliases.size());
    aliases.push_back({target});
    number = aliases.size();
  }
  edges.push_back({source, number - 1});
}

void BufferAliases::Lists::assign(size_t numAliases, ArrayRef<Edge> edges,
                                  Index Edge::*key, Index Edge::*member) {
  // A counting sort. Each start is first that of the next list, and moves back
  // as its own is filled.
  starts.assign(numAliases + 1, 0);
  for (const Edge &edge : edges)
    ++starts[edge.*key];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  members.resize_for_overwrite(edges.size());
  for (const Edge &edge : llvm::reverse(edges))
    members[--starts[edge.*key]] = edge.*member;
}

static bool isPlainStore(Operation *op) {
  return isa<memref::StoreOp, affine::StoreOp>(op);
}

/// All that is loaded from `box`, if it is used for nothing else but stores.
static std::optional<SmallVector<Value, 1>> findLoadsFrom(Value box) {
  SmallVector<Value, 1> loaded;
  for (OpOperand &use : box.uses()) {
    if (isa<memref::LoadOp, affine::LoadOp>(use.owner()))
      loaded.push_back(use.owner()->result());
    else if (!isPlainStore(use.owner()) || use.index() != 1)
      return std::nullopt;
  }
  return loaded;
}

/// Returns false if the alias that `use` stores may get out of sight.
bool BufferAliases::followThroughBox(Index alias, OpOperand &use) {
  Operation *store = use.owner();
  if (!isPlainStore(store) || use.index() != 0)
    return false;
  auto box = store->operand(1).definingOp<memref::AllocaOp>();
  if (!box || scopeOf(box) != scopeOf(store))
    return false;
  auto [entry, isNew] = boxes.try_emplace(box.memref());
  std::optional<SmallVector<Value, 1>> &loaded = entry->second;
  if (isNew)
    loaded = findLoadsFrom(box.memref());
  if (!loaded || loaded->empty())
    return loaded.has_value();
  // One load leads to the others, or each store would have an edge to each.
  addEdge(alias, loaded->front(), true);
  if (isNew)
    for (Value other : llvm::drop_begin(*loaded))
      addEdge(*find(loaded->front()), other, true);
  return true;
}

void BufferAliases::follow(Index alias, OpOperand &use) {
  UseKind kind = classify(use);
  if (reach == Reach::Addresses && kind == UseKind::Store &&
      followThroughBox(alias, use))
    kind = UseKind::Address;
  allUses.push_back({&use, alias, kind});
  forEachView(use, [&](Value view) { addEdge(alias, view, false); });
  if (kind == UseKind::Forward)
    bodyFlows.forEachTarget(
        use, [&](Value target) { addEdge(alias, target, true); });
  else if (reach == Reach::Addresses && isEscape(kind))
    followAddress(alias, use, kind);
  if (kind != UseKind::Access || !use.owner()->hasTrait(Trait::Call) ||
      !callees->lookup(use)->isReturned)
    return;
  for (Value result : use.owner()->results()) {
    if (!isa<BaseMemRefType>(result.type()))
      continue;
    addEdge(alias, result, true);
    aliases[*find(result)].hasForeignSource = true;
  }
}

/// Whether a value of this type may lead back to a buffer that its op was
/// given. A number that comes out of a call is taken to be data.
static bool mayHoldAddress(Type type, UseKind kind) {
  if (isa<VectorType, TensorType>(type))
    type = elementTypeOrSelf(type);
  if (type.isIntOrIndex())
    return kind != UseKind::Call && type.bitWidth() >= 32;
  return !type.isFloat();
}

void BufferAliases::followAddress(Index alias, OpOperand &use, UseKind kind) {
  auto derive = [&](ValueRange values) {
    for (Value target : values)
      if (mayHoldAddress(target.type(), kind))
        addEdge(alias, target, true);
  };
  Operation *op = use.owner();
  derive(op->results());
  for (Region &region : op->regions())
    derive(region.arguments());
  for (BlockOperand &edge : op->successorEdges())
    derive(edge.get()->arguments());

  bool mayLeaveRegion = !op->next() && op->mayHaveTrait(Trait::Terminator) &&
                        op->numSuccessors() == 0;
  if (mayLeaveRegion && op->parentOp() != root)
    derive(op->parentOp()->results());
}

std::vector<const BufferAliases::Use *>
BufferAliases::findUses(function_ref<bool(const Use &)> matches) const {
  std::vector<const Use *> found(size());
  for (const Use &use : allUses)
    if (!found[use.alias] && matches(use))
      spreadBack(use.alias, &use, found);
  return found;
}
