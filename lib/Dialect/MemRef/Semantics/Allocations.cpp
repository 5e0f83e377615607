//===- Allocations.cpp - Ops that begin and end buffers -------------------===//

#include "Dialect/MemRef/Semantics/Rules.h"

using namespace cairn;
using namespace cairn::exec;

static void allocate(Compiler &c, Storage storage, Value result,
                     ValueRange dynamicSizes,
                     std::optional<int64_t> alignment) {
  auto type = cast<MemRefType>(result.type());
  c.act([=, shape = c.mixedList(type.shape(), dynamicSizes),
         &element = c.layouts.of(type.elementType()),
         dest = c.reg(result)](Machine &m, Cell *r) {
    SmallVector<int64_t, 4> sizes;
    for (Reg size : shape) {
      if (!m.monitor.require(r[size], "the size of a buffer"))
        return false;
      sizes.push_back(r[size].bits);
    }
    Descriptor memref = describe(type, sizes);
    return allocateMemRef(m, storage, element, alignment.value_or(1), memref) &&
           memref.write(m, type, r + dest);
  });
}

template <typename OpT, Storage Where>
static void compileAllocation(Compiler &c, OpT op) {
  if (!op.symbolOperands().empty())
    return c.decline("an allocation whose layout has symbols");
  allocate(c, Where, op.memref(), op.dynamicSizes(), op.alignment());
}

static void release(Compiler &c, Value memref) {
  c.act([pointers = pointersOf(c, memref)](Machine &m, Cell *r) {
    return m.memory.free(r[pointers + Descriptor::Allocated]);
  });
}

static void compileDealloc(Compiler &c, memref::DeallocOp op) {
  release(c, op.memref());
}

/// The buffer always moves, so that any use of the old one is caught.
static void compileRealloc(Compiler &c, memref::ReallocOp op) {
  allocate(c, Storage::Heap, op.result(), op->operands().drop_front(),
           op.alignment());
  c.act(
      [source = c.reg(op.source()), dest = c.reg(op.result()),
       size = c.layouts.of(op.type().elementType()).size](Machine &m, Cell *r) {
        Descriptor old(r + source, 1), moved(r + dest, 1);
        uint64_t kept = std::min(old.numElements(), moved.numElements());
        return old.require(m.monitor) &&
               m.memory.copy(moved.first(size), old.first(size), kept * size,
                             false);
      });
  release(c, op.source());
}

static void compileGetGlobal(Compiler &c, memref::GetGlobalOp op) {
  Descriptor memref = describe(op.type(), op.type().shape());
  Reg dest = c.reg(op.result());
  c.move(dest, c.constant(memref.cells), memref.cells.size());
  compileAddressOf(c, op, dest + Descriptor::Aligned);
  c.move(dest + Descriptor::Allocated, dest + Descriptor::Aligned);
}

void exec::attachAllocationRules(InterfaceTable &table) {
  attachRule(table, compileAllocation<memref::AllocOp, Storage::Heap>);
  attachRule(table, compileAllocation<memref::AllocaOp, Storage::Scoped>);
  attachRule(table, compileDealloc);
  attachRule(table, compileRealloc);
  attachRule(table, compileGetGlobal);
}
