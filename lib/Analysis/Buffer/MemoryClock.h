//===- MemoryClock.h - When a place in memory was last touched ------------===//
//
// A pass that walks a function in order notes each write here, or each read. It
// can then ask, in constant time, whether anything that may overlap a place has
// been touched since some time.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_ANALYSIS_BUFFER_MEMORYCLOCK_H
#define CAIRN_LIB_ANALYSIS_BUFFER_MEMORYCLOCK_H

#include "Analysis/Buffer/BufferAliases.h"
#include "cairn/IR/AffineMap.h"
#include "cairn/Interfaces/Accesses.h"
#include "cairn/Interfaces/Effects.h"

namespace cairn {

struct MemoryPlace {
  /// Buffers with different roots overlap only as their origins allow.
  enum Origin : uint8_t {
    /// Allocated here, and seen by nothing but its own views.
    Private,
    /// Allocated here.
    Local,
    Global,
    Argument,
    Unknown,
  };
  static constexpr unsigned numOrigins = Unknown + 1;

  Origin origin = Unknown;
  /// The number of what its buffer is a view of.
  unsigned root = 0;
  /// Places with one base are a constant distance apart, and do not overlap
  /// unless they are the same. Zero for anywhere in the buffer.
  unsigned base = 0;
  /// Equal just for the same elements. Zero if they are not known.
  unsigned exact = 0;
};

/// Numbers the places that the ops of one body touch.
class MemoryPlaces {
public:
  explicit MemoryPlaces(Operation *root);

  MemoryPlace of(const PlainAccess &access);
  /// Visits what `op` itself may read, or may write or free.
  void forEachTouched(Operation *op, bool writes,
                      function_ref<void(MemoryPlace)> visit);

private:
  MemoryPlace anywhereIn(Value buffer);
  AffineExpr exprOf(Value index, unsigned depth);

  Operation *root;
  DenseSet<Value> privateBuffers;
  DenseMap<Value, MemoryPlace> buffers;
  DenseMap<Attribute, unsigned> globals;
  DenseMap<Value, AffineExpr> exprs;
  DenseMap<std::tuple<Value, Attribute, Type>, unsigned> bases, exacts;
  unsigned lastNumber = 0;
};

class MemoryClock {
public:
  /// Times rise from one.
  void touch(MemoryPlace place, unsigned time);
  /// The latest time at which something that may overlap `place` was touched,
  /// or zero.
  unsigned lastTouch(MemoryPlace place) const;

private:
  /// Knows the latest time of any key but one.
  struct Latest {
    void note(unsigned newKey, unsigned newTime) {
      if (newKey != key)
        otherTime = time;
      key = newKey;
      time = newTime;
    }
    unsigned besides(unsigned excluded) const {
      return excluded == key && key != 0 ? otherTime : time;
    }

    unsigned key = 0, time = 0, otherTime = 0;
  };

  DenseMap<unsigned, unsigned> byExact;
  /// Keyed by base, and by root.
  DenseMap<unsigned, Latest> byRoot;
  std::array<Latest, MemoryPlace::numOrigins> byOrigin;
};

} // namespace cairn

#endif // CAIRN_LIB_ANALYSIS_BUFFER_MEMORYCLOCK_H
