//===- Tables.h - The strings, attributes and types of a file -------------===//
//
// Attributes and types are decoded when they are first asked for. Each is
// checked as the parser of text would check it.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_TEXT_BYTECODE_TABLES_H
#define CAIRN_LIB_TEXT_BYTECODE_TABLES_H

#include "Text/Bytecode/Cursor.h"

namespace cairn::bytecode {

/// A function that gives a handle gives null after an error.
class Tables {
public:
  explicit Tables(Input &file) : file(file), context(file.context) {}

  void readStrings(Cursor in);
  void readNodeOffsets(Cursor offsets, Cursor data);
  void readResources(Cursor offsets, Cursor data);

  StringRef string(Cursor &in, uint64_t index);
  StringRef string(Cursor &in) { return string(in, in.number()); }
  StringRef dialect(Cursor &in);
  Type type(Cursor &in, uint64_t index) {
    return Type(node(in, index, /*isType=*/true));
  }
  Type type(Cursor &in) { return type(in, in.number()); }
  Attribute attr(Cursor &in, uint64_t index) {
    return Attribute(node(in, index, /*isType=*/false));
  }
  template <typename AttrT = Attribute>
  AttrT attr(Cursor &in) {
    Attribute found = attr(in, in.number());
    if (!isa<AttrT>(found))
      (void)in.fail("an attribute is of the wrong kind");
    return dyn_cast<AttrT>(found);
  }

  std::vector<StringRef> dialects;

private:
  struct Entry {
    Cursor data;
    StringRef dialect;
    bool isText;
    const detail::Node *node = nullptr;
  };

  const detail::Node *node(Cursor &in, uint64_t index, bool isType);
  const detail::Node *decode(Entry entry, bool isType);
  void readResourceGroup(Cursor &offsets, Cursor &data,
                         std::optional<StringRef> external);

  // BuiltinNodes.cpp
  template <typename AttrT>
  SmallVector<AttrT> attrList(Cursor &in);
  SmallVector<Type> typeList(Cursor &in);
  Type decodeType(Cursor &in);
  Type decodeShapedType(Cursor &in, TypeCode code);
  Attribute decodeAttr(Cursor &in);
  Attribute decodeDictionary(Cursor &in);
  Attribute decodeNumber(Cursor &in, AttrCode code);
  Attribute decodeLocation(Cursor &in, AttrCode code);
  Attribute decodeElements(Cursor &in, AttrCode code);

  Input &file;
  Context &context;
  std::vector<StringRef> strings, blobNames;
  std::vector<Entry> attrs, types;
  unsigned depth = 0;
};

} // namespace cairn::bytecode

#endif // CAIRN_LIB_TEXT_BYTECODE_TABLES_H
