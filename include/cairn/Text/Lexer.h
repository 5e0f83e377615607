//===- Lexer.h - Splits a source buffer into tokens -----------------------===//
//
// Driven by a table of character classes. The buffer ends in a NUL, so no loop
// checks a bound. What is rare, such as non-ASCII text between tokens, is dealt
// with only once a byte has matched nothing else.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_TEXT_LEXER_H
#define CAIRN_TEXT_LEXER_H

#include "cairn/IR/Location.h"
#include "cairn/Text/Token.h"

namespace cairn {

class Lexer {
public:
  /// Reads one of the context's source buffers.
  Lexer(Context &context, unsigned buffer);

  /// Reads the next token.
  void lex(Token &token);
  /// Goes on from another place in the buffer.
  void seek(const char *position) {
    furthestLeft = std::max(furthestLeft, cursor);
    cursor = position;
  }
  /// The end of the furthest token that has been read.
  const char *furthest() const { return std::max(furthestLeft, cursor); }

  /// The end of a name that starts at `name`, just after its `%`, `^`, `#` or
  /// `!`. That is `name` itself if there is none.
  static const char *endOfName(const char *name);

  unsigned buffer() const { return bufferId; }
  StringRef text() const { return source; }
  Location locationOf(const char *position) const {
    return Location::inBuffer(bufferId, uint32_t(position - source.data()));
  }

private:
  void lexNumber(Token &token);
  void lexSuffixIdentifier(Token &token, TokenKind kind);
  void lexSymbol(Token &token);
  void lexString(Token &token, TokenKind kind);
  void lexRare(Token &token);
  void failWithoutName(Token &token);
  void fail(Token &token, const char *position, const Twine &message);

  Context &owner;
  unsigned bufferId;
  StringRef source;
  const char *cursor;
  /// The furthest place that `seek` has left.
  const char *furthestLeft;
};

} // namespace cairn

#endif // CAIRN_TEXT_LEXER_H
