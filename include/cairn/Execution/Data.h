//===- Data.h - Values that enter and leave a run -------------------------===//
//
// Arguments, results and memory as plain data, in the types of the program
// before any lowering. Two runs of one program, lowered differently, take the
// same data and give data that can be compared.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_EXECUTION_DATA_H
#define CAIRN_EXECUTION_DATA_H

#include "cairn/IR/Types.h"

#include "llvm/ADT/APInt.h"

#include <vector>

namespace cairn::exec {

/// How far the bits of a value can be trusted. What is computed from several
/// values has the last of their states, in this order.
enum class State : uint8_t {
  Defined,
  /// Another correct run may give other bits: it came from fast-math, from the
  /// bits of a NaN, or from a choice between two zeros.
  Varying,
  /// It is an address, or was computed from one.
  Address,
  Uninitialized,
  Poison,
};

/// One integer, float or pointer.
struct Scalar {
  /// As wide as its type. An index is sign-extended to 64 bits.
  APInt bits;
  State state = State::Defined;
};

/// A value of any type.
struct Datum {
  Type type;
  /// The lanes of a vector in row-major order, or the members of an aggregate.
  /// For a memref, those of each element: see where the datum is used for the
  /// order. A pointer, a function, or a memref inside a memref is one scalar in
  /// the state `Address`.
  std::vector<Scalar> scalars;

  /// Of a memref, ranked or not, with the static ones too. Strides and offset
  /// count elements, and are set only in an argument.
  SmallVector<int64_t, 4> sizes;
  SmallVector<int64_t, 4> strides;
  int64_t offset = 0;
  /// For a memref argument: an earlier one, of the same element type, whose
  /// buffer it shares. Its own `scalars` are then ignored.
  std::optional<unsigned> sharesBufferOf;
  /// The same for a public global, by its name in `Interface::globals`.
  std::string sharesGlobal;
  /// For a memref argument: how many elements into its buffer its pointer is.
  int64_t shift = 0;
  /// For a memref result: whether its buffer has ended, and whether it is one
  /// that the function allocated.
  bool isDead = false, isOwn = false;
  /// The alignment of such a buffer's pointer; and the one that was asked for,
  /// if the pointer is the start of the buffer.
  uint64_t alignment = 1, statedAlignment = 1;
  /// For a memref whose very shape is poison or uninitialised. It has no sizes
  /// and no scalars.
  bool isPoison = false;
};

/// What `vector.vscale` is in every run.
inline constexpr unsigned vectorScale = 1;

/// The type of each scalar of an integer, float, index, complex or vector, or
/// of one element of a memref of those. Empty for a type that cannot be given
/// as an argument.
SmallVector<Type> scalarTypesOf(Type type);

/// Prints as in `-3`, `0.5`, `poison` or `[1, 2]`. Lists are cut short after
/// `maxScalars`.
void print(raw_ostream &os, const Scalar &scalar, Type type);
void print(raw_ostream &os, const Datum &datum, size_t maxScalars = SIZE_MAX);

} // namespace cairn::exec

#endif // CAIRN_EXECUTION_DATA_H
