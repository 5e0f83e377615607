//===- EmitC.cpp - The C API of a dialect's types and attributes ----------===//
//
// The source uses only the public C API, and compiles as C or as C++. So it
// also serves a dialect that is loaded at run time.
//
//===----------------------------------------------------------------------===//

#include "Cpp.h"
#include "Emitters.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

using namespace cairn;
using namespace cairn::tblgen;
using AttrKind = AttrConstraint::Kind;

static std::string capitalized(StringRef name) {
  std::string identifier(name);
  std::replace_if(
      identifier.begin(), identifier.end(),
      [](char c) { return !llvm::isAlnum(c); }, '_');
  return setterName(identifier).substr(StringRef("set").size());
}

/// The dialect's name, in the capitals of its header folder if that has it.
static std::string prefixOf(const DialectDef &dialect) {
  std::string folder = headerFolderOf(dialect);
  StringRef last = llvm::sys::path::filename(folder);
  return capitalized(last.equals_insensitive(dialect.name) ? last
                                                           : dialect.name);
}

static std::string typeNameOf(const EnumDef &def) {
  return "Cairn" + prefixOf(*def.dialect) + def.className.str();
}

static std::string quotedName(const NodeDef &def) {
  return "cairnString(" +
         stringLiteral((def.dialect->name + "." + def.mnemonic).str()) + ")";
}

namespace {

/// How a parameter is passed in C. In the expressions, `$` stands for the
/// attribute or the value, and `context` is in scope for `build`.
struct Plain {
  std::string type = "CairnAttribute";
  std::string read = "$";
  std::string build = "$";
};

class CEmitter {
public:
  CEmitter(const DialectDef &dialect, raw_ostream &os, bool isHeader)
      : dialect(dialect), os(os), isHeader(isHeader) {}

  void emit();

private:
  Plain plainOf(const AttrConstraint &constraint) const;
  void emitEnum(const EnumDef &def);
  void emitNode(const NodeDef &def);
  void emitParameters(const NodeDef &def, StringRef kind, StringRef stem);
  void function(const Twine &signature, const Twine &body) {
    os << "CAIRN_API " << signature;
    if (isHeader)
      os << ";\n";
    else
      os << " {\n  " << body << ";\n}\n\n";
  }

  const DialectDef &dialect;
  raw_ostream &os;
  bool isHeader;
};

} // namespace

static std::string cIntegerType(const TypeConstraint &type) {
  if (type.classes == maskOf(TypeClass::Index))
    return "cairnIndexTypeGet(context)";
  const char *sign = type.classes == maskOf(TypeClass::Signed)     ? "Signed"
                     : type.classes == maskOf(TypeClass::Unsigned) ? "Unsigned"
                                                                   : "Signless";
  return "cairnIntegerTypeGet(context, " + std::to_string(type.minWidth) +
         ", Cairn" + sign + ")";
}

Plain CEmitter::plainOf(const AttrConstraint &constraint) const {
  std::string number = "int64_t";
  if (const EnumDef *values = constraint.enumeration)
    number = values->dialect == &dialect ? typeNameOf(*values) : "uint64_t";
  switch (constraint.kind) {
  case AttrKind::Bool:
    return {"bool", "cairnIntegerAttrGetValue($) != 0",
            "cairnIntegerAttrGet(cairnIntegerTypeGet(context, 1, "
            "CairnSignless), $)"};
  case AttrKind::Integer:
    if (!holdsPlainInteger(constraint))
      return {};
    return {number, "(" + number + ")cairnIntegerAttrGetValue($)",
            "cairnIntegerAttrGet(" + cIntegerType(*constraint.type) +
                ", (int64_t)$)"};
  case AttrKind::String:
    return {"CairnString", "cairnStringAttrGetValue($)",
            "cairnStringAttrGet(context, $, cairnNoneTypeGet(context))"};
  case AttrKind::Type:
    return {"CairnType", "cairnTypeAttrGetValue($)", "cairnTypeAttrGet($)"};
  case AttrKind::Dialect:
    if (!constraint.enumeration)
      return {};
    return {number,
            "cairnEnumAttrGetValue($, " + quotedName(*constraint.node) + ")",
            "cairnEnumAttrGet(context, " + quotedName(*constraint.node) +
                ", $)"};
  default:
    return {};
  }
}

