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
#include "llvm/ADT/PointerIntPair.h"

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
  /// The first value of that name, or null if it has not been defined yet.
  Value lookup(StringRef name) { return bindingOf(keyOf(name)).first; }
  /// Names `first` and the `count - 1` results that follow it.
  ParseResult define(StringRef name, Location location, Value first,
                     unsigned count = 1) {
    Key key = keyOf(name);
    Binding &binding = bindingOf(key);
    if (LLVM_UNLIKELY(binding.first || binding.hasEarlyUses))
      return defineSlowly(name, location, first, count);
    bind(key, binding, location, first, count);
    return success();
  }
  /// An argument that custom syntax declares cannot have been used before.
  ParseResult defineFresh(const UnresolvedOperand &name, Value argument);

  Block *useBlock(StringRef name);
  /// Null if the name has not been used or defined in this region.
  Block *lookupBlock(StringRef name) {
    Label *label = findLabel(name);
    return label ? label->block.getPointer() : nullptr;
  }
  /// The block of that name, which is `block` if that is given. Null after an
  /// error.
  Block *defineBlock(StringRef name, Block *block);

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
    /// The block, and whether it is defined.
    llvm::PointerIntPair<Block *, 1, bool> block;
    /// Its name in the source: at its definition, or else at its first use.
    const char *name;
  };
  struct Scope {
    size_t firstDefined;
    uint32_t firstLabel;
  };

  LLVM_ATTRIBUTE_ALWAYS_INLINE Key keyOf(StringRef name) {
    const char *next = name.data() + 1, *end = name.data() + name.size();
    Table table = Numbers;
    if (name.starts_with("%arg")) {
      table = Arguments;
      next += 3;
    }
    // `%01` is not `%1`.
    size_t numDigits = end - next;
    if (numDigits - 1 >= 9 || (next[0] == '0' && numDigits > 1))
      return keyOfWord(name);
    uint32_t number = 0;
    do {
      uint8_t digit = *next - '0';
      if (digit > 9)
        return keyOfWord(name);
      number = number * 10 + digit;
    } while (++next != end);
    return number < directLimit ? number << 2 | table : keyOfWord(name);
  }
  Key keyOfWord(StringRef name);
  Binding &bindingOf(Key key) {
    SmallVectorImpl<Binding> &table = tables[key & 3];
    if (LLVM_UNLIKELY(key >> 2 >= table.size()))
      makeRoomFor(key);
    return table[key >> 2];
  }
  void makeRoomFor(Key key);
  void bind(Key key, Binding &binding, Location location, Value first,
            unsigned count) {
    binding.first = first;
    binding.offset = location.offset();
    binding.count = count;
    defined.push_back(key);
  }

  ParseResult defineSlowly(StringRef name, Location location, Value first,
                           unsigned count);
  Value useSlowly(const UnresolvedOperand &operand, Type type);
  Value placeholderFor(Key key, const UnresolvedOperand &operand, Type type);
  ParseResult settleEarlyUses(Key key, Location location);
  ParseResult reportRedefinition(StringRef name, Location location,
                                 Location earlier);
  Label *findLabel(StringRef name);

  TypeParser &parser;
  /// Larger numbers are hashed, so that tables stay in proportion to the input.
  uint32_t directLimit;
  SmallVector<Binding, 0> tables[NumTables];
  NameStack words;
  /// The names that the open regions have defined, innermost last.
  SmallVector<Key, 0> defined;
  SmallVector<Scope> scopes;

  std::vector<EarlyUse> earlyUses;
  /// For a name and a result number that await a definition, the early use.
  DenseMap<std::pair<Key, unsigned>, unsigned> pendingUses;
  /// Placeholders are the arguments of these.
  SmallVector<Block *, 1> placeholderBlocks;

  NameStack labelNames;
  SmallVector<Label, 0> labels;
};

} // namespace cairn

#endif // CAIRN_LIB_TEXT_PARSE_NAMESCOPES_H
