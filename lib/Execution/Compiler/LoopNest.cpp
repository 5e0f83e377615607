//===- LoopNest.cpp - Compiles a nest of loops over elements --------------===//

#include "Execution/Machine/FloatKernel.h"
#include "cairn/Execution/SharedRules.h"

using namespace cairn;
using namespace cairn::exec;

static void requireEqualSizes(Compiler &c, const LoopNest &nest) {
  SmallVector<std::pair<Reg, Reg>> pairs;
  for (const LoopNest::Access &access : nest.accesses)
    for (auto [index, size] :
         llvm::zip_equal(access.map.results(), sizesOf(c, access.shaped)))
      if (auto loop = dyn_cast<AffineDimExpr>(index))
        pairs.emplace_back(size, nest.ranges[loop.position()]);
  c.act([pairs](Machine &m, Cell *r) {
    for (auto [size, range] : pairs)
      if (r[size].bits != r[range].bits)
        return m.monitor.undefined("the operands have the sizes " +
                                   Twine(r[range].bits) + " and " +
                                   Twine(r[size].bits) + " for one loop");
    return true;
  });
}

void exec::compileLoopNest(Compiler &c, const LoopNest &nest, NestBody body) {
  if (nest.needsEqualSizes)
    requireEqualSizes(c, nest);

  // Whether there is a kernel is known only once the body has been compiled.
  auto kernel = std::make_shared<std::optional<FloatKernel>>();
  Reg isDone = c.temporary();
  Label end = c.makeLabel();
  c.act([kernel, isDone](Machine &m, Cell *r) {
    FloatKernel::Result result =
        *kernel ? (*kernel)->run(m, r) : FloatKernel::Declined;
    r[isDone] = {result == FloatKernel::Done ? -1 : 0};
    return result != FloatKernel::Stopped;
  });
  c.jump({.opcode = Opcode::JumpIf, .a = isDone}, end);

  SmallVector<Loop, 8> loops;
  Regs counters, addresses, elements;
  for (Reg range : nest.ranges) {
    loops.push_back(c.beginLoop({c.indexConstant(0), &c.layouts.index()}, range,
                                c.indexConstant(1)));
    counters.push_back(loops.back().counter());
  }
  auto layoutOf = [&](const LoopNest::Access &access) {
    return &c.layouts.of(cast<ShapedType>(access.shaped.type()).elementType());
  };
  size_t firstWritten = nest.accesses.size() - nest.numWritten;
  for (auto [position, access] : llvm::enumerate(nest.accesses)) {
    addresses.push_back(
        access.isRead || position >= firstWritten
            ? c.subscript(access.shaped,
                          compileAffineMap(c, access.map, counters))
            : 0);
    elements.push_back(c.temporary(layoutOf(access)->cells));
    if (access.isRead)
      c.load({elements.back(), layoutOf(access)}, addresses.back());
  }

  size_t start = c.emitted().instructions.size();
  Regs written = body(counters, elements);
  *kernel = FloatKernel::create(c, nest, start, elements, written);

  for (auto [position, value] : llvm::enumerate(written))
    c.store({value, layoutOf(nest.accesses[firstWritten + position])},
            addresses[firstWritten + position]);
  for (const Loop &loop : llvm::reverse(loops))
    c.endLoop(loop);
  c.place(end);
}
