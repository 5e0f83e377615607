//===- WordMutator.cpp - Mutations that tend to keep text valid -----------===//

#include "WordMutator.h"

#include "llvm/ADT/StringExtras.h"

#include <random>

using namespace cairn;

static constexpr StringLiteral edgeNumbers =
    "0 1 2 3 -1 ? 64 255 65536 2147483648 4611686018427387904 "
    "9223372036854775807 -9223372036854775808";
static constexpr StringLiteral edgeTypes =
    "i0 i1 i7 i64 i129 si8 ui32 index bf16 f32 f80 f4E2M1FN f8E8M0FNU "
    "complex<f32> vector<f32> vector<2x3xi1> vector<[2]xindex> tensor<?xf32> "
    "memref<?xi8> memref<*xf32> !llvm.ptr !other.type none";

static bool isType(StringRef word) {
  return word == "index" || (word.size() > 1 && llvm::isDigit(word[1]) &&
                             (word[0] == 'i' || word[0] == 'f'));
}

/// Words of one kind may stand in each other's places.
static char kindOf(StringRef word) {
  if (llvm::isDigit(word[0]))
    return '0';
  if (!llvm::isAlpha(word[0]))
    return word[0];
  return isType(word) ? 't' : word.contains('.') ? '.' : 'a';
}

/// Every character is in one word, and each part of a shape is its own.
static std::vector<StringRef> splitWords(StringRef text) {
  auto isInName = [](char c) {
    return llvm::isAlnum(c) || c == '_' || c == '.';
  };
  std::vector<StringRef> words;
  while (!text.empty()) {
    size_t end = 1;
    if (llvm::isDigit(text[0]))
      end = text.find_if_not(llvm::isDigit);
    else if (text[0] != 'x' &&
             (isInName(text[0]) || StringRef("%^@#!").contains(text[0])))
      end = text.find_if_not(isInName, 1);
    words.push_back(text.take_front(end));
    text = text.substr(end);
  }
  return words;
}

std::string cairn::mutateWords(StringRef text, unsigned seed) {
  std::minstd_rand random(seed);
  auto pick = [&](auto &items) -> auto & {
    return items[random() % std::size(items)];
  };

  if (random() % 4 == 0) {
    SmallVector<StringRef> lines;
    text.split(lines, '\n');
    StringRef &line = pick(lines);
    StringRef taken = random() % 4 == 0 ? line : std::exchange(line, "");
    if (random() % 2 == 0)
      lines.insert(&pick(lines), taken);
    return llvm::join(lines, "\n");
  }

  std::vector<StringRef> words = splitWords(text);
  std::vector<StringRef *> choices;
  for (StringRef &word : words)
    if (word.size() > 1 || llvm::isDigit(word[0]))
      choices.push_back(&word);
  if (choices.empty())
    return text.str();
  StringRef &word = *pick(choices), before = word;
  char kind = kindOf(word);
  llvm::erase_if(choices, [&](StringRef *w) { return kindOf(*w) != kind; });
  SmallVector<StringRef> edges;
  llvm::SplitString(kind == '0' ? edgeNumbers : edgeTypes, edges);
  word = kind == '0' || kind == 't' ? pick(edges) : *pick(choices);
  // A type or a size mostly has to change everywhere at once.
  if (random() % 2 == 0)
    llvm::replace(words, before, StringRef(word));
  return llvm::join(words, "");
}
