//===- AliasTable.cpp - Names for what a file prints once, at the top -----===//
//
// Decides what gets an alias, and in which order.
//
//===----------------------------------------------------------------------===//

#include "IR/Print/AliasTable.h"

#include "IR/Builtin/Opaque.h"
#include "cairn/IR/Location.h"
#include "llvm/ADT/StringExtras.h"

using namespace cairn;
using namespace cairn::detail;

/// Its mnemonic, in a form that a number can follow without ambiguity.
static StringRef opaqueStem(const Node *node) {
  StringRef stem = node->bytes().drop_front(node->word).take_while([](char c) {
    return llvm::isAlpha(c) || c == '_';
  });
  return stem.empty() ? "opaque" : stem;
}

static StringRef stemOf(const Node *node) {
  switch (node->kind) {
  case NodeKind::TupleType:
    return node->numRefs > maxInlineTupleSize ? "tuple" : "";
  case NodeKind::AffineMapAttr:
    return "map";
  case NodeKind::IntegerSetAttr:
    return "set";
  case NodeKind::DistinctAttr:
    return isa<UnitAttr>(DistinctAttr(node).referenced()) ? "" : "distinct";
  default:
    return LocationAttr::classof(Attribute(node)) ? "loc" : "";
  }
}

/// The parts of `node` that its text shows as types and attributes.
static ArrayRef<const Node *> shownParts(const Node *node) {
  switch (node->kind) {
  case NodeKind::AffineMapAttr:
  case NodeKind::IntegerSetAttr:
    return {};
  case NodeKind::SparseElementsAttr:
    return node->refs().take_front();
  case NodeKind::NameLoc:
    if (isa<UnknownLoc>(NameLoc(node).child()))
      return {};
    [[fallthrough]];
  default:
    return node->refs();
  }
}

unsigned AliasTable::visit(const Node *node, bool canFollowBody) {
  return node && node->has(Node::HasLateText) ? enter(node, canFollowBody) : 0;
}

unsigned AliasTable::enter(const Node *node, bool canFollowBody) {
  auto [slot, isNew] = entryIndex.try_emplace(node, entries.size());
  unsigned index = slot->second;
  if (isNew)
    entries.push_back({node, stemOf(node)});
  else if (canFollowBody || !entries[index].followsBody)
    return entries[index].height;
  entries[index].followsBody = canFollowBody;

  unsigned below = 0;
  for (auto [place, part] : llvm::enumerate(shownParts(node))) {
    // Opaque attributes that refer to each other, as debug info does, would be
    // far longer if they were spelt out at each use. The first part is a type.
    bool keepsAlias = isOpaque(node) && place != 0 && isOpaque(part);
    unsigned height =
        keepsAlias ? enter(part, canFollowBody) : visit(part, canFollowBody);
    if (keepsAlias)
      entries[entryIndex.at(part)].stem = opaqueStem(part);
    below = std::max(below, height);
  }
  Entry &entry = entries[index];
  bool mayHaveAlias = !entry.stem.empty() || isOpaque(node);
  entry.height = below != 0 || mayHaveAlias ? below + 1 : 0;
  return entry.height;
}

void AliasTable::finish() {
  std::vector<Entry *> order;
  for (Entry &entry : entries)
    if (!entry.stem.empty())
      order.push_back(&entry);
  llvm::sort(order, [](const Entry *lhs, const Entry *rhs) {
    return std::tuple(lhs->height, !isType(lhs->node), lhs->stem, lhs) <
           std::tuple(rhs->height, !isType(rhs->node), rhs->stem, rhs);
  });

  llvm::StringMap<unsigned> uses;
  for (Entry *entry : order) {
    std::string name = isType(entry->node) ? "!" : "#";
    name += entry->stem;
    if (unsigned number = uses[entry->stem]++)
      name += llvm::utostr(number);
    entry->aliasIndex = named.size();
    named.push_back({entry->node, std::move(name), entry->followsBody});
  }
}

StringRef AliasTable::lookup(const Node *node) const {
  auto slot = entryIndex.find(node);
  if (slot == entryIndex.end() || entries[slot->second].stem.empty())
    return {};
  return named[entries[slot->second].aliasIndex].name;
}
