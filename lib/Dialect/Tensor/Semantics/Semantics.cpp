//===- Semantics.cpp - What the tensor ops mean ---------------------------===//

#include "Dialect/SCF/IR/Utils.h"
#include "Dialect/Tensor/IR/Utils.h"
#include "Dialect/Utils/Reassociation.h"
#include "cairn/Execution/SharedRules.h"
#include "cairn/Execution/Tensors.h"

using namespace cairn;
using namespace cairn::exec;
using namespace cairn::tensor;

using Sizes = SmallVector<int64_t, 4>;

static const Layout &elementLayoutOf(Compiler &c, Value tensor) {
  return c.layouts.of(elementTypeOrSelf(tensor.type()));
}

//===----------------------------------------------------------------------===//
// Making tensors
//===----------------------------------------------------------------------===//

/// Gives each element of `result` what `compute` emits, given its indices.
static void computeElements(Compiler &c, Value result, ArrayRef<Reg> sizes,
                            function_ref<Reg(ArrayRef<Reg>)> compute) {
  allocateTensor(c, result, sizes);
  LoopNest nest = {sizesOf(c, result)};
  nest.accesses.push_back({result,
                           AffineMap::identity(result.context(), sizes.size()),
                           /*isRead=*/false});
  nest.numWritten = 1;
  compileLoopNest(c, nest, [&](ArrayRef<Reg> indices, ArrayRef<Reg>) {
    return Regs{compute(indices)};
  });
}

static void compileEmpty(Compiler &c, EmptyOp op) {
  allocateTensor(c, op.result(),
                 c.mixedList(op.type().shape(), op.dynamicSizes()));
}

static void compileSplat(Compiler &c, SplatOp op) {
  computeElements(c, op.result(),
                  c.mixedList(op.type().shape(), op.dynamicSizes()),
                  [&](ArrayRef<Reg>) { return c.reg(op.input()); });
}

static void compileFromElements(Compiler &c, FromElementsOp op) {
  allocateTensor(c, op.result(), c.mixedList(op.type().shape(), {}));
  const Layout &element = elementLayoutOf(c, op.result());
  for (auto [number, value] : llvm::enumerate(op.elements()))
    c.store(c.operand(value),
            c.advance(c.reg(op.result()) + Descriptor::Aligned,
                      c.indexConstant(int64_t(number)), element.size));
}

static void compileGenerate(Compiler &c, GenerateOp op) {
  if (c.layoutOf(op.result()).isUnknown)
    return c.decline("a tensor of this type");
  computeElements(
      c, op.result(), c.mixedList(op.type().shape(), op.dynamicSizes()),
      [&](ArrayRef<Reg> indices) {
        Reg element = c.temporary(elementLayoutOf(c, op.result()).cells);
        c.bind(op.body().arguments(), indices);
        c.inlineRegion(op.body(), element);
        return element;
      });
}

static void compilePad(Compiler &c, PadOp op) {
  if (c.layoutOf(op.source()).isUnknown || c.layoutOf(op.result()).isUnknown)
    return c.decline("a tensor of this type");
  Regs low = c.mixedList(op.staticLow(), op.low());
  Regs high = c.mixedList(op.staticHigh(), op.high());
  Regs inner = sizesOf(c, op.source()), sizes;
  c.act([low, high](Machine &m, Cell *r) {
    for (Reg amount : llvm::concat<const Reg>(low, high)) {
      if (r[amount].bits < 0)
        return m.monitor.undefined("a tensor is padded by a negative amount");
      // The sum of the amounts could wrap around to a size that looks right.
      if (!llvm::isInt<48>(r[amount].bits))
        return m.monitor.undefined(
            "a padded tensor is too large for any memory");
    }
    return true;
  });
  for (auto [size, before, after] : llvm::zip_equal(inner, low, high))
    sizes.push_back(
        c.onIndices(Fn::Add, c.onIndices(Fn::Add, size, before), after));
  const Layout &layout = elementLayoutOf(c, op.result());
  computeElements(c, op.result(), sizes, [&](ArrayRef<Reg> indices) {
    Reg element = c.temporary(layout.cells);
    Label border = c.makeLabel(), end = c.makeLabel();
    Regs shifted;
    for (auto [index, before, size] : llvm::zip_equal(indices, low, inner)) {
      shifted.push_back(c.onIndices(Fn::Sub, index, before));
      c.jumpUnless(c.compareIndices(AsUnsigned | Less, shifted.back(), size),
                   border);
    }
    c.load({element, &layout}, c.subscript(op.source(), shifted));
    c.jump(end);
    c.place(border);
    c.bind(op.body().arguments(), indices);
    c.inlineRegion(op.body(), element);
    c.place(end);
    return element;
  });
}

