//===- EmitWrappers.cpp - Generates the typed wrappers --------------------===//
//
// Each wrapper is first listed as methods, so that the header and the bodies
// cannot disagree. Getters are inline; what builds an attribute or an op is
// not.
//
//===----------------------------------------------------------------------===//

#include "Cpp.h"
#include "Emitters.h"
#include "Model/TypeInference.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/raw_ostream.h"

#include <vector>

using namespace cairn;
using namespace cairn::tblgen;
using std::string;
using std::to_string;

namespace {

struct Parameter {
  string type;
  string name;
  string defaultValue;
};

struct Method {
  enum Kind : uint8_t { Inline, OutOfLine, Factory };

  string result;
  string name;
  std::vector<Parameter> parameters;
  string body;
  Kind kind = Inline;
};

struct Wrapper {
  StringRef name;
  StringRef summary;
  /// The class in `cairn` that it derives from.
  string base;
  std::vector<string> constants;
  std::vector<Method> methods;

  void addGetter(const string &type, const string &getter,
                 const string &value) {
    methods.push_back({type, getter, {}, "return " + value + ";"});
  }
};

/// An attribute slot as a plain value, with its absence and its default.
class SlotValue {
public:
  explicit SlotValue(const AttrDef &attr)
      : binding(bindingOf(*attr.constraint)), attr(attr) {}

  string type() const {
    return needsOptional() ? "std::optional<" + binding.valueType + ">"
                           : binding.valueType;
  }
  string read(const string &source) const {
    string value = substitute(binding.read, source);
    if (!attr.isOptional || !binding.isPlain())
      return value;
    return source + " ? " + type() + "(" + value + ") : " + whenAbsent();
  }
  string build(const string &value) const {
    string built =
        substitute(binding.build, needsOptional() ? "*" + value : value);
    if (!attr.isOptional || !binding.isPlain())
      return built;
    string isPresent = needsOptional() ? value
                       : attr.defaultValue.empty()
                           ? substitute(binding.isPresent, value)
                           : value + " != " + whenAbsent();
    return isPresent + " ? " + built + " : " + binding.attrClass + "()";
  }
  /// For an op's slot, where null stands for the default and is cheaper.
  string buildOrOmit(const string &value) const {
    if (attr.isOptional || attr.defaultValue.empty() ||
        !attr.constraint->enumeration)
      return build(value);
    return value + " != " + whenAbsent() + " ? " + build(value) + " : " +
           binding.attrClass + "()";
  }
  /// The default, or else the empty value.
  string whenAbsent() const {
    StringRef text = attr.defaultValue;
    const AttrConstraint &constraint = *attr.constraint;
    string argument = text.str();
    if (text.empty() || constraint.kind == AttrConstraint::Kind::Any)
      argument = "";
    else if (constraint.enumeration)
      argument = to_string(*parseEnumValue(*constraint.enumeration, text));
    else if (constraint.kind == AttrConstraint::Kind::String)
      argument = stringLiteral(text);
    else if (text == "[]" || text == "<>")
      argument = "";
    return type() + "(" + argument + ")";
  }

  const AttrBinding binding;

private:
  bool needsOptional() const {
    return attr.isOptional && attr.defaultValue.empty() &&
           binding.isPresent.empty();
  }

  const AttrDef &attr;
};

} // namespace

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

static void addIndex(Wrapper &wrapper, StringRef name, StringRef suffix,
                     size_t index) {
  wrapper.constants.push_back("constexpr unsigned " + memberName(name, suffix) +
                              " = " + to_string(index));
}

/// `side` is "operand" or "result".
static void addValues(Wrapper &wrapper, ArrayRef<ValueDef> groups,
                      const string &side) {
  bool isAtKnownIndex = true;
  for (auto [index, group] : llvm::enumerate(groups)) {
    addIndex(wrapper, group.name, "Group", index);
    string name = memberName(group.name);
    string number = to_string(index);
    string range = "operation()->" + side + "Group(" + number + ")";
    isAtKnownIndex &= group.arity == Arity::Single;
    string type =
        group.arity == Arity::Variadic ? "cairn::ValueRange" : "cairn::Value";
    wrapper.addGetter(type, name,
                      isAtKnownIndex
                          ? "operation()->" + side + "(" + number + ")"
                      : group.arity == Arity::Variadic
                          ? range
                          : "cairn::detail::valueOrNull(" + range + ")");
    if (side != "operand")
      continue;
    string body = isAtKnownIndex ? "operation()->setOperand("
                                 : "operation()->setOperandGroup(";
    body += number + (group.arity == Arity::Optional
                          ? ", cairn::detail::optionalGroup(value));"
                          : ", value);");
    wrapper.methods.push_back(
        {"void", setterName(group.name), {{type, "value"}}, body});
  }
}

