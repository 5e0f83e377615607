//===- EmitLLVMAliasScopes.cpp - Metadata for alias analysis --------------===//

#include "Target/LLVMIR/DebugAttribute.h"
#include "Target/LLVMIR/EmitLLVMWriter.h"
#include "llvm/ADT/StringExtras.h"

namespace cairn::LLVM {

/// The string or distinct attribute that identifies a scope or a domain.
static Attribute idOf(Context &context, const DebugAttribute &node) {
  const DebugAttribute::Item &id = node["id"];
  return id.isString ? StringAttr::get(context, id.text) : id.attr;
}

StringRef Writer::aliasScopes(ArrayAttr scopes) {
  if (!scopes)
    return {};
  // Each node names itself, which makes LLVM copy it where it inlines a call.
  auto nodeFor = [&](Attribute id, StringRef domain) {
    StringRef &node = aliasNodes[{id, domain}];
    if (node.empty()) {
      node = reserveMetadata();
      defineMetadata(node, "distinct !{" + node + (domain.empty() ? "" : ", ") +
                               domain + "}");
    }
    return node;
  };
  SmallVector<StringRef, 2> nodes;
  for (Attribute attr : scopes) {
    auto scope = DebugAttribute::read(attr, "alias_scope");
    auto domain =
        scope ? DebugAttribute::read((*scope)["domain"].attr, "alias_scope")
              : std::nullopt;
    if (!domain)
      return {};
    Attribute id = idOf(attr.context(), *scope);
    Attribute domainId = idOf(attr.context(), *domain);
    if (!id || !domainId)
      return {};
    nodes.push_back(nodeFor(id, nodeFor(domainId, "")));
  }
  return nodes.empty() ? StringRef() : metadata(llvm::join(nodes, ", "));
}

} // namespace cairn::LLVM
