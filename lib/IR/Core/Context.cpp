//===- Context.cpp - The owner of all IR ----------------------------------===//

#include "IR/Builtin/Interner.h"
#include "IR/Core/ContextImpl.h"
#include "IR/Core/SymbolIndex.h"
#include "IR/Verify/Constraints.h"
#include "Support/WordHash.h"
#include "llvm/Support/ThreadPool.h"

using namespace cairn;
using namespace cairn::detail;

ThreadState::ThreadState(Context &context, ContextImpl &shared)
    : opIds(shared.opIdsTaken), valueIds(shared.valueIdsTaken),
      blockIds(shared.blockIdsTaken), detached(context, nullptr) {}

ContextImpl::ContextImpl(Context &context)
    : context(context), mainThread(context, *this), diagnostics(context) {}

ContextImpl::~ContextImpl() = default;

ThreadState *&ContextImpl::boundThread() {
  static thread_local ThreadState *state = nullptr;
  return state;
}

OpKind &ContextImpl::addKind(StringRef name, ArrayRef<Attribute> defaults) {
  auto *copy = static_cast<Attribute *>(
      context.allocate(defaults.size() * sizeof(Attribute)));
  llvm::uninitialized_copy(defaults, copy);

  auto *kind = new (context.allocate(sizeof(OpKind))) OpKind();
  kind->owner = &context;
  kind->fullName = name;
  kind->defaults = {copy, defaults.size()};
  kind->number = numKinds++;
  kind->standardSlots.fill(noIndex);
  return *kind;
}

static GroupLayout layoutOf(ArrayRef<ValueDef> groups) {
  auto varies = [](const ValueDef &group) {
    return group.arity != Arity::Single;
  };
  return {unsigned(groups.size()), unsigned(llvm::count_if(groups, varies)),
          unsigned(llvm::find_if(groups, varies) - groups.begin())};
}

const OpKind &ContextImpl::registeredKind(const OpDef &def) {
  if (const OpKind *known = registeredKinds.lookup(&def))
    return *known;

  SmallVector<Attribute> defaults;
  for (const AttrDef &attr : def.attributes)
    defaults.push_back(attr.isOptional ? Attribute()
                                       : buildDefaultAttr(context, attr));
  OpKind &kind = addKind(def.name, defaults);
  kind.def = &def;
  kind.traitSet = def.traits;
  kind.operandLayout = layoutOf(def.operands);
  kind.resultLayout = layoutOf(def.results);
  kind.numRequiredRegions = llvm::count_if(def.regions, [](RegionDef region) {
    return region.arity == Arity::Single;
  });
  for (auto [slot, name] : llvm::zip(kind.standardSlots, standardAttrNames))
    slot = kind.findSlot(name).value_or(noIndex);
  registeredKinds[&def] = &kind;
  return kind;
}

const OpKind &ContextImpl::unregisteredKind(StringRef name) {
  auto &entry = *unregisteredKinds.try_emplace(name).first;
  if (!entry.second)
    entry.second = &addKind(entry.first(), {Attribute()});
  return *entry.second;
}

SymbolIndex &ContextImpl::symbolIndex(Scope &scope) {
  if (!scope.symbols) {
    auto index = std::make_unique<SymbolIndex>(scope);
    scope.symbols = index.get();
    symbolIndices[&scope] = std::move(index);
  }
  return *scope.symbols;
}

std::optional<unsigned> OpKind::findSlot(StringRef attrName) const {
  if (def)
    for (unsigned slot = 0, e = def->attributes.size(); slot != e; ++slot)
      if (areEqualByWords(def->attributes[slot].name, attrName))
        return slot;
  return std::nullopt;
}

