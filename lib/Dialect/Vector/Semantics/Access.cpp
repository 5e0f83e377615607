//===- Access.cpp - What the vector ops on memory mean --------------------===//

#include "Dialect/Vector/Semantics/Access.h"

#include "Dialect/Vector/Semantics/Rules.h"
#include "cairn/Execution/Tensors.h"

using namespace cairn;
using namespace cairn::exec;

using Position = ArrayRef<int64_t>;

void exec::compileVectorAccess(Compiler &c, Value vector, Value memref,
                               ArrayRef<Reg> indices, bool isStore,
                               std::optional<int64_t> alignment) {
  Operand whole = c.operand(vector);
  Reg start = c.subscript(memref, indices, /*isChecked=*/false);
  const Layout &element = c.layouts.of(elementTypeOrSelf(memref.type()));
  if (&element == whole.layout)
    return isStore ? c.store(whole, start, alignment)
                   : c.load(whole, start, alignment);
  ArrayRef<int64_t> shape = cast<VectorType>(vector.type()).shape();
  if (&element != &whole.layout->lane() ||
      shape.size() > std::max<size_t>(indices.size(), 1))
    return c.decline("an access to this memref by this vector");

  const Layout &row =
      c.layouts.array(element, shape.empty() ? 1 : shape.back());
  ArrayRef<int64_t> rowSizes = shape.empty() ? shape : shape.drop_back();
  Reg rowStrides = c.reg(memref) + Descriptor::FirstSize +
                   2 * Reg(indices.size()) - Reg(shape.size());
  c.act([=, &row, &element](Machine &m, Cell *r) {
    SmallVector<int64_t, 4> strides;
    for (Cell stride : ArrayRef(r + rowStrides, rowSizes.size()))
      strides.push_back(stride.bits);
    Descriptor rows(r[start], 0, rowSizes, strides);
    for (uint64_t i = 0, e = rows.numElements(); i != e; ++i) {
      Cell address = rows.element(i, element.size);
      Cell *cells = r + whole.reg + i * row.cells;
      uint64_t needed = i == 0 && alignment ? *alignment : element.alignment;
      if (!(isStore ? m.memory.store(row, address, needed, cells)
                    : m.memory.load(row, address, needed, cells)))
        return false;
    }
    return true;
  });
}

static void compileVectorLoad(Compiler &c, vector::LoadOp op) {
  compileVectorAccess(c, op.result(), op.base(), c.regs(op.indices()), false,
                      op.alignment());
}

static void compileVectorStore(Compiler &c, vector::StoreOp op) {
  compileVectorAccess(c, op.valueToStore(), op.base(), c.regs(op.indices()),
                      true, op.alignment());
}

//===----------------------------------------------------------------------===//
// Accesses lane by lane
//===----------------------------------------------------------------------===//

namespace {

/// What an op that may skip lanes has in common with the others.
struct LaneAccess {
  /// Says how many elements after the first one a lane lies. Clears `isSet` if
  /// it is not to be accessed. Returns whether the run goes on.
  using Locator =
      std::function<bool(Machine &, const Cell *, const Descriptor &, Position,
                         int64_t &offset, bool &isSet)>;

  Operation *op;
  Value base;
  ValueRange indices;
  /// Null for a read, which gives the result of `op`.
  Value stored;
  /// For a read: a vector or a scalar that fills the lanes that are not set.
  Value filler;
  /// What the op promises, if it accesses any lane: of the address at
  /// `indices`, or with `alignsEachLane`, of each address that is accessed.
  std::optional<int64_t> alignment;
  bool alignsEachLane = false;

  void compile(Compiler &c, ArrayRef<int64_t> shape, Locator locate) const;
};

} // namespace

void LaneAccess::compile(Compiler &c, ArrayRef<int64_t> shape,
                         Locator locate) const {
  Value shaped = base, vector = stored ? stored : op->result();
  if (stored && op->numResults() != 0)
    takeForUpdate(c, base, shaped = op->result());
  // Each access moves one element, which may be several lanes.
  const Layout &element = c.layouts.of(elementTypeOrSelf(base.type()));
  if (uint64_t(llvm::product_of(shape)) * element.cells !=
          c.layoutOf(vector).cells ||
      &element.lane() != &c.layoutOf(vector).lane())
    return c.decline("an access whose lanes are not the elements of its base");
  c.act([=, &element, isStore = bool(stored), lanes = c.reg(vector),
         fillerReg = filler ? c.reg(filler) : 0,
         fillsByLane = filler && filler.type() == vector.type(),
         reg = c.reg(shaped), starts = c.regs(indices), promised = alignment,
         alignsEachLane = alignsEachLane,
         locate = std::move(locate)](Machine &m, Cell *r) {
    Descriptor whole(r + reg, starts.size());
    SmallVector<int64_t, 4> first;
    if (!whole.require(m.monitor) || !readIndices(m, r, starts, first))
      return false;
    uint64_t start = 0;
    // No buffer is that large, but the address could wrap back into this one.
    bool isFarOutside = false;
    for (auto [dim, index] : llvm::enumerate(first)) {
      start += uint64_t(index) * whole.stride(dim);
      isFarOutside |= !llvm::isInt<48>(index);
    }
    Cell origin = whole.first(element.size).advanced(start * element.size);
    uint64_t needed = promised ? 1 : element.alignment;
    return runForEachPosition(m, shape, [&](Position position) {
      int64_t offset = 0,
              cell = vector::linearize(position, shape) * Reg(element.cells);
      bool isSet = true;
      if (!locate(m, r, whole, position, offset, isSet))
        return false;
      if (isSet && isFarOutside)
        return m.monitor.undefined("out of bounds: an index is far outside "
                                   "the buffer");
      Cell address = origin.advanced(uint64_t(offset) * element.size);
      if (isSet)
        return (isStore
                    ? m.memory.store(element, address, needed, r + lanes + cell)
                    : m.memory.load(element, address, needed,
                                    r + lanes + cell)) &&
               (!promised || m.memory.assumeAligned(
                                 alignsEachLane ? address : origin, *promised));
      if (!isStore)
        std::copy_n(r + fillerReg + (fillsByLane ? cell : 0), element.cells,
                    r + lanes + cell);
      return true;
    });
  });
}

