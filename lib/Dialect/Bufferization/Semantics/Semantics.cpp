//===- Semantics.cpp - What the bufferization ops mean --------------------===//

#include "Dialect/MemRef/IR/Shapes.h"
#include "Dialect/MemRef/Semantics/Rules.h"
#include "cairn/Dialect/Bufferization/Ops.h"
#include "cairn/Execution/SharedRules.h"
#include "cairn/Execution/Tensors.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace cairn;
using namespace cairn::exec;
using namespace cairn::bufferization;

static void compileAllocTensor(Compiler &c, AllocTensorOp op) {
  auto type = cast<ShapedType>(op.result().type());
  if (op.copy())
    return copyTensor(c, op.copy(), op.result());
  if (!type.hasRank())
    return c.decline("an allocation of no rank");
  allocateTensor(c, op.result(), c.mixedList(type.shape(), op.dynamicSizes()));
}

/// Runs `action` on the descriptor of a tensor or a memref.
static void
withElements(Compiler &c, Value shaped,
             std::function<bool(Machine &, Cell *, Descriptor &)> action) {
  c.act([type = cast<ShapedType>(shaped.type()), reg = c.reg(shaped),
         action = std::move(action)](Machine &m, Cell *r) {
    Descriptor descriptor;
    return descriptor.read(m, type, r + reg) && descriptor.require(m.monitor) &&
           action(m, r, descriptor);
  });
}

static void compileToTensor(Compiler &c, ToTensorOp op) {
  copyTensor(c, op.buffer(), op.result());
  if (!op.writable())
    return;
  // Whether updates of the tensor land in the buffer is for bufferization to
  // decide.
  withElements(
      c, op.buffer(),
      [size = c.layouts.of(elementTypeOrSelf(op.buffer().type())).size](
          Machine &m, Cell *, Descriptor &buffer) {
        for (uint64_t i = 0, e = buffer.numElements(); i != e; ++i)
          m.memory.letVary(buffer.element(i, size), size);
        return true;
      });
}

static void copyToHeap(Compiler &c, Value source, Value result, bool isOwned) {
  auto type = cast<ShapedType>(result.type());
  withElements(
      c, source,
      [=, &element = c.layouts.of(type.elementType()),
       dest = c.reg(result)](Machine &m, Cell *r, Descriptor &original) {
        Descriptor copy = describe(type, original.sizes());
        if (!requireShape(m, type, original.sizes()) ||
            !allocateMemRef(m, Storage::Heap, element, 1, copy))
          return false;
        m.memory.bufferOf(copy.aligned()).isForeign = !isOwned;
        return copyElements(m, original, copy, element.size, false) &&
               copy.write(m, type, r + dest);
      });
}

static void compileToBuffer(Compiler &c, ToBufferOp op) {
  auto origin = op.tensor().definingOp<ToTensorOp>();
  auto type = cast<ShapedType>(op.result().type());
  if (!origin || (origin.buffer().type() != type &&
                  !memref::isCastAlwaysValid(origin.buffer().type(), type)))
    return copyToHeap(c, op.tensor(), op.result(), /*isOwned=*/false);
  withElements(c, origin.buffer(),
               [type, dest = c.reg(op.result())](Machine &m, Cell *r,
                                                 Descriptor &buffer) {
                 return requireShape(m, type, buffer.sizes()) &&
                        buffer.write(m, type, r + dest);
               });
}

static void compileClone(Compiler &c, CloneOp op) {
  copyToHeap(c, op.input(), op.result(), /*isOwned=*/true);
}

static void compileMaterialize(Compiler &c, MaterializeInDestinationOp op) {
  auto type = cast<ShapedType>(op.dest().type());
  withElements(
      c, op.source(),
      [type, size = c.layouts.of(type.elementType()).size,
       reg = c.reg(op.dest())](Machine &m, Cell *r, Descriptor &source) {
        Descriptor dest;
        if (!dest.read(m, type, r + reg) || !dest.require(m.monitor))
          return false;
        if (source.sizes() != dest.sizes())
          return m.monitor.undefined(
              "the source and the destination have different shapes");
        return isa<TensorType>(type) ||
               copyElements(m, source, dest, size, false);
      });
  if (op.result())
    copyTensor(c, op.source(), op.result());
}

static void compileConditionalFree(Compiler &c, bufferization::DeallocOp op) {
  auto pointersTo = [&](ValueRange memrefs) {
    return llvm::map_to_vector(memrefs, [&](Value memref) {
      return pointersOf(c, memref) + Descriptor::Allocated;
    });
  };
  c.act([listed = pointersTo(op.memrefs()),
         retained = pointersTo(op.retained()),
         conditions = c.regs(op.conditions()),
         results = c.regs(op->results())](Machine &m, Cell *r) {
    DenseSet<int64_t> owned, kept;
    for (auto [pointer, condition] : llvm::zip_equal(listed, conditions)) {
      if (!m.monitor.require(r[condition], "the condition"))
        return false;
      if (r[condition].bits != 0)
        owned.insert(r[pointer].bits);
    }
    for (auto [pointer, result] : llvm::zip_equal(retained, results)) {
      kept.insert(r[pointer].bits);
      r[result] = {owned.contains(r[pointer].bits) ? -1 : 0};
    }
    for (auto [pointer, condition] : llvm::zip_equal(listed, conditions))
      if (r[condition].bits != 0 && kept.insert(r[pointer].bits).second &&
          !m.memory.free(r[pointer]))
        return false;
    return true;
  });
}

namespace cairn {
void attachBufferizationSemantics(InterfaceTable &table) {
  attachRule(table, compileAllocTensor);
  attachRule<DeallocTensorOp>(table, compileNothing);
  attachRule(table, compileToTensor);
  attachRule(table, compileToBuffer);
  attachRule(table, compileMaterialize);
  attachRule(table, compileClone);
  attachRule(table, compileConditionalFree);
}
} // namespace cairn
