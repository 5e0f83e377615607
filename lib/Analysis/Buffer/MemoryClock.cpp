//===- MemoryClock.cpp - When a place in memory was last touched ----------===//

#include "Analysis/Buffer/MemoryClock.h"

#include "Analysis/Buffer/Relocation.h"
#include "cairn/Dialect/Affine/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Interfaces/Constants.h"

using namespace cairn;

MemoryPlaces::MemoryPlaces(Operation *root) : root(root) {
  Body body(root);
  BufferAliases aliases(body, body.allocations);
  std::vector<const BufferAliases::Use *> exposures =
      aliases.findUses([&](const BufferAliases::Use &use) {
        return aliases.flows().isSource(*use.operand);
      });
  std::vector<std::optional<Obstacle>> obstacles =
      findObstacles(aliases, /*allowsParallelUses=*/true);
  for (auto [allocation, exposure, obstacle] :
       llvm::zip(body.allocations, exposures, obstacles))
    if (!exposure && !obstacle)
      privateBuffers.insert(allocation.buffer);
}

MemoryPlace MemoryPlaces::anywhereIn(Value buffer) {
  SmallVector<Value, 4> views;
  while (!buffers.contains(buffer) && viewSource(buffer))
    views.push_back(std::exchange(buffer, viewSource(buffer)));
  auto [entry, isNew] = buffers.try_emplace(buffer);
  if (isNew) {
    MemoryPlace &place = entry->second;
    place.root = ++lastNumber;
    Operation *op = buffer.definingOp();
    if (llvm::isa_and_present<memref::AllocOp, memref::AllocaOp>(op)) {
      place.origin = privateBuffers.contains(buffer) ? MemoryPlace::Private
                                                     : MemoryPlace::Local;
    } else if (auto global = dyn_cast_if_present<memref::GetGlobalOp>(op)) {
      place = {
          MemoryPlace::Global,
          globals.try_emplace(global.nameAttr(), place.root).first->second};
    } else if (!op && buffer.parentBlock()->isEntry() &&
               buffer.parentBlock()->parentOp() == root) {
      place.origin = MemoryPlace::Argument;
    }
  }
  MemoryPlace place = entry->second;
  for (Value view : views)
    buffers[view] = place;
  return place;
}

/// Each index that is not looked through gets a symbol of its own.
AffineExpr MemoryPlaces::exprOf(Value index, unsigned depth) {
  constexpr unsigned maxDepth = 16;
  if (AffineExpr known = exprs.lookup(index))
    return known;
  AffineExpr expr;
  auto apply = index.definingOp<affine::ApplyOp>();
  if (std::optional<int64_t> constant = constantInt(index)) {
    expr = AffineExpr::constant(index.context(), *constant);
  } else if (apply && depth != maxDepth) {
    SmallVector<AffineExpr, 4> inputs;
    for (Value operand : apply->operands())
      inputs.push_back(exprOf(operand, depth + 1));
    unsigned numDims = apply.map().numDims();
    expr = apply.map().result(0).replaceDimsAndSymbols(
        ArrayRef(inputs).take_front(numDims),
        ArrayRef(inputs).drop_front(numDims));
  }
  constexpr unsigned maxParts = 64;
  if (!expr || expr.node()->weight > maxParts)
    expr = AffineExpr::symbol(index.context(), ++lastNumber);
  return exprs[index] = expr;
}

/// Whether different subscripts certainly mean different elements. A stride of
/// zero would break that.
static bool hasDistinctElements(Value buffer) {
  auto type = dyn_cast<MemRefType>(buffer.type());
  return type && type.hasIdentityLayout();
}

MemoryPlace MemoryPlaces::of(const PlainAccess &access) {
  Value buffer = access.address->get();
  MemoryPlace place = anywhereIn(buffer);
  if (!isa<MemRefType>(buffer.type()))
    return place;
  Context &context = buffer.context();
  SmallVector<AffineExpr, 4> inputs, subscripts, variableParts;
  for (Value index : access.indices)
    inputs.push_back(exprOf(index, 0));
  if (!access.map)
    subscripts = inputs;
  else
    for (AffineExpr result : access.map.results())
      subscripts.push_back(result.replaceDimsAndSymbols(
          ArrayRef(inputs).take_front(access.map.numDims()),
          ArrayRef(inputs).drop_front(access.map.numDims())));
  for (AffineExpr &subscript : subscripts) {
    // The same sum may have been written in another order.
    SmallVector<AffineExpr, 8> terms = subscript.terms();
    llvm::sort(terms, [](AffineExpr lhs, AffineExpr rhs) {
      return lhs.node()->id < rhs.node()->id;
    });
    AffineExpr variable = AffineExpr::constant(context, 0), constant = variable;
    for (AffineExpr term : terms)
      (term.asConstant() ? constant : variable) =
          (term.asConstant() ? constant : variable) + term;
    variableParts.push_back(variable);
    subscript = variable + constant;
  }

  Type type = access.value().type();
  auto number = [&](auto &table, ArrayRef<AffineExpr> results) {
    Attribute key =
        AffineMapAttr::get(AffineMap::get(context, 0, INT32_MAX, results));
    return table.try_emplace({buffer, key, type}, ++lastNumber).first->second;
  };
  place.exact = number(exacts, subscripts);
  bool isOneElement = type == elementTypeOrSelf(buffer.type());
  place.base = isOneElement && hasDistinctElements(buffer)
                   ? number(bases, variableParts)
                   : place.exact;
  return place;
}

void MemoryPlaces::forEachTouched(Operation *op, bool writes,
                                  function_ref<void(MemoryPlace)> visit) {
  if (std::optional<PlainAccess> access = plainAccessOf(op)) {
    if (access->isStore() == writes)
      visit(of(*access));
    return;
  }
  bool isKnown = forEachEffect(op, [&](const Effect &effect) {
    bool modifies =
        effect.kind == EffectKind::Write || effect.kind == EffectKind::Free;
    if (writes ? modifies : effect.kind == EffectKind::Read)
      visit(effect.value ? anywhereIn(effect.value) : MemoryPlace());
  });
  // A buffer that such an op is given is not private.
  if (!isKnown && !op->hasTrait(Trait::ReturnLike))
    visit(MemoryPlace());
}

void MemoryClock::touch(MemoryPlace place, unsigned time) {
  if (place.exact != 0)
    byExact[place.exact] = time;
  byRoot[place.root].note(place.base, time);
  byOrigin[place.origin].note(place.root, time);
}

static bool mayOverlap(MemoryPlace::Origin lhs, MemoryPlace::Origin rhs) {
  auto [first, second] = std::minmax(lhs, rhs);
  return first != MemoryPlace::Private &&
         (second == MemoryPlace::Unknown ||
          (second == MemoryPlace::Argument && first != MemoryPlace::Local));
}

unsigned MemoryClock::lastTouch(MemoryPlace place) const {
  unsigned last = std::max(byExact.lookup(place.exact),
                           byRoot.lookup(place.root).besides(place.base));
  for (auto [origin, latest] : llvm::enumerate(byOrigin))
    if (mayOverlap(place.origin, MemoryPlace::Origin(origin)))
      last = std::max(last, latest.besides(place.root));
  return last;
}
