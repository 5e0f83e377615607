//===- Cpp.cpp - How the model is spelt in C++ ----------------------------===//
//
// docs/dialects.md states these rules for users.
//
//===----------------------------------------------------------------------===//

#include "Cpp.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

using namespace cairn;
using namespace cairn::tblgen;
using AttrKind = AttrConstraint::Kind;

static std::string avoidKeyword(std::string name) {
  static constexpr StringLiteral keywords =
      " alignas alignof and and_eq asm assert auto bitand bitor bool break "
      "case "
      "catch char class compl concept const consteval constexpr constinit "
      "continue decltype default delete do double else enum explicit export "
      "extern false float for friend goto if inline int long mutable namespace "
      "new noexcept not not_eq nullptr operator or or_eq private protected "
      "public register requires return short signed sizeof static struct "
      "switch "
      "template this throw true try typedef typeid typename union unsigned "
      "using "
      "virtual void volatile while xor xor_eq ";
  return keywords.contains(" " + name + " ") ? name + "_" : name;
}

static std::string camelCase(StringRef name, bool isUpper) {
  std::string result;
  for (StringRef word : llvm::split(name, '_')) {
    if (word.empty())
      continue;
    result += result.empty() && !isUpper ? llvm::toLower(word[0])
                                         : llvm::toUpper(word[0]);
    result += word.drop_front();
  }
  return result;
}

std::string tblgen::memberName(StringRef name, StringRef suffix) {
  return avoidKeyword(camelCase(name, false) + suffix.str());
}

std::string tblgen::setterName(StringRef name, StringRef suffix) {
  return "set" + camelCase(name, true) + suffix.str();
}

std::string tblgen::enumeratorName(const EnumCase &enumCase) {
  std::string name(enumCase.cppName.empty() ? enumCase.keyword
                                            : enumCase.cppName);
  std::replace_if(
      name.begin(), name.end(), [](char c) { return !llvm::isAlnum(c); }, '_');
  return avoidKeyword(name);
}

std::string tblgen::tableName(const EnumDef &def) {
  return memberName(def.className, "Enum");
}

std::string tblgen::namespaceOf(const DialectDef &dialect) {
  StringRef name = dialect.cppNamespace;
  return name.empty() ? "cairn::" + dialect.name.str() : name.str();
}

std::string tblgen::headerFolderOf(const DialectDef &dialect) {
  StringRef folder = dialect.headerFolder;
  return folder.empty() ? "cairn/Dialect/" + camelCase(dialect.name, true)
                        : folder.str();
}

std::string tblgen::qualified(const DialectDef *dialect, StringRef name) {
  return namespaceOf(*dialect) + "::" + name.str();
}

std::string tblgen::interfaceClass(const InterfaceImpl &impl) {
  return (impl.interface.contains(':') ? "" : "cairn::") + impl.interface.str();
}

std::string tblgen::stringLiteral(StringRef text) {
  std::string result;
  llvm::raw_string_ostream os(result);
  (os << '"').write_escaped(text) << '"';
  return result;
}

std::string tblgen::typeClass(const TypeConstraint &constraint) {
  if (constraint.node)
    return qualified(constraint.node->dialect, constraint.node->className);
  using enum TypeClass;
  constexpr TypeClassMask tensors =
      maskOf(RankedTensor) | maskOf(UnrankedTensor);
  constexpr TypeClassMask memrefs = maskOf(MemRef) | maskOf(UnrankedMemRef);
  static constexpr std::pair<TypeClassMask, const char *> classes[] = {
      {maskOf(Signless) | maskOf(Signed) | maskOf(Unsigned), "IntegerType"},
      {maskOf(Float), "FloatType"},
      {maskOf(Complex), "ComplexType"},
      {maskOf(Tuple), "TupleType"},
      {maskOf(Function), "FunctionType"},
      {maskOf(Vector), "VectorType"},
      {maskOf(RankedTensor), "RankedTensorType"},
      {tensors, "TensorType"},
      {maskOf(MemRef), "MemRefType"},
      {maskOf(UnrankedMemRef), "UnrankedMemRefType"},
      {memrefs, "BaseMemRefType"},
      {maskOf(Vector) | tensors | memrefs, "ShapedType"}};
  for (auto [mask, name] : classes)
    if ((constraint.classes & ~mask) == 0)
      return std::string("cairn::") + name;
  return "cairn::Type";
}

static AttrBinding asItself(const Twine &attrClass) {
  return {attrClass.str(), attrClass.str()};
}

/// An expression for the fixed integer type that `type` admits.
static std::string integerType(const TypeConstraint &type) {
  if (type.classes == maskOf(TypeClass::Index))
    return "cairn::IndexType::get(context)";
  const char *sign = type.classes == maskOf(TypeClass::Signed)     ? "Signed"
                     : type.classes == maskOf(TypeClass::Unsigned) ? "Unsigned"
                                                                   : "Signless";
  return "cairn::IntegerType::get(context, " + std::to_string(type.minWidth) +
         ", cairn::IntegerType::" + sign + ")";
}

