//===- IRTest.h - A context to test the IR in -----------------------------===//
//
// The fixture accepts unregistered ops, which can take any shape.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_TEST_UNIT_IR_IRTEST_H
#define CAIRN_TEST_UNIT_IR_IRTEST_H

#include "cairn/IR/Builder.h"
#include "cairn/Registration/Registration.h"
#include "cairn/Text/Parser.h"
#include "cairn/Text/Printer.h"
#include "gtest/gtest.h"

namespace cairn {

class IRTest : public testing::Test {
protected:
  IRTest() {
    addAllDialects(context);
    context.allowUnregisteredDialects();
  }

  Operation *parse(StringRef text) { return parseSource(context, text); }

  static std::string genericText(Operation *op) {
    PrintingFlags flags;
    flags.genericForm = flags.debugInfo = flags.localScope = true;
    std::string text;
    llvm::raw_string_ostream os(text);
    print(op, os, flags);
    return text;
  }

  /// The first op called `name`, in program order.
  static Operation *find(Operation *root, StringRef name) {
    Operation *found = nullptr;
    root->walkPreOrder([&](Operation *op) {
      if (op->name() == name)
        found = op;
      return found ? Walk::Stop : Walk::Advance;
    });
    return found;
  }

  Operation *create(StringRef name, ArrayRef<Block *> successors = {}) {
    OperationState state(context.opKind(name), Location());
    llvm::append_range(state.successors, successors);
    return Operation::create(state);
  }

  Context context;
};

} // namespace cairn

#endif // CAIRN_TEST_UNIT_IR_IRTEST_H
