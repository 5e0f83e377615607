//===- LitTest.cpp - A module as a test for lit ---------------------------===//

#include "Debug/Reduce/LitTest.h"

#include "Pass/Reproducer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace cairn;

void LitTest::startCommand(StringRef text) { commands.push_back(text.str()); }

void LitTest::addRaw(StringRef text) { commands.back() += (" " + text).str(); }

static bool isControl(char c) { return static_cast<unsigned char>(c) < ' '; }

void LitTest::addQuoted(StringRef words) {
  std::string &command = commands.back();
  command += ' ';
  for (char c : words) {
    // A RUN line has no way to spell a line break.
    command += isControl(c) && c != '\t' ? ' ' : c;
    if (c == '%')
      command += '%';
  }
}

void LitTest::print(StringRef comment, Operation *module,
                    raw_ostream &os) const {
  for (const std::string &command : commands)
    os << "// RUN: " << command << '\n';
  // Lit reads no further, so no string in the IR can pass for a RUN line.
  os << "// END.\n//\n";
  for (StringRef line : llvm::split(comment.rtrim(), '\n')) {
    os << "// ";
    for (char c : line)
      os << (isControl(c) ? ' ' : c);
    os << '\n';
  }
  os << '\n' << printFaithfully(module);
}
