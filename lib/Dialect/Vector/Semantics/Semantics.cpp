//===- Semantics.cpp - What the vector ops mean ---------------------------===//
//===----------------------------------------------------------------------===//

#include "Dialect/Vector/Semantics/Access.h"
#include "Execution/Runtime/Printing.h"
#include "cairn/Dialect/Vector/Ops.h"
#include "cairn/Execution/Descriptor.h"

using namespace cairn;
using namespace cairn::exec;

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

static StringRef textOf(vector::Punctuation mark) {
  using enum vector::Punctuation;
  // clang-format off
  switch (mark) {
  case none: return "";
  case newline: return "\n";
  case comma: return ", ";
  case open: return "( ";
  case close: return " )";
  }
  // clang-format on
  llvm_unreachable("the verifier admits no other punctuation");
}

static void compilePrint(Compiler &c, vector::PrintOp op) {
  StringRef text = op.stringLiteralAttr() ? op.stringLiteral().split('\0').first
                                          : textOf(op.punctuation());
  if (op.source() && !op.stringLiteralAttr())
    c.act([source = c.operand(op.source())](Machine &m, Cell *r) {
      return printValue(m.monitor, *source.layout, r + source.reg);
    });
  c.act([text](Machine &m, Cell *) { return m.monitor.print(text); });
}

namespace cairn {
void attachVectorSemantics(InterfaceTable &table) {
  attachRule(table, compileVectorLoad);
  attachRule(table, compileVectorStore);
  attachRule(table, compilePrint);
}
} // namespace cairn
