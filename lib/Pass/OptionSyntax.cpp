//===- OptionSyntax.cpp - Brackets and quotes in pipeline text ------------===//

#include "Pass/OptionSyntax.h"

#include "llvm/Support/raw_ostream.h"

using namespace cairn;

/// Bounds how deep passes can run pipelines from their options.
static constexpr unsigned maxBracketDepth = 32;

static bool isQuote(char c) { return c == '"' || c == '\''; }

llvm::Expected<size_t> cairn::findSeparator(StringRef text,
                                            StringRef separators) {
  SmallVector<char> closers;
  for (auto [position, c] : llvm::enumerate(text)) {
    if (closers.empty() && separators.contains(c))
      return position;
    if (!closers.empty() && c == closers.back())
      closers.pop_back();
    else if (!closers.empty() && isQuote(closers.back()))
      continue;
    else if (size_t kind = StringRef("{([\"'").find(c); kind != StringRef::npos)
      closers.push_back("})]\"'"[kind]);
    if (closers.size() > maxBracketDepth)
      return llvm::createStringError("options nest deeper than the limit of " +
                                     Twine(maxBracketDepth));
  }
  if (!closers.empty())
    return llvm::createStringError("options lack a closing " +
                                   Twine(closers.back()));
  return text.size();
}

StringRef cairn::stripBraces(StringRef text) {
  if (!text.starts_with("{"))
    return text;
  auto close = llvm::expectedToOptional(findSeparator(text.drop_front(), "}"));
  return close == text.size() - 2 ? text.drop_front().drop_back().trim() : text;
}

std::string cairn::unquoteValue(StringRef text) {
  std::string value;
  StringRef rest = text;
  while (!rest.empty() && isQuote(rest.front())) {
    auto [piece, after] = rest.drop_front().split(rest.front());
    value += piece;
    rest = after;
  }
  return rest.empty() ? value : stripBraces(text).str();
}

void cairn::printQuotedValue(StringRef value, raw_ostream &os) {
  if (!value.empty() &&
      value.find_first_of(" \t\n\v\f\r,{}()[]\"'") == StringRef::npos) {
    os << value;
    return;
  }
  // Each piece runs until its quote character turns up.
  char quote = value.contains('"') ? '\'' : '"';
  do {
    StringRef piece = value.take_front(value.find(quote));
    os << quote << piece << quote;
    value = value.drop_front(piece.size());
    quote = quote == '"' ? '\'' : '"';
  } while (!value.empty());
}
