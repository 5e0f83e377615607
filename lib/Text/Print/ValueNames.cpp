//===- ValueNames.cpp - The names that values and blocks are printed with -===//

#include "Text/Print/ValueNames.h"
#include "Support/Decimal.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"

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

/// Enough for `_` and a number, and for `nameUniquely` to copy a whole name.
static constexpr size_t spareRoom = 1 + maxDecimalLength;

static void setNumbered(ValueName &name, unsigned number) {
  name.bytes[0] = '%';
  name.size = writeDecimal(name.bytes + 1, number) - name.bytes;
}

void ValueNames::store(ValueName &name, StringRef text) {
  if (text.size() <= sizeof(name.bytes)) {
    std::memcpy(name.bytes, text.data(), text.size());
    name.size = text.size();
    return;
  }
  storeOutOfLine(name, text);
}

void ValueNames::storeOutOfLine(ValueName &name, StringRef text) {
  char *address = longNames.Allocate<char>(text.size() + 1);
  *llvm::copy(text, address) = 0;
  std::memcpy(name.bytes, &address, sizeof(address));
  name.size = ValueName::outOfLine;
}

void ValueNames::nameUniquely(ValueName &name, char *start, char *end) {
  char *stemEnd = end;
  // `taken` points at the text, so that must stay put when a group's head gets
  // its `#0`.
  constexpr size_t maxInlineSize = sizeof(name.bytes) - 2;
  for (uint32_t fresh = taken.size();;) {
    StringRef text(start, end - start);
    if (text.size() <= maxInlineSize) {
      std::memcpy(name.bytes, start, sizeof(name.bytes));
      name.size = text.size();
      if (taken.findOrPush({name.bytes, text.size()}) == fresh)
        return;
    } else if (taken.find(text) == NameStack::none) {
      storeOutOfLine(name, text);
      taken.push(name.text());
      return;
    }
    *stemEnd = '_';
    end = writeDecimal(stemEnd + 1, next.collision++);
  }
}

void ValueNames::applyHint(Value result, StringRef hint) {
  ValueName &name = values[result];
  if (hint.empty())
    return setNumbered(name, next.value++);

  SmallVector<char, 128> text;
  text.resize_for_overwrite(2 + 2 * hint.size() + spareRoom);
  char *end = text.data();
  *end++ = '%';
  if (llvm::isDigit(hint.front()))
    *end++ = '_';
  for (char c : hint) {
    if (llvm::isAlnum(c) || c == '_' || c == '-' || c == '.' || c == '$')
      *end++ = c;
    else if (c == ' ')
      *end++ = '_';
    else
      end = llvm::copy(llvm::utohexstr(uint8_t(c)), end);
  }
  nameUniquely(name, text.data(), end);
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
      text += llvm::utostr(index - start);
      store(values[op->result(index)], text);
    }
  }
}

LLVM_ATTRIBUTE_NOINLINE void ValueNames::nameResultsWithHints(Operation *op) {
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

LLVM_ATTRIBUTE_ALWAYS_INLINE void ValueNames::nameResults(Operation *op) {
  numNamed += op->numResults();
  const OpDef *def = op->definition();
  if (op->numResults() == 1 && def && !def->nameResults &&
      def->results.size() == 1 && def->results.front().nameHint.empty())
    return setNumbered(values[op->result()], next.value++);
  nameResultsWithHints(op);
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
      char text[4 + maxDecimalLength + spareRoom] = "%arg";
      nameUniquely(values[argument], text,
                   writeDecimal(text + 4, next.argument++));
    }
    for (Operation &op : block) {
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
