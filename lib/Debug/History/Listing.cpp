//===- Listing.cpp - Printed IR, with the op on each line -----------------===//

#include "Debug/History/Listing.h"
#include "Text/Parse/Positions.h"

using namespace cairn;

Listing::Listing(const HistoryRecorder &recorder, const PrintingFlags &flags) {
  llvm::raw_string_ostream os(text);
  printWithLines(recorder.root(), os, flags, [&](Operation *op, unsigned line) {
    opsByLine.emplace_back(line, recorder.numberOf(op));
  });
}
