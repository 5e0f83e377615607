//===- WriteDialect.cpp - Writes the model as JSON or YAML ----------------===//
//
// The inverse of the reader. A member that has its default value is left out.
//
//===----------------------------------------------------------------------===//

#include "Model/Document.h"
#include "Model/Spelling.h"
#include "cairn/Model/Structure.h"

using namespace cairn;

static Document describeString(StringRef text) {
  return Document::string(text);
}

static std::string referenceTo(const NodeDef *def) {
  return def ? (def->dialect->name + "." + def->mnemonic).str() : "";
}

static std::string referenceTo(const EnumDef *def) {
  return def ? (def->dialect->name + "." + def->className).str() : "";
}

static void addArity(Document &part, Arity arity) {
  if (arity != Arity::Single)
    part.addString("arity", spelling::arities[size_t(arity)].data);
}

static Document describeType(const TypeConstraint *constraint) {
  Document map;
  map.add("summary", Document::string(constraint->summary));
  SmallVector<StringRef> classes;
  for (auto [index, name] : llvm::enumerate(spelling::typeClasses))
    if (constraint->classes & maskOf(TypeClass(index)))
      classes.push_back(name.data);
  if (constraint->classes != allTypeClasses)
    map.addList("classes", classes, describeString);
  map.addNumber("minWidth", constraint->minWidth, 0);
  map.addNumber("maxWidth", constraint->maxWidth, unbounded);
  map.addString("floatName", constraint->floatName);
  map.addNumber("minRank", constraint->minRank, 0);
  map.addNumber("maxRank", constraint->maxRank, unbounded);
  map.addFlag("staticShape", constraint->hasStaticShape);
  map.addFlag("strided", constraint->isStrided);
  map.addFlag("identityLayout", constraint->hasIdentityLayout);
  if (constraint->element)
    map.add("element", describeType(constraint->element));
  map.addList("anyOf", constraint->anyOf, describeType);
  map.addString("definition", referenceTo(constraint->node));
  map.addString("predicate", constraint->predicate.name);
  return map;
}

static Document describeAttr(const AttrConstraint *constraint) {
  Document map;
  map.add("summary", Document::string(constraint->summary));
  map.addString("kind", spelling::attrKinds[size_t(constraint->kind)].data);
  if (constraint->type)
    map.add("type", describeType(constraint->type));
  map.addNumber("minValue", constraint->minValue, INT64_MIN);
  map.addNumber("maxValue", constraint->maxValue, INT64_MAX);
  map.addFlag("powerOfTwo", constraint->isPowerOfTwo);
  map.addNumber("minSize", constraint->minSize, 0);
  map.addNumber("maxSize", constraint->maxSize, unbounded);
  if (constraint->element)
    map.add("element", describeAttr(constraint->element));
  map.addList("anyOf", constraint->anyOf, describeAttr);
  if (constraint->node)
    map.addString("definition", referenceTo(constraint->node));
  else
    map.addString("enum", referenceTo(constraint->enumeration));
  map.addString("predicate", constraint->predicate.name);
  return map;
}

static Document describeValue(const ValueDef &group) {
  Document map;
  map.addString("name", group.name);
  addArity(map, group.arity);
  map.addString("hint", group.nameHint);
  map.add("constraint", describeType(group.constraint));
  return map;
}

static void addParts(Document &map, const OpDef &op) {
  map.addList("operands", op.operands, describeValue);
  map.addList("results", op.results, describeValue);
  map.addList("attributes", op.attributes, [](const AttrDef &attr) {
    Document part;
    part.addString("name", attr.name);
    part.addFlag("optional", attr.isOptional);
    part.addString("default", attr.defaultValue);
    part.add("constraint", describeAttr(attr.constraint));
    return part;
  });
  map.addList("regions", op.regions, [](const RegionDef &region) {
    Document part;
    part.addString("name", region.name);
    addArity(part, region.arity);
    part.addNumber("minBlocks", region.minBlocks, 0);
    part.addNumber("maxBlocks", region.maxBlocks, noIndex);
    return part;
  });
  map.addList("successors", op.successors, [&](const SuccessorDef &successor) {
    Document part;
    part.addString("name", successor.name);
    addArity(part, successor.arity);
    if (successor.operandGroup != noIndex)
      part.addString("operands", op.operands[successor.operandGroup].name);
    if (successor.segmentsSlot != noIndex)
      part.addString("segments", op.attributes[successor.segmentsSlot].name);
    return part;
  });
}

