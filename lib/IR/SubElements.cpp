//===- SubElements.cpp - Walks and rebuilds what is inside an attribute ---===//
//
// One implementation serves every kind, since all nodes have the same layout. A
// shared part is visited once.
//
//===----------------------------------------------------------------------===//

#include "IR/Opaque.h"
#include "cairn/IR/Attributes.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace cairn;
using namespace cairn::detail;

static bool isAttribute(const Node *node) {
  return !isType(node) && !isResourceName(node);
}

/// Whether the references of `node` are types and attributes.
static bool hasSubElements(const Node *node) {
  return node->kind != NodeKind::AffineMapAttr &&
         node->kind != NodeKind::IntegerSetAttr;
}

/// Visits the attributes in `node` that have all of `flags`.
static void walk(const Node *node, uint8_t flags,
                 llvm::SmallPtrSetImpl<const Node *> &seen,
                 function_ref<void(Attribute)> visit) {
  if (!node || (node->flags & flags) != flags || !seen.insert(node).second)
    return;
  if (isAttribute(node))
    visit(Attribute(node));
  if (hasSubElements(node))
    for (const Node *part : node->refs())
      walk(part, flags, seen, visit);
}

void cairn::walkAttributes(Attribute root,
                           function_ref<void(Attribute)> visit) {
  llvm::SmallPtrSet<const Node *, 16> seen;
  walk(root.node(), 0, seen, visit);
}

void cairn::walkSymbolRefs(Attribute root,
                           function_ref<void(SymbolRefAttr)> visit) {
  llvm::SmallPtrSet<const Node *, 16> seen;
  walk(root.node(), Node::HasSymbolRef, seen, [&](Attribute attr) {
    if (auto reference = dyn_cast<SymbolRefAttr>(attr))
      visit(reference);
  });
}

static const Node *rebuild(const Node *node,
                           DenseMap<const Node *, const Node *> &done,
                           function_ref<Attribute(Attribute)> replace) {
  if (!node)
    return nullptr;
  if (const Node *known = done.lookup(node))
    return known;

  const Node *result =
      isAttribute(node) ? replace(Attribute(node)).node() : nullptr;
  if (!result && hasSubElements(node)) {
    SmallVector<const Node *, 4> parts(node->refs());
    bool hasNames = node->kind == NodeKind::DictionaryAttr;
    for (size_t i = hasNames ? 1 : 0; i < parts.size(); i += hasNames ? 2 : 1)
      parts[i] = rebuild(parts[i], done, replace);
    if (node->refs() != ArrayRef(parts))
      result = intern(*node->context,
                      {node->kind, node->word, parts, node->bytes()});
  }
  return done[node] = result ? result : node;
}

Attribute cairn::replaceAttributes(Attribute root,
                                   function_ref<Attribute(Attribute)> replace) {
  DenseMap<const Node *, const Node *> done;
  return Attribute(rebuild(root.node(), done, replace));
}
