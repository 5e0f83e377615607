//===- TypePrinter.h - Prints types, attributes and locations -------------===//
//
// Text goes into one flat buffer, and reaches a stream in `writeText` or
// `writeFile`.
//
// The text of some attributes depends on the whole file: an affine map gets an
// alias whose number follows from the order in which all maps are met. So the
// printer leaves a hole for such an attribute, notes that it has met it, and
// fills the holes when it writes. IR is walked once, IR without such attributes
// pays nothing, and parts of a file can be printed by separate printers on
// separate threads and then joined with `append`. Where no such attribute
// exists, nothing comes before the text, so it need not all be held.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_TYPEPRINTER_H
#define CAIRN_IR_TYPEPRINTER_H

#include "cairn/IR/AffineMap.h"
#include "cairn/IR/IntegerSet.h"
#include "cairn/IR/Location.h"

#include <cstring>
#include <memory>

namespace cairn {

struct PrintingFlags {
  bool genericForm = false;
  bool debugInfo = false;
  /// No aliases, and no file metadata.
  bool localScope = false;
  bool skipRegions = false;
  bool uniqueValueNames = false;
  /// Dense numbers print as hex if there are more than this; -1 means never.
  int64_t hexElementsLimit = 100;
  /// Elements attributes, other than splats, with more elements are left out.
  std::optional<int64_t> elideElementsLimit;
  /// Resources whose text is longer are left out.
  std::optional<uint64_t> elideResourcesLimit;
};

class TypePrinter {
public:
  explicit TypePrinter(Context &context, const PrintingFlags &flags = {});
  TypePrinter(const TypePrinter &) = delete;
  TypePrinter &operator=(const TypePrinter &) = delete;
  ~TypePrinter();

  Context &context() const { return owner; }
  const PrintingFlags &flags() const { return options; }

  /// `printer << x` is `printer.print(x)`. A derived class that adds overloads
  /// says `using TypePrinter::print`.
  template <std::integral T>
  void print(T value) {
    if constexpr (std::is_same_v<T, char>) {
      char *place = reserve(1);
      cursor = place + 1;
      *place = value;
    } else if constexpr (std::is_same_v<T, bool>) {
      print(value ? "true" : "false");
    } else if constexpr (std::is_signed_v<T>) {
      printSigned(value);
    } else {
      printUnsigned(value);
    }
  }
  void print(StringRef text) {
    if (text.empty())
      return;
    char *place = reserve(text.size());
    cursor = place + text.size();
    std::memcpy(place, text.data(), text.size());
  }
  void print(Type type);
  void print(Attribute attr) { printAttribute(attr, AttrStyle::Full); }
  void print(AffineExpr expr) { printAffineExpr(expr); }
  /// Inline: `(d0) -> (d0)`.
  void print(AffineMap map);
  /// Inline: `(d0) : (d0 >= 0)`.
  void print(IntegerSet set);

  void printSpaces(unsigned count) {
    char *place = reserve(count + padding);
    cursor = place + count;
    for (char *end = cursor; place < end; place += padding)
      std::memset(place, ' ', padding);
  }
  template <typename Range, typename Function>
  void printCommaSeparated(const Range &range, Function printElement) {
    llvm::interleave(range, printElement, [&] { print(", "); });
  }
  template <typename Range>
  void printCommaSeparated(const Range &range) {
    printCommaSeparated(range, [&](const auto &element) { print(element); });
  }

  /// In quotes, with escapes.
  void printString(StringRef text);
  /// Bare if it is an identifier, and otherwise in quotes.
  void printKeywordOrString(StringRef text);
  /// `@name`
  void printSymbolName(StringRef name);
  void printFloat(const APFloat &value);
  void printInteger(const APInt &value, bool isSigned);
  /// A number, or `?`.
  void printStaticOrDynamic(int64_t value);

  /// ` -> t` or ` -> (t, u)`
  void printArrowTypeList(ArrayRef<Type> types);
  void printOptionalArrowTypeList(ArrayRef<Type> types) {
    if (!types.empty())
      printArrowTypeList(types);
  }
  /// `(inputs) -> results`
  void printFunctionalType(ArrayRef<Type> inputs, ArrayRef<Type> results);

  void printAttributeWithoutType(Attribute attr) {
    printAttribute(attr, AttrStyle::WithoutType);
  }
  /// A dialect's attribute without its `#dialect.mnemonic`, or a dense array as
  /// `[1, 2]`. Any other attribute in full.
  void printStrippedAttribute(Attribute attr) {
    printAttribute(attr, AttrStyle::Stripped);
  }
  /// `name = value`, or the name alone for a unit.
  void printNamedAttribute(StringRef name, Attribute value);
  /// ` {...}` with the entries that are not elided, if there are any.
  void printOptionalAttrDict(ArrayRef<NamedAttribute> entries,
                             ArrayRef<StringRef> elided = {});
  /// The same, as ` attributes {...}`.
  void printOptionalAttrDictWithKeyword(ArrayRef<NamedAttribute> entries,
                                        ArrayRef<StringRef> elided = {});

