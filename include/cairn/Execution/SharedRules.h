//===- SharedRules.h - What the rules of several dialects share -----------===//
//
// Many ops of arith, index, cf and func have a counterpart in the llvm dialect
// that means the same. The functions that take only an `Operation` are whole
// rules; the others are parts of rules.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_EXECUTION_SHAREDRULES_H
#define CAIRN_EXECUTION_SHAREDRULES_H

#include "cairn/Execution/Compiler.h"
#include "cairn/IR/AffineMap.h"

namespace cairn::exec {

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

/// Reads the `Calculation::Flag`s from the attributes of an op.
using FlagReader = uint8_t (*)(Operation *);

/// The one result of `op` is `calculation` of its operands, lane by lane.
void compileLanes(Compiler &c, Operation *op, Calculation calculation);
/// A rule that does just that.
Rule laneRule(Fn fn, FlagReader flagsOf, uint8_t moreFlags = 0);
/// The same for an op with two results, or with one that is a struct of two.
Rule pairRule(Fn first, Fn second, FlagReader flagsOf);

/// The inherent attribute of this name, or null if the op has none.
Attribute inherentAttr(Operation *op, StringRef name);

/// The same for an enum, which a dialect may store as an integer.
template <typename Enum>
std::optional<Enum> inherentEnum(Operation *op, StringRef name) {
  Attribute attribute = inherentAttr(op, name);
  if (!attribute)
    return std::nullopt;
  auto integer = dyn_cast<IntegerAttr>(attribute);
  return Enum(integer ? integer.zext() : cast<EnumAttr>(attribute).value());
}

/// The templates below serve each dialect's own enum, since those of arith,
/// index and llvm name their cases alike.
template <typename Overflow>
uint8_t overflowFlags(Overflow flags) {
  return (hasAll(flags, Overflow::nsw) ? Calculation::NoSignedWrap : 0) |
         (hasAll(flags, Overflow::nuw) ? Calculation::NoUnsignedWrap : 0);
}

template <typename FastMath>
uint8_t fastMathFlags(FastMath flags) {
  return (flags != FastMath::none ? Calculation::FastMath : 0) |
         (hasAll(flags, FastMath::nnan) ? Calculation::NoNaNs : 0) |
         (hasAll(flags, FastMath::ninf) ? Calculation::NoInfinities : 0);
}

/// The `Relation`s that a comparison of integers accepts.
template <typename Predicate>
uint16_t integerRelations(Predicate predicate) {
  // clang-format off
  switch (predicate) {
  case Predicate::eq: return Equal;
  case Predicate::ne: return Less | Greater;
  case Predicate::slt: return Less;
  case Predicate::sle: return Less | Equal;
  case Predicate::sgt: return Greater;
  case Predicate::sge: return Greater | Equal;
  case Predicate::ult: return AsUnsigned | Less;
  case Predicate::ule: return AsUnsigned | Less | Equal;
  case Predicate::ugt: return AsUnsigned | Greater;
  case Predicate::uge: return AsUnsigned | Greater | Equal;
  }
  // clang-format on
  llvm_unreachable("the verifier admits no other predicate");
}

/// The `Relation`s that a comparison of floats accepts.
template <typename Predicate>
uint16_t floatRelations(Predicate predicate) {
  // clang-format off
  switch (predicate) {
  case Predicate::alwaysFalse: return 0;
  case Predicate::oeq: return Equal;
  case Predicate::ogt: return Greater;
  case Predicate::oge: return Greater | Equal;
  case Predicate::olt: return Less;
  case Predicate::ole: return Less | Equal;
  case Predicate::one: return Less | Greater;
  case Predicate::ord: return Less | Equal | Greater;
  case Predicate::ueq: return Unordered | Equal;
  case Predicate::ugt: return Unordered | Greater;
  case Predicate::uge: return Unordered | Greater | Equal;
  case Predicate::ult: return Unordered | Less;
  case Predicate::ule: return Unordered | Less | Equal;
  case Predicate::une: return Unordered | Less | Greater;
  case Predicate::uno: return Unordered;
  case Predicate::alwaysTrue: return Unordered | Less | Equal | Greater;
  }
  // clang-format on
  llvm_unreachable("the verifier admits no other predicate");
}

//===----------------------------------------------------------------------===//
// Values
//===----------------------------------------------------------------------===//

/// For an op whose first attribute is its value.
void compileConstant(Compiler &c, Operation *op);
/// A rule for an op whose result is all zero bits, in one state.
Rule uniformRule(State state);
void bindNumber(Compiler &c, Value result, uint64_t number);
void compileSelect(Compiler &c, Operation *op);
/// For a cast that changes no cell, as between a value and its lowered form.
void compileRetyping(Compiler &c, Operation *op);
/// Fills the registers from `dest` on with `convert` of each cell of `from`.
void mapCells(Compiler &c, Operand from, Reg dest,
              Cell (*convert)(Machine &, Cell));
void compileAddressAsNumber(Compiler &c, Operand pointer, Value result);
/// `inputs` are the dimensions, and then the symbols.
Reg compileAffineExpr(Compiler &c, AffineExpr expr, ArrayRef<Reg> inputs,
                      unsigned numDims);
Regs compileAffineMap(Compiler &c, AffineMap map, ArrayRef<Reg> inputs);
/// For a hint, which changes nothing that a program can see.
inline void compileNothing(Compiler &, Operation *) {}

//===----------------------------------------------------------------------===//
// Control flow
//===----------------------------------------------------------------------===//

void compileBranch(Compiler &c, Operation *op);
void compileCondBranch(Compiler &c, Operation *op);
void compileSwitch(Compiler &c, Operation *op);
void compileUnreachable(Compiler &c, Operation *op);
/// A call that names no symbol calls its first operand.
void compileCall(Compiler &c, Operation *op, ValueRange arguments);
/// Of the symbol in the first attribute of `op`.
void compileAddressOf(Compiler &c, Operation *op, Reg dest);
/// For an op whose result is that address.
void compileSymbolAddress(Compiler &c, Operation *op);

/// For an op that runs its one region once, and gives what that yields.
void compileRegionOnce(Compiler &c, Operation *op);
/// Runs the first region of `op` if the condition holds, and else the second.
void compileChoice(Compiler &c, Operation *op, Reg condition);
/// Runs the body of a parallel loop at each point, in the order of a nest of
/// sequential loops. See `Compiler::inlineRegion` for `finish`.
void compileGrid(Compiler &c, Region &body, ArrayRef<Reg> lower,
                 ArrayRef<Reg> upper, ArrayRef<Reg> steps,
                 function_ref<void(Operation *)> finish);

} // namespace cairn::exec

#endif // CAIRN_EXECUTION_SHAREDRULES_H
