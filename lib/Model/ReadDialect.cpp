//===- ReadDialect.cpp - Reads a dialect, with its enums and nodes --------===//
//
// Things are declared before they are filled in, since a parameter may be of
// any type of the dialect, and an op may name any other as its terminator.
//
//===----------------------------------------------------------------------===//

#include "Model/Reader.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

#include <set>

using namespace cairn;

namespace {

class DialectReader {
public:
  DialectReader(Reader &reader, const Document &node)
      : reader(reader), members(reader, node),
        dialect(reader.make<DialectDef>()) {}

  DialectDef &read();

private:
  std::string qualified(StringRef name) const {
    return (dialect.name + "." + name).str();
  }
  StringRef readClassName(Members &owner);
  const EnumDef *readEnum(const Document &node);
  void readCases(Members &owner, EnumDef &def);
  NodeDef *declareNode(const Document &node, bool isType);
  void readParameters(const Document &node, NodeDef &def);
  void readNodes();
  void readOps();

  Reader &reader;
  Members members;
  DialectDef &dialect;
  llvm::StringSet<> classNames;
};

} // namespace

/// The member `key` of a map that is read in full elsewhere.
static const Document *peek(const Document &map, StringRef key) {
  for (const Document &member : map.children)
    if (member.key == key)
      return &member;
  return nullptr;
}

StringRef DialectReader::readClassName(Members &owner) {
  StringRef name = owner.identifier("class");
  if (!classNames.insert(name).second)
    owner.fail("class", "the class name '" + name + "' is used twice");
  return name;
}

void DialectReader::readCases(Members &owner, EnumDef &def) {
  SmallVector<EnumCase> cases;
  llvm::StringSet<> keywords;
  std::set<uint64_t> values;
  for (const Document &node : owner.list("cases")) {
    Members fields(reader, node);
    EnumCase &added = cases.emplace_back();
    added.keyword = fields.identifier("keyword", "$.");
    fields.require("value");
    added.value = fields.number("value", 0, 0);
    added.cppName = fields.optionalIdentifier("enumerator");
    if (!keywords.insert(added.keyword).second ||
        !values.insert(added.value).second)
      reader.fail(node, "the case '" + added.keyword +
                            "' repeats the keyword or the value of another");
  }
  if (cases.empty())
    owner.fail("cases", "an enum needs at least one case");
  else if (!def.flagSeparator.empty() && !values.contains(0))
    owner.fail("cases", "flags need a case of value 0, for the empty set");
  def.cases = reader.save(cases);
}

const EnumDef *DialectReader::readEnum(const Document &node) {
  Members fields(reader, node);
  auto &def = reader.make<EnumDef>();
  def.dialect = &dialect;
  def.className = readClassName(fields);
  def.summary = fields.string("summary");
  def.flagSeparator = fields.string("flagSeparator");
  StringRef mark = def.flagSeparator.trim(' ');
  if (!def.flagSeparator.empty() && mark != "," && mark != "|")
    fields.fail("flagSeparator", "flags are separated by a comma or a bar");
  readCases(fields, def);
  reader.enums[qualified(def.className)] = &def;
  return &def;
}

NodeDef *DialectReader::declareNode(const Document &node, bool isType) {
  Members fields(reader, node);
  auto &def = reader.make<NodeDef>();
  def.dialect = &dialect;
  def.isType = isType;
  def.mnemonic = fields.identifier("mnemonic", "$.");
  def.className = readClassName(fields);
  def.summary = fields.string("summary");
  // Sized now, because that decides whether a constraint has a fixed type.
  def.parameters =
      reader.makeArray<ParameterDef>(fields.list("parameters").size());
  if (!isType)
    def.enumeration = fields.reference("enum", reader.enums, "enum");

  Members hooks(fields, "hooks");
  def.parse.name = hooks.hook("parse");
  def.print.name = hooks.hook("print");
  if (def.parse.name.empty() != def.print.name.empty())
    fields.fail("hooks", "custom syntax needs both a parser and a printer");
  if (def.enumeration && !def.parameters.empty())
    fields.fail("parameters", "an enum attribute has no parameters");
  auto &table = isType ? reader.types : reader.attributes;
  if (!table.try_emplace(qualified(def.mnemonic), &def).second)
    fields.fail("mnemonic",
                "'" + qualified(def.mnemonic) + "' is defined twice");
  return &def;
}

void DialectReader::readParameters(const Document &node, NodeDef &def) {
  if (def.parameters.empty())
    return;
  SmallVector<ParameterDef> parameters;
  llvm::StringSet<> names;
  for (const Document &item : peek(node, "parameters")->children) {
    Members fields(reader, item);
    ParameterDef &added = parameters.emplace_back();
    added.name = fields.identifier("name");
    if (const Document *constraint = fields.require("constraint"))
      added.constraint = reader.attrConstraint(*constraint);
    if (!names.insert(added.name).second)
      fields.fail("name", "the name '" + added.name + "' is used twice");
  }
  def.parameters = reader.save(parameters);
}

void DialectReader::readNodes() {
  SmallVector<std::pair<const Document *, NodeDef *>> declared;
  auto declareAll = [&](StringRef key, bool isType) {
    SmallVector<const NodeDef *> nodes;
    for (const Document &node : members.list(key)) {
      declared.emplace_back(&node, declareNode(node, isType));
      nodes.push_back(declared.back().second);
    }
    return reader.save(nodes);
  };
  dialect.types = declareAll("types", true);
  dialect.attributes = declareAll("attributes", false);
  for (auto [node, def] : declared)
    readParameters(*node, *def);
}

