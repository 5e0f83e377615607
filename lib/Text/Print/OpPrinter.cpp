//===- OpPrinter.cpp - The pieces that custom syntax is made of -----------===//

#include "IR/Verify/Constraints.h"
#include "Support/Decimal.h"
#include "Text/Print/FilePrinter.h"

using namespace cairn;

//===----------------------------------------------------------------------===//
// Values, types and blocks
//===----------------------------------------------------------------------===//

void OpPrinter::print(Value value) { FilePrinter::of(*this).printName(value); }

void OpPrinter::print(ValueRange values) {
  printCommaSeparated(values, [&](Value value) { print(value); });
}

void OpPrinter::print(TypeRange types) { printCommaSeparated(types); }

void OpPrinter::print(Block *block) {
  if (!block)
    return print("<<no block>>");
  std::optional<unsigned> number = FilePrinter::of(*this).names.numberOf(block);
  if (!number)
    return print("<<block from elsewhere>>");
  constexpr StringLiteral prefix = "^bb";
  char *place = reserve(prefix.size() + maxDecimalLength);
  advanceTo(writeDecimal(llvm::copy(prefix, place), *number));
}

void OpPrinter::printNewline() {
  print('\n');
  printSpaces(indent);
}

void OpPrinter::printArrowTypeList(TypeRange types) {
  if (types.size() == 1 && !isa<FunctionType>(types.front()))
    *this << " -> " << types.front();
  else
    *this << " -> (" << types << ')';
}

void OpPrinter::printFunctionalType(TypeRange inputs, TypeRange results) {
  *this << '(' << inputs << ')';
  printArrowTypeList(results);
}

void OpPrinter::printMixedList(ValueRange values, ArrayRef<int64_t> integers,
                               char open, char close) {
  size_t numUsed = 0;
  print(open);
  printCommaSeparated(integers, [&](int64_t integer) {
    if (integer == ShapedType::dynamic && numUsed != values.size())
      print(values[numUsed++]);
    else
      print(integer);
  });
  print(close);
}

void OpPrinter::printAffineMapOfSSAIds(AffineMap map, ValueRange operands) {
  printCommaSeparated(map.results(), [&](AffineExpr expr) {
    printAffineExprOfSSAIds(expr, operands.take_front(map.numDims()),
                            operands.drop_front(map.numDims()));
  });
}

void OpPrinter::printAffineExprOfSSAIds(AffineExpr expr, ValueRange dims,
                                        ValueRange symbols) {
  printAffineExpr(expr, [&](unsigned position, bool isSymbol) {
    if (isSymbol)
      *this << "symbol(" << symbols[position] << ')';
    else
      print(dims[position]);
  });
}

//===----------------------------------------------------------------------===//
// Attributes
//===----------------------------------------------------------------------===//

bool cairn::holdsDefault(Operation *op, unsigned slot) {
  Attribute value = op->slot(slot);
  if (!value || value == op->kind().slotDefaults()[slot])
    return true;
  const AttrDef &attr = op->definition()->attributes[slot];
  return attr.isOptional && !attr.defaultValue.empty() &&
         value == buildDefaultAttr(op->context(), attr);
}

void cairn::mergeDiscardableAttrs(Operation *op, AttrEntries &entries) {
  bool isSorted = entries.empty();
  for (NamedAttribute attr : op->discardableAttrs())
    entries.emplace_back(attr.name.value(), attr.value);
  if (!isSorted && entries.size() > 1)
    llvm::sort(entries, llvm::less_first());
}

void cairn::printAttrEntries(TypePrinter &printer, const AttrEntries &entries) {
  printer << '{';
  printer.printCommaSeparated(entries, [&](const auto &entry) {
    printer.printNamedAttribute(entry.first, entry.second);
  });
  printer << '}';
}

static bool showsSlot(Operation *op, unsigned slot, SlotSet elided) {
  return op->slot(slot) && !elided.has(slot) &&
         slot != op->definition()->operandSegmentsSlot &&
         !holdsDefault(op, slot);
}

LLVM_ATTRIBUTE_NOINLINE static void printShownAttrs(OpPrinter &printer,
                                                    Operation *op,
                                                    SlotSet elided,
                                                    StringRef prefix) {
  AttrEntries entries;
  for (auto [slot, attr] : llvm::enumerate(op->definition()->attributes))
    if (showsSlot(op, slot, elided))
      entries.emplace_back(attr.name, op->slot(slot));
  mergeDiscardableAttrs(op, entries);
  printer << prefix;
  printAttrEntries(printer, entries);
}

