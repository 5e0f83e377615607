//===- Messages.cpp - What the driver writes on stderr --------------------===//

#include "Driver/Messages.h"

#include "cairn/IR/Operation.h"
#include "cairn/Text/Printer.h"

using namespace cairn;
using namespace cairn::driver;

static bool usesColor(const Options &options) {
  return options.color ? *options.color : wantsColor(llvm::errs());
}

void driver::printToolError(const Options &options, llvm::Error error) {
  std::string text;
  llvm::raw_string_ostream os(text);
  os.enable_colors(usesColor(options));
  os << options.toolName << ": ";
  os.changeColor(raw_ostream::RED, /*Bold=*/true) << "error: ";
  os.resetColor() << llvm::toString(std::move(error)) << '\n';
  llvm::errs() << text;
}

void driver::showDiagnostic(const Options &options, Context &context,
                            const Diagnostic &diagnostic) {
  if (diagnostic.severity() < options.leastSeverity)
    return;
  Diagnostic bare(diagnostic.severity(), diagnostic.location());
  printDiagnostic(
      context, options.disableNotes ? bare << diagnostic.message() : diagnostic,
      llvm::errs(), usesColor(options));
}

void driver::describeOp(Diagnostic &diagnostic, Operation *op) {
  // Naming its operands walks the function, and warnings may be many.
  if (diagnostic.severity() != Severity::Error)
    return;
  std::string text;
  llvm::raw_string_ostream os(text);
  print(op, os,
        {.genericForm = true,
         .localScope = true,
         .skipRegions = true,
         .elideElementsLimit = 16});
  diagnostic.attachNote() << "the op, in generic form: " << text;
}
