//===- Records.cpp - From TableGen records to the model -------------------===//
//
// Expands the shorthands of td/Base.td. Whether the result makes sense is for
// the reader in lib/Model to say, just as it does of JSON.
//
//===----------------------------------------------------------------------===//

#include "Records.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/Error.h"
#include "llvm/TableGen/Record.h"

using namespace cairn;
using llvm::Record;

static Document describeString(StringRef text) {
  return Document::string(text);
}

/// Locates at `record` all of `document` that has no place yet.
static void locate(Document &document, const Record *record) {
  if (document.location)
    return;
  document.location = record->getLoc().back().getPointer();
  for (Document &child : document.children)
    locate(child, record);
}

static Document located(Document document, const Record *record) {
  locate(document, record);
  return document;
}

/// The value of a field without the indentation that a `[{ }]` block has.
static std::string textOf(const Record *record, StringRef field) {
  SmallVector<StringRef> lines;
  record->getValueAsString(field).split(lines, '\n');
  size_t indent = StringRef::npos;
  for (StringRef line : llvm::drop_begin(lines))
    indent = std::min(indent, line.find_first_not_of(' '));
  for (StringRef &line : llvm::drop_begin(lines))
    line = line.substr(indent).rtrim();
  return StringRef(llvm::join(lines, "\n")).trim().str();
}

static StringRef classNameOf(const Record *record) {
  StringRef name = record->getName();
  return name.contains('_') ? name.split('_').second : name;
}

static std::string qualify(const Record *record, StringRef name) {
  return (record->getValueAsDef("dialect")->getValueAsString("name") + "." +
          name)
      .str();
}

static void copyString(Document &map, StringRef key, const Record *record,
                       StringRef field = {}) {
  map.addString(key, record->getValueAsString(field.empty() ? key : field));
}

static void copyNumber(Document &map, const Record *record, StringRef field,
                       int64_t defaultValue) {
  if (!record->isValueUnset(field))
    map.addNumber(field, record->getValueAsInt(field), defaultValue);
}

static void expectClass(const Record *record, StringRef className,
                        const Record *user, const Twine &what) {
  if (!record->isSubClassOf(className))
    llvm::PrintFatalError(user, what + " must be a " + className);
}

//===----------------------------------------------------------------------===//
// Constraints
//===----------------------------------------------------------------------===//

static Document describeType(const Record *record) {
  expectClass(record, "TypeConstraint", record, "a constraint on types");
  Document map;
  if (record->isSubClassOf("Node")) {
    std::string name = qualify(record, record->getValueAsString("mnemonic"));
    map.addString("summary", "!" + name);
    map.addString("definition", name);
  } else {
    map.add("summary", Document::string(record->getValueAsString("summary")));
  }
  map.addList("classes", record->getValueAsListOfDefs("classes"),
              [](const Record *family) {
                return Document::string(family->getValueAsString("name"));
              });
  copyNumber(map, record, "minWidth", 0);
  copyNumber(map, record, "maxWidth", -1);
  copyString(map, "floatName", record);
  copyNumber(map, record, "minRank", 0);
  copyNumber(map, record, "maxRank", -1);
  map.addFlag("staticShape", record->getValueAsBit("hasStaticShape"));
  map.addFlag("strided", record->getValueAsBit("isStrided"));
  map.addFlag("identityLayout", record->getValueAsBit("hasIdentityLayout"));
  if (const Record *element = record->getValueAsOptionalDef("element"))
    map.add("element", describeType(element));
  map.addList("anyOf", record->getValueAsListOfDefs("anyOf"), describeType);
  copyString(map, "predicate", record);
  return map;
}

static std::string enumOf(const Record *record) {
  const Record *values = record->getValueAsOptionalDef("enumeration");
  return values ? qualify(values, classNameOf(values)) : "";
}

