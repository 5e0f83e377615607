//===- Pipe.cpp - Sends the IR through another program --------------------===//
//
// The module stays the same op, and takes the body and attributes of the one
// that the command prints.
//
//===----------------------------------------------------------------------===//

#include "Debug/DebugPasses.h"
#include "Debug/Miscompile/IRCopies.h"
#include "Dialect/FormerNames.h"
#include "IR/Builtin/Resources.h"
#include "Pass/Reproducer.h"
#include "Support/ChildProcess.h"
#include "Support/CommandWords.h"
#include "cairn/IR/Operation.h"
#include "cairn/IR/Verifier.h"
#include "cairn/Text/Parser.h"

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

  ChildResult result = runCommand(*words, printFaithfully(module),
                                  {std::chrono::seconds(options.timeout)});
  std::vector<Diagnostic> causes;
  std::string problem;
  if (!result.succeeded()) {
    problem = result.describeEnding();
  } else if (StringRef(result.output).trim().empty()) {
    problem = "printed no IR";
  } else if (StringRef(result.output).starts_with("ML\xEFR")) {
    problem = "printed MLIR bytecode, and only text is supported";
  } else {
    DiagnosticCapture capture(context, causes);
    if (Operation *output =
            readOutput(context, result.output, words->front())) {
      llvm::errs() << result.errors;
      becomeModule(module, output);
      return success();
    }
    problem = "printed invalid IR";
  }

  InFlightDiagnostic error = emitError(context, Location());
  error << "the command '" << options.command << "' " << problem;
  for (const Diagnostic &cause : causes)
    error.attachNote(cause.location()) << cause.message();
  if (StringRef errors = StringRef(result.errors).rtrim(); !errors.empty())
    error.attachNote() << "its standard error:\n" << errors;
  return failure();
}
