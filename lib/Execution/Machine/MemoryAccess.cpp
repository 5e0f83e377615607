//===- MemoryAccess.cpp - Between cells and bytes -------------------------===//

#include "cairn/Execution/Memory.h"

#include <bit>
#include <cstring>

using namespace cairn;
using namespace cairn::exec;

static_assert(std::endian::native == std::endian::little,
              "buffers are read and written with the host's loads and stores");

static constexpr auto pointerBit = uint8_t(Shadow::PointerBit);
static constexpr unsigned originBitsPerByte = 7;

static Shadow shadowOf(State state) {
  static constexpr Shadow shadows[] = {Shadow::Defined, Shadow::Varying,
                                       Shadow::Address, Shadow::Uninitialized,
                                       Shadow::Poison};
  return shadows[unsigned(state)];
}

static State stateOfByte(uint8_t shadow, bool isFloat) {
  switch (Shadow(shadow)) {
  case Shadow::Uninitialized:
    return State::Uninitialized;
  case Shadow::Defined:
    return State::Defined;
  case Shadow::NaN:
    return isFloat ? State::Defined : State::Varying;
  case Shadow::Varying:
    return State::Varying;
  case Shadow::Poison:
    return State::Poison;
  default:
    return State::Address;
  }
}

/// Zero unless all are the shadows of a pointer.
static Tag originIn(ArrayRef<uint8_t> shadows) {
  Tag origin = 0;
  for (uint8_t shadow : llvm::reverse(shadows)) {
    if ((shadow & pointerBit) == 0)
      return 0;
    origin = origin << originBitsPerByte | (shadow - pointerBit);
  }
  return origin;
}

/// A short cut for a number that fills a word, and was stored as one.
template <typename Word>
static bool decodeWord(const Buffer &buffer, uint64_t offset, Site site,
                       Cell *dest) {
  Word bits, shadows;
  std::memcpy(&bits, buffer.bytes.get() + offset, sizeof(Word));
  std::memcpy(&shadows, buffer.shadows() + offset, sizeof(Word));
  bool varies = shadows == repeated<Word>(Shadow::Varying);
  *dest = {bits, varies ? makeTag(State::Varying, site) : 0};
  return varies || shadows == repeated<Word>(Shadow::Defined);
}

void Memory::decodeScalar(const Layout &layout, const Buffer &buffer,
                          uint64_t offset, Cell *dest) const {
  if (layout.kind != Layout::Pointer &&
      ((layout.width == 32 &&
        decodeWord<int32_t>(buffer, offset, monitor.site, dest)) ||
       (layout.width == 64 &&
        decodeWord<int64_t>(buffer, offset, monitor.site, dest))))
    return;
  SmallVector<uint64_t, 2> words(layout.cells);
  std::memcpy(words.data(), buffer.bytes.get() + offset, layout.storedSize);
  APInt bits(layout.width, words);
  writeBits(dest, bits, 0);

  ArrayRef<uint8_t> shadows(buffer.shadows() + offset, layout.storedSize);
  bool hasNaNBytes = llvm::is_contained(shadows, uint8_t(Shadow::NaN));
  bool staysNaN = hasNaNBytes && isNaN(layout, dest);
  monitor.outcome.variation.nanBits |= hasNaNBytes && !staysNaN;
  State state = State::Defined;
  for (uint8_t shadow : shadows)
    state = std::max(state, stateOfByte(shadow, staysNaN));
  if (state != State::Defined)
    writeBits(dest, bits, makeTag(state, monitor.site));

  if (layout.kind == Layout::Pointer)
    *dest = loadedPointer(*dest, originIn(shadows), layout.storedSize);
}

void Memory::decode(const Layout &layout, const Buffer &buffer, uint64_t offset,
                    Cell *dest) const {
  if (layout.isScalar())
    return decodeScalar(layout, buffer, offset, dest);
  if (layout.packedAs) {
    SmallVector<Cell, 2> packed(layout.packedAs->cells);
    decodeScalar(*layout.packedAs, buffer, offset, packed.data());
    return repack(*layout.packedAs, packed.data(), layout, dest);
  }
  for (uint64_t i = 0; i != layout.count && layout.cells != 0; ++i)
    decode(*layout.element, buffer, offset + i * layout.stride,
           dest + i * layout.element->cells);
  for (const Layout::Field &field : layout.fields)
    decode(*field.layout, buffer, offset + field.byte, dest + field.cell);
}

template <typename Word>
static void encodeWord(Buffer &buffer, uint64_t offset, Word bits,
                       Shadow shadow) {
  Word shadows = repeated<Word>(shadow);
  std::memcpy(buffer.bytes.get() + offset, &bits, sizeof(Word));
  std::memcpy(buffer.shadows() + offset, &shadows, sizeof(Word));
}

