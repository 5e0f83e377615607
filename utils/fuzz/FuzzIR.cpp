//===- FuzzIR.cpp - Fuzzes the parser, the printer and the passes ---------===//

#include "Fuzzer.h"

void cairn::fuzz(StringRef text) { FuzzContext().checkIR(text); }
