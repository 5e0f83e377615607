//===- Pass.cpp - Pipelines of passes -------------------------------------===//

#include "cairn-c/Pass.h"

#include "CAPI/Checks.h"
#include "CAPI/Wrap.h"
#include "Pass/IRDumper.h"
#include "cairn/Pass/PassManager.h"

using namespace cairn;
using namespace cairn::capi;

static bool parseInto(Pipeline &pipeline, ApiContext &context,
                      const Twine &text) {
  if (llvm::Error error =
          parsePipeline(text.str(), context.passes).moveInto(pipeline))
    return invalid(llvm::toString(std::move(error)));
  return true;
}

CairnPassManager cairnPassManagerParse(CairnContext handle, CairnString text) {
  return query(handle, [&](ApiContext *context) -> CairnPassManager {
    Pipeline pipeline;
    if (!parseInto(pipeline, *context, unwrap(text)))
      return {};
    context->passManagers[++context->lastId].pipeline = std::move(pipeline);
    return {handle, context->lastId};
  });
}

CairnPassManager cairnPassManagerCreate(CairnContext context,
                                        CairnString anchor) {
  std::string text = (unwrap(anchor) + "()").str();
  return cairnPassManagerParse(context, wrap(StringRef(text)));
}

bool cairnPassManagerDestroy(CairnPassManager handle) {
  Arguments args;
  return args.find(handle, &ApiContext::passManagers) &&
         args.context().passManagers.erase(handle.id);
}

bool cairnPassManagerAdd(CairnPassManager handle, CairnString passes) {
  Arguments args;
  PassManagerState *state = args.find(handle, &ApiContext::passManagers);
  Pipeline more;
  if (!state || !parseInto(more, args.context(),
                           state->pipeline.anchor + "(" + unwrap(passes) + ")"))
    return false;
  llvm::append_range(state->pipeline.steps, more.steps);
  return true;
}

static bool setSwitch(CairnPassManager handle, bool PassManagerState::*member,
                      bool enable) {
  PassManagerState *state = Arguments().find(handle, &ApiContext::passManagers);
  if (state)
    state->*member = enable;
  return state;
}

bool cairnPassManagerSetVerifyEach(CairnPassManager manager, bool enable) {
  return setSwitch(manager, &PassManagerState::verifyEach, enable);
}

bool cairnPassManagerSetPrintBeforeAll(CairnPassManager manager, bool enable) {
  return setSwitch(manager, &PassManagerState::printBeforeAll, enable);
}

bool cairnPassManagerSetPrintAfterAll(CairnPassManager manager, bool enable) {
  return setSwitch(manager, &PassManagerState::printAfterAll, enable);
}

bool cairnPassManagerPrint(CairnPassManager handle,
                           CairnStringCallback callback, void *userData) {
  PassManagerState *state = Arguments().find(handle, &ApiContext::passManagers);
  return state && deliver(callback, userData,
                          [&](raw_ostream &os) { state->pipeline.print(os); });
}

bool cairnPassManagerRun(CairnPassManager handle, CairnOperation opHandle) {
  Arguments args;
  PassManagerState *found = args.find(handle, &ApiContext::passManagers);
  Operation *op = args.get(opHandle);
  if (!args.mayChange())
    return false;
  // A copy, since a callback may change or destroy the manager.
  PassManagerState state = *found;

  Operation *root = rootOf(op);
  if (!checkUnusedOutside(root))
    return false;
  if (failed(verifyInPlace(root)))
    return fail(CairnErrorDiagnosed, "passes cannot run on invalid IR");

  PassManager manager(args.context(), args.context().passes);
  manager.setVerifyEach(state.verifyEach);
  IRDumpOptions dumps{.beforeAll = state.printBeforeAll,
                      .afterAll = state.printAfterAll};
  IRDumper dumper(dumps, PrintingFlags(), llvm::errs());
  if (dumps.any())
    manager.addInstrumentation(dumper);
  if (failed(manager.run(state.pipeline, op)))
    return fail(CairnErrorDiagnosed, "a pass failed");
  return true;
}
