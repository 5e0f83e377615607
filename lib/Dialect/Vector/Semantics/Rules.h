//===- Rules.h - What the rules for vector ops share ----------------------===//

#ifndef CAIRN_LIB_DIALECT_VECTOR_SEMANTICS_RULES_H
#define CAIRN_LIB_DIALECT_VECTOR_SEMANTICS_RULES_H

#include "Dialect/Vector/IR/Utils.h"
#include "cairn/Execution/Compiler.h"

namespace cairn::exec {

void attachVectorAccessRules(InterfaceTable &table);
void attachVectorArithmeticRules(InterfaceTable &table);

/// The lanes of a vector in registers. A scalar has one.
struct Lanes {
  Lanes(Compiler &c, Value value)
      : first(c.reg(value)), layout(&c.layoutOf(value).lane()),
        shape(vector::shapeOrEmpty(value.type())) {}

  Reg operator[](int64_t lane) const {
    return first + Reg(lane * layout->cells);
  }
  Reg at(ArrayRef<int64_t> position) const {
    return (*this)[vector::linearize(position, shape)];
  }
  int64_t size() const { return llvm::product_of(shape); }

  Reg first;
  const Layout *layout;
  ArrayRef<int64_t> shape;
};

/// The mask of the `vector.mask` around `op`, if there is one.
inline std::optional<Lanes> outerMaskOf(Compiler &c, Operation *op) {
  if (!vector::isMasked(op))
    return std::nullopt;
  return Lanes(c, op->parentOp()->operand(0));
}

/// Clears `isSet` unless that lane of the mask is set. Returns whether the run
/// goes on.
inline bool applyMask(Machine &m, const Cell *r,
                      const std::optional<Lanes> &mask,
                      ArrayRef<int64_t> position, bool &isSet) {
  if (!mask)
    return true;
  const Cell &bit = r[mask->at(position)];
  isSet &= bit.bits != 0;
  return m.monitor.require(bit, "a lane of the mask");
}

/// As `vector::forEachPosition`, until `visit` ends the run.
inline bool runForEachPosition(Machine &m, ArrayRef<int64_t> shape,
                               function_ref<bool(ArrayRef<int64_t>)> visit) {
  uint64_t count = 1;
  for (int64_t size : shape)
    count = llvm::SaturatingMultiply<uint64_t>(count, size);
  // A lane takes about as long as that many scalar ops.
  constexpr uint64_t stepsPerLane = 6;
  bool goesOn =
      m.monitor.spend(llvm::SaturatingMultiply<uint64_t>(count, stepsPerLane));
  if (goesOn)
    vector::forEachPosition(shape, [&](ArrayRef<int64_t> position) {
      goesOn = goesOn && visit(position);
    });
  return goesOn;
}

} // namespace cairn::exec

#endif // CAIRN_LIB_DIALECT_VECTOR_SEMANTICS_RULES_H
