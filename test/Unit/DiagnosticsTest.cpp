//===- DiagnosticsTest.cpp - Handlers and captures ------------------------===//

#include "cairn/IR/Diagnostics.h"

#include "cairn/IR/Context.h"
#include "gtest/gtest.h"

#include <thread>

using namespace cairn;

static DiagnosticEngine::Handler recordIn(std::string &log, bool handles) {
  return [&log, handles](Diagnostic &diagnostic) {
    log += diagnostic.message();
    return handles;
  };
}

TEST(Diagnostics, InnermostHandlerComesFirst) {
  Context context;
  std::string outer, passing, inner;
  ScopedDiagnosticHandler first(context, recordIn(outer, true));
  ScopedDiagnosticHandler second(context, recordIn(passing, false));
  {
    ScopedDiagnosticHandler third(context, recordIn(inner, true));
    emitError(context, {}) << "a";
  }
  emitError(context, {}) << "b" << 2 << ':' << ArrayRef<int>{3, 4};
  EXPECT_EQ(inner, "a");
  EXPECT_EQ(passing, "b2:3, 4");
  EXPECT_EQ(outer, passing);
}

TEST(Diagnostics, AbandonedOneIsNotReported) {
  Context context;
  std::string log;
  ScopedDiagnosticHandler handler(context, recordIn(log, true));
  (emitError(context, {}) << "dropped").abandon();
  EXPECT_TRUE(failed(emitError(context, {}) << "kept"));
  EXPECT_EQ(log, "kept");
}

TEST(Diagnostics, CaptureTakesOnlyItsThreadAndContext) {
  Context context, other;
  std::string log;
  ScopedDiagnosticHandler handler(context, recordIn(log, true));
  ScopedDiagnosticHandler otherHandler(other, recordIn(log, true));
  std::vector<Diagnostic> captured;
  {
    DiagnosticCapture capture(context, captured);
    emitWarning(context, {}) << "held";
    emitWarning(other, {}) << "context,";
    std::thread([&] { emitWarning(context, {}) << "thread,"; }).join();
  }
  ASSERT_EQ(captured.size(), 1U);
  context.diagnostics().report(std::move(captured[0]));
  EXPECT_EQ(log, "context,thread,held");
}
