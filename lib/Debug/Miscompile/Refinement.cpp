//===- Refinement.cpp - Whether one run may stand in for another ----------===//

#include "Debug/Miscompile/Refinement.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/raw_ostream.h"

#include <cmath>

using namespace cairn;
using exec::Datum;
using exec::Ending;
using exec::Outcome;
using exec::OutputSpan;
using exec::Scalar;
using exec::State;
using Verdict = Comparison::Verdict;

namespace {

/// How one value or one printed word compares, from best to worst.
enum class Match : uint8_t { Same, Varies, Rounded, Different };

/// Keeps the first of the worst differences.
class Comparer {
public:
  Comparer(const Outcome &before, const Outcome &after)
      : before(before), after(after),
        allowsRounding(before.variation.approximation ||
                       before.variation.parallelOrder) {}

  Comparison compare();

private:
  void note(Match match, const Twine &subject, std::string was, std::string is);
  Match compareScalars(const Scalar &was, const Scalar &is, Type type) const;
  void compareData(const Datum &was, const Datum &is, const Twine &subject);
  Match compareWords(StringRef was, StringRef is,
                     const OutputSpan *loose) const;
  void compareOutput();
  void compareEvents();
  void compareMemory();
  void compareBuffers(const Datum &was, const Datum &is, const Twine &subject);
  bool stopsAtFreeValue() const;

  const Outcome &before, &after;
  bool allowsRounding;
  Match worst = Match::Same;
  Comparison result;
};

} // namespace

void Comparer::note(Match match, const Twine &subject, std::string was,
                    std::string is) {
  if (match <= worst)
    return;
  worst = match;
  result = {Verdict::Differs, subject.str(), std::move(was), std::move(is)};
}

/// Whether they agree in the upper half of `bits` significant bits. The bound
/// is absolute below one, since cancellation leaves errors of that size.
static bool areClose(double a, double b, unsigned bits) {
  double scale = std::max({1.0, std::abs(a), std::abs(b)});
  return std::isfinite(scale) &&
         std::abs(a - b) <= std::ldexp(scale, -int(bits / 2));
}

static double toDouble(APFloat value) {
  bool losesInfo = false;
  value.convert(APFloat::IEEEdouble(), APFloat::rmNearestTiesToEven,
                &losesInfo);
  return value.convertToDouble();
}

Match Comparer::compareScalars(const Scalar &was, const Scalar &is,
                               Type type) const {
  if (was.state >= State::Address)
    return Match::Same;
  Match mismatch =
      was.state == State::Varying ? Match::Varies : Match::Different;
  if (is.state >= State::Uninitialized)
    return mismatch;
  if (APInt::isSameValue(was.bits, is.bits))
    return Match::Same;
  auto floatType = dyn_cast_if_present<FloatType>(type);
  if (!floatType)
    return mismatch;
  APFloat a(floatType.semantics(), was.bits), b(floatType.semantics(), is.bits);
  if (a.isNaN() && b.isNaN())
    return Match::Same;
  if (allowsRounding && !(a.isZero() && b.isZero()) &&
      areClose(toDouble(a), toDouble(b), floatType.mantissaWidth()))
    return std::min(mismatch, Match::Rounded);
  return mismatch;
}

static std::string toText(const Datum &datum) {
  constexpr size_t maxScalars = 8;
  std::string text;
  llvm::raw_string_ostream os(text);
  print(os, datum, maxScalars);
  return text;
}

static std::string toText(const Scalar &scalar, Type type) {
  std::string text;
  llvm::raw_string_ostream os(text);
  print(os, scalar, type);
  return text;
}

static std::string shapeText(const Datum &datum) {
  if (datum.isPoison)
    return "poison";
  std::string text;
  llvm::raw_string_ostream os(text);
  llvm::interleaveComma(datum.sizes, os << '[');
  return text + "]";
}

