//===- Constants.cpp - Attributes as cells, and as globals ----------------===//

#include "Execution/Compiler/Constants.h"

#include "Execution/Machine/Boundary.h"
#include "cairn/Dialect/LLVM/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Execution/Descriptor.h"
#include "cairn/IR/ElementsAttrs.h"

using namespace cairn;
using namespace cairn::exec;

static constexpr uint64_t maxConstantCells = 1U << 24;

static DenseElementsAttr asDense(Attribute value) {
  auto resource = dyn_cast<DenseResourceElementsAttr>(value);
  if (!resource)
    return dyn_cast<DenseElementsAttr>(value);
  std::optional<StringRef> data = resource.data();
  Type element = resource.elementType();
  if (!data || !DenseElementsAttr::isValidElementType(element) ||
      data->size() !=
          llvm::SaturatingMultiply<uint64_t>(
              DenseElementsAttr::elementSize(element), resource.numElements()))
    return {};
  return DenseElementsAttr::getFromRawData(resource.type(), *data);
}

static void appendElement(DenseElementsAttr dense, uint64_t index,
                          std::vector<APInt> &numbers) {
  Type type = dense.elementType();
  auto complex = dyn_cast<ComplexType>(type);
  bool isFloat = (complex ? complex.elementType() : type).isFloat();
  for (unsigned part = 0; part != (complex ? 2 : 1); ++part)
    numbers.push_back(isFloat ? dense.floatAt(index, part).bitcastToAPInt()
                              : dense.intAt(index, part));
}

static bool appendSparse(SparseElementsAttr sparse,
                         std::vector<APInt> &numbers) {
  DenseElementsAttr values = asDense(sparse.values());
  if (!values || !sparse.elementType().isIntOrIndexOrFloat())
    return false;
  size_t first = numbers.size();
  numbers.resize(first + sparse.numElements(),
                 APInt::getZero(sparse.elementType().bitWidth()));
  ArrayRef<int64_t> shape = sparse.type().shape();
  uint64_t count =
      sparse.indices().numElements() / std::max<size_t>(shape.size(), 1);
  for (uint64_t entry = 0; entry != count; ++entry) {
    uint64_t position = 0;
    for (auto [dim, size] : llvm::enumerate(shape))
      position =
          position * size +
          sparse.indices().intAt(entry * shape.size() + dim).getZExtValue();
    if (position >= uint64_t(sparse.numElements()))
      return false;
    appendElement(values, entry, numbers);
    numbers[first + position] = numbers.back();
    numbers.pop_back();
  }
  return true;
}

static bool appendNumbers(Attribute value, std::vector<APInt> &numbers) {
  if (auto elements = dyn_cast<ElementsAttr>(value);
      elements && numbers.size() + elements.numElements() > maxConstantCells)
    return false;
  if (auto integer = dyn_cast<IntegerAttr>(value)) {
    numbers.push_back(integer.value());
  } else if (auto real = dyn_cast<FloatAttr>(value)) {
    numbers.push_back(real.bits());
  } else if (auto text = dyn_cast<StringAttr>(value)) {
    for (uint8_t byte : text.value().bytes())
      numbers.emplace_back(8, byte);
  } else if (auto array = dyn_cast<ArrayAttr>(value)) {
    return llvm::all_of(
        array, [&](Attribute part) { return appendNumbers(part, numbers); });
  } else if (auto sparse = dyn_cast<SparseElementsAttr>(value)) {
    return appendSparse(sparse, numbers);
  } else if (DenseElementsAttr dense = asDense(value)) {
    for (int64_t i = 0, e = dense.numElements(); i != e; ++i)
      appendElement(dense, i, numbers);
  } else {
    return false;
  }
  return true;
}

bool exec::decodeConstant(Attribute value, const Layout &layout,
                          std::vector<Cell> &cells) {
  std::vector<APInt> numbers;
  if (layout.cells > maxConstantCells || !appendNumbers(value, numbers))
    return false;
  cells.resize(layout.cells);
  Cell *next = cells.data();
  size_t used = 0;
  layout.forEachScalar([&](const Layout &scalar) {
    // An index is stored in 64 bits, whatever its width here.
    if (used < numbers.size())
      writeBits(next, numbers[used].sextOrTrunc(scalar.width), 0);
    ++used;
    next += scalar.cells;
  });
  return used == numbers.size();
}

