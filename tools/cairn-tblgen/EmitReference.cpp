//===- EmitReference.cpp - Generates a dialect's manual page --------------===//
//
// Markdown, with a section for each op, type, attribute and enum.
//
//===----------------------------------------------------------------------===//

#include "Emitters.h"

#include "Model/Spelling.h"
#include "cairn/Model/Structure.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace cairn;
using std::string;

static string code(const Twine &text) { return ("`" + text + "`").str(); }

/// Prose that stays text, also in the cell of a table.
static string escaped(StringRef text) {
  string result;
  for (char c : text) {
    if (c == '|' || c == '<')
      result += '\\';
    result += c == '\n' ? ' ' : c;
  }
  return result;
}

static void printParagraph(raw_ostream &os, StringRef text) {
  if (!text.empty())
    os << '\n' << text << '\n';
}

static void printSummary(raw_ostream &os, StringRef text) {
  if (!text.empty())
    os << '\n' << text << (text.ends_with(".") ? "\n" : ".\n");
}

static void printItem(raw_ostream &os, StringRef label,
                      ArrayRef<string> items) {
  if (!items.empty())
    os << "- " << label << ": " << llvm::join(items, "; ") << '\n';
}

static string describePart(StringRef name, Arity arity, const Twine &detail) {
  string text = code(name);
  if (arity != Arity::Single)
    text += (" (" + spelling::arities[size_t(arity)].data + ")").str();
  string rest = escaped(detail.str());
  return rest.empty() ? text : text + ", " + rest;
}

template <typename Range, typename Convert>
static SmallVector<string> describeAll(const Range &items, Convert convert) {
  return llvm::to_vector_of<string>(llvm::map_range(items, convert));
}

static void printParts(raw_ostream &os, const OpDef &op) {
  auto describeValue = [](const ValueDef &group) {
    return describePart(group.name, group.arity, group.constraint->summary);
  };
  printItem(os, "Operands", describeAll(op.operands, describeValue));
  printItem(os, "Results", describeAll(op.results, describeValue));
  SmallVector<string> attributes;
  for (auto [index, attr] : llvm::enumerate(op.attributes)) {
    if (index == op.operandSegmentsSlot)
      continue;
    attributes.push_back(describePart(
        attr.name, attr.isOptional ? Arity::Optional : Arity::Single,
        attr.constraint->summary));
    if (!attr.defaultValue.empty())
      attributes.back() += ", by default " + code(attr.defaultValue);
  }
  printItem(os, "Attributes", attributes);
  auto describeName = [](const auto &part) {
    return describePart(part.name, part.arity, "");
  };
  printItem(os, "Regions", describeAll(op.regions, describeName));
  printItem(os, "Successors", describeAll(op.successors, describeName));
}

static void printProperties(raw_ostream &os, const OpDef &op) {
  static constexpr const char *relations[] = {
      " has the type of ", " has the element type of ",
      " is i1 in the shape of ", " has the shape of ",
      " has the same elements as "};
  printItem(os, "Types", describeAll(op.typeRules, [&](TypeRule rule) {
              return code(spelling::nameOf(op, rule.target)) +
                     relations[rule.kind] +
                     code(spelling::nameOf(op, rule.source));
            }));

  static constexpr const char *verbs[] = {
      "reads ", "writes ", "heap-allocates ", "stack-allocates ", "frees "};
  SmallVector<string> memory = describeAll(op.effects, [&](EffectDef effect) {
    StringRef group = spelling::groupOf(op, effect);
    return verbs[size_t(effect.kind)] +
           (group.empty() ? "any memory" : code(group));
  });
  for (ViewDef view : op.views)
    memory.push_back(code(op.results[view.resultGroup].name) + " views " +
                     code(op.operands[view.operandGroup].name));
  printItem(os, "Memory", memory);
  printItem(os, "Parent", describeAll(op.parents, code));
  if (op.implicitTerminator)
    printItem(os, "Implicit terminator", code(op.implicitTerminator->name));
  if (auto traits = spelling::namesOf(op.traits); !traits.empty())
    printItem(os, "Traits", llvm::join(traits, ", "));
}

static void printOp(raw_ostream &os, const OpDef &op) {
  os << "\n## " << code(op.name) << '\n';
  printSummary(os, op.summary);
  printParagraph(os, op.description);
  os << '\n';
  if (!op.formatText.empty()) {
    SmallVector<StringRef> words;
    llvm::SplitString(op.formatText, words);
    printItem(os, "Format", "``` " + llvm::join(words, " ") + " ```");
  }
  if (const StructureDef *structure = op.structure) {
    if (!structure->loopsText.empty())
      printItem(os, "Loops", code(structure->loopsText));
    printItem(os, "Accesses", describeAll(structure->accessTexts, code));
    printItem(os, "Body", code(structure->bodyText));
  }
  printParts(os, op);
  printProperties(os, op);
}

static void printNode(raw_ostream &os, const NodeDef &node) {
  os << "\n## "
     << code((node.isType ? "!" : "#") + node.dialect->name + "." +
             node.mnemonic)
     << '\n';
  printSummary(os, node.summary);
  if (node.enumeration)
    os << "\nHolds a " << code(node.enumeration->className) << ".\n";
  if (!node.parameters.empty())
    os << '\n';
  printItem(os, "Parameters",
            describeAll(node.parameters, [](const ParameterDef &parameter) {
              return describePart(parameter.name, Arity::Single,
                                  parameter.constraint->summary);
            }));
}

static void printEnumSection(raw_ostream &os, const EnumDef &def) {
  os << "\n## " << code(def.className) << '\n';
  printSummary(os, def.summary);
  os << '\n';
  printItem(os, def.flagSeparator.empty() ? "One of" : "Any of",
            describeAll(def.cases, [](const EnumCase &enumCase) {
              return code(enumCase.keyword) + " = " +
                     std::to_string(enumCase.value);
            }));
}

void tblgen::emitDialectReference(const DialectDef &dialect, raw_ostream &os) {
  os << "<!-- Generated by cairn-tblgen. Edit the definition in td/ instead. "
        "-->\n\n# The "
     << code(dialect.name) << " dialect\n";
  printSummary(os, dialect.summary);
  printParagraph(os, dialect.description);
  if (dialect.isPartial)
    printParagraph(os, "Whatever is not listed here counts as unregistered.");
  for (const OpDef *op : dialect.ops)
    printOp(os, *op);
  for (const NodeDef *node :
       llvm::concat<const NodeDef *const>(dialect.types, dialect.attributes))
    printNode(os, *node);
  for (const EnumDef *def : dialect.enums)
    printEnumSection(os, *def);
}
