//===- SubElements.cpp - Walks and rebuilds what is inside an attribute ---===//
//
// One implementation serves every kind, since all nodes have the same layout. A
// shared part is visited once.
//
//===----------------------------------------------------------------------===//

#include "IR/Builtin/Opaque.h"
#include "cairn/IR/Attributes.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"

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

/// Visits the types and attributes in `node` that have all of `flags`.
static void walk(const Node *node, uint8_t flags,
                 llvm::SmallPtrSetImpl<const Node *> &seen,
                 function_ref<void(const Node *)> visit) {
  if (!node || (node->flags & flags) != flags || !seen.insert(node).second)
    return;
  visit(node);
  if (hasSubElements(node))
    for (const Node *part : node->refs())
      walk(part, flags, seen, visit);
}

void cairn::walkAttributes(Attribute root,
                           function_ref<void(Attribute)> visit) {
  llvm::SmallPtrSet<const Node *, 16> seen;
  walk(root.node(), 0, seen, [&](const Node *node) {
    if (isAttribute(node))
      visit(Attribute(node));
  });
}

/// Takes a bare or a quoted name from the start of `text`.
static std::string takeSymbolName(StringRef &text) {
  if (!text.consume_front("\"")) {
    StringRef name = text.take_while([](char c) {
      return llvm::isAlnum(c) || c == '_' || c == '$' || c == '.';
    });
    text = text.drop_front(name.size());
    return name.str();
  }
  std::string name;
  while (!text.empty() && !text.consume_front("\"")) {
    uint8_t byte = text.front();
    size_t length = 1;
    if (byte == '\\' && text.size() > 2) {
      length = llvm::tryGetHexFromNibbles(text[1], text[2], byte) ? 3 : 2;
      if (length == 2)
        byte = text[1] == 'n' ? '\n' : text[1] == 't' ? '\t' : text[1];
    }
    name += char(byte);
    text = text.drop_front(length);
  }
  return name;
}

/// Whatever looks like a reference in an opaque node may be one to its dialect.
static void scanSymbolRefs(const Node *opaque,
                           function_ref<void(SymbolRefAttr)> visit) {
  for (StringRef text = opaque->bytes();
       !(text = text.split('@').second).empty();) {
    SmallVector<StringAttr, 2> path;
    do
      path.push_back(StringAttr::get(*opaque->context, takeSymbolName(text)));
    while (text.consume_front("::@"));
    visit(SymbolRefAttr::get(path.front(), ArrayRef(path).drop_front()));
  }
}

void cairn::walkSymbolRefs(Attribute root,
                           function_ref<void(SymbolRefAttr)> visit) {
  llvm::SmallPtrSet<const Node *, 16> seen;
  walk(root.node(), Node::HasSymbolRef, seen, [&](const Node *node) {
    if (node->kind == NodeKind::SymbolRefAttr)
      visit(SymbolRefAttr(node));
    else if (isOpaque(node))
      scanSymbolRefs(node, visit);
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