/// The bytes of `value`, or of one element of a splat, if they lie in memory
/// just as they do in the attribute.
static std::optional<StringRef> rawBytes(Attribute value,
                                         const Layout &layout) {
  if (auto text = dyn_cast<StringAttr>(value);
      text && text.value().size() == layout.size)
    return text.value();
  DenseElementsAttr dense = asDense(value);
  const Layout &lane = layout.lane();
  if (!dense || !lane.isScalar() || lane.width != 8 * lane.size ||
      DenseElementsAttr::elementSize(dense.elementType()) != lane.size ||
      layout.size !=
          llvm::SaturatingMultiply<uint64_t>(dense.numElements(), lane.size))
    return std::nullopt;
  return dense.rawData();
}

/// `what` names the value, in case it cannot be interpreted.
static bool storeConstant(Machine &m, Attribute value, const Layout &layout,
                          Cell address, const Twine &what) {
  if (std::optional<StringRef> bytes = rawBytes(value, layout))
    return m.memory.fill(address, *bytes, layout.size);
  std::vector<Cell> cells;
  if (!decodeConstant(value, layout, cells))
    return m.monitor.unsupported(what);
  return m.memory.store(layout, address, 1, cells.data());
}

static bool fillGlobal(Machine &m, Symbol &global, const Layout &layout,
                       Attribute value) {
  if (!value)
    return m.options.recordsEvents
               ? fillAtRandom(m, global.name, layout, global.address)
               : m.monitor.unsupported("@" + global.name +
                                       ", which another module defines");
  if (isa<UnitAttr>(value))
    return true;
  return storeConstant(m, value, layout, global.address,
                       "the initial value of @" + global.name);
}

bool exec::createConstantTensor(Machine &m, ElementsAttr value, Cell *dest) {
  Descriptor tensor = describe(value.type(), value.type().shape());
  Cell &pointer = m.tensorConstants[value];
  if (!pointer.hasOrigin()) {
    const Layout &layout =
        m.layouts.array(m.layouts.of(value.elementType()), value.numElements());
    if (!m.memory.allocate(Storage::Global, layout.size, layout.alignment,
                           pointer) ||
        !storeConstant(m, value, layout, pointer, "this kind of constant"))
      return false;
    m.memory.bufferOf(pointer).writable = 0;
  }
  llvm::copy(tensor.cells, dest);
  dest[Descriptor::Allocated] = dest[Descriptor::Aligned] = pointer;
  return true;
}

/// An initialiser that only says zero or nothing may be too large to run.
static bool fillWithoutRunning(Machine &m, Symbol &global, const Layout &layout,
                               bool &runsInitializer) {
  Operation &last = global.op->region().front().back();
  Operation *value =
      last.numOperands() == 1 ? last.operand(0).definingOp() : nullptr;
  if (value && isa<LLVM::ZeroOp>(value))
    return m.memory.fill(global.address, Cell(), layout.size);
  runsInitializer = !value || !isa<LLVM::UndefOp, LLVM::PoisonOp>(value);
  return true;
}

bool exec::createGlobal(Machine &m, Symbol &global, bool &runsInitializer) {
  auto native = dyn_cast<memref::GlobalOp>(global.op);
  auto lowered = dyn_cast<LLVM::GlobalOp>(global.op);
  if (!native && !lowered)
    return m.monitor.unsupported("the address of '" + global.op->name() + "'");
  const Layout &layout =
      native ? m.layouts.array(m.layouts.of(native.type().elementType()),
                               native.type().numElements())
             : m.layouts.of(lowered.globalType());
  if (layout.isUnknown)
    return m.monitor.unsupported("the type of @" + global.name);
  std::optional<int64_t> alignment =
      native ? native.alignment() : lowered.alignment();
  uint64_t given = alignment.value_or(0) > 0 ? *alignment : layout.alignment;
  // Only LLVM lets a global have less than the alignment of its type.
  if (native)
    given = std::max(given, layout.alignment);
  if (!m.memory.allocate(Storage::Global, layout.size, given, global.address))
    return false;

  bool goesOn =
      lowered && !lowered.initializer().empty()
          ? fillWithoutRunning(m, global, layout, runsInitializer)
          : fillGlobal(m, global, layout,
                       native ? native.initialValue() : lowered.value());
  if (native ? native.constant() : lowered.constant())
    m.memory.bufferOf(global.address).writable = 0;
  return goesOn;
}
