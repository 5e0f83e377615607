//===- Printing.cpp - The output of MLIR's runner libraries ---------------===//

#include "Execution/Runtime/Printing.h"

#include "Execution/Runtime/Library.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace cairn;
using namespace cairn::exec;

/// As C's `%g`.
static std::string formatFloat(APFloat value) {
  bool isInexact = false;
  value.convert(APFloat::IEEEdouble(), APFloat::rmNearestTiesToEven,
                &isInexact);
  if (value.isNaN())
    return value.isNegative() ? "-nan" : "nan";
  char text[32];
  std::snprintf(text, sizeof(text), "%g", value.convertToDouble());
  return text;
}

static bool printNumber(Monitor &monitor, const Layout &layout,
                        const Cell *cells) {
  if (!monitor.requireUsable(*cells, "the value to print"))
    return false;
  APInt bits = readBits(cells, layout.width);
  State state = cells->state();
  if (!layout.semantics) {
    bool isSigned = !layout.type.isIndex() &&
                    !layout.type.isUnsignedInteger() && layout.width != 1;
    return monitor.print(llvm::toString(bits, 10, isSigned), state);
  }
  APFloat value(*layout.semantics, bits);
  return monitor.print(formatFloat(value),
                       value.isNaN() ? std::max(state, State::Varying) : state);
}

bool exec::printValue(Monitor &monitor, const Layout &layout,
                      const Cell *cells) {
  if (layout.isScalar())
    return printNumber(monitor, layout, cells);
  for (uint64_t i = 0; i != layout.count; ++i)
    if (!monitor.print(i == 0 ? "( " : ", ") ||
        !printValue(monitor, *layout.element,
                    cells + i * layout.element->cells))
      return false;
  return monitor.print(" )");
}

namespace {

/// What the name of a function that prints a memref says.
struct MemRefPrinter {
  bool operator()(Machine &m, ArrayRef<Cell> arguments,
                  MutableArrayRef<Cell>) const;
  bool printHeader(Monitor &monitor, const Descriptor &memref) const;
  bool printElement(Machine &m, Cell address) const;
  bool printData(Machine &m, const Descriptor &memref) const;

  const Layout *element = nullptr;
  /// Empty for an unranked memref.
  std::optional<unsigned> rank;
  bool takesPointer = false, takesTensor = false;
  bool printsData = true;
};

} // namespace

bool MemRefPrinter::printHeader(Monitor &monitor,
                                const Descriptor &memref) const {
  auto list = [&](unsigned first) {
    std::string text;
    llvm::raw_string_ostream os(text);
    llvm::interleaveComma(ArrayRef(memref.cells).slice(first, memref.rank()),
                          os, [&](Cell cell) { os << cell.bits; });
    return "[" + text + "]";
  };
  // Bufferization is as free to choose a tensor's layout as its address.
  State layout = takesTensor ? State::Address : State::Defined;
  return monitor.print(rank ? "Memref base@ = " : "Unranked Memref base@ = ") &&
         monitor.print("0x" + llvm::utohexstr(memref.aligned().bits, true),
                       State::Address) &&
         monitor.print(" rank = " + std::to_string(memref.rank()) +
                       " offset = ") &&
         monitor.print(std::to_string(memref.offset()), layout) &&
         monitor.print(" sizes = " + list(Descriptor::FirstSize) +
                       " strides = ") &&
         monitor.print(list(Descriptor::FirstSize + memref.rank()), layout) &&
         monitor.print(printsData ? " data = \n" : "\n");
}

/// A vector of 4 x 4 floats, in the library's uneven spacing.
static bool printTile(Monitor &monitor, const Layout &lane, const Cell *cells) {
  static constexpr StringRef beforeRow[] = {"((", "),   (", "),   (", "),  ("};
  for (unsigned i = 0; i != 16; ++i)
    if (!monitor.print(i % 4 == 0 ? beforeRow[i / 4] : ", ") ||
        !printNumber(monitor, lane, cells + i))
      return false;
  return monitor.print("))");
}

bool MemRefPrinter::printElement(Machine &m, Cell address) const {
  Cell parts[16];
  Monitor &monitor = m.monitor;
  if (!m.memory.load(*element, address, 1, parts))
    return false;
  if (element->kind == Layout::Sequence)
    return printTile(monitor, element->lane(), parts);
  if (!element->isScalar()) {
    const Layout &part = *element->fields[0].layout;
    return monitor.print("(") && printNumber(monitor, part, parts) &&
           monitor.print(",") && printNumber(monitor, part, parts + 1) &&
           monitor.print(")");
  }
  if (!parts[0].isUsable()) {
    monitor.requireUsable({0, makeTag(parts[0].state())},
                          "an element to print");
    return m.memory.noteHistory(address);
  }
  // The library prints a byte as a character.
  if (element->width == 8)
    return monitor.print(std::string(1, char(parts[0].bits)), parts[0].state());
  return printNumber(monitor, *element, parts);
}

