//===- Descriptor.h - A memref at run time --------------------------------===//

#ifndef CAIRN_EXECUTION_DESCRIPTOR_H
#define CAIRN_EXECUTION_DESCRIPTOR_H

#include "cairn/Execution/Machine.h"

namespace cairn::exec {

/// The cells of a ranked memref: two pointers, the offset, the sizes and the
/// strides. An unranked one is its rank and a pointer to those, in memory.
/// A tensor has the same cells, and its elements lie in row-major order.
class Descriptor {
public:
  enum Field : uint8_t { Allocated, Aligned, Offset, FirstSize };

  Descriptor() = default;
  Descriptor(const Cell *cells, unsigned rank)
      : cells(cells, cells + FirstSize + 2 * size_t(rank)) {}
  Descriptor(Cell pointer, int64_t offset, ArrayRef<int64_t> sizes,
             ArrayRef<int64_t> strides);

  /// From the cells of a value of `type`, ranked or not.
  bool read(Machine &machine, ShapedType type, const Cell *value);
  bool readUnranked(Machine &machine, const Cell *value);
  /// The reverse. What an unranked memref points to lasts for the whole run.
  bool write(Machine &machine, ShapedType type, Cell *value) const;

  /// Checks that the numbers can be used.
  bool require(Monitor &monitor) const;

  unsigned rank() const { return (cells.size() - FirstSize) / 2; }
  Cell aligned() const { return cells[Aligned]; }
  int64_t offset() const { return cells[Offset].bits; }
  int64_t size(unsigned dim) const { return cells[FirstSize + dim].bits; }
  int64_t stride(unsigned dim) const { return size(rank() + dim); }
  SmallVector<int64_t, 4> sizes() const;
  /// Saturates. Zero if a size is negative.
  uint64_t numElements() const;
  bool isContiguous() const;

  Cell first(uint64_t elementSize) const {
    return aligned().advanced(offset() * elementSize);
  }
  /// The element that is number `index` in row-major order.
  Cell element(uint64_t index, uint64_t elementSize) const;

  SmallVector<Cell, 11> cells;
};

/// The strides that leave no gaps.
SmallVector<int64_t, 4> rowMajorStrides(ArrayRef<int64_t> sizes);

/// Copies each element, in row-major order.
bool copyElements(Machine &machine, const Descriptor &source,
                  const Descriptor &target, uint64_t elementSize,
                  bool mayOverlap);

/// Makes a buffer with room for all of a memref that has these numbers.
bool allocateMemRef(Machine &machine, Storage storage, const Layout &element,
                    uint64_t alignment, Descriptor &descriptor);

/// A memref with no pointers yet, in the layout of `type`. What that leaves
/// open is as in row-major order.
Descriptor describe(ShapedType type, ArrayRef<int64_t> sizes);

} // namespace cairn::exec

#endif // CAIRN_EXECUTION_DESCRIPTOR_H
