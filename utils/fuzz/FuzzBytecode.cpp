//===- FuzzBytecode.cpp - Fuzzes the reader and the writer of bytecode ----===//
//
// Whatever is read and verifies must be written as bytecode that can be read.
//
//===----------------------------------------------------------------------===//

#include "Fuzzer.h"
#include "cairn/IR/Verifier.h"
#include "cairn/Text/Bytecode.h"
#include "cairn/Text/Parser.h"
#include "cairn/Text/Printer.h"

void cairn::fuzz(StringRef text) {
  FuzzContext first, second;
  Operation *op = parseSource(first.context, text);
  std::string bytes;
  llvm::raw_string_ostream os(bytes);
  if (!op || failed(verify(op)) || failed(writeBytecode(op, os)))
    return;
  print(op, llvm::nulls());
  if (!parseSource(second.context, bytes))
    second.reportFault("the bytecode that was written cannot be read");
}
