//===- TargetInfo.h - The machine that a module is for --------------------===//
//
// A module states its target in `llvm.target_triple`, `llvm.data_layout` and
// `dlti.dl_spec`; docs/targets.md says how they combine. Analyses, lowerings
// and the interpreter all take widths, sizes and alignments from here:
//
//   TargetInfo target = TargetInfo::of(function);
//   uint64_t bytes = target.layoutOf(type.elementType())->size;
//
// A module that states nothing is laid out as on x86-64.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_LLVM_IR_TARGETINFO_H
#define CAIRN_LIB_DIALECT_LLVM_IR_TARGETINFO_H

#include "cairn/IR/Operation.h"
#include "cairn/IR/Types.h"
#include "llvm/Support/Error.h"

namespace cairn {

/// How a type lies in memory, in bytes. Sizes saturate.
struct TypeLayout {
  /// From one element of an array to the next, so with padding.
  uint64_t size = 0;
  uint64_t alignment = 1;
  /// Whether generated code may rely on `size`. It may not for a scalable
  /// vector, which is given its least size, nor if targets differ in the size
  /// and the module does not say which one it is for.
  bool isExact = true;
};

class TargetInfo {
public:
  /// That of a module which states nothing.
  TargetInfo();

  /// What `op` and the ops around it state. `indexWidth`, unless it is zero,
  /// overrides them. This parses text, so keep the result. What cannot be read
  /// is passed over; `read` reports it.
  static TargetInfo of(Operation *op, unsigned indexWidth = 0);
  /// The same, but fails with an error at the op whose attributes cannot be
  /// read or contradict each other.
  static FailureOr<TargetInfo> read(Operation *op, unsigned indexWidth = 0);

  /// Makes `module` state `triple` and its data layout. Fails with an error if
  /// the triple is unknown, or if the module is for another target.
  static LogicalResult assign(Operation *module, StringRef triple);

  bool operator==(const TargetInfo &) const = default;

  // Widths are in bits.
  unsigned indexWidth() const { return indexBits; }
  /// Of C's `size_t`. Where nothing is said of pointers, that of `index`.
  unsigned sizeWidth() const { return sizeBits; }
  unsigned pointerWidth(unsigned space = 0) const {
    return pointerIn(space).width;
  }
  bool isBigEndian() const { return bigEndian; }
  unsigned stackAddressSpace() const { return stackSpace; }
  /// Whether C's `long double` is known to be `f128`.
  bool hasQuadLongDouble() const { return quadLongDouble; }

  // Alignments are in bytes, and are those of the ABI.
  uint64_t integerAlignment(uint64_t width) const;
  uint64_t floatAlignment(uint64_t width) const;
  /// Of a vector that has `width` bits in all.
  uint64_t vectorAlignment(uint64_t width) const;
  uint64_t pointerAlignment(unsigned space = 0) const {
    return pointerIn(space).alignment;
  }
  /// The least that a struct has, unless it is packed.
  uint64_t structAlignment() const { return recordAlignment; }
  /// What every `malloc` gives: that of two pointers. Some give 16 regardless.
  uint64_t mallocAlignment() const { return 2 * pointerBytes(0); }

  /// Of `type` once it is lowered: so a memref is its descriptor. Empty for a
  /// type that has no place in memory.
  std::optional<TypeLayout> layoutOf(Type type) const;

  /// The data layout that LLVM IR must state, which is empty if the module's
  /// triple, or its silence, says it all.
  StringRef dataLayout() const { return layoutText; }

private:
  struct Pointer {
    unsigned space, width;
    uint64_t alignment;
    /// The bits of an address that take part in arithmetic.
    unsigned offsetWidth;
    bool operator==(const Pointer &) const = default;
  };
  /// Widths and their alignments, in order of width.
  using Alignments = SmallVector<std::pair<uint64_t, uint64_t>, 6>;

  static TargetInfo gather(Operation *op, unsigned indexWidth,
                           function_ref<void(Operation *, llvm::Error)> report);
  void resetToLLVMDefaults();
  llvm::Error applyDataLayout(StringRef text);
  bool applySpecification(StringRef text);
  bool laysOutLike(const TargetInfo &other) const;

  const Pointer &pointerIn(unsigned space) const;
  uint64_t pointerBytes(unsigned space) const {
    return llvm::divideCeil(pointerWidth(space), 8U);
  }
  TypeLayout layoutOfScalar(uint64_t width, uint64_t alignment) const;
  TypeLayout layoutOfPointer(unsigned space) const;
  std::optional<TypeLayout> layoutOfVector(VectorType type) const;
  std::optional<TypeLayout> layoutOfMemRef(BaseMemRefType type) const;
  TypeLayout layoutOfRecord(ArrayRef<TypeLayout> fields,
                            bool isPacked = false) const;

  Alignments integers, floats, vectors;
  /// The first is of address space zero, and serves those that are not listed.
  SmallVector<Pointer, 1> pointers;
  std::string layoutText;
  uint64_t recordAlignment = 1;
  unsigned indexBits = 64, sizeBits = 64;
  unsigned stackSpace = 0;
  bool bigEndian = false;
  bool quadLongDouble = false;
  /// Whether the module has a triple or a data layout, which settle all sizes.
  bool isComplete = false;
  bool statesPointers = false;
};

} // namespace cairn

#endif // CAIRN_LIB_DIALECT_LLVM_IR_TARGETINFO_H
