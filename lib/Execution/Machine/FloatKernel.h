//===- FloatKernel.h - Runs a loop nest many iterations at a time ---------===//
//
// A body that is plain arithmetic on f32 or on f64 is applied to whole columns
// of elements, which lie along one parallel loop. The reductions keep their
// order, so the result has the same bits as with one iteration at a time.
//
// Like the short cuts of the dispatcher, a kernel declines whatever is not
// ordinary: an index out of bounds, an element that is not defined, or operands
// that overlap. The nest's own instructions then run.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_EXECUTION_MACHINE_FLOATKERNEL_H
#define CAIRN_LIB_EXECUTION_MACHINE_FLOATKERNEL_H

#include "cairn/Execution/Tensors.h"

namespace cairn::exec {

class FloatKernel {
public:
  enum Result : uint8_t { Declined, Done, Stopped };

  /// The body is what `c` has emitted since instruction number `start`. It
  /// reads `elements`, and gives `written`.
  static std::optional<FloatKernel> create(Compiler &c, const LoopNest &nest,
                                           size_t start, ArrayRef<Reg> elements,
                                           ArrayRef<Reg> written);

  Result run(Machine &m, const Cell *r) const {
    return isF32 ? runAs<float>(m, r) : runAs<double>(m, r);
  }

private:
  /// An index, as a constant plus a multiple of each counter.
  struct LinearIndex {
    int64_t constant = 0;
    SmallVector<int64_t, 8> factors;
  };
  struct Access {
    Reg descriptor;
    SmallVector<LinearIndex, 4> indices;
    /// The columns that it is read into and written from.
    std::optional<unsigned> read, written;
  };
  /// Works on columns. A comparison gives ones and zeros.
  struct Step {
    /// Empty for `a ? b : c`.
    std::optional<Fn> fn;
    uint8_t relations;
    unsigned dest, a, b, c;
  };
  /// Where the elements of an access lie in this run.
  template <typename T>
  struct Stream;

  template <typename T>
  bool locate(Machine &m, const Cell *r, ArrayRef<int64_t> sizes,
              SmallVectorImpl<Stream<T>> &streams) const;
  template <typename T>
  void compute(T *columns, int64_t length) const;
  template <typename T>
  Result runAs(Machine &m, const Cell *r) const;

  bool isF32 = false;
  Regs ranges;
  /// The loops that index each output, and the others, outermost first.
  SmallVector<unsigned, 8> parallelLoops, reductionLoops;
  SmallVector<Access, 4> accesses;
  SmallVector<Step> steps;
  /// Registers that the nest does not write, and the columns that repeat them.
  SmallVector<std::pair<Reg, unsigned>> uniforms;
  unsigned numColumns = 0;
};

} // namespace cairn::exec

#endif // CAIRN_LIB_EXECUTION_MACHINE_FLOATKERNEL_H