//===----------------------------------------------------------------------===//
// Queries and elements
//===----------------------------------------------------------------------===//

static void compileDim(Compiler &c, DimOp op) {
  c.act([type = cast<ShapedType>(op.source().type()),
         source = c.reg(op.source()), index = c.reg(op.index()),
         dest = c.reg(op.result())](Machine &m, Cell *r) {
    Descriptor tensor;
    if (!m.monitor.require(r[index], "the dimension") ||
        !tensor.read(m, type, r + source))
      return false;
    if (uint64_t(r[index].bits) >= tensor.rank())
      return m.monitor.undefined("a tensor of rank " + Twine(tensor.rank()) +
                                 " has no dimension " + Twine(r[index].bits));
    r[dest] = tensor.cells[Descriptor::FirstSize + r[index].bits];
    return true;
  });
}

static void compileRank(Compiler &c, RankOp op) {
  auto type = cast<ShapedType>(op.tensor().type());
  c.bind(op.result(),
         type.hasRank() ? c.indexConstant(type.rank()) : c.reg(op.tensor()));
}

static void compileExtract(Compiler &c, ExtractOp op) {
  c.load(c.operand(op.result()),
         c.subscript(op.tensor(), c.regs(op.indices())));
}

static void compileInsert(Compiler &c, InsertOp op) {
  takeForUpdate(c, op.dest(), op.result());
  c.store(c.operand(op.scalar()),
          c.subscript(op.result(), c.regs(op.indices())));
}

//===----------------------------------------------------------------------===//
// Slices
//===----------------------------------------------------------------------===//

/// Makes `part` a view of some elements of `whole`.
static bool viewSlice(Machine &m, const Descriptor &whole,
                      ArrayRef<int64_t> offsets, ArrayRef<int64_t> sizes,
                      ArrayRef<int64_t> steps, Descriptor &part) {
  if (!whole.require(m.monitor))
    return false;
  int64_t start = whole.offset();
  Sizes strides;
  for (auto [dim, offset, size, step] :
       llvm::enumerate(offsets, sizes, steps)) {
    int64_t last = addStatic(offset, mulStatic(size - (size > 0), step));
    if (size < 0 || offset < 0 || last < 0 ||
        std::max(offset, last) > whole.size(dim) - (size > 0))
      return m.monitor.undefined("a slice leaves dimension " + Twine(dim) +
                                 " of its tensor");
    start += offset * whole.stride(dim);
    strides.push_back(size > 1 ? step * whole.stride(dim) : 1);
  }
  part = Descriptor(whole.aligned(), start, sizes, strides);
  return true;
}

/// The same elements in the same order, for a tensor in another shape.
static Descriptor withSizes(const Descriptor &tensor, ArrayRef<int64_t> sizes) {
  return {tensor.aligned(), tensor.offset(), sizes, rowMajorStrides(sizes)};
}

/// Copies between `part` and the slice of `whole` that `op` gives.
template <typename OpT>
static void copySlice(Compiler &c, OpT op, Value whole, Value part) {
  constexpr bool isExtract = std::is_same_v<OpT, ExtractSliceOp>;
  c.act([offsetRegs = c.mixedList(op.staticOffsets(), op.offsets()),
         sizeRegs = c.mixedList(op.staticSizes(), op.sizes()),
         stepRegs = c.mixedList(op.staticStrides(), op.strides()),
         dropped = droppedDims(op), type = cast<ShapedType>(part.type()),
         size = elementLayoutOf(c, part).size, wholeReg = c.reg(whole),
         partReg = c.reg(part)](Machine &m, Cell *r) {
    Sizes offsets, sizes, steps;
    Descriptor slice, other(r + partReg, type.rank());
    if (!readIndices(m, r, offsetRegs, offsets) ||
        !readIndices(m, r, sizeRegs, sizes) ||
        !readIndices(m, r, stepRegs, steps) ||
        !viewSlice(m, {r + wholeReg, unsigned(sizes.size())}, offsets, sizes,
                   steps, slice))
      return false;
    Sizes kept = dropEntries(sizes, dropped);
    if (isExtract)
      return createTensor(m, type, kept, other, r + partReg) &&
             copyElements(m, slice, withSizes(other, sizes), size, false);
    if (other.sizes() != kept)
      return m.monitor.undefined("a tensor does not have the sizes of the "
                                 "slice that it is inserted as");
    return copyElements(m, withSizes(other, sizes), slice, size, false);
  });
}

