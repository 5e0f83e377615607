//===- PipelineParser.cpp - Reads the text of a pipeline ------------------===//
//
//   nest    ::= op-name `(` (element (`,` element)*)? `)`
//   element ::= nest | pass-name (`{` options `}`)?
//
//===----------------------------------------------------------------------===//

#include "Pass/OptionSyntax.h"
#include "Pass/UnknownPassError.h"
#include "Support/Limits.h"
#include "Support/Spelling.h"
#include "cairn/Pass/Pipeline.h"

using namespace cairn;
using llvm::Error;

namespace {

class PipelineParser {
public:
  PipelineParser(StringRef text, const PassRegistry &registry,
                 PipelineSource source)
      : text(text), rest(text), registry(registry), source(source) {}

  llvm::Expected<Pipeline> parse();

private:
  /// Parses what follows the `(` of a nest.
  Error parseElements();
  Error parsePass(StringRef name);
  StringRef parseName();
  bool consume(StringRef punctuation);
  Error errorAt(StringRef place, const Twine &message) const;

  StringRef text, rest;
  const PassRegistry &registry;
  PipelineSource source;
  Pipeline pipeline;
  std::vector<std::string> nesting;
};

} // namespace

Error PipelineParser::errorAt(StringRef place, const Twine &message) const {
  constexpr size_t reach = 100;
  size_t offset = place.data() - text.data();
  StringRef before = text.take_front(offset).take_back(reach);
  before = before.drop_front(before.rfind('\n') + 1);
  StringRef after = text.substr(offset, reach).split('\n').first;
  return llvm::createStringError(message + "\n" + before + after + "\n" +
                                 std::string(before.size(), ' ') + "^");
}

bool PipelineParser::consume(StringRef punctuation) {
  rest = rest.ltrim();
  return rest.consume_front(punctuation);
}

StringRef PipelineParser::parseName() {
  rest = rest.ltrim();
  StringRef name = rest.take_front(rest.find_first_of(" \t\r\n,(){}"));
  rest = rest.drop_front(name.size());
  return name;
}

Error PipelineParser::parsePass(StringRef name) {
  const PassDef *pass = registry.find(name);
  if (!pass) {
    SpellingSuggester suggester(name);
    for (const PassDef *known : registry.sorted())
      suggester.consider(known->name);
    return llvm::make_error<UnknownPassError>(
        name, llvm::toString(errorAt(name, "unknown pass '" + name + "'" +
                                               suggester.hint())));
  }
  StringRef anchor = nesting.empty() ? pipeline.anchor : nesting.back();
  if (!pass->anchor.empty() && anchor != anyOpAnchor && anchor != pass->anchor)
    return errorAt(name, "pass '" + name + "' runs on '" + pass->anchor +
                             "', not on '" + anchor + "'; nest it, as in '" +
                             pass->anchor + "(" + name + ")'");

  PassStep step(*pass);
  step.setNesting(nesting);
  if (consume("{")) {
    llvm::Expected<size_t> end = findSeparator(rest, "}");
    if (!end)
      return errorAt(rest, llvm::toString(end.takeError()));
    if (*end == rest.size())
      return errorAt(rest, "options lack a closing }");
    if (Error error = step.parseOptions(rest.take_front(*end), source))
      return errorAt(rest, llvm::toString(std::move(error)));
    rest = rest.drop_front(*end + 1);
  }
  pipeline.steps.push_back(std::move(step));
  return Error::success();
}

Error PipelineParser::parseElements() {
  if (consume(")"))
    return Error::success();
  do {
    StringRef name = parseName();
    if (name.empty())
      return errorAt(rest, "expected the name of a pass or an op");
    if (!consume("(")) {
      if (Error error = parsePass(name))
        return error;
      continue;
    }
    if (registry.find(name))
      return errorAt(name,
                     "'" + name + "' is a pass, so its options go in braces");
    if (nesting.size() == limits::maxNestingDepth)
      return errorAt(name, "the pipeline nests deeper than the limit of " +
                               Twine(limits::maxNestingDepth));
    nesting.push_back(name.str());
    if (Error error = parseElements())
      return error;
    nesting.pop_back();
  } while (consume(","));
  return consume(")") ? Error::success() : errorAt(rest, "expected ',' or ')'");
}

llvm::Expected<Pipeline> PipelineParser::parse() {
  StringRef anchor = parseName();
  if (anchor.empty() || !consume("("))
    return errorAt(anchor, "a pipeline starts with the op that it runs on, as "
                           "in 'builtin.module(...)'");
  pipeline.anchor = anchor.str();
  if (Error error = parseElements())
    return error;
  if (!rest.ltrim().empty())
    return errorAt(rest.ltrim(), "expected the end of the pipeline");
  return std::move(pipeline);
}

llvm::Expected<Pipeline> cairn::parsePipeline(StringRef text,
                                              const PassRegistry &registry,
                                              PipelineSource source) {
  return PipelineParser(text, registry, source).parse();
}
