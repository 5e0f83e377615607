//===- SymbolTable.cpp - Finding ops by name ------------------------------===//

#include "cairn/IR/SymbolTable.h"
#include "IR/Core/ContextImpl.h"
#include "IR/Core/Mutator.h"
#include "IR/Core/SymbolIndex.h"

using namespace cairn;
using namespace cairn::detail;

StringAttr cairn::symbolName(const Operation *op) {
  return op->attrOfType<StringAttr>(StandardAttr::SymName);
}

Visibility cairn::symbolVisibility(const Operation *op) {
  auto visibility = op->attrOfType<StringAttr>(StandardAttr::SymVisibility);
  if (!visibility)
    return Visibility::Public;
  return llvm::StringSwitch<Visibility>(visibility.value())
      .Case("private", Visibility::Private)
      .Case("nested", Visibility::Nested)
      .Default(Visibility::Public);
}

template <typename Visit>
static void forEachSymbolIn(Operation *table, Visit visit) {
  for (Region &region : table->regions())
    for (Block &block : region)
      for (Operation &op : block)
        if (StringAttr name = symbolName(&op))
          visit(name, &op);
}

SymbolIndex::SymbolIndex(Scope &scope) : scope(scope) {
  if (scope.owner)
    forEachSymbolIn(scope.owner,
                    [&](StringAttr name, Operation *op) { add(name, op); });
}

void SymbolIndex::add(StringAttr name, Operation *symbol) {
  if (Operation *&first = own[name]; !first)
    first = symbol;
  else
    clashes[name].push_back(symbol);
}

void SymbolIndex::add(Operation *op) {
  if (scope.owner && op->parentOp() == scope.owner)
    if (StringAttr name = symbolName(op))
      add(name, op);
}

void SymbolIndex::remove(Operation *op) {
  if (!scope.owner || op->parentOp() != scope.owner)
    return;
  StringAttr name = symbolName(op);
  if (!name)
    return;
  Operation *&first = own[name];
  auto others = clashes.find(name);
  if (others == clashes.end()) {
    first = nullptr;
    return;
  }
  if (op == first)
    op = first = others->second.front();
  llvm::erase(others->second, op);
  if (others->second.empty())
    clashes.erase(others);
}

Operation *SymbolIndex::lookup(Operation *table, StringAttr name) {
  if (table == scope.owner)
    return own.lookup(name);
  if (std::exchange(nestedRevision, scope.revision()) != scope.revision())
    nested.clear();
  auto [entry, isNew] = nested.try_emplace(table);
  Names &names = entry->second;
  if (isNew)
    forEachSymbolIn(table, [&](StringAttr key, Operation *op) {
      names.try_emplace(key, op);
    });
  return names.lookup(name);
}

Operation *cairn::nearestSymbolTable(Operation *op) {
  return op->hasTrait(Trait::SymbolTable)
             ? op
             : op->parentWithTrait(Trait::SymbolTable);
}

static SymbolIndex &indexFor(Operation *table) {
  return table->context().impl().symbolIndex(*Mutator::scope(table->region()));
}

bool detail::hasSymbolClashes(Operation *table) {
  auto lock = table->context().impl().lockIfParallel();
  return indexFor(table).hasClashes();
}

Operation *cairn::lookupSymbolIn(Operation *table, StringAttr name) {
  if (table->numRegions() == 0)
    return nullptr;
  auto lock = table->context().impl().lockIfParallel();
  return indexFor(table).lookup(table, name);
}

Operation *cairn::lookupSymbolIn(Operation *table, StringRef name) {
  return lookupSymbolIn(table, StringAttr::get(table->context(), name));
}

Operation *cairn::lookupSymbol(Operation *user, SymbolRefAttr reference) {
  Operation *symbol = nullptr;
  for (Operation *table = user->parentOp(); table && !symbol;
       table = table->parentOp()) {
    if (table->mayHaveTrait(Trait::SymbolTable))
      symbol = lookupSymbolIn(table, reference.root());
    if (table->hasTrait(Trait::SymbolTable))
      break;
  }
  for (StringAttr name : reference.nested()) {
    if (!symbol || !symbol->mayHaveTrait(Trait::SymbolTable))
      return nullptr;
    symbol = lookupSymbolIn(symbol, name);
  }
  return symbol;
}

StringAttr cairn::uniqueSymbolName(Operation *table, StringRef base) {
  Context &context = table->context();
  StringAttr plain = StringAttr::get(context, base);
  StringAttr name = plain;
  while (lookupSymbolIn(table, name)) {
    unsigned suffix = indexFor(table).lastSuffix(plain)++;
    name = StringAttr::get(context, (base + "_" + Twine(suffix)).str());
  }
  return name;
}

void cairn::forEachSymbolRef(const Operation *op,
                             function_ref<void(SymbolRefAttr)> visit) {
  auto search = [&](Attribute attr) {
    if (attr && attr.containsSymbolRef())
      walkSymbolRefs(attr, visit);
  };
  for (Attribute attr : op->slots())
    search(attr);
  search(op->discardableDict());
}
