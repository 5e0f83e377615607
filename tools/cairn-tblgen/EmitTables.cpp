//===- EmitTables.cpp - Generates the model as constants ------------------===//
//
// Everything is constant-initialised, so a dialect costs nothing at start-up.
// Constants with the same text are emitted once, which lets the verifier
// compare constraints by address.
//
//===----------------------------------------------------------------------===//

#include "Cpp.h"
#include "Emitters.h"

#include "Model/FormatCompiler.h"
#include "Model/Spelling.h"
#include "cairn/Model/Structure.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/raw_ostream.h"

using namespace cairn;
using namespace cairn::tblgen;
using std::string;
using std::to_string;

namespace {

/// A designated initialiser. Members that have their default are left out.
class Initializer {
public:
  void add(StringRef member, const Twine &value) {
    if (string text = value.str(); !text.empty())
      members.push_back(("." + member + " = " + text).str());
  }
  void addString(StringRef member, StringRef text) {
    if (!text.empty())
      add(member, stringLiteral(text));
  }
  void addNumber(StringRef member, int64_t value, int64_t defaultValue) {
    if (value != defaultValue)
      add(member, Twine(value));
  }
  void addFlag(StringRef member, bool value) {
    add(member, value ? "true" : "");
  }
  void addHook(StringRef member, StringRef name, const Twine &function = {}) {
    if (!name.empty())
      add(member, "{" + stringLiteral(name) + ", " +
                      (function.isTriviallyEmpty() ? name : function) + "}");
  }

  string oneLine() const { return "{" + llvm::join(members, ", ") + "}"; }
  string manyLines() const {
    return "{\n    " + llvm::join(members, ",\n    ") + "}";
  }

private:
  std::vector<string> members;
};

class TableEmitter {
public:
  explicit TableEmitter(raw_ostream &os) : os(os) {}

  void emit(const DialectDef &dialect);

private:
  /// The name of a constant, which is emitted unless an equal one has been.
  string constant(const Twine &type, StringRef suffix, const string &value);
  /// The name of an array of `convert(item)`, or empty if there are no items.
  template <typename Range, typename Convert>
  string array(StringRef type, const Range &items, Convert convert) {
    std::vector<string> values;
    for (const auto &item : items)
      values.push_back(convert(item));
    if (values.empty())
      return {};
    return constant(type, "[]",
                    "{\n    " + llvm::join(values, ",\n    ") + "}");
  }

  string pointerTo(const TypeConstraint *constraint);
  string pointerTo(const AttrConstraint *constraint);
  string pointerTo(const StructureDef *structure);
  string values(ArrayRef<ValueDef> groups);
  string format(const OpDef &op);
  void addParts(Initializer &table, const OpDef &op);
  void addProperties(Initializer &table, const OpDef &op);
  void emit(const OpDef &op);
  void emit(const NodeDef &node);
  void emit(const EnumDef &def);
  void define(StringRef type, const Twine &name, const Initializer &table) {
    os << "constinit const cairn::" << type << ' ' << name << " = "
       << table.manyLines() << ";\n\n";
  }

  raw_ostream &os;
  llvm::StringMap<string> constants;
};

} // namespace

template <typename Def>
static string addressOf(const Def *def) {
  return def ? "&" + qualified(def->dialect, def->className) + "::definition"
             : "";
}

static string addressOf(const EnumDef *def) {
  return def ? "&" + qualified(def->dialect, tableName(*def)) : "";
}

static string spell(Arity arity) {
  return ("cairn::Arity::" + spelling::arities[size_t(arity)].cpp).str();
}

static string spell(PartRef part) {
  static constexpr const char *kinds[] = {"None", "Operand", "Result", "Attr"};
  return string("{cairn::PartRef::") + kinds[part.kind] + ", " +
         to_string(part.index) + "}";
}

static string braced(std::initializer_list<string> members) {
  return "{" + llvm::join(members, ", ") + "}";
}

