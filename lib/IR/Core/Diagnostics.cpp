//===- Diagnostics.cpp - Builds and routes diagnostics --------------------===//

#include "cairn/IR/Diagnostics.h"

#include "cairn/IR/Context.h"

using namespace cairn;

/// This thread's innermost capture, for any context.
static thread_local DiagnosticCapture *innermostCapture = nullptr;

StringRef cairn::severityName(Severity severity) {
  static constexpr StringRef names[] = {"note", "remark", "warning", "error"};
  return names[static_cast<unsigned>(severity)];
}

void Diagnostic::append(StringRef piece) { text += piece; }

Diagnostic &Diagnostic::attachNote(Location location) {
  return attachedNotes.emplace_back(Severity::Note, location);
}

InFlightDiagnostic::InFlightDiagnostic() = default;
InFlightDiagnostic::InFlightDiagnostic(InFlightDiagnostic &&) noexcept =
    default;
InFlightDiagnostic::~InFlightDiagnostic() { report(); }

InFlightDiagnostic::InFlightDiagnostic(Context &context, Severity severity,
                                       Location location)
    : context(&context),
      diagnostic(std::make_unique<Diagnostic>(severity, location)) {}

void InFlightDiagnostic::setOperation(Operation *op) {
  if (context && context->diagnostics().describeOp)
    context->diagnostics().describeOp(*diagnostic, op);
}

Diagnostic &InFlightDiagnostic::attachNote(Location location) {
  if (!diagnostic)
    diagnostic = std::make_unique<Diagnostic>(Severity::Error, location);
  return diagnostic->attachNote(location);
}

Diagnostic &InFlightDiagnostic::attachNote() {
  return attachNote(diagnostic ? diagnostic->location() : Location());
}

void InFlightDiagnostic::report() {
  if (context && diagnostic)
    context->diagnostics().report(std::move(*diagnostic));
  abandon();
}

void InFlightDiagnostic::abandon() {
  context = nullptr;
  diagnostic.reset();
}

InFlightDiagnostic cairn::emitError(Context &context, Location location) {
  return {context, Severity::Error, location};
}

InFlightDiagnostic cairn::emitWarning(Context &context, Location location) {
  return {context, Severity::Warning, location};
}

InFlightDiagnostic cairn::emitRemark(Context &context, Location location) {
  return {context, Severity::Remark, location};
}

void DiagnosticEngine::report(Diagnostic diagnostic) {
  for (auto *capture = innermostCapture; capture; capture = capture->outer) {
    if (&capture->engine == this) {
      capture->captured.push_back(std::move(diagnostic));
      return;
    }
  }
  std::lock_guard lock(mutex);
  for (const Handler *handler : llvm::reverse(handlers))
    if ((*handler)(diagnostic))
      return;
  printDiagnostic(context, diagnostic, llvm::errs(), wantsColor(llvm::errs()));
}

ScopedDiagnosticHandler::ScopedDiagnosticHandler(
    Context &context, DiagnosticEngine::Handler handler)
    : engine(context.diagnostics()), handler(std::move(handler)) {
  std::lock_guard lock(engine.mutex);
  engine.handlers.push_back(&this->handler);
}

ScopedDiagnosticHandler::~ScopedDiagnosticHandler() {
  std::lock_guard lock(engine.mutex);
  llvm::erase(engine.handlers, &handler);
}

DiagnosticCapture::DiagnosticCapture(Context &context,
                                     std::vector<Diagnostic> &into)
    : engine(context.diagnostics()), captured(into),
      outer(std::exchange(innermostCapture, this)) {}

DiagnosticCapture::~DiagnosticCapture() { innermostCapture = outer; }
