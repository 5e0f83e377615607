//===- DebugMetadata.cpp - Debug attributes as LLVM metadata --------------===//
//
// A table gives the fields of each kind of node. A kind or a field that it
// lacks is an error, so nothing is dropped unnoticed.
//
//===----------------------------------------------------------------------===//

#include "Target/LLVMIR/DebugMetadata.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

namespace cairn::LLVM {
namespace {

struct DebugNodeKind {
  StringRef attribute;
  StringRef node;
  /// Separated by spaces. `name=value` gives what to write if it is absent.
  StringRef fields;
};

} // namespace

static constexpr DebugNodeKind debugNodeKinds[] = {
    {"di_basic_type", "DIBasicType", "tag name sizeInBits encoding"},
    {"di_common_block", "DICommonBlock", "scope=null decl name file line"},
    {"di_compile_unit", "DICompileUnit",
     "sourceLanguage file producer isOptimized emissionKind nameTableKind "
     "splitDebugFilename"},
    {"di_composite_type", "DICompositeType",
     "tag name file line scope baseType flags sizeInBits alignInBits "
     "dataLocation rank allocated associated elements"},
    {"di_derived_type", "DIDerivedType",
     "tag name file line scope baseType=null sizeInBits alignInBits "
     "offsetInBits dwarfAddressSpace flags extraData"},
    {"di_file", "DIFile", "filename directory"},
    {"di_generic_subrange", "DIGenericSubrange",
     "count lowerBound upperBound stride"},
    {"di_global_variable", "DIGlobalVariable",
     "scope name linkageName file line type isLocalToUnit isDefined=false "
     "alignInBits"},
    {"di_global_variable_expression", "DIGlobalVariableExpression",
     "var expr=!DIExpression()"},
    {"di_imported_entity", "DIImportedEntity",
     "tag scope=null entity file line name elements"},
    {"di_label", "DILabel", "scope name=\"\" file=null line=0"},
    {"di_lexical_block", "DILexicalBlock", "scope file line column"},
    {"di_lexical_block_file", "DILexicalBlockFile",
     "scope file discriminator=0"},
    {"di_local_variable", "DILocalVariable",
     "scope name file line arg alignInBits type flags"},
    {"di_module", "DIModule",
     "scope=null name=\"\" file configMacros includePath apinotes line isDecl"},
    {"di_namespace", "DINamespace", "name scope=null exportSymbols"},
    {"di_string_type", "DIStringType",
     "tag name sizeInBits alignInBits stringLength stringLengthExp "
     "stringLocationExp encoding"},
    {"di_subprogram", "DISubprogram",
     "name linkageName scope file line type scopeLine subprogramFlags=0 "
     "compileUnit retainedNodes annotations"},
    {"di_subrange", "DISubrange", "count lowerBound upperBound stride"},
    {"di_subroutine_type", "DISubroutineType", "callingConvention types=!{}"},
};

static StringRef llvmFieldName(StringRef name) {
  return llvm::StringSwitch<StringRef>(name)
      .Case("alignInBits", "align")
      .Case("callingConvention", "cc")
      .Case("compileUnit", "unit")
      .Case("decl", "declaration")
      .Case("isDefined", "isDefinition")
      .Case("isLocalToUnit", "isLocal")
      .Case("offsetInBits", "offset")
      .Case("sizeInBits", "size")
      .Case("sourceLanguage", "language")
      .Case("stringLengthExp", "stringLengthExpression")
      .Case("stringLocationExp", "stringLocationExpression")
      .Case("subprogramFlags", "spFlags")
      .Default(name);
}

/// Whether the node has an identity, so that LLVM must not merge equal ones.
static bool isDistinctNode(const DebugAttribute &attr) {
  return attr.isDefinition() || attr["recId"].attr ||
         attr.kind == "di_lexical_block" || attr.kind == "di_global_variable";
}

const DebugAttribute &DebugMetadata::fieldsOf(Attribute attr) {
  std::unique_ptr<DebugAttribute> &entry = parsed[attr];
  if (!entry) {
    std::optional<DebugAttribute> fields = DebugAttribute::read(attr);
    if (!attr)
      writer.fail() << "its debug information lacks a required field";
    else if (!fields)
      writer.fail() << attr << " is not valid debug information";
    entry = std::make_unique<DebugAttribute>(
        std::move(fields).value_or(DebugAttribute()));
  }
  return *entry;
}

std::string DebugMetadata::spellItem(const DebugAttribute::Item &item) {
  if (item.attr)
    return mention(item.attr).str();
  return item.isString ? quote(item.text) : item.text;
}

std::string DebugMetadata::spellValue(const DebugAttribute::Field &field) {
  StringRef name = field.name;
  SmallVector<std::string> words;
  if (name == "flags" || name == "subprogramFlags") {
    for (const DebugAttribute::Item &item : field.items) {
      for (StringRef flag : llvm::split(item.text, '|')) {
        if (!llvm::all_of(flag.trim(), llvm::isAlnum))
          writer.fail() << "'" << flag << "' is not a debug flag";
        words.push_back(
            ((name == "flags" ? "DIFlag" : "DISPFlag") + flag.trim()).str());
      }
    }
    return llvm::join(words, " | ");
  }

  for (const DebugAttribute::Item &item : field.items)
    words.push_back(spellItem(item));
  if (name == "elements" || name == "types" || name == "retainedNodes" ||
      name == "annotations")
    return writer.metadata(llvm::join(words, ", ")).str();
  if (words.size() != 1) {
    writer.fail() << "the debug field '" << name << "' must have one value";
    return "";
  }
  if (name == "emissionKind" && words[0] == "None")
    return "NoDebug";
  if (name == "emissionKind" && words[0] == "Full")
    return "FullDebug";
  if (name == "extraData" && !field.items[0].attr)
    return "i64 " + words[0];
  return words[0];
}

void DebugMetadata::define(StringRef name, const DebugAttribute &attr) {
  const auto *kind = llvm::find_if(debugNodeKinds, [&](const DebugNodeKind &k) {
    return k.attribute == attr.kind;
  });
  if (kind == std::end(debugNodeKinds)) {
    writer.fail() << "'#llvm." << attr.kind << "' is not modelled";
    return;
  }

  llvm::SmallMapVector<StringRef, std::string, 16> values;
  for (StringRef field : llvm::split(kind->fields, ' '))
    values[field.split('=').first] = field.split('=').second;
  llvm::SmallDenseSet<StringRef, 16> given;
  for (const DebugAttribute::Field &field : attr.fields) {
    if (!given.insert(field.name).second)
      writer.fail() << "'#llvm." << attr.kind << "' has the field '"
                    << field.name << "' twice";
    if (field.items.empty() || field.name == "id" || field.name == "recId" ||
        field.name == "isRecSelf")
      continue;
    if (!values.contains(field.name))
      writer.fail() << "'#llvm." << attr.kind << "' has no field '"
                    << field.name << "'";
    // LLVM allows a unit only on a definition.
    else if (field.name != "compileUnit" || attr.isDefinition())
      values[field.name] = spellValue(field);
  }

  std::string text;
  llvm::ListSeparator comma;
  for (const auto &[field, value] : values)
    if (!value.empty())
      text += (StringRef(comma) + llvmFieldName(field) + ": " + value).str();
  if (attr.kind == "di_compile_unit")
    units[name].fields = std::move(text);
  else
    writer.defineMetadata(name,
                          Twine(isDistinctNode(attr) ? "distinct !" : "!") +
                              kind->node + "(" + text + ")");
}

StringRef DebugMetadata::mention(Attribute attr) {
  const DebugAttribute &fields = fieldsOf(attr);
  if (fields.kind.empty() || fields.kind == "di_null_type")
    return "null";
  if (fields.kind == "di_annotation")
    return writer.metadata("!" + quote(fields["name"].text) + ", !" +
                           quote(fields["value"].text));
  if (fields.kind == "di_expression") {
    SmallVector<std::string> words;
    for (const DebugAttribute::Item &item : fields.fields.front().items)
      words.push_back(item.isString ? quote(item.text) : item.text);
    return writer.save("!DIExpression(" + llvm::join(words, ", ") + ")");
  }

  Attribute recursionId = fields["recId"].attr;
  Node &node = nodes[recursionId ? recursionId : attr];
  if (node.name.empty())
    node.name = writer.reserveMetadata();
  if (fields["isRecSelf"].text != "true" &&
      !std::exchange(node.isDefined, true))
    pending.emplace_back(node.name, &fields);
  return node.name;
}

StringRef DebugMetadata::reference(Attribute attr) {
  StringRef name = mention(attr);
  while (!pending.empty()) {
    auto [next, fields] = pending.pop_back_val();
    define(next, *fields);
  }
  return name;
}

StringRef DebugMetadata::addGlobal(Attribute expression) {
  StringRef name = reference(expression);
  Attribute scope = fieldsOf(expression)["var"].attr;
  while (scope && fieldsOf(scope).kind != "di_compile_unit") {
    const DebugAttribute &fields = fieldsOf(scope);
    scope = fields[fields.isDefinition() ? "compileUnit" : "scope"].attr;
  }
  (scope ? units[reference(scope)].globals : strayGlobals).push_back(name);
  return name;
}

StringRef DebugMetadata::addUnit(std::string fields) {
  StringRef name = writer.reserveMetadata();
  units[name].fields = std::move(fields);
  return name;
}

SmallVector<StringRef> DebugMetadata::finish() {
  if (!llvm::all_of(llvm::make_second_range(nodes),
                    std::mem_fn(&Node::isDefined)))
    writer.fail()
        << "debug information refers to a 'recId' that nothing defines";
  if (!units.empty())
    units.front().second.globals.append(strayGlobals);
  for (auto &[name, unit] : units) {
    if (!unit.globals.empty())
      unit.fields +=
          ", globals: " + writer.metadata(llvm::join(unit.globals, ", ")).str();
    writer.defineMetadata(name, "distinct !DICompileUnit(" + unit.fields + ")");
  }
  return llvm::to_vector(llvm::make_first_range(units));
}

} // namespace cairn::LLVM
