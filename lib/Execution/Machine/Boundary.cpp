//===- Boundary.cpp - Arguments and results -------------------------------===//

#include "Execution/Machine/Boundary.h"

#include "Dialect/MemRef/IR/Arenas.h"
#include "cairn/IR/ElementsAttrs.h"

using namespace cairn;
using namespace cairn::exec;

/// More than any program is likely to assume.
static constexpr uint64_t argumentAlignment = 4096;

static bool isOneAddress(const Layout &layout) {
  return layout.kind == Layout::Pointer || layout.kind == Layout::Opaque ||
         asDescribed(layout.type);
}

void exec::appendScalars(const Layout &layout, const Cell *cells,
                         std::vector<Scalar> &scalars) {
  if (isOneAddress(layout)) {
    scalars.push_back(
        {readBits(cells, 64), std::max(cells->state(), State::Address)});
  } else if (layout.isScalar()) {
    unsigned width = layout.type.isIndex() ? 64 : layout.width;
    scalars.push_back({readBits(cells, width), cells->state()});
  }
  if (isOneAddress(layout) || layout.cells == 0)
    return;
  for (uint64_t i = 0; i != layout.count; ++i)
    appendScalars(*layout.element, cells + i * layout.element->cells, scalars);
  for (const Layout::Field &field : layout.fields)
    appendScalars(*field.layout, cells + field.cell, scalars);
}

//===----------------------------------------------------------------------===//
// Conventions
//===----------------------------------------------------------------------===//

static ShapedType asBareMemRef(const Layout &layout) {
  ShapedType type = asDescribed(layout.type);
  return type && type.hasStaticShape() && !layout.isUnknown ? type
                                                            : ShapedType();
}

std::optional<Convention> Convention::of(Layouts &all, ArrayRef<Type> original,
                                         ArrayRef<Type> now) {
  if (std::max(all.cellsOf(original), all.cellsOf(now)) > Layout::maxCells)
    return std::nullopt;
  Convention result;
  SmallVector<const Layout *> bare, actual;
  for (Type type : original) {
    result.layouts.push_back(&all.of(type));
    bare.push_back(asBareMemRef(all.of(type)) ? &all.pointer() : &all.of(type));
  }
  for (Type type : now)
    actual.push_back(&all.of(type));
  SmallVector<unsigned, 16> widths = scalarWidths(actual);
  result.hasBarePointers = widths != scalarWidths(result.layouts);
  if (result.hasBarePointers && widths != scalarWidths(bare))
    return std::nullopt;
  return result;
}

SmallVector<Cell> Convention::pass(ArrayRef<Cell> cells) const {
  SmallVector<Cell> passed;
  for (const Layout *layout : layouts) {
    if (hasBarePointers && asBareMemRef(*layout))
      passed.push_back(cells[Descriptor::Aligned]);
    else
      llvm::append_range(passed, cells.take_front(layout->cells));
    cells = cells.drop_front(layout->cells);
  }
  return passed;
}

SmallVector<Cell> Convention::receive(ArrayRef<Cell> passed) const {
  SmallVector<Cell> cells;
  for (const Layout *layout : layouts) {
    ShapedType type = hasBarePointers ? asBareMemRef(*layout) : ShapedType();
    if (!type) {
      llvm::append_range(cells, passed.take_front(layout->cells));
      passed = passed.drop_front(layout->cells);
      continue;
    }
    cells.append(2, passed.consume_front());
    llvm::append_range(cells,
                       llvm::drop_begin(describe(type, type.shape()).cells, 2));
  }
  return cells;
}

auto EntryCall::arenasOf(Operation *function)
    -> SmallVector<AddedParameter, 0> {
  SmallVector<AddedParameter, 0> arenas;
  auto list = function->attrOfType<DenseI64ArrayAttr>(memref::arenaListName);
  for (size_t i = 0; list && i + 1 < list.size(); i += 2) {
    int64_t size = list[i], alignment = list[i + 1];
    if (size < 0 || alignment > INT32_MAX || alignment <= 0 ||
        !llvm::isPowerOf2_64(alignment))
      return {};
    arenas.push_back(
        {MemRefType::get({size}, IntegerType::get(function->context(), 8)),
         uint64_t(alignment),
         std::nullopt,
         {}});
  }
  return arenas;
}