static void compileExtractSlice(Compiler &c, ExtractSliceOp op) {
  copySlice(c, op, op.source(), op.result());
}

static void compileInsertSlice(Compiler &c, InsertSliceOp op) {
  takeForUpdate(c, op.dest(), op.result());
  copySlice(c, op, op.result(), op.source());
}

static void compileParallelInsert(Compiler &c, ParallelInsertSliceOp op) {
  auto loop = cast<scf::ForallOp>(op->parentOp()->parentOp());
  size_t position = op.dest().index() - scf::inductionVars(loop).size();
  copySlice(c, op, loop->result(position), op.source());
}

static void compileConcat(Compiler &c, ConcatOp op) {
  Regs sizes = sizesOf(c, op.inputs().front());
  for (Value input : op.inputs().drop_front())
    sizes[op.dim()] =
        c.onIndices(Fn::Add, sizes[op.dim()], sizesOf(c, input)[op.dim()]);
  allocateTensor(c, op.result(), sizes);
  c.act([inputs = c.regs(op.inputs()), dest = c.reg(op.result()),
         dim = op.dim(), rank = op.type().rank(),
         size = elementLayoutOf(c, op.result()).size](Machine &m, Cell *r) {
    Descriptor whole(r + dest, rank), slice;
    Sizes offsets(rank, 0), steps(rank, 1), sizes = whole.sizes();
    for (Reg reg : inputs) {
      Descriptor input(r + reg, rank);
      sizes[dim] = input.size(dim);
      if (!viewSlice(m, whole, offsets, sizes, steps, slice) ||
          !copyElements(m, input, slice, size, false))
        return false;
      offsets[dim] += sizes[dim];
    }
    return true;
  });
}

/// Copies between the slices of `whole` that `coordinates` selects, and
/// `parts`.
static void copySelectedSlices(Compiler &c, Value whole, Value coordinates,
                               ArrayRef<int64_t> dims, Value parts,
                               bool isGather) {
  c.act([=, wholeReg = c.reg(whole), listReg = c.reg(coordinates),
         partsReg = c.reg(parts), size = elementLayoutOf(c, whole).size,
         &number = elementLayoutOf(c, coordinates)](Machine &m, Cell *r) {
    auto rankOf = [](Value v) { return cast<ShapedType>(v.type()).rank(); };
    Descriptor all(r + wholeReg, rankOf(whole));
    Descriptor list(r + listReg, rankOf(coordinates)), slice;
    Descriptor flat(r + partsReg, rankOf(parts));
    Sizes offsets(all.rank(), 0), steps(all.rank(), 1), sizes = all.sizes();
    for (int64_t dim : dims)
      sizes[dim] = 1;
    Sizes shape = list.sizes();
    shape.pop_back();
    bool isReduced = rankOf(parts) != shape.size() + sizes.size();
    for (auto [dim, length] : llvm::enumerate(sizes))
      if (!isReduced || !llvm::is_contained(dims, int64_t(dim)))
        shape.push_back(length);
    if (isGather && !createTensor(m, cast<ShapedType>(parts.type()), shape,
                                  flat, r + partsReg))
      return false;
    if (flat.sizes() != shape)
      return m.monitor.undefined("a tensor does not have the scattered shape");
    Descriptor part = withSizes(flat, sizes);
    SmallVector<Cell, 2> cells(number.cells);
    for (uint64_t i = 0, e = list.numElements(); i != e;) {
      for (int64_t dim : dims) {
        if (!m.memory.load(number, list.element(i++, number.size), 1,
                           cells.data()) ||
            !m.monitor.require(cells[0], "a coordinate"))
          return false;
        offsets[dim] = cells[0].bits;
      }
      if (!viewSlice(m, all, offsets, sizes, steps, slice) ||
          !copyElements(m, isGather ? slice : part, isGather ? part : slice,
                        size, false))
        return false;
      part.cells[Descriptor::Offset].bits += int64_t(part.numElements());
    }
    return true;
  });
}

