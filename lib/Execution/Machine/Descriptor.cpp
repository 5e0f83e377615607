//===- Descriptor.cpp - A memref at run time ------------------------------===//

#include "cairn/Execution/Descriptor.h"

using namespace cairn;
using namespace cairn::exec;

static constexpr int64_t maxRank = 1 << 16;

Descriptor::Descriptor(Cell pointer, int64_t offset, ArrayRef<int64_t> sizes,
                       ArrayRef<int64_t> strides)
    : cells({pointer, pointer, Cell{offset}}) {
  for (int64_t number : llvm::concat<const int64_t>(sizes, strides))
    cells.push_back({number});
}

bool Descriptor::read(Machine &m, ShapedType type, const Cell *value) {
  if (!type.hasRank())
    return readUnranked(m, value);
  *this = {value, type.rank()};
  return true;
}

bool Descriptor::readUnranked(Machine &m, const Cell *value) {
  int64_t rank = value[0].bits;
  if (!m.monitor.require(value[0], "the rank of the memref"))
    return false;
  if (rank < 0 || rank > maxRank)
    return m.monitor.undefined("a memref has the rank " + Twine(rank));
  const Layout &layout = m.layouts.descriptor(rank);
  cells.resize(layout.cells);
  // The last field may end before the padding does.
  for (const Layout::Field &field : layout.fields)
    if (!m.memory.load(*field.layout, value[1].advanced(field.byte), 1,
                       &cells[field.cell]))
      return false;
  return true;
}

bool Descriptor::write(Machine &m, ShapedType type, Cell *value) const {
  if (type.hasRank()) {
    llvm::copy(cells, value);
    return true;
  }
  // No register will point to the buffer itself.
  if (isa<TensorType>(type) && m.memory.isLive(aligned())) {
    Buffer &buffer = m.memory.bufferOf(aligned());
    if (buffer.storage == Storage::Tensor)
      buffer.storage = Storage::Global;
  }
  std::vector<uint64_t> key;
  for (Cell cell : cells)
    key.insert(key.end(), {uint64_t(cell.bits), cell.tag});
  auto [entry, isNew] = m.descriptors.try_emplace(std::move(key));
  Cell &stored = entry->second;
  const Layout &layout = m.layouts.descriptor(rank());
  if (isNew && (!m.memory.allocate(Storage::Global, layout.size,
                                   layout.alignment, stored) ||
                !m.memory.store(layout, stored, 1, cells.data())))
    return false;
  value[0] = {rank()};
  value[1] = stored;
  return true;
}

bool Descriptor::require(Monitor &monitor) const {
  return llvm::all_of(llvm::drop_begin(cells, Offset), [&](Cell cell) {
    return monitor.require(cell, "the shape of the memref");
  });
}

SmallVector<int64_t, 4> Descriptor::sizes() const {
  SmallVector<int64_t, 4> result;
  for (unsigned dim = 0; dim != rank(); ++dim)
    result.push_back(size(dim));
  return result;
}

uint64_t Descriptor::numElements() const {
  uint64_t count = 1;
  for (int64_t length : sizes())
    count =
        llvm::SaturatingMultiply<uint64_t>(count, std::max<int64_t>(length, 0));
  return count;
}

bool Descriptor::isContiguous() const {
  uint64_t expected = 1;
  for (unsigned dim = rank(); dim-- != 0; expected *= size(dim))
    if (size(dim) != 1 && uint64_t(stride(dim)) != expected)
      return false;
  return true;
}

Cell Descriptor::element(uint64_t index, uint64_t elementSize) const {
  uint64_t position = 0;
  for (unsigned dim = rank(); dim-- != 0; index /= size(dim))
    position += index % size(dim) * stride(dim);
  return first(elementSize).advanced(position * elementSize);
}

SmallVector<int64_t, 4> exec::rowMajorStrides(ArrayRef<int64_t> sizes) {
  SmallVector<int64_t, 4> strides(sizes.size(), 1);
  for (size_t dim = sizes.size(); dim-- > 1;)
    strides[dim - 1] = int64_t(uint64_t(strides[dim]) * sizes[dim]);
  return strides;
}

Descriptor exec::describe(ShapedType type, ArrayRef<int64_t> sizes) {
  SmallVector<int64_t, 4> strides = rowMajorStrides(sizes), stated;
  int64_t offset = 0;
  if (auto memref = dyn_cast<MemRefType>(type);
      memref && succeeded(memref.stridesAndOffset(stated, offset)))
    for (auto [stride, known] : llvm::zip_equal(strides, stated))
      if (ShapedType::isStatic(known))
        stride = known;
  return {Cell(), ShapedType::isStatic(offset) ? offset : 0, sizes, strides};
}

bool exec::allocateMemRef(Machine &m, Storage storage, const Layout &element,
                          uint64_t alignment, Descriptor &memref) {
  uint64_t extent = uint64_t(memref.offset()) + 1;
  for (unsigned dim = 0; dim != memref.rank(); ++dim) {
    if (memref.size(dim) < 0)
      return m.monitor.undefined("a buffer has the size " +
                                 Twine(memref.size(dim)));
    extent = llvm::SaturatingMultiplyAdd<uint64_t>(memref.size(dim) - 1,
                                                   memref.stride(dim), extent);
  }
  uint64_t count = memref.numElements();
  if (count != 0 && !memref.isContiguous())
    count = extent;
  else if (count != 0)
    count = std::max(count, extent);
  uint64_t bytes = llvm::SaturatingMultiply(count, element.size);
  if (bytes > uint64_t(llvm::maxIntN(m.layouts.index().width)))
    return m.monitor.undefined("the size of a buffer overflows");
  Cell pointer;
  if (!m.memory.allocate(storage, bytes, std::max(alignment, element.alignment),
                         pointer))
    return false;
  memref.cells[Descriptor::Allocated] = pointer;
  memref.cells[Descriptor::Aligned] = pointer;
  return true;
}

bool exec::copyElements(Machine &m, const Descriptor &source,
                        const Descriptor &target, uint64_t elementSize,
                        bool mayOverlap) {
  if (!source.require(m.monitor) || !target.require(m.monitor))
    return false;
  if (source.sizes() != target.sizes())
    return m.monitor.undefined("a copy between memrefs of different shapes");
  uint64_t count = source.numElements();
  // The last dimensions go in one piece, as far as neither has gaps in them.
  uint64_t run = 1;
  for (unsigned dim = source.rank(); dim-- != 0 && !mayOverlap && count != 0;
       run = llvm::SaturatingMultiply<uint64_t>(run, source.size(dim)))
    if (source.size(dim) != 1 && (uint64_t(source.stride(dim)) != run ||
                                  uint64_t(target.stride(dim)) != run))
      break;
  for (uint64_t i = 0; i < count; i += run)
    if (!m.monitor.spend(1 + source.rank()) ||
        !m.memory.copy(target.element(i, elementSize),
                       source.element(i, elementSize),
                       llvm::SaturatingMultiply(run, elementSize), run == 1))
      return false;
  return true;
}
