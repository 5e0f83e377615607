//===- TypePrinter.cpp - Prints types, attributes and locations -----------===//
//
// The buffer, its holes and its cache, and the small pieces of syntax that ops
// share. NodeWriter.cpp spells out nodes; FileWriter.cpp fills the holes.
//
//===----------------------------------------------------------------------===//

#include "cairn/IR/TypePrinter.h"

#include "IR/Print/NodeWriter.h"
#include "Support/Decimal.h"
#include "Support/HugePages.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

#include <charconv>

using namespace cairn;
using detail::Node;

static constexpr size_t maxChunkSize = size_t(1) << 20;
/// Text that is written early stays within this, and so in the cache.
static constexpr size_t earlyChunkSize = size_t(1) << 17;

TypePrinter::TypePrinter(Context &context, const PrintingFlags &flags)
    : owner(context), options(flags), state(std::make_unique<State>()) {}

TypePrinter::~TypePrinter() = default;

void TypePrinter::startChunk(size_t size) {
  state->closePiece(cursor);
  size = std::max(size, state->nextChunkSize);
  state->nextChunkSize = std::min(state->nextChunkSize * 2, maxChunkSize);
  if (earlyOutput && size >= earlyChunkSize) {
    wantsToWrite = !state->chunks.empty();
    state->nextChunkSize = earlyChunkSize;
  }
  // Cached text is copied out of the chunks by `printPadded`.
  state->chunks.push_back(
      std::make_unique_for_overwrite<char[]>(size + padding));
  state->pieceStart = cursor = state->chunks.back().get();
  limit = cursor + size;
  // The text of a large file is as long as its IR, so it minds slow pages too.
  if (char *page = alignToHugePage(cursor); page < limit)
    tryHugePage(page, limit);
}

void TypePrinter::writeHeldText() {
  writeText(*earlyOutput);
  state->nextChunkSize = earlyChunkSize;
  wantsToWrite = false;
}

TypePrinter::Mark TypePrinter::mark() const {
  return {cursor, limit, state->pieces.size() + state->meetings.size()};
}

std::optional<StringRef> TypePrinter::plainTextSince(Mark start) const {
  if (limit != start.limit || mark().numEvents != start.numEvents)
    return std::nullopt;
  return StringRef(start.cursor, cursor - start.cursor);
}

void TypePrinter::append(TypePrinter &other) {
  State &taken = *other.state;
  state->closePiece(cursor);
  taken.closePiece(other.cursor);
  llvm::append_range(state->pieces, taken.pieces);
  llvm::append_range(state->meetings, taken.meetings);
  llvm::move(taken.chunks, std::back_inserter(state->chunks));
  taken = State();
  other.cursor = other.limit = nullptr;
}

//===----------------------------------------------------------------------===//
// Nodes
//===----------------------------------------------------------------------===//

void TypePrinter::noteNode(const Node *node, bool canFollowBody) {
  if (!options.localScope && !earlyOutput)
    state->meetings.push_back({node, canFollowBody});
}

void TypePrinter::printNode(const Node *node, AttrStyle style) {
  const State::CachedText &cached = state->cache[node->id % State::cacheSize];
  if (cached.node != node || cached.style != style ||
      node->has(Node::HasLateText))
    return printNewNode(node, style);
  printPadded(cached.text, cached.size);
}

LLVM_ATTRIBUTE_NOINLINE void TypePrinter::printNewNode(const Node *node,
                                                       AttrStyle style) {
  if (node->has(Node::HasLateText)) {
    if (!state->late) {
      if (notesWhatItPrints)
        noteNode(node, /*canFollowBody=*/false);
      return state->closePiece(cursor, node, style);
    }
    StringRef alias = state->late->aliases.lookup(node);
    if (!alias.empty() && style != AttrStyle::SpeltLocation)
      return print(alias);
  }

  State::CachedText &cached = state->cache[node->id % State::cacheSize];
  if (cached.node == node && cached.style == style)
    return print(StringRef(cached.text, cached.size));

  Mark start = mark();
  NodeWriter(*this).write(node, style);
  if (auto text = plainTextSince(start); text && text->size() <= maxChunkSize)
    cached = {node, text->data(), uint32_t(text->size()), style};
}

void TypePrinter::print(Type type) {
  if (!type)
    return print("<<NULL TYPE>>");
  printNode(type.node(), AttrStyle::Full);
}

void TypePrinter::printAttribute(Attribute attr, AttrStyle style) {
  if (!attr)
    return print("<<NULL ATTRIBUTE>>");
  printNode(attr.node(), style);
}

void TypePrinter::printTrailingLocation(Location location, bool allowAlias) {
  print(" loc(");
  state->closePiece(cursor, location.toAttr(owner).node(),
                    allowAlias ? AttrStyle::InnerLocation
                               : AttrStyle::SpeltLocation);
  print(')');
}

//===----------------------------------------------------------------------===//
// Numbers and names
//===----------------------------------------------------------------------===//

