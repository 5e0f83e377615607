//===- CommandWords.cpp - Commands as text and as words -------------------===//

#include "Support/CommandWords.h"

#include "llvm/ADT/StringExtras.h"

using namespace cairn;

llvm::Expected<std::vector<std::string>>
cairn::splitCommand(StringRef command) {
  std::vector<std::string> words;
  bool inWord = false;
  char quote = 0;
  for (size_t i = 0; i < command.size(); ++i) {
    char c = command[i];
    if (!quote && llvm::isSpace(c)) {
      inWord = false;
      continue;
    }
    if (!std::exchange(inWord, true))
      words.emplace_back();
    bool escapes = c == '\\' && i + 1 < command.size() &&
                   (!quote || (quote == '"' &&
                               StringRef("\"\\").contains(command[i + 1])));
    if (escapes)
      words.back() += command[++i];
    else if (quote ? c == quote : c == '"' || c == '\'')
      quote = quote ? '\0' : c;
    else
      words.back() += c;
  }
  if (quote)
    return llvm::createStringError("lacks a closing " + Twine(quote));
  if (words.empty())
    return llvm::createStringError("needs a command");
  return words;
}

std::string cairn::quoteWord(StringRef word) {
  if (!word.empty() && llvm::all_of(word, [](char c) {
        return llvm::isAlnum(c) || StringRef("+,-./=_").contains(c);
      }))
    return word.str();
  return "'" + llvm::join(llvm::split(word, '\''), "'\"'\"'") + "'";
}