string TableEmitter::constant(const Twine &type, StringRef suffix,
                              const string &value) {
  string &name = constants[(type + suffix + value).str()];
  if (name.empty()) {
    name = "data" + to_string(constants.size());
    os << "static constexpr " << type << ' ' << name << suffix << " = " << value
       << ";\n";
  }
  return name;
}

string TableEmitter::pointerTo(const TypeConstraint *constraint) {
  if (!constraint)
    return {};
  Initializer table;
  table.addString("summary", constraint->summary);
  table.addNumber("classes", constraint->classes, allTypeClasses);
  table.addNumber("minWidth", constraint->minWidth, 0);
  table.addNumber("maxWidth", constraint->maxWidth, unbounded);
  table.addString("floatName", constraint->floatName);
  table.addNumber("minRank", constraint->minRank, 0);
  table.addNumber("maxRank", constraint->maxRank, unbounded);
  table.addFlag("hasStaticShape", constraint->hasStaticShape);
  table.addFlag("isStrided", constraint->isStrided);
  table.addFlag("hasIdentityLayout", constraint->hasIdentityLayout);
  table.add("element", pointerTo(constraint->element));
  table.add("anyOf", array("const cairn::TypeConstraint *", constraint->anyOf,
                           [&](auto *option) { return pointerTo(option); }));
  table.add("node", addressOf(constraint->node));
  table.addHook("predicate", constraint->predicate.name);
  return "&" + constant("cairn::TypeConstraint", "", table.oneLine());
}

string TableEmitter::pointerTo(const AttrConstraint *constraint) {
  if (!constraint)
    return {};
  Initializer table;
  table.addString("summary", constraint->summary);
  table.add("kind", "cairn::AttrConstraint::Kind::" +
                        spelling::attrKinds[size_t(constraint->kind)].cpp);
  table.add("type", pointerTo(constraint->type));
  table.addNumber("minValue", constraint->minValue, INT64_MIN);
  table.addNumber("maxValue", constraint->maxValue, INT64_MAX);
  table.addFlag("isPowerOfTwo", constraint->isPowerOfTwo);
  table.addNumber("minSize", constraint->minSize, 0);
  table.addNumber("maxSize", constraint->maxSize, unbounded);
  table.add("element", pointerTo(constraint->element));
  table.add("anyOf", array("const cairn::AttrConstraint *", constraint->anyOf,
                           [&](auto *option) { return pointerTo(option); }));
  table.add("enumeration", addressOf(constraint->enumeration));
  table.add("node", addressOf(constraint->node));
  table.addHook("predicate", constraint->predicate.name);
  return "&" + constant("cairn::AttrConstraint", "", table.oneLine());
}

string TableEmitter::pointerTo(const StructureDef *structure) {
  if (!structure)
    return {};
  auto spellIndex = [](IndexDef index) {
    return braced({to_string(index.loop), to_string(index.windowLoop)});
  };
  auto spellAccess = [&](const AccessDef &access) {
    static constexpr const char *kinds[] = {"Listed", "AnyRank",
                                            "FromAttributes"};
    Initializer table;
    table.add("kind", Twine("cairn::AccessDef::") + kinds[access.kind]);
    table.add("indices", array("cairn::IndexDef", access.indices, spellIndex));
    return table.oneLine();
  };
  auto spellStep = [](ScalarStep step) {
    static constexpr const char *kinds[] = {"Element", "LoopIndex", "Integer",
                                            "Float", "Call"};
    return braced({string("cairn::ScalarStep::") + kinds[step.kind],
                   to_string(step.value) + "U"});
  };
  Initializer table;
  table.addNumber("numLoops", structure->numLoops, 0);
  table.add("accesses",
            array("cairn::AccessDef", structure->accesses, spellAccess));
  table.add("body", array("cairn::ScalarStep", structure->body, spellStep));
  return "&" + constant("cairn::StructureDef", "", table.oneLine());
}