  /// `printInput`, if given, prints a dimension or a symbol by its position.
  using InputPrinter = function_ref<void(unsigned position, bool isSymbol)>;
  void printAffineExpr(AffineExpr expr, InputPrinter printInput = {});

  /// With debug info: ` loc(...)`, inline if not `allowAlias`. Does not count
  /// as meeting the location; see `noteLocation`.
  void printOptionalLocation(Location location, bool allowAlias = true) {
    if (options.debugInfo)
      printTrailingLocation(location, allowAlias);
  }

  //===--------------------------------------------------------------------===//
  // The order of aliases
  //===--------------------------------------------------------------------===//

  /// Printing a type or an attribute counts as meeting it, unless this is off.
  /// Syntax whose order of aliases is not its order of printing turns it off,
  /// and calls `note`. What is never met gets no alias. Returns the old
  /// setting.
  bool setNotesWhatItPrints(bool notes) {
    return std::exchange(notesWhatItPrints, notes);
  }
  /// Meets a type or an attribute without printing it.
  void note(detail::NodeHandle handle) {
    if (handle.node()->has(detail::Node::HasLateText))
      noteNode(handle.node(), false);
  }
  /// With debug info, meets a location. An op's is met before anything else in
  /// the op, and `canFollowBody`: its alias is defined at the end of the file.
  void noteLocation(Location location, bool canFollowBody) {
    if (options.debugInfo)
      noteNode(location.toAttr(owner).node(), canFollowBody);
  }

  //===--------------------------------------------------------------------===//
  // Output
  //===--------------------------------------------------------------------===//

  /// Takes over all that `other` has printed and met, as if it had happened
  /// here. Copies no text, and leaves `other` empty.
  void append(TypePrinter &other);
  /// Writes what was printed, with no aliases, and empties the printer.
  void writeText(raw_ostream &os);
  /// Writes alias definitions, what was printed, the aliases that follow it and
  /// the file metadata, and empties the printer. What was printed should end in
  /// a newline. With local scope, this is `writeText`.
  void writeFile(raw_ostream &os);

protected:
  /// A copy of this many bytes is a single move, and so cheaper than a call
  /// that copies exactly as many as are needed.
  static constexpr size_t padding = 16;

  /// Prints text that has `padding` readable bytes after it.
  void printPadded(const char *text, size_t size) {
    char *place = reserve(size + padding);
    cursor = place + size;
    size_t offset = 0;
    do {
      std::memmove(place + offset, text + offset, padding);
      offset += padding;
    } while (offset < size);
  }

  /// Lets `writeEarly` write to `os`. Nothing that is printed gets an alias.
  void allowEarlyOutput(raw_ostream &os) { earlyOutput = &os; }
  /// Writes what was printed, if that is allowed and there is much of it.
  /// No `Mark` may be in use.
  void writeEarly() {
    if (LLVM_UNLIKELY(wantsToWrite))
      writeHeldText();
  }

  /// A point in the text.
  struct Mark {
    const char *cursor, *limit;
    size_t numEvents;
  };
  Mark mark() const;
  /// What has been printed since `start`, if it lies in one piece, has no hole
  /// and met nothing that may get an alias.
  std::optional<StringRef> plainTextSince(Mark start) const;

  bool hasRoom(size_t size) const { return size_t(limit - cursor) >= size; }
  /// Room for `size` more bytes. Write there, then call `advanceTo`.
  char *reserve(size_t size) {
    if (LLVM_UNLIKELY(!hasRoom(size)))
      startChunk(size);
    return cursor;
  }
  void advanceTo(char *end) { cursor = end; }

private:
  enum class AttrStyle : uint8_t {
    Full,
    /// Without the type, if that is i64 or f64.
    Short,
    WithoutType,
    Stripped,
    /// A location, as it stands inside `loc(...)`.
    InnerLocation,
    /// The same, but never as an alias.
    SpeltLocation,
  };
  struct State;
  friend class FileWriter;
  friend class NodeWriter;

  void printSigned(int64_t value);
  void printUnsigned(uint64_t value);
  void printAttribute(Attribute attr, AttrStyle style);
  void printNode(const detail::Node *node, AttrStyle style);
  void printNewNode(const detail::Node *node, AttrStyle style);
  void printTrailingLocation(Location location, bool allowAlias);
  void noteNode(const detail::Node *node, bool canFollowBody);
  void startChunk(size_t size);
  void writeHeldText();

  Context &owner;
  PrintingFlags options;
  char *cursor = nullptr;
  char *limit = nullptr;
  bool notesWhatItPrints = true;
  bool wantsToWrite = false;
  /// Set if text may be written before all is printed.
  raw_ostream *earlyOutput = nullptr;
  std::unique_ptr<State> state;
};

/// Returns the printer's own class, so that a chain keeps its overloads.
template <std::derived_from<TypePrinter> Printer, typename T>
Printer &operator<<(Printer &printer, const T &value) {
  printer.print(value);
  return printer;
}

} // namespace cairn

#endif // CAIRN_IR_TYPEPRINTER_H
