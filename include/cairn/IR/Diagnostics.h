//===- Diagnostics.h - Errors, warnings and remarks -----------------------===//
//
// A diagnostic is built by streaming, and is reported at the end of the
// statement:
//
//   return emitError(context, loc) << "expected " << count << " operands";
//
// The context's engine hands it to the innermost handler, or prints it.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_DIAGNOSTICS_H
#define CAIRN_IR_DIAGNOSTICS_H

#include "cairn/IR/Location.h"
#include "cairn/Support/LLVM.h"
#include "llvm/Support/raw_ostream.h"

#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

namespace cairn {

class Context;
class Operation;

enum class Severity : uint8_t { Note, Remark, Warning, Error };

/// "note", "remark", "warning" or "error".
StringRef severityName(Severity severity);

/// A message about a place, with notes about other places.
class Diagnostic {
public:
  Diagnostic(Severity severity, Location location)
      : place(location), level(severity) {}

  Severity severity() const { return level; }
  Location location() const { return place; }
  StringRef message() const { return text; }
  ArrayRef<Diagnostic> notes() const { return attachedNotes; }

  /// The result is valid until the next note is attached.
  Diagnostic &attachNote(Location location);
  Diagnostic &attachNote() { return attachNote(place); }

  /// Appends anything that a `raw_ostream` prints, or a range of such things
  /// with commas between. Nothing is quoted.
  template <typename T>
  Diagnostic &operator<<(const T &value) {
    if constexpr (std::is_convertible_v<const T &, StringRef>) {
      append(value);
    } else if constexpr (requires(raw_ostream &os) { os << value; }) {
      llvm::raw_string_ostream os(text);
      os << value;
    } else {
      StringRef separator;
      for (const auto &element : value) {
        *this << separator << element;
        separator = ", ";
      }
    }
    return *this;
  }

private:
  void append(StringRef piece);

  std::string text;
  std::vector<Diagnostic> attachedNotes;
  Location place;
  Severity level;
};

/// A diagnostic that is still being written. It reports itself when destroyed,
/// and converts to failure.
class InFlightDiagnostic {
public:
  /// Goes nowhere.
  InFlightDiagnostic();
  InFlightDiagnostic(Context &context, Severity severity, Location location);
  InFlightDiagnostic(InFlightDiagnostic &&other) noexcept;
  ~InFlightDiagnostic();

  template <typename T>
  InFlightDiagnostic &operator<<(const T &value) & {
    if (diagnostic)
      *diagnostic << value;
    return *this;
  }
  template <typename T>
  InFlightDiagnostic &&operator<<(const T &value) && {
    return std::move(*this << value);
  }

  Diagnostic &attachNote(Location location);
  Diagnostic &attachNote();

  /// Names the op concerned, for the engine's op describer.
  void setOperation(Operation *op);

  /// Reports it now, rather than on destruction.
  void report();
  /// Drops it unreported.
  void abandon();

  operator LogicalResult() const { return failure(); }
  operator ParseResult() const { return failure(); }
  template <typename T>
  operator FailureOr<T>() const {
    return failure();
  }

private:
  Context *context = nullptr;
  /// On the heap, so that error paths add little to the frames of recursive
  /// parsers and verifiers.
  std::unique_ptr<Diagnostic> diagnostic;
};

InFlightDiagnostic emitError(Context &context, Location location);
InFlightDiagnostic emitWarning(Context &context, Location location);
InFlightDiagnostic emitRemark(Context &context, Location location);

/// Prints `file:line:col: error: message`, the source line and a caret, and the
/// same for each note.
void printDiagnostic(Context &context, const Diagnostic &diagnostic,
                     raw_ostream &os, bool useColor = false);

/// Whether `os` is a terminal with colours, and `NO_COLOR` is not set.
bool wantsColor(raw_ostream &os);

/// Routes a context's diagnostics. Handlers run one at a time.
class DiagnosticEngine {
public:
  /// Returns whether it has dealt with the diagnostic. If not, the handler that
  /// was installed before it is asked, and in the end it is printed to stderr.
  /// A handler may add notes, but must not emit diagnostics of its own.
  using Handler = std::function<bool(Diagnostic &)>;

  explicit DiagnosticEngine(Context &context) : context(context) {}

  /// Hands `diagnostic` to this thread's capture, if any, else to the handlers.
  void report(Diagnostic diagnostic);

  /// Sets what adds a note about the op to each diagnostic that names one. It
  /// runs at once and on the emitting thread, since the op may soon be gone.
  using OpDescriber = void (*)(Diagnostic &, Operation *);
  void setOpDescriber(OpDescriber describer) { describeOp = describer; }

private:
  friend class InFlightDiagnostic;
  friend class ScopedDiagnosticHandler;

  Context &context;
  OpDescriber describeOp = nullptr;
  std::mutex mutex;
  SmallVector<const Handler *, 2> handlers;
};

/// Installs a handler for as long as it lives.
class ScopedDiagnosticHandler {
public:
  ScopedDiagnosticHandler(Context &context, DiagnosticEngine::Handler handler);
  ScopedDiagnosticHandler(const ScopedDiagnosticHandler &) = delete;
  ScopedDiagnosticHandler &operator=(const ScopedDiagnosticHandler &) = delete;
  ~ScopedDiagnosticHandler();

private:
  DiagnosticEngine &engine;
  DiagnosticEngine::Handler handler;
};

/// While it lives, collects what this thread reports to `context`, to be
/// dropped, or replayed later with `DiagnosticEngine::report`. Captures nest.
class DiagnosticCapture {
public:
  DiagnosticCapture(Context &context, std::vector<Diagnostic> &into);
  DiagnosticCapture(const DiagnosticCapture &) = delete;
  DiagnosticCapture &operator=(const DiagnosticCapture &) = delete;
  ~DiagnosticCapture();

private:
  friend class DiagnosticEngine;

  DiagnosticEngine &engine;
  std::vector<Diagnostic> &captured;
  DiagnosticCapture *outer;
};

} // namespace cairn

#endif // CAIRN_IR_DIAGNOSTICS_H