static void addAttributes(Wrapper &wrapper, const OpDef &op) {
  for (auto [index, attr] : llvm::enumerate(op.attributes)) {
    addIndex(wrapper, attr.name, "Slot", index);
    SlotValue value(attr);
    string attrClass = value.binding.attrClass;
    string attrGetter = memberName(attr.name, "Attr");
    string setSlot = "operation()->setSlot(" + to_string(index) + ", ";
    wrapper.addGetter(attrClass, attrGetter,
                      attrClass + "(operation()->slot(" + to_string(index) +
                          ").node())");
    wrapper.addGetter(value.type(), memberName(attr.name),
                      value.read(attrGetter + "()"));
    wrapper.methods.push_back({"void",
                               setterName(attr.name, "Attr"),
                               {{"cairn::Attribute", "value"}},
                               setSlot + "value);"});
    wrapper.methods.push_back({"void",
                               setterName(attr.name),
                               {{value.type(), "value"}},
                               "[[maybe_unused]] cairn::Context &context = "
                               "operation()->context();\n  " +
                                   setSlot + value.buildOrOmit("value") + ");",
                               Method::OutOfLine});
  }
}

static void addRegionsAndSuccessors(Wrapper &wrapper, const OpDef &op) {
  for (auto [index, region] : llvm::enumerate(op.regions)) {
    string name = memberName(region.name), number = to_string(index);
    if (region.arity == Arity::Single)
      wrapper.addGetter("cairn::Region &", name,
                        "operation()->region(" + number + ")");
    else
      wrapper.addGetter("cairn::MutableArrayRef<cairn::Region>", name,
                        "operation()->regions().drop_front(" + number + ")");
  }
  for (auto [index, successor] : llvm::enumerate(op.successors)) {
    string name = memberName(successor.name), number = to_string(index);
    if (successor.arity == Arity::Single)
      wrapper.addGetter("cairn::Block *", name,
                        "operation()->successor(" + number + ")");
    else
      wrapper.addGetter("cairn::SmallVector<cairn::Block *>", name,
                        "cairn::detail::successorsFrom(operation(), " + number +
                            ")");
  }
}

/// These are a convenience, and give way to any part of the same name.
static void addTypeGetters(Wrapper &wrapper, const OpDef &op) {
  llvm::StringSet<> taken;
  for (const Method &method : wrapper.methods)
    taken.insert(method.name);
  auto add = [&](const string &name, const ValueDef &group) {
    string type = typeClass(*group.constraint);
    if (group.arity == Arity::Single && taken.insert(name).second)
      wrapper.addGetter(type, name,
                        type + "(" + memberName(group.name) +
                            "().type().node())");
  };
  if (op.results.size() == 1)
    add("type", op.results.front());
  for (const ValueDef &group :
       llvm::concat<const ValueDef>(op.operands, op.results))
    if (typeClass(*group.constraint) != "cairn::Type")
      add(memberName(group.name, "Type"), group);
}

static bool infersResults(const OpDef &op) {
  KnownTypes known;
  known.operands.assign(op.operands.size(), true);
  propagateKnownTypes(op, known);
  return !llvm::is_contained(known.results, false) &&
         llvm::all_of(op.results, [](const ValueDef &group) {
           return group.arity == Arity::Single;
         });
}

static void addCreate(Wrapper &wrapper, const OpDef &op) {
  std::vector<Parameter> parameters = {{"const cairn::Builder &", "builder"}};
  auto addParameter = [&](const string &type, string name,
                          const string &defaultValue = {}) {
    while (name == "context" || name == "definition" ||
           llvm::any_of(parameters,
                        [&](const Parameter &p) { return p.name == name; }))
      name += '_';
    parameters.push_back({type, name, defaultValue});
    return name;
  };
  auto addGroups = [&](ArrayRef<ValueDef> groups, const string &element) {
    std::vector<string> arguments;
    for (const ValueDef &group : groups) {
      string name = addParameter(
          "cairn::" + element + (group.arity == Arity::Variadic ? "Range" : ""),
          memberName(group.name, element == "Type" ? "Type" : ""));
      arguments.push_back(group.arity == Arity::Optional
                              ? "cairn::detail::optionalGroup(" + name + ")"
                              : name);
    }
    return "{" + llvm::join(arguments, ", ") + "}";
  };
  string results = infersResults(op) ? "{}" : addGroups(op.results, "Type");
  string operands = addGroups(op.operands, "Value");

  std::vector<string> slots, successors;
  for (auto [index, attr] : llvm::enumerate(op.attributes)) {
    SlotValue value(attr);
    bool canOmit = attr.isOptional || !attr.defaultValue.empty();
    slots.push_back(index == op.operandSegmentsSlot
                        ? "cairn::Attribute()"
                        : value.buildOrOmit(
                              addParameter(value.type(), memberName(attr.name),
                                           canOmit ? value.whenAbsent() : "")));
  }
  for (const SuccessorDef &successor : op.successors)
    successors.push_back(addParameter(successor.arity == Arity::Single
                                          ? "cairn::Block *"
                                          : "cairn::ArrayRef<cairn::Block *>",
                                      memberName(successor.name)));
  string numRegions = "0";
  if (!op.regions.empty() && op.regions.back().arity == Arity::Variadic)
    numRegions =
        addParameter("unsigned", memberName(op.regions.back().name, "Count"));

  wrapper.methods.push_back(
      {op.className.str(), "create", parameters,
       "[[maybe_unused]] cairn::Context &context = builder.context();\n  "
       "return " +
           op.className.str() + "(cairn::detail::createOp(\n      builder, " +
           "definition, " + results + ", " + operands + ",\n      {" +
           llvm::join(slots, ",\n       ") + "},\n      {" +
           llvm::join(successors, ", ") + "}, " + numRegions + "));",
       Method::Factory});
}

