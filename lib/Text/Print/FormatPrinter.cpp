//===- FormatPrinter.cpp - Prints an op by its compiled format ------------===//

#include "IR/Verify/Constraints.h"
#include "Text/Print/FilePrinter.h"
#include "cairn/Model/Format.h"
#include "llvm/ADT/SmallString.h"

using namespace cairn;

static ValueRange operandsOf(Operation *op, uint8_t group) {
  return group == noIndex ? op->operands() : op->operandGroup(group);
}

static ValueRange resultsOf(Operation *op, uint8_t group) {
  return group == noIndex ? op->results() : op->resultGroup(group);
}

/// A variadic region or successor is the last, and takes all that remain.
template <typename T>
static MutableArrayRef<T> partsFrom(MutableArrayRef<T> all, uint8_t index,
                                    Arity arity) {
  return arity == Arity::Variadic ? all.drop_front(index) : all.slice(index, 1);
}

static bool isPresent(Operation *op, const FormatStep &anchor) {
  switch (anchor.kind) {
  case FormatStep::Operands:
  case FormatStep::OperandTypes:
    return !operandsOf(op, anchor.index).empty();
  case FormatStep::ResultTypes:
    return !resultsOf(op, anchor.index).empty();
  case FormatStep::Region:
    if (op->definition()->regions[anchor.index].arity == Arity::Variadic)
      return op->numRegions() > anchor.index;
    return !op->region(anchor.index).empty();
  default:
    return !holdsDefault(op, anchor.index);
  }
}

static void printEnumKeyword(OpPrinter &printer, Operation *op, uint8_t slot) {
  const EnumDef &enumeration =
      *op->definition()->attributes[slot].constraint->enumeration;
  uint64_t value = integerValueOf(op->slot(slot));
  if (enumeration.flagSeparator.empty())
    return printer.printKeywordOrString(enumKeyword(enumeration, value));
  llvm::SmallString<64> text;
  llvm::raw_svector_ostream os(text);
  printEnumValue(os, enumeration, value);
  printer << text.str();
}

/// Whether the parser would put the same terminator back.
static bool canOmitTerminator(const OpDef &def, Region &region) {
  if (!def.implicitTerminator || region.empty() || region.front().empty())
    return false;
  Operation &last = region.front().back();
  return last.numOperands() == 0 && last.numResults() == 0 &&
         !last.discardableDict() &&
         llvm::none_of(last.slots(), [](Attribute slot) { return bool(slot); });
}

static void printRegions(OpPrinter &printer, Operation *op, uint8_t index) {
  const OpDef &def = *op->definition();
  StringRef separator;
  for (Region &region :
       partsFrom(op->regions(), index, def.regions[index].arity)) {
    printer << std::exchange(separator, ", ");
    printer.printRegion(region, /*printEntryBlockArgs=*/true,
                        !canOmitTerminator(def, region));
  }
}

static void printSuccessors(OpPrinter &printer, Operation *op,
                            const FormatStep &step) {
  const SuccessorDef &def = op->definition()->successors[step.index];
  if (step.kind == FormatStep::SuccessorWithOperands)
    return printer.printSuccessorAndUseList(op->successor(step.index),
                                            op->operandGroup(def.operandGroup));
  printer.printCommaSeparated(
      partsFrom(op->successorEdges(), step.index, def.arity),
      [&](const BlockOperand &edge) { printer << edge.get(); });
}

static void printPart(OpPrinter &printer, Operation *op,
                      const FormatStep &step) {
  switch (step.kind) {
  case FormatStep::Operands:
    if (step.second)
      return printer.print(op->operand(step.index));
    return printer.print(operandsOf(op, step.index));
  case FormatStep::OperandTypes:
    if (step.second)
      return printer.print(op->operand(step.index).type());
    return printer.print(operandsOf(op, step.index).types());
  case FormatStep::ResultTypes:
    if (step.second)
      return printer.print(op->result(step.index).type());
    return printer.print(resultsOf(op, step.index).types());
  case FormatStep::FunctionalType:
    return printer.printFunctionalType(operandsOf(op, step.index).types(),
                                       resultsOf(op, step.second).types());
  case FormatStep::MixedList:
    return printer.printMixedList(
        op->operandGroup(step.index),
        cast<DenseI64ArrayAttr>(op->slot(step.second)).values());
  case FormatStep::Attr:
    return printer.print(op->slot(step.index));
  case FormatStep::AttrWithoutType:
    return printer.printAttributeWithoutType(op->slot(step.index));
  case FormatStep::StrippedAttr:
    return printer.printStrippedAttribute(op->slot(step.index));
  case FormatStep::EnumKeyword:
    return printEnumKeyword(printer, op, step.index);
  case FormatStep::SymbolName:
    return printer.printSymbolName(
        cast<StringAttr>(op->slot(step.index)).value());
  case FormatStep::UnitFlag:
    return;
  case FormatStep::AttrDict:
    return printer.printOptionalAttrDict(op, SlotSet::fromBits(step.slots));
  case FormatStep::AttrDictWithKeyword:
    return printer.printOptionalAttrDictWithKeyword(
        op, SlotSet::fromBits(step.slots));
  case FormatStep::Region:
    return printRegions(printer, op, step.index);
  case FormatStep::Successor:
  case FormatStep::SuccessorWithOperands:
    return printSuccessors(printer, op, step);
  default:
    llvm_unreachable("not a part of the op");
  }
}

void cairn::printWithFormat(OpPrinter &printer, Operation *op) {
  const OpDef &def = *op->definition();
  const FormatStep *end = def.format + def.formatSize;
  for (const FormatStep *step = def.format; step != end; ++step) {
    switch (step->kind) {
    case FormatStep::Keyword:
    case FormatStep::Punctuation:
      printer << step->text;
      break;
    case FormatStep::Optional:
      if (!isPresent(op, step[1 + step->second]))
        step += step->index;
      break;
    case FormatStep::Otherwise:
      step += step->index;
      break;
    case FormatStep::FixedOperandType:
    case FormatStep::FixedResultType:
    case FormatStep::InferredType:
      return;
    default:
      if (step->space)
        printer << ' ';
      printPart(printer, op, *step);
    }
  }
}
