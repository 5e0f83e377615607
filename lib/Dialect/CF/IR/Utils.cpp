//===- Utils.cpp - Building and reading branches --------------------------===//

#include "Dialect/CF/IR/Utils.h"

using namespace cairn;
using namespace cairn::cf;

SwitchOp cf::createSwitch(Builder &builder, Value flag, const Edge &otherwise,
                          ArrayRef<SwitchCase> cases) {
  SmallVector<APInt> values;
  SmallVector<Block *> dests;
  SmallVector<Value> operands;
  SmallVector<int32_t> sizes;
  for (const auto &[value, edge] : cases) {
    values.push_back(value);
    dests.push_back(edge.dest);
    operands.append(edge.operands);
    sizes.push_back(int32_t(edge.operands.size()));
  }
  DenseElementsAttr valuesAttr;
  if (!values.empty())
    valuesAttr = DenseElementsAttr::get(
        VectorType::get(int64_t(values.size()), flag.type()), values);
  return SwitchOp::create(builder, flag, otherwise.operands, operands,
                          valuesAttr, sizes, otherwise.dest, dests);
}

SmallVector<SwitchCase> cf::casesOf(SwitchOp op) {
  SmallVector<SwitchCase> cases;
  ValueRange rest = op.caseOperands();
  for (auto [index, size] : llvm::enumerate(op.caseOperandSegments())) {
    cases.push_back({op.caseValues().intAt(index),
                     {op->successor(index + 1), rest.take_front(size).vec()}});
    rest = rest.drop_front(size);
  }
  return cases;
}
