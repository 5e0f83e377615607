//===- Fuzzer.h - What the fuzz targets share -----------------------------===//
//
// A target defines `fuzz`, and calls `reportFault` when something that must
// hold for every input does not.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_UTILS_FUZZ_FUZZER_H
#define CAIRN_UTILS_FUZZ_FUZZER_H

#include "cairn/IR/Context.h"
#include "cairn/IR/Diagnostics.h"
#include "cairn/Registration/Registration.h"

namespace cairn {

/// `text` is followed by a NUL, as a source buffer is.
void fuzz(StringRef text);

/// A context as the tool has, which keeps its diagnostics.
struct FuzzContext {
  FuzzContext() : capture(context, diagnostics) {
    addAllDialects(context);
    context.allowUnregisteredDialects();
    context.setThreadLimit(1);
  }
  /// Rendering is under test too.
  ~FuzzContext() { printDiagnostics(llvm::nulls()); }

  /// Reads `text`, and if it is valid, prints it and runs the passes on it.
  void checkIR(StringRef text);

  void printDiagnostics(raw_ostream &os) {
    for (const Diagnostic &diagnostic : diagnostics)
      printDiagnostic(context, diagnostic, os);
  }
  [[noreturn]] void reportFault(const Twine &what) {
    printDiagnostics(llvm::errs());
    llvm::errs() << "fault: " << what << "\n";
    abort();
  }

  Context context;
  std::vector<Diagnostic> diagnostics;
  DiagnosticCapture capture;
};

} // namespace cairn

#endif // CAIRN_UTILS_FUZZ_FUZZER_H