static Wrapper wrap(const OpDef &op) {
  Wrapper wrapper{op.className, op.summary, "OpView"};
  wrapper.constants.emplace_back("const cairn::OpDef definition");
  addCreate(wrapper, op);
  addValues(wrapper, op.operands, "operand");
  addValues(wrapper, op.results, "result");
  addAttributes(wrapper, op);
  addRegionsAndSuccessors(wrapper, op);
  addTypeGetters(wrapper, op);
  return wrapper;
}

//===----------------------------------------------------------------------===//
// Types and attributes
//===----------------------------------------------------------------------===//

static Wrapper wrap(const NodeDef &node) {
  string base = node.isType        ? "DialectType"
                : node.enumeration ? "EnumAttr"
                                   : "DialectAttr";
  Wrapper wrapper{node.className, node.summary, base};
  wrapper.constants.emplace_back("const cairn::NodeDef definition");
  std::vector<Parameter> parameters = {{"cairn::Context &", "context"}};
  std::vector<string> arguments;
  for (auto [index, parameter] : llvm::enumerate(node.parameters)) {
    AttrDef slot = {parameter.name, parameter.constraint};
    slot.isOptional = slot.constraint->kind == AttrConstraint::Kind::Unit;
    SlotValue value(slot);
    string name = memberName(parameter.name);
    parameters.push_back({value.type(), name});
    arguments.push_back(value.build(name));
    // Out of line, since the class of a parameter may be defined later.
    wrapper.addGetter(value.type(), name,
                      value.read(value.binding.attrClass + "(cairn::" + base +
                                 "::parameter(" + to_string(index) +
                                 ").node())"));
    if (parameter.constraint->node ||
        (parameter.constraint->type && parameter.constraint->type->node))
      wrapper.methods.back().kind = Method::OutOfLine;
  }
  string argument = "{" + llvm::join(arguments, ", ") + "}";
  if (const EnumDef *values = node.enumeration) {
    string type = qualified(values->dialect, values->className);
    parameters.push_back({type, "value"});
    argument = "uint64_t(value)";
    wrapper.addGetter(type, "value", type + "(cairn::EnumAttr::value())");
  }
  wrapper.methods.push_back(
      {node.className.str(), "get", parameters,
       "return " + node.className.str() + "(cairn::" + base +
           "::get(context, definition, " + argument + ").node());",
       Method::Factory});
  return wrapper;
}

//===----------------------------------------------------------------------===//
// Printing
//===----------------------------------------------------------------------===//

static std::vector<Wrapper> wrapAll(const DialectDef &dialect) {
  std::vector<Wrapper> wrappers;
  for (const NodeDef *node :
       llvm::concat<const NodeDef *const>(dialect.types, dialect.attributes))
    wrappers.push_back(wrap(*node));
  for (const OpDef *op : dialect.ops)
    wrappers.push_back(wrap(*op));
  return wrappers;
}

static string spaced(const string &type) {
  return llvm::isAlnum(type.back()) || type.back() == '>' ? type + " " : type;
}

static void printSignature(raw_ostream &os, const Method &method,
                           const Twine &scope, bool withDefaults) {
  ArrayRef<Parameter> parameters = method.parameters;
  size_t firstDefault = parameters.size();
  while (withDefaults && firstDefault != 0 &&
         !parameters[firstDefault - 1].defaultValue.empty())
    --firstDefault;
  os << spaced(method.result) << scope << method.name << '(';
  for (auto [index, parameter] : llvm::enumerate(parameters)) {
    os << (index ? ", " : "") << spaced(parameter.type) << parameter.name;
    if (index >= firstDefault)
      os << " = " << parameter.defaultValue;
  }
  os << (method.kind == Method::Factory ? ")" : ") const");
}