string TableEmitter::values(ArrayRef<ValueDef> groups) {
  return array("cairn::ValueDef", groups, [&](const ValueDef &group) {
    return braced({stringLiteral(group.name), pointerTo(group.constraint),
                   spell(group.arity), stringLiteral(group.nameHint)});
  });
}

string TableEmitter::format(const OpDef &op) {
  return array("cairn::FormatStep", ArrayRef(op.format, op.formatSize),
               [](const FormatStep &step) {
                 string text;
                 llvm::raw_string_ostream stream(text);
                 printAsInitializer(stream, step);
                 return text;
               });
}

void TableEmitter::addParts(Initializer &table, const OpDef &op) {
  table.add("operands", values(op.operands));
  table.add("results", values(op.results));
  table.add("attributes",
            array("cairn::AttrDef", op.attributes, [&](const AttrDef &attr) {
              return braced({stringLiteral(attr.name),
                             pointerTo(attr.constraint),
                             attr.isOptional ? "true" : "false",
                             stringLiteral(attr.defaultValue)});
            }));
  table.add("regions",
            array("cairn::RegionDef", op.regions, [](const RegionDef &region) {
              return braced({stringLiteral(region.name), spell(region.arity),
                             to_string(region.minBlocks),
                             to_string(region.maxBlocks)});
            }));
  table.add(
      "successors",
      array("cairn::SuccessorDef", op.successors, [](const SuccessorDef &part) {
        return braced({stringLiteral(part.name), spell(part.arity),
                       to_string(part.operandGroup),
                       to_string(part.segmentsSlot)});
      }));
  table.addNumber("operandSegmentsSlot", op.operandSegmentsSlot, noIndex);
}

void TableEmitter::addProperties(Initializer &table, const OpDef &op) {
  table.add("typeRules",
            array("cairn::TypeRule", op.typeRules, [](TypeRule rule) {
              StringRef kind = spelling::typeRuleKinds[rule.kind].cpp;
              return braced({"cairn::TypeRule::" + kind.str(),
                             spell(rule.target), spell(rule.source)});
            }));
  table.add("effects",
            array("cairn::EffectDef", op.effects, [](EffectDef effect) {
              StringRef kind = spelling::effectKinds[size_t(effect.kind)].cpp;
              return braced({"cairn::EffectKind::" + kind.str(),
                             to_string(effect.group)});
            }));
  table.add("views", array("cairn::ViewDef", op.views, [](ViewDef view) {
              return braced(
                  {to_string(view.resultGroup), to_string(view.operandGroup)});
            }));
  table.add("interfaces",
            array("cairn::InterfaceImpl", op.interfaces,
                  [](const InterfaceImpl &impl) {
                    return braced({stringLiteral(impl.interface),
                                   stringLiteral(impl.name),
                                   "&" + impl.name.str(),
                                   "&" + interfaceClass(impl) + "::id"});
                  }));
  table.add("structure", pointerTo(op.structure));
  table.add("parents",
            array("cairn::StringRef", op.parents, tblgen::stringLiteral));
  table.add("implicitTerminator", addressOf(op.implicitTerminator));
  table.addString("defaultDialect", op.defaultDialect);
}

static void addHooks(Initializer &table, const OpDef &op) {
  // A hook that has the name of its role takes the op's wrapper.
  auto add = [&](StringRef role, StringRef name, StringRef parameters,
                 StringRef arguments) {
    if (name != role)
      return table.addHook(role, name);
    table.addHook(role, name,
                  "[](" + parameters + ") { return " +
                      qualified(op.dialect, name) + "(" +
                      substitute(arguments, op.className) + "); }");
  };
  table.addHook("parse", op.parse.name);
  add("print", op.print.name, "cairn::OpPrinter &printer, cairn::Operation *op",
      "printer, $(op)");
  add("nameResults", op.nameResults.name,
      "cairn::Operation *op, cairn::ResultNamer &namer", "$(op), namer");
  table.addHook("nameArguments", op.nameArguments.name);
  table.addHook("initialize", op.initialize.name);
  add("verify", op.verify.name, "cairn::Operation *op", "$(op)");
  add("verifyRegions", op.verifyRegions.name, "cairn::Operation *op", "$(op)");
  add("verifySymbolUses", op.verifySymbolUses.name, "cairn::Operation *op",
      "$(op)");
}

