//===- Instructions.cpp - Instructions in full ----------------------------===//
//
// What the short cuts of Dispatch.cpp decline.
//
//===----------------------------------------------------------------------===//

#include "cairn/Execution/Machine.h"

using namespace cairn;
using namespace cairn::exec;

bool Machine::select(const Instruction &i, Cell *r) {
  Cell condition = r[i.a];
  const Cell *chosen = r + (condition.bits != 0 ? i.b : i.c);
  for (int64_t index = 0; index != i.data; ++index) {
    Cell cell = chosen[index];
    // A pointer has no room for both a state and its origin.
    if (cell.hasOrigin() && condition.isUsable())
      monitor.outcome.variation.control |= condition.tag != 0;
    else
      cell.tag = std::max(cell.tag, condition.tag);
    r[i.dest + index] = cell;
  }
  return monitor.spend(i.data / 8);
}

bool Machine::advance(const Instruction &i, Cell *r) {
  Cell count = r[i.b], pointer = r[i.a].advanced(uint64_t(count.bits) * i.data);
  // Padding a pointer to an alignment depends on its address, harmlessly.
  monitor.outcome.variation.control |= count.state() == State::Varying;
  if (!count.isUsable())
    pointer.tag = std::max(pointer.tag, count.tag);
  else if (i.isForward && count.bits < 0 && i.data != 0)
    pointer.tag = monitor.poison();
  r[i.dest] = pointer;
  return true;
}

bool Machine::subscript(const Instruction &i, Cell *r) {
  const Cell *memref = r + i.a, *sizes = memref + 3, *strides = sizes + i.c;
  if (!monitor.requireUsable(memref[1], "the memref"))
    return false;
  for (Cell field : ArrayRef(memref + 2, 1 + 2 * i.c))
    if (!monitor.require(field, "the shape of the memref"))
      return false;
  uint64_t offset = memref[2].bits;
  for (int32_t dim = 0; dim != i.c; ++dim) {
    Cell index = r[frames.back().symbol->code->lists[i.b + dim]];
    if (!monitor.require(index, "an index"))
      return false;
    if (i.isChecked && (index.bits < 0 || index.bits >= sizes[dim].bits)) {
      monitor.undefined("out of bounds: index " + Twine(index.bits) +
                        " in dimension " + Twine(dim) + ", of size " +
                        Twine(sizes[dim].bits));
      return memory.noteHistory(memref[1]);
    }
    offset += uint64_t(index.bits) * strides[dim].bits;
  }
  r[i.dest] = memref[1].advanced(offset * i.data);
  return true;
}

void Machine::jump(const Instruction &i) {
  Frame &frame = frames.back();
  frame.resume = frame.symbol->code->instructions.data() + i.data;
}

bool Machine::controlLoop(const Instruction &i, Cell *r) {
  unsigned width = 64 - i.shift;
  APInt counter = readBits(r + i.a, width), bound = readBits(r + i.b, width);
  APInt step = readBits(r + i.c, width);
  bool isUnsigned = i.isUnsigned;
  auto isBelow = [&] {
    return isUnsigned ? counter.ult(bound) : counter.slt(bound);
  };
  if (i.opcode == Opcode::Repeat) {
    bool wraps = false;
    counter = isUnsigned ? counter.uadd_ov(step, wraps)
                         : counter.sadd_ov(step, wraps);
    writeBits(r + i.a, counter, r[i.a].tag);
    if (!wraps && isBelow())
      jump(i);
    return true;
  }
  if (!monitor.require(r[i.a], "the lower bound") ||
      !monitor.require(r[i.b], "the upper bound"))
    return false;
  if (!isBelow()) {
    jump(i);
    return true;
  }
  if (!monitor.require(r[i.c], "the step"))
    return false;
  return (isUnsigned ? !step.isZero() : step.isStrictlyPositive()) ||
         monitor.undefined("the step of a loop is " + Twine(r[i.c].bits));
}

template <typename T>
static T &pointee(const Instruction &i) {
  return *reinterpret_cast<T *>(i.data); // NOLINT(performance-no-int-to-ptr)
}

bool Machine::perform(const Instruction &i) {
  const Code &code = *frames.back().symbol->code;
  size_t base = frames.back().base;
  Cell *r = registers.data() + base;
  if (i.opcode <= Opcode::FCompare64) {
    const Calculation &calculation = code.calculations[i.data];
    const Cell *operands[] = {r + i.a, r + i.b, r + i.c};
    return calculate(monitor, calculation,
                     {operands, calculation.operands.size()}, r + i.dest);
  }
  if (i.opcode >= Opcode::Load && i.opcode <= Opcode::Store64) {
    const auto &layout = pointee<const Layout>(i);
    uint64_t alignment = uint64_t(1) << i.log2Alignment;
    return i.opcode < Opcode::Store
               ? memory.load(layout, r[i.a], alignment, r + i.dest)
               : memory.store(layout, r[i.a], alignment, r + i.dest);
  }

  switch (i.opcode) {
  case Opcode::MoveMany:
    std::copy_n(r + i.a, i.data, r + i.dest);
    return monitor.spend(i.data / 8);
  case Opcode::Select:
    return select(i, r);
  case Opcode::Advance:
    return advance(i, r);
  case Opcode::Subscript:
    return subscript(i, r);
  case Opcode::JumpIf:
  case Opcode::JumpUnless:
    if ((r[i.a].bits != 0) == (i.opcode == Opcode::JumpIf))
      jump(i);
    return monitor.require(r[i.a], "the condition of a branch");
  case Opcode::EnterLoop:
  case Opcode::Repeat:
    return controlLoop(i, r);
  case Opcode::Call:
    return enter(pointee<Symbol>(i), base + i.a, i.b, base + i.dest);
  case Opcode::CallIndirect:
    return callIndirect(i, r);
  case Opcode::Return:
    leave(r + i.a, i.b);
    return true;
  case Opcode::AddressOf: {
    auto &symbol = pointee<Symbol>(i);
    if (!symbol.address.hasOrigin() && !createAddress(symbol))
      return false;
    registers[base + i.dest] = symbol.address;
    return true;
  }
  case Opcode::Act:
    return code.actions[i.data](*this, r);
  default:
    llvm_unreachable("its short cut always applies");
  }
}