void DialectReader::readOps() {
  ArrayRef<Document> nodes = members.list("ops");
  MutableArrayRef<OpDef> ops = reader.makeArray<OpDef>(nodes.size());
  llvm::StringMap<OpDef *> byName;
  for (auto [node, op] : llvm::zip_equal(nodes, ops)) {
    op.dialect = &dialect;
    const Document *name = peek(node, "name");
    if (name && !byName.try_emplace(name->text, &op).second)
      reader.fail(*name, "'" + name->text + "' is defined twice");
  }

  SmallVector<const OpDef *> sorted;
  for (auto [node, op] : llvm::zip_equal(nodes, ops)) {
    reader.readOp(node, op, byName);
    if (!classNames.insert(op.className).second)
      reader.fail(node, "the class name '" + op.className + "' is used twice");
    sorted.push_back(&op);
  }
  for (auto [node, op] : llvm::zip_equal(nodes, ops))
    if (op.implicitTerminator &&
        !op.implicitTerminator->traits.has(Trait::Terminator))
      reader.fail(node, "the implicit terminator '" +
                            op.implicitTerminator->name +
                            "' lacks the trait Terminator");
  llvm::sort(sorted,
             [](const OpDef *a, const OpDef *b) { return a->name < b->name; });
  dialect.ops = reader.save(sorted);
}

DialectDef &DialectReader::read() {
  dialect.name = members.identifier("name", "$");
  dialect.summary = members.string("summary");
  dialect.description = members.string("description");
  dialect.cppNamespace = members.optionalIdentifier("namespace", ":");
  dialect.headerFolder = members.optionalIdentifier("headerFolder", "/-.");
  dialect.isPartial = members.flag("partial");
  {
    Members hooks(members, "hooks");
    dialect.addRewrites.name = hooks.hook("addRewrites");
    dialect.materializeConstant.name = hooks.hook("materializeConstant");
    dialect.verifyAttribute.name = hooks.hook("verifyAttribute");
  }

  SmallVector<const EnumDef *> enums;
  for (const Document &node : members.list("enums"))
    enums.push_back(readEnum(node));
  dialect.enums = reader.save(enums);
  readNodes();
  readOps();
  return dialect;
}

/// Makes the loaded dialect that `node` names available. The rest of `node`
/// only describes it to tools that lack it.
static const DialectDef *importLoaded(Reader &reader, const Document &node,
                                      const DialectReadOptions &options) {
  const Document *name = peek(node, "name");
  const DialectDef *dialect =
      name ? options.findLoadedDialect(name->text) : nullptr;
  if (!dialect) {
    reader.fail(node, "the imported dialect '" + (name ? name->text : "") +
                          "' is not loaded");
    return nullptr;
  }
  std::string prefix = (dialect->name + ".").str();
  for (const EnumDef *def : dialect->enums)
    reader.enums[prefix + def->className.str()] = def;
  for (const NodeDef *def : dialect->types)
    reader.types[prefix + def->mnemonic.str()] = def;
  for (const NodeDef *def : dialect->attributes)
    reader.attributes[prefix + def->mnemonic.str()] = def;
  return dialect;
}

static const DialectDef *readFile(Reader &reader, const Document &document,
                                  const DialectReadOptions &options) {
  Members members(reader, document);
  if (members.string("format") != "cairn-dialect")
    members.fail("format", "this is not a dialect definition: its 'format' "
                           "must be \"cairn-dialect\"");
  members.require("version");
  if (int64_t version = members.number("version", dialectFormatVersion);
      version != dialectFormatVersion)
    members.fail("version", "the format has version " + Twine(version) +
                                ", but only version " +
                                Twine(dialectFormatVersion) + " can be read");

  SmallVector<const DialectDef *> imports;
  for (const Document &node : members.list("imports"))
    imports.push_back(options.findLoadedDialect
                          ? importLoaded(reader, node, options)
                          : &DialectReader(reader, node).read());
  const Document *node = members.require("dialect");
  if (reader.failed())
    return nullptr;

  const Document *name = peek(*node, "name");
  if (name && options.findLoadedDialect &&
      options.findLoadedDialect(name->text))
    reader.fail(*name, "the dialect '" + name->text + "' is already loaded");
  DialectDef &dialect = DialectReader(reader, *node).read();
  dialect.isLoaded = true;
  dialect.imports = reader.save(imports);
  return &dialect;
}

const DialectDef *cairn::readDialect(const Document &document,
                                     llvm::BumpPtrAllocator &allocator,
                                     DefinitionError &error,
                                     const DialectReadOptions &options) {
  error = {};
  Reader reader(allocator, error, /*allowsHooks=*/!options.findLoadedDialect);
  const DialectDef *dialect = readFile(reader, document, options);
  return reader.failed() ? nullptr : dialect;
}

const DialectDef *cairn::readDialect(StringRef text,
                                     llvm::BumpPtrAllocator &allocator,
                                     DefinitionError &error,
                                     const DialectReadOptions &options) {
  error = {};
  std::optional<Document> document = parseDocument(text, error);
  return document ? readDialect(*document, allocator, error, options) : nullptr;
}
