//===- RepeatedOps.cpp - Parses an op from an earlier one like it ---------===//
//
// Text is searched and added to the key eight bytes at a time.
//
//===----------------------------------------------------------------------===//

#include "Text/Parse/RepeatedOps.h"

#include "IR/Core/Mutator.h"
#include "llvm/Support/Endian.h"

using namespace cairn;
using llvm::support::endian::read64le;

static constexpr uint64_t inEachByte(uint8_t byte) {
  return uint64_t(0x0101010101010101) * byte;
}

/// Its lowest set bit is the top one of the first byte of `word` that is a `%`,
/// a `^` or a newline. Zero if there is none.
static uint64_t findStops(uint64_t word) {
  auto borrowsAt = [&](char c) {
    return (word ^ inEachByte(c)) - inEachByte(1);
  };
  return (borrowsAt('%') | borrowsAt('^') | borrowsAt('\n')) & ~word &
         inEachByte(0x80);
}

/// Adds the text up to and including the next stop, and returns its end.
/// Returns null if the key gets nearly full, or the text nears `limit`.
LLVM_ATTRIBUTE_ALWAYS_INLINE
static const char *addUntilStop(MemoKey &key, const char *text,
                                const char *limit) {
  for (; text < limit && key.room() > 1; text += sizeof(uint64_t)) {
    uint64_t word = read64le(text);
    if (uint64_t stops = findStops(word)) {
      key.add(word & (stops ^ (stops - 1)));
      return text + llvm::countr_zero(stops) / 8 + 1;
    }
    key.add(word);
  }
  return nullptr;
}

static const char *skipIndentation(const char *text, const char *limit) {
  for (; text < limit; text += sizeof(uint64_t))
    if (uint64_t others = read64le(text) ^ inEachByte(' '))
      return text + llvm::countr_zero(others) / 8;
  return text;
}

bool RepeatedOps::scan(const Token &first, StringRef defaultDialect,
                       OpLine &line) {
  const char *text = first.start;
  if (lexer.text().end() - first.end() < ptrdiff_t(sizeof(uint64_t)))
    return false;
  const char *limit = lexer.text().end() - sizeof(uint64_t);
  if (first.is(TokenKind::PercentIdentifier)) {
    if (StringRef(first.end(), 3) != " = ")
      return false;
    line.resultName = first.spelling();
    text = first.end() + 3;
  }
  line.name = text;

  MemoKey key(line.storage);
  key.add(defaultDialect.data(), line.resultName.empty());
  unsigned numValues = 0;
  line.numLabels = 0;
  while ((text = addUntilStop(key, text, limit)) && text[-1] != '\n') {
    const char *sigil = text - 1;
    text = Lexer::endOfName(text);
    if (*sigil == '^') {
      if (text == sigil + 1 || line.numLabels == OpLine::maxLabels)
        return false;
      line.labels[line.numLabels++] = sigil;
      continue;
    }
    Value value = names.lookup({sigil, size_t(text - sigil)});
    if (!value || numValues == OpLine::maxValues)
      return false;
    line.values[numValues++] = value.opaquePointer();
    uint8_t firstPlace = 0;
    while (line.value(firstPlace) != value)
      ++firstPlace;
    key.add(value.type().node(), firstPlace);
  }
  if (!text)
    return false;
  line.numValues = numValues;
  line.next = skipIndentation(text, limit);
  line.keyEnd = addUntilStop(key, line.next, limit);
  line.key = key;
  return line.keyEnd != nullptr;
}

Operation *RepeatedOps::recreate(const OpLine &line) {
  const Recipe *recipe = recipes.find(line.key);
  if (!recipe)
    return nullptr;
  SmallVector<Value, OpLine::maxValues> operands;
  operands.resize_for_overwrite(recipe->operands.size());
  for (size_t index = 0; index != operands.size(); ++index)
    operands[index] = line.value(recipe->operands[index]);
  std::array<Block *, OpLine::maxLabels> successors;
  for (unsigned index = 0; index != line.numLabels; ++index)
    successors[index] = names.useBlock(line.label(index));
  return detail::initializeNewOp(detail::Mutator::createOp(
      *recipe->kind, lexer.locationOf(line.name), recipe->types,
      ValueRange(operands), recipe->slots, recipe->discardable,
      {successors.data(), line.numLabels}, recipe->numRegions));
}

/// The blocks must differ, or they would hide an order other than the text's.
bool RepeatedOps::hasLabelsAsSuccessors(const OpLine &line,
                                        ArrayRef<Block *> successors) {
  if (successors.size() != line.numLabels)
    return false;
  for (auto [index, block] : llvm::enumerate(successors))
    if (names.lookupBlock(line.label(index)) != block ||
        llvm::is_contained(successors.take_front(index), block))
      return false;
  return true;
}

/// Pairs each operand with a name of its own. That fails if some `%name` of the
/// line is no operand, as in a string, whose text the key would then lack.
static bool placeOperands(const OpLine &line, ArrayRef<Value> operands,
                          SmallVectorImpl<uint8_t> &places) {
  if (operands.size() != line.numValues)
    return false;
  for (Value operand : operands) {
    uint8_t place = 0;
    while (place != line.numValues &&
           (line.value(place) != operand || llvm::is_contained(places, place)))
      ++place;
    if (place == line.numValues)
      return false;
    places.push_back(place);
  }
  return true;
}

void RepeatedOps::remember(const OpLine &line, const OperationState &state,
                           const Token &next) {
  bool isNextInKey = next.is(TokenKind::PercentIdentifier) ||
                     next.is(TokenKind::CaretIdentifier) ||
                     next.end() < line.keyEnd;
  Recipe recipe;
  if (next.start != line.next || !isNextInKey ||
      lexer.furthest() != next.end() || !state.regions.empty() ||
      state.location != lexer.locationOf(line.name) ||
      state.types.size() != size_t(!line.resultName.empty()) ||
      !recipes.noteMiss(line.key.hash()) ||
      !hasLabelsAsSuccessors(line, state.successors) ||
      !placeOperands(line, state.operands, recipe.operands))
    return;
  recipe.kind = state.kind;
  recipe.types.append(state.types);
  recipe.slots.append(state.slots);
  if (!state.discardableAttrs.empty())
    recipe.discardable =
        DictionaryAttr::get(state.context(), state.discardableAttrs);
  if (state.addsMissingRegions)
    recipe.numRegions = detail::Mutator::numRequiredRegions(*state.kind);
  recipes.insert(line.key, std::move(recipe));
}
