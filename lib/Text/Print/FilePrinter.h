//===- FilePrinter.h - Prints ops, blocks and regions ---------------------===//
//
// The one kind of `OpPrinter` there is. It holds the state that hooks have no
// business with.
//
// The ops directly inside the printed one, such as the functions of a module,
// have their values named one at a time, just before each is printed. That
// keeps the names in cache, and lets separate printers take separate functions.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_TEXT_PRINT_FILEPRINTER_H
#define CAIRN_LIB_TEXT_PRINT_FILEPRINTER_H

#include "Support/MemoTable.h"
#include "Text/Print/ValueNames.h"

namespace cairn {

class FilePrinter : public OpPrinter {
public:
  FilePrinter(Context &context, const PrintingFlags &flags)
      : OpPrinter(context, flags), names(flags) {}
  static FilePrinter &of(OpPrinter &printer) {
    return static_cast<FilePrinter &>(printer);
  }

  /// Marks the start of each op in the text, where nothing else prints it.
  static constexpr char opMarker = '\0';
  /// Turns the markers on, and has the marked ops appended to `ops`.
  void markOps(std::vector<Operation *> &ops) { markedOps = &ops; }

  /// Prints `op` as Printer.h describes. Can be called once.
  void write(Operation *op, raw_ostream &os);

  void printName(Value value) {
    const ValueName *name = value ? names.findRecent(value) : nullptr;
    if (LLVM_UNLIKELY(!name || !name->isInline() || !hasRoom(sizeof(*name))))
      return printNameSlowly(value);
    char *place = reserve(sizeof(*name));
    advanceTo(place + name->size);
    std::memcpy(place, name, sizeof(*name));
  }
  void printNameAndSyntax(Operation *op);
  /// For a print hook that has printed nothing yet, and finds that its syntax
  /// cannot express `op`.
  void printGenericFormInstead(Operation *op);
  void printRegionImpl(Region &region, bool printEntryBlockArgs,
                       bool printBlockTerminators, bool printEmptyBlock);

  ValueNames names;

private:
  /// The text of all ops of one signature, less the names of their operands and
  /// successors.
  struct Stencil {
    struct Gap {
      uint32_t textBefore;
      uint16_t index;
      bool isSuccessor;
    };
    /// Followed by `padding`. Empty if ops like this must be printed in full.
    SmallVector<char, 96> text;
    SmallVector<Gap, 4> gaps;
  };

  // Stencils.cpp
  void printOrReuseSyntax(Operation *op);
  void printAndCutStencil(Operation *op, MemoKey signature);
  bool cutStencil(Operation *op, StringRef text, Stencil &stencil);

  void printNameSlowly(Value value);
  void nameValuesFor(Operation *op);
  void printOperation(Operation *op);
  void printResultNames(Operation *op);
  void printGenericForm(Operation *op);
  void printGenericSignature(Operation *op);
  void printBlockHeader(Block &block);
  void printPredecessors(Block &block);
  void printOps(Operation *first, Operation *end);
  void printOutermostOps(Operation *first, Operation *end);
  void nameAndPrintOps(Operation *first, Operation *end);

  StringRef defaultDialect = "builtin";
  MemoTable<Stencil> stencils;
  /// The block whose ops have not had their insides named, or null.
  Block *outermostBlock = nullptr;
  std::vector<Operation *> *markedOps = nullptr;
};

/// Runs the format of `op`.
void printWithFormat(OpPrinter &printer, Operation *op);

/// Whether a slot is empty, or holds what it would read as if it were.
bool holdsDefault(Operation *op, unsigned slot);

/// Attributes by name, which for a slot is not interned.
using AttrEntries = SmallVector<std::pair<StringRef, Attribute>, 8>;
/// Adds the op's discardable attributes, and sorts them all by name.
void mergeDiscardableAttrs(Operation *op, AttrEntries &entries);
/// `{name = value, ...}`
void printAttrEntries(TypePrinter &printer, const AttrEntries &entries);

} // namespace cairn

#endif // CAIRN_LIB_TEXT_PRINT_FILEPRINTER_H