static AttrBinding bindInteger(const AttrConstraint &constraint) {
  if (!holdsPlainInteger(constraint))
    return asItself("cairn::IntegerAttr");
  const TypeConstraint &type = *constraint.type;
  std::string valueType = "int64_t";
  if (const EnumDef *values = constraint.enumeration)
    valueType = qualified(values->dialect, values->className);
  else if (type.maxWidth == 1)
    valueType = "bool";
  bool isSigned =
      valueType == "int64_t" && type.classes != maskOf(TypeClass::Unsigned);
  return {"cairn::IntegerAttr", valueType,
          valueType + (isSigned ? "($.sext())" : "($.zext())"),
          "cairn::IntegerAttr::get(" + integerType(type) + ", int64_t($))", ""};
}

static AttrBinding bindDenseArray(const AttrConstraint &constraint) {
  const TypeConstraint *type = constraint.type;
  if (!type || type->classes != maskOf(TypeClass::Signless) ||
      type->minWidth != type->maxWidth ||
      !llvm::is_contained({1U, 8U, 16U, 32U, 64U}, type->minWidth))
    return asItself("cairn::DenseArrayAttr");
  std::string element = type->minWidth == 1
                            ? "bool"
                            : "int" + std::to_string(type->minWidth) + "_t";
  std::string attrClass = "cairn::DenseArrayOf<" + element + ">";
  return {attrClass, "cairn::ArrayRef<" + element + ">", "$.values()",
          attrClass + "::get(context, $)", "!$.empty()"};
}

static AttrBinding bindDialectAttr(const AttrConstraint &constraint) {
  std::string attrClass =
      qualified(constraint.node->dialect, constraint.node->className);
  const EnumDef *values = constraint.enumeration;
  if (!values)
    return asItself(attrClass);
  return {attrClass, qualified(values->dialect, values->className), "$.value()",
          attrClass + "::get(context, $)", ""};
}

AttrBinding tblgen::bindingOf(const AttrConstraint &constraint) {
  auto text = [](const std::string &attrClass) -> AttrBinding {
    return {attrClass, "cairn::StringRef", "$.value()",
            attrClass + "::get(context, $)", "!$.empty()"};
  };
  auto wrapper = [](const std::string &valueType) -> AttrBinding {
    return {valueType + "Attr", valueType, "$.value()",
            valueType + "Attr::get($)"};
  };
  switch (constraint.kind) {
  case AttrKind::Any:
    return asItself("cairn::Attribute");
  case AttrKind::Typed:
    return asItself("cairn::TypedAttr");
  case AttrKind::Unit:
    return {"cairn::UnitAttr", "bool", "true", "cairn::UnitAttr::get(context)"};
  case AttrKind::Bool:
    return {"cairn::BoolAttr", "bool", "$.value()",
            "cairn::BoolAttr::get(context, $)", ""};
  case AttrKind::Integer:
    return bindInteger(constraint);
  case AttrKind::Float:
    return asItself("cairn::FloatAttr");
  case AttrKind::String:
    return text("cairn::StringAttr");
  case AttrKind::Type: {
    std::string held =
        constraint.type ? typeClass(*constraint.type) : "cairn::Type";
    return {"cairn::TypeAttr", held, held + "($.value().node())",
            "cairn::TypeAttr::get($)"};
  }
  case AttrKind::Array:
    return asItself("cairn::ArrayAttr");
  case AttrKind::Dictionary:
    return asItself("cairn::DictionaryAttr");
  case AttrKind::DenseArray:
    return bindDenseArray(constraint);
  case AttrKind::Elements:
    return asItself("cairn::ElementsAttr");
  case AttrKind::DenseElements:
    return asItself("cairn::DenseElementsAttr");
  case AttrKind::AffineMap:
    return wrapper("cairn::AffineMap");
  case AttrKind::IntegerSet:
    return wrapper("cairn::IntegerSet");
  case AttrKind::SymbolRef:
    return asItself("cairn::SymbolRefAttr");
  case AttrKind::FlatSymbolRef:
    return text("cairn::FlatSymbolRefAttr");
  case AttrKind::Dialect:
    return bindDialectAttr(constraint);
  }
  llvm_unreachable("unknown kind of attribute constraint");
}

std::string tblgen::substitute(StringRef pattern, StringRef subject) {
  return llvm::join(llvm::split(pattern, '$'), subject);
}

void tblgen::openFile(raw_ostream &os, const DialectDef &dialect,
                      StringRef guard) {
  os << "// Generated by cairn-tblgen from the '" << dialect.name
     << "' dialect. Do not edit.\n\n";
  if (guard.empty())
    return;
  std::string macro =
      StringRef(headerFolderOf(dialect) + "_" + guard.str()).upper();
  std::replace_if(
      macro.begin(), macro.end(), [](char c) { return !llvm::isAlnum(c); },
      '_');
  os << "#ifndef " << macro << "\n#define " << macro << "\n\n";
}
