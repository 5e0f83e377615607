//===- Tensors.h - Parts of the rules for ops on tensors ------------------===//
//
// A tensor has the cells of a memref, and its elements are in a buffer that no
// program can see. An op that gives an updated tensor reuses that buffer if it
// is the last user of the old tensor, and the buffer has never had two names.
// Otherwise it copies. So a loop of updates takes linear time.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_EXECUTION_TENSORS_H
#define CAIRN_EXECUTION_TENSORS_H

#include "cairn/Execution/Compiler.h"
#include "cairn/Execution/Descriptor.h"
#include "cairn/IR/AffineMap.h"

namespace cairn::exec {

/// The registers that hold the sizes of a ranked tensor or memref.
Regs sizesOf(Compiler &c, Value shaped);

/// Gives `result` a buffer of its own, with uninitialised elements.
void allocateTensor(Compiler &c, Value result, ArrayRef<Reg> sizes);
/// Gives `result` a copy of the elements of `source`, a tensor or a memref.
void copyTensor(Compiler &c, Value source, Value result);
/// Gives `result` the elements of `source`, in a buffer that may be written.
void takeForUpdate(Compiler &c, Value source, Value result);
/// Sees to it that no op updates the buffer of `tensor` in place.
void keepUnchanged(Compiler &c, Value tensor);

/// These are for use inside actions. `tensor` gets a new buffer and is written
/// to `dest`, which must happen before the next tensor is made.
bool createTensor(Machine &m, ShapedType type, ArrayRef<int64_t> sizes,
                  Descriptor &tensor, Cell *dest);
/// Checks that a tensor of `type` can have these sizes.
bool requireShape(Machine &m, ShapedType type, ArrayRef<int64_t> sizes);
/// Reads registers that hold sizes or indices, which must be defined.
bool readIndices(Machine &m, const Cell *r, ArrayRef<Reg> regs,
                 SmallVectorImpl<int64_t> &values);

/// A perfect nest of loops that compute elements from elements.
struct LoopNest {
  struct Access {
    /// A ranked tensor or memref.
    Value shaped;
    /// From the loops to its indices.
    AffineMap map;
    bool isRead = true;
  };
  /// The number of iterations of each loop.
  Regs ranges;
  SmallVector<Access, 4> accesses;
  /// So many of the last accesses are written.
  unsigned numWritten = 0;
  /// Whether a loop must have just the size of each dimension that it indexes.
  bool needsEqualSizes = true;
};

/// Emits one iteration, given the counters and an element for each access.
/// Returns the elements to write.
using NestBody =
    function_ref<Regs(ArrayRef<Reg> counters, ArrayRef<Reg> elements)>;

/// If the body turns out to be plain arithmetic on floats, the nest runs many
/// iterations at a time, with the same result.
void compileLoopNest(Compiler &c, const LoopNest &nest, NestBody body);

} // namespace cairn::exec

#endif // CAIRN_EXECUTION_TENSORS_H
