//===- NameScopes.h - What the parser's value and block names mean --------===//
//
// A value's name holds from its definition to the end of the region, nested
// regions included, and cannot be shadowed. So each name has one binding, in a
// flat table: `%12` and `%arg3` index theirs directly, and others by a hash.
//
// A value that is used before its definition gets a placeholder. Its uses are
// redirected only at the end, since an op that is still being parsed may hold
// one.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_TEXT_PARSE_NAMESCOPES_H
#define CAIRN_LIB_TEXT_PARSE_NAMESCOPES_H

#include "Text/Parse/NameStack.h"
#include "cairn/Text/OpParser.h"

namespace cairn {

class NameScopes {
public:
  NameScopes(TypeParser &parser, size_t sourceSize);
  NameScopes(const NameScopes &) = delete;
  NameScopes &operator=(const NameScopes &) = delete;
  ~NameScopes();

  void enterRegion();
  /// Fails if a block was used but not defined.
  ParseResult leaveRegion();
  /// Redirects early uses. Fails if a value was used but not defined.
  ParseResult finish();

  /// Null after an error.
  Value use(const UnresolvedOperand &operand, Type type) {
    Binding &binding = bindingOf(keyOf(operand.name));
    if (operand.number == 0 && binding.first && binding.first.type() == type)
      return binding.first;
    return useSlowly(operand, type);
  }
  /// Names `first` and the `count - 1` results that follow it.
  ParseResult define(StringRef name, Location location, Value first,
                     unsigned count = 1);
  /// An argument that custom syntax declares cannot have been used before.
  ParseResult defineFresh(const UnresolvedOperand &name, Value argument);

  Block *useBlock(StringRef name, Location location);
  /// The block of that name, which is `block` if that is given. Null after an
  /// error.
  Block *defineBlock(StringRef name, Location location, Block *block);

private:
  /// A table, and a position in it.
  using Key = uint32_t;
  enum Table : uint8_t { Numbers, Arguments, Words, NumTables };

  struct Binding {
    /// Null if the name is not defined here.
    Value first;
    /// Where the definition is in the source.
    uint32_t offset = 0;
    uint32_t count : 31 = 0;
    uint32_t hasEarlyUses : 1 = 0;
  };
  struct EarlyUse {
    UnresolvedOperand operand;
    Value placeholder;
    Value definition;
  };
  struct Label {
    Block *block;
    Location location;
    bool isDefined;
  };
  struct Scope {
    size_t firstDefined;
    uint32_t firstLabel;
  };

  Key keyOf(StringRef name) {
    StringRef digits = name.drop_front();
    Table table = digits.consume_front("arg") ? Arguments : Numbers;
    // `%01` is not `%1`.
    if (digits.empty() || digits.size() > 9 ||
        (digits[0] == '0' && digits.size() > 1))
      return keyOfWord(name);
    uint32_t number = 0;
    for (char digit : digits) {
      if (digit < '0' || digit > '9')
        return keyOfWord(name);
      number = number * 10 + (digit - '0');
    }
    return number < directLimit ? number << 2 | table : keyOfWord(name);
  }
  Key keyOfWord(StringRef name);
  Binding &bindingOf(Key key) {
    std::vector<Binding> &table = tables[key & 3];
    if (LLVM_UNLIKELY(key >> 2 >= table.size()))
      table.resize((key >> 2) + 64);
    return table[key >> 2];
  }

  Value useSlowly(const UnresolvedOperand &operand, Type type);
  Value placeholderFor(Key key, const UnresolvedOperand &operand, Type type);
  ParseResult settleEarlyUses(Key key, Location location);
  ParseResult reportRedefinition(StringRef name, Location location,
                                 Location earlier);
  Label *findLabel(StringRef name);

  TypeParser &parser;
  /// Larger numbers are hashed, so that tables stay in proportion to the input.
  uint32_t directLimit;
  std::vector<Binding> tables[NumTables];
  NameStack words;
  /// The names that the open regions have defined, innermost last.
  std::vector<Key> defined;
  SmallVector<Scope> scopes;

  std::vector<EarlyUse> earlyUses;
  /// For a name and a result number that await a definition, the early use.
  DenseMap<std::pair<Key, unsigned>, unsigned> pendingUses;
  /// Placeholders are the arguments of these.
  SmallVector<Block *, 1> placeholderBlocks;

  NameStack labelNames;
  std::vector<Label> labels;
};

} // namespace cairn

#endif // CAIRN_LIB_TEXT_PARSE_NAMESCOPES_H
