//===- Views.cpp - Ops on the descriptor of a memref ----------------------===//
//
// A view may be moved to where it would not have run, so one that breaks its
// rules is not undefined in itself: it has a poison pointer, which any access
// through it reports.
//
//===----------------------------------------------------------------------===//

#include "Dialect/MemRef/IR/Arenas.h"
#include "Dialect/MemRef/IR/Shapes.h"
#include "Dialect/MemRef/Semantics/Rules.h"

using namespace cairn;
using namespace cairn::exec;

namespace {

/// The registers of the fields of a ranked memref.
struct View {
  static View of(Compiler &c, Value memref) {
    return at(c.reg(memref), Reg(cast<MemRefType>(memref.type()).rank()));
  }

  static View at(Reg first, Reg rank) {
    View view = {first, first + Descriptor::Aligned,
                 first + Descriptor::Offset};
    for (Reg dim = 0; dim != rank; ++dim) {
      view.sizes.push_back(first + Descriptor::FirstSize + dim);
      view.strides.push_back(view.sizes.back() + rank);
    }
    return view;
  }

  /// The same pointers and offset, and no dimensions yet.
  View bare() const { return {allocated, aligned, offset}; }

  /// Poisons the pointer unless `holds`.
  void check(Compiler &c, std::function<bool(const Cell *)> holds) {
    Reg checked = c.temporary();
    c.act([holds, checked, pointer = aligned](Machine &m, Cell *r) {
      r[checked] = r[pointer];
      if (!holds(r) && r[pointer].isUsable())
        r[checked].tag = m.monitor.poison();
      return true;
    });
    aligned = checked;
  }

  void define(Compiler &c, Value result) const;

  Reg allocated, aligned, offset;
  Regs sizes, strides;
};

} // namespace

/// The offset, sizes and strides that a type states.
static SmallVector<int64_t> statedNumbers(MemRefType type) {
  memref::Strides layout = *memref::Strides::of(type);
  SmallVector<int64_t> numbers = {layout.offset};
  llvm::append_range(numbers, type.shape());
  llvm::append_range(numbers, layout.strides);
  return numbers;
}

/// What the type states wins, as it does in a lowering.
void View::define(Compiler &c, Value result) const {
  Regs fields = {allocated, aligned, offset};
  fields.append(sizes);
  fields.append(strides);
  for (auto [field, stated] :
       llvm::zip_equal(llvm::drop_begin(fields, Descriptor::Offset),
                       statedNumbers(cast<MemRefType>(result.type()))))
    if (ShapedType::isStatic(stated))
      field = c.indexConstant(stated);
  c.bind(result, c.gather(ArrayRef(fields)));
}

/// The stride of each size, if the last has `innermost` and there are no gaps.
static Regs stridesFrom(Compiler &c, ArrayRef<Reg> sizes, Reg innermost) {
  Regs strides(sizes.size(), innermost);
  for (size_t dim = sizes.size(); dim-- > 1;)
    strides[dim - 1] = c.onIndices(Fn::Mul, strides[dim], sizes[dim]);
  return strides;
}

/// Runs `use` on the descriptor of a memref, ranked or not.
static void
withDescriptor(Compiler &c, Value memref,
               std::function<bool(Machine &, Cell *, Descriptor &)> use) {
  c.act([use, type = cast<BaseMemRefType>(memref.type()),
         source = c.reg(memref)](Machine &m, Cell *r) {
    Descriptor descriptor;
    return descriptor.read(m, type, r + source) && use(m, r, descriptor);
  });
}

Reg exec::pointersOf(Compiler &c, Value memref) {
  if (isa<MemRefType>(memref.type()))
    return c.reg(memref);
  Reg dest = c.temporary(2);
  withDescriptor(c, memref, [dest](Machine &, Cell *r, Descriptor &source) {
    std::copy_n(source.cells.begin(), 2, r + dest);
    return true;
  });
  return dest;
}

/// Gives a memref the numbers that a type states. Returns whether those reach
/// the same elements.
static bool conform(Descriptor &memref, ArrayRef<int64_t> stated) {
  size_t count = memref.cells.size() - Descriptor::Offset, rank = memref.rank();
  bool agrees = count == stated.size(), isEmpty = memref.numElements() == 0;
  memref.cells.resize(Descriptor::Offset + stated.size());
  for (auto [i, number] : llvm::enumerate(stated)) {
    Cell &field = memref.cells[Descriptor::Offset + i];
    if (ShapedType::isDynamic(number))
      continue;
    bool isSize = i != 0 && i <= rank;
    agrees =
        agrees &&
        (field.bits == number ||
         (!isSize && (isEmpty || (i != 0 && memref.size(i - rank - 1) == 1))));
    field = {number};
  }
  return agrees;
}

