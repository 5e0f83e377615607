//===- Memory.cpp - The life of a buffer ----------------------------------===//

#include "cairn/Execution/Memory.h"

#include "Dialect/LLVM/IR/TargetInfo.h"
#include "llvm/ADT/DenseSet.h"

using namespace cairn;
using namespace cairn::exec;

static constexpr uint64_t firstAddress = 0x10000;
static constexpr uint64_t greatestAlignment = uint64_t(1) << 32;
/// What a buffer counts for in the budget, beside its bytes.
static constexpr uint64_t recordBytes = 64;
static constexpr size_t rememberedEndings = 1U << 14;
static constexpr uint32_t generationMask = (1U << (stateShift - 32)) - 1;

static Tag originOf(uint32_t record, const Buffer &buffer) {
  return Tag(buffer.generation) << 32 | record;
}

Memory::Memory(Monitor &monitor, const TargetInfo &target)
    : monitor(monitor),
      heapAlignment(llvm::PowerOf2Ceil(target.mallocAlignment())),
      addressLimit(uint64_t(1) << (std::min(target.pointerWidth(), 64U) - 1)) {}

void Memory::reset() {
  buffers.clear();
  buffers.emplace_back();
  ended.clear();
  byAddress.clear();
  windows.clear();
  scoped.clear();
  framed.clear();
  nextAddress = std::min(firstAddress, addressLimit / 64);
  tensors.clear();
  heapBytes = stackBytes = newTensorBytes = 0;
}

uint32_t Memory::takeRecord() {
  if (ended.size() < rememberedEndings) {
    buffers.emplace_back();
    return buffers.size() - 1;
  }
  if (byAddress.size() > 2 * buffers.size())
    llvm::erase_if(byAddress, [&](auto entry) {
      return buffers[entry.second].base != entry.first;
    });
  uint32_t record = ended.front();
  ended.pop_front();
  uint32_t generation = (buffers[record].generation + 1) & generationMask;
  buffers[record] = {.generation = generation};
  return record;
}

bool Memory::allocate(Storage storage, uint64_t size, uint64_t alignment,
                      Cell &pointer) {
  if (storage == Storage::Heap)
    alignment = std::max(alignment, heapAlignment);
  if (alignment > greatestAlignment || !llvm::isPowerOf2_64(alignment))
    return monitor.unsupported("an alignment of " + Twine(alignment));
  if (!monitor.reserve(llvm::SaturatingAdd(size, recordBytes)) ||
      !monitor.spend(8 + size / 256))
    return false;
  uint64_t base = llvm::alignTo(nextAddress, 2 * alignment) + alignment;
  if (llvm::SaturatingAdd(base, size) >= addressLimit)
    return monitor.stop(Ending::OutOfBudget,
                        "the target's addresses ran out, as none is reused");
  auto *bytes = static_cast<uint8_t *>(std::calloc(size + 1, 2));
  if (!bytes)
    return monitor.stop(Ending::OutOfBudget, "this machine has no room for " +
                                                 Twine(size) + " more bytes");

  uint32_t record = takeRecord();
  Buffer &buffer = buffers[record];
  buffer.bytes.reset(bytes);
  buffer.base = base;
  buffer.size = buffer.shadowDistance = buffer.readable = buffer.writable =
      size;
  buffer.storage = storage;
  buffer.isLive = true;
  buffer.allocatedAt = monitor.site;
  nextAddress = buffer.base + size + 1;
  byAddress.emplace_back(buffer.base, record);
  pointer = {int64_t(buffer.base), originOf(record, buffer)};

  Outcome &outcome = monitor.outcome;
  if (storage == Storage::Heap) {
    outcome.peakHeapBytes = std::max(outcome.peakHeapBytes, heapBytes += size);
  } else if (storage == Storage::Scoped || storage == Storage::Frame) {
    (storage == Storage::Scoped ? scoped : framed).push_back(record);
    outcome.peakStackBytes =
        std::max(outcome.peakStackBytes, stackBytes += size);
  } else if (storage == Storage::Tensor) {
    tensors.push_back(record);
    newTensorBytes += size + recordBytes;
  }
  return true;
}

