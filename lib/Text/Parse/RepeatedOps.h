//===- RepeatedOps.h - Parses an op from an earlier one like it -----------===//
//
// Most lines of a large file differ from an earlier one only in their names:
//
//   %7 = memref.load %a[%i, %j] : memref<8x8xf32>
//
// Such a line is not parsed again. Its key holds all that a parse depends on:
//
//   - the text from the op's name to the end of the line, less the names;
//   - the type of each value, and which values are the same;
//   - the first token of the next line, since that told the parser to stop;
//   - the dialect that names may leave out, and whether there is a result.
//
// An op is remembered only if its parse stayed within that. Any other, such as
// one with regions or with a use of a value before its definition, is parsed.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_TEXT_PARSE_REPEATEDOPS_H
#define CAIRN_LIB_TEXT_PARSE_REPEATEDOPS_H

#include "Support/MemoTable.h"
#include "Text/Parse/NameScopes.h"

namespace cairn {

/// The key of a line, and the names that it leaves out.
struct OpLine {
  static constexpr unsigned maxValues = 24, maxLabels = 4;

  MemoKey::Storage storage;
  MemoKey key{storage};
  /// Empty if the op names no result.
  StringRef resultName;
  /// Where the name of the op stands.
  const char *name;
  /// The start of the next line's first token, and the end of what the key has
  /// of that line.
  const char *next, *keyEnd;

  unsigned numValues, numLabels;
  /// In the order of the text. They are left uninitialised, since this is made
  /// for every op.
  std::array<const void *, maxValues> values;
  std::array<const char *, maxLabels> labels;

  Value value(unsigned index) const {
    return Value::fromOpaquePointer(values[index]);
  }
  StringRef label(unsigned index) const {
    return {labels[index],
            size_t(Lexer::endOfName(labels[index] + 1) - labels[index])};
  }
};

class RepeatedOps {
public:
  RepeatedOps(const Lexer &lexer, NameScopes &names)
      : lexer(lexer), names(names) {}

  /// Describes the op that starts with `first`. Returns false if it has no key.
  bool scan(const Token &first, StringRef defaultDialect, OpLine &line);
  /// Creates the op, in no block, if one with the same key is known.
  Operation *recreate(const OpLine &line);
  /// Takes an op that had to be parsed, before it is created from `state`.
  /// `next` is the token after it.
  void remember(const OpLine &line, const OperationState &state,
                const Token &next);

private:
  /// An `OperationState`, less its values and blocks.
  struct Recipe {
    const OpKind *kind = nullptr;
    SmallVector<Type, 1> types;
    SmallVector<Attribute, 4> slots;
    DictionaryAttr discardable;
    /// For each operand, its place in `OpLine::values`.
    SmallVector<uint8_t, 8> operands;
    unsigned numRegions = 0;
  };

  bool hasLabelsAsSuccessors(const OpLine &line, ArrayRef<Block *> successors);

  const Lexer &lexer;
  NameScopes &names;
  MemoTable<Recipe> recipes;
};

} // namespace cairn

#endif // CAIRN_LIB_TEXT_PARSE_REPEATEDOPS_H
