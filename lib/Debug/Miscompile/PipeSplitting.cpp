//===- PipeSplitting.cpp - One command for each pass of another tool ------===//

#include "Debug/Miscompile/PipeSplitting.h"

#include "Debug/Miscompile/StepText.h"
#include "Debug/Miscompile/UpstreamPasses.h"
#include "Support/CommandWords.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace cairn;

namespace {
struct ToolCommand {
  /// The program, and the flags that every piece gets.
  std::vector<std::string> common;
  /// For each pass, its flag and its name.
  std::vector<std::pair<std::string, std::string>> passes;
};
} // namespace

static bool isDriverFlag(StringRef name) {
  static constexpr StringRef prefixes[] = {"mlir-",
                                           "allow-unregistered-dialect",
                                           "verify-each",
                                           "verify-roundtrip",
                                           "no-implicit-module",
                                           "load-",
                                           "irdl-file",
                                           "emit-bytecode",
                                           "split-input-file",
                                           "dump-pass-pipeline",
                                           "color"};
  return llvm::any_of(
      prefixes, [&](StringRef prefix) { return name.starts_with(prefix); });
}

/// Adds each pass of `text`, a list such as `a{b=c},d(e)`, with the anchors
/// around it.
static bool addPipelinePasses(StringRef text, ToolCommand &command) {
  SmallVector<StringRef, 4> anchors;
  while (!(text = text.ltrim(", \t\n")).empty()) {
    if (text.consume_front(")")) {
      if (anchors.empty())
        return false;
      anchors.pop_back();
      continue;
    }
    StringRef name = text.take_front(text.find_first_of("(){,"));
    size_t end = name.size();
    if (text.substr(end).starts_with("(")) {
      anchors.push_back(name.trim());
      text = text.drop_front(end + 1);
      continue;
    }
    for (int depth = 0; end != text.size() && (depth != 0 || text[end] == '{');
         ++end)
      depth += text[end] == '{' ? 1 : text[end] == '}' ? -1 : 0;
    if (anchors.empty())
      return false;
    command.passes.emplace_back("--pass-pipeline=" + llvm::join(anchors, "(") +
                                    "(" + text.take_front(end).trim().str() +
                                    std::string(anchors.size(), ')'),
                                name.trim().str());
    text = text.drop_front(end);
  }
  return anchors.empty();
}

/// Empty unless it is a tool like `mlir-opt` with nothing but flags.
static std::optional<ToolCommand> parseToolCommand(StringRef text) {
  std::vector<std::string> words;
  if (llvm::errorToBool(splitCommand(text).moveInto(words)))
    return std::nullopt;
  ToolCommand command = {{words.front()}, {}};
  bool isKnownTool = llvm::sys::path::filename(words.front()).contains("-opt");
  for (ArrayRef<std::string> rest = ArrayRef(words).drop_front();
       !rest.empty();) {
    StringRef word = rest.consume_front();
    auto [name, value] = word.ltrim('-').split('=');
    // Standard output is where each piece writes anyway.
    if (word.starts_with("-") && name == "o") {
      if (value.empty() && !rest.empty())
        value = rest.consume_front();
      if (value == "-")
        continue;
      return std::nullopt;
    }
    if (!word.starts_with("-"))
      return std::nullopt;
    isKnownTool |= isUpstreamPass(name) || name == "pass-pipeline";
    if (name == "pass-pipeline" || name == "p") {
      if (!addPipelinePasses(value.empty() && !rest.empty()
                                 ? StringRef(rest.consume_front())
                                 : value,
                             command))
        return std::nullopt;
    } else if (name.empty() || isDriverFlag(name)) {
      command.common.push_back(word.str());
    } else {
      command.passes.emplace_back(word.str(), name.str());
    }
  }
  return isKnownTool ? std::optional(std::move(command)) : std::nullopt;
}

bool cairn::runsToolLikeMlirOpt(StringRef command) {
  return parseToolCommand(command).has_value();
}

Pipeline cairn::splitPipes(const Pipeline &pipeline) {
  Pipeline split = pipeline.slice(0, 0);
  for (const PassStep &step : pipeline.steps) {
    std::optional<ToolCommand> command =
        pipeCommand(step) ? parseToolCommand(*pipeCommand(step)) : std::nullopt;
    if (!command || command->passes.size() < 2) {
      split.steps.push_back(step);
      continue;
    }
    for (const std::string &flag : llvm::make_first_range(command->passes)) {
      PassStep &piece = split.steps.emplace_back(step.pass());
      llvm::cantFail(piece.setOption(
          "command",
          llvm::join(llvm::map_range(command->common, quoteWord), " ") + " " +
              quoteWord(flag)));
      if (const PassOptionValue *timeout = step.findOption("timeout");
          timeout->given)
        llvm::cantFail(piece.setOption(
            "timeout", std::to_string(timeout->numbers.front())));
    }
  }
  return split;
}

std::string cairn::titleOf(const PassStep &step) {
  std::optional<ToolCommand> command =
      pipeCommand(step) ? parseToolCommand(*pipeCommand(step)) : std::nullopt;
  return command && command->passes.size() == 1 ? command->passes.front().second
                                                : step.pass().name.str();
}
