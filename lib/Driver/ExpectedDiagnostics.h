//===- ExpectedDiagnostics.h - Checks `expected-*` comments ---------------===//
//
//   expected-(error|warning|remark|note)[-re] [@WHERE] {{TEXT}}
//
// WHERE is `+N`, `-N`, `above`, `below` or `unknown`. TEXT must occur in the
// message; with `-re`, what it has in `{{` and `}}` is a regular expression.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DRIVER_EXPECTEDDIAGNOSTICS_H
#define CAIRN_LIB_DRIVER_EXPECTEDDIAGNOSTICS_H

#include "cairn/IR/Diagnostics.h"
#include "llvm/Support/Regex.h"

#include <map>
#include <optional>

namespace cairn::driver {

class ExpectedDiagnostics {
public:
  /// Reads the comments of `buffer`. With `onlyExpected`, diagnostics that no
  /// comment mentions do no harm.
  ExpectedDiagnostics(Context &context, unsigned buffer, bool onlyExpected);

  /// Ticks off a diagnostic and its notes.
  void check(const Diagnostic &diagnostic);

  /// An error for each thing that was not as the comments say.
  std::vector<Diagnostic> finish();

private:
  struct Expectation {
    Severity severity;
    /// Of the comment.
    Location location;
    StringRef text;
    std::optional<llvm::Regex> pattern;
    bool wasMet = false;

    bool matches(StringRef message) const {
      return pattern ? pattern->match(message) : message.contains(text);
    }
  };

  /// Reads what `line` expects, if anything, and sets `where` without its `@`.
  std::optional<Expectation> parseLine(StringRef line, StringRef &where);
  void readComments();
  Diagnostic &complain(Location location);

  Context &context;
  unsigned buffer;
  bool onlyExpected;
  /// By line, or by zero if the location is unknown.
  std::multimap<int64_t, Expectation> expectations;
  std::vector<Diagnostic> complaints;
};

} // namespace cairn::driver

#endif // CAIRN_LIB_DRIVER_EXPECTEDDIAGNOSTICS_H
