//===- Bufferizable.h - How an op on tensors works on buffers -------------===//
//
// An op says what it does with each tensor operand. From that,
// `--one-shot-bufferize` decides which updates may happen in place. It then
// gives the op buffers for operands, and the op replaces itself.
//
//   table.attach(toy::ScaleOp::definition,
//                Bufferizable{useOfDestinationStyle, bufferizeScale});
//
// Ops that only pass values on need none of this; `Forwarding` says it all.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_INTERFACES_BUFFERIZABLE_H
#define CAIRN_INTERFACES_BUFFERIZABLE_H

#include "cairn/IR/Builder.h"

namespace cairn {

/// Identifies a part of a tensor. Equal keys select the same elements.
struct SliceKey {
  explicit operator bool() const { return !lists.empty(); }
  bool operator==(const SliceKey &other) const;

  ArrayRef<Attribute> lists;
  ValueRange operands;
};

struct TensorUse {
  /// Whether the op needs the old elements, if only to keep some of them.
  bool reads = true;
  /// Whether it changes the buffer that it is given.
  bool writes = false;
  /// The result that is in that buffer, if any.
  Value result;
  /// Whether `result` is the whole of the operand, in the same arrangement.
  bool isSameBuffer = true;
  /// The part that a view selects, or that a write replaces by `sliceSource`.
  SliceKey slice;
  OpOperand *sliceSource = nullptr;
  /// For a write that has no result, and so cannot be made in a copy.
  bool mustBeInPlace = false;
  /// Whether the buffer is in other hands from then on.
  bool escapes = false;
};

/// What is known of a result that is in none of the operands' buffers.
enum class NewTensor : uint8_t {
  /// It has a new buffer with no gaps.
  Allocated,
  /// The same, and its elements are uninitialised.
  Uninitialized,
  /// It is in some buffer that may be updated in place.
  Writable,
  ReadOnly,
};

/// What an op needs in order to replace itself.
class BufferRewriter {
public:
  virtual ~BufferRewriter();

  /// Before the op, with its location.
  virtual Builder &builder() = 0;
  /// A new buffer for a tensor of `type`, given a size for each `?`.
  virtual Value allocate(ShapedType type, ValueRange dynamicSizes,
                         Attribute memorySpace = {}) = 0;
  /// A new buffer with no gaps that holds the elements of `buffer`.
  virtual Value copy(Value buffer) = 0;
  /// `buffer` in `type`: itself, a cast of it, or if need be a copy.
  virtual Value convert(Value buffer, Type type) = 0;
  /// A buffer that holds `value` and is never written.
  virtual Value constant(ElementsAttr value) = 0;
  /// Whether `sliceSource` is already where the op would put it.
  virtual bool isInPlaceAlready(Operation *op) const = 0;
  /// Erases `op`. Each tensor result becomes a buffer, and each other one a
  /// value of its type.
  virtual void replace(Operation *op, ValueRange values) = 0;
};

struct Bufferizable {
  static const char id;
  TensorUse (*useOf)(OpOperand &operand);
  /// By now each tensor operand is a buffer, which the op may write if it said
  /// that it does. Reports an error before it fails.
  LogicalResult (*rewrite)(Operation *op, BufferRewriter &rewriter);
  /// Null for `Allocated`.
  NewTensor (*kindOf)(Value result) = nullptr;
  /// Whether the op, if both operands are one buffer, reads each element of
  /// `read` only before it writes that element of `written`. Null for no.
  bool (*readsBeforeWriting)(OpOperand &read, OpOperand &written) = nullptr;
  /// If set and false, the op stays on tensors.
  bool (*applies)(Operation *op) = nullptr;
};

/// Implements `useOf` for an op that only reads.
inline TensorUse useOfReader(OpOperand &) { return {}; }
/// Implements `useOf` for an op in destination style that updates its inits.
TensorUse useOfDestinationStyle(OpOperand &operand);
/// Implements `rewrite` for an op that means the same on buffers, and whose
/// only tensor results are tied to inits.
LogicalResult rewriteOnBuffers(Operation *op, BufferRewriter &rewriter);

} // namespace cairn

#endif // CAIRN_INTERFACES_BUFFERIZABLE_H
