//===- DebugAttribute.h - The fields of an #llvm.di_* attribute -----------===//
//
// The dialect keeps debug attributes as opaque text. This takes that text
// apart, one level at a time: an attribute that is written inside another
// becomes an attribute of its own, as if it had had an alias.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_TARGET_LLVMIR_DEBUGATTRIBUTE_H
#define CAIRN_LIB_TARGET_LLVMIR_DEBUGATTRIBUTE_H

#include "cairn/IR/Attributes.h"

#include <optional>
#include <string>
#include <vector>

namespace cairn::LLVM {

struct DebugAttribute {
  /// An attribute; or else a string, a number or a keyword.
  struct Item {
    Attribute attr;
    std::string text;
    bool isString = false;
  };
  /// `name = item, item`. Items that come before any name have an empty one.
  struct Field {
    StringRef name;
    std::vector<Item> items;
  };

  /// Nothing unless `attr` is a well-formed `#llvm` attribute whose name starts
  /// with `prefix`. Alias scopes have the same syntax as debug attributes.
  static std::optional<DebugAttribute> read(Attribute attr,
                                            StringRef prefix = "di_");

  /// The first item of a field. It is empty if there is no such field.
  const Item &operator[](StringRef name) const;
  /// Whether this is a subprogram that describes a body.
  bool isDefinition() const {
    return StringRef((*this)["subprogramFlags"].text).contains("Definition");
  }

  /// Such as `di_file`.
  StringRef kind;
  std::vector<Field> fields;
};

} // namespace cairn::LLVM

#endif // CAIRN_LIB_TARGET_LLVMIR_DEBUGATTRIBUTE_H