void CEmitter::emitEnum(const EnumDef &def) {
  // A typedef, so that a union of flags has the type too.
  std::string name = typeNameOf(def);
  os << "typedef uint64_t " << name << ";\n";
  if (isHeader && !def.cases.empty()) {
    os << "enum {\n";
    for (const EnumCase &item : def.cases)
      os << "  " << name << capitalized(enumeratorName(item)) << " = "
         << item.value << "U,\n";
    os << "};\n";
  }
  os << '\n';
}

void CEmitter::emitParameters(const NodeDef &def, StringRef kind,
                              StringRef stem) {
  std::string handle = def.isType ? "CairnType" : "CairnAttribute";
  std::string declared, built;
  for (auto [index, parameter] : llvm::enumerate(def.parameters)) {
    Plain plain = plainOf(*parameter.constraint);
    std::string name = memberName(parameter.name);
    if (llvm::is_contained({"context", "parameters", "restrict"}, name))
      name += '_';
    declared += ", " + plain.type + " " + name;
    built += "\n      " + substitute(plain.build, name) + ",";
    std::string attr = ("cairnDialect" + kind + "GetParameter(self, " +
                        quotedName(def) + ", " + Twine(index) + ")")
                           .str();
    function(plain.type + " " + stem + "Get" + capitalized(parameter.name) +
                 "(" + handle + " self)",
             "return " + substitute(plain.read, attr));
  }
  function(handle + " " + stem + "Get(CairnContext context" + declared + ")",
           (built.empty()
                ? "const CairnAttribute *parameters = NULL"
                : "CairnAttribute parameters[] = {" + built + "\n  }") +
               ";\n  return cairnDialect" + kind + "Get(context, " +
               quotedName(def) + ", " + Twine(def.parameters.size()) +
               ", parameters)");
}

void CEmitter::emitNode(const NodeDef &def) {
  std::string className = prefixOf(dialect) + def.className.str();
  std::string stem = "cairn" + className;
  StringRef noun = def.isType ? "Type" : "Attribute";
  function("bool cairn" + noun + "IsA" + className + "(Cairn" + noun + " self)",
           "return cairn" + noun + "IsA(self, " + quotedName(def) + ")");
  if (def.enumeration) {
    std::string value = def.enumeration->dialect == &dialect
                            ? typeNameOf(*def.enumeration)
                            : "uint64_t";
    function("CairnAttribute " + stem + "Get(CairnContext context, " + value +
                 " value)",
             "return cairnEnumAttrGet(context, " + quotedName(def) +
                 ", value)");
    function(value + " " + stem + "GetValue(CairnAttribute self)",
             "return cairnEnumAttrGetValue(self, " + quotedName(def) + ")");
  } else {
    emitParameters(def, def.isType ? "Type" : "Attr", stem);
  }
  if (isHeader)
    os << '\n';
}

void CEmitter::emit() {
  openFile(os, dialect, isHeader ? "C_H" : "");
  os << "#include \"cairn-c/Attributes.h\"\n\n";
  for (const EnumDef *def : dialect.enums)
    emitEnum(*def);
  for (ArrayRef<const NodeDef *> defs : {dialect.types, dialect.attributes})
    for (const NodeDef *def : defs)
      emitNode(*def);
  if (isHeader)
    os << "#endif\n";
}

void tblgen::emitCHeader(const DialectDef &dialect, raw_ostream &os) {
  CEmitter(dialect, os, /*isHeader=*/true).emit();
}

void tblgen::emitCSource(const DialectDef &dialect, raw_ostream &os) {
  CEmitter(dialect, os, /*isHeader=*/false).emit();
}
