//===- Semantics.cpp - Ops that read and write a memref -------------------===//
//===----------------------------------------------------------------------===//

#include "Dialect/Arith/Semantics/Flags.h"
#include "Dialect/MemRef/Semantics/Rules.h"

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
  if (std::optional<Fn> fn = combinerOf(op.kind()))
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

namespace cairn {
void attachMemRefSemantics(InterfaceTable &table) {
  attachAllocationRules(table);
  attachViewRules(table);
  attachRule(table, compileLoad);
  attachRule(table, compileStore);
  attachRule(table, compileAtomic);
  attachRule(table, compileGenericAtomic);
  attachRule(table, compileCopy);
  attachRule<memref::AllocaScopeOp>(table, compileRegionOnce);
  attachRule<memref::PrefetchOp>(table, compileNothing);
}
} // namespace cairn
