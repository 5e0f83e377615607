//===- DiagnosticPrinter.cpp - Diagnostics as text ------------------------===//
//
// The form that editors and FileCheck know from Clang and MLIR. A line of IR
// may hold megabytes of weights, so only the part around the caret is shown.
//
//===----------------------------------------------------------------------===//

#include "Support/SourceManager.h"
#include "cairn/IR/Context.h"
#include "cairn/IR/Diagnostics.h"
#include "llvm/ADT/SmallString.h"

using namespace cairn;

namespace {

class DiagnosticPrinter {
public:
  DiagnosticPrinter(Context &context, raw_ostream &os)
      : context(context), os(os) {}

  void print(const Diagnostic &diagnostic);

private:
  void printMessage(Severity severity, Location location, StringRef message);
  void printExcerpt(StringRef text, uint32_t offset);

  Context &context;
  raw_ostream &os;
  /// A note about the same place does not show it again.
  const char *lastShown = nullptr;
};

} // namespace

static raw_ostream::Colors colorOf(Severity severity) {
  static constexpr raw_ostream::Colors colors[] = {
      raw_ostream::CYAN, raw_ostream::BLUE, raw_ostream::MAGENTA,
      raw_ostream::RED};
  return colors[static_cast<unsigned>(severity)];
}

static bool continuesCharacter(char c) { return (c & 0xC0) == 0x80; }

/// Input must not be able to send commands to a terminal.
static char printable(char c) {
  bool isControl = static_cast<unsigned char>(c) < ' ' || c == 0x7F;
  return isControl && c != '\t' && c != '\n' ? '?' : c;
}

static void printText(StringRef text, raw_ostream &os) {
  for (char c : text)
    os << printable(c);
}

void DiagnosticPrinter::printExcerpt(StringRef text, uint32_t offset) {
  constexpr size_t reach = 160;
  StringRef before = text.take_front(offset).take_back(reach);
  StringRef after = text.drop_front(offset).take_front(reach);
  before = before.drop_front(before.rfind('\n') + 1);
  after = after.take_front(after.find('\n'));
  bool cutBefore = before.size() == reach, cutAfter = after.size() == reach;
  if (cutBefore)
    before = before.drop_while(continuesCharacter);
  while (cutAfter && !after.empty() && (after.back() & 0x80) != 0)
    after = after.drop_back();

  os << (cutBefore ? "..." : "");
  printText(before, os);
  printText(after, os);
  os << (cutAfter ? "...\n" : "\n") << (cutBefore ? "   " : "");
  for (char c : before)
    if (!continuesCharacter(c))
      os << (c == '\t' ? '\t' : ' ');
  os.changeColor(raw_ostream::GREEN, /*Bold=*/true) << '^';
  os.resetColor() << '\n';
}

void DiagnosticPrinter::printMessage(Severity severity, Location location,
                                     StringRef message) {
  SourceManager &sources = context.sources();
  std::optional<std::pair<unsigned, uint32_t>> place;
  os.changeColor(raw_ostream::SAVEDCOLOR, /*Bold=*/true);
  if (FileLoc file = location.findFileLoc(context)) {
    SourcePosition position = {file.file().value(), file.line(), file.column()};
    printText(position.file, os);
    os << ':' << position.line << ':' << position.column;
    place = location.isInBuffer()
                ? std::pair(location.buffer(), location.offset())
                : sources.find(position);
  } else if (location.isUnknown()) {
    os << "<unknown>:0";
  } else {
    location.print(context, os);
  }
  os << ": ";
  os.changeColor(colorOf(severity), /*Bold=*/true)
      << severityName(severity) << ": ";
  os.resetColor().changeColor(raw_ostream::SAVEDCOLOR, /*Bold=*/true);
  printText(message, os);
  os.resetColor() << '\n';

  if (!place)
    return;
  StringRef text = sources.text(place->first);
  if (const char *shown = text.data() + place->second;
      std::exchange(lastShown, shown) != shown)
    printExcerpt(text, place->second);
}

void DiagnosticPrinter::print(const Diagnostic &diagnostic) {
  printMessage(diagnostic.severity(), diagnostic.location(),
               diagnostic.message());
  constexpr unsigned maxCallers = 10;
  LocationAttr frame = diagnostic.location().attr();
  for (unsigned i = 0; i < maxCallers; ++i) {
    auto call = dyn_cast_if_present<CallSiteLoc>(frame);
    if (!call)
      break;
    frame = call.caller();
    printMessage(Severity::Note, frame, "in the call from here");
  }
  for (const Diagnostic &note : diagnostic.notes())
    print(note);
}

void cairn::printDiagnostic(Context &context, const Diagnostic &diagnostic,
                            raw_ostream &os, bool useColor) {
  // One write, since stderr has no buffer and may be shared.
  llvm::SmallString<512> text;
  llvm::raw_svector_ostream buffer(text);
  buffer.enable_colors(useColor);
  DiagnosticPrinter(context, buffer).print(diagnostic);
  os << text;
}

bool cairn::wantsColor(raw_ostream &os) {
  return os.has_colors() && StringRef(std::getenv("NO_COLOR")).empty();
}
