//===- FuzzBytecode.cpp - Fuzzes the reader and the writer of bytecode ----===//
//
// An input that is text is first written as bytecode, so the seeds of the other
// targets serve here too.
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
