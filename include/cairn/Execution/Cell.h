//===- Cell.h - The contents of a register --------------------------------===//
//
// Every value is a run of cells: one for each scalar, or for each 64 bits of a
// wider one. A memref is the fields of its lowered descriptor, so a value has
// the same cells before and after lowering.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_EXECUTION_CELL_H
#define CAIRN_EXECUTION_CELL_H

#include "cairn/Execution/Data.h"

namespace cairn::exec {

/// Numbers an op that has been compiled. Zero is none.
using Site = uint32_t;

/// A `State` in the top byte, so that the greater of two tags is the one that a
/// result inherits. Below it is the site that made a value poison or
/// uninitialised, or the buffer that a defined pointer came from.
using Tag = uint64_t;

inline constexpr unsigned stateShift = 56;

constexpr Tag makeTag(State state, Site site = 0) {
  return Tag(state) << stateShift | site;
}

constexpr State stateOf(Tag tag) { return State(tag >> stateShift); }

struct Cell {
  /// Sign-extended from the width of its type, even for a float or an i1.
  int64_t bits = 0;
  Tag tag = 0;

  State state() const { return stateOf(tag); }
  /// Whether it is neither poison nor uninitialised.
  bool isUsable() const { return state() < State::Uninitialized; }
  /// Whether it is a pointer that came from a buffer.
  bool hasOrigin() const { return tag != 0 && state() == State::Defined; }
  /// The pointer `bytes` further on.
  Cell advanced(uint64_t bytes) const {
    return {int64_t(uint64_t(bits) + bytes), tag};
  }
};

inline APInt readBits(const Cell *cells, unsigned width) {
  if (width <= 64)
    return {width, uint64_t(cells->bits), /*isSigned=*/false,
            /*implicitTrunc=*/true};
  SmallVector<uint64_t, 4> words;
  for (unsigned done = 0; done < width; done += 64)
    words.push_back((cells++)->bits);
  return {width, words};
}

inline void writeBits(Cell *cells, const APInt &bits, Tag tag) {
  if (bits.getBitWidth() <= 64) {
    *cells = {bits.getSExtValue(), tag};
    return;
  }
  for (uint64_t word : ArrayRef(bits.getRawData(), bits.getNumWords()))
    *cells++ = {int64_t(word), tag};
}

} // namespace cairn::exec

#endif // CAIRN_EXECUTION_CELL_H