std::optional<EntryCall> EntryCall::of(Layouts &layouts, Operation *function,
                                       FunctionType original,
                                       FunctionType now) {
  // Nothing records which results have become parameters, so each choice that
  // the passes make is tried in turn. The results that are left tell them
  // apart.
  enum class Moved : uint8_t { None, Tensors, Buffers };
  auto attempt =
      [&](Moved moved,
          ArrayRef<AddedParameter> arenas) -> std::optional<EntryCall> {
    EntryCall call;
    SmallVector<Type> inputs(original.inputs()), results;
    size_t cell = 0;
    for (Type type : original.results()) {
      const Layout &layout = layouts.of(type);
      if (ShapedType shaped = asBareMemRef(layout);
          shaped && (moved == Moved::Buffers ||
                     (moved == Moved::Tensors && isa<TensorType>(type))))
        call.added.push_back({shaped, argumentAlignment, cell, {}});
      else
        results.push_back(type);
      cell += layout.cells;
    }
    llvm::append_range(call.added, arenas);
    for (const AddedParameter &parameter : call.added)
      inputs.push_back(parameter.type);
    auto in = Convention::of(layouts, inputs, now.inputs());
    auto out = Convention::of(layouts, results, now.results());
    if (!in || !out)
      return std::nullopt;
    call.inputs = std::move(*in);
    call.outputs = std::move(*out);
    return call;
  };
  // The original may have had its arenas already.
  if (std::optional<EntryCall> call = attempt(Moved::None, {}))
    return call;
  SmallVector<AddedParameter, 0> arenas = arenasOf(function);
  for (Moved moved : {Moved::None, Moved::Tensors, Moved::Buffers})
    if (std::optional<EntryCall> call = attempt(moved, arenas))
      return call;
  return std::nullopt;
}

bool EntryCall::allocate(Machine &m) {
  for (AddedParameter &parameter : added) {
    Descriptor memref = describe(parameter.type, parameter.type.shape());
    if (!allocateMemRef(m, Storage::Heap,
                        m.layouts.of(parameter.type.elementType()),
                        parameter.alignment, memref))
      return false;
    // The room for a result stands for the new buffer that used to be returned.
    m.memory.bufferOf(memref.aligned()).isForeign = !parameter.resultCell;
    parameter.cells = memref.cells;
  }
  return true;
}

SmallVector<Cell> EntryCall::pass(ArrayRef<Cell> arguments) const {
  SmallVector<Cell> cells(arguments);
  for (const AddedParameter &parameter : added)
    cells.append(parameter.cells);
  return inputs.pass(cells);
}

SmallVector<Cell> EntryCall::receive(ArrayRef<Cell> returned) const {
  SmallVector<Cell> cells = outputs.receive(returned);
  for (const AddedParameter &parameter : added)
    if (parameter.resultCell)
      cells.insert(cells.begin() + *parameter.resultCell,
                   parameter.cells.begin(), parameter.cells.end());
  return cells;
}

//===----------------------------------------------------------------------===//
// In
//===----------------------------------------------------------------------===//

/// Takes from the front of `scalars`. Fails if there are too few.
static bool importScalars(const Layout &layout, ArrayRef<Scalar> &scalars,
                          SmallVectorImpl<Cell> &cells) {
  bool fits = true;
  layout.forEachScalar([&](const Layout &part) {
    fits &= !scalars.empty() && !isOneAddress(part);
    if (!fits)
      return;
    const Scalar &scalar = scalars.consume_front();
    cells.append(part.cells, Cell());
    writeBits(cells.end() - part.cells, scalar.bits.sextOrTrunc(part.width),
              makeTag(scalar.state));
  });
  return fits;
}

static bool importBuffer(Machine &m, const Layout &element,
                         ArrayRef<Scalar> scalars, Cell &pointer) {
  SmallVector<Cell> cells;
  cells.reserve(scalars.size());
  // Nearly all buffers hold plain numbers, which need no walk over a layout.
  if (element.isScalar() && element.cells == 1 && !isOneAddress(element))
    for (; !scalars.empty() &&
           scalars.front().bits.getBitWidth() == element.width;
         scalars.consume_front())
      writeBits(&cells.emplace_back(), scalars.front().bits,
                makeTag(scalars.front().state));
  while (!scalars.empty())
    if (element.cells == 0 || !importScalars(element, scalars, cells))
      return m.monitor.unsupported("an argument of memrefs of this type");
  const Layout &whole = m.layouts.array(
      element, cells.empty() ? 0 : cells.size() / element.cells);
  if (!m.memory.allocate(Storage::Heap, whole.size,
                         std::max(argumentAlignment, element.alignment),
                         pointer))
    return false;
  m.memory.bufferOf(pointer).isForeign = true;
  return m.memory.store(whole, pointer, 1, cells.data());
}

