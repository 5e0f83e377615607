//===- ValueNames.cpp - The names that values and blocks are printed with -===//

#include "Text/Print/ValueNames.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"

#include <charconv>

using namespace cairn;

StringRef ValueName::text() const {
  if (size != outOfLine)
    return {bytes, size};
  const char *address;
  std::memcpy(&address, bytes, sizeof(address));
  return address;
}

void ResultNamer::setName(Value result, StringRef name) {
  static_cast<ValueNames *>(this)->applyHint(result, name);
}

static void setNumbered(ValueName &name, unsigned number) {
  name.bytes[0] = '%';
  name.size = std::to_chars(name.bytes + 1, std::end(name.bytes), number).ptr -
              name.bytes;
}

static void appendNumber(SmallVectorImpl<char> &text, unsigned number) {
  char digits[10];
  text.append(digits, std::to_chars(digits, std::end(digits), number).ptr);
}

void ValueNames::store(ValueName &name, StringRef text, size_t spare) {
  if (text.size() + spare <= sizeof(name.bytes)) {
    std::memcpy(name.bytes, text.data(), text.size());
    name.size = text.size();
    return;
  }
  char *address = longNames.Allocate<char>(text.size() + 1);
  *llvm::copy(text, address) = 0;
  std::memcpy(name.bytes, &address, sizeof(address));
  name.size = ValueName::outOfLine;
}

void ValueNames::nameUniquely(ValueName &name, SmallVectorImpl<char> &text) {
  size_t stem = text.size();
  for (uint32_t fresh = taken.size();;) {
    // `taken` points at the text, so that must stay put when a group's head
    // gets its `#0`.
    store(name, {text.data(), text.size()}, /*spare=*/2);
    if (taken.findOrPush(name.text()) == fresh)
      return;
    text.truncate(stem);
    text.push_back('_');
    appendNumber(text, next.collision++);
  }
}

void ValueNames::applyHint(Value result, StringRef hint) {
  ValueName &name = values[result];
  if (hint.empty())
    return setNumbered(name, next.value++);

  llvm::SmallString<32> text;
  text.push_back('%');
  if (llvm::isDigit(hint.front()))
    text.push_back('_');
  for (char c : hint) {
    if (llvm::isAlnum(c) || c == '_' || c == '-' || c == '.' || c == '$')
      text.push_back(c);
    else if (c == ' ')
      text.push_back('_');
    else
      text += llvm::utohexstr(uint8_t(c));
  }
  nameUniquely(name, text);
}

/// Each named result heads a group, whose members become `%name#0` and so on.
void ValueNames::nameGroups(Operation *op) {
  for (unsigned start = 0, end = 0; start != op->numResults(); start = end) {
    end = start + 1;
    while (end != op->numResults() && values[op->result(end)].size == 0)
      ++end;
    if (end - start == 1)
      continue;
    llvm::SmallString<32> text(values[op->result(start)].text());
    text.push_back('#');
    size_t stem = text.size();
    for (unsigned index = start; index != end; ++index) {
      text.truncate(stem);
      appendNumber(text, index - start);
      store(values[op->result(index)], text);
    }
  }
}

void ValueNames::nameResults(Operation *op) {
  numNamed += op->numResults();
  ValueName &first = values[op->result(0)];
  if (const OpDef *def = usesHints ? op->definition() : nullptr) {
    if (def->nameResults)
      def->nameResults.function(op, *this);
    for (unsigned group = 0; group != def->results.size(); ++group) {
      if (def->results[group].nameHint.empty())
        continue;
      ValueRange results = op->resultGroup(group);
      if (!results.empty() && values[results.front()].size == 0)
        applyHint(results.front(), def->results[group].nameHint);
    }
  }
  if (first.size == 0)
    setNumbered(first, next.value++);
  if (op->numResults() > 1)
    nameGroups(op);
}

void ValueNames::nameRegion(Region &region) {
  if (const OpDef *def = usesHints ? region.parentOp()->definition() : nullptr)
    if (def->nameArguments && !region.empty())
      def->nameArguments.function(region, *this);
  unsigned numBlocks = 0;
  for (Block &block : region) {
    bool isEntry = numBlocks++ == 0;
    if (!isEntry)
      blocks[&block] = numBlocks;
    numNamed += block.numArguments();
    for (Value argument : block.arguments()) {
      if (!isEntry) {
        setNumbered(values[argument], next.value++);
        continue;
      }
      if (values[argument].size != 0)
        continue;
      llvm::SmallString<16> text("%arg");
      appendNumber(text, next.argument++);
      nameUniquely(values[argument], text);
    }
    for (Operation &op : block) {
      fetchLaterOps(&op);
      neighbours.step(op.next());
      if (op.numResults() != 0)
        nameResults(&op);
      if (op.numRegions() != 0)
        pending.push_back(&op);
    }
  }
}

void ValueNames::nameInside(Operation *op) {
  for (Region &region : llvm::reverse(op->regions())) {
    Counters outerCounters = next;
    uint32_t outerNames = taken.size();
    size_t outerPending = pending.size();
    nameRegion(region);
    while (pending.size() != outerPending)
      nameInside(pending.pop_back_val());
    taken.truncate(outerNames);
    if (!isUnique)
      next = outerCounters;
  }
}

void ValueNames::nameRoot(Operation *op) {
  if (op->numResults() != 0)
    nameResults(op);
  // Its results are defined only after its regions end.
  if (!isUnique)
    next = Counters();
}

void ValueNames::enter(Region &region) {
  nameRegion(region);
  pending.clear();
}

void ValueNames::forgetAll() {
  assert(taken.size() == 0 && "some names are still in scope");
  // Small functions share their pages.
  numForgotten += std::exchange(numNamed, 0);
  if (numForgotten < 2048)
    return;
  numForgotten = 0;
  values.clear();
  blocks.clear();
  longNames.Reset();
}

std::optional<unsigned> ValueNames::numberOf(Block *block) const {
  if (block->isEntry())
    return 0;
  if (unsigned number = blocks.lookup(block))
    return number - 1;
  return std::nullopt;
}
