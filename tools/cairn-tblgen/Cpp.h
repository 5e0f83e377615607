//===- Cpp.h - How the model is spelt in C++ ------------------------------===//
//
// Names, and the plain values that stand for attributes. Everything of ours is
// qualified, since a dialect may well have a `FunctionType` of its own.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_TOOLS_TBLGEN_CPP_H
#define CAIRN_TOOLS_TBLGEN_CPP_H

#include "cairn/Model/Constraint.h"

#include <string>

namespace cairn::tblgen {

/// `sym_name` gives `symName`. A keyword gets a trailing underscore.
std::string memberName(StringRef name, StringRef suffix = {});
/// `sym_name` gives `setSymName`.
std::string setterName(StringRef name, StringRef suffix = {});
std::string enumeratorName(const EnumCase &enumCase);
/// The name of the constant that describes an enum.
std::string tableName(const EnumDef &def);
std::string namespaceOf(const DialectDef &dialect);
std::string headerFolderOf(const DialectDef &dialect);
std::string qualified(const DialectDef *dialect, StringRef name);
std::string interfaceClass(const InterfaceImpl &impl);
std::string stringLiteral(StringRef text);

/// The narrowest class that holds every type that meets `constraint`.
std::string typeClass(const TypeConstraint &constraint);

/// How an attribute is read and written as a plain C++ value. In the
/// expressions, `$` stands for the attribute or the value.
struct AttrBinding {
  std::string attrClass;
  std::string valueType;
  /// From an attribute that is not null.
  std::string read = "$";
  /// Needs `context` in scope.
  std::string build = "$";
  /// Whether a value counts as given. Empty if only `std::optional` can tell.
  std::string isPresent = "$";

  bool isPlain() const { return valueType != attrClass; }
};

AttrBinding bindingOf(const AttrConstraint &constraint);

/// Replaces each `$` in `pattern`.
std::string substitute(StringRef pattern, StringRef subject);

/// Prints the banner, and for a header the opening of its guard.
void openFile(raw_ostream &os, const DialectDef &dialect, StringRef guard = {});

} // namespace cairn::tblgen

#endif // CAIRN_TOOLS_TBLGEN_CPP_H