void Comparer::compareData(const Datum &was, const Datum &is,
                           const Twine &subject) {
  // A view of nothing may lie anywhere, though that makes its address poison.
  if (was.isPoison || (is.isPoison && was.scalars.empty()))
    return;
  if (is.isPoison || was.sizes != is.sizes ||
      was.scalars.size() != is.scalars.size())
    return note(Match::Different, "the shape of " + subject, shapeText(was),
                shapeText(is));
  SmallVector<Type> types = exec::scalarTypesOf(was.type);
  for (auto [index, a, b] : llvm::enumerate(was.scalars, is.scalars)) {
    Type type = types.empty() ? Type() : types[index % types.size()];
    Match match = compareScalars(a, b, type);
    if (match <= worst)
      continue;
    if (was.scalars.size() == 1 || !type)
      note(match, subject, toText(was), toText(is));
    else
      note(match, "element " + Twine(index) + " of " + subject, toText(a, type),
           toText(b, type));
  }
}

/// A whole number or name, or else one character; empty at the end.
static StringRef wordAt(StringRef text, size_t position) {
  StringRef rest = text.substr(position);
  StringRef word = rest.take_while(
      [](char c) { return llvm::isAlnum(c) || StringRef("+-.").contains(c); });
  return word.empty() ? rest.take_front(1) : word;
}

Match Comparer::compareWords(StringRef was, StringRef is,
                             const OutputSpan *loose) const {
  auto isNaN = [](StringRef word) { return word.ltrim("+-") == "nan"; };
  if (was == is || (isNaN(was) && isNaN(is)))
    return Match::Same;
  if (loose && loose->state == State::Address)
    return Match::Same;
  const exec::Variation &variation = before.variation;
  if (loose && (!isNaN(was) || variation.fastMath || variation.nanBits))
    return Match::Varies;
  // The type is not known, so assume the commonest.
  constexpr unsigned printedBits = 24;
  double a = 0, b = 0;
  if (allowsRounding && !was.getAsDouble(a) && !is.getAsDouble(b) && a != b &&
      areClose(a, b, printedBits))
    return Match::Rounded;
  return Match::Different;
}

static std::string lineAround(StringRef text, size_t position) {
  constexpr size_t reach = 60;
  if (position >= text.size())
    return "the end of the output";
  size_t lineStart = text.take_front(position).rfind('\n') + 1;
  size_t start = std::max(lineStart, position - std::min(position, reach));
  StringRef line = text.substr(start).split('\n').first;
  std::string shown;
  llvm::raw_string_ostream os(shown);
  os << (start > lineStart ? "...\"" : "\"");
  os.write_escaped(line.take_front(2 * reach));
  os << (line.size() > 2 * reach ? "\"..." : "\"");
  return shown;
}

void Comparer::compareOutput() {
  StringRef was = before.output, is = after.output;
  if (was == is)
    return;
  ArrayRef<OutputSpan> spans = before.looseOutput;
  size_t line = 1;
  for (size_t i = 0, j = 0;
       (i < was.size() || j < is.size()) && worst != Match::Different;) {
    StringRef a = wordAt(was, i), b = wordAt(is, j);
    spans = spans.drop_while(
        [&](const OutputSpan &span) { return span.start + span.size <= i; });
    bool isLoose = !spans.empty() && spans[0].start < i + a.size();
    Match match = compareWords(a, b, isLoose ? spans.data() : nullptr);
    if (match > worst)
      note(match, "line " + Twine(line) + " of the output", lineAround(was, i),
           lineAround(is, j));
    line += a == "\n";
    i += a.size();
    j += b.size();
  }
}

void Comparer::compareEvents() {
  auto calleeAt = [](const Outcome &outcome, size_t index) {
    return index < outcome.events.size() ? "@" + outcome.events[index].callee
                                         : "none";
  };
  // Loose text may have any length, which hides the order.
  bool isOrderKnown = before.output == after.output;
  size_t count = std::max(before.events.size(), after.events.size());
  for (size_t i = 0; i < count; ++i) {
    std::string subject = "external call " + std::to_string(i + 1);
    if (calleeAt(before, i) != calleeAt(after, i))
      return note(Match::Different, subject, calleeAt(before, i),
                  calleeAt(after, i));
    const exec::Event &was = before.events[i], &is = after.events[i];
    subject += ", to @" + was.callee;
    if (isOrderKnown && was.outputSize != is.outputSize)
      note(Match::Different, "the bytes printed before " + subject,
           std::to_string(was.outputSize), std::to_string(is.outputSize));
    for (auto [index, a] : llvm::enumerate(was.arguments))
      if (index < is.arguments.size())
        compareData(a, is.arguments[index],
                    "argument " + Twine(index) + " of " + subject);
    if (was.globals.size() == is.globals.size())
      for (auto [a, b] : llvm::zip_equal(was.globals, is.globals))
        compareData(a, b, "a public global at " + subject);
  }
}

