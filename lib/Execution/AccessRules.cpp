//===- AccessRules.cpp - Ops that read and write a memref -----------------===//

#include "Execution/Compiler/Compiler.h"
#include "Execution/Machine/Descriptor.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Dialect/Vector/Ops.h"

using namespace cairn;
using namespace cairn::exec;

template <typename OpT>
static Reg addressOf(Compiler &c, OpT op) {
  return c.subscript(op.memref(), c.regs(op.indices()));
}

static void compileLoad(Compiler &c, memref::LoadOp op) {
  c.load(c.operand(op.result()), addressOf(c, op), op.alignment());
}

static void compileStore(Compiler &c, memref::StoreOp op) {
  c.store(c.operand(op.value()), addressOf(c, op), op.alignment());
}

static void compileAtomic(Compiler &c, memref::AtomicRMWOp op) {
  Reg address = addressOf(c, op);
  Operand old = c.operand(op.result()), value = c.operand(op.value());
  c.load(old, address);
  if (std::optional<Fn> fn = combinerOf(unsigned(op.kind())))
    value = c.calculate({*fn}, {old, value});
  c.store(value, address);
}

/// The result is the value that was there before, as lowerings have it.
static void compileGenericAtomic(Compiler &c, memref::GenericAtomicRMWOp op) {
  Reg address = addressOf(c, op);
  Operand old = c.operand(op.result());
  if (old.layout->isUnknown || c.layoutOf(op.memref()).isUnknown)
    return c.decline("an atomic update of this type");
  c.load(old, address);
  c.bind(op.body().arguments(), old.reg);
  c.inlineRegion(op.body(), [&](Operation *yield) {
    c.store(c.operand(yield->operand(0)), address);
  });
}

static void compileCopy(Compiler &c, memref::CopyOp op) {
  auto from = cast<BaseMemRefType>(op.source().type());
  auto to = cast<BaseMemRefType>(op.target().type());
  c.act([=, x = c.regs(op->operands()),
         size = c.layouts.of(from.elementType()).size](Machine &m, Cell *r) {
    Descriptor source, target;
    return source.read(m, from, r + x[0]) && target.read(m, to, r + x[1]) &&
           copyElements(m, source, target, size, /*mayOverlap=*/false);
  });
}

/// A vector may reach past the sizes of its memref, but not out of the buffer.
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

void exec::addAccessRules(RuleTable &table) {
  table.add(compileLoad);
  table.add(compileStore);
  table.add(compileAtomic);
  table.add(compileGenericAtomic);
  table.add(compileCopy);
  table.add(compileVectorLoad);
  table.add(compileVectorStore);
  table.add({"memref.prefetch", "affine.prefetch", "llvm.intr.prefetch"},
            [](Compiler &, Operation *) {});
}