bool exec::importArguments(Machine &m, ArrayRef<Type> types,
                           ArrayRef<Datum> arguments,
                           SmallVectorImpl<Cell> &cells,
                           std::vector<Cell> &buffers) {
  assert(types.size() == arguments.size() && "one argument for each type");
  for (auto [type, argument] : llvm::zip_equal(types, arguments)) {
    const Layout &layout = m.layouts.of(type);
    Cell &pointer = buffers.emplace_back();
    auto memref = asDescribed(type);
    ArrayRef<Scalar> scalars = argument.scalars;
    if (layout.isUnknown || (!memref && !importScalars(layout, scalars, cells)))
      return m.monitor.unsupported("an argument of the type '" + type.str() +
                                   "'");
    if (!memref)
      continue;
    assert(argument.sizes.size() == argument.strides.size() &&
           (!memref.hasRank() || memref.rank() == argument.sizes.size()) &&
           "a size and a stride for each dimension");
    const Layout &element = m.layouts.of(memref.elementType());
    if (Symbol *global = argument.sharesGlobal.empty()
                             ? nullptr
                             : m.findSymbol(argument.sharesGlobal))
      pointer = global->address;
    else if (argument.sharesBufferOf)
      pointer = buffers[*argument.sharesBufferOf];
    else if (!importBuffer(m, element, scalars, pointer))
      return false;
    Descriptor descriptor(pointer.advanced(argument.shift * element.size),
                          argument.offset, argument.sizes, argument.strides);
    cells.append(layout.cells, Cell());
    if (!descriptor.write(m, memref, cells.end() - layout.cells))
      return false;
  }
  return true;
}

//===----------------------------------------------------------------------===//
// Out
//===----------------------------------------------------------------------===//

bool exec::exportElements(Machine &m, const Descriptor &memref,
                          const Layout &element, Datum &datum) {
  uint64_t count = memref.numElements();
  uint64_t scalars =
      llvm::SaturatingMultiply(count, std::max<uint64_t>(element.cells, 1));
  if (!m.monitor.reserve(
          llvm::SaturatingMultiply<uint64_t>(scalars, sizeof(Scalar))) ||
      !m.monitor.spend(scalars))
    return false;
  SmallVector<Cell> cells(count == 0 ? 0 : element.cells);
  datum.scalars.reserve(datum.scalars.size() + count);
  bool isContiguous = memref.isContiguous();
  Cell first = memref.first(element.size);
  for (uint64_t i = 0; i != count; ++i) {
    Cell address = isContiguous ? first.advanced(i * element.size)
                                : memref.element(i, element.size);
    if (!m.memory.isReadable(address, element.storedSize))
      llvm::fill(cells, Cell{0, makeTag(State::Poison)});
    else if (!m.memory.load(element, address, 1, cells.data()))
      return false;
    appendScalars(element, cells.data(), datum.scalars);
  }
  return true;
}

static bool exportMemRef(Machine &m, ShapedType type, const Cell *cells,
                         Datum &datum) {
  Descriptor memref;
  bool hasDescriptor =
      type.hasRank() || (cells[0].isUsable() && m.memory.isLive(cells[1]));
  if (hasDescriptor && !memref.read(m, type, cells))
    return false;
  // The sizes of a view that breaks its rules mean nothing either.
  if (!hasDescriptor || memref.aligned().state() == State::Poison ||
      !llvm::all_of(llvm::drop_begin(memref.cells, Descriptor::Offset),
                    [](Cell cell) { return cell.isUsable(); })) {
    datum.isPoison = true;
    return true;
  }
  datum.sizes = memref.sizes();
  return memref.require(m.monitor) &&
         exportElements(m, memref, m.layouts.of(type.elementType()), datum);
}

bool exec::exportValues(Machine &m, ArrayRef<Type> types, ArrayRef<Cell> cells,
                        std::vector<Datum> &data) {
  for (Type type : types) {
    const Layout &layout = m.layouts.of(type);
    Datum &datum = data.emplace_back();
    datum.type = type;
    if (layout.isUnknown)
      return m.monitor.unsupported("a value of the type '" + type.str() + "'");
    auto memref = asDescribed(type);
    if (!memref)
      appendScalars(layout, cells.data(), datum.scalars);
    else if (!exportMemRef(m, memref, cells.data(), datum))
      return false;
    cells = cells.drop_front(layout.cells);
  }
  return true;
}
