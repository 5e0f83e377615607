//===- TableWriter.h - Numbers and encodes what ops refer to --------------===//
//
// The format lets any attribute or type be written as its text. We do so,
// except for what is large, what is common, and what has an identity that text
// would lose.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_TEXT_BYTECODE_TABLEWRITER_H
#define CAIRN_LIB_TEXT_BYTECODE_TABLEWRITER_H

#include "Text/Bytecode/Encoder.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringMap.h"

namespace cairn::bytecode {

/// Gives each thing an index, in the order in which they are first seen.
template <typename Key>
struct Numbering {
  unsigned of(Key key) {
    return indices.try_emplace(key, indices.size()).first->second;
  }
  size_t size() const { return indices.size(); }
  Key operator[](size_t index) const { return indices.begin()[index].first; }

  llvm::MapVector<Key, unsigned> indices;
};

class TableWriter {
public:
  explicit TableWriter(Context &context) : context(context) {
    dialects.of("builtin");
  }

  /// Appends the sections of attributes, types and resources, once all ops have
  /// been written. That numbers more strings.
  LogicalResult writeNodes(Encoder &file, Location location);
  void writeStrings(Encoder &file) const;

  /// Their text must outlive the writer.
  Numbering<StringRef> strings, dialects;
  Numbering<Attribute> attrs;
  Numbering<Type> types;

private:
  bool encode(Attribute attr, Encoder &out);
  void encodeAsText(detail::NodeHandle handle, Encoder &out);
  void writeResources(Encoder &file);

  Context &context;
  Numbering<StringRef> blobs;
  /// For each distinct attribute, the entry that has it. Text cannot share one
  /// with another entry.
  DenseMap<Attribute, const detail::Node *> holders;
  bool splitsDistinct = false;
};

} // namespace cairn::bytecode

#endif // CAIRN_LIB_TEXT_BYTECODE_TABLEWRITER_H
