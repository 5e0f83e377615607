//===- Token.h - One token of MLIR text -----------------------------------===//
//
// A token is a kind and a range of its source buffer. Keywords are bare
// identifiers, told apart by their spelling where one is expected.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_TEXT_TOKEN_H
#define CAIRN_TEXT_TOKEN_H

#include "cairn/Support/LLVM.h"

#include <optional>
#include <string>

namespace cairn {

enum class TokenKind : uint8_t {
  Eof,
  /// The lexer has reported why.
  Error,

  BareIdentifier,        // name
  AtIdentifier,          // @name or @"name"
  HashIdentifier,        // #name
  PercentIdentifier,     // %name
  CaretIdentifier,       // ^name
  ExclamationIdentifier, // !name

  Integer,
  Float,
  String,

  Arrow,
  Colon,
  Comma,
  Ellipsis,
  Equal,
  Greater,
  LBrace,
  LParen,
  LSquare,
  Less,
  Minus,
  Plus,
  Question,
  RBrace,
  RParen,
  RSquare,
  Slash,
  Star,
  VerticalBar,
  MetadataBegin, // {-#
  MetadataEnd,   // #-}
};

/// For a message: the spelling in quotes, or words such as "a string".
StringRef describe(TokenKind kind);

struct Token {
  const char *start = nullptr;
  uint32_t length = 0;
  TokenKind kind = TokenKind::Eof;
  /// For a string or a quoted symbol: whether it has a backslash.
  bool hasEscapes = false;

  bool is(TokenKind other) const { return kind == other; }
  bool isKeyword(StringRef keyword) const {
    return kind == TokenKind::BareIdentifier && spelling() == keyword;
  }
  /// With its sigil or quotes.
  StringRef spelling() const { return {start, length}; }
  const char *end() const { return start + length; }

  /// Of an integer; empty if it needs more than 64 bits.
  std::optional<uint64_t> integerValue() const;
  /// Of a string or a symbol: the text without sigil, quotes or escapes. Points
  /// into the source, or into `storage` if there were escapes.
  StringRef stringValue(std::string &storage) const;
  std::string stringValue() const;
};

} // namespace cairn

#endif // CAIRN_TEXT_TOKEN_H
