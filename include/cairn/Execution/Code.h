//===- Code.h - The flat register form of a function ----------------------===//
//
// Regions become jumps, and values become runs of registers in a frame:
//
//   [constants][arguments][everything else]
//              ^ register 0
//
// Common operations on scalars are instructions. Any other is an action: a
// closure that its op's rule made.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_EXECUTION_CODE_H
#define CAIRN_EXECUTION_CODE_H

#include "cairn/Execution/Arithmetic.h"

#include <functional>

namespace cairn::exec {

class Machine;

/// The first register of a value.
using Reg = int32_t;

// clang-format off
enum class Opcode : uint8_t {
  /// `dest` is calculation number `data` of `a`, `b` and `c`. The opcodes up to
  /// `FCompare64` mean the same, and name a short cut.
  Calculate,
  Add, Sub, Mul, CheckedAdd, CheckedSub, CheckedMul, And, Or, Xor,
  Shl, LShr, AShr, SMin, SMax, UMin, UMax,
  /// For any kind of division, of a natural number by a positive one.
  Quotient, Remainder,
  Compare, UnsignedCompare, SignedResize, UnsignedResize,
  FAdd32, FSub32, FMul32, FDiv32, FAdd64, FSub64, FMul64, FDiv64,
  FCompare32, FCompare64,

  /// `dest` is `a`; for `MoveMany`, `data` cells of it.
  Move, MoveMany,
  /// `dest` is `a ? b : c`, in `data` cells.
  Select,
  /// `dest` is the pointer `a`, `b * data` bytes on.
  Advance,
  /// `dest` points to an element, of `data` bytes, of the memref `a`. Its `c`
  /// indices are in `lists`, from `b`.
  Subscript,
  /// Between `dest` and the pointer `a`, with the layout `data`. All but the first of each are for numbers of a given size.
  Load, Load8, Load16, Load32, Load64,
  Store, Store8, Store16, Store32, Store64,

  /// These go to instruction number `data`: always, or by the i1 `a`.
  Jump, JumpIf, JumpUnless,
  /// For a counter `a`, bound `b` and step `c`. The first
  /// jumps unless the loop runs; the second steps, and jumps if it goes on.
  EnterLoop, Repeat,
  /// Calls the symbol `data`, or else the pointer `c`, with `b` cells from `a`.
  /// The results go to `dest`.
  Call, CallIndirect,
  /// Returns `b` cells from `a`.
  Return,
  /// `dest` is the address of the symbol `data`.
  AddressOf,
  /// Runs action number `data`.
  Act,
};
// clang-format on

struct Instruction {
  Opcode opcode;
  /// 64, less the width of the scalar that it works on.
  uint8_t shift = 0;
  /// The opcode says which of these it has.
  union {
    /// For a calculation other than the next two, its `Calculation::Flag`s.
    uint8_t flags = 0;
    /// For a comparison, the `Relation`s that it accepts.
    uint8_t relations;
    /// For `UnsignedResize`, 64 less the width of its operand.
    uint8_t operandShift;
    /// For a load or a store.
    uint8_t log2Alignment;
    /// For `Advance`: whether going back gives poison.
    bool isForward;
    /// For `Subscript`: whether each index must be below its size.
    bool isChecked;
    /// For a loop: how the counter is compared with the bound.
    bool isUnsigned;
  };
  Site site = 0;
  Reg dest = 0, a = 0, b = 0, c = 0;
  int64_t data = 0;
};

/// Takes register 0 of the frame. Returns whether the run goes on.
using Action = std::function<bool(Machine &, Cell *)>;

struct Code {
  std::vector<Instruction> instructions;
  /// The registers below 0, in the order that they have in a frame.
  std::vector<Cell> constants;
  uint64_t numRegisters = 0;

  std::vector<Calculation> calculations;
  std::vector<Action> actions;
  std::vector<Reg> lists;
};

} // namespace cairn::exec

#endif // CAIRN_EXECUTION_CODE_H