void TypePrinter::printSigned(int64_t value) {
  char *start = reserve(maxDecimalLength);
  cursor = std::to_chars(start, start + maxDecimalLength, value).ptr;
}

void TypePrinter::printUnsigned(uint64_t value) {
  cursor = writeDecimal(reserve(maxDecimalLength), value);
}

void TypePrinter::printInteger(const APInt &value, bool isSigned) {
  if (value.getBitWidth() == 0)
    return print('0');
  if (value.getBitWidth() > 64)
    return print(llvm::toString(value, 10, isSigned));
  if (isSigned)
    return printSigned(value.getSExtValue());
  printUnsigned(value.getZExtValue());
}

void TypePrinter::printFloat(const APFloat &value) {
  NodeWriter(*this).writeFloat(value);
}

void TypePrinter::printStaticOrDynamic(int64_t value) {
  if (ShapedType::isDynamic(value))
    return print('?');
  printSigned(value);
}

void TypePrinter::printString(StringRef text) {
  char *end = reserve(text.size() * 3 + 2);
  *end++ = '"';
  for (char c : text) {
    if (c == '\\') {
      *end++ = '\\';
      *end++ = '\\';
    } else if (llvm::isPrint(c) && c != '"') {
      *end++ = c;
    } else {
      *end++ = '\\';
      *end++ = llvm::hexdigit(uint8_t(c) >> 4);
      *end++ = llvm::hexdigit(uint8_t(c) & 15);
    }
  }
  *end++ = '"';
  cursor = end;
}

static bool isBareIdentifier(StringRef text) {
  return !text.empty() && (llvm::isAlpha(text[0]) || text[0] == '_') &&
         llvm::all_of(text, [](char c) {
           return llvm::isAlnum(c) || c == '_' || c == '$' || c == '.';
         });
}

void TypePrinter::printKeywordOrString(StringRef text) {
  if (isBareIdentifier(text))
    return print(text);
  printString(text);
}

void TypePrinter::printSymbolName(StringRef name) {
  print('@');
  printKeywordOrString(name);
}

//===----------------------------------------------------------------------===//
// Lists
//===----------------------------------------------------------------------===//

void TypePrinter::printArrowTypeList(ArrayRef<Type> types) {
  print(" -> ");
  if (types.size() == 1 && !isa<FunctionType>(types.front()))
    return print(types.front());
  print('(');
  printCommaSeparated(types);
  print(')');
}

void TypePrinter::printFunctionalType(ArrayRef<Type> inputs,
                                      ArrayRef<Type> results) {
  print('(');
  printCommaSeparated(inputs);
  print(')');
  printArrowTypeList(results);
}

void TypePrinter::printNamedAttribute(StringRef name, Attribute value) {
  printKeywordOrString(name);
  if (!isa<UnitAttr>(value))
    *this << " = " << value;
}

static void printEntries(TypePrinter &printer, StringRef opening,
                         ArrayRef<NamedAttribute> entries,
                         ArrayRef<StringRef> elided) {
  bool isOpen = false;
  for (const NamedAttribute &entry : entries) {
    if (llvm::is_contained(elided, entry.name.value()))
      continue;
    printer << (std::exchange(isOpen, true) ? ", " : opening);
    printer.printNamedAttribute(entry.name.value(), entry.value);
  }
  if (isOpen)
    printer << '}';
}

void TypePrinter::printOptionalAttrDict(ArrayRef<NamedAttribute> entries,
                                        ArrayRef<StringRef> elided) {
  printEntries(*this, " {", entries, elided);
}

void TypePrinter::printOptionalAttrDictWithKeyword(
    ArrayRef<NamedAttribute> entries, ArrayRef<StringRef> elided) {
  printEntries(*this, " attributes {", entries, elided);
}

//===----------------------------------------------------------------------===//
// Streams
//===----------------------------------------------------------------------===//

template <typename Handle>
static raw_ostream &printAlone(raw_ostream &os, Handle handle) {
  if (!handle)
    return os << "<<NULL>>";
  TypePrinter printer(handle.context());
  printer << handle;
  printer.writeText(os);
  return os;
}

raw_ostream &cairn::operator<<(raw_ostream &os, Type type) {
  return printAlone(os, type);
}

raw_ostream &cairn::operator<<(raw_ostream &os, Attribute attr) {
  return printAlone(os, attr);
}

raw_ostream &cairn::operator<<(raw_ostream &os, AffineExpr expr) {
  return printAlone(os, expr);
}

raw_ostream &cairn::operator<<(raw_ostream &os, AffineMap map) {
  return printAlone(os, map);
}

raw_ostream &cairn::operator<<(raw_ostream &os, IntegerSet set) {
  return printAlone(os, set);
}

std::string Type::str() const {
  std::string text;
  llvm::raw_string_ostream(text) << *this;
  return text;
}

std::string Attribute::str() const {
  std::string text;
  llvm::raw_string_ostream(text) << *this;
  return text;
}