static void compileCast(Compiler &c, Operation *op) {
  Value source = op->operand(0);
  auto type = cast<BaseMemRefType>(op->result().type());
  if (!type.hasRank() && !isa<MemRefType>(source.type()))
    return c.bind(op->result(), c.reg(source));
  SmallVector<int64_t> stated;
  if (type.hasRank())
    stated = statedNumbers(cast<MemRefType>(type));
  withDescriptor(
      c, source,
      [=, dest = c.reg(op->result())](Machine &m, Cell *r, Descriptor &memref) {
        // Lowered code reads as many fields as it expects, whatever is there.
        m.monitor.outcome.variation.control |=
            type.hasRank() && type.rank() != memref.rank();
        if (type.hasRank() && !conform(memref, stated) &&
            memref.aligned().isUsable())
          memref.cells[Descriptor::Aligned].tag = m.monitor.poison();
        return memref.write(m, type, r + dest);
      });
}

static void compileSubView(Compiler &c, memref::SubViewOp op) {
  View source = View::of(c, op.source()), view = source.bare();
  Regs starts = c.mixedList(op.staticOffsets(), op.offsets());
  Regs lengths = c.mixedList(op.staticSizes(), op.sizes());
  Regs steps = c.mixedList(op.staticStrides(), op.strides());
  llvm::SmallBitVector dropped(starts.size());
  if (op.type().rank() != starts.size())
    dropped = memref::droppedDims(op);
  for (auto [dim, stride] : llvm::enumerate(source.strides)) {
    view.offset = c.onIndices(Fn::Add, view.offset,
                              c.onIndices(Fn::Mul, starts[dim], stride));
    if (dropped[dim])
      continue;
    view.sizes.push_back(lengths[dim]);
    view.strides.push_back(c.onIndices(Fn::Mul, steps[dim], stride));
  }
  view.check(c, [=, sizes = source.sizes](const Cell *r) {
    bool isInside = true;
    for (auto [start, length, step, size] :
         llvm::zip_equal(starts, lengths, steps, sizes)) {
      if (r[length].bits == 0)
        return true;
      uint64_t first = r[start].bits, limit = r[size].bits;
      uint64_t last = first + (uint64_t(r[length].bits) - 1) * r[step].bits;
      isInside &= r[length].bits > 0 && first < limit && last < limit;
    }
    return isInside;
  });
  view.define(c, op.result());
}

static void compileReinterpretCast(Compiler &c, memref::ReinterpretCastOp op) {
  Reg pointers = pointersOf(c, op.source());
  View{pointers, pointers + Descriptor::Aligned,
       c.mixedList(op.staticOffsets(), op.offsets())[0],
       c.mixedList(op.staticSizes(), op.sizes()),
       c.mixedList(op.staticStrides(), op.strides())}
      .define(c, op.result());
}

static void compileView(Compiler &c, memref::ViewOp op) {
  View view = View::of(c, op.source());
  view.aligned = c.advance(view.aligned, c.reg(op.byteShift()), 1);
  if (auto bytes = op->attrOfType<IntegerAttr>(memref::plannedBytesName)) {
    Reg narrowed = c.temporary();
    c.act([narrowed, pointer = view.aligned,
           size = bytes.value().getLimitedValue()](Machine &m, Cell *r) {
      r[narrowed] = m.memory.narrow(r[pointer], size);
      return true;
    });
    view.aligned = narrowed;
  }
  view.sizes = c.mixedList(op.type().shape(), op.sizes());
  view.strides = stridesFrom(c, view.sizes, c.indexConstant(1));
  view.define(c, op.result());
}

static void compileTranspose(Compiler &c, memref::TransposeOp op) {
  View source = View::of(c, op.source()), view = source.bare();
  for (size_t dim = 0; dim != source.sizes.size(); ++dim) {
    view.sizes.push_back(source.sizes[op.permutation().dimPosition(dim)]);
    view.strides.push_back(source.strides[op.permutation().dimPosition(dim)]);
  }
  view.define(c, op.result());
}

static uint64_t productOf(const Cell *r, ArrayRef<Reg> sizes) {
  uint64_t product = 1;
  for (Reg size : sizes)
    product *= r[size].bits;
  return product;
}

