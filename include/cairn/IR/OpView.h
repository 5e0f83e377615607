//===- OpView.h - The base of typed op wrappers ---------------------------===//
//
// A wrapper such as `arith::AddIOp` is a pointer to an op, with accessors that
// are generated from its definition. `isa`, `cast` and `dyn_cast` make one from
// an `Operation *`, given `static bool classof(const Operation *)`.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_OPVIEW_H
#define CAIRN_IR_OPVIEW_H

#include "cairn/IR/Operation.h"

namespace cairn {

class OpView {
public:
  OpView() = default;
  OpView(std::nullptr_t) {}
  explicit OpView(Operation *op) : wrapped(op) {}

  Operation *operation() const { return wrapped; }
  Operation *operator->() const { return wrapped; }
  operator Operation *() const { return wrapped; }
  explicit operator bool() const { return wrapped != nullptr; }

  Context &context() const { return wrapped->context(); }
  Location location() const { return wrapped->location(); }
  InFlightDiagnostic emitError() const { return wrapped->emitError(); }
  InFlightDiagnostic emitOpError() const { return wrapped->emitOpError(); }

  void erase() const { wrapped->erase(); }
  void replaceWith(ValueRange values) const { wrapped->replaceWith(values); }
  void replaceWith(Operation *other) const { wrapped->replaceWith(other); }

private:
  Operation *wrapped = nullptr;
};

namespace detail {

template <typename To>
struct OpViewCast {
  static bool isPossible(const Operation *op) { return To::classof(op); }
  static To castFailed() { return To(); }
  static To doCast(const Operation *op) {
    return To(const_cast<Operation *>(op));
  }
  static To doCastIfPossible(const Operation *op) {
    return isPossible(op) ? doCast(op) : To();
  }
};

template <typename To>
struct OpViewCastFromReference : OpViewCast<To> {
  static bool isPossible(const Operation &op) { return To::classof(&op); }
  static To doCast(const Operation &op) { return OpViewCast<To>::doCast(&op); }
  static To doCastIfPossible(const Operation &op) {
    return OpViewCast<To>::doCastIfPossible(&op);
  }
};

} // namespace detail
} // namespace cairn

namespace llvm {

template <typename To>
struct CastInfo<To, cairn::Operation *> : cairn::detail::OpViewCast<To> {};
template <typename To>
struct CastInfo<To, cairn::Operation *const> : cairn::detail::OpViewCast<To> {};
template <typename To>
struct CastInfo<To, const cairn::Operation *> : cairn::detail::OpViewCast<To> {
};
template <typename To>
struct CastInfo<To, const cairn::Operation *const>
    : cairn::detail::OpViewCast<To> {};
template <typename To>
struct CastInfo<To, cairn::Operation>
    : cairn::detail::OpViewCastFromReference<To> {};
template <typename To>
struct CastInfo<To, const cairn::Operation>
    : cairn::detail::OpViewCastFromReference<To> {};

} // namespace llvm

#endif // CAIRN_IR_OPVIEW_H