Cell Memory::narrow(Cell pointer, uint64_t size) {
  if (!isWritable(pointer, size))
    return pointer;
  uint32_t &record = windows[uint32_t(pointer.tag)][{pointer.bits, size}];
  if (record == 0) {
    record = takeRecord();
    const Buffer &whole = bufferOf(pointer);
    Buffer &window = buffers[record];
    window.base = pointer.bits;
    window.bytes = {whole.bytes.get() + (window.base - whole.base),
                    Buffer::Free{/*isBorrowed=*/true}};
    window.shadowDistance = whole.shadowDistance;
    window.size = window.readable = window.writable = size;
    window.storage = Storage::Window;
    window.isLive = true;
  }
  buffers[record].allocatedAt = monitor.site;
  return {pointer.bits, originOf(record, buffers[record])};
}

void Memory::end(uint32_t record) {
  if (auto found = windows.find(record); found != windows.end()) {
    auto own = std::move(found->second);
    windows.erase(found);
    for (uint32_t window : llvm::make_second_range(own))
      end(window);
  }
  Buffer &buffer = buffers[record];
  if (buffer.storage < Storage::Tensor)
    (buffer.storage == Storage::Heap ? heapBytes : stackBytes) -= buffer.size;
  if (buffer.storage != Storage::Window)
    monitor.release(buffer.size + recordBytes);
  buffer.bytes.reset();
  buffer.readable = buffer.writable = 0;
  buffer.isLive = false;
  buffer.endedAt = monitor.site;
  ended.push_back(record);
}

void Memory::collectTensors(ArrayRef<Cell> roots) {
  constexpr uint64_t leastBytes = 1U << 20;
  if (newTensorBytes < leastBytes + sizeof(Cell) * roots.size())
    return;
  newTensorBytes = 0;
  DenseSet<uint32_t> reached;
  for (Cell root : roots)
    if (root.hasOrigin())
      reached.insert(uint32_t(root.tag));
  llvm::erase_if(tensors, [&](uint32_t record) {
    if (reached.contains(record))
      return false;
    // One that has become a global lasts for the whole run.
    if (buffers[record].storage == Storage::Tensor)
      end(record);
    return true;
  });
}

bool Memory::isRecycled(Cell pointer) const {
  return bufferOf(pointer).generation != pointer.tag >> 32;
}

bool Memory::isLive(Cell pointer) const {
  return pointer.hasOrigin() && bufferOf(pointer).isLive &&
         !isRecycled(pointer);
}

bool Memory::noteHistory(const Buffer &buffer) {
  monitor.note(buffer.allocatedAt, buffer.isForeign
                                       ? "the buffer was received here"
                                   : buffer.storage >= Storage::Global
                                       ? "it is defined here"
                                       : "the buffer was allocated here");
  return monitor.note(buffer.endedAt, buffer.storage == Storage::Heap
                                          ? "it was freed here"
                                          : "its scope ended here");
}

bool Memory::free(Cell pointer, StringRef function,
                  function_ref<bool(StringRef)> accepts) {
  if (!monitor.require(pointer, "the pointer to free"))
    return false;
  if (!pointer.hasOrigin())
    return pointer.bits == 0 ||
           monitor.undefined("free of an address that is in no buffer");
  if (isRecycled(pointer))
    return monitor.undefined("free of a buffer that ended long ago");

  const Buffer &buffer = bufferOf(pointer);
  if (buffer.storage >= Storage::Global)
    monitor.undefined("free of a global");
  else if (buffer.storage != Storage::Heap)
    monitor.undefined("free of stack memory");
  else if (!buffer.isLive)
    monitor.undefined("double free");
  else if (uint64_t(pointer.bits) != buffer.base)
    monitor.undefined("free of a pointer that is not the start of its buffer");
  else if (!function.empty() && !buffer.allocator.empty() &&
           !accepts(buffer.allocator))
    monitor.undefined("free with the wrong allocator: @" + function +
                      " is given a buffer from @" + buffer.allocator);
  else {
    end(uint32_t(pointer.tag));
    return true;
  }
  return noteHistory(buffer);
}