static void compileExpand(Compiler &c, memref::ExpandShapeOp op) {
  View source = View::of(c, op.source()), view = source.bare();
  view.sizes = c.mixedList(op.staticOutputShape(), op.outputShape());
  DimGroups groups = groupsOf(op.reassociation());
  for (auto [group, stride] : llvm::zip(groups, source.strides))
    view.strides.append(stridesFrom(
        c, ArrayRef(view.sizes).slice(group.start, group.size), stride));
  view.strides.resize(view.sizes.size(), c.indexConstant(1));
  view.check(
      c, [groups, before = source.sizes, after = view.sizes](const Cell *r) {
        return llvm::all_of(llvm::zip(groups, before), [&](auto entry) {
          auto [group, size] = entry;
          return productOf(r, ArrayRef(after).slice(group.start, group.size)) ==
                 uint64_t(r[size].bits);
        });
      });
  view.define(c, op.result());
}

static void compileCollapse(Compiler &c, memref::CollapseShapeOp op) {
  DimGroups groups = groupsOf(op.reassociation());
  Reg dest = c.temporary(Descriptor::FirstSize + 2 * groups.size());
  withDescriptor(c, op.source(), [=](Machine &m, Cell *r, Descriptor &source) {
    Cell *sizes =
        std::copy_n(source.cells.begin(), Descriptor::FirstSize, r + dest);
    bool hasGaps = false;
    for (auto [index, group] : llvm::enumerate(groups)) {
      // The stride of a dimension with one element says nothing.
      uint64_t size = 1, stride = source.stride(group.start + group.size - 1);
      Tag tag = 0;
      for (unsigned dim = group.start + group.size; dim-- != group.start;) {
        if (source.size(dim) != 1 && size == 1)
          stride = source.stride(dim);
        hasGaps |= source.size(dim) != 1 &&
                   uint64_t(source.stride(dim)) != size * stride;
        size *= source.size(dim);
        tag = std::max(tag, source.cells[Descriptor::FirstSize + dim].tag);
      }
      sizes[index] = {int64_t(size), tag};
      sizes[groups.size() + index] = {int64_t(stride), tag};
    }
    if (hasGaps && source.numElements() != 0 && source.aligned().isUsable())
      r[dest + Descriptor::Aligned].tag = m.monitor.poison();
    return true;
  });
  View::at(dest, groups.size()).define(c, op.result());
}

static void compileReshape(Compiler &c, memref::ReshapeOp op) {
  auto type = cast<BaseMemRefType>(op.type());
  Reg pointers = pointersOf(c, op.source()), dest = c.reg(op.result());
  const Layout &entry = c.layouts.of(op.shapeType().elementType());
  withDescriptor(
      c, op.shape(), [=, &entry](Machine &m, Cell *r, Descriptor &shape) {
        if (!shape.require(m.monitor))
          return false;
        SmallVector<int64_t, 4> sizes;
        SmallVector<Cell, 1> size(entry.cells);
        for (uint64_t dim = 0; dim != shape.numElements(); ++dim) {
          if (type.hasRank() && !type.isDynamicDim(dim))
            size[0] = {type.dimSize(dim)};
          else if (!m.memory.load(entry, shape.element(dim, entry.size),
                                  entry.alignment, size.data()) ||
                   !m.monitor.require(size[0], "a size of the new shape"))
            return false;
          sizes.push_back(size[0].bits);
        }
        Descriptor result(r[pointers], 0, sizes, rowMajorStrides(sizes));
        result.cells[Descriptor::Aligned] = r[pointers + Descriptor::Aligned];
        return result.write(m, type, r + dest);
      });
}

static void compileDim(Compiler &c, memref::DimOp op) {
  Reg index = c.reg(op.index()), dest = c.reg(op.result());
  auto ranked = dyn_cast<MemRefType>(op.source().type());
  std::optional<int64_t> known = constantInt(op.index());
  if (ranked && known && uint64_t(*known) < ranked.rank())
    return c.move(dest, View::of(c, op.source()).sizes[*known]);
  withDescriptor(c, op.source(), [=](Machine &m, Cell *r, Descriptor &source) {
    if (!m.monitor.require(r[index], "the number of a dimension"))
      return false;
    if (uint64_t(r[index].bits) >= source.rank())
      return m.monitor.undefined(
          "out of bounds: dimension " + Twine(r[index].bits) +
          " of a memref of rank " + Twine(source.rank()));
    r[dest] = source.cells[Descriptor::FirstSize + r[index].bits];
    return true;
  });
}