bool MemRefPrinter::printData(Machine &m, const Descriptor &memref) const {
  unsigned dims = memref.rank(), brackets = std::max(dims, 1U);
  uint64_t count = memref.numElements();
  if (!m.monitor.print(std::string(brackets, '[')))
    return false;
  for (uint64_t i = 0; i != count; ++i) {
    // How many lists end before this element.
    unsigned ended = 0;
    for (uint64_t rest = i;
         i != 0 && rest % memref.size(dims - 1 - ended) == 0;)
      rest /= memref.size(dims - 1 - ended++);
    std::string gap = std::string(ended, ']') + (ended != 0 ? ", \n" : ", ") +
                      std::string(dims - ended, ' ') + std::string(ended, '[');
    if ((i != 0 && !m.monitor.print(gap)) ||
        !printElement(m, memref.element(i, element->size)))
      return false;
  }
  return m.monitor.print(std::string(brackets, ']') + "\n");
}

bool MemRefPrinter::operator()(Machine &m, ArrayRef<Cell> arguments,
                               MutableArrayRef<Cell>) const {
  Context &context = m.root->context();
  BaseMemRefType type = UnrankedMemRefType::get(IndexType::get(context));
  if (rank)
    type = MemRefType::get(SmallVector<int64_t>(*rank, 1), type.elementType());
  SmallVector<Cell, 11> value(arguments);
  if (takesPointer) {
    const Layout &layout = m.layouts.of(type);
    value.resize(layout.cells);
    if (!m.memory.load(layout, arguments[0], 1, value.data()))
      return false;
  }
  Descriptor memref;
  return memref.read(m, type, value.data()) && memref.require(m.monitor) &&
         printHeader(m.monitor, memref) &&
         (!printsData || printData(m, memref));
}

/// The type that ends the name of a print function.
static Type typeNamed(Context &context, StringRef name) {
  unsigned width = 0;
  if (name == "Ind")
    return IndexType::get(context);
  if (name == "C32" || name == "C64")
    return ComplexType::get(
        FloatType::named(context, ("f" + name.drop_front()).str()));
  if (llvm::is_contained({"F16", "BF16", "F32", "F64"}, name))
    return FloatType::named(context, name.lower());
  if (llvm::is_contained({"I8", "I16", "I32", "I64", "U64"}, name) &&
      !name.drop_front().getAsInteger(10, width))
    return IntegerType::get(context, width,
                            name[0] == 'U' ? IntegerType::Unsigned
                                           : IntegerType::Signless);
  return {};
}

static Emulation findMemRefPrinter(Machine &m, const Symbol &function,
                                   StringRef name) {
  MemRefPrinter printer;
  printer.printsData = !name.consume_front("Shape");
  if (name.size() > 2 && llvm::isDigit(name[0]) && name[1] == 'd') {
    printer.rank = name[0] - '0';
    name = name.drop_front(2);
  }
  Type element = typeNamed(m.root->context(), name);
  if (name == "Vector4x4xf32") {
    element = VectorType::get({4, 4}, typeNamed(m.root->context(), "F32"));
    printer.rank = 2;
  }
  if (!element)
    return {};
  printer.element = &m.layouts.of(element);
  printer.takesPointer = function.argumentCells == 1;
  printer.takesTensor = llvm::any_of(signatureOf(function.op).inputs(),
                                     llvm::IsaPred<TensorType>);
  uint64_t cells = printer.rank ? m.layouts.descriptor(*printer.rank).cells : 2;
  return withCells(function, printer.takesPointer ? 1 : cells, 0, printer);
}

Emulation exec::findPrintFunction(Machine &m, const Symbol &function) {
  StringRef name = symbolName(function.op).value();
  name.consume_front(cInterfacePrefix);
  if (!name.consume_front("print"))
    return {};
  if (name.consume_front("Memref"))
    return findMemRefPrinter(m, function, name);

  StringRef mark = llvm::StringSwitch<StringRef>(name)
                       .Case("Newline", "\n")
                       .Case("Comma", ", ")
                       .Case("Open", "( ")
                       .Case("Close", " )")
                       .Default("");
  if (!mark.empty())
    return withCells(function, 0, 0, [mark](Machine &m, auto, auto) {
      return m.monitor.print(mark);
    });
  if (!llvm::is_contained({"I64", "U64", "F16", "BF16", "F32", "F64"}, name))
    return {};
  return withCells(function, 1, 0,
                   [&layout = m.layouts.of(typeNamed(m.root->context(), name))](
                       Machine &m, ArrayRef<Cell> arguments, auto) {
                     return printNumber(m.monitor, layout, arguments.data());
                   });
}
