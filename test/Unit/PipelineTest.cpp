//===- PipelineTest.cpp - Pipelines as values -----------------------------===//

#include "cairn/Pass/Pipeline.h"

#include "gtest/gtest.h"

#include <random>

using namespace cairn;

static constexpr PassOptionDef sampleOptions[] = {
    {.name = "text", .kind = PassOptionKind::String},
    {.name = "list", .kind = PassOptionKind::String, .isList = true}};
static constexpr PassDef samplePass = {.name = "p", .options = sampleOptions};

static Pipeline parse(StringRef text) {
  PassRegistry registry;
  registry.add(samplePass);
  return llvm::cantFail(parsePipeline(text, registry));
}

TEST(Pipeline, SliceKeepsNesting) {
  Pipeline pipeline = parse("m(p{text=a},f(p{text=b},g(p{text=c})),p)");
  ASSERT_EQ(pipeline.steps.size(), 4U);
  EXPECT_EQ(pipeline.slice(2, 2).str(), "m(f(g(p{text=c})),p)");
  EXPECT_EQ(pipeline.slice(0, 0).str(), "m()");
}

TEST(Pipeline, AnyStringSurvivesPrinting) {
  std::mt19937 random(1);
  StringRef alphabet = "a \n,={}()[]\"'\\";
  for (unsigned trial = 0; trial < 2000; ++trial) {
    std::string value;
    for (unsigned size = random() % 7; size != 0; --size)
      value += alphabet[random() % alphabet.size()];
    PassStep step(samplePass);
    for (StringRef option : {"text", "list", "list"})
      llvm::cantFail(step.setOption(option, value));
    std::string text = Pipeline{"m", {step}}.str();

    PassStep reread = parse(text).steps.at(0);
    ASSERT_EQ(reread.findOption("text")->strings, std::vector(1, value))
        << text;
    ASSERT_EQ(reread.findOption("list")->strings, std::vector(2, value))
        << text;
  }
}
