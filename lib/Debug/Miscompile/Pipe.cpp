//===- Pipe.cpp - Sends the IR through another program --------------------===//
//
// The module stays the same op, and takes the body and attributes of the one
// that the command prints.
//
//===----------------------------------------------------------------------===//

#include "Debug/DebugPasses.h"
#include "Debug/Miscompile/IRCopies.h"
#include "Debug/Miscompile/PipeSplitting.h"
#include "Dialect/FormerNames.h"
#include "IR/Builtin/Resources.h"
#include "Pass/Reproducer.h"
#include "Support/ChildProcess.h"
#include "Support/CommandWords.h"
#include "cairn/IR/Operation.h"
#include "cairn/IR/Verifier.h"
#include "cairn/Text/Parser.h"
#include "cairn/Text/Printer.h"

using namespace cairn;

/// Moves the blobs that `root` names from `parsed` to its context. Earlier
/// copies of the module may still use a name, so a blob that has changed takes
/// a new one.
static void adoptBlobs(Operation *root, const ResourceTable &parsed) {
  ResourceTable &table = ResourceTable::of(root->context());
  llvm::StringMap<StringRef> newNames;
  auto adopt = [&](Attribute attribute) -> Attribute {
    auto resource = dyn_cast<DenseResourceElementsAttr>(attribute);
    const ResourceBlob *blob =
        resource ? parsed.findBlob(resource.name()) : nullptr;
    if (!blob)
      return {};
    auto [entry, isNew] =
        newNames.try_emplace(resource.name(), resource.name());
    const ResourceBlob *old = table.findBlob(resource.name());
    if (isNew && (!old || old->data != blob->data ||
                  old->alignment != blob->alignment)) {
      entry->second = table.declareBlob(resource.name());
      table.defineBlob(entry->second, *blob);
    }
    return DenseResourceElementsAttr::get(resource.type(), entry->second);
  };
  root->walk([&](Operation *op) { replaceAttributesOf(op, adopt); });
}

/// Null, with diagnostics, unless `text` is valid.
static Operation *readOutput(Context &context, StringRef text,
                             StringRef program) {
  // An empty table, or the parser would rename each blob that we sent.
  ResourceTable &table = ResourceTable::of(context);
  ResourceTable other;
  std::swap(table, other);
  Operation *root =
      parseSource(context, text, ("<output of " + program + ">").str(),
                  {.findRenamedOp = findRenamedOp});
  bool isValid = root && succeeded(verify(root));
  std::swap(table, other);
  if (!isValid) {
    if (root)
      root->erase();
    return nullptr;
  }
  table.externalGroups() = std::move(other.externalGroups());
  if (text.contains("dense_resource"))
    adoptBlobs(root, other);
  return root;
}

static void becomeModule(Operation *module, Operation *other) {
  module->region().takeBody(other->region());
  for (auto [index, value] : llvm::enumerate(other->slots()))
    module->setSlot(index, value);
  module->setDiscardableDict(other->discardableDict());
  other->erase();
}

/// Only we know the syntax of a dialect that was loaded from a file. Otherwise
/// the text goes as it was written if it can, since printing it again might
/// hide a fault in the command's parser.
static std::string textFor(PassContext &pass) {
  bool hasLoadedDialect = llvm::any_of(pass.context().dialects(),
                                       std::mem_fn(&DialectDef::isLoaded));
  if (!hasLoadedDialect)
    return pass.sourceText().empty() ? printFaithfully(pass.op())
                                     : pass.sourceText().str();
  std::string text;
  llvm::raw_string_ostream os(text);
  print(pass.op(), os, {.genericForm = true});
  return text;
}

LogicalResult cairn::runPipe(PassContext &pass, const PipeOptions &options) {
  Operation *module = pass.op();
  Context &context = pass.context();
  llvm::Expected<std::vector<std::string>> words =
      splitCommand(options.command);
  if (!words)
    return emitError(context, module->location())
           << "pass 'pipe' " << llvm::toString(words.takeError());
  if (module->block())
    return emitError(context, module->location())
           << "pass 'pipe' runs only on the top-level module";

  std::string input = textFor(pass);
  ChildResult result;
  std::vector<Diagnostic> causes;
  auto tryCommand = [&]() -> std::string {
    result = runCommand(*words, input, {std::chrono::seconds(options.timeout)});
    if (!result.succeeded())
      return result.describeEnding();
    if (StringRef(result.output).trim().empty())
      return "printed no IR";
    DiagnosticCapture capture(context, causes);
    Operation *output = readOutput(context, result.output, words->front());
    if (!output)
      return "printed invalid IR";
    llvm::errs() << result.errors;
    becomeModule(module, output);
    return "";
  };
  std::string problem = tryCommand();
  // What is in the syntax of a dialect that we lack can still be carried along.
  if (!causes.empty() && runsToolLikeMlirOpt(options.command)) {
    causes.clear();
    words->push_back("--mlir-print-op-generic");
    context.allowUnregisteredDialects();
    problem = tryCommand();
  }
  if (problem.empty())
    return success();

  InFlightDiagnostic error = emitError(context, Location());
  error << "the command '" << options.command << "' " << problem;
  for (const Diagnostic &cause : causes)
    error.attachNote(cause.location()) << cause.message();
  if (StringRef errors = StringRef(result.errors).rtrim(); !errors.empty())
    error.attachNote() << "its standard error:\n" << errors;
  return failure();
}
