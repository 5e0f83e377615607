//===- Transfer.h - The operands of memref.dma_start ----------------------===//
//
// They are one flat list, which only the ranks of its buffers divide.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_MEMREF_IR_TRANSFER_H
#define CAIRN_LIB_DIALECT_MEMREF_IR_TRANSFER_H

#include "cairn/Dialect/MemRef/Ops.h"

namespace cairn::memref {

struct Transfer {
  /// Empty unless the operands have the right number and types.
  static std::optional<Transfer> of(DmaStartOp start) {
    ValueRange rest = start.inputs();
    auto takeIndices = [&](ValueRange &part, size_t skip, size_t count) {
      if (rest.size() < skip + count)
        return false;
      part = rest.take_front(skip + count);
      rest = rest.drop_front(skip + count);
      return llvm::all_of(part.drop_front(skip),
                          [](Value value) { return value.type().isIndex(); });
    };
    auto takeElement = [&](ValueRange &part) {
      return !rest.empty() && isa<MemRefType>(rest.front().type()) &&
             takeIndices(part, 1, cast<MemRefType>(rest.front().type()).rank());
    };

    Transfer parts;
    if (takeElement(parts.source) && takeElement(parts.target) &&
        takeIndices(parts.count, 0, 1) && takeElement(parts.tag) &&
        (rest.empty() || takeIndices(parts.stride, 0, 2)) && rest.empty())
      return parts;
    return std::nullopt;
  }

  /// Each is a buffer, and then its indices.
  ValueRange source, target, tag;
  ValueRange count;
  /// Nothing, or the stride and the number of elements per stride.
  ValueRange stride;
};

} // namespace cairn::memref

#endif // CAIRN_LIB_DIALECT_MEMREF_IR_TRANSFER_H