static Document describeAttr(const Record *record) {
  expectClass(record, "AttrConstraint", record, "a constraint on attributes");
  Document map;
  if (record->isSubClassOf("Node")) {
    std::string name = qualify(record, record->getValueAsString("mnemonic"));
    map.addString("summary", "#" + name);
    map.addString("definition", name);
  } else {
    map.add("summary", Document::string(record->getValueAsString("summary")));
    map.addString("enum", enumOf(record));
  }
  copyString(map, "kind", record);
  if (const Record *type = record->getValueAsOptionalDef("type"))
    map.add("type", describeType(type));
  copyNumber(map, record, "minValue", INT64_MIN);
  copyNumber(map, record, "maxValue", INT64_MAX);
  map.addFlag("powerOfTwo", record->getValueAsBit("isPowerOfTwo"));
  copyNumber(map, record, "minSize", 0);
  copyNumber(map, record, "maxSize", -1);
  if (const Record *element = record->getValueAsOptionalDef("element"))
    map.add("element", describeAttr(element));
  map.addList("anyOf", record->getValueAsListOfDefs("anyOf"), describeAttr);
  copyString(map, "predicate", record);
  return map;
}

//===----------------------------------------------------------------------===//
// Parts
//===----------------------------------------------------------------------===//

/// Adds what the modifiers around `part` say to `map`, and strips them.
static const Record *unwrap(const Record *part, bool isAttr, Document &map) {
  for (; part->isSubClassOf("Modifier"); part = part->getValueAsDef("inner")) {
    if (part->isSubClassOf("Default"))
      copyString(map, "default", part, "value");
    else if (part->isSubClassOf("Hinted"))
      copyString(map, "hint", part);
    else if (part->isSubClassOf("Variadic"))
      map.addString("arity", "variadic");
    else if (isAttr)
      map.addFlag("optional", true);
    else
      map.addString("arity", "optional");
  }
  return part;
}