void Comparer::compareBuffers(const Datum &was, const Datum &is,
                              const Twine &subject) {
  if (was.isDead || was.isPoison || was.scalars.empty())
    return;
  if (is.isDead)
    note(Match::Different, "the buffer of " + subject, "live", "dead");
  else if (was.isOwn && !is.isOwn)
    note(Match::Different, "the buffer of " + subject, "a new one",
         "that of an argument or a global");
  else if (is.alignment < was.statedAlignment)
    note(Match::Different, "the alignment of " + subject,
         std::to_string(was.statedAlignment), std::to_string(is.alignment));
}

void Comparer::compareMemory() {
  auto nameOf = [](const Outcome::Memory &memory) {
    return memory.global.empty()
               ? "the buffer of argument " + std::to_string(memory.argument)
               : "global @" + memory.global;
  };
  llvm::StringMap<const Outcome::Memory *> byName;
  for (const Outcome::Memory &memory : after.memory)
    byName[nameOf(memory)] = &memory;
  for (const Outcome::Memory &was : before.memory) {
    const Outcome::Memory *is = byName.lookup(nameOf(was));
    if (was.isFreed)
      continue;
    if (!is || is->isFreed)
      note(Match::Different, nameOf(was), "live", is ? "freed" : "missing");
    else
      compareData(was.contents, is->contents, nameOf(was));
  }
}

static std::string describeEnding(const Outcome &outcome) {
  if (outcome.ending == Ending::Finished)
    return "it returns";
  if (outcome.exitStatus)
    return "it exits with " + std::to_string(*outcome.exitStatus);
  if (outcome.ending == Ending::Aborted)
    return "it aborts";
  return outcome.report.message;
}

/// A value that may vary may also become poison, which cannot be printed.
bool Comparer::stopsAtFreeValue() const {
  return llvm::any_of(before.looseOutput, [&](const OutputSpan &span) {
    StringRef text = StringRef(before.output).substr(span.start, span.size);
    return span.start == after.output.size() &&
           compareWords(text, "poison", &span) == Match::Varies;
  });
}

Comparison Comparer::compare() {
  if (after.ending == Ending::Unsupported ||
      after.ending == Ending::OutOfBudget)
    return {Verdict::Unknown, after.report.message, {}, {}};

  if (after.ending == Ending::Undefined && stopsAtFreeValue())
    return {Verdict::Unknown,
            "a printed value that may vary became poison",
            {},
            {}};

  if (before.ending != after.ending || before.exitStatus != after.exitStatus)
    note(Match::Different, "how the run ends", describeEnding(before),
         describeEnding(after));
  compareOutput();
  compareEvents();
  if (before.ending == Ending::Finished && after.ending == Ending::Finished) {
    for (auto [index, was, is] :
         llvm::enumerate(before.results, after.results)) {
      compareBuffers(was, is, "result " + Twine(index));
      compareData(was, is, "result " + Twine(index));
    }
    compareMemory();
    if (before.leaks.empty() && !after.leaks.empty())
      note(Match::Different, leakSubject, "nothing",
           after.leaks.front().message);
  }

  if (worst == Match::Same ||
      (worst == Match::Different && !before.variation.control &&
       !after.variation.affineOverflow))
    return result;
  result.verdict = Verdict::Unknown;
  result.subject +=
      worst == Match::Varies
          ? " differs, as fast-math or another free choice allows"
      : worst == Match::Rounded
          ? " differs, but only as much as rounding may explain"
      : before.variation.control
          ? " differs, but the original's path depends on an address or on a "
            "value that may vary"
          : " differs, but an affine expression overflowed";
  return result;
}

Comparison cairn::compareOutcomes(const Outcome &before, const Outcome &after) {
  return Comparer(before, after).compare();
}