Cell Memory::pointerAt(Cell address) const {
  if (!address.isUsable())
    return address;
  auto place = uint64_t(address.bits);
  auto after = llvm::partition_point(
      byAddress, [&](auto entry) { return entry.first <= place; });
  if (after != byAddress.begin()) {
    auto [base, record] = after[-1];
    const Buffer &buffer = buffers[record];
    if (buffer.base == base && place - base <= buffer.size)
      return {address.bits, originOf(record, buffer)};
  }
  return {address.bits, 0};
}

/// `storedOrigin` is what the shadows of a pointer of `size` bytes spell.
Cell Memory::loadedPointer(Cell address, Tag storedOrigin,
                           uint64_t size) const {
  // Bytes of several pointers may spell an origin that does not exist.
  auto record = uint32_t(storedOrigin);
  if (storedOrigin == 0 || record >= buffers.size())
    return pointerAt(address);
  if (size == sizeof(Tag))
    return {address.bits, storedOrigin};
  // A narrow pointer has no room for the generation. But if its record has been
  // reused, the new buffer lies at other addresses.
  const Buffer &buffer = buffers[record];
  return buffer.generation == 0 || address.bits - buffer.base <= buffer.size
             ? Cell{address.bits, originOf(record, buffer)}
             : pointerAt(address);
}

bool Memory::isReadable(Cell pointer, uint64_t size) const {
  if (!isLive(pointer))
    return false;
  const Buffer &buffer = bufferOf(pointer);
  uint64_t offset = pointer.bits - buffer.base;
  return offset <= buffer.size && size <= buffer.size - offset;
}

bool Memory::explainBadAccess(Cell pointer, uint64_t size, bool isWrite) {
  if (!monitor.requireUsable(pointer, "the address"))
    return false;
  std::string access = ((isWrite ? "write of " : "read of ") + Twine(size) +
                        (size == 1 ? " byte" : " bytes"))
                           .str();
  if (!pointer.hasOrigin())
    return monitor.undefined(access + (pointer.bits == 0
                                           ? " through a null pointer"
                                           : " at an address in no buffer"));
  if (isRecycled(pointer))
    return monitor.undefined(access + " in a buffer that ended long ago");

  const Buffer &buffer = bufferOf(pointer);
  if (!buffer.isLive)
    monitor.undefined((buffer.storage == Storage::Heap
                           ? "use after free: "
                           : "use after the allocation scope ended: ") +
                      access);
  else if (isReadable(pointer, size))
    monitor.undefined(access + " in a constant");
  else
    monitor.undefined("out of bounds: " + access + " at offset " +
                      Twine(int64_t(pointer.bits - buffer.base)) +
                      " of a buffer of " + Twine(buffer.size));
  return noteHistory(buffer);
}

bool Memory::assumeAligned(Cell pointer, uint64_t alignment) {
  if (!monitor.requireUsable(pointer, "the address"))
    return false;
  if (alignment == 0 || uint64_t(pointer.bits) % alignment == 0)
    return true;
  monitor.undefined(
      "misaligned: the address is a multiple of " +
      Twine(uint64_t(1) << llvm::countr_zero(uint64_t(pointer.bits))) +
      ", but not of " + Twine(alignment));
  return noteHistory(pointer);
}

Buffer *Memory::access(Cell pointer, uint64_t size, uint64_t alignment,
                       bool isWrite) {
  if (!(isWrite ? isWritable(pointer, size) : isReadable(pointer, size))) {
    explainBadAccess(pointer, size, isWrite);
    return nullptr;
  }
  return assumeAligned(pointer, alignment) && monitor.spend(size / 8)
             ? &bufferOf(pointer)
             : nullptr;
}