static void encodeScalar(const Layout &layout, Buffer &buffer, uint64_t offset,
                         const Cell *source) {
  Shadow shadow = source->tag == 0 && isNaN(layout, source)
                      ? Shadow::NaN
                      : shadowOf(source->state());
  uint8_t *shadows = buffer.shadows() + offset;
  if (layout.width == 32) {
    encodeWord(buffer, offset, int32_t(source->bits), shadow);
  } else if (layout.width == 64) {
    encodeWord(buffer, offset, source->bits, shadow);
  } else {
    std::memcpy(buffer.bytes.get() + offset,
                readBits(source, layout.width).getRawData(), layout.storedSize);
    std::memset(shadows, uint8_t(shadow), layout.storedSize);
  }
  if (source->hasOrigin())
    for (unsigned i = 0; i != layout.storedSize; ++i)
      shadows[i] = uint8_t(source->tag >> i * originBitsPerByte) | pointerBit;
}

static void encode(const Layout &layout, Buffer &buffer, uint64_t offset,
                   const Cell *source) {
  if (layout.isScalar())
    return encodeScalar(layout, buffer, offset, source);
  if (layout.packedAs) {
    SmallVector<Cell, 2> packed(layout.packedAs->cells);
    repack(layout, source, *layout.packedAs, packed.data());
    return encodeScalar(*layout.packedAs, buffer, offset, packed.data());
  }
  for (uint64_t i = 0; i != layout.count && layout.cells != 0; ++i)
    encode(*layout.element, buffer, offset + i * layout.stride,
           source + i * layout.element->cells);
  for (const Layout::Field &field : layout.fields)
    encode(*field.layout, buffer, offset + field.byte, source + field.cell);
}

bool Memory::load(const Layout &layout, Cell pointer, uint64_t alignment,
                  Cell *dest) {
  if (layout.storedSize == 0)
    return true;
  // Each lane is decoded by itself.
  if (!layout.isScalar() && !monitor.spend(layout.cells))
    return false;
  Buffer *buffer = access(pointer, layout.storedSize, alignment, false);
  if (buffer)
    decode(layout, *buffer, pointer.bits - buffer->base, dest);
  return buffer;
}

bool Memory::store(const Layout &layout, Cell pointer, uint64_t alignment,
                   const Cell *source) {
  if (layout.storedSize == 0)
    return true;
  Buffer *buffer = access(pointer, layout.storedSize, alignment, true);
  if (buffer)
    encode(layout, *buffer, pointer.bits - buffer->base, source);
  return buffer;
}

bool Memory::copy(Cell dest, Cell source, uint64_t size, bool mayOverlap) {
  if (size == 0)
    return true;
  Buffer *from = access(source, size, 1, false);
  Buffer *to = from ? access(dest, size, 1, true) : nullptr;
  if (!to)
    return false;
  uint64_t read = source.bits - from->base, written = dest.bits - to->base;
  if (!mayOverlap && from == to && read != written &&
      llvm::AbsoluteDifference(read, written) < size) {
    monitor.undefined("the source and the target of a copy overlap");
    return noteHistory(*to);
  }
  std::memmove(to->bytes.get() + written, from->bytes.get() + read, size);
  std::memmove(to->shadows() + written, from->shadows() + read, size);
  return true;
}

bool Memory::fill(Cell dest, Cell byte, uint64_t size) {
  if (size == 0)
    return true;
  Buffer *buffer = access(dest, size, 1, true);
  if (!buffer)
    return false;
  uint64_t offset = dest.bits - buffer->base;
  std::memset(buffer->bytes.get() + offset, uint8_t(byte.bits), size);
  std::memset(buffer->shadows() + offset, uint8_t(shadowOf(byte.state())),
              size);
  return true;
}

bool Memory::fill(Cell dest, StringRef pattern, uint64_t size) {
  if (!fill(dest, Cell(), size))
    return false;
  Buffer &buffer = bufferOf(dest);
  uint8_t *bytes = buffer.bytes.get() + (dest.bits - buffer.base);
  for (uint64_t done = 0; done < size; done += pattern.size())
    std::memcpy(bytes + done, pattern.data(),
                std::min<uint64_t>(pattern.size(), size - done));
  return true;
}

void Memory::letVary(Cell pointer, uint64_t size) {
  if (!isWritable(pointer, size))
    return;
  Buffer &buffer = bufferOf(pointer);
  for (uint8_t &shadow :
       MutableArrayRef(buffer.shadows() + (pointer.bits - buffer.base), size))
    if (Shadow(shadow) == Shadow::Defined || Shadow(shadow) == Shadow::NaN)
      shadow = uint8_t(Shadow::Varying);
}
