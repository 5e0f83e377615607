//===- Layout.h - How a type lies in cells and in memory ------------------===//
//
// Sizes and alignments are those of the module's target, and a type lies as its
// lowered form does, so that lowered and unlowered code can share a buffer.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_EXECUTION_LAYOUT_H
#define CAIRN_EXECUTION_LAYOUT_H

#include "cairn/Execution/Cell.h"

#include <deque>
#include <memory>

namespace cairn {
class TargetInfo;
} // namespace cairn

namespace cairn::exec {

struct Layout {
  enum Kind : uint8_t {
    Integer,
    Float,
    Pointer,
    /// An array or a vector. One of higher rank is a sequence of its rows.
    Sequence,
    /// A struct, a complex number or the descriptor of a memref.
    Record,
    /// A type that can be passed on, in one cell, but not worked with.
    Opaque,
  };

  struct Field {
    const Layout *layout;
    uint64_t byte;
    uint64_t cell;
  };

  /// The most cells that a value in registers may have.
  static constexpr uint64_t maxCells = 1U << 20;

  bool isScalar() const { return kind <= Pointer; }
  /// What is left after all sequences: the lane of a vector.
  const Layout &lane() const { return element ? element->lane() : *this; }
  uint64_t numLanes() const { return cells / lane().cells; }
  /// Visits the scalars in the order of their cells.
  void forEachScalar(function_ref<void(const Layout &)> visit) const;

  Kind kind = Opaque;
  /// Whether it is opaque or has an opaque part.
  bool isUnknown = false;
  Type type;
  /// These three saturate. `size` includes padding, and `storedSize` is what an
  /// access touches.
  uint64_t cells = 1;
  uint64_t size = 0;
  uint64_t storedSize = 0;
  uint64_t alignment = 1;

  unsigned width = 0;
  const llvm::fltSemantics *semantics = nullptr;

  const Layout *element = nullptr;
  uint64_t count = 0;
  /// The bytes from one element to the next.
  uint64_t stride = 0;
  /// For a vector whose lanes are not whole bytes: the integer that it is
  /// stored as.
  const Layout *packedAs = nullptr;

  std::vector<Field> fields;
};

/// `type` if it is a memref or a tensor, whose cells are a descriptor of its
/// elements. Otherwise null.
inline ShapedType asDescribed(Type type) {
  return llvm::isa_and_present<BaseMemRefType, TensorType>(type)
             ? cast<ShapedType>(type)
             : ShapedType();
}

/// Makes each layout once.
class Layouts {
public:
  Layouts(Context &context, const TargetInfo &target);
  ~Layouts();

  const TargetInfo &target() const { return *machine; }

  const Layout &of(Type type);
  const Layout &index() { return of(IndexType::get(context)); }
  const Layout &integer(unsigned width) {
    return of(IntegerType::get(context, width));
  }
  const Layout &pointer();
  const Layout &array(const Layout &element, uint64_t count);
  /// Of a ranked memref.
  const Layout &descriptor(unsigned rank);

  const Layout &structOf(ArrayRef<Type> types);

  uint64_t cellsOf(ArrayRef<Type> types);

private:
  Layout compute(Type type);
  Layout computeRecord(ArrayRef<const Layout *> members,
                       bool isPacked = false) const;
  Layout computeVector(VectorType type);
  Layout computeDescriptor(ShapedType type);

  Context &context;
  std::unique_ptr<TargetInfo> machine;
  std::deque<Layout> storage;
  DenseMap<Type, const Layout *> byType;
  DenseMap<unsigned, const Layout *> byRank;
  DenseMap<std::pair<const Layout *, uint64_t>, const Layout *> arrays;
};

/// The widths of the scalars of these layouts, with zero for a pointer. Values
/// that agree in this can stand for each other.
SmallVector<unsigned, 16> scalarWidths(ArrayRef<const Layout *> layouts);

/// Reads the bits of a scalar or a 1-D vector as another of the same size.
void repack(const Layout &from, const Cell *source, const Layout &to,
            Cell *dest);

bool isNaN(const Layout &scalar, const Cell *cells);

} // namespace cairn::exec

#endif // CAIRN_EXECUTION_LAYOUT_H