static void compileRank(Compiler &c, memref::RankOp op) {
  auto ranked = dyn_cast<MemRefType>(op.memref().type());
  c.bind(op.result(),
         ranked ? c.indexConstant(ranked.rank()) : c.reg(op.memref()));
}

static void compileMetadata(Compiler &c, memref::ExtractStridedMetadataOp op) {
  View source = View::of(c, op.source());
  source.bare().define(c, op.baseBuffer());
  c.bind(op.offset(), source.offset);
  c.bind(op.sizes(), source.sizes);
  c.bind(op.strides(), source.strides);
}

static void compileAssumeAlignment(Compiler &c, memref::AssumeAlignmentOp op) {
  uint64_t size = c.layouts.of(elementTypeOrSelf(op.type())).size;
  withDescriptor(c, op.source(),
                 [size, alignment = op.alignment()](Machine &m, Cell *,
                                                    Descriptor &source) {
                   return m.memory.assumeAligned(source.first(size), alignment);
                 });
  c.bind(op.result(), c.reg(op.source()));
}

namespace {
/// Bytes that belong to one operand of a `memref.distinct_objects`.
struct OwnedBytes {
  Tag buffer;
  uint64_t start, end;
  size_t operand;
};
} // namespace

/// Of a view with gaps, only the first elements are listed, to bound the time.
static void listBytes(const Descriptor &view, uint64_t elementSize,
                      size_t operand, SmallVectorImpl<OwnedBytes> &list) {
  constexpr uint64_t maxScatteredElements = 4096;
  uint64_t count = view.numElements();
  if (count == 0 || elementSize == 0 || !view.aligned().hasOrigin())
    return;
  bool isContiguous = view.isContiguous();
  uint64_t length = isContiguous ? count * elementSize : elementSize;
  uint64_t runs = isContiguous ? 1 : std::min(count, maxScatteredElements);
  for (uint64_t run = 0; run != runs; ++run) {
    auto start = uint64_t(view.element(run, elementSize).bits);
    list.push_back({view.aligned().tag, start, start + length, operand});
  }
}

static void compileDistinctObjects(Compiler &c, memref::DistinctObjectsOp op) {
  SmallVector<std::pair<ShapedType, uint64_t>> types;
  for (Type type : op->operandTypes())
    types.emplace_back(cast<ShapedType>(type),
                       c.layouts.of(elementTypeOrSelf(type)).size);
  c.act([types, x = c.regs(op->operands())](Machine &m, Cell *r) {
    SmallVector<OwnedBytes> list;
    for (auto [operand, type] : llvm::enumerate(types)) {
      Descriptor view;
      if (!view.read(m, type.first, r + x[operand]))
        return false;
      listBytes(view, type.second, operand, list);
    }
    llvm::sort(list, [](const OwnedBytes &a, const OwnedBytes &b) {
      return std::tie(a.buffer, a.start, a.operand) <
             std::tie(b.buffer, b.start, b.operand);
    });
    for (auto [before, after] :
         llvm::zip(list, llvm::drop_begin(list, list.empty() ? 0 : 1)))
      if (before.buffer == after.buffer && before.operand != after.operand &&
          after.start < before.end)
        return m.monitor.undefined(
            "objects that are assumed to be distinct overlap");
    return true;
  });
  c.bind(op->results(), c.regs(op->operands()));
}

static void compileAlignedPointer(Compiler &c,
                                  memref::ExtractAlignedPointerAsIndexOp op) {
  Reg pointer = pointersOf(c, op->operand(0)) + Descriptor::Aligned;
  compileAddressAsNumber(c, {pointer, &c.layouts.pointer()}, op->result());
}

void exec::attachViewRules(InterfaceTable &table) {
  attachRule<memref::CastOp, memref::MemorySpaceCastOp>(table, compileCast);
  attachRule(table, compileSubView);
  attachRule(table, compileReinterpretCast);
  attachRule(table, compileView);
  attachRule(table, compileTranspose);
  attachRule(table, compileExpand);
  attachRule(table, compileCollapse);
  attachRule(table, compileReshape);
  attachRule(table, compileDim);
  attachRule(table, compileRank);
  attachRule(table, compileMetadata);
  attachRule(table, compileAssumeAlignment);
  attachRule(table, compileDistinctObjects);
  attachRule(table, compileAlignedPointer);
}