LLVM_ATTRIBUTE_NOINLINE const AttachedInterfaces &OpKind::findAttached() const {
  const AttachedInterfaces &row = owner->interfaces().rowOf(def);
  uint64_t filter = 0;
  for (const InterfaceImpl &listed : def->interfaces)
    filter |= filterBit(listed.id);
  for (const void *id : row.ids())
    filter |= filterBit(id);
  interfaceFilter.store(filter, std::memory_order_relaxed);
  attached.store(&row, std::memory_order_release);
  return row;
}

const void *OpKind::searchInterfaces(const void *id) const {
  if (!def)
    return nullptr;
  for (const InterfaceImpl &listed : def->interfaces)
    if (listed.id == id)
      return listed.table;
  const AttachedInterfaces *row = attached.load(std::memory_order_acquire);
  return row ? row->find(id) : findAttached().find(id);
}

Context::Context()
    : state(std::make_unique<ContextImpl>(*this)),
      internerState(std::make_unique<Interner>(*this)) {}

Context::~Context() = default;

LogicalResult Context::addDialect(const DialectDef &dialect) {
  if (const DialectDef *known = findDialect(dialect.name))
    return success(known == &dialect);
  state->dialects.push_back(&dialect);
  state->canonicalPatterns.reset();
  return success();
}

const DialectDef *Context::findDialect(StringRef name) const {
  for (const DialectDef *dialect : state->dialects)
    if (dialect->name == name)
      return dialect;
  return nullptr;
}

ArrayRef<const DialectDef *> Context::dialects() const {
  return state->dialects;
}

void Context::addInterfaces(InterfaceProvider provider) {
  assert(!parallel && "other threads may be reading the table");
  state->pendingProviders.push_back(provider);
  // Rows move as the table grows, so each kind must find its own again.
  for (const OpKind *kind : llvm::make_second_range(state->registeredKinds)) {
    kind->attached = nullptr;
    kind->interfaceFilter = UINT64_MAX;
  }
}

const InterfaceTable &Context::interfaces() {
  auto lock = state->lockIfParallel();
  for (InterfaceProvider provider : state->pendingProviders)
    provider(state->interfaces);
  state->pendingProviders.clear();
  return state->interfaces;
}

void Context::keepAlive(std::shared_ptr<void> object) {
  state->keptAlive.push_back(std::move(object));
}

const OpDef *Context::findOp(StringRef name) const {
  const DialectDef *dialect = findDialect(name.split('.').first);
  if (!dialect)
    return nullptr;
  const auto *found = llvm::partition_point(
      dialect->ops, [&](const OpDef *def) { return def->name < name; });
  return found != dialect->ops.end() && (*found)->name == name ? *found
                                                               : nullptr;
}

LLVM_ATTRIBUTE_NOINLINE
static const OpKind *findKind(ContextImpl &impl, const OpDef &def) {
  const OpKind *&kind = impl.thread().knownKinds[&def];
  if (!kind) {
    auto lock = impl.lockIfParallel();
    kind = &impl.registeredKind(def);
  }
  return kind;
}

const OpKind &Context::opKind(const OpDef &def) {
  auto &recent = state->thread().recentKinds;
  // A dialect's definitions lie in a row, so this spreads them evenly.
  size_t hash = reinterpret_cast<uintptr_t>(&def) / 256;
  const OpKind *&kind = recent[hash % recent.size()];
  if (LLVM_UNLIKELY(!kind || kind->definition() != &def))
    kind = findKind(*state, def);
  return *kind;
}

const OpKind &Context::opKind(StringRef name) {
  if (const OpDef *def = findOp(name))
    return opKind(*def);
  auto lock = state->lockIfParallel();
  return state->unregisteredKind(name);
}

SourceManager &Context::sources() { return state->sources; }

DiagnosticEngine &Context::diagnostics() { return state->diagnostics; }

void *Context::allocate(size_t size) {
  return state->thread().nodeArena.allocate(size);
}

void Context::setThreadLimit(unsigned limit) {
  state->threadLimit = limit;
  state->pool.reset();
}

unsigned Context::threadLimit() const { return state->threadLimit; }