static void compileGather(Compiler &c, GatherOp op) {
  copySelectedSlices(c, op.source(), op.indices(), op.gatherDims(), op.result(),
                     /*isGather=*/true);
}

static void compileScatter(Compiler &c, ScatterOp op) {
  takeForUpdate(c, op.dest(), op.result());
  copySelectedSlices(c, op.result(), op.indices(), op.scatterDims(),
                     op.source(),
                     /*isGather=*/false);
}

//===----------------------------------------------------------------------===//
// Other shapes and types
//===----------------------------------------------------------------------===//

/// Works out new sizes, given the registers and the old sizes.
using Resizer = std::function<bool(Machine &, const Cell *, Sizes &)>;

/// The result of `op` shares the buffer of its first operand.
static void compileReshaping(Compiler &c, Operation *op, Resizer resize) {
  Value source = op->operand(0), result = op->result();
  c.share(source);
  c.act([from = cast<ShapedType>(source.type()), reg = c.reg(source),
         to = cast<ShapedType>(result.type()), dest = c.reg(result),
         resize = std::move(resize)](Machine &m, Cell *r) {
    Descriptor tensor;
    if (!tensor.read(m, from, r + reg) || !tensor.require(m.monitor))
      return false;
    Sizes sizes = tensor.sizes();
    if (!resize(m, r, sizes) || !requireShape(m, to, sizes))
      return false;
    Descriptor reshaped = withSizes(tensor, sizes);
    if (reshaped.numElements() != tensor.numElements())
      return m.monitor.undefined("a reshape changes the number of elements");
    return reshaped.write(m, to, r + dest);
  });
}

static void compileCast(Compiler &c, Operation *op) {
  compileReshaping(c, op,
                   [](Machine &, const Cell *, Sizes &) { return true; });
}

static void compileCollapse(Compiler &c, CollapseShapeOp op) {
  compileReshaping(c, op,
                   [groups = groupsOf(op.reassociation())](
                       Machine &, const Cell *, Sizes &sizes) {
                     sizes = collapseShape(sizes, groups);
                     return true;
                   });
}

static void compileExpand(Compiler &c, ExpandShapeOp op) {
  MixedList list = outputSizes(op);
  compileReshaping(
      c, op,
      [regs = c.mixedList(list.integers, list.values),
       groups = groupsOf(op.reassociation())](Machine &m, const Cell *r,
                                              Sizes &sizes) {
        Sizes old = std::exchange(sizes, {});
        return readIndices(m, r, regs, sizes) &&
               (collapseShape(sizes, groups) == old ||
                m.monitor.undefined("the sizes of a group do not multiply to "
                                    "that of its dimension"));
      });
}

static void compileReshape(Compiler &c, ReshapeOp op) {
  compileReshaping(
      c, op,
      [reg = c.reg(op.shape()), &number = elementLayoutOf(c, op.shape())](
          Machine &m, const Cell *r, Sizes &sizes) {
        Descriptor shape(r + reg, 1);
        SmallVector<Cell, 2> cells(number.cells);
        sizes.clear();
        for (uint64_t i = 0, e = shape.numElements(); i != e; ++i) {
          if (!m.memory.load(number, shape.element(i, number.size), 1,
                             cells.data()) ||
              !m.monitor.require(cells[0], "a size"))
            return false;
          sizes.push_back(cells[0].bits);
        }
        return true;
      });
}

namespace cairn {
void attachTensorSemantics(InterfaceTable &table) {
  attachRule(table, compileEmpty);
  attachRule(table, compileSplat);
  attachRule(table, compileFromElements);
  attachRule(table, compileGenerate);
  attachRule(table, compilePad);
  attachRule(table, compileDim);
  attachRule(table, compileRank);
  attachRule(table, compileExtract);
  attachRule(table, compileInsert);
  attachRule(table, compileExtractSlice);
  attachRule(table, compileInsertSlice);
  attachRule(table, compileParallelInsert);
  attachRule(table, compileConcat);
  attachRule(table, compileGather);
  attachRule(table, compileScatter);
  attachRule<tensor::CastOp, tensor::BitcastOp>(table, compileCast);
  attachRule(table, compileCollapse);
  attachRule(table, compileExpand);
  attachRule(table, compileReshape);
}
} // namespace cairn
