//===- Emit.cpp - Choosing instructions -----------------------------------===//

#include "cairn/Execution/Compiler.h"

using namespace cairn;
using namespace cairn::exec;

void Compiler::emit(Instruction instruction) {
  instruction.site = site;
  code->instructions.push_back(instruction);
}

void Compiler::act(Action action) {
  emit({.opcode = Opcode::Act, .data = int64_t(code->actions.size())});
  code->actions.push_back(std::move(action));
}

void Compiler::decline(const Twine &what) {
  act([what = what.str()](Machine &m, Cell *) {
    return m.monitor.unsupported(what);
  });
}

//===----------------------------------------------------------------------===//
// Moves
//===----------------------------------------------------------------------===//

void Compiler::move(Reg dest, Reg source, uint64_t cells) {
  if (dest != source && cells != 0)
    emit({.opcode = cells == 1 ? Opcode::Move : Opcode::MoveMany,
          .dest = dest,
          .a = source,
          .data = int64_t(cells)});
}

void Compiler::moveAll(ArrayRef<Reg> dests, ValueRange sources) {
  Regs from = regs(sources);
  for (Value source : sources)
    share(source);
  // A source that an earlier move may overwrite is set aside first.
  int64_t lowest = INT64_MAX, highest = INT64_MIN;
  for (auto [dest, source, value] : llvm::zip_equal(dests, from, sources)) {
    auto cells = int64_t(std::min(layoutOf(value).cells, Layout::maxCells));
    if (source == dest)
      continue;
    if (source < highest && source + cells > lowest) {
      Reg aside = temporary(cells);
      move(aside, source, cells);
      source = aside;
    }
    lowest = std::min<int64_t>(lowest, dest);
    highest = std::max(highest, dest + cells);
  }
  for (auto [dest, source, value] : llvm::zip_equal(dests, from, sources))
    move(dest, source, layoutOf(value).cells);
}

Reg Compiler::gather(ValueRange values) {
  Regs sources = regs(values);
  for (Value value : values)
    share(value);
  if (values.size() == 1)
    return sources[0];
  Reg first = temporary(0);
  for (auto [source, value] : llvm::zip_equal(sources, values))
    move(temporary(layoutOf(value).cells), source, layoutOf(value).cells);
  return first;
}

Reg Compiler::gather(ArrayRef<Reg> cells) {
  Reg first = temporary(0);
  for (Reg cell : cells)
    move(temporary(), cell);
  return first;
}

//===----------------------------------------------------------------------===//
// Calculations
//===----------------------------------------------------------------------===//

static Opcode integerShortCut(const Calculation &c) {
  bool isChecked = c.flags != 0;
  // clang-format off
  switch (c.fn) {
  case Fn::Add: return isChecked ? Opcode::CheckedAdd : Opcode::Add;
  case Fn::Sub: return isChecked ? Opcode::CheckedSub : Opcode::Sub;
  case Fn::Mul: return isChecked ? Opcode::CheckedMul : Opcode::Mul;
  default: break;
  }
  if (isChecked && c.flags != Calculation::Affine)
    return Opcode::Calculate;
  switch (c.fn) {
  case Fn::And: return Opcode::And;
  case Fn::Or: return Opcode::Or;
  case Fn::Xor: return Opcode::Xor;
  case Fn::Shl: return Opcode::Shl;
  case Fn::LShr: return Opcode::LShr;
  case Fn::AShr: return Opcode::AShr;
  case Fn::SMin: return Opcode::SMin;
  case Fn::SMax: return Opcode::SMax;
  case Fn::UMin: return Opcode::UMin;
  case Fn::UMax: return Opcode::UMax;
  case Fn::SDiv: case Fn::UDiv: case Fn::FloorDiv: return Opcode::Quotient;
  case Fn::SRem: case Fn::URem: case Fn::FloorMod: return Opcode::Remainder;
  case Fn::SignedResize: return Opcode::SignedResize;
  case Fn::UnsignedResize: return Opcode::UnsignedResize;
  case Fn::Compare:
    return (c.parameter & AsUnsigned) != 0 ? Opcode::UnsignedCompare : Opcode::Compare;
  default: return Opcode::Calculate;
  }
  // clang-format on
}

static Opcode shortCutFor(const Calculation &c) {
  const Layout &input = *c.operands[0];
  if (!input.isScalar() || input.cells != 1 || c.result->cells != 1)
    return Opcode::Calculate;
  if (c.fn < Fn::FAdd)
    return integerShortCut(c);
  if ((!input.type.isF32() && !input.type.isF64()) || c.has(Calculation::Loose))
    return Opcode::Calculate;
  bool isF32 = input.type.isF32();
  // clang-format off
  switch (c.fn) {
  case Fn::FAdd: return isF32 ? Opcode::FAdd32 : Opcode::FAdd64;
  case Fn::FSub: return isF32 ? Opcode::FSub32 : Opcode::FSub64;
  case Fn::FMul: return isF32 ? Opcode::FMul32 : Opcode::FMul64;
  case Fn::FDiv: return isF32 ? Opcode::FDiv32 : Opcode::FDiv64;
  case Fn::FCompare:
    if (c.flags != 0)
      return Opcode::Calculate;
    return isF32 ? Opcode::FCompare32 : Opcode::FCompare64;
  default: return Opcode::Calculate;
  }
  // clang-format on
}

