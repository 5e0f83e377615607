//===- AttributeTest.cpp - Types and attributes, through the C++ API ------===//
//
// Queries and factories that no command line reaches directly.
//
//===----------------------------------------------------------------------===//

#include "cairn/IR/Context.h"
#include "cairn/Text/TypeParser.h"
#include "gtest/gtest.h"

using namespace cairn;

namespace {

class AttributeTest : public testing::Test {
protected:
  MemRefType memref(StringRef text) {
    return cast<MemRefType>(parseType(context, text));
  }
  Attribute attr(StringRef text) { return parseAttribute(context, text); }

  /// The layout of a memref as strides, or "none".
  std::string stridesOf(StringRef text) {
    SmallVector<int64_t> strides;
    int64_t offset = 0;
    if (failed(memref(text).stridesAndOffset(strides, offset)))
      return "none";
    return StridedLayoutAttr::get(context, offset, strides).str();
  }

  Context context;
};

TEST_F(AttributeTest, EqualByValue) {
  EXPECT_EQ(attr("255 : i8"),
            IntegerAttr::get(IntegerType::get(context, 8), -1));
  EXPECT_EQ(attr("1 : i1"), BoolAttr::get(context, true));
  EXPECT_EQ(attr("dense<\"0xF1F1\"> : tensor<2xi4>"),
            oneAttr(parseType(context, "tensor<2xi4>")));
  EXPECT_EQ(attr("{b, a}"), attr("{a = unit, \"b\"}"));
  EXPECT_NE(attr("0.0"), attr("-0.0"));
  EXPECT_NE(DistinctAttr::create(attr("1")), DistinctAttr::create(attr("1")));
}

TEST_F(AttributeTest, NullIsAnInstanceOfNothing) {
  Attribute absent;
  EXPECT_FALSE(isa<IntegerAttr>(absent));
  EXPECT_FALSE(dyn_cast<IntegerAttr>(absent));
  EXPECT_FALSE(dyn_cast<MemRefType>(Type()));
}

TEST_F(AttributeTest, Strides) {
  EXPECT_EQ(stridesOf("memref<2x?x3x4xf32>"), "strided<[?, 12, 4, 1]>");
  EXPECT_EQ(stridesOf("memref<2x4294967296x4294967296xi8>"),
            "strided<[?, 4294967296, 1]>");
  EXPECT_EQ(
      stridesOf(
          "memref<2x2xi8, affine_map<(i, j)[n] -> (i * n + (j + 1) * 3)>>"),
      "strided<[?, 3], offset: 3>");
  EXPECT_EQ(stridesOf("memref<8xi8, affine_map<(i) -> (i floordiv 2)>>"),
            "none");
  EXPECT_EQ(stridesOf("memref<2x2xi8, affine_map<(i, j) -> (j, i)>>"), "none");
}

TEST_F(AttributeTest, Contiguity) {
  MemRefType padded = memref("memref<4x2x3xf32, strided<[8, 3, 1]>>");
  EXPECT_TRUE(padded.areTrailingDimsContiguous(2));
  EXPECT_FALSE(padded.areTrailingDimsContiguous(3));
  EXPECT_FALSE(padded.canonicalizeStridedLayout().hasIdentityLayout());
  EXPECT_EQ(
      memref("memref<2x3xf32, strided<[3, 1]>>").canonicalizeStridedLayout(),
      memref("memref<2x3xf32>"));
}

TEST_F(AttributeTest, DenseElements) {
  auto dense = cast<DenseElementsAttr>(
      attr("dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f16>>"));
  EXPECT_EQ(dense.element(1), attr("[3.0 : f16, 4.0 : f16]"));
  EXPECT_EQ(DenseElementsAttr::get(dense.type(),
                                   {dense.element(0), dense.element(1)}),
            dense);
  EXPECT_TRUE(
      DenseElementsAttr::get(dense.type(), {dense.element(0), dense.element(0)})
          .isSplat());
}

TEST_F(AttributeTest, DictionaryEdits) {
  auto dictionary = cast<DictionaryAttr>(attr("{a = 1, c = 3}"));
  EXPECT_EQ(dictionary.with("b", attr("2")), attr("{a = 1, b = 2, c = 3}"));
  EXPECT_EQ(dictionary.with("c", attr("4")), attr("{a = 1, c = 4}"));
  EXPECT_EQ(dictionary.with("a", {}), attr("{c = 3}"));
  EXPECT_FALSE(dictionary.lookup("b"));
}

TEST_F(AttributeTest, ReplacesInsideTypes) {
  Attribute before = attr("{k = [@old, tensor<1xi8, @old>], other = @kept}");
  Attribute from = attr("@old"), to = attr("@new");
  EXPECT_EQ(replaceAttributes(before,
                              [&](Attribute part) {
                                return part == from ? to : Attribute();
                              }),
            attr("{k = [@new, tensor<1xi8, @new>], other = @kept}"));

  std::string names;
  walkSymbolRefs(before, [&](SymbolRefAttr ref) { names += ref.str(); });
  EXPECT_EQ(names, "@old@kept");
}

TEST_F(AttributeTest, LocationsStayWithinLimits) {
  Location caller = cast<LocationAttr>(attr("loc(\"a.c\":1:2)"));
  Location location = caller;
  for (int i = 0; i != 2000; ++i)
    location = Location::callSite(context, location, caller);
  EXPECT_EQ(attr(location.toAttr(context).str()), location.attr());
  EXPECT_EQ(location.findFileLoc(context), caller.attr());
}

} // namespace
