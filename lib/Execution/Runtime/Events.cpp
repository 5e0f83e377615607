//===- Events.cpp - Calls of unknown functions ----------------------------===//
//
// An unknown function is taken to read and then overwrite each memref that it
// is given and each public global, and to return arbitrary values. It sees them
// in the types that it was declared with at first, so lowering changes neither.
//
//===----------------------------------------------------------------------===//

#include "Execution/Machine/Boundary.h"
#include "Execution/Runtime/Library.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/Support/xxhash.h"

#include <random>

using namespace cairn;
using namespace cairn::exec;

namespace {

/// Makes up small numbers, which keep loops short and indices in bounds.
class Inventor {
public:
  Inventor(Machine &machine, StringRef name, uint64_t occasion)
      : m(machine),
        random(llvm::xxh3_64bits(
            (name + "/" + Twine(machine.options.seed) + "/" + Twine(occasion))
                .str())) {}

  bool invent(const Layout &layout, SmallVectorImpl<Cell> &cells);
  bool overwrite(const Descriptor &memref, const Layout &element);

private:
  uint64_t below(uint64_t limit) { return random() % limit; }
  APInt number(const Layout &scalar);
  bool inventMemRef(ShapedType type, SmallVectorImpl<Cell> &cells);

  Machine &m;
  std::minstd_rand random;
};

} // namespace

static bool hasOnlyNumbers(const Layout &layout) {
  if (layout.element)
    return hasOnlyNumbers(*layout.element);
  return !layout.isUnknown && layout.kind != Layout::Pointer &&
         llvm::all_of(layout.fields, [](const Layout::Field &field) {
           return hasOnlyNumbers(*field.layout);
         });
}

APInt Inventor::number(const Layout &scalar) {
  if (!scalar.semantics)
    return APInt(64, below(8)).zextOrTrunc(scalar.width);
  APFloat value(double(1 + below(16)) / 4);
  bool isInexact = false;
  value.convert(*scalar.semantics, APFloat::rmNearestTiesToEven, &isInexact);
  return value.bitcastToAPInt();
}

bool Inventor::overwrite(const Descriptor &memref, const Layout &element) {
  if (!hasOnlyNumbers(element))
    return true;
  SmallVector<Cell> cells;
  for (uint64_t i = 0, e = memref.numElements(); i != e; ++i) {
    Cell address = memref.element(i, element.size);
    cells.clear();
    if (!m.monitor.spend(1) || !invent(element, cells) ||
        (m.memory.isWritable(address, element.storedSize) &&
         !m.memory.store(element, address, 1, cells.data())))
      return false;
  }
  return true;
}

bool Inventor::inventMemRef(ShapedType type, SmallVectorImpl<Cell> &cells) {
  SmallVector<int64_t, 4> sizes(type.shape());
  if (!type.hasRank())
    sizes.push_back(ShapedType::dynamic);
  for (int64_t &size : sizes)
    if (ShapedType::isDynamic(size))
      size = int64_t(8 + below(2));
  const Layout &element = m.layouts.of(type.elementType());
  Descriptor memref = type.hasRank() ? describe(type, sizes)
                                     : Descriptor(Cell(), 0, sizes, {1});
  if (!allocateMemRef(m, Storage::Heap, element, 4096, memref) ||
      !overwrite(memref, element))
    return false;
  m.memory.bufferOf(memref.aligned()).isForeign = true;
  if (type.hasRank()) {
    cells.append(memref.cells);
    return true;
  }
  // A lowered caller frees the descriptor that it is given.
  const Layout &layout = m.layouts.descriptor(1);
  cells.append({Cell{1}, Cell()});
  if (!m.memory.allocate(Storage::Heap, layout.size, 1, cells.back()))
    return false;
  m.memory.bufferOf(cells.back()).isForeign = true;
  return m.memory.store(layout, cells.back(), 1, memref.cells.data());
}

bool Inventor::invent(const Layout &layout, SmallVectorImpl<Cell> &cells) {
  if (auto memref = asDescribed(layout.type); memref && !layout.isUnknown)
    return inventMemRef(memref, cells);
  if (!hasOnlyNumbers(layout) || layout.cells > Layout::maxCells)
    return m.monitor.unsupported("a value of the type '" + layout.type.str() +
                                 "' from another module");
  layout.forEachScalar([&](const Layout &scalar) {
    cells.append(scalar.cells, Cell());
    writeBits(cells.end() - scalar.cells, number(scalar), 0);
  });
  return true;
}

bool exec::fillAtRandom(Machine &m, StringRef name, const Layout &layout,
                        Cell pointer) {
  // Arrays nest after lowering, but their elements stay in one order.
  const Layout *element = &layout;
  while (element->element && !isa_and_present<VectorType>(element->type))
    element = element->element;
  if (!hasOnlyNumbers(*element))
    return m.monitor.unsupported("@" + name + ", which another module defines");
  int64_t count = element->size == 0 ? 0 : int64_t(layout.size / element->size);
  return Inventor(m, name, 0).overwrite({pointer, 0, count, {1}}, *element);
}

static bool forEachPublicGlobal(
    Machine &m,
    function_ref<bool(StringRef, MemRefType, const Descriptor &)> visit) {
  return llvm::all_of(m.interface.globals, [&](const auto &entry) {
    Symbol *global = m.findSymbol(entry.first);
    return !global || !global->address.hasOrigin() ||
           visit(entry.first, entry.second,
                 {global->address, 0, entry.second.numElements(), {1}});
  });
}

bool exec::overwritePublicGlobals(Machine &m, uint64_t occasion) {
  return forEachPublicGlobal(
      m, [&](StringRef name, MemRefType type, const Descriptor &elements) {
        return Inventor(m, name, occasion)
            .overwrite(elements, m.layouts.of(type.elementType()));
      });
}

