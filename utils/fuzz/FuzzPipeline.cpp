//===- FuzzPipeline.cpp - Fuzzes the syntax of pipelines ------------------===//
//
// Whatever parses must print as text that parses to the same. No pass is run.
//
//===----------------------------------------------------------------------===//

#include "Fuzzer.h"
#include "cairn/Pass/Pipeline.h"
#include "cairn/Registration/Registration.h"

using namespace cairn;

void cairn::fuzz(StringRef text) {
  static const PassRegistry registry = allPasses();
  llvm::Expected<Pipeline> pipeline = parsePipeline(text, registry);
  if (!pipeline)
    return llvm::consumeError(pipeline.takeError());

  pipeline->printIndented(llvm::nulls());
  std::string printed = pipeline->str();
  llvm::Expected<Pipeline> again = parsePipeline(printed, registry);
  if (!again)
    FuzzContext().reportFault(llvm::toString(again.takeError()));
  if (again->str() != printed)
    FuzzContext().reportFault(printed + " came back as " + again->str());
}
