//===- StepText.cpp - Passes as a user would type them --------------------===//

#include "Debug/Miscompile/StepText.h"

#include "Debug/DebugPasses.h"
#include "Support/CommandWords.h"
#include "llvm/Support/raw_ostream.h"

using namespace cairn;

const std::string *cairn::pipeCommand(const PassStep &step) {
  return &step.pass() == &pipePass ? step.findOption("command")->strings.data()
                                   : nullptr;
}

std::string cairn::stepAsFlag(const PassStep &step) {
  if (const std::string *command = pipeCommand(step))
    return "--pipe=" + quoteWord(*command);
  std::string text;
  llvm::raw_string_ostream os(text);
  step.print(os);
  auto [name, options] = StringRef(text).split('{');
  return "--" + name.str() +
         (options.empty() ? "" : "=" + quoteWord(options.drop_back()));
}

std::vector<std::string> cairn::pipelineAsFlags(const Pipeline &pipeline) {
  std::vector<std::string> flags;
  Pipeline fromFlags = pipeline.slice(0, 0);
  for (PassStep step : pipeline.steps) {
    flags.push_back(stepAsFlag(step));
    step.setNesting({});
    fromFlags.append(std::move(step));
  }
  if (fromFlags.str() == pipeline.str())
    return flags;
  return {"--pass-pipeline=" + quoteWord(pipeline.str())};
}
