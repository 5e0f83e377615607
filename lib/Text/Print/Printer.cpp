//===- Printer.cpp - Writes IR as text ------------------------------------===//

#include "cairn/Text/Printer.h"
#include "Text/Parse/Positions.h"
#include "Text/Print/FilePrinter.h"
#include "cairn/IR/Verifier.h"

using namespace cairn;

void cairn::print(Operation *op, raw_ostream &os, const PrintingFlags &flags) {
  FilePrinter(op->context(), flags).write(op, os);
}

/// Whether all ops are valid whose hooks printing `op` would call. Those around
/// it are asked for the names of their results.
static bool isSafeInCustomForm(Operation *op, const PrintingFlags &flags) {
  while (op->parentOp() &&
         !(flags.localScope && op->hasTrait(Trait::IsolatedFromAbove)))
    op = op->parentOp();
  std::vector<Diagnostic> dropped;
  DiagnosticCapture capture(op->context(), dropped);
  return succeeded(verify(op));
}

void cairn::printUnverified(Operation *op, raw_ostream &os,
                            const PrintingFlags &flags) {
  PrintingFlags safeFlags = flags;
  safeFlags.genericForm = flags.genericForm || !isSafeInCustomForm(op, flags);
  print(op, os, safeFlags);
}

void cairn::printWithLines(
    Operation *op, raw_ostream &os, const PrintingFlags &flags,
    function_ref<void(Operation *, unsigned line)> noteLine) {
  // Lines can only be counted in the finished text, which has its aliases.
  std::vector<Operation *> ops;
  std::string text;
  llvm::raw_string_ostream textStream(text);
  FilePrinter printer(op->context(), flags);
  printer.markOps(ops);
  printer.write(op, textStream);

  StringRef rest = text;
  unsigned line = 1;
  for (Operation *marked : ops) {
    auto [before, after] = rest.split(FilePrinter::opMarker);
    os << before;
    line += before.count('\n');
    noteLine(marked, line);
    rest = after;
  }
  os << rest;
}
