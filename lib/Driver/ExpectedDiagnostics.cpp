//===- ExpectedDiagnostics.cpp - Checks `expected-*` comments -------------===//

#include "Driver/ExpectedDiagnostics.h"

#include "Support/SourceManager.h"
#include "cairn/IR/Context.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Error.h"

using namespace cairn;
using namespace cairn::driver;

static constexpr StringLiteral keyword = "expected-";
static constexpr int64_t unknownLine = 0;

ExpectedDiagnostics::ExpectedDiagnostics(Context &context, unsigned buffer,
                                         bool onlyExpected)
    : context(context), buffer(buffer), onlyExpected(onlyExpected) {
  readComments();
}

Diagnostic &ExpectedDiagnostics::complain(Location location) {
  return complaints.emplace_back(Severity::Error, location);
}

static std::optional<Severity> consumeSeverity(StringRef &text) {
  for (Severity severity :
       {Severity::Error, Severity::Warning, Severity::Remark, Severity::Note})
    if (text.consume_front(severityName(severity)))
      return severity;
  return std::nullopt;
}

static llvm::Expected<llvm::Regex> compilePattern(StringRef text) {
  std::string source;
  for (size_t open = text.find("{{"); open != StringRef::npos;
       open = text.find("{{")) {
    size_t close = text.find("}}", open);
    if (close == StringRef::npos)
      return llvm::createStringError("it has '{{' with no '}}'");
    source += llvm::Regex::escape(text.take_front(open));
    source += ("(" + text.slice(open + 2, close) + ")").str();
    text = text.drop_front(close + 2);
  }
  llvm::Regex pattern(source + llvm::Regex::escape(text));
  if (std::string problem; !pattern.isValid(problem))
    return llvm::createStringError(problem);
  return pattern;
}

std::optional<ExpectedDiagnostics::Expectation>
ExpectedDiagnostics::parseLine(StringRef line, StringRef &where) {
  for (size_t at = line.find(keyword); at != StringRef::npos;
       at = line.find(keyword, at + 1)) {
    StringRef rest = line.drop_front(at + keyword.size());
    std::optional<Severity> severity = consumeSeverity(rest);
    bool isPattern = rest.consume_front("-re");
    rest = rest.trim();
    where = {};
    if (rest.consume_front("@")) {
      where = rest.take_front(rest.find_first_of(" {"));
      rest = rest.drop_front(where.size()).ltrim();
    }
    if (!severity || !rest.consume_front("{{") || !rest.consume_back("}}"))
      continue;

    uint32_t offset = line.data() + at - context.sources().text(buffer).data();
    Expectation expectation = {*severity, Location::inBuffer(buffer, offset),
                               rest};
    if (!isPattern)
      return expectation;
    llvm::Error error = compilePattern(rest).moveInto(expectation.pattern);
    if (!error)
      return expectation;
    complain(expectation.location)
        << "the pattern is not valid: " << llvm::toString(std::move(error));
    break;
  }
  return std::nullopt;
}

void ExpectedDiagnostics::readComments() {
  // `above` and `below` mean the nearest line that expects nothing itself.
  int64_t line = int64_t(context.sources().resolve(buffer, 0).line) - 1;
  int64_t lineAbove = -1;
  std::vector<Expectation> awaitingLineBelow;
  auto settleBelow = [&](int64_t target) {
    for (Expectation &waiting : std::exchange(awaitingLineBelow, {}))
      expectations.emplace(target, std::move(waiting));
  };

  for (StringRef text : llvm::split(context.sources().text(buffer), '\n')) {
    ++line;
    StringRef where;
    std::optional<Expectation> expectation = parseLine(text, where);
    unsigned distance = 0;
    if (!expectation) {
      settleBelow(line);
      lineAbove = line;
    } else if (where == "below") {
      awaitingLineBelow.push_back(std::move(*expectation));
    } else if (where == "above" || where == "unknown") {
      expectations.emplace(where == "above" ? lineAbove : unknownLine,
                           std::move(*expectation));
    } else if (where.empty() || (StringRef("+-").contains(where[0]) &&
                                 !where.substr(1).getAsInteger(10, distance))) {
      expectations.emplace(where.starts_with("-") ? line - distance
                                                  : line + distance,
                           std::move(*expectation));
    } else {
      complain(expectation->location)
          << "expected +N, -N, above, below or unknown after '@'";
    }
  }
  settleBelow(line + 1);
}

void ExpectedDiagnostics::check(const Diagnostic &diagnostic) {
  FileLoc place = diagnostic.location().findFileLoc(context);
  auto candidates = llvm::make_range(expectations.end(), expectations.end());
  if (!place || place.file().value() == context.sources().name(buffer))
    candidates = llvm::make_range(
        expectations.equal_range(place ? place.line() : unknownLine));

  // One comment may serve many diagnostics, but an unmet one comes first.
  Expectation *match = nullptr, *ofOtherSeverity = nullptr;
  for (Expectation &candidate : llvm::make_second_range(candidates)) {
    if (!candidate.matches(diagnostic.message()))
      continue;
    if (candidate.severity != diagnostic.severity())
      ofOtherSeverity = &candidate;
    else if (!match || match->wasMet)
      match = &candidate;
  }

  if (match) {
    match->wasMet = true;
  } else if (!onlyExpected) {
    Diagnostic &complaint = complain(diagnostic.location());
    complaint << "unexpected " << severityName(diagnostic.severity()) << ": "
              << diagnostic.message();
    if (ofOtherSeverity)
      complaint.attachNote(ofOtherSeverity->location)
          << "this expects the same text, but with the severity '"
          << severityName(ofOtherSeverity->severity) << "'";
  }
  for (const Diagnostic &note : diagnostic.notes())
    check(note);
}

std::vector<Diagnostic> ExpectedDiagnostics::finish() {
  for (const Expectation &expectation : llvm::make_second_range(expectations))
    if (!expectation.wasMet)
      complain(expectation.location)
          << "no " << severityName(expectation.severity) << " said \""
          << expectation.text << '"';
  return std::move(complaints);
}