static void printComment(raw_ostream &os, StringRef text) {
  // A backslash at the end would continue the comment.
  for (StringRef line : llvm::split(text, '\n'))
    if (!line.empty())
      os << "/// " << line.split('\r').first.rtrim("\\ ") << '\n';
}

static void printClass(raw_ostream &os, const Wrapper &wrapper) {
  printComment(os, wrapper.summary);
  os << "class " << wrapper.name << " : public cairn::" << wrapper.base
     << " {\npublic:\n  using cairn::" << wrapper.base << "::" << wrapper.base
     << ";\n";
  for (const string &constant : wrapper.constants)
    os << "  static " << constant << ";\n";
  if (wrapper.base == "OpView")
    os << "  static bool classof(const cairn::Operation *op) { return "
          "op->definition() == &definition; }\n";
  else
    os << "  static bool classof(cairn::detail::NodeHandle handle) { return "
          "matches(cairn::"
       << (wrapper.base == "DialectType" ? "Type" : "Attribute")
       << "(handle.node()), definition); }\n";
  for (const Method &method : wrapper.methods) {
    os << (method.kind == Method::Factory ? "  static " : "  ");
    printSignature(os, method, "", /*withDefaults=*/true);
    os << (method.kind == Method::Inline ? " { " + method.body + " }\n"
                                         : ";\n");
  }
  os << "};\n\n";
}

static void printEnum(raw_ostream &os, const EnumDef &def) {
  printComment(os, def.summary);
  os << "enum class " << def.className << " : uint64_t {\n";
  for (const EnumCase &enumCase : def.cases)
    os << "  " << enumeratorName(enumCase) << " = " << enumCase.value << ",\n";
  os << "};\nextern const cairn::EnumDef " << tableName(def) << ";\n"
     << substitute("cairn::StringRef keywordOf($ value);\n"
                   "std::optional<$> parse$(cairn::StringRef text);\n",
                   def.className);
  if (!def.flagSeparator.empty())
    os << substitute("constexpr $ operator|($ a, $ b) { return $(uint64_t(a) | "
                     "uint64_t(b)); }\n"
                     "constexpr $ operator&($ a, $ b) { return $(uint64_t(a) & "
                     "uint64_t(b)); }\n"
                     "constexpr bool hasAll($ set, $ flags) { return (set & "
                     "flags) == flags; }\n",
                     def.className);
  os << '\n';
}

void tblgen::emitDialectHeader(const DialectDef &dialect, raw_ostream &os) {
  openFile(os, dialect, "Ops.h");
  for (const DialectDef *other : dialect.imports)
    os << "#include \"" << headerFolderOf(*other) << "/Ops.h\"\n";
  os << "#include \"cairn/IR/Generated.h\"\n\nnamespace "
     << namespaceOf(dialect) << " {\n\n";
  printComment(os, dialect.summary);
  os << "extern const cairn::DialectDef dialect;\n\n";
  for (const EnumDef *def : dialect.enums)
    printEnum(os, *def);
  std::vector<Wrapper> wrappers = wrapAll(dialect);
  for (const Wrapper &wrapper : wrappers)
    if (wrapper.base != "OpView")
      os << "class " << wrapper.name << ";\n";
  os << '\n';
  for (const Wrapper &wrapper : wrappers)
    printClass(os, wrapper);
  os << "} // namespace " << namespaceOf(dialect) << "\n\n#endif\n";
}

void tblgen::emitWrapperBodies(const DialectDef &dialect, raw_ostream &os) {
  for (const EnumDef *def : dialect.enums)
    os << "cairn::StringRef keywordOf(" << def->className << " value) {\n"
       << "  return cairn::enumKeyword(" << tableName(*def)
       << ", uint64_t(value));\n}\n\n"
       << substitute("std::optional<$> parse$(cairn::StringRef text) {\n",
                     def->className)
       << "  if (auto value = cairn::parseEnumValue(" << tableName(*def)
       << ", text))\n    return " << def->className
       << "(*value);\n  return std::nullopt;\n}\n\n";
  for (const Wrapper &wrapper : wrapAll(dialect)) {
    for (const Method &method : wrapper.methods) {
      if (method.kind == Method::Inline)
        continue;
      printSignature(os, method, wrapper.name + "::", /*withDefaults=*/false);
      os << " {\n  " << method.body << "\n}\n\n";
    }
  }
}
