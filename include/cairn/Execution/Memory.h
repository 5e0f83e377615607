//===- Memory.h - Buffers, and checked access to them ---------------------===//
//
// A pointer is an address and the buffer that it came from, and may reach only
// that buffer. No address is used twice. Each byte has a shadow byte, which
// says what was stored there; the shadow of a pointer also holds its origin, so
// copying bytes keeps it.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_EXECUTION_MEMORY_H
#define CAIRN_EXECUTION_MEMORY_H

#include "cairn/Execution/Layout.h"
#include "cairn/Execution/Monitor.h"

#include <deque>
#include <map>

namespace cairn::exec {

enum class Shadow : uint8_t {
  /// Zero, so that a fresh buffer costs nothing until it is touched.
  Uninitialized,
  Defined,
  /// Defined as a float, and varying as anything else.
  NaN,
  Varying,
  Address,
  Poison,
  /// The other seven bits are part of the origin.
  PointerBit = 0x80,
};

/// `shadow` in each byte of a word.
template <typename Word>
constexpr Word repeated(Shadow shadow) {
  return Word(0x0101010101010101 * int(shadow));
}

enum class Storage : uint8_t {
  Heap,
  /// Of a `memref.alloca`, which ends with its allocation scope.
  Scoped,
  /// Of an `llvm.alloca`, which ends with its function.
  Frame,
  Global,
  /// Has an address, and no bytes.
  Function,
  /// Holds a tensor, and ends once no register points to it.
  Tensor,
  /// Some of the bytes of another buffer, with which it ends.
  Window,
};

struct Buffer {
  struct Free {
    void operator()(uint8_t *bytes) const {
      if (!isBorrowed)
        std::free(bytes);
    }
    bool isBorrowed;
  };

  uint64_t base = 0;
  /// How far it may be read and written: its size, or zero. So one comparison
  /// also rules out a dead or a constant buffer.
  uint64_t readable = 0;
  uint64_t writable = 0;
  uint64_t size = 0;
  /// The bytes, and then their shadows.
  std::unique_ptr<uint8_t, Free> bytes = {nullptr, Free{false}};
  uint64_t shadowDistance = 0;

  Storage storage = Storage::Heap;
  bool isLive = false;
  /// Whether it came from outside: as an argument, or from an unknown callee.
  bool isForeign = false;
  /// Counts the reuses of this record.
  uint32_t generation = 0;
  Site allocatedAt = 0;
  Site endedAt = 0;
  /// The function that gave it; empty for an op, which any function may free.
  StringRef allocator;

  uint8_t *shadows() const { return bytes.get() + shadowDistance; }
};

class Memory {
public:
  Memory(Monitor &monitor, const TargetInfo &target);

  void reset();

  /// The address has the alignment and no better, so that a program cannot get
  /// by on luck. Only the heap gives more unasked: as much as `malloc` does.
  bool allocate(Storage storage, uint64_t size, uint64_t alignment,
                Cell &pointer);
  /// `function` is empty for an op. `accepts` says whether it pairs with the
  /// function that gave the buffer.
  bool free(Cell pointer, StringRef function = {},
            function_ref<bool(StringRef)> accepts = {});

  /// A pointer to the same address that may reach only the next `size` bytes.
  /// If those are not in its buffer, the pointer as it is.
  Cell narrow(Cell pointer, uint64_t size);

  /// Ends each buffer of a tensor that none of `roots` points into, if enough
  /// have been made since the last time to pay for the search.
  void collectTensors(ArrayRef<Cell> roots);

  /// Stack buffers that are made from now on lie above this.
  uint64_t stackMark() const { return nextAddress; }
  void leaveScope(uint64_t mark) { unwind(scoped, mark); }
  void restoreStack(uint64_t mark) {
    unwind(scoped, mark);
    unwind(framed, mark);
  }

  bool load(const Layout &layout, Cell pointer, uint64_t alignment, Cell *dest);
  bool store(const Layout &layout, Cell pointer, uint64_t alignment,
             const Cell *source);
  bool copy(Cell dest, Cell source, uint64_t size, bool mayOverlap);
  bool fill(Cell dest, Cell byte, uint64_t size);
  /// Writes `pattern` again and again, over `size` bytes.
  bool fill(Cell dest, StringRef pattern, uint64_t size);
  /// Makes the bytes that are defined `Varying`, if they can be written.
  void letVary(Cell pointer, uint64_t size);

  /// Whether `load` would succeed, but for alignment.
  bool isReadable(Cell pointer, uint64_t size) const;
  bool isWritable(Cell pointer, uint64_t size) const {
    return isReadable(pointer, size) && bufferOf(pointer).writable != 0;
  }

  /// The pointer to whichever buffer lies at that address.
  Cell pointerAt(Cell address) const;
  /// For an argument that may have been declared as a number.
  Cell asPointer(Cell cell) const {
    return cell.hasOrigin() ? cell : pointerAt(cell);
  }
  bool assumeAligned(Cell pointer, uint64_t alignment);
  /// The pointer must be `Defined`. Gives an empty buffer if it has no origin.
  Buffer &bufferOf(Cell pointer) { return buffers[uint32_t(pointer.tag)]; }
  const Buffer &bufferOf(Cell pointer) const {
    return buffers[uint32_t(pointer.tag)];
  }
  /// Whether it points into a buffer that has not ended.
  bool isLive(Cell pointer) const;
  /// Adds to the report where its buffer began and ended. Returns false.
  bool noteHistory(Cell pointer) {
    return pointer.hasOrigin() && !isRecycled(pointer) &&
           noteHistory(bufferOf(pointer));
  }
  ArrayRef<Buffer> allBuffers() const { return buffers; }

private:
  Buffer *access(Cell pointer, uint64_t size, uint64_t alignment, bool isWrite);
  bool explainBadAccess(Cell pointer, uint64_t size, bool isWrite);
  bool noteHistory(const Buffer &buffer);
  bool isRecycled(Cell pointer) const;
  Cell loadedPointer(Cell address, Tag storedOrigin, uint64_t size) const;
  uint32_t takeRecord();
  void end(uint32_t record);
  void unwind(std::vector<uint32_t> &stack, uint64_t mark) {
    for (; !stack.empty() && buffers[stack.back()].base >= mark;
         stack.pop_back())
      end(stack.back());
  }

  void decode(const Layout &layout, const Buffer &buffer, uint64_t offset,
              Cell *dest) const;
  void decodeScalar(const Layout &layout, const Buffer &buffer, uint64_t offset,
                    Cell *dest) const;

  Monitor &monitor;
  uint64_t heapAlignment;
  /// All buffers lie below this, so an address is the same number whether it is
  /// taken as signed or as unsigned.
  uint64_t addressLimit;
  std::vector<Buffer> buffers;
  /// The records of buffers that have ended, oldest first. They are kept for a
  /// while, to tell their story.
  std::deque<uint32_t> ended;
  /// Each base and its record, in order. Some are out of date.
  std::vector<std::pair<uint64_t, uint32_t>> byAddress;
  /// For a buffer's record, those of its windows by their base and size.
  DenseMap<uint32_t, std::map<std::pair<uint64_t, uint64_t>, uint32_t>> windows;
  std::vector<uint32_t> scoped, framed, tensors;
  uint64_t nextAddress = 0;
  uint64_t heapBytes = 0, stackBytes = 0, newTensorBytes = 0;
};

} // namespace cairn::exec

#endif // CAIRN_EXECUTION_MEMORY_H
