//===- IRDumper.cpp - Prints the IR around passes -------------------------===//

#include "Pass/IRDumper.h"

#include "Support/OutputFile.h"
#include "cairn/IR/Operation.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/Text/Printer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace cairn;

void IRDumper::print(StringRef when, const PassDef &pass, StringRef outcome,
                     Operation *op, raw_ostream &os) const {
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

/// As `module/function/0_1_cse.mlir`, where the numbers count the dumps of each
/// op on the way.
std::string IRDumper::choosePath(const PassDef &pass, Operation *op) {
  SmallVector<Operation *> ancestors;
  for (; op; op = op->parentOp())
    ancestors.push_back(op);
  std::string folder = options.folder.str(), prefix;
  for (Operation *ancestor : llvm::reverse(ancestors)) {
    StringAttr symbol = symbolName(ancestor);
    std::string name =
        (ancestor->name() + "_" + (symbol ? symbol.value() : "no-symbol-name"))
            .str();
    // A name in the input must not lead out of the folder.
    std::replace_if(
        name.begin(), name.end(),
        [](char c) { return !llvm::isAlnum(c) && c != '-'; }, '_');
    folder += "/" + name.substr(0, 200);
    prefix += std::to_string(numDumps[folder]) + "_";
  }
  ++numDumps[folder];
  return folder + "/" + prefix + pass.name.str() + ".mlir";
}

void IRDumper::dump(StringRef when, const PassDef &pass, StringRef outcome,
                    Operation *op) {
  if (options.folder.empty())
    return print(when, pass, outcome, op, os);
  std::string path = choosePath(pass, op), text;
  llvm::raw_string_ostream stream(text);
  print(when, pass, outcome, op, stream);
  // If this fails, so does the write, which says why.
  (void)llvm::sys::fs::create_directories(llvm::sys::path::parent_path(path));
  llvm::Error error = checkPath ? checkPath(path) : llvm::Error::success();
  if (!error)
    error = OutputFile::write(path, text);
  if (error) {
    emitError(op->context(), op->location())
        << llvm::toString(std::move(error));
    hasFailedToWrite = true;
  }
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