static void printOtherAttrs(OpPrinter &printer, Operation *op, SlotSet elided,
                            StringRef prefix) {
  bool showsAny = bool(op->discardableDict());
  for (unsigned slot = 0; !showsAny && slot != op->slots().size(); ++slot)
    showsAny = showsSlot(op, slot, elided);
  if (showsAny)
    printShownAttrs(printer, op, elided, prefix);
}

void OpPrinter::printOptionalAttrDict(Operation *op, SlotSet elided) {
  printOtherAttrs(*this, op, elided, " ");
}

void OpPrinter::printOptionalAttrDictWithKeyword(Operation *op,
                                                 SlotSet elided) {
  printOtherAttrs(*this, op, elided, " attributes ");
}

//===----------------------------------------------------------------------===//
// Arguments, regions and successors
//===----------------------------------------------------------------------===//

void OpPrinter::printRegionArgument(Value argument, DictionaryAttr attrs,
                                    bool omitType) {
  print(argument);
  if (omitType)
    note(argument.type());
  else
    *this << ": " << argument.type();
  if (attrs) {
    // These may use an alias, but do not give rise to one.
    bool notes = setNotesWhatItPrints(false);
    printOptionalAttrDict(attrs.entries());
    setNotesWhatItPrints(notes);
  }
  noteLocation(argument.location(), /*canFollowBody=*/false);
  printOptionalLocation(argument.location(), /*allowAlias=*/false);
}

void OpPrinter::printAssignmentList(ValueRange arguments, ValueRange operands) {
  print('(');
  for (size_t index = 0; index != arguments.size(); ++index)
    *this << (index != 0 ? ", " : "") << arguments[index] << " = "
          << operands[index];
  print(')');
}

/// The dictionary at `index` of `array`; null if there is none, or it is empty.
static DictionaryAttr dictionaryAt(ArrayAttr array, size_t index) {
  if (!array || index >= array.size())
    return {};
  auto attrs = dyn_cast<DictionaryAttr>(array[index]);
  return attrs && !attrs.empty() ? attrs : DictionaryAttr();
}

void OpPrinter::printFunctionSignature(Operation *op, TypeRange argumentTypes,
                                       bool isVariadic, TypeRange resultTypes) {
  auto printTypes = [&](TypeRange types, ArrayAttr attrs, ValueRange values) {
    for (size_t index = 0; index != types.size(); ++index) {
      if (index != 0)
        print(", ");
      DictionaryAttr dictionary = dictionaryAt(attrs, index);
      if (!values.empty()) {
        printRegionArgument(values[index], dictionary);
        continue;
      }
      print(types[index]);
      if (dictionary)
        printOptionalAttrDict(dictionary.entries());
    }
  };

  print('(');
  printTypes(argumentTypes, op->attrOfType<ArrayAttr>(StandardAttr::ArgAttrs),
             op->hasTrait(Trait::Function) ? op->region().arguments()
                                           : ValueRange());
  if (isVariadic)
    print(argumentTypes.empty() ? "..." : ", ...");
  print(')');
  if (resultTypes.empty())
    return;

  auto resultAttrs = op->attrOfType<ArrayAttr>(StandardAttr::ResAttrs);
  if (resultTypes.size() == 1 && !dictionaryAt(resultAttrs, 0))
    return printArrowTypeList(resultTypes);
  print(" -> (");
  printTypes(resultTypes, resultAttrs, {});
  print(')');
}

void OpPrinter::printRegion(Region &region, bool printEntryBlockArgs,
                            bool printBlockTerminators, bool printEmptyBlock) {
  FilePrinter::of(*this).printRegionImpl(
      region, printEntryBlockArgs, printBlockTerminators, printEmptyBlock);
}

void OpPrinter::printSuccessorAndUseList(Block *block, ValueRange operands) {
  print(block);
  if (!operands.empty())
    *this << '(' << operands << " : " << operands.types() << ')';
}

void OpPrinter::printOpWithoutResults(Operation *op) {
  FilePrinter::of(*this).printNameAndSyntax(op);
}
