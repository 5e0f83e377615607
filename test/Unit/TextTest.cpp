//===- TextTest.cpp - Parsing and printing through the library ------------===//

#include "Text/Parse/Positions.h"
#include "cairn/IR/Operation.h"
#include "cairn/Registration/Registration.h"
#include "cairn/Text/Parser.h"

#include "gtest/gtest.h"

using namespace cairn;

namespace {

class Text : public testing::Test {
protected:
  void SetUp() override {
    addAllDialects(context);
    module = parseSource(context, R"(
      %zero = arith.constant 0 : index
      func.func @f(%n: index) {
        %nought = arith.constant 0 : index
        %sum = affine.apply affine_map<(d) -> (d + 1)>(%nought)
        cf.br ^exit
      ^exit:
        return
      })");
    ASSERT_NE(module, nullptr);
    function = &module->region().front().back();
    constant = &function->region().front().front();
  }

  static std::string textOf(Operation *op, const PrintingFlags &flags = {}) {
    std::string text;
    llvm::raw_string_ostream os(text);
    printUnverified(op, os, flags);
    return text;
  }

  Context context;
  Operation *module = nullptr;
  Operation *function = nullptr;
  Operation *constant = nullptr;
};

} // namespace

TEST_F(Text, NestedOpIsNamedAsInItsScope) {
  EXPECT_EQ(textOf(constant), "%c0_0 = arith.constant 0 : index");
  EXPECT_EQ(textOf(constant, {.localScope = true}),
            "%c0 = arith.constant 0 : index");
}

TEST_F(Text, InvalidIRPrintsInGenericForm) {
  constant->erase();
  function->region().back().erase();
  std::string text = textOf(module);
  EXPECT_TRUE(StringRef(text).contains(
      "\"affine.apply\"(<<no value>>) <{map = #map}> : (<<no type>>) -> index"))
      << text;
  EXPECT_TRUE(StringRef(text).contains("\"cf.br\"()[<<no block>>]")) << text;
}

TEST_F(Text, DetachedOpHasNoNamesForItsOperands) {
  Operation *user = constant->next();
  user->remove();
  std::string text = textOf(user, {.genericForm = true});
  EXPECT_TRUE(StringRef(text).contains("(<<value from elsewhere>>)")) << text;
}

TEST_F(Text, LinesCountAliasesAndLabels) {
  std::string text;
  llvm::raw_string_ostream os(text);
  std::vector<unsigned> lines;
  printWithLines(module, os, {},
                 [&](Operation *, unsigned line) { lines.push_back(line); });
  EXPECT_EQ(text, textOf(module));
  EXPECT_EQ(lines, (std::vector<unsigned>{2, 3, 4, 5, 6, 7, 9}));
}
