//===- Token.cpp - One token of MLIR text ---------------------------------===//
//
// The values of literals, and the names of tokens in messages.
//
//===----------------------------------------------------------------------===//

#include "cairn/Text/Token.h"

#include "llvm/ADT/StringExtras.h"

#include <charconv>

using namespace cairn;

StringRef cairn::describe(TokenKind kind) {
  // In the order of `TokenKind`.
  static constexpr StringLiteral descriptions[] = {"the end of the input",
                                                   "a valid token",
                                                   "a keyword",
                                                   "a symbol name",
                                                   "a '#' name",
                                                   "a value name",
                                                   "a block name",
                                                   "a '!' name",
                                                   "an integer",
                                                   "a float",
                                                   "a string",
                                                   "'->'",
                                                   "':'",
                                                   "','",
                                                   "'...'",
                                                   "'='",
                                                   "'>'",
                                                   "'{'",
                                                   "'('",
                                                   "'['",
                                                   "'<'",
                                                   "'-'",
                                                   "'+'",
                                                   "'?'",
                                                   "'}'",
                                                   "')'",
                                                   "']'",
                                                   "'/'",
                                                   "'*'",
                                                   "'|'",
                                                   "'{-#'",
                                                   "'#-}'"};
  static_assert(std::size(descriptions) == size_t(TokenKind::MetadataEnd) + 1);
  return descriptions[size_t(kind)];
}

std::optional<uint64_t> Token::integerValue() const {
  uint64_t value = 0;
  std::from_chars_result result =
      length > 2 && start[1] == 'x'
          ? std::from_chars(start + 2, end(), value, 16)
          : std::from_chars(start, end(), value);
  if (result.ec != std::errc())
    return std::nullopt;
  return value;
}

StringRef Token::stringValue(std::string &storage) const {
  StringRef text = spelling();
  text.consume_front("@");
  if (text.consume_front("\""))
    text = text.drop_back();
  if (!hasEscapes)
    return text;

  storage.clear();
  for (size_t i = 0; i != text.size(); ++i) {
    if (text[i] != '\\') {
      storage += text[i];
      continue;
    }
    char escaped = text[++i];
    if (escaped == 'n')
      storage += '\n';
    else if (escaped == 't')
      storage += '\t';
    else if (llvm::isHexDigit(escaped))
      storage += char(llvm::hexFromNibbles(escaped, text[++i]));
    else
      storage += escaped;
  }
  return storage;
}

std::string Token::stringValue() const {
  std::string storage;
  return stringValue(storage).str();
}