static void addProperties(Document &map, const OpDef &op) {
  map.addList("traits", spelling::namesOf(op.traits), describeString);
  map.addList("typeRules", op.typeRules, [&](const TypeRule &rule) {
    Document item;
    item.addString("kind", spelling::typeRuleKinds[rule.kind].data);
    item.addString("target", spelling::nameOf(op, rule.target));
    item.addString("source", spelling::nameOf(op, rule.source));
    return item;
  });
  map.addList("effects", op.effects, [&](EffectDef effect) {
    Document item;
    item.addString("kind", spelling::effectKinds[size_t(effect.kind)].data);
    item.addString("on", spelling::groupOf(op, effect));
    return item;
  });
  map.addList("views", op.views, [&](ViewDef view) {
    Document item;
    item.addString("result", op.results[view.resultGroup].name);
    item.addString("operand", op.operands[view.operandGroup].name);
    return item;
  });
  map.addList("interfaces", op.interfaces, [](const InterfaceImpl &impl) {
    Document item;
    item.addString("interface", impl.interface);
    item.addString("object", impl.name);
    item.addString("header", impl.header);
    return item;
  });
  if (op.structure) {
    Document structure;
    structure.addString("loops", op.structure->loopsText);
    structure.addList("accesses", op.structure->accessTexts, describeString);
    structure.addString("body", op.structure->bodyText);
    map.add("structure", std::move(structure));
  }
  map.addList("parents", op.parents, describeString);
  if (op.implicitTerminator)
    map.addString("implicitTerminator", op.implicitTerminator->name);
  map.addString("defaultDialect", op.defaultDialect);
}

static Document describeOp(const OpDef *op) {
  Document map;
  map.addString("name", op->name);
  map.addString("class", op->className);
  map.addString("summary", op->summary);
  map.addString("description", op->description);
  addParts(map, *op);
  addProperties(map, *op);
  if (op->format)
    map.add("format", Document::string(op->formatText));

  Document hooks;
  hooks.addString("parse", op->parse.name);
  hooks.addString("print", op->print.name);
  hooks.addString("nameResults", op->nameResults.name);
  hooks.addString("nameArguments", op->nameArguments.name);
  hooks.addString("initialize", op->initialize.name);
  hooks.addString("verify", op->verify.name);
  hooks.addString("verifyRegions", op->verifyRegions.name);
  hooks.addString("verifySymbolUses", op->verifySymbolUses.name);
  map.addUnlessEmpty("hooks", std::move(hooks));
  return map;
}

static Document describeEnum(const EnumDef *def) {
  Document map;
  map.addString("class", def->className);
  map.addString("summary", def->summary);
  map.addString("flagSeparator", def->flagSeparator);
  map.addList("cases", def->cases, [](const EnumCase &enumCase) {
    Document item;
    item.addString("keyword", enumCase.keyword);
    item.add("value", Document::literal(Twine(enumCase.value)));
    item.addString("enumerator", enumCase.cppName);
    return item;
  });
  return map;
}

static Document describeNode(const NodeDef *def) {
  Document map;
  map.addString("mnemonic", def->mnemonic);
  map.addString("class", def->className);
  map.addString("summary", def->summary);
  map.addString("enum", referenceTo(def->enumeration));
  map.addList("parameters", def->parameters, [](const ParameterDef &parameter) {
    Document item;
    item.addString("name", parameter.name);
    item.add("constraint", describeAttr(parameter.constraint));
    return item;
  });
  Document hooks;
  hooks.addString("parse", def->parse.name);
  hooks.addString("print", def->print.name);
  map.addUnlessEmpty("hooks", std::move(hooks));
  return map;
}

/// What another dialect needs to know of `dialect`.
static Document describeImport(const DialectDef *dialect) {
  Document map;
  map.addString("name", dialect->name);
  map.addString("summary", dialect->summary);
  map.addString("description", dialect->description);
  map.addString("namespace", dialect->cppNamespace);
  map.addString("headerFolder", dialect->headerFolder);
  map.addList("enums", dialect->enums, describeEnum);
  map.addList("types", dialect->types, describeNode);
  map.addList("attributes", dialect->attributes, describeNode);
  return map;
}

static Document describeFile(const DialectDef &dialect) {
  Document map = describeImport(&dialect);
  map.addFlag("partial", dialect.isPartial);
  Document hooks;
  hooks.addString("addRewrites", dialect.addRewrites.name);
  hooks.addString("materializeConstant", dialect.materializeConstant.name);
  hooks.addString("verifyAttribute", dialect.verifyAttribute.name);
  map.addUnlessEmpty("hooks", std::move(hooks));
  map.addList("ops", dialect.ops, describeOp);

  Document file;
  file.addString("format", "cairn-dialect");
  file.add("version", Document::literal(Twine(dialectFormatVersion)));
  file.addList("imports", dialect.imports, describeImport);
  file.add("dialect", std::move(map));
  return file;
}

void cairn::writeDialectJSON(const DialectDef &dialect, raw_ostream &os) {
  printJSON(describeFile(dialect), os);
}

void cairn::writeDialectYAML(const DialectDef &dialect, raw_ostream &os) {
  printYAML(describeFile(dialect), os);
}
