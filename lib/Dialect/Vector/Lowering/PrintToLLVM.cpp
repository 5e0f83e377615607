//===- PrintToLLVM.cpp - Lowers vector.print ------------------------------===//

#include "Dialect/Vector/Lowering/Rules.h"

using namespace cairn;

static void printPunctuation(Lowering &l, vector::Punctuation punctuation) {
  // In the order of the enum.
  static constexpr StringLiteral functions[] = {
      "", "printNewline", "printComma", "printOpen", "printClose"};
  if (punctuation != vector::Punctuation::none)
    l.call(functions[unsigned(punctuation)], {}, {});
}

static bool canPrint(Type scalar) {
  if (scalar.isIntOrIndex())
    return scalar.bitWidth() != 0 && scalar.bitWidth() <= 64;
  return scalar.isF16() || scalar.isBF16() || scalar.isF32() || scalar.isF64();
}

/// `type` is the one that `value` had before it was converted.
static void printScalar(Lowering &l, Type type, Value value) {
  if (type.isIntOrIndex()) {
    bool isUnsigned = type.isIndex() || type.isUnsignedInteger();
    l.call(isUnsigned ? "printU64" : "printI64", {},
           resizeInteger(l, value, IntegerType::get(l.context(), 64),
                         !isUnsigned && !type.isInteger(1)));
  } else if (type.bitWidth() == 16) {
    l.call(type.isF16() ? "printF16" : "printBF16", {},
           l.emit<LLVM::BitcastOp>(IntegerType::get(l.context(), 16), value));
  } else {
    l.call(type.isF32() ? "printF32" : "printF64", {}, value);
  }
}

static void printLanes(Lowering &l, vector::PrintOp op, Value row) {
  auto printLane = [&](IndexValue lane, bool isFirst) {
    if (!isFirst)
      printPunctuation(l, vector::Punctuation::comma);
    printScalar(l, elementTypeOrSelf(op.source().type()),
                l.emit<LLVM::ExtractElementOp>(row, materialize(l, lane)));
  };
  IndexValue count = countLanes(l, cast<VectorType>(row.type()));
  printLane(0, true);
  if (isUnrolled(count)) {
    for (int64_t lane = 1; lane != count.constant(); ++lane)
      printLane(lane, false);
    return;
  }
  IndexValue rest = add(l, count, -1);
  LocalControlFlow flow(l, op);
  flow.repeat(rest, [&](Value done) { printLane(add(l, done, 1), false); });
  flow.branch(flow.exit());
  flow.finish();
}

static void printVector(Lowering &l, vector::PrintOp op, Value value) {
  printPunctuation(l, vector::Punctuation::open);
  if (auto array = dyn_cast<LLVM::ArrayType>(value.type())) {
    for (int64_t index = 0; index != array.size(); ++index) {
      if (index != 0)
        printPunctuation(l, vector::Punctuation::comma);
      printVector(l, op,
                  l.emit<LLVM::ExtractValueOp>(array.elementType(), value,
                                               ArrayRef(index)));
    }
  } else {
    printLanes(l, op, value);
  }
  printPunctuation(l, vector::Punctuation::close);
}

static LogicalResult lowerPrint(Lowering &l, vector::PrintOp op) {
  Value source = op.source();
  if (!l.canDeclare() ||
      (source && !canPrint(elementTypeOrSelf(source.type()))))
    return failure();
  if (source && failed(checkRowCount(l, op, l.convert(source.type()))))
    return failure();
  if (op.stringLiteralAttr()) {
    l.call("printString", {}, l.string("vector_print_str", op.stringLiteral()));
    return l.replace(op);
  }
  if (source && isa<VectorType>(source.type()))
    printVector(l, op, l.operand(source));
  else if (source)
    printScalar(l, source.type(), l.operand(source));
  printPunctuation(l, op.punctuation());
  return l.replace(op);
}

void cairn::attachVectorPrintLowering(InterfaceTable &table) {
  attachLowering<vector::PrintOp, lowerPrint>(table);
}
