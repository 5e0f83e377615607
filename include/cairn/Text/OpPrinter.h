//===- OpPrinter.h - What an op's print hook works with -------------------===//
//
// A hook starts right after the op's name, so it prints its own first space.
// The printer deals with result names and the trailing location. A hook sees
// only valid ops, and may run on any thread. TypePrinter.h has types and
// attributes.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_TEXT_OPPRINTER_H
#define CAIRN_TEXT_OPPRINTER_H

#include "cairn/IR/Operation.h"
#include "cairn/IR/TypePrinter.h"

namespace cairn {

/// Some of an op's first 64 attribute slots: `{FuncOp::symNameSlot, ...}`.
class SlotSet {
public:
  constexpr SlotSet() = default;
  constexpr SlotSet(std::initializer_list<unsigned> slots) {
    for (unsigned slot : slots)
      add(slot);
  }
  static constexpr SlotSet fromBits(uint64_t bits) {
    SlotSet set;
    set.bits = bits;
    return set;
  }

  constexpr void add(unsigned slot) { bits |= uint64_t(1) << slot; }
  constexpr bool has(unsigned slot) const {
    return slot < 64 && (bits >> slot & 1) != 0;
  }

private:
  uint64_t bits = 0;
};

/// Takes the hints that an op gives for the names of its results.
class ResultNamer {
public:
  /// Suggests `%name`; the printer makes it valid and unique. The results that
  /// follow, up to the next with a name, are printed as its group.
  void setName(Value result, StringRef name);

private:
  friend class ValueNames;
  ResultNamer() = default;
};

class OpPrinter : public TypePrinter {
public:
  using TypePrinter::print;
  using TypePrinter::printOptionalAttrDict;
  using TypePrinter::printOptionalAttrDictWithKeyword;

  /// `printer << x` works for these too. Ranges have commas between.
  void print(Value value);
  void print(ValueRange values);
  void print(TypeRange types);
  /// `^bb1`
  void print(Block *block);

  /// Starts a line, indented as the op is.
  void printNewline();
  void increaseIndent() { indent += 2; }
  void decreaseIndent() { indent -= 2; }

  /// ` -> t` or ` -> (t, u)`
  void printArrowTypeList(TypeRange types);
  void printOptionalArrowTypeList(TypeRange types) {
    if (!types.empty())
      printArrowTypeList(types);
  }
  /// `(inputs) -> results`
  void printFunctionalType(TypeRange inputs, TypeRange results);
  void printFunctionalType(Operation *op) {
    printFunctionalType(op->operandTypes(), op->resultTypes());
  }

  /// `[%a, 4]`, with a value for each integer that is `ShapedType::dynamic`.
  void printMixedList(ValueRange values, ArrayRef<int64_t> integers,
                      char open = '[', char close = ']');
  /// `%i + 1, symbol(%n)`, with no brackets.
  void printAffineMapOfSSAIds(AffineMap map, ValueRange operands);
  void printAffineExprOfSSAIds(AffineExpr expr, ValueRange dims,
                               ValueRange symbols);

  /// ` {...}` with the op's inherent and discardable attributes, if there are
  /// any, apart from `elided`, `operandSegmentSizes` and slots that hold their
  /// default.
  void printOptionalAttrDict(Operation *op, SlotSet elided = {});
  /// The same, as ` attributes {...}`.
  void printOptionalAttrDictWithKeyword(Operation *op, SlotSet elided = {});

  /// `%name: type {attrs} loc(...)`
  void printRegionArgument(Value argument, DictionaryAttr attrs = {},
                           bool omitType = false);
  /// `(%argument = %operand, ...)`
  void printAssignmentList(ValueRange arguments, ValueRange operands);
  /// `(%a: t {attrs}, ...) -> u` for an op with `arg_attrs` and `res_attrs`.
  /// The arguments have names if it is a function with a body.
  void printFunctionSignature(Operation *op, TypeRange argumentTypes,
                              bool isVariadic, TypeRange resultTypes);

  /// `{ blocks }`, with no space before. `printEmptyBlock` labels an entry
  /// block that has no ops.
  void printRegion(Region &region, bool printEntryBlockArgs = true,
                   bool printBlockTerminators = true,
                   bool printEmptyBlock = false);
  /// An op of one of its regions, on this line, with no result names and no
  /// location.
  void printOpWithoutResults(Operation *op);
  /// `^bb1` or `^bb1(%a, %b : t, u)`
  void printSuccessorAndUseList(Block *block, ValueRange operands);

private:
  friend class FilePrinter;
  OpPrinter(Context &context, const PrintingFlags &flags)
      : TypePrinter(context, flags) {}

  unsigned indent = 0;
};

} // namespace cairn

#endif // CAIRN_TEXT_OPPRINTER_H
