//===- Opaque.h - The parts of opaque types and attributes ----------------===//
//
// The body of an opaque node is text, except where it used something whose
// spelling belongs to the file: an alias, a distinct attribute or a resource.
// There it has a NUL, and refers to the node meant, so that the output can
// spell that in its own way.
//
// The first reference is an attribute's type, or null; the others are the
// parts.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_IR_BUILTIN_OPAQUE_H
#define CAIRN_LIB_IR_BUILTIN_OPAQUE_H

#include "IR/Builtin/Interner.h"

namespace cairn::detail {

inline constexpr char opaquePartMarker = '\0';

inline const Node *internOpaque(Context &context, NodeKind kind,
                                StringRef dialect, StringRef body,
                                const Node *type,
                                ArrayRef<const Node *> parts = {}) {
  assert(body.count(opaquePartMarker) == parts.size());
  SmallVector<const Node *, 4> refs = {type};
  refs.append(parts.begin(), parts.end());
  return intern(context, {kind, dialect.size(), refs, (dialect + body).str()});
}

/// A part that is only the name of a resource.
inline const Node *internResourceName(Context &context, StringRef name) {
  return intern(context, {NodeKind::DenseResourceElementsAttr, 0, {}, name});
}

inline bool isResourceName(const Node *node) {
  return node->kind == NodeKind::DenseResourceElementsAttr &&
         node->numRefs == 0;
}

inline ArrayRef<const Node *> opaqueParts(const Node *node) {
  return node->refs().drop_front();
}

inline bool isOpaque(const Node *node) {
  return node->kind == NodeKind::OpaqueType ||
         node->kind == NodeKind::OpaqueAttr;
}

inline bool isType(const Node *node) {
  return node->kind <= NodeKind::OpaqueType;
}

} // namespace cairn::detail

#endif // CAIRN_LIB_IR_BUILTIN_OPAQUE_H
