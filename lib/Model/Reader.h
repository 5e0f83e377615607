//===- Reader.h - Builds the model from a document ------------------------===//
//
// Only the first error is kept. After it, reading goes on with harmless values,
// so that callers test for failure only before they follow a pointer or an
// index that they have read.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_MODEL_READER_H
#define CAIRN_LIB_MODEL_READER_H

#include "Model/Document.h"
#include "Model/Spelling.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/ADT/StringMap.h"

namespace cairn {

/// The state of reading one file.
class Reader {
public:
  Reader(llvm::BumpPtrAllocator &allocator, DefinitionError &error,
         bool allowsHooks)
      : allocator(allocator), allowsHooks(allowsHooks), error(error) {}

  void fail(const char *location, const Twine &message) {
    if (!failed())
      error = {location, message.str()};
  }
  void fail(const Document &node, const Twine &message) {
    fail(node.location, message);
  }
  bool failed() const { return !error.message.empty(); }

  template <typename T>
  T &make() {
    return *new (allocator) T();
  }
  template <typename T>
  MutableArrayRef<T> makeArray(size_t size) {
    T *items = allocator.Allocate<T>(size);
    std::uninitialized_value_construct_n(items, size);
    return {items, size};
  }
  template <typename T>
  ArrayRef<T> save(const SmallVectorImpl<T> &items) {
    return ArrayRef<T>(items).copy(allocator);
  }

  StringRef string(const Document &node);
  /// The index of the name in `names` that `node` spells.
  unsigned choice(const Document &node, ArrayRef<spelling::Name> names);

  const TypeConstraint *typeConstraint(const Document &node);
  const AttrConstraint *attrConstraint(const Document &node);

  /// Fills `op`, whose dialect is set. `ops` are the dialect's, by full name.
  void readOp(const Document &node, OpDef &op,
              const llvm::StringMap<OpDef *> &ops);

  llvm::BumpPtrAllocator &allocator;
  const bool allowsHooks;

  /// What may be referred to, as `dialect.Class` or `dialect.mnemonic`.
  llvm::StringMap<const EnumDef *> enums;
  llvm::StringMap<const NodeDef *> types;
  llvm::StringMap<const NodeDef *> attributes;

private:
  DefinitionError &error;
};

/// Reads the members of a map. On destruction it reports any that nobody asked
/// for, so that a misspelt member is not silently ignored.
class Members {
public:
  Members(Reader &reader, const Document &map);
  /// For the map in member `key` of `parent`, which may be absent.
  Members(Members &parent, StringRef key);
  Members(const Members &) = delete;
  ~Members();

  /// Null if it is absent.
  const Document *find(StringRef key);
  /// Null, after an error, if it is absent.
  const Document *require(StringRef key);
  /// Reports at the member, or at the map if it is absent.
  void fail(StringRef key, const Twine &message);

  /// Empty if it is absent.
  StringRef string(StringRef key);
  /// A required name: a letter or `_`, then letters, digits, `_` and `extra`.
  StringRef identifier(StringRef key, StringRef extra = {});
  StringRef optionalIdentifier(StringRef key, StringRef extra = {});
  /// The name of a C++ function, or empty.
  StringRef hook(StringRef key);
  bool flag(StringRef key);
  int64_t number(StringRef key, int64_t defaultValue, int64_t low = INT64_MIN,
                 int64_t high = INT64_MAX);
  ArrayRef<Document> list(StringRef key);

  /// The first enumerator, if it is absent.
  template <typename Enum>
  Enum choice(StringRef key, ArrayRef<spelling::Name> names) {
    const Document *node = find(key);
    return Enum(node ? reader.choice(*node, names) : 0);
  }

  /// The entry of `table` that the member names, or null if it is absent.
  template <typename T>
  T *reference(StringRef key, const llvm::StringMap<T *> &table,
               StringRef noun) {
    if (!find(key))
      return nullptr;
    StringRef name = string(key);
    T *entry = table.lookup(name);
    if (!entry)
      fail(key, "there is no " + noun + " named '" + name + "'");
    return entry;
  }

private:
  Reader &reader;
  const char *location;
  ArrayRef<Document> members;
  llvm::SmallBitVector used;
};

/// Why the traits of `op` do not fit its parts, or empty if they do. Generic
/// code relies on these rules without checking them again.
StringRef findTraitMisuse(const OpDef &op, bool allowsHooks);

/// Whether `buildDefaultAttr` can build `text` under `constraint`.
bool isValidDefault(const AttrConstraint &constraint, StringRef text);

} // namespace cairn

#endif // CAIRN_LIB_MODEL_READER_H