/// A call that touches no memory is no event, and equal arguments give it equal
/// results.
static bool callPure(Machine &m, StringRef name, FunctionType type,
                     ArrayRef<Cell> arguments, SmallVectorImpl<Cell> &results) {
  uint64_t occasion = 0;
  for (Cell cell : arguments)
    occasion = occasion * 0x9E3779B97F4A7C15 +
               (cell.tag == 0 ? uint64_t(cell.bits) : 0) + 1;
  Inventor inventor(m, name, occasion);
  return llvm::all_of(type.results(), [&](Type result) {
    return inventor.invent(m.layouts.of(result), results);
  });
}

/// Records the call, and makes up what it does.
static bool recordEvent(Machine &m, StringRef name, FunctionType type,
                        ArrayRef<Cell> arguments,
                        SmallVectorImpl<Cell> &results) {
  if (m.interface.pureFunctions.contains(name))
    return callPure(m, name, type, arguments, results);
  std::vector<Event> &events = m.monitor.outcome.events;
  Inventor inventor(m, name, events.size());
  Event event = {name.str(),
                 {},
                 m.monitor.printedBytes,
                 m.monitor.locationOf(m.monitor.site)};
  if (!m.monitor.reserve(sizeof(Event) + arguments.size() * sizeof(Datum)) ||
      !m.monitor.spend(32) ||
      !exportValues(m, type.inputs(), arguments, event.arguments))
    return false;
  if (!forEachPublicGlobal(
          m,
          [&](StringRef, MemRefType global, const Descriptor &elements) {
            Datum &seen = event.globals.emplace_back();
            seen.type = global;
            return exportElements(m, elements,
                                  m.layouts.of(global.elementType()), seen);
          }) ||
      !overwritePublicGlobals(m, ~uint64_t(events.size())))
    return false;
  events.push_back(std::move(event));

  for (auto [input, seen] : llvm::zip(type.inputs(), events.back().arguments)) {
    Descriptor memref;
    if (auto memrefType = dyn_cast<BaseMemRefType>(input);
        memrefType && !seen.isPoison &&
        (!memref.read(m, memrefType, arguments.data()) ||
         !inventor.overwrite(memref, m.layouts.of(memrefType.elementType()))))
      return false;
    arguments = arguments.drop_front(m.layouts.of(input).cells);
  }
  return llvm::all_of(type.results(), [&](Type result) {
    return inventor.invent(m.layouts.of(result), results);
  });
}

/// A C function takes each memref by address. Unless it has one plain result,
/// its first argument is the place for its results.
static bool callThroughWrapper(Machine &m, StringRef name, FunctionType type,
                               ArrayRef<Cell> passed,
                               MutableArrayRef<Cell> returned) {
  auto misfit = [&] {
    return m.monitor.unsupported("this C interface of @" + name);
  };
  bool storesResults = returned.empty() && type.numResults() != 0;
  if (storesResults && passed.empty())
    return misfit();
  Cell place = storesResults ? passed.consume_front() : Cell();
  SmallVector<Cell> arguments, results;
  for (Type input : type.inputs()) {
    const Layout &layout = m.layouts.of(input);
    bool isByAddress = bool(asDescribed(input));
    size_t count = isByAddress ? 1 : layout.cells;
    if (passed.size() < count || layout.isUnknown)
      return misfit();
    arguments.append(layout.cells, Cell());
    if (!isByAddress)
      std::copy_n(passed.begin(), count, arguments.end() - count);
    else if (!m.memory.load(layout, passed[0], 1,
                            arguments.end() - layout.cells))
      return false;
    passed = passed.drop_front(count);
  }
  if (!recordEvent(m, name, type, arguments, results))
    return false;
  if (storesResults)
    return m.memory.store(m.layouts.structOf(type.results()), place, 1,
                          results.data());
  if (results.size() != returned.size())
    return misfit();
  llvm::copy(results, returned.begin());
  return true;
}

static bool callUnknown(Machine &m, const Symbol &function,
                        ArrayRef<Cell> passed, MutableArrayRef<Cell> returned) {
  if (!m.options.recordsEvents)
    return m.monitor.unsupported("a call of @" + function.name +
                                 ", which has no body and is not emulated");
  const auto &known = m.interface.functions;
  auto original = known.find(function.name);
  StringRef own = symbolName(function.op).value();
  if (original == known.end() && own.starts_with(cInterfacePrefix)) {
    std::string wrapped = (StringRef(function.name).drop_back(own.size()) +
                           own.drop_front(cInterfacePrefix.size()))
                              .str();
    if (auto found = known.find(wrapped); found != known.end())
      return callThroughWrapper(m, wrapped, found->second, passed, returned);
  }

  FunctionType now = signatureOf(function.op);
  FunctionType type = original == known.end() ? now : original->second;
  auto inputs = Convention::of(m.layouts, type.inputs(), now.inputs());
  auto outputs = Convention::of(m.layouts, type.results(), now.results());
  if (!inputs || !outputs || passed.size() != function.argumentCells)
    return m.monitor.unsupported("a call of @" + function.name +
                                 " with other types than it had");
  SmallVector<Cell> results;
  if (!recordEvent(m, function.name, type, inputs->receive(passed), results))
    return false;
  llvm::copy(outputs->pass(results), returned.begin());
  return true;
}

Emulation exec::emulateUnknownFunction(const Symbol &function) {
  return [&function](Machine &m, ArrayRef<Cell> arguments,
                     MutableArrayRef<Cell> results) {
    return callUnknown(m, function, arguments, results);
  };
}
