//===- Tally.cpp - What the definitions cannot say ------------------------===//

#include "Dialect/Tally/Hooks.h"
#include "TallyPasses.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

LogicalResult tally::verify(AddOp add) {
  if (add.step().amount() > add.type().limit())
    return add->emitOpError() << "steps past the counter's limit";
  return success();
}

LogicalResult cairn::runDropZeroSteps(PassContext &pass,
                                      const DropZeroStepsOptions &) {
  pass.op()->walk<tally::AddOp>([](tally::AddOp add) {
    if (add.step().amount() == 0)
      if (NamedRewrite rewrite{add, "drop-zero-step"})
        add.replaceWith(add.counter());
  });
  return success();
}
