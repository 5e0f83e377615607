//===- DialectNodes.cpp - The types and attributes of any dialect ---------===//
//
// Driven by their definitions, so that loaded dialects need no code, and the
// generated functions of the others are one line each.
//
//===----------------------------------------------------------------------===//

#include "CAPI/Wrap.h"
#include "IR/Verify/Constraints.h"
#include "cairn/Text/TypeParser.h"

using namespace cairn;
using namespace cairn::capi;

static bool hasName(const NodeDef *def, CairnString name) {
  return def && unwrap(name).split('.') ==
                    std::pair(def->dialect->name, def->mnemonic);
}

static const NodeDef *definitionOf(Type type) {
  auto node = dyn_cast<DialectType>(type);
  return node ? &node.definition() : nullptr;
}

static const NodeDef *definitionOf(Attribute attr) {
  if (auto node = dyn_cast<EnumAttr>(attr))
    return &node.definition();
  auto node = dyn_cast<DialectAttr>(attr);
  return node ? &node.definition() : nullptr;
}

static const NodeDef *findDefinition(Context &context, CairnString name,
                                     bool isType) {
  StringRef dialectName = unwrap(name).split('.').first;
  if (const DialectDef *dialect = context.findDialect(dialectName))
    for (const NodeDef *def : isType ? dialect->types : dialect->attributes)
      if (hasName(def, name))
        return def;
  return invalid(Twine("no loaded dialect defines the ") +
                 (isType ? "type '" : "attribute '") + unwrap(name) + "'");
}

static bool checkParameters(const NodeDef &def, ArrayRef<Attribute> values) {
  if (def.enumeration)
    return invalid("'" + def.mnemonic + "' holds an enum, not parameters");
  if (values.size() != def.parameters.size())
    return invalid("'" + def.mnemonic + "' has " +
                   Twine(def.parameters.size()) + " parameters, not " +
                   Twine(values.size()));
  for (auto [parameter, value] : llvm::zip_equal(def.parameters, values))
    if (!satisfies(*parameter.constraint, value))
      return invalid("the parameter '" + parameter.name + "' must be " +
                     parameter.constraint->summary + ", but is '" +
                     value.str() + "'");
  return true;
}

/// A parse hook may demand more than the constraints do, and other code relies
/// on that. So such a node must be what its own text parses to.
template <typename Node>
static bool checkAgainstParser(Node node) {
  ApiContext &context = ApiContext::of(node.context());
  if (!node.definition().parse || context.acceptedNodes.contains(node.node()))
    return true;
  std::string text = node.str();
  std::vector<Diagnostic> errors;
  DiagnosticCapture capture(context, errors);
  const detail::Node *parsed = node.definition().isType
                                   ? parseType(context, text).node()
                                   : parseAttribute(context, text).node();
  if (parsed != node.node())
    return invalid("'" + text + "' is not valid: " +
                   (errors.empty() ? "it does not read back as itself"
                                   : errors.front().message()));
  context.acceptedNodes.insert(parsed);
  return true;
}

template <typename Node>
static Node getNode(CairnContext handle, CairnString name, size_t numParameters,
                    const CairnAttribute *parameterHandles) {
  Arguments args;
  Context *context = args.get(handle);
  auto parameters = args.list(numParameters, parameterHandles);
  if (!args)
    return {};
  const NodeDef *def =
      findDefinition(*context, name, std::is_same_v<Node, DialectType>);
  if (!def || !checkParameters(*def, parameters))
    return {};
  Node node = Node::get(*context, *def, parameters);
  return checkLimits(node) && checkAgainstParser(node) ? node : Node();
}

template <typename Handle>
static bool isA(Handle handle, CairnString name) {
  return hasName(definitionOf(Arguments().optional(handle)), name);
}

template <typename Node>
static bool checkName(Node node, CairnString name) {
  if (hasName(&node.definition(), name))
    return true;
  return invalid("'" + node.str() + "' is not a '" + unwrap(name) + "'");
}

template <typename Node, typename Handle>
static CairnAttribute parameterOf(Handle handle, CairnString name,
                                  intptr_t index) {
  return query<Node>(handle, [&](Node node) {
    return checkName(node, name) ? at(node.parameters(), index) : Attribute();
  });
}

template <typename Handle>
static CairnString nameOf(Handle handle) {
  return query(handle, [](auto node) -> CairnString {
    const NodeDef *def = definitionOf(node);
    if (!def)
      return invalid("no dialect defines '" + node.str() + "'");
    std::string name = (def->dialect->name + "." + def->mnemonic).str();
    return wrap(StringAttr::get(node.context(), name).value());
  });
}

CairnType cairnDialectTypeGet(CairnContext context, CairnString name,
                              size_t numParameters,
                              const CairnAttribute *parameters) {
  return wrap(getNode<DialectType>(context, name, numParameters, parameters));
}

bool cairnTypeIsA(CairnType type, CairnString name) { return isA(type, name); }

CairnString cairnDialectTypeGetName(CairnType type) { return nameOf(type); }

CairnAttribute cairnDialectTypeGetParameter(CairnType type, CairnString name,
                                            intptr_t index) {
  return parameterOf<DialectType>(type, name, index);
}

CairnAttribute cairnDialectAttrGet(CairnContext context, CairnString name,
                                   size_t numParameters,
                                   const CairnAttribute *parameters) {
  return wrap(getNode<DialectAttr>(context, name, numParameters, parameters));
}

bool cairnAttributeIsA(CairnAttribute attr, CairnString name) {
  return isA(attr, name);
}

CairnString cairnDialectAttrGetName(CairnAttribute attr) {
  return nameOf(attr);
}

CairnAttribute cairnDialectAttrGetParameter(CairnAttribute attr,
                                            CairnString name, intptr_t index) {
  return parameterOf<DialectAttr>(attr, name, index);
}

CairnAttribute cairnEnumAttrGet(CairnContext handle, CairnString name,
                                uint64_t value) {
  return query(handle, [&](Context *context) -> CairnAttribute {
    const NodeDef *def = findDefinition(*context, name, /*isType=*/false);
    if (!def)
      return {};
    if (!def->enumeration || !isEnumValue(*def->enumeration, value))
      return invalid(Twine(value) + " is not a value of '" + unwrap(name) +
                     "'");
    return wrap(EnumAttr::get(*context, *def, value));
  });
}

uint64_t cairnEnumAttrGetValue(CairnAttribute handle, CairnString name) {
  return query<EnumAttr>(handle, [&](EnumAttr attr) {
    return checkName(attr, name) ? attr.value() : 0;
  });
}