void TableEmitter::emit(const OpDef &op) {
  Initializer table;
  table.addString("name", op.name);
  table.add("dialect", "&dialect");
  table.addString("className", op.className);
  table.addString("summary", op.summary);
  if (auto traits = spelling::namesOf(op.traits); !traits.empty())
    table.add("traits",
              "{cairn::Trait::" + llvm::join(traits, ", cairn::Trait::") + "}");
  addParts(table, op);
  addProperties(table, op);
  table.add("format", format(op));
  table.addNumber("formatSize", op.formatSize, 0);
  addHooks(table, op);
  define("OpDef", op.className + "::definition", table);
}

void TableEmitter::emit(const NodeDef &node) {
  Initializer table;
  table.addString("mnemonic", node.mnemonic);
  table.add("dialect", "&dialect");
  table.addString("className", node.className);
  table.addString("summary", node.summary);
  table.addFlag("isType", node.isType);
  table.add("parameters",
            array("cairn::ParameterDef", node.parameters,
                  [&](const ParameterDef &parameter) {
                    return braced({stringLiteral(parameter.name),
                                   pointerTo(parameter.constraint)});
                  }));
  table.add("enumeration", addressOf(node.enumeration));
  table.addHook("parse", node.parse.name);
  table.addHook("print", node.print.name);
  define("NodeDef", node.className + "::definition", table);
}

void TableEmitter::emit(const EnumDef &def) {
  Initializer table;
  table.addString("className", def.className);
  table.addString("summary", def.summary);
  table.add("cases",
            array("cairn::EnumCase", def.cases, [](const EnumCase &each) {
              return braced({stringLiteral(each.keyword), to_string(each.value),
                             stringLiteral(each.cppName)});
            }));
  table.addString("flagSeparator", def.flagSeparator);
  table.add("dialect", "&dialect");
  define("EnumDef", tableName(def), table);
}

void TableEmitter::emit(const DialectDef &dialect) {
  auto emitAll = [&](StringRef type, auto defs) {
    return array(("const cairn::" + type + " *").str(), defs, [&](auto *def) {
      emit(*def);
      return addressOf(def);
    });
  };
  Initializer table;
  table.addString("name", dialect.name);
  table.addString("summary", dialect.summary);
  table.add("ops", emitAll("OpDef", dialect.ops));
  table.add("types", emitAll("NodeDef", dialect.types));
  table.add("attributes", emitAll("NodeDef", dialect.attributes));
  table.add("enums", emitAll("EnumDef", dialect.enums));
  table.addFlag("isPartial", dialect.isPartial);
  table.addHook("addRewrites", dialect.addRewrites.name);
  table.addHook("materializeConstant", dialect.materializeConstant.name);
  table.addHook("verifyAttribute", dialect.verifyAttribute.name);
  define("DialectDef", "dialect", table);
}

void tblgen::emitDialectTables(const DialectDef &dialect, raw_ostream &os) {
  openFile(os, dialect);
  os << "#include \"Hooks.h\"\n#include \"cairn/Model/Format.h\"\n"
     << "#include \"cairn/Model/Structure.h\"\n\nnamespace "
     << namespaceOf(dialect) << " {\n\n";
  TableEmitter(os).emit(dialect);
  emitWrapperBodies(dialect, os);
  os << "} // namespace " << namespaceOf(dialect) << '\n';
}
