//===- Context.cpp - Contexts, dialects and diagnostics -------------------===//

#include "cairn-c/Context.h"

#include "CAPI/Wrap.h"
#include "Model/Serialization.h"
#include "Model/WritePython.h"
#include "Support/SourceManager.h"
#include "cairn/Registration/Registration.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace cairn;
using namespace cairn::capi;

CairnContext cairnContextCreate() {
  auto context = std::make_unique<ApiContext>();
  addAllDialects(*context);
  context->passes = allPasses();
  Extensions extensions = linkedExtensions();
  context->passes.add(extensions.passes);
  for (InterfaceProvider provider : extensions.interfaces)
    context->addInterfaces(provider);
  for (const DialectDef *dialect : extensions.dialects)
    if (failed(context->addDialect(*dialect)))
      return invalid("two dialects are named '" + dialect->name + "'");
  return {context.release()};
}

bool cairnContextDestroy(CairnContext handle) {
  Arguments args;
  ApiContext *context = args.get(handle);
  if (!args.mayChange())
    return false;
  if (context->numWalks != 0)
    return fail(CairnErrorInCallback, "a walk cannot destroy its context");
  delete context;
  return true;
}

bool cairnContextGetAllowUnregisteredDialects(CairnContext handle) {
  return query(handle, [](ApiContext *context) {
    return context->allowsUnregisteredDialects();
  });
}

bool cairnContextSetAllowUnregisteredDialects(CairnContext handle, bool allow) {
  Arguments args;
  ApiContext *context = args.get(handle);
  if (!args.mayChange())
    return false;
  context->allowUnregisteredDialects(allow);
  return true;
}

bool cairnContextSetThreadLimit(CairnContext handle, uint32_t limit) {
  Arguments args;
  ApiContext *context = args.get(handle);
  if (!args.mayChange())
    return false;
  context->wantedThreads = limit;
  context->updateThreadLimit();
  return true;
}

//===----------------------------------------------------------------------===//
// Dialects
//===----------------------------------------------------------------------===//

bool cairnContextHasDialect(CairnContext handle, CairnString name) {
  return query(handle, [&](ApiContext *context) {
    return context->findDialect(unwrap(name)) != nullptr;
  });
}

bool cairnContextIsRegisteredOperation(CairnContext handle, CairnString name) {
  return query(handle, [&](ApiContext *context) {
    return context->findOp(unwrap(name)) != nullptr;
  });
}

CairnString cairnContextLoadDialect(CairnContext handle, CairnString text,
                                    CairnString fileName) {
  Arguments args;
  ApiContext *context = args.get(handle);
  if (!args.mayChange() || !checkSourceSize(text))
    return {};
  unsigned buffer =
      context->sources().addBuffer(unwrap(fileName), unwrap(text));
  StringRef source = context->sources().text(buffer);
  auto allocator = std::make_shared<llvm::BumpPtrAllocator>();
  auto findDialect = [&](StringRef name) { return context->findDialect(name); };
  DefinitionError error;
  const DialectDef *dialect = readDialect(source, *allocator, error,
                                          {.findLoadedDialect = findDialect});
  if (!dialect) {
    emitError(*context,
              Location::inBuffer(buffer, error.location - source.data()))
        << error.message;
    return fail(CairnErrorDiagnosed, "the dialect is not valid");
  }
  if (failed(context->addDialect(*dialect)))
    return invalid("a dialect named '" + dialect->name + "' is loaded already");
  context->keepAlive(std::move(allocator));
  return wrap(dialect->name);
}

bool cairnContextPrintPythonModule(CairnContext handle, CairnString name,
                                   CairnStringCallback callback,
                                   void *userData) {
  return query(handle, [&](ApiContext *context) -> bool {
    const DialectDef *dialect = context->findDialect(unwrap(name));
    if (!dialect)
      return invalid("no dialect is named '" + unwrap(name) + "'");
    return deliver(callback, userData,
                   [&](raw_ostream &os) { writePythonModule(*dialect, os); });
  });
}

//===----------------------------------------------------------------------===//
// Diagnostics
//===----------------------------------------------------------------------===//

/// In the order of `CairnSeverity`.
static constexpr Severity severities[] = {Severity::Error, Severity::Warning,
                                          Severity::Note, Severity::Remark};

static CairnDiagnostic describe(Context &context, const Diagnostic &diagnostic,
                                ArrayRef<CairnDiagnostic> notes = {}) {
  auto severity = llvm::find(severities, diagnostic.severity()) - severities;
  return {CairnSeverity(severity), wrap(context, diagnostic.location()),
          wrap(diagnostic.message()), notes.size(), notes.data()};
}

CairnDiagnosticHandler
cairnDiagnosticHandlerAttach(CairnContext handle,
                             CairnDiagnosticCallback callback, void *userData) {
  Arguments args;
  ApiContext *context = args.get(handle);
  if (!args.mayChange())
    return {};
  if (!callback)
    return fail(CairnErrorNullHandle, "the callback is null");
  auto forward = [=](Diagnostic &diagnostic) {
    SmallVector<CairnDiagnostic, 2> notes;
    for (const Diagnostic &note : diagnostic.notes())
      notes.push_back(describe(*context, note));
    CairnDiagnostic described = describe(*context, diagnostic, notes);
    llvm::SaveAndRestore inCallback(context->isInCallback, true);
    return callback(&described, userData);
  };
  context->handlers.try_emplace(++context->lastId, *context, forward);
  return {handle, context->lastId};
}

bool cairnDiagnosticHandlerDetach(CairnDiagnosticHandler handler) {
  Arguments args;
  args.find(handler, &ApiContext::handlers);
  return args.mayChange() && args.context().handlers.erase(handler.id);
}

bool cairnEmitDiagnostic(CairnLocation handle, CairnSeverity severity,
                         CairnString message) {
  Arguments args;
  LocationAttr location = args.get(handle);
  if (!args.mayChange() || !checkIndex(severity, std::size(severities)))
    return false;
  InFlightDiagnostic(args.context(), severities[severity], location)
      << unwrap(message);
  return true;
}