template <typename OpT>
static LaneAccess laneAccessOf(OpT op, ValueRange indices) {
  LaneAccess access = {op, op.base(), indices};
  if constexpr (requires { op.passThru(); })
    access.filler = op.passThru();
  else
    access.stored = op.valueToStore();
  // The elements of a tensor have no addresses.
  if (isa<MemRefType>(op.base().type()))
    access.alignment = op.alignment();
  access.alignsEachLane = requires { op.offsets(); };
  return access;
}

/// If `IsPacked`, the lanes that are set lie next to each other in memory.
template <typename OpT, bool IsPacked>
static void compileMaskedAccess(Compiler &c, OpT op) {
  Lanes mask(c, op.mask());
  if (mask.shape.size() > std::max<size_t>(op.indices().size(), 1))
    return c.decline("an access with more dimensions than its memref");
  laneAccessOf(op, op.indices())
      .compile(c, mask.shape,
               [mask, numSet = int64_t(0)](
                   Machine &m, const Cell *r, const Descriptor &whole,
                   Position position, int64_t &offset, bool &isSet) mutable {
                 if (mask.at(position) == mask.first)
                   numSet = 0;
                 offset = IsPacked ? numSet : position.back();
                 for (size_t i = 2; !IsPacked && i <= position.size(); ++i)
                   offset +=
                       position.end()[-i] * whole.stride(whole.rank() - i);
                 bool goesOn = applyMask(m, r, mask, position, isSet);
                 numSet += isSet;
                 return goesOn;
               });
}

template <typename OpT>
static void compileScattered(Compiler &c, OpT op) {
  Lanes offsets(c, op.indices());
  laneAccessOf(op, op.offsets())
      .compile(
          c, offsets.shape,
          [offsets, mask = Lanes(c, op.mask()), outer = outerMaskOf(c, op)](
              Machine &m, const Cell *r, const Descriptor &, Position position,
              int64_t &offset, bool &isSet) {
            const Cell &index = r[offsets.at(position)];
            offset = index.bits;
            return applyMask(m, r, mask, position, isSet) &&
                   applyMask(m, r, outer, position, isSet) &&
                   (!isSet || m.monitor.require(index, "an offset"));
          });
}

static void compileTransfer(Compiler &c, Operation *operation) {
  vector::TransferOp op(operation);
  LaneAccess access = {op, op.base(), op.indices()};
  if (op.isRead())
    access.filler = vector::TransferReadOp(operation).padding();
  else
    access.stored = op.vector();
  std::optional<Lanes> mask;
  if (op.mask())
    mask.emplace(c, op.mask());
  access.compile(
      c, op.vectorType().shape().take_front(op.inBoundsAttr().size()),
      [op, mask, outer = outerMaskOf(c, op), starts = c.regs(op.indices())](
          Machine &m, const Cell *r, const Descriptor &whole, Position position,
          int64_t &offset, bool &isSet) {
        SmallVector<int64_t, 4> element, inMask(position.size(), 0);
        for (Reg start : starts)
          element.push_back(r[start].bits);
        for (auto [dim, index] : llvm::enumerate(position)) {
          std::optional<unsigned> along = op.baseDimOf(dim);
          if (!along)
            continue;
          inMask[op.maskDimOf(dim)] = index;
          offset += index * whole.stride(*along);
          element[*along] = int64_t(uint64_t(element[*along]) + index);
          isSet &= op.isInBounds(dim) || element[*along] < whole.size(*along);
        }
        if (!applyMask(m, r, mask, inMask, isSet) ||
            !applyMask(m, r, outer, inMask, isSet))
          return false;
        // In a memref, a row may run on into the next. A tensor has no layout.
        for (auto [dim, index] : llvm::enumerate(element))
          if (isSet && isa<TensorType>(op.baseType()) &&
              (index < 0 || index >= whole.size(dim)))
            return m.monitor.undefined("a transfer leaves dimension " +
                                       Twine(dim) + " of its tensor");
        return true;
      });
}

static void compileTypeCast(Compiler &c, vector::TypeCastOp op) {
  Descriptor view = describe(op.type(), op.type().shape());
  Reg dest = c.reg(op.result());
  c.move(dest, c.constant(view.cells), view.cells.size());
  c.move(dest, c.reg(op.memref()), Descriptor::Offset);
}

void exec::attachVectorAccessRules(InterfaceTable &table) {
  attachRule(table, compileVectorLoad);
  attachRule(table, compileVectorStore);
  attachRule(table, compileMaskedAccess<vector::MaskedLoadOp, false>);
  attachRule(table, compileMaskedAccess<vector::MaskedStoreOp, false>);
  attachRule(table, compileMaskedAccess<vector::ExpandLoadOp, true>);
  attachRule(table, compileMaskedAccess<vector::CompressStoreOp, true>);
  attachRule(table, compileScattered<vector::GatherOp>);
  attachRule(table, compileScattered<vector::ScatterOp>);
  attachRule<vector::TransferReadOp, vector::TransferWriteOp>(table,
                                                              compileTransfer);
  attachRule(table, compileTypeCast);
}