/// Adds the dag `field` of `owner`, each of whose parts is a `className`.
static void addParts(Document &map, const Record *owner, StringRef field,
                     StringRef className) {
  const llvm::DagInit *dag = owner->getValueAsDag(field);
  map.addList(field, llvm::seq(dag->getNumArgs()), [&](unsigned index) {
    const auto *def = dyn_cast<llvm::DefInit>(dag->getArg(index));
    StringRef name = dag->getArgNameStr(index);
    if (!def || name.empty())
      llvm::PrintFatalError(owner, "each of the " + field +
                                       " is written Constraint:$name");
    Document item;
    item.addString("name", name);
    bool isAttr = className == "AttrConstraint";
    const Record *part = unwrap(def->getDef(), isAttr, item);
    expectClass(part, className, owner,
                "'" + name + "', among the " + field + ",");

    if (className == "RegionOf") {
      copyNumber(item, part, "minBlocks", 0);
      copyNumber(item, part, "maxBlocks", -1);
    } else if (className == "Successor") {
      copyString(item, "operands", part, "operandGroup");
      copyString(item, "segments", part);
    } else {
      item.add("constraint", isAttr ? describeAttr(part) : describeType(part));
    }
    return item;
  });
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

namespace {

/// Sorts the properties of an op into the lists of the model.
class PropertyLists {
public:
  explicit PropertyLists(const Record *op) : op(op) {
    for (const Record *property : op->getValueAsListOfDefs("properties"))
      add(property);
  }

  void moveTo(Document &map) {
    for (Document &list : lists)
      map.append(std::move(list));
    map.addString("implicitTerminator", terminator);
    map.addUnlessEmpty("structure", std::move(structure));
  }

private:
  void add(const Record *property);
  void addRules(StringRef kind, ArrayRef<StringRef> targets, StringRef source);
  void addUniformRules(ArrayRef<StringRef> fields);

  Document &list(StringRef key) {
    for (Document &existing : lists)
      if (existing.key == key)
        return existing;
    lists.push_back({.kind = Document::Kind::List, .key = key.str()});
    return lists.back();
  }
  Document &newItem(StringRef key) { return list(key).children.emplace_back(); }

  const Record *op;
  std::vector<Document> lists;
  StringRef terminator;
  Document structure;
};

} // namespace

void PropertyLists::addRules(StringRef kind, ArrayRef<StringRef> targets,
                             StringRef source) {
  for (StringRef target : targets) {
    Document &item = newItem("typeRules");
    item.addString("kind", kind);
    item.addString("target", target);
    item.addString("source", source);
  }
}

void PropertyLists::addUniformRules(ArrayRef<StringRef> fields) {
  // A part that is always there comes first, to be the source.
  SmallVector<StringRef> names, varying;
  for (StringRef field : fields) {
    const llvm::DagInit *dag = op->getValueAsDag(field);
    for (unsigned i = 0; i != dag->getNumArgs(); ++i) {
      Document modifiers;
      unwrap(cast<llvm::DefInit>(dag->getArg(i))->getDef(), false, modifiers);
      bool varies =
          llvm::any_of(modifiers.children, [](const Document &member) {
            return member.key == "arity";
          });
      (varies ? varying : names).push_back(dag->getArgNameStr(i));
    }
  }
  if (names.empty())
    llvm::PrintFatalError(op, "uniform types need a single operand or result "
                              "to compare the others with");
  llvm::append_range(names, varying);
  addRules("same", ArrayRef(names).drop_front(), names.front());
}

void PropertyLists::add(const Record *property) {
  if (property->isSubClassOf("Bundle")) {
    for (const Record *member : property->getValueAsListOfDefs("members"))
      add(member);
  } else if (property->isSubClassOf("Trait")) {
    list("traits").append(Document::string(property->getName()));
  } else if (property->isSubClassOf("Effect")) {
    Document &item = newItem("effects");
    copyString(item, "kind", property);
    copyString(item, "on", property, "group");
  } else if (property->isSubClassOf("View")) {
    Document &item = newItem("views");
    copyString(item, "result", property);
    copyString(item, "operand", property);
  } else if (property->isSubClassOf("TypeRule")) {
    addRules(property->getValueAsString("kind"),
             property->getValueAsListOfStrings("targetParts"),
             property->getValueAsString("source"));
  } else if (property->getName() == "UniformOperands") {
    addUniformRules({"operands"});
  } else if (property->getName() == "UniformTypes") {
    addUniformRules({"operands", "results"});
  } else if (property->isSubClassOf("Parent")) {
    for (StringRef name : property->getValueAsListOfStrings("parents"))
      list("parents").append(describeString(name));
  } else if (property->isSubClassOf("ImplicitTerminator")) {
    terminator = property->getValueAsString("terminator");
  } else if (property->isSubClassOf("Computes")) {
    copyString(structure, "loops", property);
    structure.addList("accesses", property->getValueAsListOfStrings("accesses"),
                      describeString);
    copyString(structure, "body", property);
  } else if (property->isSubClassOf("Implements")) {
    Document &item = newItem("interfaces");
    copyString(item, "interface", property);
    copyString(item, "object", property, "implementation");
    copyString(item, "header", property);
  } else {
    llvm::PrintFatalError(op, "the property '" + property->getName() +
                                  "' is of no class that Base.td defines");
  }
}

static Document describeOpHooks(const Record *op) {
  Document hooks;
  auto add = [&](StringRef key, StringRef shared, StringRef hasOwn,
                 StringRef suffix = {}) {
    if (StringRef name = op->getValueAsString(shared); !name.empty())
      hooks.addString(key, name);
    else if (op->getValueAsBit(hasOwn))
      hooks.add(key, Document::string(key + suffix));
  };
  add("parse", "parser", "hasCustomSyntax", classNameOf(op));
  add("print", "printer", "hasCustomSyntax");
  add("nameResults", "resultNamer", "hasResultNamer");
  copyString(hooks, "nameArguments", op, "argumentNamer");
  copyString(hooks, "initialize", op, "initializer");
  add("verify", "verifier", "hasVerifier");
  add("verifyRegions", "regionVerifier", "hasRegionVerifier");
  add("verifySymbolUses", "symbolUseVerifier", "hasSymbolUseVerifier");
  return hooks;
}

static Document describeOp(const Record *op) {
  Document map;
  map.addString("name", qualify(op, op->getValueAsString("mnemonic")));
  map.addString("class", classNameOf(op));
  map.addString("summary", textOf(op, "summary"));
  map.addString("description", textOf(op, "description"));
  addParts(map, op, "operands", "TypeConstraint");
  addParts(map, op, "results", "TypeConstraint");
  addParts(map, op, "attributes", "AttrConstraint");
  addParts(map, op, "regions", "RegionOf");
  addParts(map, op, "successors", "Successor");
  PropertyLists(op).moveTo(map);
  copyString(map, "defaultDialect", op);
  if (!op->isValueUnset("format"))
    map.add("format", Document::string(textOf(op, "format")));
  map.add("hooks", describeOpHooks(op));
  return located(std::move(map), op);
}

//===----------------------------------------------------------------------===//
// Dialects
//===----------------------------------------------------------------------===//

static Document describeEnum(const Record *record) {
  Document map;
  map.addString("class", classNameOf(record));
  map.addString("summary", textOf(record, "summary"));
  copyString(map, "flagSeparator", record);
  map.addList("cases", record->getValueAsListOfDefs("cases"),
              [](const Record *enumCase) {
                Document item;
                copyString(item, "keyword", enumCase);
                item.add("value", Document::literal(
                                      Twine(enumCase->getValueAsInt("value"))));
                copyString(item, "enumerator", enumCase, "cppName");
                return item;
              });
  return located(std::move(map), record);
}

static Document describeNode(const Record *record) {
  Document map;
  StringRef className = classNameOf(record);
  copyString(map, "mnemonic", record);
  map.addString("class", className);
  map.addString("summary", textOf(record, "description"));
  if (record->isSubClassOf("DialectAttr"))
    map.addString("enum", enumOf(record));
  addParts(map, record, "parameters", "AttrConstraint");
  if (record->getValueAsBit("hasCustomSyntax")) {
    Document hooks;
    hooks.add("parse", Document::string("parse" + className));
    hooks.add("print", Document::string("print" + className));
    map.add("hooks", std::move(hooks));
  }
  return located(std::move(map), record);
}

/// The records of a class, in the order of the source.
static std::vector<const Record *> recordsOf(const llvm::RecordKeeper &records,
                                             StringRef className,
                                             const Record *dialect = nullptr) {
  std::vector<const Record *> found =
      records.getAllDerivedDefinitionsIfDefined(className);
  llvm::erase_if(found, [&](const Record *record) {
    return dialect && record->getValueAsDef("dialect") != dialect;
  });
  llvm::sort(found, llvm::LessRecordByID());
  return found;
}

static Document describeDialect(const Record *dialect, bool isImport) {
  const llvm::RecordKeeper &records = dialect->getRecords();
  Document map;
  copyString(map, "name", dialect);
  map.addString("summary", textOf(dialect, "summary"));
  map.addString("description", textOf(dialect, "description"));
  copyString(map, "namespace", dialect, "cppNamespace");
  copyString(map, "headerFolder", dialect);
  map.addList("enums", recordsOf(records, "Enum", dialect), describeEnum);
  map.addList("types", recordsOf(records, "DialectType", dialect),
              describeNode);
  map.addList("attributes", recordsOf(records, "DialectAttr", dialect),
              describeNode);
  if (isImport)
    return located(std::move(map), dialect);

  map.addFlag("partial", dialect->getValueAsBit("isPartial"));
  Document hooks;
  for (auto [field, hook] :
       {std::pair("hasRewrites", "addRewrites"),
        std::pair("hasConstantMaterializer", "materializeConstant"),
        std::pair("hasAttributeVerifier", "verifyAttribute")})
    if (dialect->getValueAsBit(field))
      hooks.addString(hook, hook);
  map.add("hooks", std::move(hooks));
  map.addList("ops", recordsOf(records, "Op", dialect), describeOp);
  return located(std::move(map), dialect);
}

Document tblgen::describeRecords(const llvm::RecordKeeper &records) {
  std::vector<const Record *> dialects = recordsOf(records, "Dialect");
  if (dialects.empty())
    llvm::PrintFatalError("the input defines no Dialect");
  Document file;
  file.addString("format", "cairn-dialect");
  file.add("version", Document::literal(Twine(dialectFormatVersion)));
  file.addList(
      "imports", ArrayRef(dialects).drop_back(),
      [](const Record *other) { return describeDialect(other, true); });
  file.add("dialect", describeDialect(dialects.back(), false));
  return located(std::move(file), dialects.back());
}