void Compiler::calculate(Calculation c, ArrayRef<Operand> operands, Reg dest) {
  for (Operand operand : operands)
    c.operands.push_back(operand.layout);
  Instruction instruction = {.opcode = shortCutFor(c),
                             .shift = uint8_t(64 - c.result->width),
                             .flags = c.flags,
                             .dest = dest,
                             .a = operands.front().reg,
                             .b = operands[operands.size() > 1 ? 1 : 0].reg,
                             .c = operands.back().reg,
                             .data = int64_t(code->calculations.size())};
  if (c.fn == Fn::Compare || c.fn == Fn::FCompare)
    instruction.relations = c.parameter;
  else if (c.fn == Fn::UnsignedResize)
    instruction.operandShift = 64 - c.operands[0]->width;
  emit(instruction);
  code->calculations.push_back(std::move(c));
}

Operand Compiler::calculate(Calculation c, ArrayRef<Operand> operands) {
  if (!c.result)
    c.result = operands[0].layout;
  Operand result = {temporary(c.result->cells), c.result};
  calculate(std::move(c), operands, result.reg);
  return result;
}

Reg Compiler::onIndices(Fn fn, Reg lhs, Reg rhs, uint8_t flags) {
  const Layout *index = &layouts.index();
  return calculate({fn, flags}, {{lhs, index}, {rhs, index}}).reg;
}

Reg Compiler::compareIndices(unsigned predicate, Reg lhs, Reg rhs) {
  const Layout *index = &layouts.index();
  return calculate({Fn::Compare, 0, uint16_t(predicate), &layouts.integer(1)},
                   {{lhs, index}, {rhs, index}})
      .reg;
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

Reg Compiler::advance(Reg pointer, Reg count, uint64_t stride, bool isForward) {
  Reg dest = temporary();
  emit({.opcode = Opcode::Advance,
        .isForward = isForward,
        .dest = dest,
        .a = pointer,
        .b = count,
        .data = int64_t(stride)});
  return dest;
}

Reg Compiler::subscript(Value memref, ArrayRef<Reg> indices, bool isChecked) {
  Reg dest = temporary();
  emit({.opcode = Opcode::Subscript,
        .isChecked = isChecked,
        .dest = dest,
        .a = reg(memref),
        .b = Reg(code->lists.size()),
        .c = Reg(indices.size()),
        .data = int64_t(layouts.of(elementTypeOrSelf(memref.type())).size)});
  llvm::append_range(code->lists, indices);
  return dest;
}

void Compiler::access(bool isStore, Operand value, Reg pointer,
                      std::optional<int64_t> alignment) {
  const Layout &layout = *value.layout;
  bool isHostFloat = layout.type.isF32() || layout.type.isF64();
  auto opcode = unsigned(isStore ? Opcode::Store : Opcode::Load);
  if ((layout.kind == Layout::Integer || isHostFloat) && layout.cells == 1 &&
      llvm::isPowerOf2_64(layout.storedSize))
    opcode += 1 + llvm::Log2_64(layout.storedSize);
  uint64_t needed = alignment.value_or(0) > 0 ? *alignment : layout.alignment;
  emit({.opcode = Opcode(opcode),
        .shift = uint8_t(64 - layout.width),
        .log2Alignment = uint8_t(llvm::countr_zero(needed)),
        .dest = value.reg,
        .a = pointer,
        .b = isHostFloat,
        .data = reinterpret_cast<intptr_t>(&layout)});
}

void Compiler::load(Operand dest, Reg pointer,
                    std::optional<int64_t> alignment) {
  access(false, dest, pointer, alignment);
}

void Compiler::store(Operand value, Reg pointer,
                     std::optional<int64_t> alignment) {
  access(true, value, pointer, alignment);
}

//===----------------------------------------------------------------------===//
// Loops
//===----------------------------------------------------------------------===//

Loop Compiler::beginLoop(Operand lower, Reg upper, Reg step, bool isUnsigned) {
  Loop loop = {{.opcode = Opcode::EnterLoop,
                .shift = uint8_t(64 - lower.layout->width),
                .isUnsigned = isUnsigned,
                .a = temporary(),
                .b = upper,
                .c = step},
               makeLabel(),
               makeLabel()};
  move(loop.counter(), lower.reg);
  jump(loop.control, loop.end);
  place(loop.start);
  return loop;
}

void Compiler::endLoop(const Loop &loop) {
  Instruction repeat = loop.control;
  repeat.opcode = Opcode::Repeat;
  jump(repeat, loop.start);
  place(loop.end);
}
