//===- IRDumper.cpp - Prints the IR around passes -------------------------===//

#include "Pass/IRDumper.h"

#include "cairn/IR/Operation.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/Text/Printer.h"

using namespace cairn;

void IRDumper::dump(StringRef when, const PassDef &pass, StringRef outcome,
                    Operation *op) {
  os << "// -----// IR Dump " << when << ' ' << pass.displayName << outcome
     << " (" << pass.name << ')';
  if (options.moduleScope) {
    os << " ('" << op->name() << "' operation";
    if (StringAttr name = symbolName(op))
      os << ": @" << name.value();
    os << ')';
    while (op->parentOp())
      op = op->parentOp();
  }
  os << " //----- //\n";
  PrintingFlags opFlags = flags;
  opFlags.localScope |= op->block() != nullptr;
  printUnverified(op, os, opFlags);
  os << "\n\n";
}

void IRDumper::beforePass(const PassStep &step, Operation *op) {
  revisionBefore = op->revision();
  if (options.beforeAll || llvm::is_contained(options.before, step.pass().name))
    dump("Before", step.pass(), "", op);
}

void IRDumper::afterPass(const PassStep &step, Operation *op,
                         LogicalResult result) {
  bool selected =
      options.afterAll || llvm::is_contained(options.after, step.pass().name);
  if (failed(result)) {
    if (selected || options.onlyAfterFailure)
      dump("After", step.pass(), " Failed", op);
    return;
  }
  if (selected && !options.onlyAfterFailure &&
      (!options.onlyAfterChange || op->revision() != revisionBefore))
    dump("After", step.pass(), "", op);
}
