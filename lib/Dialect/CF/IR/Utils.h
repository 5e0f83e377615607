//===- Utils.h - Building and reading branches ----------------------------===//
//
// Takes each destination together with its operands.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_CF_IR_UTILS_H
#define CAIRN_LIB_DIALECT_CF_IR_UTILS_H

#include "cairn/Dialect/CF/Ops.h"
#include "cairn/IR/Builder.h"

namespace cairn::cf {

/// A block, and the values that become its arguments.
struct Edge {
  Block *dest;
  SmallVector<Value, 6> operands;

  bool operator==(const Edge &) const = default;
};

struct SwitchCase {
  APInt value;
  Edge edge;
};

inline BranchOp createBranch(Builder &builder, Block *dest,
                             ValueRange operands) {
  return BranchOp::create(builder, operands, dest);
}

inline CondBranchOp createCondBranch(Builder &builder, Value condition,
                                     Block *trueDest, ValueRange trueOperands,
                                     Block *falseDest,
                                     ValueRange falseOperands) {
  return CondBranchOp::create(builder, condition, trueOperands, falseOperands,
                              {}, trueDest, falseDest);
}

SwitchOp createSwitch(Builder &builder, Value flag, const Edge &otherwise,
                      ArrayRef<SwitchCase> cases);

inline Edge defaultEdgeOf(SwitchOp op) {
  return {op.defaultDest(), op.defaultOperands().vec()};
}
SmallVector<SwitchCase> casesOf(SwitchOp op);

} // namespace cairn::cf

#endif // CAIRN_LIB_DIALECT_CF_IR_UTILS_H
