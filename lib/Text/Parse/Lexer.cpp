//===- Lexer.cpp - Splits a source buffer into tokens ---------------------===//
//
// One table says which token a byte starts, and which tokens it may continue.
//
//===----------------------------------------------------------------------===//

#include "cairn/Text/Lexer.h"

#include "Support/SourceManager.h"
#include "cairn/IR/Context.h"
#include "cairn/IR/Diagnostics.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

#include <array>
#include <cstring>

using namespace cairn;

namespace {

enum CharFlag : uint8_t {
  Space = 1,
  Digit = 2,
  HexDigit = 4,
  /// Continues a bare identifier.
  InBareName = 8,
  /// Continues the name after `%`, `^`, `#` or `!`.
  InSuffixName = 16,
  /// Is a token by itself, whatever follows.
  Punctuation = 32,
};

struct CharTable {
  std::array<uint8_t, 256> flags = {};
  /// What a token that starts with this byte is, as far as one byte can tell.
  std::array<TokenKind, 256> starts = {};
};

} // namespace

static constexpr CharTable buildCharTable() {
  CharTable table;
  table.starts.fill(TokenKind::Error);
  auto add = [&](std::string_view chars, uint8_t flags,
                 TokenKind kind = TokenKind::Error) {
    for (char c : chars) {
      table.flags[uint8_t(c)] |= flags;
      if (kind != TokenKind::Error)
        table.starts[uint8_t(c)] = kind;
    }
  };
  add(" \t\n\r", Space);
  add("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_",
      InBareName | InSuffixName, TokenKind::BareIdentifier);
  add("0123456789", Digit | HexDigit | InBareName | InSuffixName,
      TokenKind::Integer);
  add("abcdefABCDEF", HexDigit);
  add("$.", InBareName | InSuffixName);
  add("-", InSuffixName, TokenKind::Minus);
  add("@", 0, TokenKind::AtIdentifier);
  add("#", 0, TokenKind::HashIdentifier);
  add("%", 0, TokenKind::PercentIdentifier);
  add("^", 0, TokenKind::CaretIdentifier);
  add("!", 0, TokenKind::ExclamationIdentifier);
  add("\"", 0, TokenKind::String);
  add("{", 0, TokenKind::LBrace);
  add("/", 0, TokenKind::Slash);
  add(":", Punctuation, TokenKind::Colon);
  add(",", Punctuation, TokenKind::Comma);
  add("=", Punctuation, TokenKind::Equal);
  add(">", Punctuation, TokenKind::Greater);
  add("(", Punctuation, TokenKind::LParen);
  add("[", Punctuation, TokenKind::LSquare);
  add("<", Punctuation, TokenKind::Less);
  add("+", Punctuation, TokenKind::Plus);
  add("?", Punctuation, TokenKind::Question);
  add("}", Punctuation, TokenKind::RBrace);
  add(")", Punctuation, TokenKind::RParen);
  add("]", Punctuation, TokenKind::RSquare);
  add("*", Punctuation, TokenKind::Star);
  add("|", Punctuation, TokenKind::VerticalBar);
  return table;
}

static constexpr CharTable charTable = buildCharTable();

static bool is(char c, CharFlag flag) {
  return (charTable.flags[uint8_t(c)] & flag) != 0;
}

static const char *skip(const char *position, CharFlag flag) {
  while (is(*position, flag))
    ++position;
  return position;
}

/// Ends `token` at `end`, which it returns.
static const char *finish(Token &token, TokenKind kind, const char *end) {
  token.kind = kind;
  token.length = uint32_t(end - token.start);
  return end;
}

Lexer::Lexer(Context &context, unsigned buffer)
    : owner(context), bufferId(buffer), source(context.sources().text(buffer)),
      cursor(source.begin()), furthestLeft(cursor) {}

const char *Lexer::endOfName(const char *name) {
  return skip(name, is(*name, Digit) ? Digit : InSuffixName);
}

void Lexer::lex(Token &token) {
  const char *start = skip(cursor, Space);
  token.start = start;
  token.hasEscapes = false;
  TokenKind kind = charTable.starts[uint8_t(*start)];
  if (is(*start, Punctuation)) {
    cursor = finish(token, kind, start + 1);
    return;
  }

  switch (kind) {
  case TokenKind::BareIdentifier:
    cursor = finish(token, kind, skip(start + 1, InBareName));
    return;
  case TokenKind::Integer:
    return lexNumber(token);
  case TokenKind::HashIdentifier:
    if (start[1] == '-' && start[2] == '}') {
      cursor = finish(token, TokenKind::MetadataEnd, start + 3);
      return;
    }
    [[fallthrough]];
  case TokenKind::PercentIdentifier:
  case TokenKind::CaretIdentifier:
  case TokenKind::ExclamationIdentifier:
    return lexSuffixIdentifier(token, kind);
  case TokenKind::AtIdentifier:
    return lexSymbol(token);
  case TokenKind::String:
    cursor = start + 1;
    return lexString(token, kind);
  case TokenKind::Minus:
    cursor = start[1] == '>' ? finish(token, TokenKind::Arrow, start + 2)
                             : finish(token, kind, start + 1);
    return;
  case TokenKind::LBrace:
    cursor = start[1] == '-' && start[2] == '#'
                 ? finish(token, TokenKind::MetadataBegin, start + 3)
                 : finish(token, kind, start + 1);
    return;
  default:
    return lexRare(token);
  }
}

