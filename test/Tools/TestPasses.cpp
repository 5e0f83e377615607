//===- TestPasses.cpp - Passes that exercise the pass manager -------------===//

#include "TestPasses.h"

#include "cairn/IR/Operation.h"
#include "cairn/Pass/Pipeline.h"

using namespace cairn;

LogicalResult cairn::runTestEcho(PassContext &pass,
                                 const TestEchoOptions &options) {
  InFlightDiagnostic remark = pass.op()->emitRemark();
  remark << "label=<" << options.label << "> given=" << int(options.labelGiven)
         << " flag=" << int(options.flag) << " count=" << options.count
         << " fast=" << int(options.mode == TestEchoOptions::Mode::VeryFast)
         << " sizes=<" << options.sizes << "> names=";
  for (StringRef name : options.names)
    remark << '<' << name << '>';
  return success();
}

static void mark(Operation *op, const LabelOptions &options) {
  op->setAttr(("test." + options.label).str(), UnitAttr::get(op->context()));
}

LogicalResult cairn::runTestMark(PassContext &pass,
                                 const TestMarkOptions &options) {
  mark(pass.op(), options);
  pass.count(TestMarkStatistics::numMarked);
  return success();
}

LogicalResult
cairn::runTestMarkFunction(PassContext &pass,
                           const TestMarkFunctionOptions &options) {
  mark(pass.op(), options);
  return success();
}

LogicalResult cairn::runTestNothing(PassContext &pass,
                                    const TestNothingOptions &options) {
  return success();
}

LogicalResult cairn::runTestMisbehave(PassContext &pass,
                                      const TestMisbehaveOptions &options) {
  Operation *op = pass.op();
  if (!op->attr("test.bad"))
    return success();
  switch (options.by) {
  case TestMisbehaveOptions::By::Failing:
    return op->emitError() << "failed on request";
  case TestMisbehaveOptions::By::Crashing:
    std::abort();
  case TestMisbehaveOptions::By::Breaking:
    op->region().front().back().erase();
    break;
  case TestMisbehaveOptions::By::Renaming:
    op->setAttr("sym_name", StringAttr::get(op->context(), "renamed"));
    break;
  }
  return success();
}

LogicalResult cairn::runTestDiagnose(PassContext &pass,
                                     const TestDiagnoseOptions &options) {
  pass.op()->walk([](Operation *op) {
    if (auto text = op->attrOfType<StringAttr>("test.remark"))
      op->emitRemark() << text.value();
    if (auto text = op->attrOfType<StringAttr>("test.warning"))
      op->emitWarning() << text.value();
    if (auto text = op->attrOfType<StringAttr>("test.error")) {
      InFlightDiagnostic error = op->emitError() << text.value();
      if (auto note = op->attrOfType<StringAttr>("test.note"))
        error.attachNote(op->parentOp()->location()) << note.value();
    }
  });
  return success();
}

namespace {
struct NoisyAnalysis {
  explicit NoisyAnalysis(Operation *op) { op->emitRemark() << "computed"; }
};
} // namespace

LogicalResult cairn::runTestAnalysis(PassContext &pass,
                                     const TestAnalysisOptions &options) {
  pass.analysis<NoisyAnalysis>(pass.op());
  return success();
}

LogicalResult cairn::runTestNested(PassContext &pass,
                                   const TestNestedOptions &options) {
  FailureOr<Pipeline> pipeline = pass.parsePipeline(options.pipeline);
  return failed(pipeline) ? failure() : pass.runPipeline(*pipeline, pass.op());
}
