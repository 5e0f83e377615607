//===- Main.cpp - What a listener that does nothing costs -----------------===//
//
// cairn-listener-cost FILE PIPELINE [idle]
//
// Runs the pipeline on one thread, with `idle` under a listener on the module,
// and prints the CPU seconds that the pipeline alone took.
//
//===----------------------------------------------------------------------===//

#include "Support/InputFile.h"
#include "Support/SourceManager.h"
#include "Text/Parse/Positions.h"
#include "cairn/IR/Listener.h"
#include "cairn/IR/Verifier.h"
#include "cairn/Pass/PassManager.h"
#include "cairn/Registration/Registration.h"
#include "cairn/Text/Parser.h"

#include <ctime>

using namespace cairn;

int main(int argc, char **argv) {
  if (argc < 3 || argc > 4 || (argc == 4 && StringRef(argv[3]) != "idle")) {
    llvm::errs() << "usage: cairn-listener-cost FILE PIPELINE [idle]\n";
    return 1;
  }
  llvm::ExitOnError check("cairn-listener-cost: ");
  PassRegistry registry = allPasses();
  Pipeline pipeline = check(parsePipeline(argv[2], registry));

  Context context;
  addAllDialects(context);
  context.setThreadLimit(1);
  Operation *root = parseSource(
      context, context.sources().addBuffer(check(readInputFile(argv[1]))));
  if (!root || failed(verify(root)))
    return 1;

  Listener idle;
  if (argc == 4)
    idle.attach(root);
  std::clock_t start = std::clock();
  if (failed(PassManager(context, registry).run(pipeline, root)))
    return 1;
  llvm::outs() << double(std::clock() - start) / CLOCKS_PER_SEC << '\n';
  return 0;
}