LLVM_ATTRIBUTE_NOINLINE void Lexer::lexNumber(Token &token) {
  const char *end = token.start;
  // In `0xf32`, a dimension list has to take this apart again.
  if (end[0] == '0' && end[1] == 'x' && is(end[2], HexDigit)) {
    cursor = finish(token, TokenKind::Integer, skip(end + 2, HexDigit));
    return;
  }
  end = skip(end, Digit);
  if (*end != '.') {
    cursor = finish(token, TokenKind::Integer, end);
    return;
  }
  end = skip(end + 1, Digit);
  if (*end == 'e' || *end == 'E') {
    const char *exponent = end + (end[1] == '+' || end[1] == '-' ? 2 : 1);
    if (is(*exponent, Digit))
      end = skip(exponent, Digit);
  }
  cursor = finish(token, TokenKind::Float, end);
}

LLVM_ATTRIBUTE_ALWAYS_INLINE void Lexer::lexSuffixIdentifier(Token &token,
                                                             TokenKind kind) {
  const char *name = token.start + 1;
  const char *end = endOfName(name);
  if (end == name)
    return failWithoutName(token);
  cursor = finish(token, kind, end);
}

LLVM_ATTRIBUTE_NOINLINE void Lexer::failWithoutName(Token &token) {
  fail(token, token.start,
       "expected a name after '" + Twine(*token.start) + "'");
}

LLVM_ATTRIBUTE_NOINLINE void Lexer::lexSymbol(Token &token) {
  const char *name = token.start + 1;
  if (*name == '"') {
    cursor = name + 1;
    return lexString(token, TokenKind::AtIdentifier);
  }
  if (charTable.starts[uint8_t(*name)] != TokenKind::BareIdentifier)
    return fail(token, name,
                "a symbol name starts with a letter or '_', or is in quotes");
  cursor = finish(token, TokenKind::AtIdentifier, skip(name, InBareName));
}

LLVM_ATTRIBUTE_NOINLINE void Lexer::lexString(Token &token, TokenKind kind) {
  const char *end = cursor;
  while (true) {
    end += std::strcspn(end, "\"\\\n\v\f");
    if (*end == '"')
      break;
    if (*end != '\\')
      return fail(token, end, "this string has no closing '\"' on its line");
    token.hasEscapes = true;
    if (end[1] == '"' || end[1] == '\\' || end[1] == 'n' || end[1] == 't')
      end += 2;
    else if (is(end[1], HexDigit) && is(end[2], HexDigit))
      end += 3;
    else
      return fail(token, end,
                  "unknown escape; a string may have \\\", \\\\, \\n, \\t, or "
                  "a backslash and two hex digits");
  }
  cursor = finish(token, kind, end + 1);
}

/// The character at the start of `text` and its length, which is 0 if it is not
/// UTF-8.
static std::pair<llvm::UTF32, size_t> decode(StringRef text) {
  const llvm::UTF8 *next = text.bytes_begin();
  llvm::UTF32 code = 0;
  if (text.empty() ||
      llvm::convertUTF8Sequence(&next, text.bytes_end(), &code,
                                llvm::strictConversion) != llvm::conversionOK)
    return {0, 0};
  return {code, next - text.bytes_begin()};
}

/// The spaces that word processors and web pages put into pasted text.
static bool isUnicodeSpace(llvm::UTF32 code) {
  return code == 0xa0 || (code >= 0x2000 && code <= 0x200b) || code == 0x202f ||
         code == 0x205f || code == 0x3000 || code == 0xfeff;
}

static std::string describeStray(StringRef text) {
  auto [code, length] = decode(text);
  if (length == 0)
    return "unexpected byte 0x" + llvm::toHex(text.take_front()) +
           ", which is not UTF-8";
  if (code == 0)
    return "unexpected NUL byte; the input must be text";
  if (code >= 0x2018 && code <= 0x201f)
    return "unexpected curly quote; a string needs straight quotes, '\"'";
  if (code < 0x80 && llvm::isPrint(char(code)))
    return "unexpected character '" + text.take_front().str() + "'";
  return "unexpected character U+" +
         llvm::utohexstr(code, /*LowerCase=*/false, /*Width=*/4);
}

LLVM_ATTRIBUTE_NOINLINE void Lexer::lexRare(Token &token) {
  // A loop, so that a long run of comments does not recurse.
  const char *next = token.start;
  while (true) {
    if (next[0] == '/' && next[1] == '/') {
      next += std::strcspn(next, "\n\r");
    } else {
      auto [code, length] = decode(StringRef(next, source.end() - next));
      if (!isUnicodeSpace(code))
        break;
      next += length;
    }
    next = skip(next, Space);
  }
  if (next != token.start) {
    cursor = next;
    return lex(token);
  }

  StringRef rest(next, source.end() - next);
  if (rest.empty())
    cursor = finish(token, TokenKind::Eof, next);
  else if (rest.front() == '/')
    cursor = finish(token, TokenKind::Slash, next + 1);
  else if (rest.starts_with("..."))
    cursor = finish(token, TokenKind::Ellipsis, next + 3);
  else
    fail(token, next, describeStray(rest));
}

LLVM_ATTRIBUTE_NOINLINE void Lexer::fail(Token &token, const char *position,
                                         const Twine &message) {
  emitError(owner, locationOf(position)) << message;
  finish(token, TokenKind::Error, token.start);
  cursor = source.end();
}
