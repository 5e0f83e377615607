//===- WrapperTest.cpp - Tests of generated wrappers ----------------------===//
//
// The dialect is Inputs/Toy.td, built as one outside this project would be.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Toy/Hooks.h"
#include "cairn/IR/Verifier.h"
#include "gtest/gtest.h"

using namespace cairn;
using toy::MixOp;
using toy::Mode;
using toy::Side;
using toy::SplitOp;

bool toy::isEvenWidth(Type type) { return type.bitWidth() % 2 == 0; }

LogicalResult toy::verify(MixOp op) {
  if (op.maxAge() == 0)
    return op.emitOpError() << "is too young";
  return success();
}

namespace {

class WrapperTest : public testing::Test {
protected:
  WrapperTest() {
    EXPECT_TRUE(succeeded(context.addDialect(toy::dialect)));
    builder.setInsertionPointToEnd(*block);
  }

  std::string firstError(Operation *op) {
    std::vector<Diagnostic> errors;
    DiagnosticCapture capture(context, errors);
    return failed(cairn::verify(op)) ? errors.front().message().str() : "";
  }

  Context context;
  Builder builder{context};
  Block *block = Block::create(context);
  Type indexType = IndexType::get(context);
  Type i8 = IntegerType::get(context, 8);
  Value memref = block->addArgument(MemRefType::get({4}, i8), Location());
  Value i = block->addArgument(indexType, Location());
};

TEST_F(WrapperTest, CreateInfersTypesAndFillsDefaults) {
  auto op = MixOp::create(builder, Value(), memref, {i, i}, Side::default_);
  EXPECT_EQ(op.type(), i8);
  EXPECT_FALSE(op.offset());
  EXPECT_EQ(op.sourceType().rank(), 1U);
  EXPECT_EQ(op.indices().size(), 2U);
  EXPECT_EQ(op.sideAttr().str(), "3 : i32");
  EXPECT_EQ(op.mode(), Mode::a | Mode::b);
  EXPECT_EQ(op.maxAge(), std::nullopt);
  EXPECT_TRUE(op.cached());
  EXPECT_FALSE(op.cachedAttr());
  EXPECT_FALSE(op.volatile_());
  EXPECT_FALSE(op.labelAttr());
  EXPECT_TRUE(isa<MixOp>(op.operation()));
  EXPECT_FALSE(isa<SplitOp>(op.operation()));
}

TEST_F(WrapperTest, SettersKeepGroupsInStep) {
  auto op = MixOp::create(builder, Value(), memref, {i, i}, Side::left);
  op.setOffset(i);
  op.setIndices({});
  EXPECT_EQ(op.operandSegmentSizesAttr().str(), "array<i32: 1, 1, 0>");
  EXPECT_EQ(op.source(), memref);

  op.setMaxAge(-5);
  op.setCached(false);
  op.setVolatile(true);
  op.setLabel("x");
  EXPECT_EQ(op->attr("max_age").str(), "-5 : i64");
  EXPECT_EQ(op->attr("cached").str(), "false");
  EXPECT_TRUE(op.volatile_());
  EXPECT_EQ(op.label(), "x");
  op.setMaxAge(std::nullopt);
  EXPECT_FALSE(op.maxAgeAttr());
}

TEST_F(WrapperTest, VariadicResultsShareEqually) {
  auto op = SplitOp::create(builder, i8, {indexType, indexType},
                            {indexType, indexType}, 2);
  ASSERT_EQ(op.sizes().size(), 2U);
  EXPECT_EQ(op.sizes()[0], op->result(1));
  EXPECT_EQ(op.strides()[0], op->result(3));
  EXPECT_EQ(op.rest().size(), 2U);
}

TEST_F(WrapperTest, HooksAreCalled) {
  auto op = MixOp::create(builder, Value(), memref, i, Side::left);
  EXPECT_EQ(firstError(op), "");
  op.setMaxAge(0);
  EXPECT_EQ(firstError(op), "'toy.mix' op is too young");
  EXPECT_EQ(firstError(SplitOp::create(builder, IntegerType::get(context, 3),
                                       {}, {}, 0)),
            "'toy.split' op result #0 ('head') must be even, not 'i3'");
}

TEST_F(WrapperTest, EnumsTypesAndAttributes) {
  EXPECT_EQ(keywordOf(Side::default_), "default");
  EXPECT_EQ(toy::parseMode("c, a"), Mode::a | Mode::c);
  EXPECT_EQ(toy::parseSide("right"), std::nullopt);
  EXPECT_TRUE(hasAll(Mode::a | Mode::c, Mode::c));
  EXPECT_FALSE(hasAll(Mode::a, Mode::a | Mode::c));
  EXPECT_EQ(toy::ModeAttr::get(context, Mode::a | Mode::c).str(),
            "#toy.mode<a,c>");

  Type type = toy::TupleType::get(context, i8, 3);
  EXPECT_FALSE(isa<toy::TupleType>(i8));
  EXPECT_EQ(cast<toy::TupleType>(type).element(), i8);
  EXPECT_EQ(cast<toy::TupleType>(type).length(), 3);
}

} // namespace
